"""Scenes of tilings, and the ways to colour their pieces."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, combinations, count, product
from math import dist
from typing import Any

from tilings.drawing.boards import VIEWS, describe
from tilings.drawing.charts import Chart, chart_of
from tilings.drawing.heat import RAMP, ramp_key
from tilings.drawing.markup import Markup
from tilings.drawing.outlines import gathered, polygon_outline, rhombus_outline
from tilings.drawing.scene import Dots, Mark, Path, Point, Scene, Shapes, keyed, lines
from tilings.drawing.solids import solid_marks
from tilings.errors import BadInput
from tilings.geometry.grid import Cell, Placement, Shape
from tilings.model.cells import Piece, placement_of
from tilings.model.problem import with_cells
from tilings.model.tiling import Rhombus, Tiling, on_cells, repeated
from tilings.proofs.prose.words import counted
from tilings.special.dominoes import heights

MOST_OUTLINED = 12_000  # past this, edges are finer than a pixel and only dull the colours
_COLOURS = 12  # in a palette
GREY = "tile11"  # a middle grey in every palette

Colouring = Callable[[Tiling[Any]], list[int]]


def tiling_scene(
    tiling: Tiling[Any],
    colour: str = "auto",
    view: str = "auto",
    markup: Markup | None = None,
    unfinished: bool = False,
) -> Scene:
    """A tiling, coloured in one of the ways in `COLOURINGS`. Cubes are shown in one of the `VIEWS`.

    The bare cells of an `unfinished` one are still to be covered, so they are not marked as gaps.
    """
    problem, markup = tiling.problem, Markup() if markup is None else markup
    fills, key = piece_fills(tiling, colour, markup), None
    board, pieces = describe(with_cells(problem.board)), counted(len(tiling), "piece")
    description = f"{board} with {pieces} placed" if unfinished else f"a tiling of {board} by {pieces}"
    if unfinished and problem.optional:
        description += f", and rings on the {counted(len(problem.optional), 'cell')} that may stay bare"
    if colour == "height":
        _, key, extent = _by_height(tiling)
        description = f"a tiling of {board}, coloured by its height, which runs {extent}"
    if problem.on_grid and problem.grid.dimension == 3:
        view = markup.view(view)
        if view == "auto":  # in a solid, a bare cell could be out of sight
            view = "layers" if _bare(tiling) else "solid"
        description += VIEWS[view]
        if view != "layers":
            solid = solid_marks([piece.cells for piece in tiling], fills, view == "apart", problem.grid)
            return markup.finished(Scene(solid, description))
    outlined = len(tiling) <= MOST_OUTLINED or bool(markup) or markup.own_palette
    outlined = outlined or not _colours_suffice(tiling, colour, fills)
    # Without edges, the page would shimmer through the joints if nothing lay behind them.
    if not problem.on_grid:
        behind = [] if outlined else [Shapes([polygon_outline(problem.polygon)], GREY)]
        scene = Scene([*behind, *rhombus_marks(tiling.pieces, fills, outlined)], description)
        return markup.on_rhombi(scene, tiling.pieces, fills) if markup else scene
    chart, cells = chart_of(problem.region), problem.region.cells
    if key:
        under = []
    elif problem.gaps:
        under = _gaps(tiling, chart, markup, unfinished)
    else:
        under = chart.guides() if outlined else [Shapes(chart.outline(cells), GREY)]
    laid = piece_marks(map(placement_of, tiling), fills, outlined, chart)
    scene = Scene([*under, *laid, *([] if problem.joined_by_sides else _links(tiling, chart))], description)
    if markup:
        labelled = [*zip(tiling, fills, map(markup.text, tiling))]
        scene = markup.on_cells(scene, chart, cells, labelled, is_board=True)
    return keyed(scene, key) if key else scene


def _gaps(tiling: Tiling[Any], chart: Chart, markup: Markup, unfinished: bool) -> list[Mark]:
    """The board under the pieces, with a dot on each gap, or a ring on each cell that may become one."""
    (paper, grid, border), bare = chart.board(tiling.problem.region.cells), _bare(tiling)
    if markup.in_outline:  # no fill will hide the lines under the pieces
        grid = replace(grid, paths=chart.grid_lines(set(bare)))
    marks = [paper, grid, *border]
    if not unfinished:  # a dot tells a bare cell from a pale tile
        gaps = [cell for cell in bare if cell not in markup.labels and markup.labelling != "cell"]
        marks.append(Dots(list(map(chart.centre, gaps)), "ink", 0.06))
    elif rings := [chart.centre(cell) for cell in bare if cell in (tiling.problem.optional or ())]:
        marks += [Dots(rings, "ink", 0.2 * chart.scale), Dots(rings, "paper", 0.14 * chart.scale)]
    return marks


def _links(tiling: Tiling[Any], chart: Chart) -> list[Mark]:
    """Bars between those parts of a piece that share no side, where they are nearest."""
    bars, plane = list[Path](), tiling.problem.grid.plane
    for copy in (copy for piece in tiling for copy in chart.copies(placement_of(piece))):
        joined, *parts = (list(map(chart.centre, part)) for part in plane.components(copy))
        for part in parts:
            bars.append(min(product(joined, part), key=lambda ends: dist(*ends)))
            joined += part
    return [lines(bars, "edge", 0.07), Dots(list(chain(*bars)), "edge", 0.1)] if bars else []


def periodic_scene(tiling: Tiling[Any], colour: str, markup: Markup) -> Scene:
    """Several periods, with a parallelogram whose corners lie alike in the pattern."""
    assert tiling.period
    shown = repeated(tiling)
    scene = tiling_scene(shown, colour, markup=markup)
    chart, (top, left) = chart_of(shown.problem.region), tiling.pieces[0].cells[0]
    x, y = chart.centre((top, left))
    ends = [chart.centre((top + down, left + right)) for down, right in tiling.period]
    (a, b), (c, d) = _shortest([(u - x, v - y) for u, v in ends])
    x, y = x - round((a + c) / 2), y - round((b + d) / 2)
    corners = [(x + i * a + j * c, y + i * b + j * d) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]
    marks = [Shapes([corners], stroke=role, width=width) for role, width in (("white", 0.22), ("edge", 0.1))]
    words = f"a periodic tiling of the plane, with {counted(len(tiling), 'piece')} in a period"
    return replace(scene.plus(*marks, Dots(corners, "edge", 0.2)), description=words)


def _shortest(basis: Sequence[Point]) -> tuple[Point, Point]:
    """The basis of the same lattice that is nearest to a square, by Lagrange's reduction."""
    (a, b), (c, d) = basis
    while (size := a * a + b * b) > 1e-9:
        times = round((a * c + b * d) / size)
        c, d = c - times * a, d - times * b
        if dist((c, d), (0, 0)) >= size**0.5 - 1e-9:
            break
        a, b, c, d = c, d, a, b
    return (a, b), (c, d)


