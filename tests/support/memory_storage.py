"""Storage as a browser has it: one disk, and a view of it for each tab, of which the latest may write."""

from game.core.host import Access


class Disk:
    def __init__(self, texts=None, old=None):
        self.texts = texts or {}
        self.old = old or {}  # What version 1 stored.
        self.blocked = False  # A tab that opens now finds nothing, and stores nothing.
        self.full = False  # It refuses every write.
        self.room = None  # It refuses a write that takes it past so many letters.
        self.writer = None

    def clear(self):
        """As the browser's own settings do it."""
        self.texts, self.old, self.writer = {}, {}, None


class MemoryStorage:
    def __init__(self, disk=None):
        self.disk, self._unsaved, self.keys_read = disk or Disk(), {}, []
        self.take_over(lambda _: None)

    @property
    def access(self):
        if self._is_blocked or self.disk.writer is self:
            return Access.OURS
        return Access.TAKEN if self.disk.writer else Access.CLOSED

    def take_over(self, done):
        self._is_blocked = self.disk.blocked
        self._texts = {} if self._is_blocked else dict(self.disk.texts)
        if not self._is_blocked:
            self.disk.writer = self
        unsaved, self._unsaved = self._unsaved, {}
        done({key: text for key, text in unsaved.items() if text})

    def names(self, prefix):
        return [key for key in self._texts if key.startswith(prefix)]

    def read(self, key):
        self.keys_read.append(key)
        return self._texts.get(key)

    def write(self, texts, done):
        disk = self.disk
        self._unsaved |= texts
        self._texts = {key: text for key, text in (self._texts | texts).items() if text is not None}
        size, before = (sum(map(len, each.values())) for each in (self._texts, disk.texts))
        fits = not disk.full and (disk.room is None or size <= max(disk.room, before))
        if is_stored := fits and disk.writer is self:
            disk.texts, self._unsaved = dict(self._texts), {}
        done(is_stored)

    def leftovers(self):
        return {} if self._is_blocked else dict(self.disk.old)

    def remove_leftovers(self, texts):
        self.disk.old = dict(self.disk.old.items() - texts.items())
