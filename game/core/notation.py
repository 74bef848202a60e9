"""Makes moves typed in different ways read the same."""

_SAME: dict[int, str | None] = {
    **dict.fromkeys(map(ord, "İı"), "I"),  # A Turkish keyboard's two other i's.
    **dict.fromkeys(map(ord, "‐‑‒–—−"), "-"),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u0307\ufeff")),
    **{point: chr(point - 0xFEE0) for point in range(0xFF01, 0xFF5F)},  # Full-width forms.
    ord("…"): "...",
}


def normalize(text: str) -> str:
    """Upper case, with no spaces."""
    return "".join(text.translate(_SAME).split()).upper()
