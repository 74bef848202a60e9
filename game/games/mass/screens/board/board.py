"""The board of Mass while the masses are being hunted."""

from functools import partial

from game.core.moves import Step
from game.core.reasoning.explainer import StepExplainer
from game.core.text.phrases import spelled
from game.core.text.translation import tr
from game.core.verdict import Hint
from game.games.mass.drafts import Aim, aim_at
from game.games.mass.hunt import EMPTY, HunterView
from game.games.mass.puzzles.puzzle import MassPuzzle
from game.games.mass.rules import hunters
from game.games.mass.screens import art, wording
from game.games.mass.screens.art import Grid
from game.games.mass.screens.board import commentary, layout, remarks
from game.games.mass.screens.board.aiming import Aiming
from game.games.mass.screens.board.answering import Answering
from game.games.mass.screens.board.guidance import Guidance
from game.games.mass.screens.puzzle.marking import MOST_NAMED, Marking
from game.games.mass.size import JUNIOR, Hole, Size
from game.play import names, standing
from game.screens.board.board import BoardScene
from game.screens.board.controller import MatchController
from game.screens.match.commentary import ending
from game.ui.box import TOUCH, Box
from game.ui.looks import Slab, Sprite
from game.ui.nodes import DROP, Motion
from game.ui.screen import Screen
from game.ui.theme import INK


