"""A trail on the screen: a pencil mark becomes a move when it is pinned, and the host reacts."""

from game.core.jobs import Job
from game.core.reasoning import proofs
from game.core.reasoning.explainer import Page, joined
from game.core.reasoning.hint_sequences import Line
from game.core.reasoning.marks import NO_MARKS, Marks, each, first, mark
from game.core.reasoning.proofs import Slip
from game.core.reasoning.solver import Deduction
from game.core.text.translation import tr
from game.puzzles import hosts
from game.puzzles.session import State
from game.puzzles.trail_session import TrailSession
from game.screens.common import opponents
from game.screens.common.opponents import BEAMING, CALM, THINKING, WINCING
from game.screens.pencil.trail_board import TrailBoard
from game.screens.puzzles import layout
from game.screens.puzzles.solving import PuzzleScene, Turn
from game.screens.services import Services
from game.ui.box import Box
from game.ui.screen import Screen
from game.ui.text import SMALL, SMALLEST, Text

_MOST_TICKS = 6  # Of one ripple.


class TrailScene(PuzzleScene):
    session: TrailSession
    board: TrailBoard

    def __init__(self, services: Services, session: TrailSession, turn: Turn) -> None:
        session.resume(services.context.settings.fills)
        super().__init__(services, session, turn)
        self.pencil.aims, self.board.proved = True, session.known
        self._host, self._mood = session.trail.host, (Page(), CALM)  # It lasts while that page is told.
        self._hinted: Deduction | None = None
        if session.state is State.OPEN and session.is_first:
            self.job = self._show_the_first_move()

    @property
    def _move(self) -> Marks:
        return self.pencil.aim.within(~self.session.known.spots)

    def standing_text(self) -> str:
        rule = hosts.twist(self._host) if self._has_suspects else tr("Pin only what you can prove.")
        return (
            rule if self._has_suspects and self.session.attempt.proved else joined(rule, self.board.advice())
        )

    @property
    def _has_suspects(self) -> bool:
        session = self.session
        return bool(session.trail.lies) and not session.known.yes >> session.puzzle.first_clue

    def praise(self) -> str:
        return self.session.tally()

    def draw_message(self, screen: Screen, box: Box, text: str) -> None:
        """The host leaves the room to a long sentence."""
        is_over = self.session.state is State.SOLVED and not self.context.news
        if box.h > 150:
            seat, box = box.cut_top(min(box.h - 110, 120), 2)
        else:
            seat, beside = box.cut_left(min(box.h, box.w * 0.22), 4)
            if (
                not is_over
                and Text(self.context.news or text, SMALL).fit(beside.w - 12, box.h - 2).size <= SMALLEST
            ):
                super().draw_message(screen, box, text)
                return
            box = beside
        mood = BEAMING if is_over else self._mood[1] if self._mood[0] is self.pencil.page else CALM
        opponents.draw(screen, "host", seat, hosts.computer(self._host), mood)
        screen.element("host", seat.square(), "img", tr("{name}'s trail", name=hosts.name(self._host)))
        super().draw_message(screen, box, text)

    def dock(self, screen: Screen, box: Box) -> None:
        skips, move = bool(self.session.source.following()), self._move
        undo, *middle, main = layout.places(box, 1 + skips, 2)
        self.pencil.undo_button(screen, undo)
        if skips:
            self.skip_button(screen, middle[0])
        screen.button(
            "hint", middle[-1], tr("Go on") if self.pencil.has_more else tr("Hint"), self._hint, keys="?"
        )
        claim = joined(self.board.explainer().facts(move)) if move.spots else ""
        label, fits = f"{tr('Pin it')}: {claim}" if claim else "", Text(claim, SMALL - 2).width < main.w - 12
        style = "primary" if claim else "wood"
        screen.button("pin", main, tr("Pin it"), self._pin, style, "", label, detail=claim * fits, keys="P")
        screen.start = "pin"

    def _pin(self) -> None:
        if not (move := self._move).spots:
            self.context.refuse(joined(tr("First mark what you can prove."), self.board.advice()))
        elif slip := self.session.judge(move):
            self._show_slip(slip)
        else:
            self._place(move)

    def _show_slip(self, slip: Slip) -> None:
        """The words are the same whether the move was really true or false."""
        explainer, secret = self.board.explainer(), slip.secret
        instead = explainer.facts(slip.mark.opposite())
        text = tr("Not proved. What you see here fits every clue, and yet {facts}.", facts=instead)
        if slip.liar is not None:
            lie = mark(self.session.puzzle.first_clue + slip.liar, True)
            secret = secret.plus(lie)
            text = tr(
                "Not proved. If {lie}, this fits all the other clues, and yet {facts}.",
                lie=explainer.facts(lie),
                facts=instead,
            )
        self.pencil.aim = NO_MARKS
        self._tell([Page(text, ringed=slip.mark.spots, secret=secret)], WINCING)
        self.context.sound("miss")

    def _place(self, move: Marks, page: Page | None = None) -> None:
        """A hint's last page stays up. Otherwise the host tells what the move has brought."""
        session, explainer, before = self.session, self.board.explainer(), self.session.known
        was_shown, had_suspects = session.trail.shown(before), self._has_suspects
        starts = self.board.ripple(session.place(move, self.context.settings.fills))
        self.pencil.aim = NO_MARKS
        self.context.sound("place")
        for count, start in enumerate(starts[1:_MOST_TICKS], 1):
            self.context.sound("dot", 1 + 0.07 * count, start)
        if session.state is State.SOLVED:
            self.celebrate(starts[-1])
            return
        new = each(session.trail.shown(session.known) & ~was_shown)
        for given in new:
            self.context.sound("pop", delay=self.board.turning_up(given))
        news, mood = [tr("Proved.")], BEAMING
        if had_suspects and not self._has_suspects:
            lie = explainer.facts(
                Marks(session.known.yes >> session.puzzle.first_clue << session.puzzle.first_clue)
            )
            news, mood = [tr("You caught me: {facts}! The rest are true.", facts=lie)], WINCING
        elif new:
            news = [hosts.at_a_new_clue(self._host), explainer.clue_in_words(new[-1])]
        cover = self.board.cover(new[-1]) if new else 0
        self._tell([page or Page(joined(*news), tuple(new), cover)], mood)
        self._say_the_rest(session.known.minus(before.plus(move)), new, is_told=not page and mood == BEAMING)

    def _say_the_rest(self, filled: Marks, new: list[int], is_told: bool) -> None:
        """What the eye takes from the board."""
        explainer, first_clue = self.board.explainer(), self.session.puzzle.first_clue
        for given in new[: -1 if is_told else None]:
            self.context.say(joined(tr("A new clue."), explainer.clue_in_words(given)), shown=False)
        if count := (filled.spots & (1 << first_clue) - 1).bit_count():
            self.context.say(tr("Filled in: {count}.", count=count), shown=False)

    def _hint(self) -> None:
        if self.pencil.has_more:
            self.pencil.go_on()
            self._mood = self.pencil.page, THINKING
            self._pin_what_was_hinted()
        else:
            self.job = self._work_out_step()

    def _work_out_step(self) -> Job[None]:
        """It first lights the clues, and only then tells the step."""
        session, explainer, known = self.session, self.board.explainer(), self.session.known
        step = yield from proofs.next_proof(session.puzzle, known)
        if step and session.known == known:
            pages, self._hinted = explainer.pages(step), step
            self.context.clear_status()
            if session.count_hint(step.marks):
                nudge = explainer.nudge(step)
                pages = [nudge, *(pages[1:] if nudge.supposed.spots else pages)]
            self._tell(pages, THINKING)
            self._pin_what_was_hinted()

    def _pin_what_was_hinted(self) -> None:
        if self._hinted and not self.pencil.has_more:
            self.context.clear_status()
            self._place(self._hinted.marks, self.pencil.page)

    def _show_the_first_move(self) -> Job[None]:
        session, explainer, known = self.session, self.board.explainer(), self.session.known
        step = yield from proofs.next_proof(session.puzzle, known)
        if step and session.known == known and not self._move.spots:
            move, page = step.marks.within(1 << first(step.marks.spots)), explainer.pages(step)[-1]
            self.pencil.set(self.pencil.marks.overwritten_by(move), aim=move.spots)
            self._tell([page._replace(text=joined(tr("Pin only what you can prove."), page.text))], CALM)

    def _tell(self, pages: list[Page], mood: str) -> None:
        self.pencil.tell([Line(page) for page in pages], self.board.explainer())
        self._mood = pages[0], mood
