"""Does this rule out every tiling? Each function returns the first violation that it finds, or `None`."""

from collections.abc import Callable, Iterable
from math import gcd
from typing import NamedTuple

from tilings.budget import Budget
from tilings.model.residual import Residual
from tilings.model.tile import Tile
from tilings.proofs.certificates import (
    TILE_THEOREMS,
    Area,
    Cases,
    Colouring,
    Corners,
    Disjoint,
    HallSet,
    Patch,
    Proof,
    Theorem,
    Weighting,
)
from tilings.proofs.checkers.cases import cases_violation
from tilings.proofs.checkers.families import family_violation
from tilings.proofs.checkers.optima import corners_violation, disjoint_violation
from tilings.proofs.checkers.plane import patch_violation
from tilings.proofs.checkers.space import Space
from tilings.proofs.checkers.theorems import theorem_violation

_STAGE = "checking the proof"


def certificate_violation(proof: Proof, budget: Budget) -> str | None:
    """Check a proof of any kind but a search, and its family if it has one."""
    problem, family = proof.residual, proof.family
    lacks_shapes = not problem.has_shapes and (family or not isinstance(proof, Area))
    if not problem.on_grid or type(proof) not in CHECKERS or lacks_shapes:
        return f"a proof by {proof.kind} does not apply to this board"
    if family and getattr(proof.weights, "pattern", None) == (family.period, family.weights):
        violation = None  # the weights are just the family's pattern
    elif problem.is_listed or isinstance(proof, Area | Patch) or proof.name in TILE_THEOREMS:
        violation = CHECKERS[type(proof)].find_violation(proof, budget)
    else:
        violation = "a board too large to list is ruled out only by its area, a theorem or a pattern"
    return violation or (family_violation(proof, budget) if family else None)


def area_violation(proof: Proof, budget: Budget) -> str | None:
    """Check that no allowed numbers of copies have the board's area."""
    problem, cells = proof.residual, proof.residual.area
    if not problem.is_listed:
        return divisor_violation(problem, cells)
    possible = bytearray([1]) + bytearray(cells)  # possible[a]: the tiles so far can cover a cells
    for tile in problem.tiles:
        size, copies = len(tile.cells), _copies(problem, tile)
        before = bytes(copies[0] * size if copies else cells + 1) + possible
        possible = bytearray(cells + 1)
        for start in range(size):
            spare = -1  # how many more copies may be added to the last area that was possible before
            for area in budget.watch(range(start, cells + 1, size), _STAGE, 8192):
                spare = len(copies) - 1 if before[area] else spare - 1
                possible[area] = spare >= 0
    adds_up = any(possible) if problem.gaps else possible[cells]
    return "some allowed mix of tiles has the right area" if adds_up else None


def divisor_violation(problem: Residual, cells: int) -> str | None:
    """Check that the tiles that must be used leave too little, too much, or what the others cannot divide."""
    left = cells - sum(tile.least * len(tile.cells) for tile in problem.tiles)
    spare = [
        (len(tile.cells), left if tile.most is None else tile.most - tile.least)
        for tile in problem.tiles
        if tile.least != tile.most
    ] + [(1, left)] * problem.gaps
    if left < 0 or left > sum(size * copies for size, copies in spare):
        return None
    if left and left % gcd(*(size for size, _ in spare)):
        return None
    return "neither the supplies nor a common factor of the tiles' areas rule out the board's area"


def weights_violation(proof: Proof, budget: Budget) -> str | None:
    """Check the sum under every placement, and then the sum over the board."""
    problem, weights, modulus = proof.residual, proof.weights, proof.modulus
    board, exact = problem.region.cells, proof.kind == "colouring"
    of_tiles = proof.tile_weights or (0,) * len(problem.tiles)
    if len(of_tiles) != len(problem.tiles):
        return f"there must be one tile weight for each of the {len(problem.tiles)} tiles"
    if not board.issuperset(weights):
        return f"the cell {min(set(weights) - board)} has a weight but is not on the board"

    gains, least = problem.target or ((0,) * len(of_tiles), 0)
    if (scale := proof.target_weight) < 0 or (scale and exact):
        return "a target's weight may not be negative, and a colouring has none"

    def allowed(total: int) -> bool:
        return total >= 0 if not exact else (total % modulus if modulus else total) == 0

    weight_of = {cell: weights.get(cell, 0) for cell in problem.region}
    if problem.gaps and (bare := [cell for cell, weight in weight_of.items() if not allowed(weight)]):
        return f"the weights break the claim for a gap starting at {bare[0]}"
    space = Space(problem)
    for tile, own, gain in zip(problem.tiles, of_tiles, gains):
        for _, cells in space.placements(tile, weight_of, budget):
            if not allowed(own - scale * gain + sum(map(weight_of.__getitem__, cells))):
                return f"the weights break the claim for the tile {tile.name} starting at {cells[0]}"
    totals = _board_totals(proof, sum(weights.values()) - scale * least, zip(problem.tiles, of_tiles), budget)
    return "the board's sum is one that tiles could make" if any(map(allowed, totals)) else None


def hall_violation(proof: Proof, budget: Budget) -> str | None:
    """Check that these are cells and their neighbours, and then the same as for any weighting."""
    if any(len(tile.cells) != 2 for tile in proof.residual.tiles) or set(proof.weights.values()) - {-1, 1}:
        return "a Hall set is for tiles of two cells, and has the weights -1 and 1"
    return weights_violation(proof, budget)


def _board_totals(proof: Proof, cells: int, tiles: Iterable[tuple[Tile, int]], budget: Budget) -> set[int]:
    """The board's sums for all allowed numbers of copies; for an inequality, only the greatest."""
    totals = {cells}
    for tile, weight in tiles:
        copies, modulus = _copies(proof.residual, tile), proof.modulus
        if weight and proof.kind != "colouring":
            totals = {total + weight * (copies.stop - 1 if weight > 0 else copies.start) for total in totals}
        elif weight:
            sums = budget.watch((total + weight * n for total in totals for n in copies), _STAGE)
            totals = {total % modulus if modulus else total for total in sums}
    return totals


def _copies(problem: Residual, tile: Tile) -> range:
    """The numbers of copies that the supply allows and that the board has the area for."""
    room = len(problem.region) // len(tile.cells)
    return range(tile.least, 1 + (room if tile.most is None else min(room, tile.most)))


class Checker(NamedTuple):
    """How to check one kind of proof, and what is known when it finds nothing wrong."""

    find_violation: Callable[[Proof, Budget], str | None]
    success: str


_WEIGHTS_HOLD = "the weights were added up under every placement and over the board, and rule out a tiling"
CHECKERS: dict[type[Proof], Checker] = {
    Area: Checker(area_violation, "no allowed mix of tiles has the board's area"),
    Colouring: Checker(weights_violation, _WEIGHTS_HOLD),
    Weighting: Checker(weights_violation, _WEIGHTS_HOLD),
    HallSet: Checker(hall_violation, _WEIGHTS_HOLD),
    Disjoint: Checker(disjoint_violation, "the places do not overlap, and each needs a piece of its own"),
    Corners: Checker(corners_violation, "better pieces would need more corners than the board has"),
    Cases: Checker(cases_violation, "each case lists every way to cover its cell, and all lead to dead ends"),
    Patch: Checker(patch_violation, "the checker's own plain search found no way to cover the patch"),
    Theorem: Checker(theorem_violation, "the theorem's hypotheses hold, and it rules out a tiling"),
}
