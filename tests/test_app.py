import subprocess
import sys
from pathlib import Path

LOADED = """
import sys
from tests.players import Person
Person().press(*sys.argv[1:])
print(*sys.modules)
"""


def loaded_after(*presses):
    command = [sys.executable, "-c", LOADED, *presses]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True, check=True)
    return {name for name in done.stdout.split() if name.startswith("game.")}


def test_the_title_loads_no_board_menu_opponent_or_coach():
    later = ("board", "director", "menus", "result", "review", "set_up", "opponents", "coach", "cli")
    assert [name for name in loaded_after() if set(later) & set(name.split("."))] == []


def test_a_game_loads_its_own_board_and_no_other():
    loaded = loaded_after("play-code")
    assert "game.code.screens.board" in loaded
    assert not loaded & {"game.mass.screens.board", "game.mass.opponents", "game.screens.menus"}
