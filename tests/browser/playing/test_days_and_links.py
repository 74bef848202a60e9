"""The daily's link and date, and links that a mail filter has been at."""

import base64
import io

import pytest
from PIL import Image

from tests.browser.support.visitors import NOISY_READBACK, KeyboardVisitor, TouchVisitor
from tests.support.tiers import full

# Playwright's own clock would stop the page's timers and marks too. The page looks at the date sooner here.
AN_HOUR_TO_MIDNIGHT = """window.shift = new Date(2027, 2, 1, 23) - Date.now();
Date = class extends Date {
  constructor(...given) {
    given.length ? super(...given) : super(Date.now() + shift);
  }
};
const every = setInterval;
window.setInterval = (work, ms) => every(work, ms === 10_000 ? 250 : ms);"""
DISC = 22, 112, 58
SHEET = """navigator.canShare = () => true;
navigator.share = async ({ text, files: [file] }) => {
  const wasPressed = navigator.userActivation.isActive;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const png = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  window.sent = { text, png, wasPressed };
};"""


def test_the_dailys_link_opens_in_the_regions_own_form_and_its_picture_is_shared(visit, itch):
    visitor = visit(url=f"{itch.game_url}#daily", locale="en-GB", scripts=[SHEET, NOISY_READBACK])
    visitor.sees("The same for everyone")
    assert visitor.named("Previous month") and any(name.startswith("1 ") for name in visitor.names)
    visitor.press("daily-code")
    visitor.type(visitor.peek("daily-code") + "\n").choose("Result").choose("Share").look()
    sent = visitor.choose("Share a picture").frame.wait_for_function("() => window.sent").json_value()
    assert sent["wasPressed"] and sent["text"].splitlines()[-3:-1] == ["🟢🟢🟢🟢", "Streak: 1."]
    today = visitor.run("() => new Date().toLocaleDateString('sv')")
    assert sent["text"].endswith(f"\n{itch.game_url}#daily={today}")
    picture = Image.open(io.BytesIO(base64.b64decode(sent["png"])))
    assert picture.size == (720, 720) and picture.getcolors(1000) is None
    assert picture.getpixel((315, 415)) == (*DISC, 255)


@pytest.mark.parametrize(("kind", "size"), [(TouchVisitor, (320, 568)), full(KeyboardVisitor, (960, 600))])
def test_a_shared_day_opens_as_practice_and_today_is_played_from_ending_to_ending(visit, itch, kind, size):
    player = visit(kind, size, url=f"{itch.game_url}#daily=2026-01-05")
    player.sees("A past day is practice")
    assert "Daily #5" in player.text and player.named("Trail of Code") and player.named("Trail of Mass")
    player.choose("Today").look().choose("Start")
    player.type(player.peek("daily-code") + "\n").look().choose("Result").look()
    for game in ("Code", "Mass"):
        player.choose(f"Next: Trail of {game}").look()
        while player.by_id("hint").count():
            player.look().keys("?") if kind is KeyboardVisitor else player.press("hint").look()
    player.choose("Done for today: Come back tomorrow").sees("The next Daily opens at midnight")
    player.reload().frame.get_by_role("button", name="Daily: Come back tomorrow. Streak: 1.").wait_for()


def test_the_daily_turns_at_local_midnight_and_still_offers_yesterdays(visit):
    # In UTC it stays the first of March throughout.
    visitor = visit(timezone_id="Pacific/Auckland", scripts=[AN_HOUR_TO_MIDNIGHT])
    visitor.press("daily", "daily-code").type("1123\n")
    assert "Mar 2, 2027" not in visitor.press("back").text
    visitor.run("() => void (shift += 2 * 3600_000)")
    visitor.sees("Mar 2, 2027")
    assert "1 1 2 3" in visitor.choose("Unfinished").look().choose("Daily Code: Mar 1").named("Guess 1")


@pytest.mark.parametrize(
    "part",
    [
        "#challenge%3DD9YE%2D3XPC%2D2",
        "#challenge=D9YE%E2%80%933XPC%E2%80%932).",
        "#challenge=</textarea>D9YE&amp;ndash;3X&shy;PC&#8209;2",
    ],
)
def test_a_link_opens_however_it_was_encoded(visit, itch, part):
    assert visit(url=itch.game_url + part).peek("challenge-code") == "3816"


def test_a_changed_address_opens_its_link_and_loses_only_that(visit, itch):
    visitor = visit(url=f"{itch.game_url}?v=7#top")
    visitor.run("() => void (location.hash = 'daily')")
    visitor.sees("The same for everyone")
    assert visitor.run("() => location.href") == f"{itch.game_url}?v=7"
