"""Stir a tiling: lift the pieces that lie within a window, and lay them again by an exact sample.

The windows are chosen without a look at the tiling. So each step keeps the distribution of all tilings, by
their weights, whatever the rules and the supplies: it is a heat bath. But it need not reach every tiling, and
nobody knows how many steps are enough. The result is therefore never called exact.
"""

from collections.abc import Iterable, Iterator
from itertools import count, islice, product
from math import ceil, prod
from operator import floordiv, sub
from random import Random

from tilings.budget import Budget, watched
from tilings.cover.encoding import Encoding
from tilings.cover.instance import DEMAND, Bounds, ExactCover, Item, Option, pieces_of
from tilings.engines import batches, walks
from tilings.engines.frontier.graph import FrontierGraph
from tilings.engines.frontier.plan import Plan
from tilings.engines.tables import Memo, room_for
from tilings.geometry.grid import Cell, extent
from tilings.model.cells import Piece
from tilings.model.residual import Residual
from tilings.solving.partial import PartialTiling

PASSES = 32
"""How often the windows of a sample go over the board, unless the caller says."""
_STATES_TO_A_CELL = 12  # in the sweep of a window. One is as large as that allows
_LARGEST_WINDOW = 200  # cells, unless a tile needs more
_STAGE = "mixing"


class Mixer:
    """A tiling of a residual problem, which `run` changes.

    Attributes:
        steps_a_pass: About how many windows cover the board.
    """

    def __init__(self, problem: Residual, pieces: Iterable[Piece], budget: Budget, rng: Random) -> None:
        self._problem, self._budget, self._rng, encoding = problem, budget, rng, Encoding(problem)
        self._laid = PartialTiling(encoding, problem.region, budget)
        self._laid.lay(*encoding.of_tiling(pieces, problem.region))
        self._held_at = Memo[Cell, list[Option]](lambda cell: list(encoding.options([cell])))
        self._most_cells = room_for(budget, 3000 * len(problem.tile_of_shape))
        self._sides = self._largest_window()
        self.steps_a_pass = ceil(len(problem.region) / prod(self._sides)) + 1
        self._windows = self._ever_new_windows()

    def run(self, steps: int) -> list[Piece]:
        """The pieces after so many more windows."""
        laid = self._laid
        for step, cells in enumerate(islice(self._windows, steps)):
            self._budget.check(_STAGE, step, steps)
            window, under = set(cells), map(laid.option_at.__getitem__, cells)
            inside = dict.fromkeys(each for each in under if window.issuperset(each.primary))
            laid.lift(*inside)
            if inside:
                unmet = {
                    item: DEMAND for each in inside for item in each.secondary[1:] if not laid.times[item]
                }
                bounds = {tile: laid.left(tile) for tile in laid.supplies} | unmet
                graph = self._graph([cell for cell in cells if cell in laid.free], bounds)
                laid.lay(*next(walks.random_paths(graph, self._budget, self._rng)))
        return pieces_of(laid.options)

    def _graph(self, cells: list[Cell], bounds: dict[Item, Bounds]) -> FrontierGraph:
        """That of the ways to fill these cells, in this order."""
        if len(self._held_at) > self._most_cells:
            self._held_at.clear()
        free = set(cells)
        options = [each for cell in cells for each in self._held_at[cell] if free.issuperset(each.primary)]
        return FrontierGraph(Plan(ExactCover(cells, bounds, options), self._budget), self._budget)

    def _ever_new_windows(self) -> Iterator[list[Cell]]:
        """Pass after pass, the boxes of a grid that is shifted at random, and turned by turns."""
        board, rng = self._problem.region, self._rng
        frame, wrap = self._problem.grid.frame, self._problem.grid.wrap
        for turn in count():
            axes = [(axis + turn) % len(self._sides) for axis in range(len(self._sides))]
            sides = self._stretched([self._sides[axes.index(axis)] for axis in range(len(axes))])
            shift = [rng.randrange(side) for side in sides]
            # The cells of a wrapped board move round it too, so that windows lie across its seams.
            slip = [rng.randrange(period or 1) for period in self._problem.grid.periods] if frame else None
            windows: dict[Cell, list[tuple[Cell, Cell]]] = {}
            for cell in board:
                at = wrap(tuple(map(sub, cell, slip))) if slip else cell
                box = tuple(map(floordiv, map(sub, at, shift), sides))
                windows.setdefault(box, []).append((tuple([at[axis] for axis in axes]), cell))
            for box in watched(sorted(windows)):
                yield [cell for _, cell in sorted(windows[box])]

    def _stretched(self, sides: list[int]) -> list[int]:
        """Triangles are half as wide as their rows are apart."""
        return [*sides[:-1], sides[-1] * len(self._problem.grid.origins)]

    def _largest_window(self) -> list[int]:
        """Its sides, of which the sweep goes along the first and longest. It is tried on bare cells."""
        problem, dimension = self._problem, self._problem.grid.dimension
        reach = ceil((problem.reach + 1) / len(problem.grid.origins))
        middle = next(islice(problem.region, len(problem.region) // 2, None))
        spans, best = extent(problem.region), None
        for width in count(max(2, reach)):
            sides = [width + 1 + (dimension == 2) * (width // 4), *[width] * (dimension - 1)]
            if best and (prod(sides) > _LARGEST_WINDOW or width > max(map(len, spans))):
                return best
            box = list(zip(middle, spans, self._stretched(sides)))
            starts = [max(span.start, min(at - side // 2, span.stop - side)) for at, span, side in box]
            ranges = (range(start, start + side) for start, (_, _, side) in zip(starts, box))
            cells = [cell for cell in product(*ranges) if cell in problem.region]
            if best and self._is_too_large(cells):
                return best
            best = sides
        raise AssertionError

    def _is_too_large(self, cells: list[Cell]) -> bool:
        limited = {tile: bounds._replace(least=0) for tile, bounds in self._laid.supplies.items()}
        sweeper, most = batches.Sweeper(self._graph(cells, limited)), _STATES_TO_A_CELL * len(cells)
        while not sweeper.is_finished and sweeper.work <= most:
            sweeper.advance(0, self._budget)
        return sweeper.work > most