def piece_fills(tiling: Tiling[Any], colour: str, markup: Markup) -> list[str]:
    """The colour of each piece: the caller's own, or else by one of the `COLOURINGS`."""
    if colour == "height":
        fills, _, _ = _by_height(tiling)
    else:
        fills = [f"tile{number}" for number in _colouring(tiling, colour)(tiling)]
    markup.meet([tile.name for tile in tiling.problem.tiles])
    return list(map(markup.fill, tiling, fills)) if markup.colours else fills


def tile_key(tiling: Tiling[Any], colour: str, markup: Markup) -> list[str]:
    """For each tile, the colour that stands for it in a tiling's picture: "paper" if no one colour does."""
    tiles = tiling.problem.tiles
    if markup.in_outline:
        return ["paper"] * len(tiles)
    fills, key = gathered(by_tile(tiling), piece_fills(tiling, colour, markup)), []
    for number, tile in enumerate(tiles):
        usual = markup.fill(Piece(tile.cells, tile.name), f"tile{number}" if colour == "tile" else "paper")
        own = set(fills.get(number, [usual]))
        key.append(min(own) if len(own) == 1 else "paper")
    return key


def _colouring(tiling: Tiling[Any], colour: str) -> Colouring:
    return _most_telling(tiling) if colour == "auto" else _BY_NAME[colour]


def _colours_suffice(tiling: Tiling[Any], colour: str, fills: Sequence[str]) -> bool:
    """In the plane, a patch of one shape in one orientation has one tiling, so the colours alone tell all."""
    if colour == "height":
        return True
    problem, highest = tiling.problem, max(int(fill.removeprefix("tile")) for fill in set(fills))
    planar = not problem.on_grid or problem.grid.is_planar
    return planar and _colouring(tiling, colour) is not by_tile and 0 < highest < _COLOURS


