"""What two visitors do to get to one table, and at it."""

import re

from tests.browser.support.visitors import PATIENCE_MS

DAY_MS = 86_400_000
CLOCK = "{ const now = Date.now; window.ahead = %d; Date.now = () => now() + ahead; }"


def invite(visitor, game):
    """Returns the text of the invitation."""
    visitor.choose("Friend", f"Invite to {game}")
    text = visitor.frame.get_by_role("textbox", name="Invitation").input_value()
    visitor.sees("Waiting for your friend to join.")
    return text


def code_in(text):
    return re.search(r"(?m)^([0-9A-Z]{4}-){3}[0-9A-Z]{4}$", text)[0]


def link_in(text):
    return re.search(r"http\S+#join=\S+$", text)[0]


def enter_code(visitor, text):
    visitor.choose("Friend")
    visitor.frame.get_by_role("textbox", name="A code from a friend").fill(text)
    visitor.keys("Enter")


def join(visitor):
    visitor.sees("invites you to")
    visitor.look().keys("Enter")
    visitor.hears("is at the table.")


def stored(visitor, game):
    return visitor.entries("table")[game]


def when(visitor, name):
    visitor.element(name).wait_for(timeout=PATIENCE_MS)
    return visitor


def hide_code(visitor, code):
    when(visitor, "Hide").look().enter_row(code, "Hide")


def guess_row(visitor, row):
    visitor.sees("Your turn")
    visitor.enter_row(row, "Guess")
    visitor.hears(f"{' '.join(row)} –")


def play_code(inviter, guest, between=lambda: None):
    """Two games, which the inviter wins by 3 points to 2."""
    hide_code(guest, "3816")
    guess_row(inviter, "1234")
    between()
    guess_row(inviter, "3816")
    for visitor in (inviter, guest):
        when(visitor, "Next game").look().choose("Next game")
    hide_code(inviter, "2547")
    for row in ("1234", "5678", "2547"):
        guess_row(guest, row)


def holes_of(visitor):
    """Their own layout, from their own save."""
    bars = next(iter(stored(visitor, "mass")["table"]["secrets"].values())).split()[1:]
    ends = (re.fullmatch(r"(.)(\d+)-(.)(\d+)", bar).groups() for bar in bars)
    return [
        f"{chr(row)}{column}"
        for top, left, bottom, right in ends
        for row in range(ord(top), ord(bottom) + 1)
        for column in range(int(left), int(right) + 1)
    ]


def shoot(visitor, hole, answer):
    visitor.sees("Your turn")
    visitor.try_hole(hole)
    visitor.hears(f"{hole} {answer}")


def play_mass(inviter, guest):
    """One miss each, and then the inviter finds all. The guest hides first."""
    for visitor in (guest, inviter):
        when(visitor, "Accept").look().choose("Accept")
    for hunter, hider in ((inviter, guest), (guest, inviter)):
        shoot(
            hunter,
            next(hole for hole in ("A1", "C3", "E5", "G7", "I9", "I1") if hole not in holes_of(hider)),
            "EMPTY",
        )
    for hole in holes_of(guest):
        shoot(inviter, hole, "FULL")


def see_result(visitor, verdict):
    when(visitor, "Result").look().choose("Result")
    visitor.sees(verdict)
    visitor.sees("Every answer was checked.")
