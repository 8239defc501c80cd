"""Domino shuffling: a uniform tiling of the Aztec diamond of order n, grown from order 0.

Every domino has a heading, fixed by how it lies and by the colour of its first cell. One round turns a
uniform tiling of order k - 1 into a uniform tiling of order k:

1. Remove the pairs of dominoes that face each other.
2. Slide every other domino one cell along its heading.
3. What is now bare falls apart into 2 x 2 blocks. Fill each with two dominoes, by the toss of a coin.

A row is an integer with one bit a column, so a round costs O(k) operations on rows, and the whole
diamond O(n^2) of them. Source: Elkies, Kuperberg, Larsen and Propp (1992). With weights, only the coins
change: see `renewal`.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tilings.bit_sets import members
from tilings.budget import Budget
from tilings.geometry.grid import Placement
from tilings.model.residual import Residual
from tilings.model.weights import Number
from tilings.special.dominoes.renewal import Coins


class Dominoes(NamedTuple):
    """For each heading and each row, the columns in which a domino has its first cell."""

    north: list[int]
    south: list[int]
    west: list[int]
    east: list[int]


def applies(problem: Residual) -> bool:
    """Whether the problem is dominoes on an Aztec diamond, however it was spelled and wherever it lies."""
    if not problem.plain_dominoes or (problem.weights and problem.weights.has_zeros):
        return False
    top, left, size, width = problem.box
    if size != width or size % 2 or 2 * len(problem.region) != size * (size + 2):
        return False
    down, across = 2 * top + size - 1, 2 * left + size - 1  # twice the centre
    return all(abs(2 * row - down) + abs(2 * column - across) <= size for row, column in problem.region)


def draws(problem: Residual, budget: Budget, rng: Random) -> Iterator[list[Placement]]:
    """Independent tilings of an Aztec diamond, without end."""
    top, left, size, _ = problem.box

    def weight(cells: Placement) -> Number:
        return problem.weight(tuple([(top + row, left + column) for row, column in cells]))

    coins = Coins(size // 2, weight, budget) if problem.weights else None
    while True:
        dominoes = Dominoes([], [], [], [])
        for order in range(1, size // 2 + 1):
            budget.check("shuffling dominoes", order, size // 2)
            dominoes = slide(dominoes)
            fill(dominoes, order, rng, coins)
        yield _placements(dominoes, top, left, budget)


def slide(dominoes: Dominoes) -> Dominoes:
    """Remove the pairs that face each other, and move the rest, into a box one cell larger all round."""
    north, south, west, east = dominoes
    above, below = [0, *south], [*north[1:], 0]
    # In the larger box, staying put adds 1 to a row and to a column.
    up = [(n & ~s) << 1 for n, s in zip(north, above)]
    down = [(s & ~n) << 1 for s, n in zip(south, below)]
    left = [w & ~(e << 1) for w, e in zip(west, east)]
    right = [(e & ~(w >> 1)) << 2 for e, w in zip(east, west)]
    return Dominoes(north=[*up, 0, 0], south=[0, 0, *down], west=[0, *left, 0], east=[0, *right, 0])


def fill(dominoes: Dominoes, order: int, rng: Random, coins: Coins | None = None) -> None:
    """Cover each bare 2 x 2 block with two dominoes that head away from each other."""
    north, south, west, east = dominoes
    size = 2 * order
    even_columns = (1 << size) // 3
    from_above = 0
    for row in range(size - 1):
        indent = max(order - 1 - row, row - order)
        flat = north[row] | south[row]
        covered = flat | (flat << 1) | west[row] | east[row] | from_above
        bare = ((1 << (size - indent)) - (1 << indent)) & ~covered
        blocks = bare & (even_columns << ((row + order + 1) % 2))  # their top left cells all have one colour
        lying = coins.lying(order, row, blocks, rng) if coins else blocks & rng.getrandbits(size)
        standing = blocks ^ lying
        north[row] |= lying
        south[row + 1] |= lying
        west[row] |= standing
        east[row] |= standing << 1
        from_above = west[row] | east[row]


def _placements(dominoes: Dominoes, top: int, left: int, budget: Budget) -> list[Placement]:
    columns = list(range(left, left + len(dominoes.north) + 1))  # one int object a column, for all rows
    placements: list[Placement] = []
    for row, (north, south, west, east) in enumerate(zip(*dominoes), top):
        budget.check("listing the dominoes", row - top, len(dominoes.north))
        below = row + 1
        placements += [((row, columns[k]), (row, columns[k + 1])) for k in members(north | south)]
        placements += [((row, columns[k]), (below, columns[k])) for k in members(west | east)]
    return placements
