"""A child who cannot read plays Junior by what shines, and by pictures."""

import random

import pytest

from game.ui.looks import Slab, Sprite
from tests.support.players import Person
from tests.support.tour import on, win_code

SMALLEST = (320, 568)


def looks(person):
    return {node.id: node for node in person.app.screen.nodes if node.look}


def shining(person):
    """The brass buttons that carry a sign."""
    drawn = looks(person)
    faces = {
        name: drawn[f"{name}:face"].look for name in person.app.screen.presses if f"{name}:icon" in drawn
    }
    return [name for name, face in faces.items() if isinstance(face, Slab) and face.material == "brass"]


def lit_pieces(person):
    """The pegs and the holes inside a lit frame."""
    frames = [node.box for name, node in looks(person).items() if name.endswith(":live")]
    return [
        name
        for name, node in person.app.controls.targets.items()
        if name.startswith(("peg-", "hole-")) and any(frame.holds(*node.box.centre) for frame in frames)
    ]


def play_on(person, chance):
    """To the result, by the one button that shines or else by any lit piece."""
    for _ in range(600):
        if person.scene == "Result":
            return person
        buttons = shining(person)
        assert len(buttons) == 1 or lit_pieces(person) and not buttons, person.labels
        before = person.context.scene, person.table and person.moves
        person.press(chance.choice(buttons or lit_pieces(person)), source="touch")
        assert not buttons or before != (person.context.scene, person.table and person.moves), person.status
    raise AssertionError("The child never got to the end.")


def crowned(person):
    """Whether the crown is on a person's pin or on the animal."""
    drawn = looks(person)
    if "winner:crown" not in drawn:
        return None
    return "person" if "winner" in drawn else "animal"


@pytest.mark.parametrize("opponent", ["easy", "friend"])
@pytest.mark.parametrize(("game", "junior"), [("code", "3of5"), ("mass", "3in6")])
def test_a_child_gets_to_the_end_of_a_match_and_through_the_next(game, junior, opponent):
    person, chance = Person(SMALLEST, pace="instant"), random.Random(1)
    person.press(f"set-up-{game}", f"{game}_size-{junior}", f"{game}_opponent-{opponent}")
    for count in (1, 2):
        winner = play_on(person, chance).context.scene.view.match.winner
        assert len(person.past) == count
        is_person = winner == 0 or opponent == "friend"
        assert crowned(person) == (None if winner is None else "person" if is_person else "animal")
        (onward,) = shining(person)
        person.press(onward)
    assert not person.match.over


@pytest.mark.parametrize("chosen", [{"code_size": "3of5"}, {"mass_size": "3in6"}])
def test_once_junior_is_chosen_the_title_shines_there_and_tomorrow_too(chosen):
    person, chance = Person(SMALLEST, pace="instant", **chosen).reload(), random.Random(1)
    assert person.press(*shining(person)).match.traits.is_small
    play_on(on("2026-12-26", person).reload(), chance)
    assert len(person.past) == 1 and not person.profile.unfinished()


def test_the_crown_is_on_whoever_won_on_the_board_and_in_the_result():
    assert crowned(win_code(Person(games=1))) == "person"
    person = Person(games=1).press("play-code").type("1111\n" * 10)
    assert [name for name, node in looks(person).items() if node.look == Sprite("crown")] == ["score-1:crown"]
    assert crowned(person.press("go-on")) == "animal"


def test_a_shape_that_is_in_the_hidden_code_has_left_the_tray():
    person = Person(code_size="3of5", breaks_first=False).press("play-code", "peg-1", "peg-1", "peg-2")
    assert (person.draft, "peg-1:gone" in looks(person)) == ("12", True)
    assert "peg-1:gone" not in looks(person.press("slot-0"))


def test_the_question_about_an_unfinished_match_has_a_sign_on_each_answer():
    person = Person(code_size="3of5").press("play-code", "back", "play-code")
    assert shining(person) == ["keep"] and looks(person)["replace:icon"].look.name == "icon-turn"
