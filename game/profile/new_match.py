"""Matches as the set-up describes them."""

from game.code import rules as code
from game.mass import rules as mass
from game.match import Match, Player
from game.storage.record_format import SEAT_NAMES
from game.storage.settings import FRIEND, SERIES, Settings


def opponent(game: str, settings: Settings) -> str:
    return settings.code_opponent if game == "code" else settings.mass_opponent


def own_secret(game: str, settings: Settings) -> bool:
    wanted = settings.code_in_head if game == "code" else settings.real_board
    return wanted and opponent(game, settings) != FRIEND


def person(name: str, seat: int = 0) -> Player:
    return Player(name.strip() or SEAT_NAMES[seat])


def from_settings(game: str, settings: Settings) -> Match:
    seat, rival = settings.seat if game == "mass" else 0, opponent(game, settings)
    own = person(settings.name, seat)
    other = person(settings.friend_name, 1 - seat) if rival == FRIEND else Player(SEAT_NAMES[1 - seat], rival)
    players = (other, own) if seat else (own, other)
    if game == "code":
        rules = code.Rules(settings.guesses, settings.games, settings.clues)
        return Match(rules, players, first=int(settings.breaks_first))
    levels = mass.LEVELS if settings.level == SERIES else (settings.level,)
    return Match(mass.Rules(levels), players, first=seat if settings.guesses_first else 1 - seat)


def lesson(game: str, name: str) -> Match:
    # The secrets are chosen so that following the guide meets each kind of answer within a few moves.
    players = person(name), Player("Blue", "easy")
    if game == "code":
        match = Match(code.Rules(8, 1), players, first=1)
        match.play("hide 1527")
    else:
        match = Match(mass.Rules((1,), sides=1), players)
        match.play("hide E5-E8")
    return match
