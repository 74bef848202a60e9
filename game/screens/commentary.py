"""What is said and heard at the table. It is made from moves and answers, and so holds no secret."""

from itertools import islice

from game.code import rules as code
from game.code.screens import wording as code_words
from game.core.words import tr
from game.mass import rules as mass
from game.profile import answers
from game.profile.sitting import Sitting
from game.screens import names
from game.screens.context import Context

_MOST_SUSPECTS = 5


def answer_word(answer: str) -> str:
    return tr("EMPTY") if answer == mass.EMPTY else tr("FULL")


def report(context: Context, sitting: Sitting) -> None:
    """Tells of the latest guess, and of what follows from it."""
    match, step = sitting.match, sitting.match.steps[-1]
    name = names.player(sitting, step.player)
    if isinstance(match.rules, code.Rules):
        row, clue = (
            code_words.row(step.guess, context.settings.symbols),
            code_words.clue(step.answer, match.rules.clues),
        )
        context.say(f"{name}: {row} – {clue}", shown=False)
        context.show("" if sitting.ended else clue[0].upper() + clue[1:])
        sound = "out" if step.answer == code.CRACKED else "hit" if step.answer.strip(code.NO_DOT) else "miss"
    else:
        context.say(f"{name}: {step.guess} {answer_word(step.answer)}.")
        hunt = match.mass_view(None).boards[step.stage].hunts[step.player]
        if step.answer == mass.OUT:
            context.say(tr("A mass is out!"))
        elif hunt.misses == mass.PINS:
            context.say(tr("That was the last pin."))
        sound = {mass.EMPTY: "miss", mass.FULL: "hit", mass.OUT: "out"}[step.answer]
    if sitting.ended:
        context.say(f"{ending(sitting, context.settings.symbols)} {standing(sitting)}", shown=False)
    elif match.game == "mass" and match.turn in sitting.people:
        context.say(whose_guess(sitting), shown=False)
    context.sound("win" if match.over and match.winner in sitting.people else sound)


def ask(context: Context, sitting: Sitting) -> None:
    guess = sitting.asked
    shown = code_words.row(guess, context.settings.symbols) if sitting.match.game == "code" else guess
    context.say(
        tr("{name} asks: {guess}?", name=names.player(sitting, sitting.match.turn), guess=shown), shown=False
    )


def contradiction(sitting: Sitting) -> str:
    found = list(islice(answers.suspects(sitting), _MOST_SUSPECTS + 1))
    if not 0 < len(found) <= _MOST_SUSPECTS:
        return tr("These answers cannot all be true. Press one to correct it.")
    if sitting.match.game == "code":
        rows = " / ".join(str(at + 1) for at in found)
        return tr("The clues cannot all be true. Press row {answers} to correct it.", answers=rows)
    holes = " / ".join(sitting.sheet[at].split()[0] for at in found)
    return tr("The answers cannot all be true. Press {answers} to correct it.", answers=holes)


def whose_guess(sitting: Sitting) -> str:
    match, name = sitting.match, names.player(sitting, sitting.match.turn)
    if match.players[match.turn].computer:
        return tr("{name} is guessing.", name=name)
    if match.game == "code":
        if match.turn == sitting.viewer:
            return tr("Your turn: guess the code.")
        return tr("{name}: guess the code.", name=name)
    return (
        tr("Your turn: pick a hole.")
        if match.turn == sitting.viewer
        else tr("{name}: pick a hole.", name=name)
    )


def ending(sitting: Sitting, style: str = "") -> str:
    """How the game or level on the table ended. Given a style of symbols, it reads out an uncracked code."""
    match = sitting.match
    if match.game == "code":
        board = match.code_view(None).boards[sitting.stage]
        if board.cracked and match.players[1 - board.maker].computer:
            told = tr("The computer cracked it on guess {number}.", number=len(board.turns))
        elif board.cracked:
            told = tr("Cracked on guess {number}.", number=len(board.turns))
        elif board.code and style:
            told = tr("The code was {row}.", row=code_words.row(board.code, style))
        else:
            told = tr("Not cracked.")
    else:
        found = any(hunt.found_all for hunt in match.mass_view(None).boards[sitting.stage].hunts)
        told = tr("Every mass is out.") if found else tr("The pins are used up.")
    return f"{told} {names.outcome(sitting)}" if match.over else told


def standing(sitting: Sitting) -> str:
    points = (f"{names.player(sitting, seat)} {score}" for seat, score in enumerate(sitting.match.scores))
    return tr("Points: {points}.", points=", ".join(points))
