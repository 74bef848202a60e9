"""Choosing the opponent and the rules of a match."""

from typing import Any

from game.code import rules as code
from game.core.words import tr
from game.mass import rules as mass
from game.profile import new_match
from game.screens import names, routes
from game.screens.context import Context
from game.screens.forms import FormScene, choices
from game.screens.widgets import Button
from game.storage.settings import FRIEND, SERIES, Settings
from game.ui import form


def symbol_styles() -> dict[str, str]:
    return {"numbers": tr("Numbers"), "letters": tr("Letters"), "pegs": tr("Pegs")}


def clue_kinds() -> dict[str, str]:
    return {"counts": tr("Counts"), "boxes": tr("Box by box")}


def _manner(game: str, opponent: str) -> str:
    if opponent == FRIEND:
        return tr("Two people on this device. You pass it only to hide.")
    if game == "code":
        return {
            "easy": tr("A beginner, who forgets older clues."),
            "normal": tr("Keeps the latest clues in mind, and some older ones."),
            "hard": tr("Never contradicts a clue."),
            "master": tr("Provably perfect. It never needs more than six guesses."),
        }[opponent]
    return {
        "easy": tr("Wanders about, and follows up its hits clumsily."),
        "normal": tr("Tries only where a mass still fits."),
        "hard": tr("Combs the diagonals, and never wastes a guess."),
        "master": tr("Leaves you no good place to hide, and hides well."),
    }[opponent]


class SetUp(FormScene):
    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self.game = game
        self.chosen = context.settings

    def title(self) -> str:
        return tr("Set up {game}", game=names.game(self.game))

    def buttons(self) -> list[Button]:
        return [Button("start", tr("Start"), self._start, "primary")]

    def rows(self) -> list[form.Row]:
        row, opponent = choices(self.chosen, self._change), new_match.opponent(self.game, self.chosen)
        rows = [row(f"{self.game}_opponent", tr("Opponent"), names.opponents(), _manner(self.game, opponent))]
        rows += self._code_rows() if self.game == "code" else self._mass_rows()
        if opponent != FRIEND and self.game == "code":
            rows.append(
                row("code_in_head", tr("Your code"), {False: tr("On the screen"), True: tr("In my head")})
            )
        elif opponent != FRIEND:
            rows.append(
                row(
                    "real_board", tr("Your masses"), {False: tr("On the screen"), True: tr("On a real board")}
                )
            )
        return rows

    def _code_rows(self) -> list[form.Row]:
        chosen, row = self.chosen, choices(self.chosen, self._change)
        if chosen.games == 1:
            fairness = tr("One game is a puzzle: the breaker wins by cracking it.")
        else:
            fairness = tr("Roles swap after each game, so an even number is fair.")
        if chosen.clues == "counts":
            meaning = tr("Dots say how many symbols are right, but not which.")
        else:
            meaning = tr("Gentler: each box judges the symbol in its place.")
        return [
            form.stepper(
                "games",
                tr("Games"),
                chosen.games,
                self._step_games,
                (tr("Fewer games"), tr("More games")),
                fairness,
            ),
            row("breaks_first", tr("In the first game"), {True: tr("I break"), False: tr("I hide")}),
            row("guesses", tr("Guesses"), {limit: str(limit) for limit in code.GUESS_LIMITS}),
            row("clues", tr("Clues"), clue_kinds(), meaning),
            row("symbols", tr("Symbols"), symbol_styles()),
        ]

    def _mass_rows(self) -> list[form.Row]:
        row = choices(self.chosen, self._change)
        levels = {**{level: str(level) for level in mass.LEVELS}, SERIES: "1–4"}
        return [
            row(
                "level",
                tr("Level"),
                levels,
                tr("The level is the number of masses. 1–4 plays all four in turn."),
            ),
            row("seat", tr("Your colour"), {0: tr("Red"), 1: tr("Blue")}),
            row("guesses_first", tr("Who starts"), {True: tr("I start"), False: tr("Opponent")}),
        ]

    def _change(self, **changes: Any) -> None:
        self.chosen = self.chosen._replace(**changes)
        if opponent := changes.get(f"{self.game}_opponent"):
            self.context.say(_manner(self.game, opponent))

    def _step_games(self, step: int) -> None:
        self._change(games=min(max(self.chosen.games + step, 1), code.MOST_GAMES))
        self.context.say(f"{tr('Games')}: {self.chosen.games}")

    def _start(self) -> None:
        """Only a set-up against the computer becomes what Play starts."""
        before, solo = self.context.settings, new_match.opponent(self.game, self.chosen) != FRIEND
        changes = {
            name: value
            for name, value, old in zip(Settings._fields, self.chosen, before, strict=True)
            if value != old and (name == "symbols" or solo and name in _SET_UP)
        }
        self.context.change_settings(**changes)
        routes.play(self.context, self.game, self.chosen)


_SET_UP = Settings._fields[Settings._fields.index("code_opponent") :]
