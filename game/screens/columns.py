"""Rows and columns of words on paper, readable as a table."""

from collections.abc import Sequence

from game.ui.box import Box
from game.ui.looks import Patch
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import FADED_INK, INK


def draw_table(
    screen: Screen, box: Box, title: str, lines: Sequence[Sequence[str]], first_share: float
) -> None:
    """The first line heads the columns, and the first cell of each line heads its row."""
    screen.element("table", box, "table", title)
    for row, (line, place) in enumerate(zip(lines, box.rows(len(lines), 0), strict=True)):
        name = f"table-{row}"
        screen.element(name, place, "row", "", parent="table")
        if row % 2:
            screen.draw(f"{name}:band", place, Patch((150, 104, 50, 34), 6))
        first, rest = place.inset(6, 0).cut_left(place.w * first_share, 0)
        for column, (text, cell) in enumerate(
            zip(line, (first, *rest.columns(len(line) - 1, 2)), strict=True)
        ):
            role = "columnheader" if not row else "cell" if column else "rowheader"
            words = Text(
                text,
                BODY if row else SMALL,
                INK if row else FADED_INK,
                not row or bool(column),
                0.5 * bool(column),
            )
            screen.text(f"{name}-{column}", cell, words, role, name)
