"""One device's side of a table. It takes the player's moves, and makes all that follow by themselves."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.game import Game
from game.core.match import Match
from game.core.text.phrases import Refusal
from game.play import names
from game.play.saved import Apart, Proof
from game.remote import message_format
from game.remote.player_message import ANSWER, GUESS, Letter, Log, Terms, seal
from game.remote.referee import Referee, secret_in
from game.remote.room_state import Party


def random_hex(seed: Callable[[], int], digits: int) -> str:
    return "".join(f"{seed() % 16**8:08x}" for _ in range(digits // 8))


class Side:
    """Nothing below `terms` may be asked while they are None."""

    match: Match  # The referee's, with the players' names, and ended if somebody has given up.

    def __init__(self, party: Party, games: Sequence[Game], seed: Callable[[], int]) -> None:
        self.party, self._games, self._seed = party, games, seed
        self.terms: Terms | None = None
        self._referee: Referee | None = None
        self._settle()

    @property
    def seat(self) -> int:
        assert self.terms
        return self.terms.seat if self.party.is_inviter else 1 - self.terms.seat

    @property
    def referee(self) -> Referee:
        assert self._referee
        return self._referee

    @property
    def their_log(self) -> Log:
        party = self.party
        is_current = party.theirs and party.is_seated and party.theirs.number == party.own.number
        return party.theirs.log if party.theirs and is_current else Log()

    @property
    def apart(self) -> Apart:
        if foul := self._foul():
            proof = foul[1]
        else:
            proof = Proof.CHECKED if self.referee.has_checked(1 - self.seat) else Proof.UNCHECKED
        return Apart(self.seat, proof, self.party.wins, self.their_log.helped)

    @property
    def own_secrets(self) -> dict[int, Any]:
        return {stage: secret_in(reveal, self.referee.match) for stage, reveal in self.party.secrets.items()}

    @property
    def has_hidden(self) -> bool:
        """In the stage that is being played. Both may hide at once, whatever the order in a record."""
        match = self.referee.match
        sealed = sum(self.seat in stage.hiders for stage in match.stages)
        return sum(not move.startswith((GUESS, ANSWER)) for move in self.party.own.log.moves) >= sealed

    @property
    def is_settled(self) -> bool:
        """The match is over, and nothing that could arrive would tell more."""
        proof = self.apart.proof
        return self.party.own.log.closed and (proof.is_foul or proof is Proof.CHECKED)

    @property
    def friend_has_left(self) -> bool:
        return bool(self.party.theirs and self.party.theirs.left)

    @property
    def may_play_again(self) -> bool:
        return self.apart.proof is Proof.CHECKED and not self.party.own.left and not self.friend_has_left

    @property
    def is_asked_again(self) -> bool:
        theirs = self.party.theirs
        return bool(theirs and theirs.again and theirs.number == self.party.own.number)

    def hear(self, author: str, letter: Letter) -> None:
        self._adopt(self.party.hearing(author, letter), letter)

    def say(self, **changes: Any) -> None:
        """Changes the player's letter."""
        self._write(self.party.own._replace(**changes))
        self._settle()

    def note(self, **changes: Any) -> None:
        self.party = self.party._replace(**changes)
        self._settle()

    def join(self) -> None:
        self.say(friend=self.party.their_key, outdated=not self.terms)

    def hide(self, secret: Any) -> None:
        party, match = self.party, self.match
        _expect(party.is_seated and not match.over and not self.has_hidden)
        match.rules.check_secret(secret, match.stage)
        reveal = f"{random_hex(self._seed, 32)} {match.rules.notation.secret_text(secret)}"
        self.party = party._replace(secrets={**party.secrets, match.stage: reveal})
        self.say(log=party.own.log.after(seal(party.own_key, party.own.number, match.stage, reveal)))

    def guess(self, guess: Any) -> None:
        match = self.match
        match.expect(hiding=False)
        _expect(match.turn == self.seat and self.referee.asked is None)
        match.known.check(guess)
        self.say(log=self.party.own.log.after(GUESS + match.rules.notation.guess_text(guess)))

    def resign(self) -> None:
        if self.party.is_seated and not self.match.over:
            self.say(log=self.party.own.log._replace(resigned=True))

    def _by_seat(self, own: Any, theirs: Any) -> tuple[Any, Any]:
        return (theirs, own) if self.seat else (own, theirs)

    def _foul(self) -> tuple[int, Proof] | None:
        if self.party.own_rewritten or self.party.theirs_rewritten:
            return self.seat if self.party.own_rewritten else 1 - self.seat, Proof.REWRITTEN_LOG
        return self.referee.foul

    def _gave_up(self) -> tuple[int, ...]:
        if foul := self._foul():
            return (foul[0],)
        if self.referee.match.over:
            return ()  # The last answer has crossed a resignation.
        logs = self._by_seat(self.party.own.log, self.their_log)
        resigned = tuple(seat for seat, log in enumerate(logs) if log.resigned)
        if resigned or self.party.own.left:
            return resigned or (self.seat,)
        # A friend who stops with no cause that this device can see has resigned.
        has_stopped = self.their_log.closed or self.party.is_seated and self.friend_has_left
        return (1 - self.seat,) if has_stopped else ()

    def _adopt(self, party: Party, source: Letter) -> None:
        if party == self.party:
            return
        is_new = _content(party.own) not in (_content(self.party.own), _content(source))
        self.party = party._replace(own=party.own._replace(serial=party.own.serial + is_new))
        self._settle()

    def _write(self, letter: Letter) -> None:
        is_new = _content(letter) != _content(self.party.own)
        self.party = self.party._replace(own=letter._replace(serial=self.party.own.serial + is_new))

    def _settle(self) -> None:
        offer = self.party.inviter and self.party.inviter.offer
        self.terms = self.terms or (message_format.terms_in(offer, self._games) if offer else None)
        if not self.terms:
            return
        party = self.party
        if self._referee and party.theirs and party.own.again and party.theirs.number > party.own.number:
            self._begin_next_match()
        self._follow()
        if self.party.is_seated:
            self._respond()
        if self.party.own.again and self.is_asked_again:
            self._begin_next_match()
            self._follow()

    def _begin_next_match(self) -> None:
        party = self.party.next_match(self.match.winner)
        self.party = party._replace(own=party.own._replace(serial=party.own.serial + 1))

    def _follow(self) -> None:
        assert self.terms
        party, referee = self.party, self._referee
        keys = self._by_seat(party.own_key, party.their_key)
        if not referee or (referee.number, referee.keys) != (party.own.number, keys):
            match = self.terms.match(party.own.number, (names.person("", 0), names.person("", 1)))
            self._referee = Referee(match, party.own.number, keys)
        self.referee.follow(self._by_seat(party.own.log, self.their_log))
        red, blue = self._by_seat(party.own.name, party.theirs.name if party.theirs else "")
        players = names.person(red, 0), names.person(blue, 1)
        self.match = self.referee.match._replace(players=players, gave_up=self._gave_up())

    def _respond(self) -> None:
        match, asked, reveal = self.match, self.referee.asked, self.party.secrets.get(self.match.stage)
        if asked is not None and match.turn != self.seat and reveal and not match.over:
            answer = match.rules.answer(secret_in(reveal, match), asked)
            self._write(self.party.own._replace(log=self.party.own.log.after(ANSWER + answer)))
            self._follow()
        match, party, log = self.match, self.party, self.party.own.log
        due = {stage: text for stage, text in party.secrets.items() if match.over or stage < match.stage}
        log = log._replace(reveals={**due, **log.reveals}, closed=log.closed or match.over)
        # It is said only with the friend's whole log in hand, which their next letter will no longer hold.
        again = party.own.again or party.wants_again and log.closed and self.their_log.closed
        again = again and not party.own.left
        self._write(party.own._replace(log=log, heard=len(self.their_log.moves), again=again))
        if log != party.own.log:
            self._follow()


def _content(letter: Letter) -> Letter:
    """What is worth a new letter."""
    return letter._replace(serial=0, heard=0)


def _expect(is_time: bool) -> None:
    if not is_time:
        raise Refusal("That cannot be done now.")
