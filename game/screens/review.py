"""Steps through the guesses of a finished match, judging each by what its player knew."""

from collections import Counter
from functools import partial

from game.code import rules as code
from game.code.coach import review as code_review
from game.code.screens import wording as code_words
from game.core.thinking import Thinking
from game.core.verdict import GRADES, Verdict
from game.core.words import number, tr
from game.mass import rules as mass
from game.mass.coach import review as mass_review
from game.match import HIDDEN, Match
from game.profile.sitting import PRACTICE, Sitting
from game.screens import commentary, names, review_art, routes, widgets
from game.screens.context import Context
from game.screens.scene import Scene
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Patch
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import FADED_INK, WHITE


class Review(Scene):
    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context)
        self.sitting, self.match = sitting, sitting.match
        runs: dict[tuple[int, bool, int], list[int]] = {}
        for index, step in enumerate(self.match.steps):
            if step.answer != HIDDEN:
                runs.setdefault((step.stage, step.player != sitting.viewer, step.player), []).append(index)
        self.runs = [runs[key] for key in sorted(runs)]  # One player's guesses in one game or level.
        self.run = self.move = 0
        self.verdicts: dict[int, Verdict] = {}
        self.job = self._judge()

    @property
    def index(self) -> int:
        return self.runs[self.run][self.move]

    def key(self, key: str) -> bool:
        if key in ("ArrowLeft", "ArrowRight"):
            self._step(1 if key == "ArrowRight" else -1)
        return key in ("ArrowLeft", "ArrowRight")

    def build(self, screen: Screen) -> None:
        if screen.wide:
            area = screen.area.at_most(1000, 600)
            picture, panel = area.cut_left(min(area.w * 0.54, area.h * 1.15), 20 if area.w > 700 else GAP)
            panel = widgets.title_bar(screen, self, tr("Review"), panel.at_most(panel.w, 440))
            side, panel = panel.cut_top(TOUCH)
            row, card = panel.cut_bottom(TOUCH)
        else:
            side, body = widgets.title_bar(screen, self, tr("Review")).cut_top(TOUCH)
            row, body = body.cut_bottom(TOUCH + 4 * (body.h > 500))
            card, picture = body.cut_bottom(min(max(body.h - body.w - GAP, 138), 190))
        step = self.match.steps[self.index]
        whose = f"{names.player(self.sitting, step.player)} · {names.stage(self.sitting, step.stage)}"
        if len(self.runs) > 1:
            screen.button(
                "side", side, whose, self._next_run, "chip", "turn", f"{whose}. {tr('Switch side')}"
            )
        else:
            screen.text("side", side, Text(whose, HEADING, screen.theme.text, bold=True))
        self._draw_picture(screen, picture)
        self._draw_card(screen, card)
        before, row = row.cut_left(TOUCH + 12)
        after, row = row.cut_right(TOUCH + 12)
        screen.button(
            "before", before, "", partial(self._step, -1), "primary", "previous", tr("Previous move")
        )
        screen.button("retry", row, tr("Try from here"), self._try_again)
        screen.button("after", after, "", partial(self._step, 1), "primary", "next", tr("Next move"))
        screen.start = "after"

    def _draw_picture(self, screen: Screen, box: Box) -> None:
        steps, known = self.match.steps, self.match.knowledge_before(self.index)
        if isinstance(known, code.BreakerView):
            rows = [
                (code.Turn(steps[at].guess, steps[at].answer), self.verdicts.get(at))
                for at in self.runs[self.run]
            ]
            review_art.narrowing(screen, box, rows, self.move, self.context.settings.symbols)
        else:
            step = steps[self.index]
            review_art.heat_map(screen, box.square(), known, step, self.verdicts.get(self.index))

    def _draw_card(self, screen: Screen, card: Box) -> None:
        screen.draw("card", card, widgets.PAPER)
        top, rest = card.inset(12, 8).cut_top(28, 2)
        if rest.h > 130:
            summary, rest = rest.cut_bottom(min(rest.h - 92, 84), 2)
            self._draw_summary(screen, summary)
        badge, top = top.cut_right(min(96, top.w * 0.34))
        screen.text("move", top, Text(self._heading(), HEADING, bold=True, align=0), "subheading")
        if verdict := self.verdicts.get(self.index):
            screen.draw("grade:face", badge.inset(0, 1), Patch(review_art.GRADE_COLOURS[verdict.grade], 99))
            screen.text("grade", badge.inset(6, 1), Text(_grade(verdict.grade), BODY, WHITE, bold=True))
            counts, notes = rest.cut_top(20 if rest.w > 270 else 34, 2)
            screen.text("counts", counts, Text(self._counts(verdict), SMALL + 1, bold=True, align=0))
            screen.text("notes", notes, Text(self._notes(verdict), BODY + (notes.h > 150), align=0, rise=0))

    def _draw_summary(self, screen: Screen, box: Box) -> None:
        verdicts = [self.verdicts.get(index) for index in self.runs[self.run]]
        words, marks = box.cut_bottom(18, 2)
        review_art.timeline(screen, marks, verdicts, self.move)
        grades = Counter(verdict.grade for verdict in verdicts if verdict)
        tally = " · ".join(f"{_grade(grade)} {grades[grade]}" for grade in GRADES if grades[grade])
        screen.text("summary", words, Text(tally, SMALL - 1, FADED_INK))

    def _heading(self) -> str:
        step = self.match.steps[self.index]
        shown = (
            self._shown(step.guess)
            if self.match.game == "code"
            else f"{step.guess} {commentary.answer_word(step.answer)}"
        )
        return tr("Guess {number}: {row}", number=self.move + 1, row=shown)

    def _shown(self, move: str) -> str:
        return code_words.row(move, self.context.settings.symbols) if self.match.game == "code" else move

    def _counts(self, verdict: Verdict) -> str:
        before, after = number(verdict.before), number(verdict.after)
        if self.match.game == "code":
            return tr("Codes: {before} before, {after} after", before=before, after=after)
        return tr("Layouts: {before} before, {after} after", before=before, after=after)

    def _notes(self, verdict: Verdict) -> str:
        notes = [code_words.phrase(note, self.context.settings.symbols) for note in verdict.notes]
        if verdict.better and not any(verdict.better in note.values.values() for note in verdict.notes):
            notes.append(tr("Better: {move}.", move=self._shown(verdict.better)))
        if verdict.luck:
            notes.append(tr("The answer was lucky.") if verdict.luck > 0 else tr("The answer was unlucky."))
        return " ".join(notes)

    def _step(self, step: int) -> None:
        if 0 <= self.move + step < len(self.runs[self.run]):
            self._go(self.run, self.move + step)
        else:
            run = (self.run + step) % len(self.runs)
            self._go(run, 0 if step > 0 else len(self.runs[run]) - 1)

    def _next_run(self) -> None:
        self._go((self.run + 1) % len(self.runs), 0)

    def _go(self, run: int, move: int) -> None:
        self.run, self.move = run, move
        self.context.say(
            f"{names.player(self.sitting, self.match.steps[self.index].player)}, {self._heading()}."
        )
        self.job = self._judge()

    def _judge(self) -> Thinking[None]:
        """The move in view comes first, and then the rest of its side for the charts."""
        shown = self.index
        for at, index in enumerate((shown, *self.runs[self.run])):
            if index not in self.verdicts:
                self.verdicts[index] = yield from _verdict(self.match, index)
                self.context.changed = True
            if not at:
                verdict = self.verdicts[shown]
                self.context.say(f"{_grade(verdict.grade)}. {self._counts(verdict)}. {self._notes(verdict)}")

    def _try_again(self) -> None:
        old, people = self.match, self.sitting.people
        match = old.with_moves(old.moves[: self.index])
        # A friend who sent a challenge is not here to take the device.
        red, blue = (
            each if seat in people else each._replace(computer=each.computer or "master")
            for seat, each in enumerate(old.players)
        )
        match.players = red, blue
        sitting = routes.seated(self.context, match, PRACTICE)
        sitting.own_secret = self.sitting.own_secret
        routes.start(self.context, sitting)


def _verdict(match: Match, index: int) -> Thinking[Verdict]:
    step, known = match.steps[index], match.knowledge_before(index)
    if isinstance(known, mass.HunterView):
        return mass_review.review(known, mass.parse_hole(step.guess), step.answer != mass.EMPTY)
    assert isinstance(match.rules, code.Rules)
    return code_review.review(
        known, step.guess, step.answer, last=len(known.turns) == match.rules.guesses - 1
    )


def _grade(grade: str) -> str:
    return (tr("Best"), tr("Good"), tr("Fair"), tr("Poor"), tr("Wasted"))[GRADES.index(grade)]
