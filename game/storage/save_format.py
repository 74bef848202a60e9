"""A saved match as JSON: a record with one more field. Reading checks each part of that against the match."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from game.core.fields import damaged, expect, is_one_of
from game.core.game import Game
from game.core.knowledge import Exchange
from game.core.match import Match
from game.core.moves import Draft, Guess, Task
from game.core.phrases import Refusal
from game.core.record import Record
from game.core.thinking import Thinking
from game.play.saved import Kind, Progress, SavedMatch
from game.storage import identity, record_format
from game.storage.record_format import move_text, parse_guess

MOST_EXTRA_LETTERS = 50_000  # In a match in play, which is written at every key.

_FIELD = "sitting"
_NAMELESS = "plain-"  # Begins the id that a finished record gets from its content, if it has none.
_DATE = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
_MOST_GUESSES = 100  # Of one player in one stage.


def to_fields(saved: SavedMatch) -> dict[str, Any]:
    progress, notation = saved.progress, saved.record.match.rules.notation
    own = {
        "id": saved.id,
        "kind": saved.kind.value,
        "date": saved.date,
        "seed": saved.seed,
        "hiding_seed": saved.hiding_seed,
        "stage": progress.stage,
        "draft": progress.draft.text if progress.draft else "",
        "crossed": "".join(sorted(progress.crossed)),
        "aids": list(progress.aids),
        "helped": progress.helped,
        "own_secret": saved.own_secret,
        "asked": "" if progress.asked is None else notation.guess_text(progress.asked),
        "sheet": [move_text(notation, Guess(*turn)) for turn in progress.disputed],
        "owed": [[move_text(notation, guess) for guess in guesses] for guesses in progress.postponed],
    }
    own |= {name: value for name, value in (("played", saved.played), ("imported", saved.imported)) if value}
    return {**record_format.to_fields(saved.record), _FIELD: own}


def reading(fields: Any, games: Sequence[Game], seed: int, hiding_seed: int) -> Thinking[SavedMatch]:
    """Reads any record. The seeds serve one that has none of its own."""
    record = yield from record_format.reading(fields, games)
    extras = dict(record.extras)
    own = extras.pop(_FIELD, {})
    expect(isinstance(own, dict), _FIELD)
    return SavedMatch(
        id=_text(own, "id", "[0-9a-z-]{1,40}") if "id" in own else _new_id(record, seed),
        kind=Kind(_text(own, "kind", "|".join(kind.value for kind in Kind), Kind.MATCH.value)),
        date=_text(own, "date", f"({_DATE})?"),
        seed=_seed(own, "seed", seed),
        hiding_seed=_seed(own, "hiding_seed", hiding_seed),
        own_secret=_flag(own, "own_secret"),
        progress=_progress(own, record),
        record=record._replace(extras=extras),
        played=_text(own, "played", f"({_DATE}T[0-9:]{{8}})?"),
        imported=_flag(own, "imported") and record.match.over,
    )


def time_of(fields: dict[str, Any]) -> str:
    """As `SavedMatch.time`, for a save that has not been read."""
    return str(_own(fields).get("played") or _own(fields).get("date") or "")


def is_imported(fields: dict[str, Any]) -> bool:
    return _own(fields).get("imported") is True


def with_id(fields: dict[str, Any], match_id: str) -> dict[str, Any]:
    return {**fields, _FIELD: {**_own(fields), "id": match_id}}


def is_nameless(match_id: str) -> bool:
    return match_id.startswith(_NAMELESS)


def extra_letters(fields: Mapping[str, Any]) -> int:
    """The room that a record's optional fields take."""
    extras = {name: value for name, value in fields.items() if name not in (*record_format.FIELDS, _FIELD)}
    return len(json.dumps(extras, separators=(",", ":"))) if extras else 0


def without_long_extras(saved: SavedMatch) -> SavedMatch:
    return saved.without_extras() if extra_letters(saved.record.extras) > MOST_EXTRA_LETTERS else saved


def _own(fields: dict[str, Any]) -> dict[str, Any]:
    return own if isinstance(own := fields.get(_FIELD), dict) else {}


def _new_id(record: Record, seed: int) -> str:
    if not record.match.over:
        return f"{seed:x}"
    return _NAMELESS + identity.digest(record_format.to_fields(record._replace(extras={})))


