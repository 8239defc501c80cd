"""Find one tiling by any tiles, with any supplies and rules, or show that there is none.

A small board is one subproblem for the search. A large one is laid a block at a time: a subproblem covers
the block and a margin round it, and only the pieces on the block are kept. Where that fails, the pieces
nearby are lifted and the subproblem is widened, in the end to the whole board. So an easy board takes
linear time, and no tiling is ever missed.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product, repeat
from math import gcd, prod
from operator import contains, getitem
from random import Random

from tilings.budget import Budget, watched
from tilings.cover.encoding import Encoding, supplies
from tilings.cover.instance import area_can_work, pieces_of
from tilings.cover.placements import fitting
from tilings.engines.search.backtrack import Backtracker, Outcome
from tilings.engines.search.subproblem import Subproblem
from tilings.engines.tables import Memo
from tilings.geometry.grid import Cell, extent
from tilings.geometry.square import box_of
from tilings.limits import seeded
from tilings.model.cells import Piece
from tilings.model.residual import Residual
from tilings.portfolio import Entry, Task, portfolio
from tilings.solving import beam, bricks, exchange
from tilings.solving.partial import PartialTiling

_STAGE = "searching for a tiling"
_SMALL_BOARD = 500
_BLOCK = {2: 12, 3: 4}  # the least side, by dimension
_NODES_PER_CELL = 20  # what a subproblem may spend before it is widened


def search(problem: Residual, budget: Budget, seed: int = 0) -> Task[Outcome]:
    """Search until a tiling is found or all are ruled out. The same seed gives the same outcome.

    With gaps, the packing meets every supply and rule, and tiles are added until none fits. It need not be
    the fullest packing. The worst case takes exponential time.
    """
    budget.check(_STAGE)
    region, random, tiles = problem.region, seeded(seed), supplies(problem).values()
    if not area_can_work(tiles, repeat(0), len(region)):
        return Outcome(None, 1)
    parts = [list(region)] if problem.gaps else problem.parts()
    if any(len(each) % gcd(*(tile.size for tile in tiles)) for each in parts):
        return Outcome(None, 1)
    encoding = Encoding(problem, quotas=True)
    independent = problem.unlimited and not encoding.has_demands
    pieces: list[Piece] = []
    nodes = 0
    for cells in sorted(parts, key=len) if independent else [list(region)]:
        part = _BlockSearch(PartialTiling(encoding, cells, budget), cells, budget, random)
        found = yield from portfolio(*map(Entry, part.heuristics(seed)), Entry(part.run(), is_complete=True))
        nodes += part.nodes
        if found is None:
            return Outcome(None, nodes)
        pieces += found
    return Outcome(pieces, nodes)


def whole_subproblem(problem: Residual, budget: Budget) -> Subproblem:
    """The problem as one subproblem."""
    return PartialTiling(Encoding(problem, quotas=True), problem.region, budget).subproblem()


def _block_and_margin(problem: Residual, reach: int) -> tuple[int, int]:
    """On one axis, the side of a block, and how far beyond it a subproblem looks: beyond any tile's reach."""
    return max(_BLOCK[problem.grid.dimension], 2 * (reach + 2)), reach + 2


def _slice_of(span: range, slices: int, coordinate: int) -> int:
    return (coordinate - span.start) * slices // len(span)


def _widened(box: list[range], margins: Iterable[int]) -> list[range]:
    return [range(span.start - margin, span.stop + margin) for span, margin in zip(box, margins)]


