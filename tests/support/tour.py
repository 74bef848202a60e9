"""Walks a person through every scene, and stops at each view worth checking."""

from game.core.calendar import days_later, first_of_month
from game.games.code.game import GAME as CODE
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules as MassRules
from game.puzzles import lists
from game.remote.local_peer import LocalPeer
from game.sharing.codes import Address, Challenge, Duel, Invitation, Seat, write
from game.storage.record_format import move_texts
from tests.remote.devices import Device
from tests.sharing.reader import read
from tests.support.profiles import export_of, season, unfinished_daily


def secret(person):
    return [move for move in move_texts(person.saved.record) if move.startswith("hide")][-1].removeprefix(
        "hide "
    )


def hidden_holes(person, seat=0):
    layout = person.saved.record.secrets[1 - seat][person.saved.progress.stage]
    return [person.saved.record.match.rules.size.hole_name(hole) for bar in layout for hole in bar]


def misses(person, seat=0):
    hidden, size = hidden_holes(person, seat), person.saved.record.match.rules.size
    return [name for name in map(size.hole_name, range(size.holes)) if name not in hidden]


def win_code(person):
    """A single game of Code, from the title to its result."""
    return person.press("play-code").type(secret(person) + "\n").press("go-on")


def solve_daily(person, wrong=0):
    person.press("daily", "daily-code")
    return person.type("1111\n" * wrong + secret(person) + "\n").press("go-on")


def to_stop(person, stop, near=""):
    """From Puzzles. The animal that waits before it saves turning pages."""
    person.press(*[f"animal-{near}"] * bool(near))
    for _ in range(40):
        if person.can(f"stop-{stop}"):
            break
        person.press("page-after")
    return person.press(f"stop-{stop}")


def by_hints(person):
    """To the end of a trail."""
    while person.can("hint"):
        person.press("hint")
    return person


def on(date, person):
    person.host.date = date
    person.app.check_day()
    return person


def pages(person, name):
    """Every page of the scene, ending on the first."""
    yield name
    while person.can("page-after"):
        person.press("page-after")
        if not person.context.scene.page:
            break
        yield f"{name}-{person.context.scene.page + 1}"


def tour(person):
    """The person may be any object that acts as `players.Person` does over a running app."""
    yield "title"
    person.press("statistics")
    yield "statistics-empty"
    person.press("back")
    for part in (
        code,
        mass_match,
        two_people,
        two_devices,
        own_secrets,
        extras,
        learning,
        the_daily,
        by_message,
        puzzles,
        trails,
        sizes,
        coming_back,
        files,
        risks_to_storage,
    ):
        yield from part(person)


def code(person):
    person.press("set-up-code")
    yield "set-up-code"
    yield from pages(person.press("code_opponent-master", "more"), "set-up-code-more")
    person.press("guesses-12", "start").type("1234\n5678\n1357\n24")
    yield "code"
    person.press("guess-0-clue")
    yield "code-explained"
    person.press("notes", "peg-3", "mark-1-1", "mark-1-1")
    yield "code-notes"
    yield from pages(person.press("notes", "help"), "help")
    person.press("count-True", "warn-True", "hint").type("?68")
    yield "code-helped"
    person.press("back")
    yield "title-continue"
    person.press("play-code")
    yield "replace"
    person.press("keep").type("\b\b\b\b" + secret(person) + "\n")
    yield "code-cracked"
    person.press("go-on").type("3813\n")
    yield "code-hiding"
    person.type("\b6\n")
    yield "code-broken"
    person.press("go-on")
    yield "result"
    person.press("review")
    yield "review-turning-point"
    person.press("after", "after")
    yield "review-code"
    person.press("back", "back")


def mass_match(person):
    person.press("set-up-mass")
    yield "set-up-mass"
    yield from pages(person.press("mass_opponent-hard", "level-3", "more"), "set-up-mass-more")
    person.press("start")
    yield "placing"
    person.press("submit")
    holes = hidden_holes(person)
    empty = misses(person)[2::6]
    person.type("".join(f"{hole}\n" for hole in (*empty[:8], *holes[:6])) + empty[8])
    yield "mass"
    person.press("notes", "hole-I9", "hole-I9")
    yield "mass-notes"
    person.press("notes", "help", "marks-True", "hint").type("?").press("help", "done")
    yield "mass-helped"
    person.type("".join(f"{hole}\n" for hole in holes[6:]))
    yield "mass-ended"
    person.press("back")
    yield "title-result"
    person.press("result-mass")
    yield "result-mass"
    person.press("review", *["after"] * 4)
    yield "review-mass"
    person.press("back", "back")


