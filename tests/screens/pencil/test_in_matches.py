"""The pencil, the hints and the guide on the boards of matches."""

import random

import pytest

from game.core.reasoning.marks import each
from tests.puzzles.solvers import answer_or_go_on
from tests.support.players import Person
from tests.support.tour import hidden_holes, misses, secret


def test_code_has_marks_for_places_with_undo_that_a_reload_keeps():
    person = Person().press("play-code").type("1234\np").press("mark-2-3", "mark-2-3", "mark-5-1", "mark-7-0")
    assert person.type("z").marks == ["2 at 3", "5 not at 1"]
    person.reload().press("continue-code")
    assert (person.marks, person.labels["peg-2"]) == (["2 at 3", "5 not at 1"], "2, ticked")


def test_with_the_pencil_in_hand_a_hole_is_marked_and_not_guessed():
    person = Person(pace="instant").press("play-mass", "submit", "notes", "hole-A1", "hole-A2", "hole-A2")
    assert person.type("b1\n").marks == ["A2 FULL", "A1 EMPTY", "B1 EMPTY"]
    assert (len(person.moves), person.labels["hole-A2"]) == (2, "A2, marked full")
    assert not person.view.progress.helped
    assert person.type("zpa1\n").moves[2] == "A1"
    assert person.reload().press("continue-mass").marks == ["A2 FULL", "A1 EMPTY"]


@pytest.mark.parametrize("start", (("play-code",), ("play-mass", "submit")))
def test_back_puts_the_pencil_down_first(start):
    person = Person().press(*start, "notes")
    assert (person.context.depth, person.press("back").can("submit"), person.context.depth) == (2, True, 1)


def test_two_people_each_have_their_own_marks():
    person = Person().press("friend", "set-up-mass", "start", "ready", "submit", "ready", "submit", "ready")
    person.type(f"pi9\np{misses(person)[0]}\n")
    assert person.marks == []
    assert person.type(f"{misses(person, 1)[0]}\n").marks == ["I9 EMPTY"]


def test_a_hint_in_code_gives_a_step_and_then_the_move():
    person = Person().press("play-code")
    absent = "".join(symbol for symbol in "12345678" if symbol not in secret(person))
    assert person.type(f"{absent}\n?").wait().labels["prompt"].startswith("Row 1 got no dots. So ")
    assert person.marks == [f"{symbol} out" for symbol in absent]
    assert "possible codes" in person.type("?").wait().labels["news"]


def test_a_hint_in_mass_points_out_a_wrong_mark_and_else_gives_a_step():
    person = Person(pace="instant").press("play-mass", "submit")
    first, second, *_ = hidden_holes(person)
    assert "never touch" in person.type(f"{first}\n?").wait().labels["prompt"]
    corner = person.marks[0].split()[0]
    person.type(f"p{corner}\np{second}\n?").wait()
    assert person.labels["prompt"].startswith(f"You marked that {corner} is full.")


@pytest.mark.parametrize("game", ("code", "mass"))
@pytest.mark.parametrize("seed", range(3))
def test_the_guide_marks_only_what_is_true_wherever_the_player_strays(game, seed):
    chance, person = random.Random(seed), Person().press("puzzles", f"stop-{game}-guided")
    size, said = person.match.rules.size, set()
    hidden = person.saved.record.secrets[1][0]
    full = {hole for bar in hidden for hole in bar} if game == "mass" else ()
    while not person.view.ended and len(person.moves) < 25:
        if person.can("go-on"):
            answer_or_go_on(person)
        elif game == "code":
            person.type(chance.choice(size.codes) + "\n")
            said |= {*person.marks}
        else:
            untried = person.match.known.untried
            person.type(size.hole_name(chance.choice(untried + [*full & {*untried}] * 5)) + "\n")
            yes, no = person.context.scene.pencil.marks
            assert {*each(yes)} <= full and not {*each(no)} & full
            said |= {*each(no)}
    assert said
    for fact in said if game == "code" else ():
        symbol, *words = fact.split()
        holds = hidden[int(words[-1]) - 1] == symbol if words[-1].isdigit() else symbol in hidden
        assert holds == (words[0] in ("in", "at")), fact
