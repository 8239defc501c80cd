"""The outlines of cells and rhombi, as points of a scene."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import TypeVar

from tilings.drawing.scene import Path, Point
from tilings.geometry.grid import Cell, Corner, Grid
from tilings.geometry.square import SQUARE
from tilings.model.polygon import Polygon
from tilings.model.tiling import Rhombus

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def gathered(keys: Iterable[_Key], values: Iterable[_Value]) -> dict[_Key, list[_Value]]:
    """The values that go with each key. Outlines that share a colour are drawn as one mark."""
    groups: dict[_Key, list[_Value]] = {}
    for key, value in zip(keys, values):
        groups.setdefault(key, []).append(value)
    return groups


def sides(loop: Sequence[_Value]) -> Iterator[tuple[_Value, _Value]]:
    """Each corner with the next."""
    return zip(loop, [*loop[1:], loop[0]])


def is_clockwise(loop: Path) -> bool:
    return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in sides(loop)) > 0


def points(corners: Iterable[Corner], grid: Grid) -> list[Point]:
    """Where corners of cells lie. Until here they are whole numbers, so that equal ones compare equal."""
    down, right = grid.unit
    return [(x * right, y * down) for y, x in corners]


def middle(path: Path) -> Point:
    """The mean of some points. `fsum` rounds alike in every version of Python, as `sum` does not."""
    return math.fsum([x for x, _ in path]) / len(path), math.fsum([y for _, y in path]) / len(path)


def cell_outline(cell: Cell, grid: Grid) -> Path:
    return square(cell) if grid is SQUARE else points(grid.outline(cell), grid)


def centre(cell: Cell, grid: Grid = SQUARE) -> Point:
    return (cell[1] + 0.5, cell[0] + 0.5) if grid is SQUARE else middle(cell_outline(cell, grid))


def square(cell: Cell) -> Path:
    return rectangle(cell[1], cell[0], 1, 1)


def rectangle(x: float, y: float, width: float, height: float) -> Path:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)


def disc(centre: Point, radius: float) -> Path:
    return [(centre[0] + radius * x, centre[1] - radius * y) for x, y in unit_steps(16)]


def crosses(middles: Iterable[Point], reach: float) -> list[Path]:
    """The two strokes of an X on each point, extending `reach` to either side."""
    return [[(x - reach, y - slope), (x + reach, y + slope)] for x, y in middles for slope in (reach, -reach)]


def _side(cell: Cell, number: int, grid: Grid) -> tuple[Corner, Corner]:
    """The ends of one of a cell's sides, which are numbered clockwise."""
    corners = grid.outline(cell)
    return corners[number], corners[(number + 1) % len(corners)]


@cache
def _steps(origin: Cell, grid: Grid) -> list[tuple[Cell, Cell | None]]:
    """For each side of such a cell, the step across it, and to any cell whose side runs straight on."""
    near = {(r, c): (origin[0] + r, origin[1] + c) for r, c in product(range(-2, 3), repeat=2)}
    step_to = {side: step for step, cell in near.items() for side in sides(grid.outline(cell))}
    return [
        (step_to[end, start], step_to.get((end, (2 * end[0] - start[0], 2 * end[1] - start[1]))))
        for start, end in sides(grid.outline(origin))
    ]


def _by_origin(cells: Collection[Cell], grid: Grid) -> Iterable[tuple[Cell, Collection[Cell]]]:
    if len(grid.origins) == 1:
        return [(grid.origins[0], cells)]
    return gathered((grid.normalise([cell])[0] for cell in cells), cells).items()


def rim(cells: Collection[Cell], grid: Grid) -> list[tuple[Cell, Corner, Corner]]:
    """Each side that has one of a set of cells on its right only: the cell on its left, and its ends."""
    found = [
        ((row, column), number, (row + down, column + right))
        for origin, alike in _by_origin(cells, grid)
        for number, ((down, right), _) in enumerate(_steps(origin, grid))
        for row, column in alike
        if (row + down, column + right) not in cells
    ]
    return [(beyond, *_side(cell, number, grid)) for cell, number, beyond in sorted(found)]


