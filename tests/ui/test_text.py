"""Where lines break."""

import pytest

from game.ui.text import Text
from tests.support.players import Person


@pytest.mark.parametrize("row", ["7 3 0", "A B C J", "7 3 0 1 4"])
def test_a_row_of_symbols_stays_on_one_line(row):
    Person()  # The game loads the fonts.
    text = Text(f"At worst, {row}, as a test, leaves 104 codes.", align=0)
    fits = [text.fit(width, 200) for width in range(80, 200, 5)]
    assert all(fit.whole and any(f"{row}," in line for line in fit.lines) for fit in fits)
