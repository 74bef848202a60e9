"""Rules, opponents and a coach for any game whose secrets are few enough to try them all."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.core.dice import Dice
from game.core.game import BaseGame, Choices, SetUp, Solo, Traits, opponent_option
from game.core.jobs import Job, at_once
from game.core.text.parsing import choice, rules_or_defaults
from game.core.text.phrases import Contradiction, Phrase
from game.core.verdict import BEST, FAIR, WASTED, Hint, Verdict, fortune


class Rounds(NamedTuple):
    games: int = 2


class Candidates(NamedTuple):
    """The secrets that fit the answers so far."""

    left: tuple[str, ...]
    answer: Callable[[str, str], str]
    turns: tuple[tuple[str, str], ...] = ()

    @property
    def solved(self) -> bool:
        return any(answer == self.answer(guess, guess) for guess, answer in self.turns)

    @property
    def cost(self) -> int:
        return len(self.turns)

    def check(self, guess: str) -> None:
        """Every secret may be guessed, even twice."""

    def after(self, guess: str, answer: str) -> "Candidates":
        left = tuple(secret for secret in self.left if self.answer(secret, guess) == answer)
        return Candidates(left, self.answer, (*self.turns, (guess, answer)))

    def contradiction(self) -> Contradiction | None:
        return None if self.left else Contradiction("The answers cannot all be true.")

    def left_after(self, guess: str) -> list[int]:
        """For each secret that is left, how many would be."""
        counts = Counter(self.answer(secret, guess) for secret in self.left)
        return [counts[self.answer(secret, guess)] for secret in self.left]

    def best(self) -> str:
        return min(self.left, key=lambda guess: sum(self.left_after(guess)))


class ListedNotation(NamedTuple):
    secrets: Sequence[str]
    answers: Sequence[str]

    def parse_guess(self, text: str) -> str:
        return choice("move", text, self.secrets)

    def parse_answer(self, text: str) -> str:
        return choice("answer", text, self.answers)

    def split_answer(self, text: str) -> tuple[str, str]:
        guess, _, answer = text.strip().partition(" ")
        return guess, answer

    def guess_text(self, guess: str) -> str:
        return guess

    def plain_answer(self, answer: str) -> str:
        return answer

    def parse_secret(self, text: str) -> str:
        return self.parse_guess(text)

    def secret_text(self, secret: str) -> str:
        return secret


class SmallGame(BaseGame[Rounds, Candidates, str, str]):
    """A guess names a secret. Only the right guess may get the answer that the right guess gets."""

    secrets: tuple[str, ...]  # One word each.

    def read_rules(self, fields: Mapping[str, object]) -> Rounds:
        return Rounds(choice("games", rules_or_defaults(fields, Rounds()._asdict())["games"], (1, 2)))

    def write_rules(self, rules: Rounds) -> dict[str, object]:
        return rules._asdict()

    def traits(self, rules: Rounds) -> Traits:
        return Traits(rules.games, by_points=rules.games > 1, is_even=rules.games > 1)

    def notation(self, rules: Rounds) -> ListedNotation:
        answers = {self.answer(rules, secret, guess) for secret in self.secrets for guess in self.secrets}
        return ListedNotation(self.secrets, sorted(answers))

    def set_up(self, choices: Choices) -> SetUp:
        return SetUp(Rounds(), choices[opponent_option(self)])

    def daily(self, dice: Dice) -> Solo:
        return Solo(Rounds(1), dice.pick(self.secrets))

    def first_knowledge(self, rules: Rounds, stage: int) -> Candidates:
        return Candidates(self.secrets, self._answer)

    def choose_secret(self, rules: Rounds, stage: int, computer: str, seed: int) -> Job[str]:
        return at_once(Dice(seed, "hide").pick(self.secrets))

    def choose_guess(self, known: Candidates, computer: str, seed: int) -> Job[str]:
        any_that_fits = Dice(seed, f"guess {known.cost}").pick(known.left)
        return at_once(any_that_fits if computer in ("easy", "normal") else known.best())

    def hint(self, rules: Rounds, known: Candidates) -> Job[Hint]:
        nudge = Phrase("Still possible: {count}.", count=len(known.left))
        return at_once(Hint(nudge, known.best(), Phrase("Try {guess}.", guess=known.best())))

    def review(self, rules: Rounds, known: Candidates, guess: str, answer: str) -> Job[Verdict]:
        before, after, spread = len(known.left), len(known.after(guess, answer).left), known.left_after(guess)
        expected, least = sum(spread) / before, sum(known.left_after(known.best())) / before
        if expected == before and guess not in known.left:
            grade, skill = WASTED, 0.0
        else:
            grade, skill = (
                (BEST, 1.0) if expected <= least else (FAIR, (before - expected) / (before - least))
            )
        luck = fortune(sum(each < after for each in spread), sum(each > after for each in spread), before)
        better = None if grade == BEST else known.best()
        return at_once(Verdict(before, after, expected, grade, better, skill, luck, (), ()))

    def _answer(self, secret: str, guess: str) -> str:
        return self.answer(Rounds(), secret, guess)
