"""A match as an onlooker knows it. It is immutable, and holds no secret."""

from typing import Any, NamedTuple

from game.core.game import Game, Traits
from game.core.moves import GuessValue, Knowledge, Notation, Rules, Secret, Stage, Step, after_all
from game.core.text.phrases import Refusal

SEAT_NAMES = ("Red", "Blue")


class Player(NamedTuple):
    name: str
    computer: str | None = None
    chosen: bool = False  # The name is that of the seat, and the person is really called so.


Players = tuple[Player, Player]


class Match(NamedTuple):
    game: Game
    rules: Rules
    players: Players
    first: int  # What that means is for the rules to say.
    stages: tuple[Stage[Any], ...]  # Those that have begun.
    gave_up: tuple[int, ...] = ()  # The players who resigned or forfeited, which ends it where it stands.

    @property
    def traits(self) -> Traits:
        return self.game.traits(self.rules)

    @property
    def notation(self) -> Notation:
        return self.game.notation(self.rules)

    @property
    def stage(self) -> int:
        """The one that the next move belongs to; the last one when the match is over."""
        return len(self.stages) - 1

    @property
    def current(self) -> Stage[Any]:
        return self.stages[-1]

    @property
    def over(self) -> bool:
        return self.current.over or bool(self.gave_up)

    @property
    def hiding(self) -> bool:
        """Whether the next move hides a secret."""
        return self.current.hidden < len(self.current.hiders)

    @property
    def turn(self) -> int:
        return self.current.hiders[self.current.hidden] if self.hiding else self.current.guesser

    @property
    def known(self) -> Any:
        """What the player who guesses next has learnt."""
        return self.current.known[self.current.guesser]

    @property
    def steps(self) -> list[Step]:
        return [step for stage in self.stages for step in stage.steps]

    @property
    def scores(self) -> tuple[int, int]:
        points = [self.game.points(self.rules, stage) for stage in self.stages]
        return sum(red for red, _ in points), sum(blue for _, blue in points)

    @property
    def winner(self) -> int | None:
        if not self.over:
            return None
        if self.gave_up:
            return 1 - self.gave_up[0] if len(self.gave_up) == 1 else None
        if not self.traits.by_points:  # One player seeks, and wins by finding everything.
            seeker = self.stages[0].guesser
            return seeker if all(stage.known[seeker].solved for stage in self.stages) else 1 - seeker
        red, blue = self.scores
        return None if red == blue else int(blue > red)

    def answer(self, secret: Secret, guess: GuessValue) -> str:
        return self.game.answer(self.rules, secret, guess)

    def check_secret(self, secret: Secret, stage: int) -> None:
        self.game.check_secret(self.rules, secret, stage)

    def expect(self, hiding: bool) -> None:
        """Raises Refusal unless it is time for that kind of move."""
        if self.over:
            raise Refusal("The match is already over.")
        if hiding and not self.hiding:
            raise Refusal("It is time to guess, not to hide.")
        if self.hiding and not hiding:
            raise Refusal('A secret must be hidden first, with a move that begins with "hide".')

    def after_hiding(self) -> "Match":
        self.expect(hiding=True)
        hidden = self.current._replace(hidden=self.current.hidden + 1)
        return self._replace(stages=(*self.stages[:-1], hidden))

    def after_guess(self, guess: GuessValue, answer: str) -> "Match":
        """The caller has checked the guess, and vouches for the answer."""
        stage, player = self.current, self.current.guesser
        known = stage.known[player].after(guess, answer)
        step = Step(self.stage, len(stage.steps), player, *known.turns[-1])
        stage = stage._replace(
            known=(stage.known[0], known) if player else (known, stage.known[1]), steps=(*stage.steps, step)
        )
        guesser = self.game.next_guesser(self.rules, stage)
        stage = stage._replace(over=True) if guesser is None else stage._replace(guesser=guesser)
        stages = (*self.stages[:-1], stage)
        if stage.over and len(stages) < self.traits.stage_count:
            stages += (self.game.opening(self.rules, self.first, len(stages)),)
        return self._replace(stages=stages)

    def rewound(self, stage: int, steps: int) -> "Match":
        """As it stood after so many steps of a stage."""
        played = self.stages[stage]
        opening = self.game.opening(self.rules, self.first, stage)._replace(hidden=played.hidden)
        match = self._replace(stages=(*self.stages[:stage], opening), gave_up=())
        for step in played.steps[:steps]:
            match = match.after_guess(step.guess, step.answer)
        return match

    def first_knowledge(self, stage: int) -> Knowledge:
        known: Knowledge = self.game.first_knowledge(self.rules, stage)
        return known

    def known_before(self, step: Step) -> Knowledge:
        """What the player of a step knew when making it."""
        earlier = self.stages[step.stage].steps[: step.number]
        own = ((each.guess, each.answer) for each in earlier if each.player == step.player)
        return after_all(self.first_knowledge(step.stage), own)


def new_match(game: Game, rules: Rules, players: Players, first: int = 0) -> Match:
    return Match(game, rules, players, first, (game.opening(rules, first, 0),))


def first_for(game: Game, rules: Rules, guesser: int) -> int:
    """The `first` with which that player makes the first guess."""
    return 0 if game.opening(rules, 0, 0).guesser == guesser else 1
