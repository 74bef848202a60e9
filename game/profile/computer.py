"""The computer's moves as text, for either game. It is handed a view, and never the match."""

from game.cpu.thinking import Thinking
from game.match import Knowledge, Rules
from game.rules import code, mass


def guess(view: Knowledge, computer: str, seed: int) -> Thinking[str]:
    if isinstance(view, code.BreakerView):
        from game.cpu.code import choose_guess

        return (yield from choose_guess(view, computer, seed))
    from game.cpu.mass import choose_hole

    return mass.hole_name((yield from choose_hole(view, computer, seed)))


def secret(rules: Rules, stage: int, computer: str, seed: int) -> Thinking[str]:
    if isinstance(rules, code.Rules):
        from game.cpu.code import choose_code

        return choose_code(seed)
    from game.cpu.mass import choose_layout

    return mass.layout_name((yield from choose_layout(rules.levels[stage], computer, seed)))