def two_people(person):
    person.press("friend")
    yield "friend"
    person.press("set-up-mass")
    yield "set-up-two"
    yield from pages(person.press("more"), "set-up-two-more")
    person.press("start")
    yield "hand-over"
    person.press("ready", "submit", "ready", "submit", "ready").type("a1\nb2\nc3\nd4\ne5\n")
    yield "mass-two"
    person.press("help", "export")
    yield "export-question"
    person.press("back", "back", "back")


def two_devices(person):
    friend = Device(person.new_network())

    def until(happened):
        assert friend.network.run(30, lambda: happened(person.wait())), person.status

    def shows(name):
        until(lambda person: person.can(name))

    yield from pages(person.press("friend", "relays"), "relays")
    person.press("back", "invite-code")
    shows("withdraw")
    yield "inviting"
    friend.join(read(person.value("invitation")).code)
    shows("hurry")
    yield "waiting-for-a-friend"
    with person.after_a_long_silence():
        yield from pages(person.press("talk"), "table-menu-in-silence")
        person.press("call-off")
        yield "call-off-question"
        person.press("play-on", "done")
        yield "long-silence"
    until(lambda _: friend.may_hide)
    friend.hide("3816")
    shows("submit")
    person.type("1234\n")
    yield "guess-sent"
    shows("guess-0-clue")
    yield from pages(person.press("talk"), "table-menu")
    person.press("move")
    yield "move-my-seat"
    person.press("back", "resign", "resign")
    yield "result-unchecked"
    shows("rematch")
    seat = Invitation(friend.room.code, seat=Seat("1" * 64, 1))
    person.press("back", "friend").write("letters", write(seat)).press("open")
    yield "seat-arriving"
    person.press("cancel", "friend").write("letters", f"{friend.invite(MASS, MassRules())} wss://own.test")
    person.press("open")
    shows("decline")
    yield "strange-relay"
    person.press("decline")
    until(lambda person: person.value("who"))
    yield "invited"
    person.press("join")
    shows("shuffle")
    person.press("submit")
    until(lambda _: friend.may_hide)
    friend.hide("A1-A4 C1-C4")
    until(lambda _: friend.may_guess)
    yield "mass-on-two-devices"
    person.press("back", "settings")
    friend.guess("E5")
    shows("notice-offer")
    yield "friend-calls"
    person.press("notice-offer")
    friend.do(LocalPeer.resign)
    shows("rematch")
    yield "result-checked"
    person.press("rematch")
    friend.do(LocalPeer.note, wants_again=True)
    shows("shuffle")
    person.press("back")
    yield "title-your-turn"
    friend.do(LocalPeer.say, left=True)
    person.press("friend", "person0")
    shows("done")
    yield "called-off"
    person.press("done")
    friend.network.close()


def own_secrets(person):
    person.press("set-up-code", "code_in_head-True", "breaks_first-False", "start").type("o*\n..\n*")
    yield "giving-clues"
    person.type("**o\n")
    yield "contradiction"
    person.press("reveal").type("3816\n")
    yield "reveal"
    person.press("back", "guess-1-row")
    yield "correcting-a-clue"
    person.type("****\n")
    yield "cracked-in-the-head"
    person.press(
        "back", "set-up-mass", "level-1", "real_board-True", "guesses_first-False", "start", "replace"
    )
    yield "laying"
    person.press("ready", "empty").type(f"{misses(person)[0]}\n").press("full")
    yield "real-board"
    person.press("correct")
    yield "correcting-a-pin"
    person.press("change")
    yield "pin-corrected"
    person.type(f"{misses(person)[1]}\n")
    while person.can("full"):
        person.press("full")
    yield "real-board-ended"
    person.press("go-on")
    yield "result-real-board"
    person.press("correct", "change", "back", "statistics", "history", "past0-result")
    yield "not-yet"
    person.press("okay", "back", "back", "play-mass", "replace", "ready", "back", "play-code", "back")


def extras(person):
    yield from pages(person.press("settings"), "settings")
    person.press("export")
    yield "exported"
    person.press("okay", "about")
    yield "about"
    person.press("licences")
    yield "licences"
    person.press("close", "back", "back")


