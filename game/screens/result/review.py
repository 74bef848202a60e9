"""Steps through the guesses of a finished match, judging each by what its player knew."""

from functools import partial

from game.core.appraisal import Appraisal, Rating
from game.core.jobs import Job
from game.core.moves import Step
from game.core.text.translation import number, tr
from game.core.verdict import Verdict
from game.modes import practice, secrecy, stakes
from game.modes.registry import mode_of
from game.play import names
from game.play.saved import SavedMatch
from game.screens.common import widgets
from game.screens.common.context import BaseScene
from game.screens.game_screens import Reviewed
from game.screens.result import ratings
from game.screens.services import Services
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Patch
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import WHITE


class Review(BaseScene):
    def __init__(self, services: Services, saved: SavedMatch, appraisal: Appraisal | None = None) -> None:
        super().__init__(services.context)
        self.services, self.saved, self.view = services, saved, mode_of(saved.kind).view(saved)
        self.match = self.view.match
        self.screens = services.screens_of(self.match.game)
        runs: dict[tuple[int, bool, int], list[Step]] = {}
        for step in self.match.steps:
            runs.setdefault((step.stage, step.player != self.view.viewer, step.player), []).append(step)
        self.runs = [runs[key] for key in sorted(runs)]  # One player's guesses in one game or level.
        self.run = self.move = 0
        self._appraisal = appraisal or Appraisal(self.match)
        self.verdicts = self._appraisal.verdicts
        self._ratings: dict[int, Rating | None] = {}
        self._secrets = secrecy.to_show(saved, self.view, services.profile)
        self._opening: tuple[Step, str] | None = None  # The move that it opened on, and why.
        self.job = self._open_on_turning_point()

    def shown(self) -> None:
        self.tick(0)  # After a result all is judged already, and the first move must not flash by.

    @property
    def step(self) -> Step:
        return self.runs[self.run][self.move]

    def key(self, key: str) -> bool:
        if key in ("ArrowLeft", "ArrowRight"):
            self._move_by(1 if key == "ArrowRight" else -1)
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
            wanted = self.screens.review_height(body.w, len(self.runs[0]))
            card, picture = body.cut_bottom(min(max(body.h - wanted - 12, 138), 290), 12)
        stage = self.match.game.stage_name(self.match.rules, self.step.stage)
        whose = f"{names.player(self.view, self.step.player)} · {stage}"
        if len(self.runs) > 1:
            screen.button(
                "side", side, whose, self._next_run, "chip", "turn", f"{whose}. {tr('Switch side')}"
            )
        else:
            screen.text("side", side, Text(whose, HEADING, screen.theme.text, bold=True))
        secret = self._secrets[1 - self.step.player].get(self.step.stage)
        reviewed = Reviewed(self.match, self.runs[self.run], self._run_verdicts(), self.move, secret)
        self.screens.draw_review(screen, picture, reviewed)
        self._draw_card(screen, card)
        before, row = row.cut_left(TOUCH + 12)
        after, row = row.cut_right(TOUCH + 12)
        screen.button(
            "before", before, "", partial(self._move_by, -1), "primary", "previous", tr("Previous move")
        )
        screen.button("retry", row, tr("Try from here"), self._try_again)
        screen.button("after", after, "", partial(self._move_by, 1), "primary", "next", tr("Next move"))
        screen.start = "after"

    def _draw_card(self, screen: Screen, card: Box) -> None:
        screen.draw("card", card, widgets.PAPER)
        if self._opening and self.step == self._opening[0]:
            widgets.ribbon(screen, "turning-point", card, self._opening[1])
        top, rest = card.inset(12, 6).moved(0, 3).cut_top(28, 0)
        if rest.h > 215:
            place, rest = rest.cut_bottom(48, 2)
            ratings.draw(screen, "", place.moved(0, -4), self._ratings.get(self.step.player))
        if rest.h > 126:
            place, rest = rest.cut_bottom(min(rest.h - 86, 84), 2)
            ratings.summary(screen, place, self._run_verdicts(), self.move)
        badge, top = top.cut_right(min(96, top.w * 0.34))
        screen.text("move", top, Text(self._heading(), HEADING, bold=True, align=0), "subheading")
        if verdict := self.verdicts.get(self.step):
            screen.draw("grade:face", badge.inset(0, 1), Patch(ratings.COLOURS[verdict.grade], 99))
            screen.text("grade", badge.inset(6, 1), Text(ratings.name(verdict.grade), BODY, WHITE, bold=True))
            words = Text(self._counts(verdict), SMALL + 1, bold=True, align=0)
            counts, notes = rest.cut_top(20 if words.width * 0.85 < rest.w else 34, 2)
            screen.text("counts", counts, words)
            screen.text("notes", notes, Text(self._notes(verdict), BODY + (notes.h > 150), align=0, rise=0))

    def _run_verdicts(self) -> list[Verdict | None]:
        return [self.verdicts.get(step) for step in self.runs[self.run]]

    def _heading(self) -> str:
        shown = self.screens.shown_step(self.match.rules, self.step)
        return tr("Guess {number}: {row}", number=self.move + 1, row=shown)

    def _counts(self, verdict: Verdict) -> str:
        return self.screens.secrets_left(number(verdict.before), number(verdict.after))

    def _notes(self, verdict: Verdict) -> str:
        rules, notes = (
            self.match.rules,
            [self.screens.worded(self.match.rules, note) for note in verdict.notes],
        )
        named = [value for note in verdict.notes for value in note.values.values()]
        if verdict.better is not None and self.match.notation.guess_text(verdict.better) not in named:
            notes.append(tr("Better: {move}.", move=self.screens.shown_guess(rules, verdict.better)))
        if verdict.luck:
            notes.append(tr("The answer was lucky.") if verdict.luck > 0 else tr("The answer was unlucky."))
        return " ".join(notes)

    def _move_by(self, way: int) -> None:
        if 0 <= self.move + way < len(self.runs[self.run]):
            self._go(self.run, self.move + way)
        else:
            run = (self.run + way) % len(self.runs)
            self._go(run, 0 if way > 0 else len(self.runs[run]) - 1)

    def _next_run(self) -> None:
        self._go((self.run + 1) % len(self.runs), 0)

    def _go(self, run: int, move: int) -> None:
        self.run, self.move = run, move
        self.context.say(f"{names.player(self.view, self.step.player)}, {self._heading()}.")
        self.job = self._judge()

    def _open_on_turning_point(self) -> Job[None]:
        """Or else on the first move. Moving on before it is found replaces this job."""
        player = reviewed_player(self.saved)
        step, why = yield from opening(self._appraisal, player)
        step = step or next(run[0] for run in self.runs if run[0].player == player)
        self._opening = step, why
        self.run, self.move = next((at, run.index(step)) for at, run in enumerate(self.runs) if step in run)
        self.context.say(f"{why}. {self._heading()}.")
        yield from self._judge()

    def _judge(self) -> Job[None]:
        """The move in view comes first, and then the rest of its side for the charts."""
        shown = self.step
        verdict = yield from self._appraisal.judging(shown)
        self.context.say(f"{ratings.name(verdict.grade)}. {self._counts(verdict)}. {self._notes(verdict)}")
        for step in self.runs[self.run]:
            if step not in self.verdicts:
                yield from self._appraisal.judging(step)
                self.context.changed = True
        self._ratings[shown.player] = yield from self._appraisal.rating(shown.player)

    def _try_again(self) -> None:
        saved = self.saved
        players = mode_of(saved.kind).practice_players(saved, self.context.settings.name)
        record = saved.record.before(self.step)
        self.services.start(practice.going_on(saved, record, players, self.services.host), self._uncover)

    def _uncover(self) -> None:
        """Practice would find a secret that is still covered."""
        if secrecy.is_covered(self.saved, self.view, self.services.profile):
            secrecy.uncover(self.saved, self.services.profile)


def reviewed_player(saved: SavedMatch) -> int:
    """The one whose result it is, if they guessed."""
    owner = stakes.owner(saved)
    return owner if any(step.player == owner for step in saved.record.match.steps) else 1 - owner


def opening(appraisal: Appraisal, player: int) -> Job[tuple[Step | None, str]]:
    """The turning point, and the words for it or for its lack."""
    if step := (yield from appraisal.turning_point(player)):
        return step, tr("Turning point")
    return None, tr("No costly mistake") if appraisal.mistakes(player) else tr("No mistake")
