"""Playing a trail, as a person at the screen does."""

import re

import pytest

from game.core.reasoning.marks import each
from game.core.text.translation import LANGUAGES
from game.puzzles import lists
from game.ui.box import Viewport
from tests.puzzles.solvers import (
    BY_NAME,
    a_slip,
    at_trail,
    next_move,
    pin,
    presses_for,
    puzzle_of,
    square_of,
    walk_to_the_end,
)
from tests.support.players import Person, QuietHost
from tests.support.profiles import editing, export_all, import_all
from tests.support.tour_checks import layout_faults

each_game = pytest.mark.parametrize("game", BY_NAME)
RABBIT, FOX, BEAR, OWL = ONE_OF_EACH_HOST = 12, 27, 42, 57


def known(person):
    return person.context.scene.session.known


def hidden(person):
    return sum("hides a clue" in label or "hidden until" in label for label in person.labels.values())


def slip(person, is_true=True):
    return pin(person, a_slip(puzzle_of(person), known(person), is_true))


def practised(game, **settings):
    """The first trail is behind them."""
    return walk_to_the_end(at_trail(Person(**settings), game, 1))


@each_game
def test_the_first_trail_teaches_the_rule_by_its_first_move(game):
    person = at_trail(Person(), game, 1)
    before = hidden(person)
    assert person.labels["prompt"].startswith("Pin only what you can prove. ") and " So " in person.status
    assert person.labels["pin"].startswith("Pin it: ") and person.app.controls.focus == "pin"
    assert person.type("\n").labels["prompt"].startswith("Oh, a clue! ") and hidden(person) < before
    assert "once for" in person.labels["prompt"], "now it says how to mark"
    assert {"place", "pop"} <= set(person.host.sounds)
    assert walk_to_the_end(person).labels["news"] == "Slips: 0. Hints: 0."
    assert at_trail(person, game, 2).labels["pin"] == "Pin it", "it is taught once"


@each_game
def test_no_tap_on_the_board_is_a_move(game):
    person = at_trail(practised(game), game, RABBIT)
    before, names = known(person), [name for name in person.app.screen.presses if "-" in name]
    person.press("pin")
    assert person.status.startswith("First mark what you can prove.")
    person.press(*names, *names).type("a1234\n\n  ")
    session = person.context.scene.session
    assert (known(person), session.attempt.slips) == (before, ())
    assert not session.attempt.assisted


@each_game
def test_a_press_on_an_older_mark_aims_at_it_as_it_is(game):
    person = at_trail(practised(game), game, RABBIT)
    puzzle, move = puzzle_of(person), next_move(person)
    other = next(spot for spot in each(puzzle.truth().spots & ~known(person).spots) if move.at(spot) is None)
    claim = person.press(*presses_for(puzzle, move)).labels["pin"]
    assert person.press(square_of(puzzle, other)).labels["pin"] != claim
    assert person.press(presses_for(puzzle, move)[0]).labels["pin"] == claim
    assert person.press("undo").labels["pin"] == "Pin it"


def test_quick_keys_mark_and_pin_but_a_second_p_pins_nothing_more():
    person = at_trail(practised("mass"), "mass", RABBIT)
    before, presses = known(person), presses_for(puzzle_of(person), next_move(person))
    person.type(presses[0].removeprefix("hole-"))
    for key in [" "] * len(presses) + ["p", "p"]:
        person.hit(key, after=60)
    assert known(person) != before and not person.context.refused


def test_a_stroke_is_pinned_whole_or_not_at_all():
    person = at_trail(practised("mass"), "mass", OWL)
    before, row = (
        known(person),
        next(row for row in "ABCDEFGHI" if person.labels[f"hole-{row}1"] == f"{row}1"),
    )
    person.app.pointer("down", *person.place_of(f"hole-{row}1"))
    for column in range(2, 10):
        person.app.pointer("move", *person.place_of(f"hole-{row}{column}"))
    person.app.pointer("drop", *person.place_of(f"hole-{row}9"))
    assert "empty" in person.labels["pin"] and person.context.scene.pencil.aim.no.bit_count() > 2
    assert person.press("pin").status.startswith("Not proved.") and known(person) == before


