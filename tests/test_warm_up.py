"""The warm-up prepares the likely next scene, and leaves no trace of itself."""

import pytest

from game.ui.looks import Sprite
from game.ui.text import Text
from game.warm_up import WarmUp
from tests.support.players import Person


def warm_up(person):
    warming = WarmUp(person.app)
    while warming.go_on():
        pass
    return person


@pytest.fixture
def drawn_by(monkeypatch):
    def drawn_by(person, press, kind=Sprite):
        drawn, render = [], kind.render
        with monkeypatch.context() as patch:
            patch.setattr(kind, "render", lambda *given: drawn.append(given[0]) or render(*given))
            person.app.press(press, "touch")
            person.app.frame(0)
        return drawn

    return drawn_by


def at_the_end_of_a_match():
    person = Person(games=1, pace="instant").wait().press("play-code")
    for guess in ["1111", "2222", "3333", "4444", "5555", "6666", "7777", "8888", "1122", "3344"]:
        person.type(f"{guess}\n")
    return person.wait()


@pytest.mark.parametrize("game", ["code", "mass"])
def test_the_first_board_finds_its_sprites_drawn(drawn_by, game):
    unprepared = drawn_by(Person().wait(), f"play-{game}")
    # The bars that Mass offers may lie the other way round.
    assert len(drawn_by(warm_up(Person().wait()), f"play-{game}")) <= 1 < len(unprepared) / 4


def test_the_result_finds_its_sprites_drawn_and_stays_unseen_until_then(drawn_by):
    unprepared, person = drawn_by(at_the_end_of_a_match(), "go-on"), at_the_end_of_a_match()
    unseen = person.app.navigator.profile.unseen_result()
    assert unseen and warm_up(person).app.navigator.profile.unseen_result() == unseen
    assert len(drawn_by(person, "go-on")) == 0 < len(unprepared) / 4


@pytest.mark.parametrize("kind", [Sprite, Text])
def test_the_title_is_not_drawn_again_after_a_match(drawn_by, kind):
    assert drawn_by(at_the_end_of_a_match().press("go-on").wait(), "back", kind) == []


def test_the_player_notices_nothing(monkeypatch):
    person, effects = Person(language="de").wait(), []
    host, before = person.app.navigator.host, (person.app.revision, person.app.screen.nodes)
    for owner, name in (
        *((host, name) for name in ("play_sound", "ask_to_persist", "seed")),
        (host.storage, "write"),
    ):
        monkeypatch.setattr(owner, name, lambda *given, name=name: effects.append(name))
    warm_up(person)
    assert effects == []
    assert not person.frame()
    assert (person.app.revision, person.app.screen.nodes) == before
    person.app.resize(person.app.viewport)
    assert person.app.screen.nodes == before[1]
