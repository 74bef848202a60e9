"""What is said of answers that a person gives: what a correction changed, and which are in doubt."""

from functools import lru_cache

from game.core.moves import Exchange, Knowledge, suspects
from game.core.text.translation import tr
from game.play.view import View
from game.screens.game_screens import GameScreens

_MOST_NAMED = 5


def changed(view: View, turns: tuple[Exchange, ...]) -> list[int]:
    """The indexes of the answers given so far that these would change."""
    plain = view.match.notation.plain_answer
    pairs = enumerate(zip(view.answers_given, turns, strict=False))
    return [index for index, ((_, old), (_, new)) in pairs if plain(old) != plain(new)]


def what_changed(screens: GameScreens, before: View, after: View, indexes: list[int]) -> list[str]:
    asker = before.asker
    assert asker is not None
    after = after._replace(asker=asker)  # With two unseen secrets, the other player may be asking by now.
    said = [screens.corrected(after, indexes)]
    if dropped := len(before.answers_given) - len(after.answers_given):
        said.append(tr("Later guesses taken back: {count}.", count=dropped))
    waited, waiting = (view.progress.postponed[1 - asker] for view in (before, after))
    if len(waiting) > len(waited) and after.ended:
        said.append(tr("No longer played: {guesses}.", guesses=_listed(screens, after)))
    elif len(waiting) > len(waited):
        said.append(tr("Waiting for your turn: {guesses}.", guesses=_listed(screens, after)))
    elif len(waiting) < len(waited):
        said.append(tr("Your guesses back in play: {count}.", count=len(waited) - len(waiting)))
    return said


def uncovered(view: View, secret: object) -> str:
    return tr("It was {secret}. Your answers now stand.", secret=view.match.notation.secret_text(secret))


def suspected(view: View) -> tuple[int, ...]:
    """The indexes of the disputed answers that alone could be the wrong one."""
    match, disputed = view.match, view.progress.disputed
    return _suspects(match.first_knowledge(match.stage), disputed) if disputed else ()


def contradiction(screens: GameScreens, view: View) -> str:
    found = suspected(view)
    if 0 < len(found) <= _MOST_NAMED and (pointer := screens.point_at_suspects(view, found)):
        return pointer
    if found:
        return tr("These answers cannot all be true. Press a marked one to correct it.")
    return tr("These answers cannot all be true. Press one to correct it.")


@lru_cache(maxsize=1)
def _suspects(start: Knowledge, turns: tuple[Exchange, ...]) -> tuple[int, ...]:
    return tuple(suspects(start, turns))


def _listed(screens: GameScreens, view: View) -> str:
    waiting = view.progress.postponed[1 - (view.asker or 0)]
    names = [screens.shown_guess(view.match.rules, each.guess) for each in waiting]
    return ", ".join(names if len(names) <= _MOST_NAMED else [*names[:2], "…", names[-1]])
