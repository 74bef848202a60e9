"""What the clauses of a clue come to. If they can come to two things, the clue is refused."""

from typing import NamedTuple

from game.core.text.phrases import Refusal, spelled
from game.games.code.terminal.riddles.clauses import Clause
from game.games.code.terminal.riddles.words import Kind

_CONTRADICTS = "The clue contradicts itself, or counts more digits than the row has."
_NO_PLACES = "The clue does not say how many are well placed, and how many are misplaced."


class Counts(NamedTuple):
    placed: int
    misplaced: int

    def __str__(self) -> str:
        return f"{self.placed} well placed, {self.misplaced} misplaced"


def counts_of(clauses: list[Clause], places: int) -> Counts:
    by_verdict: dict[Kind, list[Clause]] = {}
    for clause in clauses:
        by_verdict.setdefault(_verdict(clause), []).append(clause)
    wrong, totals = by_verdict.pop(Kind.WRONG, []), by_verdict.pop(Kind.CORRECT, [])
    if len(totals) > 1 or any(clause.subject in (Kind.OTHER, Kind.REST) for clause in totals):
        raise Refusal(_NO_PLACES)
    parts = [clause for clause in clauses if _verdict(clause) in by_verdict]
    if totals:
        counts = _with_total(totals[0], parts, clauses[0] is totals[0], places)
    else:
        counts = _without_total(parts, wrong, places)
    if sum(counts) > places or not all(_is_the_rest(clause, counts, places) for clause in wrong):
        raise Refusal(_CONTRADICTS)
    for clause in clauses:
        if clause.out_of not in (None, places, *(total.count for total in totals if total is not clause)):
            raise Refusal(
                "The clue counts out of {count} digits, but the row has {places}.",
                count=clause.out_of,
                places=spelled(places),
            )
    return counts


def _verdict(clause: Clause) -> Kind:
    """The most that it says: a digit that is well placed is correct too."""
    verdicts = clause.verdicts
    if len(verdicts - {Kind.CORRECT}) > 1 or {Kind.CORRECT, Kind.WRONG} <= verdicts:
        raise Refusal(_CONTRADICTS)
    if clause.count == 0 and clause.is_negated:
        raise Refusal("The clue is ambiguous: it says no twice.")
    return next(iter(verdicts - {Kind.CORRECT}), Kind.CORRECT)


def _is_the_rest(wrong: Clause, counts: Counts, places: int) -> bool:
    if wrong.subject == Kind.ALL:
        return not sum(counts) and wrong.count in (None, places)
    return wrong.count in (None, places - sum(counts))


def _added(parts: list[Clause], whole: int) -> dict[Kind, int]:
    """How many are said to be well placed, and how many misplaced, out of so many."""
    said: dict[Kind, int] = {}
    for part in parts:
        verdict, count = _verdict(part), part.count
        if part.subject == Kind.ALL:
            if not whole or count not in (None, whole):
                raise Refusal(_CONTRADICTS)
            count = whole
        elif count is None:
            count = max(whole - sum(said.values()), 1)
        if part.subject in (Kind.OTHER, Kind.REST) and not said:
            raise Refusal(_NO_PLACES)
        if verdict in said and part.subject not in (Kind.OTHER, Kind.REST):
            raise Refusal("The clue is ambiguous: it counts the same thing twice. Is a row missing?")
        said[verdict] = said.get(verdict, 0) + count
    return said


def _without_total(parts: list[Clause], wrong: list[Clause], places: int) -> Counts:
    """As in all such riddles, "one is well placed" means that no other is correct."""
    for part in parts:
        # A digit that is not in the code is not in the right place either.
        is_sweeping = part.subject in (Kind.ALL, Kind.REST) and Kind.MISPLACED in part.verdicts
        if (part.is_negated or is_sweeping) and Kind.CORRECT not in part.verdicts:
            raise Refusal("The clue is ambiguous: it does not say how many digits are correct.")
        if part.is_partial and not parts[0].is_partial:
            raise Refusal('The clue is ambiguous: "of them" may count the same digit again.')
    said = _added(parts, places)
    is_all_wrong = any(clause.subject == Kind.ALL or clause.count == places for clause in wrong)
    if not any(said.values()) and len(said) < 2 and not is_all_wrong:
        raise Refusal(_NO_PLACES)
    return Counts(said.get(Kind.PLACED, 0), said.get(Kind.MISPLACED, 0))


def _with_total(total: Clause, parts: list[Clause], is_first: bool, places: int) -> Counts:
    correct = places if total.count is None else total.count
    if total.subject == Kind.ALL and correct != places:
        raise Refusal(_CONTRADICTS)
    said = _added(parts, correct)
    if not said and correct:
        raise Refusal(_NO_PLACES)
    if len(said) != 1:
        if sum(said.values()) != correct:
            raise Refusal(_CONTRADICTS)
        return Counts(said.get(Kind.PLACED, 0), said.get(Kind.MISPLACED, 0))
    ((verdict, count),) = said.items()
    # In "1 correct, 1 misplaced" the second digit may be the first again, or one more.
    others = {correct - count}
    if _may_be_more(parts[0], count, correct, is_first):
        others.add(correct)
    readings = [Counts(count, other) if verdict == Kind.PLACED else Counts(other, count) for other in others]
    readings = sorted(each for each in readings if min(each) >= 0 and sum(each) <= places)
    if len(readings) > 1 and readings[1] != (places - 1, 1):  # The last place is the only one left for it.
        raise Refusal(
            'The clue is ambiguous. Write "{one}" or "{other}".', one=readings[0], other=readings[1]
        )
    if not readings:
        raise Refusal(_CONTRADICTS)
    if count > correct and (verdict == Kind.PLACED or parts[0].is_negated):
        raise Refusal(_NO_PLACES)
    return readings[0]


def _may_be_more(part: Clause, count: int, correct: int, follows_total: bool) -> bool:
    is_among_them = part.is_partial or part.out_of == correct or (part.is_contrast and count < correct)
    if part.subject == Kind.ALL or (follows_total and is_among_them):
        return False
    return not follows_total or _verdict(part) == Kind.MISPLACED or Kind.CORRECT in part.verdicts
