"""The daily secret. What a date gives is a promise between players on every version: never change it."""

from game.core.calendar import day_number, is_date
from game.core.dice import Dice
from game.core.game import HIDER, Game
from game.core.host import Host
from game.core.match import Match, Player
from game.core.moves import Secret
from game.core.record import Record, solo_record
from game.core.text import translation
from game.core.text.translation import tr
from game.modes.ending import Ending, Figure
from game.modes.mode import remarks
from game.modes.solo import SoloMode, cost, cost_figure, score_of
from game.play import names
from game.play.saved import Kind, SavedMatch, Score, begin
from game.storage.collections import days
from game.storage.collections.days import DAYS
from game.storage.collections.matches import PAST
from game.storage.profile import Profile

FIRST_DAY = "2026-01-01"
SHAPES = "⬜🔶🟢"  # For the marks of a share grid. Each has a shape of its own.

_HIDER = Player(names.DAILY_NAME, "master")


class DailyMode(SoloMode):
    kind = Kind.DAILY

    def title(self) -> str:
        return tr("Daily")

    def caption(self, saved: SavedMatch) -> str:
        return name_of(saved.date)

    def introduces(self, profile: Profile) -> bool:
        return profile.store.is_empty(PAST)

    def detail(self, saved: SavedMatch) -> str:
        return translation.date(saved.date)

    def seal(self, saved: SavedMatch) -> str:
        return saved.date

    def sealed_secret(self, saved: SavedMatch, seal: str) -> Secret | None:
        return puzzle(saved.record.match.game, seal, "").secrets[HIDER][0]

    def score(self, saved: SavedMatch, profile: Profile) -> None:
        """Notes the score at the end, and before any guess that the day's try is taken."""
        match, progress = saved.record.match, saved.progress
        if not is_date(saved.date) or self.was_finished(saved, profile):
            return
        if match.over or not (cost(match) or progress.draft):
            profile.store.put(DAYS, _day_of(saved), score_of(saved) if match.over else None)

    def was_finished(self, saved: SavedMatch, profile: Profile) -> bool:
        return profile.store.get(DAYS, _day_of(saved)) is not None

    def ending(self, saved: SavedMatch, profile: Profile, host: Host) -> Ending:
        return against_par(saved, _is_scored_try(saved, profile.store.get(DAYS, _day_of(saved))))


def in_shapes(marks: list[int]) -> str:
    return "".join(SHAPES[mark] for mark in marks)


def _day_of(saved: SavedMatch) -> str:
    return days.name_of(saved.record.match.game.name, saved.date)


def number(date: str) -> int:
    """0 for a day before the first."""
    return max(day_number(date) - day_number(FIRST_DAY) + 1, 0) if is_date(date) else 0


def name_of(date: str) -> str:
    return tr("Daily #{number}", number=number(date)) if number(date) else tr("Daily")


def against_par(saved: SavedMatch, counts: bool) -> Ending:
    match, score = saved.record.match, score_of(saved)
    figures, praise, note = [cost_figure(match)], "", ""
    if par := match.game.daily_par:
        figures.append(Figure(tr("Par"), par))
        note = tr("Par is {par} every day. Skill judges your guesses alone, without the luck.", par=par)
        if meets_par(match.game, score):
            praise = tr("You beat par!") if score.cost < par else tr("Right on par!")
    return Ending([*remarks(saved), *[tr("Not counted")] * (not counts)], figures, [], note, praise)


def skill_figure(skill: int | None) -> list[Figure]:
    return [] if skill is None else [Figure(tr("Skill"), skill)]


def meets_par(game: Game, score: Score) -> bool:
    return score.solved and not score.helped and score.cost <= (game.daily_par or 0)


def _is_scored_try(saved: SavedMatch, score: Score | None) -> bool:
    return not saved.imported and score_of(saved) == score


def scored_try(game: Game, date: str, score: Score | None, profile: Profile) -> SavedMatch | None:
    """The player's own, among all the tries at a day's puzzle that may have been imported."""
    return next(
        (each for each in profile.endings_of(identity(game, date)) if _is_scored_try(each, score)), None
    )


def puzzle(game: Game, date: str, name: str) -> Record:
    solo = game.daily(Dice(0, f"daily {game.name} {date}"))
    return solo_record(game, solo, names.person(name), _HIDER)


def is_puzzle(match: Match) -> bool:
    return (
        match.players[HIDER] == _HIDER and match.traits.stage_count == 1 and match.current.hiders == (HIDER,)
    )


def is_of_its_date(saved: SavedMatch) -> bool:
    match = saved.record.match
    return is_puzzle(match) and saved.record.secrets == puzzle(match.game, saved.date, "").secrets


def identity(game: Game, date: str) -> str:
    return f"daily-{game.name}-{date}"


def is_open(game: Game, date: str, profile: Profile, today: str) -> bool:
    """Whether that day's scored try is under way, or may still begin."""
    scores = profile.days()[game.name]
    if game.daily_par and date not in scores and date >= today:
        return True
    return not scores.get(date) and profile.unfinished_by_id(identity(game, date)) is not None


def next_try(game: Game, date: str, name: str, profile: Profile, host: Host) -> SavedMatch:
    """The scored one while it is open, and practice after that."""
    record, match_id = puzzle(game, date, name), identity(game, date)
    if not is_open(game, date, profile, host.today()):
        return begin(record, Kind.PRACTICE, host)._replace(date=date)
    begun = profile.unfinished_by_id(match_id)
    return begun or begin(record, Kind.DAILY, host)._replace(id=match_id, date=date)
