"""The board of Mass while the masses are being hunted."""

from functools import partial

from game.core.thinking import Thinking
from game.core.verdict import Hint
from game.core.words import tr
from game.mass.coach import hints
from game.mass.drafts import Aim, aim_at
from game.mass.game import MARKS
from game.mass.hunt import EMPTY, HunterView
from game.mass.rules import hunters
from game.mass.screens import answering, art, commentary, layout, wording
from game.mass.screens.aiming import Aiming
from game.mass.screens.art import Grid
from game.mass.size import Hole, Size
from game.play import names
from game.screens.board import BoardScene
from game.screens.commentary import ending, others_guess, standing
from game.screens.table_side import TableSide
from game.ui.box import Box
from game.ui.looks import Slab, Sprite
from game.ui.motion import DROP, Motion
from game.ui.screen import Screen
from game.ui.text import BODY, Text
from game.ui.theme import FADED_INK, INK


class MassBoard(BoardScene):
    def __init__(self, table: TableSide) -> None:
        super().__init__(table)
        self.size: Size = self.view.match.known.size
        self.hunters = hunters(self.view.stage)
        self.aiming = Aiming(table, self.size)
        self._ruled_out: tuple[HunterView | None, int] = None, 0

    @property
    def hunts(self) -> tuple[HunterView, HunterView]:
        return self.view.stage.known

    @property
    def active(self) -> int:
        """The player whose hunt matters now."""
        view, viewer = self.view, self.view.viewer
        if viewer is None or viewer not in self.hunters or view.answering:
            return view.stage.guesser
        return viewer if view.ended or self.hunts[viewer].pins_left else view.stage.guesser

    @property
    def _zone_matters(self) -> bool:
        """A run of hits by the computer is worth the large grid. A single miss is not worth the flicker."""
        view = self.view
        on_a_run = view.waiting and bool(view.stage.steps) and view.stage.steps[-1].answer != EMPTY
        # The large grid's elements would go, and take a keyboard's focus with them.
        watching = on_a_run and self.active in view.people and self.context.controls.source != "key"
        return (self.aiming.looking_away or watching) and not view.answering

    def lesson_lines(self, hint: Hint) -> tuple[str, str]:
        return tr("Try {hole}.", hole=self.size.hole_name(hint.guess)), wording.lesson(
            self.hunts[self.active]
        )

    def tick(self, elapsed: float) -> bool:
        self.aiming.tick()
        view = self.view
        if (
            MARKS in view.progress.aids
            and not self.job
            and view.guessing
            and self._ruled_out[0] != view.match.known
        ):
            self.job = self._rule_out(view.match.known)
        return super().tick(elapsed) or bool(self.aiming.queued)

    def key(self, key: str) -> bool:
        view = self.view
        if view.ended or view.answering or self.active not in view.people:
            return False
        return self.aiming.key(key) or super().key(key)

    def focused(self, name: str) -> None:
        if name.startswith("hole-") and not self.view.ended and not self.view.answering:
            self.aiming.focused(name.removeprefix("hole-"))

    def build(self, screen: Screen) -> None:
        plan = layout.arrange(screen, partial(self.bar.draw, screen), len(self.hunters) == 2)
        self.message(screen, plan.message, *self._lines())
        if plan.twin and plan.other:
            self._draw_twin(screen, plan.twin, plan.large, plan.other)
        else:
            self._draw_large_and_small(screen, plan.large, plan.other)
        self._draw_dock(screen, plan.dock)

    def _draw_twin(self, screen: Screen, board: Box, left: Box, right: Box) -> None:
        screen.draw("board", board, Slab())
        screen.draw("divider", board.middle(7, board.h - 28), Slab("walnut", 3, 2))
        on_the_left = self.view.viewer or 0
        for hunter, box in ((on_the_left, left), (1 - on_the_left, right)):
            grid = Grid(f"grid{hunter}", box, self.size)
            art.drill(screen, grid, self._aim_of(hunter))
            caption = Box(grid.field.x, board.y + 6, grid.field.w, layout.CAPTION)
            screen.draw(
                f"{grid.name}:caption", caption, Text(self._title(hunter), BODY, FADED_INK, bold=True)
            )
            self._draw_hunt(screen, grid, hunter, "holes" if hunter == self.active else "img")

    def _draw_large_and_small(self, screen: Screen, large: Box, small: Box | None) -> None:
        active = self.active
        hunter = 1 - active if small and self._zone_matters else active
        grid = Grid("large", large, self.size)
        art.board(screen, grid, self._aim_of(hunter))
        self._draw_hunt(screen, grid, hunter, "holes" if hunter == active else "img")
        if small:
            grid = Grid("small", small, self.size, lettered=False)
            art.board(screen, grid)
            self._draw_hunt(screen, grid, 1 - hunter, "button")

    def _lines(self) -> tuple[str, str]:
        view, aim = self.view, self.aiming.aim
        if view.ended:
            return ending(commentary.how_it_ended(view), self.table.mode, view), standing(view)
        if view.answering:
            return answering.lines(view)
        if view.waiting:
            return others_guess(view), ""
        if aim.hole is not None and self.context.controls.source == "touch":
            return tr("Tap {hole} again to guess.", hole=aim.text), ""
        return commentary.whose_guess(view), ""

    def _title(self, hunter: int) -> str:
        viewer = self.view.viewer
        if viewer is None:
            return tr("{name}'s guesses", name=names.player(self.view, hunter))
        return tr("Your guesses") if hunter == viewer else tr("Your masses")

    def _aim_of(self, hunter: int) -> Aim:
        view, asked = self.view, self.view.progress.asked
        if view.ended or hunter != self.active:
            return Aim()
        return self.aiming.aim if asked is None else aim_at(self.size, asked)

    def _draw_hunt(self, screen: Screen, grid: Grid, hunter: int, role: str) -> None:
        view, owner = self.view, 1 - hunter
        hunt = (
            answering.as_answered(view)
            if view.answering and hunter == view.match.turn
            else self.hunts[hunter]
        )
        masses, title = view.secrets[owner], self._title(hunter)
        arrival = DROP
        if hunt.turns and hunter not in view.people:
            (x, y), (to_x, to_y) = (grid.box.centre[0], grid.box.y), grid.cells[hunt.turns[-1].hole].centre
            arrival = Motion(x - to_x, y - to_y, fade=False, duration=250)
        # The zone takes the guesser's colour, and a diagram the opponent's.
        art.hunt(screen, grid, hunt, owner, masses, hunter if owner == view.viewer else owner, arrival)
        if role != "holes":
            summary = f"{title}. {wording.summary(hunt, masses)}"
            screen.element(
                f"{grid.name}:all", grid.box, role, summary, self._swap if role == "button" else None
            )
            return
        states = wording.states(hunt, masses)
        if not view.ended:
            states |= dict.fromkeys(self._draw_guidance(screen, grid, hunt), tr("ruled out"))
        art.cells(screen, grid, title, states, self._press)

    def _draw_guidance(self, screen: Screen, grid: Grid, hunt: HunterView) -> list[Hole]:
        """The aid, the hint and the aim. Returns the holes that the aid has stopped up."""
        marked, ruled_out = self._ruled_out
        shown = MARKS in self.view.progress.aids and marked == hunt
        plugged = [hole for hole in range(self.size.holes) if ruled_out >> hole & 1] if shown else []
        for hole in plugged:
            art.plug(screen, grid, hole)
        if self.hint and (self.hints_given == 2 or self.table.mode.guided):
            art.ring(screen, "hint", grid, self.hint.guess)
        if (aimed := self._aim_of(self.active).hole) is not None:
            screen.draw("aim", grid.cells[aimed], Sprite("icon-aim", INK))
        return plugged

    def _draw_dock(self, screen: Screen, dock: Box) -> None:
        view, typed = self.view, self.aiming.aim.text
        if view.answering:
            answering.draw_dock(screen, dock, self.table)
            return
        main, tray = dock.cut_right(min(dock.w * 0.42, 170))
        left = self.hunts[self.active].pins_left
        art.pin_tray(screen, tray, left, self.size.pins, tr("Pins left: {count}", count=left))
        if view.ended:
            self.go_on_button(screen, main, tr("Next level"))
            return
        if self.active not in view.people:
            text = tr("Skip the pauses")
        else:
            text = tr("Guess {hole}", hole=typed) if typed else tr("Guess")
        screen.button("submit", main, text, self._submit, "primary")
        screen.start = "submit"

    def _press(self, hole: Hole) -> None:
        view = self.view
        if view.answering:
            answering.change(self.table, hole)
        elif view.ended:
            self.context.say(ending(commentary.how_it_ended(view), self.table.mode, view))
        else:
            self.aiming.press(hole, self.hunts[self.active], may_guess=self.active in view.people)

    def _submit(self) -> None:
        watching = self.active not in self.view.people
        if self.aiming.aim.text and not watching:
            self.aiming.send(self.aiming.aim)
        elif self.view.waiting:
            self.table.hurry(watching)
            self.table.skip_pause()
        else:
            self.context.refuse(tr("Pick a hole first: press one, or type it, as in A4."))

    def _swap(self) -> None:
        self.aiming.looking_away = not self.aiming.looking_away

    def _rule_out(self, hunt: HunterView) -> Thinking[None]:
        self._ruled_out = hunt, (yield from hints.must_be_empty(hunt))
