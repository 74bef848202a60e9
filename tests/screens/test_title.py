"""One thing on the title asks to be pressed."""

from game.ui.looks import Slab
from tests.support.players import Person
from tests.support.tour import by_hints, on, solve_daily


def asking(person):
    faces = (node for node in person.app.screen.nodes if node.id.endswith(":face"))
    (name,) = (
        node.id[:-5] for node in faces if isinstance(node.look, Slab) and node.look.material == "brass"
    )
    assert name == person.app.screen.start
    return name


def test_its_buttons_are_the_promised_ones():
    person = Person()
    assert [node.label.partition(":")[0] for node in person.app.controls.targets.values()] == [
        *("Daily", "Play Code", "Set up Code", "Play Mass", "Set up Mass"),
        *("Puzzles", "Friend", "Statistics", "Settings", "Mute"),
    ]


def test_it_is_today_or_what_was_left_today_and_then_the_path():
    person = Person()
    assert (asking(person), person.labels["daily"]) == ("daily", "Daily: New today.")
    assert asking(person.press("play-code", "back")) == "continue-code"
    assert asking(person.press("play-mass", "back")) == "continue-mass"
    assert asking(on("2026-12-26", person)) == "daily"
    assert solve_daily(person).reload().wait().labels["daily"] == "Daily: Left today: 2. Streak: 1."
    by_hints(by_hints(person.press("daily", "trail-code")).press("next")).reload().wait()
    assert (asking(person), person.labels["daily"]) == (
        "continue-mass",
        "Daily: Come back tomorrow. Streak: 1.",
    )
    for saved in person.profile.unfinished():
        person.profile.discard(saved)
    assert asking(person.reload()) == "puzzles"


def test_a_tap_on_a_board_plays_it_or_goes_back_to_it():
    person = Person()
    board = next(node.box.centre for node in person.app.screen.nodes if node.id == "code:board")
    person.tap(board).wait().type("1234\n").press("back")
    assert len(person.tap(board).wait().match.steps) == 1
