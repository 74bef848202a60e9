"""Let the computer find a secret that you keep to yourself."""

import argparse
import re
import secrets
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from game.cli.console import standard_input
from game.cli.search import Search
from game.core.game import COMPUTERS
from game.core.text.parsing import normalize
from game.core.text.phrases import Refusal, quoted
from game.games.registry import GAMES

MOST_LINE_BYTES = 1000
MOST_SUSPECTS_NAMED = 4
FIX = "FIX"

_Reply = TypeVar("_Reply")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(required=True, metavar="GAME")
    for game in GAMES:
        if not (terminal := game.terminal()):
            continue
        options = games.add_parser(game.name, help=terminal.solve_summary)
        options.set_defaults(game=game, terminal=terminal)
        for flag, keywords in terminal.solve_options.items():
            options.add_argument(flag, **keywords)
        options.add_argument(
            "--computer", choices=COMPUTERS, type=str.lower, default="master", help="default: master"
        )
        options.add_argument("--games", type=int, default=1, metavar="N", help="play N games in a row")
        options.add_argument("--seed", type=int, metavar="N", help="start every game from this seed")


def run(args: argparse.Namespace) -> int:
    if args.games < 1:
        raise Refusal("--games must be 1 or more, not {count}.", count=args.games)
    rules = args.terminal.solve_rules(vars(args))
    with standard_input():
        play = _play_at_terminal if sys.stdin.isatty() else _play_from_pipe
    for number in range(1, args.games + 1):
        seed = secrets.randbits(64) if args.seed is None else args.seed
        try:
            play(Search(args.game, args.terminal, rules, args.computer, seed))
        except Refusal as reason:
            if args.games == 1:
                raise
            raise Refusal("game {game}, {reason}", game=number, reason=reason) from None
    return 0


def _play_from_pipe(search: Search) -> None:
    while not search.solved:
        guess, number = search.next_guess(), len(search.turns) + 1
        print(search.text(guess), flush=True)
        try:
            search.turns.append((guess, search.parse_answer(_read_line())))
            if not search.is_possible:
                raise Refusal("{why}", why=_contradiction(search))
        except (Refusal, EOFError) as reason:
            raise Refusal(
                "move {number} ({move}): {reason}", number=number, move=search.text(guess), reason=reason
            ) from None


def _play_at_terminal(search: Search) -> None:
    _say(f'{search.opening} Type "fix" to correct an earlier answer.')
    try:
        while not search.solved:
            guess = search.next_guess()
            print(search.text(guess), flush=True)
            answer = _ask(
                f"Answer {len(search.turns) + 1}, to {search.text(guess)}: ",
                lambda text: FIX if search.turns and normalize(text) == FIX else search.parse_answer(text),
            )
            if answer == FIX:
                _correct(search)
            else:
                search.turns.append((guess, answer))
            while not search.is_possible:
                _say(_contradiction(search))
                _correct(search)
    except EOFError as reason:
        _say("")
        raise Refusal("{reason}", reason=reason) from None
    _say(f"Found it with guess {len(search.turns)}.")


def _contradiction(search: Search) -> str:
    suspects = [str(index + 1) for index in search.suspects()]
    why = f"The answers contradict each other: no {search.secret_name} fits them all."
    if not suspects:
        return f"{why} More than one is wrong."
    if len(search.turns) == 1:
        return f"That answer is a contradiction in itself: no {search.secret_name} gives it."
    if len(suspects) > MOST_SUSPECTS_NAMED:
        return why
    return f"{why} If only one is wrong, it is answer {' or '.join(suspects)}."


def _correct(search: Search) -> None:
    for number, (guess, answer) in enumerate(search.turns, 1):
        _say(f"{number:4}  {search.text(guess)}  {answer}")
    changes = _ask(
        f"Number of the answer to correct, or your {search.secret_name} to have them all checked: ",
        lambda text: _changes(search, text),
    )
    for index, given in changes.items():
        guess, old = search.turns[index]
        which = f"Answer {index + 1}, to {search.text(guess)}"
        new = given or _ask(f"{which}: ", search.parse_answer)
        search.turns[index] = guess, new
        _say(f"{which}, was {old} and is now {new}.")
    search.drop_what_follows_the_end()


def _changes(search: Search, text: str) -> dict[int, str | None]:
    """The answers to replace, by index. None stands for one that is still to be asked for."""
    numbered = re.fullmatch(r"(\d{1,3})(?!\d)[\s:=]*(\d?|.*[^\d\s,].*)", text)
    # Letters can be symbols too, so "2 1A2B" must not pass for a secret of five.
    if numbered and re.search(r"\d[A-Za-z]", numbered[2]):
        with suppress(Refusal):
            return _numbered_change(search, numbered)
    try:
        true = search.true_answers(text)
    except Refusal:
        # A longer run of bare digits is a secret with a slip in it.
        if not numbered or len(numbered[1]) == 3 and int(numbered[1]) > len(search.turns):
            raise
        return _numbered_change(search, numbered)
    return {index: true[index] for index, (_, given) in enumerate(search.turns) if given != true[index]}


def _numbered_change(search: Search, numbered: re.Match[str]) -> dict[int, str | None]:
    if not 1 <= int(numbered[1]) <= len(search.turns):
        raise Refusal("There is no answer {number}.", number=quoted(numbered[1]))
    return {int(numbered[1]) - 1: search.parse_answer(numbered[2]) if numbered[2] else None}


def _ask(prompt: str, parse: Callable[[str], _Reply]) -> _Reply:
    while True:
        print(prompt, end="", file=sys.stderr, flush=True)
        try:
            return parse(_read_line())
        except Refusal as reason:
            _say(str(reason))


def _read_line() -> str:
    with standard_input() as stream:
        line = stream.readline(MOST_LINE_BYTES + 1)
    if not line:
        raise EOFError("The input ended in the middle of a game.")
    if len(line) > MOST_LINE_BYTES:
        raise Refusal("The line is too long. The limit is {limit} bytes.", limit=MOST_LINE_BYTES)
    return line.decode(errors="replace").strip()


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
