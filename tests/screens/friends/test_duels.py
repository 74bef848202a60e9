"""A challenge grows into a duel by three pasted messages, with no network."""

import random

import pytest

from game.core.game import Solo
from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules
from game.games.code.size import Size
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules as MassRules
from game.games.mass.size import Size as Grid
from game.play.saved import Score
from game.sharing.codes import Address, Duel, write
from tests.sharing.reader import read
from tests.support.players import Person, QuietHost
from tests.support.tour import hidden_holes, misses


def offline(name, seed):
    host = QuietHost(seed=seed)
    host.network = None
    return Person(host=host, name=name)


def passed(sender, receiver):
    text = sender.value("shared")
    while receiver.scene != "Title":
        receiver.press("back")
    return receiver.press("friend").write("letters", text).press("open"), text


def test_a_duel_of_code_ends_with_both_seeing_who_won():
    ada, bo = offline("Ada", 1), offline("Bo", 2)
    passed(ada.press("friend", "challenge", "hide-boxes").type("3816\n"), bo)
    bo.type("1234\n5678\n3816\n").press("go-on", "challenge").type("2547\n")
    _, counter = passed(bo, ada)
    assert "Solved! Guesses: 3." in ada.value("text") and "2547" not in counter
    ada.press("start").type("1234\n").reload().press("continue-code").type("2547\n")
    assert ada.match.rules.clues == "boxes"
    assert ada.press("go-on").value("verdict") == "You win the duel!"
    passed(ada.press("reply"), bo)
    assert bo.value("verdict") == "Ada wins the duel."
    assert (bo.value("figure0"), bo.value("figure1")) == ("You: 3", "Ada: 2")
    assert ada.press("done").value("note").startswith("Wins: you 1, Bo 0.")
    assert bo.value("note").startswith("Wins: you 0, Ada 1.")
    ada.press("back", "friend").write("letters", counter).press("open")
    assert ada.value("verdict") == "You win the duel!"


def test_a_duel_of_mass_can_be_drawn():
    ada, bo = offline("Ada", 1), offline("Bo", 2)

    def find(person):
        return person.type("".join(f"{hole}\n" for hole in (misses(person)[0], *hidden_holes(person)))).press(
            "go-on"
        )

    passed(ada.press("friend", "challenge", "hide-1", "submit"), bo)
    passed(find(bo).press("challenge", "submit"), ada)
    passed(find(ada.press("start")).press("reply"), bo)
    assert ada.press("done").value("verdict") == bo.value("verdict") == "The duel is a draw."


def longest_tries():
    grid = Grid(10, 4)
    layout = grid.random_layout(4, random.Random(1).choice)
    full = [hole for bar in layout for hole in bar]
    empty = [hole for hole in range(grid.holes) if hole not in full][: grid.pins - 1]
    yield MASS, Solo(MassRules((4,), 1, grid), layout, (*empty, *full), helped=True)
    yield CODE, Solo(Rules(12, 1, "boxes", Size(5, 8, True)), "88888", ("87654",) * 12, helped=True)


@pytest.mark.parametrize(("game", "reply"), list(longest_tries()))
def test_the_longest_codes_of_a_duel_are_read_back(game, reply):
    for duel in (
        Duel(game, reply, reply._replace(guesses=(), helped=False)),
        Duel(game, reply, to_beat=Score(84, False, True)),
    ):
        addressed = duel._replace(address=Address("00ffee", "0000000f", "ffffffff"))
        assert [read(f"Look: {write(each, 5)}!") for each in (duel, addressed)] == [duel, addressed]


def test_codes_that_were_sent_still_open():
    reply = Solo(Rules(games=1), "3816", ("1234", "3816"))
    assert read("D24X-WBXB-3JHT-7C33-GBHV-7QMQ") == Duel(CODE, reply, Solo(reply.rules, "2547"))
    assert read("E24C-05C1-HT8M-8BJ6-1") == Duel(CODE, reply, to_beat=Score(5, True, False))


def test_codes_with_ids_that_were_sent_still_open():
    there, back = Address("4d6e3c", "76948b26"), Address("4d6e3c", "292af9d9", "76948b26")
    first, second = Solo(Rules(games=1), "3816"), Solo(Rules(games=1), "2745")
    assert read("QQXK-DWDF-5ET2-F6ZY-FEK5-VB") == (CODE, first, there)
    assert read("F35S-FW5D-KC29-FDQ6-70AX-NNSF-1Q8N-XQ40-VAXK-FGA0-EFQM-5CV7") == Duel(
        CODE, first._replace(guesses=("1111", "1111", "1111", "3816")), second, address=back
    )
    assert read("W0ZT-ABXV-XMRW-NPYA-XV34-S8C7-G32Y-H5AE-E5FY") == Duel(
        CODE,
        second._replace(guesses=("1111", "2745")),
        None,
        Score(4, True, False),
        there._replace(receiver="292af9d9"),
    )
