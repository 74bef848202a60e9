"""Steps of reasoning in words. A game gives the sentences, and here they are put together."""

from typing import Any, NamedTuple

from game.core.reasoning.marks import NO_MARKS, Marks
from game.core.reasoning.solver import TRYING, Breach, Deduction
from game.core.text.translation import sentence, tr


class Page(NamedTuple):
    """A sentence or two, and what the board shows meanwhile."""

    text: str = ""
    givens: tuple[int, ...] = ()  # These are lit,
    focus: int = 0  # and so are these spots.
    ringed: int = 0  # The spots that the words are about.
    supposed: Marks = NO_MARKS
    examples: tuple[Any, ...] = ()  # They are shown in place of the givens.
    secret: Marks = NO_MARKS  # One that is laid out in place of the pencil marks.


class Question(NamedTuple):
    text: str
    choices: int  # The spots to pick from.
    value: bool  # What the picked one must be.

    def answers(self, marks: Marks) -> int:
        return (marks.yes if self.value else marks.no) & self.choices


class StepExplainer:
    def facts(self, marks: Marks) -> str:
        """A clause, such as "5 and 6 are out"."""
        raise NotImplementedError

    def reason(self, step: Deduction) -> str:
        """Of a step that needs no trial."""
        raise NotImplementedError

    def breach(self, breach: Breach) -> str:
        """A clause."""
        raise NotImplementedError

    def where(self, step: Deduction) -> str:
        """A sentence that says where to look."""
        raise NotImplementedError

    def question(self, step: Deduction) -> Question | None:
        """None if no single spot answers it."""
        raise NotImplementedError

    def task(self) -> str:
        raise NotImplementedError

    def how_to_mark(self) -> str:
        raise NotImplementedError

    def objection(self, marks: Marks) -> Page | None:
        """Why the answer in these marks is wrong. One that is not whole raises a Refusal."""
        raise NotImplementedError

    def example(self, example: Any) -> str:
        raise NotImplementedError

    def clue_in_words(self, given: int) -> str:
        """A sentence that says what it means."""
        raise NotImplementedError

    def secret_in_words(self, secret: Marks) -> str:
        raise NotImplementedError

    def conclusion(self, step: Deduction) -> str:
        return tr("So {facts}.", facts=self.facts(step.marks))

    def known(self, marks: Marks) -> str:
        return tr("We know that {facts}.", facts=self.facts(marks)) if marks.spots else ""

    def nudge(self, step: Deduction) -> Page:
        """It lights what matters, and gives nothing away."""
        if step.technique == TRYING:
            return Page(tr("Our techniques run out here. Only trying is left."))
        if step.trial:
            supposed = step.trial.supposed
            text = tr("Suppose that {facts}, and see what follows.", facts=self.facts(supposed))
            return Page(text, step.givens, ringed=supposed.spots, supposed=supposed)
        question = self.question(step)
        where = tr("Find two clues that say the same.") if step.witnesses else self.where(step)
        return Page(joined(where, question.text if question else ""), step.givens, step.focus)

    def pages(self, step: Deduction) -> list[Page]:
        if step.technique == TRYING:
            text = tr("Trying everything shows that {facts}.", facts=self.facts(step.marks))
            return [Page(text, ringed=step.marks.spots)]
        if step.witnesses:
            return self._witnessed(step)
        if not step.trial:
            text = joined(self.reason(step), self.conclusion(step))
            return [Page(text, step.givens, step.focus, step.marks.spots)]
        supposed, steps, breach = step.trial
        opening = tr("Suppose that {facts}.", facts=self.facts(supposed))
        pages = [Page(opening, ringed=supposed.spots, supposed=supposed)]
        for each in steps:
            supposed = supposed.plus(each.marks)
            pages.append(self.pages(each)[0]._replace(supposed=supposed))
        broken = tr("But then {clause}.", clause=self.breach(breach))
        return [
            *pages,
            Page(broken, breach.givens, breach.focus, supposed=supposed),
            Page(joined(tr("That cannot be."), self.conclusion(step)), ringed=step.marks.spots),
        ]

    def _witnessed(self, step: Deduction) -> list[Page]:
        openings, pages = (tr("One witness:"), tr("Another:")), []
        for opening, each in zip(openings, step.witnesses, strict=True):
            text = joined(opening, self.reason(each), self.conclusion(each))
            pages.append(Page(text, each.givens, each.focus, supposed=each.marks))
        text = joined(tr("They cannot both be false."), self.conclusion(step))
        return [*pages, Page(text, step.givens, ringed=step.marks.spots)]

    def in_full(self, page: Page) -> str:
        """For those who do not see the board."""
        secret = self.secret_in_words(page.secret) if page.secret.spots else ""
        return joined(page.text, *map(self.example, page.examples), secret)

    def wrong_mark(self, mark: Marks) -> Page:
        text = tr("You marked that {facts}. The clues do not bear that out.", facts=self.facts(mark))
        return Page(text, ringed=mark.spots)

    def rubbed_out(self, mark: Marks) -> Page:
        return Page(tr("That mark is rubbed out."), ringed=mark.spots)


def joined(*sentences: str) -> str:
    return " ".join(sentence(each) for each in sentences if each)
