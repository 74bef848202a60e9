"""Two devices, one with two tabs, play, export, import and reload at random while their disks fill up.

For a long run: python -m tests.soak.test_nothing_is_lost SEEDS
"""

import random
import sys
from collections import Counter

import pytest

from game.core.game import COMPUTERS
from game.games.registry import GAMES
from game.modes import challenge_history, ladder, streaks
from game.storage.collection import SET_ASIDE
from game.storage.collections.matches import PAST
from game.storage.collections.puzzles import RUNS, SOLVED_PUZZLES
from game.storage.collections.results import RESULTS
from tests.storage import activities
from tests.support.players import Person, QuietHost
from tests.support.profiles import day, export_all, import_all
from tests.support.tiers import sampled

STEPS = 40


def holdings(tab):
    """All that may only ever grow. A correction may give a match another ending, so those go by their ids."""
    store, results, days = tab.profile.store, tab.profile.results(), tab.profile.days()
    held = Counter(
        {(each.key, name.partition("/")[0]) for each in (PAST, RESULTS) for name in store.load(each)}
    )
    held.update((SET_ASIDE.key, name) for name in store.load(SET_ASIDE))
    held.update({("challenge", each.code, each.sent) for each in challenge_history.entries_in(store)})
    held.update(
        {(each.key, name): best for each in (SOLVED_PUZZLES, RUNS) for name, best in store.load(each).items()}
    )
    for name in (game.name for game in GAMES):
        held.update(("day", name, date) for date, score in days[name].items() if score)
        held["days in a row", name] = streaks.now_and_best(days[name], tab.host.date)[1]
        held["wins in a row", name] = results.streaks(name)[1]
        for computer in COMPUTERS:
            medals = ladder.medals(results.lines, name, computer)
            held.update(("medal", name, computer, medal.kind) for medal in medals if medal.earned)
    return held


class Household:
    def __init__(self, seed):
        self.chance, self.seconds, self.date = random.Random(seed), 0, "2026-12-01"
        first, apart = (Person(host=QuietHost(seed=3 * seed + n)) for n in (0, 1))
        self.tabs = [first, first.second_tab(3 * seed + 2), apart]
        self.held = {tab: Counter() for tab in self.tabs}
        self.files, self.done = [], set()
        self._acts = {
            self.play: 12,
            self.export: 3,
            self.bring_in: 4,
            self.fill_the_disk: 2,
            self.make_room: 3,
            self.reload: 1,
            self.next_day: 1,
        }

    def live(self):
        for _ in range(STEPS):
            tab = self.turn_to(self.chance.choice(self.tabs))
            (act,) = self.chance.choices(*zip(*self._acts.items(), strict=True))
            act(tab)
            self.done.add(act.__name__)
            now = holdings(tab)
            assert not self.held[tab] - now, f"after {act.__name__}"
            self.held[tab] = now
        for tab in self.tabs:
            self.reload(tab)
            assert not any(self.held[other] - holdings(tab) for other in self.sharing(tab))
        return self

    def turn_to(self, tab):
        self.seconds += 1000
        tab.host.date, tab.host.seconds = self.date, self.seconds
        tab.app.storage_changed()
        if tab.can("take-over"):
            tab.press("take-over")
        for other in self.sharing(tab):
            other.app.storage_changed()
        return activities.home(tab)

    def sharing(self, tab):
        return [other for other in self.tabs if other.disk is tab.disk]

    def play(self, tab):
        activities.spend(tab, self.chance.choice(activities.PASTIMES), self.chance.choice(GAMES), self.chance)

    def export(self, tab):
        self.files.append((export_all(tab), holdings(tab)))

    def bring_in(self, tab):
        if not self.files:
            return
        (text, inside), begun = self.chance.choice(self.files), tab.profile.unfinished()
        assert not inside - holdings(import_all(tab, text))
        for old in begun:
            new = tab.profile.unfinished_by_id(old.id) or tab.profile.past_by_id(old.id)
            assert len(new.record.match.steps) >= len(old.record.match.steps)

    def fill_the_disk(self, tab):
        tab.disk.room = sum(map(len, tab.disk.texts.values())) + self.chance.randrange(600)

    def make_room(self, tab):
        tab.disk.room = None

    def reload(self, tab):
        """What no storage has taken goes with its tab, so each tab first gets a chance to save."""
        self.make_room(tab)
        for other in self.sharing(tab):
            self.turn_to(other).app.leave()
        tab.reload()

    def next_day(self, tab):
        self.date = day(self.date, 1)


@pytest.mark.parametrize("seed", sampled(range(8), [0, 1]))
def test_no_sequence_of_play_import_reload_and_change_of_tab_shrinks_anything(seed):
    assert len(Household(seed).live().done) > 4


if __name__ == "__main__":
    for each in range(int(sys.argv[1])):
        print(f"seed {each}: {sorted(Household(each).live().done)}", flush=True)
