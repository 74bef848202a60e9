"""This device's part in a room. It logs the player's moves, and answers the friend's guesses by itself."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from game.core.game import Game
from game.core.match import Match
from game.core.moves import GuessValue, Secret
from game.core.text.phrases import Refusal
from game.play import names
from game.play.saved import Proof, RemoteOutcome
from game.remote import message_format
from game.remote.player_message import ANSWER, GUESS, Log, PlayerMessage, Terms, seal
from game.remote.referee import Referee, secret_in
from game.remote.room_state import RoomState

_Each = TypeVar("_Each")


def random_hex(seed: Callable[[], int], digits: int) -> str:
    return "".join(f"{seed() % 16**8:08x}" for _ in range(digits // 8))


class LocalPeer:
    """Nothing below `terms` may be asked while they are None."""

    match: Match  # The referee's, with the players' names, and ended if somebody has given up.

    def __init__(self, room: RoomState, games: Sequence[Game], seed: Callable[[], int]) -> None:
        self.room, self._games, self._seed = room, games, seed
        self.terms: Terms | None = None
        self._referee: Referee | None = None
        self._settle()

    @property
    def seat(self) -> int:
        assert self.terms
        return self.terms.seat if self.room.is_inviter else 1 - self.terms.seat

    @property
    def referee(self) -> Referee:
        assert self._referee
        return self._referee

    @property
    def their_log(self) -> Log:
        room = self.room
        is_current = room.theirs and room.is_seated and room.theirs.number == room.own.number
        return room.theirs.log if room.theirs and is_current else Log()

    @property
    def remote_outcome(self) -> RemoteOutcome:
        if foul := self._foul():
            proof = foul[1]
        else:
            proof = Proof.CHECKED if self.referee.has_checked(1 - self.seat) else Proof.UNCHECKED
        return RemoteOutcome(self.seat, proof, self.room.wins, self.their_log.helped)

    @property
    def own_secrets(self) -> dict[int, Secret]:
        return {stage: secret_in(reveal, self.referee.match) for stage, reveal in self.room.secrets.items()}

    @property
    def has_hidden(self) -> bool:
        """In the stage that is being played. Both may hide at once, whatever the order in a record."""
        match = self.referee.match
        sealed = sum(self.seat in stage.hiders for stage in match.stages)
        return sum(not move.startswith((GUESS, ANSWER)) for move in self.room.own.log.moves) >= sealed

    @property
    def is_settled(self) -> bool:
        """The match is over, and nothing that could arrive would tell more."""
        proof = self.remote_outcome.proof
        return self.room.own.log.closed and (proof.is_foul or proof is Proof.CHECKED)

    @property
    def friend_has_left(self) -> bool:
        return bool(self.room.theirs and self.room.theirs.left)

    @property
    def is_called_off(self) -> bool:
        """Somebody has left without resigning, and before they saw the match end. It then has no result."""
        room, match = self.room, self.referee.match
        if not room.is_seated or self._foul():
            return False
        # Whoever gave the last answer has seen the end, whatever they say.
        has_answered_last = match.over and match.steps[-1].player == self.seat
        by_friend = self.friend_has_left and not self.their_log.closed and not has_answered_last
        return by_friend or room.own.left and not room.own.log.closed

    @property
    def awaits_friend(self) -> bool:
        """The match cannot go on until they, or their device, do something."""
        match = self.match
        if not self.room.is_seated or match.over:
            return False
        return (
            self.has_hidden if match.hiding else (match.turn == self.seat) == (self.referee.asked is not None)
        )

    @property
    def may_play_again(self) -> bool:
        return (
            self.remote_outcome.proof is Proof.CHECKED and not self.room.own.left and not self.friend_has_left
        )

    @property
    def is_asked_again(self) -> bool:
        theirs = self.room.theirs
        return bool(theirs and theirs.again and theirs.number == self.room.own.number)

    def hear(self, author: str, message: PlayerMessage) -> None:
        self._adopt(self.room.hearing(author, message), message)

    def say(self, **changes: Any) -> None:
        """Changes the player's message."""
        self._write(self.room.own._replace(**changes))
        self._settle()

    def note(self, **changes: Any) -> None:
        self.room = self.room._replace(**changes)
        self._settle()

    def join(self) -> None:
        self.say(friend=self.room.their_key, outdated=not self.terms)

    def hide(self, secret: Secret) -> None:
        room, match = self.room, self.match
        _expect(room.is_seated and not match.over and not self.has_hidden)
        reveal = f"{random_hex(self._seed, 32)} {match.notation.secret_text(secret)}"
        self.room = room._replace(secrets={**room.secrets, match.stage: reveal})
        self.say(log=room.own.log.after(seal(room.own_key, room.own.number, match.stage, reveal)))

    def guess(self, guess: GuessValue) -> None:
        match = self.match
        _expect(
            not match.over and not match.hiding and match.turn == self.seat and self.referee.asked is None
        )
        self.say(log=self.room.own.log.after(GUESS + match.notation.guess_text(guess)))

    def resign(self) -> None:
        if self.room.is_seated and not self.match.over:
            self.say(log=self.room.own.log._replace(resigned=True))

    def _by_seat(self, own: _Each, theirs: _Each) -> tuple[_Each, _Each]:
        return (theirs, own) if self.seat else (own, theirs)

    def _foul(self) -> tuple[int, Proof] | None:
        if self.room.own_rewritten or self.room.theirs_rewritten:
            return self.seat if self.room.own_rewritten else 1 - self.seat, Proof.REWRITTEN_LOG
        return self.referee.foul

    def _gave_up(self) -> tuple[int, ...]:
        if foul := self._foul():
            return (foul[0],)
        if self.referee.match.over:
            return ()  # The last answer has crossed a resignation.
        logs = self._by_seat(self.room.own.log, self.their_log)
        resigned = tuple(seat for seat, log in enumerate(logs) if log.resigned)
        # A friend who stops with no cause that this device can see has resigned.
        return resigned or ((1 - self.seat,) if self.their_log.closed else ())

    def _adopt(self, room: RoomState, source: PlayerMessage) -> None:
        if room == self.room or self.room.has_moved:
            return
        is_new = _content(room.own) not in (_content(self.room.own), _content(source))
        self.room = room._replace(own=room.own._replace(serial=room.own.serial + is_new))
        self._settle()

    def _write(self, message: PlayerMessage) -> None:
        is_new = _content(message) != _content(self.room.own)
        self.room = self.room._replace(own=message._replace(serial=self.room.own.serial + is_new))

    def _settle(self) -> None:
        offer = self.room.inviter and self.room.inviter.offer
        self.terms = self.terms or (message_format.terms_in(offer, self._games) if offer else None)
        if not self.terms:
            return
        room = self.room
        if self._referee and room.theirs and room.own.again and room.theirs.number > room.own.number:
            self._begin_next_match()
        self._follow()
        if self.room.is_seated:
            self._respond()
        if self.room.own.again and self.is_asked_again:
            self._begin_next_match()
            self._follow()

    def _begin_next_match(self) -> None:
        room = self.room.next_match(self.match.winner)
        self.room = room._replace(own=room.own._replace(serial=room.own.serial + 1))

    def _follow(self) -> None:
        assert self.terms
        room, referee = self.room, self._referee
        keys = self._by_seat(room.own_key, room.their_key)
        if not referee or (referee.number, referee.keys) != (room.own.number, keys):
            match = self.terms.match(room.own.number, (names.person("", 0), names.person("", 1)))
            self._referee = Referee(match, room.own.number, keys)
        self.referee.follow(self._by_seat(room.own.log, self.their_log))
        red, blue = self._by_seat(room.own.name, room.theirs.name if room.theirs else "")
        players = names.person(red, 0), names.person(blue, 1)
        self.match = self.referee.match._replace(players=players, gave_up=self._gave_up())

    def _respond(self) -> None:
        match, asked, reveal = self.match, self.referee.asked, self.room.secrets.get(self.match.stage)
        if asked is not None and match.turn != self.seat and reveal and not match.over:
            answer = match.answer(secret_in(reveal, match), asked)
            self._write(self.room.own._replace(log=self.room.own.log.after(ANSWER + answer)))
            self._follow()
        match, room, log = self.match, self.room, self.room.own.log
        due = {stage: text for stage, text in room.secrets.items() if match.over or stage < match.stage}
        log = log._replace(reveals={**due, **log.reveals}, closed=log.closed or match.over)
        # It is said only with the friend's whole log in hand, which their next message will no longer hold.
        again = room.own.again or room.wants_again and log.closed and self.their_log.closed
        again = again and not room.own.left
        self._write(room.own._replace(log=log, heard=len(self.their_log.moves), again=again))
        if log != room.own.log:
            self._follow()


def _content(message: PlayerMessage) -> PlayerMessage:
    """What is worth a new message."""
    return message._replace(serial=0, heard=0)


def _expect(is_time: bool) -> None:
    if not is_time:
        raise Refusal("That cannot be done now.")
