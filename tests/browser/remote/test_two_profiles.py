"""Two browser profiles finish both games through a real relay."""

import base64
import io
import json
import subprocess

import zxingcpp
from PIL import Image

from game.remote import message_format
from tests.browser.playing.visitors import PHONE, Toucher, Typist
from tests.browser.remote.tables import (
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
from tests.cli.running import COMMAND
from tests.remote.real import TableKeys


def test_code_by_link_and_qr_code_with_a_third_person_a_reaction_and_a_rematch(visit, site, proxy, tmp_path):
    ada = visit(Typist, url=site.url, settings={"name": "Ada <b>"})
    ada.choose("Friend", "Back")
    assert not proxy.players and not [each for each in site.log if "two-devices" in each.name]
    assert not ada.run("() => pegsAndPins.pyodide.FS.analyzePath('/app/game/remote').exists")
    text = invite(ada, "Code")
    assert "IP address" in ada.text
    (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(ada.page.screenshot())))
    assert scanned.text == link_in(text) == f"{site.url}#join={code_in(text)}"

    bo = visit(Toucher, PHONE, url=scanned.text, settings={"name": "Bo"})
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
    visit(url=scanned.text).sees("The table is full")
    see_result(ada, "You win!")
    see_result(bo, "Ada <b> wins.")
    with ada.page.expect_download() as download:
        ada.choose("Export match")
    download.value.save_as(path := tmp_path / "match.json")
    assert [move for move in json.loads(path.read_text())["moves"] if "hide" in move] == [
        "hide 3816",
        "hide 2547",
    ]
    assert (
        "Ada <b>"
        in subprocess.run([*COMMAND, "replay", path], capture_output=True, check=True, text=True).stdout
    )

    ada.choose("OK", "Rematch")
    bo.sees("Ada <b> wants a rematch.")
    bo.choose("Rematch")
    when(ada, "Hide").choose("React or resign", "Resign").look().choose("Resign")
    bo.sees("Ada <b> resigned")
    bo.sees("Matches: you 1, Ada <b> 1")


def test_both_games_by_code_between_the_itch_frame_and_the_single_file(visit, built):
    framed, alone = visit(), visit(Toucher, PHONE, url=(built / "pegs-and-pins.html").as_uri())
    text = invite(framed, "Mass")
    assert "#join=" not in text
    enter_code(alone, code_in(text).lower().replace("-", " "))
    join(alone)
    play_mass(framed, alone)
    see_result(framed, "You win!")
    see_result(alone, "Friend wins.")
    for visitor in (framed, alone):
        visitor.choose("Back")
    enter_code(framed, invite(alone, "Code"))
    join(framed)
    play_code(alone, framed)
    see_result(alone, "You win!")
    see_result(framed, "Friend wins.")
