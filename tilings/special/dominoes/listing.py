"""Listing dimer tilings without dead ends: keep one perfect matching, and bend it to each choice."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any

from tilings.budget import Budget, watched
from tilings.cover.encoding import exact_cover
from tilings.cover.order import sweep_order
from tilings.geometry.grid import Placement
from tilings.model.cells import Piece, placement_of
from tilings.model.residual import Residual
from tilings.special.dominoes.graph import whole_graph
from tilings.special.dominoes.matching import augment


def generate(problem: Residual, budget: Budget, first: Collection[Piece]) -> Iterator[list[Placement]]:
    """Every tiling, starting with `first`, in the engine's order. The time between two is polynomial."""
    graph = whole_graph(problem.region)
    number = {cell: number for number, cell in watched(graph.cells.items())}
    swept: Sequence[Any]
    swept = sweep_order(problem, budget) if problem.on_squares else exact_cover(problem, budget).primary
    order, favourites = [number[cell] for cell in watched(swept)], set(map(placement_of, first))
    # Always a tiling that agrees with the dominoes laid.
    mate = {number[piece.cells[end]]: number[piece.cells[1 - end]] for piece in first for end in (0, 1)}
    free = set(order)
    laid: list[Placement] = []

    @cache
    def choices(cell: int) -> list[tuple[int, Placement]]:
        found = [(edge.head, graph.domino(*edge)) for edge in graph.edges(cell)]
        return sorted(found, key=lambda choice: (choice[1] not in favourites, choice))

    def can_pair(cell: int, other: int) -> bool:
        """Pair two cells that have left `free`, if an augmenting path can then join their old partners."""
        if mate[cell] != other:
            start, end = mate[cell], mate[other]
            del mate[start], mate[end]
            if augment(graph, mate, start, free, budget):
                mate[start], mate[end] = cell, other
                return False
            mate[cell], mate[other] = other, cell
        return True

    def cover_next(position: int) -> Iterator[int]:
        """Lay each possible domino on the first free cell. Yield that cell's position while it lies there."""
        while (cell := order[position]) not in free:
            position += 1
        for other, domino in choices(cell):
            if other in free:
                free.difference_update((cell, other))
                if can_pair(cell, other):
                    laid.append(domino)
                    yield position
                    laid.pop()
                free.update((cell, other))

    path = [cover_next(0)]
    while path:
        budget.check("listing tilings")
        if (position := next(path[-1], None)) is None:
            path.pop()
        elif free:
            path.append(cover_next(position))
        else:
            yield laid.copy()
