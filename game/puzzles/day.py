"""One Daily: its things, which of them comes next, and its result to share."""

from collections.abc import Container

from game.core.appraisal import Appraisal
from game.core.calendar import days_later
from game.core.game import SOLVER, ShareGrid
from game.core.host import Host
from game.core.jobs import Job
from game.core.text import translation
from game.core.text.translation import tr
from game.modes import daily, streaks
from game.modes.ending import Card, Figure, Message
from game.modes.solo import score_in_words
from game.play.saved import SavedMatch
from game.puzzles import hosts, lists, trail_session
from game.puzzles.sources import OfDay
from game.puzzles.stops import DailySecret, Stop
from game.sharing import links
from game.storage.collections import puzzles
from game.storage.collections.puzzles import SOLVED_PUZZLES, TRAIL_TRACKS
from game.storage.profile import Profile
from game.storage.store import Store

_TRACK_ACROSS = 4  # In the picture.


def things(store: Store, date: str, today: str) -> list[Stop]:
    """A trail counts if it was begun on its day. Any other of a past day is practice."""
    found: list[Stop] = [DailySecret(game, date) for game in store.games if game.daily_par]
    for game in (game for game in store.games if game.has_trails):
        trail = OfDay(game, date)
        counts = date >= today or trail.result(store) or puzzles.begun(store, trail.id)
        found.append(trail if counts else OfDay(game, date, is_practice=True))
    return found


def after(store: Store, stop: Stop, today: str) -> Stop | None:
    """What is left of today. Practice first goes on through its own day."""
    own = things(store, stop.date, today) if stop.date == today or not _counts(store, stop) else []
    later = own[next((at for at, each in enumerate(own) if each.id == stop.id), len(own)) :]
    others = (each for each in (*later, *things(store, today, today)) if each.id != stop.id)
    return next((each for each in others if not each.is_over(store)), None)


def _counts(store: Store, stop: Stop) -> bool:
    return any(each.id == stop.id for each in counted(store, stop.date))


def come_back(today: str) -> str:
    host = hosts.name(lists.host_of_day(days_later(today, 1)))
    return tr("Come back tomorrow. The next Daily opens at midnight, with {name} as its host.", name=host)


def scored_try(profile: Profile, secret: DailySecret) -> SavedMatch | None:
    return daily.scored_try(secret.game, secret.date, secret.score(profile.store), profile)


def skill(saved: SavedMatch | None) -> Job[int | None]:
    rating = (yield from Appraisal(saved.record.match).rating(SOLVER)) if saved else None
    return rating.skill if rating else None


def outcome(store: Store, stop: Stop, skill: int | None = None) -> str:
    """How it went, if it is over."""
    if isinstance(stop, DailySecret) and (score := stop.score(store)):
        figures = (tr("Par"), stop.game.daily_par), (tr("Skill"), skill)
        beside = (f"{label}: {value}." for label, value in figures if value is not None)
        return " ".join((score_in_words(stop.game, score), *beside))
    track = store.get(TRAIL_TRACKS, stop.id)
    return f"{tr('Solved.')} {trail_session.tally(track) if track else ''}".strip() * stop.is_over(store)


def counted(store: Store, date: str) -> list[Stop]:
    """All that was finished on that day and not as practice, with a match that earlier releases had."""
    secrets = (DailySecret(game, date) for game in store.games)
    trails = (OfDay(game, date) for game in store.games)
    return [stop for stop in (*secrets, *trails) if stop.is_over(store)]


def outcomes(store: Store, date: str, but: Container[str] = ()) -> list[str]:
    """A line for all that counts of that day, with the puzzles of the day that earlier releases had."""
    retired = (game for game in store.games if store.get(SOLVED_PUZZLES, f"{game.name}-{date}"))
    return [
        *(f"{stop.name()}: {outcome(store, stop)}" for stop in counted(store, date) if stop.id not in but),
        *(f"{tr('Puzzle of {game}', game=game.title())}: {tr('Solved.')}" for game in retired),
    ]


def message(profile: Profile, host: Host, date: str) -> Job[Message]:
    """It gives the answers without the guesses, and a trail's track without its moves."""
    store, lines, figures = profile.store, list[str](), list[Figure]()
    grids: dict[str, ShareGrid] = {}
    for stop in counted(store, date):
        saved = scored_try(profile, stop) if isinstance(stop, DailySecret) else None
        rated = yield from skill(saved)
        if saved:
            rows = grid = stop.game.share_grid(saved.record.match.current.known[SOLVER])
            figures = figures or [*daily.against_par(saved, True).figures, *daily.skill_figure(rated)]
        else:
            marks = trail_session.marks_of(store.get(TRAIL_TRACKS, stop.id) or "")
            rows = [marks]
            grid = [marks[at : at + _TRACK_ACROSS] for at in range(0, len(marks), _TRACK_ACROSS)]
        lines += [f"{stop.name()}: {outcome(store, stop, rated)}", *map(daily.in_shapes, filter(None, rows))]
        grids |= {stop.name(): grid} if grid else {}
    streak = Figure(tr("Streak"), streaks.on((yield from streaks.kept_dates(store)), date))
    title = f"{daily.name_of(date)} – {translation.date(date)}"
    link = [links.write(host.share_url, links.DailyLink(date))] if host.share_url else []
    text = "\n".join([f"Pegs & Pins – {title}", *lines, f"{streak.label}: {streak.value}.", *link])
    card = Card(title, [*figures, streak], grids) if grids else None
    return Message(tr("Share"), tr("This gives nothing away."), text, card)
