"""`puzzles --print`. The sheets are read as a person would read them: by where the ink lies."""

import json
import os
import re
from xml.etree import ElementTree

import pytest

from game.games.code.clues import clue

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

CHOICES = [(), ("--grade", "5", "--count", "7", "--seed", "3"), ("--grade", "1", "--seed", "0")]


@pytest.fixture
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def printed(command, tmp_path):
    def sections(*words):
        assert command("puzzles", *words, "--print", "sheets.html") == (0, "")
        assert os.listdir() == ["sheets.html"]
        text = (tmp_path / "sheets.html").read_text("utf-8")
        assert not re.search(r"<script|src=|href=|url\(|@import", text)
        return [ElementTree.fromstring(each) for each in re.findall("<section.*?</section>", text)]

    return sections


@pytest.fixture
def side_by_side(command, printed):
    """Each puzzle's JSON, its figure, and the figure of its answer."""

    def triples(*words):
        *sheets, answers = printed(*words)
        assert "Answers" in answers.find("header/h1").text
        assert all(1 <= len(sheet.findall("figure")) <= 6 for sheet in sheets)
        puzzles = json.loads(command("puzzles", *words, "--json")[1])["puzzles"]
        tasks = [figure for sheet in sheets for figure in sheet.findall("figure")]
        for puzzle, task, answer in zip(puzzles, tasks, answers.findall("figure"), strict=True):
            assert task.find("h2").text.strip() == answer.find("h2").text.strip() == puzzle["id"]
            assert task.find("h2/small").text == f"Grade {puzzle['grade']}"
            yield puzzle, task, answer

    return triples


def numbers(shape, *names):
    return [float(shape.get(name)) for name in names]


