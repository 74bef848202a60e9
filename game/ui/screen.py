"""Collects a scene's nodes, and what each does when it is pressed, dragged or edited."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.ui.box import Box
from game.ui.looks import Patch, Slab, Sprite
from game.ui.nodes import Beat, Look, Motion, Node, State
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import CREAM, INK, Colour, Theme

Action = Callable[[], object]
Drawing = Callable[["Screen", str, Box], None]  # Takes a name for its nodes.
Drag = Callable[[str, float, float], object]  # "start", "move", "drop" or "cancel", and the pointer.

_FACES = {"primary": Slab("brass", 12, 4), "wood": Slab("beech", 12, 4), "dark": Slab("walnut", 12, 3)}


class Screen:
    def __init__(self, area: Box, wide: bool, theme: Theme, real_fields: bool = False) -> None:
        self.area = area
        self.wide = wide
        self.theme = theme
        self.real_fields = real_fields  # The host shows what is typed in a field.
        self.nodes: list[Node] = []
        self.presses: dict[str, Action] = {}
        self.drags: dict[str, Drag] = {}
        self.edits: dict[str, Callable[[str], object]] = {}
        self.submits: dict[str, Action] = {}
        self.shortcuts: dict[str, str] = {}  # By key, in lower case, the button that it presses.
        self.topic: object = None  # What the buttons are about. When it changes, they are new to the player.
        self.off_topic: tuple[str, ...] = ()  # Buttons that mean the same whatever the topic is.
        self.cycling: set[str] = set()  # Pressing one of these twice is meant, though its name changes.
        self.delicate: set[str] = set()  # Even a slow second press does not land on one of these.
        self.takes_enter_at_once = False  # Even a second one, before the screen can have been seen.
        self.arrives = False  # Its motions play when it opens, too.
        self.start = ""  # What has the focus when the screen opens.
        self.intro = ""  # What is said when it opens.

    def draw(self, name: str, box: Box, look: Look, motion: Motion | None = None) -> None:
        self.nodes.append(Node(name, box, look, motion))

    @contextmanager
    def held_back(self, delay: float) -> Iterator[None]:
        """What is newly drawn meanwhile shows that much later. So it must be nothing that can be pressed."""
        first = len(self.nodes)
        yield
        for index, node in enumerate(self.nodes[first:] if delay else (), first):
            if node.look:
                motion = node.motion or Motion()
                self.nodes[index] = node._replace(motion=motion._replace(delay=motion.delay + delay))

    @contextmanager
    def still(self) -> Iterator[None]:
        """What is drawn meanwhile does not move."""
        first = len(self.nodes)
        yield
        self.nodes[first:] = (node._replace(motion=None) for node in self.nodes[first:])

    def element(
        self,
        name: str,
        box: Box,
        role: str,
        label: str,
        press: Action | None = None,
        parent: str = "",
        state: State = (),
    ) -> None:
        self.nodes.append(Node(name, box, None, None, role, label, parent, state))
        if press:
            self.presses[name] = press

    def text(self, name: str, box: Box, text: Text, role: str = "text", parent: str = "") -> None:
        if text.text:
            self.nodes.append(Node(name, box, text, None, role, text.text, parent))

    def late_text(self, name: str, box: Box, text: Text, beat: Beat) -> None:
        """A screen reader has it at once, and the eye when the pieces have landed."""
        if text.text:
            self.element(name, box, "text", text.text)
            self.draw(f"{name}@{beat.number}", box, text, Motion(delay=beat.delay) if beat.delay else None)

    def button(
        self,
        name: str,
        box: Box,
        text: str,
        press: Action,
        style: str = "wood",
        icon: str = "",
        label: str = "",
        pressed: bool | None = None,
        detail: str = "",
        keys: str = "",
    ) -> None:
        """A button with text, an icon, or both. One with only an icon, or with a detail, needs a label."""
        state: State = () if pressed is None else (("aria-pressed", str(pressed).lower()),)
        if keys:
            self.shortcuts |= dict.fromkeys(keys.lower(), name)
            state += (("aria-keyshortcuts", " ".join(keys)),)
        self.element(name, box, "button", label or text, press, state=state)
        self.draw(f"{name}:face", box, _FACES.get(style) or Patch(self.theme.chip, 12))
        colour = self.ink_on(style)
        words = Text(text, HEADING if style == "primary" else BODY, colour, bold=True)
        place = inside = box.inset(6, 3)
        if detail:
            below, inside = box.inset(6, 4).at_most(box.w, 38).cut_bottom(17, 0)
            self.draw(f"{name}:detail", below, Text(detail, SMALL - 1, colour))
        elif icon and text and box.w < 124:
            place, inside = box.inset(2, 3).at_most(box.w, 44).cut_top(23, 0)
            words = words._replace(size=SMALL - 1)
        elif icon and text:
            place, inside = inside.at_most(30 + words.width + 8, inside.h).cut_left(30, 0)
        if icon:
            self.draw(f"{name}:icon", place.middle(22, 22), Sprite(f"icon-{icon}", colour))
        if text:
            self.draw(f"{name}:text", inside, words)

    def ink_on(self, style: str) -> Colour:
        return {"chip": self.theme.text, "dark": CREAM}.get(style, INK)

    def extend(self, name: str, box: Box) -> None:
        """A press on what is drawn in that box, beside a button, is a press on the button."""
        self.nodes[:] = (node._replace(box=box) if node.id == name else node for node in self.nodes)

    def field(
        self,
        name: str,
        box: Box,
        label: str,
        value: str,
        edit: Callable[[str], object] | None,
        most: int = 0,
        submit: Action | None = None,
    ) -> None:
        """A text field. Without `edit` its text can only be selected. Enter in it calls `submit`."""
        self.draw(f"{name}:face", box, Patch(CREAM, 10, sunken=True))
        state = (("value", value), *((("maxlength", str(most)),) if most else ()))
        self.element(name, box, "textbox" if edit else "selectable", label, state=state)
        if edit:
            self.edits[name] = edit
        if submit:
            self.submits[name] = submit
        if not self.real_fields:
            shown = "\n".join("".join(filter(str.isprintable, line)) for line in value.split("\n"))
            shown = re.sub(r"((?:\w{4}-){4})(?=\w)", r"\1 ", shown)  # A long code wraps between its groups.
            self.draw(f"{name}:typed", box.inset(10, 4), Text(shown, align=0))


class Scene:
    """It describes one screen, and takes the keys that are its own."""

    lists_tables = False  # It shows by itself what waits on two devices.
    is_hub = False  # A match that is opened from it leads back to it.

    @property
    def depth(self) -> int:
        """How often Back must be pressed to leave it."""
        return 1

    @property
    def link(self) -> str:
        """What opens it again after a reload, if nothing in storage leads to it yet."""
        return ""

    def build(self, screen: Screen) -> None:
        raise NotImplementedError

    def tick(self, elapsed: float) -> bool:
        """Returns whether it needs another frame."""
        return False

    def key(self, key: str) -> bool:
        """Returns whether it used the key."""
        return False

    def back(self) -> None:
        raise NotImplementedError

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def focused(self, name: str) -> None:
        """The keys have moved the focus."""

    def copied(self, done: bool) -> None:
        """The host has tried to copy."""

    def outdated(self) -> None:
        """Something has happened at a table on two devices, or a new day has begun."""
