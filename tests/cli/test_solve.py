import os
import re
import subprocess
import threading
from contextlib import contextmanager
from itertools import product
from random import Random

import pytest

from game.core.game import COMPUTERS
from game.games.code.breaker import BreakerView
from game.games.code.clues import CLUE_KINDS, Turn, clue
from game.games.mass.hunt import HunterView
from game.games.mass.size import LEVELS, STANDARD, mask
from tests.games.code.breaking import CODES
from tests.games.mass.hunting import after_shot, hole_name, layout_name, parse_hole, random_layout
from tests.support.commands import COMMAND
from tests.support.tiers import sampled


@contextmanager
def solving(*options, stdin=subprocess.PIPE):
    pipes = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "solve", *options], text=True, **pipes) as process:
        # A move that is never flushed must fail the test, not hang it.
        watchdog = threading.Timer(60, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def next_move(process):
    move = process.stdout.readline()
    assert re.fullmatch("([0-9]{3,5}|[A-J][0-9]{1,2})\n", move)
    return move.strip()


def break_code(process, send, secret, kind="counts"):
    moves = []
    while secret not in moves:
        moves.append(next_move(process))
        send(clue(secret, moves[-1], kind))
    return moves


def hunt(process, send, layout):
    left, moves = {hole_name(hole) for bar in layout for hole in bar}, []
    while left:
        moves.append(next_move(process))
        send("FULL" if moves[-1] in left else "EMPTY")
        left.discard(moves[-1])
    return moves


def sender(process, retype=str):
    return lambda answer: print(retype(answer), file=process.stdin, flush=True)


def assert_finished(process):
    assert (process.stdout.read(), process.wait()) == ("", 0)


@pytest.mark.parametrize("computer", COMPUTERS)
@pytest.mark.parametrize("kind", CLUE_KINDS)
def test_it_breaks_codes_through_a_pipe(computer, kind):
    with solving("code", "--clues", kind, "--computer", computer, "--games", "5") as process:
        order = -1 if kind == "counts" else 1
        for secret in Random(0).sample(CODES, 5):
            break_code(process, sender(process, lambda marks: f" {marks[::order].upper()} \r"), secret, kind)
        assert_finished(process)
        assert process.stderr.read() == ""


@pytest.mark.parametrize(
    ("computer", "level"), sampled(product(COMPUTERS, LEVELS), list(zip(COMPUTERS, LEVELS, strict=True)))
)
def test_it_finds_masses_through_a_pipe(computer, level):
    with solving("mass", "--level", str(level), "--computer", computer, "--games", "2") as process:
        for seed, retype in enumerate([str.lower, lambda answer: answer.replace("FULL", " Out")]):
            moves = hunt(process, sender(process, retype), random_layout(level, Random(seed)))
            assert len(set(moves)) == len(moves)
        assert_finished(process)


@pytest.mark.parametrize(
    ("options", "secret"),
    [
        ("--places 5 --symbols 8 --repeats", "88118"),
        ("--symbols 10", "0912"),
        ("--places 3 --symbols 5", "531"),
    ],
)
def test_it_breaks_a_code_of_another_size(options, secret):
    with solving("code", *options.split()) as process:
        assert len(break_code(process, sender(process), secret)) <= 8
        assert_finished(process)


def test_it_finds_masses_on_another_grid():
    with solving("mass", "--level", "1", "--grid", "10", "--bar", "3") as process:
        left = {"J8", "J9", "J10"}
        while left:
            move = next_move(process)
            sender(process)("FULL" if move in left else "EMPTY")
            left.discard(move)
        assert_finished(process)


def test_a_seed_starts_every_game_alike_and_without_one_games_differ():
    def games(*options):
        with solving("code", "--games", "4", *options) as process:
            return {tuple(break_code(process, sender(process), "3816")) for _ in range(4)}

    seeded = games("--seed", "7")
    assert len(seeded) == 1
    assert seeded == games("--seed", "7") != games("--seed", "8")
    assert len(games()) > 1


@pytest.mark.parametrize(
    ("options", "answers", "cause"),
    [
        ("code", b"oo..\nhello\n", "move 2.*not a clue"),
        ("code", b"\xff\xfe\n", "not a clue"),
        ("code", b"1A1B\n2B\n", "move 2.*ambiguous"),
        ("code", b"o" * 5000, "too long"),
        ("code", b"***o\n", "move 1.*contradiction"),
        ("code --computer hard", b"....\n....\n", "move 2.*contradict.*answer 1 or 2"),
        ("code", b"oo..\n", "move 2.*input ended"),
        ("code --games 2", b"****\n", "game 2, move 1.*input ended"),
        ("mass --level 1", b"miss\n", "EMPTY or FULL"),
        ("mass --level 2", b"EMPTY\n" * 81, "contradict"),
        ("code --places 5 --symbols 4", b"", "cannot fill five places"),
        ("code --places 5 --symbols 10 --repeats", b"", "100,000 codes. The limit is 32,768"),
        ("code --games 0", b"", "1 or more"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_from_a_pipe_bad_input_exits_with_status_2(options, answers, cause):
    done = subprocess.run(
        [*COMMAND, "solve", *options.split()], input=answers, capture_output=True, timeout=60
    )
    assert done.returncode == 2
    assert re.fullmatch(f"pegs-and-pins: .*{cause}.*", done.stderr.decode().strip())


@contextmanager
def at_terminal(*options):
    keyboard, terminal = pytest.importorskip("pty").openpty()
    try:
        with solving(*options, "--seed", "1", stdin=terminal) as process:
            yield process, lambda line: os.write(keyboard, f"{line}\n".encode())
    finally:
        os.close(keyboard)
        os.close(terminal)


def test_at_a_terminal_a_malformed_answer_is_asked_again():
    with at_terminal("code") as (process, type_line):
        move = next_move(process)
        for line in ("what?", "", "****"):
            type_line(line)
        assert_finished(process)
        said = process.stderr.read()
    assert said.count(f"Answer 1, to {move}: ") == 3
    assert '"what?" is not a clue' in said


@pytest.mark.parametrize("correction", ["1\n{clue}", "9\n1 {clue}", "c h a f", "3 8 1 1\n1 {counts}"])
def test_at_a_terminal_a_mistyped_clue_can_be_corrected(correction):
    with at_terminal("code") as (process, type_line):
        view = BreakerView("counts")
        while not view.contradiction():
            move = next_move(process)
            answer = clue("3816", move, "counts") if view.turns else "oooo"
            view = view._replace(turns=(*view.turns, Turn(move, answer)))
            type_line(answer)
        true_clue = clue("3816", view.turns[0].guess, "counts")
        type_line(correction.format(clue=true_clue, counts=f"{true_clue.count('*')}A{true_clue.count('o')}B"))
        break_code(process, type_line, "3816")
        assert_finished(process)
        said = process.stderr.read()
    assert "contradict" in said and f"was oooo and is now {true_clue}" in said


@pytest.mark.parametrize("correction", ["1 empty", "{layout}"])
def test_at_a_terminal_a_wrong_answer_in_mass_can_be_corrected(correction):
    with at_terminal("mass", "--level", "1") as (process, type_line):
        view = HunterView(1)
        while not view.contradiction():
            hole = parse_hole(next_move(process))
            type_line("EMPTY" if view.turns else "FULL")
            view = after_shot(view, hole, not view.turns)
        layout = [next(bar for bar in STANDARD.bars if not mask(bar) & (view.empty | view.full))]
        type_line(correction.format(layout=layout_name(layout)))
        hunt(process, type_line, layout)
        assert_finished(process)
        assert "was FULL and is now EMPTY" in process.stderr.read()


def test_at_a_terminal_a_correction_can_be_asked_for_and_can_end_the_game():
    with at_terminal("code") as (process, type_line):
        for line in ("oo..", "o...", "fix\n1 ****"):
            next_move(process)
            type_line(line)
        assert_finished(process)
        assert "Found it with guess 1." in process.stderr.read()


def test_at_a_terminal_a_numbered_answer_is_not_taken_for_a_code_of_five():
    with at_terminal("code", "--places", "5", "--repeats", "--computer", "hard") as (process, type_line):
        for line in ("oo", "fix\n1 1A2B", "*****"):
            next_move(process)
            type_line(line)
        assert_finished(process)
        assert "was oo... and is now oo*.." in process.stderr.read()


def test_at_a_terminal_the_end_of_input_exits_with_status_2():
    with at_terminal("code") as (process, type_line):
        type_line("\x04")
        assert process.wait() == 2
        assert process.stderr.read().endswith("The input ended in the middle of a game.\n")
