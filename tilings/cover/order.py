"""The order in which cells are swept. The number of states is exponential in the frontier's width."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain
from operator import sub
from typing import Any

from tilings.budget import Budget, watched
from tilings.cover.instance import Option
from tilings.cover.placements import fitting
from tilings.geometry.grid import Cell, Direction, Shape
from tilings.model.residual import Residual
from tilings.model.rules import NO_TOUCH

_STAGE = "choosing a direction"


def sweep_order(problem: Residual, budget: Budget, options: Iterable[Option] = ()) -> list[Cell]:
    """The cells, one connected part after another, each in the direction that keeps its frontier narrowest.

    The frontier is empty between two parts, so their costs add, however far apart they lie. Small parts
    come first, since one that has no tiling ends the sweep. Only a flat board of squares needs no `options`.
    """
    grid = problem.grid
    budget.reserve(100 * len(problem.region), _STAGE)
    if problem.on_rectangle:
        return list(budget.watch(_along_rectangle(problem, budget), _STAGE))
    parts = sorted(_parts(problem), key=len)
    orders = [[sorted(budget.watch(part, _STAGE), key=key) for key, _ in grid.directions] for part in parts]
    if problem.on_squares:
        reaches = [(each.handicap, _reach(problem, each, budget)) for each in grid.directions]
        costs = (
            [handicap * _width(order, reach, budget) for order, (handicap, reach) in zip(each, reaches)]
            for each in orders
        )
        best = [tried.index(min(tried)) for tried in costs]
    else:
        best = narrowest(orders, with_places(problem, options), budget)
    return [cell for each, k in zip(orders, best) for cell in each[k]]


def _shapes_of_places(problem: Residual) -> list[Shape]:
    return [shape for rule in problem.rules for shape in rule.shapes]


def _parts(problem: Residual) -> list[list[Cell]]:
    """Pieces that may not touch tie together the parts that share a corner."""
    is_tied = any(rule.kind == NO_TOUCH.name for rule in problem.rules) and problem.joined_by_sides
    return problem.grid.components(problem.region.cells, by_corners=True) if is_tied else problem.parts()


def with_places(problem: Residual, options: Iterable[Option]) -> Iterable[Option]:
    """For `narrowest`: a place at which a rule asks something widens the frontier as a tile there would."""
    places = [
        Option(list(map(problem.grid.wrap, cells)))
        for shape in _shapes_of_places(problem)
        for cells in fitting(problem, shape, watched(problem.region))
    ]
    return [*options, *places] if places else options


def narrowest(
    candidates: Sequence[Sequence[Sequence[Cell]]], options: Iterable[Option], budget: Budget
) -> list[int]:
    """For each part of a board, which of its candidate orders has the narrowest frontier.

    They are tried on the options themselves. On a torus, the first row's frontier stays to the end.
    """
    costs: list[list[tuple[int, int]]] = [[] for _ in candidates]
    for orders in zip(*candidates):
        number = {cell: position for position, cell in enumerate(chain.from_iterable(orders))}
        entry = list(range(len(number)))  # where each cell joins the frontier
        for option in budget.watch(options, _STAGE, 256):
            first = min(positions := [number[cell] for cell in option.primary])
            for position in positions:
                if first < entry[position]:  # a call to `min` would take twice as long
                    entry[position] = first
        joining = Counter(entry)
        for tried, order in zip(costs, orders):
            widths = list(accumulate(joining[number[cell]] - 1 for cell in order))
            tried.append((max(widths), sum(widths)))
    return [tried.index(min(tried)) for tried in costs]


def _along_rectangle(problem: Residual, budget: Budget) -> Iterable[Cell]:
    """Row by row or column by column: whichever puts a tile's last cell nearer to its first."""
    top, left, height, width = problem.box
    by_rows, by_columns = problem.grid.directions[:2]

    def span(direction: Direction, lines: int, length: int) -> int:
        steps = map(direction.key, _reach(problem, direction, budget))
        return max(line * length + along for line, along in steps if line < lines and abs(along) < length)

    if span(by_rows, height, width) <= span(by_columns, width, height):
        return problem.region
    return ((row, column) for column in range(left, left + width) for row in range(top, top + height))


def _reach(problem: Residual, direction: Direction, budget: Budget) -> list[Any]:
    """The steps from a tile's first cell to its others, the furthest first."""
    steps: set[Any] = set()
    for shape in budget.watch([*problem.tile_of_shape, *_shapes_of_places(problem)], _STAGE, 8):
        first = min(shape, key=direction.key)
        steps |= {tuple(map(sub, cell, first)) for cell in shape}
    return sorted(steps, key=direction.key, reverse=True)


def _width(order: Sequence[tuple[int, ...]], reach: list[Cell], budget: Budget) -> int:
    """The most cells, at any moment, that lie ahead and within reach of a cell that lies behind."""
    number = {cell: position for position, cell in enumerate(budget.watch(order, _STAGE))}
    change = [-1] * len(order)  # every cell leaves the frontier at its own position
    for cell in budget.watch(order, _STAGE, 256):
        for step in reach:
            if (earliest := number.get(tuple(map(sub, cell, step)))) is not None:
                change[earliest] += 1
                break
    return max(accumulate(change))
