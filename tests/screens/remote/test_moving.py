"""A seat goes to another browser, or another tab, and loses nothing."""

import pytest

from game.sharing import codes
from game.sharing.codes import Invitation, Seat
from tests.screens.remote.tables import (
    at_the_title,
    code_of,
    look_at,
    say,
    scores,
    seated,
    settle,
    stored_code,
)
from tests.sharing.reader import read
from tests.support.players import Person
from tests.support.tour import hidden_holes


def seat_code(person):
    text = person.press("talk", "move").value("shared")
    person.press("done", "done")
    return text


def test_a_guest_moves_in_the_middle_of_a_match_with_their_secret_and_their_id():
    ada, chat = seated(games=1)
    say(chat, "3816\n", ada)
    say(ada, "1234\n", chat)
    real = look_at(ada.second_device(3, name="Bo"), stored_code(ada))
    assert "press “Move my seat” in the browser that has it" in real.value("line")
    look_at(real.press("done"), code := seat_code(chat))
    settle(chat, ada)
    assert "has moved" in chat.value("text") and not chat.press("done").profile.remote()
    assert not any(wire.is_open for wire in chat.host.network.wires)
    assert look_at(real.reload(), code).moves == ["hide 3816", "1234"]
    say(ada, "3816\n", real)
    assert (
        ada.press("go-on").value("note") == real.press("go-on").value("note") == "Every answer was checked."
    )
    assert (scores(ada), scores(real), chat.past) == (["Wins: you 1, Bo 0."], ["Wins: you 0, Ada 1."], [])


@pytest.mark.parametrize("mover", [0, 1])
def test_either_player_of_mass_moves_and_back_again_while_the_old_browser_is_closed(mover):
    people = list(seated("mass"))
    for person in people:
        settle(person.press("submit"), *people)
    holes = hidden_holes(people[1], seat=0)
    old, code = people[mover], seat_code(people[mover])
    old.host.network.close()
    people[mover] = new = look_at(old.second_device(3), code)
    say(people[0], f"{holes[0]}\n", *people)
    settle(old.reload())
    assert not old.profile.remote()
    people[mover] = look_at(old, seat_code(new))
    for hole in holes[1:]:
        say(people[0], f"{hole}\n", *people)
    if not people[0].match.over:
        say(people[1], "a1\n", *people)
    assert people[0].match.steps == people[1].match.steps and len(people[0].match.steps) >= len(holes)


def test_a_seat_comes_back_to_a_page_that_still_says_that_it_has_moved():
    ada, chat = seated()
    real = look_at(ada.second_device(3), seat_code(chat))
    chat.app.open_link(seat_code(real))
    settle(chat, real)
    assert at_the_title(chat).press("continue-code").table and not real.profile.remote()


def test_a_guest_who_waits_to_be_seated_can_move_too():
    ada = Person(name="Ada").press("friend", "invite-code")
    settle(ada)
    ada.host.network.go_dark(asleep=True)
    chat = look_at(ada.second_device(), code_of(ada))
    settle(chat.press("join"))
    real = look_at(ada.second_device(3), chat.press("move").value("shared"))
    ada.host.network.come_back()
    settle(real, ada)
    assert real.view.hiding


def test_a_code_from_before_the_latest_secret_takes_nothing_away():
    ada, bo = seated()
    code = seat_code(bo)
    say(bo, "3816\n", ada)
    assert "hidden another secret since" in look_at(ada.second_device(3), code).value("text")
    say(ada, "1234\n", bo)
    assert len(bo.match.steps) == 1


def test_the_longest_code_of_a_seat_is_read_back():
    reveal = f"{'0f' * 16} A10-D10 F10-I10 A7-A10 J7-J10"
    seat = Invitation(codes.new_invitation(int).code, seat=Seat("0f" * 32, 99_999, reveal))
    assert read(f"https://pegs.test/#join={codes.write(seat)}") == seat


def test_a_second_tab_of_the_guest_finds_the_seat_that_the_first_took():
    ada = Person().press("friend", "invite-code")
    first = look_at(ada.second_device(), code := code_of(ada))
    second = first.second_tab()
    first.app.storage_changed()
    settle(look_at(second, code).press("join"), ada)
    settle(first.take_over(), ada)
    assert first.view.hiding and at_the_title(first).can("continue-code")


def test_a_code_of_a_seat_that_was_made_still_opens():
    code = (
        "40W1-2ZMB-8KPK-41K8-AWYJ-DQYN-PRD0-ZSG8-B5D6-SDG7-GH5F-1QYF-TY9F-3YCE-D84S-2H14-00J1-D208-Z0XD-TE5S-"
        "2X1J-J9JG-RECQ-RZSC-RW8S-EX3C-ZYR8-1QME-E2T3-XGQ3-TYK6-4"
    )
    key = "ce164dba8c778ea603983ca8b83e90ec66194cb1d3290a4cab0c1681004ae545"
    assert read(code) == ("3YSC-NKHA-AD8M-72EJ", (), (key, 4, "de1b372a3e70f16a534097caded733e8 G5-G8 I4-I7"))
