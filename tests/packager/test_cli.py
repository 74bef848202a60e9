import os
import socket
import subprocess
import sys
import urllib.error

import pytest

from packager.cli import COMMANDS
from packager.inputs.cache import CACHE_VARIABLE
from tests.support.commands import COMMAND, command, get, running


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(name):
    assert name in command("--help").stdout
    assert command(name, "--help").stdout.startswith(f"usage: pegs-and-pins {name}")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["fly"], "invalid choice: 'fly'"),
        (["--port", "70000"], "from 0 to 65535"),
        (["serve", "--port", "x"], "invalid int value"),
        (["build", "--pygame-wheel", "absent.whl"], "Cannot read absent.whl"),
        (["build", "--out", __file__], "is a file"),
        (["build", "--relay", "ws://relay.example"], "must begin with wss://"),
        (["--relay", "wss://one.example", "--relay", "two words"], "no relay's address"),
        (["bench", "browser", "--rounds", "0"], "1 or more"),
        (["bench", "relays", "--pace", "-1"], "from 0 to 60"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, cause, tmp_path):
    done = command(*words, cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) <= 2


@pytest.mark.parametrize("name", ["replay", "review", "solve"])
def test_text_commands_import_no_build_tools(name):
    imported = command(name, "--help", program=(sys.executable, "-X", "importtime", "-m", "packager")).stderr
    assert "game.core" in imported
    assert not [tool for tool in ("pygame", "babel", "tqdm", "filelock", "packager.site") if tool in imported]


def test_a_closed_pipe_gives_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    record = '{"version": 1, "game": "code", "players": [{"name": "A"}, {"name": "B"}], "moves": []}'
    done = subprocess.run(
        [*COMMAND, "replay", "-"], input=record, stdout=writing, stderr=subprocess.PIPE, text=True
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, "")


def test_a_busy_port_is_refused_before_any_building(empty_cache):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = command("--port", taken.getsockname()[1], "--no-open")
    assert done.returncode == 2
    assert "is already in use. Choose another with --port" in done.stderr
    assert not empty_cache.exists()


def test_a_cache_that_cannot_be_written_says_what_to_do(empty_cache, tmp_path):
    empty_cache.write_text("a file")
    done = command("build", cwd=tmp_path)
    assert done.returncode == 1
    assert CACHE_VARIABLE in done.stderr
    assert "Traceback" not in done.stderr


def test_serving_is_the_default_and_sets_its_own_types(published):
    with running("--port", "0", "--no-open") as server:
        url = server.stdout.readline().split()[-1]
        assert url.startswith("http://127.0.0.1:")
        assert get(url + "?a=b").read() == published["web/index.html"]
        wasm = next(name for name in published if name.endswith(".wasm")).removeprefix("web/")
        assert get(url + wasm).headers["Content-Type"] == "application/wasm"
        assert get(url + "pegs-and-pins-worker.js").headers.get_content_type() == "text/javascript"
        with pytest.raises(urllib.error.HTTPError, match="404"):
            get(url + "../pegs-and-pins.html")


def test_a_build_replaces_the_last_one_whole(bundle, tmp_path):
    assert command("build", cwd=tmp_path).returncode == 0
    (tmp_path / "build/web/stale.apk").touch()
    (tmp_path / "build/mine.txt").touch()
    assert command("build", cwd=tmp_path).returncode == 0
    written = {
        path.relative_to(tmp_path / "build").as_posix() for path in tmp_path.rglob("*") if path.is_file()
    }
    assert written == {*bundle, "pegs-and-pins-source.zip", "mine.txt"}


def test_a_build_does_not_replace_somebody_elses_folder(tmp_path):
    (tmp_path / "web").mkdir()
    (tmp_path / "web/index.html").write_text("mine")
    done = command("build", "--out", tmp_path)
    assert done.returncode == 2
    assert (tmp_path / "web/index.html").read_text() == "mine"
