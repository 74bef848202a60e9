"""The choices of Code, as rows of a form."""

from functools import partial

from game.core.game import Choices
from game.core.text.translation import tr
from game.games.code.clues import Turn, clue
from game.games.code.game import chosen_size
from game.games.code.rules import GAME_COUNTS, GUESS_LIMITS
from game.games.code.screens import art
from game.games.code.screens.wording import clue_kinds, style_option
from game.games.code.size import JUNIOR, Size
from game.screens.common.context import Context
from game.screens.game_screens import Change
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen

_EXAMPLES = {3: ("324", "341"), 4: ("3256", "3815"), 5: ("32561", "38157")}  # A guess and a code, by places.


def clue_tiles(choices: Choices) -> dict[str, form.Tile]:
    size = chosen_size(choices)
    style = choices[style_option(size)]
    return {
        kind: form.Tile(name, partial(_draw_clue, size.places, kind, style))
        for kind, name in clue_kinds().items()
    }


def _draw_clue(places: int, kind: str, style: str, screen: Screen, name: str, box: Box) -> None:
    lane = art.lane_in(
        box.at_most(box.h * 1.35 * places, box.w / 1.15 / places), places, kind, numbered=False
    )
    screen.draw(f"{name}:wood", lane.box, Slab(radius=7, lift=0))
    screen.nodes += art.empty_lane(name, lane)
    guess, code = _EXAMPLES[places]
    art.turn(screen, name, lane, Turn(guess, clue(code, guess, kind)), style)


def _draw_symbols(style: str, screen: Screen, name: str, box: Box) -> None:
    for symbol, place in zip("134", box.at_most(3 * box.h, box.h).columns(3, 0), strict=True):
        art.peg(screen, name, place, symbol, style)


def symbols_row(size: Size, choices: Choices, change: Change) -> form.Row:
    styles = {"numbers": tr("Numbers"), "letters": tr("Letters"), "pegs": tr("Shapes")}
    tiles = {style: form.Tile(name, partial(_draw_symbols, style)) for style, name in styles.items()}
    option, title = style_option(size), tr("Symbols in Junior") if size == JUNIOR else tr("Symbols")
    return form.tiles(option, title, tiles, choices[option], partial(change, option), height=58)


def set_up_rows(context: Context, choices: Choices, change: Change) -> list[form.Row]:
    row, kinds = form.choices(choices, change), clue_tiles(choices)
    if choices["clues"] == "counts":
        meaning = tr("Dots say how many symbols are right, but not which.")
    else:
        meaning = tr("Gentler: each box judges the symbol in its place.")
    return [
        form.tiles("clues", tr("Clues"), kinds, choices["clues"], partial(change, "clues"), meaning),
        _games_row(context, choices["games"], change),
        row("breaks_first", tr("In the first game"), {True: tr("I guess"), False: tr("I hide")}),
        row("guesses", tr("Guesses"), {limit: str(limit) for limit in GUESS_LIMITS}),
        symbols_row(chosen_size(choices), choices, change),
    ]


def in_head_row(choices: Choices, change: Change) -> form.Row:
    places = {False: tr("On the screen"), True: tr("In my head")}
    return form.choices(choices, change)("code_in_head", tr("Your code"), places)


def _games_row(context: Context, games: int, change: Change) -> form.Row:
    def step(by: int) -> None:
        wanted = games + by if games + by in GAME_COUNTS else games
        change("games", wanted)
        context.say(f"{tr('Games')}: {wanted}")

    if games == 1:
        fairness = tr("One game is a puzzle: the breaker wins by cracking it.")
    else:
        fairness = tr("Roles swap after each game, so an even number is fair.")
    return form.stepper("games", tr("Games"), games, step, (tr("Fewer games"), tr("More games")), fairness)
