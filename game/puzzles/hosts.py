"""The four animals as hosts of trails. They react to what has just happened, and know no more."""

from game.core.game import COMPUTERS
from game.core.reasoning.trail import BEAR, FOX, HOSTS, OWL, RABBIT
from game.core.text.translation import tr
from game.play import names


def computer(host: str) -> str:
    """The opponent that has the same face."""
    return COMPUTERS[HOSTS.index(host)]


def name(host: str) -> str:
    return names.animal(computer(host))


def twist(host: str) -> str:
    return {
        RABBIT: tr("Small boards and plain clues."),
        FOX: tr("At most one clue is false. A move must hold whichever it is."),
        BEAR: tr("The clues are blurred, and say less than usual."),
        OWL: tr("Large boards, with every honest kind of clue, and few of them."),
    }[host]


def introduction(host: str) -> str:
    """For somebody who may not know what a trail is."""
    clues = {
        RABBIT: tr("Rabbit gives plain clues."),
        FOX: tr("Fox may tell one lie."),
        BEAR: tr("Bear gives blurred clues."),
        OWL: tr("Owl gives few clues."),
    }
    return f"{tr('Prove it step by step.')} {clues[host]}"


def at_a_new_clue(host: str) -> str:
    return {
        RABBIT: tr("Oh, a clue!"),
        FOX: tr("Believe it if you like."),
        BEAR: tr("Here is what I can make out."),
        OWL: tr("Consider this."),
    }[host]
