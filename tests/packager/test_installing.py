"""Installed away from the checkout, from a wheel or a git URL, the command does all that it does here."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from packager.site.building import bundle_with_source
from packager.site.bundle import ITCH_ZIP
from packager.site.source_archive import SOURCE_ZIP
from tests.support.commands import command, get, running
from tests.support.tiers import full

ROOT = Path(__file__).parents[2]
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def as_repository(folder):
    """The working tree, committed elsewhere, so that what git ignores is left out as in a clone."""
    litter = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "tests")
    shutil.copytree(ROOT, folder, ignore=litter)
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Test"]):
        subprocess.run(["git", *settings, *step], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.mark.parametrize("route", ["wheel", full("git")])
def test_an_installed_copy_builds_serves_and_opens_a_window(route, published, tmp_path):
    repository = as_repository(tmp_path / "source")
    target = f"git+{repository.as_uri()}"
    if route == "wheel":
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, repository], check=True)
        target = next(tmp_path.glob("*.whl"))
    home = tmp_path / "environment"
    venv.create(home)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    subprocess.run([*PIP, "--python", home, "install", "--no-deps", target], check=True)
    # The dependencies are borrowed, to spare a download. The checkout itself stays out of reach.
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    repository.rename(tmp_path / "moved")

    environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": ""}
    environment["XDG_DATA_HOME"] = str(tmp_path / "data")
    options = {"program": [Path(paths["scripts"], "pegs-and-pins")], "cwd": home, "env": environment}
    done = command("build", "--out", "out", **options)
    assert done.returncode == 0, done.stderr
    assert (home / "out" / ITCH_ZIP).read_bytes() == published[ITCH_ZIP]
    assert (home / "out" / SOURCE_ZIP).read_bytes() == bundle_with_source()[SOURCE_ZIP]
    with running("serve", "--port", "0", "--no-open", **options) as server:
        assert get(server.stdout.readline().split()[-1]).read() == published["web/index.html"]
    with running("desktop", **options) as window, pytest.raises(subprocess.TimeoutExpired):
        window.wait(5)
