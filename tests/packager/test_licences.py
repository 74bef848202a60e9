"""The notices, and the source archive that they name."""

import re

import pytest

from packager.errors import BuildError
from packager.inputs import pins
from packager.inputs.cache import CACHE_VARIABLE, cache_root
from packager.inputs.node import npm_package
from packager.site import source_archive as archiving
from packager.site.licences import licences
from packager.site.source_archive import SOURCE_ZIP, source_archive
from packager.sources import CHECKOUT
from packager.trees import read_tree, under, unzipped, zipped
from packager.wheel.choice import pygame_wheel
from packager.wheel.compiling import MODULE_PATH
from tests.packager.fake_downloads import WHEEL

OTHER_WHEEL = {**WHEEL, "pygame_ce-2.5.6.dev2.dist-info/RECORD": b""}
ONLY_IN_PYODIDES = ["mpg123", "SDL_mixer", "Ogg", "Vorbis", "modplug", "libjpeg", "libpng", "HarfBuzz"]


@pytest.fixture(scope="module")
def wheel():
    return pygame_wheel("own")


@pytest.fixture
def no_archives(wheel, released, tmp_path, monkeypatch):
    """The cache as it is, but for the archives made so far."""
    for kept in ("downloads", "npm", "sources", "wheels"):
        (tmp_path / kept).symlink_to(cache_root() / kept, target_is_directory=True)
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))


def sections(wheel):
    _, *parts = re.split(r"={78}\n(.+)\n={78}\n", licences(wheel).decode())
    return dict(zip(parts[::2], parts[1::2], strict=True))


def opened(archive):
    return {name.partition("/")[2]: file for name, file in unzipped(archive).items()}


@pytest.mark.parametrize("ours", [True, False])
def test_each_licence_that_is_named_has_its_text(wheel, ours):
    texts = sections(wheel if ours else OTHER_WHEEL)
    notices = texts.pop("Other works in this bundle")
    listed = {path.stem for path in (npm_package(pins.LICENCE_TEXTS) / "licenses").iterdir()}
    words = set(re.findall(r"\w[\w.-]*\w", notices.replace("LGPL-2.1", "LGPL-2.1-only")))
    assert words & {*listed, "LLVM-exception"} == set(texts) - {"Pegs & Pins"}
    assert SOURCE_ZIP in notices
    assert "Makoto Matsumoto" in notices
    assert re.search(r"libc\+\+.*: Apache-2.0 WITH LLVM-exception", notices)
    assert [work for work in ONLY_IN_PYODIDES if work in notices] == ([] if ours else ONLY_IN_PYODIDES)


def test_a_wheels_fonts_are_left_out(tmp_path):
    fonts = {"pygame/freesansbold.ttf": b"GPL", "pygame/tests/fixtures/fonts/Mono.OTF": b""}
    (tmp_path / "given.whl").write_bytes(zipped({**WHEEL, **fonts}))
    assert pygame_wheel(str(tmp_path / "given.whl")) == WHEEL


def test_the_archive_holds_what_we_compile_and_change(wheel, released):
    files = opened(source_archive(wheel))
    ours = read_tree(CHECKOUT, "game/**/*", "assets/**/*", "build/packager/**/*", "index.html", "LICENSE")
    wanted = {**ours, **under("third-party", released)}
    assert [name for name in wanted if files.get(name) != wanted[name]] == []
    assert {"third-party/pygame/src_c/alphablit.c", "third-party/pygame/docs/LGPL.txt"} <= set(files)
    assert b"def eval_code" in files["third-party/pyodide/src/py/_pyodide/_base.py"]
    assert b"function loadPyodide" in files["third-party/pyodide/src/js/pyodide.ts"]
    assert {"pyproject.toml", "build/play.py", "build/bootstrap.py"} <= set(files)
    assert b"has every source file" in files["README.md"] and b"as a file" not in files["README.md"]
    assert not [name for name in files if name.endswith((".ttf", ".otf", ".pyc"))]


def test_it_is_the_same_each_time_and_made_once(wheel, request, monkeypatch):
    earlier = source_archive(wheel)
    request.getfixturevalue("no_archives")
    assert source_archive(wheel) == earlier
    monkeypatch.delattr(archiving, "released_sources")
    assert source_archive(wheel) == earlier


def test_it_says_that_it_lacks_a_ready_made_wheels_source(no_archives, capsys):
    files = opened(source_archive(OTHER_WHEEL))
    assert b"pygame-ce 2.5.6.dev2, so **this archive does not hold" in files["README.md"]
    assert {name.split("/")[1] for name in files if name.startswith("third-party/")} == {"pyodide"}
    assert "will not hold the source" in capsys.readouterr().err


def test_it_says_when_it_lacks_sources_and_gets_them_next_time(wheel, no_archives, monkeypatch, capsys):
    def offline():
        raise BuildError("No connection.")

    # One of ours from another version of the recipe, given as a file.
    given = {**wheel, MODULE_PATH: b"\0asm"}
    monkeypatch.setattr(archiving, "released_sources", offline)
    assert b"This archive lacks the source" in opened(source_archive(given))["README.md"]
    assert "No connection." in capsys.readouterr().err
    monkeypatch.setattr(archiving, "released_sources", lambda: {"pygame/a.c": b""})
    files = opened(source_archive(given))
    assert "third-party/pygame/a.c" in files
    assert b"given to the build as a file" in files["README.md"]