def _by_height(tiling: Tiling[Any]) -> tuple[list[str], Scene, str]:
    """Dominoes or lozenges, each as dark as the mean height of its corners; the key; and its words."""
    on_grid = on_cells(tiling)
    height, outline = heights.of_tiling(on_grid), on_grid.problem.grid.outline
    corners = [{*chain(*map(outline, piece.cells))} for piece in on_grid]
    levels = [sum(map(height.__getitem__, each)) for each in corners]
    least, most = min(levels), max(levels)
    fills = [RAMP[(level - least) * len(RAMP) // (most - least + 1)] for level in levels]
    low, high = (f"{round(end / len(corners[0]), 1):g}".replace("-", "−") for end in (least, most))
    key = ramp_key([low, high if high != low else ""], "The mean height of a piece's corners.")
    return fills, key, f"from {min(height.values())}, the palest, to {max(height.values())}"


def _bare(tiling: Tiling[Any]) -> list[Cell]:
    return sorted(tiling.problem.region.cells.difference(cell for piece in tiling for cell in piece.cells))


def piece_marks(
    placements: Iterable[Placement], fills: Iterable[str], outlined: bool = True, chart: Chart | None = None
) -> list[Shapes]:
    """Pieces that do not overlap, each with its colour; they need not fill a board."""
    chart, edge = chart or Chart(), "edge" if outlined else None
    groups = gathered(fills, placements)
    return [mark for fill, group in groups.items() for mark in chart.pieces(group, fill, edge)]


def rhombus_marks(rhombi: Iterable[Rhombus], fills: Iterable[str], outlined: bool = True) -> list[Shapes]:
    """Rhombi that do not overlap, each with its colour."""
    edge, groups = "edge" if outlined else None, gathered(fills, map(rhombus_outline, rhombi))
    return [Shapes(group, fill, edge, 0.04) for fill, group in groups.items()]


def by_tile(tiling: Tiling[Any]) -> list[int]:
    """One colour a tile; for rhombi, one for each angle."""
    problem = tiling.problem
    if not problem.has_shapes:
        return [0] * len(tiling)
    if problem.on_grid:
        return [problem.tile_of_shape[shape] for shape in _shapes(tiling)]
    angles = [second - first for first, second in (rhombus.directions for rhombus in tiling)]
    return [min(angle, problem.polygon.directions - angle) - 1 for angle in angles]


def by_orientation(tiling: Tiling[Any]) -> list[int]:
    """One colour for each way to lie. Dominoes get four: flat or upright, starting on black or on white."""
    problem = tiling.problem
    if not problem.on_grid:
        pairs = {pair: k for k, pair in enumerate(combinations(range(problem.polygon.directions), 2))}
        return [pairs[rhombus.directions] for rhombus in tiling]
    if problem.strip_length == 2:
        ends = (piece.cells for piece in tiling)
        return [2 * ((row + column) % 2) + (last_row - row) for (row, column), (last_row, _) in ends]
    shapes = list(problem.tile_of_shape)
    if problem.grid.origins[1:]:  # the upright lozenge goes last, as it does in a polygon
        shapes.sort(key=lambda shape: shape[-1][0])
    numbers = {shape: number for number, shape in enumerate(shapes)}
    return [numbers[shape] for shape in _shapes(tiling)]


def _shapes(tiling: Tiling[Any]) -> Iterable[Shape]:
    problem = tiling.problem
    for piece in tiling:
        shape = problem.grid.normalise(placement_of(piece)) if piece.cells else ()
        if shape not in problem.tile_of_shape:
            raise BadInput(
                f"the piece {piece.cells!s:.80} is none of the tiles: check() a stored tiling first"
            )
        yield shape


def by_neighbours(tiling: Tiling[Any]) -> list[int]:
    """Pieces that share an edge, or in space a face, differ."""
    touching = _touching(tiling)
    # Smallest-last order: a planar map always has a country with at most five neighbours, so
    # colouring in the reverse order of removal needs at most six colours. On a torus or in space
    # there may be no such country, and then the bar is raised.
    degree = [len(others) for others in touching]
    ready: list[int] = []
    left, most = list(range(len(touching))), 5
    while left:
        removed = [piece for piece in left if degree[piece] <= most]
        for piece in removed:  # grows as we go
            for other in sorted(touching[piece]):
                degree[other] -= 1
                if degree[other] == most:
                    removed.append(other)
        ready += removed
        left, most = [piece for piece in left if degree[piece] > most], most + 1
    numbers = [-1] * len(touching)
    for piece in reversed(ready):
        taken = {numbers[other] for other in touching[piece]}
        numbers[piece] = next(number for number in count() if number not in taken)
    return numbers


def _most_telling(tiling: Tiling[Any]) -> Colouring:
    """Whichever way shows most: by tile for a mix, by orientation for one or two tiles."""
    problem = tiling.problem
    if not problem.on_grid:
        return by_orientation if problem.polygon.directions <= 4 else by_tile
    if problem.dissection:
        return by_neighbours
    shapes = len(problem.tile_of_shape)
    if shapes == 1 and any(rule.allows_gaps for rule in problem.rules):
        return by_tile  # such as shots, which two colours would make two kinds
    if len(problem.tiles) > _COLOURS or shapes == 1 or (len(problem.tiles) == 1 and shapes > _COLOURS):
        return by_neighbours
    return by_tile if len(problem.tiles) > 2 or shapes > _COLOURS else by_orientation


def _touching(tiling: Tiling[Any]) -> list[set[int]]:
    """For each piece, the numbers of those beside it. Rhombi touch if they have an edge in common."""
    if tiling.problem.on_grid:
        beside = tiling.problem.grid.neighbours
        owner = {cell: number for number, piece in enumerate(tiling) for cell in piece.cells}
        return [
            {owner.get(other, number) for cell in piece.cells for other in beside(cell)} - {number}
            for number, piece in enumerate(tiling)
        ]
    touching: list[set[int]] = [set() for _ in tiling]
    first_on_edge: dict[tuple[tuple[int, ...], int], int] = {}
    for number, rhombus in enumerate(tiling):
        for along, across in (rhombus.directions, rhombus.directions[::-1]):
            far = tuple(steps + (axis == across) for axis, steps in enumerate(rhombus.corner))
            for start in (rhombus.corner, far):
                if (other := first_on_edge.setdefault((start, along), number)) != number:
                    touching[number].add(other)
                    touching[other].add(number)
    return touching


_BY_NAME: dict[str, Colouring] = {"tile": by_tile, "orientation": by_orientation, "neighbours": by_neighbours}
COLOURINGS = ("auto", *_BY_NAME, "height")
