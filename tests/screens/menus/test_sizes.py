"""Choosing a size, and playing at it in every mode."""

import json
import re
from itertools import combinations

import pygame
import pytest

from game.core.host import asset
from game.games.code import size as rows
from game.games.code.clues import clue
from game.games.code.opponents import book
from game.games.mass import size as grids
from game.ui.pictures import sprite
from tests.support.players import Person, QuietHost
from tests.support.profiles import export_all, import_all, table_of_results
from tests.support.tour import hidden_holes, misses, secret
from tests.support.tour_checks import layout_faults

ONE_GAME = {"games": 1, "pace": "instant"}


def pressed(person):
    return {node.id for node in person.app.screen.nodes if ("aria-pressed", "true") in node.state}


def find_the_masses(person):
    return person.type("".join(f"{hole}\n" for hole in hidden_holes(person)))


def test_one_press_on_junior_gives_shapes_boxes_and_rabbit():
    person = Person(code_opponent="master").press("set-up-code", "code_size-3of5", "start")
    assert person.match.rules[2:] == ("boxes", rows.JUNIOR)
    assert person.match.players[1].computer == "easy"
    tray = [label for name, label in person.labels.items() if name.startswith("peg-")]
    assert tray == ["heart", "triangle", "star", "square", "drop"]


def test_junior_signs_each_peg_with_its_clue_and_leaves_the_other_sizes_their_numbers():
    person = Person().press("set-up-code", "code_size-3of5", "start")
    code = secret(person)
    guess = code[0] + code[2] + min(set("12345") - set(code))
    signs = [
        node.look.name
        for node in person.type(f"{guess}\n").app.screen.nodes
        if node.id[:-2] == "row0:verdict"
    ]
    assert signs == ["icon-tick", "icon-swap", "icon-close"]
    assert person.press("back", "daily", "daily-code").labels["peg-8"] == "8"


def test_another_preset_takes_back_what_junior_set():
    person = Person(guesses=12).press(
        "set-up-code", "code_size-3of5", "code_size-3of5", "code_size-4of6r", "start"
    )
    assert person.match.rules == (12, 2, "counts", rows.CLASSIC)
    person.press("back", "set-up-code", "code_size-3of5", "start", "replace").reload()
    person.press("set-up-code", "code_size-standard", "start", "replace")
    assert person.match.rules == (10, 2, "counts", rows.STANDARD)


def test_a_size_that_cannot_be_is_refused_with_its_cause_and_changes_nothing():
    person = Person().press("set-up-code", "code_size-custom", *["symbols-less"] * 5)
    assert "from 4 to 10 symbols" in person.labels["size:summary"]
    assert "cannot fill five places" in person.press("places-5").status
    assert "Possible codes: 256." in person.press("repeats-True").labels["size:summary"]
    assert "code_size-custom" in pressed(person.press("places-5", "done"))
    assert person.press("start").match.rules.size == (5, 4, True)


def test_play_keeps_the_size_and_the_path_does_not():
    person = Person().press("set-up-mass", "mass_size-4in10", "start").reload()
    assert person.labels["mass:pitch"].startswith("Large: 10 × 10")
    assert person.press("play-mass", "replace").match.rules.size == grids.LARGE
    for way in (("stop-mass-guided",), ("stop-mass-match-easy", "replace")):
        assert person.reload().press("puzzles", *way).match.rules.size == grids.STANDARD


@pytest.mark.parametrize("key", ["3of5", "4of6r", "4of10", "5of8r"])
def test_a_match_of_code_survives_a_reload_takes_hints_and_is_reviewed_and_counted(key):
    size = rows.SIZES[key]
    person = Person(code_size=key, code_opponent="hard", pace="instant").press("play-code")
    person.type(f"{size.digits[0] * size.places}\n{size.digits[-2:]}").reload().press("continue-code")
    assert (person.match.rules.size, person.draft) == (size, size.digits[-2:])
    person.type("??").wait()
    assert "possible codes" in person.status
    person.type(f"\b\b{secret(person)}\n").press("go-on").type(f"{size.codes[-1]}\n").press("go-on", "review")
    assert f"{size.code_count:,}".replace(",", "") in person.labels["chart"]
    name = person.profile.games[0].size_name(key)
    assert table_of_results(person.press("back", "back"))["title"] == f"Code ({name}): won, drawn, lost"


@pytest.mark.parametrize("key", ["3in6", "4in10"])
def test_two_people_play_mass(key):
    person = Person(level=1).press("friend", "set-up-mass", f"mass_size-{key}", "start")
    find_the_masses(person.press("ready", "submit", "ready", "submit", "ready"))
    assert person.match.scores == (grids.SIZES[key].bar + 1, 0)


def test_a_code_in_the_head_with_a_false_clue_is_mended_at_the_largest_size():
    person = Person(
        code_size="5of8r", code_in_head=True, breaks_first=False, code_opponent="master", **ONE_GAME
    )
    person.press("play-code").type("****o\n")
    assert person.view.progress.disputed
    person.press("reveal").type("88118\n").press("submit")
    while not person.match.over:
        person.type(clue("88118", person.view.progress.asked, "counts") + "\n")
    assert person.match.steps[-1].guess == "88118"


