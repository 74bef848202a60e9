"""The path: every guided game, lesson, puzzle, numbered trail and animal in one order, and the player's peg.

Progress is stored by the ids of the stops, so their order may change.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, zip_longest

from game.core.game import COMPUTERS, Game
from game.puzzles import lists
from game.puzzles.sources import InBook
from game.puzzles.stops import GUIDE, AnimalMatch, GuidedGame, Stop
from game.storage.collection import stamp_after
from game.storage.collections import results
from game.storage.collections.puzzles import PEG
from game.storage.store import Store

_FIRST_GAME_ALONE = 5  # So many puzzles and trails come before a second game is taught.
_LAG_OF_A_HOST = 7  # So many trails of one host come before the next host's first.
_PEG = "path"


def stops(games: Sequence[Game]) -> list[Stop]:
    return _laid_out(tuple(game for game in games if game.has_trails))


@cache
def _laid_out(games: tuple[Game, ...]) -> list[Stop]:
    first, *others = (_of_game(game) for game in games)
    path = [*first[: 1 + _FIRST_GAME_ALONE], *_by_turns(*others, first[1 + _FIRST_GAME_ALONE :])]
    matches = [AnimalMatch(game, computer) for computer in COMPUTERS for game in games]
    # The first comes as soon as its game is taught, and the way from one to the next gets longer.
    start = 1 + _FIRST_GAME_ALONE
    way = len(path) - start
    for count, match in enumerate(matches):
        path.insert(start + count + round(way * (count / (len(matches) - 1)) ** 1.6), match)
    return path


def _of_game(game: Game) -> list[Stop]:
    """The book in its order, with the trails spread evenly over it."""
    book = [InBook(game, number) for number in range(1, len(lists.read(game, lists.BOOK)) + 1)]

    def turn(number: int) -> int:
        host, own = divmod(number - 1, lists.TRAILS_OF_A_HOST)
        return host * _LAG_OF_A_HOST + own

    numbers = sorted(range(1, len(lists.read(game, lists.TRAILS)) + 1), key=turn)
    trails = [InBook(game, number, lists.TRAILS) for number in numbers]
    spread = [((at + 1) / len(strand), stop) for strand in (book, trails) for at, stop in enumerate(strand)]
    return [GuidedGame(game), *(stop for _, stop in sorted(spread, key=lambda each: each[0]))]


def _by_turns(*strands: list[Stop]) -> Iterator[Stop]:
    """The games change after each trail."""
    return chain.from_iterable(filter(None, chain.from_iterable(zip_longest(*map(_legs, strands)))))


def _legs(strand: list[Stop]) -> Iterator[list[Stop]]:
    leg: list[Stop] = []
    for stop in strand:
        leg.append(stop)
        if stop.computer or stop is strand[-1]:
            yield leg
            leg = []


def holds(store: Store, stop: Stop) -> bool:
    return any(each.id == stop.id for each in stops(store.games))


def peg(store: Store) -> Stop | None:
    """The first open stop from where the player last went on. None once all are done."""
    _, name = store.get(PEG, _PEG) or ("", "")
    return next(_open_from(store, name), None)


def after(store: Store, stop: Stop) -> Stop | None:
    return next((each for each in _open_from(store, stop.id) if each.id != stop.id), None)


def move_peg(store: Store, stop: Stop, now: str) -> None:
    stamp, _ = store.get(PEG, _PEG) or ("", "")
    store.put(PEG, _PEG, (stamp_after(stamp, now), stop.id))


def has_played(store: Store, game: Game) -> bool:
    """Then nobody leads them to its guided game."""
    has_solved = any(stop.game is game and stop.is_over(store) for stop in stops(store.games))
    return has_solved or any(line.summary.game == game.name for line in results.milestones(store))


def _open_from(store: Store, name: str) -> Iterator[Stop]:
    """To the end, and then from the start, for those that were passed by."""
    path = stops(store.games)
    at = next((at for at, stop in enumerate(path) if stop.id == name), 0)
    for stop in (*path[at:], *path[:at]):
        if not (stop.is_over(store) or stop.kind == GUIDE and has_played(store, stop.game)):
            yield stop