def _progress(own: dict[str, Any], record: Record) -> Progress:
    match = record.match
    stage = own.get("stage", match.stage)
    expect(is_one_of(stage, range(max(match.stage - 1, 0), match.stage + 1)), "stage")
    crossed = frozenset(_text(own, "crossed", ".{0,40}"))
    expect(crossed <= set(match.game.crossable(match.rules)), "crossed")
    aids = own.get("aids", [])
    expect(isinstance(aids, list) and all(is_one_of(aid, match.game.aids) for aid in aids), "aids")
    disputed = _disputed(own.get("sheet", []), record, stage)
    progress = Progress(
        stage,
        crossed=crossed,
        aids=tuple(dict.fromkeys(aids)),
        helped=_flag(own, "helped"),
        asked=_asked(own.get("asked", ""), record, stage, disputed),
        disputed=disputed,
        postponed=_postponed(own.get("owed", [[], []]), record, stage),
    )
    return progress._replace(draft=_draft(_text(own, "draft", "[0-9A-Z*o. -]{0,40}"), match, progress))


def _draft(text: str, match: Match, progress: Progress) -> Draft | None:
    if progress.asked is not None or progress.disputed:
        task = Task.ANSWER
    else:
        task = Task.HIDE if match.hiding and progress.stage == match.stage else Task.GUESS
    return match.game.read_draft(match.rules, progress.stage, task, text) if text else None


def _asked(text: Any, record: Record, stage: int, disputed: tuple[Exchange, ...]) -> Any | None:
    if text == "":
        return None
    (asked,) = _guesses([text], record.match, "asked")
    expect(_can_await_answers(record, stage) and not disputed and asked.answer is None, "asked")
    _learnt(record.match.known, [asked], "asked")
    return asked.guess


def _disputed(texts: Any, record: Record, stage: int) -> tuple[Exchange, ...]:
    match = record.match
    guesses = _guesses(texts, match, "sheet")
    if guesses:
        expect(_can_await_answers(record, stage) and all(each.answer for each in guesses), "sheet")
        known = _learnt(match.known_at_start(stage, match.turn), guesses, "sheet")
        expect(known.contradiction(), "sheet")
    return tuple((guess, answer) for guess, answer in guesses if answer)


def _postponed(texts: Any, record: Record, stage: int) -> tuple[tuple[Guess, ...], tuple[Guess, ...]]:
    expect(isinstance(texts, list) and len(texts) == 2, "owed")
    red, blue = (_postponed_of(player, texts[player], record, stage) for player in (0, 1))
    return red, blue


def _postponed_of(player: int, texts: Any, record: Record, stage: int) -> tuple[Guess, ...]:
    match, secret = record.match, record.secrets[1 - player].get(stage)
    guesses, played = _guesses(texts, match, "owed"), match.stages[stage]
    if guesses:
        expect(1 - player in played.hiders[: played.hidden], "owed")
        expect(played.over or not match.hiding and player != match.turn, "owed")
        expect(all((each.answer is None) == (secret is not None) for each in guesses), "owed")
        answered = [Guess(guess, stated or match.rules.answer(secret, guess)) for guess, stated in guesses]
        expect(not _learnt(played.known[player], answered, "owed").contradiction(), "owed")
    return guesses


def _can_await_answers(record: Record, stage: int) -> bool:
    match = record.match
    return not (match.stages[stage].over or match.hiding or stage in record.secrets[1 - match.turn])


def _guesses(texts: Any, match: Match, name: str) -> tuple[Guess, ...]:
    expect(isinstance(texts, list) and len(texts) <= _MOST_GUESSES, name)
    expect(
        all(isinstance(text, str) and len(text) <= record_format.MOST_MOVE_LETTERS for text in texts), name
    )
    try:
        return tuple(parse_guess(match.rules.notation, text) for text in texts)
    except Refusal:
        raise damaged(name) from None


def _learnt(known: Any, guesses: Sequence[Guess], name: str) -> Any:
    """What is known after guesses that must each be legal in their turn."""
    for guess, answer in guesses:
        try:
            known.check(guess)
        except Refusal:
            raise damaged(name) from None
        if answer:
            known = known.after(guess, answer)
    return known


def _text(own: dict[str, Any], name: str, pattern: str, default: str = "") -> str:
    value = own.get(name, default)
    expect(isinstance(value, str) and re.fullmatch(pattern, value), name)
    return str(value)


def _seed(own: dict[str, Any], name: str, default: int) -> int:
    value = own.get(name, default)
    expect(type(value) is int and value >= 0, name)
    return int(value)


def _flag(own: dict[str, Any], name: str) -> bool:
    value = own.get(name, False)
    expect(type(value) is bool, name)
    return bool(value)
