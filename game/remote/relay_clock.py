"""The times that are written on the events for one relay."""

import re

_DAY = 86_400
LIFETIME = 30 * _DAY  # Only a wish: a relay may drop an event at any time.
_GROWTH = 16
_MOST_SKEW = 30 * 365 * _DAY
_AHEAD = re.compile("future|too late|ahead|too new")
_BEHIND = re.compile("too old|the past|too early|expired")
_ABOUT_TIME = re.compile("created.at|creation|timestamp|clock")


class RelayClock:
    """The times on a relay's events must rise, and be near its clock, which only its refusals show."""

    def __init__(self) -> None:
        self._skew = 0
        self._too_low: int | None = None
        self._too_high: int | None = None

    def next(self, unix_time: float, after: int) -> tuple[int, int]:
        """A stamp, and the expiry to go with it."""
        stamp = max(int(unix_time) + self._skew, after + 1)
        return stamp, stamp + LIFETIME + abs(self._skew)

    def correct(self, reason: str) -> bool:
        """Returns whether the refusal was about the time, and there is another to try."""
        skew, reason = self._skew, reason.lower()
        if _AHEAD.search(reason):
            self._too_high = skew
        elif _BEHIND.search(reason):
            self._too_low = skew
        elif not _ABOUT_TIME.search(reason):
            return False
        low, high, step = self._too_low, self._too_high, min(_GROWTH * abs(skew), _MOST_SKEW) or _DAY
        if low is not None and high is not None:
            self._skew = (low + high) // 2
        elif low is not None or high is None and skew < 0:
            self._skew = step
        else:
            self._skew = -step
        if self._skew == skew:
            self._skew, self._too_low, self._too_high = 0, None, None
            return False
        return True
