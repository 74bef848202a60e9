import pytest

from game.games.mass.size import LEVELS, is_across
from game.ui.looks import Sprite
from tests.games.mass.hunting import hole_name, parse_layout
from tests.support.players import FRAME, Person
from tests.support.tour import hidden_holes, misses


@pytest.fixture
def placing():
    return Person().press("play-mass")


@pytest.fixture
def person(placing):
    return placing.type("\n")


def tried(person, seat=0):
    return [hole_name(step.guess) for step in person.match.steps if step.player == seat]


def arranged(person, text):
    person.context.scene.arranging.layout = parse_layout(text)
    person.app.resize(person.app.viewport)
    return person


def sprites(person, prefix):
    nodes = person.app.screen.nodes
    return [node.look.name for node in nodes if node.id.startswith(prefix) and isinstance(node.look, Sprite)]


def test_a_first_visit_accepts_a_ready_layout_and_guesses_first(placing):
    shown = placing.draft
    match = placing.type("\n").match
    assert (match.rules.levels, placing.moves[0], match.turn) == ((2,), f"hide {shown}", 0)


@pytest.mark.parametrize("move", ["drag", "press", "type", "shift"])
def test_a_mass_moves_by_every_input(placing, move):
    arranged(placing, "A1-A4 I1-I4")
    if move == "drag":
        placing.drag("hole-A2", "hole-B2")
    elif move == "press":
        placing.press("hole-B1")
    elif move == "type":
        placing.type("b1")
    else:
        placing.app.key("Shift+ArrowDown")
    assert placing.draft == "B1-B4 I1-I4"


def test_a_tap_and_r_turn_a_mass(placing):
    arranged(placing, "E3-E6 I1-I4").press("hole-E4", source="touch")
    assert not is_across(parse_layout(placing.draft)[0])
    assert is_across(parse_layout(placing.type("r").draft)[0])


def test_touching_masses_get_their_reason_while_dragging_and_snap_back(placing):
    arranged(placing, "A1-A4 I1-I4").drag("hole-A1", "hole-H5", drop=False)
    assert "may not touch" in placing.labels["news"]
    placing.app.pointer("drop", *placing.place_of("hole-H5"))
    assert placing.context.scene.arranging.draft.text == "A1-A4 I1-I4"


def test_a_shuffle_in_mid_drag_leaves_no_extra_piece(placing):
    arranged(placing, "A1-A4 I1-I4").drag("hole-A1", "hole-D1", drop=False).type("s")
    shuffled = placing.draft
    placing.app.pointer("drop", *placing.place_of("hole-D1"))
    assert (placing.draft, sprites(placing, "bar"), sprites(placing, "carried")) == (
        shuffled,
        ["mass-red"] * 2,
        [],
    )


def test_on_touch_the_first_tap_aims_and_the_second_guesses(person):
    hole = f"hole-{hidden_holes(person)[0]}"
    assert tried(person.press(hole, source="touch")) == []
    assert {"aim:row", "aim:column"} <= {node.id for node in person.app.screen.nodes}
    assert tried(person.press(hole, source="touch")) == [hole[5:]]


def test_a_hit_guesses_again_and_a_miss_passes_the_turn(person):
    hit, miss = hidden_holes(person)[0], misses(person)[0]
    assert f"{hit} FULL" in person.type(f"{hit}\n").status
    assert tried(person, 1) == []
    assert f"{miss} EMPTY" in person.type(f"{miss}\n").status
    assert all(hole in person.status for hole in tried(person, 1))
    assert person.labels["tray:count"] == "Pins left: 64"


@pytest.mark.parametrize(
    ("typed", "reason"), [("", "Pick a hole"), ("j1", "not a hole"), ("a10", "not a hole")]
)
def test_what_is_no_hole_gets_its_reason(person, typed, reason):
    assert reason in person.type(f"{typed}\n").status
    assert tried(person) == []


