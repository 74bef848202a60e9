"""Two browser profiles at one table while relays, tabs and clocks go wrong."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules
from packager.browsers.relays import nostr_relay
from packager.nostr.wire import RealNetwork
from tests.browser.support.faulty_proxy import FaultyProxy
from tests.browser.support.site_versions import file_name
from tests.browser.support.two_devices import (
    CLOCK,
    DAY_MS,
    code_in,
    enter_code,
    guess_row,
    hide_code,
    invite,
    join,
    link_in,
    play_code,
    see_result,
    stored,
    when,
)
from tests.remote import devices
from tests.remote.devices import Device

SLEEP = f"""() => {{
  for (const hidden of [true, false]) {{
    Object.defineProperty(document, "hidden", {{ value: hidden, configurable: true }});
    document.dispatchEvent(new Event("visibilitychange"));
    ahead += hidden ? {DAY_MS} : 0;
  }}
}}"""


@pytest.mark.full
def test_a_match_survives_rubbish_reloads_a_second_tab_sleep_a_dead_relay_and_wrong_clocks(
    visit, site, built, proxy
):
    proxy.garbles = True
    ada = visit(url=site.url, scripts=[CLOCK % (-500 * DAY_MS)])
    text = invite(ada, "Code")
    ada.reload().choose("Continue Code")
    ada.sees(code_in(text))
    # A page from a file has no host to ask the time of.
    bo = visit(url=(built / "pegs-and-pins.html").as_uri(), scripts=[CLOCK % (DAY_MS // 8)])
    enter_code(bo, text)
    join(bo)
    hide_code(bo, "3816")
    guess_row(ada, "1234")

    proxy.die()
    ada.sees("No relay can be reached.")
    ada.type("5678\n")
    ada.reload()
    proxy.is_down = False
    ada.choose("Continue Code")
    when(ada, "Explain clue 2")

    second = ada.second_tab().choose("Continue Code")
    guess_row(second, "1357")
    second.page.close()
    when(ada.choose("Play here"), "Explain clue 3")

    expect(ada.frame.locator("main")).not_to_contain_text("Connecting…")
    proxy.is_deaf = True
    ada.type("3816\n")
    ada.hears("Waiting for Friend's device to answer.")
    proxy.is_deaf = False
    bo.run(SLEEP)
    for visitor in (ada, bo):
        when(visitor, "Next game").look().choose("Next game")
    hide_code(ada, "2547")
    guess_row(bo, "2547")
    see_result(ada, "Friend wins.")
    see_result(bo, "You win!")
    assert stored(ada, "code")["moves"] == stored(bo, "code")["moves"]


@pytest.fixture
def three_more():
    with ExitStack() as stack:
        yield [stack.enter_context(FaultyProxy(stack.enter_context(nostr_relay()))) for _ in range(3)]


@pytest.mark.full
def test_four_relays_of_6_events_a_minute_carry_a_match_and_a_changed_list_is_found(
    visit, site, proxy, three_more
):
    """Both players share each allowance. Only the first relay is built in."""
    proxies = [proxy, *three_more]
    for each in proxies:
        each.per_minute = 6
    ada = visit(url=site.url, settings={"relays": " ".join(each.url for each in three_more[1:])})
    ada.choose("Friend", "Relays").by_id("address").fill(f" {three_more[0].url.removeprefix('ws://')}/ ")
    ada.keys("Enter").choose("Done", "Back")
    text = invite(ada, "Code")
    assert link_in(text).startswith(site.url + "?" + "&".join(f"relay={each.url}" for each in three_more))
    bo = visit(url=site.url)
    enter_code(bo, code_in(text))
    bo.sees("invites you to")
    bo.look().choose("Join").look().choose("Connect").hears("is at the table.")
    play_code(ada, bo)
    see_result(ada, "You win!")
    assert all(each.taken for each in proxies)


def test_a_cheat_is_named_in_the_page_and_a_part_that_does_not_arrive_is_asked_for_again(visit, site, proxy):
    cheat = Device(RealNetwork(proxy.url), "Eve", seed=proxy.url)
    code = cheat.invite(CODE, Rules(games=1), first=0)
    assert cheat.network.run(30, lambda: cheat.connection.outbox.is_delivered)
    part = file_name(site.site, "remote")
    site.faults[part] = lambda request, body: request.reply(200, {}, body[:-9])
    ada = visit(url=f"{site.url}#join={code}")
    ada.sees("could not be loaded")
    ada.reload().sees("could not be loaded")
    del site.faults[part]
    ada.choose("Try again")
    ada.sees("Eve invites you")
    ada.reload().sees("Eve invites you")
    ada.look().choose("Join")
    assert cheat.network.run(30, lambda: cheat.may_hide)
    ada.reload().choose("Continue Code")
    devices.swap_secret(cheat.hide("3816"), "2547", reveal_the_first=False)
    assert cheat.network.run(30, lambda: "Your turn" in ada.text)
    ada.type("2547\n")
    assert cheat.network.run(30, lambda: "Eve changed their secret, and forfeits." in ada.text)
    ada.sees("You win!")
    cheat.network.close()
