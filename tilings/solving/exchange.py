"""Meet the supplies by exchanges: tile the board without them, and then lay small windows again.

A search that spends a scarce tile first leaves a ragged edge, which a rigid tile such as the 2x2 square
cannot finish, and it learns that only at the far side of the board. A window of a finished tiling has a
closed outline, so a mistake there shows at once. This is large neighbourhood search, and a
short cut only: its failure proves nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product
from random import Random

from tilings.budget import Budget
from tilings.cover.encoding import Encoding
from tilings.cover.instance import Bounds, Item, pieces_of
from tilings.engines.search.backtrack import Backtracker, Outcome
from tilings.geometry.grid import Cell
from tilings.model.cells import Piece, placement_of
from tilings.model.region import Region
from tilings.model.residual import Residual
from tilings.model.tile import allows, supplied
from tilings.portfolio import Task, finish
from tilings.solving.partial import PartialTiling

_STAGE = "exchanging tiles"
_WINDOWS = (2, 4, 6, 10)  # sides
_NODES_PER_CELL = 4
_WINDOWS_PER_SLICE = 8


def build(
    encoding: Encoding, tile: Callable[[Residual], Task[Outcome]], budget: Budget, random: Random
) -> Task[list[Piece] | None]:
    """A tiling within the supplies, made from one that `tile` finds for looser ones."""
    problem, tiles = encoding.problem, encoding.problem.tiles
    plentiful = any(each.most is None for each in tiles)
    looser = tuple(supplied(each, 0, each.most if plentiful else None) for each in tiles)
    if looser == tiles or (start := (yield from tile(replace(problem, tiles=looser))).pieces) is None:
        return None
    laid = PartialTiling(encoding, problem.region, budget)
    laid.lay(*encoding.of_tiling(start, ()))
    for number, window in enumerate(_windows(problem.region)):
        if (goal := _nearer(encoding.tiles, laid.times)) is None:
            break
        laid.supplies, lifted = goal, list(dict.fromkeys(laid.option_at[cell] for cell in window))
        laid.lift(*lifted)
        search = Backtracker(laid.subproblem(), budget, random)
        laid.lay(*finish(search.run(_NODES_PER_CELL * len(laid.free))) or lifted)
        if number % _WINDOWS_PER_SLICE == 0:
            budget.check(_STAGE, number)
            yield
    return None if _nearer(encoding.tiles, laid.times) else pieces_of(laid.options)


def without_supplies(
    problem: Residual, tile: Callable[[Residual], Task[Outcome]], budget: Budget
) -> Task[Outcome | None]:
    """The tiling that `tile` finds with no supplies at all, if it keeps to them and so needs no exchange.

    It lays the largest tiles that it can, which is often what a tight supply demands.
    """
    if problem.unlimited or all(each.most is not None for each in problem.tiles):
        return None
    outcome = yield from tile(replace(problem, tiles=tuple(map(supplied, problem.tiles))))
    if outcome.pieces is None:
        return None
    shapes = map(problem.grid.normalise, map(placement_of, budget.watch(outcome.pieces, "counting")))
    used = Counter(map(problem.tile_of_shape.__getitem__, shapes))
    fits = all(allows(each, used[k]) for k, each in enumerate(problem.tiles))
    return outcome if fits else None


def _windows(region: Region) -> Iterator[Iterable[Cell]]:
    """Squares that overlap by half, the small ones first."""
    for side in _WINDOWS:
        for top, left in region:
            if top % (side // 2) == left % (side // 2) == 0:
                yield filter(region.__contains__, product(range(top, top + side), range(left, left + side)))


def _nearer(supplies: dict[Item, Bounds], times: Counter[Item]) -> dict[Item, Bounds] | None:
    """Supplies under which one tile gets nearer to its own and none gets further. `None` if all are met."""
    goal = {
        tile: Bounds(min(least, times[tile]), None if most is None else max(most, times[tile]), size)
        for tile, (least, most, size) in supplies.items()
    }
    for tile, (least, most, size) in goal.items():
        if goal[tile] != supplies[tile]:
            nearer = (least + 1, most) if least < supplies[tile].least else (least, times[tile] - 1)
            return goal | {tile: Bounds(*nearer, size)}
    return None
