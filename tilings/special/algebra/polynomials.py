"""Integer polynomials, as lists of coefficients with the leading one first. Zero is the empty list."""

from itertools import dropwhile
from operator import mul, not_

from tilings.budget import Budget

Polynomial = list[int]


def through(points: list[int], values: list[int], budget: Budget) -> Polynomial:
    """The polynomial of least degree with these values, given that its coefficients are whole.

    Newton's divided differences are then whole too.
    """
    leading = []
    for gap in budget.watch(range(1, len(points) + 1), "interpolating", 1):
        leading.append(values[0])
        values = [(b - a) // (y - x) for a, b, x, y in zip(values, values[1:], points, points[gap:])]
    result: Polynomial = []
    for point, term in budget.watch(list(zip(points, leading))[::-1], "interpolating", 1):
        result = [a - point * b for a, b in zip([*result, term], [0, *result])]
    return trimmed(result)


def resultant(first: Polynomial, second: Polynomial, budget: Budget) -> int:
    """The resultant of a polynomial and one of lower degree.

    Euclid's algorithm on subresultants: each pseudo-remainder is known to be divisible by
    `lead * scale ** drop`, and dividing keeps the coefficients no larger than minors.
    """
    lead = scale = sign = 1
    degree = len(first) - 1
    while len(second) > 1:
        budget.check("taking a resultant", degree - len(second), degree)
        drop = len(first) - len(second)
        if len(first) % 2 == len(second) % 2 == 0:  # both degrees are odd
            sign = -sign
        first, second = second, _pseudo_remainder(first, second, lead * scale**drop, budget)
        lead = first[0]
        scale = lead**drop // scale ** (drop - 1)
    if not second:
        return 0
    last: int = second[0] ** (len(first) - 1) // scale ** (len(first) - 2)
    return sign * last


def _pseudo_remainder(dividend: Polynomial, divisor: Polynomial, factor: int, budget: Budget) -> Polynomial:
    """The remainder of `dividend`, scaled so that the quotient is whole, and then divided by `factor`."""
    steps = len(dividend) - len(divisor) + 1
    scaling = divisor[0] ** steps
    quotient = [scaling * coefficient for coefficient in dividend[:steps]]
    for step in range(steps):
        budget.check("dividing polynomials", step, steps)
        quotient[step] //= divisor[0]
        for place, coefficient in zip(range(step + 1, steps), divisor[1:]):
            quotient[place] -= quotient[step] * coefficient

    # Long division is slow, so `factor` goes into the few multipliers and not into every coefficient.
    # They keep enough binary places that the error stays below 1/2, and the true result is whole.
    places = max(map(int.bit_length, dividend + divisor)) + steps.bit_length() + 1
    weight, *weights = ((multiplier << places) // factor for multiplier in (scaling, *quotient))
    left = []
    for place in range(steps, len(dividend)):
        budget.check("taking a resultant")
        total = weight * dividend[place] - sum(map(mul, reversed(weights), divisor[place - steps + 1 :]))
        left.append(((total >> (places - 1)) + 1) >> 1)
    return trimmed(left)


def trimmed(coefficients: list[int]) -> Polynomial:
    """Without the leading zeros."""
    return list(dropwhile(not_, coefficients))
