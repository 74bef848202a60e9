"""Running other programs, with their failures turned into messages."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from packager.errors import BuildError

SHOWN_LINES = 20


def run_program(
    command: Sequence[str | Path],
    failure: str,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> str:
    """Return the program's output, or raise `failure` followed by the last that the program said."""
    try:
        done = subprocess.run(
            command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace"
        )
    except OSError as error:
        raise BuildError(f"{failure}\n{error}") from error
    if done.returncode:
        raise BuildError(f"{failure}\n{last_lines(done.stdout + done.stderr)}")
    return done.stdout


def last_lines(output: str) -> str:
    return "\n".join(f"  {line[:300]}" for line in output.strip().splitlines()[-SHOWN_LINES:])


def with_path(*folders: Path) -> dict[str, str]:
    """This process's environment, with the folders first on PATH."""
    return {**os.environ, "PATH": os.pathsep.join([*map(str, folders), os.environ.get("PATH", "")])}
