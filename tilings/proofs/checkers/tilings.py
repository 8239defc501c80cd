"""Is this a tiling?"""

from collections import Counter
from collections.abc import Sequence
from math import prod

from tilings.budget import Budget
from tilings.geometry.grid import Cell, Placement
from tilings.model.dissection import Dissection
from tilings.model.problem import Problem
from tilings.model.tile import Tile
from tilings.proofs.checkers.rules import DEFINITIONS, Laid
from tilings.proofs.checkers.space import Form, Space

_STAGE = "checking the tiling"


def tiling_violation(problem: Problem, pieces: Sequence[Placement], budget: Budget) -> str | None:
    """Check the pieces' shapes, that each cell is covered once, the supplies and the rules. `None` if so."""
    board, space = problem.region.cells, Space(problem)
    tile_of = dict(space.all_forms)
    owner: dict[Cell, int] = {}
    used: Counter[int] = Counter()
    for number, piece in enumerate(budget.watch(pieces, _STAGE)):
        if not piece or (which := _tile_of(piece, tile_of, problem, space)) is None:
            return f"the piece {piece!s:.80} is not one of the tiles, in an allowed orientation"
        used[which] += 1
        if problem.weights is not None and not problem.weight(piece):
            return f"the piece {piece!s:.80} has weight 0"
        for cell in space.landing(piece):
            if cell not in board:
                return f"the cell {cell} is not on the board"
            if cell in owner:
                return f"the cell {cell} is covered twice"
            owner[cell] = number
    if len(owner) < len(board) and not problem.gaps:
        return f"the cell {min(board.difference(owner))} is not covered"
    supplies: Sequence[Tile | Dissection] = problem.tiles
    if problem.dissection and not problem.has_shapes:
        supplies = [problem.dissection]
    for number, tile in enumerate(supplies):
        if used[number] < tile.least or (tile.most is not None and used[number] > tile.most):
            return f"the supply of {tile.name} does not allow the number used, {used[number]}"
    if missing := {piece.unrolled or piece.cells for piece in problem.placed}.difference(pieces):
        return f"the placed piece {min(missing)!s:.80} is not in the tiling"
    laid = Laid(problem, space, pieces, owner)
    return next(filter(None, (DEFINITIONS[rule.kind](laid, rule, budget) for rule in problem.rules)), None)


def _tile_of(piece: Placement, tile_of: dict[Form, int], problem: Problem, space: Space) -> int | None:
    """The index of a piece's tile, if it has one. A dissection is one tile, and says what pieces are like."""
    if (cuts := problem.dissection) is None or cuts.is_listed:
        return tile_of.get(space.at_origin(piece))
    if cuts.kind == "rectangles":
        return 0 if prod(max(axis) - min(axis) + 1 for axis in zip(*piece)) == len(piece) else None
    reached, left = [piece[0]], set(piece[1:])
    for cell in reached:  # grows as we go
        reached += (found := left.intersection(space.around(cell, by_sides=True)))
        left -= found
    return 0 if not left and cuts.size in (None, len(piece)) else None
