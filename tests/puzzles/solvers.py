"""Ways for a person to get through puzzles."""

from functools import cache

from game.core.jobs import finish
from game.core.reasoning import hint_sequences, proofs
from game.core.reasoning.marks import each, first
from game.core.text.translation import tr
from game.games.code import spots
from game.games.registry import GAMES
from game.puzzles import lists
from game.puzzles.sources import InBook
from game.screens.puzzles.opening import open_puzzle
from game.storage.collections.puzzles import ATTEMPTS, Attempt

WITH_PUZZLES = [game for game in GAMES if game.puzzles()]
BY_NAME = {game.name: game for game in WITH_PUZZLES}
LESSONS = [(name, numbers[0]) for name, game in BY_NAME.items() for _, numbers in lists.chapters(game)]


def at_puzzle(person, game, number):
    open_puzzle(person.app.navigator, InBook(BY_NAME[game], number))
    return person.wait()


def puzzle_of(person):
    return person.context.scene.session.puzzle


def button_for(person, spot):
    holes = [name for name in person.app.screen.presses if name.startswith("hole-")]
    if holes:
        return holes[spot]
    return f"given-{spot - spots.FIRST_ROW}" if spot >= spots.FIRST_ROW else f"peg-{spots.symbol_of(spot)}"


def answers(person):
    """The spots that the step behind the question on the screen proves."""
    return each(person.context.scene.pencil._script[0].asked.meant)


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
    said = [person.press("hint").labels["prompt"]]
    while not person.context.scene.pencil.page.text.endswith(tr("Your marks hold the answer. Press Check.")):
        said.append(person.press("hint").labels["prompt"])
        assert len(said) < 200
    person.press("check")
    return said


@cache
def book(game, name=lists.BOOK):
    return [lists.puzzle_in(game, listed.code) for listed in lists.read(game, name)]


def half_filled(puzzle, chance, slips=0):
    """Some true marks, so many false ones, and where a guess is asked for, any part of any."""
    truth = puzzle.truth().minus(puzzle.logic().start)
    marks = truth.within(chance.getrandbits(128) & chance.getrandbits(128))
    for spot in chance.sample(each(truth.spots), slips):
        marks = marks.with_mark(spot, not truth.at(spot))
    if puzzle.to_fields()["kind"] == "two":
        marks = marks.plus(spots.as_guess(chance.choice(puzzle.view.size.codes)[: chance.randint(0, 4)]))
    return marks


def hints(puzzle, marks):
    """Every line that Hint gives from these marks on. Each hint but the last must change them."""
    lines, seen = [], set()
    while marks not in seen:
        seen.add(marks)
        lines += finish(hint_sequences.hint(puzzle, puzzle.explainer(), marks))
        marks = lines[-1].marks or marks
    return lines


def at_trail(person, game, number):
    open_puzzle(person.app.navigator, InBook(BY_NAME[game], number, lists.TRAILS))
    return person.wait()


def square_of(puzzle, spot):
    """Its name on the screen."""
    if hasattr(puzzle, "level"):
        return f"hole-{puzzle.size.hole_name(spot)}"
    return f"mark-{spots.symbol_of(spot)}-{spots.place_number(spot)}"


def presses_for(puzzle, move):
    """On a square with no mark yet."""
    return [square_of(puzzle, first(move.spots))] * (2 if move.yes else 1)


def one_of(marks):
    return marks.within(1 << first(marks.spots))


def moves_of(puzzle):
    """One mark for each step that hints give."""
    return [one_of(step.marks) for step, _ in finish(proofs.walk(puzzle))]


def pin(person, move):
    scene = person.context.scene
    while scene.pencil.aim != move:
        person.press(square_of(scene.session.puzzle, first(move.spots)))
    return person.press("pin")


def next_move(person):
    session = person.context.scene.session
    return one_of(finish(proofs.next_proof(session.puzzle, session.known)).marks)


def a_slip(puzzle, known, is_true):
    """A move that is not proved, and is really true or really false."""
    truth = puzzle.truth().minus(known)
    moves = (truth.within(1 << spot) for spot in each(truth.spots))
    move = next(move for move in moves if proofs.slip_in(puzzle, known, move))
    return move if is_true else move.opposite()


def walk_to_the_end(person):
    while person.can("pin"):
        pin(person, next_move(person))
    return person


def at_retired(person, game, name):
    """A puzzle that an earlier release had dealt under that name, such as a date."""
    code = {"code": "005C-FH5Q-NED7-F2CR-A22A-BQEB", "mass": "005E-S6W8-8Z56-FCH1-KQ3"}[game]
    person.profile.store.put(ATTEMPTS, f"{game}-{name}", Attempt(code, 3, time=person.host.now()))
    return person.reload().press("puzzles", "continue")
