"""Making a trail: reason until stuck, hide a clue that helps under something just proved, and go on."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from game.core.dice import Dice
from game.core.jobs import Job
from game.core.reasoning.marks import NO_MARKS, Marks
from game.core.reasoning.proofs import at_the_start, filled, slip_in, walk
from game.core.reasoning.puzzle import Made, Puzzle, TrailRecipe
from game.core.reasoning.solver import FAIR, Deduction, next_step, reason
from game.core.reasoning.trail import FOX, Trail

_TRIED, _COMPARED = 12, 3  # In one round: clues in all, and those that help.
_DEAD_ENDS = 12  # After so many, a new secret is the quicker way.
_MOST_MOVES_A_ROUND = 3
_ROUNDS_BEFORE_THE_CATCH = (1, 1, 2, 2, 3, 99)  # So now and then the Fox tells no lie.


class _Round(NamedTuple):
    puzzle: Puzzle
    free: Marks  # What is known once the ripple from the new clues has run,
    moves: tuple[Deduction, ...]
    known: Marks  # and after every move that follows.
    is_last: bool = False


def make_trail(recipe: TrailRecipe, host: str, dice: Dice) -> Job[Made]:
    while not (made := (yield from _Draft(recipe, host, dice).made())):
        pass
    return made


class _Draft:
    """Its lists of rounds begin with the bare board, and then the opening."""

    def __init__(self, recipe: TrailRecipe, host: str, dice: Dice) -> None:
        self._recipe, self._dice, self._dead_ends = recipe, dice, 0
        self._secret, bare = recipe.begin(dice)
        self._bare = bare.with_givens(bare.givens, Trail(host, (0,) * len(bare.givens), int(host == FOX)))
        self._keys = list(bare.key_names())
        self._catch = dice.pick(_ROUNDS_BEFORE_THE_CATCH) if host == FOX else None

    def made(self) -> Job[Made | None]:
        known = at_the_start(self._bare.logic())
        if not (rounds := (yield from self._to_the_end([_Round(self._bare, NO_MARKS, (), known)]))):
            return None
        # A clue shows as soon as its key is turned, so hints may take another way than the draft did.
        puzzle, heaviest = self._in_order(rounds), self._recipe.heaviest
        moves = tuple(move for move, _ in (yield from walk(puzzle)))
        is_solved = (yield from reason(puzzle.logic(), heaviest)).solved
        return Made(puzzle, moves) if is_solved and max(move.weight for move in moves) <= heaviest else None

    def _to_the_end(self, rounds: list[_Round]) -> Job[list[_Round] | None]:
        if rounds[-1].is_last:
            return rounds
        is_too_long = len(rounds) > self._recipe.rounds.stop
        for played in () if is_too_long else (yield from self._options(rounds)):
            if self._is_time_to_lie(rounds):
                played = (yield from self._with_a_lie(rounds, played)) or played
            if whole := (yield from self._to_the_end([*rounds, played])):
                return whole
            if self._dead_ends > _DEAD_ENDS:
                return None
        self._dead_ends += 1
        return None

    def _options(self, rounds: list[_Round]) -> Job[list[_Round]]:
        """Ways to go on, the best first. Where no clue helps alone, one that comes close is put beside it."""
        puzzle, known = rounds[-1].puzzle, rounds[-1].known
        is_fresh = cache(partial(self._is_fresh, rounds))
        for _ in range(2):
            if len(puzzle.givens) >= self._recipe.most_clues:
                break
            found, others = list[_Round](), list[_Round]()
            keys = self._new_keys(rounds, puzzle)
            for key, given in self._clues(puzzle, self._secret, known, keys):
                if is_fresh(key):
                    played = yield from self._played(_with(puzzle, key, given), known)
                    (found if self._is_welcome(rounds, played) else others).append(played)
                if len(found) == _COMPARED:
                    break
            if found:
                return sorted(found, key=partial(self._interest, rounds), reverse=True)
            if not (idle := [each.puzzle for each in others if not each.moves and not each.is_last]):
                break
            # The least that is something, so that the pair does not give too much away.
            puzzle = min(idle, key=lambda each: _promise(each, known) or len(self._keys))
        return []

    def _clues(
        self, puzzle: Puzzle, secret: Marks, known: Marks, keys: Sequence[int]
    ) -> Iterator[tuple[int, object]]:
        if not keys:
            return iter(())
        shuffled = self._dice.sample(keys, len(keys))
        return islice(self._recipe.clues(puzzle, secret, known, shuffled, self._dice), _TRIED)

    def _new_keys(self, rounds: list[_Round], puzzle: Puzzle) -> list[int]:
        """Those that took a move of the last round, so that no clue comes for free."""
        assert puzzle.trail
        _, free, _, known, _ = rounds[-1]
        turned = (key for key in self._keys if key & ~free.spots and not key & ~known.spots)
        return [key for key in turned if key not in puzzle.trail.keys] if rounds[1:] else [0]

    def _is_fresh(self, rounds: list[_Round], key: int) -> bool:
        """The exact count sees more than the techniques. A key that it turns early merges two rounds."""
        return len(rounds) < 3 or not self._turns(rounds[-2].puzzle, rounds[-2].known, key)

    def _played(self, puzzle: Puzzle, known: Marks) -> Job[_Round]:
        logic, moves, heaviest = puzzle.logic(), list[Deduction](), self._recipe.heaviest
        free = known = filled(logic, logic.closed(known))
        while not logic.is_solved(known) and (step := (yield from next_step(logic, known, heaviest))):
            moves.append(step)
            known = filled(logic, logic.closed(known.plus(step.marks)))
        yield
        return _Round(puzzle, free, tuple(moves), known, logic.is_solved(known))

    def _is_welcome(self, rounds: list[_Round], played: _Round) -> bool:
        """It takes a move, and that turns a key or ends a trail that was long enough."""
        if not played.moves:
            return False
        if not played.is_last:
            return bool(self._new_keys([*rounds, played], played.puzzle))
        least = self._recipe.rounds.start
        return len(rounds) > least and self._exact_rounds(played.puzzle) >= least

    def _exact_rounds(self, puzzle: Puzzle) -> int:
        """How often a player needs new clues who proves all that can be proved before looking again."""
        assert puzzle.trail
        known, rounds = puzzle.logic().start, 0
        while slip_in(puzzle, known, Marks(self._secret.yes).minus(known)):
            turned = (
                key for key in puzzle.trail.keys if key & ~known.spots and self._turns(puzzle, known, key)
            )
            known, rounds = known.plus(self._secret.within(sum(turned))), rounds + 1
        return rounds

    def _turns(self, puzzle: Puzzle, known: Marks, key: int) -> bool:
        answer = self._secret.within(key)
        return not slip_in(puzzle, known, Marks(answer.yes) if answer.yes else answer)

    def _interest(self, rounds: list[_Round], played: _Round) -> float:
        """Few moves that read the new clue and join it to what was known, at a pace that fills the rounds."""
        before, after = (
            (self._secret.spots & ~each.known.spots).bit_count() for each in (rounds[-1], played)
        )
        pace = (1 - after / before) * max(self._recipe.rounds.stop - len(rounds), 1)
        opening = played.moves[0]
        depth = opening.weight if rounds[1:] else -opening.weight  # The very first move must be easy to find.
        reads_it = len(played.puzzle.givens) - 1 in opening.givens  # Or the ripple has used the clue up.
        joins = bool(opening.basis.spots) + (len(opening.givens) > 1)
        chores = sum(not move.givens and not move.marks.yes for move in played.moves)
        chores += max(len(played.moves) - _MOST_MOVES_A_ROUND, 0)
        return depth + 3 * reads_it + joins - chores - 2 * abs(pace - 1)

    def _is_time_to_lie(self, rounds: list[_Round]) -> bool:
        return self._catch is not None and len(rounds) > self._catch and not _has_caught(rounds[-1])

    def _with_a_lie(self, rounds: list[_Round], played: _Round) -> Job[_Round | None]:
        """It is true of another secret, shows before this round's moves, and is caught by them."""
        puzzle, known = played.puzzle, rounds[-1].known
        keys = [key for key in self._new_keys(rounds, puzzle) if self._is_fresh(rounds, key)]
        for _ in range(_COMPARED if len(puzzle.givens) < self._recipe.most_clues else 0):
            for key, given in self._clues(puzzle, self._recipe.begin(self._dice)[0], known, keys):
                honest = _honest(lying := _with(puzzle, key, given)).logic()
                if honest.breach(played.known) and not honest.breach(played.free):
                    caught = yield from self._played(lying, known)
                    if (caught.is_last or _has_caught(caught)) and self._is_welcome(rounds, caught):
                        return caught
            yield
        return None

    def _in_order(self, rounds: list[_Round]) -> Puzzle:
        """As they turn up. Within a round the order is chance, or it would tell which is the lie."""
        puzzle = rounds[-1].puzzle
        assert puzzle.trail
        pairs = list(zip(puzzle.trail.keys, puzzle.givens, strict=True))
        pins = len(self._bare.givens)
        clues = self._dice.sample(pairs[pins:], len(pairs))
        clues.sort(key=lambda clue: sum(bool(clue[0] & ~each.known.spots) for each in rounds))
        keys, givens = zip(*pairs[:pins], *clues, strict=True)
        return puzzle.with_givens(givens, puzzle.trail._replace(keys=keys))


def _has_caught(played: _Round) -> bool:
    return bool(played.known.yes >> played.puzzle.first_clue)


def _with(puzzle: Puzzle, key: int, given: object) -> Puzzle:
    assert puzzle.trail
    return puzzle.with_givens((*puzzle.givens, given), puzzle.trail._replace(keys=(*puzzle.trail.keys, key)))


def _honest(puzzle: Puzzle) -> Puzzle:
    assert puzzle.trail
    return puzzle.with_givens(puzzle.givens, puzzle.trail._replace(lies=0))


def _promise(puzzle: Puzzle, known: Marks) -> int:
    """How much its last clue would give at once, if it were trusted."""
    steps = _honest(puzzle).logic().steps(known.within((1 << puzzle.first_clue) - 1), FAIR)
    return sum(step.marks.spots.bit_count() for step in steps if len(puzzle.givens) - 1 in step.givens)
