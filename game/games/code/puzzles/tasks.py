"""The words of the kinds that ask for more than the code: a false clue, and a guess that tells all."""

from game.core.reasoning.explainer import Page, Question, joined
from game.core.reasoning.liars import CLASH
from game.core.reasoning.marks import Marks
from game.core.reasoning.solver import Deduction
from game.core.text.translation import all_of, tr
from game.games.code import spots
from game.games.code.breaker import wrong_turns
from game.games.code.clues import Turn, clue
from game.games.code.puzzles import counting
from game.games.code.puzzles.logic import TELL_APART
from game.games.code.puzzles.sentences import CodeExplainer
from game.games.code.size import Row


class LiarExplainer(CodeExplainer):
    def goal(self) -> str:
        return tr("Exactly one clue is false. Find the code that fits all the others.")

    def how_to_mark(self) -> str:
        return tr("Press a row once to mark it true, twice for false.")

    def question(self, step: Deduction) -> Question | None:
        if not step.marks.spots & spots.ROWS:
            return super().question(step)
        rows = spots.of_rows(len(self.view.turns))
        if step.marks.yes:
            return Question(tr("Which row is the false one?"), rows, True)
        return Question(tr("Which row must be true?"), rows, False)

    def nudge(self, step: Deduction) -> Page:
        if step.technique != CLASH or step.marks.yes or not step.trial:
            return super().nudge(step)
        rows = spots.rows_in(step.trial.supposed.no)
        numbers = all_of([str(row + 1) for row in rows])
        text = tr("See whether rows {rows} can both be true, and what that says of the others.", rows=numbers)
        return Page(text, rows)

    def conclusion(self, step: Deduction) -> str:
        if step.technique == CLASH and step.marks.no:
            return tr("So one of those two rows is the false one, and {facts}.", facts=self.facts(step.marks))
        return super().conclusion(step)

    def objection(self, marks: Marks) -> Page | None:
        wrong = wrong_turns(self.whole(spots.placed_row(marks, self.size)), self.view)
        if len(wrong) == 1:
            return None
        if not wrong:
            return Page(tr("If that were the code, no clue would be false."))
        numbers = all_of([str(row + 1) for row in wrong[:2]])
        return Page(
            tr("If that were the code, rows {rows} would both be false.", rows=numbers), tuple(wrong[:2])
        )


class FoxExplainer(LiarExplainer):
    def goal(self) -> str:
        return joined(tr("At most one clue is false."), tr("Find the code that fits all the others."))


class TwoExplainer(CodeExplainer):
    def goal(self) -> str:
        return tr("Several codes still fit. Find a guess whose clue would tell you which one it is.")

    def facts(self, marks: Marks) -> str:
        if marks.yes & spots.GUESS:
            return tr("{row} tells the codes apart", row=self.spell(spots.guessed_row(marks, self.size)))
        return super().facts(marks)

    def wrong_mark(self, mark: Marks) -> Page:
        if not mark.yes & spots.GUESS:
            return super().wrong_mark(mark)
        if spots.NO_SYMBOL in spots.guessed_row(mark, self.size):
            return Page(tr("Your guess is wrong. However you finish it, two codes give it the same clue."))
        page = self.objection(mark) or Page()
        return page._replace(text=joined(tr("Your guess is wrong."), page.text))

    def rubbed_out(self, mark: Marks) -> Page:
        return Page(tr("Your guess is taken out.")) if mark.yes & spots.GUESS else super().rubbed_out(mark)

    def question(self, step: Deduction) -> Question | None:
        return None if step.technique == TELL_APART else super().question(step)

    def nudge(self, step: Deduction) -> Page:
        if step.technique != TELL_APART:
            return super().nudge(step)
        text = tr("The marks leave these codes. Which guess would get a different clue from each?")
        return Page(text, examples=tuple(Turn(code, "") for code in counting.codes(self.view)))

    def pages(self, step: Deduction) -> list[Page]:
        if step.technique != TELL_APART:
            return super().pages(step)
        guess = spots.guessed_row(step.marks, self.size)
        text = tr(
            "The marks leave these codes, and each gives {row} a different clue.", row=self.spell(guess)
        )
        return [Page(text, examples=self._clues_to(guess))]

    def objection(self, marks: Marks) -> Page | None:
        turns = self._clues_to(self.whole(spots.guessed_row(marks, self.size)))
        for turn in turns:
            if len(alike := tuple(other for other in turns if other.clue == turn.clue)) > 1:
                text = tr(
                    "You might get {clue}, and these codes would both still fit.", clue=self.clue(turn.clue)
                )
                return Page(text, examples=alike[:2])
        return None

    def _clues_to(self, guess: Row) -> tuple[Turn, ...]:
        return tuple(Turn(code, clue(code, guess, self.view.clues)) for code in counting.codes(self.view))
