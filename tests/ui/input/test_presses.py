"""A press does what the player asked for, and nothing else."""

import pytest

from tests.support.players import DESKTOP, FRAME, PHONE, SIDEWAYS, Person
from tests.support.tour import misses, secret

IN_MY_HEAD = {"code_in_head": True, "breaks_first": False, "pace": "instant"}
TYPING = {
    "a guess": lambda: Person().press("play-code").type("1234"),
    "a code": lambda: Person(breaks_first=False).press("play-code").type("1234"),
    "a clue": lambda: Person(**IN_MY_HEAD).press("play-code").type("o*"),
    "a hole": lambda: Person().press("play-mass", "submit").type("a4"),
    "pressed pegs": lambda: Person().press("play-code", "peg-1", "peg-2", "peg-3", "peg-4"),
}


def tab_to(person, name):
    for _ in range(30):
        if person.hit("Tab").app.controls.focus == name:
            return person
    raise AssertionError(name)


@pytest.mark.parametrize("begin", TYPING.values(), ids=TYPING)
@pytest.mark.parametrize("by_the_browser", [False, True])
def test_once_the_focus_has_been_moved_enter_presses_what_has_it(begin, by_the_browser):
    person = begin()
    moves, draft = person.moves, person.draft
    person.app.focus("help", by_key=False) if by_the_browser else tab_to(person, "help")
    assert person.type("m\n").scene == "Help"
    assert person.press("done").moves == moves
    assert person.draft.strip() and person.draft[0] == draft[0]


@pytest.mark.parametrize("begin", TYPING.values(), ids=TYPING)
def test_typing_again_gives_enter_back_to_the_move(begin):
    person = begin()
    moves, last = person.moves, person.draft[-1]
    assert tab_to(person, "help").type(f"\b{last}\n").moves != moves


def test_and_so_it_does_in_a_puzzle():
    person = Person().press("puzzles", "endless-code").type("123")
    assert tab_to(person, "back").type("\n").scene == "Puzzles"
    assert person.press("endless-code").can("check")


def test_the_way_on_shows_as_soon_as_it_can_be_pressed():
    person = Person().press("play-code")
    person.type(secret(person) + "\n", wait=False)
    face = next(node for node in person.app.screen.nodes if node.id == "go-on:face")
    assert person.can("go-on") and not face.motion


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS, FRAME, DESKTOP])
@pytest.mark.parametrize("source", ["touch", "mouse"])
def test_a_slow_second_tap_anywhere_on_start_does_nothing_to_the_masses(size, source):
    for part in (0.1, 0.3, 0.5, 0.7, 0.9):
        person = Person(size).press("set-up-mass")
        box, zoom = person.app.controls.targets["start"].box, person.app.zoom
        point = (box.x + box.w * part) * zoom, box.centre[1] * zoom
        layout = person.tap(point, source).draft
        person.tap(point, source, after=800)
        assert person.draft == layout or person.moves[0] == f"hide {layout}"  # Accept needs only a glance.


def large(person):
    return person.value("large:all").partition(".")[0] or person.value("holes")


def test_either_board_swaps_them_back():
    person = Person().press("play-mass", "submit")
    for back in ("large:all", "small:all"):
        assert large(person.press("small:all")) == "Your masses"
        assert large(person.press(back)) == "Your guesses"


def test_on_a_real_board_they_swap_at_once_and_only_for_that_turn():
    person = Person(real_board=True, guesses_first=False, pace="instant").press("play-mass", "ready")
    assert (large(person), large(person.press("small:all"))) == ("Your masses", "Your guesses")
    assert person.press("empty").can("hole-A1") and large(person) == "Your guesses"
    pin = f"answer-{person.moves[-1].split()[0]}"
    assert person.press("small:all").labels[pin].startswith("Correct an answer")
    assert large(person.press("answer-A1" if pin != "answer-A1" else "answer-A2")) == "Your guesses"
    person.press("small:all")
    assert large(person.type(misses(person)[0] + "\n")) == "Your masses" and person.can("hole-A1")


@pytest.mark.parametrize("way", ["cancel", "back", "submit", "reload"])
def test_a_cancelled_correction_leads_back_to_the_game_that_was_left(way):
    person = Person(**IN_MY_HEAD).press("play-code").type("****\n").press("go-on").type("x7x12")
    before = person.saved._replace(played="")
    assert person.press("help", "correct").view.progress.stage == 0
    person.reload().press("continue-code", "cancel") if way == "reload" else person.press(way)
    assert person.status.startswith("Nothing was changed.")
    assert (person.saved._replace(played=""), person.marks) == (before, ["7 out"])


def test_and_to_the_question_that_waited_in_the_next_level():
    person = Person(real_board=True, level=0, mass_opponent="hard", pace="instant").press(
        "play-mass", "ready"
    )
    person.type(misses(person)[0] + "\n").press("full", "full", "full", "full", "go-on", "ready")
    prompt = person.labels["prompt"]
    assert person.press("correct").reload().press("continue-mass", "cancel").labels["prompt"] == prompt


@pytest.mark.parametrize(
    ("presses", "keys", "clue"),
    [
        (["mark-1"], "", "oo**"),
        (["erase", "mark-1"], "", "oo*."),
        ([], "o", "oo**"),
        ([], "\b", "o*.."),
        ([], "o...", "o..."),
    ],
)
def test_a_correction_starts_from_the_old_clue_and_one_typed_in_full_replaces_it(presses, keys, clue):
    person = Person(**IN_MY_HEAD).press("play-code").type("**o\n").press("guess-0-row", *presses)
    assert person.type(keys).press("submit").view.answers_given[0][1] == clue


@pytest.mark.parametrize(("answer", "opponent"), [("back", "easy"), ("keep", "easy"), ("replace", "master")])
def test_a_set_up_is_kept_only_if_its_match_starts(answer, opponent):
    person = Person().press("play-code", "back", "set-up-code", "code_opponent-master", "start", answer)
    assert person.reload().context.settings.choices["code_opponent"] == opponent


@pytest.mark.parametrize("way", ["start", "back", "invite"])
def test_rules_for_a_friend_are_kept_apart_from_those_against_the_computer(way):
    person = Person().press("friend", "set-up-code", "guesses-8", "back", way).reload()
    person.press("friend", "here-code", *["replace"] * (way == "start"))
    assert person.match.rules.guesses == 8
    assert person.reload().press("play-code", "replace").match.rules.guesses == 10


def test_the_language_has_a_way_back_to_the_systems():
    person = Person().press("settings", "language-de", "language-system")
    person.host.languages = ["tr"]
    assert person.reload().context.language == "tr"
