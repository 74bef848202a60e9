"""Matches for tests: from a list of moves, or played at random."""

from game.code import rules as code
from game.mass import rules as mass
from game.match import Match, Player

PLAYERS = (Player("Red"), Player("Blue"))


def played(rules, *moves, first=0):
    return Match(rules, PLAYERS, first).with_moves(moves)


def random_match(rng, game=None):
    """A whole match, in which about one secret in four is never shown to the referee."""
    if (game or rng.choice(["code", "mass"])) == "code":
        rules = code.Rules(rng.choice(code.GUESS_LIMITS), rng.randint(1, 4), rng.choice(code.CLUE_KINDS))
        play_stage = _play_game
    else:
        rules = mass.Rules(tuple(rng.choices(mass.LEVELS, k=rng.randint(1, 2))), rng.choice([1, 2, 2]))
        play_stage = _play_level
    match = Match(rules, PLAYERS, rng.randrange(2))
    while not match.over:
        play_stage(match, rng)
    return match


def _play_game(match, rng):
    secret = rng.choice(code.all_codes())
    match.play(f"hide {secret if rng.randrange(4) else '?'}")
    while not match.hiding and not match.over:
        guess = "".join(rng.choices(code.SYMBOLS, k=4)) if rng.randrange(8) else secret
        match.play(f"{guess} {code.clue(secret, guess, match.rules.clues)}")


def _play_level(match, rng):
    layouts = [mass.random_layout(match.rules.levels[match.stage], rng) for _ in PLAYERS]
    orders = [rng.sample(range(81), 81) for _ in PLAYERS]
    while match.hiding:
        match.play(f"hide {mass.layout_name(layouts[match.turn]) if rng.randrange(4) else '?'}")
    while not match.hiding and not match.over:
        hole = orders[match.turn].pop()
        hit = any(hole in bar for bar in layouts[1 - match.turn])
        match.play(f"{mass.hole_name(hole)} {'FULL' if hit else 'EMPTY'}")
