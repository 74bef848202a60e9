"""A trail on the screen: a pencil mark becomes a move when it is pinned, and the host reacts."""

from game.core.jobs import Job
from game.core.reasoning import proofs
from game.core.reasoning.explainer import Page, joined
from game.core.reasoning.hint_sequences import Line
from game.core.reasoning.marks import NO_MARKS, Marks, each, mark
from game.core.reasoning.proofs import Slip
from game.core.text.translation import tr
from game.puzzles import hosts
from game.puzzles.trail_session import TrailSession, tally
from game.screens.common import opponents
from game.screens.common.opponents import BEAMING, CALM, THINKING, WINCING
from game.screens.pencil.trail_board import TrailBoard
from game.screens.puzzles.solving import PuzzleScene
from game.screens.services import Services
from game.ui.box import Box
from game.ui.screen import Screen
from game.ui.text import SMALL, SMALLEST, Text

_MOST_TICKS = 6  # Of one ripple.


class TrailScene(PuzzleScene):
    session: TrailSession
    board: TrailBoard
    room_for_host = 150

    def __init__(self, services: Services, session: TrailSession) -> None:
        session.resume(services.context.settings.fills)
        super().__init__(services, session)
        self.pencil.aims, self.board.proved = True, session.known
        self._host, self._mood = session.trail.host, (Page(), CALM)  # It lasts while that page is told.
        self._hinted, self._squares = NO_MARKS, (1 << session.puzzle.first_clue) - 1
        self._is_teaching = not session.is_solved and session.is_first
        if self._is_teaching:
            self.job = self._show_the_first_move()

    @property
    def _move(self) -> Marks:
        return self.pencil.aim.within(~self.session.known.spots)

    @property
    def _is_at_the_hint(self) -> bool:
        return bool(self._move.spots) and self._move == self._hinted

    def standing_text(self) -> str:
        rule = hosts.twist(self._host) if self._has_suspects else tr("Pin only what you can prove.")
        return (
            rule
            if self._has_suspects and self.session.attempt.proved
            else joined(rule, self.stake() or self.board.advice())
        )

    @property
    def _has_suspects(self) -> bool:
        session = self.session
        return bool(session.trail.lies) and not session.known.yes & ~self._squares

    def verdict(self) -> str:
        return tally(self.session.track)

    def rule_pages(self) -> list[tuple[str, str]]:
        move = tr(
            "Mark what the clues prove, then press Pin it. Each proof may turn up a new clue. A mark that is "
            "not proved is a slip, and the trail goes on."
        )
        own = joined(
            hosts.twist(self._host), self.board.explainer().task(), self.board.explainer().how_to_mark()
        )
        return [
            (tr("Pin only what you can prove."), move),
            (tr("{name}'s trail", name=hosts.name(self._host)), own),
        ]

    def draw_message(self, screen: Screen, box: Box, text: str) -> None:
        """The host leaves the room to a long sentence."""
        is_over = self.session.is_solved and not self.context.news
        if box.h > 150:
            seat, box = box.cut_top(min(max(box.h - 170, 44), box.h - 110, 180), 2)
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
        (hint, main), move = self.draw_tools(screen, box), self._move
        text = tr("Go on") if self.pencil.has_more or self._is_at_the_hint else tr("Hint")
        screen.button("hint", hint, text, self._hint, keys="?")
        claim = joined(self.board.explainer().facts(move)) if move.spots else ""
        label, fits = f"{tr('Pin it')}: {claim}" if claim else "", Text(claim, SMALL - 2).width < main.w - 12
        style = "primary" if claim else "wood"
        screen.button("pin", main, tr("Pin it"), self._pin, style, "", label, detail=claim * fits, keys="P")
        screen.start = "pin"

    def _pin(self) -> None:
        if not (move := self._move).spots:
            self.context.refuse(joined(tr("First mark what you can prove."), self.board.advice()))
        elif slip := self.session.judge(move.within(self._squares)):  # Only a hint says which clue lies.
            self._show_slip(slip)
        else:
            self._place(move)

    def _show_slip(self, slip: Slip) -> None:
        """The words are the same whether the move was really true or false."""
        explainer, secret = self.board.explainer(), slip.secret
        instead = explainer.facts(slip.mark.opposite())
        text = tr("Not proved. This would fit every clue too, and here {facts}.", facts=instead)
        if slip.liar is not None:
            lie = mark(self.session.puzzle.first_clue + slip.liar, True)
            secret = secret.plus(lie)
            text = tr(
                "Not proved. If {lie}, this fits all the others, and here {facts}.",
                lie=explainer.facts(lie),
                facts=instead,
            )
        self.pencil.aim = NO_MARKS
        self._tell([Page(text, ringed=slip.mark.spots, secret=secret)], WINCING)
        self.context.sound("miss")

    def _place(self, move: Marks) -> None:
        session, before, had_suspects = self.session, self.session.known, self._has_suspects
        starts = self.board.ripple(session.place(move, self.context.settings.fills))
        self.pencil.aim = NO_MARKS
        self.context.sound("place")
        for count, start in enumerate(starts[1:_MOST_TICKS], 1):
            self.context.sound("dot", 1 + 0.07 * count, start)
        if session.is_solved:
            self.celebrate(starts[-1])
            return
        new = each(session.trail.shown(session.known) & ~session.trail.shown(before))
        for given in new:
            self.context.sound("pop", delay=self.board.turning_up(given))
        self._react(new, is_caught=had_suspects and not self._has_suspects)
        if count := (session.known.spots & ~before.spots & ~move.spots & self._squares).bit_count():
            self.context.say(tr("Filled in: {count}.", count=count), shown=False)

    def _react(self, new: list[int], is_caught: bool) -> None:
        """The host reads out one of the new clues, and a screen reader all of them."""
        explainer, unsaid = self.board.explainer(), new
        if is_caught:
            lie = explainer.facts(Marks(self.session.known.yes & ~self._squares))
            text = tr("You caught me: {facts}! The rest are true.", facts=lie)
        elif new:
            text, unsaid = joined(hosts.at_a_new_clue(self._host), explainer.clue_in_words(new[0])), new[1:]
        else:
            text = tr("Proved. What else follows?")
        cover = self.board.cover(new[0]) if new else 0
        advice, self._is_teaching = self.board.advice() if self._is_teaching else "", False
        self.board.news = Page(joined(text, advice), tuple(new), cover)
        self._tell([self.board.news], WINCING if is_caught else BEAMING)
        for given in unsaid:
            self.context.say(joined(tr("A new clue."), explainer.clue_in_words(given)), shown=False)

    def _hint(self) -> None:
        """One press lights the clues, the next tells the step and aims at it, and one more pins it."""
        if self.pencil.has_more:
            self.pencil.go_on()
            self._mood = self.pencil.page, THINKING
            self._aim_once_told()
        elif self._is_at_the_hint:
            self._place(self._hinted)
        else:
            self.job = self._work_out_step()

    def _work_out_step(self) -> Job[None]:
        session, explainer, known = self.session, self.board.explainer(), self.session.known
        step = yield from proofs.next_proof(session.puzzle, known)
        if step and session.known == known:
            pages, nudge, self._hinted = explainer.pages(step), explainer.nudge(step), step.marks
            if session.count_hint(step.marks):
                pages = [nudge, *(pages[1:] if nudge.supposed.spots else pages)]
            self.context.clear_status()
            self.pencil.aim = NO_MARKS
            self._tell(pages, THINKING)
            self._aim_once_told()

    def _aim_once_told(self) -> None:
        if not self.pencil.has_more:
            self.pencil.aim = self._hinted

    def _show_the_first_move(self) -> Job[None]:
        session, explainer, known = self.session, self.board.explainer(), self.session.known
        step = yield from proofs.next_proof(session.puzzle, known)
        if step and session.known == known and not self._move.spots:
            self.pencil.aim, page = step.marks, explainer.pages(step)[-1]
            self._tell([page._replace(text=joined(tr("Pin only what you can prove."), page.text))], CALM)

    def _tell(self, pages: list[Page], mood: str) -> None:
        self.pencil.tell([Line(page) for page in pages], self.board.explainer())
        self._mood = pages[0], mood
