"""The letters that the page's font is built with."""

_LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x17F)]))
LETTERS = frozenset(_LATIN + "ȘșȚțẞ–—‘’‚“”„•…‹›€−≈≤≥←↑→↓✓")
