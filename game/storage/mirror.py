"""The host's storage with a copy in memory, so that nothing is lost while it is full, blocked or emptied."""

from collections.abc import Callable
from contextlib import suppress

from game.core.host import Storage

MARK = "mark"  # Written once. If it changes or goes, storage has been emptied.

# Takes a key, the text that waits here and the one that another tab has stored, and gives what is
# still to be written, by key.
Reconcile = Callable[[str, str, str], dict[str, str]]


class Mirror:
    def __init__(
        self,
        storage: Storage,
        new_mark: Callable[[], str],
        reconcile: Reconcile,
        report: Callable[[bool], None],
    ) -> None:
        """`report` hears whenever storage stops or starts working."""
        self._storage, self._new_mark, self._reconcile, self._report = storage, new_mark, reconcile, report
        self._seen: dict[str, str] = {}  # What storage held when this tab last looked.
        self._waiting: dict[str, str | None] = {}  # What it has not taken yet. None is a removal.
        self._held: dict[str, str] = {}  # By key, another key that must be stored first.
        self._mark: str | None = None
        self._whole = self._emptied = False
        self.working = True

    def names(self) -> set[str]:
        try:
            self._catch_up()
            stored = set(self._storage.names()) - {MARK}
        except OSError:
            stored = set(self._seen)
            self._set_working(False)
        return {key for key in (*stored, *self._waiting) if self._waiting.get(key, "") is not None}

    def read(self, key: str) -> str | None:
        try:
            self._look_at(key)
        except OSError:
            self._set_working(False)
        return self._waiting[key] if key in self._waiting else self._seen.get(key)

    def write(self, key: str, text: str | None) -> None:
        """No text removes the key. What storage refuses is offered again with every later write."""
        self.read(key)
        self._waiting[key] = text
        self.flush()

    def hold(self, key: str, until_stored: str) -> None:
        """Keeps the stored value of a key untouched as long as another key waits."""
        self._held[key] = until_stored

    def refresh(self) -> None:
        """Copies all that is stored, which is what can be put back if storage is emptied."""
        with suppress(OSError):
            for key in sorted({*self._storage.names(), *self._seen} - {MARK}):
                self._look_at(key)
            self._whole = True

    def flush(self, put_back: bool = True) -> None:
        if not self._whole:
            self.refresh()
        try:
            self._catch_up()
        except OSError:
            self._set_working(False)
            return
        if self._emptied and not put_back:
            return
        self._emptied = False
        if self._waiting and self._mark is None:
            with suppress(OSError):
                self._storage.write(MARK, mark := self._new_mark())
                self._mark = mark
        writes = [key for key, text in self._waiting.items() if text is not None]
        for key in sorted(writes, key=self._held.__contains__):
            self._offer(key)
        # A removal may rely on any write before it, as a finished match leaves its slot for the past ones.
        if all(text is None for text in self._waiting.values()):
            for key in list(self._waiting):
                self._offer(key)
        self._set_working(not self._waiting)

    def _offer(self, key: str) -> None:
        with suppress(OSError):
            if self._held.get(key) in self._waiting:
                return
            text = self._waiting[key]
            if text is None:
                self._storage.remove(key)
            else:
                self._storage.write(key, text)
            self._note(key, self._waiting.pop(key))
            self._held.pop(key, None)

    def _catch_up(self) -> None:
        self._notice_emptying()
        for key in list(self._waiting):
            self._look_at(key)

    def _look_at(self, key: str) -> None:
        theirs = self._storage.read(key)
        if theirs == self._seen.get(key):
            return
        self._notice_emptying()
        self._note(key, theirs)
        if theirs is not None and key in self._waiting:
            ours = self._waiting.pop(key)
            if ours is not None and ours != theirs:
                self._waiting.update(self._reconcile(key, ours, theirs))

    def _note(self, key: str, stored: str | None) -> None:
        if stored is None:
            self._seen.pop(key, None)
        else:
            self._seen[key] = stored

    def _notice_emptying(self) -> None:
        mark = self._storage.read(MARK)
        # The first release writes no mark.
        is_emptied = mark != self._mark if self._mark else bool(self._seen) and not self._storage.names()
        if is_emptied:
            self._waiting, self._seen, self._emptied = {**self._seen, **self._waiting}, {}, True
        self._mark = mark

    def _set_working(self, working: bool) -> None:
        if working != self.working:
            self.working = working
            self._report(working)
