"""Improve a good tiling: lift the pieces in a window, and lay them again as well as a narrow beam can.

Weights that bound the whole board say what each placement wastes, and so prune a window's sweep hard. A
result that is only as good is kept too, since it gives the next window something new to work on.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice, product
from random import Random

from tilings.budget import Budget
from tilings.cover.encoding import Encoding, exact_cover
from tilings.cover.instance import Option, pieces_of
from tilings.engines.frontier import cheapest
from tilings.engines.frontier.plan import Plan
from tilings.model.cells import Piece
from tilings.model.region import region_of
from tilings.model.residual import Residual
from tilings.portfolio import Work

_BEAM = 64
_RADII = range(5, 14)


def applies(problem: Residual) -> bool:
    """Whether a window can be laid with no thought for the rest of the board."""
    return problem.unlimited and not problem.rules and problem.grid.is_planar


def relaid(
    problem: Residual, pieces: Sequence[Piece], random: Random, waste: Callable[[Option], int], budget: Budget
) -> Work[list[Piece] | None]:
    """All the pieces, after those in a random window are laid again with no more waste."""
    radius = max(random.choice(_RADII), 2 * problem.reach)
    centre = next(islice(problem.region, random.randrange(problem.area), None))
    box = [range(at - radius, at + radius + 1) for at in centre]
    window = problem.region.cells.intersection(product(*box))
    kept = [each for each in pieces if window.isdisjoint(each.cells)]
    lifted = [each for each in pieces if not window.isdisjoint(each.cells)]
    cells = window.union(*(each.cells for each in lifted))
    allowed = sum(map(waste, Encoding(problem).of_tiling(lifted, cells)))
    yield 60 * len(cells) * len(problem.tile_of_shape) + 30 * len(pieces)
    plan = Plan(exact_cover(replace(problem, board=region_of(cells, problem.grid.name)), budget), budget)
    swept = yield from cheapest.sweep(plan, waste, allowed, _BEAM, budget)
    best = min(map(list, swept.solutions), key=lambda options: sum(map(waste, options)), default=None)
    return None if best is None else kept + pieces_of(best)
