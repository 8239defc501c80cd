"""The checkers' own geometry. It takes from a grid only what that states for them, and no finder reads."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice, product
from operator import add, sub

from tilings.budget import Budget, watched
from tilings.geometry.grid import Cell, Placement
from tilings.geometry.grids import grid_named
from tilings.model.problem import Setting
from tilings.model.tile import Tile

Form = frozenset[Cell]

_STAGE = "checking the placements"


@lru_cache
def _steps_around(grid: str, cell: Cell, by_sides: bool) -> list[Cell]:
    """A side is 2 corners, or in space 4."""
    corners = grid_named(grid).corners
    own, least = set(corners(cell)), 2 ** (len(cell) - 1) if by_sides else 1
    steps = filter(any, product(range(-2, 3), repeat=len(cell)))
    return [step for step in steps if len(own.intersection(corners(tuple(map(add, cell, step))))) >= least]


class Space:
    """A problem's grid and tiles. If it is wrapped, `periods` has its rows (0 if they do not) and columns."""

    def __init__(self, problem: Setting) -> None:
        self._problem, stated = problem, grid_named(problem.grid.name)
        (self._turns, self._flips), self.periods = stated.generators, stated.periods
        self._grid, self._kinds, self.corners = stated.name, len(stated.origins), stated.corners
        self._twisted_rows = stated.frame.height if stated.frame and stated.is_twisted else 0

    def around(self, cell: Cell, by_sides: bool) -> list[Cell]:
        """The cells that share a side with it, or else a corner."""
        like = (*(0 for _ in cell[1:]), sum(cell) % self._kinds)
        return [tuple(map(add, cell, step)) for step in _steps_around(self._grid, like, by_sides)]

    def at_origin(self, cells: Collection[Cell]) -> Form:
        """The cells, moved so that the first is the first cell of its kind in row 0."""
        first = min(cells)
        first = *first[:-1], first[-1] - sum(first) % self._kinds
        return frozenset([tuple(map(sub, cell, first)) for cell in cells])

    def forms(self, tile: Tile) -> list[Form]:
        """The ways in which a tile may lie."""
        return self.images(tile.cells, tile.orient or self._problem.orient)

    @cached_property
    def all_forms(self) -> list[tuple[Form, int]]:
        """Those of every tile, with its index."""
        tiles = enumerate(watched(self._problem.tiles, 8, _STAGE))
        return [(form, number) for number, tile in tiles for form in self.forms(tile)]

    def images(self, cells: Collection[Cell], orient: str) -> list[Form]:
        """What an orientation mode can make of some cells. A solid cannot be flipped."""
        motions = [*self._turns] * (orient != "fixed") + [*self._flips] * (orient == "free")
        found = [self.at_origin(cells)]
        for form in found:  # grows as we go
            for motion in motions:
                if (image := self.at_origin([motion(cell) for cell in form])) not in found:
                    found.append(image)
        return found

    def landing(self, cells: Sequence[Cell], are_corners: bool = False) -> Sequence[Cell]:
        """The cells of the board, or the corners, on which these come to lie."""
        if not self.periods:
            return cells
        if self._twisted_rows:
            last = self._twisted_rows - (not are_corners)
            cells = [(last - r if c // self.periods[1] % 2 else r, c) for r, c in cells]
        return [tuple(x % period if period else x for x, period in zip(cell, self.periods)) for cell in cells]

    def copy_over(self, piece: Sequence[Cell], cell: Cell) -> Form:
        """A wrapped board repeats a piece all over the plane. This is the copy that holds a cell."""
        own = piece[list(self.landing(piece)).index(self.landing([cell])[0])]
        if self._twisted_rows and (cell[1] - own[1]) // self.periods[1] % 2:
            piece, own = [(-r, c) for r, c in piece], (-own[0], own[1])
        return frozenset(tuple(x - a + b for x, a, b in zip(each, own, cell)) for each in piece)

    def on_the_board(self, piece: Sequence[Cell]) -> Placement:
        """The copy of a piece by which it is known: that whose first cell needs no wrapping."""
        copies = (self.copy_over(piece, cell) for cell in self.landing(piece)) if self.periods else [piece]
        held = (copy for copy in copies if self.landing([first := self._first(copy)])[0] == first)
        return tuple(sorted(next(held, ()))) if piece else ()

    def _first(self, cells: Collection[Cell]) -> Cell:
        """In reading order, or with a twist, column by column."""
        return min(cells, key=lambda cell: cell[::-1]) if self._twisted_rows else min(cells)

    def pieces_over(self, cell: Cell, budget: Budget) -> Iterator[tuple[list[Cell], int]]:
        """Each way to lay a tile over a cell, whatever the board: its cells, and the tile's index."""
        for form, number in budget.watch(self.all_forms, _STAGE, 64):
            for own in budget.watch(form, _STAGE, 64):
                piece = [tuple(map(add, cell, map(sub, each, own))) for each in form]
                if self.at_origin(piece) == form:
                    yield piece, number

    def placements(
        self, tile: Tile, board: Collection[Cell], budget: Budget
    ) -> Iterator[tuple[Placement, Sequence[Cell]]]:
        """Each way to lay a tile within a set of cells: its own cells, and where they land."""
        for form in self.forms(tile) if len(tile.cells) <= len(board) else ():
            first = self._first(form)
            steps = [tuple(map(sub, cell, first)) for cell in sorted(form)]
            starts = budget.watch(board, _STAGE, 1 + 4096 // len(form))
            if self._kinds > 1:
                starts = (start for start in starts if (sum(start) - sum(first)) % self._kinds == 0)
            while axes := list(zip(*islice(starts, 1 + 1024 // len(form)))):  # a batch, an axis at a time
                moved = [zip(*([x + by for x in axis] for axis, by in zip(axes, step))) for step in steps]
                for cells in zip(*moved):
                    landed = self.landing(cells) if self.periods else cells
                    is_whole = landed is cells or len(set(landed)) == len(cells)
                    if is_whole and all(map(board.__contains__, landed)):
                        yield cells, landed
