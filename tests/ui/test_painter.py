"""Painting only what changed must give the picture that painting everything gives."""

import pygame
import pytest

from game.ui.painter import Painter
from tests.players import FRAME, PHONE, Person
from tests.tour import tour


class Sheet:
    def __init__(self):
        self.updates = []

    def surface(self, size):
        self.drawn = pygame.Surface(size).convert()
        return self.drawn

    def update(self, patches):
        self.updates.append(patches)


def painted_afresh(app):
    sheet = Sheet()
    painter = Painter(sheet)
    painter.prepare(app.viewport.pixels, app.viewport.density, app.zoom, app.screen.theme)
    painter.show([*app.screen.nodes, *app.controls.marks()], 0, animate=False)
    painter.paint(0)
    return pygame.image.tobytes(sheet.drawn, "RGB")


@pytest.mark.parametrize(("size", "ratio"), [(PHONE, 1.5), (FRAME, 1)])
def test_no_stale_pixel_is_left_anywhere(size, ratio):
    person = Person(size, ratio, pace="instant")
    stale = [
        view
        for view in tour(person)
        if pygame.image.tobytes(person.picture(), "RGB") != painted_afresh(person.app)
    ]
    assert stale == []


def test_a_peg_repaints_little_and_nothing_is_painted_at_rest(monkeypatch):
    person, updates = Person().press("play-code").type("1").wait(), []
    monkeypatch.setattr(pygame.display, "update", updates.append)
    person.type("2")
    while person.frame(16):
        pass
    assert 5 <= len(updates) <= 17
    assert max(sum(rect.w * rect.h for rect in patches) for patches in updates) < 0.02 * 360 * 640
    updates.clear()
    assert (person.frame(), updates) == (False, [])


def test_reduced_motion_puts_a_peg_down_at_once():
    person = Person(motion="reduced").press("play-code").type("1")
    assert not person.frame(16)
