"""Merges an export of everything into what is here. Nothing that is here gives way to something older."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.thinking import Meter, Thinking
from game.play.saved import SavedMatch
from game.storage import (
    days,
    identity,
    ledger,
    past_merging,
    puzzle_progress,
    results_format,
    save_format,
    settings,
)
from game.storage.imports import Everything
from game.storage.past_merging import PastPlan
from game.storage.profile import Profile
from game.storage.record_format import move_texts


class Plan(NamedTuple):
    past: PastPlan
    new_results: int
    new_puzzles: int  # Solved in the file, and not here.
    taken: list[SavedMatch]  # The file's unfinished matches that go on here.
    passed_over: list[SavedMatch]  # Those that are behind what is here.
    replaced: list[SavedMatch]  # Other matches that are here, and give up their slots.
    overtaken: list[SavedMatch]  # Unfinished here, and played to the end in the file.

    @property
    def stripped(self) -> int:
        return self.past.stripped + sum(save_format.without_long_extras(each) != each for each in self.taken)

    @property
    def takes_all(self) -> bool:
        return not (self.passed_over or self.stripped or self.past.dropped != self.past.dropped_here)


def planning(
    everything: Everything, profile: Profile, is_finished: Callable[[SavedMatch], bool], meter: Meter
) -> Thinking[Plan]:
    store, games, saves = profile
    past = yield from past_merging.planning(everything.past, profile, meter)
    results = yield from results_format.loading(store, games)
    yield
    theirs = everything.puzzles.tally.solved if everything.puzzles else {}
    new_puzzles = len(theirs.keys() - puzzle_progress.tally(store).solved.keys())
    plan = Plan(past, len(results.lacking(everything.results.lines)), new_puzzles, [], [], [], [])
    here = {}
    for saved in saves.unfinished():
        if _ends_in(everything, saved):
            plan.overtaken.append(saved)
        else:
            here[saves.slot_of(saved)] = saved
    for saved in everything.unfinished:
        yield
        own = here.get(saves.slot_of(saved))
        if own == saved:
            continue
        if is_finished(saved) or _ends_in(everything, saved) or own and not _is_newer(saved, own):
            plan.passed_over.append(saved)
            continue
        plan.taken.append(saved)
        here[saves.slot_of(saved)] = saved
        if own and not _continues(saved, own):
            plan.replaced.append(own)
    return plan


def carrying_out(plan: Plan, everything: Everything, profile: Profile, meter: Meter) -> Thinking[None]:
    """What takes the least room comes first, in case storage runs out."""
    store, games, saves = profile
    for saved in plan.taken:
        saves.claim(saves.slot_of(saved))
        saves.keep(save_format.without_long_extras(saved))
    settings.change(store, games, everything.settings.to_fields())
    yield
    days.add(store, games, everything.days)
    yield
    ledger.add(store, games, everything.challenges)
    yield
    if everything.puzzles:
        puzzle_progress.merge(store, everything.puzzles)
        yield
    times = {saved.id: saved.time for saved in everything.past} | plan.past.times
    other = everything.results.dated(times)
    yield
    # From reading to writing is one step, so that no result of another tab falls between.
    results_format.save(store, profile.results().dated(times).merged(other))
    yield
    yield from past_merging.carrying_out(plan.past, store, meter)
    for saved in plan.overtaken:
        if saves.claim(saves.slot_of(saved)) == saved:
            saves.free(saves.slot_of(saved))


def _ends_in(everything: Everything, saved: SavedMatch) -> bool:
    return any(_continues(ended, saved) and not ended.imported for ended in everything.past)


def _continues(later: SavedMatch, earlier: SavedMatch) -> bool:
    if identity.root(later.id) != identity.root(earlier.id):
        return False
    moves = move_texts(earlier.record)
    return move_texts(later.record)[: len(moves)] == moves


def _is_newer(one: SavedMatch, other: SavedMatch) -> bool:
    """Moves that go further say more than two devices' clocks."""
    further, behind = _continues(one, other), _continues(other, one)
    return further if further != behind else one.time > other.time