class MassBoard(BoardScene):
    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self.size: Size = self.view.match.known.size
        self.hunters = hunters(self.view.stage)
        self.aiming = Aiming(controller, self.size)
        self.answering = Answering(self)
        self.guidance = Guidance(self)
        self._markings = [Marking(self.context, pencil, self.size) for pencil in self.pencils]

    @property
    def hunts(self) -> tuple[HunterView, HunterView]:
        return self.view.stage.known

    @property
    def for_children(self) -> bool:
        return self.size == JUNIOR

    @property
    def active(self) -> int:
        """The player whose hunt matters now."""
        view, viewer = self.view, self.view.viewer
        if view.answering and view.asker is not None:
            return view.asker
        if viewer is None or viewer not in self.hunters:
            return view.stage.guesser
        return viewer if view.ended or self.hunts[viewer].pins_left else view.stage.guesser

    @property
    def marker(self) -> int:
        return self.active

    @property
    def _marking(self) -> Marking:
        return self._markings[self.active]

    def may_use_pencil(self) -> bool:
        view = self.view
        return self.active in view.people and not (view.ended or view.answering or self.pencil.has_more)

    @property
    def _marks_holes(self) -> bool:
        """Whether a hole that is picked is marked or answers the guide, and is no guess."""
        return self.pencil_mode.is_on or self.pencil.has_more

    def explainer_of(self, puzzle: MassPuzzle) -> StepExplainer:
        return puzzle.explainer(MOST_NAMED)

    def lesson_lines(self, hint: Hint) -> tuple[str, str]:
        hunt = self.hunts[self.active]
        why = self.worded(hint.reason) if hunt.turns else wording.lesson_opening(hunt)
        return tr("Try {hole}.", hole=self.size.hole_name(hint.guess)), why

    def lesson_news(self) -> str:
        return wording.lesson_news(self.hunts[self.active])

    def time_to_land(self, step: Step) -> float:
        return 380 if self.view.ended else 0

    def went_well(self, step: Step) -> bool:
        return step.answer != EMPTY

    def remark_on_play(self) -> str:
        return remarks.remark(self.view)

    def correction_lines(self) -> tuple[str, str]:
        return self.answering.lines()

    def tick(self, elapsed: float) -> bool:
        self.aiming.tick()
        self.job = self.job or self.guidance.job()
        return super().tick(elapsed)

    def key(self, key: str) -> bool:
        view = self.view
        if self.pencil_mode.key(key):
            return True
        if key == "Enter" and self._marks_holes:
            if (hole := self.aiming.take_typed()) is not None:
                self._press(hole)
            return hole is not None
        if view.answering:
            may_aim = (
                view.viewer is not None and view.progress.asked is not None and not view.progress.correction
            )
        else:
            may_aim = not view.ended and self.active in view.people
        return may_aim and self.aiming.key(key) or super().key(key)

    def focused(self, name: str) -> None:
        if name.startswith("hole-") and not self.view.ended and not self.view.answering:
            self.aiming.focused(name.removeprefix("hole-"))

    def build(self, screen: Screen) -> None:
        bar = partial(self.draw_bar, screen)
        plan = layout.arrange(screen, bar, len(self.hunters) == 2, caption=layout.CAPTION)
        screen.topic = self.question, self.active
        self.message(screen, plan.message, *self._lines())
        if self.introduces:
            screen.intro = f"{self.controller.caption}. {' '.join(self._lines())}"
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
            art.drill(screen, grid, self._cross_of(hunter))
            self._draw_caption(screen, grid, hunter, Box(box.x, board.y + 4, box.w, box.bottom - board.y - 4))
            self._draw_hunt(screen, grid, hunter, "holes" if hunter == self.active else "img")

    def _draw_large_and_small(self, screen: Screen, large: Box, small: Box | None) -> None:
        # After an answer that ends the level, its pin stays in view.
        is_covered = self.view.covered and not self.view.answering
        hunter = 1 - self.active if small and self.aiming.looking_away != is_covered else self.active
        grid = Grid("large", large, self.size)
        self._draw_own_board(screen, grid, hunter, layout.CAPTION)
        self._draw_hunt(screen, grid, hunter, "holes" if hunter == self.active else "button")
        if small:
            grid = Grid("small", small, self.size, lettered=False)
            self._draw_own_board(screen, grid, 1 - hunter, layout.SMALL_CAPTION)
            self._draw_hunt(screen, grid, 1 - hunter, "button")

    def _draw_own_board(self, screen: Screen, grid: Grid, hunter: int, caption: float) -> None:
        slab = grid.box.moved(0, -caption).to(grid.box)
        screen.draw(f"{grid.name}:board", slab, Slab(radius=12, lift=8 if grid.lettered else 5))
        art.drill(screen, grid, self._cross_of(hunter) if grid.lettered else Aim())
        self._draw_caption(screen, grid, hunter, slab)

    def _draw_caption(self, screen: Screen, grid: Grid, hunter: int, frame: Box) -> None:
        view = self.view
        live = not view.ended and hunter == (self.active if view.answering else view.stage.guesser)
        title = tr("Your guesses") if hunter == view.viewer else self._guesses_of(hunter)
        strip = frame.inset(3).cut_top(layout.CAPTION - 2 if grid.lettered else layout.SMALL_CAPTION - 1)[0]
        layout.draw(screen, grid.name, strip, title, hunter, self.hunts[hunter], live)
        if live:
            layout.light(screen, grid.name, frame, hunter, 12)

    def _lines(self) -> tuple[str, str]:
        view, aim = self.view, self.aiming.aim
        if view.answering:
            return self.answering.lines()
        if view.ended:
            return ending(commentary.how_it_ended(view), self.controller.mode, view), standing.in_words(view)
        if self._marks_holes:
            return tr("Pencil marks"), tr("Press a hole once for empty, twice for full.")
        if view.waiting:
            return self.awaited, ""
        if aim.hole is not None and self.context.controls.source == "touch":
            return tr("Tap {hole} again to guess.", hole=aim.text), ""
        if self.introduces:
            return tr("Find the hidden masses, with few misses."), tr(
                "A mass is {length} holes in a line. Pick a hole: a coloured pin is a hit, "
                "a bare one a miss.",
                length=spelled(self.size.bar),
            )
        return commentary.whose_guess(view), ""

    def _guesses_of(self, hunter: int) -> str:
        return tr("{name}'s guesses", name=names.player(self.view, hunter))

    def _title(self, hunter: int) -> str:
        viewer = self.view.viewer
        if viewer is None:
            return self._guesses_of(hunter)
        return tr("Your guesses") if hunter == viewer else tr("Your masses")

    def _aim_of(self, hunter: int) -> Aim:
        view, asked = self.view, self.view.progress.asked
        if view.ended or hunter != self.active or view.progress.correction or view.progress.disputed:
            return Aim()
        return self.aiming.aim if asked is None else aim_at(self.size, asked)

    def _cross_of(self, hunter: int) -> Aim:
        """A guess that has gone to a friend's device keeps its sight, and the cross is free for the next."""
        return self.aiming.aim if self.view.waiting and hunter == self.active else self._aim_of(hunter)

    def _draw_hunt(self, screen: Screen, grid: Grid, hunter: int, role: str) -> None:
        view, owner = self.view, 1 - hunter
        hunt = self.answering.hunt if hunter == view.asker else self.hunts[hunter]
        masses, title = view.secrets[owner], self._title(hunter)
        arrival = DROP
        if hunt.turns and hunter not in view.people:
            (x, y), (to_x, to_y) = (grid.box.centre[0], grid.box.y), grid.cells[hunt.turns[-1].hole].centre
            arrival = Motion(x - to_x, y - to_y, fade=False, duration=250)
        has_marks = role == "holes" and hunter in view.people and not (view.ended or view.answering)
        if has_marks:
            self._marking.draw_light(screen, grid, self.pencil.page.focus)
        art.hunt(screen, grid, hunt, owner, masses, art.pin_of(hunter, view.viewer), arrival)
        states = wording.states(hunt, masses)
        if hunter == view.asker:
            self.answering.mark(screen, grid, states)
        elif hunter == view.viewer and not view.ended:
            states |= self.guidance.mark_waiting(screen, grid, hunt, self.aiming.queued)
        if role != "holes":
            summary = f"{title}. {wording.summary(hunt, masses)}"
            swap = self.aiming.swap if role == "button" else None
            if hunter == view.asker and grid.lettered:
                screen.element(f"{grid.name}:all", grid.box, "img", summary)
                self.answering.offer_pins(screen, grid, swap)
            else:
                screen.element(f"{grid.name}:all", grid.box, role, summary, swap)
            return
        if has_marks:
            states |= self._marking.draw(screen, grid, hunt.full | hunt.empty)
        if self.pencil_mode.is_on:
            self._marking.offer_strokes(screen, grid, hunt.full | hunt.empty)
        if not view.ended:
            states |= self.guidance.mark_help(screen, grid, hunt)
        if (aimed := self._aim_of(hunter).hole) is not None:
            screen.draw("aim", grid.cells[aimed], Sprite("icon-aim", INK))
        art.cells(screen, grid, title, states, self._press)

    def _draw_dock(self, screen: Screen, dock: Box) -> None:
        view, typed = self.view, self.aiming.aim.text
        if view.answering:
            self.answering.draw_dock(screen, dock)
            return
        if self.pencil_mode.is_on:
            self.pencil_mode.draw_dock(screen, dock, self.pencil)
            return
        main, tray = dock.cut_right(min(dock.w * 0.42 - 20 * (dock.w < 340), 170), 4)
        if self.may_use_pencil():
            notes, tray = tray.cut_right(TOUCH, 4)
            self.pencil_mode.button().draw(screen, notes)
        if view.correctable or view.asker is not None and not view.ended:
            correct, tray = tray.cut_left(max(dock.h, TOUCH), 6)
            self.correct_button(screen, correct)
        if view.covered:
            screen.button("uncover", tray, tr("Show the masses"), self.answering.uncover)
        else:
            left = self.hunts[self.active].pins_left
            art.pin_tray(screen, tray, left, self.size.pins, tr("Pins left: {count}", count=left))
        if view.ended:
            self.go_on_button(screen, main, tr("Next round"))
            return
        if self.pencil.has_more:
            self.pencil.go_on_button(screen, main)
            return
        if self.active not in view.people:
            self.waiting_button(screen, "submit", main, "primary")
            return
        text = tr("Guess {hole}", hole=typed) if typed else tr("Guess")
        # A child presses what shines, so it shines only once a hole is picked.
        style = "wood" if self.for_children and not typed else "primary"
        screen.button("submit", main, text, self._submit, style, self.sign("aim"))
        screen.start = "submit"

    def _press(self, hole: Hole) -> None:
        view = self.view
        if view.answering:
            self.answering.choose(hole)
        elif view.ended:
            self.context.say(ending(commentary.how_it_ended(view), self.controller.mode, view))
        elif self._marks_holes:
            if self.pencil.question or not self.pencil.has_more:
                self._marking.press(hole, self.hunts[self.active].full | self.hunts[self.active].empty)
        else:
            self.aiming.press(hole, self.hunts[self.active], may_guess=self.active in view.people)

    def _submit(self) -> None:
        if self.aiming.aim.text:
            self.aiming.send(self.aiming.aim)
        elif self.view.waiting and self.controller.remote_opponent:
            self.context.say(self.awaited, shown=False)
        elif self.view.waiting:
            self.controller.skip_pause()
        else:
            self.context.refuse(tr("Pick a hole first: press one, or type it, as in A4."))
