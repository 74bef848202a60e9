"""A layout that is not yet accepted, or a hole that is aimed at."""

from typing import NamedTuple

from game.core.moves import Task
from game.core.text.phrases import Refusal
from game.games.mass.notation import Notation, holes_by_name
from game.games.mass.rules import Rules
from game.games.mass.size import Hole, Layout, Size


class LayoutDraft(NamedTuple):
    layout: Layout  # Always a legal one.
    size: Size

    @property
    def text(self) -> str:
        return Notation(self.size).secret_text(self.layout)


class Aim(NamedTuple):
    text: str = ""  # As far as it is typed. It may name no hole.
    row: int | None = None
    hole: Hole | None = None


def typed_aim(size: Size, text: str) -> Aim:
    row = size.rows.index(text[0]) if text and text[0] in size.rows else None
    return Aim(text, row, holes_by_name(size).get(text))


def aim_at(size: Size, hole: Hole) -> Aim:
    return Aim(size.hole_name(hole), hole // size.side, hole)


def read_draft(rules: Rules, stage: int, task: Task, text: str) -> LayoutDraft | Aim | None:
    if task is not Task.HIDE:
        return typed_aim(rules.size, text)
    try:
        layout = rules.notation.parse_secret(text)
        rules.check_secret(layout, stage)
    except Refusal:
        return None
    return LayoutDraft(layout, rules.size)
