"""A match together with its secrets, as files and saves hold it. No board is ever handed one."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.core.game import SOLVER, Game, Solo
from game.core.match import Match, Player, first_for, new_match
from game.core.moves import Guess, GuessValue, Hide, Move, Secret, Step
from game.core.text.phrases import Refusal

Secrets = Mapping[int, Secret]  # One player's, by stage. An unseen one is missing.


class PlayedMove(NamedTuple):
    stage: int
    player: int
    move: Move
    step: Step | None  # For a guess.


class Record(NamedTuple):
    match: Match
    secrets: tuple[Secrets, Secrets] = (MappingProxyType({}), MappingProxyType({}))
    extras: Mapping[str, object] = MappingProxyType({})  # A file's optional fields: kept, and never read.

    def played(self) -> Iterator[PlayedMove]:
        for index, stage in enumerate(self.match.stages):
            for player in stage.hiders[: stage.hidden]:
                yield PlayedMove(index, player, Hide(self.secrets[player].get(index)), None)
            for step in stage.steps:
                stated = None if index in self.secrets[1 - step.player] else step.answer
                yield PlayedMove(index, step.player, Guess(step.guess, stated), step)

    def is_unseen(self, player: int, stage: int) -> bool:
        """Whether the player has hidden a secret there that the record lacks."""
        played = self.match.stages[stage]
        return player in played.hiders[: played.hidden] and stage not in self.secrets[player]

    def asker(self, stage: int) -> int | None:
        """Who guesses at an unseen secret there. If both do, the one whose turn it is."""
        turn = self.match.stages[stage].guesser
        return next((player for player in (turn, 1 - turn) if self.is_unseen(1 - player, stage)), None)

    def after(self, move: Move) -> "Record":
        """Raises Refusal for a move that is illegal, or whose stated answer cannot be true."""
        self.match.expect(hiding=isinstance(move, Hide))
        return self._after_hiding(move.secret) if isinstance(move, Hide) else self._after_guess(*move)

    def after_all(self, moves: Iterable[Move]) -> "Record":
        record = self
        for move in moves:
            record = record.after(move)
        return record

    def before(self, step: Step) -> "Record":
        red, blue = ({at: secret for at, secret in own.items() if at <= step.stage} for own in self.secrets)
        return Record(self.match.rewound(step.stage, step.number), (red, blue), self.extras)

    def _after_hiding(self, secret: Secret | None) -> "Record":
        match, secrets = self.match, list(self.secrets)
        if secret is not None:
            match.check_secret(secret, match.stage)
            secrets[match.turn] = {**secrets[match.turn], match.stage: secret}
        return Record(match.after_hiding(), (secrets[0], secrets[1]), self.extras)

    def _after_guess(self, guess: GuessValue, stated: str | None) -> "Record":
        match = self.match
        match.known.check(guess)
        secret = self.secrets[1 - match.turn].get(match.stage)
        if secret is not None:
            answer = match.answer(secret, guess)
            if stated and (given := match.notation.plain_answer(stated)) != answer:
                raise Refusal(
                    "The answer to {guess} is {real}, not {given}.",
                    guess=match.notation.guess_text(guess),
                    real=answer,
                    given=given,
                )
        elif stated is None:
            raise Refusal(
                "The secret is not in the record, so {guess} needs its answer beside it.",
                guess=match.notation.guess_text(guess),
            )
        elif contradiction := match.known.after(guess, stated).contradiction():
            raise contradiction
        else:
            answer = stated
        return Record(match.after_guess(guess, answer), self.secrets, self.extras)


def solo_record(game: Game, solo: Solo, solver: Player, hider: Player) -> Record:
    match = new_match(game, solo.rules, (solver, hider), first_for(game, solo.rules, SOLVER))
    return Record(match).after_all([Hide(solo.secret), *map(Guess, solo.guesses)])
