"""Cut a board into any rectangles, or any connected pieces, by sweeping the cuts and never listing a tile."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice
from random import Random
from typing import Any

from tilings.budget import Budget, watched
from tilings.cover.cuts import cuts_of, pieces_joined
from tilings.cover.encoding import area_is_possible
from tilings.cover.instance import Option, pieces_of
from tilings.cover.order import narrowest
from tilings.cover.strips import Strip
from tilings.cover.symmetries import symmetries
from tilings.engines import batches, walks
from tilings.engines.frontier import transfer
from tilings.engines.frontier.counting import total_weight
from tilings.engines.frontier.graph import FrontierGraph
from tilings.engines.frontier.plan import Plan
from tilings.engines.partitions import BARE, Partitions
from tilings.geometry.grid import Cell, Placement
from tilings.model.dissection import CONNECTED
from tilings.model.residual import Residual
from tilings.model.rules import OPTIONAL

SCOPE = "the tiles rectangles or connected, with no rules, on a board with no seam"
_SMALLEST_BY_CUTS = 7  # cells in a connected piece. The frontier is quicker with a list of smaller ones

Pieces = list[Placement]


def applies(problem: Residual) -> bool:
    """Whether the tilings are all the ways to cut the board into pieces of one kind."""
    if not problem.on_grid or problem.grid.wraps or any(rule.kind != OPTIONAL for rule in problem.rules):
        return False
    if problem.dissection:
        return not problem.has_shapes or problem.unlimited
    if not problem.on_squares or problem.gaps or not problem.unlimited:
        return False
    _, _, height, width = problem.box
    if 2 * len(problem.tiles) < height * width:
        return False
    sides = [
        (1 + shape[-1][0], 1 + max(column for _, column in shape), len(shape))
        for shape in problem.tile_of_shape
    ]
    fitting = [(rows, columns) for rows, columns, _ in sides if rows <= height and columns <= width]
    return len(fitting) == height * width and all(rows * columns == area for rows, columns, area in sides)


def pays(problem: Residual) -> bool:
    """Whether to prefer this to the frontier."""
    cuts = problem.dissection
    return not cuts or not cuts.is_listed or (cuts.size or 0) >= _SMALLEST_BY_CUTS


def count(problem: Residual, budget: Budget, modulus: int | None = None, weight: int = 1) -> int:
    """The number of dissections. Each connected piece multiplies by `weight`."""
    if not _is_connected(problem):
        return total_weight(cuts_of(problem.region), budget, modulus=modulus)
    if not area_is_possible(problem):
        return 0
    make = partial(_sweeper, problem, _sweep_order(problem, budget), weight, modulus)
    return batches.unless_too_large(make, budget)


def _sweeper(
    problem: Residual, cells: list[Cell], weight: int, modulus: int | None, budget: Budget
) -> batches.Sweeper:
    return batches.Sweeper(_Connected(problem, cells, weight), modulus)


def classes(problem: Residual, budget: Budget) -> int:
    """The number up to symmetry, by Burnside's lemma. Unlike the count, this visits every dissection."""
    group, fixed = symmetries(problem, budget), 0
    for pieces in map(set, listing(problem, budget)):
        fixed += sum(all(motion.of_placement(piece) in pieces for piece in pieces) for motion in group)
    return fixed // len(group)


def listing(problem: Residual, budget: Budget) -> Iterator[Pieces]:
    """Each dissection once."""
    graph, pieces = _graph(problem, budget)
    return map(pieces, walks.paths(graph, budget))


def draws(problem: Residual, budget: Budget, rng: Random) -> Iterator[Pieces]:
    """Uniform dissections without end."""
    graph, pieces = _graph(problem, budget)
    return map(pieces, walks.random_paths(graph, budget, rng))


