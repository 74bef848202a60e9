"""Trails played from their JSON by trying every secret, with nothing of the game's own code."""

from functools import cache

from tests.puzzles.brute_force import fitting, worlds_of


class TrailWorlds:
    """A world is a secret, together with its false clue or none. Clues count from 0, the hidden ones last."""

    def __init__(self, fields):
        self.keys = [None] * len(fields["given"]) + list(fields["hidden"])
        texts = fields["given"] + list(fields["hidden"].values())
        self._plain = plain = worlds_of({**fields, "kind": "rows", "given": texts})
        self._count, self._is_code = plain.everything.bit_length(), fields["game"] == "code"
        pins = [
            not key and text.endswith(("FULL", "EMPTY")) for key, text in zip(self.keys, texts, strict=True)
        ]
        self._liars = [None] + [
            at for at, is_pin in enumerate(pins) if fields["rules"]["lies"] and not is_pin
        ]
        self.everything = (1 << self._count * len(self._liars)) - 1
        self.fact = cache(self._fact)
        self.givens = [self._tiled(fits) ^ self._false(at) for at, fits in enumerate(plain.givens)]

    def _tiled(self, secrets):
        return sum(secrets << self._count * at for at in range(len(self._liars)))

    def _false(self, clue):
        return self._plain.everything << self._count * self._liars.index(clue) if clue in self._liars else 0

    def _fact(self, text):
        if text.endswith(("true", "false")):
            false = self._false(int(text.split()[1]) - 1)
            return false if text.endswith("false") else self.everything ^ false
        return self._tiled(self._plain.fact(text))

    def left(self, shown):
        return fitting(self, (self.givens[at] for at in shown))

    def secrets(self, worlds):
        folded = 0
        for at in range(len(self._liars)):
            folded |= worlds >> self._count * at & self._plain.everything
        return self._plain.secrets(folded)

    def holds(self, fact, left):
        return not left & ~self.fact(fact)

    def answers(self, key):
        """The facts of which one must be proved to turn it."""
        if not self._is_code:
            return f"{key} FULL", f"{key} EMPTY"
        word, which = key.split()
        if word == "symbol":
            return f"{which} in", f"{which} out"
        return [f"{symbol} at {which}" for symbol in self._plain.digits]

    def shown_by(self, is_proved):
        return [at for at, key in enumerate(self.keys) if not key or any(map(is_proved, self.answers(key)))]

    def played_out(self):
        """By a player who proves all that can be proved before looking again: rounds and worlds left."""
        rounds, shown = 0, self.shown_by(lambda fact: False)
        while len(self.secrets_up_to_two(left := self.left(shown))) > 1:
            if (more := self.shown_by(lambda fact: self.holds(fact, left))) == shown:
                break
            rounds, shown = rounds + 1, more
        return rounds, left

    def secrets_up_to_two(self, worlds):
        first = self.secrets(worlds & -worlds)
        same = self._tiled(1 << ((worlds & -worlds).bit_length() - 1) % self._count) if worlds else 0
        return first + self.secrets((rest := worlds & ~same) & -rest)
