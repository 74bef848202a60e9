"""Whole first matches, played by deduction from what the status says, and what a board shows."""

import json
import re

from game.core.jobs import finish
from game.games.code.breaker import BreakerView
from game.games.code.clues import clue
from game.games.code.opponents import computer as code_player
from game.games.mass.hunt import HunterView
from game.games.mass.opponents import computer as mass_player
from game.games.mass.size import STANDARD
from tests.browser.support.pixels import pegs_in, pin_in, tray_colours
from tests.browser.support.visitors import PREFIX
from tests.games.code.breaking import CRACKED
from tests.games.mass.hunting import HOLES, after_shot, hole_name, parse_hole, parse_layout

_CLUE = r"(\d) in the right place, (\d) in the wrong place"
LAYING_OUT = {
    f"{PREFIX}match:match-mass": json.dumps(
        {
            "version": 1,
            "game": "mass",
            "players": [{"name": "Red"}, {"name": "Blue", "computer": "easy"}],
            "moves": [],
            "sitting": {"draft": "A1-A4 E3-H3"},
        }
    )
}


def break_code(visitor, looking=True):
    """Returns how many guesses it took."""
    view, tray = BreakerView("counts"), looking and tray_colours(visitor)
    while not view.turns or view.turns[-1].clue != CRACKED:
        guess = finish(code_player.choose_guess(view, "master", 1))
        visitor.enter_row(guess, "Guess")
        told = re.search(f"{' '.join(guess)} – {_CLUE}", visitor.status)
        assert told, visitor.status
        view = view.after(guess, ("o" * int(told[2]) + "*" * int(told[1])).ljust(4, "."))
        row = f"Guess {len(view.turns)}"
        assert told[0] in visitor.named(row)
        assert not looking or pegs_in(visitor.picture(row), tray) == guess
    return len(view.turns)


def play_code(visitor, looking=True):
    visitor.choose("Play Code")
    ours = break_code(visitor, looking)
    visitor.choose("Next game")
    visitor.enter_row("3816", "Hide")
    theirs = re.findall(f"Rabbit: (\\d \\d \\d \\d) – {_CLUE}", visitor.status)
    for guess, full, open_dots in theirs:
        real = clue("3816", guess.replace(" ", ""), "counts")
        assert (real.count("*"), real.count("o")) == (int(full), int(open_dots))
    assert len(theirs) == sum(name.startswith("Guess ") for name in visitor.names)
    visitor.choose("Result")
    assert_result(visitor, ours, len(theirs) + (theirs[-1][1] != "4"), fewest_wins=True)


def hunt_masses(visitor, level=2, looking=True):
    """Returns our points, and the computer's guesses with their answers, as they were announced."""
    view, theirs = HunterView(level), []
    while not visitor.named("Result"):
        hole = finish(mass_player.choose_hole(view, "master", 1))
        name = hole_name(hole)
        assert not looking or pin_in(visitor.picture(name)) is None
        visitor.try_hole(name)
        status = visitor.status
        told = re.search(f"You: {name} (EMPTY|FULL)", status)
        assert told, status
        view = after_shot(view, hole, told[1] == "FULL")
        theirs += re.findall(r"Rabbit: (\w\d) (EMPTY|FULL)", status)
        assert told[1] in visitor.named(name)
        assert not looking or pin_in(visitor.picture(name)) == {"EMPTY": "bare", "FULL": "blue"}[told[1]]
    return view.points, theirs


def play_mass(visitor, looking=True):
    visitor.choose("Play Mass")
    ours = {name[:2] for name in visitor.names if re.match(r"[A-I]\d, mass", name)}
    assert len(ours) == 8
    visitor.choose("Accept")
    points, theirs = hunt_masses(visitor, looking=looking)
    assert all((hole in ours) == (answer == "FULL") for hole, answer in theirs)
    # Its score comes out right only if every one of its hits was announced.
    hits = {parse_hole(hole) for hole, answer in theirs if answer == "FULL"}
    visitor.choose("Result")
    assert_result(visitor, points, len(hits) + sum(hits.issuperset(bar) for bar in STANDARD.bars))


def assert_result(visitor, ours, theirs, fewest_wins=False):
    lead = theirs - ours if fewest_wins else ours - theirs
    verdict = "You win!" if lead > 0 else "Rabbit wins." if lead else "A draw."
    assert verdict in visitor.status
    assert {f"You: {ours}", f"Rabbit: {theirs}"} <= set(visitor.text.splitlines())
    assert visitor.named("Rematch")


def holes_of(layout):
    return [hole_name(hole) for bar in parse_layout(layout) for hole in bar]


def holes_beside(layout):
    return [name for name in map(hole_name, range(HOLES)) if name not in holes_of(layout)]


def row(visitor):
    return "".join(visitor.named(f"Place {n}").split()[-1].replace("empty", "-") for n in range(1, 5))


def masses(visitor):
    return sorted(name[:2] for name in visitor.names if re.match(r"[A-I]\d, mass", name))


def shared(visitor):
    return visitor.frame.get_by_role("textbox", name="Text to share")
