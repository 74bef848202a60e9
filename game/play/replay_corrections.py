"""A corrected answer changes whose turn came next, so the guesses of a stage are dealt out again."""

from collections.abc import Sequence

from game.core.match import Match
from game.core.moves import Guess
from game.play.seats import Seat

Hands = tuple[tuple[Guess, ...], tuple[Guess, ...]]  # By player, guesses that wait for their turn.


def taken_up(
    match: Match, seats: Sequence[Seat], stage: int, steps: int, postponed: Hands
) -> tuple[Match, Hands]:
    """Rewinds the stage to so many steps. The later guesses go in front of those that were waiting."""

    def hand(player: int) -> tuple[Guess, ...]:
        unseen = stage not in seats[1 - player].secrets
        later = (step for step in match.stages[stage].steps[steps:] if step.player == player)
        return *(Guess(step.guess, step.answer if unseen else None) for step in later), *postponed[player]

    return match.rewound(stage, steps), (hand(0), hand(1))


def dealt(match: Match, seats: Sequence[Seat], stage: int, postponed: Hands) -> tuple[Match, Hands]:
    """Plays waiting guesses for as long as the player whose turn it is has one."""
    queues = [list(guesses) for guesses in postponed]
    while not match.stages[stage].over and queues[match.turn]:
        guess, stated = queues[match.turn].pop(0)
        answer = seats[1 - match.turn].answer(match, guess) or stated
        assert answer
        match = match.after_guess(guess, answer)
    return match, (tuple(queues[0]), tuple(queues[1]))


def replaced(postponed: Hands, player: int, guesses: tuple[Guess, ...]) -> Hands:
    return (postponed[0], guesses) if player else (guesses, postponed[1])
