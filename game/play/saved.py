"""A match, and all that is needed to put its players back exactly where they were."""

from enum import Enum
from typing import Any, NamedTuple

from game.core.host import Host
from game.core.moves import Draft, Exchange, Guess
from game.core.reasoning.marks import NO_MARKS, Marks
from game.core.record import Record
from game.play.events import Correction


class Proof(Enum):
    """The value is what a save writes."""

    CHECKED = "checked"
    UNCHECKED = "unchecked"  # A secret of the friend's has not been revealed.
    FALSE_ANSWER = "false answer"
    ILLEGAL_SECRET = "illegal secret"
    CHANGED_SECRET = "changed secret"
    ILLEGAL_MOVE = "illegal move"
    REWRITTEN_LOG = "rewritten log"

    @property
    def is_foul(self) -> bool:
        return self not in (Proof.CHECKED, Proof.UNCHECKED)


class RemoteOutcome(NamedTuple):
    """This device's side of such a match."""

    seat: int
    proof: Proof = Proof.UNCHECKED
    wins: tuple[int, int] = (0, 0)  # By seat, in the earlier matches at this table.
    friend_helped: bool = False


class Kind(Enum):
    """Each has a mode in game/modes. The value is what a save writes."""

    MATCH = "match"
    DAILY = "daily"
    CHALLENGE = "challenge"
    PRACTICE = "practice"
    LESSON = "lesson"
    REMOTE = "remote"


class Score(NamedTuple):
    """Of one try at one secret."""

    cost: int
    solved: bool
    helped: bool

    @property
    def rank(self) -> tuple[bool, bool, int]:
        """The lower is the better."""
        return not self.solved, self.helped, self.cost


class Progress(NamedTuple):
    """What is on the table besides the moves. Whoever is at the screen may see all of it."""

    stage: int  # It stays on the table when it ends, until the players go on.
    draft: Draft | None = None
    marks: tuple[Marks, Marks] = (NO_MARKS, NO_MARKS)  # By player.
    aids: tuple[str, ...] = ()
    helped: bool = False
    asked: Any | None = None  # A guess at an unseen secret, which waits for its answer.
    disputed: tuple[Exchange, ...] = ()  # All answers about such a secret, while they cannot all be true.
    # By player, guesses that a corrected answer has put ahead of their turn.
    postponed: tuple[tuple[Guess, ...], tuple[Guess, ...]] = ((), ())
    correction: Correction | None = None
    uncovered: int = 0  # The answers in so many stages stand, since a secret was shown on request.

    def cleared(self, stage: int) -> "Progress":
        """Only what holds for the whole match."""
        return Progress(stage, aids=self.aids, helped=self.helped, uncovered=self.uncovered)


class SavedMatch(NamedTuple):
    record: Record
    progress: Progress
    kind: Kind
    id: str
    date: str
    seed: int  # Of the computer's guesses.
    hiding_seed: int
    own_secret: bool = False  # The person keeps their secret away from the screen, and gives the answers.
    played: str = ""  # The local time of its latest event, if that is known.
    imported: bool = False  # It came finished, in a file of its own, so it may be anybody's.
    # While an answer of a finished match is open for correction, it is kept unfinished: without this guess.
    last_guess: Guess | None = None
    remote_outcome: RemoteOutcome | None = None  # For a match on two devices.
    to_beat: Score | None = None  # In a duel by challenges, the friend's try at the player's own secret.
    own_seat: int = 0  # Between two people here, that of the device's owner.
    from_file: bool = False  # It came unfinished in a file of its own, which anybody may have written.

    @property
    def time(self) -> str:
        """When it was last played, as nearly as is known. Later times sort after earlier ones."""
        return self.played or self.date

    @property
    def whole_record(self) -> Record:
        return self.record.after(self.last_guess) if self.last_guess else self.record

    def without_extras(self) -> "SavedMatch":
        return self._replace(record=self.record._replace(extras={}))


def begin(record: Record, kind: Kind, host: Host, own_secret: bool = False) -> SavedMatch:
    seed, hiding_seed = host.seed(), host.seed()
    progress, date = Progress(record.match.stage), host.today()
    return SavedMatch(record, progress, kind, f"{seed:x}", date, seed, hiding_seed, own_secret, host.now())
