"""Names in any script: where they are cut, who writes them, and how two are told apart."""

from itertools import product

import pytest
from pygame import Rect

from game.core.text import unicode
from game.play import names
from game.sharing import signatures
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.nodes import Node
from game.ui.paint.painter import MainDisplay, Painter
from game.ui.text import Text
from game.ui.theme import DARK
from tests.support.players import Person, QuietHost

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
GRAPHEMES = [
    FAMILY,
    SCOTLAND,
    "🇹🇷",
    "👍🏽",
    "1\ufe0f\u20e3",
    "e\u0323\u0301",
    "क्षि",
    "น้ำ",
    "\u1112\u1161\u11ab",
]
SARAH = "שרה 2 לוי"
SMALLEST = (320, 568), (568, 320)


class Fonts:
    """Every code point is half as wide as it is high."""

    def __init__(self):
        self.written = []

    def width(self, text, bold, pixels):
        return len(text) * pixels / 2

    def write(self, lines):
        self.written.append(lines)


def in_a_page(size=(360, 640), **settings):
    host = QuietHost()
    host.system_fonts = Fonts()
    return Person(size, host=host, pace="instant", **settings)


def shown(person, name):
    node = next(node for node in person.app.screen.nodes if node.id == name)
    return " ".join(node.look.fit(node.box.w, node.box.h).lines)


@pytest.mark.parametrize("letter", GRAPHEMES, ids=ascii)
def test_no_limit_cuts_inside_a_grapheme(letter):
    most = letter * (100 // len(letter))
    assert unicode.split(f"a{letter * 3}b") == ["a", letter, letter, letter, "b"]
    assert names.shortened(letter * 16) == letter * 16
    assert names.shortened(letter * 17) == letter * 15 + "…"
    assert signatures.tidied(letter * 101) == most
    person = Person().press("settings").write("name", letter * 101)
    assert person.context.settings.name == most
    assert person.press("done", "play-code").labels["score-0"].removesuffix("…").replace(letter, "") == ""


@pytest.mark.parametrize("letter", GRAPHEMES, ids=ascii)
def test_no_line_and_no_ellipsis_cuts_inside_a_grapheme(letter):
    in_a_page()
    for width, height in product(range(20, 100, 7), (15, 30)):
        fit = Text(letter * 40).fit(width, height)
        assert not fit.whole and fit.lines[-1].endswith("…")
        assert {line.removesuffix("…").replace(letter, "") for line in fit.lines} == {""}


def test_the_host_writes_a_whole_line_and_each_part_of_a_wrapped_name_is_set_apart():
    in_a_page()
    text = Text(f"Rounds: you 0, {names.shortened(SARAH)} 1.", align=0)
    assert [each.text for each in text.render(400, 20, 1).writings] == [
        f"Rounds: you 0, \u2068{SARAH}\u2069 1."
    ]
    assert [each.text for each in text.render(140, 60, 1).writings] == [
        "Rounds: you 0, \u2068שרה",
        "\u20682 לוי\u2069 1.",
    ]


def test_a_name_is_written_once_on_clean_ground_and_not_after_its_screen(monkeypatch):
    person, updates = in_a_page(name=SARAH).press("play-code"), []
    written = person.host.system_fonts.written
    monkeypatch.setattr("pygame.display.update", updates.append)
    written.clear()
    person.type("1").wait()
    assert len(written) == len(updates) > 1
    for lines, patches in zip(written, updates, strict=True):
        assert "שרה" in lines[0].text and all(Rect(line.box) in patches for line in lines)
    written.clear()
    person.press("help")
    assert written == []


def test_the_host_is_told_of_a_card_that_lies_over_a_name():
    written, painter = in_a_page().host.system_fonts.written, Painter(MainDisplay())
    painter.prepare((400, 400), 2, 1, DARK)
    name = Node("name", Box(0, 0, 100, 20), Text(SARAH))
    behind, above, beside = (Node(str(x), Box(x, 0, 50, 50), Slab()) for x in (10, 40, 150))
    for nodes, under in (([behind, name, above, beside], ((80, 0, 100, 100),)), ([behind, name], ())):
        painter.show(nodes, 0, animate=False)
        painter.paint(0)
        assert [line.under for line in written.pop()] == [under]


def between_two(size, game, name, friend):
    person = Person(size, pace="instant", name=name, friend_name=friend)
    person.press(f"set-up-{game}", f"{game}_opponent-friend", "start", "ready")
    if game == "code":
        return person.type("1234\n").press("ready")
    return person.press("submit", "ready", "submit", "ready")


@pytest.mark.parametrize(("size", "game"), list(product((*SMALLEST, (360, 640)), ("code", "mass"))))
def test_the_plaques_tell_two_players_apart(size, game):
    def plaques(*pair):
        person = between_two(size, game, *pair)
        return shown(person, "score-0:name"), shown(person, "score-1:name")

    assert plaques("Tom Anderson", "Tom Andrews") == ("Tom Anderson", "Tom Andrews")
    for start in ("Christopher M", "Maximiliane von Hohenberg", "W" * 40):
        first, second = plaques(f"{start}a", f"{start}b")
        assert first != second, start
