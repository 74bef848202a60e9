"""The pytest plugin that decides which tests a run takes, and in which order.

Each tier takes all that the ones before it take. `build/check.py` turns its flags into `--tier`.
"""

import pytest

TIERS = ("quick", "default", "all-engines", "full")
_NEED_THE_BUILD = ("browser", "packager")
_LONGEST_FIRST = ("browser", "soak", "test_tour.py", "packager")
_LEFT = pytest.StashKey[int]()


def full(*values):
    """A case of a parametrized test that only `--full` runs."""
    return pytest.param(*values, marks=pytest.mark.full)


def sampled(cases, sample):
    """All cases of a parametrized test, of which those outside the sample are left to `--full`."""
    cases = list(cases)
    assert sample and all(case in cases for case in sample)
    return [case if case in sample else full(*case if isinstance(case, tuple) else [case]) for case in cases]


def pytest_addoption(parser):
    parser.addoption("--tier", choices=TIERS, default="default", help="how much of the suite to run")


def _folder(item):
    return item.nodeid.removeprefix("tests/").partition("::")[0].partition("/")[0]


def _tier(item):
    if item.get_closest_marker("full"):
        return "full"
    if "driver" in item.fixturenames:
        return "all-engines"
    return "default" if _folder(item) in _NEED_THE_BUILD else "quick"


def _turn(item):
    """Long files go first, so that no worker idles at the end while another is busy with one."""
    return (*_LONGEST_FIRST, _folder(item)).index(_folder(item))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    taken = TIERS[: TIERS.index(config.option.tier) + 1]
    left = [item for item in items if _tier(item) not in taken]
    items[:] = sorted((item for item in items if _tier(item) in taken), key=_turn)
    config.hook.pytest_deselected(items=left)
    config.stash[_LEFT] = len(left)
    if hasattr(config, "workeroutput"):
        config.workeroutput["left"] = len(left)


def pytest_testnodedown(node, error):
    """Under xdist only the workers collect."""
    if not error:
        node.config.stash[_LEFT] = node.workeroutput.get("left", 0)


def pytest_terminal_summary(terminalreporter, config):
    if left := config.stash.get(_LEFT, 0):
        terminalreporter.write_line(f"Tests left to `python3 build/check.py --full`: {left}")
