"""Make the README's pictures, the store's cover and capture, and the icons from the real game."""

import argparse
import os
from pathlib import Path

from game.core.text.phrases import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        default=Path(),
        metavar="DIR",
        help="writes DIR/docs/pictures and DIR/assets (default: here)",
    )
    parser.add_argument("--materials", action="store_true", help="also make the wood texture and the sounds")


def run(args: argparse.Namespace) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        from packager.art import film, grain, screenshots, sounds, still_life
        from packager.browsers.chromium import chromium
        from packager.browsers.hosts import Host
        from packager.site.building import current_bundle, site_of
    except ModuleNotFoundError as missing:
        raise Refusal("This needs {name}, which the test extra installs.", name=missing.name) from None

    def folder(path: str) -> Path:
        made: Path = args.out / path
        try:
            made.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal("Cannot write to {path}: {cause}.", path=made, cause=error.strerror) from None
        print(made, flush=True)
        return made

    if args.materials:
        grain.write_grain(folder("assets/textures") / "beech.png")
        sounds.write_sounds(folder("assets/sounds"))
    still_life.write_icons(folder("assets/icons"))
    pictures = folder("docs/pictures")
    still_life.write_cover(pictures / "cover.png")
    bundle = current_bundle()
    with Host(site_of(bundle)) as host, chromium() as browser:
        screenshots.write_screenshots(browser, host.url, bundle, pictures)
        film.write_film(browser, host.url, pictures / "capture.gif")
    return 0
