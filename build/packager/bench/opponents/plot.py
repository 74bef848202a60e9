"""The picture of the opponents' strength."""

from pathlib import Path
from statistics import fmean

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from game.core.game import COMPUTERS
from game.games.code.clues import CLUE_KINDS
from game.games.mass.size import LEVELS
from packager.bench.opponents.code import CodeResult
from packager.bench.opponents.mass import MassResult

_OURS, _BASELINE = "#b3401f", "#6b7280"


def draw(code: list[CodeResult], mass: list[MassResult], path: Path) -> None:
    figure = Figure(figsize=(10, 6.6), dpi=110, layout="constrained")
    halves = figure.add_gridspec(2, 1)
    top, bottom = figure.add_subfigure(halves[0]), figure.add_subfigure(halves[1])
    top.suptitle("Code: guesses to crack a code", fontweight="bold")
    for axes, kind in zip(
        top.subplots(1, len(CLUE_KINDS), sharex=True, sharey=True), CLUE_KINDS, strict=True
    ):
        rows = [(row.player, fmean(row.guesses), float(max(row.guesses))) for row in code if row.kind == kind]
        _draw_rows(axes, f"{kind} clues", rows, decimals=2)
    bottom.suptitle(
        "Mass: misses until every mass is out (random holes, above 60, is left out)", fontweight="bold"
    )
    for axes, level in zip(bottom.subplots(1, len(LEVELS), sharex=True, sharey=True), LEVELS, strict=True):
        shown = [row for row in mass if row.level == level and row.player != "random"]
        _draw_rows(
            axes,
            f"level {level}",
            [(row.player, row.anywhere.mean, row.worst.mean) for row in shown],
            decimals=1,
        )
    marks = [Line2D([], [], color="black", marker=marker, linestyle="", markersize=8) for marker in "o|"]
    figure.legend(
        marks,
        ["mean", "longest game of Code, worst layout of Mass"],
        loc="outside lower center",
        ncols=2,
        frameon=False,
    )
    figure.savefig(path)


def _draw_rows(axes: Axes, title: str, rows: list[tuple[str, float, float]], decimals: int) -> None:
    for place, (player, mean, worst) in enumerate(rows):
        colour = _OURS if player in COMPUTERS else _BASELINE
        axes.plot([mean, worst], [-place, -place], color=colour, linewidth=2)
        axes.plot(mean, -place, "o", color=colour)
        axes.plot(worst, -place, "|", color=colour, markersize=11, markeredgewidth=2)
        ends = (f"{mean:.{decimals}f}", min(mean, worst), -8), (f"{round(worst, 1):g}", max(mean, worst), 8)
        for text, at, offset in ends:
            side = "right" if offset < 0 else "left"
            axes.annotate(
                text, (at, -place), (offset, 0), textcoords="offset points", ha=side, va="center", fontsize=9
            )
    axes.set_yticks([-place for place in range(len(rows))], [player for player, _, _ in rows])
    axes.set_xlim(0, max(axes.get_xlim()[1], *(worst * 1.25 for _, _, worst in rows)))
    axes.set_title(title, fontsize=10)
    axes.grid(axis="x", alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
