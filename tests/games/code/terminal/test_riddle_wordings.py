"""What each wording of a lock riddle is read as, and why the others are refused."""

import pytest

from game.cli import puzzle_files
from game.core.text.phrases import Refusal
from game.games.registry import GAMES

# By the row with its marks.
WORDINGS = {
    "682 *..": """
        one number is correct and well placed
        One digit is right and in its place.
        one digit is right and is in it’s place
        1 well placed, 0 misplaced
        0 misplaced, 1 well placed
        1 correct, 0 misplaced
        1 correct, 1 in the right place
        ONE NUMBER IS CORRECT & WELL-PLACED!
        exactly one digit is correct and in the correct position
        only one is right, and it is placed correctly
        one digit correct in the right position
        one correct digit in the right spot
        one number is correct and right placed
        one of the digits is correct and rightly placed
        one of the three digits is in the right place
        one is well placed, the others are wrong
        one is well placed and two are not in the code
        one is correct and not misplaced
        there is a single correct digit, which is in place
        1 bull, 0 cows
    """,
    "614 o..": """
        one number is correct but not at the right place
        one number is correct but wrongly placed
        one number is correct but isn't in the right place
        one number is correct but it isn’t well placed
        one is correct, but it's not in its place
        one is correct but isnt in place
        one digit is correct but not in the correct position
        one number is correct but not correctly placed
        one number is correct but wrong place
        one number is correct but wrong placed
        one correct, wrong position
        one is right but its position is wrong
        one is right but the position is not right
        one digit is in the code, but in a different place
        one is correct but placed incorrectly
        one is correct but out of place
        one is mis-placed
        one is not in the right place but correct
        one right digit (wrong spot)
        1 correct, 0 well placed
        1 is correct but misplaced
        0 well placed, 1 misplaced
        none is well placed, one is misplaced
        0 correct, 1 misplaced
    """,
    "206 oo.": """
        2 correct, 0 in the right place
        0 in the right place, 2 correct
        two numbers are correct but wrongly placed
        two digits are right, but both are in the wrong place
        two digits correct both wrongly placed
        two are correct but they are both misplaced
        two are correct but they aren't in the right places
        two are correct but are both in the wrong positions
        two are correct, but none of them is in the right place
        two numbers are correct but neither is well placed
        two are correct, and neither of the two is in its place
        two are correct but not in their places
        two numbers are correct but wrong places
        2 correct, 2 misplaced
        one is misplaced and another is misplaced
        2 out of 3 are correct but misplaced
    """,
    "738 ...": """
        nothing is correct
        Nothing
        none of them
        none of them is correct
        None of the numbers are correct
        none of these digits are in the secret code
        no digit is correct
        no number is right
        no matches
        not one is correct
        all digits are wrong
        all the numbers are incorrect
        all three digits are wrong
        all 3 are wrong
        they're all wrong
        everything is wrong
        3 wrong
        0 correct
        zero correct, zero well placed
        0 well placed, 0 misplaced
    """,
    "246 o*.": """
        1 well placed, 1 misplaced
        2 correct, 1 in the right place
        2 correct digits but only 1 in the correct place
        two digits are correct, one of them is in the correct position
        two are correct, one of them is misplaced
        two are correct, of which only one is well placed
        two are correct but one is in the wrong place
        two are correct, one is in the wrong place
        two are correct, one is well placed and the other is not
        two are correct: one is well placed, the other one isn't in the right place
        two digits are correct, one is well placed and another is wrongly placed
        One digit right and in the right place. Another digit right but in wrong place.
        one is correct and well placed; one is correct but wrongly placed
        one is well placed, one is misplaced, one is wrong
    """,
    "402 oo*": """
        all are correct but only one is well placed
        three are correct, one is well placed and the others are misplaced
        one is well placed and the other two are misplaced
        one is well placed, the rest are correct but misplaced
        1 correct, 2 misplaced
    """,
    "420 ooo": """
        three digits are right but all are at wrong place
        all digits are correct but in the wrong places
        all are correct, but none is well placed
        3 misplaced
    """,
    "042 ***": """
        all are correct and well placed
        all three are in the right place
    """,
    "9285 oo*.": """
        3 correct digits, only 1 in the correct place
        three are correct, two of them are misplaced
    """,
    "82619 **...": "2 correct digits and both in the correct place",
}
LAYOUTS = [
    *(
        f"{row}: two are misplaced"
        for row in ("(2)(0)(6)", "[2][0][6]", "[2] [0] [6]", "{2}{0}{6}", "[2,0,6]")
    ),
    *(
        f"{row} two are misplaced"
        for row in ("2 0 6", "2-0-6", "2,0,6", "2, 0,6", "2.0.6", "2 – 0 – 6", "2/0/6")
    ),
    *(f"{row} two are misplaced" for row in ("| 2 | 0 | 6 |", "２０６", "2️⃣0️⃣6️⃣", "**206:**", "`206`", "“206”")),
    *(
        f"2 0 6{gap}2 misplaced"
        for gap in (" ", ": ", " - ", " — ", "\t", " = ", " -> ", " → ", "… ", " has ")
    ),
    *(
        f"{lead} 2 0 6 two misplaced"
        for lead in ("1.", "7)", "(1)", "1:", "1 -", "#4", "-", "*", "•", "🔒", "b)")
    ),
    *(
        f"{lead} 206 two misplaced"
        for lead in ("Clue #1:", "Hint 3: Code", "Guess", "In", "1", "**Clue 1:**")
    ),
    "(1) (2)(0)(6) two misplaced",
    "**2** **0** **6** **One** is misplaced, and another is misplaced",
    "Two are misplaced: 206",
    "1. 2 misplaced (2 0 6)",
    "two are misplaced in 206.",
    "206\n\nTwo are misplaced",
    "Clue 1:\nTwo are misplaced:\n2 0 6",
    "206\noo.",
    *("206 oo.", "206 .oo", "206=o.o", "2 0 6: o o .", "206oo.", "oo. 206", "1. 206 OO."),
]
REFUSED = {
    "682: one number is correct but in the wring place": '"wring" is not understood',
    "682: at least one is well placed": '"at" is not understood',
    "682: one or two are misplaced": '"or" is not understood',
    "682: the first digit is correct": '"first" is not understood',
    "682: >1 well placed": '">" is not understood',
    "682: 1+ well placed": '"+" is not understood',
    "682: one is well placed ❌": '"❌" is not understood',
    "682: eine Zahl ist richtig": '"eine" is not understood',
    "The code is even": '"even" is not understood',
    "One of these clues is a lie": '"lie" is not understood',
    "Answer: 042": '"answer" is not understood',
    "ABC: nothing is correct": '"abc" is not understood',
    "Digits may repeat": "use JSON",
    "682: correct and well placed": '"correct" does not belong',
    "682: not all are correct": '"not" does not belong',
    "682: digit 2 is well placed": '"2 is" is ambiguous',
    "682: the 8 well placed": '"the" does not belong',
    "682: one of the correct digits is well placed": '"correct" does not belong',
    "682: one is misplaced *..": '"*.." does not belong',
    "682: one is correct but": 'breaks off after "but"',
    "682: one is correct but not": 'breaks off after "not"',
    "682: no": 'breaks off after "no"',
    "682: one is well placed, 2": '"2" is no row',
    "682: one is correct and in position 2": '"2" is no row',
    "682: one number is correct": "does not say how many are well placed",
    "682: all are correct": "does not say how many are well placed",
    "682: nothing is well placed": "does not say how many are well placed",
    "682: none is correct and well placed": "does not say how many are well placed",
    "682: two are wrong": "does not say how many are well placed",
    "682: one is correct and another is well placed": "does not say how many are well placed",
    "682: one is well placed and another is correct": "does not say how many are well placed",
    "682: 1 correct, 1 misplaced": 'Write "0 well placed, 1 misplaced" or "1 well placed, 1 misplaced"',
    "682: 1 well placed, 2 correct": "ambiguous",
    "682: one is not in the right place": "does not say how many digits are correct",
    "682: all are in the wrong place": "does not say how many digits are correct",
    "682: one is well placed, the others are not": "does not say how many digits are correct",
    "682: two are correct but misplaced, one of them is well placed": "the same digit again",
    "682: one is misplaced, two are misplaced": "counts the same thing twice",
    "682: none is not well placed": "says no twice",
    "682: one is well placed and misplaced": "contradicts",
    "682: one is not correct but misplaced": "contradicts",
    "682: 1 correct, 2 well placed": "contradicts",
    "682: 1 correct, 1 well placed, 1 misplaced": "contradicts",
    "682: three are correct but both are misplaced": "contradicts",
    "682: one is well placed, one is wrong": "contradicts",
    "682: four are misplaced": "more digits than the row has",
    "682: one of the four is misplaced": "out of 4 digits",
    "682": '"682" has no clue',
    "Nothing is correct": "no row",
    "682 614: nothing is correct": "which of these digits are the row",
    "6 82: nothing is correct": "which of these digits are the row",
    "682: nothing is correct 614": "which words go with which row",
    "6821: nothing is correct": 'has 4 digits, but the first row, "738", has 3',
    "68: nothing is correct": "3 to 5 places",
    "682 *.": "is not a clue",
}


