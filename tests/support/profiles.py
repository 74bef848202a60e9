"""Whole profiles for tests: what one holds, and exports of any size and age."""

import datetime
import json
from contextlib import contextmanager

from game.core.jobs import Meter, finish
from game.core.match import Player
from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules as CodeRules
from game.games.mass.game import GAME as MASS
from game.modes import daily
from game.play.saved import Kind, begin
from game.storage.backup import exports
from game.storage.save_format import to_fields
from tests.support.matches import as_saved, played
from tests.support.memory_storage import MemoryStorage
from tests.support.players import Person, QuietHost

_OF_THE_DEVICE = ("reminders:", "undo:")


def stored(person):
    return {key: text for key, text in person.disk.texts.items() if key not in _OF_THE_DEVICE}


def opened_on(disk, seed=0, **settings):
    return Person(host=QuietHost(MemoryStorage(disk), seed), **settings)


def unfinished_key(person):
    (key,) = (key for key in person.disk.texts if key.startswith("unfinished:"))
    return key


@contextmanager
def editing(person, key):
    """The entries of one stored text."""
    fields = json.loads(person.disk.texts[key])
    yield fields["entries"]
    person.disk.texts[key] = json.dumps(fields)


def export_all(person):
    return finish(exports.of_everything(person.profile, Meter()))


def parts_of(person):
    return json.loads(export_all(person))["everything"]


def import_all(person, content):
    return person.open_file(content).press("confirm")


def day(start, later):
    return str(datetime.date.fromisoformat(start) + datetime.timedelta(later))


def finished(seed, date, won=True, **extras):
    """A single game of Code against the easy computer."""
    guesses = ["1234"] if won else ["5678"] * 8
    record = played(CodeRules(guesses=8, games=1), "hide 1234", *guesses, first=1)
    record = record._replace(match=record.match._replace(players=(Player("Red"), Player("Blue", "easy"))))
    return as_saved(record._replace(extras=extras), seed=seed)._replace(date=date)


def result_of(saved):
    won = saved.record.match.winner == 0
    return [saved.id, "code", "counts", "easy", "won" if won else "lost", False, [1 if won else 9]]


def export_of(past=(), results=None):
    """As the first release writes it: it knows dates, and no times."""
    parts = {
        "settings": {"games": 1},
        "results": list(map(result_of, past)) if results is None else results,
        "daily": {"code": {}, "mass": {}},
        "unfinished": [],
        "past": list(map(to_fields, past)),
    }
    return json.dumps({"version": 1, "everything": parts})


def season(count, start, first_seed=1000):
    """One win a day."""
    return [finished(first_seed + number, day(start, number)) for number in range(count)]


def unfinished_daily(date):
    saved = as_saved(daily.puzzle(CODE, date, ""))
    return json.dumps(to_fields(saved._replace(kind=Kind.DAILY, id=daily.identity(CODE, date), date=date)))


def at_retired_daily(person):
    """Today's match of Mass, as earlier releases began it."""
    date = person.host.date
    saved = begin(daily.puzzle(MASS, date, person.context.settings.name), Kind.DAILY, person.host)
    person.app.navigator.start(saved._replace(id=daily.identity(MASS, date)))
    return person.wait()


def table_of_results(person):
    """The labels of the first page of Statistics that has one."""
    person.press("statistics")
    for _ in person.context.scene.trophy_pages:
        person.press("page-after")
    return person.labels
