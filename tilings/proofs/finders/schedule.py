"""The order in which proofs are sought: the easiest to read first."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import nsmallest
from sys import maxsize

from tilings.budget import Budget
from tilings.geometry.grid import Cell
from tilings.model.residual import Residual
from tilings.portfolio import Work
from tilings.proofs.certificates import Certificate, part_problem
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.finders.colourings import find_colouring
from tilings.proofs.finders.obstacles import (
    misfit_proof,
    nooks,
    part_proof,
    stranded_proof,
    work_around_a_cell,
)
from tilings.proofs.finders.quick import balance_proof
from tilings.proofs.finders.system import cell_system, periodic_system
from tilings.proofs.finders.weightings import find_shading, find_weighting
from tilings.proofs.periods import Period, periods_for

_SHORT, _READABLE, _LONG = range(1, 10), range(10, 17), range(10, maxsize)  # periods, by their colours
_LARGEST_BLOCK_WEIGHTED = 36
_SMALL_BOARD = 64  # cells; here weights cell by cell are cheaper than the long periods
MOST_CELLS_WEIGHTED = 150
_FEW_WEIGHTS = 12
_LARGEST_TILE_WEIGHTED = 100  # cells; the placements over one cell cost the square of this
_PARTS_TRIED = 8


def find_proof(problem: Residual, budget: Budget) -> Work[Certificate | None]:
    """The other proofs with weights. `None` says only that none was found."""
    classes = ColourClasses(problem)
    if proof := (yield from misfit_proof(classes)):
        return proof
    if problem.gaps:  # then no cell and no part has to be covered
        return (yield from _weigh(classes))
    if proof := (yield from stranded_proof(classes)):
        return proof
    parts = [] if problem.on_rectangle else problem.parts()
    yield 10 * sum(map(len, parts))
    if len(parts) > 1:
        if proof := part_proof(problem, parts):
            return proof
        # The imbalances of two parts can cancel in the whole, so try the smallest parts alone.
        distinct = {problem.grid.normalise(part): part for part in reversed(parts)}
        for part in nsmallest(_PARTS_TRIED, distinct.values(), key=len):
            alone = ColourClasses(part_problem(problem, part))
            if proof := balance_proof(alone.problem, budget) or (yield from _periodic(alone, _SHORT)):
                return replace(proof, residual=problem)
    return (yield from _weigh(classes))


def find_periodic_proof(problem: Residual) -> Work[Certificate | None]:
    """Those of the proofs that need no list of cells, for a rectangle or a box."""
    classes = ColourClasses(problem)
    return (yield from _periodic(classes, _SHORT)) or (yield from _periodic(classes, _LONG))


def is_worth_weighting(period: Period) -> bool:
    """A linear program is dear, and a long period that slants is hard to follow."""
    return period.size in _SHORT or (period.size <= _LARGEST_BLOCK_WEIGHTED and not period.is_slanted)


def _weigh(classes: ColourClasses) -> Work[Certificate | None]:
    """Short periods, then a few cells in a tight spot, then long periods, then every cell."""
    problem, cells = classes.problem, classes.problem.area
    if proof := (yield from _periodic(classes, _SHORT)):
        return proof
    if cells <= _SMALL_BOARD:
        # A periodic proof is also a proof cell by cell: if there is none of those, we can stop.
        proof = yield from _cell_by_cell(problem, list(problem.region))
        if proof is None or len(proof.weights) <= _FEW_WEIGHTS:
            return proof
        return (yield from _periodic(classes, _READABLE)) or proof
    if not problem.gaps and all(len(tile.cells) <= _LARGEST_TILE_WEIGHTED for tile in problem.tiles):
        for nook in (yield from nooks(problem)):
            if proof := (yield from _cell_by_cell(problem, nook)):
                return proof
    if cells > MOST_CELLS_WEIGHTED:
        return (yield from _periodic(classes, _LONG))
    proof = yield from _periodic(classes, _READABLE)
    return proof or (yield from _cell_by_cell(problem, list(problem.region)))


def _periodic(classes: ColourClasses, sizes: range) -> Work[Certificate | None]:
    """A colouring with the first period of such a size that has one, or else a weighting."""
    problem, systems, first = classes.problem, [], None
    rows = len(classes.columns) if problem.is_listed else 0
    for period in (period for period in periods_for(problem) if period.size in sizes):
        system = periodic_system(classes, period)
        yield sum(period.size * (50 + 8 * len(shape)) + 2 * rows for shape in problem.tile_of_shape)
        if weights := (yield from find_colouring(system)):
            return weights.proof()
        if is_worth_weighting(period):
            systems.append(system)
    for system in systems:
        if first and len(system.sizes) not in _SHORT:
            break
        if weights := (yield from find_weighting(system)):
            # Two shades on a slightly longer period read better than three numbers on a short one.
            if shading := weights if len(set(weights.of_colours)) <= 2 else (yield from find_shading(system)):
                return shading.proof()
            first = first or weights
    return first.proof() if first else None


def _cell_by_cell(problem: Residual, cells: Sequence[Cell]) -> Work[Certificate | None]:
    """A shading of the whole board, or else whichever kind of proof needs weights on fewer of `cells`."""
    yield len(cells) * work_around_a_cell(problem)
    system = cell_system(problem, cells)
    colouring = yield from find_colouring(system)
    if colouring and (colouring.in_use <= 4 or len(cells) > _SMALL_BOARD):
        return colouring.proof()
    weighting = yield from find_weighting(system)
    if weighting and weighting.in_use > _FEW_WEIGHTS and len(cells) == len(problem.region):
        weights, levels = weighting.of_colours, sorted(set(weighting.of_colours))[1:]
        lightest = ([k for k, weight in enumerate(weights) if weight < level] for level in levels)
        if shading := (yield from find_shading(system, lightest)):
            return shading.proof()
    best = min(filter(None, (colouring, weighting)), key=lambda weights: weights.in_use, default=None)
    return best.proof() if best else None
