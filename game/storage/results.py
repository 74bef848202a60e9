"""One line for each finished match. Statistics are derived from these, so that two lists can merge."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.code import rules as code
from game.mass import rules as mass
from game.match import COMPUTERS, GAMES
from game.profile.sitting import Sitting
from game.storage.settings import FRIEND, SERIES
from game.storage.store import Store, expect, is_one_of

KEY = "results"
MOST_RESULTS = 5000
WON, DRAWN, LOST = OUTCOMES = ("won", "drawn", "lost")
OPPONENTS = (*COMPUTERS, FRIEND)
NOT_CRACKED = 0


class Result(NamedTuple):
    id: str
    game: str
    variant: str  # The kind of clue, or the level.
    opponent: str
    outcome: str  # For the person. Between two people, for Red.
    helped: bool
    guesses: list[int]  # For each code that the person tried to break.


_VARIANTS = (*code.CLUE_KINDS, *map(str, (*mass.LEVELS, SERIES)))


def of(sitting: Sitting) -> Result:
    match, seat = sitting.match, sitting.viewer or 0
    outcome = DRAWN if match.winner is None else WON if match.winner == seat else LOST
    guesses = []
    if isinstance(match.rules, code.Rules):
        variant = match.rules.clues
        broken = (board for board in match.code_view(None).boards if board.maker != seat)
        guesses = [len(board.turns) if board.cracked else NOT_CRACKED for board in broken]
    else:
        variant = str(match.rules.levels[0] if match.stages == 1 else SERIES)
    opponent = match.players[1 - seat].computer or FRIEND
    return Result(sitting.id, match.game, variant, opponent, outcome, sitting.helped, guesses)


def from_fields(fields: dict[str, Any]) -> list[Result]:
    lines = fields.get(KEY)
    expect(isinstance(lines, list) and all(map(_is_result, lines)), KEY)
    return [Result(*line) for line in fields[KEY]]


def load(store: Store) -> list[Result]:
    return store.load(KEY, from_fields) or []


def add(store: Store, new: Iterable[Result]) -> None:
    merged = {result.id: result for result in load(store)}
    for result in new:
        merged.setdefault(result.id, result)
    store.save(KEY, {KEY: list(merged.values())[-MOST_RESULTS:]})


def tally(results: Iterable[Result]) -> tuple[int, ...]:
    outcomes = [result.outcome for result in results]
    return tuple(map(outcomes.count, OUTCOMES))


def streaks(results: Iterable[Result]) -> tuple[int, int]:
    """Wins in a row against the computer: now, and at best."""
    now = best = 0
    for result in results:
        if result.opponent != FRIEND:
            now = now + 1 if result.outcome == WON else 0
            best = max(best, now)
    return now, best


def spread(results: Iterable[Result], clues: str) -> list[int]:
    """The guesses that each code took, when playing the computer with no help."""
    own = (each for each in results if each.variant == clues and each.opponent != FRIEND and not each.helped)
    return [count for result in own for count in result.guesses]


def _is_result(line: Any) -> bool:
    return (
        isinstance(line, list)
        and list(map(type, line)) == [str, str, str, str, str, bool, list]
        and all(
            value in known
            for value, known in zip(line[1:5], (GAMES, _VARIANTS, OPPONENTS, OUTCOMES), strict=True)
        )
        and all(is_one_of(count, range(max(code.GUESS_LIMITS) + 1)) for count in line[6])
    )
