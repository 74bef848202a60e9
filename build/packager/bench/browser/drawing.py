"""What frames cost, how soon a press shows, and that nothing is asked for at rest.

A random player plays a match of each game in real time, and every frame that changes the canvas is timed.
Few frames open a scene, so the ratio after an input varies widely: take the median of five runs.
"""

from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from packager.bench.browser.phone import SCREEN, game_on_phone

_BASELINE_FRAMES = 60
_REST_MS = 1500
_SETTLED = """async () => {
  for (let seen, tries = 0; seen !== probe.requests && tries < 60; tries++) {
    seen = probe.requests;
    await new Promise((later) => setTimeout(later, 300));
  }
}"""


def report(browser: Browser, url: str) -> None:
    print(f"\nDrawing at {SCREEN}")
    with game_on_phone(browser, url) as page:
        _frames(page)
    with game_on_phone(browser, url) as page:
        _presses_and_rest(page)


def _frames(page: Page) -> None:
    baseline, frames = page.evaluate("(count) => probe.baseline(count)", _BASELINE_FRAMES), []
    for _game in ("Code", "Mass"):
        frames += page.evaluate("probe.playMatch(probe.inRealTime).then(() => probe.costs.splice(0))")
        baseline += page.evaluate("(count) => probe.baseline(count)", _BASELINE_FRAMES)
    unit = median(baseline)
    print(f"One opaque full-screen blit and flip: median {unit:.1f} ms")
    print(f"{'Painted frames in a match of each game':44}{'count':>7}{'median':>10}{'95th':>10}{'ratio':>8}")
    groups = {
        "All": frames,
        "In mid-animation": [frame for frame in frames if not frame["afterInput"]],
        "First after an input": [frame for frame in frames if frame["afterInput"]],
    }
    for label, group in groups.items():
        costs = [frame["ms"] for frame in group]
        high = quantiles(costs, n=20)[-1]
        print(f"{label:44}{len(costs):7}{median(costs):7.1f} ms{high:7.1f} ms{high / unit:8.2f}", flush=True)


def _presses_and_rest(page: Page) -> None:
    presses, idle_requests = [], frames_at_rest(page)
    for target in ("play-code", "peg-1", "peg-2", "peg-3", "peg-4", "submit", "back", "play-mass", "submit"):
        page.evaluate("probe.watchPress('pointerup')")
        page.tap(f"[data-id={target}]")
        presses.append(page.evaluate("probe.pressed"))
        if target == "submit":
            idle_requests += frames_at_rest(page)
        page.evaluate(_SETTLED)
    latest, usual = max(press["frames"] for press in presses), median(press["ms"] for press in presses)
    print(
        f"From a tap to its picture: at most {latest} frame(s) in {len(presses)} taps; median {usual:.0f} ms"
    )
    print(f"Frames asked for at rest, on the title and both boards: {idle_requests}", flush=True)


def frames_at_rest(page: Page) -> int:
    page.evaluate(_SETTLED)
    before = page.evaluate("probe.requests")
    page.wait_for_timeout(_REST_MS)
    return int(page.evaluate("probe.requests") - before)
