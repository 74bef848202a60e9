"""Help during play. All of it is off until asked for, and any of it marks the match as helped."""

from functools import partial

from game.profile.sitting import MATCH
from game.scenes import files, routes
from game.scenes.at_table import AtTable
from game.scenes.chrome import Button
from game.scenes.forms import FormScene
from game.scenes.preferences import Preferences
from game.scenes.rule_book import KeyList, RuleBook
from game.ui import form
from game.words import tr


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
