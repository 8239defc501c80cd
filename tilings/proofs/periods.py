"""Periodic colourings of a grid, and which of them are worth trying."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count, product, starmap
from math import gcd
from typing import NamedTuple

from tilings.budget import watched
from tilings.geometry.grid import Cell, Grid, Shape
from tilings.geometry.square import SQUARE
from tilings.model.residual import Residual

_MOST_COLOURS_OF_ANY_SLANT = 16
_LONGEST_BLOCK_SIDE = 8
_MOST_IN_SPACE = 4  # takes the place of both: there are far more lattices to try


class Period(NamedTuple):
    """A block of colours laid like bricks: each course lies `shift` columns right of the one above.

    In space such a wall is `depth` layers thick, and each lies `slip` rows and columns off the one before.
    Every colouring that repeats in all directions has this form (Hermite's normal form).
    """

    height: int
    width: int
    shift: int = 0
    depth: int = 1
    slip: tuple[int, int] = (0, 0)

    @property
    def size(self) -> int:
        """The number of colours."""
        return self.depth * self.height * self.width

    @property
    def is_slanted(self) -> bool:
        """Whether the blocks fail to line up."""
        return bool(self.shift or any(self.slip))

    def colour(self, cell: Cell) -> int:
        """The cell's place in its block, in reading order."""
        if len(cell) == 2:
            course, row = divmod(cell[0], self.height)
            return row * self.width + (cell[1] - course * self.shift) % self.width
        wall, layer = divmod(cell[0], self.depth)
        down, right = self.slip
        return layer * self.height * self.width + self.colour((cell[1] - wall * down, cell[2] - wall * right))

    def firsts(self, cells: Iterable[Cell]) -> dict[int, Cell]:
        """The first of these cells to have each colour."""
        found: dict[int, Cell] = {}
        size = self.size
        for cell in cells:
            found.setdefault(self.colour(cell), cell)
            if len(found) == size:
                break
        return found

    def colours(self, cells: Iterable[Cell], dimension: int) -> Iterable[int]:
        """That of each cell. Diagonals in the plane are spelled out, which halves the time."""
        height, width, shift = self[:3]
        if (dimension, height) == (2, 1):
            return [(column - shift * row) % width for row, column in cells]
        return map(self.colour, cells)

    def steps(self, dimension: int) -> list[Cell]:
        """Translations that keep the colours. Every other such translation is made up of these."""
        steps = (0, 0, self.width), (0, self.height, self.shift), (self.depth, *self.slip)
        return [step[-dimension:] for step in steps[:dimension]]

    @classmethod
    def of_steps(cls, steps: Sequence[Cell]) -> "Period":
        """The inverse of `steps`."""
        across, down, *through = steps
        depth, rows, columns = through[0] if through else (1, 0, 0)
        return cls(down[-2], across[-1], down[-1], depth, (rows, columns))

    def repeats(self, dimension: int) -> tuple[int, ...]:
        """For each axis, the least distance along it after which the colours repeat."""
        rows = self.height * self.width // gcd(self.shift, self.width)
        down, right = self.slip
        walls = next(n for n in count(1) if not self.colour((n * down, n * right)))
        return (self.depth * walls, rows, self.width)[-dimension:]

    def factors(self, dimension: int) -> tuple[int, ...] | None:
        """If this is a `cyclic` colouring, its factors, as near to 0 as can be."""
        if self.size not in (self.depth, self.height, self.width):
            return None
        units = [tuple([int(k == axis) for k in range(dimension)]) for axis in range(dimension)]
        below = (self.size - 1) // 2
        return tuple([(self.colour(unit) + below) % self.size - below for unit in units])

    def fits(self, grid: Grid) -> bool:
        """Whether the colours join up across the grid's seams."""
        if not grid.wraps:
            return True
        rows, columns = grid.periods
        # A seam moves the plane as a whole, and colours add up as cells do. So three cells speak for all.
        beyond = [(0, columns), (1, columns), (0, columns + 1)]
        landed = grid.carry(beyond, beyond[0], grid.wrap(beyond[0]))
        return not self.colour((rows, 0)) and [*map(self.colour, beyond)] == [*map(self.colour, landed)]


def block_sign(cell: Cell) -> int:
    """1 or -1, by a chessboard in space whose cells are blocks of 2 x 2 x 2 cubes."""
    return -1 if sum(place // 2 for place in cell) % 2 else 1


BLOCKS = Period(2, 4, 2, 2, (0, 2))  # that of `block_sign`
BLOCK_SIGNS = tuple(map(block_sign, product(range(2), range(2), range(4))))  # of its colours


def cyclic(colours: int, factors: tuple[int, ...]) -> Period:
    """The colouring by a sum of the coordinates times these factors, of which the last but for 0s is 1."""
    layer, row, column = (0, *factors)[-3:]
    if column:
        return Period(1, colours, -row % colours, slip=(0, -layer % colours))
    return Period(colours, 1, slip=(-layer % colours, 0)) if row else Period(1, 1, depth=colours)


def diagonals(colours: int) -> tuple[Period, Period]:
    """The colourings by row + column and by column - row."""
    return Period(1, colours, colours - 1), Period(1, colours, 1)


def chessboard(grid: Grid) -> Period | None:
    """The two colours that differ across every side, if the grid has them. Triangles go by how they point."""
    period = cyclic(2, (1,) * grid.dimension)
    return period if grid.plane.is_bipartite and period.fits(grid) else None


@cache
def _signed_sums(colours: int, dimension: int) -> tuple[Period, ...]:
    """The colourings by sums and differences of coordinates, those of the fewest coordinates first."""
    signs = [each for each in product((1, 0, -1), repeat=dimension) if [0, *filter(None, each)][-1] == 1]
    signs.sort(key=lambda each: (-each.count(0), each.count(-1)))
    return tuple(dict.fromkeys(cyclic(colours, each) for each in signs))


def balanced_periods(problem: Residual) -> list[Period]:
    """Simple colourings of which each tile, however it lies, covers all the colours equally.

    These are the diagonals for strips, de Bruijn's colourings for bricks, up and down for lozenges, and the
    three colours for bones and stones. On flat squares, all but strips are left to the finders.
    """
    if problem.on_squares:
        return list(dict.fromkeys(diagonals(problem.strip_length))) if problem.strip_length else []
    if problem.gaps:
        return []
    area, grid = gcd(*(len(tile.cells) for tile in problem.tiles)), problem.grid
    return [
        period
        for colours in range(2, area + 1)
        if not area % colours
        for period in watched(_signed_sums(colours, grid.dimension), 1)
        if period.fits(grid) and all(_is_balanced(shape, period) for shape in problem.tile_of_shape)
    ]


def _is_balanced(shape: Shape, period: Period) -> bool:
    """A translation only renames the colours of a cyclic colouring, so one position speaks for all."""
    return max(Counter(map(period.colour, shape)).values()) * period.size == len(shape)


def _walls(most_colours: int) -> Iterator[Period]:
    """Every period of the plane with so few colours."""
    for height in range(1, most_colours + 1):
        for width in range(1, most_colours // height + 1):
            yield from (Period(height, width, shift) for shift in range(width))


def _plane_periods(longest_tile: int) -> list[Period]:
    blocks = starmap(Period, product(range(1, _LONGEST_BLOCK_SIDE + 1), repeat=2))
    return [*_walls(_MOST_COLOURS_OF_ANY_SLANT), *blocks, *_signed_sums(longest_tile, 2)]


def _triangle_periods(longest_tile: int) -> Iterator[Period]:
    """Whole rows, or periods whose steps keep a triangle pointing as it did."""
    for period in _plane_periods(longest_tile):
        if period.width == 1 or not any(sum(step) % 2 for step in period.steps(2)):
            yield period
    yield from (Period(side, 2 * side, side) for side in (3, 4))  # the grid itself, enlarged


def _space_periods(longest_tile: int) -> Iterator[Period]:
    sides = range(1, _MOST_IN_SPACE + 1)
    for depth in sides:
        for wall in _walls(_MOST_IN_SPACE // depth):
            for down, right in product(range(wall.height), range(wall.width)):
                yield wall._replace(depth=depth, slip=(down, right))
    yield from (Period(height, width, 0, depth) for depth, height, width in product(sides, repeat=3))
    yield from (BLOCKS, *_signed_sums(longest_tile, 3))


@cache
def periods(longest_tile: int, grid: Grid = SQUARE) -> tuple[Period, ...]:
    """The periods worth trying: the fewest colours first, and then the easiest to describe."""
    dimension = grid.dimension
    source = _space_periods if dimension > 2 else _triangle_periods if grid.origins[1:] else _plane_periods

    def difficulty(period: Period) -> tuple[int, ...]:
        height, width, shift, depth, slip = period
        is_diagonal = period in (diagonals(width) if dimension == 2 else [cyclic(width, (1, 1, 1))])
        slant = 0 if is_diagonal else 2 if period.is_slanted else 1
        return period.size, slant, depth + height + width, -depth, -height, -shift, *slip

    return tuple(sorted(set(source(longest_tile)), key=difficulty))


def periods_for(problem: Residual) -> list[Period]:
    """The periods that the board is large enough to show at least twice, and that fit round it."""
    grid, cells = problem.grid, problem.area
    worth_trying = periods(min(1 + problem.reach, _LONGEST_BLOCK_SIDE**2), grid.plane)
    return [period for period in worth_trying if 2 * period.size <= cells and period.fits(grid)]
