"""Two friends duel and meet at tables while their messages are lost, repeated and reordered.

Once each has all of them, both show the same score, and it is the one that a bystander counted.
"""

import random
from collections import Counter

import pytest

from game.games.code.game import GAME as CODE
from game.games.mass.game import GAME as MASS
from game.modes import friends
from tests.remote.simulated import Faults
from tests.screens.friends.messages import code_in, paste
from tests.screens.remote.tables import at_the_title, look_at, scores, settle
from tests.sharing.reader import read
from tests.support.players import Person
from tests.support.tiers import sampled
from tests.support.tour import hidden_holes, misses, secret

SIZES = {CODE: ("", "3of5", "5of8r", "4of10"), MASS: ("", "3in6", "4in10", "4in6")}
HIDING = {CODE: ("hide-counts", "hide-boxes"), MASS: ("hide-1", "hide-2")}


class TwoFriends:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        first = Person(name=chance.choice(("", "Ada")), games=1)
        self.people = [first, first.second_device(name=chance.choice(("", "Ada", "Bo")), games=1)]
        for relay in first.host.network.world.relays.values():
            relay.faults = Faults(lose=0.1, repeat=0.2, delay=0.2)
        self.sent = []  # Each message, with who sent it.
        self.first_tries = {}  # By duel and player.
        self.table_wins = Counter()

    def step(self):
        chance, who = self.chance, self.chance.randrange(2)
        acts = {
            self.challenge: 2,
            self.deliver: 7,
            self.go_on: 7,
            self.rename: 0.5,
            self.reload: 1,
            self.meet: 0.5,
        }
        chance.choices(list(acts), list(acts.values()))[0](who)

    def challenge(self, who):
        chance, game = self.chance, self.chance.choice((CODE, MASS))
        person = at_the_title(self.people[who])
        person.context.change_settings(**{f"{game.name}_size": chance.choice(SIZES[game])})
        person.press("friend", "challenge").write("friend", chance.choice(("", "Bo")))
        self._hide(who, person.press(chance.choice(HIDING[game])))

    def deliver(self, who):
        """Any message at all, their own too, and however often it has come before."""
        if self.sent:
            self._paste(who, self.chance.choice(self.sent[-self.chance.choice((2, 4, 99)) :])[1])
            self._answer(who, self.people[who])

    def go_on(self, who):
        person, chance = at_the_title(self.people[who]).press("friend"), self.chance
        if not person.can("person0-score"):
            return
        person.press("person0-score")
        person.press(
            chance.choice([name for name in person.labels if name.startswith("entry")][:3] or ["back"])
        )
        self._answer(who, person)

    def _answer(self, who, person):
        chance = self.chance
        if chance.random() < 0.2:
            return
        if person.can("their-try"):
            person.press("start")
        if person.table and not person.saved.remote_outcome:
            self._solve(who, person)
        if person.value("challenge") == "Challenge back" and chance.random() < 0.8:
            self._hide(who, person.press("challenge"))
        elif person.can("reply"):
            self.sent.append((who, person.press("reply").value("shared")))

    def rename(self, who):
        self.people[who].context.change_settings(name=self.chance.choice(("", "Ada", "Cem")))

    def reload(self, who):
        self.people[who].reload()

    def meet(self, who):
        """Somebody resigns, and at times leaves while their line is down."""
        inviter, guest, loser = self.people[who], self.people[1 - who], self.chance.randrange(2)
        game = self.chance.choice((CODE, MASS)).name
        look_at(
            at_the_title(guest), at_the_title(inviter).press("friend", f"invite-{game}").value("invitation")
        )
        settle(guest.press("join"), inviter, seconds=300)
        quitter = self.people[loser]
        if self.chance.random() < 0.5:
            quitter.host.network.go_dark(asleep=False)
        quitter.press("talk", "resign", "resign")
        quitter.press("leave" if quitter.can("leave") else "back").host.network.come_back()
        settle(quitter.reload(), *self.people, seconds=300)
        self.people[1 - loser].press("back")
        self.table_wins[1 - loser] += 1

    def deliver_all(self):
        for sender, message in self.chance.sample(self.sent, len(self.sent)):
            self._paste(1 - sender, message)
        for who, person in enumerate(self.people):  # A finished try that was never sent is a message too.
            for pair in (pair for friend in friends.everybody(person.profile) for pair in friend.pairs):
                if pair.outcome:
                    person.app.navigator.send(pair)
                    self._paste(1 - who, person.wait().value("shared"))

    @property
    def finished_duels(self):
        return sum(count == 2 for count in Counter(duel for duel, _ in self.first_tries).values())

    def counted(self):
        wins = Counter(self.table_wins)
        for duel in {duel for duel, _ in self.first_tries}:
            ranks = [self.first_tries.get((duel, who)) for who in (0, 1)]
            if None not in ranks and ranks[0] != ranks[1]:
                wins[ranks.index(min(ranks))] += 1
        return wins[0], wins[1]

    def _paste(self, who, message):
        paste(self.people[who], code_in(message) if self.chance.random() < 0.5 else message)

    def _hide(self, who, person):
        self.sent.append((who, person.press("shuffle", "submit").value("shared")))

    def _solve(self, who, person):
        wrong, match_id = self.chance.randrange(3), person.saved.id
        if person.match.game is CODE:
            moves = [next(row for row in person.match.rules.size.codes if row != secret(person))] * wrong + [
                secret(person)
            ]
        else:
            moves = [*misses(person)[:wrong], *hidden_holes(person)]
        person.type("".join(f"{move}\n" for move in moves)).press("go-on")
        duel = friends.with_try(person.profile, match_id)[1].received.duel
        assert (
            duel in {read(message).address.duel for _, message in self.sent}
            and (duel, who) not in self.first_tries
        )
        self.first_tries[duel, who] = wrong


@pytest.mark.parametrize("seed", sampled(range(10), [1, 2]))
def test_once_each_has_all_messages_both_show_the_same_score(seed):
    two = TwoFriends(seed)
    two.meet(seed % 2)
    while two.finished_duels < 4:
        two.step()
    two.deliver_all()
    first, second = two.counted()
    for person, own, theirs in zip(two.people, (first, second), (second, first), strict=True):
        (friend,) = (each for each in friends.everybody(person.profile) if each.id)
        assert f"Wins: you {own}, {friend.label} {theirs}." in scores(person)
