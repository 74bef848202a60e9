"""The computer's moves as text, for either game. It is handed a view, and never the match."""

from game.code import rules as code
from game.core.thinking import Thinking
from game.mass import rules as mass
from game.match import Knowledge, Rules


def guess(view: Knowledge, computer: str, seed: int) -> Thinking[str]:
    if isinstance(view, code.BreakerView):
        from game.code.opponents.computer import choose_guess

        return (yield from choose_guess(view, computer, seed))
    from game.mass.opponents.computer import choose_hole

    return mass.hole_name((yield from choose_hole(view, computer, seed)))


def secret(rules: Rules, stage: int, computer: str, seed: int) -> Thinking[str]:
    if isinstance(rules, code.Rules):
        from game.code.opponents.computer import choose_code

        return choose_code(seed)
    from game.mass.opponents.computer import choose_layout

    return mass.layout_name((yield from choose_layout(rules.levels[stage], computer, seed)))
