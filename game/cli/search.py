"""The computer's search for a secret that only a person knows. No limit of guesses applies."""

from typing import Any

from game.core.game import Game
from game.core.jobs import finish
from game.core.knowledge import Exchange, after_all, suspects
from game.core.rules import Rules


class Search:
    def __init__(self, game: Game, rules: Rules, computer: str, seed: int) -> None:
        self._game, self._rules, self._computer, self._seed = game, rules, computer, seed
        opening = rules.opening(first=0, stage=0)
        self._start = opening.known[opening.guesser]
        self._terminal = game.terminal()
        self.secret_name, self.opening = self._terminal.secret, self._terminal.solve_opening(rules)
        self.turns: list[Exchange] = []

    @property
    def solved(self) -> bool:
        return bool(after_all(self._start, self.turns).solved)

    @property
    def is_possible(self) -> bool:
        return not after_all(self._start, self.turns).contradiction()

    def suspects(self) -> list[int]:
        return list(suspects(self._start, self.turns))

    def next_guess(self) -> Any:
        return finish(self._game.choose_guess(after_all(self._start, self.turns), self._computer, self._seed))

    def text(self, guess: Any) -> str:
        return self._rules.notation.guess_text(guess)

    def parse_answer(self, text: str) -> str:
        return self._terminal.read_answer(self._rules, text)

    def true_answers(self, secret_text: str) -> list[str]:
        secret = self._rules.notation.parse_secret(secret_text)
        self._rules.check_secret(secret, stage=0)
        return [self._rules.answer(secret, guess) for guess, _ in self.turns]

    def drop_what_follows_the_end(self) -> None:
        """A corrected answer may have ended the game earlier."""
        known = self._start
        for index, turn in enumerate(self.turns):
            known = known.after(*turn)
            if known.solved:
                del self.turns[index + 1 :]
                return
