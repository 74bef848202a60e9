"""A match: two seats and a list of moves. Everything else is derived by the referee."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.code import rules as code
from game.core.notation import HIDE, normalize
from game.core.phrases import Refusal
from game.mass import rules as mass
from game.referee.code import CodeReferee
from game.referee.mass import MassReferee

GAMES = ("code", "mass")
COMPUTERS = ("easy", "normal", "hard", "master")
HIDDEN = "hidden"

Rules = code.Rules | mass.Rules
Knowledge = code.BreakerView | mass.HunterView


class Player(NamedTuple):
    name: str
    computer: str | None = None


class Step(NamedTuple):
    """A move as a clean record writes it, and what came of it."""

    move: str
    answer: str
    player: int
    stage: int  # Which game of Code or level of Mass, from 0.

    @property
    def guess(self) -> str:
        return self.move.split()[0]


class Match:
    def __init__(self, rules: Rules, players: tuple[Player, Player], first: int = 0) -> None:
        self.rules = rules
        self.players = players
        self.first = first
        self.steps: list[Step] = []
        self.extras: dict[str, Any] = {}  # The record's optional fields. The rules never read them.
        self._referee = (
            CodeReferee(rules, first) if isinstance(rules, code.Rules) else MassReferee(rules, first)
        )

    @property
    def game(self) -> str:
        return "code" if isinstance(self.rules, code.Rules) else "mass"

    @property
    def moves(self) -> list[str]:
        return [step.move for step in self.steps]

    @property
    def turn(self) -> int:
        return self._referee.turn

    @property
    def hiding(self) -> bool:
        """Whether the next move hides a secret."""
        return self._referee.hiding

    @property
    def stage(self) -> int:
        """The game or level that the next move belongs to; the last one when the match is over."""
        return self._referee.stage

    @property
    def stages(self) -> int:
        return self.rules.games if isinstance(self.rules, code.Rules) else len(self.rules.levels)

    @property
    def over(self) -> bool:
        return self._referee.over

    @property
    def scores(self) -> tuple[int, int]:
        return self._referee.scores

    @property
    def winner(self) -> int | None:
        if not self.over:
            return None
        if (winner := self._referee.puzzle_winner) is not None:
            return winner
        red, blue = self.scores
        return None if red == blue else int(blue > red)

    def play(self, text: str) -> Step:
        """Makes a move, or raises Refusal and changes nothing."""
        if self.over:
            raise Refusal("The match is already over.")
        player, stage, normal = self.turn, self.stage, normalize(text)
        if normal.startswith(HIDE):
            if not self.hiding:
                raise Refusal("It is time to guess, not to hide.")
            move, answer = f"hide {self._referee.hide(normal.removeprefix(HIDE).lstrip(':'))}", HIDDEN
        elif self.hiding:
            raise Refusal('A secret must be hidden first, with a move that begins with "hide".')
        else:
            move, answer = self._referee.guess(text)
        self.steps.append(Step(move, answer, player, stage))
        return self.steps[-1]

    def with_moves(self, moves: Iterable[str]) -> "Match":
        """The same table, played with other moves."""
        other = Match(self.rules, self.players, self.first)
        other.extras = dict(self.extras)
        for move in moves:
            other.play(move)
        return other

    def code_view(self, player: int | None) -> code.View:
        assert isinstance(self._referee, CodeReferee)
        return self._referee.view(player)

    def mass_view(self, player: int | None) -> mass.View:
        assert isinstance(self._referee, MassReferee)
        return self._referee.view(player)

    def knowledge(self, stage: int, player: int) -> Knowledge:
        """What a player has learnt by guessing in one game or level."""
        return self._referee.knowledge(stage, player)

    def knowledge_before(self, index: int) -> Knowledge:
        """What the player of the guess `steps[index]` knew when making it."""
        step = self.steps[index]
        known, earlier = self.knowledge(step.stage, step.player), 0
        while self.steps[index - 1].answer != HIDDEN:
            index -= 1
            earlier += self.steps[index].player == step.player
        if isinstance(known, code.BreakerView):
            return known._replace(turns=known.turns[:earlier])
        return known._replace(shots=known.shots[:earlier])
