"""The choices of Code, as rows of a form."""

from game.code.rules import GAME_COUNTS, GUESS_LIMITS
from game.code.screens.wording import clue_kinds
from game.core.game import Choices
from game.core.words import tr
from game.screens.context import Context
from game.screens.game_screens import Change
from game.ui import form


def symbols_row(choices: Choices, change: Change) -> form.Row:
    styles = {"numbers": tr("Numbers"), "letters": tr("Letters"), "pegs": tr("Pegs")}
    return form.choices(choices, change)("symbols", tr("Symbols"), styles)


def set_up_rows(context: Context, choices: Choices, change: Change) -> list[form.Row]:
    row = form.choices(choices, change)
    if choices["clues"] == "counts":
        meaning = tr("Dots say how many symbols are right, but not which.")
    else:
        meaning = tr("Gentler: each box judges the symbol in its place.")
    return [
        _games_row(context, choices["games"], change),
        row("breaks_first", tr("In the first game"), {True: tr("I break"), False: tr("I hide")}),
        row("guesses", tr("Guesses"), {limit: str(limit) for limit in GUESS_LIMITS}),
        row("clues", tr("Clues"), clue_kinds(), meaning),
        symbols_row(choices, change),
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
