"""A whole match of each game with each kind of input alone."""

import pytest

from tests.browser.playing.matches import play_code, play_mass
from tests.browser.playing.visitors import FRAME, PHONE, Toucher, Typist, Visitor

both_games = pytest.mark.parametrize("play", [play_code, play_mass])


@both_games
def test_a_first_visit_by_mouse_in_a_frame_from_another_site(visit, itch, play):
    play(visit(Visitor, url=itch.page_url, settings=None))


@both_games
def test_by_touch_on_a_phone(visit, play):
    play(visit(Toucher, PHONE, ratio=2, is_mobile=True))


@both_games
def test_by_keys(visit, play):
    play(visit(Typist, FRAME, scheme="light"))
