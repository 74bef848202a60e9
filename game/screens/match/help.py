"""Help during play. All of it is off until asked for, and any of it marks the match as helped."""

from functools import partial

from game.core.text.translation import tr
from game.modes.lesson import new_lesson
from game.play.events import SwitchAid
from game.screens.board.board import BoardScene
from game.screens.common.widgets import Button
from game.screens.menus.forms import FormScene
from game.screens.rules import KeyList
from game.screens.services import Services
from game.screens.settings.settings import SettingsScene
from game.ui import form
from game.ui.screen import Action


class Help(FormScene):
    def __init__(self, services: Services, board: BoardScene, export: Action) -> None:
        super().__init__(services)
        self.board, self._export = board, export

    def title(self) -> str:
        return tr("Help")

    def buttons(self) -> list[Button]:
        return [Button("done", tr("Done"), self.back, "primary")]

    def rows(self) -> list[form.Row]:
        services, context, view = self.services, self.context, self.board.view
        game, rows = view.match.game, []
        if view.guessing:
            hint = tr("Show the move") if self.board.hints_given else tr("Give me a nudge")
            note = tr("Hints and aids use only what you know. The match is marked as helped.")
            rows.append(form.buttons("hints", tr("Hint"), {"hint": (hint, self._hint)}, note))
        if view.correctable and not view.progress.correction:
            correct = {"correct": (tr("Correct an answer"), self._correct)}
            rows.append(form.buttons("answers", tr("Your answers"), correct))
        if not view.match.over:
            options = {False: tr("Off"), True: tr("On")}
            for aid, title in services.screens_of(game).aid_titles().items():
                rows.append(
                    form.choice(aid, title, options, aid in view.progress.aids, partial(self._switch, aid))
                )
        reading = {
            "rules": (tr("Rules"), self.board.controller.open_rules),
            "keys": (tr("Keys"), lambda: context.open(KeyList(services, game))),
        }
        if self.board.controller.mode.ordinary:
            reading["lesson"] = tr("Guided game"), self._begin_lesson
        more = {
            "settings": (tr("Settings"), lambda: context.open(SettingsScene(services))),
            "export": (tr("Export match"), self._export),
        }
        return [
            *rows,
            form.buttons("reading", tr("How to play"), reading),
            form.buttons("more", tr("More"), more),
        ]

    def _hint(self) -> None:
        self.context.close()
        self.board.give_hint()

    def _correct(self) -> None:
        self.context.close()
        self.board.correct()

    def _switch(self, aid: str, on: bool) -> None:
        self.board.controller.send(SwitchAid(aid, on))

    def _begin_lesson(self) -> None:
        game = self.board.view.match.game
        self.services.start(new_lesson(game, self.context.settings.name, self.services.host))
