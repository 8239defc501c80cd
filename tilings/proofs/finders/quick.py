"""The proofs that cost so little that no search should start before them."""

from collections.abc import Callable
from operator import mul

from tilings.budget import Budget, watched
from tilings.cover.encoding import area_is_possible
from tilings.model.residual import Residual
from tilings.proofs.certificates import Area, Certificate, Colouring
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.finders.obstacles import part_proof
from tilings.proofs.finders.theorems import fault_free_theorem, tatami_theorem, tile_theorem
from tilings.proofs.periods import BLOCK_SIGNS, BLOCKS, balanced_periods, block_sign, cyclic

_MOST_CELLS_FLOODED = 2500


def quick_proof(problem: Residual, budget: Budget) -> Certificate | None:
    """By the area of the board or of a part, by colours that must balance, or by a published theorem."""
    if not area_is_possible(problem):
        return Area(problem)
    finders = QUICK_FINDERS if problem.has_shapes else ()
    return next(filter(None, (find(problem, budget) for find in finders)), None)


def balance_proof(problem: Residual, budget: Budget) -> Certificate | None:
    """Take colours that every tile covers equally, as a strip does the diagonals. The board must too."""
    classes, periods = ColourClasses(problem), balanced_periods(problem)
    for period in periods:
        sizes = classes.sizes(period, is_one_of_few=len(periods) <= 2)
        if max(sizes) != min(sizes):
            if period == cyclic(4, (1, 1, 1)) and _blocks_differ(classes):
                return Colouring(problem, classes.spread(BLOCKS, BLOCK_SIGNS))
            weights = [0] * period.size
            weights[sizes.index(max(sizes))], weights[sizes.index(min(sizes))] = 1, -1
            return Colouring(problem, classes.spread(period, weights))
    return None


def _blocks_differ(classes: ColourClasses) -> bool:
    """The textbook's proof for bricks such as 1 x 2 x 4: two shades, where the diagonals need four."""
    if all(len(tile.cells) == 4 for tile in classes.problem.tiles):  # "one of each colour" is plainer still
        return False
    if any(sum(map(block_sign, cells)) for _, cells in watched(classes.placements(BLOCKS), 16)):
        return False
    return sum(map(mul, classes.sizes(BLOCKS), BLOCK_SIGNS)) != 0


def _pocket(problem: Residual, budget: Budget) -> Certificate | None:
    """No reason is simpler than a part of the wrong size. On a large board, parts are slow to find."""
    if problem.gaps or problem.on_rectangle or problem.area > _MOST_CELLS_FLOODED or problem.is_finished:
        return None
    if problem.units(problem.area) == problem.area or (problem.plain_dimers and not problem.placed):
        return None  # no size is wrong, or else a Hall set will say it
    parts = problem.parts()
    return part_proof(problem, parts) if min(map(len, parts)) > 1 else None  # a lone cell needs no arithmetic


QUICK_FINDERS: list[Callable[[Residual, Budget], Certificate | None]] = [
    _pocket,
    balance_proof,
    fault_free_theorem,
    tatami_theorem,
    tile_theorem,
]
