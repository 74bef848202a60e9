"""How the whole suite is run."""

import gc

import pytest

from game.core.text import translation


@pytest.fixture(autouse=True)
def english_afterwards():
    """The language is the whole process's, and any test that starts the game may change it."""
    yield
    translation.use_catalog(None)


def pytest_collection_modifyitems(items):
    """Long files go first, so that no worker idles at the end while another is busy with one."""
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}

    def turn(item):
        if item.nodeid.startswith("tests/browser/"):
            return 0
        if item.path in slow_files:
            return 1
        return 2 if item.nodeid.startswith("tests/packager/") else 3

    items.sort(key=turn)


def pytest_collection_finish():
    """Going over all that is imported, again and again, would take a tenth of a headless test's time."""
    gc.freeze()
    gc.set_threshold(20_000)
