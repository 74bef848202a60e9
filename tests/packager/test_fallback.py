"""However our own wheel fails, the build goes on with Pyodide's and says why."""

import json
import os
import shutil
import sys
import time

import pytest
from rattler import Subdir

from packager.browsers.hosts import Host
from packager.errors import BuildError
from packager.inputs import conda, pins
from packager.inputs.cache import cached_folder
from packager.inputs.node import npm_package
from packager.trees import write_tree
from packager.wheel import compiling, fetching
from packager.wheel.choice import REMEMBERED_SECONDS, pygame_wheel
from tests.packager.fake_downloads import PIN, WHEEL, tarball


@pytest.fixture(scope="module")
def pyodide():
    return npm_package(pins.PYODIDE)


@pytest.fixture(autouse=True)
def others(publisher, tmp_path, monkeypatch):
    """A stand-in for conda-forge and the libraries' makers, with nothing on it yet. There is no apt."""
    monkeypatch.setenv("PATH", str(tmp_path / "no-programs"))
    with Host({}) as host:
        monkeypatch.setattr(conda, "CHANNEL", host.url + "channel")
        for folder, library in fetching.LIBRARIES.items():
            monkeypatch.setitem(fetching.LIBRARIES, folder, library._replace(addresses=(host.url + folder,)))
        yield host


def offer(host, *packages):
    """The index lists them, but their files are not there."""
    for subdir in (str(Subdir.current()), "noarch"):
        records = {
            f"{name}-{version}-0.tar.bz2": {"name": name, "version": version, "build": "0", "build_number": 0}
            for name, version in (packages if subdir != "noarch" else ())
        }
        index = {"info": {"subdir": subdir}, "packages": records}
        host.site[f"channel/{subdir}/repodata.json"] = json.dumps(index).encode()


def offer_emscripten(host):
    offer(host, *((spec + "=1").split("=")[:2] for spec in pins.EMSCRIPTEN_PACKAGES))


def said_on_falling_back(capsys):
    assert pygame_wheel(None) == WHEEL
    said = capsys.readouterr().err
    assert "Using Pyodide's" in said and "--pygame-wheel own" in said
    return said


def test_a_platform_without_emscripten(others, capsys):
    offer(others, ("ninja", "1"))
    said = said_on_falling_back(capsys)
    assert f"conda-forge has no emscripten=4.0.9 for this platform, {Subdir.current()}" in said
    assert "Check the connection" not in said
    assert all(served.name.startswith("channel/") for served in others.log)


def test_a_channel_that_does_not_answer(capsys):
    assert "Could not install emscripten" in said_on_falling_back(capsys)


def test_sources_that_are_not_the_pinned_ones(others, capsys):
    offer_emscripten(others)
    others.site["sdl"] = tarball({"src/SDL.c": b""})
    assert "does not hold the pinned files" in said_on_falling_back(capsys)


def test_a_compiler_that_does_not_arrive(others, monkeypatch, capsys):
    offer_emscripten(others)
    monkeypatch.setattr(compiling, "released_sources", dict)
    assert "Could not install emscripten" in said_on_falling_back(capsys)
    assert [name for name in others.refused if name.endswith(".tar.bz2")]


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for Ninja is a shell script.")
def test_a_compiler_that_fails(released, pyodide, empty_cache, monkeypatch, capsys):
    def install(prefix):
        ninja = b'#!/bin/sh\necho "error: no good, with CPATH=[$CPATH]"\nexit 1\n'
        write_tree({"bin/ninja": ninja, "include/python3.13/Python.h": b""}, prefix)
        (prefix / "bin/ninja").chmod(0o755)

    cached_folder("programs/emscripten-4.0.9", install)
    shutil.copytree(pyodide, empty_cache / "npm" / pyodide.name)
    monkeypatch.setattr(compiling, "released_sources", lambda: released)
    monkeypatch.setenv("CPATH", "/headers/that/are/not/pinned")
    assert "did not compile.\n  error: no good, with CPATH=[]" in said_on_falling_back(capsys)
    assert compiling.compiled_earlier() is None


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(OSError(28, "No space left on device"), "Make room"), (KeyError("odd"), "KeyError: 'odd'")],
)
def test_a_fault_that_nothing_foresaw(monkeypatch, capsys, fault, cause):
    def fail(packages):
        raise fault

    monkeypatch.setattr(compiling, "require_offered", fail)
    assert cause in said_on_falling_back(capsys)


def test_when_both_fail_both_causes_are_told(others, publisher):
    offer(others)
    del publisher.site[PIN.filename]
    with pytest.raises(BuildError, match=f"(?s)has no emscripten.*Could not download {PIN.filename}.*404"):
        pygame_wheel(None)


def test_ctrl_c_is_no_failure(publisher, empty_cache, monkeypatch):
    def interrupt(packages):
        raise KeyboardInterrupt

    monkeypatch.setattr(compiling, "require_offered", interrupt)
    with pytest.raises(KeyboardInterrupt):
        pygame_wheel(None)
    assert publisher.log == []
    assert list((empty_cache / "wheels").iterdir()) == []


def test_a_failure_is_told_at_every_build_and_tried_again_after_a_day(others, empty_cache, capsys):
    said_on_falling_back(capsys)
    offer(others)
    others.log.clear()
    assert "Could not install emscripten" in said_on_falling_back(capsys)
    assert others.log == []

    yesterday = time.time() - REMEMBERED_SECONDS - 1
    os.utime(next(empty_cache.glob("wheels/*.failed")), (yesterday, yesterday))
    assert "has no emscripten" in said_on_falling_back(capsys)


def test_asking_for_our_own_tries_at_once_and_never_falls_back(others, capsys):
    said_on_falling_back(capsys)
    offer(others)
    with pytest.raises(BuildError, match="has no emscripten"):
        pygame_wheel("own")


def test_having_asked_for_the_official_wheel_once_decides_nothing(others, capsys):
    pygame_wheel("official")
    offer(others)
    assert "has no emscripten" in said_on_falling_back(capsys)
