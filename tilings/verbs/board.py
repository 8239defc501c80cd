"""Boards and tiles from text, from files and by their size."""

import os

from tilings import limits
from tilings.budget import Budget, Listener
from tilings.errors import BadInput
from tilings.formats.conditions import marked_optional
from tilings.formats.files import read_file
from tilings.formats.reading.board_text import read_text
from tilings.formats.reading.tile_text import read_tile_text
from tilings.formats.spelling import BoardLike, announce, announced, parse_board, parse_grid
from tilings.formats.supplies import with_default
from tilings.formats.tile_spelling import forms_of, free_shapes
from tilings.geometry.grid import ORIENTATION_MODES
from tilings.geometry.grids import grid_named
from tilings.limits import whole_number
from tilings.model.problem import Board, with_cells
from tilings.model.tile import Tile
from tilings.names import look_up


def board(spelling: BoardLike, *, cells: str | None = None, grid: str | None = None) -> Board:
    """The board that a spelling or a picture describes. A string never names a file: see `read`.

    Takes time linear in the length of the text.

    Args:
        spelling: A [spelling](../manual/boards.md) such as `8x8` (rows by columns), `aztec:5`, `octagon:4,2`,
            `tri:hexagon:3,4,5`, `hex:4x7`, `3x3x3` or `torus:4x6`, or a picture in which `.` is a cell and
            `#` is blocked. The rows of a picture are separated by line ends or by `/`. Also a size
            `(rows, columns)` or `(layers, rows, columns)`, a list of cells, a list of the picture's rows, or
            an array of booleans, which for cubes has three axes. Every verb takes the same.
        cells: The mark that is a cell in the picture, to overrule the convention. Every other mark,
            or label between blanks, is then blocked.
        grid: The grid of a picture, an array or a list of cells that does not name its own, as for
            `Region`. By default, `"square"`.

    Returns:
        A `Region`, or a `Polygon` for a spelling that starts `hexagon`, `octagon`, `zonogon` or `boundary`.

    Raises:
        BadInput: The text is no board, or its marks are ambiguous, or the board is too large.

    Examples:
        >>> import tilings as tl
        >>> tl.board("8 x 8")
        <Region of 64 cells in 8x8>
        >>> tl.count(tl.board(".../.#./..."))
        2
        >>> len(tl.board(".../.#./...", cells="#"))
        1
        >>> tl.board("^v^/v^v", grid="triangular") == tl.board("tri:hexagon:1,1,1")
        True
    """
    _refuse_optional(spelling, cells, grid)
    return parse_board(spelling, cells, parse_grid(grid))


def read(path: str | os.PathLike[str], *, cells: str | None = None, grid: str | None = None) -> Board:
    """The board in a file: a picture, a spreadsheet's CSV, a list of cells or a spelling.

    Encodings, titles, contest headers and code fences are dealt with, in linear time. Whenever a
    picture has two marks, a line on how it was read goes to the `tilings` logger, at level `INFO`. If any
    text was skipped the level is `WARNING`, which Python prints unless told otherwise.

    Args:
        path: The file.
        cells: The mark that is a cell. Without it, that is `.` beside `#`, `1` beside `0`, or the only mark.
        grid: As for `board`.

    Returns:
        The board.

    Raises:
        BadInput: The file cannot be read, is too large, or is damaged or ambiguous. The message says where.

    Examples:
        >>> import pathlib, tempfile
        >>> import tilings as tl
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     path = pathlib.Path(folder, "floor.csv")
        ...     _ = path.write_text("1;1;1\\n1;0;1\\n1;1;1\\n")
        ...     print(tl.count(tl.read(path)))
        2
    """
    _refuse_optional(text := read_file(path), cells, grid)
    return with_cells(announced(read_text(text, cells, parse_grid(grid))))


def _refuse_optional(text: object, cells: str | None, grid: str | None) -> None:
    if cells is None and isinstance(text, str) and marked_optional(text, parse_grid(grid)):
        raise BadInput(
            "a ? marks a cell that may stay bare, which a board alone cannot say: give the picture itself, "
            "as text, to a verb or a Problem. Or name the mark of a cell, with cells="
        )


def read_tiles(
    path: str | os.PathLike[str], supply: int | str | None = None, *, grid: str | None = None
) -> list[Tile]:
    """The tiles in a file of pictures, which have blank lines between them. Takes linear time.

    In a picture, the tile is the one mark other than `.`, `0` and blanks. A line such as `corner`,
    `corner:2` or `:0-3` above it gives a name, a supply or both. The file may instead be a JSON list of
    tiles. Skipped text is logged as by `read`.

    Args:
        path: The file.
        supply: For each tile that has none of its own: a number, or a range such as `"0-2"` or `"0-"`.
            Without it they are unlimited, unless the file [lists pieces](../manual/files.md#tile-files).
        grid: The grid of the tiles, as for `board`.

    Returns:
        Tiles to pass to any verb.

    Raises:
        BadInput: The file cannot be read, or a picture is not one tile. The message gives its line.

    Examples:
        >>> import pathlib, tempfile
        >>> import tilings as tl
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     path = pathlib.Path(folder, "tiles.txt")
        ...     _ = path.write_text("corner\\n##\\n#.\\n\\ndot:1\\n#\\n")
        ...     print(tl.count("4x4", tl.read_tiles(path)))
        16
    """
    tiles, note = read_tile_text(read_file(path), parse_grid(grid))
    announce(note)
    return with_default(tiles, supply)


def polyforms(
    size: int,
    *,
    grid: str = "square",
    orient: str = "free",
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> list[Tile]:
    """Every tile of so many cells: the polyominoes, polyiamonds, polyhexes or polycubes.

    The named sets, such as `hexiamonds`, are these lists. They are grown a cell at a time, and so take
    time exponential in the size: under a minute at the limit, which is 12 squares, 16 triangles,
    10 hexagons, 9 cubes or 7 balls. The limits on time and memory, and `progress`, are as for `count`.

    Args:
        size: The number of cells in each.
        grid: `"square"`, `"triangular"`, `"hexagonal"`, `"cubic"` or `"pyramidal"`.
        orient: Which count as the same: `"free"` if one can be turned or flipped into the other,
            `"one-sided"` if turned, and `"fixed"` none. A solid cannot be flipped.

    Returns:
        The tiles, each with an unlimited supply, in an order that does not change.

    Raises:
        BadInput: The size is below 1 or past the limit, or the grid or the mode is unknown.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> import tilings as tl
        >>> len(tl.polyforms(6)), len(tl.polyforms(6, grid="triangular")), len(tl.polyforms(5, grid="cubic"))
        (35, 12, 29)
        >>> tl.count("hex:2x6", tl.polyforms(3, grid="hexagonal"))
        14
    """
    plane, orient = grid_named(grid).plane, look_up(orient, ORIENTATION_MODES, "orientation mode")
    size = whole_number(size, "the size", least=1)
    limits.at_most(size, plane.largest_polyform, f"cells in each of all the {plane.name} tiles")
    with Budget(time_limit, memory_limit, progress) as budget:
        budget.advice = "a smaller size"
        return forms_of(free_shapes(size, plane), orient, plane)
