"""Referees a match of Code."""

from game.code import rules as code
from game.code.rules import Board, BreakerView, Rules, Turn, View
from game.core.notation import UNSEEN, normalize
from game.core.phrases import Contradiction, Refusal


class CodeReferee:
    def __init__(self, rules: Rules, first: int) -> None:
        self._rules = rules
        self._first = first
        self._boards: list[Board] = []

    @property
    def hiding(self) -> bool:
        return not self.over and (not self._boards or self._boards[-1].over)

    @property
    def over(self) -> bool:
        return len(self._boards) == self._rules.games and self._boards[-1].over

    @property
    def stage(self) -> int:
        return len(self._boards) - (not self.hiding)

    @property
    def turn(self) -> int:
        maker = (self._first + self.stage) % 2
        return maker if self.hiding else 1 - maker

    @property
    def scores(self) -> tuple[int, int]:
        red, blue = (sum(each.points for each in self._boards if each.maker == seat) for seat in (0, 1))
        return red, blue

    @property
    def puzzle_winner(self) -> int | None:
        """One game alone is won by cracking the code or keeping it, whatever the points."""
        if self._rules.games != 1:
            return None
        return 1 - self._first if self._boards[0].cracked else self._first

    def hide(self, text: str) -> str:
        secret = None if normalize(text) == UNSEEN else code.parse_code(text)
        self._boards.append(Board(self.turn, (), False, 0, secret, secret is None))
        return secret or UNSEEN

    def guess(self, text: str) -> tuple[str, str]:
        """The clean move and its answer."""
        board, kind = self._boards[-1], self._rules.clues
        row, given = _split(text)
        guess = code.parse_guess(row)
        stated = code.parse_clue(given, kind) if given else None
        if board.code:
            answer = code.clue(board.code, guess, kind)
            if stated not in (None, answer):
                raise Refusal(
                    "The answer to {guess} is {real}, not {given}.", guess=guess, real=answer, given=stated
                )
        elif stated is None:
            raise Refusal(
                "The secret is not in the record, so {guess} needs its answer beside it.", guess=guess
            )
        else:
            answer = stated
        turns = (*board.turns, Turn(guess, answer))
        if board.unseen and not code.is_possible(BreakerView(kind, turns)):
            raise Contradiction("No code fits all of these clues.")
        cracked = answer == code.CRACKED
        failed = not cracked and len(turns) == self._rules.guesses
        self._boards[-1] = board._replace(
            turns=turns,
            over=cracked or failed,
            points=len(turns) + failed,
            code=guess if cracked else board.code,
        )
        return (f"{guess} {answer}" if board.unseen else guess), answer

    def view(self, player: int | None) -> View:
        boards = (
            Board(
                each.maker,
                each.turns,
                each.over,
                each.points,
                each.code if each.over or each.maker == player else None,
                each.unseen,
            )
            for each in self._boards
        )
        return View(self._rules, tuple(boards))

    def knowledge(self, stage: int, player: int) -> BreakerView:
        return BreakerView(self._rules.clues, self._boards[stage].turns if stage < len(self._boards) else ())


def _split(text: str) -> tuple[str, str]:
    """A guess, and the clue written beside it if there is one."""
    move = normalize(text)
    row = move.rstrip("*O.")
    if len(move) - len(row) < code.LENGTH:
        return text, ""
    return row.rstrip("=:"), move[len(row) :]
