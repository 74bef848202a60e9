"""People at the page. They act through real input, and know only what the page shows or stores."""

import base64
import io
import json
import re
import time

from PIL import Image
from playwright.sync_api import expect

from game.ui.input.second_press import SEEN_AFTER_MS
from packager.browsers.chromium import DROP_FILE, wait_until_playable

PHONE, SIDEWAYS, FRAME = (390, 844), (844, 390), (960, 600)
PREFIX = "pegs-and-pins:"
PATIENCE_MS = 60_000

# Counts the frames that the page asks for, and those that it is still waiting for.
_WATCH_FRAMES = """async () => {
  const ask = requestAnimationFrame.bind(window);
  window.watched = { asked: 0, waiting: 0 };
  window.requestAnimationFrame = (callback) => {
    watched.asked++, watched.waiting++;
    return ask((now) => (watched.waiting--, callback(now)));
  };
  await new Promise(ask);
}"""
_REST = """async (patience) => {
  const until = performance.now() + patience;
  while (watched.waiting && performance.now() < until) await new Promise((go) => setTimeout(go, 10));
  return watched.waiting ? "The page never came to rest." : document.getElementById("failure")?.innerText;
}"""
_CANVAS = """([x, y, width, height]) => {
  const canvas = document.getElementById("canvas");
  const scale = canvas.width / canvas.getBoundingClientRect().width;
  const part = document.createElement("canvas");
  part.width = width ? Math.round(width * scale) : canvas.width;
  part.height = width ? Math.round(height * scale) : canvas.height;
  part.getContext("2d").drawImage(canvas, -Math.round(x * scale), -Math.round(y * scale));
  return part.toDataURL().split(",")[1];
}"""
BOX = """(each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [x, y, width, height];
}"""
_TEXT = """() => [...document.querySelectorAll("main :not(:has(*))")].map((each) => each.textContent)"""
_NAMES = """() => [...document.querySelectorAll("button, input, textarea")]
  .filter((each) => !each.hidden).map((each) => each.getAttribute("aria-label") ?? each.textContent)"""
STORED = """async () => {
  if (!(await indexedDB.databases()).length) return {};
  const db = await idb.openDB("pegs-and-pins");
  const { store } = db.transaction("saves");
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  db.close();
  return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
}"""
# For a test that counts on its secrets, or on no game ending early.
SAME_CHANCES = """let chance = 1;
crypto.getRandomValues = (numbers) => {
  for (const index of numbers.keys()) numbers[index] = chance = (chance * 48271) % 2147483647;
  return numbers;
};"""
# As in a browser that resists fingerprinting.
NOISY_READBACK = """{
  const { getImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.getImageData = function (...box) {
    const image = getImageData.apply(this, box);
    image.data.forEach((_, at) => (image.data[at] = 256 * Math.random()));
    return image;
  };
  HTMLCanvasElement.prototype.toDataURL = () => "data:image/png;base64,AAAA";
  HTMLCanvasElement.prototype.toBlob = (done) => done(new Blob(["noise"]));
}"""
_FOCUSED = "() => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent"


def beginning(name):
    """Matches a name, alone or before its details: "A1" finds "A1, EMPTY", and "Guess" not "Guess 1"."""
    return re.compile(f"^{re.escape(name)}($|[,:])")


def picture_from(encoded):
    return Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGB")


class BaseVisitor:
    """What can be seen in any browser. A subclass gives `run`, `box`, `choose` and `keys`."""

    def rest(self):
        trouble = self.run(_REST, PATIENCE_MS)
        assert not trouble, trouble
        return self

    def look(self):
        """Takes the screen in. Without that, a press at the place of the one before may be dropped."""
        self.rest()
        time.sleep(SEEN_AFTER_MS / 1000 + 0.05)
        return self

    def watch_frames(self):
        self.run(_WATCH_FRAMES)
        return self.rest()

    @property
    def status(self):
        return self.run("() => document.querySelector('[role=status]').textContent").strip()

    @property
    def text(self):
        return "\n".join(self.run(_TEXT))

    @property
    def names(self):
        """Of all that can be pressed or typed in, in the order of the page."""
        return self.run(_NAMES)

    @property
    def focused(self):
        return self.run(_FOCUSED)

    @property
    def storage(self):
        """Every text in the database, by its key."""
        return self.run(STORED)

    def entries(self, collection):
        texts = [text for key, text in self.storage.items() if key.startswith(f"{collection}:")]
        return {name: each for text in texts for name, each in json.loads(text)["entries"].items()}

    @property
    def settings(self):
        return {name: value for name, (_, value) in self.entries("settings").items()}

    def saved_match(self, slot):
        unfinished = self.entries("unfinished").values()
        (saved,) = (each for each in unfinished if f"{each['sitting']['kind']}-{each['game']}" == slot)
        return saved

    def saved_moves(self, slot):
        return self.saved_match(slot)["moves"]

    def peek(self, slot):
        """The secret that was hidden last, from the save."""
        return [move for move in self.saved_moves(slot) if move.startswith("hide")][-1].removeprefix("hide ")

    def named(self, name):
        return next((each for each in self.names if beginning(name).match(each)), None)

    def picture(self, name=None):
        """The canvas, or the part of it that lies under an element."""
        return picture_from(self.run(_CANVAS, self.box(name) if name else [0, 0, 0, 0]))

    def enter_row(self, row, button):
        self.choose(*row, button)

    def try_hole(self, hole):
        self.choose(hole)


