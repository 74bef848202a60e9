"""A player who looks elsewhere is told of a friend's move, and a relay that a friend names is asked about."""

from tests.remote.simulated import SimulatedRelay
from tests.screens.remote.tables import at_the_title, code_of, look_at, say, seated, settle
from tests.support.players import Person

OWN = "wss://own.test"


def test_a_friend_who_joins_a_hidden_page_shows_in_its_title_until_the_player_is_back():
    ada = Person().press("friend", "invite-code")
    bell = ada.host.bell
    bell.hidden = True
    settle(look_at(ada.second_device(name="Bo"), code_of(ada)).press("join"), ada)
    assert (bell.title, bell.notified, "hit" in ada.host.sounds) == ("Bo is at the table.", [], True)
    bell.hidden = False
    ada.app.come_back()
    assert bell.title == ""


def test_a_move_reaches_a_menu_by_title_sound_notification_and_a_banner_that_leads_to_the_table():
    ada, bo = seated()
    at_the_title(ada).press("settings", "notify-True")
    ada.host.sounds.clear()
    say(bo, "3816\n", ada)
    bell, words = ada.host.bell, "Your turn against Bo."
    assert (bell.title, bell.notified, ada.notices, ada.host.sounds) == (words, [words], [words], ["hit"])
    assert ada.press("notice-offer").table and (bell.title, ada.notices) == ("", [])
    at_the_title(bo)
    say(ada, "1234\n", bo)
    assert (bo.host.bell.title, bo.host.bell.notified, bell.notified) == ("Ada has made a move.", [], [words])


def test_the_title_and_the_door_say_whose_turn_it_is():
    ada, bo = seated()
    assert at_the_title(ada).value("continue-code").endswith("Their turn") and not ada.value("friend:mark")
    assert ada.press("friend").value("person0") == "Bo. Their turn · Code"
    say(bo, "3816\n", ada)
    assert (ada.value("person0"), ada.notices) == ("Bo. Your turn · Code", [])
    assert ada.reload().value("friend:mark") and ada.press("friend", "person0").table


def test_notifications_that_the_browser_refuses_stay_off_and_say_so():
    person = Person()
    person.host.bell.is_allowed = False
    assert "does not allow" in person.press("settings", "notify-True").value("text")
    assert ("aria-pressed", "true") in person.press("okay").app.controls.targets["notify-False"].state


def test_after_a_reload_a_table_answers_without_a_press():
    ada, bo = seated(games=1)
    say(bo, "3816\n", ada)
    bo.reload()
    say(ada, "3816\n", bo)
    assert ada.match.over and bo.scene == "Title" and bo.host.bell.title == "Your match against Ada is over."


def test_a_table_whose_part_of_the_game_could_not_be_fetched_wakes_when_the_device_is_back():
    ada, bo = seated()
    say(bo, "3816\n", ada)
    bo.host.network.failure = "download"
    say(ada, "1234\n", bo.reload())
    assert not ada.match.steps and bo.scene == "Title"
    bo.host.network.failure = ""
    bo.app.come_back()
    settle(ada)
    assert ada.match.steps


def with_a_relay_of_her_own():
    ada = Person(relays=OWN)
    ada.host.network.world.relays[OWN] = SimulatedRelay(ada.host.network.world)
    bo = ada.second_device()
    bo.host.network.relays = ada.host.network.relays
    return ada.press("friend", "invite-code"), bo


def test_a_relay_in_an_invitation_is_not_contacted_unless_the_guest_agrees_and_the_match_goes_on_without():
    ada, bo = with_a_relay_of_her_own()
    assert "own.test" in look_at(bo, ada.value("invitation")).value("text")
    settle(bo.hit("Enter").press("join"), ada)
    say(bo, "3816\n", ada)
    say(ada, "1234\n", bo.reload())
    assert len(ada.match.steps) == 1 and OWN not in bo.host.network.visited


def test_a_relay_that_only_the_inviters_message_names_is_asked_about_on_joining_and_the_answer_is_kept():
    ada, bo = with_a_relay_of_her_own()
    look_at(bo, code_of(ada)).press("join")
    assert OWN not in bo.host.network.visited
    settle(bo.press("connect"), ada)
    bo.host.network.visited.clear()
    settle(bo.reload())
    assert OWN in bo.host.network.visited


def test_a_guest_who_declined_the_only_working_relay_can_think_again():
    ada, bo = with_a_relay_of_her_own()
    ada.host.network.blocked = set(ada.host.network.relays)
    settle(look_at(bo, ada.value("invitation")).press("decline"))
    assert "not on your relays" in bo.value("line")
    settle(bo.press("their-relays", "connect"))
    assert bo.value("who")


def test_an_inviter_never_contacts_a_relay_of_the_guests():
    ada = Person().press("friend", "invite-code")
    bo = ada.second_device(relays=OWN)
    settle(look_at(bo, code_of(ada)).press("join"), ada)
    say(bo, "3816\n", ada)
    assert ada.can("submit") and OWN not in ada.host.network.visited