def givens(text):
    return puzzle_files.read(text.encode(), GAMES)[0].to_fields()["given"]


def refusal(text):
    with pytest.raises(Refusal) as refused:
        givens(text)
    return str(refused.value)


@pytest.mark.parametrize(
    ("given", "words"),
    [(given, words.strip()) for given, lines in WORDINGS.items() for words in lines.strip().splitlines()],
)
def test_a_wording_before_its_row_and_after_it(given, words):
    row = given.split()[0]
    assert givens(f"{row}: {words}") == givens(f"{words}: {row}") == givens(f"{row}\n{words}") == [given]


@pytest.mark.parametrize("text", LAYOUTS)
def test_a_layout(text):
    assert givens(text) == ["206 oo."]


@pytest.mark.parametrize(
    "text",
    [
        "682: one is well placed; 738: nothing is correct",
        "682 - 1 well placed, 0 misplaced 738 - 0 correct",
        "6 8 2 1 well placed and 7 3 8 0 correct",
        "One is well placed: 682. Nothing is correct: 738.",
        "1. 682 one is well placed 2. 738 nothing is correct",
        "682 *.. 738 ...",
        "682 *.., 738 …",
        "Can you open the lock? 682: one is well placed. 738: nothing is correct. What is the code?",
    ],
)
def test_two_rows_on_one_line(text):
    assert givens(text) == ["682 *..", "738 ..."]


