"""Every line that the book can say fits the smallest screens, in each language."""

import pytest

from game.core.jobs import finish
from game.core.reasoning import hint_sequences
from game.core.reasoning.explainer import joined
from game.core.reasoning.solver import reason
from game.core.text.translation import LANGUAGES, tr
from game.puzzles import lists
from game.screens.common import widgets
from game.ui.screen import Screen
from tests.puzzles.solvers import WITH_PUZZLES, at_puzzle
from tests.support.players import Person, QuietHost
from tests.support.tour_checks import layout_faults

SMALLEST = (320, 568), (568, 320)
MATCHES = {"code": ("set-up-code", "guesses-12", "start"), "mass": ("play-mass", "submit")}


def lines_of(game, person):
    """With the words that may come before them."""
    found = set()
    for chapter, numbers in lists.chapters(game):
        for number in numbers:
            puzzle = lists.puzzle_in(game, lists.read(game, lists.BOOK)[number - 1].code)
            explainer = person.app.navigator.screens_of(game).puzzle_board(puzzle, None).explainer()
            steps = finish(reason(puzzle.logic())).steps
            found |= {line.page.text for line in hint_sequences.replay(explainer, steps)}
            found |= {joined(tr("Yes."), explainer.pages(step)[0].text) for step in steps}
            for before in (tr("That does not follow here."), tr("Yes, we know that one already.")):
                found |= {joined(before, explainer.nudge(step).text) for step in steps}
            for line in (
                hint_sequences.lesson(puzzle, explainer, chapter, steps) if number == numbers[0] else ()
            ):
                found.add(
                    joined(tr("That does not follow here.") if line.asked else tr("Yes."), line.page.text)
                )
    return found


def cut(board, texts):
    card = next(node.box for node in board.nodes if node.id == "message:card")
    for text in texts:
        widgets.telling(screen := Screen(board.area, board.wide, board.theme), card, text)
        if not (node := screen.nodes[-1]).look.fit(node.box.w, node.box.h).whole:
            yield f"{card.w:.0f} x {card.h:.0f}: {text}"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", WITH_PUZZLES, ids=lambda game: game.name)
def test_every_line_fits_in_a_puzzle_and_in_a_match(game, language):
    people = [
        Person(size, host=QuietHost(language=language), pace="instant", symbols="pegs") for size in SMALLEST
    ]
    longest = sorted(lines_of(game, people[0]), key=len)[-40:]
    boards = [person.press(*MATCHES[game.name]).app.screen for person in people]
    boards += [at_puzzle(person, game.name, 125).app.screen for person in people]
    assert [fault for board in boards for fault in cut(board, longest)] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SMALLEST)
def test_the_opening_words_of_each_kind_fit(size, language):
    person = Person(size, host=QuietHost(language=language))
    for which in (("code", 130), ("code", 85), ("code", 115), ("mass", 126)):
        assert list(layout_faults(at_puzzle(person, *which).app)) == []
