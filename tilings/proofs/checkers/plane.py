"""Is this a tiling of the plane, or a patch that cannot be covered?"""

from collections.abc import Sequence

from tilings.budget import Budget
from tilings.geometry.grid import Cell, Placement
from tilings.model.problem import Setting
from tilings.proofs.certificates import Proof
from tilings.proofs.checkers.space import Space

_STAGE = "checking the plane"


def periodic_violation(problem: Setting, pieces: Sequence[Placement], period: Sequence[Cell]) -> str | None:
    """Check that the pieces are tiles, and hold just one of each class of cells that the shifts join.

    There are as many classes as the shifts' determinant. By Cramer's rule, two cells are in one class when
    that divides the determinant of their difference with each shift.
    """
    space, ((a, b), (c, d)) = Space(problem), period
    if not problem.unlimited or not problem.has_shapes:
        return "a supply of tiles that has a limit covers no plane"
    forms = dict(space.all_forms)
    for piece in pieces:
        if space.at_origin(piece) not in forms:
            return f"the piece {piece!s:.80} is not one of the tiles, in an allowed orientation"
    if any(space.at_origin([shift]) != space.at_origin([(0, 0)]) for shift in period):
        return "a shift does not take each cell to one that points the same way"
    cells, classes = [cell for piece in pieces for cell in piece], abs(a * d - b * c)
    if not 0 < classes == len(cells):
        return f"a period has {classes} cells, and the pieces have {len(cells)}"
    met = {((r * b - k * a) % classes, (r * d - k * c) % classes) for r, k in cells}
    return None if len(met) == classes else "when the pieces are repeated, some overlap"


def patch_violation(proof: Proof, budget: Budget) -> str | None:
    """Search plainly for a cover: take a cell that has few ways left and has often had none, and try each."""
    problem, space = proof.residual, Space(proof.residual)
    if not problem.on_plane or not problem.has_shapes:
        return "a patch is a proof about the plane, and listed tiles"
    patch = sorted(set(proof.patch))
    pieces = list({frozenset(piece) for cell in patch for piece, _ in space.pieces_over(cell, budget)})
    over: dict[Cell, int] = dict.fromkeys(patch, 0)  # the pieces that cover a cell, as bits
    for number, piece in enumerate(budget.watch(pieces, _STAGE, 64)):
        for cell in piece:
            over[cell] = over.get(cell, 0) | 1 << number
    failures = dict.fromkeys(patch, 1)
    failures[patch[len(patch) // 2] if patch else ()] = 2  # start in the middle
    stack = [((1 << len(pieces)) - 1, patch)]
    while stack:
        budget.check(_STAGE)
        usable, bare = stack.pop()
        if not bare:
            return "the patch can be covered"
        _, tightest = min([((usable & over[cell]).bit_count() / failures[cell], cell) for cell in bare])
        failures[tightest] += not (ways := usable & over[tightest])
        while ways:
            ways ^= 1 << (number := ways.bit_length() - 1)
            clashing = 0
            for cell in pieces[number]:
                clashing |= over[cell]
            stack.append((usable & ~clashing, [cell for cell in bare if cell not in pieces[number]]))
    return None
