"""A small board in mid-game, for the title and the rules. Its clues follow from the rules."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.dice import Dice
from game.core.game import Choices
from game.games.code.clues import Turn, clue
from game.games.code.game import chosen_size
from game.games.code.screens import art
from game.games.code.screens.wording import style_option
from game.games.code.size import STANDARD, Row, Size
from game.ui.box import Box
from game.ui.looks import Slab, Sprite
from game.ui.screen import Screen

_CODE, _GUESSES = "3816", ("1234", "5617", "2851", "8716", "3861")


def draw_cover(screen: Screen, name: str, box: Box, choices: Choices) -> None:
    size = chosen_size(choices)
    code, *guesses = (_CODE, *_GUESSES) if size == STANDARD else sample_rows(size, 6)
    kind = "counts" if size == STANDARD else choices["clues"]
    draw_preview(screen, name, box, choices[style_option(size)], guesses, kind, code=code)


def draw_emblem(screen: Screen, name: str, box: Box) -> None:
    for symbol, place in zip("1345", box.two_lines(4), strict=True):
        screen.draw(f"{name}:{symbol}", place.square(1.1), Sprite(f"peg-{symbol}"))


@lru_cache(maxsize=16)
def sample_rows(size: Size, count: int) -> Sequence[Row]:
    """Always the same ones. Where codes may repeat a symbol, the first does."""
    dice = Dice(3, "sample")
    rows = ["".join(dice.sample(size.digits * (1 + size.repeats), size.places)) for _ in range(40)]
    first = next(row for row in rows if len(set(row)) == size.places - size.repeats)
    return [first, *(row for row in dict.fromkeys(rows) if row != first)][:count]


def draw_preview(
    screen: Screen,
    name: str,
    box: Box,
    style: str,
    guesses: Sequence[Row] = _GUESSES,
    kind: str = "counts",
    shielded: bool = True,
    code: Row = _CODE,
) -> None:
    places = len(code)
    screen.draw(f"{name}:board", box, Slab(radius=min(box.w / 16, 16), lift=6))
    top, *rows = box.inset(box.w * 0.04).rows(len(guesses) + 1, 0)
    lane = art.lane_in(top.inset(0, top.h * 0.08), places, kind, numbered=False)
    if shielded:
        art.shield(screen, f"{name}:shield", art.lane_in(lane.box.inset(4, 0), places, kind, numbered=False))
    else:
        screen.nodes += art.empty_lane(f"{name}:secret", lane, boxes=False)
        art.pegs(screen, f"{name}:secret", lane, code, style)
    for index, (guess, row) in enumerate(zip(guesses, rows, strict=True)):
        lane = art.lane_in(row, places, kind, numbered=False)
        screen.nodes += art.empty_lane(f"{name}:{index}", lane)
        art.turn(screen, f"{name}:{index}", lane, Turn(guess, clue(code, guess, kind)), style)
