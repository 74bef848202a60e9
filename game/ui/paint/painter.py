"""Paints what differs between one tuple of nodes and the next, and nothing else."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect, Surface

from game.core.host import Writing
from game.ui import letters
from game.ui.looks import Slab
from game.ui.nodes import Node
from game.ui.paint.felt import felt
from game.ui.paint.sprite_cache import SpriteCache
from game.ui.pictures import Picture, moved
from game.ui.text import Text
from game.ui.theme import Theme

_HEAD_START = 16  # So that the first frame after a press already shows something.
_FEW_PATCHES = 32
_PATCH_COST = 30_000  # In pixels: what it takes to begin a patch.
_BAND = 150_000  # So many pixels stay in the processor's cache while layer goes on layer.


class Display(Protocol):
    def surface(self, size: tuple[int, int]) -> Surface: ...
    def update(self, patches: list[Rect], writings: list[Writing]) -> None: ...


class MainDisplay:
    """pygame's own display, which in a page is the canvas."""

    def surface(self, size: tuple[int, int]) -> Surface:
        shown = pygame.display.get_surface()
        return shown if shown and shown.get_size() == size else pygame.display.set_mode(size)

    def update(self, patches: list[Rect], writings: list[Writing]) -> None:
        pygame.display.update(patches)
        letters.write(writings)


class _Placed(NamedTuple):
    node: Node
    rect: Rect
    picture: Picture
    corner: tuple[int, int]
    alpha: int
    writings: list[Writing]

    @property
    def shows(self) -> bool:
        return bool(self.alpha and (self.picture.pieces or self.writings))

    def blits(self, patch: Rect) -> list[tuple[Surface, Rect]]:
        """Of the pieces that lie in it."""
        (left, top), (pieces, areas, *_) = self.corner, self.picture
        met = patch.move(-left, -top).collidelistall(areas) if self.alpha else ()
        if self.alpha == 255:
            return [(pieces[index][0], areas[index].move(left, top)) for index in met]
        return [(_faded(pieces[index][0], self.alpha), areas[index].move(left, top)) for index in met]

    @property
    def solid(self) -> Rect | None:
        return self.picture.solid.move(self.corner) if self.picture.solid and self.alpha == 255 else None

    @property
    def covers(self) -> list[Rect]:
        """A light around a board must not repaint all that is inside it."""
        (x, y, w, h), rim = self.rect, self.picture.rim
        if not 0 < 8 * rim < min(w, h):
            return [self.rect]
        return [
            Rect(x, y, w, rim),
            Rect(x, y + h - rim, w, rim),
            Rect(x, y, rim, h),
            Rect(x + w - rim, y, rim, h),
        ]


