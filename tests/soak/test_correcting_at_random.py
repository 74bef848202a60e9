"""A person who slips and corrects all the time loses no guess, and is counted once.

For a long run: python -m tests.soak.test_correcting_at_random SEEDS
"""

import sys
from random import Random

import pytest

from game.core.jobs import finish
from game.games.mass.game import SERIES
from tests.support.players import FRAME, PHONE, Person, QuietHost
from tests.support.tiers import sampled
from tests.support.tour import hidden_holes, misses

SET_UPS = [
    ("code", {"games": 1, "guesses": 8, "breaks_first": False}),
    ("code", {"games": 2, "breaks_first": False, "clues": "boxes"}),
    ("mass", {"level": 1, "mass_opponent": "hard"}),
    ("mass", {"level": SERIES, "guesses_first": False, "mass_opponent": "normal"}),
]


def say(person, index, chance):
    """The answer of one fixed secret, or now and then that of another."""
    view, rules = person.view, person.match.rules
    guess = view.progress.asked if index is None else view.answers_given[index][0]
    seed = chance.getrandbits(32) if chance.random() < 0.2 else 0
    answer = person.match.answer(
        finish(view.match.game.choose_secret(rules, view.progress.stage, "easy", seed)), guess
    )
    person.type({"EMPTY": "o", "FULL": "x"}.get(answer, "\b" * 4 * (index is not None) + f"{answer}\n"))
    if person.can("cancel"):
        person.press("cancel")


def own_guesses(person):
    stage, waiting = person.view.stage, person.view.progress.postponed[0]
    return [guess for guess, _ in (*stage.known[0].turns, *waiting)]


def step(person, game, chance):
    view = person.view
    if view.progress.correction:
        before = own_guesses(person)
        say(person, view.progress.correction.answer, chance)
        assert own_guesses(person) == before or person.view.progress.stage > view.progress.stage
    elif view.answers_given and (view.progress.disputed or chance.random() < (0.5 if view.ended else 0.1)):
        person.context.scene.correct(chance.randrange(len(view.answers_given)))
    elif view.correctable and chance.random() < 0.1:
        person.press("help", "correct")
    elif view.answering:
        say(person, None, chance)
    elif view.match.over:
        return False
    elif view.guessing and game == "mass":
        person.type(chance.choice(hidden_holes(person) if chance.random() < 0.4 else misses(person)) + "\n")
    else:
        person.type("1234\n" if view.guessing else "\n")
    return True


@pytest.mark.parametrize("seed", sampled(range(8), range(len(SET_UPS))))
def test_nothing_is_lost_or_miscounted(seed):
    chance, (game, settings) = Random(seed), SET_UPS[seed % len(SET_UPS)]
    own = {"code_in_head": True, "real_board": True, "pace": "instant"}
    person = Person(chance.choice((PHONE, FRAME)), host=QuietHost(seed=seed), **own, **settings)
    person.press(f"play-{game}")
    has_ended = False
    for _ in range(120):
        if not step(person, game, chance):
            break
        saved = person.wait().saved
        is_over = saved.record.match.over
        has_ended |= is_over
        assert len(person.profile.results().lines) == len(person.past) == has_ended
        assert not is_over or person.past[0].record.match == saved.record.match
        assert person.profile.unfinished() == ([] if is_over else [saved])
        if not is_over and chance.random() < 0.1:
            assert person.reload().press(f"continue-{game}").saved == saved


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        print(seed, end=" ", flush=True)
        test_nothing_is_lost_or_miscounted(seed)