class _BlockSearch:
    """Lays some cells of a board, block by block."""

    def __init__(self, laid: PartialTiling, cells: list[Cell], budget: Budget, random: Random) -> None:
        self.nodes = 0
        self._laid, self._problem = laid, laid.problem
        self._cells, self._budget, self._random = cells, budget, random
        self._small = len(cells) <= _SMALL_BOARD
        self._sides, self._margins = zip(*(_block_and_margin(laid.problem, reach) for reach in laid.reaches))

    def run(self) -> Task[list[Piece] | None]:
        """The pieces, if the cells can be tiled."""
        laid, blocks = self._laid, self._blocks()
        for block in blocks:
            if laid.sparing and all(laid.times[k] >= bounds.least for k, bounds in laid.supplies.items()):
                break
            # The last block's subproblem is the whole of what is left, and so it settles every account.
            pending = block is blocks[-1] or not laid.free.isdisjoint(block)
            if pending and not (yield from self._cover(block)):
                return None
            yield
        if self._problem.gaps:
            self._fill_gaps()
        return pieces_of(laid.options)

    def heuristics(self, seed: int) -> Iterator[Task[list[Piece] | None]]:
        """The attempts that may beat `run` to a tiling."""
        problem, cells, encoding = self._problem, self._cells, self._laid.encoding
        if beam.suits(problem):
            yield beam.build(encoding, self._budget, seeded(seed))
        if problem.gaps or not problem.on_squares or len(cells) <= _SMALL_BOARD // 2:
            return
        if not problem.unlimited:
            yield exchange.build(encoding, partial(search, budget=self._budget), self._budget, seeded(seed))
        elif not self._small and not problem.rules and prod((box := box_of(cells))[2:]) == len(cells):
            yield bricks.build(problem, box, self._tile_small, self._budget)

    def _tile_small(self, small: Residual) -> Task[list[Piece] | None]:
        if not area_can_work(supplies(small).values(), repeat(0), len(small.region)):
            return None
        backtracker = Backtracker(whole_subproblem(small, self._budget), self._budget, self._random)
        options = yield from backtracker.run(len(small.region) ** 2)
        self.nodes += backtracker.nodes
        yield
        return None if options is None else pieces_of(options)

    def _blocks(self) -> list[list[Cell]]:
        if self._small:
            return [self._cells]
        slices = []  # on each axis, which block a coordinate falls in
        for span, side in zip(extent(self._cells), self._sides):
            slices.append(Memo(partial(_slice_of, span, max(1, len(span) // side))))
        blocks: dict[Cell, list[Cell]] = {}
        for cell in self._budget.watch(self._cells, _STAGE):
            place = tuple(map(getitem, slices, cell))
            blocks.setdefault(place, []).append(cell)
        return [blocks[place] for place in sorted(blocks)]

    def _cover(self, block: list[Cell]) -> Task[bool]:
        laid, box = self._laid, extent(block)
        core, radius = set(block), 0
        while True:
            near = self._near(_widened(box, self._margins), radius)
            required = laid.free.intersection([*core, *near])
            whole = len(required) == len(laid.free)
            most_nodes = None if whole and not laid.option_at else _NODES_PER_CELL * (len(required) + 1)
            backtracker = Backtracker(laid.subproblem(required), self._budget, self._random)
            options = yield from backtracker.run(most_nodes)
            self.nodes += backtracker.nodes
            if options is not None:
                # With gaps, a search ends as soon as the supplies are met, and then needs all its pieces.
                finished = whole or not required <= {cell for option in options for cell in option.primary}
                laid.lay(*(option for option in options if finished or not core.isdisjoint(option.primary)))
                return True
            if backtracker.exhausted and not laid.option_at:
                return False
            radius = 2 * radius + 2
            for cell in self._near(box, radius):
                if cell in laid.option_at:
                    core.update(laid.option_at[cell].primary)
                    laid.lift(laid.option_at[cell])
            yield

    def _near(self, box: list[range], radius: int) -> Iterable[Cell]:
        """Every one of the cells within `radius` of a box, and perhaps some that are off the board."""
        grid, box = self._problem.grid, _widened(box, repeat(radius))
        if prod(span.stop - span.start for span in box) < len(self._cells):
            inside = self._budget.watch(product(*box), _STAGE)
            return map(grid.wrap, inside) if grid.wraps else inside
        if grid.is_twisted:
            return self._cells
        if grid.wraps:
            # Each axis wraps by itself.
            wrapped = [{grid.wrap((at, at))[axis] for at in watched(span)} for axis, span in enumerate(box)]
            return (cell for cell in watched(self._cells) if all(map(contains, wrapped, cell)))
        return (cell for cell in watched(self._cells) if all(map(contains, box, cell)))

    def _fill_gaps(self) -> None:
        """Add tiles until none fits, the largest first. One pass will do: none makes room for another."""
        laid, problem = self._laid, self._problem
        shapes = sorted(problem.tile_of_shape.items(), key=lambda item: -len(item[0]))
        for cell in self._budget.watch(problem.region, "filling the gaps", 16):
            for shape, tile in shapes if cell in laid.free or not laid.option_at[cell].pieces else ():
                if any(laid.lay_on_gaps(tile, cells) for cells in fitting(problem, shape, [cell])):
                    break
