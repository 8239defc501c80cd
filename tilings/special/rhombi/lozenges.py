"""`tri:hexagon:A,B,C` is the polygon `hexagon:A,B,C`, so its lozenges get the polygon's methods."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate, product
from operator import sub
from random import Random
from typing import Any

from tilings.budget import Budget, watched
from tilings.geometry.grid import Placement
from tilings.geometry.grids import board_shape
from tilings.geometry.triangular import TRIANGULAR, points_up
from tilings.model.polygon import hexagon
from tilings.model.problem import posed
from tilings.model.residual import Residual, residual_of
from tilings.model.tiling import Rhombus, lozenge_of
from tilings.special.dominoes.probabilities import probabilities as dimer_probabilities
from tilings.special.rhombi import ensemble


def is_hexagon(problem: Residual) -> bool:
    """Whether plain lozenges are to cover a whole hexagon of triangles, whose opposite sides are equal."""
    return _sides(problem) is not None


def _sides(problem: Residual) -> tuple[int, int, int] | None:
    is_plain = problem.is_listed and problem.plain_dimers and not problem.placed
    if not (is_plain and problem.grid == TRIANGULAR and problem.region):
        return None
    if shape := problem.shape:
        a, b, c, *opposite = shape.sides
        return (a, b, c) if opposite == [a, b, c] and a * b * c else None
    (top, left), board = next(iter(problem.region)), problem.region
    a, c = sum(row == top for row, _ in board) // 2, left - board.box.left + 1
    if not points_up((top, left)) or min(a, b := board.box.height - c) < 1:
        return None
    shape = board_shape("tri:hexagon", (a, b, c))
    is_same = shape.size == len(board) and all(
        (top + r, left + k) in board for r, k in watched(shape.cells())
    )
    return (a, b, c) if is_same else None


def is_polygon(problem: Residual) -> bool:
    """Whether the board is a polygon, however it was spelled."""
    return not problem.on_grid or is_hexagon(problem)


def as_polygon(problem: Residual) -> Residual:
    """A problem that `is_polygon`, with a `Polygon` as its board."""
    sides = _sides(problem)
    return residual_of(posed(hexagon(*sides), (), "free", (), False)) if sides else problem


def counted(count: Callable[[Residual, Budget], int], problem: Residual, budget: Budget) -> int:
    """What a method for polygons counts."""
    return count(as_polygon(problem), budget)


def draws(problem: Residual, budget: Budget, rng: Random) -> Iterator[list[Any]]:
    """Those of the polygon."""
    found = ensemble.draws(as_polygon(problem), budget, rng)
    if not problem.on_grid:
        return found
    top, left = next(iter(problem.region))

    def laid(rhombus: Rhombus) -> Placement:
        return tuple([(top + row, left + column) for row, column in lozenge_of(rhombus)])

    return (list(map(laid, watched(each))) for each in found)


def probabilities(problem: Residual, budget: Budget) -> dict[Any, Fraction] | None:
    """Here the polygon has no better method than the grid."""
    return (
        dimer_probabilities(problem, budget) if problem.on_grid else ensemble.probabilities(problem, budget)
    )


def by_volume(problem: Residual, budget: Budget) -> dict[int, int]:
    """The plane partitions in a box, by their volume, from MacMahon's generating function.

    That is the product of (1 - q^(i + j + c - 1)) / (1 - q^(i + j - 1)) over the cells of an a by b floor.
    """
    a, b, c = sorted(as_polygon(problem).polygon.sides or ())
    half = a * b * c // 2  # the rest mirror these
    budget.reserve(half * (40 + a * b // 2), "expanding the product")
    counts = [1] + [0] * half
    for i, j in budget.watch(list(product(range(a), range(b))), "expanding the product", 1):
        counts[i + j + c + 1 :] = map(sub, counts[i + j + c + 1 :], counts[:])
        for start in range(step := i + j + 1):
            counts[start::step] = accumulate(counts[start::step])
    return {volume: counts[min(volume, a * b * c - volume)] for volume in range(a * b * c + 1)}
