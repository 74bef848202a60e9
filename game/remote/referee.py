"""Plays two logs against each other. Both devices run this on the same logs, and so agree."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.core.match import Match
from game.core.moves import GuessValue, Secret
from game.core.text.phrases import Refusal
from game.play.saved import Proof
from game.remote.player_message import ANSWER, GUESS, SEAL, Log, seal

_Parsed = TypeVar("_Parsed")


class _Foul(Exception):
    def __init__(self, seat: int, kind: Proof) -> None:
        self.seat, self.kind = seat, kind


class Referee:
    """Logs only grow, so it goes on from where it stopped."""

    def __init__(self, match: Match, number: int, keys: Sequence[str]) -> None:
        self.match, self.number, self.keys = match, number, keys
        self.asked: GuessValue | None = None  # A guess that waits for its answer.
        self.secrets: tuple[dict[int, Secret], dict[int, Secret]] = (
            {},
            {},
        )  # Those that have passed the check.
        self.foul: tuple[int, Proof] | None = None  # Whose, and which.
        self._read = [0, 0]
        self._checked_steps: dict[tuple[int, int], int] = {}  # An answer may cross a resignation.
        self._seals: tuple[dict[int, str], dict[int, str]] = ({}, {})

    def follow(self, logs: Sequence[Log]) -> None:
        try:
            if not self.foul:
                while not self.match.over and self._play_one(logs):
                    pass
                for seat, log in enumerate(logs):
                    self._check_reveals(seat, log, any(each.resigned or each.closed for each in logs))
        except _Foul as foul:
            self.foul, self.asked = (foul.seat, foul.kind), None
        if self.foul and self.foul[1] is Proof.FALSE_ANSWER:
            self._look_for_the_cause(self.foul[0], logs[self.foul[0]])

    def _look_for_the_cause(self, seat: int, log: Log) -> None:
        """Answers that cannot all be true end the match at once. The secret may then show why they were."""
        try:
            if self.match.stage in self._seals[seat] and self.match.stage in log.reveals:
                self._unsealed(seat, self.match.stage, log)
        except _Foul as foul:
            self.foul = foul.seat, foul.kind

    def has_checked(self, seat: int) -> bool:
        """Whether every answer that this player gave has been held against a secret."""
        return all(step.stage in self.secrets[seat] for step in self.match.steps if step.player != seat)

    def _play_one(self, logs: Sequence[Log]) -> bool:
        match, seat, notation = self.match, self.match.turn, self.match.notation
        if match.hiding:
            if (sealed := self._next(logs, seat, SEAL, str)) is None:
                return False
            self._seals[seat][match.stage], self.match = SEAL + sealed, match.after_hiding()
        elif self.asked is None:
            self.asked = self._next(logs, seat, GUESS, self._legal_guess)
            return self.asked is not None
        else:
            if (answer := self._next(logs, 1 - seat, ANSWER, notation.parse_answer)) is None:
                return False
            if match.known.after(self.asked, answer).contradiction():
                raise _Foul(1 - seat, Proof.FALSE_ANSWER)
            self.match, self.asked = match.after_guess(self.asked, answer), None
        return True

    def _legal_guess(self, text: str) -> GuessValue:
        guess = self.match.notation.parse_guess(text)
        self.match.known.check(guess)
        return guess

    def _next(
        self, logs: Sequence[Log], seat: int, sign: str, parse: Callable[[str], _Parsed]
    ) -> _Parsed | None:
        if self._read[seat] == len(logs[seat].moves):
            return None
        move = logs[seat].moves[self._read[seat]]
        self._read[seat] += 1
        try:
            if move.startswith(sign):
                return parse(move[1:])
        except Refusal:
            pass
        raise _Foul(seat, Proof.ILLEGAL_MOVE)

    def _check_reveals(self, seat: int, log: Log, is_given_up: bool) -> None:
        for index in self._seals[seat].keys() & log.reveals.keys():
            stage = self.match.stages[index]
            if not (stage.over or is_given_up) or self._checked_steps.get((seat, index)) == len(stage.steps):
                continue
            self._checked_steps[seat, index] = len(stage.steps)
            self.secrets[seat].pop(index, None)
            secret = self._unsealed(seat, index, log)
            for guess, answer in stage.known[1 - seat].turns:
                if self.match.answer(secret, guess) != self.match.notation.plain_answer(answer):
                    raise _Foul(seat, Proof.FALSE_ANSWER)
            self.secrets[seat][index] = secret

    def _unsealed(self, seat: int, stage: int, log: Log) -> Secret:
        if seal(self.keys[seat], self.number, stage, log.reveals[stage]) != self._seals[seat][stage]:
            raise _Foul(seat, Proof.CHANGED_SECRET)
        try:
            secret = secret_in(log.reveals[stage], self.match)
            self.match.check_secret(secret, stage)
        except Refusal:
            raise _Foul(seat, Proof.ILLEGAL_SECRET) from None
        return secret


def secret_in(reveal: str, match: Match) -> Secret:
    return match.notation.parse_secret(reveal.partition(" ")[2])
