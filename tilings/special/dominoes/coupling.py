"""Exact random tilings by dominoes or lozenges, by coupling from the past (Propp and Wilson, 1996).

Round a corner of the grid, tiles can lie in two ways that cover the same cells:

    a a      a b         A *sweep* tosses a coin at each corner, and if either way is there, lays the one that
    b b      a b         the coin names. That keeps the distribution, and keeps a higher tiling above a lower.

So run the highest and the lowest tiling with the same coins, from some time in the past. If they have met by
now, so would any other, and the result is an exact sample. If not, start twice as far back, and use the same
coins again for the time that was run before. Without holes, such moves connect all the tilings.

A tiling is two integers, with a bit for each tile that lies flat and for each that stands upright. All the
corners of a class that shares no edge move at once, in a dozen operations.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import tee
from math import prod
from random import Random

from tilings.bit_sets import as_set, members
from tilings.budget import Budget, watched
from tilings.geometry.grid import Cell, Placement
from tilings.model.residual import Residual
from tilings.special.dominoes import heights

SCOPE = "dominoes or lozenges with no rules and none of weight 0, on a flat board without holes"
_WIDEST_FOR_A_DETERMINANT = {False: 32, True: 16}  # without weights, and with them
_SPARSEST = 8  # times as many places in the bounding box as cells
_FLAT, _UPRIGHT = 0, 1

# The two ways round a corner. A tile is how it lies, and the rows and columns from the first cell to its own.
_SQUARES = ((_FLAT, 0, 0), (_FLAT, 1, 0)), ((_UPRIGHT, 0, 0), (_UPRIGHT, 0, 1))
_TRIANGLES = (
    ((_FLAT, 0, 0), (_UPRIGHT, 0, 2), (_FLAT, 1, 0)),
    ((_UPRIGHT, 0, 0), (_FLAT, 0, 1), (_FLAT, 1, 1)),
)


def applies(problem: Residual) -> bool:
    """Whether every cycle of neighbouring cells is made up of those round corners, by Euler's formula."""
    if not heights.applies(problem) or (problem.weights and problem.weights.has_zeros):
        return False
    board, grid = problem.region.cells, problem.grid
    if prod(problem.box[2:]) > _SPARSEST * len(board):
        return False
    edges = sum(other in board for cell in watched(board) for other in grid.neighbours(cell)) // 2
    return len(board) - edges + len(_corners(problem)) == len(problem.parts())


def is_wide(problem: Residual) -> bool:
    """Whether to prefer this to a determinant."""
    width = min(problem.box.height, problem.box.width // len(problem.grid.origins))
    return width > _WIDEST_FOR_A_DETERMINANT[problem.weights is not None]


def draws(problem: Residual, budget: Budget, rng: Random) -> Iterator[list[Placement]]:
    """Independent random tilings, without end; nothing if there is no tiling."""
    if not (lowest := heights.lowest(problem)):
        return
    chain = Chain(problem)
    extremes = [chain.bits_of(lowest), chain.bits_of(heights.extreme(problem.grid, lowest, True))]
    first = max(1, min(problem.box[2:]) ** 2 // 8)
    while True:
        epochs: list[tuple[int, int]] = []  # back from now: the sweeps of each, and the seed of its coins
        tilings = extremes
        while len(tilings) > 1 or not epochs:
            epochs.append((first << max(0, len(epochs) - 1), rng.getrandbits(128)))
            tilings, done, total = [each.copy() for each in extremes], 0, sum(n for n, _ in epochs)
            for sweeps, seed in reversed(epochs):
                coins = Random(seed)
                for _ in range(sweeps):
                    budget.check("coupling from the past", done := done + 1, total)
                    chain.sweep(tilings, coins)
                    del tilings[1 + (tilings[0] != tilings[-1]) :]
        yield chain.tiles_of(tilings[0])


def _corners(problem: Residual) -> list[Cell]:
    """The first cell of each set that lies round a corner."""
    board, across = problem.region.cells, range(2 if problem.grid.is_square else 3)
    firsts = (cell for cell in problem.region if problem.grid.is_square or not sum(cell) % 2)
    return [(r, c) for r, c in firsts if board.issuperset([(r + i, c + j) for i in (0, 1) for j in across])]


def _cells(lies: int, row: int, column: int) -> Placement:
    return (row, column), (row + lies, column + 1 - lies)


def _binary_digits(chances: dict[Fraction, list[int]]) -> Iterator[tuple[int, int]]:
    """For each place, the corners whose chance has a 1 there, and those whose chance has more after it."""
    while True:
        ones, rests = list[int](), defaultdict[Fraction, list[int]](list)
        for chance, corners in watched(chances.items(), 64):
            digit, rest = divmod(2 * chance, 1)
            ones += corners * digit
            if rest:
                rests[rest] += corners
        yield as_set(ones), as_set([corner for corners in rests.values() for corner in corners])
        chances = rests


class Chain:
    """The sweeps on one board."""

    def __init__(self, problem: Residual) -> None:
        self._box, is_square = problem.box, problem.grid.is_square
        ways = _SQUARES if is_square else _TRIANGLES
        self._heads, self._tails = ([(lies, r * self._box.width + c) for lies, r, c in way] for way in ways)
        self._both = self._heads + self._tails
        classes, by_chance = defaultdict(list), defaultdict(list)
        for r, c in watched(_corners(problem), 64):
            classes[(r + c) % 2 if is_square else (3 * r + c) // 2 % 3].append(self._number(r, c))
            weights = (prod(problem.weight(_cells(k, r + i, c + j)) for k, i, j in way) for way in ways)
            heads, tails = weights if problem.weights else (1, 1)
            by_chance[Fraction(heads) / (heads + tails)].append(self._number(r, c))
        self._classes = [as_set(classes[k]) for k in sorted(classes)]
        self._digits = _binary_digits(by_chance)

    def sweep(self, tilings: list[list[int]], coins: Random) -> None:
        """Move some tilings on, with the same coins."""
        heads = self._toss(coins)
        for corners in self._classes:
            to_heads = corners & heads
            to_tails = corners ^ to_heads
            for tiling in tilings:
                rising, falling = to_heads, to_tails
                for lies, shift in self._tails:
                    rising &= tiling[lies] >> shift if shift else tiling[lies]
                for lies, shift in self._heads:
                    falling &= tiling[lies] >> shift if shift else tiling[lies]
                moving = rising | falling
                for lies, shift in self._both:
                    tiling[lies] ^= moving << shift if shift else moving

    def _toss(self, coins: Random) -> int:
        """Every corner's coin. A random number is compared with its chance, a binary digit at a time."""
        heads, undecided = 0, sum(self._classes)
        self._digits, digits = tee(self._digits)  # so that each is worked out once
        while undecided:
            ones, unfinished = next(digits)
            decided = undecided & coins.getrandbits(undecided.bit_length())
            heads, undecided = heads | decided & ones, (undecided ^ decided) & unfinished
        return heads

    def _number(self, row: int, column: int) -> int:
        return (row - self._box.top) * self._box.width + column - self._box.left

    def bits_of(self, tiles: list[Placement]) -> list[int]:
        return [
            as_set([self._number(*a) for a, b in watched(tiles) if b[0] - a[0] == lies])
            for lies in (_FLAT, _UPRIGHT)
        ]

    def tiles_of(self, tiling: list[int]) -> list[Placement]:
        top, left, _, width = self._box
        return [
            _cells(lies, top + k // width, left + k % width)
            for lies in (_FLAT, _UPRIGHT)
            for k in members(tiling[lies])
        ]
