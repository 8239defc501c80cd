"""A pasted or dropped board, through the same reader as `read` and the command line."""

from base64 import b64decode
from collections.abc import Collection

from tilings.browser.playground_setup import FLAT, layers_of
from tilings.browser.protocol import Reply
from tilings.drawing.boards import describe
from tilings.formats.conditions import marked_optional
from tilings.formats.files import decode
from tilings.formats.reading.cell_list import OtherGrid
from tilings.formats.reading.marks import AmbiguousMarks, Reading
from tilings.formats.spelling import read_board_text
from tilings.geometry.grid import Cell, Grid
from tilings.geometry.grids import grid_named
from tilings.model.polygon import Polygon
from tilings.model.problem import Board, with_cells
from tilings.proofs.prose.words import counted


def read(data: str, cells: str | None = None, grid: str = "square") -> Reply:
    """The `changes` to the page's state from a file's bytes, given in base64, and a `note` on its reading.

    The reader may choose one of the `marks` as `cells`, and must if there are no changes.
    """
    text = decode(b64decode(data))
    try:
        try:
            reading, optional = _reading(text, cells, grid_named(grid))
        except OtherGrid:  # the text names its own
            reading, optional = _reading(text, cells, None)
    except AmbiguousMarks as error:
        return _imported(None, f"{error.args[0]}. Which is a cell?", error.marks)
    board = with_cells(reading.board)
    # The page has a button where the reader's note ends by naming a flag.
    how = (reading.note or f"read {describe(board)}").partition("; to swap them")[0]
    how += f", with {counted(len(optional), 'cell')} that may stay bare" * bool(optional)
    marks = [] if reading.other_mark is None else [reading.other_mark]
    return _imported(changes_for(board, optional), f"{how}.", marks)


def _imported(changes: Reply | None, note: str, marks: Collection[str]) -> Reply:
    named = [{"mark": mark, "name": repr(mark)} for mark in marks]
    return {"changes": changes, "note": note[0].upper() + note[1:], "marks": named}


def _reading(text: str, cells: str | None, grid: Grid | None) -> tuple[Reading, set[Cell]]:
    """The board, and the cells that its picture marks with a `?`."""
    if cells is None and (marked := marked_optional(text, grid)):
        return Reading(marked[0], None), set(marked[1])
    return read_board_text(text, cells, grid), set()


def changes_for(board: Board, optional: Collection[Cell] = ()) -> Reply:
    """The fields of the page's state that put `board` on it."""
    if not isinstance(board, Polygon):
        grid = grid_named(board.grid)
        wrap = grid.name.partition(":")[0] if grid.wraps else FLAT
        return {"kind": grid.plane.name, "layers": layers_of(board, optional), "wrap": wrap}
    match board.sides:
        case (a, b, c):
            spelling = f"hexagon:{a},{b},{c}"
        case (a, b, c, d) if (a, b) == (c, d):
            spelling = f"octagon:{a},{b}"
        case _:
            spelling = board.spelling
    return {"kind": "polygon", "polygon": spelling}
