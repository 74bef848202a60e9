"""Screenshots of the built page in Chromium."""

import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Browser, Page

from game.core.record import Record
from packager.art import staging
from packager.browsers.relays import nostr_relay
from packager.site.bundle import SINGLE_PAGE
from packager.site.relays import with_relays
from packager.trees import Tree

_FRAME, _PHONE = (960, 600), (390, 760)
_GUESSES = ("1234", "5162", "3871")


class Shot(NamedTuple):
    match: Record | None = None
    presses: tuple[str, ...] = ()
    size: tuple[int, int] = _FRAME
    dark: bool = True


def write_screenshots(browser: Browser, url: str, bundle: Tree, folder: Path) -> None:
    breaking, hunting = staging.code_match(), staging.mass_match()
    ahead, on_the_brink = staging.before_own_guess(hunting, 3), staging.before_own_guess(breaking, 1)
    pegs = tuple(f"peg-{symbol}" for symbol in breaking.match.steps[-1].guess)
    last_hole = hunting.match.notation.guess_text(hunting.match.steps[-1].guess)
    to_the_review = f"hole-{last_hole}", "go-on", "review"
    sheets = {
        "mass": [Shot(ahead)],
        "code": [Shot(on_the_brink, pegs[:3])],
        "result": [Shot(on_the_brink, (*pegs, "submit", "go-on"))],
        "review": [Shot(staging.before_own_guess(hunting, 1), to_the_review)],
        "daily": [Shot(None, ("daily",))],
        "path": [Shot(None, ("puzzles", "skip"))],
        "trails": [
            Shot(None, ("daily", "trail-mass", *["hint"] * 12), size=_PHONE),
            Shot(None, ("daily", "trail-code", *["hint"] * 5), size=_PHONE, dark=False),
            Shot(None, ("puzzles", "skip"), size=_PHONE),
        ],
        "phones": [
            Shot(size=_PHONE),
            Shot(ahead, size=_PHONE, dark=False),
            Shot(None, ("set-up-code", "code_opponent-normal"), size=_PHONE),
        ],
    }
    pictures = {name: [_take(browser, url, shot) for shot in shots] for name, shots in sheets.items()}
    pictures["friend"] = _take_table(browser, bundle, _PHONE)
    for name, parts in pictures.items():
        _side_by_side(parts).save(folder / f"{name}.jpg", quality=88, subsampling=0)


def _take(browser: Browser, url: str, shot: Shot) -> Image.Image:
    with staging.page_with(browser, url, shot.match, shot.size, 1.5, shot.dark) as page:
        for name in shot.presses:
            staging.press(page, name)
        return staging.picture_of(page)


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    (width, height), gap = pictures[0].size, 24
    sheet = Image.new("RGB", (len(pictures) * (width + gap) - gap, height), "white")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index * (width + gap), 0))
    return sheet


def _take_table(browser: Browser, bundle: Tree, size: tuple[int, int]) -> list[Image.Image]:
    """The invitation, what the friend sees of it, and their match. The single page shows no local address."""
    with ExitStack() as stack:
        file = Path(stack.enter_context(tempfile.TemporaryDirectory()), SINGLE_PAGE)
        file.write_bytes(with_relays(bundle, [stack.enter_context(nostr_relay())])[SINGLE_PAGE])
        inviter, guest = (
            stack.enter_context(staging.page_with(browser, file.as_uri(), None, size, 1.5, dark))
            for dark in (True, False)
        )
        for name in ("friend", "invite-code"):
            staging.press(inviter, name)
        _wait_for(inviter, "Waiting for your friend to join.")
        pictures = [staging.picture_of(inviter)]

        staging.press(guest, "friend")
        guest.fill("[data-id=letters]", inviter.input_value("[data-id=invitation]"))
        guest.keyboard.press("Enter")
        _wait_for(guest, "invites you to")
        pictures.append(staging.picture_of(guest))

        staging.press(guest, "join")
        _enter_row(guest, "3816")
        for row in _GUESSES:
            _wait_for(inviter, "Your turn")
            _enter_row(inviter, row)
        _wait_for(inviter, "Your turn")
        return [*pictures, staging.picture_of(inviter)]


def _wait_for(page: Page, text: str) -> None:
    page.locator("[data-id]", has_text=text).first.wait_for()
    staging.come_to_rest(page)


def _enter_row(page: Page, row: str) -> None:
    for name in (*(f"peg-{symbol}" for symbol in row), "submit"):
        staging.press(page, name)
