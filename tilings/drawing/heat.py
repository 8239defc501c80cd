"""Heat maps of the probabilities of placements.

Placements overlap, so each needs a patch of its own to colour. A domino of squares or hexagons gets the
diamond around the edge that it crosses, and these diamonds fit together in one map. Everything else gets one
map for each way to lie.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from numbers import Real
from typing import Any

from tilings.drawing import outlines
from tilings.drawing.boards import describe, is_solid
from tilings.drawing.charts import chart_for, chart_of
from tilings.drawing.colours import blend
from tilings.drawing.scene import Dots, Label, Mark, Path, Scene, Shapes, gallery, keyed, lines, stacked
from tilings.errors import BadInput
from tilings.formats.tile_spelling import names_on
from tilings.geometry.grid import Cell, Grid, Placement, Shape
from tilings.geometry.grids import GRIDS, grid_named, usual_grid
from tilings.model.cells import Piece, piece_on, placement_of
from tilings.model.polygon import Polygon
from tilings.model.problem import Board
from tilings.model.region import Region
from tilings.model.tiling import Rhombus
from tilings.names import quoted

_ANCHORS = ["#FBF4CF", "#B9DFB4", "#56B7BC", "#2F7DB8", "#2F4296"]
# Each is darker than the one before, so the order survives any colour blindness, and printing in grey.
RAMP = [blend(low, high, (k + 0.5) / 5) for low, high in pairwise(_ANCHORS) for k in range(5)]
_FORCED, _IMPOSSIBLE = "#232F78", "#FFFFFF"
_SHRUNK = 0.36  # a monomer, or a rhombus that could overlap another which lies the same way

_Patch = tuple[str, Path]
"""The colour and the outline of the area that stands for one placement."""


def heat_scene(chances: Mapping[Any, Any], grid: Grid | None = None) -> Scene:
    """The heat map of a mapping from pieces, or from rhombi, to probabilities, over its key.

    The `grid` is for a plain dict, which does not know its board.
    """
    board, top = _board_of(chances, grid), top_of_scale(chances.values())
    fills = {piece: shade(chance, top) for piece, chance in chances.items()}
    if isinstance(board, Region):
        maps, hint = _cell_maps(board, {placement_of(piece): fill for piece, fill in fills.items()})
    else:
        maps, hint = _rhombus_maps(board, fills), "One map for each way that a rhombus can lie."
    gap = None
    if isinstance(board, Region) and is_solid(board):  # maps must lie farther apart than layers
        gap = 2.5 + max(board.box.height, board.box.width) / 4
    scene = maps[0] if len(maps) == 1 else gallery(maps, gap=gap)
    forced, impossible = map(list(fills.values()).count, (_FORCED, _IMPOSSIBLE))
    description = (
        f"a heat map of the probabilities of {len(chances)} placements"
        f"{f' on {describe(board)}' if board else ''}: {forced} forced and {impossible} impossible"
    )
    key = ramp_key([f"{float(share):g}" for share in (0, top / 2, top)], hint)
    for x, fill, word in (-4, _IMPOSSIBLE, "impossible"), (18, _FORCED, "forced"):
        sample, flag = _painted([(fill, outlines.rectangle(x - 0.5, 0, 1, 1))], "grid", 0.22)
        key = key.plus(*sample, *flag, Label((x, 1.9), word, 1))
    return keyed(Scene(scene.marks, description), key)


def top_of_scale(chances: Iterable[Any]) -> Fraction:
    """The last of 1, 0.5, 0.2, 0.1, ... to hold every chance short of 1."""
    largest = max((chance for chance in chances if 0 < chance < 1), default=1)
    tops = [Fraction(1, divisor * 10**power) for power in range(4) for divisor in (1, 2, 5)]
    return min(top for top in tops if top >= largest)


def shade(chance: Any, top: Fraction) -> str:
    """The colour of a probability, in equal steps from 0 to `top`."""
    if chance in (0, 1):
        return _FORCED if chance else _IMPOSSIBLE
    return RAMP[min(int(chance * (len(RAMP) // top)), len(RAMP) - 1)]


def ramp_key(ticks: Sequence[str], hint: str) -> Scene:
    """A bar of the colours, 14 units long, over texts that are evenly spaced from end to end, and `hint`."""
    starts = [14 * k / len(RAMP) for k in range(len(RAMP))]
    # Each swatch runs to the end of the bar, under the later ones, so that no seam shows.
    marks: list[Mark] = [Shapes([outlines.rectangle(x, 0, 14 - x, 1)], fill) for x, fill in zip(starts, RAMP)]
    marks.append(Shapes([outlines.rectangle(0, 0, 14, 1)], stroke="grid", width=0.05))
    marks += [Label((14 * k / (len(ticks) - 1), 1.9), text, 1) for k, text in enumerate(ticks)]
    marks += [Label((7, 3.5 + 1.3 * k), line, 1) for k, line in enumerate(hint.split("\n"))]
    return Scene(marks, f"the key: from {ticks[0]}, the palest, to {ticks[-1] or ticks[0]}. {hint}")


def _painted(patches: Sequence[_Patch], stroke: str | None, radius: float) -> tuple[list[Mark], list[Mark]]:
    """The patches, the likelier on top; and a dot on each that is forced, a cross on each impossible."""
    by_fill = outlines.gathered((fill for fill, _ in patches), (outline for _, outline in patches))
    order = filter(by_fill.__contains__, (_IMPOSSIBLE, *RAMP, _FORCED))
    flags: list[Mark] = []
    if _FORCED in by_fill:
        flags.append(Dots(list(map(outlines.middle, by_fill[_FORCED])), "#FFFFFF", radius))
    if _IMPOSSIBLE in by_fill:
        crosses = outlines.crosses(map(outlines.middle, by_fill[_IMPOSSIBLE]), radius)
        flags.append(lines(crosses, "accent", 0.45 * radius))
    return [Shapes(by_fill[fill], fill, stroke, 0.025) for fill in order], flags


def _board_of(chances: Mapping[Any, Any], grid: Grid | None) -> Board | None:
    """The board, as far as it is known: a plain dict shows only the cells that its pieces cover."""
    kind = Piece if isinstance(next(iter(chances), None), Piece) else Rhombus
    for piece, chance in chances.items():
        if not (isinstance(piece, kind) and isinstance(chance, Real) and 0 <= float(chance) <= 1):
            raise BadInput(
                f"cannot draw the entry for {quoted(piece)}: a heat map takes pieces, each with a "
                "number from 0 to 1, as probabilities() returns them"
            )
    if problem := getattr(chances, "problem", None):
        board: Board = problem.board
        return board
    if not chances:
        raise BadInput("there is nothing to draw: give a heat map at least one piece")
    if kind is Rhombus:
        return None
    is_guess, grid = grid is None, grid or usual_grid(len(next(iter(chances)).cells[0]))
    region = Region({cell for piece in chances for cell in piece.cells}, grid=grid.name)
    foreign = {name for each in GRIDS.values() for name in names_on(each)} - {*names_on(grid.plane)}
    for piece in chances:
        cells = placement_of(piece)
        if (
            piece.tile in foreign
            or piece_on(grid, cells) != piece
            or (is_guess and len(grid.components(cells)) > 1)
        ):
            raise BadInput(
                f"cannot draw a heat map with {quoted(piece)} on the {grid.name} grid: "
                "a plain dict does not know its board, so give draw() the board's grid="
            )
    return region


def _cell_maps(region: Region, fills: Mapping[Placement, str]) -> tuple[list[Scene], str]:
    """The maps of a board on a grid, and how to read them."""
    plane = grid_named(region.grid).plane
    small = all(len(cells) <= 2 and cells[-1] in (cells[0], *plane.neighbours(cells[0])) for cells in fills)
    if fills and not (small and plane.is_planar):
        return _shape_maps(region, fills, whole=False), "A cell stands for the tile with its dot there."
    if fills and plane.origins[1:]:
        return _shape_maps(region, fills, whole=True), "One map for each way that a tile can lie."
    hint = "A diamond is the domino across that edge."
    if any(len(cells) == 1 for cells in fills):
        hint += f"\nA {'square' if plane.is_square else plane.words.cell} is a monomer."
    return [_domino_map(region, fills)], hint


def _domino_map(region: Region, fills: Mapping[Placement, str]) -> Scene:
    chart = chart_of(region)
    diamonds = {step: _diamond(step, chart.plane) for step in chart.plane.neighbours((0, 0))}
    dominoes, monomers = list[_Patch](), list[_Patch]()
    for placement, fill in fills.items():
        for first, *rest in chart.copies(placement):
            if rest:
                (x, y), step = chart.centre(first), (rest[0][0] - first[0], rest[0][1] - first[1])
                dominoes.append((fill, [(x + right, y + down) for right, down in diamonds[step]]))
            else:
                monomers.append((fill, _shrunk(chart.cell_outline(first))))
    paper, grid, border = chart.board(region.cells)
    faint = replace(grid, stroke="edge", width=0.025, opacity=0.4)
    large, large_flags = _painted(dominoes, None, 0.13)
    small, small_flags = _painted(monomers, "edge", 0.09)
    return Scene([paper, *large, faint, *small, *large_flags, *small_flags, *border])


def _diamond(step: Cell, grid: Grid) -> Path:
    """The centres of two cells that lie `step` apart and the ends of their shared side, from the first."""
    start, end = outlines.points(sorted(set(grid.outline((0, 0))) & set(grid.outline(step))), grid)
    x, y = outlines.centre((0, 0), grid)
    corners = [(u - x, v - y) for u, v in ((x, y), start, outlines.centre(step, grid), end)]
    return corners if outlines.is_clockwise(corners) else corners[::-1]


def _shape_maps(region: Region, fills: Mapping[Placement, str], whole: bool) -> list[Scene]:
    """A map for each shape, on which a cell stands for the placement that has its first cell there.

    With `whole`, a placement stands for itself: lozenges that lie the same way never overlap.
    """
    chart, grid = chart_of(region), grid_named(region.grid)
    areas = (chart.outline(cells)[0] if whole else chart.cell_outline(cells[0]) for cells in fills)
    by_shape = outlines.gathered(map(grid.normalise, fills), zip(fills.values(), areas))
    paper, between, border = chart.board(region.cells)
    bare = Scene([paper])
    size, maps = max(0.6, max(bare.width, bare.height) / 16), []
    for shape in sorted(by_shape, key=lambda each: (len(each), min(grid.orientations(each, "free")), each)):
        patches, flags = _painted(by_shape[shape], "grid" if whole else None, 0.2 * chart.scale)
        heat = bare.plus(*patches, *[between] * (not whole), *flags, *border)
        maps.append(heat if whole else stacked(heat, _dotted(shape, grid).moved(0, 0, size), size / 2))
    return maps


def _dotted(shape: Shape, grid: Grid) -> Scene:
    """A shape, with a dot on its first cell."""
    chart = chart_for(shape, grid)
    dot = Dots([chart.centre(shape[0])], "edge", 0.22 * chart.scale)
    return Scene([*chart.guides(), Shapes(chart.outline(set(shape)), "tile1", "edge", 0.08), dot])


def _rhombus_maps(polygon: Polygon | None, fills: Mapping[Rhombus, str]) -> list[Scene]:
    """A map for each pair of directions."""
    size = 1 if len(next(iter(fills)).corner) <= 3 else _SHRUNK
    areas = (_shrunk(outlines.rhombus_outline(rhombus), size) for rhombus in fills)
    by_directions = outlines.gathered((rhombus.directions for rhombus in fills), zip(fills.values(), areas))
    border, maps = [outlines.polygon_outline(polygon)] if polygon else [], []
    for directions in sorted(by_directions):
        patches, flags = _painted(by_directions[directions], "grid", 0.16 * size**0.7)
        maps.append(Scene([Shapes(border, "paper"), *patches, *flags, Shapes(border, stroke="ink")]))
    return maps


def _shrunk(path: Path, size: float = _SHRUNK) -> Path:
    across, down = outlines.middle(path)
    return [(across + (x - across) * size, down + (y - down) * size) for x, y in path]