def test_masses_on_a_real_board_are_found_on_junior():
    person = Person(mass_size="3in6", real_board=True, level=1, mass_opponent="master", pace="instant")
    assert "6 × 6, masses of 3" in person.press("play-mass").labels["news"]
    person.press("ready")
    while not person.match.over:
        if (asked := person.view.progress.asked) is None:
            person.type(f"{misses(person)[person.match.known.cost]}\n")
        else:
            person.press("full" if asked in (33, 34, 35) else "empty")
    assert person.match.scores == (0, 4)


def test_a_mass_is_typed_into_column_10_and_stays_put_if_it_does_not_fit_there():
    person = Person(mass_size="4in10", level=2).press("play-mass")
    person.context.scene.arranging.layout = person.match.notation.parse_secret("A1-A4 G9-J9")
    assert person.type("c10").draft == "C7-C10 G9-J9"
    assert person.type("j10").draft == "C7-C10 G9-J9"
    assert "may not touch" in person.status


@pytest.mark.parametrize(
    ("game", "key", "hide"), [("code", "4of10", ("hide-counts", "shuffle")), ("mass", "3in6", ("hide-4",))]
)
def test_a_challenge_carries_its_size_there_and_back(game, key, hide):
    ada, bo = Person(), Person(host=QuietHost(seed=9))
    ada.press("friend", "challenge", f"{game}_size-other", f"{game}_size-{key}", *hide, "submit", "copy")
    bo.press("friend").write("letters", ada.host.clipboard).press("open")
    assert bo.match.traits.size_key == key
    (bo.type(f"{secret(bo)}\n") if game == "code" else find_the_masses(bo)).press("go-on", "reply", "copy")
    ada.press("back").write("letters", bo.host.clipboard).press("open")
    assert ada.past[0].record.match.steps == bo.past[0].record.match.steps
    name = ada.past[0].record.match.game.size_name(key)
    assert name in ada.press("challenge").labels[f"{game}_size-other"]
    bo.press("back", "challenge", *hide[1:], "submit")
    ada.press("back").write("letters", bo.value("shared")).press("open", "start")
    assert ada.match.traits.size_key == key


def test_results_at_each_size_are_kept_apart_and_travel_in_an_export():
    person = Person(**ONE_GAME)
    for key in ("standard", "4of6r", "5of8r"):
        person.press("set-up-code", f"code_size-{key}", "start").type(f"{secret(person)}\n").press(
            "go-on", "back"
        )
    exported, other = export_all(person), Person()
    import_all(other, exported).press("okay", "statistics")
    pages = [other.press("page-after").labels for _ in range(7)][1:]
    assert [page["title"].partition("(")[2] for page in pages] == [
        *("", "Classic): won, drawn, lost", "Expert): won, drawn, lost"),
        *("How many)", "Classic, How many)", "Expert, How many)"),
    ]
    assert ["all 1,296" in pages[4]["note"], "Owl" in pages[5]["chart"]] == [True, False]
    assert json.loads(exported)["everything"]["settings"]["code_size"] == "5of8r"


def test_a_table_is_read_only_when_its_size_is_played(monkeypatch):
    read = []
    book._book.cache_clear()
    monkeypatch.setattr(book, "asset", lambda *parts: read.append(parts[-1]) or asset(*parts))
    person = Person(code_opponent="master", breaks_first=False, **ONE_GAME)
    person.press("set-up-code", "code_size-4of10", "code_size-4of6r", "start")
    assert read == []
    assert person.type("1122\n").match.over and read == ["code-4of6r-counts.txt"]


def test_ten_shapes_stay_apart_without_colour():
    Person()
    shapes = [pygame.mask.from_surface(sprite(f"shape-{symbol}", 12, 12)) for symbol in rows.DIGITS]
    for one, other in combinations(shapes, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.8


@pytest.mark.parametrize("screen", [(320, 568), (568, 320)], ids=str)
def test_every_board_fits_the_smallest_phone(screen):
    person, faults = Person(screen, guesses=12, level=4, pace="instant"), set()
    for key, size in rows.SIZES.items():
        for kind in ("counts", "boxes"):
            person.context.change_settings(code_size=key, clues=kind)
            person.press("play-code", *["replace"] * person.can("continue-code"), wait=False)
            person.type(f"{size.digits[-1] * size.places}\n", wait=False)
            faults |= {f"{key}: {fault}" for fault in layout_faults(person.app)}
            person.press("back", wait=False)
    for key in grids.SIZES:
        person.context.change_settings(mass_size=key)
        person.press("play-mass", *["replace"] * person.can("continue-mass"), "submit", wait=False)
        faults |= {f"{key}: {fault}" for fault in layout_faults(person.app)}
        person.press("back", wait=False)
    assert faults == set()


def test_a_hint_that_begins_with_a_shape_begins_with_a_capital():
    person = Person(code_size=rows.JUNIOR.key, **ONE_GAME).press("play-code").type("111\n??").wait()
    assert re.search(r"(Heart|Triangle|Star|Square|Drop), \w+, \w+ ", person.status)
