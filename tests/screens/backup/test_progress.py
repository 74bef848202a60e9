"""A long export or import is spread over frames."""

import pytest

from tests.support.players import Person
from tests.support.profiles import export_of, import_all, season

FULL = export_of(season(1500, "2020-01-01"))
LINK = "#challenge=D9YE-3XPC-2"


def shares_shown(person, most=10_000):
    shares = []
    while person.scene == "ProgressScene" and len(shares) < most:
        bar = next(node for node in person.app.screen.nodes if node.role == "progressbar")
        shares.append(int(dict(bar.state)["aria-valuenow"]))
        person.frame()
    return shares


def rises(shares):
    return shares == sorted(shares) and shares[0] < 30 < 80 < shares[-1] and len(set(shares)) > 4


def test_each_long_step_shows_how_far_it_has_come():
    person = Person()
    person.app.open_file(FULL.encode())
    assert rises(shares_shown(person))
    assert rises(shares_shown(person.press("confirm", "okay", "settings").press("export", wait=False)))
    assert len(import_all(Person(), person.exported).past) == 1500


@pytest.mark.parametrize("way_out", ["cancel", "back"])
def test_the_check_of_a_file_can_be_cancelled(way_out):
    person = Person()
    person.app.open_file(FULL.encode())
    assert (person.press(way_out).scene, person.disk.texts) == ("Title", {})


@pytest.mark.parametrize(
    "interrupt",
    [lambda app: app.key("Escape"), lambda app: app.open_link(LINK), lambda app: app.open_file(b"{}")],
)
def test_an_import_that_is_cut_short_leaves_nothing_of_itself(interrupt):
    person = Person()
    person.app.open_file(FULL.encode())
    while not any(shown > 20 for shown in shares_shown(person, most=1)):
        assert person.scene == "ProgressScene"
    interrupt(person.app)
    assert (person.wait().past, person.reload().past) == ([], [])


@pytest.mark.parametrize("frames", [0, 1, 1000])
def test_an_import_is_whole_and_can_be_undone_however_soon_its_question_is_answered(frames):
    person = Person()
    person.app.open_file(FULL.encode())
    shares_shown(person)
    for _ in range(frames):
        person.frame()
    assert person.disk.texts == {}
    assert len(person.press("confirm").reload().profile.results().lines) == 1500
    assert person.press("settings", "undo-import", "undo").reload().past == []
