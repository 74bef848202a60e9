"""On two devices: from a tap to its answer on the screen, over two bare messages through the same relay.

Two pages play Mass through a relay on loopback, behind a proxy that delays each message. After each tap, two
Python clients pass one event there and one back.
"""

import json
import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median, quantiles

from nostr_sdk import Keys
from playwright.sync_api import Browser, Page

from game.remote.relay_clock import LIFETIME
from packager.bench.browser.phone import SCREEN, game_on_phone
from packager.browsers.hosts import ItchHost
from packager.browsers.relays import Proxy, nostr_relay
from packager.nostr.events import KIND, author_of, client, signed_event
from packager.site.bundle import ITCH_ZIP
from packager.site.relays import with_relays
from packager.trees import Tree

_DELAY_SECONDS, _TAPS, _PAUSE_MS = 0.05, 30, 700
_LETTERS_OF_A_MOVE = 552
# It ends with the frame that changes the canvas and gives the status its answer.
_WATCH = """(hole) => {
  probe.answered = new Promise((resolve) => addEventListener("pointerup", (tap) => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
      putImageData.apply(this, given);
      queueMicrotask(() => {
        const status = document.getElementById("status").textContent;
        if (!new RegExp(`You: ${hole} (EMPTY|FULL)`).test(status)) return;
        CanvasRenderingContext2D.prototype.putImageData = putImageData;
        resolve(performance.now() - tap.timeStamp);
      });
    };
  }, { once: true, capture: true }));
}"""


def report(browser: Browser, bundle: Tree) -> None:
    with ExitStack() as stack:
        proxy = stack.enter_context(Proxy(stack.enter_context(nostr_relay()), _DELAY_SECONDS))
        host = stack.enter_context(ItchHost(with_relays(bundle, [proxy.url])[ITCH_ZIP]))
        pages = [stack.enter_context(game_on_phone(browser, host.game_url)) for _ in range(2)]
        _sit_down(*pages)
        bare = stack.enter_context(_bare_exchanges(proxy.url))
        holes = [(f"{row}{column}" for row in "ACEGIBDFH" for column in (1, 5, 9, 3, 7)) for _ in pages]
        pairs = []
        for _ in range(_TAPS):
            turn = int("Your turn" in pages[1].locator("[data-id=prompt]").inner_text())
            pairs.append((_tap_to_answer(pages[turn], next(holes[turn])), next(bare)))
    taps, baseline = [tap for tap, _ in pairs], median(each for _, each in pairs)
    most = quantiles(taps, n=20, method="inclusive")[-1]
    print(
        f"\nTwo devices: {_TAPS} taps in Mass at {SCREEN}, with {_DELAY_SECONDS * 1000:.0f} ms added each way"
    )
    print(f"{'Two bare messages':32}{baseline:7.0f} ms")
    for label, wait in (("From tap to answer, median", median(taps)), ("The 95th percentile", most)):
        print(f"{label:32}{wait:7.0f} ms{wait / baseline:8.2f}", flush=True)


def _press(page: Page, name: str) -> None:
    page.locator(f"[data-id={name}]").wait_for()
    page.wait_for_timeout(_PAUSE_MS)
    page.locator(f"[data-id={name}]").tap()


def _sit_down(inviter: Page, guest: Page) -> None:
    for name in ("friend", "invite-mass"):
        _press(inviter, name)
    guest.goto(inviter.locator("[data-id=invitation]").input_value().split()[-1])
    _press(guest, "join")
    for page in (inviter, guest):
        _press(page, "submit")
    inviter.get_by_text("Your turn: pick a hole.").first.wait_for()


def _tap_to_answer(page: Page, hole: str) -> float:
    _press(page, f"hole-{hole}")  # On touch the first tap only aims.
    page.evaluate(_WATCH, hole)
    _press(page, f"hole-{hole}")
    wait = float(page.evaluate("probe.answered"))
    page.wait_for_timeout(_PAUSE_MS)
    return wait


@contextmanager
def _bare_exchanges(url: str) -> Iterator[Iterator[float]]:
    """The time of one event there and one back. Both are signed beforehand, and nobody reads them."""
    topic, keys = secrets.token_hex(32), (Keys.generate(), Keys.generate())

    def exchanges() -> Iterator[float]:
        for stamp in range(int(time.time()), 2**31):
            content = "x" * _LETTERS_OF_A_MOVE
            events = [
                json.dumps(["EVENT", signed_event(key, topic, content, stamp, stamp + LIFETIME)])
                for key in keys
            ]
            began = time.perf_counter()
            for sender, reader, event in zip(ends, reversed(ends), events, strict=True):
                sender.send(event)
                while json.loads(reader.recv(10))[0] != "EVENT":
                    pass
            yield 1000 * (time.perf_counter() - began)

    with client(url) as one, client(url) as other:
        ends = one, other
        for end, key in zip(ends, reversed(keys), strict=True):
            wanted = {"kinds": [KIND], "#d": [topic], "authors": [author_of(key)]}
            end.send(json.dumps(["REQ", "bare", wanted]))
            end.recv(10)
        yield exchanges()
