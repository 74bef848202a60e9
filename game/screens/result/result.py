"""The end of a match: who won, the boards, skill and luck, medals, and what the mode offers next."""

from functools import partial

from game.core.appraisal import Appraisal, Rating
from game.core.game import SOLVER
from game.core.jobs import Job
from game.core.text.translation import tr
from game.modes import daily, ladder, rating, secrecy, stakes
from game.modes.ending import Ending
from game.modes.registry import mode_of
from game.play import names
from game.play.events import Correction
from game.play.saved import Kind, SavedMatch
from game.puzzles import got_away, stops
from game.puzzles.sources import Missed
from game.puzzles.stops import DailySecret
from game.screens.backup import exporting
from game.screens.board import speech
from game.screens.common import opponents, widgets
from game.screens.common.opponents import draw_medals
from game.screens.common.widgets import Button, Paged
from game.screens.match import answers
from game.screens.menus import stop_buttons
from game.screens.puzzles.opening import open_puzzle
from game.screens.result import ratings, review
from game.screens.result.gallery import Gallery
from game.screens.result.header import ResultHeader
from game.screens.services import Services
from game.storage.collections import results
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Sprite
from game.ui.screen import Screen
from game.ui.text import SMALL, Text

WELL_PLAYED = 75


class Result(Paged):
    def __init__(self, services: Services, saved: SavedMatch) -> None:
        super().__init__(services.context)
        self.services, self.saved, self.mode = services, saved, mode_of(saved.kind)
        self.view = self.mode.view(saved)
        match = self.view.match
        self.screens, self.appraisal = services.screens_of(match.game), Appraisal(match)
        guessers = sorted({step.player for step in match.steps})
        self.rated = [player for player in guessers if player in self.view.people] or guessers
        self.ratings: dict[int, Rating | None] = {}
        self._stop, self._review_opens_on = stops.of_match(saved), ""
        self._missed: Missed | None = None
        self.job = self._prepare()
        self._times_shown = 0
        self.medals: list[ladder.Medal] = []
        self.new_medals: list[ladder.Medal] = []

    def shown(self) -> None:
        self.services.profile.forget_unseen_result(self.saved)
        self._times_shown += 1
        self.outdated()

    def outdated(self) -> None:
        saved, profile = self.saved, self.services.profile
        match = self.view.match
        self._is_covered = secrecy.is_covered(saved, self.view, profile)
        self._can_correct = self.view.correctable and profile.may_correct(saved)
        finished_boards = self.screens.finished_boards(self.view, secrecy.to_show(saved, self.view, profile))
        self.gallery = Gallery(finished_boards, match.traits.by_points and not match.gave_up)
        self.ending = self.mode.ending(saved, profile, self.services.host)
        if isinstance(self._stop, DailySecret) and (own := self.ratings.get(SOLVER)):
            self.ending.figures.extend(daily.skill_figure(own.skill))
        self.medals, self.new_medals = [], []
        if line := rating.counted(saved, profile):
            self.medals, self.new_medals = ladder.brought_by(
                results.milestones(profile.store, line), line.name
            )

    @property
    def _is_won(self) -> bool:
        match = self.view.match
        if self.ending.verdict:
            return self.ending.is_won
        return match.winner in (
            self.view.people if self.mode.has_opponent(match) else (match.current.guesser,)
        )

    @property
    def _is_good_loss(self) -> bool:
        own = self.ratings.get(self.view.viewer) if self.view.viewer is not None else None
        is_played_out = not self.view.match.gave_up
        return is_played_out and not self._is_won and own is not None and own.skill >= WELL_PLAYED

    def _prepare(self) -> Job[None]:
        self._missed = yield from got_away.find(self.view.match, self.view.people)
        if self._missed and not self.saved.imported:
            yield from got_away.keep_waiting(
                self.services.profile.store, self._missed, self.services.host.now()
            )
        self.context.changed |= bool(self._missed)
        rated = {}
        for player in self.rated:
            rated[player] = yield from self.appraisal.rating(player)
        self.ratings = rated
        if self.rated:
            _, self._review_opens_on = yield from review.opening(
                self.appraisal, review.reviewed_player(self.saved)
            )
        if own := rated.get(stakes.owner(self.saved)):
            rating.note(self.saved, own, self.services.profile)
            self.outdated()
        if praise := self._praise():
            self.context.say(praise, shown=False)

    def build(self, screen: Screen) -> None:
        mode, match, ending = self.mode, self.view.match, self.ending
        title = f"{match.game.title()}: {tr('Result') if mode.ordinary else mode.caption(self.saved)}"
        export = partial(exporting.export_match, self.services, self.saved)
        body = widgets.title_bar(
            screen, self, title, tool=Button("export", "", export, "chip", "export", tr("Export match"))
        )
        header, boards, card, row = _arrange(screen, body, self.gallery)
        self._header(ending).draw(screen, header)
        if praise := self._praise():
            widgets.ribbon(screen, "praise", header, praise)
        if self._missed:
            place, boards = boards.cut_bottom(TOUCH, 6)
            press = partial(open_puzzle, self.services, self._missed)
            screen.button("missed", place.at_most(340, TOUCH), self._missed.title(), press, "wood", "puzzles")
        self.gallery.draw(screen, boards, self.pager(self.gallery.pages))
        self._draw_card(screen, card)
        screen.start = "review"
        widgets.foot(screen, row, self._buttons(ending))
        screen.arrives = self._times_shown == 1
        if screen.arrives and (self._is_won or self._is_good_loss):
            widgets.throw(screen, "confetti", header, self.screens.confetti(match.rules))
        note = ending.note if self.saved.remote_outcome else ""
        screen.intro = f"{ending.verdict or mode.outcome(self.view)} {note}".strip()

    def _praise(self) -> str:
        if self.new_medals:
            if self.new_medals[0].kind == ladder.STAR:
                return tr("A new star!")
            return tr("Well played, and a medal!") if self._is_good_loss else tr("A new medal!")
        return self.ending.praise or (tr("Well played!") if self._is_good_loss else "")

    def _header(self, ending: Ending) -> ResultHeader:
        view, has_opponent = self.view, self.mode.has_opponent(self.view.match)
        computer, winner = names.computer(view) if has_opponent else None, view.match.winner
        line, mood = speech.parting(view, computer) if computer else "", speech.parting_mood(view)
        if computer and self._is_good_loss:
            line, mood = tr("You played better than the result."), opponents.CALM
        if line:  # Where there are figures, they name the speaker.
            line = tr("“{words}”", words=line) if ending.figures else speech.attributed(view, line)
        pin = names.COLOURS[winner] if has_opponent and winner is not None else ""
        lines = [each for each in (line, " · ".join(ending.remarks)) if each]
        return ResultHeader(
            ending.verdict or self.mode.outcome(view),
            lines,
            ending.figures,
            self._is_won,
            computer,
            mood,
            pin,
        )

    def _draw_card(self, screen: Screen, card: Box) -> None:
        screen.draw("card", card, widgets.PAPER)
        if not self.rated:  # It was given up before the first guess.
            self._draw_note(screen, card.inset(10, 5))
            return
        top, bottom = card.inset(10, 5).at_most(card.w, 112).rows(2, 2)
        button, top = top.cut_right(min(top.w * 0.34, 140), 10)
        label = ": ".join(filter(None, (tr("Review"), self._review_opens_on)))
        screen.button(
            "review",
            button.middle(button.w, TOUCH),
            tr("Review"),
            self._review,
            "dark",
            label=label,
            detail=self._review_opens_on,
        )
        for player, place in zip(self.rated, (top, bottom._replace(w=top.w)), strict=False):
            whose = "" if player == self.view.viewer else names.player(self.view, player)
            if whose:
                pin, place = place.cut_left(20, 2)
                screen.draw(f"rated{player}", pin.square(1.3), Sprite(f"pin-{names.COLOURS[player]}"))
            ratings.draw(screen, f"rated{player}-" if whose else "", place, self.ratings.get(player), whose)
        if len(self.rated) == 1:
            self._draw_note(screen, bottom)

    def _draw_note(self, screen: Screen, box: Box) -> None:
        at_stake = stakes.of_match(self.saved)
        note = self.ending.note or at_stake.why and at_stake.words
        note = note or tr("Skill judges the guesses alone. Luck is how kind the answers were.")
        if self.medals:
            place, box = box.cut_left(min(box.h * 3, box.w * 0.36))
            draw_medals(
                screen, "medals", place.at_most(place.w, place.w / 3), self.medals, new=self.new_medals
            )
            if len(self.new_medals) > 1:
                note = tr("Medal earned: {goal}", goal=" · ".join(medal.goal for medal in self.new_medals))
            elif named := self.new_medals or [medal for medal in self.medals if not medal.earned]:
                note = named[0].sentence
            elif self.medals[0].kind == ladder.STAR:
                note = tr("You have all three stars of this opponent.")
            else:
                note = tr("You have all three medals of this opponent.")
        screen.text(
            "note", box, Text(note, SMALL, bold=bool(self.new_medals), align=0 if self.medals else 0.5)
        )

    def _buttons(self, ending: Ending) -> list[Button]:
        buttons = [
            Button(offer.name, offer.text, partial(offer.take, self.services), icon=offer.icon)
            for offer in ending.offers
        ]
        if stop := self._stop:
            if stop.date and self.saved.kind is Kind.DAILY:
                buttons.append(Button("share", tr("Share"), partial(self.services.share_day, stop.date)))
            buttons.append(stop_buttons.onward(self.services, stop))
        if not buttons:
            buttons = [Button("done", tr("Done"), self.back)]
        if self._can_correct:
            buttons.insert(0, Button("correct", tr("Correct an answer"), self._correct))
        if self._is_covered:
            buttons.insert(0, Button("uncover", "", self._uncover, "wood", "reveal", tr("Show the masses")))
        return [*buttons[:-1], buttons[-1]._replace(style="primary")]

    def _correct(self) -> None:
        last = Correction(len(self.view.answers_given) - 1)
        self.services.start(self.saved._replace(progress=self.saved.progress._replace(correction=last)))

    def _uncover(self) -> None:
        secrecy.uncover(self.saved, self.services.profile)
        self.outdated()
        secret = self.saved.record.secrets[self.view.asker or 0][self.view.progress.stage]
        self.context.say(answers.uncovered(self.view, secret), shown=False)

    def _review(self) -> None:
        self.context.open(review.Review(self.services, self.saved, self.appraisal))


def _arrange(screen: Screen, body: Box, gallery: Gallery) -> tuple[Box, Box, Box, Box]:
    """The header, the boards, the card and the buttons."""
    if not screen.wide:
        wanted = gallery.height(min(body.w, 460)) + 2 * GAP
        both, row = widgets.card_and_foot(body, 460, wanted + 300)
        spare = both.h - wanted
        header, rest = both.cut_top(min(max(spare * 0.58, 116), 170))
        card, boards = rest.cut_bottom(min(max(spare * 0.4, 102), 124))
        return header, boards, card, row
    whole = body.at_most(1000, 420)
    column, boards = whole.cut_right(min(whole.w * 0.55, 460), 24 if whole.w > 700 else GAP)
    both, row = widgets.card_and_foot(column, column.w, column.h)
    card, header = both.cut_bottom(min(max(both.h * 0.38, 100), 128), 12 if both.h > 240 else 4)
    return header, boards, card, row
