import random

import pytest

from game.code import rules as code
from game.core.phrases import Refusal
from game.mass import rules as mass
from game.match import Player
from game.modes.challenge_codes import Challenge, decode, encode, reply

CODE = Challenge(code.Rules(10, 1, "counts"), "3816")
MASS = Challenge(mass.Rules((4,), 1), "A1-A4 C3-F3 I6-I9 B9-E9")
ANSWERED = CODE._replace(guesses=("1234", "3816"))
# Codes that people hold must open in every later version.
FROZEN = ["D9YE-3XPC-2", "D2YH-0DGP-6B69", "7Z0Q-DWKD-WDAD-7P"]


@pytest.mark.parametrize(("letters", "challenge"), [*zip(FROZEN, (CODE, MASS, ANSWERED), strict=True)])
def test_frozen_codes_open(letters, challenge):
    assert decode(letters) == challenge


@pytest.mark.parametrize("seed", range(40))
def test_every_challenge_and_reply_comes_back_the_same(seed):
    chance = random.Random(seed)
    if seed % 2:
        rules = code.Rules(chance.choice(code.GUESS_LIMITS), 1, chance.choice(code.CLUE_KINDS))
        challenge = Challenge(rules, chance.choice(code.all_codes()))
        moves = ["".join(chance.choices(code.SYMBOLS, k=4)) for _ in range(12)]
    else:
        level = chance.choice(mass.LEVELS)
        challenge = Challenge(mass.Rules((level,), 1), mass.layout_name(mass.random_layout(level, chance)))
        moves = [mass.hole_name(hole) for hole in chance.sample(range(81), 81)]
    match = challenge.match(Player("A"), Player("B"))
    while not match.over:
        match.play(moves.pop())
    for each in (challenge, reply(match)):
        assert decode(encode(each, chance.getrandbits(40))) == each
    assert len(encode(challenge, seed).replace("-", "")) <= 12


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda text: text.replace("-", ""),
        lambda text: f" {' '.join(text)}\r\n",
        lambda text: text.replace("-", "–"),
        lambda text: text.replace("0", "o").replace("1", "l"),
        lambda text: text.lower().replace("1", "ı"),
        lambda text: f"Try this one: {text}. Good luck!",
        lambda text: f"https://example.org/a/#challenge={text}",
    ],
)
def test_case_spaces_dashes_and_look_alikes_are_forgiven(typed):
    for seed in range(40):
        assert decode(typed(encode(MASS, seed))) == MASS


@pytest.mark.parametrize("challenge", [CODE, MASS, ANSWERED])
def test_every_wrong_letter_swap_and_dropped_letter_is_caught(challenge):
    right = encode(challenge, 77).replace("-", "")
    slips = {
        right[:at] + letter + right[at + 1 :]
        for at in range(len(right))
        for letter in (*"0123456789ABCDEFGHJKMNPQRSTVWXYZ", "")
    }
    slips |= {right[:at] + right[at + 1] + right[at] + right[at + 2 :] for at in range(len(right) - 1)}
    for slip in slips - {right}:
        with pytest.raises(Refusal, match="typing mistake"):
            decode(slip)


def test_one_secret_has_many_looks():
    assert len({encode(CODE, seed)[2:7] for seed in range(200)}) > 190


@pytest.mark.parametrize(
    ("text", "reason"), [(" ", "first"), ("A" * 5000, "too long"), ("😀", "typing mistake")]
)
def test_what_is_no_code_gets_its_reason(text, reason):
    with pytest.raises(Refusal, match=reason):
        decode(text)


def test_a_well_formed_code_of_an_illegal_secret_is_refused():
    with pytest.raises(Refusal, match="repeat"):
        decode(encode(CODE._replace(secret="1123"), 0))
