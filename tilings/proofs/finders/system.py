"""A tiling problem seen through a colouring: only the number of cells of each colour is left."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from tilings.cover.placements import Placed, placements_over
from tilings.geometry.grid import Cell
from tilings.model.residual import Residual
from tilings.proofs.certificates import Certificate, Colouring, Weighting
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.periods import Period


class Cover(NamedTuple):
    """What one placement covers: its tile's index, and the colour of each coloured cell, sorted."""

    tile: int
    colours: tuple[int, ...]


class System(NamedTuple):
    """The colours' sizes, the distinct covers, and how the colours' weights are spread over the cells."""

    problem: Residual
    sizes: list[int]
    covers: list[Cover]
    spread: Callable[[Sequence[int]], Mapping[Cell, int]]

    def shading(self, shaded: Sequence[int]) -> "System":
        """This system with two colours left: 1 for those in `shaded`, and 0 for the others."""
        shade = [int(colour in shaded) for colour in range(len(self.sizes))]
        dark = sum(self.sizes[colour] for colour in shaded)
        covers = {Cover(tile, tuple(sorted([shade[c] for c in colours]))) for tile, colours in self.covers}
        sizes = [sum(self.sizes) - dark, dark]
        return System(self.problem, sizes, sorted(covers), lambda two: self.spread([two[k] for k in shade]))


class Weights(NamedTuple):
    """A solution of a system. That of a colouring has a `modulus`."""

    system: System
    of_colours: Sequence[int]
    of_tiles: Sequence[int]
    of_target: int = 0
    modulus: int | None = None

    @property
    def in_use(self) -> int:
        """How many colours have a weight."""
        return sum(map(bool, self.of_colours))

    def proof(self) -> Certificate:
        problem, of_cells = self.system.problem, self.system.spread(self.of_colours)
        of_tiles = tuple(self.of_tiles) if any(self.of_tiles) else ()
        if self.modulus is not None:
            return Colouring(problem, of_cells, self.modulus, of_tiles)
        # A bound has no family, so its cells are always listed.
        of_cells = dict(of_cells.items()) if problem.target else of_cells
        return Weighting(problem, of_cells, of_tiles, self.of_target)


def periodic_system(classes: ColourClasses, period: Period) -> System:
    """Cells that a period takes to each other share a colour."""
    covers = _covers(classes.placements(period), period.colour)
    return System(classes.problem, classes.sizes(period), covers, partial(classes.spread, period))


def cell_system(problem: Residual, cells: Sequence[Cell]) -> System:
    """Each of `cells` has a colour of its own, and the rest of the board weighs 0."""
    placements = {placed for cell in cells for placed in placements_over(problem, cell)}
    if problem.grid.wraps:
        placements = {(tile, tuple(map(problem.grid.wrap, cells))) for tile, cells in placements}
    covers = _covers(placements, {cell: number for number, cell in enumerate(cells)}.get)
    if len(cells) < len(problem.region):  # a tile may also lie clear of them all
        covers += [Cover(tile, ()) for tile in range(len(problem.tiles))]

    def spread(weights: Sequence[int]) -> dict[Cell, int]:
        return {cell: weight for cell, weight in zip(cells, weights) if weight}

    return System(problem, [1] * len(cells), covers, spread)


def _covers(placements: Iterable[Placed], colour: Callable[[Cell], int | None]) -> list[Cover]:
    covers = set()
    for tile, cells in placements:
        covers.add(
            Cover(tile, tuple(sorted([number for number in map(colour, cells) if number is not None])))
        )
    return sorted(covers)
