"""Putting pegs in a row: by tap, drag or key. It serves guessing, hiding and revealing alike."""

from collections.abc import Callable
from functools import partial

from game.core.reasoning.marks import NO_MARKS, Marks
from game.core.text.parsing import normalize
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.games.code.drafts import NO_PEG, RowDraft
from game.games.code.opponents.computer import choose_code
from game.games.code.rules import Rules
from game.games.code.screens import art, wording
from game.games.code.screens.art import Lane
from game.games.code.screens.puzzle import puzzle_art
from game.games.code.size import DIGITS, JUNIOR, LETTERS, Row, Size
from game.games.code.spots import spot_of
from game.screens.common.context import Context
from game.screens.common.widgets import Button
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Outline, Patch, Slab, Sprite
from game.ui.screen import Action, Screen
from game.ui.theme import CREAM, GOLD


def tray_width(size: Size) -> float:
    """The least, with its pegs on two lines."""
    return -(-size.symbols // 2) * TOUCH


def dock_parts(dock: Box, least_tray: float = 0) -> tuple[Box, Box, Box, Box]:
    """The tray, two small tools and the main button."""
    if dock.h > 3 * TOUCH:
        line, tray = dock.cut_bottom(TOUCH + 8 * (dock.h > 170), GAP if dock.h > 170 else 4)
        first, line = line.cut_left(line.h, 4)
        second, main = line.cut_left(line.h, 4)
        return tray, first, second, main
    # Ten pegs and two tools fill the narrowest phone, nearly from edge to edge.
    gap = 6 if dock.w >= least_tray + 2 * TOUCH + 12 else 2
    dock = dock.middle(max(dock.w, least_tray + 2 * (TOUCH + gap)), dock.h)
    tray, side = dock.cut_left(max(min(dock.w - 2 * (TOUCH + gap), dock.h * 2.15), least_tray), gap)
    tools, main = side.cut_top(TOUCH, 6)
    first, second = tools.columns(2, gap)
    return tray, first, second, main


class RowEntry:
    def __init__(
        self,
        context: Context,
        rules: Rules,
        draft: RowDraft | None,
        changed: Callable[[RowDraft], object],
        secret: bool = False,
    ) -> None:
        self.context, self._rules, self._size = context, rules, rules.size
        self.row = draft.places if draft else NO_PEG * rules.size.places
        self.secret = secret  # Nothing of it is said aloud.
        self._for_children = rules.size == JUNIOR
        context.controls.enter_sends = False
        self._changed = changed
        self._carried: tuple[str, float, float] | None = None
        self._lifted: int | None = None
        self._lane: Lane | None = None

    @property
    def _style(self) -> str:
        return wording.style_of(self.context, self._size)

    @property
    def symbols(self) -> str:
        return self.row.replace(NO_PEG, "")

    def whole_row(self) -> Row | None:
        """Says why, if it is not whole yet."""
        try:
            return self._rules.notation.parse_guess(self.symbols)
        except Refusal as reason:
            self.context.refuse(reason)
            return None

    def set(self, row: str) -> None:
        self.row = row.ljust(self._size.places, NO_PEG)
        self.context.controls.enter_sends = self.context.controls.source != "key" and NO_PEG not in self.row
        self._changed(RowDraft(self.row))

    def add(self, symbol: str) -> None:
        if NO_PEG not in self.row:
            self.context.refuse(tr("The row is full. Take a peg out first."))
            return
        if self._is_used_up(symbol):
            self.context.refuse(wording.how_to_hide(self._size))
            return
        self.context.sound("place")
        self.set(self.row.replace(NO_PEG, symbol, 1))

    def erase(self) -> None:
        self.set(self.row.rstrip()[:-1])

    def shuffle(self) -> None:
        self.context.sound("place")
        self.set(choose_code(self._size, self.context.seed()))

    def key(self, key: str) -> bool:
        letter, size = normalize(key), self._size
        if key in ("Backspace", "Delete"):
            self.erase()
        elif symbol := wording.symbol_of(key, size):
            self.add(symbol)
        elif len(letter) == 1 and letter in DIGITS + LETTERS[: size.symbols + 1]:
            self.context.refuse(
                tr(
                    "The symbols are {digits}, or {letters}.",
                    digits=size.digit_range,
                    letters=size.letter_range,
                )
            )
        else:
            # People put spaces between the symbols as they type.
            return key in " ,-" and self.context.controls.enter_sends and NO_PEG in self.row
        self.context.controls.enter_sends = bool(self.symbols)
        return True

    def draw_row(self, screen: Screen, name: str, lane: Lane) -> None:
        self._lane, style = lane, self._style
        shown = "".join(NO_PEG if place == self._lifted else each for place, each in enumerate(self.row))
        art.pegs(screen, name, lane, shown, style)
        for place, symbol in enumerate(self.row):
            held = tr("empty") if symbol == NO_PEG else wording.row(symbol, style)
            label = tr("Place {number}: {symbol}", number=place + 1, symbol=held)
            screen.element(
                f"slot-{place}", lane.slots[place], "button", label, partial(self._put, place, NO_PEG)
            )
            if symbol != NO_PEG:
                screen.drags[f"slot-{place}"] = partial(self._drag, symbol, place)

    def draw_dock(
        self,
        screen: Screen,
        dock: Box,
        text: str,
        submit: Action,
        tool: Button | None = None,
        marks: Marks = NO_MARKS,
    ) -> None:
        """The tray and its buttons. Unless told otherwise, the tool shuffles."""
        tray, first, second, main = dock_parts(dock, tray_width(self._size))
        self.draw_tray(screen, tray, marks)
        screen.button("erase", first, "", self.erase, "wood", "erase", tr("Take the last peg out"))
        (tool or Button("shuffle", "", self.shuffle, "wood", "shuffle", tr("Shuffle"))).draw(screen, second)
        # A child presses what shines: the tray, and then the button.
        if needs_pegs := self._for_children and NO_PEG in self.row:
            screen.draw("tray:live", tray, Outline(GOLD, 14, 3))
        style = "wood" if needs_pegs else "primary"
        screen.button("submit", main, text, submit, style, "tick" if self._for_children else "")
        screen.start = "submit"

    def draw_tray(
        self, screen: Screen, box: Box, marks: Marks, pick: Callable[[str], object] | None = None
    ) -> None:
        """A peg goes in the row, unless it is to be picked."""
        style = self._style
        screen.draw("tray", box, Slab("walnut", 14, 5))
        inside = box.inset(min((box.w - tray_width(self._size)) / 2, 6), min((box.h - 2 * TOUCH) / 2, 6))
        for symbol, place in zip(self._size.digits, inside.two_lines(self._size.symbols), strict=True):
            name, label = f"peg-{symbol}", wording.row(symbol, style)
            if self._is_used_up(symbol):
                screen.draw(f"{name}:gone", place.square(0.4), Sprite("hole"))
            else:
                art.peg(screen, name, place.square(0.96), symbol, style)
            if (is_in := marks.at(spot_of(symbol))) is False:
                label = tr("{symbol}, crossed off", symbol=label)
                screen.draw(f"{name}:shade", place.square(0.86), Patch((40, 24, 12, 150), 99))
                screen.draw(f"{name}:cross", place.square(0.9), Sprite("icon-close", CREAM))
            elif is_in:
                label = tr("{symbol}, ticked", symbol=label)
                puzzle_art.badge(screen, f"{name}:badge", place.square(0.86), True)
            screen.element(name, place, "button", label, partial(pick or self._tap, symbol))
            if not pick and not self._is_used_up(symbol):
                screen.drags[name] = partial(self._drag, symbol, None)

    def draw_carried(self, screen: Screen) -> None:
        if self._carried and self._lane:
            symbol, x, y = self._carried
            side = max(self._lane.slots[0].square().w, TOUCH) * 1.15
            art.peg(screen, "carried", Box(x, y, 0, 0).middle(side, side), symbol, self._style)

    def _is_used_up(self, symbol: str) -> bool:
        """A child could not read why a code is refused, so the tray has one of each shape to hide."""
        return self._for_children and self.secret and symbol in self.row

    def _tap(self, symbol: str) -> None:
        place = self.row.find(NO_PEG)
        if place >= 0 and not self.secret and self.context.controls.source == "key":
            shown = wording.row(symbol, self._style)
            self.context.say(tr("Place {number}: {symbol}", number=place + 1, symbol=shown), shown=False)
        self.add(symbol)

    def _put(self, place: int, symbol: str) -> None:
        self.set(self.row[:place] + symbol + self.row[place + 1 :])

    def _drag(self, symbol: str, source: int | None, phase: str, x: float, y: float) -> None:
        # A key may have changed the row, or sent it, while the peg was in the air.
        moving = phase in ("start", "move") and (source is None or self.row[source] == symbol)
        dropped, self._carried = (
            self._carried if phase == "drop" else None,
            (symbol, x, y) if moving else None,
        )
        self._lifted = source if moving else None
        if not dropped or not self._lane or (source is not None and self.row[source] != symbol):
            return
        slots = enumerate(self._lane.slots)
        target = next((place for place, slot in slots if slot.inset(0, -slot.h * 0.7).holds(x, y)), None)
        if source is not None:
            self._put(source, NO_PEG if target is None else self.row[target])
        if target is not None:
            self.context.sound("place")
            self._put(target, symbol)
