"""What things are called in the player's language."""

from game.core.words import tr
from game.mass import rules as mass
from game.profile import sitting as sittings
from game.profile.sitting import Sitting
from game.ui.letters import plain

COLOURS = ("red", "blue")  # As sprites name the seats.
_MOST_SHOWN_LETTERS = 16


def game(name: str) -> str:
    return tr("Code") if name == "code" else tr("Mass")


def opponents() -> dict[str, str]:
    return {
        "easy": tr("Easy"),
        "normal": tr("Normal"),
        "hard": tr("Hard"),
        "master": tr("Master"),
        "friend": tr("Friend"),
    }


def kind(name: str) -> str:
    return {
        sittings.MATCH: tr("Match"),
        sittings.DAILY: tr("Daily puzzle"),
        sittings.CHALLENGE: tr("Challenge"),
        sittings.PRACTICE: tr("Practice"),
        sittings.LESSON: tr("Guided game"),
    }[name]


def player(sitting: Sitting, seat: int) -> str:
    """A name that someone chose, or else the plainest word for who sits there."""
    name, computer = sitting.match.players[seat]
    shown = " ".join(plain(name).split())
    if shown not in ("", "Red", "Blue", "Daily"):
        return shown if len(shown) <= _MOST_SHOWN_LETTERS else shown[: _MOST_SHOWN_LETTERS - 1] + "…"
    if seat == sitting.viewer:
        return tr("You")
    if sitting.viewer is None:
        return (tr("Red"), tr("Blue"))[seat]
    return tr("Computer") if computer else tr("Friend")


def stage(sitting: Sitting, index: int) -> str:
    rules = sitting.match.rules
    if isinstance(rules, mass.Rules):
        return tr("Level {level}", level=rules.levels[index])
    return tr("Game {number} of {count}", number=index + 1, count=sitting.match.stages)


def outcome(sitting: Sitting) -> str:
    winner = sitting.match.winner
    if sitting.kind in (sittings.DAILY, sittings.CHALLENGE, sittings.LESSON):
        return tr("Solved!") if winner == 0 else tr("Not solved.")
    if winner is None:
        return tr("A draw.")
    return tr("You win!") if winner == sitting.viewer else tr("{name} wins.", name=player(sitting, winner))
