"""Plays the game's WAV files through pygame's mixer."""

from array import array
from contextlib import suppress
from pathlib import Path

import pygame

from game.core.host import asset

_RATE = 16_000


class Speaker:
    def __init__(self) -> None:
        self._samples: dict[str, array[int]] | None = None

    def play(self, name: str, pitch: float, delay: float) -> None:
        if self._samples is None:
            self._samples = {}
            with suppress(pygame.error):  # No sound card is no reason to stop, nor to ask for one again.
                pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
                for path in Path(asset("sounds")).glob("*.wav"):
                    self._samples[path.stem] = array("h", pygame.mixer.Sound(path).get_raw())
        if samples := self._samples.get(name):
            # The mixer has neither pitch nor delay of its own.
            played = array("h", [0]) * round(_RATE * delay / 1000)
            played.extend(samples[int(index * pitch)] for index in range(int(len(samples) / pitch)))
            pygame.mixer.Sound(buffer=played.tobytes()).play()
