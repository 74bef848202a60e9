"""The sizes of Code, as the menus show them."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.game import Choices
from game.core.text.phrases import Refusal
from game.core.text.translation import number, tr
from game.games.code.screens import art, wording
from game.games.code.screens.cover import draw_preview, sample_rows
from game.games.code.size import (
    JUNIOR,
    PLACES,
    PRESETS,
    SIZES,
    STANDARD,
    SYMBOLS,
    Size,
    measures,
    preset_name,
)
from game.screens.common.context import Context
from game.screens.game_screens import RulePage
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Slab, Sprite
from game.ui.screen import Drawing, Screen


class CodeSizes:
    presets: Sequence[str] = [size.key for size in PRESETS]
    junior = JUNIOR.key
    junior_choices: Choices = {"clues": "boxes", "guesses": 8}

    def __init__(self, context: Context) -> None:
        self._context = context

    def measures(self, key: str) -> str:
        return measures(SIZES[key])

    def summary(self, key: str) -> str:
        return tr("Possible codes: {count}.", count=number(SIZES[key].code_count))

    def picture(self, key: str) -> Drawing:
        return partial(_draw, SIZES[key], wording.style_of(self._context, SIZES[key]))

    def dials(self, key: str, choose: Callable[[str], object]) -> list[form.Row]:
        size = SIZES[key]

        def change(name: str, value: int) -> None:
            try:
                choose(Size._make((size._asdict() | {name: value}).values()).checked().key)
            except Refusal as reason:
                self._context.refuse(reason)

        def step(by: int) -> None:
            if size.symbols + by in SYMBOLS:
                change("symbols", size.symbols + by)
            else:
                self._context.refuse(tr("There can be from 4 to 10 symbols."))

        row = form.choices(size._asdict(), change)
        return [
            row("places", tr("Places in a row"), {places: str(places) for places in PLACES}),
            form.stepper(
                "symbols", tr("Symbols"), size.symbols, step, (tr("Fewer symbols"), tr("More symbols"))
            ),
            row("repeats", tr("A code may repeat a symbol"), {False: tr("No"), True: tr("Yes")}),
        ]

    def rule_page(self, key: str) -> RulePage:
        size = SIZES[key]
        if size == STANDARD:
            title, size = tr("Other sizes"), JUNIOR
            text = tr(
                "The set-up has sizes from Junior, with three places and five shapes, to Expert, with five "
                "places and repeats. Each peg of the code earns one dot at most."
            )
        else:
            title = preset_name(size)
            text = f"{wording.what_is_hidden(size)} " + tr(
                "There are {symbols} to choose from. Each peg of the code earns one dot at most. The next "
                "pages show the standard size.",
                symbols=size.symbols,
            )
        (code, *guesses), style = sample_rows(size, 4), wording.style_of(self._context, size)
        kind = "boxes" if size == JUNIOR else "counts"
        board = partial(draw_preview, style=style, guesses=guesses, kind=kind, shielded=False, code=code)
        return RulePage(title, text, board, 0.7)


def _draw(size: Size, style: str, screen: Screen, name: str, box: Box) -> None:
    """A code, over all the pegs that it is chosen from."""
    peg = min(box.w / 5.4, box.h * 0.66, 54)
    small = min(box.w * 0.94 / size.symbols, peg * 0.52)
    row, choice = box.middle(box.w, peg + small).cut_top(peg, 0)
    row = row.middle(peg * size.places, peg)
    screen.draw(f"{name}:wood", row, Slab(radius=peg / 3, lift=0))
    for place, slot in enumerate(row.columns(size.places, 0)):
        art.peg(screen, f"{name}:{place}", slot, sample_rows(size, 1)[0][place], style)
    places = choice.middle(small * size.symbols, small).columns(size.symbols, 0)
    for symbol, slot in zip(size.digits, places, strict=True):
        if small >= 20:
            art.peg(screen, f"{name}:choice", slot, symbol, style)
        else:
            screen.draw(f"{name}:choice={symbol}", slot, Sprite(f"peg-{symbol}"))
