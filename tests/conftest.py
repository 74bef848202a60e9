"""What holds for every test."""

import gc
from functools import lru_cache

import pytest

from game.core.text import translation
from game.ui.looks import Slab, Sprite
from game.ui.paint import painter


@pytest.fixture(autouse=True)
def english_afterwards():
    """The language is the whole process's, and any test that starts the game may change it."""
    yield
    translation.use_catalog(None)


def pytest_configure(config):
    """Each new game draws the same pictures again, which takes a fifth of a headless test's time.

    A full run shares none, so that the tour would notice a picture that was changed after it was drawn.
    """
    if config.option.tier != "full":
        Sprite.render = lru_cache(2000)(Sprite.render)
        Slab.render = lru_cache(100)(Slab.render)
        painter.felt = lru_cache(8)(painter.felt)


def pytest_collection_finish():
    """Going over all that is imported, again and again, would take a tenth of a headless test's time."""
    gc.freeze()
    gc.set_threshold(20_000)
