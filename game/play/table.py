"""The only writer of a match in play. It applies an event, saves, and offers the new view."""

from collections.abc import Callable
from typing import Any

from game.core.jobs import Job
from game.core.match import Match
from game.core.moves import Exchange, Guess, GuessValue, Hide, Secret, Step, Task, after_all
from game.core.record import Record
from game.core.text.phrases import Refusal
from game.play import replay_corrections
from game.play.events import (
    Answers,
    Correct,
    Correction,
    Event,
    NextStage,
    SetDraft,
    SetMarks,
    SwitchAid,
    TakeHint,
    Uncover,
)
from game.play.saved import Progress, RemoteOutcome, SavedMatch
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
        self._match, self._progress = saved.whole_record.match, saved.progress
        self._seats = [Seat(*each) for each in zip(occupants, saved.record.secrets, strict=True)]
        # The next stage as it was left for a correction in the one before. Only a new answer ends it.
        self._left: tuple[Match, list[Seat], Progress] | None = None
        self._let_seats_hide()
        if saved.progress.correction:
            self._open(saved.progress.correction)
        self.view = self._view()

    @property
    def saved(self) -> SavedMatch:
        match, seats, progress = self._unrewound()
        record, last_guess = self._record_of(match, seats), None
        if match.over and progress.correction:
            *_, last = record.played()
            assert last.step and isinstance(last.move, Guess)
            record, last_guess = record.before(last.step), last.move
        return self._opened._replace(
            record=record, progress=progress, played=self._played, last_guess=last_guess
        )

    def save(self) -> None:
        self._keep(self.saved)

    def next_guess(self) -> Job[GuessValue] | None:
        """Its making, if the seat whose turn it is makes its own."""
        if self.view.ended or self._match.hiding or self._awaits_answers:
            return None
        return self._seats[self._match.turn].occupant.guess(self._match)

    def apply(self, event: Event) -> tuple[Step, ...]:
        """Returns the steps that it added to the stage. Raises Refusal, and then has changed nothing."""
        before = self.view
        match event:
            case Hide(secret):
                self._hide(secret)
                self._let_seats_hide()
            case Guess(guess):
                self._guess(guess)
            case Answers(turns):
                self._take_answers(turns)
            case Correct(None):
                (self._match, self._seats, self._progress), self._left = self._unrewound(), None
                self._note(correction=None)
            case Correct(Correction() as correction):
                self._open(correction)
            case SetDraft(draft):
                self._note(draft=draft if draft and draft.text else None)
            case SetMarks(player, marks):
                red, blue = self._progress.marks
                self._note(marks=(red, marks) if player else (marks, blue))
            case SwitchAid(aid, on):
                others = tuple(other for other in self._progress.aids if other != aid)
                self._note(aids=(*others, aid) if on else others, helped=self._progress.helped or on)
            case TakeHint():
                self._note(helped=True)
            case Uncover():
                if not before.covered or self._awaits_answers:
                    raise _out_of_turn()
                self._note(uncovered=self._progress.stage + 1)
            case NextStage():
                self._clear()
        self._changed()
        return self.view.stage.steps[len(before.stage.steps) :] if isinstance(event, Guess | Answers) else ()

    def take_refereed(
        self, record: Record, asked: GuessValue | None, outcome: RemoteOutcome, helped: bool
    ) -> None:
        """On two devices, the friend's moves, answers and secrets come from the referee of both logs."""
        match, progress = record.match, self._progress
        self._match, self._opened = match, self._opened._replace(remote_outcome=outcome)
        self._seats = [
            Seat(seat.occupant, own) for seat, own in zip(self._seats, record.secrets, strict=True)
        ]
        # An ended stage stays on the table until the player goes on, or the next one has begun without them.
        has_begun = match.current.steps or asked is not None or match.stage in record.secrets[outcome.seat]
        stage = match.stage if has_begun or match.over else max(progress.stage, match.stage - 1)
        self._progress = progress if stage == progress.stage else progress.cleared(stage)
        self._note(
            asked=asked, helped=progress.helped or helped, draft=None if match.over else self._progress.draft
        )
        self._changed()

    def _changed(self) -> None:
        self.view, self._played = self._view(), self._now()
        self.save()

    @property
    def _record(self) -> Record:
        return self._record_of(self._match, self._seats)

    def _record_of(self, match: Match, seats: list[Seat]) -> Record:
        return Record(match, (seats[0].secrets, seats[1].secrets), self._opened.record.extras)

    def _unrewound(self) -> tuple[Match, list[Seat], Progress]:
        now = self._progress
        if not self._left:
            return self._match, self._seats, now
        match, seats, left = self._left
        return match, seats, left._replace(aids=now.aids, helped=now.helped, correction=now.correction)

    @property
    def _ended(self) -> bool:
        return self._match.stages[self._progress.stage].over

    @property
    def _awaits_answers(self) -> bool:
        progress = self._progress
        return progress.asked is not None or bool(progress.disputed or progress.correction)

    def _note(self, **changes: Any) -> None:
        self._progress = self._progress._replace(**changes)

    def _expect(self, hiding: bool) -> None:
        self._match.expect(hiding)
        if self._ended or self._awaits_answers:
            raise _out_of_turn()

    def _hide(self, secret: Secret | None) -> None:
        self._expect(hiding=True)
        match, seat = self._match, self._seats[self._match.turn]
        if secret is not None:
            match.check_secret(secret, match.stage)
            self._seats[1 - match.turn].occupant.hear(Hide(secret))
            self._seats[match.turn] = seat.holding(match.stage, secret)
        self._use_up_draft(seat)
        self._match = match.after_hiding()

    def _let_seats_hide(self) -> None:
        while self._match.hiding and not self._ended:
            hide = self._seats[self._match.turn].occupant.hide(self._match)
            if hide is None:
                return
            self._hide(hide.secret)

    def _guess(self, guess: GuessValue) -> None:
        self._expect(hiding=False)
        match = self._match
        match.known.check(guess)
        self._seats[1 - match.turn].occupant.hear(Guess(guess))
        self._use_up_draft(self._seats[match.turn])
        answer = self._seats[1 - match.turn].answer(match, guess)
        if answer is None:
            self._note(asked=guess)
        else:
            self._deal(match.after_guess(guess, answer), self._progress.postponed)

    def _use_up_draft(self, mover: Seat) -> None:
        """What is typed ahead while another seat moves stays."""
        if mover.occupant.at_screen:
            self._note(draft=None)

    def _take_answers(self, turns: tuple[Exchange, ...]) -> None:
        match, progress, seats = self._match, self._progress, self._seats
        stage, asker = progress.stage, self.view.asker if progress.correction else match.turn
        if not self._awaits_answers or not turns or asker is None:
            raise _out_of_turn()
        self._left = None
        # Of a draft there stays what was typed ahead for a guess.
        draft = progress.draft and match.game.read_draft(match.rules, stage, Task.GUESS, progress.draft.text)
        self._note(asked=None, correction=None, disputed=(), draft=draft if draft and draft.text else None)
        if not after_all(match.first_knowledge(stage), turns).contradiction():
            match, hands = replay_corrections.taken_up(match, seats, stage, 0, progress.postponed)
            self._deal(
                match, replay_corrections.replaced(hands, asker, tuple(Guess(*turn) for turn in turns))
            )
            return
        if self._ended or match.turn != asker:
            # Play waits for a correction at the asker's turn.
            last = max(step.number for step in match.stages[stage].steps if step.player == asker)
            self._match, hands = replay_corrections.taken_up(match, seats, stage, last, progress.postponed)
            self._note(postponed=replay_corrections.replaced(hands, asker, ()))
        self._note(disputed=turns)

    def _deal(self, match: Match, hands: replay_corrections.Hands) -> None:
        self._match, postponed = replay_corrections.dealt(match, self._seats, self._progress.stage, hands)
        self._note(postponed=postponed)

    def _open(self, correction: Correction) -> None:
        stage, progress = self._correctable_stage(), self._progress
        if stage is None:
            raise Refusal("There is no answer to correct yet.")
        given = self._view().answers_given
        if stage != progress.stage:
            progress = progress.cleared(stage)
            given = tuple(self._match.stages[stage].known[self._asker(stage) or 0].turns)
        if not -len(given) <= correction.answer < len(given):
            raise _out_of_turn()
        if stage != self._progress.stage:
            self._left = self._match, self._seats, self._progress
        if stage != self._match.stage:
            self._match = self._match.rewound(stage, len(self._match.stages[stage].steps))
            self._seats = [seat.up_to(stage) for seat in self._seats]
        self._progress = progress._replace(
            correction=correction._replace(answer=correction.answer % len(given))
        )

    def _asker(self, stage: int) -> int | None:
        asker = self._record.asker(stage)
        return asker if asker is not None and self._seats[1 - asker].occupant.answered_at_screen else None

    def _correctable_stage(self) -> int | None:
        """The latest with a guess in it, if it has answers that were given by hand."""
        if self._progress.disputed:
            return self._progress.stage
        stages = self._match.stages
        index = len(stages) - 1 if stages[-1].steps else max(len(stages) - 2, 0)
        asker = self._asker(index)
        answered = asker is not None and stages[index].known[asker].turns
        is_open = self._progress.uncovered <= index <= self._progress.stage and not self._match.gave_up
        return index if answered and is_open else None

    def _clear(self) -> None:
        if self._match.over or not self._ended or self._awaits_answers:
            raise _out_of_turn()
        self._progress = self._progress.cleared(self._match.stage)
        self._let_seats_hide()

    def _task(self) -> Task | None:
        match = self._match
        if self._progress.correction:
            return Task.ANSWER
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
        asker, correctable = self._asker(self._progress.stage), self._correctable_stage()
        is_missed = asker is not None and held[asker] is not None and not stage.known[1 - asker].solved
        covered = stage.over and is_missed and correctable == self._progress.stage
        is_open = stage.over and not covered
        return View(
            self._match,
            self._progress,
            people,
            self._task(),
            secrets=tuple(held[player] if is_open or people == (player,) else None for player in (0, 1)),
            unseen=tuple(self._record.is_unseen(player, self._progress.stage) for player in (0, 1)),
            asker=asker,
            correctable=correctable is not None,
            covered=covered,
            own_secret=self._opened.own_secret,
        )


def _out_of_turn() -> Refusal:
    return Refusal("That cannot be done now.")