@each_game
@pytest.mark.parametrize("is_true", [True, False])
def test_a_slip_lays_out_another_secret_and_the_trail_goes_on(game, is_true):
    person = at_trail(practised(game), game, BEAR)
    before = known(person)
    assert slip(person, is_true).status.startswith("Not proved. This would fit every clue too, and here ")
    drawn = [node.id for node in person.app.screen.nodes]
    assert "host:eyes-wincing" in drawn and known(person) == before and person.host.sounds[-1] == "miss"
    assert any(name.startswith("other(") for name in drawn) or "Also fits" in person.labels["answer:row"]
    assert person.press("pin").status.startswith("First mark"), "a second press is no second slip"
    assert walk_to_the_end(person).labels["news"] == "Slips: 1. Hints: 0."


@each_game
@pytest.mark.parametrize("number", ONE_OF_EACH_HOST)
def test_nothing_on_the_screen_depends_on_a_hidden_clue(game, number):
    """Not even the secret that a slip lays out, or a hint."""
    screens = []
    for swapped in (False, True):
        person = at_trail(practised(game), game, number)
        scene, puzzle = person.context.scene, puzzle_of(person)
        move, shown = a_slip(puzzle, known(person), True), puzzle.trail.shown(known(person))
        if swapped:
            secret = [given for at, given in enumerate(puzzle.givens) if not shown >> at & 1]
            givens = [given if shown >> at & 1 else secret.pop() for at, given in enumerate(puzzle.givens)]
            assert givens != list(puzzle.givens)
            scene.session.puzzle = scene.board.puzzle = puzzle.with_givens(givens, puzzle.trail)
        for act in (lambda: pin(person, move), lambda: person.press("hint")):  # noqa: B023
            screens.append((act().status, [node[:3] + node[4:] for node in person.app.screen.nodes]))
    assert screens[:2] == screens[2:]


@each_game
def test_the_obvious_fills_itself_in_one_after_another_unless_that_is_turned_off(game):
    counts = []
    for fills in (True, False):
        person, moves = at_trail(practised(game, fills=fills), game, RABBIT), 0
        delays = set()
        while person.can("pin"):
            pin(person, next_move(person))
            moves += 1
            delays |= {
                node.motion.delay for node in person.app.screen.nodes if node.motion and "pin" in node.id
            }
        counts.append((moves, len(delays)))
    assert 2 * counts[0][0] < counts[1][0] and counts[0][1] > 5


@each_game
def test_pressing_a_clue_lights_what_it_covers_and_a_used_one_says_so(game):
    person = at_trail(practised(game), game, RABBIT)
    pin(person, next_move(person))
    clues = (name for name in person.app.screen.presses if name.startswith(("given", "count", "hole")))
    clue = next(name for name in clues if re.search(" has |with ", person.labels[name]))
    words = person.labels[clue]
    assert person.press(clue).labels["prompt"] in words
    assert (
        sum(node.id.startswith("lit") or node.id.endswith(":light") for node in person.app.screen.nodes) > 2
    )
    while not any(label.endswith("Used up.") for label in person.labels.values()):
        pin(person, next_move(person))
    assert person.can("pin")


@each_game
def test_the_fox_is_caught_by_what_is_pinned(game):
    person, said = at_trail(practised(game), game, FOX), []
    assert person.labels["prompt"].startswith("At most one clue is false.")
    while person.can("pin"):
        said.append(pin(person, next_move(person)).status)
    assert sum("You caught me" in words for words in said) == 1
    assert sum(label.endswith("Proved false.") for label in person.labels.values()) == 1


