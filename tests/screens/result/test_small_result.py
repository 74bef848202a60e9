"""The result of a long game on the smallest screens."""

from itertools import product

import pytest

from game.games.code.size import PRESETS
from tests.support.players import Person
from tests.support.tiers import full
from tests.support.tour_checks import layout_faults, overlapping

LONGEST = max(PRESETS, key=lambda size: size.places)


@pytest.mark.parametrize(
    ("window", "size", "games"),
    [
        (window, size, games) if size == LONGEST else full(window, size, games)
        for window, size, games in product([(320, 568), (568, 320)], PRESETS, (1, 4))
    ],
)
def test_every_row_of_twelve_guesses_is_shown(window, size, games):
    person = Person(window, pace="instant", motion="reduced", code_size=size.key)
    person.context.change_settings(guesses=12, games=games)
    person.press("set-up-code", "code_opponent-friend", "start")
    for _ in range(games):
        if person.can("ready"):
            person.press("ready")
        person.type(size.digits[: size.places] + "\n").press("ready")
        person.type(("1" * size.places + "\n") * 12).press("go-on")
    nodes = {node.id: node for node in person.app.screen.nodes}
    for board in ("exhibit0", "exhibit1")[:games]:
        lanes = [nodes[f"{board}:{row}:lane"] for row in range(12)]
        assert not overlapping([nodes[f"{board}:shield"], *lanes])
        assert all(nodes[board].box.holds(lane.box.right, lane.box.bottom) for lane in lanes)
        assert min(nodes[f"{board}:{row}:0=1"].box.w for row in range(12)) > 11
    assert list(layout_faults(person.app)) == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_long_name_leaves_room_for_how_its_game_ended(language):
    person = Person((320, 568), language=language, name="Tom Anderson", pace="instant", guesses=8, games=4)
    person.press("play-code")
    for _ in range(2):
        person.type("1111\n" * 8).press("go-on").type("1234\n").press("go-on")
    caption = next(node for node in person.app.screen.nodes if node.id == "exhibit0:line0")
    assert caption.look.fit(caption.box.w, caption.box.h).whole
