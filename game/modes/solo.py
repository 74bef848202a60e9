"""What the modes share in which one player looks for one secret that is already hidden."""

from game.core.game import Game, Solo
from game.core.match import Match, Player, first_for, new_match
from game.core.moves import Guess, Hide
from game.core.record import Record
from game.core.words import tr
from game.modes.ending import Breakdown, Ending, Figure, Offer
from game.modes.mode import Mode, remarks
from game.play import names
from game.play.saved import SavedMatch
from game.play.view import View

SOLVER, HIDER = 0, 1


def solo_record(game: Game, solo: Solo, solver: Player, hider: Player) -> Record:
    match = new_match(game, solo.rules, (solver, hider), first_for(solo.rules, SOLVER))
    return Record(match).after_all([Hide(solo.secret), *map(Guess, solo.guesses)])


def cost(match: Match) -> int:
    return int(match.current.known[SOLVER].cost)


def cost_figure(match: Match) -> Figure:
    return Figure(match.game.cost_name(), cost(match))


class SoloMode(Mode):
    shows_points = False

    def fits(self, record: Record) -> bool:
        match = record.match
        return (
            match.rules.stage_count == 1 and match.current.hiders == (HIDER,) and 0 in record.secrets[HIDER]
        )

    def outcome(self, view: View) -> str:
        return tr("Solved!") if view.match.winner == SOLVER else tr("Not solved.")

    def headline(self, saved: SavedMatch) -> str:
        """The result in one line, for a message."""
        label, value, _ = cost_figure(saved.record.match)
        helped = f" {tr('With help')}." if saved.progress.helped else ""
        return f"{self.outcome(self.view(saved))} {label}: {value}.{helped}"

    def breakdown(self, saved: SavedMatch, figures: list[Figure], note: str) -> Breakdown:
        lines = [
            [self.title(), saved.date or saved.record.match.game.title()],
            [tr("Played by"), names.player(self.view(saved), SOLVER)],
            *([figure.label, str(figure.value)] for figure in figures),
        ]
        return Breakdown(lines, note)

    def cost_ending(self, saved: SavedMatch, note: str, offer: Offer | None) -> Ending:
        figures = [cost_figure(saved.record.match)]
        return Ending(remarks(saved), figures, self.breakdown(saved, figures, note), offer)
