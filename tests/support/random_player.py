"""A seeded player who presses, drags, types, slips and reloads at random, checking the game at each step.

For a long run: python -m tests.support.random_player STEPS [SEED]
"""

import json
import random
import sys
from collections import Counter
from zlib import crc32

from game.core.host import Access
from game.core.jobs import finish
from game.core.reasoning.marks import read_facts
from game.games.code.game import GAME as CODE
from game.games.mass.rules import Rules as MassRules
from game.screens.puzzles.solving import PuzzleScene
from game.storage.save_format import to_fields
from game.ui.box import Viewport
from game.warm_up import WarmUp
from tests.puzzles.solvers import next_move
from tests.remote.random_friend import RandomFriend
from tests.support.clumsy_hands import ClumsyHands
from tests.support.players import Person, QuietHost
from tests.support.profiles import export_of, season, unfinished_daily
from tests.support.tour import sent_by

SIZES = [(320, 568), (360, 640), (568, 320), (844, 390), (800, 500), (400, 400), (200, 90)]
KEYS = [
    *"123456789abcdefghijAİı0rsnuxmpz?*o. ",
    *["Enter"] * 6,
    "Backspace",
    "Delete",
    "Tab",
    "Shift+Tab",
    "Home",
]
KEYS += [f"{shift}Arrow{way}" for shift in ("", "Shift+") for way in ("Left", "Right", "Up", "Down")]
TEXTS = ["", "Ayşe", "<b>x</b>", "😀" * 30, "{name}", "W" * 100, "\0\ud800", "ABCD-EFGH-1234"]
TEXTS += ["#daily=2026-12-20", "#daily=2027-01-05"]
TEXTS += [
    sent_by("Ada", CODE, CODE.lesson()),
    sent_by("<b>" * 9, CODE, CODE.lesson()._replace(guesses=("1234",) * 8)),
]
FILES = [export_of(season(40, "2026-11-01")), unfinished_daily("2026-12-24")]
# The sizes that every other seed starts with. Any may come up later, through the set-up.
BOARDS = [("3of5", "3in6"), ("5of8r", "4in10"), ("4of10", "4in6"), ("3of4r", "3in10")]


