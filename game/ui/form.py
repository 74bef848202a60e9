"""Rows of options on a wooden panel, in as many columns and pages as the room calls for."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.ui.box import TOUCH, Box
from game.ui.looks import Patch, Slab
from game.ui.screen import Action, Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import CREAM, INK

_TITLE, _NOTE, _BETWEEN, _PADDING = 20, 34, 5, 12
_TRACK = Patch((70, 40, 18, 240), 12)

_Value = TypeVar("_Value")


class Row(NamedTuple):
    name: str
    title: str
    control: Callable[[Screen, Box], None]
    note: str = ""
    control_height: float = TOUCH
    aside: "Row | None" = None  # A narrow one at its right.

    @property
    def height(self) -> float:
        return _TITLE + self.control_height + _NOTE * bool(self.note)


class Tile(NamedTuple):
    """An option as a picture of what it gives."""

    text: str
    picture: Callable[[Screen, str, Box], None]  # Takes a name for its nodes.
    label: str = ""


def choice(
    name: str,
    title: str,
    options: Mapping[_Value, str],
    value: object,
    choose: Callable[[_Value], object],
    note: str = "",
) -> Row:
    def control(screen: Screen, box: Box) -> None:
        screen.draw(f"{name}:track", box, _TRACK)
        screen.element(name, box, "group", title)
        # Longer words get more of the track, and each option at least a finger's width.
        spare, letters, rest = (
            box.w - TOUCH * len(options),
            sum(len(text) + 2 for text in options.values()),
            box,
        )
        for option, text in options.items():
            place, rest = rest.cut_left(TOUCH + spare * (len(text) + 2) / letters, 0)
            key, chosen = f"{name}-{option}", option == value
            state = (("aria-pressed", str(chosen).lower()),)
            screen.element(key, place, "button", text, partial(choose, option), name, state)
            if chosen:
                screen.draw(f"{key}:face", place.inset(2), Slab("brass", 10, 2))
            screen.draw(f"{key}:text", place.inset(4), Text(text, BODY - 1, INK if chosen else CREAM, chosen))

    return Row(name, title, control, note)


def tiles(
    name: str,
    title: str,
    options: Mapping[_Value, Tile],
    value: object,
    choose: Callable[[_Value], object],
    note: str = "",
    height: float = 64,
    lines: int = 1,
) -> Row:
    """With no value, each tile is an action."""

    def control(screen: Screen, box: Box) -> None:
        if value is not None:
            screen.draw(f"{name}:track", box, _TRACK)
            screen.element(name, box, "group", title)
        places = (
            place for line in box.rows(lines, 0) for place in line.columns(-(-len(options) // lines), 0)
        )
        for (option, tile), place in zip(options.items(), places, strict=False):
            key, chosen = f"{name}-{option}", option == value
            group, state = ("", ()) if value is None else (name, (("aria-pressed", str(chosen).lower()),))
            screen.element(
                key, place, "button", tile.label or tile.text, partial(choose, option), group, state
            )
            if chosen or value is None:
                screen.draw(f"{key}:face", place.inset(2), Slab("brass" if chosen else "walnut", 10, 2))
            words, picture = place.inset(3, 4).cut_bottom(17, 0)
            with screen.still():
                tile.picture(screen, f"{key}:picture", picture.inset(1))
            screen.draw(f"{key}:text", words, Text(tile.text, SMALL, INK if chosen else CREAM, chosen))

    return Row(name, title, control, note, height * lines)


def choices(values: Mapping[str, object], change: Callable[[str, _Value], object]) -> Callable[..., Row]:
    """Makes rows that each choose one of the values, by its name."""

    def row(name: str, title: str, options: Mapping[_Value, str], note: str = "") -> Row:
        return choice(name, title, options, values[name], partial(change, name), note)

    return row


def stepper(
    name: str, title: str, value: int, step: Callable[[int], object], labels: tuple[str, str], note: str = ""
) -> Row:
    def control(screen: Screen, box: Box) -> None:
        screen.draw(f"{name}:track", box, _TRACK)
        less, number, more = box.columns(3, 0)
        screen.button(f"{name}-less", less, "", partial(step, -1), "dark", "minus", labels[0])
        screen.text(f"{name}:value", number, Text(str(value), 20, CREAM, bold=True))
        screen.button(f"{name}-more", more, "", partial(step, 1), "dark", "plus", labels[1])

    return Row(name, title, control, note)


def field(
    name: str,
    title: str,
    value: str,
    edit: Callable[[str], object],
    most: int,
    note: str = "",
    submit: Action | None = None,
) -> Row:
    return Row(
        name, title, lambda screen, box: screen.field(name, box, title, value, edit, most, submit), note
    )


def buttons(name: str, title: str, actions: Mapping[str, tuple[str, Action]], note: str = "") -> Row:
    def control(screen: Screen, box: Box) -> None:
        for place, (key, (text, press)) in zip(box.columns(len(actions), 6), actions.items(), strict=True):
            screen.button(key, place, text, press, "dark")

    return Row(name, title, control, note)


def pages(rows: Sequence[Row], area: Box) -> list[list[list[Row]]]:
    """Pages of columns of rows."""
    across = 2 if area.w >= 540 and len(rows) > 2 else 1
    room = area.h - 2 * _PADDING
    columns = _stack(rows, room)
    # On a single page, the shortest columns share the rows out evenly.
    while across > 1 and len(shorter := _stack(rows, room - 10)) <= across and room > 100:
        columns, room = shorter, room - 10
    return [columns[start : start + across] for start in range(0, len(columns), across)]


def height(page: list[list[Row]]) -> float:
    tallest = max(sum(row.height + 2 * _BETWEEN for row in column) for column in page)
    return tallest + 2 * _PADDING


def draw_page(screen: Screen, page: list[list[Row]], panel: Box) -> None:
    screen.draw("form", panel, Slab())
    inside = panel.inset(_PADDING + (4 if panel.w > 340 else 0), _PADDING)
    for column, rest in zip(
        page, inside.at_most(440 * len(page), inside.h).columns(len(page), 20), strict=True
    ):
        between = min((rest.h - sum(row.height for row in column)) / max(len(column) - 1, 1), 3 * _BETWEEN)
        for row in column:
            place, rest = rest.cut_top(row.height, between)
            if row.aside:
                corner, place = place.cut_right(max(place.w * 0.22, TOUCH + 22), 8)
                _draw_row(screen, row.aside, corner)
            _draw_row(screen, row, place)


def is_low(panel: Box) -> bool:
    """Whether stretched rows stand in two columns."""
    return panel.h < 340 < panel.w


def draw_stretched(screen: Screen, panel: Box, first: Row, others: Sequence[Row]) -> None:
    """A few rows of pictures, which grow or shrink to fill one panel. The first gets the most room."""
    screen.draw("form", panel, Slab())
    inside = panel.inset(_PADDING + 4 * (panel.w > 340), _PADDING if panel.h > 220 else 8)
    if panel.w < 500 or not others:
        places = _shares(inside, [first, *others])
    elif is_low(panel):
        left, right = inside.columns(2, 16)
        places = [left, *_shares(right, others)]
    else:
        top, bottom = inside.cut_top(inside.h * 0.62, 2 * _BETWEEN)
        places = [top, *bottom.columns(len(others), 20)]
    for row, place in zip([first, *others], places, strict=True):
        _draw_row(screen, row._replace(control_height=row.control_height + place.h - row.height), place)


def _shares(column: Box, rows: Sequence[Row]) -> list[Box]:
    spare = (column.h - sum(row.height + _BETWEEN for row in rows) + _BETWEEN) / len(rows)
    places = []
    for row in rows:
        place, column = column.cut_top(row.height + spare, _BETWEEN)
        places.append(place)
    return places


def _draw_row(screen: Screen, row: Row, place: Box) -> None:
    title, place = place.cut_top(_TITLE, 0)
    control, note = place.cut_top(row.control_height, 2)
    screen.text(f"{row.name}:title", title.inset(2, 0), Text(row.title, SMALL + 1, INK, True, 0, 0))
    row.control(screen, control)
    screen.text(f"{row.name}:note", note.inset(2, 0), Text(row.note, SMALL - 1, INK, False, 0, 0))


def _stack(rows: Sequence[Row], room: float) -> list[list[Row]]:
    columns: list[list[Row]] = [[]]
    used = 0.0
    for row in rows:
        if columns[-1] and used + row.height > room:
            columns.append([])
            used = 0
        columns[-1].append(row)
        used += row.height + _BETWEEN
    return columns
