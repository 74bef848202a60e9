"""Two people at the whole game, with no browser."""

import json

import pytest

from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules
from game.games.registry import GAMES
from game.remote import message_format
from game.remote.local_peer import LocalPeer
from game.sharing import codes
from game.storage import record_format
from tests.remote import devices
from tests.remote.devices import Device
from tests.remote.simulated import SimulatedRelay
from tests.screens.remote.tables import against_a_device, code_of, finished, look_at, say, seated, settle
from tests.sharing.reader import read
from tests.support.players import Person


def test_nothing_is_opened_until_an_invitation_and_the_relays_are_explained_once():
    ada = Person().press("friend", "relays", "done")
    assert not ada.host.network.wires
    assert "IP address" in ada.press("invite-code").value("relays-see")
    assert not ada.press("withdraw", "friend", "invite-mass").value("relays-see")


def test_each_wait_has_its_line_and_both_may_hide_masses_at_once():
    ada, bo = seated("mass")
    assert ada.scene == bo.scene == "MassPlacing" and ada.match.rules.levels == (2,)
    settle(bo.press("submit"), ada)
    assert bo.value("prompt") == "Waiting for Ada to hide."
    assert bo.reload().press("continue-mass").value("prompt") == "Connecting…"
    settle(bo)
    assert bo.value("prompt") == "Waiting for Ada to hide."
    settle(ada.press("submit"), bo)
    assert bo.value("prompt") == "Waiting for Ada to guess." and "Ada has hidden." in bo.status
    assert ada.type("a1\n").value("prompt") == "Waiting for Bo's device to answer."
    assert ada.view.secrets[1] is None and bo.view.secrets[0] is None
    settle(ada, bo)
    assert "Ada: A1 " in ada.status and "Ada: A1 " in bo.status


def test_a_finished_match_is_counted_reviewed_and_exported_with_both_secrets():
    ada, bo = finished()
    for person, verdict in ((ada, "You win!"), (bo, "Ada wins.")):
        assert (person.value("verdict"), person.value("note")) == (verdict, "Every answer was checked.")
        record = record_format.read(person.press("export").exported.encode(), GAMES)
        assert record_format.move_texts(record) == ["hide 3816", "1234", "3816"]
        assert [line.summary.opponent for line in person.profile.results().lines] == ["friend"]
        assert not {"private_key", "table"} & set(person.exported.split('"'))
    assert ada.press("okay", "review", "retry").table.saved.kind.value == "practice"
    assert Person().open_file(bo.exported).value("verdict") == "Ada wins."


def test_a_rematch_needs_both_swaps_the_roles_and_keeps_the_score_over_a_reload():
    ada, bo = finished()
    settle(ada.press("rematch", "rematch"), bo)
    assert "Waiting for Bo." in ada.value("note") and "Ada wants a rematch." in bo.value("note")
    settle(bo.reload().press("result-code", "rematch"), ada)
    assert ada.view.hiding and bo.view.waiting
    settle(bo.press("talk", "resign", "resign"), ada)
    assert ada.value("line") == "Bo resigned\nWins: you 2, Bo 0." and not ada.can("review")
    settle(bo.press("back"), ada)
    assert "Bo has left the table." in ada.value("note") and not ada.can("rematch")
    assert not bo.can("result-code") and not any(wire.is_open for wire in bo.host.network.wires)
    assert bo.press("statistics", "history", "past0").value("verdict") == "Ada wins."


def test_a_result_is_unchecked_until_the_secret_comes_even_on_a_later_visit():
    ada, eve = against_a_device()
    devices.withhold_secrets(eve)
    say(ada, "3816\n")
    assert ada.press("go-on").value("note").startswith("Unchecked: Eve has not revealed")
    ada.press("done").reload()
    assert ada.past[0].remote_outcome.proof.value == "unchecked"
    eve.network.tamper = lambda sealed: sealed
    eve.do(LocalPeer.say, reactions=1)
    settle(ada.press("result-code"))
    assert ada.value("note").startswith("Every answer was checked.")
    assert [saved.remote_outcome.proof.value for saved in ada.past] == ["checked"]