def _loops(cells: Collection[Cell], grid: Grid) -> list[list[Corner]]:
    leaving: dict[Corner, list[Corner]] = {}
    for _, start, end in rim(cells, grid):
        leaving.setdefault(start, []).append(end)
    loops = []
    for corner, ends in leaving.items():
        turns, heading = [], None
        while ends:
            end = ends.pop()
            direction = end[0] - corner[0], end[1] - corner[1]
            if direction != heading:
                turns.append(corner)
            corner, heading, ends = end, direction, leaving[end]
        if turns:
            loops.append(turns)
    return loops


def outline(cells: Collection[Cell], grid: Grid = SQUARE) -> list[Path]:
    """The loops around a set of cells, corners only: clockwise outside, the other way around holes."""
    return [points(loop, grid) for loop in _loops(cells, grid)]


def piece_outlines(placements: Iterable[Sequence[Cell]], grid: Grid = SQUARE) -> list[Path]:
    """The loops around each of many pieces. Each shape is traced once."""
    traced: dict[tuple[int, tuple[Cell, ...]], list[list[Corner]]] = {}
    loops: list[Path] = []
    (down, right), corners_of = grid.unit, grid.outline
    for cells in placements:
        top, left = first = cells[0]
        (y0, x0), (y1, _) = corners_of(first)[:2]  # the slope of this side tells the two triangles apart
        form = y1 - y0, tuple([(row - top, column - left) for row, column in cells])
        if form not in traced:
            traced[form] = [[(y - y0, x - x0) for y, x in loop] for loop in _loops(set(cells), grid)]
        loops += [[((x + x0) * right, (y + y0) * down) for y, x in loop] for loop in traced[form]]
    return loops


def grid_lines(cells: Collection[Cell], grid: Grid = SQUARE) -> list[Path]:
    """The lines between neighbouring cells, joined into runs."""
    runs: list[Path] = []
    for origin, alike in sorted(_by_origin(cells, grid)):
        for number, ((down, right), along) in enumerate(_steps(origin, grid)):
            if (down, right) > (0, 0):  # the cell across draws this side
                continue
            shared = {(r, c) for r, c in alike if (r + down, c + right) in cells}
            dr, dc = along or (0, 0)
            found = []
            for first in [(r, c) for r, c in shared if not along or (r - dr, c - dc) not in shared]:
                r, c = first
                while along and (r + dr, c + dc) in shared:
                    r, c = r + dr, c + dc
                found.append(sorted([_side(first, number, grid)[0], _side((r, c), number, grid)[1]]))
            runs += [points(run, grid) for run in sorted(found, key=lambda run: run[0][:: 1 if down else -1])]
    return runs


@cache
def unit_steps(directions: int) -> list[Point]:
    """The `2 * directions` unit vectors, counter-clockwise from east as the reader sees them."""
    angles = [math.pi * step / directions for step in range(2 * directions)]
    # Rounded, so that the last bit of a platform's cosine cannot change a picture.
    return [(round(math.cos(angle), 9), round(-math.sin(angle), 9)) for angle in angles]


def vertex(corner: Sequence[int]) -> Point:
    """Where these numbers of steps along each direction lead from the first vertex."""
    x = y = 0.0
    for steps, (right, down) in zip(corner, unit_steps(len(corner))):
        x, y = x + steps * right, y + steps * down
    return x, y


def walk(start: Point, word: Iterable[int], directions: int) -> list[Point]:
    """The points visited by unit steps from `start`, both ends included."""
    steps, visited = unit_steps(directions), [start]
    for direction in word:
        visited.append((visited[-1][0] + steps[direction][0], visited[-1][1] + steps[direction][1]))
    return visited


def polygon_outline(polygon: Polygon) -> Path:
    return walk((0, 0), polygon.word, polygon.directions)[:-1]


def rhombus_outline(rhombus: Rhombus) -> Path:
    (first, second), directions = rhombus.directions, len(rhombus.corner)
    return walk(vertex(rhombus.corner), (first, second, first + directions), directions)
