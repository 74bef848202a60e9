"""The page's own wire against the second real relay, and against what public relays and caches do."""

import json
import time
from contextlib import ExitStack
from email.utils import formatdate

import pytest
from nostr_sdk import LocalRelayBuilder, LocalRelayBuilderNip42, LocalRelayBuilderNip42Mode
from playwright.sync_api import expect

from packager.browsers.hosts import Host
from packager.browsers.relays import sdk_relay
from packager.browsers.unruly_proxy import Noteguard
from packager.nostr.wire import RealNetwork
from packager.site.building import current_bundle, site_of
from packager.site.relays import with_relays
from tests.browser.support.faulty_proxy import FaultyProxy
from tests.browser.support.two_devices import (
    CLOCK,
    DAY_MS,
    code_in,
    invite,
    join,
    link_in,
    play_code,
    see_result,
)
from tests.remote.devices import Device
from tests.support.tiers import full

HOUR = 3600
# Keeps each text that the line has had.
WATCH_LINE = """() => {
  window.lines = [];
  new MutationObserver(() => {
    const line = document.querySelector("[data-id=line]")?.textContent;
    if (line && line !== lines.at(-1)) lines.push(line);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


@pytest.fixture(scope="module")
def relay():
    with sdk_relay() as url:
        yield url


def sent(proxy, kind):
    return [message for message in map(json.loads, proxy.heard) if message[0] == kind]


def wait_for(visitor, found):
    for _ in range(1200):
        if result := found():
            return result
        visitor.page.wait_for_timeout(50)
    raise AssertionError("It never happened.")


@pytest.fixture
def refusing():
    """The relay's own proof of work and login, to write and to read, and then a ban."""
    modes = LocalRelayBuilderNip42Mode
    builders = [
        LocalRelayBuilder().min_pow(28),
        *(LocalRelayBuilder().nip42(LocalRelayBuilderNip42(mode=mode)) for mode in (modes.WRITE, modes.READ)),
        None,
    ]
    with ExitStack() as stack:
        proxies = [
            stack.enter_context(FaultyProxy(stack.enter_context(sdk_relay(each)))) for each in builders
        ]
        proxies[-1].refuses_writing = "blocked: <b>banned</b>"
        yield proxies


@pytest.fixture
def crowded_site(refusing, proxy):
    proxy.private_kinds = [30078]
    with Host(site_of(with_relays(current_bundle(), [each.url for each in (*refusing, proxy)]))) as site:
        yield site


def test_a_real_relays_reasons_in_ok_and_in_closed_are_shown(visit, crowded_site):
    invite(ada := visit(url=crowded_site.url), "Code")
    ada.choose("Relays")
    for index, note in enumerate(
        [
            "Wants proof of work. “pow: ",
            *["Wants a login. “auth-required: "] * 2,
            "Has blocked us. “blocked: <b>banned</b>”",
        ]
    ):
        expect(ada.by_id(f"relay{index}:note")).to_contain_text(note)


@pytest.mark.full
def test_a_match_goes_through_the_second_relay_and_those_that_refuse_are_tried_once(
    visit, crowded_site, refusing
):
    ada = visit(url=crowded_site.url)
    join(bo := visit(url=link_in(invite(ada, "Code"))))
    play_code(ada, bo)
    see_result(ada, "You win!")
    see_result(bo, "Friend wins.")
    assert [len(each.events) for each in refusing] == [2, 2, 0, 2]
    assert len(sent(refusing[2], "REQ")) == 2


def test_a_relay_that_ignores_a_repeated_request_is_found_to_have_forgotten_a_move(visit, site, proxy):
    proxy.ignores_repeats = proxy.answers_close = True
    ada = visit(url=site.url)
    bo = Device(RealNetwork(proxy.url), seed=proxy.url).join(code_in(invite(ada, "Code")))
    assert bo.network.run(30, lambda: bo.may_hide)
    bo.hide("3816")
    assert bo.network.run(30, lambda: "Your turn" in ada.text)
    bo.network.close()
    (socket,) = wait_for(ada, lambda: len(proxy.players) == 1 and list(proxy.players))
    before = len(proxy.events)
    proxy.forgets_at_once = True
    ada.type("1234\n")
    wait_for(ada, lambda: len(proxy.events) >= before + 2)
    assert proxy.players == [socket] and sent(proxy, "CLOSE")
    proxy.forgets_at_once = False
    bo.reload()
    assert bo.network.run(30, lambda: "1 2 3 4 –" in ada.status)
    bo.network.close()


@pytest.mark.parametrize(
    ("date_is_old", "clock_error"),
    [(False, 0), full(True, 0), full(False, 500 * DAY_MS), full(False, -500 * DAY_MS)],
)
def test_events_have_the_right_time_behind_a_cache_whose_date_is_fresh_or_as_old_as_its_age(
    visit, site, proxy, date_is_old, clock_error
):
    def cached(request, page):
        request.date_time_string = lambda: formatdate(time.time() - 5 * HOUR * date_is_old, usegmt=True)
        request.reply(200, {"Content-Type": "text/html", "Age": str(5 * HOUR)}, page)

    site.faults["index.html"] = cached
    invite(visit(url=site.url, scripts=[CLOCK % clock_error]), "Code")
    assert abs(proxy.events[0]["created_at"] - time.time()) < HOUR


@pytest.mark.full
@pytest.mark.parametrize("way", ["refuses_writing", "refuses_reading"])
@pytest.mark.parametrize("prefix", ["blocked", "pow", "restricted", "auth-required"])
def test_a_lasting_refusal_is_quoted_until_the_player_tries_again(visit, site, proxy, way, prefix):
    setattr(proxy, way, f"{prefix}: not you")
    ada = visit(url=site.url).choose("Friend", "Invite to Code")
    ada.sees(f"The relays refuse: “{prefix}: not you”")
    setattr(proxy, way, "")
    ada.choose("Relays", "Try again", "Done")
    ada.sees("Waiting for your friend to join.")


@pytest.mark.full
def test_noteguards_limit_is_named_and_waited_out(visit, site, proxy):
    ada = visit(url=site.url)
    bo = Device(RealNetwork(proxy.url), seed=proxy.url).join(code_in(invite(ada, "Code")))
    assert bo.network.run(30, lambda: bo.may_hide)
    bo.hide("3816")
    assert bo.network.run(30, lambda: "Your turn" in ada.text)
    proxy.noteguard = Noteguard()
    while proxy.noteguard.admits(bo.room.their_key, time.monotonic()):
        pass
    ada.type("1234\n")
    assert bo.network.run(30, lambda: "The relays are busy: “rate-limited: " in ada.text)
    assert bo.network.run(90, lambda: "1 2 3 4 –" in ada.status)
    assert proxy.refused <= 2
    bo.network.close()


@pytest.mark.full
@pytest.mark.parametrize("ignored", [("EVENT", "REQ"), ("EVENT",)])
def test_the_line_about_a_silent_relay_stands_through_new_sockets(visit, site, proxy, ignored):
    proxy.ignores = ignored
    ada = visit(url=site.url).choose("Friend")
    ada.run(WATCH_LINE)
    ada.choose("Invite to Code")
    wait_for(ada, lambda: len(proxy.events) >= 3)
    assert ada.run("() => lines") == ["Connecting…", "No relay answers. Trying again…"]
