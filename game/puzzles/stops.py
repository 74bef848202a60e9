"""One thing to play, on the path or in a Daily. The puzzles among them are in `sources.py`."""

from game.core.game import Game, opponent_option
from game.core.host import Host
from game.core.text.translation import tr
from game.modes import daily, lesson, stakes
from game.modes.match import FROM_THE_PATH, from_settings
from game.play import names
from game.play.saved import Kind, SavedMatch, Score
from game.storage.collections import days, results, settings
from game.storage.collections.puzzles import CLEAN, SOLVED, SOLVED_PUZZLES
from game.storage.profile import Profile
from game.storage.store import Store

GUIDE, LESSON, PUZZLE, TRAIL, MATCH = "guide", "lesson", "puzzle", "trail", "match"


class Stop:
    kind = PUZZLE
    computer = ""  # The animal that is met there.
    date = ""  # Of its Daily.

    def __init__(self, game: Game, name: str) -> None:
        self.game, self.id = game, f"{game.name}-{name}"  # What its progress is stored by.

    def name(self) -> str:
        raise NotImplementedError

    def about(self) -> str:
        return ""

    def result(self, store: Store) -> int:
        """SOLVED for a tick, CLEAN for a star, or else 0."""
        return store.get(SOLVED_PUZZLES, self.id) or 0

    def is_over(self, store: Store) -> bool:
        return bool(self.result(store))


class MatchStop(Stop):
    kind = MATCH

    def begun(self, profile: Profile) -> SavedMatch | None:
        found = ((saved, of_match(saved)) for saved in profile.unfinished())
        return next((saved for saved, stop in found if stop and stop.id == self.id), None)

    def next_try(self, profile: Profile, host: Host, name: str) -> SavedMatch:
        new, begun = self._new(profile, host, name), self.begun(profile)
        return begun if begun and begun.kind is new.kind else new

    def _new(self, profile: Profile, host: Host, name: str) -> SavedMatch:
        raise NotImplementedError


class GuidedGame(MatchStop):
    kind = GUIDE

    def __init__(self, game: Game) -> None:
        self.game, self.id = game, lesson.identity(game)

    def name(self) -> str:
        return tr("Learn {game}", game=self.game.title())

    def about(self) -> str:
        return tr("A first game, with a guide at each move.")

    def _new(self, profile: Profile, host: Host, name: str) -> SavedMatch:
        return lesson.new_lesson(self.game, name, host)


class AnimalMatch(MatchStop):
    """By the usual rules. Any win that counts for that animal's medals ticks it off."""

    def __init__(self, game: Game, computer: str) -> None:
        super().__init__(game, f"match-{computer}")
        self.computer = computer

    def name(self) -> str:
        return tr("{game} against {name}", game=self.game.title(), name=names.animal(self.computer))

    def about(self) -> str:
        return tr("Win it for a tick, or without help for a star.")

    def result(self, store: Store) -> int:
        wanted = self.game.name, self.computer, results.WON, results.MEDALS
        wins = (
            SOLVED if each.helped else CLEAN
            for _, each, *_ in results.milestones(store)
            if (each.game, each.opponent, each.outcome, each.toward) == wanted
        )
        return max(wins, default=0)

    def _new(self, profile: Profile, host: Host, name: str) -> SavedMatch:
        usual = settings.defaults([self.game]).changed(
            {opponent_option(self.game): self.computer, "name": name}
        )
        saved = from_settings(self.game, usual, host)
        return saved._replace(id=FROM_THE_PATH + saved.id)


class DailySecret(MatchStop):
    def __init__(self, game: Game, date: str) -> None:
        super().__init__(game, f"secret-{date}")
        self.date = date

    def name(self) -> str:
        return tr("Daily {game}", game=self.game.title())

    def score(self, store: Store) -> Score | None:
        return store.get(days.DAYS, days.name_of(self.game.name, self.date))

    def result(self, store: Store) -> int:
        score = self.score(store)
        return 0 if not score or not score.solved else CLEAN if daily.meets_par(self.game, score) else SOLVED

    def is_over(self, store: Store) -> bool:
        return self.score(store) is not None

    def _new(self, profile: Profile, host: Host, name: str) -> SavedMatch:
        return daily.next_try(self.game, self.date, name, profile, host)


def of_match(saved: SavedMatch) -> MatchStop | None:
    match = saved.record.match
    if saved.imported:
        return None
    if saved.kind is Kind.LESSON:
        return GuidedGame(match.game)
    if saved.kind in (Kind.DAILY, Kind.PRACTICE) and daily.is_of_its_date(saved):
        return DailySecret(match.game, saved.date)
    computer = match.players[1 - stakes.owner(saved)].computer
    return AnimalMatch(match.game, computer) if computer and saved.id.startswith(FROM_THE_PATH) else None
