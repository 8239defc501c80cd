"""Pictures that are true to size, and sheets of loose pieces to print or to cut."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from numbers import Real
from typing import Any

from tilings import limits
from tilings.drawing.charts import Chart, chart_for
from tilings.drawing.markup import Markup
from tilings.drawing.outlines import polygon_outline, rhombus_outline
from tilings.drawing.pieces import piece_fills
from tilings.drawing.scene import Mark, Scene, Shapes
from tilings.drawing.viewport import viewport_of
from tilings.errors import BadInput
from tilings.geometry.grid import Grid
from tilings.geometry.grids import grid_named
from tilings.model.cells import Piece, placement_of
from tilings.model.polygon import Polygon
from tilings.model.region import Region
from tilings.model.tile import Tile
from tilings.model.tiling import Tiling
from tilings.names import quoted, small_number, tidy, unknown
from tilings.proofs.prose.words import counted

# In millimetres.
SHEETS = {"a3": (297, 420), "a4": (210, 297), "a5": (148, 210), "letter": (215.9, 279.4)}
MARGIN, GAP = 10, 2
HAIRLINE, PRINTED_LINE = 0.02, 0.3
SHORTEST, LONGEST = 0.1, 5000  # a PDF's page stops at 200 inches, and TeX's lengths soon after

CUT = "#FF0000"  # unlike any label, so that a cutter can tell what to cut from what to engrave


def millimetres(value: Any, what: str) -> float:
    """A caller's length."""
    if isinstance(value, bool) or not isinstance(value, Real) or not SHORTEST <= float(value) <= LONGEST:
        raise BadInput(f"{what} is a number of millimetres from {SHORTEST} to {LONGEST}, not {quoted(value)}")
    return float(value)


def parse_sheet(sheet: object) -> tuple[float, float]:
    """The width and the height of `"a4"`, `"600x400"` or `(600, 400)`."""
    sides: Any = sheet
    if isinstance(sheet, str):
        name = tidy(sheet)
        if re.fullmatch(r"\d+x\d+", name):
            sides = [small_number(side, "a side") for side in name.split("x")]
        else:
            sides = SHEETS.get(name)
    if not isinstance(sides, Sequence) or len(sides) != 2:
        raise unknown(
            sheet, (), "sheet", f"use {', '.join(SHEETS)}, or a width and height in mm, such as 600x400"
        )
    return millimetres(sides[0], "a sheet's width"), millimetres(sides[1], "a sheet's height")


def to_size(scene: Scene, cell_mm: float) -> Scene:
    longest = max(viewport_of(scene)[2:]) * cell_mm
    if longest > LONGEST + 1e-6:
        raise BadInput(
            f"the picture would be {ceil(longest)} mm long, and the limit is {LONGEST}: use smaller cells"
        )
    return replace(scene, cell_mm=cell_mm)


def sheet_scene(
    things: Sequence[object], size: tuple[float, float], cell_mm: float, colour: str, markup: Markup
) -> Scene:
    """The pieces of `things`, apart and not turned."""
    stroke, line = (CUT, HAIRLINE) if markup.in_outline else ("edge", PRINTED_LINE)
    blank, parts = Shapes([], "white", stroke, line / cell_mm), list[Scene]()
    for number, thing in enumerate(things):
        for part in _parts(thing, blank, f"tile{number}", colour, markup):
            parts.append(part)
            limits.at_most(len(parts), limits.GALLERY, "pieces on a sheet")
    width, height, margin, gap = (length / cell_mm for length in (*size, MARGIN, GAP))
    marks: list[Mark] = []
    widest, foot = max((part.width for part in parts), default=0), margin - gap
    for shelf, tallest in shelves(parts, width - 2 * margin, gap):
        marks += shelf.moved(margin, foot + gap).marks
        foot += gap + tallest
    needed = max(width, widest + 2 * margin), max(height, foot + margin)
    if needed[0] > width + 1e-9 or needed[1] > height + 1e-9:
        enough = "x".join(str(ceil(side * cell_mm - 1e-6)) for side in needed)
        raise BadInput(
            f"laid out in rows, the pieces overrun a sheet of {size[0]:g}x{size[1]:g} mm: "
            f"use smaller cells, fewer pieces, or a sheet of {enough}"
        )
    description = f"a sheet of {counted(len(parts), 'piece')}, with cells of {cell_mm:g} mm"
    return Scene(marks, description, cell_mm=cell_mm, page=(width, height))


def shelves(parts: Sequence[Scene], width: float, gap: float) -> list[tuple[Scene, float]]:
    """Rows from the origin, with their heights. Each part goes in the first with room, the tallest first."""
    rows: list[list[Mark]] = []
    starts, heights = list[float](), list[float]()  # where the next part in each row would start
    for part in sorted(parts, key=lambda part: -round(part.height, 6)):
        room = width + 1e-9 - part.width
        row = next((k for k, start in enumerate(starts) if start <= room), len(rows))
        if row == len(rows):
            rows, starts, heights = [*rows, []], [*starts, 0], [*heights, part.height]
        rows[row] += part.moved(starts[row] - part.bounds[0], -part.bounds[1]).marks
        starts[row] += part.width + gap
    return list(zip(map(Scene, rows), heights))


def _parts(thing: object, blank: Shapes, fill: str, colour: str, markup: Markup) -> Iterator[Scene]:
    """Each part is the `blank`, given an outline and perhaps a colour and labels."""
    if isinstance(thing, Tile):
        markup.meet([thing.name])
        piece = Piece(thing.cells, thing.name)
        blank = replace(blank, fill=markup.fill(piece, fill))
        for _ in range(max(thing.least, 1) if thing.most is None else thing.most):
            yield from _plates(piece, grid_named(thing.grid), blank, markup.text(piece), markup)
    elif isinstance(thing, Region):
        yield from _plates(Piece(tuple(thing)), grid_named(thing.grid), blank, "", markup)
    elif isinstance(thing, Polygon):
        yield markup.finished(Scene([replace(blank, paths=[polygon_outline(thing)])]))
    elif isinstance(thing, Tiling):
        for laid, own in zip(thing, piece_fills(thing, colour, markup)):
            blank = replace(blank, fill=own)
            if isinstance(laid, Piece):
                yield from _plates(laid, thing.problem.grid, blank, markup.text(laid), markup)
            else:
                yield markup.on_rhombi(Scene([replace(blank, paths=[rhombus_outline(laid)])]), [laid], [own])
    else:
        raise BadInput(f"a sheet holds tiles, boards and the pieces of tilings, not {quoted(thing)}")


def _plates(piece: Piece, grid: Grid, blank: Shapes, text: str, markup: Markup) -> Iterator[Scene]:
    """A flat piece is one plate, even across a seam. A polycube has one for each part of each layer."""
    if grid.is_round:
        raise BadInput(
            "a piece made of balls is not cut from a sheet: lay out the flat tiles, on the square grid"
        )
    cells = placement_of(piece)
    layers = chart_for(cells, grid)
    chart = Chart(layers.plane, {grid.wrap(cell): layers.place(cell) for cell in cells}.__getitem__)
    cell_at = {chart.place(cell): cell for cell in piece.cells}
    for places in chart.plane.components(cell_at):
        plate = Piece(tuple(sorted(cell_at[place] for place in places)))
        bare = Scene([replace(blank, paths=chart.outline(plate.cells))])
        yield markup.on_cells(bare, chart, plate.cells, [(plate, str(blank.fill), text)])
