"""The daily puzzles. What a date gives is a promise between players on every version: never change it."""

from game.core.dice import Dice
from game.core.game import Game
from game.core.host import Host
from game.core.match import Player
from game.core.moves import Guess
from game.core.record import Record
from game.core.thinking import Thinking, finish
from game.core.words import tr
from game.modes.ending import Ending, Figure, Message, Offer
from game.modes.mode import remarks
from game.modes.solo import SOLVER, SoloMode, cost, cost_figure, solo_record
from game.play import names
from game.play.saved import Kind, SavedMatch, begin
from game.storage import days
from game.storage.profile import Profile

_PAR_SEED = 1


class DailyMode(SoloMode):
    kind = Kind.DAILY

    def title(self) -> str:
        return tr("Daily puzzle")

    def detail(self, saved: SavedMatch) -> str:
        return saved.date

    def score(self, saved: SavedMatch, profile: Profile) -> None:
        """Notes the score at the end, and before any guess that the day's try is taken."""
        match, progress = saved.record.match, saved.progress
        if days.is_date(saved.date) and (match.over or not (cost(match) or progress.draft)):
            score = _score(saved) if match.over else None
            days.add(profile.store, profile.games, {match.game.name: {saved.date: score}})

    def was_finished(self, saved: SavedMatch, profile: Profile) -> bool:
        return profile.days()[saved.record.match.game.name].get(saved.date) is not None

    def par(self, saved: SavedMatch) -> Thinking[int | None]:
        return par_of(saved.record.match.game, saved.date)

    def ending(self, saved: SavedMatch, par: int | None, profile: Profile, host: Host) -> Ending:
        match = saved.record.match
        scores = profile.days()[match.game.name]
        figures = [cost_figure(match)] if par is None else [cost_figure(match), Figure(tr("Par"), par)]
        note = tr("Par is what the master needed for the same puzzle. Fewer is better.")
        if not _is_scored_try(saved, scores.get(saved.date)):
            return Ending(
                [*remarks(saved), tr("Not counted")], figures, self.breakdown(saved, [], note), None
            )
        streak, best = days.streak_on(scores, saved.date), days.streaks(scores, host.today())[1]
        return Ending(
            remarks(saved),
            figures,
            self.breakdown(saved, [Figure(tr("Streak"), streak), Figure(tr("Best streak"), best)], note),
            Offer("share", tr("Share"), lambda exits: exits.share(self._message(saved, par, streak))),
        )

    def _message(self, saved: SavedMatch, par: int | None, streak: int) -> Message:
        match = saved.record.match
        par = finish(self.par(saved)) if par is None else par
        lines = [
            f"Pegs & Pins – {match.game.title()} – {saved.date}",
            f"{self.headline(saved)} {tr('Par')}: {par}. {tr('Streak')}: {streak}.",
            match.game.trail(match.current.known[SOLVER]),
        ]
        return Message(tr("Share"), tr("This gives nothing away."), "\n".join(lines))


def _score(saved: SavedMatch) -> days.Score:
    match = saved.record.match
    return days.Score(cost(match), match.winner == SOLVER, saved.progress.helped)


def _is_scored_try(saved: SavedMatch, score: days.Score | None) -> bool:
    return not saved.imported and _score(saved) == score


def scored_try(game: Game, date: str, score: days.Score | None, profile: Profile) -> SavedMatch | None:
    """The player's own, among all the tries at a day's puzzle that may have been imported."""
    first_id = identity(game, date)
    tries = [way for way in profile.saves.past.ways(first_id) if _is_scored_try(way, score)]
    return min(tries, key=lambda way: way.id != first_id, default=None)


def puzzle(game: Game, date: str, name: str) -> Record:
    solo = game.daily(Dice(0, f"daily {game.name} {date}"))
    return solo_record(game, solo, names.person(name), Player(names.DAILY_NAME, "master"))


def par_of(game: Game, date: str) -> Thinking[int]:
    record = puzzle(game, date, "")
    while not record.match.over:
        record = record.after(Guess((yield from game.choose_guess(record.match.known, "master", _PAR_SEED))))
        yield
    return cost(record.match)


def identity(game: Game, date: str) -> str:
    return f"daily-{game.name}-{date}"


def new_try(game: Game, date: str, name: str, profile: Profile, host: Host) -> SavedMatch:
    """The first of a day is scored. Later ones are practice."""
    record = puzzle(game, date, name)
    if date in profile.days()[game.name]:
        return begin(record, Kind.PRACTICE, host)
    return begin(record, Kind.DAILY, host)._replace(id=identity(game, date), date=date)
