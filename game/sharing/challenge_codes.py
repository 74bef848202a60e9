"""What a code from a friend holds: a secret and perhaps their tries at it, a turn of a duel, or a puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.digits import Digit
from game.core.game import Game, Solo
from game.core.match import Player
from game.core.reasoning.puzzle import Puzzle
from game.core.record import solo_record
from game.core.text.phrases import Refusal
from game.play.saved import Score
from game.sharing import code_letters
from game.sharing.code_letters import (
    COUNTER,
    FORMATS,
    HELPED,
    LAST_WORD,
    MARKED,
    MARKS,
    PUZZLE,
    SIZED,
    Digits,
)

_CHALLENGES = 1 << 45  # Every challenge, as one number, is below this.
_COSTS = 128


class Duel(NamedTuple):
    """The sender's try at the receiver's secret, and one of two things more."""

    reply: Solo
    counter: Solo | None = None  # The sender's own secret.
    to_beat: Score | None = None  # How the receiver did at that secret. It ends the duel.


def encode(game: Game, solo: Solo, seed: int) -> str:
    return code_letters.written(_digits(game, solo), seed)


def encode_duel(game: Game, duel: Duel, seed: int) -> str:
    if duel.counter:
        first = [(COUNTER, MARKS), (code_letters.as_number(_digits(game, duel.counter)), _CHALLENGES)]
    else:
        assert duel.to_beat
        cost, solved, helped = duel.to_beat
        first = [(LAST_WORD, MARKS), (cost, _COSTS), (solved, 2), (helped, 2)]
    return code_letters.written([(MARKED, FORMATS), *first, *_digits(game, duel.reply)], seed)


def _digits(game: Game, solo: Solo) -> list[Digit]:
    assert game.challenges
    marks = []
    for mark, applies in ((HELPED, solo.helped), (SIZED, game.traits(solo.rules).size_key)):
        marks += [(MARKED, FORMATS), (mark, MARKS)] if applies else []
    return [*marks, (game.challenges.number, FORMATS), *game.challenges.digits(solo)]


def encode_puzzle(game: Game, puzzle: Puzzle) -> str:
    """It has no secret to veil, so one puzzle always gives the same letters."""
    assert game.challenges
    digits = [(MARKED, FORMATS), (PUZZLE, MARKS), (game.challenges.number, FORMATS), *puzzle.digits()]
    return code_letters.written(digits, 0)


def decode(text: str, games: Sequence[Game]) -> tuple[Game, Solo | Duel | Puzzle]:
    """Takes a code, a link, or a whole message that holds either."""
    reasons = []
    for digits in code_letters.found_in(text):
        try:
            return _read(digits, games)
        except Refusal as reason:
            reasons.append(reason)
    raise reasons[0] if reasons else code_letters.mistyped()


def _read(digits: Digits, games: Sequence[Game]) -> tuple[Game, Solo | Duel | Puzzle]:
    marks: list[int] = []
    while (number := digits.take(FORMATS)) == MARKED:
        mark = digits.take(MARKS)
        if mark in (COUNTER, LAST_WORD) and not marks:
            return _read_duel(digits, games, mark)
        if mark not in (HELPED, SIZED, PUZZLE):
            break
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


def _read_duel(digits: Digits, games: Sequence[Game], mark: int) -> tuple[Game, Duel]:
    counter = Digits(digits.take(_CHALLENGES)) if mark == COUNTER else None
    to_beat = None if counter else Score(digits.take(_COSTS), bool(digits.take(2)), bool(digits.take(2)))
    game, reply = _read(digits, games)
    if not isinstance(reply, Solo) or not reply.guesses:
        raise code_letters.mistyped()
    if not counter:
        return game, Duel(reply, to_beat=to_beat)
    same_game, secret = _read(counter, games)
    if same_game is not game or not isinstance(secret, Solo) or secret.guesses or secret.rules != reply.rules:
        raise code_letters.mistyped()
    return game, Duel(reply, secret)


def _read_puzzle(digits: Digits, game: Game) -> Puzzle:
    puzzles = game.puzzles()
    if not (puzzle := puzzles and puzzles.from_digits(digits)):
        raise code_letters.too_new()
    if digits.more or not puzzle.is_sound():
        raise code_letters.mistyped()
    return puzzle
