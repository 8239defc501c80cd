"""Dimer tilings of any flat or wrapped region, holes included, from determinants.

The method is Kasteleyn's: of 1961 for rectangles and tori, and of 1963 and 1967 for every planar graph.

The signed matrix K (see `matrix`) is huge but nearly triangular: read the row of a black cell as an
equation, and it gives the white cell above in terms of white cells below and beside. So every white cell
is a combination of the *sources*, the white cells with no cell below; and only the equations of the
*sinks*, the black cells with no cell above, are left. Their determinant has about half the board's width
in rows, and one more for every two holes. A torus doubles that, and so does a graph that is not bipartite.
An upright edge of weight 0 makes one more sink.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import ceil, log2, prod

from tilings.budget import Budget, look, watched
from tilings.model.residual import Residual
from tilings.special.algebra.determinant import LARGEST_FOR_BAREISS, determinant, without_common_factors
from tilings.special.algebra.modular import Matrix
from tilings.special.dominoes.graph import Graph, graph_of, turns, weigher, whole_graph
from tilings.special.dominoes.matrix import Kasteleyn, Row, Terms, terms

SCOPE = "dominoes or lozenges, with no rules, but not in space"

Values = defaultdict[int, int]
"""For each white cell, one integer with a slot for each source's coefficient. A missing cell is a source."""

_BYTES_PER_CELL = 300
_FEW_SINKS = 40  # so few that a search for separate parts would cost more than it could save
_ROWS_A_BATCH = 256
_STAGE = "setting up the determinant"


def applies(problem: Residual) -> bool:
    """Whether the tilings are the perfect matchings of a graph in the plane, or on a cylinder or a torus."""
    return problem.plain_dimers and problem.grid.dimension == 2


def count(problem: Residual, budget: Budget) -> int:
    """The number of tilings of the board, or the sum of their whole weights."""
    budget.reserve(_BYTES_PER_CELL * len(problem.region), "listing the cells")
    weigh = weigher(problem)
    total = _total_with_sign if problem.weights and problem.weights.has_negatives else _total
    whole = terms(whole_graph(problem.region, weigh))
    if _sinks(whole) <= _FEW_SINKS // (2 if weigh else 1):  # weights make each sink dearer
        return total(whole, budget)

    grid, chosen = problem.grid, []
    parts = grid.components(problem.region.cells)
    for part in watched(parts, 64):
        # The rows may run in two or three directions; the one with the fewest sinks has the smallest matrix.
        ways = [
            terms(graph_of(grid, part, turn, weigh=weigh)) if turn or len(parts) > 1 else whole
            for turn in turns(grid)
        ]
        if not all(ways):
            return 0
        chosen.append(min(ways, key=_sinks))
    return prod(total(found, budget) for found in chosen)


def count_matchings(graph: Graph, budget: Budget) -> int:
    """The number of perfect matchings, or their weight if none is negative, with the rows as they run."""
    return _total(terms(graph), budget)


def _sinks(found: Terms) -> int:
    return len(found[0][1].sinks) if found else 0


def _total(found: Terms, budget: Budget) -> int:
    if len(found) == 1:
        return found[0][1].magnitude(_determinant(found[0][1], budget))
    return abs(_sum_of_terms(found, budget))


def _total_with_sign(found: Terms, budget: Budget) -> int:
    """For weights that may be negative. The sign that the matrices add shows when all are made positive."""
    if not (total := _sum_of_terms(found, budget)):
        return 0
    graph = found[0][1].graph
    weigh = graph.weigh
    assert weigh is not None
    positive = terms(replace(graph, weigh=lambda domino: abs(weigh(domino))))
    return total if _sum_of_terms(positive, budget) > 0 else -total


def _sum_of_terms(found: Terms, budget: Budget) -> int:
    """The total, or minus it. The matrices share their pivots, so reducing changes their signs alike."""
    total = 0
    for factor, matrix in found:
        value = _determinant(matrix, budget)
        total += factor * (value if matrix.graph.is_bipartite else matrix.pfaffian(value, budget))
    return total and total // len(found)


