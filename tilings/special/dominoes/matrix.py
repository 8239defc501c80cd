"""Kasteleyn's matrix (1963, 1967): signs on a graph's edges, under which its tilings do not cancel.

The matrix A is skew, with a row and a column for each cell. A term of its Pfaffian is a tiling, whose sign
is the parity of the crossings when the cells are set out in reading order and each domino is an arc. The
edges that lead down from a row alternate in sign along it, and that undoes every crossing, on squares,
triangles and hexagons alike. One seam is undone as well. With two, a tiling that crosses them h and k times
keeps the sign (-1)^(hk), and it takes four matrices to be rid of that.

If the graph is bipartite, the Pfaffian is the determinant of the block K that has a row for each black
cell and a column for each white one. If not, K is all of A, each cell being both black and white, and its
determinant is the Pfaffian's square.

With weights, an entry is its edge's sign times its weight, and a term is a tiling's weight.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import gcd, isqrt, lcm, prod

from tilings.budget import Budget, watched
from tilings.special.algebra.determinant import with_pfaffian_sign
from tilings.special.dominoes.graph import DOWN, UP, Graph, Offset

Entry = tuple[int, int, Offset]
"""A white cell, the entry of the edge that leads to it, and the edge's move: empty if it is no domino."""

Row = tuple[int, int, list[Entry]]
"""A black cell; the entry of the edge to the cell above, if that is the row's *pivot*, or else 0; and its
other entries. No row below mentions a pivot's cell, so the row can be read as an equation that gives it."""


