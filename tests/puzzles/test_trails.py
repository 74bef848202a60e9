"""Trails against a brute force: one solution, reached by proofs alone, with every move judged exactly."""

import random
from functools import cache
from itertools import count
from pathlib import Path
from statistics import median

import pytest

from game.cli.puzzle_files import from_fields
from game.core.calendar import days_later
from game.core.jobs import finish
from game.core.reasoning import proofs
from game.core.reasoning.marks import Marks, each, facts, mark
from game.core.reasoning.solver import TRYING
from game.core.reasoning.trail import HOSTS
from game.games.registry import GAMES
from game.puzzles import lists
from game.sharing import codes
from game.sharing.codes import SharedPuzzle
from tests.puzzles.brute_force import fitting, unsound_steps
from tests.puzzles.brute_force_trails import TrailWorlds
from tests.puzzles.solvers import WITH_PUZZLES, book
from tests.puzzles.test_proofs import any_code_puzzle, any_mass_puzzle, printed, with_steps
from tests.support.tiers import full

each_game = pytest.mark.parametrize("game", WITH_PUZZLES, ids=lambda game: game.name)
each_host = pytest.mark.parametrize("host", HOSTS)
LEAST_ROUNDS = {"mass": 6, "code": 3}


def fields_of(game, puzzle):
    return {"game": game.name, **puzzle.to_fields(), "solution": puzzle.solution()}


def rounds_of(fields):
    """It fails unless proofs alone lead to the one secret that fits all the clues."""
    worlds = TrailWorlds(fields)
    rounds, left = worlds.played_out()
    assert worlds.secrets_up_to_two(left) == [fields["solution"]]
    assert worlds.secrets_up_to_two(fitting(worlds, worlds.givens)) == [fields["solution"]]
    return rounds


def prove_steps(fields):
    """Each follows from what it cites, and cites only clues that the steps before it have turned up."""
    worlds = TrailWorlds(fields)
    assert list(unsound_steps(worlds, fields["steps"])) == []
    known = worlds.left(at for at, text in enumerate(fields["given"]) if text.endswith(("FULL", "EMPTY")))
    for step in fields["steps"]:
        shown = worlds.shown_by(lambda fact, known=known: worlds.holds(fact, known))
        assert step["text"] and {number - 1 for number in step["cites"]} <= set(shown)
        known &= fitting(worlds, map(worlds.fact, step["facts"]))
    assert worlds.secrets_up_to_two(known) == [fields["solution"]]


@cache
def new_ones(game, host, how_many=8):
    return printed(game.name, "--kind", "trail", "--host", host, "--count", str(how_many), "--seed", "31")


@each_game
@pytest.mark.parametrize("stride", [11, full(1)])
def test_the_trail_of_each_day(game, stride):
    rounds = {host: [] for host in HOSTS}
    for at, (_, letters) in list(enumerate(lists.read(game, lists.TRAIL_DAYS)))[::stride]:
        fields = fields_of(game, lists.puzzle_in(game, letters))
        assert fields["host"] == lists.HOSTS_OF_A_WEEK[at % 7]
        rounds[fields["host"]].append(rounds_of(fields))
    assert min(map(median, rounds.values())) >= LEAST_ROUNDS[game.name]


@each_game
@pytest.mark.parametrize("stride", [53, full(1)])
def test_the_techniques_explain_the_trail_of_each_day(game, stride):
    for _, letters in lists.read(game, lists.TRAIL_DAYS)[::stride]:
        puzzle = lists.puzzle_in(game, letters)
        prove_steps(with_steps(game, puzzle, solution=puzzle.solution())[0])


@each_game
def test_every_trail_of_the_path(game):
    path = printed(game.name, "--path")
    assert [fields["id"] for fields in path] == [f"{game.name}-trail-{at:03}" for at in range(1, 61)]
    assert median(map(rounds_of, path)) >= LEAST_ROUNDS[game.name]
    for fields in path:
        prove_steps(fields)
    clues = [len(fields["given"]) + len(fields["hidden"]) for fields in path]
    assert sum(clues[:6]) < sum(clues[-6:]) and path[0]["grade"] < path[-1]["grade"]


