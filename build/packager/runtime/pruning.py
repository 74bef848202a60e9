"""Takes out of Pyodide the functions and the data that nothing leads to, as a linker would.

A linker knows where each object ends, and we know only where pointers lead. So data is cut into pieces at
every such place, and goes only in long runs of pieces that dead code alone leads to. Every doubt keeps.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from packager.runtime.image import MEMORY_BASE, TABLE_BASE, Image, Pointer
from packager.runtime.instructions import CALL, GLOBAL_GET, instructions
from packager.runtime.offsets import offsets

# Longer than a type, so that a field that only dead code points to is never cut out of a live object.
_SHORTEST_RUN = 512
# Blanking less would save little, and small tables are the ones that code reads at odd offsets.
_SHORTEST_BLANK = 4096
_TRAP = b"\x00\x00\x0b"
_DOCSTRING = re.compile(rb"(?<=\)\n--\n\n)[^\0]+")  # Of a C function, after its signature.


def prune(image: Image, table: list[int], functions: Iterable[int], addresses: Iterable[int]) -> None:
    """Keeps what those functions and addresses lead to. Bodies are emptied, so that no index changes."""
    graph = _Graph(image, table)
    anything, kept = _Search(graph), _Search(graph)
    anything.follow(image.bodies, image.symbols.values())
    # What no code leads to is reached by counting, as the later items of an array are.
    counted = [start for run in anything.dead_runs() for start, _ in run]
    kept.follow(functions, [*addresses, *counted])
    while doubtful := [start for run in kept.dead_runs() if _size(run) < _SHORTEST_RUN for start, _ in run]:
        kept.follow([], doubtful)
    for run in kept.dead_runs():
        if _size(run) >= _SHORTEST_BLANK:
            image.blank(run[0][0], run[-1][1])
    for function in image.bodies.keys() - kept.functions:
        image.bodies[function] = _TRAP
    _blank_docstrings(image, graph)


def _blank_docstrings(image: Image, graph: "_Graph") -> None:
    """One stays if anything may point into it, since a linker lets strings share their endings."""
    in_code = (pointer.value for uses in graph.uses.values() for pointer in uses.pointers)
    targets = {*graph.edges, *in_code}
    for found in _DOCSTRING.finditer(bytes(image.memory)):
        if targets.isdisjoint(range(*found.span())):
            image.blank(*found.span())


def _size(run: list[tuple[int, int]]) -> int:
    return run[-1][1] - run[0][0]


class _Uses(NamedTuple):
    calls: set[int]
    pointers: set[Pointer]  # All that it may use.
    places: set[int]  # The addresses that it surely uses.


class _Graph:
    def __init__(self, image: Image, table: list[int]) -> None:
        self.table = dict(enumerate(table, TABLE_BASE))
        self.uses = {index: _uses(body, image) for index, body in image.bodies.items()}
        known = [*image.pointers.values(), *image.globals.values()]
        places = {0, *image.symbols.values(), *(to.value for to in known if not to.to_function)}
        places = places.union(*(uses.places for uses in self.uses.values()))
        self.edges = [*sorted(place for place in places if place < len(image.memory)), len(image.memory)]
        self.held: dict[int, list[Pointer]] = {}
        for address, pointer in image.pointers.items():
            self.held.setdefault(self.piece(address), []).append(pointer)

    def piece(self, address: int) -> int:
        """Where the piece that holds this address starts."""
        return self.edges[bisect_right(self.edges, address) - 1]


class _Search:
    def __init__(self, graph: _Graph) -> None:
        self._graph = graph
        self.functions: set[int] = set()
        self._pieces: set[int] = set()

    def follow(self, functions: Iterable[int], addresses: Iterable[int]) -> None:
        graph, called = self._graph, list(functions)
        pointers = [Pointer(False, address) for address in addresses]
        while called or pointers:
            if called:
                if (function := called.pop()) in graph.uses and function not in self.functions:
                    self.functions.add(function)
                    called += graph.uses[function].calls
                    pointers += graph.uses[function].pointers
            elif (pointer := pointers.pop()).to_function:
                called.append(graph.table.get(pointer.value, -1))
            elif (piece := graph.piece(pointer.value)) not in self._pieces:
                self._pieces.add(piece)
                pointers += graph.held.get(piece, ())

    def dead_runs(self) -> Iterator[list[tuple[int, int]]]:
        runs = groupby(pairwise(self._graph.edges), lambda span: span[0] in self._pieces)
        return (list(run) for live, run in runs if not live)


def _uses(body: bytes, image: Image) -> _Uses:
    code = list(instructions(body))
    read = {operand for opcode, operand in code if opcode == GLOBAL_GET}
    pointers = {image.globals[index] for index in read & image.globals.keys()}
    slots, addresses = (offsets(code, base) for base in (image.table_base, image.memory_base))
    pointers |= {Pointer(True, TABLE_BASE + offset) for offset in slots.possible}
    pointers |= {Pointer(False, MEMORY_BASE + offset) for offset in addresses.possible}
    calls = {operand for opcode, operand in code if opcode == CALL}
    return _Uses(calls, pointers, {MEMORY_BASE + offset for offset in addresses.sure})
