"""The pieces of Code, and where they lie on a board."""

from functools import lru_cache
from typing import NamedTuple

from game.core.text.translation import tr
from game.games.code.clues import BLURRED_DOT, FULL_DOT, NO_DOT, OPEN_DOT, Turn
from game.games.code.screens import wording
from game.games.code.size import DIGITS, LETTERS, Size
from game.ui.box import Box
from game.ui.looks import Outline, Patch, Slab, Sprite
from game.ui.nodes import DROP, Motion, Node
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import ALARM, FADED_INK, GOLD, INK, WHITE, Colour

DOTS = {FULL_DOT: Sprite("dot-full"), OPEN_DOT: Sprite("dot-open"), BLURRED_DOT: Sprite("dot-blurred")}
SHIELD = Slab("walnut", 9, 5)

_DARK_PEGS = "14689"
_ON_LIGHT_PEGS = (34, 20, 10)
_LANE = Patch((110, 66, 22, 30), 9, sunken=True)
_WELL = Patch((96, 56, 20, 150), 5)
_UNDER_SHIELD = 0.1  # In rows.
_LEGEND = 98
_LANE_WIDTHS = {
    "counts": (6.4, 10.2),
    "boxes": (7.2, 10.6),
}  # The least and the most, in pegs, with four places.
_VERDICTS = {
    FULL_DOT: ("tick", (14, 122, 70)),
    OPEN_DOT: ("swap", (196, 98, 8)),
    NO_DOT: ("close", (70, 62, 58)),
}


class Lane(NamedTuple):
    box: Box
    number: Box
    slots: tuple[Box, ...]
    clue: Box
    boxes: tuple[Box, ...]

    @property
    def row(self) -> Box:
        return self.slots[0].to(self.slots[-1])


class BoardPlan(NamedTuple):
    slab: Box
    secret: Lane
    legend: Box  # Beside the secret.
    lanes: tuple[Lane, ...]


