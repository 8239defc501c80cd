"""Tilings, and the chances of their pieces."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import repeat
from math import isqrt
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from tilings import above
from tilings.budget import watched
from tilings.errors import BadInput
from tilings.geometry.directions import place
from tilings.geometry.grid import Cell, Placement
from tilings.model import Checkable, Drawable
from tilings.model.cells import Piece, piece_on
from tilings.model.problem import Problem, Setting, amended, on_triangles
from tilings.model.region import region_of
from tilings.model.residual import Residual


@dataclass(frozen=True, order=True, slots=True)
class Rhombus:
    """One rhombus as it lies in a polygon, in exact coordinates. Rhombi in the same place are equal.

    Attributes:
        corner: The number of unit steps along each edge direction that lead to it from the polygon's
            first vertex.
        directions: The two directions, the smaller first, in which its sides leave that corner.

    Examples:
        >>> import tilings as tl
        >>> [(rhombus.corner, rhombus.directions) for rhombus in tl.solve("zonogon:1,1")]
        [((0, 0), (0, 1))]
    """

    corner: tuple[int, ...]
    directions: tuple[int, int]

    def __eq__(self, other: object) -> bool:
        # In a hexagon, different steps can lead to the same corner.
        if not isinstance(other, Rhombus):
            return NotImplemented
        return self.directions == other.directions and place(self.corner) == place(other.corner)

    def __hash__(self) -> int:
        return hash((place(self.corner), self.directions))


def lozenge_of(rhombus: Rhombus) -> Placement:
    """Its two triangles in `tri:hexagon:A,B,C`, which is `hexagon:A,B,C` mirrored top to bottom."""
    east, rising, falling = rhombus.corner
    row, column = rising + falling, 2 * east + rising - falling
    return {
        (0, 1): ((row, column + 1), (row, column + 2)),
        (0, 2): ((row, column), (row, column + 1)),
        (1, 2): ((row, column), (row + 1, column)),
    }[rhombus.directions]


P = TypeVar("P", Piece, Rhombus)


@dataclass(frozen=True, repr=False, eq=False)
class Tiling(Checkable, Drawable, Generic[P]):
    """A way to tile a board: an immutable collection of pieces, which is always truthy.

    It holds `Piece`s on a grid board and `Rhombus`es in a polygon, in sorted order. It shows as a
    picture in a notebook, and `print` draws it in text. `check` verifies in linear time, with code that had
    no part in finding it, that the pieces are allowed tiles and cover the board exactly, but for any gaps
    that are allowed, within the supplies and the rules.

    Tilings come from the verbs and `from_json`. Do not construct one.

    Attributes:
        problem: The `Problem` that it answers.
        pieces: The pieces.
        mixed: If it is a sample by the method `mix`, which is not exact, the number of steps. Otherwise
            `None`.
        period: On the plane, two shifts, each in rows and columns. The pieces, repeated by them, cover the
            plane once. On any other board, `None`.

    Examples:
        >>> import tilings as tl
        >>> tiling = tl.solve("2x3", "L3")
        >>> len(tiling), [len(piece.cells) for piece in tiling.pieces], tiling.check()
        (2, [3, 3], True)
        >>> tiling.mixed, tl.sample("6x6", method="mix", steps=9).mixed
        (None, 9)
        >>> tl.solve("plane", "X5").period
        ((1, 2), (0, 5))
    """

    problem: Problem
    pieces: tuple[P, ...]
    mixed: int | None = None
    period: tuple[Cell, Cell] | None = None

    def letters(self) -> str:
        """A [grid of letters](../manual/rules.md#placed-pieces), one letter a piece. Takes linear time.

        Returns:
            The text. With `placed="letters"`, any verb reads it back, also with some letters rubbed out.

        Raises:
            BadInput: The board is a polygon other than a hexagon.

        Examples:
            >>> import tilings as tl
            >>> print(tl.solve("2x3", "L3", placed=[[(0, 0), (0, 1), (1, 0)]]).letters())
            AAB
            ABB
        """
        if not (tiling := on_cells(repeated(self))).problem.on_grid:
            raise BadInput("letters are for boards of cells, and of the polygons only a hexagon is one")
        return above.write_letters(tiling.problem, list(tiling.pieces))

    def heights(self) -> dict[tuple[int, int], int]:
        """The height function of a tiling by dominoes or lozenges (Thurston, 1990), in linear time.

        Clockwise round a cell whose row + column is even, the height rises by 1 along each edge, but falls
        by 3 along the one that cuts a domino, or by 2 for a lozenge. The first corner of the board has 0,
        and so has that of each separate part.

        Returns:
            The height at each corner. `(row, column)` is the top left corner of that square, or the apex of
            that triangle, whether or not the cell is on the board. `hexagon:A,B,C` has the corners of
            `tri:hexagon:A,B,C`.

        Raises:
            BadInput: The tiles are others, or the board is not flat. Or a hole takes more cells of one colour
                than of the other, so that the height does not come back to itself round it.

        Examples:
            >>> import tilings as tl
            >>> [tl.solve("2x2", method=how).heights()[1, 1] for how in ("lowest", "highest")]
            [-2, 2]
        """
        found = above.of_tiling(self)
        shift = on_triangles(self.problem).grid.outline((0, 0))[0][1]
        return {(row, column - shift): height for (row, column), height in found.items()}

    if not TYPE_CHECKING:  # or a type checker would accept any attribute

        def __getattr__(self, name: str) -> object:
            if name == "proof":
                raise AttributeError(
                    "this answer is a tiling, so it has no .proof that there is none. "
                    "Test `if not answer:` first; a tiling has .pieces"
                )
            return object.__getattribute__(self, name)

    def __iter__(self) -> Iterator[P]:
        return iter(self.pieces)

    def __len__(self) -> int:
        return len(self.pieces)

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        """Weights and placed pieces say only how it was come by."""
        if not isinstance(other, Tiling):
            return NotImplemented
        return (self.pieces, self.period) == (other.pieces, other.period) and Setting.__eq__(
            self.problem, other.problem
        )

    def __hash__(self) -> int:
        return hash(self.pieces)

    def __repr__(self) -> str:
        how = "" if self.mixed is None else f", mixed for {self.mixed} steps: not an exact sample"
        how += f", repeated by {self.period[0]} and {self.period[1]}" if self.period else ""
        return f"<Tiling of {len(self.pieces)} piece{'s' * (len(self.pieces) != 1)}{how}>"

    def __str__(self) -> str:
        return above.tiling_text(self)


def solution(problem: Residual, laid: Sequence[Any]) -> Tiling[Any]:
    """The tiling that has the placed pieces and these."""
    found = tiling_of(problem.asked, laid)
    return tiling_of(problem.asked, [*found, *problem.placed]) if problem.placed else found


def tiling_of(problem: Problem, laid: Sequence[Any]) -> Tiling[Any]:
    """The tiling made of these `Piece`s or `Rhombus`es, or of placements, named by their shapes."""
    if not laid or not isinstance(laid[0], tuple):
        key = attrgetter("cells") if problem.on_grid else attrgetter("corner", "directions")
        return Tiling(problem, tuple(sorted(watched(laid), key=key)))
    ordered, tiles = sorted(watched(laid)), problem.tiles
    names = repeat(tiles[0].name) if len(tiles) == 1 else map(problem.name_of, ordered)
    if problem.grid.wraps:  # a piece's cells may come before its placement's
        return tiling_of(problem, list(map(piece_on, repeat(problem.grid), watched(ordered), names)))
    return Tiling(problem, tuple(map(Piece, watched(ordered), names)))


def on_cells(found: Tiling[Any]) -> Tiling[Any]:
    """A hexagon's rhombi as lozenges, in the same order. Any other tiling stays as it is."""
    if (problem := on_triangles(found.problem)) is found.problem:
        return found
    return Tiling(problem, tuple(Piece(lozenge_of(each), "lozenge") for each in watched(found.pieces)))


def repeated(found: Tiling[Any]) -> Tiling[Any]:
    """Some periods of a tiling of the plane, as a tiling of what they cover. Any other stays as it is."""
    if not found.period:
        return found
    grid, (first, second) = found.problem.grid, found.period
    # They fill a window round the first piece, which is wider than tall. A hexagon's row leans.
    area = abs(first[0] * second[1] - first[1] * second[0])
    kinds, (top, left) = len(grid.origins), found.pieces[0].cells[0]
    reach = max(5, isqrt(2 * sum(len(piece.cells) for piece in found.pieces) // kinds) + 1)
    window = {
        (top + row, left + column - row // 2 * grid.is_staggered)
        for row in range(-reach, reach + 1)
        for column in range(-reach * kinds * 4 // 3, reach * kinds * 4 // 3 + 1)
    }

    def colour(cell: Cell) -> tuple[int, ...]:
        return tuple((cell[0] * shift[1] - cell[1] * shift[0]) % (area or 1) for shift in (first, second))

    owner = {colour(cell): (piece, cell) for piece in found.pieces for cell in piece.cells}
    laid = set()
    for row, column in watched(window):
        if held := owner.get(colour((row, column))):
            piece, (y, x) = held
            laid.add(Piece(tuple([(r + row - y, c + column - x) for r, c in piece.cells]), piece.tile))
    board = region_of((cell for piece in laid for cell in piece.cells), grid.name)
    return Tiling(amended(found.problem, board=board), tuple(sorted(laid)))


def own_pieces(found: Tiling[P]) -> list[P]:
    """Those that were not placed beforehand."""
    placed = set[object](found.problem.placed)
    return [piece for piece in watched(found.pieces) if piece not in placed]


class Probabilities(dict[Any, Fraction], Drawable):
    """A dict from pieces to their probabilities, which knows its board and so can show as a heat map."""

    def __init__(
        self, problem: Problem, items: Mapping[Any, Fraction] | Iterable[tuple[Any, Fraction]] = ()
    ) -> None:
        super().__init__(items)
        self.problem = problem
