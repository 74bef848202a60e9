"""Skill judges what a player knew, and luck what they were told."""

from random import Random

import pytest

from game.core.appraisal import Appraisal
from game.core.jobs import finish
from game.games.code.rules import Rules as CodeRules
from game.games.mass.rules import Rules as MassRules
from tests.support.matches import played, random_match


def rating(record, player=1):
    return finish(Appraisal(record.match).rating(player))


def code(secret, *guesses):
    return played(CodeRules(games=1), f"hide {secret}", *guesses)


def mass(layout, *holes):
    return played(MassRules((1,), sides=1), f"hide {layout}", *holes, first=1)


def test_the_same_guesses_on_the_same_knowledge_have_one_skill_whatever_the_last_answer():
    ratings = [rating(code(secret, "1234", "5678")) for secret in ("5678", "8765", "5687")]
    assert len({each.skill for each in ratings}) == 1
    assert ratings[0].luck > ratings[1].luck

    hit, miss = (rating(mass(layout, "A1", "E5")) for layout in ("E4-E7", "I1-I4"))
    assert hit.skill == miss.skill and hit.luck > 50 > miss.luck


@pytest.mark.parametrize("game", ["code", "mass"])
def test_the_skill_of_a_move_is_the_same_under_any_secret(game):
    chance = Random(3)
    match, answers_seen = random_match(chance, game).match, set()
    for step in match.steps[:3]:
        known, skills = match.known_before(step), set()
        for seed in range(40):
            twin = finish(match.game.choose_secret(match.rules, step.stage, "easy", seed))
            plain = match.notation.plain_answer
            if all(match.answer(twin, guess) == plain(got) for guess, got in known.turns):
                answer = match.answer(twin, step.guess)
                skills.add(finish(match.game.review(match.rules, known, step.guess, answer)).skill)
                answers_seen.add(answer)
        assert len(skills) <= 1
    assert len(answers_seen) > 1


def test_a_repeated_guess_costs_skill_and_is_the_turning_point():
    careful, careless = code("3816", "1234", "3816"), code("3816", "1234", "1234", "3816")
    assert rating(careless).skill < rating(careful).skill
    assert finish(Appraisal(careless.match).turning_point(1)) == careless.match.steps[1]


def test_a_stroke_of_luck_is_no_turning_point():
    match = mass("E4-E7", "D3", "E5", "E6").match
    assert finish(Appraisal(match).turning_point(1)) is None


@pytest.mark.parametrize("game", ["code", "mass"])
@pytest.mark.parametrize("seed", range(3))
def test_the_turning_point_is_the_costliest_mistake_that_luck_did_not_make_good(game, seed):
    match = random_match(Random(seed), game).match
    appraisal, player = Appraisal(match), match.steps[0].player
    found = appraisal.verdicts[finish(appraisal.turning_point(player))]
    assert found.grade not in ("best", "good") and found.luck <= 0
    own = (verdict for step, verdict in appraisal.verdicts.items() if step.player == player)
    assert all(verdict.luck > 0 for verdict in own if verdict.skill < found.skill)


def test_a_player_who_never_guessed_has_no_rating():
    record = code("3816", "3816")
    assert (rating(record, 0), finish(Appraisal(record.match).turning_point(0))) == (None, None)
    assert rating(record).luck > 95