@lru_cache(maxsize=64)
def lane_in(box: Box, places: int, clues: str, numbered: bool = True) -> Lane:
    """Boxes that each judge a peg stand in a line as the pegs do. Those that only count are a cluster."""
    number, rest = box.cut_left(box.w * (0.085 if numbered else 0.015), 0)
    row, clue = rest.cut_left(rest.w * (0.615 if clues == "boxes" else 0.72), rest.w * 0.015)
    clue = clue.cut_right(box.w * 0.015, 0)[1]
    if clues == "boxes":
        boxes = [each.middle(*[min(each.w * 0.96, each.h * 0.76)] * 2) for each in clue.columns(places, 0)]
    else:
        across = -(-places // 2)
        side = min(clue.w / across, clue.h * 0.44)
        boxes = clue.middle(side * across, side * 2).two_lines(places)
    return Lane(box, number, tuple(row.columns(places, 0)), clue, tuple(boxes))


@lru_cache(maxsize=8)
def plan_board(area: Box, guesses: int, places: int, clues: str) -> BoardPlan:
    """Two columns where they give clearly larger pegs than one, or spare a cramped board its thin rows."""
    padding = 14 if min(area.w, area.h) >= 380 else 10 if area.h > 460 else 7
    narrowest, widest = (pegs * places / 4 for pegs in _LANE_WIDTHS[clues])

    def sizes(columns: int) -> tuple[float, float, float]:
        tallest = min((area.h - 2 * padding) / (guesses / columns + 1 + _UNDER_SHIELD), 58)
        width = min((area.w - padding * (columns + 1)) / columns, tallest * widest)
        peg = min(tallest, width / narrowest)
        return peg, width, min(tallest, peg * 1.6)

    single = sizes(1)[0]
    columns = 2 if sizes(2)[0] > single * (1.15 if single >= 30 or places == 3 else 0.9) else 1
    _, width, height = sizes(columns)
    if columns == 1 and area.w > area.h * 0.9:
        width = min(width, height * (narrowest + 1.8))
    slab = area.middle(
        columns * (width + padding) + padding, height * (guesses / columns + 1 + _UNDER_SHIELD) + 2 * padding
    )
    top, rest = slab.inset(padding).cut_top(height, _UNDER_SHIELD * height)
    lanes = [
        lane_in(row, places, clues)
        for column in rest.columns(columns, padding)
        for row in column.rows(guesses // columns, 0)
    ]
    secret = _clear_of(slab.right - _LEGEND, lane_in(top.middle(width, height), places, clues), top.x + 28)
    legend = Box(secret.row.right + 7, top.y, slab.right - secret.row.right - 10, top.h)
    return BoardPlan(slab, secret, legend, tuple(lanes))


def _clear_of(limit: float, lane: Lane, leftmost: float) -> Lane:
    """The lane with its pegs moved, and if need be packed closer, so that they end by the limit."""
    row = lane.row
    if row.right <= limit:
        return lane
    left = min(row.x, max(limit - row.w, leftmost))
    return lane._replace(slots=tuple(row._replace(x=left, w=limit - left).columns(len(lane.slots), 0)))


def peg(screen: Screen, name: str, box: Box, symbol: str, style: str, motion: Motion | None = None) -> None:
    screen.nodes += _peg(name, box, symbol, style, motion)


@lru_cache(maxsize=256)
def _peg(name: str, box: Box, symbol: str, style: str, motion: Motion | None) -> tuple[Node, Node]:
    box = box.square(1.04 if min(box.w, box.h) < 36 else 0.98)  # A small peg needs all of its hole's room.
    face = box.moved(-0.01 * box.w, -0.015 * box.w)
    ink = WHITE if symbol in _DARK_PEGS else _ON_LIGHT_PEGS
    dome = Node(f"{name}={symbol}", box, Sprite(f"peg-{symbol}"), motion)
    if style == "pegs":
        return dome, Node(f"{dome.id}:face", face.square(0.4), Sprite(f"shape-{symbol}", ink), motion)
    letter = symbol if style == "numbers" else LETTERS[DIGITS.index(symbol)]
    return dome, Node(f"{dome.id}:face", face, Text(letter, round(box.w * 0.5), ink, bold=True), motion)


def pegs(screen: Screen, name: str, lane: Lane, row: str, style: str, stagger: float = 0) -> None:
    for place, symbol in enumerate(row):
        if symbol in DIGITS:
            motion = DROP._replace(delay=stagger * place) if stagger else DROP
            peg(screen, f"{name}:{place}", lane.slots[place], symbol, style, motion)


def dots(screen: Screen, name: str, lane: Lane, clue: str, delay: float = 0, stagger: float = 60) -> None:
    for index, place in enumerate(place for place, mark in enumerate(clue) if mark in DOTS):
        motion = Motion(0, -5, delay=delay + stagger * index, duration=120)
        screen.draw(f"{name}:dot{place}{clue[place]}", lane.boxes[place], DOTS[clue[place]], motion)


def verdicts(screen: Screen, name: str, lane: Lane, clue: str, delay: float, stagger: float) -> None:
    """A sign on each peg says what its box says, for a player who cannot read the legend."""
    for place, mark in enumerate(clue):
        motion = Motion(delay=delay + stagger * place, duration=120)
        verdict(screen, f"{name}:verdict{place}{mark}", lane.slots[place].square(), mark, motion)


def verdict(screen: Screen, name: str, dome: Box, mark: str, motion: Motion | None = None) -> None:
    (icon, colour), badge = _VERDICTS[mark], dome.square(0.5).moved(dome.w * 0.42, dome.h * 0.2)
    screen.draw(f"{name}:rim", badge.inset(-1.2), Patch(WHITE, 99), motion)
    screen.draw(f"{name}:disc", badge, Patch(colour, 99), motion)
    screen.draw(name, badge.square(0.8), Sprite(f"icon-{icon}", WHITE), motion)


def confetti(size: Size) -> list[Sprite]:
    return [Sprite(f"peg-{symbol}") for symbol in size.digits]


def turn(screen: Screen, name: str, lane: Lane, played: Turn, style: str, stagger: float = 0) -> None:
    pegs(screen, name, lane, played.guess, style, stagger)
    dots(screen, name, lane, played.clue, len(played.guess) * stagger)


@lru_cache(maxsize=64)
def empty_lane(name: str, lane: Lane, number: str = "", boxes: bool = True) -> tuple[Node, ...]:
    groove = lane.box.inset(0, lane.box.h * 0.035) if boxes else lane.row.inset(-3, 1)
    nodes = [Node(f"{name}:lane", groove, _LANE)]
    if number:
        size = min(lane.box.h * 0.46, lane.number.w * 0.62, 17)
        nodes.append(
            Node(f"{name}:number", lane.number.moved(1.5, 0), Text(number, size, FADED_INK, bold=True))
        )
    if boxes and lane.boxes[-1].y > lane.boxes[0].y:  # Else the clusters of two rows would run together.
        corner = lane.boxes[-1]._replace(x=max(box.x for box in lane.boxes))
        nodes.append(Node(f"{name}:well", lane.boxes[0].to(corner).inset(-2, -0.5), _WELL))
    for place in range(len(lane.slots)):
        nodes.append(Node(f"{name}:hole{place}", lane.slots[place].square(), Sprite("hole")))
        if boxes:
            nodes.append(Node(f"{name}:box{place}", lane.boxes[place], Sprite("key-box")))
    return tuple(nodes)


def shield(screen: Screen, name: str, lane: Lane, leaving: bool = False) -> None:
    motion = Motion(lane.row.w * 0.6, 0, duration=300, leaves=True) if leaving else None
    name = f"{name}:leaving" if leaving else name
    screen.draw(name, lane.row.inset(-4, 0), SHIELD, motion)
    for place, slot in enumerate(lane.slots):
        screen.draw(
            f"{name}:{place}", slot, Text("?", round(min(slot.h, slot.w) * 0.58), GOLD, bold=True), motion
        )


def legend(screen: Screen, box: Box, ink: Colour, name: str) -> list[Box]:
    """What a key box can hold, each with its meaning. Returns their places."""
    places = box.columns(3, 0)
    for index, ((dot, meaning), place) in enumerate(zip(wording.marks().items(), places, strict=True)):
        words, picture = place.at_most(place.w, 100).cut_bottom(32 if place.w < 90 else 22, 0)
        screen.draw(f"{name}{index}:box", picture.square(0.85), Sprite("key-box"))
        if dot in DOTS:
            screen.draw(f"{name}{index}:dot", picture.square(0.85), DOTS[dot])
        screen.draw(f"{name}{index}:text", words.inset(1, 0), Text(meaning, SMALL - 1, ink))
    return places


def small_legend(screen: Screen, box: Box) -> None:
    legend_in(screen, box.at_most(box.w, 36).rows(2, 0))


def legend_in(screen: Screen, places: list[Box]) -> None:
    """The dots, each with its meaning beside it. Only trails have the third."""
    meanings = {**wording.marks(), BLURRED_DOT: tr("either one")}
    for index, (dot, line) in enumerate(zip(DOTS, places, strict=False)):
        picture, words = line.cut_left(min(line.h, 15), 2)
        screen.draw(f"legend{index}:box", picture.square(), Sprite("key-box"))
        screen.draw(f"legend{index}:dot", picture.square(), DOTS[dot])
        screen.draw(f"legend{index}:text", words.inset(0, -1), Text(meanings[dot], 12, INK, align=0))


def light(screen: Screen, name: str, lane: Lane) -> None:
    """Lies under the row that cracked the code."""
    screen.draw(f"{name}:light", lane.box, Slab("brass", 9, 0), Motion(duration=250))
    screen.draw(f"{name}:light-edge", lane.box, Outline(WHITE, 9, 2), Motion(duration=250))


def mark(screen: Screen, box: Box) -> None:
    screen.draw("current:glow", box, Patch((255, 244, 200, 190), 9))
    screen.draw("current:edge", box, Outline(INK, 9, 2))


def suspect(screen: Screen, index: int, lane: Lane) -> None:
    """Lies under a row whose clue is in doubt."""
    screen.draw(f"wrong{index}:glow", lane.box, Patch((255, 150, 130, 170), 9))
    screen.draw(f"wrong{index}", lane.box, Outline(ALARM, 9, 3))


def cursor(screen: Screen, lane: Lane, place: int, on_peg: bool) -> None:
    """On the box that the next mark goes in, and on the peg that it judges."""
    screen.draw("cursor", lane.boxes[place].inset(-1.5), Outline(INK, 6, 2.5))
    if on_peg:
        screen.draw("cursor:peg", lane.slots[place].square(1.06), Outline(INK, 99, 2.5))
