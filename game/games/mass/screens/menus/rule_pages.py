"""The illustrated rules of Mass, and its keys."""

from functools import partial

from game.core.text.translation import tr
from game.games.mass.screens.cover import draw_preview
from game.screens.game_screens import RulePage


def pages() -> list[RulePage]:
    board = draw_preview
    return [
        RulePage(
            tr("Hide your masses"),
            tr(
                "Each player hides the same number of masses, from one to four. A mass is four holes in a "
                "straight line. Masses may not touch, not even at a corner."
            ),
            partial(board, tries=""),
        ),
        RulePage(
            tr("EMPTY or FULL"),
            tr(
                "Name a hole: letters are rows and numbers are columns. EMPTY costs a bare pin, and the "
                "turn passes. FULL earns a coloured pin, and you guess again."
            ),
            partial(board, tries="E5 D2 H7 B8 C7 D7", shown=False),
        ),
        RulePage(
            tr("Put them out"),
            tr(
                "A hole is one point. All four put the mass out, for one point more. The round ends when "
                "one player has found every mass."
            ),
            partial(board, shown=False),
        ),
        RulePage(
            tr("65 pins"),
            tr(
                "Each player has 65 bare pins. Whoever has used them all guesses no more, and the other "
                "plays on. Most points wins."
            ),
            board,
        ),
    ]


def keys() -> list[tuple[str, str]]:
    return [
        ("A–J, 1–10", tr("Aim at a hole, or move the chosen mass there")),
        ("R", tr("Turn the chosen mass")),
        ("N", tr("Choose the next mass")),
        ("S", tr("Shuffle")),
        (tr("Shift + arrows"), tr("Move the chosen mass")),
        ("P", tr("Take up the pencil, or put it down")),
        ("Z", tr("Undo a mark")),
        ("O, X", tr("On a real board: EMPTY, FULL")),
        ("U", tr("Correct an answer")),
    ]
