"""The relays that a build names. They are written into finished pages, so another list needs no new build."""

import argparse
import json
import re
from collections.abc import Sequence

from game.core import relay_addresses
from packager.site.bundle import ITCH_ZIP, SINGLE_PAGE, SITE
from packager.site.itch import itch_zip
from packager.trees import Tree, digest, unzipped

# Each has another operator. They are strangers, and promise nothing: `check-relays` tells which still work.
PUBLIC_RELAYS = (
    "wss://relay.primal.net",
    "wss://nostr.oxtr.dev",
    "wss://purplerelay.com",
    "wss://freelay.sovbit.host",
    "wss://relay.gulugulu.moe",
    "wss://nos.lol",
)

_BUILD = re.compile(rb'(?<= id="build">)[^<]*')


def add_relay_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--relay",
        metavar="URL",
        action="append",
        help="a Nostr relay for matches on two devices, in place of the public ones; give it once or more",
    )


def chosen_relays(given: list[str] | None) -> tuple[str, ...]:
    return relay_addresses.parse_list(" ".join(map(relay_addresses.parse, given))) if given else PUBLIC_RELAYS


def with_relays(bundle: Tree, relays: Sequence[str]) -> Tree:
    """A bundle names none until this is done, so that no test can reach one by mistake."""

    def rewritten(found: re.Match[bytes]) -> bytes:
        build = json.loads(found[0])
        version = digest({"version": build["version"].encode(), "relays": " ".join(relays).encode()})
        return json.dumps({**build, "version": version, "relays": relays}).encode()

    pages = {name: _BUILD.sub(rewritten, bundle[name], 1) for name in (f"{SITE}/index.html", SINGLE_PAGE)}
    upload = {**unzipped(bundle[ITCH_ZIP]), "index.html": pages[f"{SITE}/index.html"]}
    return {**bundle, **pages, ITCH_ZIP: itch_zip(upload)}
