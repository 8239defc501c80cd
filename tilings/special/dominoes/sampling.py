"""Random tilings by dominoes or lozenges, of any region, from the inverse Kasteleyn matrix.

The black cells choose their partners in reading order. If `count` tilings agree with the choices so far,
then K(b, w) K^-1(w, b) count of them join b to w, where K is the Kasteleyn matrix of the cells still
bare. So one random integer below `count` picks a partner with exactly the right probability. With weights,
a tiling counts as many times as it is heavy.

The inverse is never formed. For each white cell at the frontier that is already taken we keep a column:
the parameters (see `elimination`) of the solution that is `count` on that cell and 0 on the other taken ones.
A choice exchanges one column for another, as a simplex pivot does. A tiling of n cells on a board of
width w costs O(n w^2) operations on integers of O(n) bits.

That needs a planar bipartite graph. On a torus, or round an odd cylinder, the edges across a seam are
therefore settled first, one at a time, each by counting the tilings that use it.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from tilings.budget import Budget, look
from tilings.engines.walks import LONG_PATH
from tilings.geometry.grid import Placement
from tilings.model.residual import Residual
from tilings.special.dominoes import kasteleyn
from tilings.special.dominoes.elimination import Columns, Record, Vector, dot, eliminate, replay, times, undo
from tilings.special.dominoes.graph import UP, Edge, Graph, upright_parts
from tilings.special.dominoes.matrix import terms

WIDEST_FOR_THE_FRONTIER = 6
WIDEST_STRIP = 8


def applies(problem: Residual) -> bool:
    """Whether the board has a Kasteleyn matrix, and is bipartite once its seams are cut."""
    return kasteleyn.applies(problem) and problem.grid.plane.is_bipartite


def pays(problem: Residual) -> bool:
    """Whether to prefer this to the frontier. A long, odd seam takes many counts to settle.

    On a long strip the frontier takes linear time, where this method's numbers grow with the length.
    """
    if problem.area > LONG_PATH and min(problem.box[2:]) <= WIDEST_STRIP // (1 + problem.grid.wraps):
        return False
    return problem.grid.is_bipartite or min(problem.box[2:]) > WIDEST_FOR_THE_FRONTIER


def draws(problem: Residual, budget: Budget, rng: Random) -> Iterator[list[Placement]]:
    """Independent random tilings, without end; nothing if there is no tiling."""
    parts: list[Callable[[], Iterator[Placement]]] = []
    for graph in upright_parts(problem, budget):
        if not (found := terms(graph)):
            return
        if _obstacle(graph):
            if not (count := kasteleyn.count_matchings(graph, budget)):
                return
            parts.append(partial(_draw_from_seams, graph, count, budget, rng))
        elif isinstance(record := eliminate(found[0][1], budget), Record):
            parts.append(partial(_draw, record, budget, rng))
        else:
            return
    while True:
        yield [domino for draw in parts for domino in draw()]


def _obstacle(graph: Graph) -> Edge | None:
    """An edge across a seam that keeps the graph from being bipartite, or else from being planar."""
    odd = (edge for edge in graph.seams if (edge.head - edge.tail) % 2 == 0)
    return next(odd, graph.seams[0] if graph.is_toroidal else None)


def _draw_from_seams(graph: Graph, count: int, budget: Budget, rng: Random) -> Iterator[Placement]:
    while edge := _obstacle(graph):
        cells = {number: cell for number, cell in graph.cells.items() if number not in edge[:2]}
        seams = tuple(seam for seam in graph.seams if seam.tail in cells and seam.head in cells)
        ways = kasteleyn.count_matchings(rest := replace(graph, cells=cells, seams=seams), budget)
        using = ways * graph.weight(*edge)
        if rng.randrange(count) < using:
            yield graph.domino(*edge)
            graph, count = rest, ways
        else:
            graph = replace(graph, seams=tuple(seam for seam in graph.seams if seam != edge))
            count -= using
    record = eliminate(terms(graph)[0][1], budget)
    assert isinstance(record, Record), "what is left has a tiling"
    yield from _draw(record, budget, rng)


def _draw(record: Record, budget: Budget, rng: Random) -> Iterator[Placement]:
    count, domino, stride = record.total, record.graph.domino, record.graph.stride
    taken: Columns = {}
    for step in replay(record, taken, "choosing dominoes", budget):
        if step.pivot and step.black - stride not in taken:
            yield domino(step.black, step.black - stride, UP)  # that cell's last chance
            continue
        column, rank = undo(step, taken, count, stride), rng.randrange(count)
        for white, entry, form, move in step.edges:
            using = 0 if white in taken else entry * dot(form, column) // step.scale
            if (rank := rank - using) < 0:
                column = times(entry, column)
                _exchange(taken, form, step.scale, column, count, using)
                taken[white], count = column, using
                yield domino(step.black, white, move)
                break
        assert rank < 0, "the counts for a cell's partners add up to the count of tilings"


def _exchange(taken: Columns, form: Vector, scale: int, column: Vector, count: int, remaining: int) -> None:
    """Make every column 0 on the cell with this form: a becomes (a remaining - b overlap) / count.

    Long division is the slowest step, so each column divides once, to `shift` binary places. The result
    is known to be an integer and the error is below 1/2, so rounding recovers it exactly.
    """
    largest = max(map(int.bit_length, column))
    for white, other in taken.items():
        look()
        overlap = dot(form, other) // scale
        if overlap or remaining != count:
            shift = max(largest, *map(int.bit_length, other)) + 2
            keep, remove, half = (remaining << shift) // count, (overlap << shift) // count, 1 << (shift - 1)
            taken[white] = [(a * keep - b * remove + half) >> shift for a, b in zip(other, column)]