class Painter:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._setting: tuple[tuple[int, int], float, Theme] | None = None
        self._screen = self._felt = Surface((0, 0))
        self._scale = 1.0
        self._sprite_cache = SpriteCache(0, self._scale)
        self._placed: dict[str, _Placed] = {}  # From back to front.
        self._started: dict[str, float] = {}
        self._dirty: list[Rect] = []

    def prepare(self, size: tuple[int, int], density: float, zoom: float, theme: Theme) -> bool:
        """Sets the table. Returns whether it changed, and so was cleared."""
        setting = size, density * zoom, theme
        if setting == self._setting:
            return False
        self._felt = Surface((0, 0))  # Freed before the next ones are made.
        self._sprite_cache, self._placed, self._started = (
            SpriteCache(size[0] * size[1], density * zoom),
            {},
            {},
        )
        self._screen = self._display.surface(size)
        self._setting, self._scale = setting, density * zoom
        self._felt = felt(size, density, theme)
        self.start_over()
        return True

    def start_over(self) -> None:
        self._dirty = [self._screen.get_rect()]

    def show(self, nodes: Sequence[Node], clock: float, animate: bool, opens: bool = False) -> None:
        """`opens` tells that these are the first nodes of a scene."""
        wanted, before = {node.id: node for node in nodes if node.look is not None}, set(self._placed)
        self._started = {name: start for name, start in self._started.items() if animate and name in wanted}
        kept, self._placed = self._take_away(wanted, animate), {}
        for name, node in wanted.items():
            if not (placed := kept.get(name)):
                if node.motion and animate and name not in before:
                    self._started[name] = clock - _HEAD_START
                placed = self._place(node, clock, opens)
                self._dirty += placed.covers
            self._placed[name] = placed
        if opens:
            self.start_over()

    def _take_away(self, wanted: dict[str, Node], animate: bool) -> dict[str, _Placed]:
        """Returns what stays. The rest goes before anything is drawn, or the heap would hold two boards."""
        kept = {}
        for name, old in self._placed.items():
            node = wanted.get(name)
            if node and (old.node is node or old.node[:3] == node[:3]) and (animate or not node.motion):
                kept[name] = old
            else:
                self._dirty += old.covers
        return kept

    def expect(self, node: Node) -> None:
        if node.look:
            self._sprite_cache.picture(node.look, node.box.w, node.box.h, opens_scene=True)

    def skip_waits(self) -> None:
        """Ends every motion that is part of a sequence."""
        for name in self._started:
            if (motion := self._placed[name].node.motion) and motion.delay:
                self._started[name] = -inf

    def paint(self, clock: float) -> bool:
        """Returns whether anything is still moving."""
        for name in list(self._started):
            old = self._placed[name]
            new = self._placed[name] = self._place(old.node, clock)
            if new != old:
                self._dirty += [rect for each in (old, new) if each.shows for rect in each.covers]
        if patches := self._patches():
            placed = list(self._placed.values())
            # Any update may wipe what the host wrote, so all of that is written again, on clean ground.
            writings = self._writings(placed)
            patches += [rect for each in writings if (rect := self._screen.get_rect().clip(each.box))]
            rects = [each.rect for each in placed]
            for patch in patches:
                self._paint_patch(patch, [placed[index] for index in patch.collidelistall(rects)])
            self._screen.set_clip(None)
            self._display.update(patches, writings)
        return bool(self._started)

    def _paint_patch(self, patch: Rect, met: list[_Placed]) -> None:
        blits = [blit for each in met for blit in each.blits(patch)]
        areas, rows = [area for _, area in blits], max(_BAND // patch.w, 1)
        bare = _outside(patch, [each.solid for each in met if each.solid])
        for top in range(patch.top, patch.bottom, rows):
            self._screen.set_clip(band := patch.clip(patch.x, top, patch.w, rows))
            for index in band.collidelistall(bare):
                self._screen.blit(self._felt, bare[index], bare[index])
            self._screen.fblits([blits[index] for index in band.collidelistall(areas)])

    def _writings(self, placed: list[_Placed]) -> list[Writing]:
        """The host writes last, so it is told of each card that lies over a line."""
        found = []
        for index, each in enumerate(placed):
            for writing in each.writings:
                cards = (card for card in placed[index:] if isinstance(card.node.look, Slab) and card.shows)
                boxes = (tuple(side * self._scale for side in card.node.box) for card in cards)
                found.append(writing._replace(under=tuple(filter(Rect(writing.box).colliderect, boxes))))
        return found

    def _patches(self) -> list[Rect]:
        """The dirty rectangles, merged where that paints no more: a row and a column stay a cross."""
        patches: list[Rect] = []
        screen = self._screen.get_rect()
        for rect in self._dirty:
            if rect := rect.clip(screen):
                for index in reversed(rect.collidelistall(patches)):
                    both, other = rect.union(patches[index]), patches[index]
                    if both.w * both.h <= rect.w * rect.h + other.w * other.h:
                        rect = both
                        del patches[index]
                patches.append(rect)
        self._dirty = []
        whole = patches[0].unionall(patches) if patches else screen
        apart = sum(each.w * each.h + _PATCH_COST for each in patches)
        return [whole] if len(patches) > _FEW_PATCHES and apart > whole.w * whole.h else patches

    def _place(self, node: Node, clock: float, opens: bool = False) -> _Placed:
        (x, y, w, h), look, motion, scale = node.box, node.look, node.motion, self._scale
        assert look is not None
        progress = 0.0 if motion and motion.leaves else 1.0
        if node.id in self._started:
            elapsed = clock - self._started[node.id]
            if motion and not motion.is_over(elapsed):
                progress = motion.progress(elapsed)
            else:
                del self._started[node.id]
        alpha = 255
        if motion:
            across, down = motion.offset(progress)
            x, y, alpha = x + across, y + down, motion.opacity(progress)
            if motion.count_from is not None and isinstance(look, Text):
                start = motion.count_from
                look = look._replace(text=str(round(start + (int(look.text) - start) * progress)))
        picture = self._sprite_cache.picture(look, w, h, opens)
        left, top = round(x * scale), round(y * scale)
        writings = [moved(each, left, top)._replace(alpha=alpha) for each in picture.writings if alpha]
        return _Placed(node, picture.bounds.move(left, top), picture, (left, top), alpha, writings)


def _outside(area: Rect, solids: list[Rect]) -> list[Rect]:
    """The parts of the area that none of them covers."""
    if not solids:
        return [area]
    if not (cut := area.clip(solids[0])):
        return _outside(area, solids[1:])
    around = (
        Rect(area.x, area.y, area.w, cut.y - area.y),
        Rect(area.x, cut.bottom, area.w, area.bottom - cut.bottom),
        Rect(area.x, cut.y, cut.x - area.x, cut.h),
        Rect(cut.right, cut.y, area.right - cut.right, cut.h),
    )
    return [bare for part in around if part for bare in _outside(part, solids[1:])]


def _faded(piece: Surface, alpha: int) -> Surface:
    view = piece.subsurface(piece.get_rect())  # It shares the pixels, and has an alpha of its own.
    view.set_alpha(alpha)
    return view


class _Canvas:
    def surface(self, size: tuple[int, int]) -> Surface:
        self.drawn = Surface(size).convert()
        return self.drawn

    def update(self, patches: list[Rect], writings: list[Writing]) -> None:
        """What only the host can write is left out."""


def painted(
    nodes: Sequence[Node], size: tuple[int, int], zoom: float, theme: Theme, density: float = 1
) -> Surface:
    canvas = _Canvas()
    painter = Painter(canvas)
    painter.prepare(size, density, zoom, theme)
    painter.show(nodes, 0, animate=False)
    painter.paint(0)
    return canvas.drawn
