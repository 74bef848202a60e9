"""The computer's search for a secret that only a person knows, as moves and answers in plain text."""

from game.code import rules as code
from game.code.opponents.candidates import candidates_of
from game.code.opponents.computer import choose_guess
from game.core.thinking import finish
from game.mass import rules as mass
from game.mass.opponents.computer import choose_hole

Exchange = tuple[str, str]  # A move and its answer.


class CodeSearch:
    secret = "code"
    opening = "Think of four different symbols from 1 to 8."

    def __init__(self, kind: str) -> None:
        self._kind = kind
        order = "box by box" if kind == "boxes" else "in any order"
        self.how_to_answer = f"Give four marks, {order}: * right place, o wrong place, . not in the code."

    def move(self, past: list[Exchange], computer: str, seed: int) -> str:
        return finish(choose_guess(self._view(past), computer, seed))

    def parse_answer(self, text: str) -> str:
        return code.parse_clue(text, self._kind)

    def is_possible(self, past: list[Exchange]) -> bool:
        return bool(candidates_of(self._view(past)))

    def is_over(self, past: list[Exchange]) -> bool:
        return bool(past) and past[-1][1] == code.CRACKED

    def true_answers(self, secret: str, moves: list[str]) -> list[str]:
        hidden = code.parse_code(secret)
        return [code.clue(hidden, move, self._kind) for move in moves]

    def _view(self, past: list[Exchange]) -> code.BreakerView:
        return code.BreakerView(self._kind, tuple(code.Turn(*exchange) for exchange in past))


class MassSearch:
    secret = "layout"
    how_to_answer = "Answer EMPTY or FULL."

    def __init__(self, level: int) -> None:
        self._level = level
        self.opening = f"Set up level {level} on your board. Letters are rows, and numbers are columns."

    def move(self, past: list[Exchange], computer: str, seed: int) -> str:
        return mass.hole_name(finish(choose_hole(self._view(past), computer, seed)))

    def parse_answer(self, text: str) -> str:
        return mass.FULL if mass.parse_hit(text) else mass.EMPTY

    def is_possible(self, past: list[Exchange]) -> bool:
        return mass.is_possible(self._view(past))

    def is_over(self, past: list[Exchange]) -> bool:
        return sum(answer == mass.FULL for _, answer in past) == self._level * mass.BAR_LENGTH

    def true_answers(self, secret: str, moves: list[str]) -> list[str]:
        layout = mass.parse_layout(secret)
        mass.check_layout(layout, self._level)
        full = {mass.hole_name(hole) for bar in layout for hole in bar}
        return [mass.FULL if move in full else mass.EMPTY for move in moves]

    def _view(self, past: list[Exchange]) -> mass.HunterView:
        view = mass.HunterView(self._level)
        for move, answer in past:
            view = mass.after_shot(view, mass.parse_hole(move), answer == mass.FULL)
        return view


Search = CodeSearch | MassSearch
