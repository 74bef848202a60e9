import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest

from packager.cli import main
from tests.support.commands import COMMAND

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(
    ("name", "answers", "scores"),
    [
        ("code", ["hidden", "oo..", "****", "hidden", "...."], [2, 1]),
        ("mass", ["hidden", "hidden", "FULL", "EMPTY", "EMPTY"], [0, 1]),
    ],
)
def test_json_has_an_answer_for_each_move_and_the_points(name, answers, scores, capsys):
    assert main(["replay", str(SAMPLES / f"record-v1-{name}.json"), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == {"answers": answers, "scores": scores, "over": False, "winner": None}


def test_the_course_is_printed_with_its_result(capsys):
    assert main(["replay", str(SAMPLES / "record-v1-code-unseen.json")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[3].split() == ["2", "Blue", "1234", "o.o."]
    assert lines[-2:] == ["Points: Çağrı 3, Blue 0", "Blue wins."]


@pytest.mark.parametrize("command", ["replay", "review"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "Cannot read"),
        (b"", "empty"),
        (b"\x89PNG\r\n", "not text"),
        (b"[1, 2]", "JSON object"),
        (b'{"version":1, "game":"code", "players":["a","b"], "moves":["hide 1234", "12"]}', "move 2"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(command, content, cause, tmp_path, capsys):
    path = tmp_path / "match.json"
    if content is not None:
        path.write_bytes(content)
    assert main([command, str(path)]) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and len(err.splitlines()) == 1


@pytest.mark.parametrize("command", ["replay", "review"])
def test_any_name_is_only_text_even_on_a_plain_terminal(command):
    fields = json.loads((SAMPLES / "record-v1-code.json").read_bytes())
    fields["players"] = ["\x1b[2J{0}\n", "🎲\ud800"]
    done = subprocess.run(
        [*COMMAND, command, "-"],
        input=json.dumps(fields).encode(),
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.splitlines()[0] == b"Code:  [2J{0}  against ? "


@pytest.mark.parametrize("command", ["replay -", "review -", "solve code"])
@pytest.mark.parametrize(("redirection", "cause"), [("<&-", "closed"), ("0>/dev/null", "Cannot read")])
def test_an_input_that_cannot_be_read_gets_one_line_and_status_2(command, redirection, cause):
    done = in_shell(f"{command} {redirection}")
    assert (done.returncode, cause in done.stderr, len(done.stderr.splitlines())) == (2, True, 1)


@pytest.mark.parametrize(
    ("redirection", "status", "lines"), [(">&-", 0, 0), ("1</dev/null", 1, 1), ("nonsense 2>&-", 2, 0)]
)
def test_an_output_that_is_closed_or_refuses_gets_no_traceback(redirection, status, lines):
    done = in_shell(f"replay {shlex.quote(str(SAMPLES / 'record-v1-code.json'))} {redirection}")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (status, "", lines)


def in_shell(line):
    return subprocess.run(f"{shlex.join(COMMAND)} {line}", shell=True, capture_output=True, text=True)
