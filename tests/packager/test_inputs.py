"""The cache, pinned downloads and the choice of wheel."""

import os

import pytest

from game.core.text.phrases import Refusal
from packager.errors import BuildError
from packager.inputs.cache import cached_folder, drop_all_but_newest, finished_folder
from packager.trees import zipped
from packager.wheel import choice
from tests.packager.fake_downloads import PIN, WHEEL


def names(folder):
    return [path.name for path in folder.iterdir() if not path.name.startswith(".")]


def test_an_interrupted_step_leaves_nothing_and_is_done_again(empty_cache):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached_folder("step", interrupted)
    assert finished_folder("step") is None
    assert names(cached_folder("step", lambda folder: (folder / "whole").touch())) == ["whole"]
    assert names(cached_folder("step", interrupted)) == ["whole"]


def test_what_a_killed_step_left_is_not_trusted(empty_cache):
    (empty_cache / "step").mkdir(parents=True)
    (empty_cache / "step/half").touch()
    assert names(cached_folder("step", lambda folder: (folder / "whole").touch())) == ["whole"]


def test_entries_used_longest_ago_are_dropped(empty_cache):
    for age, name in enumerate("abc"):
        os.utime(cached_folder(f"builds/{name}", lambda folder: None) / ".complete", (age, age))
    cached_folder("builds/a", lambda folder: None)
    drop_all_but_newest("builds", 2)
    assert sorted(names(empty_cache / "builds")) == ["a", "c"]


def test_the_official_wheel_is_fetched_once(publisher):
    assert choice.pygame_wheel("official") == choice.pygame_wheel("official") == WHEEL
    assert len(publisher.log) == 1


def test_a_damaged_download_in_the_cache_is_fetched_again(publisher):
    choice.official_wheel(PIN).write_bytes(b"damaged")
    assert choice.pygame_wheel("official") == WHEEL


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda request, content: request.reply(200, {}, content + b"!"), "not the pinned file"),
        (lambda request, content: request.begin(200, {}, len(content)), "run the command again"),
        (lambda request, content: request.reply(404, {}, b""), "404"),
    ],
)
def test_a_bad_download_is_not_kept(publisher, empty_cache, fault, cause):
    publisher.faults[PIN.filename] = fault
    with pytest.raises(BuildError, match=cause):
        choice.pygame_wheel("official")
    assert names(empty_cache / "downloads") == []


def test_the_official_pin_comes_from_pyodides_lock():
    pin = choice.official_pin()
    assert pin.filename.startswith("pygame_ce-") and pin.filename.endswith("wasm32.whl")
    assert len(pin.sha256) == 64


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"text", "is not a wheel"),
        (zipped({**WHEEL, "pygame_static.so": b"\x7fELF"}), "not a WebAssembly wheel"),
    ],
)
def test_a_wrong_wheel_is_refused(tmp_path, content, cause):
    (tmp_path / "given.whl").write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        choice.pygame_wheel(str(tmp_path / "given.whl"))
