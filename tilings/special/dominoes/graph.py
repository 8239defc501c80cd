"""A board as a graph: a vertex for each cell, and an edge for each place where a two-cell tile can lie.

Cells are numbered `row * stride + column` and kept in a dictionary, so empty space costs nothing, and a
neighbour is a fixed *step* away. The stride is odd, which makes a number's parity its colour. Triangles
are then squares that lack every other vertical edge, and hexagons are squares with one diagonal.
The edges that cross a seam follow no such pattern, and are listed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from operator import add, itemgetter, mul, sub
from typing import NamedTuple

from tilings.budget import Budget, watched
from tilings.geometry.grid import Cell, Grid, Placement, Symmetry
from tilings.geometry.grids import grid_named
from tilings.geometry.shapes import Box
from tilings.geometry.square import box_of
from tilings.model.region import Region
from tilings.model.residual import Residual

Offset = tuple[int, ...]
"""A *move* from a cell to a neighbour, in coordinates before any wrapping. It tells parallel edges apart."""

Weigh = Callable[[Placement], int]

UP, RIGHT, DOWN = (-1, 0), (0, 1), (1, 0)


class Edge(NamedTuple):
    """The edge that `move` takes from the cell numbered `tail` to the cell numbered `head`."""

    tail: int
    head: int
    move: Offset

    @property
    def backwards(self) -> Edge:
        """The same edge, from its other end."""
        return Edge(self.head, self.tail, tuple(-length for length in self.move))


@dataclass(frozen=True)
class Graph:
    """Some cells of a grid, numbered in the reading order that they have after `turn`.

    Attributes:
        grid: Their grid.
        cells: Each number, in order, with its cell as it lies on the board.
        stride: The step to the next row.
        stencils: For the even numbers and for the odd, the step that each move makes.
        black: The parity of the black cells. Triangles are black if they point down.
        seams: The edges that lead `RIGHT` or `DOWN` across a seam. A cell is never joined to itself.
        turn: What was done to the board before it was numbered, if anything.
        weigh: What gives each domino's weight, if there are weights.
    """

    grid: Grid
    cells: dict[int, Cell]
    stride: int
    stencils: tuple[dict[Offset, int], ...]
    black: int
    seams: tuple[Edge, ...]
    turn: Symmetry | None
    weigh: Weigh | None = None

    @cached_property
    def is_bipartite(self) -> bool:
        """Whether every edge joins a black cell to a white one."""
        steps = [*self.stencils[0].values(), *(head - tail for tail, head, _ in self.seams)]
        return all(step & 1 for step in steps)

    @property
    def is_toroidal(self) -> bool:
        """Whether edges cross both seams. If not, a graph of flat cells is planar."""
        return len({edge.move for edge in self.seams}) == 2

    @cached_property
    def height(self) -> int:
        """The number of rows that have a cell."""
        return len({cell // self.stride for cell in watched(self.cells)})

    @cached_property
    def usual_steps(self) -> tuple[tuple[int, ...], ...]:
        """By parity, the steps to the places where a cell may have neighbours."""
        return tuple(tuple(stencil.values()) for stencil in self.stencils)

    @cached_property
    def seam_steps(self) -> dict[int, tuple[int, ...]]:
        """What replaces `usual_steps` for the cells on a seam."""
        return {tail: tuple(edge.head - tail for edge in self.edges(tail)) for tail in self._across}

    @cached_property
    def _across(self) -> dict[int, list[Edge]]:
        across: dict[int, list[Edge]] = {}
        for seam in watched(self.seams):
            for edge in seam, seam.backwards:
                across.setdefault(edge.tail, []).append(edge)
        return across

    def edges(self, tail: int) -> list[Edge]:
        """The edges at one cell."""
        inside = (Edge(tail, tail + step, move) for move, step in self.stencils[tail & 1].items())
        return [edge for edge in inside if edge.head in self.cells] + self._across.get(tail, [])

    def domino(self, tail: int, head: int, move: Offset) -> Placement:
        """An edge, as the tile lies on the board."""
        one, other = self.cells[tail], self.cells[head]
        if self.grid.wraps:  # such a board is turned only by swapping its axes
            other = tuple(map(add, one, self.turn(move) if self.turn else move))
            return self.grid.anchor(sorted((one, other)))
        return (one, other) if one < other else (other, one)

    def weight(self, tail: int, head: int, move: Offset) -> int:
        """That of an edge. One with no move is no domino, and weighs 1."""
        return self.weigh(self.domino(tail, head, move)) if self.weigh and move else 1


def weigher(problem: Residual) -> Weigh | None:
    """The problem's weights, made whole, if it has any."""
    return None if problem.weights is None else cache(problem.scaled_weight)


