"""What the cache holds stays within its room, however much its pictures share."""

import gc
import inspect
import weakref

from game.ui.looks import Slab
from game.ui.paint.sprite_cache import SpriteCache
from tests.support.players import Person

SCREEN = 1_000_000


def pixels_held_after(looks_and_sizes):
    Person().wait()  # It opens the display.
    cache, made = SpriteCache(SCREEN, 3), weakref.WeakSet()
    for look, width, height in looks_and_sizes:
        pieces = cache.picture(look, width, height, opens_scene=True).pieces
        made |= {piece.get_abs_parent() for piece, _, _ in pieces}
    gc.collect()
    return sum(surface.get_width() * surface.get_height() for surface in made)


def test_many_large_cards_are_let_go_again(monkeypatch):
    monkeypatch.setattr(Slab, "render", inspect.unwrap(Slab.render))  # Other tests share its pictures.
    assert SCREEN < pixels_held_after((Slab("paper"), 300, height) for height in range(100, 200)) < 5 * SCREEN


def test_boards_of_many_sizes_share_one_plank():
    one, many = ([(Slab(), 300, 300 - less) for less in range(count)] for count in (1, 20))
    assert pixels_held_after(many) < 1.3 * pixels_held_after(one)
