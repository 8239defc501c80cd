"""Scenes of boards, tiles and coloured cells."""

from collections.abc import Collection, Mapping
from itertools import groupby
from math import prod

from tilings.drawing.charts import Chart, chart_for, chart_of
from tilings.drawing.outlines import gathered, polygon_outline, rectangle
from tilings.drawing.scene import Dots, Label, Mark, Path, Scene, Shapes
from tilings.drawing.solids import solid_marks
from tilings.geometry.grid import Cell, Grid
from tilings.geometry.grids import grid_named
from tilings.model.polygon import Polygon
from tilings.model.problem import Board
from tilings.model.region import Region
from tilings.model.tile import Tile
from tilings.proofs.prose.words import counted

VIEWS = {"auto": "", "solid": "", "apart": ", pulled apart", "layers": ", layer by layer"}
"""The ways to show cubes, and what each adds to a description."""

_MOST_LABELS = 1024  # more than this are too small to read


def is_solid(thing: Board | Tile) -> bool:
    return not isinstance(thing, Polygon) and grid_named(thing.grid).dimension == 3


def describe(board: Board) -> str:
    """A board in a few words."""
    if isinstance(board, Polygon):
        return f"the polygon {board.spelling}"
    grid = grid_named(board.grid)
    if frame := grid.frame:
        whole = f"the {frame.height} by {frame.width} {grid.surface}"
        missing = frame.height * frame.width - len(board)
        return f"{whole} less {counted(missing, 'cell')}" if missing else whole
    if sides := _box_sides(board):
        return f"the {' by '.join(map(str, sides))} box"
    if not grid.is_square:
        return f"a board of {counted(len(board), grid.words.cell)}"
    size = f"{board.box.height} by {board.box.width}"
    return f"the {size} board" if board.is_rectangle else f"a board of {len(board)} cells within {size}"


def _box_sides(region: Region) -> tuple[int, int, int] | None:
    """Its layers, rows and columns, if it is a full box of cubes."""
    if not is_solid(region) or not region or grid_named(region.grid).is_round:
        return None
    sides = max(region.cells)[0] - min(region.cells)[0] + 1, region.box.height, region.box.width
    return sides if prod(sides) == len(region) else None


def board_scene(board: Board, view: str = "layers") -> Scene:
    """An empty board. Left to choose, it shows cubes as a solid only if that can hide no hole."""
    if isinstance(board, Polygon):
        corners = polygon_outline(board)
        marks: list[Mark] = [Shapes([corners] * bool(corners), "paper", "ink"), Dots(corners, radius=0.07)]
        return Scene(marks, describe(board))
    if view == "auto" and not (_box_sides(board) or board._shape):
        view = "layers"
    if view == "layers" or not is_solid(board):
        return coloured_board(board, {})
    marks = _one_solid(board.cells, grid_named(board.grid), "white", view)
    return Scene(marks, describe(board) + VIEWS[view])


def coloured_board(
    region: Region,
    fills: Mapping[Cell, str],
    labels: Mapping[Cell, str] | None = None,
    chart: Chart | None = None,
) -> Scene:
    """A board with some cells coloured, and some labelled. Cubes go by layers."""
    chart = chart or chart_of(region)
    paper, grid, border = chart.board(region.cells)
    coloured = sorted(fills)
    patches = gathered(map(fills.__getitem__, coloured), map(chart.cell_outline, coloured))
    marks: list[Mark] = [paper, *(Shapes(paths, fill) for fill, paths in patches.items()), grid, *border]
    if labels and len(region) <= _MOST_LABELS:
        for cell, text in sorted(labels.items()):
            colour = "ink" if cell not in fills else "white" if fills[cell] in ("black", "accent") else "edge"
            size = chart.scale * min(0.5, chart.scale * 1.4 / max(len(text), 1))
            marks.append(Label(chart.centre(cell), text, size, colour))
    return Scene(marks, describe(region) + VIEWS["layers"] * is_solid(region))


def cell_names(chart: Chart, labels: Mapping[Cell, str]) -> list[Mark]:
    """Labels on tags at the top of their cells, which leave the middle to a proof, whatever its colours."""
    tags: list[Path] = []
    texts: list[Mark] = []
    for cell in sorted(filter(chart.has_room_for, labels)):
        text = labels[cell]
        (x, y), size = chart.centre(cell), chart.scale * min(0.3, 1.3 / max(len(text), 1))
        y, across, up = y - 0.3 * chart.scale, size * (0.3 * len(text) + 0.15), size * 0.55
        tags.append(rectangle(x - across, y - up, 2 * across, 2 * up))
        texts.append(Label((x, y), text, size, "edge"))
    return [Shapes(tags, "white", opacity=0.85), *texts] if tags else []


def tile_scene(tile: Tile, fill: str = "tile0", view: str = "auto") -> Scene:
    cells, grid = set(tile.cells), grid_named(tile.grid)
    description = f"the tile {tile.name}"
    if not grid.is_square:
        description += f", of {counted(len(cells), grid.words.cell)}{VIEWS[view] * is_solid(tile)}"
    if is_solid(tile) and view != "layers":
        return Scene(_one_solid(cells, grid, fill, view), description)
    chart = chart_for(cells, grid)
    seams = Shapes(chart.grid_lines(cells), stroke="edge", width=0.02, opacity=0.35, closed=False)
    return Scene([*chart.guides(), *chart.pieces([tile.cells], fill, "edge"), seams], description)


def _one_solid(cubes: Collection[Cell], grid: Grid, fill: str, view: str) -> list[Mark]:
    """One thing comes apart into its layers."""
    if view != "apart":
        return solid_marks([tuple(cubes)], [fill], grid=grid)
    layers = [tuple(layer) for _, layer in groupby(sorted(cubes), lambda cube: cube[0])]
    if grid.is_round:
        return solid_marks(layers, [fill] * len(layers), True, grid)
    reach = max((max(axis) - min(axis) + 1 for axis in list(zip(*cubes))[1:]), default=0)
    lifted = [tuple((k * (reach + 2), *cube[1:]) for cube in layer) for k, layer in enumerate(layers)]
    return solid_marks(lifted, [fill] * len(layers))