@each_game
@each_host
@pytest.mark.parametrize("how_many", [8, full(100)])
def test_a_sample_of_new_trails(game, host, how_many):
    made = new_ones(game, host, how_many)
    assert len({fields["letters"] for fields in made}) == how_many
    assert median(map(rounds_of, made)) >= LEAST_ROUNDS[game.name]
    for fields in made:
        assert (fields["host"], fields["rules"]["lies"]) == (host, host == "fox")
        assert lists.puzzle_in(game, fields["letters"]) == from_fields(fields, GAMES)[1]
        prove_steps(fields)


@each_game
def test_there_are_three_years_of_them_and_then_they_come_round(game):
    days = lists.read(game, lists.TRAIL_DAYS)
    assert len({*days, *lists.read(game, lists.TRAILS)}) == len(days) + 60 > 3 * 366 + 60
    assert set(lists.HOSTS_OF_A_WEEK) == set(HOSTS) and len(days) % 7 == 0
    today, later = (days_later("2026-12-29", ahead) for ahead in (0, len(days)))
    assert lists.of_day(game, today) == lists.of_day(game, later)


def test_the_data_is_under_150_kilobytes():
    names = (lists.TRAILS, lists.TRAIL_DAYS)
    assert sum(Path(lists.path_of(game, name)).stat().st_size for game in GAMES for name in names) < 150_000


@each_game
def test_each_host_sets_its_own_kind(game):
    def clues(host):
        return [
            clue for fields in new_ones(game, host) for clue in [*fields["given"], *fields["hidden"].values()]
        ]

    def blurred(host):
        return [
            clue for clue in clues(host) if "nearest" in clue or game.name == "code" and clue[-1].isdigit()
        ]

    assert blurred("rabbit") == blurred("fox") == []
    assert len(blurred("bear")) > len(clues("bear")) / 3 and blurred("owl")
    worlds = [
        TrailWorlds({**fields, "rules": {**fields["rules"], "lies": 0}}) for fields in new_ones(game, "fox")
    ]
    assert sum(not fitting(each, each.givens) for each in worlds) > 4, "the Fox does lie"


def wander(puzzle, chance, fills):
    """Positions of a player who tries marks at random, with each mark and whether it was taken."""
    logic, spots = puzzle.logic(), puzzle.truth().spots
    known = logic.closed(logic.start)
    for tries in count(1):
        if logic.is_solved(known := proofs.filled(logic, known) if fills else known):
            return
        move = mark(chance.choice(each(spots & ~known.spots)), chance.random() < 0.3)
        if tries % 4 == 0:
            step = finish(proofs.next_proof(puzzle, known))
            move = step.marks.within(1 << chance.choice(each(step.marks.spots)))
            if not move.spots & spots:  # Only a hint can say which clue lies.
                known = logic.closed(known.plus(move))
                continue
        slip = proofs.slip_in(puzzle, known, move)
        yield known, move, slip
        if not slip:
            known = logic.closed(
                known.plus(proofs.for_the_same_reason(logic, known, move) if fills else move)
            )


@each_game
@each_host
@pytest.mark.parametrize("how_many", [2, full(12)])
def test_moves_at_random_positions_are_taken_just_when_they_are_proved(game, host, how_many):
    chance, verdicts = random.Random(31), set()
    for number, fields in enumerate(new_ones(game, host, max(how_many, 8))[:how_many]):
        worlds, (_, puzzle) = TrailWorlds(fields), from_fields(fields, GAMES)
        names = puzzle.names()
        for known, move, slip in wander(puzzle, chance, fills=number % 2):
            shown = worlds.shown_by(set(facts(known, names)).__contains__)
            left, (claim,) = worlds.left(shown), facts(move, names)
            assert each(puzzle.trail.shown(known)) == shown
            assert all(worlds.holds(fact, left) for fact in facts(known, names))
            assert (slip is None) == worlds.holds(claim, left)
            verdicts.add((slip is None, not move.minus(puzzle.truth()).spots))
            if slip:
                secret = fitting(worlds, map(worlds.fact, facts(slip.secret, names)))
                lie = [f"clue {at + 1} {'false' if at == slip.liar else 'true'}" for at in shown]
                assert len(worlds.secrets(secret)) == 1 and not secret & worlds.fact(claim)
                assert secret & left & fitting(worlds, map(worlds.fact, lie))
    assert verdicts == {(True, True), (False, True), (False, False)}, "a true move can be a slip too"


