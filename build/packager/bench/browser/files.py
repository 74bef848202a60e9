"""How long the page stands still while a full profile is imported and exported."""

import datetime
import json
import random
from typing import Any

from game.storage.past import MOST_MATCHES
from game.storage.results_format import MOST_LATEST
from playwright.sync_api import Browser

from game.core.moves import Guess, Hide
from game.games import GAMES
from game.mass.size import LEVELS, STANDARD
from game.storage.collections.days import MOST_DAYS
from game.storage.record_format import from_fields, to_fields
from packager.bench.browser.phone import SCREEN, game_on_phone

# A timer that keeps asking for its turn finds every stretch in which the page did not answer.
_TIME = """async ([text, press, awaited]) => {
  const element = (id) => document.querySelector(`[data-id="${id}"]`);
  const began = performance.now();
  if (text) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "full.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  } else element(press).click();
  let [last, longest] = [began, 0];
  do {
    await new Promise((later) => setTimeout(later));
    longest = Math.max(longest, -last + (last = performance.now()));
  } while (!element(awaited));
  return [last - began, longest];
}"""


def report(browser: Browser, url: str) -> None:
    text = full_export()
    print(f"\nAn export at the limits, of {len(text) / 1e6:.1f} MB, at {SCREEN}")
    print(f"{'':10}{'in all':>10}{'longest stall':>15}{'ratio':>8}")
    with game_on_phone(browser, url) as page:

        def measure(label: str, *what: str) -> None:
            whole, longest = page.evaluate(_TIME, what)
            print(f"{label:10}{whole:7.0f} ms{longest:12.0f} ms{longest / whole:8.2f}", flush=True)

        measure("Check", text, "", "confirm")
        measure("Import", "", "confirm", "okay")
        for target in ("okay", "settings"):
            page.tap(f"[data-id={target}]")
        while not page.query_selector("[data-id=export]"):
            page.tap("[data-id=page-after]")
        measure("Export", "", "export", "okay")


def full_export() -> str:
    chance, first_day = random.Random(0), datetime.date(2000, 1, 1)
    dates = [str(first_day + datetime.timedelta(day)) for day in range(MOST_DAYS)]
    parts = {
        "settings": {},
        "results": [[f"{n:x}", "code", "counts", "easy", "won", False, [5]] for n in range(MOST_LATEST)],
        "daily": {game.name: dict.fromkeys(dates, (5, True, False)) for game in GAMES},
        "unfinished": [],
        "past": [_series(chance, date) for date in dates[-MOST_MATCHES:]],
    }
    return json.dumps({"version": 1, "everything": parts})


def _series(chance: random.Random, date: str) -> dict[str, Any]:
    """The longest kind of match: every level of Mass, guessed at random."""
    fields = {
        "version": 1,
        "game": "mass",
        "rules": {"levels": list(LEVELS)},
        "players": ["A", "B"],
        "moves": [],
    }
    record, holes = from_fields(fields, GAMES), list(range(STANDARD.holes))
    while not (match := record.match).over:
        if match.hiding:
            chance.shuffle(holes)
            record = record.after(Hide(STANDARD.random_layout(LEVELS[match.stage], chance.choice)))
        else:
            record = record.after(Guess(holes[len(match.known.turns)]))
    return {**to_fields(record), "sitting": {"id": date, "date": date}}
