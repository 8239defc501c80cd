"""Weights under which every placement sums to 0 and the board does not: linear algebra over the integers.

One diagonalisation answers for every modulus at once, prime or not, so no modulus is ever guessed.
"""

from itertools import product
from math import gcd, prod
from operator import mul

from tilings.portfolio import Work
from tilings.proofs.finders.system import System, Weights

Vector = list[int]

_MOST_TRIED_IN_FULL = 512
_LARGEST_MODULUS = 1000  # past this, nobody would call it a colouring


def find_colouring(system: System) -> Work[Weights | None]:
    """The plainest such weights: over the integers if possible, and otherwise with the least modulus."""
    tiles, colours = system.problem.tiles, len(system.sizes)
    if system.problem.gaps:  # a gap is a placement, so every cell would have to weigh 0
        return None
    # A tile may have a weight of its own if we know how many copies there are.
    counted = [number for number, tile in enumerate(tiles) if tile.least == tile.most]
    board = system.sizes + [tiles[number].least for number in counted]
    rows = []
    for tile, covered in system.covers:
        rows.append([0] * colours + [int(tile == number) for number in counted])
        for colour in covered:
            rows[-1][colour] += 1
    invariants = yield from smith_diagonal(rows, len(board))
    modulus = _least_modulus([(order, _dot(vector, board)) for vector, order in invariants])
    if modulus is None:
        return None
    if modulus:
        scaled = ([x * (modulus // gcd(modulus, order)) % modulus for x in v] for v, order in invariants)
        generators = [vector for vector in scaled if any(vector)]
    else:
        generators = [vector for vector, order in invariants if order == 0]
    best = yield from _plainest(generators, board, modulus, colours)
    of_tiles = dict(zip(counted, best[colours:]))
    return Weights(system, best[:colours], [of_tiles.get(k, 0) for k in range(len(tiles))], modulus=modulus)


def smith_diagonal(rows: list[Vector], width: int) -> Work[list[tuple[Vector, int]]]:
    """Pairs (weights, d) such that every row sums to a multiple of d. All such weights come from these."""
    weights = [[int(i == j) for i in range(width)] for j in range(width)]
    orders = [0] * width
    rows = [row for row in rows if any(row)]
    while rows:
        # Euclid's algorithm on a whole matrix: divide by the smallest entry, and keep the remainders.
        pivot_row, at = _smallest_entry(rows)
        pivot, others, work = pivot_row[at], [], 2 * len(rows)
        for row in rows:
            if row is not pivot_row:
                if times := row[at] // pivot:
                    row = [x - times * y for x, y in zip(row, pivot_row)]
                    work += width + 4
                if not times or any(row):
                    others.append(row)
        rows = [pivot_row, *others]
        if not any(row[at] for row in others):
            # Subtracting one column from another is a change of variables, which `weights` records.
            for column in range(width):
                if column != at and (times := pivot_row[column] // pivot):
                    pivot_row[column] -= times * pivot
                    weights[column] = [x - times * y for x, y in zip(weights[column], weights[at])]
                    work += width + 4
            if pivot_row.count(0) == width - 1:
                orders[at], rows = abs(pivot), others
        yield work + 40
    return [(vector, order) for vector, order in zip(weights, orders) if order != 1]


def _smallest_entry(rows: list[Vector]) -> tuple[Vector, int]:
    for row in rows:
        for unit in (1, -1):
            if unit in row:
                return row, row.index(unit)
    _, number, column = min((abs(x), i, j) for i, row in enumerate(rows) for j, x in enumerate(row) if x)
    return rows[number], column


def _least_modulus(totals: list[tuple[int, int]]) -> int | None:
    """From each invariant's order and its sum over the board: 0, the least modulus that works, or `None`."""
    broken = [(order, total) for order, total in totals if (total % order if order else total)]
    if any(order == 0 for order, _ in broken):
        return 0
    for modulus in range(2, _LARGEST_MODULUS + 1) if broken else ():
        if any(order % modulus == 0 and total % modulus for order, total in broken):
            return modulus
    return None


def _plainest(generators: list[Vector], board: Vector, modulus: int, colours: int) -> Work[Vector]:
    """A combination of the generators that still fails on the board, with few and small weights."""

    def reduced(vector: Vector) -> Vector:
        below = (modulus - 1) // 2  # residues nearest to 0, so that -1 does not show as modulus - 1
        return [(x + below) % modulus - below for x in vector] if modulus else vector

    def clutter(vector: Vector) -> tuple[bool, bool, int, int, int]:
        total = _dot(vector, board)
        holds = total % modulus if modulus else total
        mixed = len({x for x, size in zip(vector[:colours], board) if size}) > 2
        return not holds, mixed, len(vector) - vector.count(0), sum(map(abs, vector)), -total

    multiples = [
        range(modulus // gcd(modulus, *vector)) if modulus else range(-1, 2) for vector in generators
    ]
    best = min(map(reduced, generators), key=clutter)
    if prod(map(len, multiples)) <= _MOST_TRIED_IN_FULL:
        columns = list(zip(*generators))
        mixes = (reduced([sum(map(mul, mix, column)) for column in columns]) for mix in product(*multiples))
        best = min(mixes, key=clutter)
    while True:  # descend, one generator at a time
        start = best
        for vector, times in zip(generators, multiples):
            moves = (reduced([x + k * y for x, y in zip(best, vector)]) for k in times)
            best = min(best, *moves, key=clutter)
            yield 5 * len(times) * len(board)
        if best is start:
            return best


def _dot(first: Vector, second: Vector) -> int:
    return sum(map(mul, first, second))
