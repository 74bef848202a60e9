"""Two devices finish both games through a real relay."""

import base64
import io
import json

import zxingcpp
from PIL import Image

from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules
from game.remote import message_format
from packager.nostr.wire import RealNetwork, TableKeys
from tests.browser.support.selenium_visitor import SeleniumVisitor
from tests.browser.support.two_devices import (
    CLOCK,
    DAY_MS,
    code_in,
    enter_code,
    invite,
    join,
    link_in,
    play_code,
    play_mass,
    see_result,
    when,
)
from tests.browser.support.visitors import PHONE, KeyboardVisitor, TouchVisitor
from tests.remote.devices import Device
from tests.support.commands import command


def test_code_by_link_and_qr_code_with_a_latecomer_a_reaction_and_a_rematch(visit, site, proxy, tmp_path):
    ada = visit(KeyboardVisitor, url=site.url, settings={"name": "Ada <b>"})
    ada.choose("Friend", "Back")
    assert not proxy.players and not [each for each in site.log if "two-devices" in each.name]
    assert not ada.run("() => pegsAndPins.pyodide.FS.analyzePath('/app/game/remote').exists")
    text = invite(ada, "Code")
    assert "IP address" in ada.text
    (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(ada.page.screenshot())))
    assert scanned.text == link_in(text) == f"{site.url}#join={code_in(text)}"

    bo = visit(TouchVisitor, PHONE, url=scanned.text, settings={"name": "Bo"})
    bo.sees("Ada <b> invites you to Code.")
    join(bo)

    def nothing_gives_the_secret_away():
        keys = TableKeys(code_in(text))
        letters = [message_format.unpacked(keys.unwrap(event)) for event in proxy.events]
        assert any(message.log.moves for message in letters) and not any(
            message.log.reveals for message in letters
        )
        assert "hide ?" in ada.storage["table:code"] and "hide 3816" in bo.storage["table:code"]
        seen = "".join(proxy.heard).encode() + b"".join(
            base64.b64decode(each["content"]) for each in proxy.events
        )
        assert not any(word.encode() in seen for word in ("Ada <b>", code_in(text), "?1234"))
        bo.choose("React or resign", "So close!")
        ada.hears("Bo: “So close!”")

    play_code(ada, bo, nothing_gives_the_secret_away)
    visit(url=scanned.text).sees("The match at this table is over.")
    see_result(ada, "You win!")
    see_result(bo, "Ada <b> wins.")
    with ada.page.expect_download() as download:
        ada.choose("Export match")
    download.value.save_as(path := tmp_path / "match.json")
    assert [move for move in json.loads(path.read_text())["moves"] if "hide" in move] == [
        "hide 3816",
        "hide 2547",
    ]
    assert "Ada <b>" in command("replay", path).stdout

    ada.choose("OK", "Rematch")
    bo.sees("Ada <b> wants a rematch.")
    bo.choose("Rematch")
    when(ada, "Hide").choose("React or resign", "Resign").look().choose("Resign")
    bo.sees("Ada <b> resigned")
    bo.sees("Wins: you 1, Ada <b> 1.")


def test_both_games_between_the_itch_frame_and_the_single_file_despite_a_wrong_clock_and_rubbish(
    visit, built, proxy
):
    framed = visit(scripts=[CLOCK % (-500 * DAY_MS)])
    alone = visit(TouchVisitor, PHONE, url=(built / "pegs-and-pins.html").as_uri())
    text = invite(framed, "Mass")
    assert "#join=" not in text
    enter_code(alone, code_in(text).lower().replace("-", " "))
    join(alone)
    play_mass(framed, alone)
    see_result(framed, "You win!")
    see_result(alone, "Friend wins.")
    for visitor in (framed, alone):
        visitor.choose("Back")
    proxy.garbles = True
    enter_code(framed, invite(alone, "Code"))
    join(framed)
    play_code(alone, framed)
    see_result(alone, "You win!")
    see_result(framed, "Friend wins.")


def test_a_guest_in_another_engine_joins_by_link_and_has_every_answer_checked(site, proxy, drive_game):
    ada = Device(RealNetwork(proxy.url), seed=proxy.url)  # The relay is shared, so the code must differ.
    code = ada.invite(CODE, Rules(games=1))
    assert ada.network.run(30, lambda: ada.connection.outbox.is_delivered)
    guest = SeleniumVisitor(drive_game(f"{site.url}#join={code}"))
    assert ada.network.run(60, lambda: "Ada invites you to Code." in guest.text)
    guest.choose("Join")
    assert ada.network.run(60, lambda: ada.may_hide)
    ada.hide("3816")
    assert ada.network.run(60, lambda: "Your turn" in guest.text)
    guest.enter_row("3816", "Guess")
    assert ada.network.run(60, lambda: "Every answer was checked." in guest.status)
    ada.network.close()
