"""Tilings that can be written down in linear time, because a proof says how."""

from tilings.budget import Budget
from tilings.geometry.grid import Placement
from tilings.model.residual import Residual
from tilings.special.constructions import courses, fault_free, gomory, pinwheels, trominoes

_CONSTRUCTIONS = (
    courses.parallel_strips,
    gomory.tile,
    trominoes.tile,
    fault_free.tile,
    courses.running_bond,
    pinwheels.tile,
)


def construct(problem: Residual, budget: Budget) -> list[Placement] | None:
    """A tiling, or `None` if no construction applies, which says nothing about whether one exists."""
    if problem.on_grid and problem.grid.dimension == 3 and not problem.gaps:
        return courses.parallel_bricks(problem, budget)
    if problem.on_squares and not problem.gaps:
        for construction in _CONSTRUCTIONS:
            if (placements := construction(problem, budget)) is not None:
                return placements
    return None
