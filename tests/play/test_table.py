from random import Random

import pytest

from game.core.jobs import finish
from game.core.moves import Guess, Hide
from game.core.reasoning.marks import Marks
from game.core.text.phrases import Refusal
from game.games.code.drafts import RowDraft
from game.games.code.rules import Rules as CodeRules
from game.games.mass.drafts import aim_at
from game.games.mass.rules import Rules as MassRules
from game.play.events import Answers, NextStage, SetDraft, SetMarks, SwitchAid, TakeHint
from game.play.seats import Computer, Person, RemotePlayer
from game.play.table import Table
from game.storage.record_format import move_texts
from tests.support.matches import answers, as_saved, played, then

RULES = [CodeRules(), MassRules((1, 2))]


def table_of(record, red, blue, kept=None):
    return Table(as_saved(record), (red, blue), keep=(kept if kept is not None else []).append)


def test_each_event_is_saved_once_as_it_was_applied():
    kept = []
    table = table_of(played(CodeRules()), Person(), Person(), kept)
    events = [
        Hide("3816"),
        SetDraft(RowDraft("12  ")),
        SetMarks(1, Marks(no=16)),
        SwitchAid("count", True),
        TakeHint(),
    ]
    for count, event in enumerate([*events, Guess("3816"), NextStage()], 1):
        table.apply(event)
        assert (len(kept), kept[-1], kept[-1].progress) == (count, table.saved, table.view.progress)
    assert [each.progress.marks[1] for each in kept[-2:]] == [Marks(no=16), Marks()]
    assert (move_texts(kept[-1].record), kept[-1].progress.aids) == (["hide 3816", "3816"], ("count",))


@pytest.mark.parametrize(
    ("before", "event"),
    [
        ([], Guess("1234")),
        ([], Hide("1123")),
        ([], NextStage()),
        ([Hide("3816")], Hide("1234")),
        ([Hide("3816")], Answers((("1234", "****"),))),
        ([Hide("3816"), Guess("3816")], Hide("1234")),
        ([Hide(None), Guess("1234")], Guess("5678")),
        ([Hide(None), Guess("1234")], Answers(())),
    ],
)
def test_a_refused_event_changes_and_saves_nothing(before, event):
    kept = []
    table = table_of(played(CodeRules()), Person(), Person(), kept)
    for each in before:
        table.apply(each)
    saved, view = table.saved, table.view
    with pytest.raises(Refusal):
        table.apply(event)
    assert (table.saved, table.view, len(kept)) == (saved, view, len(before))


def test_only_a_persons_own_guess_uses_up_the_draft():
    record = played(MassRules((1,)), "hide A1-A4", "hide A1-A4", first=1)
    table, aim = table_of(record, Person(), Computer("easy", 1, 2)), aim_at(record.match.rules.size, 0)
    table.apply(SetDraft(aim))
    table.apply(Guess(80))
    assert table.view.progress.draft == aim
    table.apply(Guess(0))
    assert table.view.progress.draft is None


@pytest.mark.parametrize("rules", RULES)
def test_two_computers_play_a_match_with_no_screen(rules):
    table = table_of(played(rules), Computer("master", 1, 2), Computer("easy", 3, 4))
    while not table.view.match.over:
        table.apply(NextStage() if table.view.ended else Guess(finish(table.next_guess())))
    record = table.saved.record
    assert (record.match.stage, played(rules, *move_texts(record))) == (1, record)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(3))
def test_two_tables_that_swap_only_guesses_and_answers_agree_and_never_hold_the_others_secret(rules, seed):
    tables = (
        table_of(played(rules), Person(), RemotePlayer()),
        table_of(played(rules), RemotePlayer(), Person()),
    )
    rng, whole = Random(seed), played(rules)
    while not (match := whole.match).over:
        mover, other = tables[match.turn], tables[1 - match.turn]
        if mover.view.ended:
            mover.apply(NextStage())
            other.apply(NextStage())
        assert (mover.view.waiting, other.view.waiting) == (False, True)
        if match.hiding:
            move = Hide(finish(match.game.choose_secret(rules, match.stage, "easy", rng.getrandbits(32))))
            mover.apply(move)
            other.apply(Hide(None))
        else:
            move = Guess(finish(match.game.choose_guess(match.known, "hard", seed)))
            assert mover.apply(move) == ()
            assert (mover.view.waiting, mover.view.answering) == (True, False)
            mover.apply(Answers((*match.known.turns, (move.guess, other.apply(move)[0].answer))))
        whole = whole.after(move)
        assert mover.view.match == other.view.match == whole.match
    red, blue = whole.secrets
    assert [table.saved.record.secrets for table in tables] == [(red, {}), ({}, blue)]


def test_a_corrected_answer_postpones_the_guesses_that_are_now_out_of_turn():
    record = then(played(MassRules((1,)), "hide ?", "hide I1-I4", first=1), "E5 EMPTY", "A1")
    table = table_of(record, Person(own_secret=True), RemotePlayer())
    table.apply(Guess(41))
    table.apply(Answers(((40, "FULL"), (41, "FULL"))))
    assert (answers(table.saved.record)[2:], table.view.progress.postponed) == (
        ["FULL"] * 2,
        ((Guess(0),), ()),
    )
    table.apply(Guess(42))
    table.apply(Answers((*table.view.answers_given, (42, "EMPTY"))))
    assert move_texts(table.saved.record)[2:] == ["E5 FULL", "E6 FULL", "E7 EMPTY", "A1"]
