"""Urban renewal: the odds with which shuffling draws a weighted Aztec diamond (Propp, 2003).

The diamond of order k has k x k *blocks* of 2 x 2 cells, and each domino lies in just one of them. Block
(i, j) starts in row i + j and column k - 1 - i + j. Between four blocks lies one of order k - 1:

              (i, j)
    (i + 1, j)  new  (i, j + 1)
          (i + 1, j + 1)

It takes its north weight from the block above, its west from that on its left, and so on, each divided by
that block's own total, north * south + west * east. Shuffling a tiling with these weights then gives one with
the old, if each bare block is filled in proportion to its two terms.

Equal blocks and equal rows are worked out once, so periodic weights cost little.
"""

from collections import defaultdict
from collections.abc import Callable
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from fractions import Fraction
from functools import cached_property
from itertools import count, pairwise
from random import Random
from typing import Any

from tilings.bit_sets import bits
from tilings.budget import Budget
from tilings.engines.tables import Memo
from tilings.geometry.grid import Placement
from tilings.model.weights import Number

Odds = list[list[Any]]
"""For each block, the chance that its dominoes lie flat, in units of 2 to the power -`_BITS`."""

_BITS = 64
_STAGE = "renewing the weights"


class _Diamond:
    """A diamond's weights. Equal blocks get one number, which is far quicker to compare, and so do rows."""

    def __init__(self) -> None:
        self.blocks = defaultdict[tuple[Any, ...], int](count().__next__)  # north, south, west and east
        self.rows = defaultdict[tuple[int, ...], int](count().__next__)
        self.layout: list[int] = []

    def renewed(self, keep: Callable[[Any], Number], budget: Budget) -> tuple[Odds, "_Diamond"]:
        """Its odds, and the diamond of one order less."""
        chances, shares, rows, smaller = [], [], list(self.rows), _Diamond()
        for north, south, west, east in budget.watch(self.blocks, _STAGE, 1):
            total = north * south + west * east
            chances.append(keep(north * south / total * (1 << _BITS)))
            shares.append((north / total, south / total, west / total, east / total))

        def between(around: tuple[int, ...]) -> int:
            above, below, left, right = map(shares.__getitem__, around)
            return smaller.blocks[above[0], below[1], left[2], right[3]]

        def row_between(pair: tuple[int, int]) -> int:
            budget.check(_STAGE)
            upper, lower = map(rows.__getitem__, pair)
            return smaller.rows[
                tuple(map(block_between.__getitem__, zip(upper, lower[1:], lower, upper[1:])))
            ]

        block_between = Memo(between)
        smaller.layout = list(map(Memo(row_between).__getitem__, pairwise(self.layout)))
        odds = [[chances[block] for block in row] for row in rows]
        return [odds[row] for row in self.layout], smaller


def _odds_by_order(
    order: int, weight: Callable[[Placement], Any], keep: Callable[[Any], Number], budget: Budget
) -> list[Odds]:
    """For the orders from 1 up. `keep` makes what is stored of each chance."""

    def block(row: int, column: int) -> tuple[Any, ...]:
        a, b, c, d = (row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)
        return weight((a, b)), weight((c, d)), weight((a, c)), weight((b, d))

    diamond, found = _Diamond(), []
    for i in budget.watch(range(order), _STAGE, 1):
        row = tuple(diamond.blocks[block(i + j, order - 1 - i + j)] for j in range(order))
        diamond.layout.append(diamond.rows[row])
    while diamond.layout:
        odds, diamond = diamond.renewed(keep, budget)
        found.append(odds)
    return found[::-1]


class Coins:
    """The tosses for a diamond at the origin, whose weights are all positive. Their odds are exact.

    As fractions the odds grow to some n^2 digits. But nothing is subtracted, so an order at most triples
    the relative error, and n / 2 + 30 digits give every chance to well within one unit. That decides a toss
    unless its random number falls within two units of the chance. Only then are the fractions worked out.
    """

    def __init__(self, order: int, weight: Callable[[Placement], Number], budget: Budget) -> None:
        self._order, self._weight, self._budget = order, weight, budget
        with localcontext(Context(order // 2 + 30, Emin=MIN_EMIN, Emax=MAX_EMAX)):
            near = Memo[Number, Decimal](lambda exact: Decimal(exact.numerator) / exact.denominator)
            self._near = _odds_by_order(order, lambda cells: near[weight(cells)], int, budget)

    @cached_property
    def _exact(self) -> list[Odds]:
        return _odds_by_order(
            self._order, lambda cells: Fraction(self._weight(cells)), Fraction, self._budget
        )

    def lying(self, order: int, row: int, blocks: int, rng: Random) -> int:
        """Of a row's bare blocks, as the bits of their columns, those in which the dominoes lie flat."""
        lying, odds = 0, self._near[order - 1]
        for column in bits(blocks):
            j = (row + column + 1 - order) // 2
            drawn, chance = rng.getrandbits(_BITS), odds[row - j][j]
            if -2 <= drawn - chance <= 2:  # go on to the random number's later digits
                left = self._exact[order - 1][row - j][j] - drawn
                drawn, chance = rng.randrange(left.denominator), left.numerator
            lying |= (drawn < chance) << column
        return lying
