import random

import pytest

from game.core.game import Solo
from game.core.moves import Guess
from game.core.record import solo_record
from game.core.text.phrases import Refusal
from game.games.code.clues import CLUE_KINDS
from game.games.code.game import GAME as CODE_GAME
from game.games.code.rules import GUESS_LIMITS
from game.games.code.rules import Rules as CodeRules
from game.games.code.size import SIZES as ROW_SIZES
from game.games.mass.game import GAME as MASS_GAME
from game.games.mass.rules import Rules as MassRules
from game.games.mass.size import LEVELS
from game.games.mass.size import SIZES as GRID_SIZES
from game.modes.duels import as_solo, receive
from game.sharing import codes
from tests.games.code.breaking import CODES, SYMBOLS
from tests.games.mass.hunting import parse_layout, random_layout
from tests.sharing.reader import read
from tests.support.matches import PLAYERS
from tests.support.players import Person

CODE = Solo(CodeRules(10, 1, "counts"), "3816")
MASS = Solo(MassRules((4,), 1), parse_layout("A1-A4 C3-F3 I6-I9 B9-E9"))
ANSWERED = CODE._replace(guesses=("1234", "3816"))
# Codes that people hold must open in every later version.
FROZEN = ["D9YE-3XPC-2", "D2YH-0DGP-6B69", "7Z0Q-DWKD-WDAD-7P", "509M-M6RV-193Z-Z27"]
HELPED = ANSWERED._replace(helped=True)


def game_of(solo):
    return CODE_GAME if isinstance(solo.rules, CodeRules) else MASS_GAME


def encode(solo, seed):
    return codes.write(codes.Challenge(game_of(solo), solo), seed)


def decode(text):
    game, solo, _ = read(text)
    assert game is game_of(solo)
    return solo


@pytest.mark.parametrize(
    ("solo", "identity"),
    [
        (ANSWERED, "reply-f162e9dd"),
        (Solo(MassRules((1,), 1), parse_layout("A1-A4"), (40, 0, 1, 2, 3)), "reply-cbd035f0"),
    ],
)
def test_a_reply_keeps_the_id_that_version_1_stored_it_under(solo, identity):
    person = Person()
    receive(codes.Challenge(game_of(solo), solo), "", person.profile, person.host)
    assert [saved.id for saved in person.past] == [identity]


@pytest.mark.parametrize(
    ("letters", "challenge"), [*zip(FROZEN, (CODE, MASS, ANSWERED, HELPED), strict=True)]
)
def test_frozen_codes_open(letters, challenge):
    assert decode(letters) == challenge


@pytest.mark.parametrize("seed", range(40))
def test_every_challenge_and_reply_comes_back_the_same(seed):
    chance = random.Random(seed)
    if seed % 2:
        rules = CodeRules(chance.choice(GUESS_LIMITS), 1, chance.choice(CLUE_KINDS))
        challenge = Solo(rules, chance.choice(CODES))
        moves = ["".join(chance.choices(SYMBOLS, k=4)) for _ in range(12)]
    else:
        level = chance.choice(LEVELS)
        challenge = Solo(MassRules((level,), 1), random_layout(level, chance))
        moves = chance.sample(range(81), 81)
    record = solo_record(game_of(challenge), challenge, *PLAYERS)
    while not record.match.over:
        record = record.after(Guess(moves.pop()))
    for each in (challenge, as_solo(record)):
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


def test_a_reply_of_the_greatest_length_opens_at_every_size():
    solos = [
        Solo(CodeRules(12, 1, "boxes", size), size.codes[0], size.codes[-1:] * 12, helped=True)
        for size in ROW_SIZES.values()
    ]
    for size in GRID_SIZES.values():
        layout = size.random_layout(4, random.Random(1).choice)
        *hits, last = (hole for bar in layout for hole in bar)
        empty = [hole for hole in range(size.holes) if hole not in (*hits, last)]
        solos.append(Solo(MassRules((4,), 1, size), layout, (*hits, *empty), helped=True))
    for solo in solos:
        assert decode(f"Try this: {encode(solo, 1023)}") == solo
        assert decode(encode(Solo(solo.rules, solo.secret), 0)) == Solo(solo.rules, solo.secret)


def test_frozen_codes_of_other_sizes_open():
    expert, large = ROW_SIZES["5of8r"], GRID_SIZES["4in10"]
    reply = Solo(CodeRules(8, 1, "boxes", expert), "88118", ("12345", "88118"), helped=True)
    assert decode("D2MV-ZYJC-7W3E-25RP-RVP") == reply
    assert decode("E2MC-46TA-14") == Solo(MassRules((1,), 1, large), ((96, 97, 98, 99),))


def test_an_invitation_has_16_letters_and_is_read_back_as_it_was_written():
    chance = random.Random(0)
    for _ in range(200):
        invitation = codes.new_invitation(lambda: chance.getrandbits(52))
        assert len(invitation.code.replace("-", "")) == 16
        assert read(invitation.code.lower().replace("0", "o").replace("-", "")) == invitation
