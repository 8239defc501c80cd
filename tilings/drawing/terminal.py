"""A tiling in box-drawing characters, which need no colour and survive copying."""

from collections.abc import Container, Hashable, Iterator, Mapping
from itertools import product
from string import ascii_letters
from typing import Any

from tilings.drawing.outlines import gathered, rim
from tilings.formats.letters import write_letters
from tilings.geometry.grid import Cell, Grid, Strokes
from tilings.geometry.shapes import Box
from tilings.geometry.square import SQUARE
from tilings.model.cells import Piece, placement_of
from tilings.model.tiling import Rhombus, Tiling, repeated
from tilings.proofs.prose.plane import period_words

# Indexed by which of up (1), down (2), left (4) and right (8) leave a point.
_JOINTS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
_MOST_LETTERED = 25  # so many pieces can each have their own, on any grid
_MOST_PLACES_PER_CELL = 100  # a sparser board would be mostly blanks
_GAP, _BLOCKED = -1, -2
_LETTERS = ascii_letters.swapcase()
_WIDEST_LINE = 100  # layers that need more go in several rows

# For each number of directions, each direction's stroke: its character, and the (row, column) step
# from one character to the next, and how many such steps make an edge.
_EAST, _NORTH = ("─", (0, 1), 4), ("│", (-1, 0), 2)
_NORTH_EAST, _NORTH_WEST = ("╱", (-1, 1), 2), ("╲", (-1, -1), 2)
_STROKES = {
    2: (_EAST, _NORTH),
    3: (_EAST, _NORTH_EAST, _NORTH_WEST),
    4: (("─", (0, 1), 7), ("╱", (-1, 1), 3), ("│", (-1, 0), 3), ("╲", (-1, -1), 3)),
}


def tiling_text(tiling: Tiling[Any]) -> str:
    """The outlines of the pieces. What characters cannot draw is listed instead, a piece to a line."""
    if tiling.period:
        return f"{tiling_text(repeated(tiling))}\n{period_words(tiling)}"
    problem = tiling.problem
    if not problem.on_grid:
        listed = (f"corner {piece.corner} directions {piece.directions}" for piece in tiling)
        return _rhombus_outlines(tiling) or "\n".join(listed)
    region, grid = problem.region, problem.grid
    if not region:
        return "(the board has no cells)"
    box = grid.frame or region.box
    layers = len({cell[0] for cell in region.cells}) if grid.dimension == 3 else 1
    is_sparse = layers * box.height * box.width > _MOST_PLACES_PER_CELL * len(region)
    if not is_sparse and not problem.joined_by_sides and len(tiling) <= _MOST_LETTERED:
        # Outlines would not say which cells are one piece.
        return write_letters(problem, tiling.pieces)
    if is_sparse or not problem.joined_by_sides:
        return "\n".join(f"{piece.tile}: {' '.join(map(str, placement_of(piece)))}" for piece in tiling)
    owner = dict.fromkeys(region.cells, _GAP)
    owner.update((cell, number) for number, piece in enumerate(tiling) for cell in piece.cells)
    if grid.wraps:
        return _unrolled(tiling, owner, grid, box)
    if grid.dimension == 3:
        return _layers(owner, box)
    if grid.is_square:
        return "\n".join(_squares(owner, box, _holes(owner, box, grid)))
    return _slanted(owner, box, grid, grid.strokes) if grid.strokes else write_letters(problem, tiling.pieces)


def _holes(cells: Mapping[Cell, object], box: Box, grid: Grid) -> set[Cell]:
    """The missing cells that the board shuts in."""
    top, left, height, width = box
    around = product(range(top - 1, top + height + 1), range(left - 2, left + width + 2))
    _outside, *holes = grid.components(cell for cell in around if cell not in cells)
    return {cell for hole in holes for cell in hole}


def _squares(
    owner: Mapping[Cell, Hashable], box: Box, holes: Container[Cell], marks: Mapping[Cell, str] | None = None
) -> list[str]:
    """Lines run between cells of different owners. Holes are shaded, and cells left bare have a dot."""
    top, left, height, width = box
    rows, columns = range(top - 1, top + height + 1), range(left - 1, left + width + 1)
    grid = [[owner.get((row, column), _BLOCKED) for column in columns] for row in rows]
    lines = []
    for row, above, below in zip(rows[1:], grid, grid[1:]):
        rule, inside = "", ""
        corners = zip(columns[1:], above, above[1:], below, below[1:])
        for column, north_west, north_east, south_west, south_east in corners:
            down, right = south_west != south_east, north_east != south_east
            joint = (north_west != north_east) + 2 * down + 4 * (north_west != south_west) + 8 * right
            blank = "░" if (row, column) in holes else " "
            mark = "·" if south_east == _GAP else marks.get((row, column), blank) if marks else blank
            rule += (_JOINTS[joint] if joint else blank) + 3 * ("─" if right else blank)
            inside += ("│" if down else blank) + blank + mark + blank
        lines += [rule[:-3].rstrip(), inside[:-3].rstrip()]
    return lines[:-1]


