"""Coloured cells on a plane, a bounded board or a torus, stored as blocks of bits.

A bounded board is one block. A torus is one block that is its own neighbour on every side. The plane is
paved with blocks, of which only the inhabited ones are kept, so distance costs nothing.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tilings import limits
from tilings.bit_sets import as_set, members
from tilings.budget import Budget, Listener, in_force
from tilings.errors import BadInput
from tilings.games.life.rule import Layers, block_shape
from tilings.geometry.grid import Cell
from tilings.limits import side_length, whole_number
from tilings.model.cells import as_cell
from tilings.names import look_up, quoted

COLOURS = 4
SURFACES = ("plane", "bounded", "torus")
PLANE_BLOCK = 64

_EMPTY: Layers = (0,) * COLOURS
_AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]


def step(
    cells: Mapping[Cell, int],
    generations: int = 1,
    *,
    surface: str = "plane",
    size: tuple[int, int] | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> dict[Cell, int]:
    """Advance Life for several players.

    Among a cell's eight neighbours, the live ones of its own colour are friends and the other live ones are
    enemies. A live cell survives when it has 2 or 3 friends, and no more enemies than friends. A dead cell
    is born when it has exactly three live neighbours and they share a colour, which it takes. With one
    colour this is Conway's Life. The rule is from Alejandro Erickson, "Game of War" (2010).

    A generation takes a fixed number of operations on one big integer for each colour: for the whole board,
    or on the plane for each 64x64 block that has cells in it or beside it.

    Args:
        cells: The colour, from 1 to 4, of each live `(row, column)`. It is not changed.
        generations: How many generations to advance.
        surface: The unbounded `"plane"`, a `"bounded"` board outside which nothing is born, or a `"torus"`.
        size: The rows and columns of a bounded board or a torus, whose first cell is `(0, 0)`.
        time_limit: Seconds after which to give up.
        memory_limit: Megabytes past which to give up.
        progress: Called with a `Progress` about ten times a second.

    Returns:
        The colour of each live cell afterwards, in reading order.

    Raises:
        BadInput: A colour is out of range, a cell is off the board, or the surface and size do not agree.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> from tilings.games import life
        >>> life.step({(0, 0): 1, (0, 1): 1, (0, 2): 1})
        {(-1, 1): 1, (0, 1): 1, (1, 1): 1}
        >>> life.step({(0, 0): 1, (0, 1): 1, (0, 2): 1, (2, 1): 2})
        {(-1, 1): 1, (0, 1): 1}
    """
    generations = whole_number(generations, "the number of generations")
    world = empty_world(surface, size)
    with Budget(time_limit, memory_limit, progress) as budget:
        budget.advice = "fewer generations"
        return world.painted(checked_cells(cells)).after(generations).cells()


@dataclass(frozen=True)
class World:
    """One generation: the blocks of `rows` by `columns` that are not empty, by their place among blocks."""

    surface: str
    rows: int
    columns: int
    blocks: Mapping[Cell, Layers] = field(default_factory=dict)

    def cells(self) -> dict[Cell, int]:
        """The colour of each live cell, in reading order."""
        found = []
        for (block_row, block_column), layers in in_force().watch(self.blocks.items(), "listing cells", 16):
            top, left = block_row * self.rows, block_column * self.columns
            for colour, layer in enumerate(layers, 1):
                for place in members(layer):
                    found.append(((top + place // self.columns, left + place % self.columns), colour))
        return dict(sorted(found))

    def populations(self) -> list[int]:
        """The number of cells of each colour."""
        return [sum(layers[k].bit_count() for layers in self.blocks.values()) for k in range(COLOURS)]

    def painted(self, cells: Mapping[Cell, int]) -> World:
        """This world with some cells given colours."""
        budget = in_force()
        places: dict[Cell, list[list[int]]] = defaultdict(lambda: [[] for _ in range(COLOURS)])
        for (row, column), colour in budget.watch(cells.items(), "placing cells"):
            block: Cell = row // self.rows, column // self.columns
            if self.surface != "plane" and block != (0, 0):
                raise BadInput(
                    f"the cell {(row, column)} is off the board, whose rows are 0 to {self.rows - 1} and "
                    f"columns 0 to {self.columns - 1}: move it, or use a larger board"
                )
            places[block][colour - 1].append(row % self.rows * self.columns + column % self.columns)
        blocks = dict(self.blocks)
        for block, by_colour in budget.watch(places.items(), "placing cells", every=16):
            added, before = list(map(as_set, by_colour)), blocks.get(block, _EMPTY)
            blocks[block] = tuple((old & ~sum(added)) | new for old, new in zip(before, added))
        return replace(self, blocks=blocks)

    def after(self, generations: int) -> World:
        world, shape, budget = self, block_shape(self.rows, self.columns), in_force()
        for generation in range(generations):
            blocks = {}
            for block in world._blocks_in_reach():
                budget.check("running generations", generation, generations)
                if any(layers := shape.next_block(world._nine_around(block))):
                    blocks[block] = layers
            if blocks == world.blocks:
                break  # nothing will ever change again
            world = World(self.surface, self.rows, self.columns, blocks)
        return world

    def _blocks_in_reach(self) -> list[Cell]:
        """The blocks that may be inhabited next."""
        if self.surface != "plane":
            return list(self.blocks)
        shape = block_shape(self.rows, self.columns)
        reach = set()
        for (row, column), layers in self.blocks.items():
            alive = sum(layers)
            for down, across in _AROUND:
                if alive & shape.row_facing[down] & shape.column_facing[across]:
                    reach.add((row + down, column + across))
        return sorted(reach)

    def _nine_around(self, block: Cell) -> list[Layers]:
        if self.surface == "torus":
            return [self.blocks[block]] * 9
        return [self.blocks.get((block[0] + down, block[1] + across), _EMPTY) for down, across in _AROUND]


def empty_world(surface: object = "plane", size: Any = None) -> World:
    """A world without cells, from a caller's description of it."""
    surface = look_up(surface, SURFACES, "surface")
    if surface == "plane":
        if size is not None:
            raise BadInput("the plane has no size: give surface='bounded' or surface='torus' with it")
        return World(surface, PLANE_BLOCK, PLANE_BLOCK)
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise BadInput(f"this surface needs size=(rows, columns), such as (32, 32), not {quoted(size)}")
    rows, columns = map(side_length, size)
    limits.at_most(rows * columns, limits.BOARD_CELLS, "cells on a board")
    if surface == "torus" and min(rows, columns) < 3:
        raise BadInput("a torus needs at least 3 rows and 3 columns, or a cell's eight neighbours coincide")
    return World(surface, rows, columns)


def checked_cells(cells: object) -> dict[Cell, int]:
    if not isinstance(cells, Mapping):
        raise BadInput(f"give a dict from cells to colours, such as {{(0, 0): 1}}, not {quoted(cells)}")
    pairs = in_force().watch(cells.items(), "reading cells")
    return {as_cell(cell): as_colour(colour) for cell, colour in pairs}


def as_colour(value: object) -> int:
    colour = whole_number(value, "a colour", least=1)
    if colour > COLOURS:
        raise BadInput(f"a colour must be from 1 to {COLOURS}, not {colour}")
    return colour
