"""Each run takes its tier's tests, and says how many it left."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.tiers import TIERS

FILES = {
    "test_headless.py": """
import pytest
from tests.support.tiers import sampled

@pytest.mark.parametrize("seed", sampled(range(2), [0]))
def test_soak(seed): pass
""",
    "browser/test_page.py": """
import pytest

@pytest.fixture
def driver(): pass

def test_chromium(): pass
def test_firefox(driver): pass
""",
}
ADDED = dict(zip(TIERS, ["test_soak[0]", "test_chromium", "test_firefox", "test_soak[1]"], strict=True))


@pytest.mark.parametrize("tier", TIERS)
def test_a_tier_takes_all_before_it_and_counts_the_rest(tier, tmp_path):
    for name, source in FILES.items():
        (tmp_path / "tests" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "tests" / name).write_text(source)
    (tmp_path / "pytest.ini").write_text("[pytest]\nmarkers = full")
    options = [
        "--disable-plugin-autoload",
        "-p",
        "xdist",
        "-p",
        "tests.support.tiers",
        f"--tier={tier}",
        "-rp",
    ]
    command = [sys.executable, "-m", "pytest", *options, tmp_path]
    said = subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True)
    taken = TIERS[: TIERS.index(tier) + 1]
    assert [each for each in TIERS if f"::{ADDED[each]}" in said] == list(taken)
    assert (f"--full`: {len(TIERS) - len(taken)}\n" in said) == (tier != "full")