def first(problem: Residual, budget: Budget) -> Pieces | None:
    """One dissection, if there is any. A line that winds through the board often cuts into equal pieces."""
    size = (problem.dissection.size if problem.dissection else None) or 0
    for key, _ in problem.grid.directions if size and not problem.gaps else ():
        keyed = sorted((key(cell), cell) for cell in problem.region)
        lines = ([cell for _, cell in line] for _, line in groupby(keyed, lambda each: each[0][0]))
        snake = (cell for k, line in enumerate(lines) for cell in line[:: -1 if k % 2 else 1])
        pieces = [tuple(sorted(islice(snake, size))) for _ in range(len(problem.region) // size)]
        if all(len(problem.grid.components(piece)) == 1 for piece in budget.watch(pieces, "cutting", 16)):
            return pieces
    return next(listing(problem, budget), None)


def transfer_of(strip: Strip, n: int, budget: Budget) -> transfer.Transfer:
    """The transfer matrix of a strip, from its member n on, by steps of 2."""
    short, long = strip.at(n), strip.at(n + 2)
    if not _is_connected(short):
        by_columns = strip.family.long_sides == (1,)
        return transfer.of_covers(cuts_of(short.region, by_columns), cuts_of(long.region, by_columns), budget)
    key = strip.crossing(short.region.cells, long.region.cells)[0]
    period = 2 * strip.family.cross_section
    first, second = (_Connected(each, sorted(each.region, key=key), period=period) for each in (short, long))
    return transfer.Transfer(second, first.steps, second.steps, budget)


def _is_connected(problem: Residual) -> bool:
    return problem.dissection is not None and problem.dissection.kind == CONNECTED


def _graph(problem: Residual, budget: Budget) -> tuple[walks.StateGraph[Any, Any], Callable[[Any], Pieces]]:
    """The graph of states, and what turns a path's labels into pieces."""
    if _is_connected(problem):
        return (graph := _Connected(problem, _sweep_order(problem, budget))), graph.pieces
    joined = partial(pieces_joined, problem.region)
    return FrontierGraph(Plan(cuts_of(problem.region), budget), budget), lambda path: joined(pieces_of(path))


def _sweep_order(problem: Residual, budget: Budget) -> list[Cell]:
    grid, board = problem.grid, problem.region
    edges = [
        Option((cell, other)) for cell in board for other in grid.neighbours(cell) if cell < other in board
    ]
    # A slanting frontier has far more states: its cells are not neighbours, and so may be apart or not.
    keys = [key for key, handicap in grid.directions if handicap == grid.directions[0].handicap]
    orders = [[sorted(part, key=key) for key in keys] for part in grid.components(board.cells)]
    return [cell for each, best in zip(orders, narrowest(orders, edges, budget)) for cell in each[best]]


class _Connected(Partitions):
    """The partitions of a board's cells, which are swept in this order."""

    def __init__(self, problem: Residual, cells: Sequence[Cell], weight: int = 1, period: int = 0) -> None:
        cuts, number = problem.dissection, {cell: k for k, cell in enumerate(watched(cells))}
        assert cuts is not None
        self._cells = cells
        self._earlier = [
            sorted(number[other] for other in problem.grid.neighbours(cell) if number.get(other, k) < k)
            for k, cell in enumerate(watched(cells))
        ]
        optional = set(map(number.__getitem__, problem.may_be_bare(cells)))
        most = cuts.most
        if cuts.size and not period and len(cells) <= 4 * cuts.size:  # that there are so few prunes well
            most = min(len(cells) // cuts.size, len(cells) if most is None else most)
        super().__init__(self._earlier, cuts.size, cuts.least, most, optional, weight, period)

    def pieces(self, labels: Sequence[int]) -> Pieces:
        """Those of a path."""
        cells, laid = self._cells, [vertex for vertex, label in enumerate(labels) if label != BARE]
        whole = (
            (cells[vertex], cells[other])
            for vertex in laid
            for k, other in enumerate(self._earlier[vertex])
            if labels[vertex] >> k & 1
        )
        return pieces_joined(map(cells.__getitem__, laid), whole)
