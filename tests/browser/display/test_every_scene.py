"""The tour of all scenes in the real page, with axe-core at each stop."""

from contextlib import contextmanager
from itertools import takewhile
from math import dist
from types import SimpleNamespace

import pytest

from game.core.jobs import finish
from game.games.registry import GAMES
from game.storage import save_format
from packager.browsers.relays import nostr_relay
from packager.nostr.wire import RealNetwork
from packager.site.relays import with_relays
from tests.browser.support.visitors import BOX, FRAME, SAME_CHANCES, Visitor
from tests.support.tiers import full
from tests.support.tour import tour

AUDIT = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .map((rule) => `${rule.id}: ${rule.nodes[0].html} ${rule.nodes[0].failureSummary}`)"""
# A program that presses the middle of an element must reach that element.
UNREACHABLE = """() => [...document.querySelectorAll("button, input, textarea")].filter((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) !== each;
}).map((each) => each.dataset.id)"""
# An import reports only once it is stored, so the page is not at rest while a write is under way.
WATCH_WRITES = """() => {
  const { write } = PegsSaves;
  PegsSaves.write = (changes) => (watched.waiting++, write(changes).finally(() => watched.waiting--));
}"""


class Tourist(Visitor):
    """Gives the tour the little that it reads of a headless person."""

    _last = None, (-99, -99)

    def watch_frames(self):
        super().watch_frames().run(WATCH_WRITES)
        return self

    def activate(self, element):
        x, y, width, height = element.evaluate(BOX)
        # A button whose words have changed is a new one, as Hint is when it says Go on.
        name = element.evaluate("(each) => [each.dataset.id, each.ariaLabel, each.textContent]")
        place = x + width / 2, y + height / 2
        if name != self._last[0] and dist(place, self._last[1]) < 10:
            self.look()
        self._last = name, place
        self.page.mouse.click(*place)

    def write(self, field, text):
        self.turn_to(field).fill(text)
        return self.rest()

    def can(self, identity):
        return bool(self.by_id(identity).count())

    wait = Visitor.rest

    def value(self, identity):
        read = "(all) => all[0]?.value ?? all[0]?.textContent ?? ''"
        return self.by_id(identity).evaluate_all(read)

    @property
    def today(self):
        return self.run("() => new Date().toLocaleDateString('sv')")

    def new_network(self):
        return RealNetwork(*self.run("() => JSON.parse(document.getElementById('build').textContent).relays"))

    def open_file(self, text):
        self.drop_file(text)
        self.by_id("play-code").wait_for(state="detached")
        return self.rest()

    def python(self, source):
        self.run("(source) => void pegsAndPins.pyodide.runPython(source)", source)

    @contextmanager
    def after_a_long_silence(self):
        self.python("from game.remote import session as S\nlimit, S.LONG_SILENCE = S.LONG_SILENCE, 0")
        yield
        self.python("S.LONG_SILENCE = limit")

    @contextmanager
    def work_held(self):
        self.python(
            "from game.screens.common.progress import ProgressScene as W\n"
            "tick, W.tick = W.tick, lambda *_: False"
        )
        yield
        self.python("W.tick = tick")

    @contextmanager
    def in_a_forgetful_frame(self):
        self.run("() => void (pegsAndPins.bridge.app.navigator.host.open_own_tab = () => true)")
        self.run("""() => {
          const { pyodide, bridge, send } = pegsAndPins;
          pyodide.pyimport("game.screens.backup.storage_warnings").offer_own_tab(bridge.app.navigator);
          send(["storage"]);
        }""")
        yield
        self.run("() => void (pegsAndPins.bridge.app.navigator.host.open_own_tab = undefined)")

    @contextmanager
    def offered_a_release(self):
        self.run("() => void pegsAndPins.send(['release', true])")
        yield self.rest()
        self.run("() => void pegsAndPins.send(['release', false])")

    def lose_the_turn(self):
        self.run("() => new BroadcastChannel('pegs-and-pins').postMessage(Infinity)")
        self.by_id("take-over").wait_for()

    @property
    def context(self):
        page = self.run("() => pegsAndPins.bridge.app.context.scene.page")
        return SimpleNamespace(scene=SimpleNamespace(page=page))

    @property
    def saved(self):
        game, kind = self.run("""() => {
          const { mode, view } = pegsAndPins.bridge.app.context.scene.controller;
          return [view.match.game.name, mode.kind.value];
        }""")
        return finish(save_format.reading(self.saved_match(f"{kind}-{game}"), GAMES, 0, 0))


@pytest.fixture
def bundle(bundle):
    """With a relay of its own, since every tour has the same chances and so the same invitation."""
    with nostr_relay() as relay:
        yield with_relays(bundle, [relay])


@pytest.mark.parametrize(
    ("size", "scheme", "until"),
    [((360, 640), "light", "relays"), full((360, 640), "light", None), full(FRAME, "dark", None)],
)
def test_axe_finds_nothing_and_all_can_be_reached(visit, axe_script, size, scheme, until):
    """The sample is the start of the tour: a match of each game, and two people at one screen."""
    tourist = visit(
        Tourist, size, scheme=scheme, scripts=[SAME_CHANCES, axe_script.read_text(encoding="utf-8")]
    )
    stops = takewhile(lambda stop: stop != until, tour(tourist))
    faults = {stop: tourist.run(AUDIT) + tourist.run(UNREACHABLE) for stop in stops}
    assert len(faults) > (25 if until else 100)
    assert {stop: found for stop, found in faults.items() if found} == {}
    tourist.by_id("take-over").wait_for(state="detached")
    tourist.run("() => void document.querySelector('button').replaceChildren()")
    assert any(found.startswith("button-name") for found in tourist.run(AUDIT))
