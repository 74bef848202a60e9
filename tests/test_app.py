import subprocess
import sys
from pathlib import Path

TITLE = "from tests.support.players import Person; person = Person()"


def loaded_after(script):
    command = [sys.executable, "-c", f"{script}; import sys; print(*sys.modules)"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True, check=True)
    return {name for name in done.stdout.split() if name.startswith("game.")}


def test_the_title_loads_no_board_menu_opponent_or_coach():
    later = (
        "board",
        "driver",
        "destinations",
        "result",
        "review",
        "set_up",
        "computer",
        "book",
        "coach",
        "cli",
        "mode",
        "table",
    )
    assert [name for name in loaded_after(TITLE) if set(later) & set(name.split("."))] == []


def test_all_that_the_title_needs_is_imported_before_the_pages_snapshot():
    desktop = {f"game.host.desktop{part}" for part in ("", ".host", ".files", ".sound")}
    assert loaded_after(TITLE) - loaded_after("import game.host.browser") == desktop


def test_a_game_loads_its_own_board_and_no_other():
    loaded = loaded_after(f"{TITLE}; person.press('play-code')")
    assert "game.games.code.screens.board.board" in loaded
    assert not loaded & {
        "game.games.mass.screens.board.board",
        "game.games.mass.opponents",
        "game.screens.title.destinations",
    }
