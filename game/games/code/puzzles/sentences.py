"""The steps of Code in words."""

from collections.abc import Callable

from game.core.reasoning.explainer import Page, Question, StepExplainer, joined
from game.core.reasoning.marks import Marks, each, first
from game.core.reasoning.solver import Breach, Deduction
from game.core.text.phrases import Refusal, spelled
from game.core.text.translation import all_of, tr
from game.games.code import spots
from game.games.code.breaker import BreakerView, wrong_turns
from game.games.code.clues import BLURRED_DOT, FULL_DOT, NO_DOT, OPEN_DOT, Turn, clue
from game.games.code.puzzles import reasons
from game.games.code.size import Row

Spelling = Callable[[str], str]  # Symbols as the player sees them.

_SAID_IN_THE_REASON = ("boxes", "open-dots")


class CodeExplainer(StepExplainer):
    def __init__(self, view: BreakerView, spell: Spelling) -> None:
        self.view, self.size, self.spell = view, view.size, spell

    def symbols(self, of_spots: int) -> str:
        return all_of([self.spell(symbol) for symbol in spots.symbols_in(of_spots)])

    def facts(self, marks: Marks) -> str:
        (inside, out), clauses = marks.within(spots.LINE), []
        if inside:
            names, alone = self.symbols(inside), inside.bit_count() == 1
            clauses.append(
                tr("{symbol} is in the code", symbol=names)
                if alone
                else tr("{symbols} are in the code", symbols=names)
            )
        if out:
            names, alone = self.symbols(out), out.bit_count() == 1
            clauses.append(
                tr("{symbol} is out", symbol=names) if alone else tr("{symbols} are out", symbols=names)
            )
        for spot in each(marks.spots & spots.CELLS):
            blanks = {"symbol": self.symbols(1 << spot), "place": spots.place_number(spot)}
            clauses.append(
                tr("{symbol} is in place {place}", **blanks)
                if marks.at(spot)
                else tr("{symbol} is not in place {place}", **blanks)
            )
        return _listed([*clauses, *_about_rows(marks)])

    def reason(self, step: Deduction) -> str:
        return reasons.reason(step, self.view, self.symbols, self.known)

    def conclusion(self, step: Deduction) -> str:
        if step.technique == "full-dots-explained":
            return tr("So none of its other pegs is in the right place.")
        return "" if step.technique in _SAID_IN_THE_REASON else super().conclusion(step)

    def breach(self, breach: Breach) -> str:
        return reasons.breach(breach, self.size, self.symbols)

    def where(self, step: Deduction) -> str:
        numbers = [str(given + 1) for given in sorted(step.givens)]
        if step.technique == "adding-up":
            return tr("Look at rows {rows}, and at the pegs that neither has.", rows=all_of(numbers))
        if step.technique == "outside-row":
            return tr("Look at row {row}, and at the pegs that it does not have.", row=numbers[0])
        if len(numbers) > 1:
            return tr("Compare rows {rows}.", rows=all_of(numbers))
        return tr("Look at row {row}.", row=numbers[0]) if numbers else tr("Look at the marks.")

    def question(self, step: Deduction) -> Question | None:
        (yes, no), symbols = step.marks, (1 << self.size.symbols) - 1
        if yes & symbols:
            return Question(tr("Which peg must be in the code?"), symbols, True)
        if no & symbols:
            return Question(tr("Which peg cannot be in the code?"), symbols, False)
        place = spots.place_number(first(yes or no))
        line = spots.in_place(symbols, place - 1)
        if yes:
            return Question(tr("Which peg belongs in place {place}?", place=place), line, True)
        return Question(tr("Which peg cannot be in place {place}?", place=place), line, False)

    def task(self) -> str:
        return joined(self.goal(), "" if self.size.repeats else tr("A code never repeats a symbol."))

    def goal(self) -> str:
        return tr("Find the only code that fits every row.")

    def how_to_mark(self) -> str:
        return tr("Press a square once for no, twice for yes. Press pegs to enter the answer.")

    def objection(self, marks: Marks) -> Page | None:
        code = self.whole(spots.placed_row(marks, self.size))
        if not (wrong := wrong_turns(code, self.view)):
            return None
        other = clue(code, self.view.turns[wrong[0]].guess, self.view.clues)
        text = tr(
            "If that were the code, row {row} would have another clue: {clue}.",
            row=wrong[0] + 1,
            clue=self.clue(other),
        )
        return Page(text, (wrong[0],))

    def whole(self, row: str) -> Row:
        if spots.NO_SYMBOL in row:
            raise Refusal("Put a peg in each of the {places} places first.", places=spelled(len(row)))
        return row

    def clue(self, given: str) -> str:
        if self.view.clues == "boxes":
            return " ".join(given)
        if BLURRED_DOT in given:
            return tr("{dots}, full or open", dots=reasons.dots(given.count(BLURRED_DOT)))
        counts = (reasons.full_dots(given.count(FULL_DOT)), reasons.open_dots(given.count(OPEN_DOT)))
        return all_of(list(filter(None, counts))) if given.strip(NO_DOT) else reasons.dots(0)

    def clue_in_words(self, given: int) -> str:
        guess, clue = self.view.turns[given]
        return tr(
            "Row {number} is {row}, with {clue}.",
            number=given + 1,
            row=self.spell(guess),
            clue=self.clue(clue),
        )

    def secret_in_words(self, secret: Marks) -> str:
        return f"{self.spell(spots.placed_row(secret, self.size))}."

    def example(self, example: Turn) -> str:
        row = self.spell(example.guess)
        return f"{row}: {self.clue(example.clue)}." if example.clue else f"{row}."


def _listed(clauses: list[str]) -> str:
    return (
        tr("{some}, and {last}", some=", ".join(clauses[:-1]), last=clauses[-1])
        if clauses[1:]
        else clauses[0]
    )


def _about_rows(marks: Marks) -> list[str]:
    false, true = ([str(row + 1) for row in spots.rows_in(side)] for side in marks)
    clauses = [tr("row {row} is false", row=row) for row in false]
    if len(true) > 1:
        return [*clauses, tr("rows {rows} are true", rows=all_of(true))]
    return clauses + [tr("row {row} is true", row=row) for row in true]
