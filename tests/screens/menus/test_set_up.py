"""The usual choices on one screen, the rest behind More, and masses in place of levels."""

import re

import pytest

from tests.support.players import DESKTOP, FRAME, SIDEWAYS, Person, QuietHost
from tests.support.tour import hidden_holes

USUAL = {
    "code": {"code_opponent-friend", "code_size-3of5", "code_size-custom"},
    "mass": {"mass_opponent-friend", "mass_size-custom", "level-0"},
}


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (600, 600), SIDEWAYS, FRAME, DESKTOP], ids=str)
@pytest.mark.parametrize("game", USUAL)
def test_the_usual_choices_need_no_pager(game, size):
    person = Person(size).press(f"set-up-{game}")
    assert {*USUAL[game], "more", "start"} <= set(person.app.screen.presses)
    assert not person.can("page-after")


def test_back_leads_from_the_rest_to_the_usual_choices_and_keeps_both():
    person = Person().press("set-up-code", "code_size-4of6r", "more", "guesses-12")
    assert (person.context.depth, person.can("code_size-4of6r")) == (2, False)
    assert person.press("back").context.depth == 1
    rules = person.press("start").match.rules
    assert (rules.guesses, rules.size.key) == (12, "4of6r")


@pytest.mark.parametrize(
    ("language", "one", "two"),
    [("en", "1 mass", "2 masses"), ("de", "1 Block", "2 Blöcke"), ("es", "1 bloque", "2 bloques")],
)
def test_a_level_is_called_by_its_masses(language, one, two):
    person = Person(host=QuietHost(language=language)).press("set-up-mass")
    assert (person.labels["level-1"], person.labels["level-2"]) == (one, two)
    assert f" {one}." in person.press("level-1", "start").labels["prompt"]


def test_no_screen_of_a_series_speaks_of_levels():
    person, seen = Person(level=0, pace="instant"), []

    def look(*presses):
        for name in presses:
            seen.extend((*person.press(name).labels.values(), person.status))

    look("set-up-mass", "start")
    for _ in range(4):
        look("submit")
        person.type("".join(f"{hole}\n" for hole in hidden_holes(person)))
        look("rules", *["page-after"] * 4, "back", "go-on")
    look("review", "back", "back", "statistics", "page-before")
    assert "Mass: 4 masses" in seen
    assert [text for text in seen if re.search("(?<!are )level", text, re.IGNORECASE)] == []
