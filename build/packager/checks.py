"""All of the project's checks, as build/check.py runs them."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from packager.browsers.installing import ENGINES, ensure_browsers
from packager.errors import BuildError
from packager.progress import announce
from packager.site.building import current_bundle

_LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
_PYTEST = ["pytest", "--numprocesses=2", "--dist=loadfile", "-rfEsR"]


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="build/check.py",
        description="Run every check. Other arguments go to pytest.",
        allow_abbrev=False,
    )
    parser.add_argument("--all-engines", action="store_true", help="require Firefox and WebKit too")
    args, for_pytest = parser.parse_known_args()
    failed = [" ".join(linter) for linter in _LINTERS if not _passes(linter)]
    ensure_browsers(list(ENGINES) if args.all_engines else ["chromium"])
    # Built here, where its progress can be seen.
    current_bundle()
    if args.all_engines:
        os.environ["PEGS_AND_PINS_ENGINES"] = "all"
    if not _passes([*_PYTEST, *for_pytest]):
        failed.append("pytest")
    announce(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def _passes(command: list[str]) -> bool:
    announce(f"\n$ {' '.join(command)}")
    return subprocess.call([Path(sys.executable).parent / command[0], *command[1:]]) == 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
