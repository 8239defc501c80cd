"""Uniform draws and exact probabilities for a hexagon, in polynomial time.

A tiling of the hexagon a, b, c is an a by c table of heights from 0 to b that never fall along a row or down
a column: the rhombus with directions 0 and 2 in row i and column k has its corner at (i, height, k).
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise, product
from random import Random

from tilings.budget import Budget, watched
from tilings.geometry.grids import board_shape
from tilings.geometry.triangular import TRIANGULAR
from tilings.model.tiling import Rhombus, lozenge_of
from tilings.special.dominoes.graph import graph_of, turns
from tilings.special.dominoes.matrix import terms
from tilings.special.dominoes.probabilities import in_plane

Table = list[list[int]]


def draws(sides: tuple[int, ...], budget: Budget, rng: Random) -> Iterator[list[Rhombus]]:
    """Krattenthaler's algorithm (1999): independent random entries, sorted by a modified jeu de taquin.

    Every tiling comes from the same number of starting tables. A draw takes at most a c (a + c) steps.
    """
    a, b, c = sides
    while True:
        rows = budget.watch(range(a), "drawing a tiling", 1)
        table = [[rng.randrange(1 + i - k, a + b + 1) for k in range(c)] for i in rows]
        yield _rhombi(heights(table, budget), b, budget)


def heights(table: Table, budget: Budget) -> Table:
    """Sort `table`, in place, until its rows rise and its columns rise strictly; return its heights."""
    rows, columns = len(table), len(table[0])
    for cell in budget.watch(range(rows * columns - 1, -1, -1), "drawing a tiling", 32):
        k, i = divmod(cell, rows)
        entry = table[i][k]
        while True:
            right = table[i][k + 1] + 1 if k + 1 < columns else entry + 1
            below = table[i + 1][k] - 1 if i + 1 < rows else entry
            if right <= entry and right <= below:
                table[i][k], k = right, k + 1
            elif below < entry:
                table[i][k], i = below, i + 1
            else:
                break
        table[i][k] = entry
    return [[entry - i - 1 for entry in row] for i, row in enumerate(table)]


def _rhombi(table: Table, b: int, budget: Budget) -> list[Rhombus]:
    """The rhombi at the heights, and those that climb between them."""
    laid = []
    for i, row in budget.watch(enumerate(table), "laying rhombi", 1):
        laid += [Rhombus((i, height, k), (0, 2)) for k, height in enumerate(row)]
        for k, (low, high) in enumerate(pairwise([0, *row, b])):
            laid += [Rhombus((i, j, k), (0, 1)) for j in range(low, high)]
    for k, column in budget.watch(enumerate(zip(*table)), "laying rhombi", 1):
        for i, (low, high) in enumerate(pairwise([0, *column, b])):
            laid += [Rhombus((i, j, k), (1, 2)) for j in range(low, high)]
    return laid


def probabilities(sides: tuple[int, ...], budget: Budget) -> Iterator[tuple[Rhombus, Fraction]]:
    """Those of the lozenges on the same hexagon of triangles."""
    first = sides.index(min(sides))  # the rows run along the shortest side
    graph = graph_of(TRIANGULAR, watched(board_shape("tri:hexagon", sides).cells()), turns(TRIANGULAR)[first])
    chances = in_plane(terms(graph)[0][1], budget)
    assert chances is not None
    for directions in (0, 1), (0, 2), (1, 2):
        # The steps (1, -1, 1) lead nowhere, so a place has its least corner on one of three faces.
        i, j, k = (range(side + (axis not in directions)) for axis, side in enumerate(sides))
        for corner in watched({*product([0], j, k), *product(i, j[-1:], k), *product(i, j, [0])}, 256):
            rhombus = Rhombus(corner, directions)
            yield rhombus, chances[lozenge_of(rhombus)]
