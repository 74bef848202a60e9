"""Pencil marks, as fields of a save. Symbols that are crossed off have a field that every release reads."""

from typing import Any

from game.core.fields import damaged, expect, read_text
from game.core.marks import NO_MARKS, Marks, facts, read_facts
from game.core.match import Match

_Both = tuple[Marks, Marks]


def to_fields(marks: _Both, match: Match, stage: int) -> dict[str, Any]:
    symbols, own = match.game.crossable(match.rules), marks[match.stages[stage].guesser]
    crossed = "".join(sorted(symbol for spot, symbol in enumerate(symbols) if own.at(spot) is False))
    if marks == _of_crossed(crossed, match, stage):
        return {"crossed": crossed}
    return {"crossed": crossed, "marks": [facts(each, match.game.mark_names(match.rules)) for each in marks]}


def read(own: dict[str, Any], match: Match, stage: int) -> _Both:
    crossed = read_text(own, "crossed", ".{0,40}")
    expect(set(crossed) <= set(match.game.crossable(match.rules)), "crossed")
    if "marks" not in own:
        return _of_crossed(crossed, match, stage)
    names, both = match.game.mark_names(match.rules), own["marks"]
    expect(isinstance(both, list) and len(both) == 2, "marks")
    expect(all(isinstance(texts, list) and len(texts) <= len(names) for texts in both), "marks")
    red, blue = (read_facts(texts, names) for texts in both)
    if red is None or blue is None:
        raise damaged("marks")
    return red, blue


def _of_crossed(crossed: str, match: Match, stage: int) -> _Both:
    symbols = match.game.crossable(match.rules)
    marks = Marks(no=sum(1 << spot for spot, symbol in enumerate(symbols) if symbol in crossed))
    return (NO_MARKS, marks) if match.stages[stage].guesser else (marks, NO_MARKS)
