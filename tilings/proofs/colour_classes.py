"""What a board and its placements look like under a period."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache, cached_property, partial
from itertools import groupby, product, repeat
from operator import add, itemgetter, mod, sub

from tilings.budget import watched
from tilings.cover.placements import Placed, fitting
from tilings.geometry.grid import Cell, Shape
from tilings.model.residual import Residual
from tilings.proofs.periods import Period
from tilings.proofs.repeating import Repeating, Spans, cell_of_each_colour, colour_sizes, spans_of

Row = tuple[int, ...]
"""All of a cell's coordinates but the last, which is its column."""


class Band:
    """Rows that have the same columns."""

    def __init__(self, rows: list[Row], columns: frozenset[int]) -> None:
        self.rows, self.columns = rows, columns
        self._rows: dict[tuple[int, ...], list[tuple[Row, int]]] = {}
        self._columns: dict[int, list[tuple[int, int]]] = {}

    def classes(self, repeats: tuple[int, ...]) -> tuple[list[tuple[Row, int]], list[tuple[int, int]]]:
        """Of the rows that a period colours alike, the last and their number. Then the same for columns."""
        down, across = repeats[:-1], repeats[-1]
        if down not in self._rows:
            places = [tuple(map(mod, row, down)) for row in watched(self.rows)]
            self._rows[down] = list(zip(dict(zip(places, self.rows)).values(), Counter(places).values()))
        if across not in self._columns:
            columns = sorted(self.columns)
            rests = [column % across for column in columns]
            self._columns[across] = sorted(zip(dict(zip(rests, columns)).values(), Counter(rests).values()))
        return self._rows[down], self._columns[across]


class ColourClasses:
    """A board's cells and placements, kept so that trying a period does not visit them all.

    On a rectangle or a box, that is arithmetic on its `spans`, so it may be of any size. Other boards are
    cut into bands.
    """

    def __init__(self, problem: Residual, spans: Spans | None = None) -> None:
        self.problem, self._grid, self._spans = problem, problem.grid, spans or spans_of(problem)
        self._corners: dict[Shape, list[Band]] = {}

    @cached_property
    def columns(self) -> dict[Row, frozenset[int]]:
        """Those of each row, in reading order."""
        if self._spans:
            return dict.fromkeys(product(*self._spans[:-1]), frozenset(self._spans[-1]))
        return dict(_by_rows(self.problem.region))

    @cached_property
    def _bands(self) -> list[Band]:
        return _banded(self.columns.items())

    def sizes(self, period: Period, is_one_of_few: bool = False) -> list[int]:
        """How many cells have each colour. For a few periods, to count them is quicker than to cut bands."""
        if self._spans:
            return colour_sizes(self._spans, period)
        if is_one_of_few:
            tally = Counter(period.colours(watched(self.problem.region.cells), self._grid.dimension))
            return [tally[colour] for colour in range(period.size)]
        sizes, repeats = [0] * period.size, period.repeats(self._grid.dimension)
        for band in watched(self._bands, 64):
            for (row, times), (column, count) in product(*band.classes(repeats)):
                sizes[period.colour((*row, column))] += times * count
        return sizes

    def spread(self, period: Period, of_colours: Sequence[int]) -> Mapping[Cell, int]:
        """Give each cell the weight of its colour."""
        if self._spans:
            return Repeating(self._spans, period, tuple(of_colours))
        cells = list(self.problem.region)
        coloured = zip(watched(cells), period.colours(watched(cells), self._grid.dimension))
        return {cell: of_colours[colour] for cell, colour in coloured if of_colours[colour]}

    def placements(self, period: Period) -> Iterator[Placed]:
        """One placement for each way in which a tile can lie on the pattern, within the board."""
        plane, in_room = self._grid.plane, cache(partial(cell_of_each_colour, period=period))
        for shape, tile in self.problem.tile_of_shape.items():
            if spans := self._spans:
                reach = map(max, zip(*shape))
                firsts = in_room(tuple(range(span.start, span.stop - by) for span, by in zip(spans, reach)))
            else:
                firsts = period.firsts(self._unlike_corners(shape, period))
            corners = watched(firsts.values(), 1 + 4096 // len(shape))
            yield from zip(repeat(tile), plane.slide(shape, plane.origins[0], corners))

    def _unlike_corners(self, shape: Shape, period: Period) -> Iterator[Cell]:
        repeats = period.repeats(self._grid.dimension)
        for band in self.corners(shape):
            for (row, _), (column, _) in product(*band.classes(repeats)):
                yield *row, column

    def moved_rows(self, rows: Iterable[Row], step: Cell) -> list[Row]:
        """The rows of the board in which these land."""
        if len(step) > 2:
            return [tuple(map(add, row, step)) for row in watched(rows)]
        if self._grid.wraps:
            return [self._grid.wrap((row + step[0], 0))[:1] for (row,) in rows]
        return [(row + step[0],) for (row,) in rows]

    def moved_columns(self, columns: Iterable[int], right: int) -> Set[int]:
        """The columns of the board in which these land."""
        if frame := self._grid.frame:
            return {(column + right) % frame.width for column in columns}
        return {column + right for column in columns}

    def corners(self, shape: Shape) -> list[Band]:
        """The translations that put the shape on the board: where the first corner of its box can go."""
        if shape not in self._corners:
            self._corners[shape] = _banded(self._corners_by_row(shape))
        return self._corners[shape]

    def _corners_by_row(self, shape: Shape) -> Iterator[tuple[Row, frozenset[int]]]:
        problem, first, kinds = self.problem, shape[0], len(self._grid.origins)
        if self._grid.is_twisted:  # a row does not stay one row
            firsts = (cell for cell in problem.region if any(fitting(problem, shape, [cell], first)))
            yield from _by_rows((row, column - first[1]) for row, column in firsts)
            return
        if self._grid.wraps and len(set(map(self._grid.wrap, shape))) < len(shape):  # it overlaps itself
            return
        rows = [tuple(map(sub, row, first)) for row in self.columns] if any(first[:-1]) else [*self.columns]
        levels = list({cell[:-1]: cell for cell in shape}.values())
        level_of = {cell[:-1]: number for number, cell in enumerate(levels)}
        fits: dict[tuple[object, ...], frozenset[int]] = {}
        for row, under in zip(rows, zip(*(map(self.columns.get, self.moved_rows(rows, k)) for k in levels))):
            if None in under:
                continue
            if (key := (sum(row) % kinds, *under)) not in fits:
                starts = under[0] or frozenset()  # the columns of the first cell
                for cell in shape[1:]:
                    if starts:
                        starts &= self.moved_columns(under[level_of[cell[:-1]]] or (), first[-1] - cell[-1])
                corners = [column - first[-1] for column in starts]
                if kinds > 1:  # a translation by an odd sum would turn the triangles over
                    corners = [column for column in corners if not (sum(row) + column) % kinds]
                fits[key] = frozenset(corners)
            yield row, fits[key]


def _by_rows(cells: Iterable[Cell]) -> Iterator[tuple[Row, frozenset[int]]]:
    """Of cells in reading order."""
    for row, alike in groupby(cells, itemgetter(slice(-1))):
        yield row, frozenset(map(itemgetter(-1), alike))


def _banded(rows: Iterable[tuple[Row, frozenset[int]]]) -> list[Band]:
    bands: dict[frozenset[int], list[Row]] = {}
    for row, columns in watched(rows):
        if columns:
            bands.setdefault(columns, []).append(row)
    return [Band(rows, columns) for columns, rows in bands.items()]
