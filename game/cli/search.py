"""The computer's search for a secret that only a person knows. No limit of guesses applies."""

from game.core.commands import Terminal
from game.core.game import Game
from game.core.jobs import Job, finish
from game.core.moves import Exchange, GuessValue, Knowledge, Rules, after_all, suspects


class Search:
    def __init__(self, game: Game, terminal: Terminal[Rules], rules: Rules, computer: str, seed: int) -> None:
        self._game, self._rules, self._computer, self._seed = game, rules, computer, seed
        self._terminal, self._notation = terminal, game.notation(rules)
        self._start: Knowledge = game.first_knowledge(rules, stage=0)
        self.secret_name, self.opening = self._terminal.secret, self._terminal.solve_opening(rules)
        self.turns: list[Exchange] = []

    @property
    def solved(self) -> bool:
        return after_all(self._start, self.turns).solved

    @property
    def is_possible(self) -> bool:
        return not after_all(self._start, self.turns).contradiction()

    def suspects(self) -> list[int]:
        return list(suspects(self._start, self.turns))

    def next_guess(self) -> GuessValue:
        job: Job[GuessValue] = self._game.choose_guess(
            after_all(self._start, self.turns), self._computer, self._seed
        )
        return finish(job)

    def text(self, guess: GuessValue) -> str:
        return self._notation.guess_text(guess)

    def parse_answer(self, text: str) -> str:
        return self._terminal.read_answer(self._rules, text)

    def true_answers(self, secret_text: str) -> list[str]:
        secret = self._notation.parse_secret(secret_text)
        self._game.check_secret(self._rules, secret, stage=0)
        return [self._game.answer(self._rules, secret, guess) for guess, _ in self.turns]

    def drop_what_follows_the_end(self) -> None:
        """A corrected answer may have ended the game earlier."""
        known = self._start
        for index, turn in enumerate(self.turns):
            known = known.after(*turn)
            if known.solved:
                del self.turns[index + 1 :]
                return
