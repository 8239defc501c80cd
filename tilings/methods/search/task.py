"""Part of a tiling problem, turned into two kinds of constraint on sets of placements.

A *demand* needs at least one of its placements: a cell must be covered, a line must be crossed, a tile
must appear. A *quota* allows at most so many: the copies of a tile, the corners at a grid point.

A state of the search is two integers. `alive` holds the placements that can still be made. `facts` holds
the free cells, above them the other unmet demands, and above those each quota's count in unary. Losing a
placement or gaining a fact never makes a state easier, which is what lets the search learn from failures.
"""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache, reduce
from math import gcd
from operator import or_
from typing import NamedTuple

from tilings.budget import Budget
from tilings.methods.search.dead_ends import room_for
from tilings.methods.search.floor import Floor, Laid, around, row_and_column
from tilings.methods.search.frame import Frame
from tilings.methods.supplies import GAP
from tilings.model.cells import Cell, shape_of
from tilings.model.rules.fault_free import Line, lines_crossed
from tilings.model.rules.tatami import corner_points, corners

_STAGE = "setting up the search"


class Move(NamedTuple):
    """What one placement does to a state."""

    tile: int
    compatible: int  # the placements that do not overlap it
    unmet: int  # every fact but the demands that it meets
    counters: int  # the facts that count its quotas, less the top bit of each


