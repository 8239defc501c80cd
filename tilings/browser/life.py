"""What the Life page asks.

A world travels as `{"surface", "rows", "columns", "blocks"}`. Each block is `[row, column, layers]`, with a
hexadecimal integer for each colour, so that a frame of an animation is never taken apart into cells.
"""

from itertools import product
from statistics import median_low

from tilings.browser.protocol import Reply
from tilings.budget import Budget
from tilings.errors import BadInput
from tilings.games.life import read_pattern, write_pattern
from tilings.games.life.match import GENERATIONS, Match
from tilings.games.life.opponent import choose_cells
from tilings.games.life.world import World, empty_world
from tilings.geometry.grid import Cell
from tilings.geometry.square import box_of
from tilings.limits import at_most, seeded

# More than this would make the page stutter, and would not fit in what it saves.
_MOST_CELLS = 50_000
_MOST_BLOCKS = 400
_SOUP_PERCENT = 38


def advance(world: Reply, generations: int) -> Reply:
    return _encode(_decode(world).after(generations))


def scatter(surface: str, side: int, colours: int, seed: int) -> Reply:
    """A random soup that fills a square, with a territory for each colour: mixed colours soon die out."""
    rng = seeded(seed)
    cells: dict[Cell, int] = {}
    for row, column in product(range(side), repeat=2):
        if rng.randrange(100) < _SOUP_PERCENT:
            quarter = 2 * (2 * row // side) + 2 * column // side
            cells[row, column] = 1 + (quarter if colours == 4 else colours * column // side)
    return _encode(_empty(surface, side).painted(cells))


def move(world: Reply, surface: str, side: int) -> Reply:
    """A world's cells on another surface, and how many did not fit."""
    cells = _decode(world).cells()
    if surface != "plane" and (world["surface"] == "plane" or world["rows"] != side):
        cells = _centred(cells, side)
    kept = _fitting(cells, surface, side)
    moved = _empty(surface, side).painted(kept)
    return {"world": _encode(moved), "dropped": len(cells) - len(kept)}


def place(text: str, colour: int, surface: str, side: int) -> Reply:
    """A pattern alone in the middle of a surface."""
    cells = read_pattern(text, colour)
    at_most(len(cells), _MOST_CELLS, "live cells on this page")
    cells = _centred(cells, side)
    if len(_fitting(cells, surface, side)) < len(cells):
        _, _, height, width = box_of(cells)
        raise BadInput(f"The pattern is {height:,} by {width:,}: choose a larger board, or the plane.")
    world = _empty(surface, side)
    blocks = {(row // world.rows, column // world.columns) for row, column in cells}
    at_most(len(blocks), _MOST_BLOCKS, f"inhabited {world.rows}x{world.columns} areas")
    return _encode(world.painted(cells))


def export(world: Reply, format: str) -> str:
    """A world's cells as the text of a file."""
    return write_pattern(_decode(world).cells(), format)


def match_view(players: int, surface: str, side: int, turns: list[list[Cell]], planted: list[Cell]) -> Reply:
    """Everything that the page shows of a match after `turns`, with `planted` so far in the next turn."""
    with Budget():
        match = Match(players, surface, side, turns)
        if planted:
            match.plant(planted)
    return {
        "player": match.player,
        "round": match.round,
        "purses": match.purses,
        "leaders": match.leaders,
        "movers": match.movers,
        "world": _encode(match.world),
        "forecast": _encode(match.world.after(GENERATIONS)) if match.player else None,
        "frames": [_encode(world) for world in match.history[-GENERATIONS:]],
        "populations": [world.populations() for world in match.history],
    }


def match_reply(
    players: int, surface: str, side: int, turns: list[list[Cell]], level: str, seed: int
) -> list[Cell]:
    """The computer's turn. A match's seed gives the same reply after a reload or an undo."""
    with Budget():
        return choose_cells(Match(players, surface, side, turns), level, seeded(seed * 1000 + len(turns)))


def _empty(surface: str, side: int) -> World:
    return empty_world(surface, None if surface == "plane" else (side, side))


def _centred(cells: dict[Cell, int], side: int) -> dict[Cell, int]:
    top, left, height, width = box_of(cells)
    # Centring all of something too large could keep only the void between its escaped gliders.
    down = (side - height) // 2 - top if height <= side else side // 2 - median_low(row for row, _ in cells)
    across = (
        (side - width) // 2 - left if width <= side else side // 2 - median_low(column for _, column in cells)
    )
    return {(row + down, column + across): colour for (row, column), colour in cells.items()}


def _fitting(cells: dict[Cell, int], surface: str, side: int) -> dict[Cell, int]:
    if surface == "plane":
        return cells
    return {cell: colour for cell, colour in cells.items() if min(cell) >= 0 and max(cell) < side}


def _encode(world: World) -> Reply:
    blocks = [[*block, [f"{layer:x}" for layer in layers]] for block, layers in sorted(world.blocks.items())]
    return {"surface": world.surface, "rows": world.rows, "columns": world.columns, "blocks": blocks}


def _decode(world: Reply) -> World:
    blocks: dict[Cell, tuple[int, ...]] = {
        (row, column): tuple(int(layer, 16) for layer in layers) for row, column, layers in world["blocks"]
    }
    return World(world["surface"], world["rows"], world["columns"], blocks)
