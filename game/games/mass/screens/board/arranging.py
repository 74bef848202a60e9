"""Laying masses out: by drag, tap, key or shuffle. Between moves the layout is always legal."""

from functools import partial

from game.core.dice import Dice
from game.core.text.parsing import normalize
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.games.mass.drafts import LayoutDraft
from game.games.mass.notation import Notation
from game.games.mass.screens import art
from game.games.mass.screens.art import Grid
from game.games.mass.size import JUNIOR, Bar, Layout, Size, is_across, mask
from game.screens.common.context import Context
from game.ui.box import TOUCH, Box
from game.ui.input.controls import ARROWS
from game.ui.looks import Outline, Patch, Sprite
from game.ui.nodes import DROP
from game.ui.screen import Action, Screen
from game.ui.theme import ALARM, INK, WHITE


class Arranging:
    def __init__(
        self, context: Context, size: Size, level: int, seat: int, layout: Layout | None, changed: Action
    ) -> None:
        self.context, self.size, self.level, self.seat, self._changed = context, size, level, seat, changed
        self.chosen = 0
        self._typed = ""
        self._before_typing: Layout = ()
        self._grip = (0.0, 0.0)
        self._carried: tuple[float, float] | None = None  # The top left of the chosen mass, while dragged.
        self._grid = Grid("large", Box(0, 0, 1, 1), size)
        self.layout = layout or self._shuffled()

    @property
    def draft(self) -> LayoutDraft:
        return LayoutDraft(self.layout, self.size)

    @property
    def _bar(self) -> Bar:
        return self.layout[self.chosen]

    def shuffle(self) -> None:
        self._set(self._shuffled(), tr("Shuffled."))

    def turn(self) -> None:
        """Turns the chosen mass to the nearest place where it may lie."""
        turned = [bar for bar in self.size.bars if is_across(bar) != is_across(self._bar)]
        turned = [bar for bar in turned if mask(bar) & self.size.reach(self._bar) and self._fits(bar)]
        if turned:
            side, old = self.size.side, self._bar
            self._place(min(turned, key=lambda bar: (_distance(side, bar, old), abs(bar[0] - old[0]))))
        else:
            self.context.refuse(tr("There is no room to turn it here: masses may not touch."))

    def key(self, key: str) -> bool:
        letter, typed, self._typed = normalize(key), self._typed, ""
        if letter == "R":
            self.turn()
        elif letter == "S":
            self.shuffle()
        elif letter == "N":
            self._choose((self.chosen + 1) % self.level)
        elif len(letter) == 1 and letter in self.size.rows:
            self._typed, self._before_typing = letter, self.layout
        elif typed and len(letter) == 1 and letter.isdigit():
            self._type(typed + letter)
        elif key.removeprefix("Shift+") in ARROWS and (
            key not in ARROWS or self.context.controls.focus == "submit"
        ):
            row, column = divmod(self._bar[0], self.size.side)
            across, down = ARROWS[key.removeprefix("Shift+")]
            self._place(self._at(row + down, column + across))
        else:
            return False
        return True

    def draw(self, screen: Screen, box: Box, dock: Box, accept: Action) -> None:
        grid = self._grid = Grid("large", box, self.size)
        art.board(screen, grid)
        states: dict[int, str] = {}
        for index, bar in enumerate(self.layout):
            chosen, name = index == self.chosen, tr("mass {number}", number=index + 1)
            states |= dict.fromkeys(bar, f"{name}, {tr('chosen')}" if chosen else name)
            for hole in bar:
                screen.drags[f"hole-{self.size.hole_name(hole)}"] = partial(self._drag, index)
            if not (chosen and self._carried):
                screen.draw(
                    f"bar{bar}",
                    grid.span(bar),
                    art.bar_look(bar, self.seat),
                    DROP._replace(across=0, down=-6),
                )
        if self._carried:
            self._draw_carried(screen, grid, self._carried)
        else:
            screen.draw("chosen:dark", grid.span(self._bar).inset(-1.5), Outline(INK, grid.pitch * 0.32, 3.5))
            screen.draw(
                "chosen:light", grid.span(self._bar).inset(-0.5), Outline(WHITE, grid.pitch * 0.3, 1.5)
            )
        art.cells(screen, grid, f"{tr('Your masses')}: {self.draft.text}", states, self._press)
        side = max(dock.h, TOUCH)
        turn, dock = dock.cut_left(side)
        shuffle, main = dock.cut_left(side)
        screen.button("turn", turn, "", self.turn, "wood", "turn", tr("Turn"))
        screen.button("shuffle", shuffle, "", self.shuffle, "wood", "shuffle", tr("Shuffle"))
        screen.button("submit", main, tr("Accept"), accept, "primary", "tick" if self.size == JUNIOR else "")
        screen.start = "submit"
        screen.delicate = {"turn", "shuffle", *(name for name in screen.presses if name.startswith("hole-"))}

    def _type(self, name: str) -> None:
        """A1 may be the start of A10, so the mass first goes back to where it was."""
        try:
            hole = Notation(self.size).parse_guess(name)
        except Refusal as reason:
            self.context.refuse(reason)
            return
        if len(name) > 2:
            self.layout = self._before_typing
            self._changed()
        self._typed = name if self.size.side >= 10 else ""
        self._place(self._at(*divmod(hole, self.size.side)))

    def _shuffled(self) -> Layout:
        return self.size.random_layout(self.level, Dice(self.context.seed(), "shuffle").pick)

    def _draw_carried(self, screen: Screen, grid: Grid, corner: tuple[float, float]) -> None:
        target = self._under(corner)
        lifted = grid.span(self._bar)._replace(x=corner[0], y=corner[1])
        fits = self._fits(target)
        screen.draw(
            "target", grid.span(target).inset(-3), Patch((255, 250, 220, 170) if fits else (*ALARM, 150), 12)
        )
        screen.draw("carried", lifted.moved(-2, -3), art.bar_look(self._bar, self.seat))
        if not fits:
            screen.draw("carried:no", lifted.square(1.1), Sprite("icon-close", WHITE))

    def _press(self, hole: int) -> None:
        index = next((index for index, bar in enumerate(self.layout) if hole in bar), None)
        if index is None:
            self._place(self._at(*divmod(hole, self.size.side)))
        elif self.context.controls.source == "key" and index != self.chosen:
            self._choose(index)
        else:
            self.chosen = index
            self.turn()

    def _choose(self, index: int) -> None:
        self.chosen, self._carried = index, None
        self.context.say(tr("Mass {number} is chosen.", number=index + 1))

    def _drag(self, index: int, phase: str, x: float, y: float) -> None:
        if phase == "start":
            self.chosen, span = index, self._grid.span(self.layout[index])
            self._grip, self._carried = (x - span.x, y - span.y), (span.x, span.y)
        if not self._carried:  # A shuffle or a turn has taken it out of the hand.
            return
        corner = x - self._grip[0], y - self._grip[1]
        self._carried = corner if phase in ("start", "move") else None
        if phase == "drop":
            self._place(self._under(corner))
        elif phase == "cancel" or self._fits(self._under(corner)):
            self.context.clear_refusal()
        elif not self.context.refused:
            self.context.refuse(_no_touching())

    def _under(self, corner: tuple[float, float]) -> Bar:
        field, pitch = self._grid.field, self._grid.pitch
        return self._at(round((corner[1] - field.y) / pitch), round((corner[0] - field.x) / pitch))

    def _at(self, row: int, column: int) -> Bar:
        """The chosen mass, starting as near to a hole as the edges allow."""
        across = is_across(self._bar)
        last_line, last_start = self.size.side - 1, self.size.side - self.size.bar
        last_row, last_column = (last_line, last_start) if across else (last_start, last_line)
        return self.size.bar_at(min(max(row, 0), last_row), min(max(column, 0), last_column), across)

    def _with(self, bar: Bar) -> Layout:
        return (*self.layout[: self.chosen], bar, *self.layout[self.chosen + 1 :])

    def _fits(self, bar: Bar) -> bool:
        return not self.size.touching(self._with(bar))

    def _place(self, bar: Bar) -> None:
        if self._fits(bar):
            self._set(self._with(bar), tr("Mass {number} moved.", number=self.chosen + 1))
        else:
            self.context.refuse(_no_touching())

    def _set(self, layout: Layout, news: str) -> None:
        self.layout, self._carried = layout, None
        self.context.sound("place")
        self.context.say(news, shown=False)
        self._changed()


def _no_touching() -> str:
    return tr("Masses may not touch, not even at a corner.")


def _distance(side: int, one: Bar, other: Bar) -> int:
    down = sum(hole // side for hole in one) - sum(hole // side for hole in other)
    across = sum(hole % side for hole in one) - sum(hole % side for hole in other)
    return abs(down) + abs(across)
