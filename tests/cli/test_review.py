import json
from random import Random

import pytest

from game.games.code.clues import clue
from game.games.code.rules import Rules as CodeRules
from game.games.mass.rules import Rules as MassRules
from game.storage.record_format import write
from packager.cli import main
from tests.games.code.breaking import CODES
from tests.games.mass.layouts import all_boards
from tests.support.matches import played, random_match


@pytest.fixture
def reviewed(tmp_path, capsys):
    def run(match, *options):
        path = tmp_path / "match.json"
        path.write_text(write(match))
        assert main(["review", str(path), *options]) == 0
        return capsys.readouterr().out

    return run


def narrowed(match, step, left):
    """The secrets that a step leaves, and how many there were before it."""
    if match.game.name == "code":
        left = CODES if left is None else left
        return [each for each in left if clue(each, step.guess, match.rules.clues) == step.answer], len(left)
    left = all_boards(match.rules.levels[step.stage]) if left is None else left
    return left[left[:, step.guess] == (step.answer != "EMPTY")], len(left)


@pytest.mark.parametrize("game", ["code", "mass"])
@pytest.mark.parametrize("seed", range(5))
def test_the_counts_of_a_whole_match_agree_with_brute_force(game, seed, reviewed):
    record, left, expected = random_match(Random(seed), game), {}, []
    match = record.match
    for step in match.steps:
        hunt = step.stage, step.player
        left[hunt], before = narrowed(match, step, left.get(hunt))
        expected.append((match.notation.guess_text(step.guess), step.player, before, len(left[hunt])))
    moves = json.loads(reviewed(record, "--json"))["moves"]
    assert [(each["move"], each["player"], each["before"], each["after"]) for each in moves] == expected


def test_the_review_explains_in_words(reviewed):
    lines = reviewed(played(CodeRules(), "hide 3816", "2457", "a c g h")).splitlines()
    assert lines[2].split()[:8] == ["2", "Blue", "2457", "....", "codes", "1,680", "->", "24"]
    assert lines[5].strip() == "Guess 1 had already ruled out 7."
    assert lines[-1].startswith("Blue: 1 best, 1 ")


def test_a_last_guess_that_cannot_win_is_wasted(reviewed):
    match = played(CodeRules(8), "hide 3816", *["1111"] * 7, "2345")
    assert json.loads(reviewed(match, "--json"))["moves"][-1]["grade"] == "wasted"


def test_a_match_without_guesses_has_an_empty_review(reviewed):
    assert json.loads(reviewed(played(MassRules()), "--json")) == {
        "moves": [],
        "skill": [None, None],
        "luck": [None, None],
    }
    assert "No guess" in reviewed(played(CodeRules(), "hide 1234"))


def test_skill_and_luck_are_listed_by_player(reviewed):
    record = played(CodeRules(games=1), "hide 3816", "3816")
    found = json.loads(reviewed(record, "--json"))
    assert (found["skill"], found["luck"]) == ([None, 100], [None, 99])
    assert "Skill and luck of Blue, out of 100" in reviewed(record)