def learning(person):
    person.press("puzzles")
    for game in ("code", "mass"):
        to_stop(person, f"{game}-guided")
        yield f"lesson-{game}"
        yield from pages(person.press("help", "rules"), f"rules-{game}")
        yield from pages(person.press("back", "keys"), f"keys-{game}")
        person.press("back", "back").type("1234\n" if game == "code" else "d4\n")
        person.press("go-on").type("1235\n" if game == "code" else "f6\n").press("go-on")
        yield f"lesson-{game}-question"
        person.press("back")
    person.press("back")


def the_daily(person):
    person.press("daily")
    yield "daily"
    person.press("daily-code").type("1234\n" + secret(person) + "\n").press("go-on")
    yield "result-daily"
    by_hints(person.press("next"))
    yield "daily-trail-solved"
    person.press("back")
    yield "daily-begun"
    by_hints(person.press("trail-mass"))
    yield "daily-last-ending"
    person.press("next")
    yield "daily-played"
    person.press("share")
    yield "share"
    person.press("back").press(*filter(person.can, ["calendar"]))
    yield "calendar"
    person.press("month-after")
    yield "calendar-ends"
    person.press("month-before", f"day-{days_later(first_of_month(person.today), -1)}")
    yield "daily-past"
    person.press("trail-code")
    yield "practice-trail"
    person.press("back", "back")
    yield "title-streak"


def by_message(person):
    yield from pages(person.press("friend", "challenge"), "challenge")
    person.press("hide-counts").type("12")
    yield "challenge-code"
    person.press("back", "hide-4")
    yield "challenge-mass"
    person.press("submit")
    yield "challenge-sent"
    sent = person.value("shared")
    person.press("back").write("letters", sent).press("open")
    yield "own-message"
    person.press("okay", "back")
    yield from challenges(person)
    yield from pages(person.press("statistics"), "statistics")
    person.press("history")
    yield "history"
    person.press("back", "back")


def puzzles(person):
    person.press("puzzles")
    yield "puzzles"
    to_stop(person, "code-001").press("go-on", "go-on")
    yield "puzzle-lesson"
    person.press("skip").type(lists.puzzle_in(CODE, lists.read(CODE, lists.BOOK)[1].code).solution() + "\n")
    yield "puzzle-solved"
    person.press("replay", "page-after")
    yield "puzzle-replay"
    to_stop(person.press("back", "back"), "code-085", "hard").type("1111\n")
    yield "puzzle-two"
    to_stop(person.press("back"), "code-115", "master").press("given-0", "hint")
    yield "puzzle-liar"
    person.press("rules")
    yield "puzzle-rules"
    to_stop(person.press("back", "back"), "mass-126").press(*["hint"] * 4)
    yield "puzzle-mass"
    person.press("back")
    yield "path-end"
    solution = read(person.press("endless-code", "share").value("shared")).puzzle.solution()
    person.press("back").type(f"{solution}\n").press("next")
    yield "endless"
    person.press("back", "skip", "skip", "skip")
    yield "path-at-a-match"
    person.press("continue")
    yield "puzzles-continue"
    person.press("back", "print")
    yield "paper"
    person.press("what-book")
    yield "paper-chapter"
    person.press("what-blank")
    yield "paper-blank"
    person.press("back", "back")


def trails(person):
    to_stop(person.press("puzzles"), "mass-trail-001")
    yield "trail-first"
    yield from pages(person.press("rules"), "trail-rules")
    to_stop(person.press("back", "back"), "mass-trail-030", "hard").press(
        "hole-A1", "hole-G7", "hole-G7", "pin"
    )
    yield "trail-mass-slip"
    to_stop(person.press("back"), "code-trail-030", "hard").press("mark-1-1", "mark-1-1", "pin")
    yield "trail-code-slip"
    to_stop(person.press("back"), "code-trail-060", "master").press(*["hint"] * 8)
    yield "trail-code-owl"
    to_stop(person.press("back"), "mass-trail-060").press(*["hint"] * 17)
    yield "trail-mass-owl"
    by_hints(to_stop(person.press("back"), "code-trail-001"))
    yield "trail-solved"
    person.press("replay", "page-after")
    yield "trail-replay"
    person.press(*["back"] * 3)


