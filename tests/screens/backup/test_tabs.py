"""One tab writes: the one last used. Another says so, and takes over at one press."""

import pytest

from tests.support.players import Person
from tests.support.profiles import export_of, season
from tests.support.tour import hidden_holes, secret, win_code


def in_mid_match():
    return Person(games=1).press("play-code").type("1111\n")


@pytest.mark.parametrize("is_told", [False, True])
def test_the_other_tab_stores_nothing_and_goes_on_from_the_newest_move(is_told):
    one = in_mid_match()
    two = one.second_tab().press("continue-code").type("5678\n")
    before = dict(one.disk.texts)
    one.app.storage_changed() if is_told else one.type("1")
    assert ("another tab" in one.labels["text"], one.notices, one.disk.texts) == (True, [], before)
    assert one.press("take-over").type("2222\n").moves[1:] == ["1111", "5678", "2222"]
    assert two.take_over().moves == one.reload().press("continue-code").moves


def test_back_from_the_pause_takes_over_and_leaves_the_match():
    one = in_mid_match()
    one.lose_the_turn()
    assert one.press("back").press("continue-code").moves[1:] == ["1111"]


def test_a_banners_button_is_no_way_around_the_pause():
    one = in_mid_match()
    with one.in_a_forgetful_frame():
        one.lose_the_turn()
        assert one.press("notice-offer", "take-over").moves[1:] == ["1111"]


def test_a_match_that_another_tab_has_finished_is_followed_to_its_result():
    one = in_mid_match()
    two = one.second_tab().press("continue-code")
    two.type(secret(two) + "\n")
    assert one.take_over().labels["verdict"] == "You win!"
    assert len(one.profile.results().lines) == 1


def test_a_match_that_another_tab_has_replaced_does_not_come_back():
    one = in_mid_match()
    new = one.second_tab().press("play-code", "replace").saved
    assert ("Given up" in one.take_over().labels["line"], one.profile.unfinished()) == (True, [new])


def test_both_add_to_the_statistics_and_the_settings():
    one = win_code(Person(games=1))
    two = one.second_tab()
    two.press("mute", "play-mass", "submit").type("".join(f"{hole}\n" for hole in hidden_holes(two)))
    one.take_over().context.change_settings(theme="light")
    settings = two.take_over().context.settings
    assert (len(two.profile.results().lines), settings.sound, settings.theme) == (2, False, "light")


def test_a_question_does_not_outlast_what_it_asked_about():
    one = Person(games=1).open_file(export_of(season(3, "2026-01-01")))
    win_code(one.second_tab())
    assert (one.take_over().scene, len(one.past)) == ("Title", 1)


def test_a_link_that_is_opened_in_a_paused_tab_takes_over():
    one = Person()
    two = one.second_tab()
    one.app.open_link("#challenge=D9YE-3XPC-2")
    two.app.storage_changed()
    assert one.wait().table and two.can("take-over")


def test_what_a_full_disk_never_took_outlasts_the_pause():
    one = Person()
    one.disk.full = True
    one.press("play-code").type("1111\n").second_tab()
    one.disk.full = False
    assert one.take_over().reload().press("continue-code").moves[1:] == ["1111"]
