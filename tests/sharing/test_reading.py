"""A code is found however a message has dressed it, and words are never taken for one."""

import quopri
import random
import textwrap
from urllib.parse import quote

import pytest

from game.core.calendar import days_later
from game.core.game import Solo
from game.core.text.phrases import Refusal
from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules as CodeRules
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules as MassRules
from game.sharing import links
from game.sharing.codes import Challenge, Invitation, write
from game.sharing.links import DailyLink
from game.sharing.reading import MOST_LETTERS, candidates
from tests.games.mass.hunting import parse_layout
from tests.sharing.reader import read

SHORTEST = Challenge(MASS, Solo(MassRules((1,), 1), parse_layout("A1-A4")))
USUAL = Challenge(CODE, Solo(CodeRules(10, 1, "counts"), "3816"))
REPLY = Challenge(MASS, SHORTEST.solo._replace(guesses=(*range(20, 70), 0, 1, 2, 3), helped=True))
LINK = "https://example.org/pegs-and-pins/#challenge="

DRESSINGS = {
    "a sentence": lambda code: f"Can you solve it? {code}",
    "four-letter words": lambda code: f"Have some more time with this {code} good luck dear Anna",
    "capitals": lambda code: f"PLAY THIS {code} SOON",
    "lower case": lambda code: f"try {code.lower()}, ok?",
    "en dashes": lambda code: f"try {code.replace('-', '–')}",
    "spaced dashes": lambda code: f"try {code.replace('-', ' — ')} now",
    "no-break hyphens": lambda code: f"try {code.replace('-', '‑')}.",
    "spaces": lambda code: f"The code is {code.replace('-', ' ')}. Bye",
    "no dashes": lambda code: f"The code is {code.replace('-', '')}!",
    "dashes around": lambda code: f"my code-{code}-enjoy it",
    "markdown": lambda code: f"**_{code}_** or `nothing`",
    "escaped markdown": lambda code: "Try " + code.replace("-", "\\-"),
    "quotation marks": lambda code: f"„{code}“ 😀",
    "no spaces in the language": lambda code: f"これを解いて{code}ください",
    "glued words": lambda code: f"Pins?Try{code}Sent from my phone",
    "full width": lambda code: "code: " + "".join(chr(ord(letter) + 0xFEE0) for letter in code),
    "unseen letters": lambda code: "try \u2068" + "\u200b".join(code).replace("-", "-\xad") + "\u2069",
    "a chat's copy": lambda code: f"[25/12/2026, 14:06:33] Zoë: {code}\n[25/12/2026, 14:07:01] Bo: ok",
    "wrapped": lambda code: "\r\n".join(textwrap.wrap(f"Can you solve it? {code}", 22)),
    "wrapped and quoted": lambda code: f"Zoë wrote:\n> try {code[:6]}\n> {code[6:]}\n> bye",
    "wrapped, in a field": lambda code: f"Zoë wrote: > try {code[:6]} > {code[6:]} > bye",
    "HTML": lambda code: f"<p>try&nbsp;<b>{code.replace('-', '&#8209;<wbr>')}</b></p>",
    "HTML names": lambda code: f"try {code.replace('-', '&ndash;')}<br>",
    "HTML, quoted": lambda code: f"Zo&euml;:\n&gt; try {code[:6]}\n&gt; {code[6:]}&zwnj; &lt;3",
    "half an emoji": lambda code: f"try {code} \ud83d",
    "quoted-printable": lambda code: quopri.encodestring(f"Zoë’s {LINK}{code} ".encode()).decode(),
    "a link with more": lambda code: f"<{LINK}{code}?utm_source=chat&x=1>",
    "a mail filter": lambda code: f"https://filter.example/?url={quote(LINK + code, safe='')}&data=05%7C02",
    "two filters": lambda code: quote(quote(LINK + code, safe="").replace("-", "%2D"), safe=""),
    "a link scanner": lambda code: f"?u=https-3A__example.org_-23challenge-3D{code.replace('-', '-2D')}&d=Dw",
}


@pytest.mark.parametrize("dress", DRESSINGS.values(), ids=DRESSINGS)
@pytest.mark.parametrize("sent", [SHORTEST, USUAL, REPLY], ids=["shortest", "usual", "reply"])
def test_a_code_is_found(dress, sent):
    for seed in range(0, 1024, 103):
        assert read(dress(write(sent, seed))) == sent


@pytest.mark.parametrize("text", ["Can you solve it? 65FD-7F7K", "try D9YE–3XPC–2"])
def test_a_code_of_the_first_release_is_found(text):
    assert read(text).solo.secret


def test_a_reply_is_taken_before_the_challenge_that_it_quotes():
    assert read(f"> {write(SHORTEST, 1)}\n\nSolved! {write(REPLY, 2)}") == REPLY


def test_an_invitation_is_taken_before_a_longer_code_with_the_relays_of_its_link():
    invitation = Invitation("B632-BRQN-4RTA-3H7S", ("wss://own.test/a", "wss://b.test:444"))
    link = links.write("https://example.org/", invitation)
    assert (
        link == "https://example.org/?relay=wss://own.test/a&relay=wss://b.test:444#join=B632-BRQN-4RTA-3H7S"
    )
    for sent in (link, link.replace("&", "&amp;"), quote(quote(quote(link, safe="")))):
        assert read(f"> {write(REPLY)}\n{sent}") == invitation


def test_a_code_is_taken_before_a_daily_link():
    assert read(f"My #daily challenge: {write(USUAL)}") == USUAL


def test_a_slip_inside_a_message_opens_nothing():
    chance = random.Random(0)
    for seed in range(300):
        code = write(chance.choice((SHORTEST, USUAL, REPLY)), seed)
        slip = chance.choice([place for place, letter in enumerate(code) if letter not in "-Z"])
        with pytest.raises(Refusal, match="typing mistake"):
            read(f"Can you solve my puzzle? {code[:slip]}Z{code[slip + 1 :]} Good luck!")


def test_plain_words_are_no_candidates():
    assert candidates("Have some more time with this very nice game, dear Anna. " * 5) == []


def test_the_work_on_a_message_is_limited():
    chance = random.Random(0)
    text = " ".join(f"{chance.randrange(10_000):04}" for _ in range(MOST_LETTERS // 5))
    assert 0 < len(candidates(text)) <= 2000


@pytest.mark.parametrize(
    "written",
    ["{}.", "<a href=x>{}</a>", "Look: {} !", "https://filter.test/?u={}&x=1"],
)
@pytest.mark.parametrize("equals", ["=", "%3D", "%253D", "=3D", "-3D"])
def test_a_link_to_a_daily_keeps_its_date(written, equals):
    assert read(written.format(f"https://pegs.test/#daily{equals}2026-12-29")) == DailyLink("2026-12-29")


def test_no_date_of_ten_years_reads_as_a_code():
    for date in (days_later("2026-01-01", days) for days in range(3653)):
        assert read(f"#daily={date}") == DailyLink(date)


@pytest.mark.parametrize("date", ["2026-13-01", "2026-02-30", "29-12-2026", "2026-12", "tomorrow"])
def test_a_link_to_a_daily_with_no_real_date_is_refused(date):
    with pytest.raises(ValueError, match="no real date"):
        read(f"#daily={date}")
