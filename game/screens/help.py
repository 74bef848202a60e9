"""Help during play. All of it is off until asked for, and any of it marks the match as helped."""

from functools import partial

from game.core.words import tr
from game.profile.sitting import MATCH
from game.screens import files, routes
from game.screens.board import AtTable
from game.screens.forms import FormScene
from game.screens.preferences import Preferences
from game.screens.rule_book import KeyList, RuleBook
from game.screens.widgets import Button
from game.ui import form


class Help(FormScene):
    def __init__(self, board: AtTable) -> None:
        super().__init__(board.context)
        self.board = board

    def title(self) -> str:
        return tr("Help")

    def buttons(self) -> list[Button]:
        return [Button("done", tr("Done"), self.back, "primary")]

    def rows(self) -> list[form.Row]:
        context, sitting = self.context, self.board.sitting
        game, rows = sitting.match.game, []
        if self.board.guessing:
            hint = tr("Show the move") if self.board.hints_told else tr("Give me a nudge")
            note = tr("Hints and aids use only what you know. The match is marked as helped.")
            rows.append(form.buttons("hints", tr("Hint"), {"hint": (hint, self._hint)}, note))
        if game == "code":
            aids = {"count": tr("Count the codes left"), "warn": tr("Warn when a guess contradicts a clue")}
        else:
            aids = {"marks": tr("Mark holes that must be empty")}
        for aid, title in aids.items() if not sitting.match.over else ():
            options = {False: tr("Off"), True: tr("On")}
            rows.append(form.choice(aid, title, options, aid in sitting.aids, partial(self._switch, aid)))
        reading = {
            "rules": (tr("Rules"), lambda: context.open(RuleBook(context, game))),
            "keys": (tr("Keys"), lambda: context.open(KeyList(context, game))),
        }
        if sitting.kind == MATCH:
            reading["lesson"] = tr("Guided game"), lambda: routes.begin_lesson(context, game)
        more = {
            "settings": (tr("Settings"), lambda: context.open(Preferences(context))),
            "export": (tr("Export match"), lambda: files.export_match(context, sitting)),
        }
        return [
            *rows,
            form.buttons("reading", tr("How to play"), reading),
            form.buttons("more", tr("More"), more),
        ]

    def _hint(self) -> None:
        self.context.close()
        self.board.give_hint()

    def _switch(self, aid: str, on: bool) -> None:
        sitting = self.board.sitting
        sitting.aids = [other for other in sitting.aids if other != aid] + [aid] * on
        sitting.helped |= on
        self.board.table.save()
