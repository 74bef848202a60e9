"""Let the computer find a secret that you keep to yourself."""

import argparse
import re
import secrets
import sys
from collections.abc import Callable
from typing import TypeVar

from game.code.rules import CLUE_KINDS
from game.core.notation import normalize
from game.core.phrases import Refusal, quoted
from game.mass.rules import LEVELS
from game.match import COMPUTERS
from packager.searches import CodeSearch, Exchange, MassSearch, Search

MOST_LINE_BYTES = 1000
MOST_SUSPECTS_NAMED = 4
FIX = "FIX"

_Reply = TypeVar("_Reply")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", required=True, metavar="GAME")
    code = games.add_parser("code", help="the computer breaks a code that you keep to yourself")
    code.add_argument("--clues", choices=CLUE_KINDS, type=str.lower, default="counts", help="default: counts")
    mass = games.add_parser("mass", help="the computer hunts masses on your real board")
    mass.add_argument("--level", choices=LEVELS, type=int, required=True, help="how many masses you hide")
    for game in (code, mass):
        game.add_argument(
            "--computer", choices=COMPUTERS, type=str.lower, default="master", help="default: master"
        )
        game.add_argument("--games", type=int, default=1, metavar="N", help="play N games in a row")
        game.add_argument("--seed", type=int, metavar="N", help="start every game from this seed")


def run(args: argparse.Namespace) -> int:
    if args.games < 1:
        raise Refusal("--games must be 1 or more, not {count}.", count=args.games)
    if sys.stdin is None:
        raise Refusal("Standard input is closed, so no answer can be read.")
    search = CodeSearch(args.clues) if args.game == "code" else MassSearch(args.level)
    play = _play_at_terminal if sys.stdin.isatty() else _play_from_pipe
    for game in range(1, args.games + 1):
        seed = secrets.randbits(64) if args.seed is None else args.seed
        try:
            play(search, args.computer, seed)
        except Refusal as reason:
            if args.games == 1:
                raise
            raise Refusal("game {game}, {reason}", game=game, reason=reason) from None
    return 0


def _play_from_pipe(search: Search, computer: str, seed: int) -> None:
    past: list[Exchange] = []
    while not search.is_over(past):
        move, number = search.move(past, computer, seed), len(past) + 1
        print(move, flush=True)
        try:
            past.append((move, search.parse_answer(_read_line())))
            if not search.is_possible(past):
                raise Refusal("{why}", why=_contradiction(search, past))
        except (Refusal, EOFError) as reason:
            raise Refusal(
                "move {number} ({move}): {reason}", number=number, move=move, reason=reason
            ) from None


def _play_at_terminal(search: Search, computer: str, seed: int) -> None:
    _say(f'{search.opening}\n{search.how_to_answer} Type "fix" to correct an earlier answer.')
    past: list[Exchange] = []
    try:
        while not search.is_over(past):
            move = search.move(past, computer, seed)
            print(move, flush=True)
            answer = _ask(
                f"Answer {len(past) + 1}, to {move}: ",
                lambda text: FIX if past and normalize(text) == FIX else search.parse_answer(text),
            )
            if answer == FIX:
                _correct(search, past)
            else:
                past.append((move, answer))
            while not search.is_possible(past):
                _say(_contradiction(search, past))
                _correct(search, past)
    except EOFError as reason:
        _say("")
        raise Refusal("{reason}", reason=reason) from None
    _say(f"Found it with guess {len(past)}.")


def _contradiction(search: Search, past: list[Exchange]) -> str:
    suspects = [str(at + 1) for at in range(len(past)) if search.is_possible(past[:at] + past[at + 1 :])]
    why = f"The answers contradict each other: no {search.secret} fits them all."
    if not suspects:
        return f"{why} More than one is wrong."
    if len(past) == 1:
        return f"That answer is a contradiction in itself: no {search.secret} gives it."
    if len(suspects) > MOST_SUSPECTS_NAMED:
        return why
    return f"{why} If only one is wrong, it is answer {' or '.join(suspects)}."


def _correct(search: Search, past: list[Exchange]) -> None:
    for number, (move, answer) in enumerate(past, 1):
        _say(f"{number:4}  {move}  {answer}")
    changes = _ask(
        f"Number of the answer to correct, or your {search.secret} to have them all checked: ",
        lambda text: _changes(search, past, text),
    )
    for at, given in changes.items():
        move, old = past[at]
        past[at] = move, given or _ask(f"Answer {at + 1}, to {move}: ", search.parse_answer)
        _say(f"Answer {at + 1}, to {move}, was {old} and is now {past[at][1]}.")
    # A corrected answer may have ended the game earlier.
    del past[next((count for count in range(len(past)) if search.is_over(past[:count])), len(past)) :]


def _changes(search: Search, past: list[Exchange], text: str) -> dict[int, str | None]:
    """The answers to replace, by index. None stands for one that is still to be asked for."""
    if numbered := re.fullmatch(r"([0-9]{1,3})[:=]?([*O.]+|EMPTY|FULL|OUT)?", normalize(text)):
        if not 1 <= int(numbered[1]) <= len(past):
            raise Refusal("There is no answer {number}.", number=quoted(numbered[1]))
        return {int(numbered[1]) - 1: search.parse_answer(numbered[2]) if numbered[2] else None}
    answers = search.true_answers(text, [move for move, _ in past])
    return {at: answer for at, answer in enumerate(answers) if answer != past[at][1]}


def _ask(prompt: str, parse: Callable[[str], _Reply]) -> _Reply:
    while True:
        print(prompt, end="", file=sys.stderr, flush=True)
        try:
            return parse(_read_line())
        except Refusal as reason:
            _say(str(reason))


def _read_line() -> str:
    line = sys.stdin.buffer.readline(MOST_LINE_BYTES + 1)
    if not line:
        raise EOFError("The input ended in the middle of a game.")
    if len(line) > MOST_LINE_BYTES:
        raise Refusal("The line is too long. The limit is {limit} bytes.", limit=MOST_LINE_BYTES)
    return line.decode(errors="replace").strip()


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
