"""A page that is left open overnight, and links that a mail filter has been at."""

import pytest

# Playwright's own clock would stop the page's timers and marks too.
AN_HOUR_TO_MIDNIGHT = """window.shift = new Date(2027, 2, 1, 23) - Date.now();
Date = class extends Date {
  constructor(...given) {
    given.length ? super(...given) : super(Date.now() + shift);
  }
};"""


def test_the_daily_turns_at_midnight_and_still_offers_yesterdays(visit):
    visitor = visit(scripts=[AN_HOUR_TO_MIDNIGHT]).press("daily", "daily-code").type("1123\n")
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
        "#</textarea>D9YE&amp;ndash;3X&shy;PC&#8209;2",
    ],
)
def test_a_link_opens_however_it_was_encoded(visit, itch, part):
    assert visit(url=itch.game_url + part).peek("challenge-code") == "3816"


def test_a_changed_address_opens_its_link_and_loses_only_that(visit, itch):
    visitor = visit(url=f"{itch.game_url}?v=7#top")
    visitor.run("() => void (location.hash = 'daily')")
    visitor.sees("One scored try")
    assert visitor.run("() => location.href") == f"{itch.game_url}?v=7"
