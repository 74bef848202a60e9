"""What is shared of a daily can be read with no sense of colour."""

import io
import unicodedata
from itertools import combinations

from PIL import Image, ImageChops, ImageStat

from game.host.png import png
from game.modes.daily import SHAPES
from game.modes.ending import Card, Figure
from game.screens.result import share
from tests.support.players import Person


def test_each_mark_of_the_text_has_its_own_shape():
    assert [unicodedata.name(mark).split()[-1] for mark in SHAPES] == ["SQUARE", "DIAMOND", "CIRCLE"]


def test_each_mark_of_the_picture_has_its_own_outline():
    def board(*row):
        size, pixels = share.picture(Card("Daily", [Figure("Par", 5)], {"Code": [[0], row]}))
        picture = Image.open(io.BytesIO(png(size, pixels)))
        assert picture.tobytes() == pixels
        return picture.convert("L")

    def inked(mark):
        return ImageChops.difference(board(mark), board()).point(lambda difference: difference > 4)

    Person()  # The game loads the fonts.
    for one, other in combinations(map(inked, range(3)), 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).sum[0] > 1000
