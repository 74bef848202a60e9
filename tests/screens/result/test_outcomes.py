"""Wins, draws and losses as bars."""

import pytest

from tests.support.players import DESKTOP, Person
from tests.support.profiles import export_of, import_all
from tests.support.tour_checks import faint_texts, layout_faults


def with_results(tallies, size=(360, 640)):
    lines = [line for line, count in tallies.items() for _ in range(count)]
    results = [[f"{4096 + index:x}", *line.split(), False, []] for index, line in enumerate(lines)]
    person = import_all(Person(size), export_of(results=results))
    return person.press("okay", "statistics", "page-after", "page-after")


def test_a_screen_reader_gets_every_figure_and_the_eye_a_bar_to_scale():
    person = with_results({"mass 1 easy won": 6, "mass 2 easy lost": 3, "mass 2 friend drawn": 1})
    assert person.labels["against-easy"] == (
        "Rabbit: won 6, drawn 0, lost 3. 1 mass: won 6, drawn 0, lost 0. 2 masses: won 0, drawn 0, lost 3."
    )
    assert person.labels["variant-1"] == "2 masses: won 0, drawn 1, lost 3."
    widths = {node.id: node.box.w for node in person.app.screen.nodes}
    assert widths["against-easy:won"] == pytest.approx(2 * widths["against-easy:lost"], rel=0.03)


@pytest.mark.parametrize("size", [(320, 568), (568, 320), DESKTOP], ids=str)
def test_the_fullest_page_fits(size):
    tallies = {
        f"mass {level} {opponent} {outcome}": 1 + 200 * (opponent == "easy" and level == "1")
        for level in "01234"
        for opponent in ("easy", "normal", "hard", "master", "friend")
        for outcome in ("won", "drawn", "lost")
    }
    person = with_results(tallies, size)
    assert [*layout_faults(person.app), *faint_texts(person.app)] == []


def test_a_desktop_shows_two_charts_at_a_time():
    labels = with_results({"code counts easy won": 1, "mass 2 hard lost": 1}, DESKTOP).labels
    assert (labels["title"], labels["second-title"]) == ("Code: won, drawn, lost", "Mass: won, drawn, lost")
