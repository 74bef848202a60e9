"""The board of Mass while the masses are being hunted."""

from functools import partial

from game.core.notation import normalize
from game.core.thinking import Thinking
from game.core.verdict import Hint
from game.core.words import tr
from game.mass import rules as mass
from game.mass.coach import hints as mass_coach
from game.mass.rules import HOLES, PINS, ROWS, Board, HunterView
from game.mass.screens import answering as mass_answers
from game.mass.screens import art as mass_art
from game.mass.screens import layout as mass_layout
from game.mass.screens import wording as mass_words
from game.mass.screens.art import Grid
from game.profile.sitting import LESSON
from game.screens import commentary, names
from game.screens.board import AtTable
from game.screens.director import Table
from game.ui.box import Box
from game.ui.controls import ARROWS
from game.ui.looks import Slab, Sprite
from game.ui.motion import DROP, Motion
from game.ui.screen import Screen
from game.ui.text import BODY, Text
from game.ui.theme import FADED_INK, INK

_LONGEST_DRAFT = 3


class MassBoard(AtTable):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        match = self.sitting.match
        assert isinstance(match.rules, mass.Rules)
        self.hunters = (0, 1) if match.rules.sides == 2 else (match.first,)
        self.pending = bool(self.sitting.draft)  # Enter sends the draft, whatever has the focus.
        self.queued: list[str] = []  # Guesses that were sent while the computer was still guessing.
        self.swapped = False
        self._ruled_out: tuple[HunterView | None, int] = None, 0

    @property
    def board(self) -> Board:
        return self.sitting.match.mass_view(self.sitting.viewer).boards[self.sitting.stage]

    @property
    def active(self) -> int:
        """The player whose hunt matters now."""
        sitting = self.sitting
        if sitting.ended:
            last = (step.player for step in reversed(sitting.match.steps) if step.stage == sitting.stage)
            return next(last) if sitting.viewer not in self.hunters else sitting.viewer or 0
        if sitting.viewer is None or sitting.viewer not in self.hunters or self.table.answering:
            return sitting.match.turn
        return sitting.viewer if self.board.hunts[sitting.viewer].misses < PINS else sitting.match.turn

    @property
    def _zone_matters(self) -> bool:
        """A run of hits by the computer is worth the large grid. A single miss is not worth the flicker."""
        on_a_run = self.table.computer_to_guess and self.sitting.match.steps[-1].answer in (
            mass.FULL,
            mass.OUT,
        )
        # The large grid's elements would go, and take a keyboard's focus with them.
        watching = on_a_run and self.active in self.sitting.people and self.context.controls.source != "key"
        return (self.swapped or watching) and not self.table.answering

    def find_hint(self) -> Thinking[Hint]:
        return mass_coach.hint(self.board.hunts[self.sitting.match.turn])

    def lesson_lines(self, hint: Hint) -> tuple[str, str]:
        return tr("Try {hole}.", hole=hint.move), mass_words.lesson(self.board.hunts[self.active])

    def tick(self, elapsed: float) -> bool:
        if self.queued and not self.table.computer_to_guess:
            if self.guessing:
                self.table.guess(self.queued.pop(0))
            else:
                self.queued.clear()
            self.table.hurried = bool(self.queued)
            self.context.changed = True
        if (
            "marks" in self.sitting.aids
            and not self.job
            and self.guessing
            and self._ruled_out[0] != self.known
        ):
            self.job = self._rule_out(self.board.hunts[self.active])
        return super().tick(elapsed) or bool(self.queued)

    def key(self, key: str) -> bool:
        sitting, letter = self.sitting, normalize(key)
        if sitting.ended or self.table.answering or self.active not in sitting.people:
            return False
        if key == "Enter" and self.pending and sitting.draft:
            self._submit()
        elif key in ("Backspace", "Delete") or (key == "Escape" and sitting.draft and self.pending):
            self._draft("" if key == "Escape" else sitting.draft[:-1], pending=True)
        elif len(letter) == 1 and letter.isascii() and letter.isalnum() and letter != "M":
            typed = sitting.draft if self.pending else ""
            self.swapped = False
            self._draft(letter if letter.isalpha() else (typed + letter)[:_LONGEST_DRAFT], pending=True)
            self.context.controls.move_in_grid(f"hole-{self._aimed}")
        elif key in ARROWS and self.context.controls.focus == "submit" and not self.swapped:
            self._draft(self._aimed or "E5", pending=False)
            self.context.controls.move_focus(f"hole-{sitting.draft}")
        else:
            return (key == " " and self.pending and len(sitting.draft) == 1) or super().key(key)
        return True

    def focused(self, name: str) -> None:
        if name.startswith("hole-") and not self.sitting.ended and not self.table.answering:
            hole = name.removeprefix("hole-")
            self._draft(hole, pending=self.pending and hole == self.sitting.draft)

    def build(self, screen: Screen) -> None:
        sitting, active = self.sitting, self.active
        plan = mass_layout.arrange(screen, partial(self.bar, screen), len(self.hunters) == 2)
        self.message(screen, plan.message, *self._lines())
        aim = "" if sitting.ended else sitting.asked if self.table.answering else sitting.draft
        if plan.twin and plan.other:
            screen.draw("board", plan.twin, Slab())
            screen.draw("divider", plan.twin.middle(7, plan.twin.h - 28), Slab("walnut", 3, 2))
            left = sitting.viewer or 0
            for hunter, box in ((left, plan.large), (1 - left, plan.other)):
                grid = Grid(f"grid{hunter}", box)
                mass_art.drill(screen, grid, aim * (hunter == active))
                caption = Box(grid.field.x, plan.twin.y + 6, grid.field.w, mass_layout.CAPTION)
                screen.draw(
                    f"{grid.name}:caption", caption, Text(self._title(hunter), BODY, FADED_INK, bold=True)
                )
                self._draw_hunt(screen, grid, hunter, "holes" if hunter == active else "img")
        else:
            large = 1 - active if plan.other and self._zone_matters else active
            grid = Grid("large", plan.large)
            mass_art.board(screen, grid, aim * (large == active))
            self._draw_hunt(screen, grid, large, "holes" if large == active else "img")
            if plan.other:
                grid = Grid("small", plan.other, lettered=False)
                mass_art.board(screen, grid)
                self._draw_hunt(screen, grid, 1 - large, "button")
        self._draw_dock(screen, plan.dock)

    def _lines(self) -> tuple[str, str]:
        sitting = self.sitting
        if sitting.ended:
            return commentary.ending(sitting), commentary.standing(sitting)
        if self.table.answering:
            return mass_answers.lines(self.table)
        if self.guessing and self._aimed and self.context.controls.source == "touch":
            return tr("Tap {hole} again to guess.", hole=self._aimed), ""
        return commentary.whose_guess(sitting), ""

    def _title(self, hunter: int) -> str:
        viewer = self.sitting.viewer
        if viewer is None:
            return tr("{name}'s guesses", name=names.player(self.sitting, hunter))
        return tr("Your guesses") if hunter == viewer else tr("Your masses")

    @property
    def _aimed(self) -> str:
        draft = self.sitting.draft
        return draft if len(draft) == 2 and draft[0] in ROWS and draft[1] in "123456789" else ""

    def _hunt(self, hunter: int) -> HunterView:
        if self.table.answering and hunter == self.sitting.match.turn:
            return mass_answers.as_told(self.table)
        return self.board.hunts[hunter]

    def _draw_hunt(self, screen: Screen, grid: Grid, hunter: int, role: str) -> None:
        sitting, view, owner = self.sitting, self._hunt(hunter), 1 - hunter
        layout, title = self.board.layouts[owner], self._title(hunter)
        live = role == "holes" and not sitting.ended
        arrival = DROP
        if view.shots and hunter not in sitting.people:
            (x, y), (to_x, to_y) = (grid.box.centre[0], grid.box.y), grid.cells[view.shots[-1].hole].centre
            arrival = Motion(x - to_x, y - to_y, fade=False, duration=250)
        # The zone takes the guesser's colour, and a diagram the opponent's.
        mass_art.hunt(
            screen, grid, view, owner, layout, hunter if owner == sitting.viewer else owner, arrival
        )
        states = mass_words.states(view, layout)
        if live and "marks" in sitting.aids and self._ruled_out[0] == view:
            for hole in range(HOLES):
                if self._ruled_out[1] >> hole & 1:
                    states[hole] = tr("ruled out")
                    mass_art.plug(screen, grid, hole)
        hint = self.hint if live and (self.hints_told == 2 or sitting.kind == LESSON) else None
        if hint:
            mass_art.ring(screen, "hint", grid, mass.parse_hole(hint.move))
        if live and (aimed := sitting.asked or self._aimed):
            screen.draw("aim", grid.cells[mass.parse_hole(aimed)], Sprite("icon-aim", INK))
        if role == "holes":
            mass_art.cells(screen, grid, title, states, self._press)
        else:
            summary = f"{title}. {mass_words.summary(view, layout)}"
            screen.element(
                f"{grid.name}:all", grid.box, role, summary, self._swap if role == "button" else None
            )

    def _draw_dock(self, screen: Screen, dock: Box) -> None:
        sitting = self.sitting
        if self.table.answering:
            mass_answers.draw_dock(screen, dock, self.table)
            return
        main, tray = dock.cut_right(min(dock.w * 0.42, 170))
        left = PINS - self.board.hunts[self.active].misses
        mass_art.pin_tray(screen, tray, left, tr("Pins left: {count}", count=left))
        if sitting.ended:
            self.go_on_button(screen, main)
        else:
            text = tr("Guess {hole}", hole=sitting.draft) if sitting.draft else tr("Guess")
            watching = self.active not in sitting.people
            screen.button(
                "submit", main, tr("Skip the pauses") if watching else text, self._submit, "primary"
            )
            screen.start = "submit"

    def _press(self, hole: int) -> None:
        name, controls = mass.hole_name(hole), self.context.controls
        if self.table.answering:
            mass_answers.change(self.table, name)
        elif self.sitting.ended:
            self.context.say(commentary.ending(self.sitting))
        elif controls.source == "touch" and self.sitting.draft != name and not self._tried(hole):
            self._draft(name, pending=False)
            self.context.end_action()  # What the computer just did stays to be read.
            self.context.say(tr("Tap {hole} again to guess.", hole=name), shown=False)
        elif not (controls.repeated and self._tried(hole)):
            self._guess(name)

    def _tried(self, hole: int) -> bool:
        return any(shot.hole == hole for shot in self.board.hunts[self.active].shots)

    def _submit(self) -> None:
        if self.sitting.draft and self.active in self.sitting.people:
            self._guess(self.sitting.draft)
        elif self.table.computer_to_guess:
            self.table.hurried = self.active not in self.sitting.people
            self.table.skip_pause()
        else:
            self.context.refuse(tr("Pick a hole first: press one, or type it, as in A4."))

    def _guess(self, move: str) -> None:
        self.sitting.draft, self.pending, self.swapped = "", False, False
        if self.guessing and not self.queued:
            if self.table.guess(move):
                return
        elif self.active in self.sitting.people:
            self.queued.append(move)
            self.table.hurried = True
        self.table.save()

    def _draft(self, draft: str, pending: bool) -> None:
        self.sitting.draft, self.pending = draft, pending
        self.context.clear_refusal()
        self.table.save()

    def _swap(self) -> None:
        self.swapped = not self.swapped

    def _rule_out(self, view: HunterView) -> Thinking[None]:
        self._ruled_out = view, (yield from mass_coach.must_be_empty(view))
