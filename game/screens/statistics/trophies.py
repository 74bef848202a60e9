"""A game's page of the statistics: its opponents and their medals, the streaks, and skill over time."""

from collections.abc import Sequence

from game.core.game import FRIEND, Game
from game.core.text.translation import tr
from game.screens.common import opponents
from game.screens.result import ratings
from game.storage.collections.results import Results
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Patch, Sprite
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import FADED_INK

_MOST_BARS = 30


class TrophyPage:
    def __init__(self, game: Game, prize: str, results: Results, days: tuple[int, int], chosen: str) -> None:
        self.game, self.prize, self.chosen = game, prize, chosen
        self.trophies = opponents.Trophies(results.lines, game.name)
        self.wins, self.days = results.streaks(game.name), days
        own = (
            line
            for line in results.lines
            if line.summary.game == game.name and line.summary.opponent != FRIEND
        )
        self.skills = [line.rating.skill for line in own if line.rating and not line.summary.helped]

    def draw(self, screen: Screen, box: Box) -> None:
        goals, faces, wins, daily, chart = _arrange(box, screen.wide)
        tiles = opponents.tiles(self.trophies, self.chosen, self.prize)
        form.tiles("opponent", tr("Opponent"), tiles, self.chosen, self._choose).control(screen, faces)
        opponents.draw_goals(screen, goals, self.trophies.of(self.chosen, self.prize))
        _draw_streak(screen, "wins", wins, "medal-wins", tr("Wins in a row"), *self.wins)
        _draw_streak(screen, "days", daily, "flame", tr("Daily streak"), *self.days)
        _draw_skills(screen, chart, self.skills[-_MOST_BARS:])

    def _choose(self, computer: str) -> None:
        self.chosen = computer


def _arrange(box: Box, wide: bool) -> tuple[Box, Box, Box, Box, Box]:
    """The goals, the faces, the two streaks and the chart."""
    if wide and box.h > 380:
        ladder, progress = box.cut_top(box.h * 0.48, 20)
        goals, faces = ladder.cut_right(box.w * 0.3, 24)
        figures, chart = progress.cut_right(goals.w, 24)
        wins, daily = figures.at_most(figures.w, 104).rows(2, 12)
        return goals.at_most(goals.w, 120), faces, wins, daily, chart
    ladder, progress = box.columns(2, 16) if wide else box.cut_top(min(box.h * 0.46, 240), 6)
    goals, faces = ladder.at_most(ladder.w, 250).cut_bottom(min(ladder.h * 0.38, 84), 6)
    top, chart = progress.at_most(progress.w, 320).cut_top(46, 6)
    wins, daily = top.columns(2, 6)
    return goals, faces, wins, daily, chart


def _draw_streak(screen: Screen, name: str, box: Box, sprite: str, title: str, now: int, best: int) -> None:
    screen.draw(f"{name}:face", box, Patch((150, 104, 50, 34), 10))
    figures = tr("{now} (best {best})", now=now, best=best)
    screen.element(name, box, "text", f"{title}: {figures}")
    picture, words = box.inset(4).cut_left(min(box.w * 0.2, 34), 3)
    first, second = words.cut_top(16, 0)
    screen.draw(f"{name}:picture", picture.square(), Sprite(sprite))
    screen.draw(f"{name}:title", first, Text(title, SMALL - 1, FADED_INK, align=0))
    screen.draw(f"{name}:figures", second, Text(figures, BODY + 1, bold=True, align=0))


def _draw_skills(screen: Screen, box: Box, skills: Sequence[int]) -> None:
    title, rest = box.cut_top(18, 6)
    heading = tr("Skill, match by match")
    screen.draw("skills:title", title, Text(heading, SMALL, bold=True, align=0))
    scale, plot = rest.cut_bottom(6, 0)[1].cut_left(22, 3)
    for value in (0, 50, 100):
        level = plot.bottom - plot.h * value / 100
        screen.draw(f"skills:line{value}", Box(plot.x, level, plot.w, 1), Patch((110, 66, 22, 60), 0))
        screen.draw(
            f"skills:scale{value}",
            Box(scale.x, level - 7, scale.w, 14),
            Text(str(value), 11, FADED_INK, align=1),
        )
    if not skills:
        invitation = tr("Play a match without help, and your skill shows here.")
        screen.text("skills", plot.cut_top(plot.h / 2)[0].inset(4, 1), Text(invitation, SMALL + 1))
        return
    mean = tr("Mean {skill}", skill=round(sum(skills) / len(skills)))
    screen.draw("skills:mean", title, Text(mean, SMALL, FADED_INK, align=1))
    screen.element("skills", box, "img", f"{heading}: {', '.join(map(str, skills))}. {mean}")
    for index, (skill, column) in enumerate(zip(skills, plot.columns(max(len(skills), 10), 0), strict=False)):
        bar = column.inset(column.w * 0.14, 0).cut_bottom(max(column.h * skill / 100, 2))[0]
        screen.draw(f"skills:bar{index}", bar, Patch(ratings.SKILL_COLOUR, 3))
