"""Exact determinants: the plain way, ways to shrink the matrix first, and the Pfaffian that is the root."""

from bisect import bisect_left
from itertools import count
from math import gcd, isqrt

from tilings.budget import Budget
from tilings.special.algebra import modular
from tilings.special.algebra.modular import Matrix

Skew = dict[int, dict[int, int]]
"""A sparse skew matrix: for each index, in order, the entries of its row that lie right of the diagonal."""

LARGEST_FOR_BAREISS = 24
# FLINT's call cannot be interrupted or shared out, so it gets only what it should finish soon.
_FLINT_WORK_PER_SECOND = 5e10  # rows cubed, times bits
LONGEST_FLINT_CALL = 10


def determinant(matrix: Matrix, bits: int, budget: Budget) -> int:
    """The determinant, given that its absolute value is at most 2 ** bits."""
    sign, matrix = without_unit_pivots(matrix, budget)
    if len(matrix) <= LARGEST_FOR_BAREISS:
        return sign * bareiss(matrix, budget)
    seconds = len(matrix) ** 3 * bits / _FLINT_WORK_PER_SECOND
    if budget.executor is None and seconds < min(LONGEST_FLINT_CALL, budget.seconds_left / 4):
        try:
            from flint import fmpz_mat
        except ImportError:
            pass
        else:
            budget.check("taking the determinant with FLINT")
            return sign * int(fmpz_mat(matrix).det())
    return sign * modular.determinant(matrix, bits, budget)


def bareiss(matrix: Matrix, budget: Budget) -> int:
    """Bareiss's fraction-free elimination (1968), in O(n^3) operations.

    Every entry along the way is a minor of `matrix`, so each division is exact.
    """
    rows, sign, last_pivot = list(matrix), 1, 1
    for done in range(len(matrix)):
        candidates = [(abs(row[0]), index) for index, row in enumerate(rows) if row[0]]
        if not candidates:
            return 0
        _, chosen = min(candidates)  # the smallest pivot keeps the minors short
        pivot, *pivot_tail = rows.pop(chosen)
        sign *= (-1) ** chosen
        for index, (head, *tail) in enumerate(rows):
            budget.check("eliminating", done, len(matrix))
            rows[index] = [(pivot * a - head * b) // last_pivot for a, b in zip(tail, pivot_tail)]
        last_pivot = pivot
    return sign * last_pivot


def without_common_factors(matrix: Matrix, budget: Budget) -> tuple[int, Matrix]:
    """The factor that the determinant loses when each row, and then each column, is divided by its gcd."""
    lost = 1
    for _ in "rows", "columns":
        divided = []
        for line in budget.watch(matrix, "taking out common factors", 1):
            lost *= (common := gcd(*line))
            divided.append([entry // (common or 1) for entry in line])
        matrix = [list(line) for line in zip(*divided)]
    return lost, matrix


def without_unit_pivots(matrix: Matrix, budget: Budget) -> tuple[int, Matrix]:
    """A matrix with a row and a column fewer for each pivot 1 or -1, and the sign that its determinant lost.

    Those need no division. It pays on a board with many holes: a hole's influence spreads down in a cone
    whose edge has such a coefficient, and each pivot taken here is one that no modulus has to take again.
    """
    sign, rows = 1, [row.copy() for row in matrix]
    for index in reversed(range(len(rows))):  # the last rows have the fewest entries, and the smallest
        budget.check("pivoting on units", len(matrix) - index, len(matrix))
        column = next((column for column, entry in enumerate(rows[index]) if entry in (1, -1)), None)
        if column is None:
            continue
        pivot_row = rows.pop(index)
        unit = pivot_row.pop(column)
        sign *= -unit if (index + column) % 2 else unit
        start = next((place for place, entry in enumerate(pivot_row) if entry), len(pivot_row))
        tail = pivot_row[start:]
        for row in rows:
            if factor := row.pop(column) * unit:
                row[start:] = [a - factor * b for a, b in zip(row[start:], tail)]
    return sign, rows


def with_pfaffian_sign(magnitude: int, matrix: Skew, budget: Budget) -> int:
    """The Pfaffian, given its absolute value: one residue tells which sign it has. Uses `matrix` up."""
    if not magnitude:
        return 0
    prime = next(p for p in count(1009, 2) if magnitude % p and all(p % d for d in range(3, isqrt(p) + 1)))
    return {magnitude % prime: magnitude, -magnitude % prime: -magnitude}[_pfaffian(matrix, prime, budget)]


def _pfaffian(matrix: Skew, prime: int, budget: Budget) -> int:
    """Eliminate the first index and its nearest partner, again and again. A band of width w costs n w^2."""
    left, size, result = list(matrix), len(matrix), 1
    while left:
        first = {j: residue for j, entry in matrix.pop(left.pop(0)).items() if (residue := entry % prime)}
        if not first:
            return 0
        partner = min(first)
        pivot, between = first.pop(partner), bisect_left(left, partner)
        second = {i: -matrix[i].pop(partner, 0) for i in left[:between]} | matrix.pop(left.pop(between))
        result = result * (-1) ** between * pivot % prime
        inverse, terms = pow(pivot, -1, prime), list(first.items())
        for i, entry in second.items():
            budget.check("finding the sign of a Pfaffian", size - len(left), size)
            if factor := entry * inverse % prime:
                row = matrix[i]
                for j, term in terms:
                    if i < j:
                        row[j] = row.get(j, 0) + factor * term
                    elif j < i:
                        matrix[j][i] = matrix[j].get(i, 0) - factor * term
    return result
