"""Reads a riddle line by line. Each line is understood whole, skipped as a heading, or refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.core.commands import Reading
from game.core.text.phrases import Refusal, quoted
from game.games.code.clues import FULL_DOT, OPEN_DOT, Turn
from game.games.code.notation import Notation
from game.games.code.size import DIGITS, PLACES, Size
from game.games.code.spots import MOST_ROWS
from game.games.code.terminal.riddles import headings
from game.games.code.terminal.riddles.counts import Counts
from game.games.code.terminal.riddles.lines import Piece, WrittenRow, holds_a_row, words_of
from game.games.code.terminal.riddles.turns import paired, read_pieces, read_turn
from game.games.code.terminal.riddles.words import plain

MOST_LINES, MOST_LETTERS = 200, 1000


class _Given(NamedTuple):
    turn: Turn
    is_spaced: bool
    lines: tuple[int, ...]


class _Half(NamedTuple):
    """A row or a clue on a line of its own."""

    line: int
    piece: Piece


def read_riddle(text: str) -> tuple[tuple[Turn, ...], list[Reading]] | None:
    """None if no line holds a row."""
    lines = _lines(text)
    if not any(holds_a_row(words_of(line)) for line in lines.values()):
        return None
    reader = _Reader()
    for number, line in lines.items():
        reader.read(number, line)
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self._givens: list[_Given] = []
        self._skipped: list[tuple[int, str]] = []
        self._half: _Half | None = None

    def read(self, number: int, line: str) -> None:
        if headings.is_heading(line, is_at_the_top=not self._givens and not self._half):
            self._skipped.append((number, line))
            return
        skipped, line = headings.peel(line)
        self._skipped += [(number, sentence) for sentence in skipped]
        with self._blaming(number):
            pieces = read_pieces(line, len(self._givens) + 1)
        if len(pieces) != 1:
            self._refuse_a_half()
            self._add(pieces, (number,))
        elif self._half and isinstance(self._half.piece, WrittenRow) != isinstance(pieces[0], WrittenRow):
            half, self._half = self._half, None
            self._add([half.piece, *pieces], (half.line, number))
        else:
            self._refuse_a_half()
            self._half = _Half(number, pieces[0])

    def finish(self) -> tuple[tuple[Turn, ...], list[Reading]] | None:
        self._refuse_a_half()
        if not self._givens:
            return None
        self._check_stated_lengths()
        self._check_for_list_numbers()
        readings = [Reading(number, None, f'skipped: "{text}"') for number, text in self._skipped]
        for turn, _, lines in self._givens:
            counts = Counts(turn.clue.count(FULL_DOT), turn.clue.count(OPEN_DOT))
            readings += [Reading(number, " ".join(turn), str(counts)) for number in lines]
        return tuple(given.turn for given in self._givens), sorted(readings, key=lambda each: each.line)

    def _add(self, pieces: list[Piece], lines: tuple[int, ...]) -> None:
        with self._blaming(lines[0]):
            pairs = paired(pieces)
        row_line, clue_line = lines[0], lines[-1]
        if not isinstance(pieces[0], WrittenRow):
            row_line, clue_line = clue_line, row_line
        for row, wording in pairs:
            with self._blaming(row_line):
                self._check_row(row.digits)
            with self._blaming(clue_line):
                turn = read_turn(Notation(Size(len(row.digits), len(DIGITS)), "counts"), row, wording)
            self._givens.append(_Given(turn, row.is_spaced, lines))

    def _check_row(self, row: str) -> None:
        if len(self._givens) == MOST_ROWS:
            raise Refusal("There are too many givens. The limit is {limit}.", limit=MOST_ROWS)
        if len(row) not in PLACES:
            raise Refusal(
                "The row {row} has {count} digits. A code can have {least} to {most} places.",
                row=quoted(row),
                count=len(row),
                least=PLACES[0],
                most=PLACES[-1],
            )
        if self._givens and len(row) != len(first := self._givens[0].turn.guess):
            raise Refusal(
                "The row {row} has {count} digits, but the first row, {first}, has {places}.",
                row=quoted(row),
                count=len(row),
                first=quoted(first),
                places=len(first),
            )

    def _refuse_a_half(self) -> None:
        if self._half:
            with self._blaming(self._half.line):
                paired([self._half.piece])  # It says which half is missing.

    def _check_stated_lengths(self) -> None:
        places = len(self._givens[0].turn.guess)
        for number, text in self._skipped:
            if lengths := headings.stated_lengths(text) - {places}:
                raise Refusal(
                    "line {number}: It speaks of {length} digits, but the rows have {places}.",
                    number=number,
                    length=min(lengths),
                    places=places,
                )

    def _check_for_list_numbers(self) -> None:
        """In "1 6 8 2", "2 6 1 4" and "3 2 0 6", the first digits may be of a list."""
        if len(self._givens) > 2 and all(
            is_spaced and len(turn.guess) > PLACES[0] and turn.guess[0] == str(number)
            for number, (turn, is_spaced, _) in enumerate(self._givens, 1)
        ):
            raise Refusal(
                "line {number}: The rows are ambiguous: their first digits may be the numbers of a list. "
                "Write the digits of each row together.",
                number=self._givens[0].lines[0],
            )

    @contextmanager
    def _blaming(self, number: int) -> Iterator[None]:
        try:
            yield
        except Refusal as reason:
            raise Refusal(
                "line {number}, given {given}: {reason}",
                number=number,
                given=len(self._givens) + 1,
                reason=reason,
            ) from None


def _lines(text: str) -> dict[int, str]:
    """By their numbers in the file, without the empty ones."""
    lines = {}
    for number, line in enumerate(text.splitlines(), 1):
        if len(line := line.strip()) > MOST_LETTERS:
            raise Refusal(
                "line {number}: It is too long. The limit is {limit} characters.",
                number=number,
                limit=MOST_LETTERS,
            )
        if line:
            lines[number] = line
        if len(lines) > MOST_LINES:
            raise Refusal("There are too many lines for a riddle. The limit is {limit}.", limit=MOST_LINES)
    return {number: plain(line) for number, line in lines.items()}
