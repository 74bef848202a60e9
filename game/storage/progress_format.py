"""What is on the table besides the moves, as fields of a save. Reading checks each against the match."""

from collections.abc import Sequence

from game.core.match import Match
from game.core.moves import Draft, Exchange, Guess, GuessValue, Knowledge, Task
from game.core.reasoning.marks import NO_MARKS, Marks, facts, read_facts
from game.core.record import Record
from game.core.text.parsing import (
    Fields,
    damaged,
    expect,
    expect_list,
    expect_object,
    expect_one_of,
    expect_text,
    read_flag,
    read_text,
)
from game.core.text.phrases import Refusal
from game.play.events import Correction
from game.play.saved import Progress, SavedMatch
from game.storage import record_format
from game.storage.record_format import move_text, parse_guess

_DRAFT = "[0-9A-Z*o. -]{0,40}"
_MOST_GUESSES = 100  # Of one player in one stage.


def to_fields(saved: SavedMatch) -> Fields:
    progress, notation = saved.progress, saved.record.match.notation
    own: Fields = {
        "stage": progress.stage,
        "draft": progress.draft.text if progress.draft else "",
        "aids": list(progress.aids),
        "helped": progress.helped,
        "asked": "" if progress.asked is None else notation.guess_text(progress.asked),
        "sheet": [move_text(notation, Guess(*turn)) for turn in progress.disputed],
        "owed": [[move_text(notation, guess) for guess in guesses] for guesses in progress.postponed],
    }
    if progress.marks != (NO_MARKS, NO_MARKS):
        names = saved.record.match.game.mark_names(saved.record.match.rules)
        own["marks"] = [facts(each, names) for each in progress.marks]
    if progress.correction:
        own["correction"] = progress.correction._asdict()
    if progress.uncovered:
        own["uncovered"] = progress.uncovered
    if saved.last_guess:
        own["last_guess"] = move_text(notation, saved.last_guess)
    return own


def read(own: Fields, record: Record, answers_by_hand: bool) -> Progress:
    match = record.match
    stage = expect_one_of(own.get("stage", match.stage), "stage", (max(match.stage - 1, 0), match.stage))
    aids = [expect_one_of(aid, "aids", match.game.aids) for aid in expect_list(own.get("aids", []), "aids")]
    uncovered = expect_one_of(own.get("uncovered", 0), "uncovered", range(stage + 2))
    disputed = _disputed(own.get("sheet", []), record, stage)
    progress = Progress(
        stage,
        marks=_marks(own, match, stage),
        aids=tuple(dict.fromkeys(aids)),
        helped=read_flag(own, "helped"),
        asked=_asked(own.get("asked", ""), record, stage, disputed),
        disputed=disputed,
        postponed=_postponed(own.get("owed", [[], []]), record, stage),
        uncovered=uncovered,
    )
    return progress._replace(
        draft=_draft(read_text(own, "draft", _DRAFT), match, progress, answers_by_hand),
        correction=_correction(own["correction"], record, progress) if "correction" in own else None,
    )


def read_last_guess(own: Fields, record: Record) -> tuple[Guess | None, Record]:
    """And the record with it."""
    if "last_guess" not in own:
        expect(not (record.match.over and "correction" in own), "correction")
        return None, record
    (guess,) = _guesses([own["last_guess"]], record.match, "last_guess")
    try:
        whole = record.after(guess)
    except Refusal:
        raise damaged("last_guess") from None
    expect(whole.match.over and "correction" in own, "last_guess")
    return guess, whole


def _marks(own: Fields, match: Match, stage: int) -> tuple[Marks, Marks]:
    # Before there were marks, a save named the symbols that the guesser had crossed off.
    crossed = [f"{symbol} out" for symbol in read_text(own, "crossed", ".{0,40}")]
    name = "marks" if "marks" in own else "crossed"
    given = own.get("marks", [[], crossed] if match.stages[stage].guesser else [crossed, []])
    both = [expect_list(texts, name) for texts in expect_list(given, name)]
    expect(len(both) == 2, name)
    if not any(both):
        return NO_MARKS, NO_MARKS
    red, blue = (read_facts(texts, match.game.mark_names(match.rules)) for texts in both)
    if red is None or blue is None:
        raise damaged(name)
    return red, blue


