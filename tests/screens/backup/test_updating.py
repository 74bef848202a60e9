"""A newer release is offered at the title, and started only once all is stored."""

from itertools import product

import pytest

from game.core.text.translation import LANGUAGES
from tests.support.players import Person, QuietHost
from tests.support.tour_checks import layout_faults


def with_a_release(person, update):
    person.host.update = update
    person.app.release_changed()
    return person.wait()


def test_the_offer_is_said_moves_no_button_and_goes_when_the_release_does():
    person = Person().wait()
    before = dict(person.app.controls.targets)
    assert "update" not in before
    with_a_release(person, print)
    assert person.can("update") and "A new version is ready." in person.status
    assert person.app.controls.targets.items() >= before.items()
    assert not with_a_release(person, None).can("update")


def test_a_match_hears_nothing_of_it_until_the_title():
    person = Person().press("play-code").type("1234\n")
    before = person.labels, person.status
    with_a_release(person, print)
    assert (person.labels, person.status) == before
    assert person.press("back").can("update") and "A new version is ready." in person.status


def test_what_storage_refused_is_written_before_the_release_starts():
    person, stored = Person(), []
    person.disk.full = True
    person.press("play-code").type("1234\n").press("back")
    with_a_release(person, lambda _: stored.append(str(person.disk.texts)))
    person.press("update")
    assert stored == [] and "would lose" in person.labels["text"]
    assert "1234" in person.press("export").exported
    person.context.home()
    person.disk.full = False
    person.wait().press("update")
    assert len(stored) == 1 and "1234" in stored[0]


def test_with_blocked_storage_the_player_may_update_anyway():
    person, started = Person(), []
    person.disk.full = True
    with_a_release(person, started.append).press("update", "update-anyway")
    assert len(started) == 1


@pytest.mark.parametrize(("language", "size"), list(product(LANGUAGES, [(320, 568), (568, 320)])))
def test_both_dialogs_fit(language, size):
    person = with_a_release(Person(size, host=QuietHost(language=language)), lambda failed: failed())
    person.disk.full = True
    for button in ("update", "update-anyway"):
        assert list(layout_faults(person.press(button).app)) == []


def test_a_release_that_cannot_be_reached_leaves_the_game_playing():
    person = with_a_release(Person(), lambda failed: failed()).press("update")
    assert "cannot be reached" in person.labels["text"]
    assert person.press("okay", "play-code").table
