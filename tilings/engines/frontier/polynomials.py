"""An instance's solutions, counted by a sum over their options: a generating polynomial."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tilings.budget import Budget, look, watched
from tilings.cover.instance import ExactCover, Option
from tilings.engines.frontier import puzzles
from tilings.engines.frontier.counting import total_weight
from tilings.engines.frontier.lookahead import Lookahead
from tilings.engines.frontier.plan import Plan
from tilings.engines.symmetry import Permutation, quotient
from tilings.engines.tables import Memo


def polynomial(
    cover: ExactCover,
    exponent: Callable[[Option], int],
    budget: Budget,
    total: int | None = None,
    fixed_by: Permutation | None = None,
) -> dict[int, int]:
    """For each sum of their options' exponents that occurs, the number of solutions that a symmetry fixes.

    An option weighs x to its exponent, so the total weight is the generating polynomial at x. If the `total`
    is given, the exponents must be small and not negative. Then x is a power of 2 above every coefficient,
    and those are the digits of one plain count (Kronecker substitution). If not, x stays a variable.
    """
    digit = (total or 0).bit_length()
    weight: Memo[int, Any] = Memo(lambda k: Polynomial({0: 1}, k) if total is None else 1 << digit * k)
    options = [each._replace(weight=weight[exponent(each)]) for each in watched(cover.options)]
    cover = replace(cover, options=options)
    cover = cover if fixed_by is None else quotient(cover, fixed_by, budget)
    if total is not None:
        return digits_of(total and total_weight(cover, budget), digit)
    plan = Plan(cover, budget)
    if plan.counters.bits and not plan.has_demands:  # most states are then dead ends, and need no polynomial
        found = puzzles.every(cover, budget)
        found = found and found.evaluated(weight[0])
    else:
        found = Lookahead(plan, budget).finish(budget)
    return found.coefficients() if found else {}


def digits_of(packed: int, digit: int) -> dict[int, int]:
    """The coefficients that are not 0, from a polynomial's value at 2 to the power `digit`."""
    counts: list[int] = []
    while packed:
        look()
        counts.append(packed & ((1 << digit) - 1))
        packed >>= digit
    return {power: number for power, number in enumerate(counts) if number}


class Polynomial:
    """Some terms, all times x to the power `shift`: what a sweep can carry in the place of a number.

    It is only ever multiplied by a power of x, which copies nothing. A sum is made in place once it has terms
    of its own, so the sweep must drop a left-hand side, as it does.
    """

    __slots__ = ("_is_own", "_shift", "_terms")

    def __init__(self, terms: dict[int, int], shift: int, is_own: bool = False) -> None:
        self._terms, self._shift, self._is_own = terms, shift, is_own

    def __mul__(self, power: "Polynomial | int") -> "Polynomial":
        return Polynomial(self._terms, self._shift + (0 if isinstance(power, int) else power._shift))

    __rmul__ = __mul__  # by the 1 from which a product starts

    def __add__(self, other: "Polynomial") -> "Polynomial":
        terms, by = self._terms if self._is_own else self._terms.copy(), other._shift - self._shift
        for power, ways in other._terms.items():
            terms[power + by] = terms.get(power + by, 0) + ways
        return Polynomial(terms, self._shift, is_own=True)

    def __radd__(self, nothing: int) -> "Polynomial":
        return self

    def coefficients(self) -> dict[int, int]:
        """By their exponents."""
        return {power + self._shift: ways for power, ways in self._terms.items()}
