"""Real matches that the player wins, a week of progress, and the built page opened on those."""

import io
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from PIL import Image
from playwright.sync_api import Browser, Page

from game.core.calendar import days_later
from game.core.jobs import finish
from game.core.moves import Guess, Hide
from game.core.record import Record
from game.games.registry import GAMES
from game.play.saved import Kind, Progress, SavedMatch
from game.puzzles import path
from game.storage.record_format import from_fields
from game.storage.save_format import to_fields
from game.ui.input.second_press import SEEN_AFTER_MS
from packager.browsers.chromium import wait_until_playable

TODAY = "2026-12-28"  # The Rabbit's, and the seventh day of a streak.

_AT_NOON = f"""const shift = new Date("{TODAY}T12:00") - Date.now();
Date = class extends Date {{
  constructor(...given) {{
    given.length ? super(...given) : super(Date.now() + shift);
  }}
}};"""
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


def a_week_of_play() -> dict[str, object]:
    """By the keys of format version 1, which the page takes in as it starts."""
    days = [days_later(TODAY, -before) for before in range(1, 7)]
    walked = (stop.id for stop in path.stops(GAMES)[:18])
    trails = (f"{game.name}-trail-{date}" for game in GAMES for date in days[:4])
    solved = {name: 1 + bool(at % 3) for at, name in enumerate((*walked, *trails))}
    scores = {"code": {date: [5, True, False] for date in days}, "mass": {}}
    return {
        "daily": {"version": 1, **scores},
        "puzzles": {"version": 1, "solved": solved, "runs": {"code": 6}},
    }


def before_own_guess(record: Record, from_the_end: int) -> Record:
    return record.before([step for step in record.match.steps if step.player == 0][-from_the_end])


@contextmanager
def page_with(
    browser: Browser, url: str, record: Record | None, size: tuple[int, int], ratio: float, dark: bool
) -> Iterator[Page]:
    """The match is where the player left it, and is continued. With none, a week has been played."""
    with browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=ratio,
        color_scheme="dark" if dark else "light",
        locale="en",
    ) as context:
        stored = {} if record else a_week_of_play()
        if record:
            saved = SavedMatch(record, Progress(record.match.stage), Kind.MATCH, "1", "2026-01-01", 1, 1)
            stored[f"match:match-{record.match.game.name}"] = to_fields(saved)
        context.add_init_script(_AT_NOON)
        for key, value in stored.items():
            entry = json.dumps([f"pegs-and-pins:{key}", json.dumps(value)])
            context.add_init_script(f"localStorage.setItem(...{entry})")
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
