"""A game needs nothing of shared code but its entry in the list."""

import json
import re
from pathlib import Path

import pytest

import game
from game.games.registry import GAMES
from game.storage.collections.settings import defaults
from tests.support.pick.game import GAME as PICK
from tests.support.players import FRAME, Person, QuietHost
from tests.support.profiles import table_of_results, unfinished_key
from tests.support.tour import secret

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def person():
    return Person(FRAME, game_list=(*GAMES, PICK))


def test_it_plays_saves_reloads_and_reaches_its_result(person):
    hidden = int(secret(person.press("play-pick")))
    wrong = hidden % 6 + 1
    assert f"{wrong}: {'HIGHER' if hidden > wrong else 'LOWER'}." in person.press(f"number-{wrong}").status
    assert f'"moves":["hide {hidden}","{wrong}"]' in person.disk.texts[unfinished_key(person)]

    assert person.reload().labels["continue-pick"] == "Continue Pick"
    person.press("continue-pick", f"number-{hidden}", "go-on", "number-1")
    hide, *guesses = person.moves[3:]
    assert (hide, guesses[-1], guesses) == ("hide 1", "1", sorted(set(guesses), reverse=True))
    labels = person.press("go-on").labels
    assert (labels["figure0"], labels["figure1"]) == ("You: 2", f"Rabbit: {len(guesses)}")

    assert person.press("review", "side", "side").labels["counts"].startswith("6 → ")
    labels = table_of_results(person.reload())
    assert labels["title"] == "Pick: won, drawn, lost"
    won, drawn, lost = len(guesses) > 2, len(guesses) == 2, len(guesses) < 2
    assert labels["against-easy"] == f"Rabbit: won {won:d}, drawn {drawn:d}, lost {lost:d}."
    assert "Pick · Rabbit" in person.press("history").labels["past0"]


def test_it_gets_the_lesson_hints_and_two_people(person):
    assert person.press("play-pick", "help", "lesson").labels["news"] == "Try 3."
    person.press(
        "back", "set-up-pick", "pick_opponent-friend", "start", "replace", "ready", "number-3", "ready"
    )
    assert (person.view.secrets, person.type("?").wait().labels["news"]) == (
        (None, None),
        "Still possible: 6.",
    )


def test_what_was_stored_before_it_came_still_opens():
    host = QuietHost()
    host.storage.disk.old = json.loads((SAMPLES / "storage-v1.json").read_text())
    person = Person(FRAME, host=host, game_list=(*GAMES, PICK)).press("daily")
    assert (person.context.notices, person.labels["daily-code"][:7]) == ([], "Result:")


def test_no_two_games_share_an_option_and_none_takes_a_general_setting():
    names = [*defaults([]).to_fields(), *(name for each in GAMES for name in each.options)]
    assert len(names) == len(set(names))


def test_shared_code_names_no_game_even_in_a_string():
    """Nor in an import: import-linter lets the layers above the games name one."""
    names, package = [each.name for each in GAMES], Path(game.__file__).parent
    any_name = "|".join(names)
    naming = re.compile(rf"""["'](\w+[-_])?({any_name})([-_]\w+)?["']|games\.({any_name})\b""", re.IGNORECASE)
    found = {
        path.relative_to(package).parts[0]
        for path in package.rglob("*.py")
        if naming.search(path.read_text("utf-8"))
    }
    assert found == {"games"}
