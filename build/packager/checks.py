"""All of the project's checks, as build/check.py runs them."""

import argparse
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from packager.browsers.installing import ENGINES, ensure_browsers
from packager.errors import BuildError
from packager.progress import announce
from packager.site.building import bundle_with_source

_LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
# Files are handed out in the order that tests/support/tiers.py gives them.
_PYTEST = ["pytest", "--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder", "-rfEsR"]
_TIERS = {
    "quick": "only the tests that need no build and no browser",
    "all-engines": "also the tests in Firefox and WebKit",
    "full": "every test: all three engines, the soaks and the exhaustive checks",
}


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="build/check.py",
        description="Run the linters and the tests. Other arguments go to pytest.",
        allow_abbrev=False,
    )
    tiers = parser.add_mutually_exclusive_group()
    for tier, meaning in _TIERS.items():
        tiers.add_argument(f"--{tier}", dest="tier", action="store_const", const=tier, help=meaning)
    parser.set_defaults(tier="default")
    args, for_pytest = parser.parse_known_args()
    # The linters take the core that installing and building leave idle.
    with ThreadPoolExecutor(1) as other_thread:
        linted = other_thread.map(_run_quietly, _LINTERS)
        if args.tier != "quick":
            ensure_browsers(["chromium"] if args.tier == "default" else list(ENGINES))
            # Built here, where its progress can be seen.
            bundle_with_source()
        failed = []
        for linter, done in zip(_LINTERS, linted, strict=True):
            announce(f"\n$ {' '.join(linter)}")
            sys.stdout.buffer.write(done.stdout)
            sys.stdout.flush()
            if done.returncode:
                failed.append(" ".join(linter))
    if not _passes([*_PYTEST, f"--tier={args.tier}", *for_pytest]):
        failed.append("pytest")
    passed = "The quick checks passed." if args.tier == "quick" else "All checks passed."
    announce(f"\nFailed: {', '.join(failed)}" if failed else f"\n{passed}")
    return 1 if failed else 0


def _passes(command: list[str]) -> bool:
    announce(f"\n$ {' '.join(command)}")
    return subprocess.call(_in_environment(command)) == 0


def _run_quietly(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(_in_environment(command), stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def _in_environment(command: list[str]) -> list[str]:
    return [str(Path(sys.executable).parent / command[0]), *command[1:]]


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