def test_a_false_answer_that_shows_only_at_the_end_turns_the_result_round():
    ada, eve = against_a_device()
    devices.swap_secret(eve, "2547", reveal_the_first=True)
    for _ in range(10):
        say(ada, "3816\n")
    assert (ada.value("verdict"), ada.value("note")) == ("You win!", "Eve gave a false answer, and forfeits.")
    assert [saved.record.match.winner for saved in ada.reload().past] == [0]
    assert len(ada.profile.results().lines) == 1


def test_a_table_goes_on_answering_while_its_player_is_in_the_menus():
    ada, bo = seated(games=1)
    say(bo, "3816\n", ada)
    bo.press("back")
    say(ada, "3816\n", bo)
    assert ada.view.match.over and bo.scene == "Title" and bo.can("result-code")


def test_a_table_moves_with_the_tab_in_use_and_one_that_was_left_stays_left():
    ada, bo = seated()
    tab = bo.second_tab().press("continue-code")
    bo.app.storage_changed()
    say(tab, "3816\n", ada)
    settle(bo.take_over(), ada)
    assert bo.view.waiting and bo.view.secrets[1] == "3816"
    tab.app.storage_changed()
    say(ada, "1234\n", bo)
    assert len(bo.match.steps) == len(ada.match.steps) == 1
    settle(tab.take_over(), ada)
    bo.app.storage_changed()
    settle(tab.press("talk", "resign", "resign"), ada)
    settle(bo.take_over(), ada)
    assert "Bo resigned" in ada.value("line") and len(bo.past) == 1


def test_a_third_person_is_told_that_the_table_is_full_even_if_they_knocked():
    ada = Person().press("friend", "invite-code")
    code = code_of(ada)
    bo, cy = (look_at(ada.second_device(seed), code) for seed in (2, 3))
    settle(bo.press("join"), cy.press("join"), ada)
    late = look_at(ada.second_device(4), code)
    for person in (cy, late):
        assert person.value("line").startswith("The table is full") and not person.profile.remote()
    assert bo.view.hiding


def test_an_open_invitation_is_shown_again_and_one_that_is_withdrawn_or_unknown_says_so():
    ada = Person().press("friend", "invite-code")
    code = code_of(ada)
    assert code_of(ada.press("back", "friend", "invite-code")) == code
    assert look_at(ada.press("back"), code).scene == "Inviting"
    settle(ada.press("withdraw"))
    assert look_at(ada.second_device(), code).value("line") == "This invitation was withdrawn."
    unknown = look_at(ada.second_device(), codes.new_invitation(ada.host.seed).code)
    assert unknown.value("line").startswith("No table has this code yet.")


def test_a_name_that_is_typed_into_the_invitation_reaches_the_guest_in_one_event():
    ada = Person().press("friend", "invite-code")
    settle(ada)
    for length in range(1, 9):
        settle(ada.write("name", "Adelheid"[:length]), seconds=0.3)
    assert look_at(ada.second_device(), code_of(ada)).value("who") == "Adelheid invites you to Code."
    assert [len(relay.taken) for relay in ada.host.network.world.relays.values()] == [2, 2]


@pytest.mark.parametrize("offer", [{"game": "dice"}, {"rules": {"colours": 9}}])
def test_a_guest_who_cannot_play_the_offer_is_told_to_update_and_is_not_seated(offer):
    bo = Person()
    newer = Device(bo.new_network())
    code = newer.invite(CODE, Rules())
    newer.do(LocalPeer.say, offer={**newer.room.own.offer, **offer})
    settle(look_at(bo, code))
    assert "Update the game" in bo.value("line") and not bo.can("join")
    assert newer.connection.friend_is_outdated and not newer.room.their_key