def _correction(written: object, record: Record, progress: Progress) -> Correction:
    fields, match, stage = expect_object(written, "correction"), record.match, progress.stage
    expect(not any(later.hidden for later in match.stages[stage + 1 :]), "correction")
    if stage and not match.stages[stage].steps and not progress.disputed:  # It is of the stage before.
        progress = progress.cleared(stage := stage - 1)
    if (asker := record.asker(stage)) is None or stage < progress.uncovered or match.gave_up:
        raise damaged("correction")
    given = len(progress.disputed) or len(match.stages[stage].known[asker].turns) + len(
        progress.postponed[asker]
    )
    index, entered = expect_one_of(fields.get("answer"), "correction", range(given)), fields.get("entered")
    if entered is None:
        return Correction(index)
    draft = match.game.read_draft(match.rules, stage, Task.ANSWER, expect_text(entered, "correction", _DRAFT))
    return Correction(index, draft.text if draft else None)


def _draft(text: str, match: Match, progress: Progress, answers_by_hand: bool) -> Draft | None:
    if answers_by_hand and (progress.asked is not None or progress.disputed):
        task = Task.ANSWER
    else:
        task = Task.HIDE if match.hiding and progress.stage == match.stage else Task.GUESS
    return match.game.read_draft(match.rules, progress.stage, task, text) if text else None


def _asked(text: object, record: Record, stage: int, disputed: tuple[Exchange, ...]) -> GuessValue | None:
    if text == "":
        return None
    (asked,) = _guesses([text], record.match, "asked")
    expect(_can_await_answers(record, stage) and not disputed and asked.answer is None, "asked")
    _known_after(record.match.known, [asked], "asked")
    return asked.guess


def _disputed(texts: object, record: Record, stage: int) -> tuple[Exchange, ...]:
    match = record.match
    guesses = _guesses(texts, match, "sheet")
    if guesses:
        expect(_can_await_answers(record, stage) and all(each.answer for each in guesses), "sheet")
        known = _known_after(match.first_knowledge(stage), guesses, "sheet")
        expect(known.contradiction(), "sheet")
    return tuple((guess, answer) for guess, answer in guesses if answer)


def _postponed(texts: object, record: Record, stage: int) -> tuple[tuple[Guess, ...], tuple[Guess, ...]]:
    expect(len(both := expect_list(texts, "owed")) == 2, "owed")
    red, blue = (_postponed_of(player, both[player], record, stage) for player in (0, 1))
    return red, blue


def _postponed_of(player: int, texts: object, record: Record, stage: int) -> tuple[Guess, ...]:
    match, secret = record.match, record.secrets[1 - player].get(stage)
    guesses, played = _guesses(texts, match, "owed"), match.stages[stage]
    if guesses:
        expect(1 - player in played.hiders[: played.hidden], "owed")
        expect(played.over or not match.hiding and player != match.turn, "owed")
        expect(all((each.answer is None) == (secret is not None) for each in guesses), "owed")
        answered = [Guess(guess, stated or match.answer(secret, guess)) for guess, stated in guesses]
        expect(not _known_after(played.known[player], answered, "owed").contradiction(), "owed")
    return guesses


def _can_await_answers(record: Record, stage: int) -> bool:
    match = record.match
    return not (match.stages[stage].over or match.hiding or stage in record.secrets[1 - match.turn])


def _guesses(given: object, match: Match, name: str) -> tuple[Guess, ...]:
    texts = [expect_text(text, name) for text in expect_list(given, name, _MOST_GUESSES)]
    expect(all(len(text) <= record_format.MOST_MOVE_LETTERS for text in texts), name)
    try:
        return tuple(parse_guess(match.notation, text) for text in texts)
    except Refusal:
        raise damaged(name) from None


def _known_after(known: Knowledge, guesses: Sequence[Guess], name: str) -> Knowledge:
    """What is known after guesses that must each be legal in their turn."""
    for guess, answer in guesses:
        try:
            known.check(guess)
        except Refusal:
            raise damaged(name) from None
        if answer:
            known = known.after(guess, answer)
    return known
