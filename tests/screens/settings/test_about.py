"""The About screen, and the licences in a window."""

import re
from importlib.metadata import version

import pytest

from game.core.host import Version
from game.core.text.translation import LANGUAGES
from game.host.desktop.host import installed_licences
from game.screens.settings.licences import sections
from game.ui.box import Viewport
from tests.support.players import FRAME, Person, QuietHost
from tests.support.tour_checks import layout_faults

RULE = "=" * 78


class BuiltHost(QuietHost):
    """As a page is: it has a build."""

    def version(self):
        return Version("10.20.30", "0123456789ab")


def test_a_window_gives_its_release_and_claims_no_archive():
    person = Person().press("settings", "about")
    assert person.value("version") == f"Version {version('pegs-and-pins')}"
    assert not re.search("Pyodide|zip", " ".join(person.labels.values()))


def test_the_pages_of_a_window_hold_every_word_of_the_installed_licences():
    person, read = Person(FRAME).press("settings", "about", "licences"), []
    while not read or person.context.scene.page:
        read.append(person.value("text"))
        assert list(layout_faults(person.app)) == []
        person.press("page-after", wait=False)
    whole = " ".join(read).lower()
    assert re.findall(r"\w+", whole) == re.findall(r"\w+", installed_licences().lower())
    assert all(name in whole for name in ("mit license", "lesser general public", "open font license"))
    assert person.press("close").scene == "About" and person.app.controls.focus == "licences"


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_only_a_page_shows_fits_the_smallest_screens(language):
    def faults():
        found = []
        for size in ((320, 568), (568, 320)):
            person.app.resize(Viewport(*size))
            found += layout_faults(person.app)
        return found

    person = Person(host=BuiltHost(language=language)).press("settings", "about")
    assert "0123456789ab" in person.value("version") and "pegs-and-pins-source.zip" in person.value("makers")
    assert faults() == []


def test_lines_broken_for_a_terminal_are_joined_and_others_are_kept():
    long = "a line that is long enough to have been broken only for its length"
    boxed = f"{'*' * 72}\n*  {long}  *"
    text = f"{RULE}\nOne\n{RULE}\n\nShort\n  {long}\n  and ends.\n{long}\n(b) Item\n\n\n{boxed}\n"
    assert sections(text) == [("One", f"Short\n{long} and ends.\n{long}\n(b) Item\n\n{long}")]
    assert sections("No heading") == [("", "No heading")]
