"""A game needs nothing of shared code but its entry in the list."""

import json
import re
from pathlib import Path

import pytest

import game
from game.games import ENTRIES, GAMES
from game.storage.collections.settings import defaults
from tests.support.players import FRAME, Person, QuietHost
from tests.support.profiles import table_of_results, unfinished_key
from tests.support.third_game import ENTRY
from tests.support.tour import secret

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def person():
    return Person(FRAME, entries=(*ENTRIES, ENTRY))


def test_it_plays_saves_reloads_and_reaches_its_result(person):
    hidden = int(secret(person.press("play-pick")))
    wrong = hidden % 6 + 1
    assert f"{wrong}: {'HIGHER' if hidden > wrong else 'LOWER'}." in person.press(f"number-{wrong}").status
    assert f'"moves":["hide {hidden}","{wrong}"]' in person.disk.texts[unfinished_key(person)]

    assert person.reload().labels["continue-pick"] == "Continue Pick"
    person.press("continue-pick", f"number-{hidden}", "go-on", "number-1")
    assert person.moves[3:] == ["hide 1", "4", "2", "1"]
    labels = person.press("go-on").labels
    assert (labels["verdict"], labels["figure0"], labels["figure1"]) == ("You win!", "You: 2", "Rabbit: 1")

    assert person.press("review", "side", "side").labels["counts"].startswith("Numbers: 6 before")
    labels = table_of_results(person.reload())
    assert (labels["title"], labels["table-1-1"]) == ("Pick: won, drawn, lost", "1-0-0")
    assert "Pick · Rabbit" in person.press("history").labels["past0"]


def test_it_gets_the_daily_the_lesson_hints_and_two_people(person):
    person.press("daily", "daily-pick").press(f"number-{secret(person)}", "go-on")
    assert (person.labels["figure0"], person.labels["figure1"][:4]) == ("Tries: 1", "Par:")
    assert person.press("back", "learn", "lesson-pick").labels["news"] == "Try 4."
    person.press("back", "set-up-pick", "pick_opponent-friend", "start", "ready", "number-3", "ready")
    assert (person.view.secrets, person.type("?").wait().labels["news"]) == ((None, None), "Halve it.")


def test_what_was_stored_before_it_came_still_opens():
    host = QuietHost()
    host.storage.disk.old = json.loads((SAMPLES / "storage-v1.json").read_text())
    person = Person(FRAME, host=host, entries=(*ENTRIES, ENTRY)).press("daily")
    assert (person.context.notices, person.can("result-code"), person.can("daily-pick")) == ([], True, True)


def test_no_two_games_share_an_option_and_none_takes_a_general_setting():
    names = [*defaults([]).to_fields(), *(name for each in GAMES for name in each.options)]
    assert len(names) == len(set(names))


def test_shared_code_names_no_game_even_in_a_string():
    """Import-linter sees only imports. The list of games is the one exception."""
    names, package = [each.name for each in GAMES], Path(game.__file__).parent
    naming = re.compile(rf"""["'](\w+[-_])?({"|".join(names)})([-_]\w+)?["']""", re.IGNORECASE)
    found = {
        path.relative_to(package).parts[0]
        for path in package.rglob("*.py")
        if naming.search(path.read_text("utf-8"))
    }
    assert found == set(names)