@dataclass(frozen=True)
class Kasteleyn:
    """A graph with signs. An entry of A is its edge's sign above the diagonal, and minus that below.

    Attributes:
        graph: The graph.
        down: For each cell, the sign of the edges that lead down from it. Level edges have +1.
        extra: The entries that the graph's stencils do not give, without their weights.
    """

    graph: Graph
    down: dict[int, int]
    extra: dict[int, list[Entry]]

    @cached_property
    def blacks(self) -> list[int]:
        """The cells that have a row in K, from the last to the first."""
        black, cells = self.graph.black, watched(reversed(self.graph.cells))
        return [cell for cell in cells if cell & 1 == black] if self.graph.is_bipartite else list(cells)

    @cached_property
    def sinks(self) -> set[int]:
        """The black cells whose rows have no pivot."""
        stride, cells = self.graph.stride, self.graph.cells
        sinks = {black for black in watched(self.blacks) if black - stride not in cells}
        if self.graph.weigh:  # 0 is no pivot
            weight, others = self.graph.weight, watched(set(self.blacks) - sinks)
            sinks |= {black for black in others if not weight(black, black - stride, UP)}
        # A cell that a lower row mentions, across a seam, can no longer be solved for.
        early = {w + stride for b, entries in self.extra.items() for w, _, _ in entries if w + stride <= b}
        return sinks | early.intersection(self.blacks) if early else sinks

    def stencil(self, with_up: bool) -> list[tuple[int, int, int | None, Offset]]:
        """Each move from a black cell, after its step and the two factors of its entry.

        One is the side of the diagonal. The other is in `down`, this far away, unless the move is level.
        """
        return [
            (step, 1 if step > 0 else -1, min(step, 0) if move[0] else None, move)
            for move, step in self.graph.stencils[self.graph.black].items()
            if with_up or move != UP
        ]

    @cached_property
    def rows(self) -> list[Row]:
        """The rows of K, from the bottom of the board upwards."""
        graph, down, stencils, rows = self.graph, self.down, (self.stencil(False), self.stencil(True)), []
        for black in watched(self.blacks, 64):
            is_sink = black in self.sinks
            pivot = 0 if is_sink else -down[black - graph.stride]
            entries = [
                (black + step, side if upper is None else side * down[black + upper], move)
                for step, side, upper, move in stencils[is_sink]
                if black + step in down
            ]
            entries += self.extra.get(black, [])
            if graph.weigh:
                pivot = pivot and pivot * graph.weight(black, black - graph.stride, UP)
                entries = [(w, sign * graph.weight(black, w, move), move) for w, sign, move in entries]
            rows.append((black, pivot, entries))
        return rows

    def gauged(self) -> tuple[list[Row], Fraction]:
        """The rows of a whole matrix whose pivots are just their signs, and its determinant over that of K.

        To multiply the weights at one cell by a constant multiplies every tiling's weight alike, and so
        changes no probability. Each white cell's column is divided by what clears its pivot, and each row
        is multiplied by the least that keeps it whole, which may be a fraction.
        """
        if not self.graph.weigh:
            return self.rows, Fraction(1)
        rows, stride = [], self.graph.stride
        divisors: dict[int, int] = {}
        gained, lost = [], []
        for black, pivot, entries in watched(self.rows, 16):
            factor = lcm(*[divisors.get(white, 1) for white, entry, _ in entries if entry])
            whole = [factor // divisors.get(white, 1) * entry for white, entry, _ in entries]
            common, sign = gcd(factor * pivot, *whole) or 1, pivot and -self.down[black - stride]
            rows.append((black, sign, [(w, each // common, m) for each, (w, _, m) in zip(whole, entries)]))
            if pivot:
                divisors[black - stride] = factor * pivot * sign // common
                lost.append(pivot * sign)
            else:
                gained.append(factor)
                lost.append(common)
        return rows, Fraction(prod(watched(gained, 1)), prod(watched(lost, 64)))

    def plus(self, edges: Iterable[tuple[int, int, int, Offset, Offset]]) -> Kasteleyn:
        """The matrix with more edges: each has two cells, its entry in the first's row, and both moves."""
        extra = {cell: entries.copy() for cell, entries in self.extra.items()}
        for one, other, sign, there, back in edges:
            extra.setdefault(one, []).append((other, sign, there))
            extra.setdefault(other, []).append((one, -sign, back))
        return replace(self, extra=extra)

    def magnitude(self, determinant: int) -> int:
        """The Pfaffian's absolute value, given the determinant of K up to its sign."""
        return abs(determinant) if self.graph.is_bipartite else isqrt(abs(determinant))

    def pfaffian(self, determinant: int, budget: Budget) -> int:
        """The Pfaffian with its sign, given the same."""
        upper: dict[int, dict[int, int]] = {cell: {} for cell in watched(self.graph.cells)}
        for black, pivot, entries in watched(self.rows):
            for white, sign, _ in [*entries, (black - self.graph.stride, pivot, UP)]:
                if sign and white < black:
                    upper[white][black] = upper[white].get(black, 0) - sign
                elif sign and self.graph.is_bipartite:  # or the other cell's row has this entry too
                    upper[black][white] = upper[black].get(white, 0) + sign
        return with_pfaffian_sign(self.magnitude(determinant), upper, budget)


Terms = list[tuple[int, Kasteleyn]]


def terms(graph: Graph) -> Terms:
    """Matrices with factors. The mean of factor times Pfaffian is the count, or minus the count.

    There are none if the cells do not pair off by number, and one for a planar graph.
    For a torus, 4 (-1)^(hk) = 2 + 2 (-1)^h + 2 (-1)^k - 2 (-1)^(h + k).
    """
    plain = Kasteleyn(graph, vertical_signs(graph), {})
    if len(graph.cells) % 2 or (graph.is_bipartite and 2 * len(plain.blacks) != len(graph.cells)):
        return []
    if not graph.seams:
        return [(1, plain)]
    position = {cell: index for index, cell in enumerate(watched(graph.cells))}

    def twisted(across: int, down: int) -> Kasteleyn:
        edges = []
        for seam in watched(graph.seams):
            if seam.move == DOWN:
                sign = down * (-1) ** graph.height * plain.down[seam.tail]
            else:  # its arc spans a row, and so crosses every arc that comes from the rows above
                sign = across * (-1) ** position[seam.head]
            edges.append((seam.head, seam.tail, sign, seam.backwards.move, seam.move))
        return plain.plus(edges)

    if not graph.is_toroidal:
        return [(1, twisted(1, 1))]
    return [(2, twisted(1, 1)), (2, twisted(-1, 1)), (2, twisted(1, -1)), (-2, twisted(-1, -1))]


def vertical_signs(graph: Graph) -> dict[int, int]:
    """For each cell, the sign of the edges that lead down from it.

    The signs alternate along the cells of a row. Skipping the holes, where alternating by column
    would not, is what keeps the count right around a hole of odd area.
    """
    signs: dict[int, int] = {}
    stride, next_row, sign = graph.stride, 0, 1
    for cell in watched(graph.cells):
        if cell < next_row:
            sign = -sign
        else:
            next_row, sign = cell - cell % stride + stride, 1
        signs[cell] = sign
    return signs
