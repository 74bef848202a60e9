from collections import Counter
from random import Random

import pytest

from game.core.text.phrases import Refusal
from game.games.mass.hunt import HunterView
from game.games.mass.notation import Notation
from game.games.mass.size import LEVELS, STANDARD
from tests.games.mass.hunting import (
    after_shot,
    check_layout,
    hole_name,
    layout_name,
    parse_hole,
    parse_layout,
    random_layout,
)
from tests.games.mass.layouts import BARS, all_boards, boards_fitting, touch


@pytest.mark.parametrize(("level", "count"), [(1, 108), (2, 3826), (3, 56724), (4, 370348)])
def test_the_number_of_legal_layouts(level, count):
    bars = STANDARD.bars
    later = [{b for b in range(a + 1, 108) if not STANDARD.touching([bars[a], bars[b]])} for a in range(108)]

    def ways(free, left):
        return len(free) if left == 1 else sum(ways(free & later[bar], left - 1) for bar in free)

    assert ways(set(range(len(bars))), level) == len(all_boards(level)) == count


def test_masses_touch_exactly_when_two_of_their_holes_are_neighbours():
    bars = STANDARD.bars
    assert [tuple(divmod(hole, 9) for hole in bar) for bar in bars] == BARS
    for one, one_cells in zip(bars, BARS, strict=True):
        for other, other_cells in zip(bars, BARS, strict=True):
            assert bool(STANDARD.touching([one, other])) == touch(one_cells, other_cells)


@pytest.mark.parametrize("text", ["A1-A4 B5-B8", "A1-A4 A5-A8", "A1-A4 B1-B4", "C1-C4 A2-D2", "A1-A4 A1-A4"])
def test_touching_masses_are_named(text):
    with pytest.raises(Refusal, match=f"touch.*{text.replace(' ', ' and ')}"):
        check_layout(parse_layout(text), 2)


def test_a_level_hides_exactly_its_number_of_masses():
    with pytest.raises(Refusal, match="Level 2.*not 1"):
        check_layout(parse_layout("A1-A4"), 2)


def test_letters_are_rows_and_numbers_are_columns():
    assert [parse_hole(name) for name in ("A1", "A4", "B1", "I9")] == [0, 3, 9, 80]
    assert [parse_hole(hole_name(hole)) for hole in range(81)] == list(range(81))


@pytest.mark.parametrize("text", ["I1", "i1", " i 1 ", "İ1", "ı1", "i\u03071", "Ｉ１"])
def test_a_hole_reads_however_it_is_typed(text):
    assert parse_hole(text) == 72


@pytest.mark.parametrize("text", ["", "A", "A0", "A10", "J1", "4A", "A٤", "A1A2"])
def test_a_hole_off_the_board_is_refused(text):
    with pytest.raises(Refusal, match="not a hole"):
        parse_hole(text)


@pytest.mark.parametrize("text", ["a4-a1, f3-c3", "A 1 - A 4;C3–F3", " A1-A4,C3-F3, "])
def test_a_layout_reads_however_it_is_typed(text):
    assert layout_name(parse_layout(text)) == "A1-A4 C3-F3"


def test_only_the_two_ends_of_a_straight_bar_make_a_mass():
    accepted = set()
    for first in range(81):
        for last in range(81):
            try:
                (bar,) = parse_layout(f"{hole_name(first)}-{hole_name(last)}")
            except Refusal as reason:
                assert "straight bar" in str(reason)
            else:
                assert {bar[0], bar[-1]} == {first, last}
                accepted.add(bar)
    assert accepted == set(STANDARD.bars)


def test_answers_read_in_any_case_and_out_is_full():
    notation = Notation(STANDARD)
    read = [notation.plain_answer(notation.parse_answer(text)) for text in (" empty\r\n", "Full", "OUT")]
    assert read == ["EMPTY", "FULL", "FULL"]
    with pytest.raises(Refusal, match="EMPTY or FULL"):
        notation.parse_answer("hit")


@pytest.mark.parametrize("level", LEVELS)
def test_out_is_announced_exactly_at_the_last_hole_of_a_mass(level):
    rng = Random(level)
    for _ in range(20):
        layout, view, tried = random_layout(level, rng), HunterView(level), set()
        check_layout(layout, level)
        for hole in rng.sample(range(81), 81):
            tried.add(hole)
            bar = next((bar for bar in layout if hole in bar), None)
            view = after_shot(view, hole, bar is not None)
            assert view.turns[-1].answer == ("EMPTY" if not bar else "OUT" if set(bar) <= tried else "FULL")
        assert view.solved
        assert (sorted(view.out), view.points, view.misses) == (sorted(layout), 5 * level, 81 - 4 * level)


@pytest.mark.parametrize("level", LEVELS)
def test_answers_are_possible_exactly_when_a_layout_gives_them(level):
    rng, outcomes = Random(level), Counter()
    for _ in range(40):
        view = HunterView(level)
        for hole in rng.sample(range(81), rng.randrange(5, 50)):
            view = after_shot(view, hole, rng.random() < level / 25)
        outcomes[(not view.contradiction())] += 1
        assert (not view.contradiction()) == bool(len(boards_fitting(view)))
    assert outcomes[True] and outcomes[False]
