"""What it costs to judge a move on a trail, in the page's Python, over one full blit on a phone's screen.

At each position on the way through some days' trails, the hinted move and three marks at random are judged.
Then new trails of every host are played by hints, with matches between them, and the heap is read.
"""

import json
from statistics import median, quantiles

from playwright.sync_api import Browser

from game.core.reasoning.trail import HOSTS
from game.games.registry import GAMES
from packager.bench.browser.phone import SCREEN, game_on_phone
from packager.bench.browser.puzzles import RUNS, set_run

_DAYS, _BASELINE_FRAMES, _LAPS = 70, 60, 12
_BY_HINTS = """(game) => {
  const press = (id) => (pegsAndPins.send(["press", id, "touch"]), probe.atFullSpeed());
  ["puzzles", `endless-${game}`].forEach(press);
  while (document.querySelector("[data-id=hint]")) press("hint");
  if (!document.querySelector("[data-id=replay]")) throw new Error("The trail did not end.");
  ["back", "back"].forEach(press);
}"""
_IN_THE_PAGE = """
def judged(days):
    import json
    from time import perf_counter
    from game.core.dice import Dice
    from game.core.jobs import finish
    from game.core.reasoning import proofs
    from game.core.reasoning.marks import each, mark
    from game.games.registry import GAMES
    from game.puzzles import lists

    costs, dice = {}, Dice(0, "bench")
    for game in GAMES:
        for _, code in lists.read(game, lists.TRAIL_DAYS)[:days]:
            puzzle = lists.puzzle_in(game, code)
            own = costs.setdefault(f"{game.title()}, {puzzle.trail.host}", [])
            known, spots = proofs.at_the_start(puzzle.logic()), puzzle.truth().spots
            for step, after in finish(proofs.walk(puzzle)):
                others = (mark(spot, dice.below(2)) for spot in dice.sample(each(spots & ~known.spots), 3))
                for move in (step.marks.within(step.marks.spots & -step.marks.spots), *others):
                    began = perf_counter()
                    proofs.slip_in(puzzle, known, move)
                    own.append(perf_counter() - began)
                known = after
    return json.dumps(costs)
"""


def report(browser: Browser, url: str) -> None:
    with game_on_phone(browser, url) as page:
        page.tap("[data-id=puzzles]")
        page.locator("[data-id=way-on]").wait_for()
        blit = median(page.evaluate("(count) => probe.baseline(count)", _BASELINE_FRAMES))
        program = f"{_IN_THE_PAGE}\njudged({_DAYS})"
        costs = json.loads(page.evaluate("(program) => pegsAndPins.pyodide.runPython(program)", program))
        page.evaluate("pegsAndPins.send(['press', 'back', 'touch']), probe.atFullSpeed()")
        trails = [[game.name, host] for game in GAMES for host in HOSTS]
        for _ in range(_LAPS):
            page.evaluate("probe.playMatch(probe.atFullSpeed)")
            for game, host in trails:
                set_run(page, game, RUNS[f"host {host}"])
                page.evaluate(_BY_HINTS, game)
        memory = page.evaluate("probe.memory()")
    print(f"\nJudging a move on {_DAYS} days' trails. A full blit at {SCREEN} takes {blit:.1f} ms.")
    print(f"{'':20}{'moves':>7}{'median':>10}{'95%':>10}{'most':>10}{'95% / blit':>14}")
    for label, seconds in costs.items():
        usual, high, most = (
            1000 * each for each in (median(seconds), quantiles(seconds, n=20)[-1], max(seconds))
        )
        print(f"{label:20}{len(seconds):7}{usual:7.1f} ms{high:7.1f} ms{most:7.1f} ms{high / blit:14.2f}")
    heap = f"{memory['heap'] / 1e6:.0f} MB, of which {memory['top'] / 1e6:.0f} are used"
    print(f"The heap after {_LAPS * len(trails)} trails and {_LAPS} matches: {heap}", flush=True)
