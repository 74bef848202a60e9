import pytest

from game.core.jobs import finish
from game.games.code.opponents.book import master_spread
from game.games.code.size import STANDARD


@pytest.mark.parametrize(("kind", "optimum"), [("counts", 7797), ("boxes", 5708)])
def test_the_spread_covers_every_code_and_adds_up_to_the_optimum(kind, optimum):
    spread = finish(master_spread(STANDARD, kind))
    assert (spread.total(), sum(guesses * codes for guesses, codes in spread.items())) == (1680, optimum)
