"""A short GIF of the built page: the Daily, and its trail of Mass from the first clue to the last."""

from datetime import datetime, timedelta
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from game.core.jobs import finish
from game.core.reasoning import proofs
from game.core.reasoning.marks import first
from game.games.mass.game import GAME as MASS
from game.games.mass.puzzles.puzzle import MassPuzzle
from game.puzzles import lists
from packager.art import staging

_SIZE = (800, 500)
_FRAME = 50  # Milliseconds.


def write_film(browser: Browser, url: str, path: Path) -> None:
    puzzle = lists.puzzle_in(MASS, lists.of_day(MASS, staging.TODAY).code)
    assert isinstance(puzzle, MassPuzzle)
    with staging.page_with(browser, url, None, _SIZE, 1, True) as page:
        staging.press(page, "daily")
        # The page's clock moves only between pictures, however long those take.
        noon = datetime.fromisoformat(f"{staging.TODAY}T12:00")
        page.clock.install(time=noon)
        page.clock.pause_at(noon + timedelta(minutes=1))
        frames = _rolling(page, 1500) + _after_press(page, "trail-mass", 1500)
        for step, _ in finish(proofs.walk(puzzle)):
            hole = first(step.marks.spots)
            is_marked = page.locator("[data-id=pin]").inner_text() != "Pin it"  # A first move marks itself.
            for _ in range(0 if is_marked else 2 if step.marks.at(hole) else 1):
                frames += _after_press(page, f"hole-{puzzle.size.hole_name(hole)}", 250)
            frames += _after_press(page, "pin", 1400)
        frames += _rolling(page, 2500)
    _write_gif(frames, path)


def _after_press(page: Page, name: str, length: int) -> list[Image.Image]:
    page.click(f'[data-id="{name}"]', force=True)
    return _rolling(page, length)


def _rolling(page: Page, length: int) -> list[Image.Image]:
    frames = []
    for _ in range(length // _FRAME):
        page.clock.run_for(_FRAME)
        frames.append(staging.picture_of(page))
    return frames


def _write_gif(frames: list[Image.Image], path: Path) -> None:
    """With one palette and no dithering, a frame differs from the last only where something moved."""
    width, height = _SIZE
    samples = Image.new("RGB", (width, 3 * height))
    for index, frame in enumerate((frames[0], frames[len(frames) * 2 // 3], frames[-1])):
        samples.paste(frame, (0, index * height))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=6)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=_FRAME, loop=0, optimize=True)
