"""The only writer of a match in play. It applies an event, saves, and offers the new view."""

from collections.abc import Callable
from typing import Any

from game.core.knowledge import Exchange, after_all
from game.core.moves import Guess, Hide, Task
from game.core.phrases import Refusal
from game.core.record import Record
from game.core.rules import Step
from game.core.thinking import Thinking
from game.play.events import Answers, CrossOff, Event, NextStage, SetDraft, SwitchAid, TakeHint
from game.play.saved import Progress, SavedMatch
from game.play.seats import Occupant, Seat
from game.play.view import View


class Table:
    def __init__(
        self,
        saved: SavedMatch,
        occupants: tuple[Occupant, Occupant],
        keep: Callable[[SavedMatch], None],
        now: Callable[[], str] = str,
    ) -> None:
        self._opened, self._keep, self._now, self._played = saved, keep, now, saved.played
        self._match, self._progress = saved.record.match, saved.progress
        self._seats = [Seat(*each) for each in zip(occupants, saved.record.secrets, strict=True)]
        self._let_seats_hide()
        self.view = self._view()

    @property
    def saved(self) -> SavedMatch:
        secrets = self._seats[0].secrets, self._seats[1].secrets
        record = Record(self._match, secrets, self._opened.record.extras)
        return self._opened._replace(record=record, progress=self._progress, played=self._played)

    def save(self) -> None:
        self._keep(self.saved)

    def thinking(self) -> Thinking[Any] | None:
        """The next guess, if the seat whose turn it is makes its own."""
        if self.view.ended or self._match.hiding or self._awaits_answers:
            return None
        return self._seats[self._match.turn].occupant.guess(self._match)

    def apply(self, event: Event) -> Step | None:
        """Returns the guess that got its answer, if one did. Raises Refusal, and then has changed nothing."""
        step = None
        match event:
            case Hide(secret):
                self._hide(secret)
                self._let_seats_hide()
            case Guess(guess):
                step = self._guess(guess)
            case Answers(turns):
                step = self._take_answers(turns)
            case SetDraft(draft):
                self._note(draft=draft if draft and draft.text else None)
            case CrossOff(symbol):
                self._note(crossed=self._progress.crossed ^ {symbol})
            case SwitchAid(aid, on):
                others = tuple(other for other in self._progress.aids if other != aid)
                self._note(aids=(*others, aid) if on else others, helped=self._progress.helped or on)
            case TakeHint():
                self._note(helped=True)
            case NextStage():
                self._clear()
        self.view, self._played = self._view(), self._now()
        self.save()
        return step

    @property
    def _ended(self) -> bool:
        return self._match.stages[self._progress.stage].over

    @property
    def _awaits_answers(self) -> bool:
        return self._progress.asked is not None or bool(self._progress.disputed)

    def _note(self, **changes: Any) -> None:
        self._progress = self._progress._replace(**changes)

    def _expect(self, hiding: bool) -> None:
        self._match.expect(hiding)
        if self._ended or self._awaits_answers:
            raise _out_of_turn()

    def _hide(self, secret: Any | None) -> None:
        self._expect(hiding=True)
        match, seat = self._match, self._seats[self._match.turn]
        if secret is not None:
            match.rules.check_secret(secret, match.stage)
            self._seats[match.turn] = seat.holding(match.stage, secret)
        self._use_up_draft(seat)
        self._match = match.after_hiding()

    def _let_seats_hide(self) -> None:
        while self._match.hiding and not self._ended:
            hide = self._seats[self._match.turn].occupant.hide(self._match)
            if hide is None:
                return
            self._hide(hide.secret)

    def _guess(self, guess: Any) -> Step | None:
        self._expect(hiding=False)
        match = self._match
        match.known.check(guess)
        self._use_up_draft(self._seats[match.turn])
        answer = self._seats[1 - match.turn].answer(match, guess)
        if answer is None:
            self._note(asked=guess)
            return None
        self._match = match.after_guess(guess, answer)
        step = self._latest_step()
        self._play_postponed()
        return step

    def _use_up_draft(self, mover: Seat) -> None:
        """What is typed ahead while another seat moves stays."""
        if mover.occupant.at_screen:
            self._note(draft=None)

    def _take_answers(self, turns: tuple[Exchange, ...]) -> Step | None:
        if not self._awaits_answers or not turns:
            raise _out_of_turn()
        match = self._match
        self._note(asked=None, draft=None)
        if after_all(match.known_at_start(match.stage, match.turn), turns).contradiction():
            self._note(disputed=turns)
            return None
        # A corrected answer changes whose turn came next, so both players' guesses are dealt out again.
        corrected, others = tuple(Guess(*turn) for turn in turns), self._guesses_of(1 - match.turn)
        self._note(disputed=(), postponed=(others, corrected) if match.turn else (corrected, others))
        self._match = match.rewound(match.stage, steps=0)
        self._play_postponed()
        return self._latest_step()

    def _guesses_of(self, player: int) -> tuple[Guess, ...]:
        unseen = self._match.stage not in self._seats[1 - player].secrets
        turns = self._match.current.known[player].turns
        made = (Guess(guess, answer if unseen else None) for guess, answer in turns)
        return (*made, *self._progress.postponed[player])

    def _play_postponed(self) -> None:
        queues = [list(guesses) for guesses in self._progress.postponed]
        while not self._ended and queues[self._match.turn]:
            guess, stated = queues[self._match.turn].pop(0)
            answer = self._seats[1 - self._match.turn].answer(self._match, guess) or stated
            assert answer
            self._match = self._match.after_guess(guess, answer)
        self._note(postponed=(tuple(queues[0]), tuple(queues[1])))

    def _latest_step(self) -> Step:
        return self._match.stages[self._progress.stage].steps[-1]

    def _clear(self) -> None:
        if self._match.over or not self._ended:
            raise _out_of_turn()
        self._progress = Progress(self._match.stage, aids=self._progress.aids, helped=self._progress.helped)
        self._let_seats_hide()

    def _task(self) -> Task | None:
        match = self._match
        if self._ended:
            return None
        if self._awaits_answers:
            return Task.ANSWER if self._seats[1 - match.turn].occupant.answered_at_screen else None
        if not self._seats[match.turn].occupant.at_screen:
            return None
        return Task.HIDE if match.hiding else Task.GUESS

    def _view(self) -> View:
        people = tuple(player for player, seat in enumerate(self._seats) if seat.occupant.at_screen)
        stage = self._match.stages[self._progress.stage]
        held = [seat.secrets.get(self._progress.stage) for seat in self._seats]
        return View(
            self._match,
            self._progress,
            people,
            self._task(),
            secrets=tuple(held[player] if stage.over or people == (player,) else None for player in (0, 1)),
            unseen=tuple(
                player in stage.hiders[: stage.hidden] and held[player] is None for player in (0, 1)
            ),
        )


def _out_of_turn() -> Refusal:
    return Refusal("That cannot be done now.")
