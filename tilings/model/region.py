"""Boards on a grid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import filterfalse, islice, product, repeat
from math import dist
from typing import Any

from tilings import limits
from tilings.budget import watched
from tilings.errors import BadInput
from tilings.geometry.grid import Cell, Grid, in_order
from tilings.geometry.grids import board_shape, grid_named
from tilings.geometry.shapes import BoardShape, Box
from tilings.geometry.square import SQUARE, box_of
from tilings.model import Drawable, text_picture
from tilings.model.cells import Piece, as_cell, refuse_matrix

_SMALL = 4096  # cells; a pass over so few takes no time to speak of


class Region(Drawable):
    """A board made of any set of cells: it may have holes, islands and several parts.

    A region is an immutable collection: `len`, `in` and `==` work, and iteration is in reading order.
    Its cost depends on the number of cells, not on how far apart they lie.

    Args:
        cells: `(row, column)` pairs, with row 0 on top, or `(layer, row, column)` for cubes.
            Repeats count once.
        grid: `"square"`, `"triangular"`, `"hexagonal"`, `"cubic"` or `"pyramidal"`. Or the square grid
            wrapped, as in `"torus:4x6"`, of which the cells are then a part. By default `"square"`, but a
            `Region` given as the cells keeps its own.

    Attributes:
        grid: The name of its grid.

    Raises:
        BadInput: Something is not a cell of the grid, or there are too many cells.

    Examples:
        >>> import tilings as tl
        >>> ring = tl.Region((r, c) for r in range(3) for c in range(3) if (r, c) != (1, 1))
        >>> len(ring), (1, 1) in ring, tl.count(ring)
        (8, False, 2)
        >>> tl.count(tl.Region(ring, grid="hexagonal")), tl.count(tl.Region(ring, grid="torus:3x3"))
        (2, 8)
        >>> ring.grid, ring.box, ring.is_rectangle, min(ring.cells)
        ('square', Box(top=0, left=0, height=3, width=3), False, (0, 0))
    """

    grid: str = SQUARE.name
    _shape: BoardShape | None = None

    def __init__(self, cells: Iterable[Cell], *, grid: str | None = None) -> None:
        if isinstance(cells, str) or not isinstance(cells, Iterable):
            raise BadInput("Region takes (row, column) pairs; for a spelling or a picture, use board()")
        listed = list(watched(islice(cells, limits.BOARD_CELLS + 1)))
        limits.at_most(len(listed), limits.BOARD_CELLS, "cells")
        geometry = grid_of(cells, grid)
        self.__dict__["cells"] = frozenset(map(as_cell, watched(listed), repeat(geometry.dimension)))
        self.grid = geometry.name
        if geometry.frame:
            _require_within(self.cells, geometry.name, *geometry.frame[2:])
        if listed and isinstance(listed[0], list):
            refuse_matrix(listed, geometry.dimension)
        self._size = len(self.cells)

    @cached_property
    def cells(self) -> frozenset[Cell]:
        """The cells, as a set."""
        return frozenset(self)  # only a region from `built` gets here

    @cached_property
    def box(self) -> Box:
        """The bounding box, as a named tuple `(top, left, height, width)`. Cubes are seen from above."""
        return box_of(self.cells)

    @property
    def is_rectangle(self) -> bool:
        """Whether the cells are squares that lie flat and fill their bounding box."""
        return self.grid == SQUARE.name and 0 < self._size == self.box.height * self.box.width

    def without(self, *cells: Cell | Piece | Iterable[Cell]) -> Region:
        """A new region that lacks the given cells. Takes time linear in the board.

        Args:
            *cells: Cells, lists of them, or `Piece`s.

        Returns:
            What is left. This region is unchanged.

        Raises:
            BadInput: One of them is not on the board.

        Examples:
            >>> import tilings as tl
            >>> tl.count(tl.board("7x7").without((3, 3)))
            75272
        """
        if not cells:
            return self
        dimension = grid_named(self.grid).dimension
        removed = [as_cell(cell, dimension) for item in cells for cell in _cells_of(item)]
        for cell in removed:
            if cell not in self.cells:
                raise BadInput(f"cannot remove {cell}: it is not a cell of the board, {_extent(self, cell)}")
        if not removed:
            return self
        smaller = region_of(self.cells.difference(removed), self.grid)
        if self.is_rectangle and len(removed) < min(self.box.height, self.box.width):
            smaller.__dict__["box"] = self.box  # too few are gone to empty a row or a column
        return smaller

    def text(self) -> str:
        """The board's [text picture](../manual/grids.md#pictures-of-other-grids), which `board` reads back.

        Unless the board is wrapped, it is moved to the origin. `print` shows this too, except for a flat
        board of squares, of which it gives a summary.

        Returns:
            The lines. The first names the grid, unless that is `square` and the dots are plainly the cells.

        Raises:
            BadInput: The cells are none, or lie so far apart that the picture would be too large.

        Examples:
            >>> import tilings as tl
            >>> print(text := tl.board("tri:triangle:3").without((1, 0)).text())
            grid: triangular
              ^
             ^#^
            ^v^v^
            >>> tl.count(tl.board(text), "lozenge,monomer")
            15
        """
        if not self:
            raise BadInput("the board is empty: it needs at least one cell")
        picture = text_picture.write(self.cells, grid_named(self.grid))
        if self.grid == SQUARE.name:
            blocked = holes_of(self, self.box.height * self.box.width - len(self)) or ()
            if not text_picture.may_be_inverted(self.cells, blocked, SQUARE):
                return picture
        return f"grid: {self.grid}\n{picture}"

    def __str__(self) -> str:
        with suppress(BadInput):
            if self.grid != SQUARE.name:
                return self.text()
        return repr(self)

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        return self._size > 0

    def __contains__(self, cell: object) -> bool:
        return cell in self.cells

    def __iter__(self) -> Iterator[Cell]:
        # Nearly all set-up work is a pass over the board, so this is where limits are kept.
        return iter(watched(self._in_order()) if self._size > _SMALL else self._in_order())

    def _in_order(self) -> Iterable[Cell]:
        if self._shape:
            return self._shape.cells() if self._size else ()
        top, left, height, width = self.box
        # Walking a well-filled box beats sorting.
        if height * width > 4 * self._size or grid_named(self.grid).dimension > 2:
            return in_order(self.cells)
        everywhere = product(range(top, top + height), range(left, left + width))
        return everywhere if self.is_rectangle else filter(self.cells.__contains__, everywhere)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Region):
            return NotImplemented
        same_frame = (self.grid, self._size) == (other.grid, other._size) and self.box == other.box
        return same_frame and (self.is_rectangle or self.cells == other.cells)

    def __hash__(self) -> int:
        return hash((self._size, self.box))

    def __repr__(self) -> str:
        if self.grid != SQUARE.name:
            return f"<Region of {self._size} cells, grid {self.grid}>"
        return f"<Region of {self._size} cells in {self.box.height}x{self.box.width}>"


def grid_of(cells: Iterable[Cell], name: str | None) -> Grid:
    """The grid that is named, or else that of the cells if they are a region, or else the square one."""
    if name is None:
        name = cells.grid if isinstance(cells, Region) else SQUARE.name
    return grid_named(name)


def _extent(region: Region, missed: Cell) -> str:
    """Where the cells are, for one who named none. Off the square grid, the box is a poor guide."""
    if region and grid_named(region.grid).plane != SQUARE:
        return f"whose nearest is {min(region, key=partial(dist, missed))}"
    top, left, height, width = region.box
    return f"whose rows are {top} to {top + height - 1} and columns {left} to {left + width - 1}"


def _require_within(cells: frozenset[Cell], grid: str, rows: int, columns: int) -> None:
    outside = (cell for cell in watched(cells) if not (0 <= cell[0] < rows and 0 <= cell[1] < columns))
    if cell := min(outside, default=None):
        raise BadInput(
            f"the cell {cell} is not on {grid}, whose rows are 0 to {rows - 1} and columns 0 to "
            f"{columns - 1}: move it, or make the grid larger"
        )


def _cells_of(item: Any) -> Iterable[Any]:
    if isinstance(item, Piece):
        return item.cells
    parts = list(item) if isinstance(item, Iterable) and not isinstance(item, str) else None
    if parts is None or not all(isinstance(part, Iterable) for part in parts):
        return [item if parts is None else tuple(parts)]
    return parts


def region_of(cells: Iterable[Cell], grid: str = SQUARE.name) -> Region:
    """A region from cells that our own code made, which need no checking."""
    region = Region(())
    region.__dict__["cells"] = cells if isinstance(cells, frozenset) else frozenset(watched(cells))
    region._size, region.grid = len(region.cells), grid
    return region


def built(shape: BoardShape) -> Region:
    """A region whose set of cells is made on first use, so that a budget can refuse it beforehand."""
    if shape.size > limits.BOARD_CELLS:
        raise BadInput(
            f"{limits.past_limit(shape.size, limits.BOARD_CELLS, 'cells')}: use fewer, or if the lengths "
            "are in millimetres, round them all to multiples of 10. "
            "Only count and solve take a larger board, given as a spelling with no holes: count if it is "
            "long and narrow, and both if its area or a repeating pattern rules out a tiling"
        )
    region = Region.__new__(Region)
    region._shape, region._size, region.grid = shape, shape.size, shape.grid
    if shape.box and shape.size:
        region.__dict__["box"] = shape.box
    return region


def board_of(shape: BoardShape) -> Region | BoardShape:
    """Its region, unless it has too many cells to list. Then arithmetic on its sides may still answer."""
    return shape if shape.size > limits.BOARD_CELLS else built(shape)


def shape_of_region(region: Region) -> BoardShape | None:
    """The shape of a board that was built from one, or of any rectangle."""
    return region._shape or (board_shape("", region.box[2:]) if region.is_rectangle else None)


def rectangle(rows: int, columns: int) -> Region:
    """The board spelled `MxN`, with its top left cell at (0, 0). Takes constant time.

    Args:
        rows: Its height.
        columns: Its width.

    Returns:
        The board.

    Raises:
        BadInput: A side is not a whole number, or the board is too large.

    Examples:
        >>> import tilings as tl
        >>> tl.count(tl.rectangle(2, 10))
        89
    """
    return built(board_shape("", (rows, columns)))


def aztec(order: int) -> Region:
    """The Aztec diamond `aztec:N`: centred rows of 2, 4, ..., 2N, 2N, ..., 4, 2 cells.

    Takes constant time.

    Args:
        order: Half its height.

    Returns:
        The board, in the box from (0, 0) to (2N - 1, 2N - 1).

    Raises:
        BadInput: The order is not a whole number, or the board is too large.

    Examples:
        >>> import tilings as tl
        >>> tl.count(tl.aztec(4)) == 2 ** (4 * 5 // 2)
        True
    """
    return built(board_shape("aztec", (order,)))


def holes_of(region: Region, expected: int) -> list[Cell] | None:
    """The cells that a region lacks of its bounding box, if there are just `expected` of them."""
    top, left, height, width = region.box
    if height * width - len(region) != expected:
        return None
    everywhere = product(range(top, top + height), range(left, left + width))
    return list(filterfalse(region.cells.__contains__, everywhere))
