"""The daily's link and date, and links that a mail filter has been at."""

import base64
import io

import pytest
from PIL import Image

from tests.browser.support.visitors import NOISY_READBACK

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
    visitor.press("calendar-code")
    assert visitor.named("Previous month") and any(name.startswith("1 ") for name in visitor.names)
    visitor.press("back", "daily-code")
    visitor.type(visitor.peek("daily-code") + "\n").choose("Result").choose("Share").look()
    sent = visitor.choose("Share a picture").frame.wait_for_function("() => window.sent").json_value()
    assert sent["wasPressed"] and sent["text"].splitlines()[-2:] == ["🟢🟢🟢🟢", f"{itch.game_url}#daily"]
    picture = Image.open(io.BytesIO(base64.b64decode(sent["png"])))
    assert picture.size == (720, 720) and picture.getcolors(1000) is None
    assert picture.getpixel((300, 360)) == (*DISC, 255)


def test_the_daily_turns_at_local_midnight_and_still_offers_yesterdays(visit):
    # In UTC it stays the first of March throughout.
    visitor = visit(timezone_id="Pacific/Auckland", scripts=[AN_HOUR_TO_MIDNIGHT])
    visitor.press("daily", "daily-code").type("1123\n")
    assert "Mar 2, 2027" not in visitor.press("back", "daily").text
    visitor.run("() => void (shift += 2 * 3600_000)")
    visitor.sees("Mar 2, 2027")
    assert "Mar 1, 2027 is unfinished" in visitor.text
    assert "1 1 2 3" in visitor.choose("Finish it").named("Guess 1")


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
    visitor.sees("One scored try")
    assert visitor.run("() => location.href") == f"{itch.game_url}?v=7"