def test_a_tried_hole_costs_no_turn(person):
    hit = hidden_holes(person)[0]
    assert "already tried" in person.type(f"{hit}\n{hit}\n").status
    assert (tried(person), person.match.turn) == ([hit], 0)


def test_guesses_typed_ahead_of_the_computer_are_all_played_in_order(person):
    holes = misses(person)[:4]
    person.type("\n".join(holes)[:-1], wait=False).wait().type(holes[-1][-1] + "\n")
    assert tried(person) == holes


@pytest.mark.parametrize(("seat", "other"), [(0, "blue"), (1, "red")])
def test_both_grids_take_the_other_players_colour(seat, other):
    person = Person(FRAME, seat=seat, mass_opponent="master", pace="instant").press("play-mass", "submit")
    person.type(f"{hidden_holes(person, seat)[0]}\n")
    for hole in misses(person, seat):
        if person.match.scores[1 - seat]:
            break
        person.type(f"{hole}\n")
    for hunter in (0, 1):
        assert set(sprites(person, f"grid{hunter}:{1 - hunter}:pin")) - {"pin-bare"} == {f"pin-{other}"}


def test_what_was_left_is_revealed_at_the_end():
    person = Person(FRAME, mass_opponent="master", pace="instant").press("play-mass", "submit")
    for hole in misses(person):
        assert sprites(person, "grid0:1:bar") == []
        if person.type(f"{hole}\n").view.ended:
            break
    assert sprites(person, "grid0:1:bar") == ["mass-blue"] * 2
    assert "Owl wins" in person.status


def test_the_result_of_one_level_shows_both_hunts_with_their_points():
    person = Person(pace="instant").press("play-mass", "submit")
    person.type("".join(f"{hole}\n" for hole in hidden_holes(person))).press("go-on")
    assert [person.labels[f"exhibit{index}"] for index in (0, 1)] == [
        "You: 2 of 2 out. Points: +10",
        "Rabbit: 0 of 2 out. Points: +0",
    ]


def test_a_series_brings_fresh_boards_and_adds_the_points():
    person = Person(level=0, pace="instant").press("play-mass")
    for _ in LEVELS:
        person.press("submit").type("".join(f"{hole}\n" for hole in hidden_holes(person))).press("go-on")
    assert person.labels["figure0"] == "You: 50"
    last_level = person.press(*["page-after"] * 3).labels["exhibit0"]
    assert last_level == "You: 4 of 4 out. Points: +20"


def test_two_people_see_both_diagrams_and_no_mass():
    person = Person(FRAME).press("set-up-mass", "mass_opponent-friend", "start")
    person.press("ready", "submit", "ready", "submit", "ready")
    assert not [node.id for node in person.app.screen.nodes if ":bar" in node.id]
    assert (person.labels["holes"], person.labels["grid1:all"].strip()) == (
        "Red's guesses",
        "Blue's guesses.",
    )


def test_a_grid_has_one_tab_stop_and_arrow_keys(person):
    person.app.key("ArrowUp")
    for key in ("ArrowUp", "ArrowLeft", "End", "ArrowRight"):
        person.app.key(key)
    assert [stop for stop in person.app.controls.tab_stops() if stop.startswith("hole")] == ["hole-D9"]
    assert tried(person.type("\n")) == ["D9"]


def test_a_guess_by_touch_during_the_computers_run_of_hits_is_kept():
    person = Person(mass_opponent="master").press("play-mass", "submit")
    free = iter(misses(person))
    while not person.match.scores[1]:
        person.press(f"hole-{next(free)}", wait=False)
        while person.frame() and not person.match.scores[1]:
            pass
    hole = next(free)
    assert person.view.waiting
    person.tap(f"hole-{hole}").tap(f"hole-{hole}", after=150)
    assert person.labels[f"hole-{hole}"] == f"{hole}, waits for your turn"
    assert person.wait().labels[f"hole-{hole}"] == f"{hole}, EMPTY"
