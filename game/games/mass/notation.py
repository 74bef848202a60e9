"""Holes, layouts and answers as people write them."""

import re
from functools import cache
from typing import NamedTuple

from game.core.reasoning.marks import Names
from game.core.text.parsing import normalize
from game.core.text.phrases import Refusal, quoted, spelled
from game.games.mass.hunt import ANSWERS, EMPTY, FULL, OUT
from game.games.mass.size import Hole, Layout, Size


def names(size: Size) -> Names:
    holes = enumerate(map(size.hole_name, range(size.holes)))
    return {hole: (f"{name} {FULL}", f"{name} {EMPTY}") for hole, name in holes}


class Notation(NamedTuple):
    size: Size

    def parse_guess(self, text: str) -> Hole:
        hole = holes_by_name(self.size).get(normalize(text))
        if hole is None:
            last = self.size.hole_name(self.size.holes - 1)
            raise Refusal("{text} is not a hole. Holes run from A1 to {last}.", text=quoted(text), last=last)
        return hole

    def parse_secret(self, text: str) -> Layout:
        """The bars that a text names. The rules judge whether they may lie so."""
        bars, rest, side = [], re.sub("[,;]", "", normalize(text)), self.size.side
        while rest:
            ends = re.match("([A-Z][0-9]+)-([A-Z][0-9]+)", rest)
            if not ends:
                raise Refusal(
                    "{text} is not a mass. Write its two ends, as in {example}.",
                    text=quoted(rest),
                    example=self.size.bar_name(self.size.bars[0]),
                )
            first, last = sorted(map(self.parse_guess, ends.groups()))
            bar = tuple(range(first, last + 1, 1 if last - first < side else side))
            if bar not in self.size.bar_masks or bar[-1] != last:
                raise Refusal(
                    "{text} is not a straight bar of {length} holes.",
                    text=quoted(ends[0]),
                    length=spelled(self.size.bar),
                )
            bars.append(bar)
            rest = rest[ends.end() :]
        return tuple(bars)

    def parse_answer(self, text: str) -> str:
        answer = normalize(text)
        if answer not in ANSWERS:
            raise Refusal("{text} is not an answer. Say EMPTY or FULL.", text=quoted(text))
        return answer

    def split_answer(self, text: str) -> tuple[str, str]:
        move = normalize(text)
        for answer in ANSWERS:
            if move.endswith(answer) and move != answer:
                return move.removesuffix(answer).rstrip("=:"), answer
        return text, ""

    def secret_text(self, secret: Layout) -> str:
        return " ".join(map(self.size.bar_name, secret))

    def guess_text(self, guess: Hole) -> str:
        return self.size.hole_name(guess)

    def plain_answer(self, answer: str) -> str:
        return FULL if answer == OUT else answer


@cache
def holes_by_name(size: Size) -> dict[str, Hole]:
    return {size.hole_name(hole): hole for hole in range(size.holes)}
