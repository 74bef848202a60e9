"""Build if needed, serve on loopback and open the browser."""

import argparse
import contextlib
import errno
import threading
import webbrowser

from game.core.text.phrases import Refusal
from packager.progress import announce
from packager.server import SiteServer
from packager.site.building import add_wheel_option, bundle_with_source, current_bundle, site_of, write_bundle
from packager.site.relays import add_relay_option, chosen_relays, with_relays
from packager.sources import CHECKOUT

# Always the same one, because the browser keeps saves by address.
DEFAULT_PORT = 8642


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        metavar="N",
        type=int,
        default=DEFAULT_PORT,
        help=f"{DEFAULT_PORT} unless given; 0 takes any free one",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")
    add_wheel_option(parser)
    add_relay_option(parser)


def run(args: argparse.Namespace) -> int:
    # Tried before the build, so that nobody waits minutes to hear that the port is busy.
    _listen(args.port).server_close()
    relays = chosen_relays(args.relay)
    make = bundle_with_source if CHECKOUT else current_bundle
    bundle = with_relays(make(args.pygame_wheel), relays)
    if CHECKOUT:
        try:
            write_bundle(bundle, CHECKOUT / "build")
        except Refusal as refusal:
            announce(f"Serving all the same: {refusal}")
    with _listen(args.port) as server, contextlib.suppress(KeyboardInterrupt):
        server.site = site_of(bundle)
        print(f"Pegs & Pins is at {server.url}", flush=True)
        announce("Press Ctrl-C to stop.")
        if not args.no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return 0


def _listen(port: int) -> SiteServer:
    if not 0 <= port <= 65535:
        raise Refusal("A port is a number from 0 to 65535, not {port}.", port=port)
    try:
        return SiteServer({}, port)
    except OSError as error:
        cause = (
            "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be used: {error.strerror}"
        )
        raise Refusal("Port {port} {cause}. Choose another with --port N.", port=port, cause=cause) from None
