import json

import pytest

from game.cli.main import COMMANDS, run

EXAMPLE = {
    "game": "code",
    "rules": {"places": 3, "symbols": 6},
    "given": ["123 ...", "451 oo.", "246 o*."],
}
LOCK = ["682 *..", "614 o..", "206 oo.", "738 ...", "780 o.."]
BEYOND_US = {"game": "code", "rules": {"places": 5}, "given": ["17834 oo**.", "85263 o**..", "35187 oo**."]}
RIDDLES = [
    """CAN YOU CRACK THE CODE?
    682: One number is correct and well placed
    614: One number is correct but wrongly placed
    206: Two numbers are correct but wrongly placed
    738: Nothing is correct
    780: One number is correct but wrongly placed""",
    """1. 6 8 2 - 1 digit is right and in its place
    2. 6 1 4 - 1 digit is right but in the wrong place
    3. 2 0 6 - 2 digits are right, but both are in the wrong place
    4. 7 3 8 - all digits are wrong
    5. 7 8 0 - one digit is correct but not in the correct position""",
    "[6][8][2] one\xa0correct, well\xa0placed\r\n"
    "[6][1][4] one correct, misplaced\r\n206 oo.\r\n738 ...\r\n780 o..",
]


@pytest.fixture
def command(capsys):
    def printed(*arguments):
        status = run(list(arguments), COMMANDS, "")
        output = capsys.readouterr()
        return status, output.out or output.err

    return printed


@pytest.fixture
def explain(command, tmp_path):
    def explained(content, *flags, encoding="utf-8"):
        path = tmp_path / "puzzle"
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode(encoding))
        status, text = command("explain", str(path), *flags)
        return json.loads(text) if flags and not status else (status, text)

    return explained


def test_the_promised_example(explain):
    told = explain(EXAMPLE, "--json")
    assert (told["solutions"], told["solution"]) == (1, "645")
    assert (told["steps"][0]["technique"], told["steps"][0]["facts"]) == (
        "empty-row",
        ["1 out", "2 out", "3 out"],
    )
    assert "The only solution is 645." in explain(EXAMPLE)[1]


@pytest.mark.parametrize("encoding", ("utf-8", "utf-8-sig", "utf-16"))
@pytest.mark.parametrize(
    "riddle", [*RIDDLES, {"game": "code", "rules": {"places": 3, "symbols": 10}, "given": LOCK}]
)
def test_the_lock_riddle_however_it_is_written(explain, riddle, encoding):
    told = explain(riddle, "--json", encoding=encoding)
    assert (told["solutions"], told["solution"], told["reasoned"]) == (1, "042", True)


def test_it_forgives_what_replay_forgives(explain):
    loose = {
        " Game": "CODE",
        "RULES": {"places": "3", "symbols": 6.0},
        "given": ["a b c …", "4-5-1: .OO", "２４６=*o."],
    }
    assert explain(loose, "--json") == explain(EXAMPLE, "--json")
    rules = {"grid": 6, "bar": 3, "levels": 1}
    clean = explain({"game": "mass", "rules": rules, "given": ["row A 3", "A1 FULL", "column 4 0"]}, "--json")
    assert clean["solution"] == "A1-A3"
    for given in (["Row a: 3", "a1=full", "col 4 = 0"], ["ROW A3", "A 1 FULL", " Column  4,0 "]):
        assert explain({"game": "mass", "rules": rules, "given": given}, "--json") == clean


@pytest.mark.parametrize(
    ("given", "count", "said"),
    [(["123 ...", "124 oo."], 0, "no solution"), (["123 ..."], 6, "There are 6 solutions"), ([], 120, "120")],
)
def test_no_solution_and_several_are_said(explain, given, count, said):
    told = explain({**EXAMPLE, "given": given}, "--json")
    assert (told["solutions"], told["solution"]) == (count, None)
    assert said in explain({**EXAMPLE, "given": given})[1]


def test_it_says_where_the_techniques_run_out(explain):
    told = explain(BEYOND_US, "--json")
    assert (told["solutions"], told["reasoned"]) == (1, False)
    assert f"run out here. Counting finds that {told['solution']} solves it." in explain(BEYOND_US)[1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("[]", "JSON object"),
        ({"game": "code"}, '"given" is missing'),
        ({**EXAMPLE, "kind": "three"}, '"kind" cannot be'),
        ({**EXAMPLE, "rules": {"place": 3}}, "no rule"),
        ({**EXAMPLE, "given": ["123 ...", "451"]}, "given 2: "),
        ({**EXAMPLE, "given": [123]}, "must be text"),
        ({**EXAMPLE, "given": ["123 ..."] * 41}, "limit is 40"),
        ("682: one number is correct", "does not say how many are well placed"),
        ("682 *..\nThen 614 has one correct but misplaced", "given 2: "),
        ({"game": "mass", "given": ["row K 1"]}, "off the grid"),
        ({"game": "mass", "given": ["column 3 10"]}, "counts too many"),
        ({"game": "mass", "given": ["A4"]}, "is no given"),
        ({"game": "mass", "rules": {"levels": [1, 2]}, "given": []}, "one level"),
    ],
)
def test_a_refusal_names_the_cause(explain, content, cause):
    status, text = explain(content)
    assert (status, cause in text) == (2, True), text


@pytest.mark.parametrize("game", ("code", "mass"))
def test_a_seed_makes_the_same_puzzles_which_explain_reads(command, explain, game):
    made = [command("puzzles", game, "--grade", "3", "--seed", seed, "--json")[1] for seed in "112"]
    assert made[0] == made[1] != made[2]
    (puzzle,) = json.loads(made[0])["puzzles"]
    for content in (puzzle, made[0]):
        told = explain(content, "--json")
        assert (told["solution"], told["steps"]) == (puzzle["solution"], puzzle["steps"])
    assert f"{game}-120, grade 5" in command("puzzles", game)[1]


@pytest.mark.parametrize(
    "flags", (("--count", "3"), ("--grade", "1", "--count", "0"), ("--grade", "1", "--count", "1001"))
)
def test_flags_that_make_no_sense_are_refused(command, flags):
    status, text = command("puzzles", "code", *flags)
    assert (status, "--count" in text) == (2, True)
