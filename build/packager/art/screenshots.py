"""Screenshots of the built page in Chromium, with matches brought in through its own import."""

import io
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Browser

from game.core.moves import Guess
from game.core.record import Record
from game.core.thinking import finish
from game.games import GAMES
from game.storage.record_format import from_fields, write
from packager.browsers.chromium import chromium, wait_until_playable
from packager.browsers.hosts import Host
from packager.site.building import current_bundle, site_of

_FRAME, _PHONE = (960, 600), (390, 760)
_PLAYERS = ["Red", {"name": "Blue", "computer": "master"}]
_AT_REST = """async () => {
  while (pegsAndPins.frame(performance.now())) await new Promise(requestAnimationFrame);
}"""


class Shot(NamedTuple):
    match: Record | None = None
    pegs: str = ""
    presses: tuple[str, ...] = ()
    size: tuple[int, int] = _FRAME
    dark: bool = True


def write_screenshots(folder: Path) -> None:
    breaking, hunting = _code_match(), _mass_match()
    midway = _before_own_guess_near(hunting, 38)
    sheets = {
        "mass": [Shot(midway)],
        "code": [Shot(_before_own_guess_near(breaking, 5), pegs="38")],
        "review": [Shot(hunting, presses=("review", *["after"] * 12))],
        "phones": [
            Shot(size=_PHONE),
            Shot(midway, size=_PHONE, dark=False),
            Shot(breaking, presses=("review", "after", "after"), size=_PHONE),
        ],
    }
    with Host(site_of(current_bundle())) as host, chromium() as browser:
        for name, shots in sheets.items():
            _side_by_side([_take(browser, host.url, shot) for shot in shots]).save(
                folder / f"{name}.jpg", quality=88, subsampling=0
            )


def _take(browser: Browser, url: str, shot: Shot) -> Image.Image:
    width, height = shot.size
    with browser.new_context(
        viewport={"width": width, "height": height},
        device_scale_factor=1.5,
        color_scheme="dark" if shot.dark else "light",
        locale="en",
    ) as context:
        page = context.new_page()
        page.goto(url)
        wait_until_playable(page.main_frame)
        if shot.match:
            page.click('[data-id="settings"]')
            while not page.query_selector('[data-id="import"]'):
                page.click('[data-id="page-after"]')
            with page.expect_file_chooser() as chooser:
                page.click('[data-id="import"]')
            text = write(shot.match).encode()
            chooser.value.set_files({"name": "match.json", "mimeType": "application/json", "buffer": text})
            page.wait_for_selector('[data-id="import"]', state="detached")
        for name in (*shot.presses, *(f"peg-{symbol}" for symbol in shot.pegs)):
            page.click(f'[data-id="{name}"]')
        page.evaluate(_AT_REST)
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    (width, height), gap = pictures[0].size, 24
    sheet = Image.new("RGB", (len(pictures) * (width + gap) - gap, height), "white")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index * (width + gap), 0))
    return sheet


def _code_match() -> Record:
    moves = ["hide 3816", "1234", "5612", "2851", "7316", "8613", "3816", "hide 2748"]
    return _played_out(game="code", first=1, moves=moves)


def _mass_match() -> Record:
    moves = ["hide B2-B5 D8-G8 E3-H3", "hide C3-F3 A6-A9 H5-H8"]
    return _played_out(game="mass", rules={"levels": [3]}, moves=moves)


def _played_out(**fields: object) -> Record:
    record = from_fields({"version": 1, "players": _PLAYERS, **fields}, GAMES)
    while not (match := record.match).over:
        level = match.players[match.turn].computer or "hard"
        record = record.after(Guess(finish(match.game.choose_guess(match.known, level, 4))))
    return record


def _before_own_guess_near(record: Record, guesses: int) -> Record:
    own = (step for step in record.match.stages[0].steps if step.player == 0)
    return record.before(min(own, key=lambda step: abs(step.number - guesses)))