def _unrolled(tiling: Tiling[Piece], owner: Mapping[Cell, int], grid: Grid, frame: Box) -> str:
    """The cells past each seam are filled in, so that a piece which crosses one is left open."""
    unrolled = {grid.wrap(cell): cell for piece in tiling for cell in placement_of(piece)}
    copies: dict[Cell, Hashable] = {}
    for row, column in product(range(-1, frame.height + 1), range(-1, frame.width + 1)):
        if (cell := grid.wrap((row, column))) in unrolled:
            # A piece that goes right round meets another copy of itself, and a line must part the two.
            first = placement_of(tiling.pieces[owner[cell]])[:1]
            copies[row, column] = owner[cell], *grid.carry(first, unrolled[cell], (row, column))
        elif cell in owner:
            copies[row, column] = _GAP
    holes = set(product(range(frame.height), range(frame.width))).difference(owner)
    seams = "left joins right" + " upside down" * grid.is_twisted
    return "\n".join([*_squares(copies, frame, holes), seams + ", top joins bottom" * bool(grid.periods[0])])


def _layers(owner: Mapping[Cell, int], box: Box) -> str:
    """A piece has the same letter in every layer. If letters run out, arrows say where pieces go on."""
    lettered = max(owner.values()) < len(_LETTERS)
    owners: dict[int, dict[Cell, int]] = {}
    marks: dict[int, dict[Cell, str]] = {}
    for (layer, row, column), number in sorted(owner.items()):
        up, down = (owner.get((layer + step, row, column)) == number for step in (-1, 1))
        owners.setdefault(layer, {})[row, column] = number
        marks.setdefault(layer, {})[row, column] = _LETTERS[number] if lettered else " ↑↓↕"[up + 2 * down]
    blocks = [
        [f"layer {layer}", *_squares(flat, box, _holes(flat, box, SQUARE), marks[layer])]
        for layer, flat in owners.items()
    ]
    width = 3 + max(len(line) for block in blocks for line in block)
    in_a_row = max(1, _WIDEST_LINE // width)
    bands = (zip(*blocks[first : first + in_a_row]) for first in range(0, len(blocks), in_a_row))
    return "\n\n".join(
        "\n".join("".join(part.ljust(width) for part in parts).rstrip() for parts in band) for band in bands
    )


def _slanted(owner: Mapping[Cell, int], box: Box, grid: Grid, strokes: Strokes) -> str:
    """Cells that are not square. Holes are shaded, and cells left bare have a dot."""
    groups = gathered(owner.values(), owner)
    canvas: dict[Cell, str] = {}
    marks = dict.fromkeys(_holes(owner, box, grid), "░░░") | dict.fromkeys(groups.get(_GAP, ()), " · ")
    if strokes.inside(grid.origins[0])[1:] and max(groups) < len(_LETTERS):  # zigzags are hard to follow
        marks |= {cell: f" {_LETTERS[number]} " for cell, number in owner.items() if number != _GAP}
    for cell, mark in marks.items():
        places = strokes.inside(cell)
        canvas.update(zip(places, mark if places[1:] else mark[1]))
    for cells in groups.values():
        for _, start, end in rim(set(cells), grid):
            canvas.update(strokes.side(*sorted([start, end])))
    return _text(canvas)


def _text(canvas: Mapping[Cell, str]) -> str:
    left = min(column for _, column in canvas)
    lines: dict[int, str] = {}
    for (row, column), character in sorted(canvas.items()):
        lines[row] = lines.get(row, "").ljust(column - left) + character
    return "\n".join(lines.get(row, "").rstrip() for row in range(min(lines), max(lines) + 1))


def _rhombus_outlines(tiling: Tiling[Rhombus]) -> str | None:
    """`None` if there are too many directions, or if bending them to fit the characters makes edges cross."""
    if tiling.problem.polygon.directions not in _STROKES:
        return None
    canvas: dict[Cell, str] = {}
    for rhombus in tiling:
        for place, character in _characters(rhombus):
            if canvas.setdefault(place, character) != character:
                return None
    return _text(canvas)


def _characters(rhombus: Rhombus) -> Iterator[tuple[Cell, str]]:
    strokes = _STROKES[len(rhombus.corner)]
    row = column = 0
    for edges, (_, (down, right), length) in zip(rhombus.corner, strokes):
        row, column = row + edges * length * down, column + edges * length * right
    for sense in (1, -1):
        for direction in rhombus.directions:
            character, (down, right), length = strokes[direction]
            for step in range(length):
                yield (row, column), character if step else "•"
                row, column = row + sense * down, column + sense * right