class RandomPlayer:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        own_secrets = dict.fromkeys(("code_in_head", "real_board"), seed % 3 == 2)
        code, mass = BOARDS[seed // 2 % len(BOARDS)] if seed % 2 else ("", "")
        self.person = Person(
            host=QuietHost(seed=seed), pace="instant", code_size=code, mass_size=mass, **own_secrets
        )
        self.hands = ClumsyHands(self.person, self.chance)
        self.friend = RandomFriend(self.person, self.chance)
        self.person.host.open_own_tab = (lambda _: self.chance.random() < 0.5) if seed % 2 else None
        self.person.host.update = None if seed % 3 else lambda failed: failed()
        self.person.host.persists = seed % 3 == 0
        self.scenes = Counter()
        self.finished, self.reopened = set(), set()
        self.secrets_swapped = 0
        self.fingerprint = 0  # Of all that was on the screen.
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
            self.upset_storage: 0.5,
            self.person.lose_the_turn: 0.3,
            **self.hands.acts,
            **self.friend.acts,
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
        return self.person.table

    def press(self):
        name = self.chance.choice(list(self.app.controls.targets))
        if name != "back" or self.chance.random() < 0.5:
            self.app.press(name, self.chance.choice(("mouse", "touch", "key")))

    def press_main(self):
        self.app.press(self.app.screen.start, "mouse")

    def guess(self):
        """Mostly a legal move, and now and then a right one, so that matches end."""
        if self.person.scene == "TrailScene" and self.person.can("pin"):
            return self.try_trail(self.person.context.scene)
        if self.person.scene == "PuzzleScene":
            return self.try_puzzle(self.person.context.scene)
        if not self.table:
            return self.press()
        record, view = self.table.saved.record, self.table.view
        match, game = record.match, record.match.game.name
        if view.answering and view.progress.asked is not None and not view.progress.correction:
            return self.answer(view)
        size, hidden = match.rules.size, record.secrets[1 - match.turn].get(match.stage)
        move = (
            self.chance.choice(size.codes)
            if game == "code"
            else size.hole_name(self.chance.randrange(size.holes))
        )
        if hidden and game == "mass" and self.chance.random() < 0.7:
            move = size.hole_name(self.chance.choice(self.chance.choice(hidden)))
        elif hidden and game == "code" and self.chance.random() < 0.2:
            move = hidden
        return self.person.type(f"{move}\n", wait=False)

    def try_puzzle(self, scene):
        if self.chance.random() < 0.3 and self.person.can("check"):
            scene.pencil.set(scene.session.puzzle.answer())
        self.app.press(self.chance.choice(("check", "hint", "hint", "go-on")), "mouse")

    def try_trail(self, scene):
        if self.chance.random() < 0.5:
            move = next_move(self.person)
            if move.spots & scene.session.puzzle.truth().spots:
                scene.pencil.set(scene.pencil.marks.overwritten_by(move), aim=move.spots)
        self.app.press(self.chance.choice(("pin", "pin", "hint")), "mouse")

    def answer(self, view):
        """Mostly what a secret of the match's own would get, and now and then a slip."""
        match, stage = view.match, view.match.stage
        seed = self.chance.getrandbits(32) if self.chance.random() < 0.15 else stage
        secret = finish(match.game.choose_secret(match.rules, stage, "easy", seed))
        answer = match.answer(secret, view.progress.asked)
        self.person.type({"EMPTY": "o", "FULL": "x"}.get(answer, f"\b\b\b\b\b{answer}\n"), wait=False)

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
        if self.app.context.depth or self.chance.random() < 0.05:
            warming = WarmUp(self.app)
            while warming.go_on():
                pass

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
        table = self.table if self.table and not self.table.saved.record.match.over else None
        self.person.disk.full = False
        self.app.leave()
        self.person.reload()
        if table and table.saved.remote_outcome:
            self.friend.check_reload(table.saved)
        elif table:
            assert self.person.profile.unfinished_by_id(table.saved.id) == table.saved

    def open_file(self):
        text = self.chance.choice([*self.person.host.files.values(), *FILES])
        self.app.open_file(text[: self.chance.choice((None, None, len(text) // 2))].encode())

    def next_day(self):
        self.person.host.date = f"2027-01-{self.chance.randint(1, 9):02}"
        self.app.check_day()

    def upset_storage(self):
        self.person.disk.full = self.chance.random() < 0.3

    def check(self):
        scene, nodes = self.person.context.scene, self.app.screen.nodes
        self.scenes[type(scene).__name__] += 1
        self.fingerprint = crc32(ascii((self.person.labels, self.person.status)).encode(), self.fingerprint)
        assert len({node.id for node in nodes}) == len(nodes)
        assert self.app.controls.focus in self.app.controls.targets
        assert self.person.host.storage.access is Access.OURS or self.person.can("take-over")
        assert "set aside" not in str(self.person.notices), "the game could not read a save of its own"
        if arranging := getattr(scene, "arranging", None):
            MassRules((arranging.level,), size=arranging.size).check_secret(arranging.layout, stage=0)
            assert (
                sum(node.id.startswith("bar(") or node.id == "carried" for node in nodes) == arranging.level
            )
        if isinstance(scene, PuzzleScene) and not (session := scene.session).is_solved:
            stored = read_facts(session.attempt.marks, session.puzzle.names())
            assert not session.attempt.time or session.marks == stored or self.person.can("go-on")
            assert not session.marks.yes & session.marks.no
            if session.puzzle.trail:
                assert not session.known.against(session.puzzle.truth()).spots
                assert scene.board.proved == session.known
        if self.table:
            saved = self.table.saved
            if saved.record.match.over:
                self.finished.add(saved.id)
            if saved.last_guess:
                self.reopened.add(saved.id)
                assert self.person.profile.past_by_id(saved.id)
            if saved.remote_outcome:
                friend, match = 1 - saved.remote_outcome.seat, saved.record.match
                assert match.over or match.stage not in saved.record.secrets[friend]
            elif self.chance.random() < 0.1:
                assert finish(self.person.profile.reading(json.loads(json.dumps(to_fields(saved))))) == saved
                self.check_for_leaks(self.table)

    def check_for_leaks(self, table):
        """Another secret that gives the same answers must give the very same screen."""
        match, secrets = table.view.match, table.saved.record.secrets
        owners = [seat for seat in (0, 1) if match.stage in secrets[seat] and seat != table.view.viewer]
        if match.over or not owners:
            return
        owner, rules = self.chance.choice(owners), match.rules
        for _ in range(8):
            twin = finish(match.game.choose_secret(rules, match.stage, "easy", self.chance.getrandbits(32)))
            turns = match.current.known[1 - owner].turns
            if all(match.answer(twin, guess) == match.notation.plain_answer(got) for guess, got in turns):
                shown, seat = self.described(), table._seats[owner]
                assert self.described_with(table, owner, seat.holding(match.stage, twin)) == shown
                self.described_with(table, owner, seat)
                self.secrets_swapped += 1
                return

    def described_with(self, table, owner, seat):
        table._seats[owner] = seat
        table.view = table._view()
        return self.described()

    def described(self):
        self.app._describe()
        return self.app.screen.nodes


if __name__ == "__main__":
    total, first_seed = int(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0
    scenes, finished, swapped, steps_a_seed = Counter(), 0, 0, 5000
    for seed in range(first_seed, first_seed + max(total // steps_a_seed, 1)):
        print(f"seed {seed}: ", end="", flush=True)
        player = RandomPlayer(seed)
        player.play(min(total, steps_a_seed))
        print(player.fingerprint)
        scenes, finished, swapped = (
            scenes + player.scenes,
            finished + len(player.finished),
            swapped + player.secrets_swapped,
        )
    print(f"{scenes.total()} steps, {finished} matches finished, {swapped} secrets swapped", dict(scenes))
