"""Export and import at the limits are spread over frames."""

import pytest

from tests.players import Person
from tests.profiles import export_of, import_all, season, stored

FULL = export_of(season(200, "2026-01-01"))
LINK = "#challenge=D9YE-3XPC-2"


def shares_shown(person):
    shares = []
    while person.scene == "Working":
        bar = next(node for node in person.app.screen.nodes if node.role == "progressbar")
        shares.append(int(dict(bar.state)["aria-valuenow"]))
        person.frame()
    return shares


def rises(shares):
    return shares == sorted(shares) and shares[0] < 30 < 80 < shares[-1] and len(set(shares)) > 4


def in_mid_import():
    person = Person().open_file(FULL).press("confirm", wait=False)
    while not person.past:
        person.frame()
    assert person.scene == "Working"
    return person


def test_each_long_step_shows_how_far_it_has_come():
    person = Person()
    person.app.open_file(FULL.encode())
    assert rises(shares_shown(person))
    assert rises(shares_shown(person.press("confirm", wait=False)))
    assert rises(shares_shown(person.press("okay", "settings").press("export", wait=False)))
    assert len(import_all(Person(), person.exported).past) == 200


@pytest.mark.parametrize("way_out", ["cancel", "back"])
def test_the_check_of_a_file_can_be_cancelled(way_out):
    person = Person()
    person.app.open_file(FULL.encode())
    assert (person.press(way_out).scene, person.host.storage.texts) == ("Title", {})


@pytest.mark.parametrize(
    "interrupt",
    [lambda app: app.key("Escape"), lambda app: app.open_link(LINK), lambda app: app.open_file(b"{}")],
)
def test_nothing_cuts_an_import_short_once_it_is_agreed_to(interrupt):
    person = in_mid_import()
    interrupt(person.app)
    assert len(person.wait().past) == 200


def test_an_import_that_a_reload_cut_short_is_completed_by_the_next():
    person = import_all(in_mid_import().reload(), FULL)
    assert person.past == import_all(Person(), FULL).past
    assert len([key for key in stored(person) if key.startswith("past:")]) == 200
