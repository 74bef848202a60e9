"""The illustrated rules of Code, and its keys."""

from functools import partial

from game.core.text.translation import tr
from game.games.code.screens.cover import draw_preview
from game.screens.game_screens import RulePage


def pages(style: str) -> list[RulePage]:
    board = partial(draw_preview, style=style)
    return [
        RulePage(
            tr("Crack the code"),
            tr(
                "The maker hides four different symbols out of eight. The breaker guesses a row at a time, "
                "and gets a clue for each."
            ),
            board,
        ),
        RulePage(
            tr("Read the dots"),
            tr(
                "A full dot is a right symbol in the right place. An open dot is a right symbol in the "
                "wrong place. Open dots come first, so they do not say which symbol is meant."
            ),
            partial(board, guesses=("2457", "1234", "3186"), shielded=False),
            0.7,
        ),
        RulePage(
            tr("Box by box"),
            tr(
                "With these gentler clues, each box judges the symbol in its own place. Either way a guess "
                "may repeat a symbol, but each symbol of the code earns one dot at most."
            ),
            partial(board, guesses=("1234", "3186", "5118"), kind="boxes", shielded=False),
            0.7,
        ),
        RulePage(
            tr("Points"),
            tr(
                "The maker scores a point for each guess, and one more if the code is not cracked. Roles "
                "swap after each game, so whoever needs the fewest guesses wins. A single game is won by "
                "cracking the code, or by keeping it."
            ),
            partial(board, guesses=("1234", "5617", "3861", "3816"), shielded=False),
            0.85,
        ),
    ]


def keys() -> list[tuple[str, str]]:
    return [
        ("1–9, 0, A–J", tr("Put a peg in the row")),
        (tr("Backspace"), tr("Take the last peg out")),
        ("P, X", tr("Take up the pencil, or put it down")),
        ("Z", tr("Undo a mark")),
        ("*  o  .", tr("Give a clue: full dot, open dot, empty box")),
        ("U", tr("Correct an answer")),
    ]
