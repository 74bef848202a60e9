"""The furniture that scenes share: title bar, message, buttons along the foot, pages."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from typing import NamedTuple, TypeVar

from game.core.text.translation import tr, translated
from game.screens.common.context import BaseScene, Context
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Patch, Slab, Sprite
from game.ui.nodes import AT_ONCE, DROP, Beat, Motion
from game.ui.screen import Action, Drawing, Screen
from game.ui.text import BODY, SMALL, TITLE, Text
from game.ui.theme import ALARM, CREAM, Colour

_Item = TypeVar("_Item")

BANNER = TOUCH + GAP
PAPER = Slab("paper", 14, 6)

_PIECES = 14  # Each is repainted in every frame.
_SIDE = 30


class Button(NamedTuple):
    name: str
    text: str
    press: Action
    style: str = "wood"
    icon: str = ""
    label: str = ""
    pressed: bool | None = None
    detail: str = ""
    picture: Drawing | None = None  # At the left of its words. The icon is then at their right.

    def draw(self, screen: Screen, box: Box) -> None:
        if not self.picture:
            screen.button(self.name, box, *self[1:-1])
            return
        name, ink = self.name, screen.ink_on(self.style)
        label = self.label or ": ".join(filter(None, (self.text, self.detail)))
        screen.button(name, box, "", self.press, self.style, label=label)
        margin = 3 + box.h / 20
        place, words = box.inset(margin).cut_left(min(box.h - 2 * margin, box.w * 0.26), margin + 1)
        self.picture(screen, f"{name}:picture", place.square())
        if self.icon:
            sign, words = words.cut_right(24, 2)
            screen.draw(f"{name}:icon", sign.square(0.8), Sprite(f"icon-{self.icon}", ink))
        text = Text(self.text, BODY + (box.h > 50) + 2 * (box.h > 70), ink, bold=True, align=0)
        if self.detail:
            detail = Text(self.detail, SMALL - (box.h < 70), ink, align=0, rise=0)
            both = words.inset(0, 2 - margin).at_most(words.w, text.size + 6 + detail.height(words.w))
            words, below = both.cut_top(min(text.size + 5, both.h * 0.55), 0)
            screen.draw(f"{name}:detail", below, detail)
        screen.draw(f"{name}:text", words, text)


class Pager(NamedTuple):
    page: int
    pages: int
    turn: Callable[[int], object]


def mute_button(screen: Screen, context: Context, box: Box) -> None:
    on = context.settings.sound
    screen.button(
        "mute", box, "", context.toggle_sound, "chip", "sound" if on else "muted", tr("Mute"), not on
    )


def title_bar(
    screen: Screen, scene: BaseScene, title: str, area: Box | None = None, tool: Button | None = None
) -> Box:
    """Returns the room below it."""
    bar, body = (area or screen.area).cut_top(TOUCH)
    back, bar = bar.cut_left(TOUCH)
    mute, bar = bar.cut_right(TOUCH)
    screen.button("back", back, "", scene.back, "chip", "back", tr("Back"))
    place, bar = bar.cut_right(TOUCH, 4) if tool else (bar, bar)
    screen.text("heading", bar, Text(title, TITLE, screen.theme.text, bold=True), "heading")
    if tool:
        tool.draw(screen, place.moved(4, 0))
    mute_button(screen, scene.context, mute)
    screen.intro = title
    return body


def notice_banner(screen: Screen, context: Context) -> None:
    notice = context.notices[0]
    banner, screen.area = screen.area.cut_top(TOUCH)
    screen.draw("notice:card", banner, Slab("paper", 12, 3))
    close, words = banner.cut_right(TOUCH, 0)
    place, words = words.cut_right(min(words.w * 0.3, 130), 0) if notice.offer else (words, words)
    screen.text("notice", words.inset(GAP, 1), Text(translated(notice.phrase), SMALL, align=0))
    if notice.offer:
        text, take = notice.offer
        screen.button(
            "notice-offer", place, translated(text), lambda: (context.dismiss(notice.phrase), take())
        )
    screen.button(
        "notice-close", close, "", partial(context.dismiss, notice.phrase), "dark", "close", tr("Dismiss")
    )


def message(
    screen: Screen,
    box: Box,
    prompt: str,
    latest: str,
    refused: bool = False,
    beat: Beat = AT_ONCE,
    prompt_waits: bool = False,
) -> float:
    """What to do now, and under it what just happened or why not. Returns where the words begin."""
    theme, roomy = screen.theme, box.h > 100 and box.w > 200
    inside = box.inset(12 if roomy else GAP, 8 if box.h > 80 else 2)
    screen.draw("message:card", box, Patch(theme.chip, 12))
    lead = Text(prompt, 20 if roomy else BODY, theme.text, bold=True)
    colour = theme.warning if refused else theme.soft_text
    news = Text(latest, BODY if roomy else SMALL, colour)
    lead_beat = beat if prompt_waits else AT_ONCE
    if not news.text:
        screen.late_text("prompt", inside, lead, lead_beat)
        return inside.at_most(inside.w, lead.height(inside.w)).y
    lead_height = min(lead.height(inside.w), max(inside.h * 0.4, 18))
    both = inside.at_most(inside.w, lead_height + news.height(inside.w) + 4 * roomy)
    first, second = both.cut_top(lead_height, 4 * roomy)
    screen.late_text("prompt", first, lead, lead_beat)
    screen.late_text("news", second, news, beat)
    return both.y


def telling(screen: Screen, box: Box, text: str, refused: bool = False) -> None:
    """A step of reasoning, which needs all the room of a message."""
    theme, roomy = screen.theme, box.h > 100 and box.w > 240
    screen.draw("message:card", box, Patch(theme.chip, 12))
    words = Text(text, BODY + 2 * roomy, theme.warning if refused else theme.text)
    screen.text("prompt", box.inset(12, 8) if roomy else box.inset(6, 1), words)


def list_button(
    screen: Screen, name: str, box: Box, title: str, detail: str, press: Action, label: str
) -> None:
    screen.button(name, box, "", press, label=label)
    first, second = box.inset(12, 4).rows(2, 0)
    screen.draw(f"{name}:title", first, Text(title, BODY, bold=True, align=0))
    screen.draw(f"{name}:detail", second, Text(detail, SMALL, align=0))


def logo(screen: Screen, box: Box) -> None:
    shape = 630 / 162  # That of the sprite.
    width = min(box.w, box.h * shape)
    screen.draw("logo", box.middle(width, width / shape), Sprite("logo"))


def tag(screen: Screen, name: str, card: Box, above: float, text: str, label: str) -> None:
    """A quiet fact, at the top of a card: inside it if its words leave room, or else astride its edge."""
    words = Text(text, SMALL - 1, bold=True)
    box = Box(card.x, min(max(above - 19, card.y - 13), card.y + 8), card.w, 17).at_most(words.width + 20, 17)
    screen.element(name, box, "text", label)
    screen.draw(f"{name}:face", box, Slab("paper", 8, 1))
    screen.draw(f"{name}:text", box.inset(5, 0), words)


def ribbon(screen: Screen, name: str, card: Box, text: str) -> None:
    """A word of praise, pinned to the top edge of a card."""
    words = Text(text, SMALL, CREAM, bold=True)
    box = Box(card.x, card.y - 8, card.w, 20).at_most(words.width + 28, 20)
    screen.element(name, box, "text", text)
    screen.draw(f"{name}:band", box, Patch(ALARM, 10), DROP)
    screen.draw(f"{name}:text", box.inset(6, 0), words, DROP)


def foot(
    screen: Screen, box: Box, buttons: Sequence[Button], pager: Pager | None = None, ink: Colour | None = None
) -> None:
    """Buttons in a row, after the pager if there is more than one page. The primary one gets the focus."""
    if pager and pager.pages > 1:
        place, box = box.cut_left(2 * TOUCH + 46) if buttons else (box.at_most(220, box.h), box)
        _pager(screen, place, pager, ink or screen.theme.text)
    shares = [bool(button.text) + bool(button.picture) for button in buttons]
    spare = GAP * (len(buttons) - 1) + TOUCH * shares.count(0)
    width = min((box.w - spare) / max(sum(shares), 1), 280 / max([1, *shares]))
    rest = box.middle(width * sum(shares) + spare, box.h)
    for button, share in zip(buttons, shares, strict=True):
        place, rest = rest.cut_left(width * share or TOUCH)
        button.draw(screen, place)
        if button.style == "primary":
            screen.start = button.name


def _pager(screen: Screen, box: Box, pager: Pager, ink: Colour) -> None:
    page, count, turn = pager
    before, box = box.cut_left(TOUCH, 0)
    after, box = box.cut_right(TOUCH, 0)
    screen.button(
        "page-before", before, "", partial(turn, (page - 1) % count), "wood", "previous", tr("Previous page")
    )
    screen.text("page", box, Text(f"{page + 1} / {count}", BODY, ink, bold=True))
    screen.button("page-after", after, "", partial(turn, (page + 1) % count), "wood", "next", tr("Next page"))
    screen.start = screen.start or "page-after"


def card_and_foot(body: Box, width: float, height: float) -> tuple[Box, Box]:
    """A card of at most this size with a row of buttons under it, in the middle of the room."""
    row, card = body.at_most(width, height + 48 + 12).cut_bottom(
        48 if body.h > 300 else TOUCH, 12 if body.h > 300 else GAP
    )
    return card, row


class Paged(BaseScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.page = 0

    def pager(self, count: int) -> Pager:
        self.page = min(self.page, max(count - 1, 0))
        return Pager(self.page, count, self.turn_to)

    def page_of(self, items: list[_Item], each: int) -> tuple[list[_Item], Pager]:
        """Those on the open page, with `each` to a page."""
        pager = self.pager(-(-len(items) // each))
        return items[self.page * each :][:each], pager

    def turn_to(self, page: int) -> None:
        self.page = page
        self.context.say(tr("Page {number}.", number=page + 1), shown=False)


def throw(screen: Screen, name: str, source: Box, pieces: Sequence[Sprite]) -> None:
    reach = min(screen.area.w / 2, 300)
    for index, piece in zip(range(_PIECES), cycle(pieces)):
        # Steps that share no factor with the count scatter the pieces, and in the same way every time.
        across, height = index * 5 % _PIECES / (_PIECES - 1) - 0.5, index * 3 % _PIECES / _PIECES
        flight = Motion(
            2 * reach * across, 150, True, 80 + 35 * index, 1000, leaves=True, hop=80 + 70 * height
        )
        screen.draw(f"{name}{index}:leaving", source.middle(_SIDE, _SIDE), piece, flight)
