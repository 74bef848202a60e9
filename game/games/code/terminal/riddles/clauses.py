"""The grammar of a clue. Each clause counts some digits, and says what they are."""

from dataclasses import dataclass, field

from game.core.text.phrases import Refusal, quoted
from game.games.code.terminal.riddles.words import NUMBERS, VERDICTS, Kind, Word

_SUBJECTS = frozenset({Kind.COUNT, Kind.ALL, Kind.OTHER, Kind.REST})
_OPENING = _SUBJECTS | {Kind.LEAD}
_SAYING = VERDICTS | {Kind.VERB, Kind.NOT}
_MAY_FOLLOW: dict[Kind | None, frozenset[Kind]] = {
    None: _OPENING | {Kind.JOIN},
    Kind.LEAD: _OPENING,
    Kind.COUNT: _SAYING | {Kind.OF, Kind.OF_THEM, Kind.NOUN, Kind.OTHER},
    Kind.ALL: _SAYING | {Kind.OF, Kind.OF_THEM, Kind.NOUN, Kind.COUNT},
    Kind.OTHER: _SAYING | {Kind.NOUN, Kind.COUNT},
    Kind.REST: _SAYING | {Kind.OF, Kind.OF_THEM},
    Kind.OF: frozenset({Kind.NOUN, Kind.COUNT}),
    Kind.OF_THEM: _SAYING | _OPENING,
    Kind.NOUN: _SAYING | _OPENING | {Kind.JOIN},
    Kind.VERB: VERDICTS | {Kind.NOT},
    Kind.NOT: VERDICTS,
    Kind.JOIN: _SAYING | _OPENING | {Kind.JOIN},
    **dict.fromkeys(VERDICTS, _SAYING | _OPENING | {Kind.NOUN, Kind.JOIN, Kind.OF_THEM}),
}
_OPPOSITES = {
    Kind.PLACED: Kind.MISPLACED,
    Kind.MISPLACED: Kind.PLACED,
    Kind.CORRECT: Kind.WRONG,
    Kind.WRONG: Kind.CORRECT,
}


@dataclass
class Clause:
    subject: Kind
    count: int | None  # None where the other clauses must tell, as for "the rest".
    verdicts: set[Kind] = field(default_factory=set)
    out_of: int | None = None  # "One of the two".
    is_partial: bool = False  # "One of them", so it may count among those of the clause before.
    is_contrast: bool = False  # "But only one".
    is_negated: bool = False


def clauses_in(words: list[Word]) -> list[Clause]:
    clauses: list[Clause] = []
    lead: list[Word] = []  # Since the last verdict.
    last: Kind | None = None
    for word in words:
        is_open = bool(clauses and not clauses[-1].verdicts)
        if word.kind not in _MAY_FOLLOW[last] or not _fits(word, last, clauses):
            raise Refusal("{word} does not belong where it stands.", word=quoted(word.text))
        if word.kind in VERDICTS:
            clauses[-1].verdicts.add(_OPPOSITES[word.kind] if last == Kind.NOT else word.kind)
            clauses[-1].is_negated |= last == Kind.NOT
            lead = []
        elif is_open:
            _narrow(clauses[-1], word, last)
        elif word.kind in _SUBJECTS:
            clauses.append(Clause(word.kind, _count(word)))
            clauses[-1].is_partial = any(each.kind == Kind.OF_THEM for each in lead)
            clauses[-1].is_contrast = any(each.text in ("but", "only", "just") for each in lead)
        else:
            lead.append(word)
        last = word.kind
    _finish(clauses, words)
    return clauses


def _fits(word: Word, last: Kind | None, clauses: list[Clause]) -> bool:
    """What the word before does not settle."""
    if not clauses:
        return word.kind not in _SAYING
    if not clauses[-1].verdicts:
        return last not in (Kind.NOUN, Kind.OF_THEM) or word.kind in _SAYING
    return last != Kind.OF_THEM or word.kind in _OPENING


def _narrow(clause: Clause, word: Word, last: Kind | None) -> None:
    if word.kind == Kind.OF_THEM:
        clause.is_partial = True
    elif word.kind == Kind.OTHER:
        clause.subject = Kind.OTHER
    elif word.kind == Kind.COUNT and last == Kind.OF:
        clause.out_of = _count(word)
    elif word.kind == Kind.COUNT:
        clause.count = _count(word)


def _count(word: Word) -> int | None:
    if word.kind == Kind.COUNT:
        return int(word.text) if word.text.isdigit() else {**NUMBERS, "a single": 1}.get(word.text, 0)
    return 1 if word.kind == Kind.OTHER else 2 if word.text.endswith("both") else None


def _finish(clauses: list[Clause], words: list[Word]) -> None:
    """Only two wordings may leave out their verdict."""
    ending, verdicts = words[-1], [clause.verdicts - {Kind.CORRECT} for clause in clauses]
    if ending.kind == Kind.NOT and verdicts[-2:] in ([{Kind.PLACED}, set()], [{Kind.MISPLACED}, set()]):
        # "One is well placed, and the other is not."
        clauses[-1].verdicts.add(_OPPOSITES[verdicts[-2].pop()])
        clauses[-1].is_negated = True
    elif " ".join(word.text for word in words) in ("nothing", "none", "none of them"):
        clauses[0].verdicts.add(Kind.CORRECT)
    elif ending.kind not in VERDICTS | {Kind.NOUN} or not clauses[-1].verdicts:
        raise Refusal("The clue breaks off after {word}.", word=quoted(ending.text))
