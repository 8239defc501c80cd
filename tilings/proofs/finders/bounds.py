"""Weights that bound what a tiling can gain: the dual of the packing program.

If every placement lies on at least its gain, and no cell that may stay bare is negative, then no tiling
gains more than the whole board weighs. These are the olympiad proofs, where they are tight.
"""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from tilings.geometry.grid import Cell
from tilings.model.objective import Objective
from tilings.model.residual import Residual, Target
from tilings.model.tile import supplied
from tilings.portfolio import Work
from tilings.proofs.certificates import Certificate, Weighting, corner_counts
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.finders.obstacles import work_around_a_cell
from tilings.proofs.finders.schedule import MOST_CELLS_WEIGHTED, is_worth_weighting
from tilings.proofs.finders.system import System, Weights, cell_system, periodic_system
from tilings.proofs.finders.weightings import find_shading, find_weighting
from tilings.proofs.periods import BLOCK_SIGNS, BLOCKS, Period, periods_for

_MOST_COLOURS_SHADED = 36


class Bounder:
    """The best bound so far, which `tighten` lowers.

    Attributes:
        bound: No tiling gains more.
        proof: Why not. Its problem is the given one, with a target just past the bound.
        reached: The gain of some tiling, below which no bound need be tried. The caller keeps it up to date.
    """

    def __init__(self, problem: Residual, objective: Objective) -> None:
        self._problem, self._objective, self.reached = problem, objective, 0
        self._is_settled = False
        self._classes = ColourClasses(without_slack_supplies(problem))
        # To start with, every cell weighs what the densest tile gains for a cell.
        densest = max(Fraction(max(0, gain), len(t.cells)) for gain, t in zip(objective.gains, problem.tiles))
        self.bound = densest * len(problem.region) // objective.step * objective.step
        weights = dict.fromkeys(problem.region, densest.numerator) if densest else {}
        self.proof: Certificate = Weighting(
            self._past(problem, self.bound), weights, target_weight=densest.denominator
        )

    def by_area(self) -> Work[None]:
        """The plainest bound, in which all cells weigh the same."""
        yield from self._try(periodic_system(self._classes, Period(1, 1)))

    def settle(self, gain: int) -> None:
        """From now on only a bound of `gain` is of use, so `tighten` need not bisect."""
        self.reached, self._is_settled = gain, True

    def tighten(self) -> Work[None]:
        """Try each period, the shortest first, and then a weight for each cell."""
        problem = self._classes.problem
        periods = periods_for(problem)
        if BLOCKS in periods and self.bound > self.reached:  # too many colours to try, but two shades will do
            dark = [colour for colour, sign in enumerate(BLOCK_SIGNS) if sign > 0]
            yield from self._try(periodic_system(self._classes, BLOCKS).shading(dark))
        for period in filter(is_worth_weighting, periods):
            if self.bound > self.reached:
                yield sum(period.size * (50 + 8 * len(shape)) for shape in problem.tile_of_shape)
                yield from self._try(periodic_system(self._classes, period))
        if self.bound > self.reached and len(problem.region) <= MOST_CELLS_WEIGHTED:
            yield len(problem.region) * work_around_a_cell(problem)
            yield from self._try(cell_system(problem, list(problem.region)))

    def _try(self, system: System) -> Work[None]:
        """Bisect for the least bound that these colours give. As a rule they give none, so ask that first."""
        step, found = self._objective.step, None
        low, trying = self.reached, self.bound - step  # a bound below `low` is out of their reach
        while low <= trying and not (self._is_settled and low > self.reached):
            trying = low if self._is_settled else trying
            aimed = system._replace(problem=self._past(system.problem, trying))
            if weights := (yield from find_weighting(aimed)):
                found = weights
                self._accept(trying, found)
            else:
                low = trying + step
            low = max(low, self.reached)
            trying = low + (self.bound - step - low) // (2 * step) * step
        if found and len(system.sizes) <= _MOST_COLOURS_SHADED and len(set(found.of_colours)) > 2:
            self._accept(self.bound, (yield from find_shading(found.system)) or found)

    def _accept(self, bound: int, weights: Weights) -> None:
        self.bound, self.proof = bound, replace(weights.proof(), residual=self._past(self._problem, bound))

    def _past(self, problem: Residual, gain: int) -> Residual:
        return problem.aiming_at(Target(self._objective.gains, gain + self._objective.step))


def without_slack_supplies(problem: Residual) -> Residual:
    """A supply that the area would not let run out gets no weight, since a sweep does not count it."""
    spare = len(problem.region) - sum(tile.least * len(tile.cells) for tile in problem.tiles)
    tiles = list(problem.tiles)
    for number, tile in enumerate(tiles):
        if tile.most is not None and tile.most >= tile.least + spare // len(tile.cells):
            tiles[number] = supplied(tile, tile.least)
    return replace(problem, tiles=tuple(tiles))


def corner_bound(problem: Residual, objective: Objective) -> int:
    """The most that pieces which do not touch can gain: spend the corners on the best value first."""
    left, corners = corner_counts(problem)
    gain, offers = Fraction(0), zip(objective.gains, corners, problem.tiles)
    for each, own, tile in sorted(offers, key=lambda offer: -Fraction(*offer[:2])):
        spent = left if tile.most is None else min(left, tile.most * own)
        gain, left = gain + Fraction(spent * each, own), left - spent
    return gain // objective.step * objective.step


def cover_proof(problem: Residual, partner: Mapping[Cell, Cell]) -> Certificate:
    """König's theorem: as many cells as a maximum matching has dominoes, of which every domino covers one.

    Follow the alternating paths from the single cells of one colour. Take the cells of the other colour
    that they reach, and those of the first colour that they do not.
    """
    assert problem.target is not None
    board, neighbours = problem.region.cells, problem.grid.neighbours
    reached = [cell for cell in problem.region if sum(cell) % 2 and cell not in partner]
    cover = {cell for cell in partner if sum(cell) % 2}
    for cell in reached:  # grows as we go
        for other in neighbours(cell):
            if other != cell and other in board and other not in cover:
                cover.add(other)
                cover.remove(partner[other])
                reached.append(partner[other])
    return Weighting(problem, dict.fromkeys(sorted(cover), problem.target.gains[0]), target_weight=1)