@pytest.mark.parametrize(("line", "cause"), REFUSED.items())
def test_a_line_is_refused_by_its_number(line, cause):
    said = refusal(f"Crack the code!\r\n738: nothing is correct\r\n\r\n{line}\r\n780: one is misplaced")
    assert said.startswith("line 4, given 2: ") and cause in said, said


@pytest.mark.parametrize(
    "heading",
    [
        "Can you crack the code?",
        "A numeric lock has a 3-digit key",
        "Find the correct three digit code, using the 5 clues below:",
        "## Puzzle 12",
        "Think you can solve this one?",
        "| Guess | Feedback |",
        "The digits are 0-9, and no digit is repeated.",
        "All digits are different",
        "-----",
        "🔐 _ _ _",
    ],
)
def test_stock_headings_are_skipped_anywhere(heading):
    assert givens(f"{heading}\n738 ...\n{heading}\n682 *..\n{heading}") == ["738 ...", "682 *.."]


def test_a_title_in_other_words_is_skipped_only_above_the_clues():
    assert givens("Grandpa’s birthday surprise\n738 ...") == ["738 ..."]
    assert refusal("738 ...\nGrandpa’s birthday surprise").startswith("line 2")


@pytest.mark.parametrize(
    "line",
    [
        "Nothing is correct",
        "Lock 682",
        "six eight two",
        "⑥⑧② nix",
        "Repeats allowed",
        "The code is a multiple of seven",
        "It's bigger than a hundred",
        "The digits add up to ten",
        "A clue may be mistaken",
        "Digits from 1 to 9",
        "No zeros",
        "A lock with 4 digits",
        "Three digits are in the code",
        "*..",
    ],
)
def test_what_may_bear_on_the_answer_is_no_title(line):
    assert refusal(f"{line}\n738 ...").startswith("line 1")


def test_a_clue_that_goes_on_in_the_next_line_is_not_cut_short():
    assert refusal("682: one is well placed\nand one is misplaced\n738: nothing").startswith("line 2")
    assert refusal("682\none is well placed\none is misplaced\n738\nnothing").startswith("line 5")


def test_list_numbers_that_look_like_a_part_of_the_row_are_ambiguous():
    assert "numbers of a list" in refusal("1 6 8 2 one misplaced\n2 6 1 4 nothing\n3 2 0 6 nothing")
    assert len(givens("1682 one misplaced\n2614 nothing\n3206 nothing")) == 3
