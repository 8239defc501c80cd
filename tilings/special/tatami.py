"""Tatami tilings counted from their known structure, at any size.

Squares with the most monomers: Erickson, Ruskey, Schurch and Woodcock, "Auspicious tatami mat arrangements".
Squares with fewer: Erickson and Schurch, "Monomer-dimer tatami tilings of square regions".
Rectangles with dimers alone: Hickerson's description, OEIS A068920.
"""

from functools import partial
from math import comb, log10

from tilings import limits
from tilings.budget import Budget
from tilings.cover.encoding import area_is_possible
from tilings.engines.recurrences import Series, term
from tilings.model.residual import Residual
from tilings.model.rules import TATAMI

MONOMER = ((0, 0),)
DIMERS = {((0, 0), (0, 1)), ((0, 0), (1, 0))}
LARGEST_SEARCHED = 500  # cells. A search needs no theorem, and gives other tilings for other seeds.
_MOST_PARTS = 100_000  # a binomial coefficient of more cannot be interrupted for too long
_STAGE = "joining tatami blocks"


def applies(problem: Residual) -> bool:
    """Whether this is a tatami square with monomers and dimers, or a rectangle with dimers alone."""
    if problem.rules != (TATAMI,) or problem.gaps or not problem.on_rectangle:
        return False
    if sum(len(tile.cells) == 2 for tile in problem.tiles) > 1 and not problem.unlimited:
        return False  # the two ways for a dimer to lie have a supply each
    shapes, box = problem.tile_of_shape.keys(), problem.box
    return shapes == DIMERS or (shapes == {MONOMER, *DIMERS} and box.height == box.width)


def count(problem: Residual, budget: Budget, modulus: int | None = None) -> int:
    """The number of tilings of a problem to which the structure `applies`, or its remainder."""
    short, long = sorted(problem.box[2:])
    if not area_is_possible(problem):
        return 0
    if MONOMER not in problem.tile_of_shape:
        return dimer_rectangle(short, long, budget, modulus)
    if not (monomers := _monomers(problem)):
        return 0
    low, high = monomers[0], monomers[-1]
    if modulus is None:
        limits.digits_at_most(high * log10(2))
    # The sum of `square` telescopes, since (3m + 2) 2^m is m 2^(m + 2) - (m - 2) 2^m.
    power = partial(pow, 2, mod=modulus)
    full = short * power(short - 1) if high == short else 0
    high -= 2 * (high == short)
    return int(full + high * power(high + 2) - (low - 2) * power(low))


def by_monomers(problem: Residual, budget: Budget) -> dict[int, int]:
    """For each number of monomers that occurs, the number of tilings."""
    if MONOMER not in problem.tile_of_shape:
        return {0: number} if (number := count(problem, budget)) else {}
    return {monomers: square(problem.box.width, monomers) for monomers in _monomers(problem)}


def monomers_allowed(problem: Residual) -> range:
    """The numbers of monomers with which dominoes, and no other tile, can meet the supplies."""
    numbers = {problem.tile_of_shape.get(shape) for shape in DIMERS}
    area, monomer = problem.area, problem.tile_of_shape.get(MONOMER)
    least, most = 0, 0 if monomer is None else area
    for number, each in enumerate(problem.tiles):
        greatest = area if each.most is None else each.most
        if number == monomer:
            least, most = max(least, each.least), min(most, greatest)
        elif {number} == numbers:
            least, most = max(least, area - 2 * greatest), min(most, area - 2 * each.least)
        elif each.least or (number in numbers and not each.unlimited):
            return range(0)
    return range(least, most + 1) if None not in numbers else range(0)


def _monomers(problem: Residual) -> range:
    """Those of them that a square can have."""
    side, allowed = problem.box.width, monomers_allowed(problem)
    return range(allowed.start + (side - allowed.start) % 2, min(allowed.stop, side + 1), 2)


def square(side: int, monomers: int) -> int:
    """Tatami tilings of a square with that many monomers."""
    if monomers > side or (side - monomers) % 2:
        return 0
    if monomers == side:
        return side << (side - 1)
    return (3 * monomers + 2) << monomers


def dimer_rectangle(height: int, length: int, budget: Budget, modulus: int | None = None) -> int:
    """Tatami tilings by dimers alone, for `height <= length`: the ways to join blocks into a row."""
    ways = partial(_compositions, budget=budget, modulus=modulus)
    if height == 1:
        return 1 - length % 2
    if height == 2:
        # Upright dimers, and pairs of flat ones that never touch. With one more upright dimer at the
        # end, every pair is followed by one.
        return ways(length + 1, 1, 3)
    if height % 2:
        # The first block can lie either way up, and settles the rest.
        return 2 * ways(length, height - 1, height + 1)
    # Blocks of width height - 2 or height alternate with columns of upright dimers, and either kind can
    # be at either end. Join each block to the column after it, adding or removing one at the ends.
    totals = (length - 1, length, length, length + 1)
    return sum(ways(total, height - 1, height + 1) for total in totals)


def _compositions(total: int, small: int, large: int, budget: Budget, modulus: int | None) -> int:
    """The ways to write `total` as an ordered sum of terms `small` and `large`, which is 2 more."""
    if total // small <= min(large * large, _MOST_PARTS):  # few parts: choose the large ones among them
        parts = budget.watch(range(-(-total // large), total // small + 1), _STAGE, 1)
        return sum(comb(k, (total - k * small) // 2) for k in parts if (total - k * small) % 2 == 0)
    if modulus is None:
        limits.digits_at_most(log10(2) * total / large)
    budget.reserve(100 * large, _STAGE)
    return term(Series([1], [1, *[0] * (small - 1), -1, 0, -1]), total, modulus, budget)
