"""Rows and clues as people write them."""

from typing import NamedTuple

from game.core.text.parsing import normalize
from game.core.text.phrases import Refusal, quoted, spelled
from game.games.code.clues import MARKS, Clue, as_clue
from game.games.code.size import DIGITS, LETTERS, Row, Size

_TO_DIGITS = str.maketrans(LETTERS, DIGITS, ",-")


class Notation(NamedTuple):
    size: Size
    clues: str

    def parse_guess(self, text: str) -> Row:
        row = normalize(text).translate(_TO_DIGITS)
        if not set(row) <= set(self.size.digits):
            raise Refusal(
                "{text} has a symbol that is not {digits} or {letters}.",
                text=quoted(text),
                digits=self.size.digit_range,
                letters=self.size.letter_range,
            )
        if len(row) != self.size.places:
            raise Refusal(
                "A row needs {places} symbols, and this one has {count}.",
                places=spelled(self.size.places),
                count=len(row),
            )
        return row

    def parse_secret(self, text: str) -> Row:
        return self.parse_guess(text)

    def parse_answer(self, text: str) -> Clue:
        marks = normalize(text).lower()
        if len(marks) != self.size.places or not set(marks) <= set(MARKS):
            raise Refusal(
                "{text} is not a clue. Give {places} marks: * (full dot), o (open dot) or . (empty).",
                text=quoted(text),
                places=spelled(self.size.places),
            )
        return as_clue(marks, self.clues)

    def split_answer(self, text: str) -> tuple[str, str]:
        move = normalize(text)
        row = move.rstrip("*O.")
        if len(move) - len(row) < self.size.places:
            return text, ""
        return row.rstrip("=:"), move[len(row) :]

    def secret_text(self, secret: Row) -> str:
        return secret

    def guess_text(self, guess: Row) -> str:
        return guess

    def plain_answer(self, answer: Clue) -> Clue:
        return answer
