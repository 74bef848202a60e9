"""The zip for itch.io, within its limits."""

from packager.errors import BuildError
from packager.trees import Tree, zipped

MOST_FILES = 1000
LONGEST_PATH = 240
LARGEST_FILE = 200_000_000
LARGEST_TOTAL = 500_000_000


def itch_zip(site: Tree) -> bytes:
    if problem := next(iter(_problems(site)), None):
        raise BuildError(f"itch.io would refuse this zip: {problem}.")
    return zipped(site)


def _problems(site: Tree) -> list[str]:
    problems = [
        f"the path {name} is over {LONGEST_PATH} characters" for name in site if len(name) > LONGEST_PATH
    ]
    problems += [f"{name} is over {LARGEST_FILE:,} bytes" for name in site if len(site[name]) > LARGEST_FILE]
    if "index.html" not in site:
        problems.append("it has no index.html at its root")
    if len(site) > MOST_FILES:
        problems.append(f"it has over {MOST_FILES} files")
    if sum(map(len, site.values())) > LARGEST_TOTAL:
        problems.append(f"it unpacks to over {LARGEST_TOTAL:,} bytes")
    return problems
