"""Sizes in millimetres: lengths too large to list as cells are read in units of their common factor."""

import re
from math import gcd, prod
from typing import Any

from tilings import limits
from tilings.errors import BadInput
from tilings.formats.tile_spelling import TilesLike
from tilings.geometry.grid import sides_of_brick
from tilings.geometry.grids import board_shape
from tilings.geometry.shapes import BoardShape
from tilings.model.problem import AnyBoard, Problem, Setting, amended
from tilings.model.region import Region, board_of, shape_of_region
from tilings.model.scaling import SCALABLE_RULES
from tilings.model.tile import altered
from tilings.names import tidy

LEAST_UNIT = 10  # for small tiles. With less, they are taken to be in cells, on a board too large to list
_BRICK = re.compile(r"([1-9][0-9]{0,11}(?:x[1-9][0-9]{0,11}){1,2})([@:].*)?")


def in_units(board: AnyBoard, tiles: TilesLike) -> tuple[AnyBoard, TilesLike, int]:
    """The board, the tiles, and the unit by which their lengths have been divided."""
    shape = shape_of_region(board) if isinstance(board, Region) else board
    items = [tiles] if isinstance(tiles, str) else tiles if isinstance(tiles, list | tuple) else [None]
    if not isinstance(shape, BoardShape) or shape.kind or not all(isinstance(item, str) for item in items):
        return board, tiles, 1
    terms = [term for item in items for term in tidy(str(item)).split(",") if term]
    bricks = [
        (list(map(int, each[1].split("x"))), each[2] or "") for each in map(_BRICK.fullmatch, terms) if each
    ]
    if not terms or len(bricks) < len(terms) or any(len(sides) != len(shape.sides) for sides, _ in bricks):
        return board, tiles, 1
    unit = gcd(*shape.sides, *(side for sides, _ in bricks for side in sides))
    is_needed = any(prod(sides) > limits.TILE_CELLS for sides, _ in bricks)
    if not (is_needed or (shape.size > limits.BOARD_CELLS and unit >= LEAST_UNIT)) or unit == 1:
        return board, tiles, 1
    smaller = [_spelled(side // unit for side in sides) + rest for sides, rest in bricks]
    return board_of(board_shape("", [side // unit for side in shape.sides])), smaller, unit


def with_unit(problem: Problem, unit: Any) -> Problem:
    """The problem whose cells are so long. Its tiles are named by their true sizes."""
    unit = limits.whole_number(unit, "the unit", least=1)
    bricks = [sides_of_brick(tile.cells) for tile in problem.tiles]
    if not all(bricks) or any(rule not in SCALABLE_RULES for rule in problem.rules):
        raise BadInput(
            f"these lengths are too large to list, and dividing them by {unit} would change the answer under "
            "these rules or gaps: give the sizes in cells"
        )
    tiles = tuple(
        altered(tile, name=_spelled(side * unit for side in sides or ()), _piece_names=())
        for tile, sides in zip(problem.tiles, bricks)
    )
    return amended(problem, tiles=tiles, unit=unit)


def in_cells(name: Any, problem: Setting) -> Any:
    """What a caller calls a tile. A size in the problem's true lengths is divided by its unit."""
    unit, size = getattr(problem, "unit", 1), _BRICK.fullmatch(tidy(name)) if isinstance(name, str) else None
    sides = list(map(int, size[1].split("x"))) if size and not size[2] else []
    return _spelled(side // unit for side in sides) if sides and not gcd(*sides) % unit else name


def _spelled(sides: Any) -> str:
    return "x".join(map(str, sides))
