"""Referees a match of Mass."""

from game.core.notation import UNSEEN, normalize
from game.core.phrases import Contradiction, Refusal
from game.mass import rules as mass
from game.mass.rules import Board, HunterView, Layout, Rules, View


class _Level:
    def __init__(self, level: int, starter: int, one_sided: bool) -> None:
        self.hunts = [HunterView(level), HunterView(level)]
        self.layouts: list[Layout | None] = [None, None]
        self.unseen = [False, False]
        self.hiders = [1 - starter] if one_sided else [0, 1]
        self.guessers = [starter] if one_sided else [0, 1]
        self.turn = starter
        self.over = False

    def pass_turn(self) -> None:
        for player in (1 - self.turn, self.turn):
            if player in self.guessers and self.hunts[player].misses < mass.PINS:
                self.turn = player
                return
        self.over = True


class MassReferee:
    def __init__(self, rules: Rules, first: int) -> None:
        self._rules = rules
        self._first = first
        self._levels: list[_Level] = []
        self._open_level()

    def _open_level(self) -> None:
        stage, one_sided = len(self._levels), self._rules.sides == 1
        starter = self._first if one_sided else (self._first + stage) % 2
        self._levels.append(_Level(self._rules.levels[stage], starter, one_sided))

    @property
    def hiding(self) -> bool:
        return bool(self._levels[-1].hiders)

    @property
    def over(self) -> bool:
        return self._levels[-1].over

    @property
    def stage(self) -> int:
        return len(self._levels) - 1

    @property
    def turn(self) -> int:
        level = self._levels[-1]
        return level.hiders[0] if level.hiders else level.turn

    @property
    def scores(self) -> tuple[int, int]:
        red, blue = (sum(level.hunts[seat].points for level in self._levels) for seat in (0, 1))
        return red, blue

    @property
    def puzzle_winner(self) -> int | None:
        """A one-sided match is won by finding everything or keeping something hidden."""
        if self._rules.sides != 1:
            return None
        found = all(level.hunts[self._first].found_all for level in self._levels)
        return self._first if found else 1 - self._first

    def hide(self, text: str) -> str:
        level = self._levels[-1]
        if normalize(text) == UNSEEN:
            level.unseen[level.hiders.pop(0)] = True
            return UNSEEN
        layout = mass.parse_layout(text)
        mass.check_layout(layout, level.hunts[0].level)
        level.layouts[level.hiders.pop(0)] = layout
        return mass.layout_name(layout)

    def guess(self, text: str) -> tuple[str, str]:
        """The clean move and its answer."""
        level = self._levels[-1]
        hunt, layout = level.hunts[level.turn], level.layouts[1 - level.turn]
        hole, stated = _split(text)
        name = mass.hole_name(hole)
        if any(shot.hole == hole for shot in hunt.shots):
            raise Refusal("{hole} was already tried.", hole=name)
        if layout is not None:
            hit = any(hole in bar for bar in layout)
            if stated not in (None, hit):
                real, given = (mass.FULL, mass.EMPTY) if hit else (mass.EMPTY, mass.FULL)
                raise Refusal(
                    "The answer to {guess} is {real}, not {given}.", guess=name, real=real, given=given
                )
        elif stated is None:
            raise Refusal(
                "The secret is not in the record, so {guess} needs its answer beside it.", guess=name
            )
        else:
            hit = stated
        hunt = mass.after_shot(hunt, hole, hit)
        if layout is None and not mass.is_possible(hunt):
            raise Contradiction("No layout fits all of these answers.")
        level.hunts[level.turn] = hunt
        if not hit:
            level.pass_turn()
        elif hunt.found_all:
            level.over = True
        if level.over and len(self._levels) < len(self._rules.levels):
            self._open_level()
        answer = hunt.shots[-1].answer
        return (f"{name} {answer}" if layout is None else name), answer

    def view(self, player: int | None) -> View:
        boards = []
        for level in self._levels:
            red, blue = (level.layouts[seat] if level.over or seat == player else None for seat in (0, 1))
            hunts, unseen = (level.hunts[0], level.hunts[1]), (level.unseen[0], level.unseen[1])
            boards.append(Board(hunts, (red, blue), unseen, level.over))
        return View(self._rules, tuple(boards))

    def knowledge(self, stage: int, player: int) -> HunterView:
        return self._levels[stage].hunts[player]


def _split(text: str) -> tuple[int, bool | None]:
    """A hole, and the answer written beside it if there is one."""
    move = normalize(text)
    for answer in (mass.EMPTY, mass.FULL, mass.OUT):
        if move.endswith(answer) and move != answer:
            return mass.parse_hole(move.removesuffix(answer).rstrip("=:")), answer != mass.EMPTY
    return mass.parse_hole(text), None