def cell_at(frame, columns, rows, x, y):
    """The row and the column, which may lie outside the frame."""
    left, top, width, height = numbers(frame, "x", "y", "width", "height")
    return int((y - top) / height * rows // 1), int((x - left) / width * columns // 1)


def rows_of_code(svg, places, count):
    pegs, dots, *_ = svg.findall("rect")
    digits = {cell_at(pegs, places, count, *numbers(each, "x", "y")): each.text for each in svg.iter("text")}
    marks = {
        cell_at(dots, places, count, *numbers(each, "cx", "cy")): "o" if each.get("fill") == "none" else "*"
        for each in svg.iter("circle")
    }
    return [
        "".join(digits[row, at] for at in range(places))
        + " "
        + "".join(marks.get((row, at), ".") for at in range(places))
        for row in range(count)
    ]


def hole(row, column):
    return f"{chr(65 + row)}{column + 1}"


def givens_of_mass(svg, side):
    def at(*point):
        return cell_at(svg.find("rect"), side, side, *point)

    for text in svg.iter("text"):
        row, column = at(*numbers(text, "x", "y"))
        if column == side:
            yield f"row {chr(65 + row)} {text.text}"
        elif row == side:
            yield f"column {column + 1} {text.text}"
    for dot in svg.findall("circle[@fill='#000']"):
        yield f"{hole(*at(*numbers(dot, 'cx', 'cy')))} FULL"
    for line in svg.iter("line"):
        x1, y1, x2, y2 = numbers(line, "x1", "y1", "x2", "y2")
        if x1 < x2 and y1 < y2:
            yield f"{hole(*at(x1, y1))} EMPTY"


@pytest.mark.parametrize("choice", CHOICES)
def test_code_is_printed_with_its_givens_and_true_answers(side_by_side, choice):
    kinds = set()
    for puzzle, task, answer in side_by_side("code", *choice):
        kinds.add(kind := puzzle["kind"])
        rows = rows_of_code(task.find("svg"), puzzle["rules"]["places"], len(puzzle["given"]))
        assert rows == puzzle["given"]
        words = task.find("p").text
        assert f"1–{puzzle['rules']['symbols']}" in words
        assert ("is false" in words, "Find a guess" in words) == (kind == "liar", kind == "two")

        def false_rows(code, rows=rows):
            turns = enumerate(map(str.split, rows), 1)
            return [str(number) for number, (guess, given) in turns if clue(code, guess, "counts") != given]

        solution, *more = re.findall(r"\d+", answer.find("p").text)
        assert solution == puzzle["solution"]
        if kind == "two":
            assert not any(map(false_rows, more))
            assert len({clue(code, solution, "counts") for code in more}) == len(more) > 1
        else:
            assert more == false_rows(solution)
    assert kinds == ({"rows"} if choice else {"rows", "liar", "two"})


@pytest.mark.parametrize("choice", CHOICES)
def test_mass_is_printed_with_its_givens_and_true_answers(side_by_side, choice):
    for puzzle, task, answer in side_by_side("mass", *choice):
        side, (level,) = puzzle["rules"]["grid"], puzzle["rules"]["levels"]
        assert sorted(givens_of_mass(task.find("svg"), side)) == sorted(puzzle["given"])
        length = {3: "three", 4: "four"}[puzzle["rules"]["bar"]]
        assert task.find("p").text == f"Masses to find: {level}, each of {length} holes."
        frame, *bars = answer.findall("svg/rect")
        drawn = [
            "-".join(hole(*cell_at(frame, side, side, *end)) for end in ((x, y), (x + width, y + height)))
            for x, y, width, height in (numbers(bar, "x", "y", "width", "height") for bar in bars)
        ]
        assert " ".join(drawn) == answer.find("p").text == puzzle["solution"]


@pytest.mark.parametrize(
    ("game", "boards", "rule"), [("code", 3, "four different"), ("mass", 2, "65 misses")]
)
def test_blank_boards_are_one_sheet_with_a_half_for_each_player(printed, game, boards, rule):
    (sheet,) = printed(game, "--blank")
    assert [len(half.findall("div/svg")) for half in sheet] == [boards, boards]
    assert all(rule in half.find("header/p").text for half in sheet)


def test_a_dash_is_standard_output(command):
    status, text = command("puzzles", "code", "--grade", "1", "--print", "-")
    assert (status, text[:15], os.listdir()) == (0, "<!doctype html>", [])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--kind trail", "--kind asks for trails"),
        ("--kind trail --host fox", "--host asks for trails"),
        ("--date 2026-12-29", "--date asks for trails"),
        ("--path", "--path asks for trails"),
        ("--json", "--print and --json"),
        ("--blank --seed 0", "takes no --seed"),
        ("--count 3", "need --grade"),
        ("--grade 2 --count 0", "--count must be"),
    ],
)
def test_what_cannot_be_printed_is_refused_and_the_old_file_stays(command, tmp_path, words, cause):
    (old := tmp_path / "old.html").write_text("old")
    status, text = command("puzzles", "mass", *words.split(), "--print", "old.html")
    assert (status, old.read_text()) == (2, "old")
    assert cause in text


def test_blank_boards_need_a_file(command):
    status, text = command("puzzles", "mass", "--blank")
    assert status == 2 and "needs --print" in text


@pytest.mark.parametrize("name", ["gone/sheets.html", "file/sheets.html", ".", "", "new/", "x" * 300, "pipe"])
def test_an_unwritable_path_is_named_before_any_puzzle_is_made(command, tmp_path, monkeypatch, name):
    (tmp_path / "file").touch()
    os.mkfifo("pipe")
    monkeypatch.setattr("game.cli.puzzles.make_new", lambda *_: pytest.fail("A puzzle was made."))
    status, text = command("puzzles", "code", "--grade", "5", "--print", name)
    assert (status, sorted(os.listdir())) == (1, ["file", "pipe"])
    assert re.fullmatch(rf"pegs-and-pins: Cannot write {name}: \w.+\.\n", text)


def test_an_interrupted_run_leaves_the_old_file_and_a_finished_one_replaces_it(
    command, tmp_path, monkeypatch
):
    def interrupt(*_):
        raise KeyboardInterrupt

    (old := tmp_path / "old.html").write_text("old")
    (link := tmp_path / "link.html").symlink_to(old)
    monkeypatch.setattr("game.cli.puzzles.make_new", interrupt)
    assert command("puzzles", "code", "--grade", "5", "--print", "link.html")[0] == 130
    assert (old.read_text(), sorted(os.listdir())) == ("old", ["link.html", "old.html"])
    assert command("puzzles", "code", "--print", "link.html")[0] == 0
    assert link.is_symlink() and "code-001" in old.read_text("utf-8")
