"""Two devices, one with two tabs, play, export and import at random while their storage misbehaves.

For a long run: python -m tests.storage.test_nothing_is_lost SEEDS
"""

import random
import sys

import pytest

from game.storage.identity import root
from tests.players import Person, QuietHost
from tests.profiles import day, export_all
from tests.tour import secret

STEPS = 60


def holdings(tab):
    """All that may only ever grow."""
    results = tab.profile.results()
    return {
        *(("result", line.name) for line in results.lines),
        *(("run", length) for length in range(results.streaks("code")[1] + 1)),
        *(("day", date) for date, score in tab.profile.days()["code"].items() if score),
        *(("match", root(saved.id), str(saved.record.match.steps)) for saved in tab.past),
    }


def unfinished(tab):
    return {saved.kind: saved for saved in tab.profile.saves.unfinished()}


def snapshot(tab):
    return tab.profile.results(), tab.profile.days(), tab.past, unfinished(tab), tab.context.settings


class Household:
    def __init__(self, seed):
        self.chance, self.seconds, self.date = random.Random(seed), 0, "2026-12-01"
        first, apart = (Person(host=QuietHost(seed=3 * seed + n), games=1, guesses=8) for n in (0, 1))
        self.tabs = [first, first.second_tab(3 * seed + 2), apart]
        self.held = {tab: set() for tab in self.tabs}
        self.files, self.done = [], set()
        self._acts = {
            self.play: 10,
            self.export: 3,
            self.bring_in: 4,
            self.upset_storage: 3,
            self.mend_storage: 3,
            self.reload: 1,
            self.next_day: 1,
        }

    def live(self):
        for _ in range(STEPS):
            tab, (act,) = (
                self.chance.choice(self.tabs),
                self.chance.choices(*zip(*self._acts.items(), strict=True)),
            )
            self.seconds += 100
            tab.host.date, tab.host.seconds = self.date, self.seconds
            act(tab)
            for other in self.sharing(tab):
                if other is not tab and self.chance.random() < 0.7:  # A frozen tab hears nothing.
                    other.app.storage_changed()
            now = holdings(tab)
            assert self.held[tab] <= now, f"after {act.__name__}"
            self.held[tab] = now
        for tab in self.tabs:
            self.reload(tab)
            assert all(self.held[other] <= holdings(tab) for other in self.sharing(tab))
            assert "set aside" not in str(tab.notices)
        return self

    def sharing(self, tab):
        return [other for other in self.tabs if other.host.storage is tab.host.storage]

    def play(self, tab):
        if not tab.table or tab.match.over:
            self.sit_down(tab)
        if tab.table:
            tab.type(self.chance.choice(("1111\n", "1111\n" * 8, secret(tab) + "\n", secret(tab) + "\n")))
        if tab.can("theirs"):
            tab.press(self.chance.choice(("theirs", "ours")))
            self.done.add("two tabs met")

    def sit_down(self, tab):
        tab.context.home()
        tab.app.storage_changed()
        if self.chance.random() < 0.4 and tab.press("daily").can("daily-code"):
            tab.press("daily-code")
        else:
            tab.press(*["back"] * (tab.scene == "Daily"), "play-code")
        if tab.can("keep"):
            tab.press(self.chance.choice(("keep", "keep", "replace")))

    def export(self, tab):
        self.files.append((export_all(tab), holdings(tab)))

    def bring_in(self, tab):
        if not self.files:
            return
        (text, inside), before = self.chance.choice(self.files), unfinished(tab)
        once = snapshot(tab.open_file(text).press("confirm"))
        assert inside <= holdings(tab)
        for kind, old in before.items():
            new, steps = unfinished(tab).get(kind), old.record.match.steps
            goes_on = any(
                saved and root(saved.id) == root(old.id) and saved.record.match.steps[: len(steps)] == steps
                for saved in (new, *tab.past)
            )
            assert goes_on or new.time > old.time
        assert snapshot(tab.open_file(text).press("confirm")) == once
        self.done.add("imported")

    def upset_storage(self, tab):
        storage, fault = tab.host.storage, self.chance.choice(("full", "blocked", "tight", "emptied"))
        if fault == "emptied":
            storage.texts.clear()
        elif fault == "tight":
            storage.room = sum(map(len, storage.texts.values())) + self.chance.randrange(600)
        else:
            setattr(storage, fault, True)
        self.done.add(fault)

    def mend_storage(self, tab):
        storage = tab.host.storage
        storage.full, storage.blocked, storage.room = False, False, None

    def reload(self, tab):
        """What no storage has taken goes with its tab, so each tab first gets a chance to save."""
        self.mend_storage(tab)
        for other in self.sharing(tab):
            other.app.key("Tab")
        tab.reload().app.key("Tab")

    def next_day(self, tab):
        self.date = day(self.date, 1)


@pytest.mark.parametrize("seed", range(12))
def test_nothing_newer_is_lost_totals_never_shrink_and_importing_twice_equals_once(seed):
    household = Household(seed).live()
    assert "imported" in household.done and len(household.done) > 2


if __name__ == "__main__":
    for each in range(int(sys.argv[1])):
        print(f"seed {each}: {sorted(Household(each).live().done)}", flush=True)
