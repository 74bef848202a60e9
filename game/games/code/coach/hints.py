"""Help for the breaker of a code, from the breaker's own view."""

from game.core.jobs import Job
from game.core.text.phrases import Phrase, spelled
from game.core.verdict import Hint
from game.games.code.breaker import BreakerView, candidates_of, some_candidates, wrong_turns
from game.games.code.candidates import Candidates
from game.games.code.opponents.book import book_guess
from game.games.code.opponents.search import best_guess


def codes_left(view: BreakerView) -> int:
    return len(candidates_of(view))


def objection(view: BreakerView, guess: str) -> Phrase | None:
    """The plainest reason why a guess cannot be the code, or None if it can."""
    if not view.size.allows(guess):
        return Phrase("A code never repeats a symbol.")
    wrong = wrong_turns(guess, view)
    if not wrong:
        return None
    for number, turn in enumerate(view.turns, 1):
        if turn.guess == guess:
            return Phrase("Guess {number} was the same row.", number=number)
    for number, turn in enumerate(view.turns, 1):
        if symbol := _ruled_out(candidates_of(view._replace(turns=(turn,))), guess):
            return Phrase("Guess {number} had already ruled out {symbol}.", number=number, symbol=symbol)
    candidates = candidates_of(view)
    if candidates and (symbol := _ruled_out(candidates, guess)):
        return Phrase("Together, the clues had ruled out {symbol}.", symbol=symbol)
    left_out = [symbol for symbol in view.size.digits if symbol not in guess]
    if candidates and (symbol := _needed(candidates, left_out)):
        return Phrase("The clues show that {symbol} is in the code.", symbol=symbol)
    for place, symbol in enumerate(guess):
        if candidates and symbol not in candidates.symbols_at(place):
            return Phrase("The clues rule out {symbol} in place {place}.", symbol=symbol, place=place + 1)
    return Phrase("If this were the code, guess {number} would have had another clue.", number=wrong[0] + 1)


def hint(view: BreakerView, *, last: bool = False) -> Job[Hint]:
    """On the `last` allowed guess, only a possible code is worth playing."""
    candidates = some_candidates(view)
    yield
    move = yield from advised_guess(view, candidates, last)
    return Hint(_nudge(view, candidates, move), move, _merit(candidates, move, last))


def advised_guess(view: BreakerView, candidates: Candidates, last: bool) -> Job[str]:
    if last:
        return candidates.codes[0]
    return book_guess(view) or (yield from best_guess(view, candidates))


def _merit(candidates: Candidates, guess: str, last: bool) -> Phrase:
    if len(candidates) == 1:
        return Phrase("Only {row} fits all the clues.", row=guess)
    if last:
        return Phrase("{row} fits all the clues, and a last guess must.", row=guess)
    most = max(candidates.split(guess))
    if guess in candidates.codes:
        return Phrase(
            "{row} could be the code. At worst, it cuts the possible codes to {most}.", row=guess, most=most
        )
    return Phrase(
        "{row} is only a test, but at worst it cuts the possible codes to {most}.", row=guess, most=most
    )


def _nudge(view: BreakerView, candidates: Candidates, move: str) -> Phrase:
    """Something true that the player has not acted on yet, or else a piece of the move."""
    if not view.turns:
        if len(set(move)) < len(move):
            return Phrase("Start with a row that repeats a symbol.")
        return Phrase("Start with {places} different symbols.", places=spelled(len(move)))
    latest = view.turns[-1].guess
    for place, symbol in enumerate(move):
        if candidates.symbols_at(place) == symbol != latest[place]:
            return Phrase(
                "The clues show that {symbol} belongs in place {place}.", symbol=symbol, place=place + 1
            )
    if symbol := _needed(candidates, [symbol for symbol in move if symbol not in latest]):
        return Phrase("The clues show that {symbol} is in the code.", symbol=symbol)
    if symbol := _ruled_out(candidates, "".join(symbol for symbol in latest if symbol not in move)):
        return Phrase("The clues show that {symbol} is not in the code.", symbol=symbol)
    place = next((place for place in range(len(move)) if move[place] != latest[place]), 0)
    return Phrase("Try {symbol} in place {place}.", symbol=move[place], place=place + 1)


def _ruled_out(candidates: Candidates, symbols: str) -> str:
    return next((symbol for symbol in symbols if not candidates.holding(symbol)), "")


def _needed(candidates: Candidates, symbols: list[str]) -> str:
    return next((symbol for symbol in symbols if candidates.holding(symbol) == len(candidates)), "")
