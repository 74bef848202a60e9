"""Write the static site, the itch.io zip and the single page."""

import argparse
from pathlib import Path

from packager.site.building import add_wheel_option, check_destination, current_bundle, write_bundle
from packager.site.bundle import ITCH_ZIP, SINGLE_PAGE, SITE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", metavar="DIR", type=Path, default=Path("build"), help="where to write (build)"
    )
    add_wheel_option(parser)


def run(args: argparse.Namespace) -> int:
    check_destination(args.out)
    bundle = current_bundle(args.pygame_wheel)
    write_bundle(bundle, args.out)
    print(f"The site:         {args.out / SITE}")
    print(f"For itch.io:      {args.out / ITCH_ZIP} ({len(bundle[ITCH_ZIP]) / 1e6:.1f} MB)")
    print(f"The single page:  {args.out / SINGLE_PAGE} ({len(bundle[SINGLE_PAGE]) / 1e6:.1f} MB)")
    return 0
