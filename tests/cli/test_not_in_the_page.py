from packager.site.bundle import game_sources


def test_the_page_carries_nothing_that_only_the_commands_use():
    names = game_sources()
    assert "game/games/code/puzzles/puzzle.py" in names
    assert [name for name in names if "/terminal" in name or "/cli/" in name] == []
