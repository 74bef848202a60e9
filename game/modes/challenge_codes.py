"""What a code from a friend holds: a secret and perhaps their tries at it, or a puzzle."""

from collections.abc import Sequence

from game.core.game import Game, Solo
from game.core.match import Player
from game.core.phrases import Refusal
from game.core.puzzles import Puzzle
from game.modes import code_letters
from game.modes.code_letters import FORMATS, HELPED, MARKED, MARKS, PUZZLE, SIZED, Digits
from game.modes.solo import solo_record


def encode(game: Game, solo: Solo, seed: int) -> str:
    assert game.challenges
    marks = []
    for mark, applies in ((HELPED, solo.helped), (SIZED, solo.rules.size_key)):
        marks += [(MARKED, FORMATS), (mark, MARKS)] if applies else []
    digits = [*marks, (game.challenges.number, FORMATS), *game.challenges.digits(solo)]
    return code_letters.written(digits, seed)


def encode_puzzle(game: Game, puzzle: Puzzle) -> str:
    """It has no secret to veil, so one puzzle always gives the same letters."""
    assert game.challenges
    digits = [(MARKED, FORMATS), (PUZZLE, MARKS), (game.challenges.number, FORMATS), *puzzle.digits()]
    return code_letters.written(digits, 0)


def decode(text: str, games: Sequence[Game]) -> tuple[Game, Solo | Puzzle]:
    """Takes a code, a link, or a whole message that holds either."""
    reasons = []
    for digits in code_letters.found_in(text):
        try:
            return _read(digits, games)
        except Refusal as reason:
            reasons.append(reason)
    raise reasons[0] if reasons else code_letters.mistyped()


def _read(digits: Digits, games: Sequence[Game]) -> tuple[Game, Solo | Puzzle]:
    marks = []
    while (number := digits.take(FORMATS)) == MARKED and (mark := digits.take(MARKS)) in (
        HELPED,
        SIZED,
        PUZZLE,
    ):
        marks.append(mark)
    for game in games:
        if game.challenges and game.challenges.number == number:
            if PUZZLE in marks:
                return game, _read_puzzle(digits, game)
            solo = game.challenges.read(digits, SIZED in marks)._replace(helped=HELPED in marks)
            # A reply carries a whole match.
            if solo_record(game, solo, Player(""), Player("")).match.over != bool(solo.guesses):
                raise code_letters.mistyped()
            return game, solo
    raise code_letters.too_new()


def _read_puzzle(digits: Digits, game: Game) -> Puzzle:
    puzzles = game.puzzles()
    if not (puzzle := puzzles and puzzles.from_digits(digits)):
        raise code_letters.too_new()
    if digits.more or not puzzle.is_sound():
        raise code_letters.mistyped()
    return puzzle
