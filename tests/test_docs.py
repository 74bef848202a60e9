"""Every link, anchor and path that the README, the changelog and the manuals name exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]

LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")
# A path is checked if it starts at the top of the project, and has no placeholder in capitals.
PATH = re.compile(r"(?<![\w./-])(?:\.ci|\.github|assets|build|docs|game|tests)/[\w./-]*[\w/]")
PLACEHOLDER = re.compile(r"/[A-Z]+(/|\.py|$)")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def missing(page):
    text = page.read_text("utf-8")
    for name, anchor in LINK.findall(text):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{name}#{anchor}".rstrip("#")
    for code in re.findall(r"`([^`]+)`", text):
        yield from (
            path for path in PATH.findall(code) if not PLACEHOLDER.search(path) and not (ROOT / path).exists()
        )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_all_that_a_page_names_exists(page):
    assert list(missing(page)) == []


def test_a_dead_link_anchor_or_path_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# It's here\n[a](#its-here) [b](#gone) [c](gone.md) `game/app.py` `game/gone.py`")
    assert list(missing(page)) == ["#gone", "gone.md", "game/gone.py"]
