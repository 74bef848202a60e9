"""The logic of Pick."""

from game.core.game import Choices
from game.core.small_game import Rounds, SmallGame


class Pick(SmallGame):
    name = "pick"
    secrets = ("1", "2", "3", "4", "5", "6")

    def answer(self, rules: Rounds, secret: str, guess: str) -> str:
        return "YES" if secret == guess else "HIGHER" if secret > guess else "LOWER"

    def title(self) -> str:
        return "Pick"

    def pitch(self, choices: Choices) -> str:
        return "Find a number."


GAME = Pick()