def test_a_friend_who_moves_to_a_newer_protocol_has_the_player_told_to_update(monkeypatch):
    ada, eve = against_a_device()
    with monkeypatch.context() as patch:
        patch.setattr(message_format, "VERSION", 2)
        newer = message_format.packed(eve.room.own)
    eve.network.tamper = lambda _: newer
    say(ada, "1234\n")
    assert "Update the game" in ada.value("prompt")


def test_a_changed_list_of_relays_is_found_by_the_code_alone_or_by_the_link_when_the_built_in_are_dead():
    ada = Person()
    world, ada.host.share_url = ada.host.network.world, "https://pegs.test/"
    world.relays["wss://own.test"] = SimulatedRelay(world)
    ada.press("friend", "relays").write("address", "ws://own.test").press("add")
    assert "must begin with wss://" in ada.status
    ada.write("address", "Own.test").press("add", "remove-1", "remove-1", "remove-0")
    assert ada.context.settings.relays == "wss://own.test"
    link = ada.press("done", "invite-code").value("invitation").split()[-1]
    assert link == f"https://pegs.test/?relay=wss://own.test#join={code_of(ada)}"
    guests = [ada.second_device(seed) for seed in (2, 3)]
    for guest in guests:
        guest.host.network.relays = ada.host.network.relays
    assert look_at(guests[0], code_of(ada)).can("join")
    for url in ada.host.network.relays:
        world.relays[url].die()
    guests[1].app.open_link(link.removeprefix("https://pegs.test/"))
    settle(guests[1].press("connect", "join"), ada)
    assert guests[1].view.hiding


def test_an_unfinished_match_leaves_the_device_with_no_secret_and_no_key():
    ada, bo = seated()
    say(bo, "3816\n", ada)
    assert json.loads(bo.press("help", "export").exported)["moves"] == ["hide ?"]
    stored = json.loads(bo.disk.texts["table:code"])["entries"]["code"]
    bo.press("okay", "done", "back", "settings", "export")
    assert "3816" not in bo.exported and "stays on this device" in bo.value("text")
    assert "damaged" in Person().open_file(stored).value("text")


def test_a_damaged_table_is_set_aside_and_the_desktop_says_what_it_can_do():
    ada, _ = seated()
    texts = ada.disk.texts
    texts["table:code"] = texts["table:code"].replace('"private_key":"', '"private_key":"x')
    assert not ada.reload().press("continue-code").can("continue-code") and "set aside" in ada.notices[0]
    ada.host.network = None
    ada.press("friend").write("letters", codes.new_invitation(ada.host.seed).code).press("open")
    assert "send a challenge" in ada.value("text") and not ada.press("okay", "back", "friend").can(
        "invite-code"
    )


def test_a_guest_who_leaves_just_as_they_are_seated_keeps_nobody_waiting_and_counts_nothing():
    ada = Person().press("friend", "invite-code")
    bo = look_at(ada.second_device(name="Bo"), code_of(ada)).press("join")
    settle(bo, seconds=0.07)
    settle(bo.press("withdraw"), ada, seconds=20)
    assert (
        "called the match off" in ada.value("text") and not ada.past and not bo.past and bo.scene == "Title"
    )


def test_a_stranger_cannot_point_the_page_at_its_own_device():
    bo = Person()
    eve = Device(bo.new_network())
    code = eve.invite(CODE, Rules())
    eve.do(LocalPeer.say, relays=(*eve.network.relays, "ws://127.0.0.1:8642", "wss://own.test"))
    bo.app.open_link(f"?relay=ws://localhost:9#join={code}")
    settle(bo)
    settle(bo.press("join", "connect"))
    assert bo.host.network.visited == {*eve.network.relays, "wss://own.test"}


def test_an_invitation_outlives_a_reload_until_the_guest_has_joined_or_gone_back():
    ada = Person(relays="wss://own.test").press("friend", "invite-code")
    bo = look_at(ada.second_device(), text := ada.value("invitation")).press("decline")
    assert read(bo.press("relays").context.link) == (code_of(ada), ("wss://own.test",), None)
    assert not bo.press("done", "back").context.link
    assert look_at(bo, text).context.link and not bo.press("decline", "join").context.link
