"""The waits for a large export: its check, its import and its writing, in a first visit.

The baselines follow in the same page: parsing or writing the same JSON, and playing all its matches again.
"""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from packager.bench.browser import profiles
from packager.bench.browser.phone import SCREEN, game_on_phone
from packager.browsers.chromium import DROP_FILE

_READING_MS = 2000  # What a player takes over a screen. The import's question is worked on meanwhile.
# A timer that keeps asking for its turn finds every stretch in which the page did not answer.
_TIME = """async ([text, press, awaited]) => {
  const element = (id) => document.querySelector(`[data-id="${id}"]`);
  const began = performance.now();
  if (text) (DROP_FILE)(text);
  else element(press).click();
  let [last, longest] = [began, 0];
  do {
    await new Promise((later) => setTimeout(later));
    longest = Math.max(longest, -last + (last = performance.now()));
  } while (!element(awaited));
  return [last - began, longest];
}""".replace("DROP_FILE", DROP_FILE)
_TIME_PYTHON = """(code) => {
  const began = performance.now();
  pegsAndPins.pyodide.runPython(code);
  return performance.now() - began;
}"""
_PREPARE = """
import json
from game.games.registry import GAMES
from game.storage.record_format import from_fields
text = open("/tmp/export.json").read()
"""
_PARSE, _WRITE = "fields = json.loads(text)", "text = json.dumps(fields)"
_REPLAY = """for match in fields["everything"]["past"]: from_fields(match, GAMES)"""


class Wait(NamedTuple):
    whole: float
    stall: float
    over_json: float
    over_replay: float


def report(browser: Browser, url: str, rounds: int) -> None:
    text = profiles.export(results=5000, years=28, matches=200)
    print(f"\nA large export, of {len(text) / 1e6:.1f} MB, at {SCREEN}, medians")
    print(f"{'':10}{'in all':>10}{'longest stall':>15}{'over JSON':>11}{'over a replay':>15}")
    visits = []
    for _ in range(rounds):
        with game_on_phone(browser, url) as page:
            visits.append(_visit(page, text))
    for label, waits in zip(("Check", "Import", "Export"), zip(*visits, strict=True), strict=True):
        whole, stall, over_json, over_replay = map(median, zip(*waits, strict=True))
        print(f"{label:10}{whole:7.0f} ms{stall:12.0f} ms{over_json:11.1f}{over_replay:15.2f}", flush=True)


def _visit(page: Page, text: str) -> list[Wait]:
    def measure(*what: str) -> list[float]:
        page.wait_for_timeout(_READING_MS)
        return list(page.evaluate(_TIME, what))

    times = [measure(text, "", "confirm"), measure("", "confirm", "undo")]
    for target in ("okay", "settings"):
        page.wait_for_timeout(_READING_MS)
        page.tap(f"[data-id={target}]")
    while not page.query_selector("[data-id=export]"):
        page.tap("[data-id=page-after]")
    times.append(measure("", "export", "okay"))
    page.evaluate("(text) => pegsAndPins.pyodide.FS.writeFile('/tmp/export.json', text)", text)
    _, parse, write, replay = (
        page.evaluate(_TIME_PYTHON, code) for code in (_PREPARE, _PARSE, _WRITE, _REPLAY)
    )
    return [
        Wait(whole, stall, whole / json_alone, whole / replay)
        for (whole, stall), json_alone in zip(times, (parse, write, write), strict=True)
    ]
