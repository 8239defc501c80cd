"""Cells as callers give them, and the pieces that lie on them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from numbers import Real
from operator import index
from typing import Any

from tilings import limits
from tilings.errors import BadInput
from tilings.geometry.grid import Cell, Grid, Placement


@dataclass(frozen=True, order=True, slots=True, repr=False)
class Piece:
    """One tile as it lies on a grid board. Pieces are equal when they lie alike, whatever their tile's name.

    Attributes:
        cells: The cells that it covers, in reading order.
        tile: The name of its tile.
        unrolled: If it crosses a seam of a wrapped board, its cells as they lie before the board is
            wrapped, so that some are past the board's edge. Otherwise empty.

    Examples:
        >>> import tilings as tl
        >>> [(piece.tile, piece.cells) for piece in tl.solve("1x2")]
        [('domino', ((0, 0), (0, 1)))]
        >>> sorted(piece.unrolled for tiling in tl.generate("cylinder:1x2") for piece in tiling)
        [(), ((0, 1), (0, 2))]
    """

    cells: Placement
    tile: str = field(default="", compare=False)
    unrolled: Placement = ()

    def __repr__(self) -> str:
        seam = f", unrolled={self.unrolled}" if self.unrolled else ""
        return f"Piece(cells={self.cells}, tile={self.tile!r}{seam})"


def piece_on(grid: Grid, placement: Placement, tile: str = "") -> Piece:
    """The piece that a placement is."""
    if not grid.wraps or (cells := tuple(sorted(map(grid.wrap, placement)))) == placement:
        return Piece(placement, tile)
    return Piece(cells, tile, placement)


def placement_of(piece: Piece) -> Placement:
    """The inverse of `piece_on`. Unlike a piece's cells, this always has its tile's shape."""
    return piece.unrolled or piece.cells


def as_cell(value: Any, dimension: int = 2) -> Cell:
    """A caller's whole numbers as a cell."""
    if type(value) in (tuple, list) and len(value) == dimension == 2:  # the usual case, by the million
        row, column = value
        if type(row) is type(column) is int and abs(row) <= limits.COORDINATE >= abs(column):
            return row, column
    try:
        given = tuple(islice(value, 4))
        cell = tuple(map(index, given))
    except TypeError:
        given = cell = ()
    if len(cell) != dimension or bool in map(type, given):
        form = "a pair of whole numbers, (row, column)"
        form = form if dimension == 2 else "three whole numbers, (layer, row, column)"
        advice = ": for cubes, name the grid cubic" * (len(cell) == 3 > dimension)
        raise BadInput(f"a cell is {form}, not {value!r:.60}{advice}")
    if max(map(abs, cell)) > limits.COORDINATE:
        raise BadInput(f"a row or column is past the limit of {limits.COORDINATE:,}: move it nearer to 0")
    return cell


def as_tuples(cells: Any) -> Any:
    """Lists that are known to be cells, as tuples, which nothing takes for the rows of a matrix."""
    if not isinstance(cells, list) or could_be_matrix(cells):
        return cells
    return [tuple(cell) if isinstance(cell, list) else cell for cell in cells]


def could_be_matrix(pairs: Sequence[Any], dimension: int = 2) -> bool:
    """Whether these are cells of 0 and one other number, with a repeat, which a list would hardly have."""
    return _is_two_valued(pairs, dimension) and len(set(map(tuple, pairs))) < len(pairs)


def refuse_matrix(pairs: Sequence[Any], dimension: int = 2) -> None:
    """Refuse cells that `could_be_matrix`, or lists of 0 and 1 that do not start at the origin."""
    are_rows = (
        len(pairs) > 1 and dimension == 2 and _is_two_valued(pairs, 2) and not isinstance(pairs[0], tuple)
    )
    if (is_repeated := could_be_matrix(pairs, dimension)) or (
        are_rows and any(pairs[0]) and max(map(max, pairs)) == 1
    ):
        raise BadInput(
            f"{pairs!r:.60} may be cells{', some repeated,' * is_repeated} or a matrix: "
            "list each cell once, as a tuple such as (0, 1), "
            "or give a board as rows of True and False, and a tile as a picture such as '##/#.'"
        )


def _is_two_valued(rows: Sequence[Any], width: int) -> bool:
    values = {0}
    for row in rows:
        if (
            not isinstance(row, list | tuple)
            or len(row) != width
            or not all(isinstance(x, Real) for x in row)
        ):
            return False
        values.update(row)
        if len(values) > 2:
            return False
    return True
