"""A size is a part of the rules. No record can name another one yet, but all play must already follow it."""

from itertools import combinations, permutations

import pytest

from game.code import size as code_size
from game.code.clues import CLUE_KINDS, fits
from game.code.rules import Rules as CodeRules
from game.core.game import COMPUTERS
from game.core.moves import Guess, Hide
from game.core.thinking import finish
from game.mass import size as mass_size
from game.mass.hunt import answer_at
from game.mass.rules import Rules as MassRules
from game.storage.record_format import move_texts
from tests.matches import as_saved, played
from tests.players import FRAME, Person

CODES = [CodeRules(12, 1, kind, code_size.Size(*size)) for kind in CLUE_KINDS for size in ((3, 5), (5, 6))]
MASSES = [MassRules((2,), 1, mass_size.Size(*size)) for size in ((6, 3), (10, 4))]


def possible_secrets(rules, known):
    size = rules.size
    if isinstance(rules, CodeRules):
        return sum(fits("".join(code), known) for code in permutations(size.digits, size.places))
    apart = (pair for pair in combinations(size.bars, 2) if not size.touching(pair))
    return sum(
        all((answer_at(pair, hole) == "EMPTY") == (got == "EMPTY") for hole, got in known.turns)
        for pair in apart
    )


def hidden(rules, computer="easy", first=0):
    record = played(rules, first=first)
    return record.after(Hide(finish(record.match.game.choose_secret(rules, 0, computer, 5))))


@pytest.mark.parametrize("computer", COMPUTERS)
@pytest.mark.parametrize("rules", [*CODES, *MASSES], ids=str)
def test_every_opponent_finds_the_secret_and_the_review_counts_exactly(rules, computer):
    record = hidden(rules, computer)
    game = record.match.game
    while not record.match.over:
        record = record.after(Guess(finish(game.choose_guess(record.match.known, computer, 5))))
    match = record.match
    assert (match.known.solved, played(rules, *move_texts(record))) == (True, record)
    for step in (match.steps[1], match.steps[-1]):
        known = match.known_before(step)
        verdict = finish(game.review(rules, known, step.guess, step.answer))
        assert verdict.before == possible_secrets(rules, known)


def test_the_pins_are_the_holes_less_four_masses():
    assert [rules.size.pins for rules in (*MASSES, MassRules())] == [24, 84, 65]


@pytest.mark.parametrize(
    ("rules", "typed", "counts"),
    [
        (CODES[0], "abe", {"peg-": 5, "slot-": 3}),
        (CODES[1], "12356", {"peg-": 6, "slot-": 5}),
        (MASSES[0], "f6", {"hole-": 36}),
        (MASSES[1], "j10", {"hole-": 100}),
    ],
)
def test_a_board_is_drawn_and_played_at_its_size(rules, typed, counts):
    person = Person(FRAME)
    person.app.navigator.start(as_saved(hidden(rules)))
    person.wait().press("ready").type(f"{typed}\n")
    assert {start: sum(name.startswith(start) for name in person.labels) for start in counts} == counts
    assert [step.guess for step in person.match.steps] == [rules.notation.parse_guess(typed)]
