"""A partial tiling, and the subproblem that it leaves."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property

from tilings.budget import Budget, watched
from tilings.cover.bitboard import Bitboard
from tilings.cover.encoding import Encoding
from tilings.cover.incidence import Table
from tilings.cover.instance import DEMAND, Bounds, ExactCover, Item, Option
from tilings.engines.search.backtrack import Backtracker
from tilings.engines.search.subproblem import Subproblem
from tilings.geometry.grid import Cell, Placement, extent, in_order
from tilings.limits import seeded
from tilings.portfolio import finish

_STEPS_PER_NODE = 50  # of a listing, for each node of a search that may be of no help to it


class PartialTiling:
    """Some cells of a problem's board, on which options can be laid and lifted.

    Attributes:
        free: The cells not yet decided.
        option_at: What lies on each of the others.
        times: How often each secondary item is covered.
        supplies: The bounds on the tiles, which a caller may change.
        sparing: Whether cells may be left bare with no harm to a rule.
    """

    def __init__(self, encoding: Encoding, cells: Iterable[Cell], budget: Budget) -> None:
        self.encoding, self.problem, self._budget = encoding, encoding.problem, budget
        self.free = set(watched(cells))
        self.option_at: dict[Cell, Option] = {}
        self.times: Counter[Item] = Counter()
        self.supplies = encoding.tiles
        self.sparing = self.problem.gaps and self.problem.optional is None and not encoding.has_demands

    @cached_property
    def reaches(self) -> list[int]:
        """On each axis, a bound on how far apart two cells of one tile can be."""
        cells = [cell for shape in self.problem.tile_of_shape for cell in shape]
        if self.problem.on_squares or not cells:
            return [self.problem.reach] * self.problem.grid.dimension
        return [len(span) - 1 for span in extent(cells)]

    @property
    def options(self) -> list[Option]:
        """What is laid."""
        return [option for cell, option in watched(self.option_at.items()) if cell == option.primary[0]]

    def lay(self, *options: Option) -> None:
        for option in watched(options):
            self.free.difference_update(option.primary)
            self.option_at.update(dict.fromkeys(option.primary, option))
            for item in option.secondary:
                self.times[item] += 1

    def lift(self, *options: Option) -> None:
        for option in options:
            self.free.update(option.primary)
            for cell in option.primary:
                del self.option_at[cell]
            self.times.subtract(option.secondary)

    def lay_on_gaps(self, tile: int, cells: Placement) -> bool:
        """Add a tile in the place of free cells and gaps, unless that would break a bound."""
        gaps = [self.option_at[cell] for cell in map(self.problem.grid.wrap, cells) if cell in self.option_at]
        if any(gap.pieces for gap in gaps) or cells in self.problem.barred:
            return False
        option, lost = self.encoding.option(tile, cells), [item for gap in gaps for item in gap.secondary[1:]]
        if any(self.left(item).most == 0 for item in option.secondary):
            return False
        if any(self.times[item] == lost.count(item) for item in lost if item not in option.secondary):
            return False
        self.lift(*gaps)
        self.lay(option)
        return True

    def subproblem(self, required: set[Cell] | None = None) -> Subproblem:
        """Cover the `required` cells, by default all, with options that may also reach other free cells."""
        if required is not None and len(required) == len(self.free):
            required = None
        cells = self.free if required is None else self._within_reach(required)
        incidence = self._incidence(cells)
        places = self.encoding.places
        quotas = [item for item in incidence.users if places.get(item, DEMAND) != DEMAND]
        near = places if required is None and self.encoding.has_demands else incidence.users
        unmet = [item for item in watched(near) if places.get(item) == DEMAND and not self.times[item]]
        if required is not None:  # only those that get their last chance here
            unmet = [item for item in unmet if self.free.intersection(self._anchors[item]) <= required]
        bounds = {item: self.left(item) for item in watched([*self.supplies, *quotas, *unmet])}
        cover = ExactCover(list(incidence.bit), bounds, incidence, len(self.free) - len(cells))
        return Subproblem(cover, required, self.sparing)

    def left(self, item: Item) -> Bounds:
        """What is left of a secondary item's bounds."""
        least, most, size = self.supplies.get(item) or self.encoding.places[item]
        times = self.times[item]
        return Bounds(max(0, least - times), None if most is None else most - times, size)

    def _incidence(self, cells: set[Cell]) -> Table:
        problem, grid = self.problem, self.problem.grid
        beside = (other for cell in watched(cells) for other in grid.plane.neighbours(cell))
        has_seam = grid.wraps and any(other not in cells and grid.wrap(other) in cells for other in beside)
        if problem.joined_by_sides and not has_seam:  # no shift of bits takes a tile across a void or a seam
            return Bitboard(self.encoding, cells, self._budget)
        options = self.encoding.options(ordered := in_order(cells))
        return Table(ExactCover(ordered, {}, [each for each in options if cells.issuperset(each.primary)]))

    @cached_property
    def _anchors(self) -> dict[Item, set[Cell]]:
        """For each demand, the first cells of the options that meet it."""
        anchors: dict[Item, set[Cell]] = {}
        for option in self.encoding.options():
            for item in option.secondary[1:]:
                anchors.setdefault(item, set()).add(option.primary[0])
        return anchors

    def _within_reach(self, required: Collection[Cell]) -> set[Cell]:
        """The free cells near enough to `required` to share a tile with it."""
        reached, grid = set(required), self.problem.grid
        for axis, reach in enumerate(self.reaches):  # spread along one axis after another
            lines: dict[tuple[Cell, Cell], set[int]] = {}
            for cell in watched(reached):
                lines.setdefault((cell[:axis], cell[axis + 1 :]), set()).add(cell[axis])
            for (before, after), line in watched(lines.items(), 16):
                ends = [at for at in line if at - 1 not in line or at + 1 not in line]
                beyond = {near for at in ends for near in range(at - reach, at + reach + 1)} - line
                reached.update([grid.wrap((*before, at, *after)) for at in beyond])
        return reached & self.free


def is_hopeless(encoding: Encoding, budget: Budget, options: Iterable[Option], steps_wasted: int) -> bool:
    """True only if no tiling has all of `options`. False also if a short search cannot tell."""
    laid = PartialTiling(encoding, encoding.problem.region, budget)
    laid.lay(*map(encoding.again, budget.watch(options, "looking for a wrong turn")))
    search = Backtracker(laid.subproblem(), budget, seeded(0))
    finish(search.run(steps_wasted // _STEPS_PER_NODE))
    return search.exhausted
