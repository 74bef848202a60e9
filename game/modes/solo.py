"""What the modes share in which one player looks for one secret that is already hidden."""

from game.core.game import HIDER, SOLVER, Game
from game.core.match import Match
from game.core.record import Record
from game.core.text.translation import tr
from game.modes.ending import Figure
from game.modes.mode import Mode
from game.play.saved import SavedMatch, Score


def cost(match: Match) -> int:
    return int(match.current.known[SOLVER].cost)


def cost_figure(match: Match) -> Figure:
    return Figure(match.game.cost_name(), cost(match))


def score_of(saved: SavedMatch) -> Score:
    match = saved.record.match
    return Score(cost(match), match.winner == SOLVER, saved.progress.helped)


def score_in_words(game: Game, score: Score) -> str:
    outcome, helped = (
        tr("Solved!") if score.solved else tr("Not solved."),
        f" {tr('With help')}." * score.helped,
    )
    return f"{outcome} {game.cost_name()}: {score.cost}.{helped}"


class SoloMode(Mode):
    def has_opponent(self, match: Match) -> bool:
        return False

    def fits(self, record: Record) -> bool:
        match = record.match
        return (
            match.traits.stage_count == 1 and match.current.hiders == (HIDER,) and 0 in record.secrets[HIDER]
        )
