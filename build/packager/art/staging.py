"""Real matches that the player wins, and the built page opened on one of them."""

import io
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from PIL import Image
from playwright.sync_api import Browser, Page

from game.core.jobs import finish
from game.core.moves import Guess, Hide
from game.core.record import Record
from game.games.registry import GAMES
from game.play.saved import Kind, Progress, SavedMatch
from game.storage.record_format import from_fields
from game.storage.save_format import to_fields
from game.ui.input.second_press import SEEN_AFTER_MS
from packager.browsers.chromium import wait_until_playable

_AT_REST = """async () => {
  while (pegsAndPins.frame(performance.now())) await new Promise(requestAnimationFrame);
}"""


def code_match() -> Record:
    """The Fox has guessed first, and the player then needs one guess fewer."""
    return _first_that(
        lambda record: record.match.scores == (6, 5), "normal", game="code", moves=["hide 2748"]
    )


def mass_match() -> Record:
    moves = ["hide B2-B5 D8-G8 E3-H3", "hide C3-F3 A6-A9 H5-H8"]
    return _first_that(
        lambda record: record.match.winner == 0 and 4 < record.match.scores[1] < 10,
        "hard",
        game="mass",
        rules={"levels": [3]},
        moves=moves,
    )


def before_own_guess(record: Record, from_the_end: int) -> Record:
    return record.before([step for step in record.match.steps if step.player == 0][-from_the_end])


@contextmanager
def page_with(
    browser: Browser, url: str, record: Record | None, size: tuple[int, int], ratio: float, dark: bool
) -> Iterator[Page]:
    """The match is where the player left it, and is continued."""
    with browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=ratio,
        color_scheme="dark" if dark else "light",
        locale="en",
    ) as context:
        if record:
            saved = SavedMatch(record, Progress(record.match.stage), Kind.MATCH, "1", "2026-01-01", 1, 1)
            key = f"pegs-and-pins:match:match-{record.match.game.name}"  # The page takes it in as it starts.
            context.add_init_script(
                f"localStorage.setItem(...{json.dumps([key, json.dumps(to_fields(saved))])})"
            )
        page = context.new_page()
        page.goto(url)
        wait_until_playable(page.main_frame)
        if record:
            press(page, f"continue-{record.match.game.name}")
        yield page


def press(page: Page, name: str) -> None:
    come_to_rest(page)
    page.click(f'[data-id="{name}"]', delay=SEEN_AFTER_MS)  # Never taken for a second press.
    come_to_rest(page)


def come_to_rest(page: Page) -> None:
    page.evaluate(_AT_REST)


def picture_of(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _first_that(is_wanted: Callable[[Record], bool], opponent: str, **fields: object) -> Record:
    players = ["Red", {"name": "Blue", "computer": opponent}]
    start = from_fields({"version": 1, "players": players, **fields}, GAMES)
    return next(filter(is_wanted, (_played_out(start, seed) for seed in count())))


def _played_out(record: Record, seed: int) -> Record:
    while not (match := record.match).over:
        level = match.players[match.turn].computer or "master"
        if match.hiding:
            record = record.after(
                Hide(finish(match.game.choose_secret(match.rules, match.stage, level, seed)))
            )
        else:
            record = record.after(Guess(finish(match.game.choose_guess(match.known, level, seed))))
    return record
