"""A seeded player who presses, drags, types, resizes and reloads at random, checking the game at each step.

For a long run: python -m tests.random_player STEPS [SEED]
"""

import json
import random
import sys
from collections import Counter

from game.code import rules as code
from game.core.phrases import Refusal
from game.mass import rules as mass
from game.match import HIDDEN
from game.storage import record_format as record
from game.ui.viewport import Viewport
from tests.players import Person, QuietHost

SIZES = [(320, 568), (360, 640), (568, 320), (844, 390), (800, 500), (400, 400), (200, 90)]
KEYS = [
    *"123456789abcdefghiAİı0rsnxm?*o. ",
    *["Enter"] * 6,
    "Backspace",
    "Delete",
    "Tab",
    "Shift+Tab",
    "Home",
]
KEYS += [f"{shift}Arrow{way}" for shift in ("", "Shift+") for way in ("Left", "Right", "Up", "Down")]
TEXTS = ["", "Ayşe", "<b>x</b>", "😀" * 30, "{name}", "W" * 100, "\0\ud800", "ABCD-EFGH-1234"]
ROWS_AND_HOLES = {"code": code.all_codes(), "mass": [mass.hole_name(hole) for hole in range(mass.HOLES)]}


class RandomPlayer:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.person = Person(host=QuietHost(seed=seed), pace="instant")
        self.scenes = Counter()
        self.finished = set()
        self.secrets_swapped = 0
        self._acts = {
            self.press: 30,
            self.press_main: 8,
            self.guess: 22,
            self.key: 12,
            self.drag: 5,
            self.pass_time: 12,
            self.write: 2,
            self.resize: 0.7,
            self.reload: 0.7,
            self.open_file: 0.3,
            self.next_day: 0.1,
        }

    def play(self, steps):
        for _ in range(steps):
            self.chance.choices(list(self._acts), list(self._acts.values()))[0]()
            if self.chance.random() < 0.3:  # Several inputs may come between two frames.
                self.person.frame(self.chance.choice((16, 100)))
            self.check()

    @property
    def app(self):
        return self.person.app

    @property
    def table(self):
        return getattr(self.person.context.scene, "table", None)

    def press(self):
        name = self.chance.choice(list(self.app.controls.targets))
        if name != "back" or self.chance.random() < 0.5:
            self.app.press(name, self.chance.choice(("mouse", "touch", "key")), self.chance.random() < 0.05)

    def press_main(self):
        self.app.press(self.app.screen.start, "mouse")

    def guess(self):
        """Mostly a legal move, and now and then a right one, so that matches end."""
        if not self.table:
            return self.press()
        match = self.table.sitting.match
        move = self.chance.choice(ROWS_AND_HOLES[match.game])
        hides = [step.move[5:] for step in match.steps if step.answer == HIDDEN and step.player != match.turn]
        if hides and hides[-1] != "?" and match.game == "mass" and self.chance.random() < 0.7:
            move = mass.hole_name(self.chance.choice(self.chance.choice(mass.parse_layout(hides[-1]))))
        elif hides and match.game == "code" and self.chance.random() < 0.2:
            move = hides[-1]
        return self.person.type(f"{move}\n", wait=False)

    def key(self):
        self.app.key(
            "Escape" if self.chance.random() < 0.02 else self.chance.choice(KEYS), self.chance.random() < 0.05
        )

    def drag(self):
        """Left in the air at times, so that other input comes in mid-drag."""
        names = list(self.app.controls.targets)
        self.app.pointer(
            "down", *self.person.place_of(self.chance.choice(list(self.app.screen.drags) or names))
        )
        x, y = self.person.place_of(self.chance.choice(names))
        self.app.pointer("move", x + self.chance.uniform(-30, 30), y)
        if self.chance.random() < 0.3:
            self.key()
            self.app.pointer("move", x, y)
        if phase := self.chance.choice(("drop", "drop", "drop", "cancel", "")):
            self.app.pointer(phase, x, y)

    def pass_time(self):
        for _ in range(4):
            self.person.frame()

    def write(self):
        if fields := list(self.app.screen.edits):
            shared = self.person.host.clipboard or ""
            self.person.write(self.chance.choice(fields), self.chance.choice((*TEXTS, shared, shared)))

    def resize(self):
        self.app.resize(
            Viewport(
                *self.chance.choice(SIZES), self.chance.choice((1, 1, 1.25)), dark=self.chance.random() < 0.5
            )
        )

    def reload(self):
        """What was on the table must be exactly what a new visit finds."""
        table = self.table if self.table and not self.table.sitting.match.over else None
        self.person.reload()
        if table:
            found = self.person.context.saves.claim(table.sitting.slot)
            assert found.to_fields() == table.sitting.to_fields()

    def open_file(self):
        if files := list(self.person.host.files.values()):
            text = self.chance.choice(files)
            self.app.open_file(text[: self.chance.choice((None, None, len(text) // 2))].encode())

    def next_day(self):
        self.person.host.date = f"2027-01-{self.chance.randint(1, 9):02}"

    def check(self):
        scene, nodes = self.person.context.scene, self.app.screen.nodes
        self.scenes[type(scene).__name__] += 1
        assert len({node.id for node in nodes}) == len(nodes)
        assert self.app.controls.focus in self.app.controls.targets
        assert not self.person.context.notices, "the game could not read a save of its own"
        if arranging := getattr(scene, "arranging", None):
            mass.check_layout(arranging.layout, arranging.level)
            assert (
                sum(node.id.startswith("bar(") or node.id == "carried" for node in nodes) == arranging.level
            )
        if self.table:
            sitting = self.table.sitting
            if sitting.match.over:
                self.finished.add(sitting.id)
            if self.chance.random() < 0.1:
                replayed = record.from_fields(json.loads(record.write(sitting.match)))
                assert (replayed.steps, replayed.scores) == (sitting.match.steps, sitting.match.scores)
                self.check_for_leaks(sitting)

    def check_for_leaks(self, sitting):
        """Another secret that gives the same answers must give the very same screen."""
        match = sitting.match
        hides = [
            index
            for index, step in enumerate(match.steps)
            if step.answer == HIDDEN
            and step.move != "hide ?"
            and step.stage == match.stage
            and step.player != sitting.viewer
        ]
        if match.over or not hides:
            return
        index, twin = self.chance.choice(hides), None
        for _ in range(8):
            if match.game == "code":
                secret = self.chance.choice(code.all_codes())
            else:
                secret = mass.layout_name(mass.random_layout(match.rules.levels[match.stage], self.chance))
            try:
                twin = match.with_moves([*match.moves[:index], f"hide {secret}", *match.moves[index + 1 :]])
            except Refusal:
                continue
            if [step[1:] for step in twin.steps] == [step[1:] for step in match.steps]:
                shown = self.described()
                sitting.match = twin
                assert self.described() == shown
                sitting.match = match
                self.described()
                self.secrets_swapped += 1
                return

    def described(self):
        self.app._describe()
        return self.app.screen.nodes


if __name__ == "__main__":
    total, first_seed = int(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0
    scenes, finished, swapped, sitting_length = Counter(), 0, 0, 5000
    for seed in range(first_seed, first_seed + max(total // sitting_length, 1)):
        print("seed", seed, flush=True)
        player = RandomPlayer(seed)
        player.play(min(total, sitting_length))
        scenes, finished, swapped = (
            scenes + player.scenes,
            finished + len(player.finished),
            swapped + player.secrets_swapped,
        )
    print(f"{scenes.total()} steps, {finished} matches finished, {swapped} secrets swapped", dict(scenes))
