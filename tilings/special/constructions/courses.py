"""Tilings laid row by row, like courses of bricks."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import prod
from operator import mod

from tilings.budget import Budget
from tilings.geometry.grid import Placement, extent, sides_of_brick
from tilings.model.residual import Residual
from tilings.model.rules import TATAMI

_MONOMER, _FLAT, _UPRIGHT = ((0, 0),), ((0, 0), (0, 1)), ((0, 0), (1, 0))


def parallel_strips(problem: Residual, budget: Budget) -> list[Placement] | None:
    """A rectangle by 1 x k strips, when k divides a side."""
    length = problem.strip_length
    if length is None or problem.rules or not problem.on_rectangle:
        return None
    top, left, height, width = problem.box
    return _stacked([range(top, top + height), range(left, left + width)], [(1, length), (length, 1)], budget)


def parallel_bricks(problem: Residual, budget: Budget) -> list[Placement] | None:
    """A box that is a multiple of its brick. By de Bruijn's theorem, a harmonic brick packs no other."""
    if problem.rules or not problem.unlimited:
        return None
    axes = extent(problem.region.cells)
    is_box = prod(axis.stop - axis.start for axis in axes) == len(problem.region)
    return (
        _stacked(axes, filter(None, map(sides_of_brick, problem.tile_of_shape)), budget) if is_box else None
    )


def _stacked(axes: list[range], bricks: Iterable[Sequence[int]], budget: Budget) -> list[Placement] | None:
    """Copies of the first brick whose sides divide the box's, all lying the same way."""
    for sides in bricks:
        if not any(map(mod, map(len, axes), sides)):
            spans = [[tuple(axis[k : k + n]) for k in range(0, len(axis), n)] for axis, n in zip(axes, sides)]
            places = budget.watch(product(*spans), "laying bricks", 1 + 4096 // prod(sides))
            return [tuple(product(*place)) for place in places]
    return None


def running_bond(problem: Residual, budget: Budget) -> list[Placement] | None:
    """A tatami tiling of any board by dominoes and monomers, in rows, or in columns if they must stand.

    The joints of one row fall midway between those of the next, so wherever four cells of the board meet,
    one brick covers two of them. A brick that the board's edge cuts becomes a monomer.
    """
    shapes = problem.tile_of_shape
    if problem.rules != (TATAMI,) or not problem.unlimited or _MONOMER not in shapes:
        return None
    if _FLAT not in shapes and _UPRIGHT not in shapes:
        return None
    down, right = (0, 1) if _FLAT in shapes else (1, 0)
    cells = problem.region.cells
    bricks: list[Placement] = []
    for cell in budget.watch(problem.region, "laying bricks"):
        row, column = cell
        if (row + column) % 2 == 0:
            second = row + down, column + right
            bricks.append((cell, second) if second in cells else (cell,))
        elif (row - down, column - right) not in cells:
            bricks.append((cell,))
    return bricks
