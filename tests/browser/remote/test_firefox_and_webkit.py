"""The keys and the sockets in the two other engines."""

from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules
from tests.browser.playing.test_other_engines import Driven
from tests.remote.devices import Device
from tests.remote.real import RealNetwork


def test_a_guest_joins_by_link_and_has_every_answer_checked(site, proxy, drive_game):
    ada = Device(RealNetwork(proxy.url), seed=proxy.url)  # The relay is shared, so the code must differ.
    code = ada.invite(CODE, Rules(games=1))
    assert ada.network.run(30, lambda: ada.connection.outbox.is_delivered)
    guest = Driven(drive_game(f"{site.url}#join={code}"))
    assert ada.network.run(60, lambda: "Ada invites you to Code." in guest.text)
    guest.choose("Join")
    assert ada.network.run(60, lambda: ada.may_hide)
    ada.hide("3816")
    assert ada.network.run(60, lambda: "Your turn" in guest.text)
    guest.enter_row("3816", "Guess")
    assert ada.network.run(60, lambda: "Every answer was checked." in guest.status)
    ada.network.close()
