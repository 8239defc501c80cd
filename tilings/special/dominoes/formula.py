"""The product formula of Kasteleyn, and of Temperley and Fisher (1961), in exact arithmetic.

An m x n rectangle has the product of 4 cos^2(pi j / (m + 1)) + 4 cos^2(pi k / (n + 1)) tilings, over
j up to m / 2 and k up to n / 2. The first terms are the roots of one integer polynomial, and the
second are minus the roots of another, so the product is their resultant and no cosine is computed.
It takes O(m^2 log n) operations on large integers, m being the short side.
"""

from math import comb
from operator import sub

from tilings import limits
from tilings.budget import Budget
from tilings.model.residual import Residual
from tilings.special.algebra.polynomials import Polynomial, resultant, trimmed

WIDEST = 2000  # of a board too large to list; the time grows as the fifth power of this


def count(problem: Residual, budget: Budget, modulus: int | None = None) -> int:
    """The number of domino tilings of a rectangular board, or a number congruent to it."""
    short, long = sorted(problem.box[2:])
    if short * long % 2:
        return 0
    if short < 2:
        return 1
    cosines = [(-1) ** i * comb(short - i, i) for i in range(short // 2 + 1)]
    if modulus is None:
        limits.digits_at_most(short * long // 10)  # no strip grows more slowly than that of two rows
    else:  # with its first polynomial monic, a resultant is a polynomial in the coefficients of both
        cosines[1:] = [coefficient % modulus for coefficient in cosines[1:]]
    return resultant(cosines, trimmed(_long_side(long, cosines, modulus, budget)), budget)


def _long_side(length: int, cosines: Polynomial, modulus: int | None, budget: Budget) -> Polynomial:
    """The product of x + 4 cos^2(pi k / (length + 1)) over k up to length / 2, modulo `cosines`.

    With u(0) = 0, u(1) = 1 and u(k + 1) = (x + 2) u(k) - u(k - 1), it is u(k + 1) for the length
    2k + 1 and u(k + 1) - u(k) for 2k. Like Fibonacci numbers, the u(k) can be reached by doubling k.
    """
    _, *lower = cosines
    zero = [0] * len(lower)  # every remainder is kept at this length

    def times(first: Polynomial, second: Polynomial) -> Polynomial:
        """By Horner's rule. Each step multiplies by x, and takes off a multiple of `cosines`."""
        left = zero
        for done, a in enumerate(trimmed(first)):
            budget.check("multiplying polynomials", done, len(first))
            head, *tail = *left, 0
            left = [kept - head * c + a * b for kept, c, b in zip(tail, lower, second)]
        return left if modulus is None else [coefficient % modulus for coefficient in left]

    def minus(first: Polynomial, second: Polynomial) -> Polynomial:
        return list(map(sub, first, second))

    this, following = zero, [*zero[1:], 1]
    for bit in f"{length // 2:b}":
        previous = minus(times([1, 2], this), following)
        squares = minus(times(following, following), times(this, this))
        this, following = times(this, minus(following, previous)), squares
        if bit == "1":
            this, following = following, minus(times([1, 2], following), this)
    return following if length % 2 else minus(following, this)
