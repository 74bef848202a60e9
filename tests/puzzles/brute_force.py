"""Puzzles solved from their JSON by trying everything, with nothing of the game's own code.

A world is one possible secret, with one false row for a liar. A set of worlds is an integer's bits.
"""

import re
from collections import Counter
from functools import cache
from itertools import permutations, product

import numpy as np


def bits(flags):
    return int.from_bytes(np.packbits(np.asarray(flags, bool), bitorder="little").tobytes(), "little")


def worlds_of(fields):
    return (CodeWorlds if fields["game"] == "code" else MassWorlds)(fields)


def score(code, guess):
    full = sum(map(str.__eq__, code, guess))
    return full, (Counter(code) & Counter(guess)).total() - full


@cache
def code_table(places, symbols, repeats):
    digits = "1234567890"[:symbols]
    codes = [
        "".join(row) for row in (product(digits, repeat=places) if repeats else permutations(digits, places))
    ]
    return digits, codes, np.array([list(map(int, code)) for code in codes])


class CodeWorlds:
    def __init__(self, fields):
        rules, self.kind = fields["rules"], fields["kind"]
        self.digits, self.codes, self._table = code_table(rules["places"], rules["symbols"], rules["repeats"])
        self._liars = len(fields["given"]) if self.kind == "liar" else 1
        self.everything = (1 << len(self.codes) * self._liars) - 1
        self.givens = [
            self._given(at, *text.split(), rules["clues"]) for at, text in enumerate(fields["given"])
        ]

    def _in_all(self, flags):
        return bits(np.tile(flags, self._liars))

    def _given(self, at, guess, clue, clues):
        row = np.array(list(map(int, guess)))
        full = (self._table == row).sum(1)
        dots = sum(np.minimum((self._table == int(each)).sum(1), guess.count(each)) for each in set(guess))
        if clue.isdigit():
            return bits(dots == int(clue))
        fits = (full == clue.count("*")) & (dots == len(clue) - clue.count("."))
        if clues == "boxes":
            fits &= [boxes(code, guess) == clue for code in self.codes]
        return self._in_all(fits) ^ (self.fact(f"row {at + 1} false") if self.kind == "liar" else 0)

    def fact(self, text):
        if found := re.fullmatch(r"row (\d+) (false|true)", text):
            false = (1 << len(self.codes)) - 1 << len(self.codes) * (int(found[1]) - 1)
            return false if found[2] == "false" else self.everything ^ false
        symbol, word, place = re.fullmatch(r"(\d) (in|out|at|not at) ?(\d?)", text).groups()
        has = self._table == int(symbol)
        flags = has[:, int(place) - 1] if place else has.any(1)
        return self._in_all(flags if word in ("in", "at") else ~flags)

    def secrets(self, worlds):
        return [self.codes[at % len(self.codes)] for at in ones(worlds)]

    def telling_guesses(self, worlds):
        left = self.secrets(worlds)
        rows = map("".join, product(self.digits, repeat=len(left[0])))
        return [row for row in rows if len({score(code, row) for code in left}) == len(left)]


def boxes(code, guess):
    spare, marks = [own for own, tried in zip(code, guess, strict=True) if own != tried], ""
    for own, tried in zip(code, guess, strict=True):
        marks += "*" if own == tried else "o" if tried in spare else "."
        if marks[-1] == "o":
            spare.remove(tried)
    return marks


@cache
def mass_table(side, length, level):
    """The bars, and for each layout the indexes of its own."""
    across = [
        [(row, start + step) for step in range(length)]
        for row in range(side)
        for start in range(side - length + 1)
    ]
    bars = across + [[hole[::-1] for hole in bar] for bar in across]
    apart = np.array(
        [
            [all(max(abs(a - c), abs(b - d)) > 1 for a, b in one for c, d in other) for other in bars]
            for one in bars
        ]
    )
    later_and_apart = np.triu(apart)
    layouts = np.arange(len(bars), dtype=np.uint8)[:, None]
    for _ in range(level - 1):
        kept, added = np.nonzero(np.logical_and.reduce([later_and_apart[column] for column in layouts.T]))
        layouts = np.column_stack([layouts[kept], added.astype(np.uint8)])
    return bars, layouts


@cache
def with_full_holes(measures, holes, count):
    bars, layouts = mass_table(*measures)
    return bits(np.array([len(set(bar) & holes) for bar in bars], np.uint8)[layouts].sum(1) == count)


class MassWorlds:
    kind = "counts"

    def __init__(self, fields):
        rules = fields["rules"]
        self._measures = rules["grid"], rules["bar"], *rules["levels"]
        self._bars, self._layouts = mass_table(*self._measures)
        self.everything = (1 << len(self._layouts)) - 1
        self.givens = list(map(self.fact, fields["given"]))

    def fact(self, text):
        line = range(self._measures[0])
        match text.split():
            case "row", letter, count:
                holes = {(ord(letter) - 65, at) for at in line}
            case "column", number, count:
                holes = {(at, int(number) - 1) for at in line}
            case "around", hole, count:
                holes = {other for other, steps in self._steps_from(hole) if max(steps) == 1}
            case "nearest", hole, count:
                nearer, as_near = (
                    frozenset(other for other, steps in self._steps_from(hole) if sum(steps) < limit)
                    for limit in (int(count), int(count) + 1)
                )
                return with_full_holes(self._measures, nearer, 0) & ~with_full_holes(
                    self._measures, as_near, 0
                )
            case hole, answer:
                holes, count = {(ord(hole[0]) - 65, int(hole[1:]) - 1)}, {"EMPTY": 0, "FULL": 1}[answer]
        return with_full_holes(self._measures, frozenset(holes), int(count))

    def _steps_from(self, hole):
        row, column = ord(hole[0]) - 65, int(hole[1:]) - 1
        others = product(range(self._measures[0]), repeat=2)
        return [((down, across), (abs(down - row), abs(across - column))) for down, across in others]

    def secrets(self, worlds):
        def name(hole):
            return f"{chr(65 + hole[0])}{hole[1] + 1}"

        layouts = (sorted(self._bars[bar] for bar in self._layouts[at]) for at in ones(worlds))
        return [" ".join(f"{name(bar[0])}-{name(bar[-1])}" for bar in layout) for layout in layouts]


def ones(worlds):
    while worlds:
        yield (at := worlds.bit_length() - 1)
        worlds ^= 1 << at


def fitting(worlds, sets):
    left = worlds.everything
    for each in sets:
        left &= each
    return left


def unsound_steps(worlds, steps):
    """Those that rest on what is not known yet, or do not follow from just what they cite."""
    known = worlds.everything
    for step in steps:
        cited = [worlds.givens[number - 1] for number in step["cites"]]
        basis = fitting(worlds, map(worlds.fact, step["rests_on"]))
        proved = fitting(
            worlds, (worlds.fact(fact) for fact in step["facts"] if not fact.startswith("guess"))
        )
        if fitting(worlds, [known, *cited]) & ~basis or fitting(worlds, [basis, *cited]) & ~proved:
            yield step
        known &= proved
