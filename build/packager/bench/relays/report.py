"""The lists of relays that the match is played through, and the table of times.

Each relay is a real one on loopback, behind a proxy that delays each message and may misbehave. The matches
are played side by side, since they mostly wait.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from packager.bench.relays.match import timed_match
from packager.browsers.relays import sdk_relay
from packager.browsers.unruly_proxy import Noteguard, UnrulyProxy

_DELAY_SECONDS = 0.05


class Lineup(NamedTuple):
    relays: str
    baseline: str = "healthy healthy healthy healthy healthy healthy"


_LIMITED = "limited limited limited limited limited limited"
LINEUPS = (
    Lineup("healthy healthy banning pow limited silent"),
    Lineup("silent limited pow banning healthy healthy"),
    Lineup("login healthy mute limited healthy silent"),
    Lineup("limited limited limited limited healthy healthy"),
    Lineup("mute mute silent silent healthy healthy"),
    Lineup("silent mute pow banning limited limited", _LIMITED),
)
_KEY = """\
banning and pow refuse each event, and login each request. limited has noteguard's limit of 6 events a minute
for each player. mute can be read but answers no event, and silent answers nothing."""


def _proxy(relay_url: str, manner: str) -> UnrulyProxy:
    proxy = UnrulyProxy(relay_url, _DELAY_SECONDS)
    proxy.refuses_writing = {"banning": "blocked: banned", "pow": "pow: 28 bits needed"}.get(manner, "")
    proxy.refuses_reading = "auth-required: log in" if manner == "login" else ""
    proxy.ignores = {"mute": ("EVENT",), "silent": ("EVENT", "REQ", "CLOSE")}.get(manner, ())
    proxy.noteguard = Noteguard() if manner == "limited" else None
    return proxy


def _play(relay_urls: Sequence[str], pace: float, manners: str) -> tuple[float, int, int]:
    with ExitStack() as stack:
        proxies = list(map(stack.enter_context, map(_proxy, relay_urls, manners.split())))
        seconds, guesses = timed_match([proxy.url for proxy in proxies], pace)
    return seconds, guesses, sum(proxy.refused for proxy in proxies)


def report(pace: float, lineups: Sequence[Lineup] = LINEUPS) -> None:
    print(f"Mass, with {pace:g} s of thought for each move and {_DELAY_SECONDS * 1000:.0f} ms added each way")
    print(_KEY, flush=True)
    baselines = {each: baseline for relays, baseline in lineups for each in (baseline, relays)}
    with ExitStack() as stack, ThreadPoolExecutor(len(baselines)) as threads:
        urls = [stack.enter_context(sdk_relay()) for _ in range(6)]
        results = dict(zip(baselines, threads.map(partial(_play, urls, pace), baselines), strict=True))
    print(f"\n{'Relays':52}{'guesses':>8}{'refused':>9}{'seconds':>9}{'ratio':>7}")
    for manners, (seconds, guesses, refused) in results.items():
        print(
            f"{manners:52}{guesses:8}{refused:9}{seconds:9.1f}{seconds / results[baselines[manners]][0]:7.2f}"
        )
