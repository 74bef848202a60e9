"""A match in play: whose move it is, the computer's turns, saving, and which scene comes next."""

from game.code import rules as code
from game.core.phrases import Refusal
from game.core.thinking import Thinking, finish
from game.core.words import tr
from game.mass import rules as mass
from game.modes import daily
from game.profile import answers, computer
from game.profile.sitting import DAILY, MATCH, Sitting
from game.screens import commentary, routes
from game.screens.context import Context
from game.screens.dialog import Dialog
from game.screens.scene import Scene, think_a_little
from game.screens.widgets import Button
from game.storage import results
from game.storage.saves import Overtaken

# The pause before each of the computer's guesses, in milliseconds. It is for the eye only.
_PACE = {"slow": 1500, "normal": 750, "fast": 300, "instant": 0}


class Table:
    def __init__(self, context: Context, sitting: Sitting) -> None:
        self.context = context
        self.sitting = sitting
        self.hurried = False
        self._thinking: Thinking[None] | None = None
        self._choice = ""
        self._waited = 0.0

    @property
    def answering(self) -> bool:
        return bool(self.sitting.asked or self.sitting.sheet) and not self.sitting.ended

    @property
    def computer_to_guess(self) -> bool:
        match = self.sitting.match
        waiting = self.sitting.ended or self.answering or match.hiding
        return not waiting and bool(match.players[match.turn].computer)

    def seat_players(self) -> None:
        """Brings up what the match needs now. Two people get there through the hand-over."""
        from game.screens.hand_over import HandOver

        self._hide_what_needs_no_screen()
        two_people = len(self.sitting.people) == 2
        self.context.home(HandOver(self) if two_people else self.scene())
        self.save()

    def scene(self) -> Scene:
        hiding = self.sitting.match.hiding and not self.sitting.ended
        if self.sitting.match.game == "code":
            from game.code.screens.board import CodeBoard

            return CodeBoard(self)
        from game.mass.screens.board import MassBoard
        from game.mass.screens.placing import MassPlacing

        return MassPlacing(self) if hiding else MassBoard(self)

    def hide(self, secret: str) -> None:
        try:
            self.sitting.match.play(f"hide {secret}")
        except Refusal as reason:
            self.context.refuse(reason)
            return
        self.sitting.draft = ""
        self.context.sound("place")
        self.seat_players()

    def guess(self, move: str) -> bool:
        """Returns whether it was accepted. A guess at an unseen secret waits for its answer."""
        sitting = self.sitting
        try:
            if self._secret_is_unseen():
                sitting.asked = self._checked(move)
                self.context.sound("place")
                commentary.ask(self.context, sitting)
            else:
                sitting.match.play(move)
                commentary.report(self.context, sitting)
                answers.play_owed(sitting)
        except Refusal as reason:
            self.context.refuse(reason)
            return False
        self.save()
        return True

    def tell(self, told: list[str]) -> None:
        """Takes the person's answers about their own secret, new or corrected."""
        self._thinking, self._choice, self._waited = None, "", 0
        try:
            if answers.tell(self.sitting, told):
                commentary.report(self.context, self.sitting)
                if self.computer_to_guess:
                    self.skip_pause()  # The person who answers sets the pace.
            else:
                self.context.refuse(commentary.contradiction(self.sitting))
        except Refusal as reason:
            self.context.refuse(reason)
        if self.save():
            self.tick(0)

    def go_on(self) -> None:
        """Clears an ended game or level off the table."""
        from game.screens.result import Result

        if self.sitting.match.over:
            self.context.home(Result(self.context, self.sitting))
        else:
            self.hurried = False
            self.sitting.clear_table()
            self.seat_players()

    def tick(self, elapsed: float) -> bool:
        if not self.computer_to_guess:
            return False
        self._thinking = self._thinking or self._think()
        self._waited += elapsed
        if not self._choice:
            think_a_little(self._thinking)
        if self._choice and (self.hurried or self._waited >= _PACE[self.context.settings.pace]):
            move, self._choice, self._thinking, self._waited = self._choice, "", None, 0
            self.guess(move)
        return True

    def skip_pause(self) -> None:
        self._waited = max(_PACE.values())

    def save(self) -> bool:
        """Returns False if it has had to ask about another tab instead."""
        context, sitting = self.context, self.sitting
        try:
            if sitting.match.over:
                context.saves.finish(sitting)
            else:
                context.saves.keep(sitting)
        except Overtaken:
            self.ask_about_other_tab()
            return False
        if sitting.kind == MATCH and sitting.match.over and sitting.people:
            results.add(context.store, [results.of(sitting)])
        elif sitting.kind == DAILY:
            daily.record(context.store, sitting)
        return True

    def ask_about_other_tab(self) -> None:
        context, slot = self.context, self.sitting.slot

        def keep_this() -> None:
            context.saves.claim(slot)
            context.close()
            self.save()

        buttons = [
            Button("theirs", tr("Follow the other tab"), lambda: routes.resume(context, slot), "primary"),
            Button("ours", tr("Keep this one instead"), keep_this),
        ]
        text = tr("Another tab or window has changed this match. Only one of the two can be kept.")
        context.open(Dialog(context, tr("Played elsewhere"), text, buttons, back=context.home))

    def _think(self) -> Thinking[None]:
        match = self.sitting.match
        level, view = match.players[match.turn].computer, match.knowledge(match.stage, match.turn)
        assert level
        self._choice = yield from computer.guess(view, level, self.sitting.seed + match.stage)

    def _hide_what_needs_no_screen(self) -> None:
        sitting, match = self.sitting, self.sitting.match
        while match.hiding and not sitting.ended:
            if level := match.players[match.turn].computer:
                seed = sitting.hiding_seed + 2 * match.stage + match.turn
                match.play(f"hide {finish(computer.secret(match.rules, match.stage, level, seed))}")
            elif sitting.own_secret:
                match.play("hide ?")
            else:
                return

    def _secret_is_unseen(self) -> bool:
        match = self.sitting.match
        if match.game == "code":
            return match.code_view(None).boards[-1].unseen
        return match.mass_view(None).boards[-1].unseen[1 - match.turn]

    def _checked(self, move: str) -> str:
        if self.sitting.match.game == "code":
            return code.parse_guess(move)
        hole = mass.hole_name(mass.parse_hole(move))
        if any(told.startswith(hole) for told in answers.given(self.sitting)):
            raise Refusal("{hole} was already tried.", hole=hole)
        return hole
