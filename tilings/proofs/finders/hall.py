"""Hall sets: cells of one chessboard colour that have fewer neighbours than their own number.

By Hall's theorem, every board of a bipartite grid that dominoes or lozenges cannot tile has one.
A maximum matching shows where.
"""

from collections.abc import Callable, Mapping
from heapq import nsmallest

from tilings.budget import Budget
from tilings.geometry.grid import Cell
from tilings.model.residual import Residual
from tilings.proofs.certificates import Certificate, HallSet

_STAGE = "looking for a small Hall set"
_LARGEST_POCKET = 40
_POCKETS_TRIED = 30
_CELLS_COMPARED = 2000
_VISITS_A_ROUND = 4000

Around = Callable[[Cell], list[Cell]]
"""A cell's neighbours on the board."""


def lone_cell_proof(problem: Residual, budget: Budget) -> Certificate | None:
    """The smallest Hall set: a cell with no neighbour. On a ragged board this often saves the matching."""
    region, neighbours = problem.region, problem.grid.neighbours
    if problem.on_squares and 100 * len(region) > 97 * region.box.height * region.box.width:
        return None  # so few holes seldom surround a cell
    for cell in budget.watch(region, _STAGE):
        if region.cells.isdisjoint(neighbours(cell)):
            return HallSet(problem, {cell: -1})
    return None


def hall_proof(problem: Residual, partner: Mapping[Cell, Cell], budget: Budget) -> Certificate:
    """A small Hall set, from a maximum matching that leaves some cell out. Takes linear time."""
    board, neighbours = problem.region.cells, problem.grid.neighbours

    def around(cell: Cell) -> list[Cell]:
        return [other for other in neighbours(cell) if other in board and other != cell]

    unmatched = sorted(board.difference(partner))
    crowd = _smallest_crowd(unmatched, around, partner, budget)
    # Which sets the matching shows depends on the matching, so look in the likeliest nooks as well.
    near = unmatched[:_CELLS_COMPARED] + crowd[1:_CELLS_COMPARED]
    seeds = nsmallest(_POCKETS_TRIED, near, key=lambda cell: len(around(cell)))
    for seed in budget.watch(seeds, _STAGE, every=1):
        crowd = _pocket(seed, around, min(len(crowd) - 1, _LARGEST_POCKET)) or crowd
    weights = dict.fromkeys(crowd, -1)
    weights.update({other: 1 for cell in crowd for other in around(cell)})
    return HallSet(problem, weights)


def _crowd_around(start: Cell, around: Around, partner: Mapping[Cell, Cell], most: int) -> list[Cell] | None:
    """An unmatched cell and all that compete with it for neighbours, unless they are more than `most`."""
    crowd, taken = [start], set()
    for cell in crowd:  # grows as we go
        for other in around(cell):
            if other not in taken:
                taken.add(other)
                # `other` has a partner, or the matching could be made larger.
                crowd.append(partner[other])
        if len(crowd) > most:
            return None
    return crowd


def _smallest_crowd(
    unmatched: list[Cell], around: Around, partner: Mapping[Cell, Cell], budget: Budget
) -> list[Cell]:
    """Allow ever larger crowds, from ever fewer starts, so that the rounds cost little more than the last."""
    most = 2
    while True:
        best = None
        starts = unmatched[: max(1, _VISITS_A_ROUND // most)] if most > 2 else unmatched
        for start in budget.watch(starts, _STAGE, every=max(1, 1024 // most)):
            best = _crowd_around(start, around, partner, len(best) - 1 if best else most) or best
        if best:
            return best
        most = most * 4 if most < _VISITS_A_ROUND else len(partner) + 1


def _pocket(seed: Cell, around: Around, most: int) -> list[Cell] | None:
    """Grow a set from `seed`, always by the cell that brings the fewest new neighbours."""
    crowd: list[Cell] = []
    taken: set[Cell] = set()
    brings = {seed: set(around(seed))}
    while brings and len(crowd) < most:
        crowd.append(min(brings, key=lambda cell: len(brings[cell])))
        new = sorted(brings.pop(crowd[-1]))
        taken.update(new)
        if len(taken) < len(crowd):
            return crowd
        for rival in (rival for cell in new for rival in around(cell)):
            if rival not in crowd:
                brings[rival] = {cell for cell in around(rival) if cell not in taken}
    return None
