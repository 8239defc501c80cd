"""A flat grid's `Table`, by shifting bits. It is ten times as fast as listing the options."""

from collections.abc import Iterable, Sequence
from math import prod
from operator import mul

from tilings.bit_sets import as_set, members
from tilings.budget import Budget, watched
from tilings.cover.encoding import Encoding
from tilings.cover.incidence import Table, sets_by
from tilings.cover.instance import GAP, Item, Option
from tilings.geometry.grid import Cell, extent

_STAGE = "listing the places where tiles fit"


class Bitboard(Table):
    """A numbering of some cells, and of every way to lay a shape on them.

    Cells are numbered row by row, with a blank column so that nothing wraps round, and with separate
    parts stacked so that the space between them costs nothing. For a 2x3 board, the stride is 4:

        0 1 2 .     An option's number is `shape * size + first cell`.
        4 5 6 .     So a set of options is one picture like this for each shape, end to end,
        . . . .     and moving something across the board is a shift of its bits.

    Cubes are numbered layer by layer, each with a blank row too. No two of the cells may meet at a seam.
    """

    def __init__(self, encoding: Encoding, cells: Iterable[Cell], budget: Budget) -> None:
        problem, self._encoding = encoding.problem, encoding
        grid = problem.grid.plane
        shapes = [*problem.tile_of_shape, *[(origin,) for origin in grid.origins] * problem.gaps]
        self._tiles = [*problem.tile_of_shape.values(), *[GAP] * (len(grid.origins) * problem.gaps)]
        parts = [(part, extent(part)) for part in grid.components(cells)]
        height, *widths = (max((len(box[k]) for _, box in parts), default=0) for k in range(grid.dimension))
        self._widths = [width + 1 for width in widths]
        strides = [prod(self._widths[axis:]) for axis in range(grid.dimension)]
        # Blank rows at the end: a shape that would start above the board must not pass for the shape
        # before it, starting near the bottom.
        tallest = min(max(shape[-1][0] for shape in shapes), height)
        self.size = size = strides[0] * (sum(len(box[0]) + 1 for _, box in parts) + tallest)
        budget.reserve(size * len(shapes), _STAGE)

        def from_first(some: Sequence[Cell]) -> list[int]:
            numbers = [sum(map(mul, cell, strides)) for cell in some]
            return [number - numbers[0] for number in numbers]

        self._cell: dict[int, Cell] = {}
        start = 0
        for part, box in parts:
            shift = start - sum([span.start * stride for span, stride in zip(box, strides)])
            self._cell |= {sum(map(mul, cell, strides), shift): cell for cell in budget.watch(part, _STAGE)}
            start += (len(box[0]) + 1) * strides[0]
        self.bit = {cell: number for number, cell in watched(self._cell.items())}
        board = as_set(self._cell)
        # The cells of each kind: a triangle that points up cannot be slid onto one that points down.
        like = dict.fromkeys(grid.origins, board)
        for origin in grid.origins if len(like) > 1 else ():
            like[origin] = self.mask(cell for (cell,) in grid.slide((origin,), origin, self.bit))
        self._steps: dict[int, int] = {}  # how far on a neighbour is -> the cells with a side that way
        for origin, alike in like.items():
            later = [cell for cell in grid.neighbours(origin) if cell > origin]
            for step in from_first([origin, *later])[1:]:
                self._steps[step] = self._steps.get(step, 0) | alike
        self._offsets = list(map(from_first, shapes))
        self.options = 0
        self._covering_last = 0  # the options that would cover cell number `size`, if they fitted
        users = dict.fromkeys(self._tiles, 0)
        for number, (shape, offsets) in enumerate(zip(shapes, self._offsets)):
            fits = like[grid.normalise(shape[:1])[0]] if len(like) > 1 else board
            for offset in budget.watch(offsets, _STAGE, 64):
                fits &= board >> offset if offset >= 0 else 0
            if fits:
                users[self._tiles[number]] |= fits << (number * size)
                self.options |= fits << (number * size)
                self._covering_last |= sum(1 << (size - offset) for offset in offsets) << (number * size)
        if problem.barred or problem.optional is not None:
            self.options = as_set(list(filter(self._is_allowed, watched(members(self.options)))))
            users = {tile: options & self.options for tile, options in users.items()}
        self.users = users
        if encoding.places:
            self.users = sets_by((number, self.secondary(number)) for number in members(self.options))

    def _is_allowed(self, option: int) -> bool:
        problem, cells = self._encoding.problem, tuple([self._cell[k] for k in self.under(option)])
        return any(problem.may_be_bare(cells)) if self.tile(option) == GAP else cells not in problem.barred

    def covering(self, item: int) -> int:
        return (self._covering_last >> (self.size - item)) & self.options

    def under(self, option: int) -> list[int]:
        shape, first = divmod(option, self.size)
        return [first + offset for offset in self._offsets[shape]]

    def decode(self, option: int) -> Option:
        return self._encoding.option(self.tile(option), tuple([self._cell[k] for k in self.under(option)]))

    def tile(self, option: int) -> Item:
        return self._tiles[option // self.size]

    def secondary(self, option: int) -> Sequence[Item]:
        return self.decode(option).secondary if self._encoding.places else (self.tile(option),)

    def spread(self, items: int) -> int:
        reached = items
        for step, sided in self._steps.items():
            reached |= ((items & sided) << step) | ((items >> step) & sided)
        return reached

    def distances(self, count: int) -> list[int]:
        across = [0]  # within one row, or one layer
        for width in self._widths:
            across = [distance + further for distance in across for further in range(width)]
        stride = len(across)
        return [number // stride + across[number % stride] for number in range(count)]

    def exposed(self, free: int) -> int:
        """The nooks, which lack a neighbour along every line through them. With quotas, the rim."""
        along_any, along_all = 0, free
        for step in self._steps:
            between = (free << step) & (free >> step)
            along_any |= between
            along_all &= between
        return free & ~(along_all if self._encoding.has_quotas else along_any)
