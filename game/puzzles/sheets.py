"""Puzzles and blank boards as sheets for paper: one HTML document that needs nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.core.game import Choices, Game, sized_title
from game.core.paper import Figure, Guide, escaped
from game.core.reasoning.puzzle import Chapter, Puzzle
from game.core.text.translation import tr
from game.puzzles.lists import puzzles_of

_FEW, _MANY = 4, 6  # Puzzles on a sheet.
_TALLEST_OF_MANY = 60  # In millimetres.
# A sheet fits both A4 and Letter. Where words take more room, its drawings shrink, and so it never runs over.
_STYLE = """
@page { size: portrait; margin: 12mm }
body { max-width: 186mm; margin: auto; color: #000; background: #fff;
  font: 9.5pt/1.25 "Pegs and Pins", "Source Sans Pro", system-ui, sans-serif }
h1, h2, p, figure { margin: 0 }
h1, h2 { display: flex; justify-content: space-between; align-items: baseline; gap: 4mm; font-weight: 600 }
h1 { font-size: 15pt; margin-bottom: 1mm }
h2 { font-size: 11pt }
small { font-size: 9pt; font-weight: 400; white-space: nowrap }
svg { overflow: visible; fill: none; stroke: #000; stroke-width: .35 }
text { fill: #000; stroke: none }
section + section { break-before: page }
figure, article { break-inside: avoid }
.key, .key span { display: flex; align-items: center; gap: 1mm 2mm }
.key { flex-wrap: wrap; column-gap: 6mm; margin-top: 1.5mm }
.sheet { height: clamp(220mm, 99vh, 248mm); contain: size; display: grid; gap: 5mm 10mm;
  grid-template: auto / 1fr 1fr; grid-auto-rows: minmax(0, 1fr) }
.sheet > * { min-width: 0 }
.sheet > header, article { grid-column: span 2 }
.sheet > header, .answers header { padding-bottom: 2mm; border-bottom: .5mm solid }
.sheet figure, article { display: flex; flex-direction: column; gap: 1mm }
figure > svg { display: block; min-height: 0; max-width: 100%; margin-top: 1mm }
.blank { grid-template-rows: minmax(0, 1fr); gap: 0 }
article:first-child { padding-bottom: 5mm; border-bottom: .2mm dashed }
article:last-child { padding-top: 5mm }
article div { display: flex; justify-content: space-between; gap: 6mm; min-height: 0; margin: 2mm 1mm 0 0 }
article div svg { min-width: 0; max-height: 100% }
.answers figure { display: inline-block; vertical-align: top; width: 23%; margin: 4mm 2% 0 0 }
.answers h2 { font-size: inherit }
.answers p:has(+ svg) { font-size: 7.5pt }
@media screen { section { margin: 12mm 0 } }
"""


class Entry(NamedTuple):
    name: str
    grade: int
    puzzle: Puzzle
    chapter: Chapter | None = None


class Sheets(NamedTuple):
    body: str
    style: str = _STYLE

    def document(self, language: str) -> str:
        return (
            f'<!doctype html>\n<html lang="{language}">\n<meta charset="utf-8">\n'
            f"<title>Pegs &amp; Pins</title>\n<style>{self.style}</style>\n{self.body}\n</html>\n"
        )


def of_puzzles(game: Game, entries: Sequence[Entry]) -> Sheets:
    """Each chapter begins a sheet, and the answers come last."""
    printer, sections = puzzles_of(game).printer(), []

    def header(entry: Entry) -> str:
        guide, chapter = printer.guide(entry.puzzle), entry.chapter
        if not chapter:
            return _header(game.title(), guide)
        return _header(f"{game.title()}: {chapter.title}", guide, chapter.principle)

    for top, alike in groupby(entries, header):
        for figures, room in _shared_out([(each, printer.task(each.puzzle)) for each in alike]):
            cells = [
                _figure(each.name, task, tr("Grade {grade}", grade=each.grade)) for each, task in figures
            ]
            cells += ["<div></div>"] * (room - len(cells))
            sections.append(_section("sheet", top, *cells))
    answers = (_figure(each.name, printer.answer(each.puzzle)) for each in entries)
    title = _title(f"{game.title()}: {tr('Answers')}")
    return Sheets("\n".join([*sections, _section("answers", f"<header>{title}</header>", *answers)]))


def of_blank_boards(games: Iterable[Game], choices: Choices) -> Sheets:
    """A sheet for each game, with a half for each player."""
    sections = []
    for game in games:
        rules = game.set_up(choices).rules
        guide, boards = puzzles_of(game).printer().blank(rules)
        top = _header(sized_title(game, game.traits(rules).size_key), guide)
        half = f"<article>{top}<div>{''.join(board.svg() for board in boards)}</div></article>"
        sections.append(_section("sheet blank", half, half))
    return Sheets("\n".join(sections))


def _shared_out(tasks: list[tuple[Entry, Figure]]) -> Iterator[tuple[list[tuple[Entry, Figure]], int]]:
    """Those of each sheet, and how many it has room for."""
    while tasks:
        is_tall = any(task.drawing and task.drawing.height > _TALLEST_OF_MANY for _, task in tasks[:_MANY])
        room = _FEW if is_tall or len(tasks) <= _FEW else _MANY
        yield tasks[:room], room
        tasks = tasks[room:]


def _section(kind: str, *parts: str) -> str:
    return f'<section class="{kind}">{"".join(parts)}</section>'


def _title(title: str) -> str:
    return f"<h1>{escaped(title)} <small>Pegs &amp; Pins</small></h1>"


def _header(title: str, guide: Guide, lesson: str = "") -> str:
    key = "".join(f"<span>{_svg(each)}{escaped(each.text)}</span>" for each in guide.key)
    taught = lesson and f" <i>{escaped(lesson)}</i>"
    return f'<header>{_title(title)}<p>{escaped(guide.text)}{taught}</p><p class="key">{key}</p></header>'


def _figure(name: str, figure: Figure, aside: str = "") -> str:
    heading = f"<h2>{escaped(name)} <small>{escaped(aside)}</small></h2>"
    return f"<figure>{heading}<p>{escaped(figure.text)}</p>{_svg(figure)}</figure>"


def _svg(figure: Figure) -> str:
    return figure.drawing.svg() if figure.drawing else ""
