"""The random player's friend on another device, who joins, invites, moves, resigns and cheats at random."""

from game.core.jobs import finish
from game.games.registry import GAMES
from game.remote.local_peer import LocalPeer
from game.storage.collections.matches import TABLES
from tests.remote import devices
from tests.remote.devices import Device
from tests.sharing.reader import read


class RandomFriend:
    def __init__(self, person, chance):
        self.person, self.chance, self.device = person, chance, None
        self.acts = {
            self.pass_time: 5,
            self.move: 6,
            self.invite: 0.1,
            self.upset_network: 0.1,
            self.fall_silent: 0.2,
        }

    def pass_time(self):
        self.person.host.network.run(self.chance.choice((0.1, 0.3, 2)))
        self.person.app.catch_up()

    def invite(self):
        game = self.chance.choice(GAMES)
        rules = game.set_up(self.person.context.settings.choices).rules
        code = self._new_device().invite(game, rules, self.chance.randrange(2), self.chance.randrange(2))
        self.person.app.open_link(f"{self.chance.choice(('', '', '?relay=wss://own.test'))}#join={code}")

    def fall_silent(self):
        self.person.host.seconds += 600
        self.person.host.bell.hidden = self.chance.random() < 0.3
        self.person.app.come_back()

    def upset_network(self):
        network = self.person.host.network
        network.go_dark(asleep=False)
        network.world.later(3, network.come_back)

    def move(self):
        device, chance = self.device, self.chance
        shown = self.person.scene == "Inviting" and read(self.person.value("invitation"))
        if shown and (not device or device.room.code != shown.code):
            self._new_device().look_at(shown.code)
        elif not device or not device.peer.terms:
            return
        elif not device.room.is_inviter and not device.room.own.friend:
            device.do(LocalPeer.join)
        elif chance.random() < 0.1:
            self._surprise(device)
        elif device.may_hide:
            device.do(LocalPeer.hide, self._secret(device.match))
        elif device.may_guess:
            match = device.match
            device.do(
                LocalPeer.guess, finish(match.game.choose_guess(match.known, "easy", chance.getrandbits(32)))
            )
        self.pass_time()

    def check_reload(self, saved):
        found = self.person.profile.open(TABLES, saved.record.match.game.name)
        assert (found.id, found.record.match.steps, found.progress.asked) == (
            saved.id,
            saved.record.match.steps,
            saved.progress.asked,
        )

    def _surprise(self, device):
        kind = self.chance.choice(("react", "react", "react", "again", "again", "resign", "cheat", "leave"))
        if kind == "react":
            device.do(
                LocalPeer.say, reactions=device.room.own.reactions + 1, reaction=self.chance.randrange(8)
            )
        elif kind == "again" and device.match.over:
            device.do(LocalPeer.note, wants_again=True)
        elif kind == "resign":
            device.do(LocalPeer.resign)
        elif kind == "leave":
            device.do(LocalPeer.say, left=True)
        elif kind == "cheat":
            other = device.match.notation.secret_text(self._secret(device.match))
            devices.swap_secret(device, other, self.chance.random() < 0.5)

    def _secret(self, match):
        return finish(match.game.choose_secret(match.rules, match.stage, "easy", self.chance.getrandbits(32)))

    def _new_device(self):
        if self.device:
            self.device.network.close()
        name = self.chance.choice(("", "Ada", "<b>{name}</b>", "😀" * 100))
        self.device = Device(self.person.new_network(), name, self.chance.getrandbits(32))
        return self.device
