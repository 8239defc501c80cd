"""Weights that repeat over a rectangle or a box, kept as one period instead of cell by cell."""

from collections import Counter
from collections.abc import ItemsView, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, compress, cycle, product
from math import prod
from operator import contains

from tilings.budget import watched
from tilings.geometry.grid import Cell
from tilings.model.family import Family
from tilings.model.problem import Setting
from tilings.proofs.periods import Period

Spans = tuple[range, ...]
"""A rectangle or a box, as its coordinates along each axis. They may be too long for `len`."""


@dataclass(frozen=True)
class PeriodicFamily(Family):
    """The boards that one repeating pattern rules out: those with the proof's first corner and such `sides`,
    each of which grows by itself.

    The pattern has the `weights` in a block at the origin, in reading order, and is kept by the translations
    in `period`. They form a triangular matrix, whose diagonal is the block's size.
    """

    period: tuple[Cell, ...]
    weights: tuple[int, ...]


def spans_of(problem: Setting) -> Spans | None:
    """Those of a rectangle, or of a box that was given by its sides."""
    if (shape := problem.shape) is None or shape.kind:
        return None
    return spans_from((0, *problem.box[:2])[-len(shape.sides) :], shape.sides)


def spans_from(corner: Sequence[int], sides: Sequence[int]) -> Spans:
    return tuple(range(start, start + side) for start, side in zip(corner, sides))


def sides_of(spans: Spans) -> list[int]:
    return [span.stop - span.start for span in spans]


def colour_sizes(spans: Spans, period: Period) -> list[int]:
    """How many cells have each colour. The time depends on the period alone."""
    *downs, across = spans
    width, (laps, rest) = period.width, divmod(across.stop - across.start, period.width)
    alike = [
        [(place, -((place - span.stop) // repeat)) for place in span[:repeat]]
        for span, repeat in zip(downs, period.repeats(len(spans)))
    ]
    changes = [0] * (period.size + 1)  # from each colour's size to the next one's
    for row in watched(product(*alike)):
        places, counts = zip(*row)
        # A row goes round one line of the block some whole number of times, and then part of the way.
        start, times = period.colour((*places, across.start)), prod(counts)
        line, (wraps, end) = start - start % width, divmod(start % width + rest, width)
        changes[line] += times * (laps + wraps)
        changes[line + width] -= times * (laps + wraps)
        changes[start] += times
        changes[line + end] -= times
    return list(accumulate(changes[:-1]))


def cell_of_each_colour(spans: Spans, period: Period) -> dict[int, Cell]:
    """The first, for the colours that there are."""
    window = (span[:repeat] for span, repeat in zip(spans, period.repeats(len(spans))))
    return period.firsts(watched(product(*window)))


@dataclass(frozen=True, eq=False)
class Repeating(Mapping[Cell, int]):
    """A weight for each colour of a period, seen as a mapping from the cells whose weight is not 0."""

    spans: Spans
    period: Period
    of_colours: tuple[int, ...]

    @cached_property
    def sizes(self) -> dict[int, int]:
        """Each weight on the board, 0 included, with its number of cells."""
        sizes: Counter[int] = Counter()
        for weight, size in zip(self.of_colours, colour_sizes(self.spans, self.period)):
            sizes[weight] += size
        return dict(+sizes)

    @property
    def pattern(self) -> tuple[tuple[Cell, ...], tuple[int, ...]]:
        """The period and the weights, as a `PeriodicFamily` has them."""
        return tuple(self.period.steps(len(self.spans))[::-1]), self.of_colours

    @property
    def total(self) -> int:
        return sum(weight * size for weight, size in self.sizes.items())

    def __getitem__(self, cell: Cell) -> int:
        place = tuple(int(x) for x in cell if hasattr(x, "__index__")) if isinstance(cell, tuple) else ()
        on_board = len(self.spans) == len(place) and place == cell and all(map(contains, self.spans, place))
        if on_board and (weight := self.of_colours[self.period.colour(place)]):
            return weight
        raise KeyError(cell)

    def __iter__(self) -> Iterator[Cell]:
        return (cell for cell, _ in self.items())

    def items(self) -> ItemsView[Cell, int]:
        return _Items(self)

    def __len__(self) -> int:
        return sum(size for weight, size in self.sizes.items() if weight)

    def __bool__(self) -> bool:
        return any(self.sizes)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Repeating) and (self.spans, self.period) == (other.spans, other.period):
            colours = cell_of_each_colour(self.spans, self.period)
            return all(self.of_colours[k] == other.of_colours[k] for k in colours)
        return (
            isinstance(other, Mapping)
            and self.__len__() == other.__len__()
            and all(other.get(cell) == weight for cell, weight in self.items())
        )


class _Items(ItemsView[Cell, int]):
    """A row at a time, which is several times as fast as looking up each cell."""

    _mapping: Repeating

    def __iter__(self) -> Iterator[tuple[Cell, int]]:
        spans, period, of_colours = self._mapping.spans, self._mapping.period, self._mapping.of_colours
        # Not `product`, which would list each span first.
        rows = ((i, j) for i in spans[0] for j in spans[1]) if len(spans) > 2 else zip(spans[0])
        for row in watched(rows, 16) if self._mapping else ():
            start = period.colour((*row, spans[-1].start))
            line = start - start % period.width
            lap = of_colours[start : line + period.width] + of_colours[line:start]
            if any(lap):
                for column, weight in zip(compress(spans[-1], cycle(lap)), cycle(filter(None, lap))):
                    yield (*row, column), weight
