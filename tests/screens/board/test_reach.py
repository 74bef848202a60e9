"""From a board, no chain of public attributes leads to a hidden secret, or to a seed or save that has one."""

from collections.abc import Mapping
from functools import partial
from types import FunctionType, MethodType

import pytest

from game.core.record import Record
from game.play.saved import SavedMatch
from game.play.seats import Seat
from game.play.table import Table
from game.storage.profile import Profile
from game.storage.store import Store
from tests.support.memory_storage import MemoryStorage
from tests.support.players import Person

HOLDERS = (Record, SavedMatch, Seat, Table, Profile, Store, MemoryStorage)


def reachable(start):
    """Ruff refuses the use of another object's private attributes in the game's source."""
    found, waiting = {}, [start]
    while waiting:
        each = waiting.pop()
        if id(each) in found:
            continue
        found[id(each)] = each
        if isinstance(each, Mapping):
            waiting += [*each.keys(), *each.values()]
        elif isinstance(each, tuple | list | set | frozenset):
            waiting += each
        elif isinstance(each, partial):
            waiting += each.args
        elif not isinstance(each, FunctionType | MethodType) and type(each).__module__.startswith(
            ("game", "tests")
        ):
            waiting += [getattr(each, name) for name in dir(each) if not name.startswith("_")]
    return list(found.values())


def leaks(person, start):
    saved, viewer = person.saved, person.view.viewer
    hidden = [own[0] for player, own in enumerate(saved.record.secrets) if player != viewer and own]
    assert hidden
    return [
        each for each in reachable(start) if isinstance(each, HOLDERS) or each in (*hidden, saved.hiding_seed)
    ]


@pytest.mark.parametrize(
    "presses",
    [
        "play-code",
        "play-mass submit",
        "puzzles stop-mass-guided",
        "set-up-code code_opponent-friend start ready shuffle submit",
        "set-up-code code_opponent-friend start ready shuffle submit ready",
        "set-up-mass mass_opponent-friend start ready submit ready",
        "set-up-mass mass_opponent-friend start ready submit ready submit ready",
    ],
)
def test_a_board_reaches_no_other_secret(presses):
    person = Person().press(*presses.split())
    assert leaks(person, person.context.scene) == []


def test_the_search_finds_a_secret_where_there_is_one():
    person = Person().press("play-code")
    person.context.scene.spy = [{"table": person.table}]
    assert person.table in leaks(person, person.context.scene)
    person.context.scene.spy = person.saved.record.secrets
    assert leaks(person, person.context.scene) == [person.saved.record.secrets[1][0]]
