"""Two chairs at a table, from above."""

from game.play import names
from game.ui.box import Box
from game.ui.looks import Slab, Sprite
from game.ui.screen import Screen

LEAST_HEIGHT, MOST_HEIGHT = 70, 250


def draw(screen: Screen, box: Box) -> None:
    unit = min(box.h, box.w * 0.42, MOST_HEIGHT)
    table = box.middle(unit * 1.15, unit * 0.92)
    for colour, way in zip(names.COLOURS, (-1, 1), strict=True):
        seat = table.middle(unit * 0.44, unit * 0.48).moved(way * unit * 0.87, 0)
        back = seat.middle(unit * 0.11, unit * 0.56).moved(way * unit * 0.21, 0)
        screen.draw(f"chair-{colour}:seat", seat, Slab(radius=round(unit * 0.12), lift=3))
        screen.draw(f"chair-{colour}:back", back, Slab("walnut", round(unit * 0.05), 5))
    screen.draw("table", table, Slab("walnut", round(unit * 0.1), 7))
    board = table.inset(unit * 0.14, unit * 0.19)
    screen.draw("table:board", board, Slab(radius=round(unit * 0.05), lift=3))
    for row, (colour, holes) in enumerate(
        zip(names.COLOURS, board.inset(unit * 0.05).rows(2, 0), strict=True)
    ):
        for column, hole in enumerate(holes.columns(4, 0)):
            sprite, share = (f"pin-{colour}", 1.25) if column == 3 * row else ("hole", 0.8)
            screen.draw(f"table:{row}{column}", hole.square(share), Sprite(sprite))
