"""Every sound is a few knocks on wood: partials that die away, the high ones first."""

import math
import struct
import wave
from pathlib import Path

RATE = 16_000
STEP = 64  # Of a sample. Its hiss is 65 dB down, and the files compress to half.
# A free wooden bar rings at about these multiples of its lowest note.
PARTIALS = ((1.0, 1.0), (2.76, 0.35), (5.4, 0.1))
# Each knock: when it starts in seconds, its pitch in hertz, how long it rings, how loud it is.
SOUNDS: dict[str, list[tuple[float, float, float, float]]] = {
    "place": [(0, 760, 0.011, 0.3), (0, 310, 0.016, 0.2)],
    "miss": [(0, 220, 0.028, 0.4), (0, 470, 0.012, 0.15)],
    "hit": [(0, 523, 0.035, 0.3), (0.06, 784, 0.05, 0.3)],
    "out": [(0, 523, 0.04, 0.28), (0.07, 659, 0.04, 0.28), (0.14, 1047, 0.07, 0.28)],
    "dot": [(0, 660, 0.018, 0.26)],
    "pop": [(0, 392, 0.012, 0.22), (0.045, 988, 0.016, 0.3), (0.1, 1319, 0.02, 0.16)],
    "lose": [(0.13 * beat, pitch, 0.06, 0.24) for beat, pitch in enumerate((392, 330, 262))],
    "win": [(0.09 * beat, pitch, 0.09, 0.22) for beat, pitch in enumerate((392, 523, 659, 784, 1047))],
}


def write_sounds(folder: Path) -> None:
    for name, knocks in SOUNDS.items():
        length = max(start + 5.5 * ring for start, _, ring, _ in knocks)
        samples = [
            sum(loud * _knock(index / RATE - start, pitch, ring) for start, pitch, ring, loud in knocks)
            for index in range(int(length * RATE))
        ]
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            levels = [round(each * 32767 / STEP) * STEP for each in samples]
            file.writeframes(struct.pack(f"<{len(levels)}h", *levels))


def _knock(time: float, pitch: float, ring: float) -> float:
    if time < 0:
        return 0
    attack = min(time / 0.0015, 1)
    return attack * sum(
        share * math.exp(-time * multiple / ring) * math.sin(math.tau * pitch * multiple * time)
        for multiple, share in PARTIALS
    )