def challenges(person):
    person.press("friend").write("letters", sent_by("Ada", MASS, MASS.lesson())).press("open")
    yield "challenge-opened-mass"
    person.press("back", "friend").write("letters", sent_by("Ada", CODE, CODE.lesson())).press("open")
    yield "challenge-opened"
    person.type("1234\n" + secret(person) + "\n").press("go-on")
    yield "result-challenge"
    reply = CODE.lesson()._replace(guesses=("1234",) * 8)
    duel = write(Duel(CODE, reply, reply._replace(secret="2468", guesses=())), 1)
    person.press("back", "friend").write("letters", f"«Bo» {duel}").press("open")
    yield "duel"
    person.press("start").type("2468\n").press("go-on")
    yield "result-duel"
    person.press("back", "friend").write(
        "letters", write(Challenge(CODE, reply, Address("1" * 6, "2" * 8, "3" * 8)))
    )
    person.press("open")
    yield "whose-challenge"
    person.press("cancel").write(
        "letters", sent_by("Ada", CODE, reply._replace(guesses=("5678",) * 8))
    ).press("open")
    yield "result-reply"
    yield from pages(person.press("back", "friend"), "friends")
    yield from pages(person.press("person0-score"), "friend-history")
    person.press("back", "back")


def sent_by(name, game, solo):
    return f"«{name}» {write(Challenge(game, solo), 1)}"


def sizes(person):
    """The smallest and the largest of each game."""
    person.press("set-up-code", "code_size-3of5", "code_in_head-False", "breaks_first-True", "games-less")
    person.press("start", "replace").type("121\n454\n2")
    yield "junior-code"
    person.type("\b" + secret(person) + "\n").press("go-on")
    yield "result-junior"
    person.press("rematch", "back", "set-up-code")
    yield "set-up-junior"
    person.press("back", "statistics", "page-after", "page-after")
    yield "stars"
    person.press("back", "set-up-code", "code_size-5of8r")
    yield "set-up-without-medals"
    person.press("code_size-custom", "symbols-more")
    yield from pages(person, "custom-code")
    person.press("repeats-False", "symbols-more", "symbols-more", "done", "guesses-12", "start", "replace")
    person.type("12345\n67890\n135")
    yield "largest-code"
    person.press("help", "rules")
    yield "rules-of-a-size"
    person.press("back", "back").type("\b\b\b" + secret(person) + "\n").press("go-on")
    yield "result-largest-code"
    person.press("review")
    yield "review-largest-code"
    person.press("back", "back", "set-up-mass", "mass_size-3in6", "real_board-False", "start", "replace")
    person.press("submit").type("".join(f"{hole}\n" for hole in hidden_holes(person)[:2]))
    yield "junior-mass"
    person.press("back", "set-up-mass", "mass_size-custom", "side-10")
    yield from pages(person, "custom-mass")
    person.press("done", "start", "replace", "submit").type(f"{misses(person)[-1]}\n")
    yield "largest-mass"
    person.press("back")
    yield "title-sizes"
    person.press("friend", "challenge", "code_size-other")
    yield "challenge-size"
    person.press("back", "back", "back", "statistics", "page-before")
    yield "statistics-of-a-size"
    person.press("history")
    yield "history-of-a-size"
    person.press("back", "back")


def coming_back(person):
    person.open_file(unfinished_daily("2026-01-05")).press("back")
    yield "title-several"
    person.press("daily")
    yield "daily-unfinished"
    person.press("finish", "code-secret-2026-01-05").type(secret(person) + "\n").press(
        "back", "back", "continue-code"
    )
    yield "continue-which"
    person.press("result", "back")


def files(person):
    full = export_of(season(200, "2026-01-01"))
    with person.work_held():
        person.open_file(full)
        yield "working"
        person.press("cancel")
    person.open_file(full)
    yield "import-question"
    person.press("cancel").open_file(export_of(season(20, "2026-01-01"))).press("confirm")
    yield "imported"
    person.press("okay", "settings", "undo-import")
    yield "undo-question"
    person.press("undo", "okay", "settings", "erase")
    yield "erase-question"
    person.press("cancel", "back")


def risks_to_storage(person):
    with person.in_a_forgetful_frame():
        yield "own-tab-offer"
        person.press("notice-offer")
        yield "own-tab-opened"
        person.press("okay")
    with person.offered_a_release():
        yield "title-update"
    person.lose_the_turn()
    yield "paused"
    person.press("take-over")
