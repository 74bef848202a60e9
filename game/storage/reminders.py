"""What the player has been told or shown. It belongs to this device, so no export holds it."""

from typing import Any, NamedTuple

from game.core.fields import expect
from game.storage.store import Store

KEY = "reminders"


class Reminders(NamedTuple):
    unseen_result: str = ""  # The id of a match that ended without its result being opened.
    told_of_forgetting: bool = False
    told_of_relays: bool = False
    asked_to_persist: str = ""  # In which month.


def load(store: Store) -> Reminders:
    return store.load(KEY, _from_fields) or Reminders()


def change(store: Store, **changes: Any) -> None:
    stored = load(store)
    if (changed := stored._replace(**changes)) != stored:
        store.save(KEY, changed._asdict())


def _from_fields(fields: dict[str, Any]) -> Reminders:
    defaults = Reminders()._asdict()
    given: dict[str, Any] = {name: fields.get(name, default) for name, default in defaults.items()}
    expect(all(type(given[name]) is type(default) for name, default in defaults.items()), KEY)
    return Reminders(**given)