class Visitor(BaseVisitor):
    """Uses the mouse, and the keys when told to."""

    def __init__(self, page):
        self.page = page
        self.arrive()

    def arrive(self):
        self.frame = self.page.frames[-1]
        wait_until_playable(self.frame)
        return self.watch_frames()

    def reload(self):
        self.page.reload()
        return self.arrive()

    def second_tab(self):
        tab = self.page.context.new_page()
        tab.goto(self.page.url)
        return type(self)(tab)

    def to_front(self):
        """A tab behind another gets about one frame a second."""
        self.page.bring_to_front()
        return self

    def run(self, script, argument=None):
        return self.frame.evaluate(script, argument)

    def element(self, name):
        buttons, cells = (
            self.frame.get_by_role(role, name=beginning(name)) for role in ("button", "gridcell")
        )
        return buttons.or_(cells)

    def by_id(self, identity):
        return self.frame.locator(f'[data-id="{identity}"]')

    def box(self, name):
        return self.element(name).evaluate(BOX)

    def centre(self, name):
        """In the window, and not in the frame."""
        box = self.element(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def activate(self, element):
        element.click()

    def choose(self, *names):
        for name in names:
            self.activate(self.element(name))
        return self.rest()

    def press(self, *identities):
        """For what has no name of its own in every language. Turns the pages to find it."""
        for identity in identities:
            self.activate(self.turn_to(identity))
            self.rest()
        return self

    def turn_to(self, identity):
        if not self.by_id(identity).count() and self.by_id("more").count():
            self.activate(self.by_id("more"))
            self.rest()
        for _ in range(12):
            if self.by_id(identity).count() or not self.by_id("page-after").count():
                break
            self.activate(self.by_id("page-after"))
        assert self.by_id(identity).count(), f"There is no {identity} among {self.names}"
        return self.by_id(identity)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.rest()

    def type(self, text):
        """Waits for the game after each Enter."""
        for line in text.splitlines(keepends=True):
            self.keys(*({"\n": "Enter", "\b": "Backspace"}.get(letter, letter) for letter in line))
        return self

    def drag(self, source, target, drop=True):
        self.page.mouse.move(*self.centre(source))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(target), steps=4)
        return self.let_go() if drop else self.rest()

    def let_go(self):
        self.page.mouse.up()
        return self.rest()

    def drop_file(self, text):
        self.run(DROP_FILE, text)

    def hears(self, words):
        expect(self.frame.get_by_role("status")).to_contain_text(words, timeout=PATIENCE_MS)

    def sees(self, words):
        expect(self.frame.locator("main")).to_contain_text(words, timeout=PATIENCE_MS)

    def devtools(self, command, **parameters):
        if not hasattr(self, "_session"):
            self._session = self.page.context.new_cdp_session(self.page)
        return self._session.send(command, parameters)


class TouchVisitor(Visitor):
    def activate(self, element):
        element.tap()

    def try_hole(self, hole):
        self.choose(hole, hole)

    def touch(self, *steps, pace=1 / 60):
        """Each step is a kind of event and the places of its fingers, with None for one that it leaves out.

        The steps carry their own times, so that they are quick however busy the machine is.
        """
        began = time.time()
        for index, (kind, *places) in enumerate(steps):
            points = [{"x": at[0], "y": at[1], "id": finger} for finger, at in enumerate(places) if at]
            self.devtools(
                "Input.dispatchTouchEvent", type=kind, touchPoints=points, timestamp=began + index * pace
            )
        return self.rest()

    def pinch(self, centre, start, end):
        """From one distance between the fingers to another."""
        x, y = centre
        gaps = [start + (end - start) * step / 8 for step in range(9)]
        first, *rest = [((x - gap / 2, y), (x + gap / 2, y)) for gap in gaps]
        moves = (("touchMove", *places) for places in rest)
        return self.touch(("touchStart", first[0]), ("touchStart", *first), *moves, ("touchEnd",))

    def drum_on(self, name, taps):
        return self.touch(*[("touchStart", self.centre(name)), ("touchEnd", None)] * taps)

    def swipe(self, start, end, drop=True):
        places = ([a + (b - a) * step / 6 for a, b in zip(start, end, strict=True)] for step in range(1, 7))
        moves = (("touchMove", place) for place in places)
        return self.touch(("touchStart", start), *moves, *[("touchEnd", None)] * drop)

    def let_go(self):
        return self.touch(("touchEnd", None))

    def drag(self, source, target, drop=True):
        return self.swipe(self.centre(source), self.centre(target), drop)


class KeyboardVisitor(Visitor):
    def tab_to(self, wanted):
        """Goes the short way, so that the focus never leaves the frame."""
        names = self.names
        goal = next(index for index, name in enumerate(names) if wanted.match(name))
        key = "Tab" if goal > names.index(self.focused) else "Shift+Tab"
        for _ in range(30):
            if wanted.match(self.focused):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reached {wanted.pattern}")

    def choose(self, *names):
        for name in names:
            if beginning(name).match(self.focused):
                self.look()
            self.tab_to(beginning(name))
            self.page.keyboard.press("Enter")
        return self.rest()

    def enter_row(self, row, button):
        self.type(f"{row}\n")

    def try_hole(self, hole):
        self.type(f"{hole.lower()}\n")
