"""A short GIF of the built page: the last two guesses of a match, and its result."""

import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from packager.art import staging

_SIZE = (800, 500)
_FRAME = 50  # Milliseconds.


def write_film(browser: Browser, url: str, path: Path) -> None:
    record = staging.code_match()
    with staging.page_with(browser, url, staging.before_own_guess(record, 2), _SIZE, 1, True) as page:
        # The page's clock moves only between pictures, however long those take.
        page.clock.install()
        page.clock.pause_at(time.time() + 60)
        frames = _rolling(page, 600)
        for step in record.match.steps[-2:]:
            for symbol in step.guess:
                frames += _after_press(page, f"peg-{symbol}", 250)
            frames += _after_press(page, "submit", 1800)
        frames += _after_press(page, "go-on", 3500)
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
    samples = Image.new("RGB", (width, 2 * height))
    for index, frame in enumerate((frames[len(frames) * 2 // 3], frames[-1])):
        samples.paste(frame, (0, index * height))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=6)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=_FRAME, loop=0, optimize=True)
