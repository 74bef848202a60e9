"""Records for tests: from moves as text, or played at random."""

from game.core.match import Player, new_match
from game.core.moves import Guess, Hide
from game.core.record import Record
from game.games.code.clues import CLUE_KINDS
from game.games.code.game import GAME as CODE
from game.games.code.rules import GUESS_LIMITS
from game.games.code.rules import Rules as CodeRules
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules as MassRules
from game.games.mass.size import LEVELS
from game.games.registry import GAMES
from game.play.saved import Kind, Progress, SavedMatch
from game.play.seats import Person, RemotePlayer
from game.play.table import Table
from game.storage import record_format

PLAYERS = (Player("Red"), Player("Blue"))


def read_record(data):
    return record_format.read(data, GAMES)


def played(rules, *moves, first=0):
    game = CODE if isinstance(rules, CodeRules) else MASS
    return then(Record(new_match(game, rules, PLAYERS, first)), *moves)


def then(record, *moves):
    for text in moves:
        record = record.after(record_format.parse_move(record.match, text))
    return record


def restarted(record):
    match = record.match
    return Record(new_match(match.game, match.rules, match.players, match.first))


def answers(record):
    return [each.step.answer if each.step else "hidden" for each in record.played()]


def movers(record):
    return [each.player for each in record.played()]


def as_saved(record, stage=None, seed=1):
    progress = Progress(record.match.stage if stage is None else stage)
    return SavedMatch(record, progress, Kind.MATCH, f"{seed:x}", "2026-12-25", seed, seed + 1)


def seen_by(record, player, stage=None):
    """The view of one player alone at the screen, or with None of both."""
    occupants = [Person() if player in (seat, None) else RemotePlayer() for seat in (0, 1)]
    return Table(as_saved(record, stage), occupants, keep=lambda _: None).view


def random_match(rng, game=None):
    """A whole match, in which about one secret in four is unseen."""
    if (game or rng.choice(["code", "mass"])) == "code":
        rules = CodeRules(rng.choice(GUESS_LIMITS), rng.randint(1, 4), rng.choice(CLUE_KINDS))
        play_stage = _play_game
    else:
        rules = MassRules(tuple(rng.choices(LEVELS, k=rng.randint(1, 2))), rng.choice([1, 2, 2]))
        play_stage = _play_level
    record = played(rules, first=rng.randrange(2))
    while not record.match.over:
        record = play_stage(record, rules, rng)
    return record


def _play_game(record, rules, rng):
    secret = rng.choice(rules.size.codes)
    record = record.after(Hide(secret if rng.randrange(4) else None))
    while not record.match.hiding and not record.match.over:
        guess = "".join(rng.choices(rules.size.digits, k=4)) if rng.randrange(8) else secret
        record = record.after(Guess(guess, rules.answer(secret, guess)))
    return record


def _play_level(record, rules, rng):
    layouts = [rules.size.random_layout(rules.levels[record.match.stage], rng.choice) for _ in PLAYERS]
    orders = [rng.sample(range(81), 81) for _ in PLAYERS]
    while record.match.hiding:
        record = record.after(Hide(layouts[record.match.turn] if rng.randrange(4) else None))
    while not record.match.hiding and not record.match.over:
        hole = orders[record.match.turn].pop()
        record = record.after(Guess(hole, record.match.answer(layouts[1 - record.match.turn], hole)))
    return record
