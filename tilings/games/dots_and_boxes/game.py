"""The board, with sets of edges as the bits of an integer, and a game in progress on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import lru_cache
from typing import Any

from tilings.drawing.outlines import square
from tilings.drawing.picture import Picture
from tilings.drawing.scene import Dots, Mark, Scene, Shapes, lines
from tilings.errors import BadInput
from tilings.geometry.grid import Cell
from tilings.geometry.square import neighbours
from tilings.limits import at_most, side_length
from tilings.model.cells import as_cell

LONGEST_SIDE = 10

Dot = Cell
"""(row, column). Box (row, column) has the dot of the same name at its top left."""

Edge = tuple[Dot, Dot]
"""Two neighbouring dots, in reading order."""


class DotGrid:
    """A board of `rows` by `columns` boxes.

    Attributes:
        edges: Every edge, in reading order.
        bit: The bit that stands for each edge.
        boxes: The four sides of each box.
        inner_dots: The four edges of each dot that is not on the border.
        dots_of: For an edge's bit, the four edges of each inner dot at its ends.
        boxes_of: For an edge's bit, the four sides of each box beside it.
    """

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        dots = [(row, column) for row in range(rows + 1) for column in range(columns + 1)]
        self.edges: list[Edge] = [
            (dot, (row, column))
            for dot in dots
            for row, column in neighbours(dot)[2:]
            if row <= rows and column <= columns
        ]
        self.bit = {edge: 1 << number for number, edge in enumerate(self.edges)}
        self.everything = (1 << len(self.edges)) - 1
        self.boxes: dict[Cell, int] = {
            (row, column): sum(self.bit[edge] for edge in sides((row, column)))
            for row, column in dots
            if row < rows and column < columns
        }
        self.inner_dots: dict[Dot, int] = {
            dot: sum(self.bit[joining(dot, other)] for other in neighbours(dot))
            for dot in dots
            if 0 < dot[0] < rows and 0 < dot[1] < columns
        }
        self.dots_of, self.boxes_of = (
            {bit: [edges for edges in around.values() if edges & bit] for bit in self.bit.values()}
            for around in (self.inner_dots, self.boxes)
        )

    def edges_in(self, edges: int) -> list[Edge]:
        return [self.edges[bit.bit_length() - 1] for bit in bits(edges)]

    def draw(self, edge: int, undrawn: int, legal: int) -> tuple[int, int, int]:
        """The rules of one move: the edges then undrawn, those then legal, and the number of boxes won."""
        undrawn ^= edge
        legal ^= edge
        for dot in self.dots_of[edge]:
            left = dot & undrawn
            if left.bit_count() == 1:
                legal &= ~left  # it would be the dot's fourth edge
        won = 0
        for box in self.boxes_of[edge]:
            if not box & undrawn:
                won += 1
        return undrawn, legal, won


grid_of = lru_cache(maxsize=16)(DotGrid)  # every position of a game shares one


def joining(one: Dot, other: Dot) -> Edge:
    """The edge between two dots, given in either order."""
    return (one, other) if one < other else (other, one)


def sides(box: Cell) -> list[Edge]:
    """The top, left, right and bottom of a box."""
    row, column = box
    right, below, across = (row, column + 1), (row + 1, column), (row + 1, column + 1)
    return [(box, right), (box, below), (right, across), (below, across)]


def bits(edges: int) -> Iterator[int]:
    """Each set bit alone, the lowest first."""
    while edges:
        lowest = edges & -edges
        yield lowest
        edges ^= lowest


class Game:
    """A position of Tatami Dots and Boxes, with the moves that led to it. It never changes.

    Players 1 and 2 take turns to join two neighbouring dots, and no dot may get its fourth edge. Whoever
    completes a box scores it and must move again. The game ends when no legal edge is left. The rules are
    from Alejandro Erickson, "Tatami Dots and Boxes" (2010). A dot is `(row, column)`, from `(0, 0)` at the
    top left, and an edge is a pair of dots. A move takes time linear in the size of the board. A game shows
    as a picture in a notebook.

    Args:
        rows: The number of rows of boxes, from 1 to 10.
        columns: The number of columns of boxes, from 1 to 10.

    Raises:
        BadInput: A side is out of that range.

    Examples:
        >>> from tilings.games.dots_and_boxes import Game
        >>> game = Game(2, 2)
        >>> for dot in (0, 1), (1, 0), (1, 2):
        ...     game = game.play(((1, 1), dot))
        >>> ((1, 1), (2, 1)) in game.legal_edges
        False
        >>> game
        <Game on 2x2 after 3 moves: 0 to 0, player 2 to move>
        >>> game.size, game.scores, game.owners
        ((2, 2), (0, 0), {})
    """

    def __init__(self, rows: int, columns: int) -> None:
        rows, columns = side_length(rows), side_length(columns)
        at_most(max(rows, columns), LONGEST_SIDE, "boxes along a side")
        self._grid = grid_of(rows, columns)
        self._undrawn = self._legal = self._grid.everything
        self._player = 1
        self._moves: dict[Edge, int] = {}
        self._owners: dict[Cell, int] = {}

    @property
    def size(self) -> tuple[int, int]:
        """The numbers of rows and of columns of boxes."""
        return self._grid.rows, self._grid.columns

    @property
    def player(self) -> int | None:
        """Who is to move: 1, 2, or `None` when the game is over."""
        return self._player if self._legal else None

    @property
    def moves(self) -> dict[Edge, int]:
        """Who drew each edge, in the order of play."""
        return dict(self._moves)

    @property
    def owners(self) -> dict[Cell, int]:
        """Who owns each completed box. A box is named by the dot at its top left."""
        return dict(self._owners)

    @property
    def scores(self) -> tuple[int, int]:
        """The numbers of boxes that players 1 and 2 own."""
        owners = list(self._owners.values())
        return owners.count(1), owners.count(2)

    @property
    def legal_edges(self) -> list[Edge]:
        """The edges that may be drawn now, in reading order."""
        return self._grid.edges_in(self._legal)

    def play(self, edge: Edge) -> Game:
        """Draw an edge for the player who is to move. Takes time linear in the board.

        Args:
            edge: Two neighbouring dots, in either order.

        Returns:
            The game after the move.

        Raises:
            BadInput: The edge is not on the board, is drawn already, or would be a dot's fourth.

        Examples:
            >>> from tilings.games.dots_and_boxes import Game
            >>> game = Game(2, 2).play(((0, 0), (0, 1)))
            >>> game.moves, game.player
            ({((0, 0), (0, 1)): 1}, 2)
        """
        edge = self._on_board(edge)
        bit = self._grid.bit[edge]
        if not bit & self._undrawn:
            raise BadInput(f"the edge from {edge[0]} to {edge[1]} is drawn already: choose another")
        if not bit & self._legal:
            dot = full_dots(self, edge)[0]
            raise BadInput(f"the dot {dot} has three edges, and no dot may get its fourth: choose another")
        after = copy(self)
        after._undrawn, after._legal, won = self._grid.draw(bit, self._undrawn, self._legal)
        after._moves = {**self._moves, edge: self._player}
        after._owners = {
            box: self._owners.get(box, self._player)
            for box, sides in self._grid.boxes.items()
            if not sides & after._undrawn
        }
        after._player = self._player if won else 3 - self._player
        return after

    def _on_board(self, edge: Any) -> Edge:
        try:
            one, other = edge
        except (TypeError, ValueError):
            raise BadInput(f"an edge is a pair of dots, such as ((0, 0), (0, 1)), not {edge!r:.60}") from None
        joined = joining(as_cell(one), as_cell(other))
        if joined not in self._grid.bit:
            raise BadInput(
                f"no edge joins {joined[0]} and {joined[1]}: choose neighbours among the dots "
                f"from (0, 0) to {self.size}"
            )
        return joined

    def __repr__(self) -> str:
        (rows, columns), (first, second) = self.size, self.scores
        turn = f"player {self.player} to move" if self.player else "over"
        return f"<Game on {rows}x{columns} after {len(self._moves)} moves: {first} to {second}, {turn}>"

    def _repr_svg_(self) -> str:
        return Picture(position_scene(*self.size, self._moves, self._owners)).svg()


def full_dots(game: Game, edge: Edge) -> list[Dot]:
    """The ends of an undrawn edge that have their three edges, and so forbid it."""
    grid = game._grid
    return [dot for dot in edge if (grid.inner_dots.get(dot, 0) & game._undrawn) == grid.bit[edge]]


def position_scene(rows: int, columns: int, drawn: Iterable[Edge], owners: Mapping[Cell, int]) -> Scene:
    """The dots of a board and the drawn edges, with each owned box in its player's colour."""
    paths = [[(column, row) for row, column in edge] for edge in drawn]
    marks: list[Mark] = [
        Shapes([square(box) for box in sorted(owners) if owners[box] == player], f"tile{player - 1}")
        for player in sorted(set(owners.values()))
    ]
    dots = [(column, row) for row in range(rows + 1) for column in range(columns + 1)]
    marks += [lines(paths, width=0.07), Dots(dots, radius=0.09)]
    return Scene(marks, f"dots around {rows} by {columns} boxes, joined by {len(paths)} edges")