class Task:
    """Cover the `required` cells of a floor, with tiles that may also reach its other free cells.

    Attributes:
        alive: The placements at the start.
        facts: The facts at the start.
        required: The cells that must be covered.
        demands: The facts that are demands other than cells.
        options: The placements that meet a demand, given its bit.
        move: The effect of a placement, given its number.
        full: The facts that say that a quota is used up.
        members: The placements of a quota, by the bit that says that it is used up.
        outside: The number of free cells that no placement here can reach.
        divisor: What the size of every piece is a multiple of.
    """

    def __init__(self, floor: Floor, required: Collection[Cell], budget: Budget) -> None:
        problem = floor.problem
        self.floor = floor
        self._whole = len(required) == len(floor.free)
        self._tile_of = [*problem.tile_of_shape.values(), *[GAP] * problem.gaps]
        shapes = [*problem.tile_of_shape, *[((0, 0),)] * problem.gaps]
        self._shape_number = {pair: number for number, pair in enumerate(zip(self._tile_of, shapes))}
        self.divisor = gcd(*map(len, shapes))
        self.frame = frame = Frame(
            required if self._whole else _within_reach(floor, required, budget), shapes, budget
        )
        self.outside = len(floor.free) - len(frame.bit)
        self.required = frame.mask(required)
        self.alive, self.facts = frame.placements, frame.cells
        self.demands = self.full = 0
        self.members: dict[int, int] = {}
        self._next_bit = frame.area
        self._demand_options: dict[int, int] = {}
        self._demand_of_tile: dict[int, int] = {}
        self._demand_of_line: dict[Line, int] = {}
        self._counter_of_tile: dict[int, int] = {}
        self._counter_of_point: dict[Cell, int] = {}
        # A cache may hold a set of placements for every placement, which is too much on a large board.
        cached = lru_cache(room_for(budget, frame.area * (len(shapes) + 8)))
        self.options, self.move = cached(self._options), cached(self._move)
        self._tiles = [0] * len(problem.tiles)
        for shape, tile in enumerate(problem.tile_of_shape.values()):
            self._tiles[tile] |= frame.of_shape(shape)
        self._add_supplies()
        if floor.tatami:
            self._add_points(budget)
        if floor.uncut:
            self._add_lines(required, budget)

    def tile_of(self, placement: int) -> int:
        """The index of a placement's tile, or `GAP`."""
        return self._tile_of[placement // self.frame.area]

    def decode(self, placement: int) -> Laid:
        """A placement as a piece on the board."""
        return Laid(self.tile_of(placement), self.frame.decode(placement))

    def encode(self, piece: Laid) -> int:
        """The number of a piece's placement."""
        shape = self._shape_number[piece.tile, shape_of(piece.cells)]
        return shape * self.frame.area + self.frame.bit[piece.cells[0]]

    def _options(self, demand: int) -> int:
        return self.frame.covering(demand) if demand < self.frame.area else self._demand_options[demand]

    def _move(self, placement: int) -> Move:
        tile = self.tile_of(placement)
        overlapping, met = 0, self._demand_of_tile.get(tile, 0)
        for cell in self.frame.under(placement):
            overlapping |= self.options(cell)
            met |= 1 << cell
        counters = self._counter_of_tile.get(tile, 0)
        if self._counter_of_point and tile != GAP:
            for point in corner_points(self.frame.decode(placement)):
                counters |= self._counter_of_point.get(point, 0)
        if self._demand_of_line:
            for line in lines_crossed(self.frame.decode(placement)):
                met |= self._demand_of_line.get(line, 0)
        return Move(tile, self.frame.placements ^ overlapping, ~met, counters)

    def _demand(self, placements: int) -> int:
        """Ask for one of `placements`, and return the fact that says that none is laid yet."""
        fact = 1 << self._next_bit
        self._demand_options[self._next_bit] = placements
        self._next_bit += 1
        self.facts |= fact
        self.demands |= fact
        return fact

    def _quota(self, placements: int, most: int) -> int:
        """Allow `most` of `placements`, and return the counter's bits. Bit i says "at least i are laid"."""
        if most <= 0:
            self.alive &= ~placements
            return 0
        lowest, top = self._next_bit, self._next_bit + most
        self._next_bit = top + 1
        self.facts |= 1 << lowest
        self.full |= 1 << top
        self.members[top] = placements
        return (1 << top) - (1 << lowest)

    def _add_supplies(self) -> None:
        problem = self.floor.problem
        for number, (tile, owed) in enumerate(zip(problem.tiles, self.floor.owed)):
            most = None if tile.most is None else tile.most - self.floor.used[number]
            if problem.gaps and not self.floor.fault_free:
                most = owed  # any further copy could as well be left out
            if most is not None and most < len(self.frame.bit) // len(tile.cells):
                self._counter_of_tile[number] = self._quota(self._tiles[number], most)
            if owed and self._whole:
                self._demand_of_tile[number] = self._demand(self._tiles[number])

    def _add_points(self, budget: Budget) -> None:
        floor, bit = self.floor, self.frame.bit
        tiles = reduce(or_, self._tiles)
        points = {point for cell in bit for point in corners(cell)}
        for point in budget.watch(sorted(points), _STAGE, 64):
            if floor.problem.region.cells.issuperset(around(point)):
                once = twice = 0
                for covering in (self.options(bit[cell]) for cell in around(point) if cell in bit):
                    twice |= once & covering
                    once |= covering
                most = floor.most_corners - floor.corners[point]
                self._counter_of_point[point] = self._quota(once & ~twice & tiles, most)

    def _add_lines(self, required: Collection[Cell], budget: Budget) -> None:
        """Demand the lines that get their last chance here: one side of them is about to be filled."""
        floor, bit = self.floor, self.frame.bit
        here = Counter(row for cell in required for row in row_and_column(cell))
        filled = [row for row, cells in here.items() if cells == floor.free_in[row]]
        beside = {(axis, position + step) for axis, position in filled for step in (0, 1)}
        due = floor.uncut if self._whole else floor.uncut & beside
        crossing = dict.fromkeys(sorted(due, key=lambda line: (line[0] != "row", line[1])), 0)
        for row, column in budget.watch(bit, _STAGE, 64):
            for line, before in zip(row_and_column((row, column)), ((row - 1, column), (row, column - 1))):
                if line in crossing and before in bit:
                    crossing[line] |= self.options(bit[before]) & self.options(bit[row, column])
        self._demand_of_line = {line: self._demand(placements) for line, placements in crossing.items()}


def _within_reach(floor: Floor, required: Collection[Cell], budget: Budget) -> set[Cell]:
    """The free cells near enough to `required` to share a tile with it."""
    reached, reach = set(required), floor.reach
    for down, right in (0, 1), (1, 0):  # spread along the rows, and then along the columns
        layer = reached
        for _ in range(reach):
            layer = {
                (row + sign * down, column + sign * right)
                for row, column in budget.watch(layer, _STAGE)
                for sign in (-1, 1)
            } - reached
            reached |= layer
    return reached & floor.free