@each_game
def test_hints_from_any_position_use_the_named_techniques(game):
    chance, techniques = random.Random(31), []
    for puzzle in book(game, lists.TRAILS)[::5]:
        positions = {known for known, _, _ in wander(puzzle, chance, fills=chance.random() < 0.7)}
        techniques += [finish(proofs.next_proof(puzzle, known)).technique for known in positions]
    assert len(techniques) > 80 and TRYING not in techniques


def test_where_the_techniques_run_out_the_exact_count_gives_the_hint():
    given = ["17834 oo**.", "85263 o**..", "35187 oo**."]
    fields = {"game": "code", "kind": "trail", "rules": {"places": 5}, "given": given}
    _, puzzle = from_fields(fields, GAMES)
    worlds, moves = TrailWorlds({"game": "code", **puzzle.to_fields()}), finish(proofs.walk(puzzle))
    assert TRYING in {step.technique for step, _ in moves}
    assert all(worlds.holds(fact, worlds.left(range(3))) for fact in facts(moves[-1][1], puzzle.names()))


def turns_at_once(fields, key):
    worlds = TrailWorlds(fields)
    return any(worlds.holds(fact, worlds.left(range(len(fields["given"])))) for fact in worlds.answers(key))


@each_game
def test_the_brute_force_and_the_game_both_notice_a_clue_that_is_locked_for_good(game):
    fields = dict(new_ones(game, "rabbit")[0])
    (_, first), *others = fields["hidden"].items()
    keys = from_fields(fields, GAMES)[1].key_names().values()
    last = next(key for key in keys if key not in fields["hidden"] and not turns_at_once(fields, key))
    fields["hidden"] = {last: first, **dict(others)}
    with pytest.raises(AssertionError):
        rounds_of(fields)
    _, puzzle = from_fields(fields, GAMES)
    assert puzzle.is_sound() and not proofs.is_playable(puzzle)


def test_a_code_of_a_trail_that_cannot_be_finished_is_refused():
    game = WITH_PUZZLES[0]
    puzzle = book(game, lists.TRAILS)[20]
    locked = puzzle.with_givens(puzzle.givens, puzzle.trail._replace(keys=(1,) * len(puzzle.givens)))
    assert proofs.slip_in(locked, Marks(), mark(0, False))
    with pytest.raises(Exception, match="typing mistake"):
        codes.parse(codes.write(SharedPuzzle(game, locked)), GAMES)


def any_trail(chance):
    """Of any size, with any clues under any keys, and perhaps a false one: as `explain` may be given."""
    fields = chance.choice((any_code_puzzle, any_mass_puzzle))(chance)
    _, puzzle = from_fields({**fields, "kind": None}, GAMES)
    clues, names = puzzle.to_fields()["given"], list(puzzle.key_names().values())
    if fields["game"] == "mass":
        side, other = fields["rules"]["grid"], chance.choice(names)
        clues += [
            f"{chance.choice(('around', 'nearest'))} {other} {chance.randint(0, 3)}",
            f"row A {chance.randrange(side)}",
        ]
    elif fields["rules"]["clues"] == "counts":
        clues[-1] = f"{clues[-1].split()[0]} {chance.randint(0, 2)}"
    chance.shuffle(clues)
    hidden = {key: clues.pop() for key in chance.sample(names, len(clues) // 2)}
    rules = {**fields["rules"], "lies": chance.randint(0, 1)}
    return {"game": fields["game"], "kind": "trail", "rules": rules, "given": clues, "hidden": hidden}


@pytest.mark.parametrize("how_many", [120, full(800)])
def test_counts_steps_and_the_verdict_hold_for_any_trail(how_many):
    chance, verdicts = random.Random(31), set()
    for _ in range(how_many):
        game, puzzle = from_fields(fields := any_trail(chance), GAMES)
        worlds = TrailWorlds(fields)
        assert puzzle.solutions() == len(worlds.secrets(fitting(worlds, worlds.givens))), fields
        if puzzle.solutions():
            assert list(unsound_steps(worlds, with_steps(game, puzzle)[0]["steps"])) == [], fields
            verdicts.add(is_finished := len(worlds.secrets_up_to_two(worlds.played_out()[1])) == 1)
            assert proofs.is_playable(puzzle) == is_finished, fields
    assert verdicts == {True, False}
