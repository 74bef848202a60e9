"""What the build tells a waiting person. All of it goes to standard error."""

from __future__ import annotations

import sys
from typing import NoReturn

from tqdm import tqdm


def announce(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def progress_bar(label: str, total: int | None, unit: str) -> tqdm[NoReturn]:
    # A log file keeps every redraw, so it gets few.
    interval = 0.1 if sys.stderr.isatty() else 10.0
    return tqdm(desc=label, total=total, unit=unit, unit_scale=unit == "B", mininterval=interval, leave=False)
