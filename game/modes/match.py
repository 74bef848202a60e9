"""A match against the computer or a friend on this device. The statistics count these alone."""

from game.core.game import FRIEND, Game
from game.core.host import Host
from game.core.match import SEAT_NAMES, Player, first_for, new_match
from game.core.record import Record
from game.core.text.translation import tr
from game.modes import ladder, stakes
from game.modes.ending import Ending, Figure, Offer
from game.modes.mode import Mode, remarks
from game.play import names, standing
from game.play.saved import Kind, SavedMatch, begin
from game.play.view import View
from game.storage.collections.results import DRAWN, LOST, RESULTS, WON, ResultLine, Summary
from game.storage.collections.settings import Settings
from game.storage.profile import Profile
from game.storage.save_format import base_id

FROM_THE_PATH = "path-"  # Begins the id of such a match, so that its result leads on after a reload too.


class MatchMode(Mode):
    kind = Kind.MATCH
    ordinary = True

    def title(self) -> str:
        return tr("Match")

    def detail(self, saved: SavedMatch) -> str:
        return names.opponent(self.view(saved))

    def result_of(self, saved: SavedMatch) -> ResultLine | None:
        match, player, toward = saved.record.match, stakes.owner(saved), stakes.of_match(saved).toward
        if not match.over or not toward:
            return None
        variant, counts = match.game.statistic(
            match.rules, [each for each in match.stages if each.over], player
        )
        outcome = DRAWN if match.winner is None else WON if match.winner == player else LOST
        opponent = match.players[1 - player].computer or FRIEND
        game, helped = match.game.name, saved.progress.helped
        return ResultLine(saved.id, Summary(game, variant, opponent, outcome, helped, tuple(counts), toward))

    def was_finished(self, saved: SavedMatch, profile: Profile) -> bool:
        """Version 1 kept the results of matches that it had dropped."""
        has_result = bool(profile.store.under(RESULTS, base_id(saved.id)))
        return has_result or super().was_finished(saved, profile)

    def ending(self, saved: SavedMatch, profile: Profile, host: Host) -> Ending:
        view = self.view(saved)
        ending, level = duel_ending(saved, view, host), names.computer(view)
        is_won = view.match.winner == view.viewer and not view.match.traits.practice_only
        is_free = not saved.id.startswith(FROM_THE_PATH)  # Or else the path says who is next.
        if level and is_won and is_free and (higher := ladder.next_after(level)):
            text = tr("Next: {name}", name=names.animal(higher))
            ending.offers.append(
                Offer(
                    "next", text, lambda exits: exits.move_up(_rematch(saved, host, higher), higher), "play"
                )
            )
        return ending


def from_settings(game: Game, settings: Settings, host: Host) -> SavedMatch:
    rules, opponent, guesses_first, seat, own_secret = game.set_up(settings.choices)
    own = names.person(settings.name, seat)
    if opponent == FRIEND:
        other, own_secret = names.person(settings.friend_name, 1 - seat), False
    else:
        other = Player(SEAT_NAMES[1 - seat], opponent)
    first = first_for(game, rules, seat if guesses_first else 1 - seat)
    match = new_match(game, rules, (other, own) if seat else (own, other), first)
    saved = begin(Record(match), Kind.MATCH, host, own_secret)
    return saved._replace(own_seat=seat) if opponent == FRIEND else saved


def final_standing(view: View) -> tuple[list[Figure], list[str]]:
    """Both players' figures if they decided the match, and what they count if that is not points."""
    if not view.match.traits.by_points or view.match.gave_up:
        return [], []
    both = [Figure(names.player(view, seat), each) for seat, each in enumerate(standing.figures(view.match))]
    return both, [tr("Guesses needed:")] * standing.is_in_guesses(view.match)


def duel_ending(saved: SavedMatch, view: View, host: Host) -> Ending:
    figures, unit = final_standing(view)
    is_uncounted = not stakes.of_match(saved).toward and not saved.imported
    return Ending(
        [*remarks(saved), *[tr("Not counted")] * is_uncounted, *unit],
        figures,
        [Offer("rematch", tr("Rematch"), lambda exits: exits.start(_rematch(saved, host)), "turn")],
    )


def _rematch(saved: SavedMatch, host: Host, computer: str | None = None) -> SavedMatch:
    old = saved.record.match
    red, blue = (
        Player(SEAT_NAMES[seat], computer) if computer and player.computer else player
        for seat, player in enumerate(old.players)
    )
    # Where only one side seeks, a swap would leave a lone person nothing to do but watch.
    swaps = old.traits.by_points or not (red.computer or blue.computer or old.traits.practice_only)
    match = new_match(old.game, old.rules, (red, blue), 1 - old.first if swaps else old.first)
    kind = Kind.PRACTICE if old.traits.practice_only else Kind.MATCH
    new = begin(Record(match), kind, host, saved.own_secret)._replace(own_seat=saved.own_seat)
    return new._replace(id=FROM_THE_PATH + new.id) if saved.id.startswith(FROM_THE_PATH) else new
