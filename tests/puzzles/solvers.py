"""Ways for a person to get through puzzles."""

from game.code import spots
from game.core.marks import each
from game.games import GAMES
from game.modes.puzzles.sources import InBook
from game.screens.puzzles.opening import open_puzzle

BY_NAME = {game.name: game for game in GAMES}


def at_puzzle(person, game, number):
    open_puzzle(person.app.navigator, InBook(BY_NAME[game], number))
    return person.wait()


def puzzle_of(person):
    return person.context.scene.sitting.puzzle


def button_for(person, spot):
    holes = [name for name in person.app.screen.presses if name.startswith("hole-")]
    if holes:
        return holes[spot]
    return f"given-{spot - spots.FIRST_ROW}" if spot >= spots.FIRST_ROW else f"peg-{spots.symbol_of(spot)}"


def answers(person):
    """The spots that answer the question on the screen."""
    return each(person.context.scene.pencil._script[0].answers)


def answer_or_go_on(person):
    """Returns whether there was a question."""
    asked = bool(person.context.scene.pencil.question)
    person.press(button_for(person, answers(person)[0]) if asked else "go-on")
    assert person.labels["prompt"].startswith("Yes.") == asked or person.context.language != "en"
    return asked


def enter(person, answer):
    """Clears nothing, so it is for a bare sheet."""
    if "-" not in answer:
        return person.type(f"{answer}\n")
    size = puzzle_of(person).size
    for bar in size.bars:
        for hole in bar if size.bar_name(bar) in answer.split() else ():
            if not person.labels[name := f"hole-{size.hole_name(hole)}"].endswith("FULL"):
                person.press(name, name)
    return person.press("check")


def solve(person):
    return enter(person, puzzle_of(person).solution())


def solve_by_hints(person):
    """Returns all that was said."""
    said = []
    while (
        not (puzzle := puzzle_of(person))
        .logic()
        .is_solved(puzzle.logic().closed(person.context.scene.pencil.marks.plus(puzzle.logic().start)))
    ):
        said.append(person.press("hint").labels["prompt"])
        assert len(said) < 200
    person.press("check")
    return said
