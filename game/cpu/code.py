"""The four opponents of Code."""

from collections import Counter

from game.cpu.code_dice import Dice
from game.cpu.code_field import field_of
from game.cpu.thinking import Thinking
from game.rules.code import BreakerView, all_codes
from game.rules.errors import Contradiction

# How many of the latest clues are always kept in mind, and the chance in percent for each older one.
_MEMORY = {"easy": (1, 50), "normal": (2, 50), "hard": (0, 100)}


def choose_code(seed: int) -> str:
    return Dice(seed, "hide").pick(all_codes())


def choose_guess(view: BreakerView, computer: str, seed: int) -> Thinking[str]:
    field = field_of(view)
    if not field:
        raise Contradiction("No code fits all of these clues.")
    yield
    dice = Dice(seed, f"guess {len(view.turns)}")
    if computer == "master":
        return min(
            dice.sample(field.codes, 40),
            key=lambda guess: sum(size * size for size in Counter(field.clues(guess)).values()),
        )
    latest, chance = _MEMORY[computer]
    older = len(view.turns) - latest
    recalled = tuple(turn for at, turn in enumerate(view.turns) if at >= older or dice.below(100) < chance)
    # Never trying a row twice is what brings even a forgetful player to the end.
    tried = {turn.guess for turn in view.turns}
    codes = field_of(view._replace(turns=recalled)).codes
    return dice.pick([code for code in codes if code not in tried] or codes)
