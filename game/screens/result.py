"""The end of a match: who won, how the points came about, and what to do next."""

from game.code import rules as code
from game.core.thinking import Thinking
from game.core.words import tr
from game.mass import rules as mass
from game.match import HIDDEN, Match
from game.modes import challenge_codes as challenge
from game.modes import daily
from game.profile.sitting import CHALLENGE, DAILY, LESSON, MATCH, PRACTICE, Sitting
from game.screens import columns, files, names, routes, widgets
from game.screens.context import Context
from game.screens.sharing import Sharing
from game.screens.widgets import Button, Paged
from game.ui.box import Box
from game.ui.looks import Outline, Slab, Sprite
from game.ui.motion import DROP, Motion
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import CREAM, FADED_INK, GOLD

_LINE = 34


class Result(Paged):
    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context)
        self.sitting = sitting
        self.puzzle = sitting.kind in (DAILY, CHALLENGE, LESSON)
        self.par: int | None = None
        self.job = self._prepare()
        self._counting = False

    def _prepare(self) -> Thinking[None]:
        self._counting = self.context.changed = True
        if self.sitting.kind == DAILY:
            self.par = yield from daily.par(self.sitting.match.game, self.sitting.date)

    def build(self, screen: Screen) -> None:
        sitting = self.sitting
        kind = tr("Result") if sitting.kind == MATCH else names.kind(sitting.kind)
        body = widgets.title_bar(screen, self, f"{names.game(sitting.match.game)}: {kind}")
        lines, note = self._explanation()
        needed = len(lines) * _LINE + 76
        if screen.wide:
            both, row = widgets.card_and_foot(body, 820, max(needed, 300))
            plaque, card = both.cut_left(both.w * 0.42, 12)
        else:
            both, row = widgets.card_and_foot(body, 440, needed + 272)
            plaque, card = both.cut_top(min(both.h * 0.42, 260) if both.h < needed + 272 else 260, 12)
        self._draw_plaque(screen, plaque)
        screen.draw("card", card, widgets.PAPER)
        footnote, room = card.inset(10).cut_bottom(50 if card.h > 200 else 44, 2)
        each = max(int(room.h / (_LINE - 4)) - 1, 1)
        pager = self.pager(-(-(len(lines) - 1) // each))
        shown = [lines[0], *lines[1 + self.page * each :][:each]]
        table = room.at_most(room.w, len(shown) * (_LINE + 6))
        sums = sitting.match.game == "mass" and sitting.match.stages > 1
        columns.draw_table(screen, table, tr("Points"), shown, 0.26 if sums else 0.52)
        if pager.pages > 1:
            place, footnote = footnote.cut_left(124, 4)
            widgets.foot(screen, place.middle(place.w, 44), [], pager, ink=FADED_INK)
        screen.text("note", footnote.inset(4, 0), Text(note, SMALL, FADED_INK))
        widgets.foot(screen, row, self._buttons())
        screen.intro = names.outcome(sitting)

    def _draw_plaque(self, screen: Screen, box: Box) -> None:
        sitting, match = self.sitting, self.sitting.match
        screen.draw("plaque", box, Slab("walnut", 18, 8))
        screen.draw("plaque:inlay", box.inset(7), Outline((*GOLD, 150), 12, 1.5))
        verdict, rest = box.inset(16, 12).cut_top(box.h * 0.3, 0)
        screen.text("verdict", verdict, Text(names.outcome(sitting), 36, GOLD, bold=True), "subheading")
        if match.winner in sitting.people and rest.h > 150:
            garland, rest = rest.cut_top(30, 0)
            for index, place in enumerate(garland.at_most(248, 30).columns(8, 0) if self._counting else ()):
                screen.draw(
                    f"garland{index}",
                    place.square(),
                    Sprite(f"peg-{index + 1}"),
                    DROP._replace(delay=50 * index),
                )
        marks = [
            tr("With help") if sitting.helped else "",
            tr("Not counted") if sitting.kind == PRACTICE else "",
        ]
        rival = next((player.computer for player in match.players if player.computer), None)
        if rival and not self.puzzle:
            marks.insert(0, f"{tr('Opponent')}: {names.opponents()[rival]}")
        remark, rest = rest.cut_bottom(20, 0)
        screen.text("marks", remark, Text(" · ".join(filter(None, marks)), SMALL, CREAM))
        if self.puzzle:
            figures = [(self._counted(), daily.count(match), "")]
            figures += [(tr("Par"), self.par, "")] if self.par is not None else []
        else:
            figures = [
                (names.player(sitting, seat), match.scores[seat], names.COLOURS[seat]) for seat in (0, 1)
            ]
        for index, ((label, value, colour), place) in enumerate(
            zip(figures, rest.columns(len(figures)), strict=True)
        ):
            screen.element(f"figure{index}", place, "text", f"{label}: {value}")
            words, number = place.at_most(place.w, 100).cut_bottom(22, 0)
            screen.draw(f"figure{index}:label", words, Text(label, BODY, CREAM))
            if colour:
                pin, number = number.at_most(50 + 30 * len(str(value)), number.h).cut_left(38, 0)
                screen.draw(f"figure{index}:pin", pin.square(), Sprite(f"pin-{colour}"))
            if self._counting:
                count = Motion(fade=False, duration=250, count_from=0)
                screen.draw(
                    f"figure{index}:value",
                    number,
                    Text(str(value), min(56, number.h * 0.8), CREAM, True),
                    count,
                )

    def _counted(self) -> str:
        return tr("Guesses") if self.sitting.match.game == "code" else tr("Misses")

    def _explanation(self) -> tuple[list[list[str]], str]:
        sitting, match = self.sitting, self.sitting.match
        if self.puzzle:
            return self._puzzle_lines()
        lines = [[tr("Points"), names.player(sitting, 0), names.player(sitting, 1)]]
        if match.game == "code":
            for number, board in enumerate(match.code_view(None).boards, 1):
                how = (
                    tr("Cracked on guess {number}.", number=len(board.turns))
                    if board.cracked
                    else tr("Not cracked.")
                )
                lines.append(
                    [
                        f"{number}. {how}",
                        *(f"+{board.points}" if board.maker == seat else "–" for seat in (0, 1)),
                    ]
                )
            if match.stages == 1:
                return lines, tr("One game is a puzzle: the breaker wins by cracking it.")
            return lines, tr(
                "The maker scores a point for each guess, and one more if the code is not cracked."
            )
        for index, level in enumerate(match.mass_view(None).boards):
            holes = [str(hunt.points - len(hunt.out)) for hunt in level.hunts]
            out, total = (
                [str(len(hunt.out)) for hunt in level.hunts],
                [str(hunt.points) for hunt in level.hunts],
            )
            if match.stages == 1:
                lines += [[tr("Holes found"), *holes], [tr("Masses out"), *out], [tr("Total"), *total]]
            else:
                lines.append([names.stage(sitting, index), *map("{} + {} = {}".format, holes, out, total)])
        return lines, tr("A point for each hole found, and one more for each mass put out.")

    def _puzzle_lines(self) -> tuple[list[list[str]], str]:
        sitting, match = self.sitting, self.sitting.match
        lines = [[names.kind(sitting.kind), sitting.date or names.game(match.game)]]
        lines.append([tr("Played by"), names.player(sitting, 0)])
        if sitting.kind == DAILY:
            now, best = self._streaks()
            lines += [[tr("Streak"), str(now)], [tr("Best streak"), str(best)]]
            return lines, tr("Par is what the master needed for the same puzzle. Fewer is better.")
        lines.append([self._counted(), str(daily.count(match))])
        if sitting.kind == LESSON:
            return lines, tr("That is all there is to it. In a match, you hide a secret too.")
        return lines, tr("Fewer is better.")

    def _streaks(self) -> tuple[int, int]:
        return daily.streaks(
            daily.load(self.context.store)[self.sitting.match.game], self.context.host.today()
        )

    def _buttons(self) -> list[Button]:
        context, sitting = self.context, self.sitting
        buttons = [
            Button(
                "export",
                "",
                lambda: files.export_match(context, sitting),
                "wood",
                "export",
                tr("Export match"),
            ),
            Button("review", tr("Review"), self._review),
        ]
        if sitting.kind == DAILY:
            buttons.append(Button("share", tr("Share"), self._share, "primary"))
        elif sitting.kind == LESSON:
            buttons.append(
                Button(
                    "play",
                    tr("Play"),
                    lambda: routes.play(context, sitting.match.game, context.settings),
                    "primary",
                )
            )
        elif sitting.kind != CHALLENGE:
            buttons.append(Button("rematch", tr("Rematch"), self._rematch, "primary"))
        elif self._can_reply:
            buttons.append(Button("reply", tr("Send result"), self._reply, "primary"))
        else:
            buttons[-1] = buttons[-1]._replace(style="primary")
        return buttons

    @property
    def _can_reply(self) -> bool:
        match = self.sitting.match
        one_secret = [step.answer for step in match.steps].count(HIDDEN) == 1 and match.moves[0] != "hide ?"
        return one_secret and not self.sitting.id.startswith(challenge.REPLY)

    def _review(self) -> None:
        from game.screens.review import Review

        self.context.open(Review(self.context, self.sitting))

    def _rematch(self) -> None:
        old = self.sitting.match
        one_sided = isinstance(old.rules, mass.Rules) and old.rules.sides == 1
        match = Match(old.rules, old.players, old.first)
        sitting = routes.seated(self.context, match, PRACTICE if one_sided else MATCH)
        sitting.own_secret = self.sitting.own_secret
        routes.start(self.context, sitting)

    def _headline(self) -> str:
        sitting = self.sitting
        helped = f" {tr('With help')}." if sitting.helped else ""
        return f"{names.outcome(sitting)} {self._counted()}: {daily.count(sitting.match)}.{helped}"

    def _reply(self) -> None:
        from game.screens.challenges import share

        share(self.context, challenge.reply(self.sitting.match), f"Pegs & Pins – {self._headline()}")

    def _share(self) -> None:
        for _ in self.job or ():
            pass
        sitting, match = self.sitting, self.sitting.match
        # Answers without their guesses tell nothing of the secret.
        answers = [step.answer for step in match.steps if step.answer != HIDDEN]
        if isinstance(match.rules, code.Rules):
            trail = " ".join(answers)
        else:
            trail = "".join("." if answer == mass.EMPTY else "*" for answer in answers)
        lines = [
            f"Pegs & Pins – {names.game(match.game)} – {sitting.date}",
            f"{self._headline()} {tr('Par')}: {self.par}. {tr('Streak')}: {self._streaks()[0]}.",
            trail.replace("*", "•").replace(".", "·"),
        ]
        self.context.open(
            Sharing(self.context, tr("Share"), tr("This gives nothing away."), "\n".join(lines))
        )
