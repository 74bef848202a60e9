"""All that one player has stored. Saves hold secrets, so no board is handed this."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.appraisal import Rating
from game.core.game import Game
from game.core.thinking import finish
from game.play.saved import SavedMatch
from game.storage import days, ledger, reminders, results_format
from game.storage.record_format import move_texts
from game.storage.results import ResultLine, Results
from game.storage.saves import Saves
from game.storage.store import Store


class Profile(NamedTuple):
    store: Store
    games: Sequence[Game]
    saves: Saves

    def results(self) -> Results:
        return finish(results_format.loading(self.store, self.games))

    def add_result(self, line: ResultLine) -> None:
        results_format.save(self.store, self.results().followed_by([line]))

    def add_ratings(self, ratings: Mapping[str, Rating]) -> None:
        """By the id of the match. Those of matches that are not counted are dropped."""
        results = self.results()
        if (rated := results.rated(ratings)) != results:
            results_format.save(self.store, rated)

    def withdraw(self, saved: SavedMatch) -> None:
        """A finished match that is open for correction is not past and not counted, until it ends again."""
        moves = move_texts(saved.whole_record)
        for way in self.saves.past.ways(saved.id):
            if move_texts(way.record) == moves and not way.imported:
                self.forget(way.id)

    def forget(self, match_id: str) -> None:
        """Takes a match out of the past ones, and out of the results."""
        results = self.results()
        lines = [line for line in results.lines if line.id != match_id]
        results_format.save(self.store, results._replace(lines=lines))
        self.saves.past.remove(match_id)

    def days(self) -> days.Days:
        return finish(days.loading(self.store, self.games))

    def challenges(self) -> list[ledger.Entry]:
        return finish(ledger.loading(self.store, self.games))

    def add_challenge(self, entry: ledger.Entry) -> None:
        ledger.add(self.store, self.games, [entry])

    def unseen_result(self) -> SavedMatch | None:
        """The latest match, if it ended and its result was never opened."""
        match_id = reminders.load(self.store).unseen_result
        return self.saves.past.by_id(match_id) if match_id else None

    def note_unseen_result(self, saved: SavedMatch | None) -> None:
        reminders.change(self.store, unseen_result=saved.id if saved else "")

    def note_seen_result(self, saved: SavedMatch) -> None:
        if reminders.load(self.store).unseen_result == saved.id:
            self.note_unseen_result(None)
