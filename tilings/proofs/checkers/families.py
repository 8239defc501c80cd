"""Does one repeating pattern rule out every board of a family? No board's cells are listed.

A tile can lie on the pattern in only so many ways, and each is tried. If side i is first + k_i * step, and
the pattern repeats after a step, the board's sum is a polynomial of degree at most 1 in each k_i. The boards
with every k_i 0 or 1 give its coefficients, and those speak for all the boards.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, product
from math import prod
from operator import add

from tilings.budget import Budget
from tilings.geometry.grid import Cell
from tilings.proofs.certificates import Proof
from tilings.proofs.checkers.space import Space

_STAGE = "checking the family"


class _Pattern:
    """Weights on the whole grid."""

    def __init__(self, period: Sequence[Cell], weights: Sequence[int], budget: Budget) -> None:
        self.period, self.budget = period, budget
        self.weights = dict(zip(product(*(range(step[axis]) for axis, step in enumerate(period))), weights))
        self.origin = (0,) * len(period)
        self.repeats = [
            next(n for n in count(1) if self.moved(self.origin, axis, n) == self.origin)
            for axis in range(len(period))
        ]

    def home(self, cell: Iterable[int]) -> Cell:
        """The cell of the block that the period's translations take this one to."""
        place = list(cell)
        for axis, step in enumerate(self.period):
            if times := place[axis] // step[axis]:
                place = [x - times * y for x, y in zip(place, step)]
        return tuple(place)

    def moved(self, cell: Cell, axis: int, distance: int) -> Cell:
        return self.home(x + distance * (k == axis) for k, x in enumerate(cell))

    def tally(self, corner: Cell, sides: Sequence[int]) -> Counter[Cell]:
        """How many cells of a box have each home. The box is swept out one axis at a time."""
        found = Counter([self.home(corner)])
        for axis, (side, repeat) in enumerate(zip(sides, self.repeats)):
            before, found = found, Counter()
            for cell, distance in self.budget.watch(product(before, range(min(side, repeat))), _STAGE):
                found[self.moved(cell, axis, distance)] += before[cell] * -((distance - side) // repeat)
        return found

    def total(self, corner: Cell, sides: Sequence[int]) -> int:
        return sum(self.weights[cell] * times for cell, times in self.tally(corner, sides).items())


def family_violation(proof: Proof, budget: Budget) -> str | None:
    """Check that the board is in the family, then every placement on any member, then every member's sum."""
    assert proof.family is not None
    problem, board = proof.residual, proof.residual.shape
    sides, period, weights = proof.family.sides, proof.family.period, proof.family.weights
    if board is None or board.kind or problem.target or proof.kind not in ("colouring", "weighting"):
        return "only a colouring or a weighting of a rectangle or a box, with no target, has a family"
    axes = len(board.sides)
    if len(sides) != axes or [len(step) for step in period] != [axes] * axes:
        return f"the family must have {axes} sides, and its period {axes} translations"
    if any(any(step[:axis]) or step[axis] < 1 for axis, step in enumerate(period)):
        return "the period's translations must form a triangular matrix with a positive diagonal"
    if len(weights) != prod(step[axis] for axis, step in enumerate(period)):
        return "the family must have one weight for each cell of its period's block"
    for side, (first, step) in zip(board.sides, sides):
        if not 1 <= first <= side or step < 0 or ((side - first) % step if step else side - first):
            return f"the board's side {side} is not in the family"
    if proof.tile_weights and len(proof.tile_weights) != len(problem.tiles):
        return f"there must be one tile weight for each of the {len(problem.tiles)} tiles"
    pattern = _Pattern(period, weights, budget)
    if any(step % repeat for (_, step), repeat in zip(sides, pattern.repeats)):
        return "the pattern does not repeat after the step by which a side of the family grows"
    corner = (0, *problem.box[:2])[-axes:]
    return _placement_violation(proof, pattern, corner) or _sum_violation(proof, pattern, corner)


def _placement_violation(proof: Proof, pattern: _Pattern, corner: Cell) -> str | None:
    assert proof.family is not None
    problem, space = proof.residual, Space(proof.residual)
    forms = [("a gap", 0, frozenset([pattern.origin]))] * problem.gaps
    for tile, own in zip(problem.tiles, proof.tile_weights or (0,) * len(problem.tiles)):
        forms += [(f"the tile {tile.name}", own, form) for form in space.forms(tile)]
    for name, own, form in forms:
        start = tuple(x - min(along) for x, along in zip(corner, zip(*form)))
        room = [  # a side that grows has room for the tile at every place of the pattern
            repeat if step else first - max(along) + min(along)
            for (first, step), repeat, along in zip(proof.family.sides, pattern.repeats, zip(*form))
        ]
        for place in pattern.budget.watch(pattern.tally(start, room), _STAGE, 1 + 4096 // len(form)):
            total = own + sum(pattern.weights[pattern.home(map(add, place, cell))] for cell in form)
            if total < 0 if proof.kind == "weighting" else total % proof.modulus if proof.modulus else total:
                return f"the family's weights break the claim for {name} starting at {place} of the pattern"
    return None


def _sum_violation(proof: Proof, pattern: _Pattern, corner: Cell) -> str | None:
    assert proof.family is not None
    sides, exact = proof.family.sides, proof.kind == "colouring"
    supply = 0
    for tile, weight in zip(proof.residual.tiles, proof.tile_weights):
        if (exact and weight and tile.least != tile.most) or (weight > 0 and tile.most is None):
            return f"the tile {tile.name} has a weight, but its supply does not bound what that adds up to"
        supply += weight * ((tile.most or 0) if weight > 0 else tile.least)
    sums = {
        ks: supply + pattern.total(corner, [first + k * step for k, (first, step) in zip(ks, sides)])
        for ks in product((0, 1), repeat=len(sides))
    }
    constant, *others = (  # by inclusion and exclusion
        sum((-1) ** (sum(term) - sum(ks)) * sums[ks] for ks in product(*(range(k + 1) for k in term)))
        for term in sums
    )
    if exact and proof.modulus:
        wrong, stays = constant % proof.modulus != 0, all(term % proof.modulus == 0 for term in others)
    else:
        wrong, stays = constant != 0 if exact else constant < 0, all(term * constant >= 0 for term in others)
    if not wrong:
        return "the sum over the family's smallest board is one that tiles could make"
    return None if stays else "as the family's boards grow, their sum moves towards one that tiles could make"
