"""Only what changed is painted. The tour checks that no stale pixel is left."""

import pygame

from tests.support.players import Person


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


def test_the_light_of_a_turn_does_not_repaint_the_grid_inside_it(monkeypatch):
    person, updates = Person().press("play-mass", "submit"), []
    far_corner = person.place_of("hole-H8")
    monkeypatch.setattr(pygame.display, "update", updates.extend)
    assert person.type("a1\n", wait=False).view.waiting
    person.frame(16)
    assert updates and not any(rect.collidepoint(far_corner) for rect in updates)
