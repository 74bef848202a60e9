"""Puts imported matches among the past ones. A plan comes first, so that the player can be asked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.thinking import Meter, Thinking
from game.play.saved import SavedMatch
from game.storage import identity, past, save_format
from game.storage.ordering import interleaved
from game.storage.profile import Profile
from game.storage.store import Store, as_text

# Of all optional fields together. The rest of the room is enough for 200 long matches.
MOST_EXTRA_LETTERS = 500_000

_PLANNING = 0.2  # The part of a meter that each of its two lists takes.


class Filed(NamedTuple):
    """A finished match as it is written. That is enough to compare it, and spares playing it again."""

    key: str  # Empty for one that is only in the file.
    id: str
    time: str
    fields: dict[str, Any]
    text: str

    @property
    def course(self) -> list[Any]:
        return [self.fields.get(name) for name in ("game", "rules", "first", "moves")]


class PastPlan(NamedTuple):
    kept: list[Filed]  # The oldest first, as are the dropped ones.
    dropped: list[Filed]
    stripped: int  # So many come in without their optional fields.
    times: dict[str, str]  # Of all that was here, by id.

    @property
    def added(self) -> int:
        return sum(not each.key for each in self.kept)

    @property
    def dropped_here(self) -> list[Filed]:
        return [each for each in self.dropped if each.key]

    def id_of(self, saved: SavedMatch) -> str | None:
        """Under which one of the file's matches is kept, if it is."""
        written = _written(saved)
        return next((each.id for each in self.kept if _is_same(each, written)), None)


def planning(matches: Sequence[SavedMatch], profile: Profile, meter: Meter) -> Thinking[PastPlan]:
    filed = yield from _here(profile, meter)
    own = [(index, each.time) for index, each in enumerate(filed)]
    times, other = {each.id: each.time for each in filed}, []
    room, stripped = MOST_EXTRA_LETTERS - sum(save_format.extra_letters(each.fields) for each in filed), 0
    for saved in meter.through(matches, _PLANNING):
        yield
        new = _written(saved)
        index = next((index for index, each in enumerate(filed) if _is_same(each, new)), len(filed))
        if index == len(filed):
            kept = saved
            if any(each.id == new.id for each in filed):
                kept = kept._replace(id=identity.of_other_way(new.id, new.fields["moves"]))
            if (letters := save_format.extra_letters(new.fields)) > max(room, 0):
                kept, letters, stripped = kept.without_extras(), 0, stripped + 1
            room -= letters
            filed.append(new if kept is saved else _written(kept))
        elif not saved.imported and save_format.is_imported(filed[index].fields):
            # It came alone before, and now turns out to be the player's own.
            old = filed[index]
            filed[index] = _written(saved._replace(id=old.id))._replace(key=old.key)
        other.append((index, new.time))
    in_order = [filed[index] for index in interleaved(own, other)]
    cut = len(in_order) - past.how_many_fit(len(each.text) for each in reversed(in_order))
    if all(each.key for each in in_order[cut:]):
        # Nothing comes in, so nothing that is here has to move or go.
        return PastPlan(filed[: len(own)], filed[len(own) :], stripped, times)
    return PastPlan(in_order[cut:], in_order[:cut], stripped, times)


def carrying_out(plan: PastPlan, store: Store, meter: Meter) -> Thinking[None]:
    """It may be cut off at any step: a match is written before its old key goes, and the dropped go last."""
    number, placed = 0, []
    for each in plan.kept:
        number = max(number + 1, past.number_of(each.key) if each.key else 0)
        placed.append((each, past.key_of(number, each.id)))
    # Those that are here move up first, from the latest down, so they stay in their order throughout.
    placed.reverse()
    for each, key in meter.through(sorted(placed, key=lambda pair: not pair[0].key)):
        if store.read(key) != each.text:
            store.write(key, each.text)
        if each.key not in ("", key):
            store.write(each.key, None)
        yield
    for each in plan.dropped_here:
        store.write(each.key, None)
        yield


def _here(profile: Profile, meter: Meter) -> Thinking[list[Filed]]:
    store, found = profile.store, []
    for key in meter.through(profile.saves.past.latest_first()[::-1], _PLANNING):
        if (fields := store.load(key, dict)) and (text := store.read(key)):
            found.append(Filed(key, past.id_of(key), save_format.time_of(fields), fields, text))
        yield
    return found


def _written(saved: SavedMatch) -> Filed:
    fields = save_format.to_fields(saved)
    return Filed("", saved.id, saved.time, fields, as_text(fields))


def _is_same(one: Filed, other: Filed) -> bool:
    """Two matches may well have the same moves. Only a record that has no id goes by its content alone."""
    if one.fields.get("moves") != other.fields["moves"] or one.course != other.course:
        return False
    if save_format.is_nameless(one.id) or save_format.is_nameless(other.id):
        return bool(one.fields.get("players") == other.fields["players"])
    return identity.root(one.id) == identity.root(other.id)
