"""The rules, the counts and the review of Code at every size."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from game.core.jobs import finish
from game.core.text.phrases import Refusal
from game.games.code.breaker import BreakerView
from game.games.code.clues import CLUE_KINDS, clue
from game.games.code.coach.hints import hint, objection
from game.games.code.coach.review import review
from game.games.code.rules import Rules, read_rules
from game.games.code.size import CLASSIC, EXPERT, JUNIOR, SIZES, TEN_DIGITS, Size
from tests.support.matches import played


def scored_by_tallies(code, guess, kind):
    """A second scorer. The nth misplaced copy of a symbol gets a dot if the code has n of them left."""
    marks = ""
    for place, symbol in enumerate(guess):
        left = sum(hidden == symbol != other for hidden, other in zip(code, guess, strict=True))
        nth = sum(other == symbol != hidden for hidden, other in zip(code[:place], guess, strict=False))
        marks += "*" if code[place] == symbol else "o" if nth < left else "."
    return marks if kind == "boxes" else "".join(sorted(marks, key="o*.".index))


@pytest.mark.parametrize(
    ("code", "guess", "counts", "boxes"),
    [
        ("1122", "2211", "oooo", "oooo"),
        ("1123", "3111", "oo*.", "o*o."),
        ("1123", "4411", "oo..", "..oo"),
        ("1233", "3331", "oo*.", "o.*o"),
        ("11111", "12121", "***..", "*.*.*"),
        ("190", "091", "oo*", "o*o"),
    ],
)
def test_each_peg_of_the_code_earns_one_dot_at_most(code, guess, counts, boxes):
    assert (clue(code, guess, "counts"), clue(code, guess, "boxes")) == (counts, boxes)


@pytest.mark.parametrize("kind", CLUE_KINDS)
def test_every_pattern_of_repeats_agrees_with_a_second_scorer(kind):
    rows = list(map("".join, product("123", repeat=5)))
    for code, guess in product(rows[:81], rows):
        assert clue(code, guess, kind) == scored_by_tallies(code, guess, kind)


@pytest.mark.parametrize("kind", CLUE_KINDS)
@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_the_review_counts_as_brute_force_does(size, kind):
    rows = map("".join, product("1234567890"[: size.symbols], repeat=size.places))
    codes = [row for row in rows if size.repeats or len(set(row)) == size.places]
    rng, view = Random(f"{size}{kind}"), BreakerView(kind, (), size)
    secret = rng.choice(codes)
    assert (len(codes), set(codes)) == (size.code_count, set(size.codes))
    for last in (True, True, False):  # A last guess is judged with no search, which is slow among many codes.
        guess = "".join(rng.choices(size.digits, k=size.places))
        answer, clues = clue(secret, guess, kind), [clue(code, guess, kind) for code in codes]
        verdict, groups = finish(review(view, guess, answer, last=last)), Counter(clues)
        assert (verdict.before, verdict.after) == (len(codes), groups[answer])
        assert verdict.expected == pytest.approx(sum(count**2 for count in groups.values()) / len(codes))
        codes = [code for code, given in zip(codes, clues, strict=True) if given == answer]
        view = view.after(guess, answer)


def test_every_size_in_range_is_offered_or_refused():
    refused = []
    for size in map(Size._make, product(range(3, 6), range(4, 11), (False, True))):
        try:
            assert read_rules(size._asdict()).size == SIZES[size.key] == size
        except Refusal:
            refused.append(size)
    assert refused == [(5, 4, False), (5, 9, True), (5, 10, True)]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"places": 5, "symbols": 4}, "4 symbols cannot fill five places without repeats"),
        ({"places": 5, "symbols": 9, "repeats": True}, "59,049 codes. The limit is 32,768"),
        ({"places": 6}, '"places" cannot be "6". Allowed: 3, 4, 5'),
        ({"places": True}, '"places" cannot be "true"'),
        ({"symbols": 10**30}, '"symbols" cannot be .* 9, 10'),
        ({"repeats": 2}, '"repeats" cannot be "2". Allowed: true, false'),
        ({"repeats": []}, '"repeats" cannot be'),
        ({"grid": 6}, 'no rule "grid".*places, symbols, repeats'),
    ],
)
def test_a_refusal_names_the_cause(fields, cause):
    with pytest.raises(Refusal, match=cause):
        read_rules(fields)


@pytest.mark.parametrize("repeats", [True, "true", " True ", "YES", 1])
def test_a_size_reads_however_it_is_typed(repeats):
    assert read_rules({"places": "4", "symbols": 6.0, "repeats": repeats}).size == CLASSIC


def test_only_another_size_is_written():
    assert read_rules({"places": 4, "symbols": 8, "repeats": "no"}).to_fields().keys() == {
        "guesses",
        "games",
        "clues",
    }
    assert read_rules(Rules(size=EXPERT).to_fields()).size == EXPERT


@pytest.mark.parametrize("text", ["1890", "ahij", "A H İ J", "1,8,9,0"])
def test_the_tenth_symbol_is_0_or_j(text):
    assert Rules(size=TEN_DIGITS).notation.parse_guess(text) == "1890"


@pytest.mark.parametrize(
    ("size", "move", "cause"),
    [
        (JUNIOR, "hide 126", "not 1-5 or A-E"),
        (JUNIOR, "hide 1234", "three symbols, and this one has 4"),
        (JUNIOR, "hide 112", "Choose three different"),
        (TEN_DIGITS, "hide 123K", "not 1-9, 0 or A-J"),
    ],
)
def test_a_wrong_row_is_refused_in_the_terms_of_its_size(size, move, cause):
    with pytest.raises(Refusal, match=cause):
        played(Rules(size=size), move)


def test_where_codes_may_repeat_the_coach_knows_it():
    view = BreakerView("counts", (), CLASSIC)
    assert objection(view, "1122") is None
    assert "repeats a symbol" in str(finish(hint(view)).nudge)
    # 1 is in every code that is left, and in some of them twice.
    assert str(objection(view.after("1111", "**.."), "2345")) == "The clues show that 1 is in the code."
