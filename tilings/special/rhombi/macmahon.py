"""Product formulas for the tilings of a hexagon: MacMahon's, and those for the symmetric ones.

The latter are five of the ten symmetry classes of plane partitions in a box.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, combinations, combinations_with_replacement
from math import isqrt

from tilings.budget import Budget
from tilings.model.residual import Residual
from tilings.special.rhombi.points import Motion

STAGE = "multiplying out the product formula"


def count(problem: Residual, budget: Budget) -> int:
    """The number of tilings of a hexagon."""
    assert problem.polygon.sides
    a, b, c = problem.polygon.sides
    return plane_partitions(a, b, c, budget)


def plane_partitions(a: int, b: int, c: int, budget: Budget) -> int:
    """H(a) H(b) H(c) H(a+b+c) / (H(a+b) H(b+c) H(c+a)), where H(n) = 1! 2! ... (n-1)!."""
    powers: Counter[int] = Counter()
    for sign, sizes in (1, (a, b, c, a + b + c)), (-1, (a + b, b + c, c + a)):
        for n in sizes:
            for k in range(2, n):
                powers[k] += sign * (n - k)  # k divides n - k of the factorials
    return multiply_out(powers, budget)


def multiply_out(powers: Counter[int], budget: Budget) -> int:
    """The product of `k ** powers[k]`, which must be whole although some powers are negative.

    Cancelling prime by prime leaves no division to do, and no number larger than the answer.
    """
    left = powers.copy()
    primes = {}
    for k in budget.watch(range(max(left, default=1), 1, -1), STAGE):
        factor = next((d for d in range(2, isqrt(k) + 1) if k % d == 0), None)
        if factor:
            left[factor] += left[k]
            left[k // factor] += left[k]
        else:
            assert left[k] >= 0
            primes[k] = left[k]
    factors: list[int] = [prime**power for prime, power in budget.watch(primes.items(), STAGE, 8)]
    while len(factors) > 1:  # in pairs, since long multiplication is fastest on equal lengths
        pairs = zip(factors[::2], [*factors[1::2], 1])
        factors = [x * y for x, y in budget.watch(pairs, STAGE, 1)]
    return factors[0] if factors else 1


def fixed_tilings(sides: tuple[int, ...], motion: Motion, budget: Budget) -> int:
    """The number of tilings that `motion`, which is not the identity, carries onto themselves."""
    if motion.flips:
        # A flip keeps one direction, or reverses it, and exchanges the other two.
        kept = next(d for d in range(3) if (motion.shift - 2 * d) % 3 == 0)
        rows, c = range(1, sides[kept - 1] + 1), sides[kept]
        off_diagonal = ((i + j + c - 1, i + j - 1) for i, j in combinations(rows, 2))
        if (motion.shift - 2 * kept) % 6:  # a mirror through two midpoints: transpose-complementary
            return 0 if c % 2 else _product(off_diagonal, budget)
        diagonal = ((2 * i + c - 1, 2 * i - 1) for i in rows)  # one through two vertices: symmetric
        return _product(chain(diagonal, off_diagonal), budget)
    a, b, c = sorted(sides, key=lambda side: side % 2)
    if motion.shift % 2 == 0:  # a third of a turn: cyclically symmetric
        diagonal = ((3 * i - 1, 3 * i - 2) for i in range(1, a + 1))
        return _product(chain(diagonal, _alternating_sign_matrices(a)), budget)
    if a % 2:
        return 0
    if motion.shift == 3:  # a half-turn: self-complementary. Odd sides are split unevenly between two boxes
        first = plane_partitions(a // 2, b // 2, (c + 1) // 2, budget)
        return first * plane_partitions(a // 2, (b + 1) // 2, c // 2, budget)
    return _product(_alternating_sign_matrices(a // 2), budget) ** 2  # a sixth of a turn


def _alternating_sign_matrices(n: int) -> Iterable[tuple[int, int]]:
    """Fractions whose product is their number."""
    return ((n + i + j - 1, 2 * i + j - 1) for i, j in combinations_with_replacement(range(1, n + 1), 2))


def _product(fractions: Iterable[tuple[int, int]], budget: Budget) -> int:
    powers: Counter[int] = Counter()
    for numerator, denominator in budget.watch(fractions, STAGE):
        powers[numerator] += 1
        powers[denominator] -= 1
    return multiply_out(powers, budget)
