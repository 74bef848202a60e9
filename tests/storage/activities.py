"""All that a person can do that stores something: each game, size and mode, by the game's own screens."""

import json

from game.core.game import opponent_option
from game.core.jobs import finish
from game.games.registry import GAMES
from game.remote.local_peer import LocalPeer
from tests.puzzles.solvers import at_puzzle, at_trail, solve, solve_by_hints
from tests.remote.devices import Device
from tests.sharing.reader import read
from tests.support.profiles import at_retired_daily
from tests.support.tour import sent_by, to_stop

SIZES = {game.name: list(game.options[f"{game.name}_size"].allowed) for game in GAMES}
_MOST_STEPS = 300


def against_the_computer(person, game, chance, size=None):
    _set_up(person, game, chance, size, code_in_head=False, real_board=False)
    _play(person.press(f"play-{game.name}"), chance)


def with_an_own_secret(person, game, chance):
    _set_up(person, game, chance, code_in_head=True, real_board=True)
    _play(person.press(f"play-{game.name}"), chance)


def correcting(person, game, chance):
    """A slip ends the match at once."""
    own = {"code_in_head": True, "real_board": True, "breaks_first": False, "guesses_first": False}
    _set_up(person, game, chance, size="", level=1, seat=0, **own)
    _answer_questions(person.press(f"play-{game.name}"), replace=True)
    person.type("****\n" if game.name == "code" else "\n")
    while person.can("full"):
        person.press("full")
    if person.can("correct") and person.press("correct").can("change") and chance.random() < 0.5:
        person.press("change")
    elif chance.random() < 0.7:
        person.type("oo\n")
    _play(person, chance)


def at_one_device(person, game, chance):
    _set_up(person, game, chance)
    _play(person.press(f"set-up-{game.name}", f"{opponent_option(game)}-friend", "start"), chance)


def the_daily(person, game, chance):
    if game.daily_par:
        _play(person.press("daily", f"daily-{game.name}"), chance)
    elif person.host.date not in person.profile.days()[game.name]:
        _play(at_retired_daily(person), chance)


def practice(person, game, chance):
    if past := [saved for saved in person.past if saved.record.match.game is game]:
        person.app.navigator.show_result(chance.choice(past))
        if person.wait().can("review") and person.press("review").can("retry"):
            _play(person.press("retry"), chance)


def a_lesson(person, game, chance):
    _play(to_stop(person.press("puzzles"), f"{game.name}-guided"), chance)


def a_challenge(person, game, chance):
    person.app.open_link(sent_by(chance.choice(("Ada", "Bo")), game, game.lesson()))
    _play(person.wait(), chance)


def sending_a_challenge(person, game, chance):
    person.press("friend", "challenge", "hide-counts").type("".join(chance.sample("12345678", 4)) + "\n")
    if person.can("copy"):
        person.press("copy")


def going_on(person, game, chance):
    if unfinished := person.profile.unfinished():
        person.app.navigator.resume(chance.choice(unfinished).id)
        _play(person.wait(), chance)


def on_two_devices(person, game, chance):
    _set_up(person, game, chance)
    _answer_questions(person.press("friend", f"invite-{game.name}"), replace=True)
    person.host.network.run(5)
    friend = Device(person.new_network(), seed=chance.random())
    friend.join(read(person.wait().value("invitation")).code)
    friend.network.run(5)
    if chance.random() < 0.6:
        friend.do(LocalPeer.resign).network.run(5)
    friend.network.close()


def a_puzzle(person, game, chance):
    at_puzzle(person, game.name, chance.choice((2, 3, 4)))
    if person.can("hint"):
        chance.choice((solve_by_hints if person.marks else solve, lambda person: person.press("hint")))(
            person
        )


def a_trail(person, game, chance):
    at_trail(person, game.name, chance.choice((1, 16)))
    for _ in range(chance.choice((1, 2, 5, 60))):
        if person.can("hint"):
            person.press(
                chance.choice(("hint", "hint", "pin", chance.choice(sorted(person.app.screen.cycling))))
            )


def a_run_of_puzzles(person, game, chance):
    person.press("puzzles", f"endless-{game.name}")
    if person.can("check") and not person.marks:
        solve(person)


def along_the_path(person, game, chance):
    person.press("puzzles", *["skip"] * chance.randint(1, 4))


def a_damaged_import(person, game, chance):
    days = {game.name: {f"2026-11-{chance.randint(40, 42)}": None}}
    person.open_file(json.dumps({"version": 1, "everything": {"daily": days}})).press("confirm")


PASTIMES = (
    against_the_computer,
    with_an_own_secret,
    correcting,
    at_one_device,
    the_daily,
    practice,
    a_lesson,
    a_challenge,
    sending_a_challenge,
    going_on,
    on_two_devices,
    a_puzzle,
    a_trail,
    a_run_of_puzzles,
    along_the_path,
    a_damaged_import,
)


def spend(person, pastime, game, chance, **more):
    """From the title, and back to it."""
    pastime(home(person), game, chance, **more)
    return home(person)


def home(person):
    person.context.home()
    person.app.catch_up()
    return person.wait()


def _set_up(person, game, chance, size=None, **more):
    chosen = {name: chance.choice(option.allowed) for name, option in game.options.items()}
    chosen |= {opponent_option(game): "easy", "games": 1, "guesses": 8, "pace": "instant"}
    if size is not None:
        chosen[f"{game.name}_size"] = size
    person.context.change_settings(**chosen | more)
    home(person)


def _answer_questions(person, replace):
    if person.can("replace"):
        person.press("replace" if replace else "keep")


def _play(person, chance):
    """To the end, or only for a while."""
    _answer_questions(person, replace=False)
    for _ in range(chance.choice((2, 5, _MOST_STEPS, _MOST_STEPS, _MOST_STEPS))):
        if not person.table or person.match.over and not person.view.progress.correction:
            return
        _move(person, chance)


def _move(person, chance):
    view, record = person.view, person.saved.record
    match, rules = record.match, record.match.rules
    if view.progress.disputed or view.progress.correction:
        person.app.key("Escape")
    elif way_on := next(filter(person.can, ("ready", "go-on")), None):
        person.press(way_on)
    elif view.answering:
        kept = finish(match.game.choose_secret(rules, match.stage, "easy", 0))
        answer = match.answer(kept, view.progress.asked)
        person.type({"EMPTY": "o", "FULL": "x"}.get(answer, f"{answer}\n"))
    elif match.game.name == "code":
        hidden = record.secrets[1 - match.turn].get(match.stage) if chance.random() < 0.3 else None
        other = finish(match.game.choose_secret(rules, match.stage, "easy", chance.getrandbits(32)))
        person.type(f"\b\b\b\b\b{hidden or other}\n")
    elif view.hiding:
        person.press("submit")
    else:
        untried, layout = match.known.untried, record.secrets[1 - match.turn].get(match.stage) or ()
        full = [hole for bar in layout for hole in bar if hole in untried and chance.random() < 0.8]
        person.type(rules.size.hole_name(chance.choice(full or untried)) + "\n")
    person.wait()
