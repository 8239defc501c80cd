"""The square grid. A cell is (row, column), with row 0 on top.

(0,0) (0,1) (0,2)
(1,0) (1,1) (1,2)
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import itemgetter

from tilings.budget import watched
from tilings.geometry.grid import Cell, Corner, Direction, Grid, Placement, Shape, by_size
from tilings.geometry.shapes import BoardKind, BoardShape, Box

NAMED_TILES = {
    "monomer": "#",
    "domino": "##",
    "I3": "###",
    "L3": "##/#.",
    "I4": "####",
    "O4": "##/##",
    "T4": "###/.#.",
    "S4": ".##/##.",
    "L4": "#./#./##",
    "Z4": "##./.##",
    "J4": ".#/.#/##",
    "F5": ".##/##./.#.",
    "I5": "#####",
    "L5": "#./#./#./##",
    "N5": "##../.###",
    "P5": "##/##/#.",
    "T5": "###/.#./.#.",
    "U5": "#.#/###",
    "V5": "#../#../###",
    "W5": "#../##./.##",
    "X5": ".#./###/.#.",
    "Y5": "..#./####",
    "Z5": "##./.#./.##",
}


@dataclass(frozen=True)
class _Symmetry:
    """Swap rows with columns or not, then multiply by the signs."""

    swaps: bool
    row_sign: int
    column_sign: int

    def __call__(self, cell: Cell) -> Cell:
        row, column = cell[::-1] if self.swaps else cell
        return row * self.row_sign, column * self.column_sign


class AztecDiamond(BoardShape):
    """Centred rows of 2, 4, ..., 4, 2 cells."""

    @property
    def size(self) -> int:
        return 2 * self.sides[0] * (self.sides[0] + 1)

    def cells(self) -> Iterable[Cell]:
        (order,) = self.sides
        columns = list(range(2 * order))  # one int object a column, shared by all rows
        indents = [*range(order - 1, -1, -1), *range(order)]
        return ((row, column) for row, gap in enumerate(indents) for column in columns[gap : 2 * order - gap])

    @property
    def box(self) -> Box:
        return Box(0, 0, 2 * self.sides[0], 2 * self.sides[0])


def _by_diagonals(sign: int, cell: Cell) -> tuple[int, ...]:
    return cell[0] + sign * cell[1], cell[0]


@dataclass(frozen=True)
class SquareGrid(Grid):
    """`normalise` and `slide` are the usual ones, spelled out for speed."""

    name = "square"
    is_square = has_bricks = True
    boards = {"aztec": BoardKind(AztecDiamond, "aztec:5", (1,))}
    tiles = NAMED_TILES
    sets = by_size(3, "trominoes", "tetrominoes", "pentominoes", "hexominoes", "heptominoes", "octominoes")
    largest_polyform = 12
    generators = [lambda p: (p[1], -p[0])], [lambda p: (p[0], -p[1])]
    turns = tuple(_Symmetry(*how) for how in ((False, 1, 1), (True, 1, -1), (False, -1, -1), (True, -1, 1)))
    flips = tuple(_Symmetry(*how) for how in ((False, 1, -1), (False, -1, 1), (True, 1, 1), (True, -1, -1)))
    # By rows, by columns, and by diagonals, whose frontier takes more shapes at an equal width.
    directions = (
        Direction(itemgetter(0, 1), 3),
        Direction(itemgetter(1, 0), 3),
        Direction(partial(_by_diagonals, 1), 4),
        Direction(partial(_by_diagonals, -1), 4),
    )

    def neighbours(self, cell: Cell) -> Sequence[Cell]:
        row, column = cell
        return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)

    def outline(self, cell: Cell) -> Sequence[Corner]:
        row, column = cell
        return (row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)

    def normalise(self, cells: Iterable[Cell]) -> Shape:
        ordered = sorted(cells)
        top, left = ordered[0][0], min([column for _, column in ordered])
        return tuple([(row - top, column - left) for row, column in ordered])

    def slide(self, shape: Shape, handle: Cell, targets: Iterable[Cell]) -> Iterator[Placement]:
        steps = [(row - handle[0], column - handle[1]) for row, column in shape]
        return (tuple([(row + down, column + right) for down, right in steps]) for row, column in targets)


SQUARE = SquareGrid()
# For the code that is about this grid alone.
SYMMETRIES = SQUARE.turns + SQUARE.flips
neighbours, components = SQUARE.neighbours, SQUARE.components
shape_of, orientations = SQUARE.normalise, SQUARE.orientations


def box_of(cells: Collection[Cell]) -> Box:
    """The bounding box, seen from above if the cells are cubes. For no cells, an empty one at the origin."""
    if not cells:
        return Box(0, 0, 0, 0)
    rows, columns = {cell[-2] for cell in watched(cells)}, {cell[-1] for cell in watched(cells)}
    return Box(min(rows), min(columns), max(rows) - min(rows) + 1, max(columns) - min(columns) + 1)