@each_game
def test_a_hint_first_lights_and_then_tells_and_counts_once(game):
    person = at_trail(practised(game), game, OWL)
    before = known(person)
    assert person.press("hint").labels["prompt"].endswith("?") and known(person) == before
    free = each(puzzle_of(person).truth().spots & ~before.spots)[0]
    assert person.press(square_of(puzzle_of(person), free)).labels["prompt"].endswith("?"), "it stays lit"
    assert " So " in at_trail(person.reload(), game, OWL).press("hint").labels["prompt"]
    assert known(person) == before and known(person.press("pin")) != before
    assert walk_to_the_end(person).labels["news"] == "Slips: 0. Hints: 1."


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_hints_alone_finish_it_and_every_word_fits(game, language, size):
    person, faults = Person(size, host=QuietHost(language=language), symbols="pegs", motion="reduced"), set()
    for number in ONE_OF_EACH_HOST:
        faults |= {*layout_faults(at_trail(person, game, number).app), *layout_faults(slip(person).app)}
        while person.can("hint"):
            faults |= set(layout_faults(person.press("hint").app))
        assert person.can("replay")
    assert faults == set()


@each_game
def test_its_reasoning_is_replayed_with_the_clues_turning_up(game):
    person = walk_to_the_end(at_trail(Person(), game, FOX)).press("replay")
    counts = [hidden(person)]
    while person.press("page-after").context.scene.page:
        counts.append(hidden(person))
    assert counts == sorted(counts, reverse=True) and counts[0] > 2 and counts[-1] == 0


@each_game
def test_every_move_is_saved_and_a_solved_one_comes_back_with_its_result(game):
    person = Person().press("daily", f"trail-{game}")
    slip(pin(person, next_move(person))).press("hint")
    before = known(person)
    assert person.reload().press("daily").labels[f"trail-{game}"].endswith("You have begun.")
    assert known(person.press(f"trail-{game}")) == before
    sent = person.press("share", "copy").host.clipboard
    walk_to_the_end(person.press("back"))
    assert person.reload().press("daily", f"trail-{game}").labels["news"] == "Slips: 1. Hints: 1."
    for date, heading in (("2026-12-25", "Trail of Dec 25, 2026"), ("2026-12-30", "From a friend")):
        friend = Person(host=QuietHost(date=date)).press("friend").write("letters", sent).press("open")
        assert friend.labels["heading"] == heading and hidden(friend) > 2


@each_game
def test_a_solved_one_is_sent_with_its_track_and_without_its_answer(game):
    person = slip(at_trail(practised(game), game, FOX)).press("hint")
    heading, result, track, code = walk_to_the_end(person).press("share", "copy").host.clipboard.splitlines()
    assert heading.endswith("Fox's trail") and result.endswith("Solved. Slips: 1. Hints: 1.")
    assert set(track) == set("🟢🔶⬜")
    assert lists.puzzle_in(BY_NAME[game], code).solution() not in person.host.clipboard


@each_game
def test_two_devices_join_their_moves_slips_and_hints(game):
    one, other = (at_trail(Person(host=QuietHost(seed=seed)), game, OWL) for seed in (1, 2))
    slip(pin(pin(one, next_move(one)), next_move(one)))
    further = known(one)
    slip(other.press("hint"))
    for person in (one, other):
        person.context.home()
    import_all(other.reload(), export_all(one.reload()))
    assert known(at_trail(other, game, OWL)) == further
    assert walk_to_the_end(other).labels["news"] == "Slips: 2. Hints: 1."
    import_all(one.reload(), export_all(other.reload()))
    assert at_trail(one, game, OWL).labels["news"] == "Slips: 2. Hints: 1."


def test_a_false_fact_in_a_save_is_dropped():
    person = at_trail(Person(), "code", OWL)
    before = known(pin(person, next_move(person)))
    with editing(person, f"attempt:code-trail-{OWL:03}") as stored:
        stored[f"code-trail-{OWL:03}"]["proved"].append(f"{puzzle_of(person).solution()[0]} out")
    assert known(at_trail(person.reload(), "code", OWL)) == before


def test_turning_the_phone_or_reduced_motion_loses_nothing():
    person = at_trail(Person(motion="reduced"), "mass", FOX)
    before = known(pin(person, next_move(person)))
    person.app.resize(Viewport(844, 390))
    assert known(person) == before and list(layout_faults(person.app)) == []
    person.frame()
    assert not person.frame()