def whole_graph(region: Region, weigh: Weigh | None = None) -> Graph:
    """The graph of a board as it lies."""
    return graph_of(grid_named(region.grid), region, box=region.box, weigh=weigh)


def upright_parts(problem: Residual, budget: Budget) -> list[Graph]:
    """A graph for each connected part of a flat board, turned to have the most rows, and so the shortest."""
    budget.check("finding the parts of the board")
    grid, weigh = problem.grid, weigher(problem)

    def rows(cells: list[Cell], turn: Symmetry | None) -> int:
        key = turn or itemgetter(0, 1)
        seam_doubles_width = grid.wraps and grid.wrap(key((-1, 0))) != key((-1, 0))
        return len({key(cell)[0] for cell in watched(cells)}) * (1 if seam_doubles_width else 2)

    parts = watched(grid.components(problem.region.cells), 64)
    return [graph_of(grid, part, max(turns(grid), key=partial(rows, part)), weigh=weigh) for part in parts]


def turns(grid: Grid) -> list[Symmetry | None]:
    """What makes each family of grid lines the rows. The first family is so already."""
    families = 2 if len(grid.turns) == 4 else 3
    return [None, *(direction.key for direction in grid.directions[1:families])]


def graph_of(
    grid: Grid,
    cells: Iterable[Cell],
    turn: Symmetry | None = None,
    box: Box | None = None,
    weigh: Weigh | None = None,
) -> Graph:
    """The graph of cells given in reading order. `box` saves measuring them."""
    cells = list(cells)
    places = list(map(turn, watched(cells))) if turn else cells
    pairs = zip(watched(places), cells)
    top, left, height, width = box or box_of(places)
    stride = (width + 1) | 1
    origin = top * stride + left
    if grid.dimension == 2:
        strides = [stride, 1]
        numbered = {row * stride + column - origin: cell for (row, column), cell in pairs}
    else:
        strides = [stride * ((height + 1) | 1), stride, 1]
        numbered = {sum(map(mul, place, strides)) - origin: cell for place, cell in pairs}
    if turn:
        numbered = {number: numbered[number] for number in watched(sorted(numbered))}
    stencils = _stencil(grid.plane, origin & 1, *strides), _stencil(grid.plane, ~origin & 1, *strides)
    black = origin & 1 if UP in stencils[origin & 1] else ~origin & 1
    seams = tuple(_seams(grid, numbered, turn)) if grid.wraps else ()
    return Graph(grid, numbered, stride, stencils, black, seams, turn, weigh)


@lru_cache
def _stencil(plane: Grid, parity: int, *strides: int) -> dict[Offset, int]:
    """For a cell whose coordinates add up to this parity."""
    cell = (*plane.origins[0][:-1], parity)
    moves = [tuple(map(sub, other, cell)) for other in plane.neighbours(cell)]
    return {move: sum(map(mul, move, strides)) for move in moves}


def _seams(grid: Grid, cells: dict[int, Cell], turn: Symmetry | None) -> Iterator[Edge]:
    number = {cell: number for number, cell in watched(cells.items())}
    for move in DOWN, RIGHT:
        down, right = turn(move) if turn else move
        for (row, column), tail in watched(number.items()):
            head = number.get(grid.wrap((row + down, column + right)), tail)
            if head < tail:
                yield Edge(tail, head, move)