def _determinant(matrix: Kasteleyn, budget: Budget) -> int:
    """That of K, up to a sign that depends only on the graph and on which weights are 0."""
    graph = matrix.graph
    if graph.weigh:
        return _weighted_determinant(matrix, budget)
    # From one row to the next, coefficients grow by a factor of at most 1 + sqrt(2), which is less than
    # 1.3 bits. On hexagons they may grow by 6, and double from one column to the next as well.
    degree, slot_bits = len(graph.stencils[0]), 13 * graph.height // 10
    if degree == 6:
        slot_bits = 26 * graph.height // 10 + len({cell % graph.stride for cell in watched(graph.cells)})
    reduced = _reduced(partial(_left_over_of_signs, matrix), len(matrix.sinks), slot_bits // 8 + 2, budget)
    # Hadamard's bound is the product of the rows' lengths. Two parallel edges share an entry.
    can_shorten = degree == 4 and not matrix.extra and len(reduced) > LARGEST_FOR_BAREISS  # else no use
    squared = _mean_squared_length(matrix) if can_shorten else degree
    return determinant(reduced, ceil(len(matrix.blacks) * log2(squared) / 2) + len(matrix.extra), budget)


def _mean_squared_length(matrix: Kasteleyn) -> float:
    """Of the rows of K on squares with no seam, once they are shortened. Their geometric mean is no larger.

    The rows of the cells two to the left and two above are orthogonal, and each shares at most one entry
    with this row. To subtract its projection on one keeps the determinant, and takes 1/4 or more off the
    squared length. That saves a tenth of the primes, and more on a board with many holes.
    """
    cells, stride, quarters = matrix.graph.cells, matrix.graph.stride, 0
    for black in watched(matrix.blacks):
        for step in 1, stride:
            quarters += 4 * (black + step in cells)
            if black - step in cells:
                quarters += 3 if black - 2 * step in cells else 4
    return max(1, quarters / (4 * len(matrix.blacks)))


def _weighted_determinant(matrix: Kasteleyn, budget: Budget) -> int:
    (rows, gauge), stride = matrix.gauged(), matrix.graph.stride
    # The same sweep, with nothing left to cancel, bounds the coefficients.
    positive = [
        (b, -abs(pivot), [(w, abs(entry), m) for w, entry, m in row]) for b, pivot, row in watched(rows)
    ]
    largest = max(_left_over(positive, stride, defaultdict(lambda: 1), budget), default=0)
    reduced = _reduced(
        partial(_left_over, rows, stride), len(matrix.sinks), largest.bit_length() // 8 + 1, budget
    )
    # Much of what the gauge put in is a factor of a whole row or column.
    common, reduced = without_common_factors(reduced, budget)
    if not common:
        return 0
    gauge /= common
    # A determinant is at most the product of its rows' absolute sums.
    bits = abs(gauge.numerator).bit_length() - gauge.denominator.bit_length() + 2
    lengths = (abs(pivot) + sum(abs(entry) for _, entry, _ in row) for _, pivot, row in watched(matrix.rows))
    bits += ceil(sum(log2(length or 1) for length in lengths))
    return determinant(reduced, max(bits, 0), budget) * gauge.denominator // gauge.numerator


def _reduced(
    sweep: Callable[[Values, Budget], Iterator[int]], size: int, width: int, budget: Budget
) -> Matrix:
    """What a sweep leaves of K: a row for each source, and a column for each sink. `width` is in bytes."""
    budget.reserve(size**2 * (3 * width + 40), _STAGE)
    sources = (1 << 8 * width * number for number in range(size))
    half = 1 << (8 * width - 1)  # added to each slot, it turns signed digits into plain bytes
    halves = int.from_bytes(half.to_bytes(width, "little") * size, "little")
    columns, starts = [], range(0, width * size, width)
    for packed in sweep(defaultdict(sources.__next__), budget):
        look()
        digits = (packed + halves).to_bytes(width * size, "little")
        columns.append([int.from_bytes(digits[at : at + width], "little") - half for at in starts])
    return [list(row) for row in zip(*columns)]


def _left_over(rows: list[Row], stride: int, value: Values, budget: Budget) -> Iterator[int]:
    """The equations of the sinks, in terms of the sources."""
    last_mention = {white: black for black, _, entries in watched(rows) for white, _, _ in entries}
    for black, pivot, entries in budget.watch(rows, _STAGE, 8):
        total = sum(entry * value[white] for white, entry, _ in entries)
        for white, _, _ in entries:
            if last_mention[white] == black:
                value.pop(white, None)
        if pivot:
            value[black - stride] = -pivot * total
        else:
            yield total


def _left_over_of_signs(matrix: Kasteleyn, value: Values, budget: Budget) -> Iterator[int]:
    """The same without weights, and without making the rows, which saves a third of a small board's time."""
    sinks, down, extra, stride = matrix.sinks, matrix.down, matrix.extra, matrix.graph.stride
    but_up, every = matrix.stencil(False), matrix.stencil(True)
    for done in range(0, len(matrix.blacks), _ROWS_A_BATCH):
        budget.check(_STAGE, done, len(matrix.blacks))
        batch = matrix.blacks[done : done + _ROWS_A_BATCH]
        for white in [white for white in value if white > batch[0] + stride and white not in extra]:
            del value[white]  # it has had its last use
        for black in batch:
            total, is_sink = 0, black in sinks
            for step, side, upper, _ in every if is_sink else but_up:
                if (white := black + step) in down:
                    if side > 0 if upper is None else side == down[black + upper]:
                        total += value[white]
                    else:
                        total -= value[white]
            if black in extra:
                total += sum(sign * value[white] for white, sign, _ in extra[black])
            if is_sink:
                yield total
            else:
                value[black - stride] = total if down[black - stride] > 0 else -total
