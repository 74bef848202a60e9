"""`check-relays`, always with addresses on loopback."""

import base64
import json
import os
import re
import socket
import threading
from contextlib import ExitStack
from http import HTTPStatus

import pytest
from nostr_sdk import Keys, LocalRelayBuilder, LocalRelayBuilderNip42, LocalRelayBuilderNip42Mode, RateLimit
from websockets.sync.server import serve

from game.core import relay_addresses
from game.remote.message_format import MOST_PACKED
from packager.browsers.relays import nostr_relay, sdk_relay
from packager.cli import main
from packager.commands import check_relays
from packager.nostr import checking
from packager.nostr.events import KIND
from packager.nostr.wire import TableKeys
from packager.server import LOOPBACK
from packager.site.relays import PUBLIC_RELAYS
from packager.sources import GAME
from tests.browser.support.faulty_proxy import FaultyProxy
from tests.support.commands import command

WORKS = "works  another key read the event back"


@pytest.fixture(scope="module")
def relay():
    with sdk_relay() as url:
        yield url


@pytest.fixture
def proxy(relay):
    with FaultyProxy(relay) as proxy:
        yield proxy


@pytest.fixture
def nobody():
    """A port of our own at which nothing listens."""
    with socket.socket() as held:
        held.bind((LOOPBACK, 0))
        yield f"ws://{LOOPBACK}:{held.getsockname()[1]}"


def verdicts(done):
    return [line.split(maxsplit=1)[1] for line in done.stdout.splitlines()[:-1]]


def test_the_page_and_the_tools_agree_on_an_addressable_kind_that_is_not_private():
    (kind,) = re.findall(r"const KIND = (\d+);", (GAME / "host/web/remote/keys.js").read_text())
    assert int(kind) == KIND and 30_000 <= KIND < 40_000 and KIND != 30078


def test_the_built_in_list_is_full_and_sound():
    assert relay_addresses.parse_list(" ".join(PUBLIC_RELAYS)) == PUBLIC_RELAYS
    assert len(PUBLIC_RELAYS) == relay_addresses.MOST_RELAYS


def test_both_real_relays_work_and_half_is_enough(relay, proxy, nobody):
    proxy.refuses_writing = "blocked: banned"
    with nostr_relay() as other:
        done = command("check-relays", relay, other, proxy.url, nobody, relay + "/")
    assert verdicts(done)[:3] == [WORKS, WORKS, "FAILS  refused the event: blocked: banned"]
    assert verdicts(done)[3].startswith("FAILS  cannot be reached")
    assert (done.returncode, done.stdout.splitlines()[-1], done.stderr) == (0, "Working: 2 of 4.", "")


def test_a_real_relays_own_refusals_are_printed_and_fewer_than_half_is_status_1(relay):
    modes = LocalRelayBuilderNip42Mode
    builders = [
        LocalRelayBuilder().min_pow(28),
        LocalRelayBuilder().nip42(LocalRelayBuilderNip42(mode=modes.WRITE)),
        LocalRelayBuilder().nip42(LocalRelayBuilderNip42(mode=modes.READ)),
        LocalRelayBuilder().rate_limit(RateLimit(max_reqs=0, notes_per_minute=60)),
    ]
    with ExitStack() as stack:
        done = command("check-relays", relay, *(stack.enter_context(sdk_relay(each)) for each in builders))
    assert [verdict.split(": ")[:2] for verdict in verdicts(done)] == [
        [WORKS],
        ["FAILS  refused the event", "pow"],
        ["FAILS  refused the event", "auth-required"],
        ["FAILS  refused to be read", "auth-required"],
        ["FAILS  refused to be read", "rate-limited"],
    ]
    assert done.returncode == 1 and "fewer than half" in done.stdout


def test_with_no_address_the_built_in_ones_are_tried(relay, monkeypatch, capsys):
    monkeypatch.setattr(check_relays, "PUBLIC_RELAYS", (relay,))
    assert main(["check-relays"]) == 0 and f"{relay}  {WORKS}" in capsys.readouterr().out


def test_one_event_like_the_games_largest_is_written_and_read_on_another_socket(proxy):
    assert checking.fault_of(proxy.url) == ""
    longest = base64.b64encode(bytes(MOST_PACKED * 3 // 4)).decode()
    (event,), move = (
        proxy.events,
        TableKeys("code").wrap(Keys.generate(), longest, 1_800_000_000, 1_802_592_000),
    )
    assert len(json.dumps(event)) == len(json.dumps(move)) and event["kind"] == move["kind"]
    assert [bool(requests) for requests in proxy._open_requests.values()] == [False, True]


@pytest.mark.parametrize(
    ("manner", "fault"),
    [
        ({"private_kinds": [30078]}, ""),
        ({"withholds": ["OK", "EOSE"]}, ""),
        ({"private_kinds": [KIND]}, "took the event, but does not give it to another key"),
        ({"ignores": ["EVENT", "REQ"]}, "did not answer the event"),
        ({"is_down": True}, "hung up"),
    ],
)
def test_only_an_event_that_comes_back_counts(proxy, manner, fault, monkeypatch):
    monkeypatch.setattr(checking, "_PATIENCE", 1)
    vars(proxy).update(manner)
    assert checking.fault_of(proxy.url) == fault


def test_rubbish_does_no_harm_and_a_changed_event_does_not_count(proxy):
    proxy.garbles = True
    assert checking.fault_of(proxy.url) == ""
    proxy.downward = lambda message, to_player: to_player(message.replace('"content":"', '"content":"AAAA'))
    assert checking.fault_of(proxy.url).startswith("took the event")


def test_a_redirect_is_not_followed_since_a_browser_would_not(proxy):
    def redirect(connection, _):
        response = connection.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = proxy.url
        return response

    with serve(print, LOOPBACK, 0, process_request=redirect) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        assert "302" in checking.fault_of(f"ws://{LOOPBACK}:{server.socket.getsockname()[1]}")
    assert not proxy.heard


def test_a_relays_text_cannot_steer_the_terminal(proxy):
    proxy.refuses_writing = "blocked:\x1b[2J\r\n\x9b\u202e\ud83d猫 " + "x" * 5000
    done = command("check-relays", proxy.url, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    (verdict,) = verdicts(done)
    assert verdict.startswith("FAILS  refused the event: blocked: [2J ? xxx") and len(verdict) < 160


@pytest.mark.parametrize("address", ["two words", "", "ws://127.0.0.1:99999"])
def test_a_bad_address_is_refused_before_any_is_tried(proxy, address, capsys):
    assert main(["check-relays", proxy.url, address]) == 2
    assert "no relay's address" in capsys.readouterr().err and not proxy.heard
