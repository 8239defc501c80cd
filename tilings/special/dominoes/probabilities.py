"""The probability K(b, w) K^-1(w, b) of every domino or lozenge on a board (Kenyon 1997).

Column b of the inverse solves every equation but that of b, so its parameters (see `elimination`) are
enough to know it near b. And because K^-1 K is the identity, the columns of a white cell's neighbours add
up, with signs, to nothing below that cell: each column follows from a few earlier ones by additions. That
costs O(n w) operations, and O(w^2) more for each black cell with nothing above it.

On a torus, each of the four matrices has a share in proportion to its term of the count.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from operator import add

from tilings.budget import Budget, watched
from tilings.geometry.grid import Placement
from tilings.model.residual import Residual
from tilings.special.dominoes.elimination import Columns, Record, dot, eliminate, replay, times, undo
from tilings.special.dominoes.graph import UP, upright_parts
from tilings.special.dominoes.matrix import Kasteleyn, Terms, terms


def probabilities(problem: Residual, budget: Budget) -> dict[Placement, Fraction] | None:
    """The probability of every placement; `None` if there is no tiling."""
    parts = [terms(graph) for graph in watched(upright_parts(problem, budget), 64)]
    if not all(parts):
        return None
    found: dict[Placement, Fraction] = {}
    for part in parts:
        if not (chances := in_plane(part[0][1], budget) if len(part) == 1 else _on_torus(part, budget)):
            return None
        found |= chances
    return found


def in_plane(matrix: Kasteleyn, budget: Budget) -> dict[Placement, Fraction] | None:
    """The same for a graph that needs only one matrix."""
    record = eliminate(matrix, budget)
    return _of_matrix(record, budget) if isinstance(record, Record) else None


def _on_torus(four: Terms, budget: Budget) -> dict[Placement, Fraction] | None:
    uses: dict[Placement, int] = defaultdict(int)
    total = 0
    for factor, term in four:
        for halves, matrix, record in _invertible(term, budget):
            share = factor * halves * matrix.pfaffian(int(record.total / record.gauge), budget)
            total += share
            for domino, chance in watched(_of_matrix(record, budget).items(), 256):
                uses[domino] += share // chance.denominator * chance.numerator
    return {domino: Fraction(used, total) for domino, used in watched(uses.items(), 256)} if total else None


def _invertible(matrix: Kasteleyn, budget: Budget) -> Iterator[tuple[int, Kasteleyn, Record]]:
    """Matrices with inverses, to stand for one that may have none, and how many halves of it each is.

    A term that is 0 may still count a domino. A Pfaffian is linear in each entry, so the matrix is the
    mean of two that have one more edge, with the signs 1 and -1. If no one edge can bring them inverses,
    the matrix counts every domino 0 times.
    """
    found = eliminate(matrix, budget)
    if isinstance(found, Record):
        yield 2, matrix, found
    elif len(found.blacks) == (1 if matrix.graph.is_bipartite else 2):
        one, other = (found.blacks + found.whites)[-2:]
        for sign in 1, -1:
            mended = matrix.plus([(one, other, sign, (), ())])
            record = eliminate(mended, budget)
            assert isinstance(record, Record), "the new edge joins the cells that were left over"
            yield 1, mended, record


def _of_matrix(record: Record, budget: Budget) -> dict[Placement, Fraction]:
    found, domino, stride = {}, record.graph.domino, record.graph.stride
    sums: Columns = {}  # for each white cell, the signed columns of its neighbours so far
    for step in replay(record, sums, "inverting the Kasteleyn matrix", budget):
        column, unaccounted = undo(step, sums, record.total, stride), record.total
        for white, entry, form, move in step.edges:
            tilings = entry * dot(form, column) // step.scale
            if move:
                found[domino(step.black, white, move)] = Fraction(tilings, record.total)
            unaccounted -= tilings
            signed = times(entry, column)
            sums[white] = list(map(add, sums[white], signed) if white in sums else signed)
        if step.pivot:
            found[domino(step.black, step.black - stride, UP)] = Fraction(unaccounted, record.total)
    return found
