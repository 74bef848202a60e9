"""The warm-up prepares the first match, and leaves no trace of itself."""

import pytest

from game.core.jobs import finish
from game.ui.looks import Sprite
from game.warm_up import warm_up
from tests.support.players import Person


@pytest.mark.parametrize("game", ["code", "mass"])
def test_the_first_board_finds_its_sprites_drawn(monkeypatch, game):
    def sprites_drawn(person):
        drawn, render = [], Sprite.render
        with monkeypatch.context() as patch:
            patch.setattr(Sprite, "render", lambda *given: drawn.append(given[0].name) or render(*given))
            person.app.press(f"play-{game}", "touch")
            person.app.frame(0)
        return drawn

    unprepared = sprites_drawn(Person().wait())
    person = Person().wait()
    finish(warm_up(person.app))
    # The bars that Mass offers may lie the other way round.
    assert len(sprites_drawn(person)) <= 1 < len(unprepared) / 4


def test_the_player_notices_nothing(monkeypatch):
    person, effects = Person(language="de").wait(), []
    host, before = person.app.navigator.host, (person.app.revision, person.app.screen.nodes)
    for owner, name in ((host, "play_sound"), (host, "ask_to_persist"), (host.storage, "write")):
        monkeypatch.setattr(owner, name, lambda *given, name=name: effects.append(name))
    finish(warm_up(person.app))
    assert effects == []
    assert not person.frame()
    assert (person.app.revision, person.app.screen.nodes) == before
    person.app.resize(person.app.viewport)
    assert person.app.screen.nodes == before[1]
