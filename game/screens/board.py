"""What the boards of both games share: the bar with the scores, hints, and the button that goes on."""

from game.code.screens import wording as code_words
from game.core.phrases import Phrase
from game.core.thinking import Thinking
from game.core.verdict import Hint
from game.core.words import tr
from game.match import HIDDEN, Knowledge
from game.profile.sitting import CHALLENGE, DAILY, LESSON, MATCH, PRACTICE, Sitting
from game.screens import names, widgets
from game.screens.director import Table
from game.screens.scene import Scene
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Outline, Slab, Sprite
from game.ui.motion import Motion
from game.ui.screen import Screen
from game.ui.text import HEADING, SMALL, Text
from game.ui.theme import CREAM, GOLD

_ONE_LINE_FROM = 300


class AtTable(Scene):
    def __init__(self, table: Table) -> None:
        super().__init__(table.context)
        self.table = table
        self._hint: tuple[Knowledge, Hint] | None = None
        self._hint_told: tuple[Knowledge | None, int] = None, 0
        self._scores = self._scores_before = table.sitting.match.scores
        self._first_match = table.sitting.kind == MATCH and not self.context.saves.past_keys()

    @property
    def sitting(self) -> Sitting:
        return self.table.sitting

    @property
    def guessing(self) -> bool:
        """Whether a person may guess now."""
        sitting = self.sitting
        return not (
            sitting.ended or sitting.match.hiding or self.table.answering or self.table.computer_to_guess
        )

    @property
    def known(self) -> Knowledge:
        match = self.sitting.match
        return match.knowledge(match.stage, match.turn)

    @property
    def hint(self) -> Hint | None:
        return self._hint[1] if self._hint and self.guessing and self._hint[0] == self.known else None

    @property
    def hints_told(self) -> int:
        """For this move: none, the nudge, or the move as well."""
        return self._hint_told[1] if self.guessing and self._hint_told[0] == self.known else 0

    def find_hint(self) -> Thinking[Hint]:
        raise NotImplementedError

    def tick(self, elapsed: float) -> bool:
        if self.sitting.kind == LESSON and self.guessing and not self.hint and not self.job:
            self.job = self._prepare_hint()
        return self.table.tick(elapsed) | super().tick(elapsed)

    def back(self) -> None:
        self.context.home()

    def storage_changed(self) -> None:
        if not self.sitting.match.over and self.context.saves.is_overtaken(self.sitting.slot):
            self.table.ask_about_other_tab()

    def key(self, key: str) -> bool:
        if key == "?" and self.guessing:
            self.give_hint()
        return key == "?"

    def give_hint(self) -> None:
        self.sitting.helped = True
        self.job = self._tell_hint(self.known)
        self.table.save()

    def worded(self, phrase: Phrase) -> str:
        return code_words.phrase(phrase, self.context.settings.symbols)

    def _prepare_hint(self) -> Thinking[None]:
        known = self.known
        self._hint = known, self.hint or (yield from self.find_hint())
        if self.sitting.kind == LESSON and self.hint:
            self.context.say(" ".join(self.lesson_lines(self.hint)[::-1]), shown=False)

    def lesson_lines(self, hint: Hint) -> tuple[str, str]:
        """What to do next in a guided game, and why."""
        raise NotImplementedError

    def _tell_hint(self, known: Knowledge) -> Thinking[None]:
        if self.guessing and known == self.known:
            yield from self._prepare_hint()
        if hint := self.hint:
            self._hint_told = known, min(self.hints_told + 1, 2)
            self.context.say(self.worded(hint.nudge if self.hints_told == 1 else hint.reason))

    def message(self, screen: Screen, box: Box, prompt: str, otherwise: str = "") -> None:
        screen.intro = prompt
        lesson = self.hint if self.sitting.kind == LESSON and not self.context.refused else None
        if lesson:
            widgets.message(screen, box, *self.lesson_lines(lesson))
        else:
            latest = self.context.news or otherwise or self._offer_of_guide()
            widgets.message(screen, box, prompt, latest, self.context.refused)

    def _offer_of_guide(self) -> str:
        unplayed = all(step.answer == HIDDEN for step in self.sitting.match.steps)
        offer = tr("New here? The light bulb has the rules and a guided game.")
        return offer if self._first_match and self.guessing and unplayed else ""

    def go_on_button(self, screen: Screen, box: Box) -> None:
        match = self.sitting.match
        text = tr("Result") if match.over else tr("Next game") if match.game == "code" else tr("Next level")
        screen.button("go-on", box, text, self.table.go_on, "primary")
        screen.start = "go-on"

    def bar(self, screen: Screen, area: Box, two_lines: bool = False) -> Box:
        """The way back, both scores, help and mute. Returns the room below them."""
        sitting = self.sitting
        gap = GAP if area.h > 320 else 3
        line, area = area.cut_top(TOUCH, gap)
        back, line = line.cut_left(TOUCH, 4)
        mute, line = line.cut_right(TOUCH, 4)
        help_button, line = line.cut_right(TOUCH, 4)
        game = names.game(sitting.match.game)
        screen.element("heading", line, "heading", f"{game}: {names.stage(sitting, sitting.stage)}")
        screen.button("back", back, "", self.back, "chip", "back", tr("Back"))
        if sitting.kind in (DAILY, CHALLENGE, LESSON):
            screen.text("kind", line, Text(names.kind(sitting.kind), HEADING, screen.theme.text, bold=True))
        elif two_lines or line.w + 3 * TOUCH + 12 < _ONE_LINE_FROM:
            title = names.kind(PRACTICE) if sitting.kind == PRACTICE else game
            screen.draw("kind", line, Text(title, HEADING + 3, screen.theme.text, bold=True))
            scores, area = area.cut_top(52 if area.h > 300 else 30, gap)
            self._plaques(screen, scores)
        else:
            self._plaques(screen, line.at_most(460, line.h))
        screen.button("help", help_button, "", self._open_help, "chip", "help", tr("Help"))
        widgets.mute_button(screen, self.context, mute)
        return area

    def _plaques(self, screen: Screen, box: Box) -> None:
        sitting, scores = self.sitting, self.sitting.match.scores
        if scores != self._scores:
            self._scores_before, self._scores = self._scores, scores
        for seat, plaque in enumerate(box.columns(2, GAP if box.w > 200 else 4)):
            key, name = f"score-{seat}", names.player(sitting, seat)
            screen.draw(f"{key}:face", plaque, Slab("walnut", 11, 3))
            screen.element(
                key, plaque, "text", tr("{name}, points: {points}", name=name, points=scores[seat])
            )
            if seat == sitting.match.turn and not sitting.ended:
                screen.draw(f"{key}:turn", plaque, Outline(GOLD, 11, 2))
            inside = plaque.inset(5, 2)
            if plaque.w < 125 and plaque.h >= TOUCH:
                words, inside = inside.inset(0, 1).cut_top(16, 0)
                pin, number = inside.at_most(52, inside.h).columns(2, 0)
            else:
                pin, inside = inside.inset(inside.w / 50, 0).cut_left(min(inside.h, 30, inside.w / 6), 1)
                number, words = inside.cut_right(min(inside.w / 3.4, 36), 0)
            screen.draw(f"{key}:pin", pin.square(), Sprite(f"pin-{names.COLOURS[seat]}"))
            screen.draw(f"{key}:name", words, Text(name, SMALL + 2 * (plaque.w > 150), CREAM))
            count = Motion(fade=False, duration=250, count_from=self._scores_before[seat])
            screen.draw(f"{key}={scores[seat]}", number, Text(str(scores[seat]), 24, CREAM, bold=True), count)

    def _open_help(self) -> None:
        from game.screens.help import Help

        self.context.open(Help(self))
