"""A tiling by dominoes or lozenges as a surface (Thurston, 1990).

Point each edge of the grid clockwise round its white cell, whose coordinates have an even sum. Along an edge
the height rises by 1, unless the edge cuts a tile: then it falls by 3, or among triangles by 2. So it comes
back to itself round every cell. Round a hole it comes back only if that has as many white cells as black.

Two tilings always differ by a true function, since they go wrong by the same amount round each hole. So one
can be above another on any flat board, and there is a lowest and a highest.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import Any

from tilings.budget import in_force, watched
from tilings.errors import BadInput
from tilings.geometry.grid import Cell, Corner, Grid, Placement
from tilings.model.problem import Setting
from tilings.model.tiling import Tiling, on_cells
from tilings.model.weights import Number
from tilings.special.dominoes.matching import dominoes, maximum_matching

Edge = tuple[Corner, Corner]

SCOPE = "dominoes or lozenges with no rules, on a flat board of squares or triangles"


def applies(problem: Setting) -> bool:
    """Whether the problem's tilings are all the surfaces over its board."""
    return problem.plain_dimers and problem.grid.is_planar and problem.grid.is_bipartite


def _sides(grid: Grid, cells: Iterable[Cell]) -> dict[Edge, list[Cell]]:
    """Each pointed edge, with the one or two cells beside it."""
    sides: defaultdict[Edge, list[Cell]] = defaultdict(list)
    for cell in watched(cells, 512):
        corners = [*grid.outline(cell)][:: -1 if sum(cell) % 2 else 1]
        for edge in zip(corners, corners[1:] + corners[:1]):
            sides[edge].append(cell)
    return sides


def of_tiling(tiling: Tiling[Any]) -> dict[Corner, int]:
    """The height of each corner. The first of each part of the board has 0. Rules and supplies do no harm."""
    problem = (tiling := on_cells(tiling)).problem
    flat = problem.on_grid and problem.grid.is_planar and problem.grid.is_bipartite
    if not flat or any(len(piece.cells) != 2 for piece in tiling) or 2 * len(tiling) < len(problem.region):
        raise BadInput(
            "heights belong to dominoes or lozenges that cover a flat board of squares or triangles, "
            "such as 8x8 or hexagon:3,4,5"
        )
    laid, fall = {piece.cells for piece in tiling}, len(problem.grid.outline((0, 0))) - 1
    steps: defaultdict[Corner, list[tuple[Corner, int]]] = defaultdict(list)
    for (tail, head), beside in watched(_sides(problem.grid, problem.region).items()):
        rise = -fall if tuple(beside) in laid else 1
        steps[tail].append((head, rise))
        steps[head].append((tail, -rise))
    found: dict[Corner, int] = {}
    for first in sorted(steps):
        reached = [first] * (first not in found)
        found.setdefault(first, 0)
        for corner in reached:  # grows as we go
            for other, rise in steps[corner]:
                if other not in found:
                    found[other] = found[corner] + rise
                    reached.append(other)
                elif jump := abs(found[corner] + rise - found[other]):
                    raise BadInput(
                        f"this tiling has no height function: once round a hole, it changes by {jump}, "
                        "since the hole takes more cells of one colour than of the other. Use balanced holes"
                    )
    return dict(sorted(found.items()))


def extreme(grid: Grid, tiles: Collection[Placement], highest: bool) -> list[Placement]:
    """The highest or the lowest tiling of the board that these tile, in linear time.

    Lift each corner by as many steps as the edges allow, the outer rim staying put. An edge lets one of its
    ends go a step further than the other, so that is a shortest path with lengths 0 and 1.
    """
    laid, found = set(tiles), []
    for part in grid.components(cell for tile in tiles for cell in tile):
        sides = _sides(grid, part)
        arcs: defaultdict[Corner, list[tuple[Corner, int]]] = defaultdict(list)
        for (tail, head), beside in watched(sides.items()):
            along = (tuple(beside) in laid) == highest
            is_inner = len(beside) == 2  # a hole's rim moves as a whole
            arcs[tail].append((head, is_inner and along))
            arcs[head].append((tail, is_inner and not along))
        lift: dict[Corner, int] = {}
        queue = deque([(min(arcs), 0)])
        while queue:
            corner, steps = queue.popleft()
            if corner not in lift:
                lift[corner] = steps
                for other, length in arcs[corner]:
                    (queue.append if length else queue.appendleft)((other, steps + length))
        # An edge cuts a tile now if it did before, unless one of its ends has moved further than the other.
        for (tail, head), beside in watched(sides.items()):
            if len(beside) == 2 and (tuple(beside) in laid) == (lift[tail] == lift[head]):
                found.append(tuple(beside))
    return found


def lowest(problem: Setting) -> list[Placement]:
    """The lowest tiling, or nothing if there is no tiling."""
    grid, partner = problem.grid, maximum_matching(problem.region, in_force())
    return extreme(grid, dominoes(grid, partner), False) if len(partner) == len(problem.region) else []


def volume_weights(problem: Setting, q: Number) -> dict[Placement, Number]:
    """Weights under which a tiling weighs q to the number of steps by which it lies above the lowest."""
    if not applies(problem) or not q:
        raise BadInput(f"volume takes a weight other than 0, and is for {SCOPE}")
    return {piece: Fraction(q) ** steps for piece, steps in watched(volumes(problem).items())}


def volumes(problem: Setting) -> dict[Placement, int]:
    """Numbers that add up, over a tiling, to the steps by which it lies above the lowest.

    Lifting one corner swaps two flat dominoes for two upright, or moves an upright lozenge one place along
    its row. So give those a number that grows across the board. Then take from the numbers at each white
    cell that of its piece in the lowest tiling, which therefore has 0.
    """
    grid, bottom = problem.grid, lowest(problem)

    def power(piece: Placement) -> int:
        (row, column), (last_row, _) = piece
        if not grid.is_square:  # of the regular grids, only squares and triangles have heights
            return -(row + column) // 2 if last_row > row else 0
        return 0 if last_row > row else -row if (row + column) % 2 else row

    board = {cell for piece in bottom for cell in piece}
    base = {cell: power(piece) for piece in bottom for cell in piece if not sum(cell) % 2}
    pieces = (
        (white, tuple(sorted((white, other))))
        for white in watched(base)
        for other in grid.neighbours(white)
        if other in board
    )
    return {piece: power(piece) - base[white] for white, piece in pieces}
