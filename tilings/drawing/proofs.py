"""Scenes of proofs: the coloured board, beside what each tile can cover."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import product, repeat
from math import ceil, floor, prod
from typing import Any

from tilings.drawing.boards import board_scene, cell_names, coloured_board, describe, tile_scene
from tilings.drawing.breaches import breach_marks
from tilings.drawing.cases import cases_scene
from tilings.drawing.charts import chart_for, chart_of
from tilings.drawing.heat import RAMP
from tilings.drawing.markup import Markup
from tilings.drawing.outlines import gathered, sides
from tilings.drawing.pieces import GREY, piece_marks, tile_key, tiling_scene
from tilings.drawing.scene import Dots, Label, Mark, Path, Scene, Shapes, captioned, gallery, lines, stacked
from tilings.geometry.grid import Cell, Placement
from tilings.geometry.grids import grid_named
from tilings.model.cells import placement_of
from tilings.model.problem import with_cells
from tilings.model.region import Region, region_of
from tilings.model.tiling import Tiling
from tilings.proofs import certificates
from tilings.proofs.certificates import Proof, corner_counts, weighs_nothing
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.patterns import Pattern, is_pocket, pattern_of
from tilings.proofs.periods import Period, chessboard
from tilings.proofs.prose.bounds import as_written, bound_tally, goal_of
from tilings.proofs.prose.explain import tiling_noun
from tilings.proofs.prose.layouts import shade_names
from tilings.proofs.prose.shadings import shading_argument, sorted_tiles
from tilings.proofs.prose.tallies import marked_name
from tilings.proofs.prose.weights import obstacle, supply_tally
from tilings.proofs.prose.words import cell_noun, counted, is_nameless, listed, tile_name

MOST_TILES_SHOWN = 12
_MOST_TILES_NAMED = 120  # where the words point at them: enough for the 108 heptominoes
_MOST_HOLES = 100
_WIDEST_BESIDE = 16  # cells; the pieces go under a wider board, or a phone could show neither
_Paint = Callable[[Cell], tuple[str | None, str]]
"""A cell's fill and its label."""


def proof_scene(
    proof: Proof, key: Sequence[str] | None = None, labels: Mapping[Cell, str] | None = None
) -> Scene:
    """The proof's picture. A proof with nothing to colour shows its board and says what kind it is.

    The `key` has a colour for each tile, for a proof that stands beside a tiling. `labels` name cells.
    """
    problem, description = proof.residual, _description(proof)
    named = cell_names(chart_of(problem.asked.region), labels) if labels and problem.on_grid else []
    if problem.placed and problem.is_finished:
        laid = tiling_scene(Tiling(problem.asked, problem.placed))
        return Scene([*laid.marks, *breach_marks(proof), *named], description)
    if proof.kind == "cases":
        return replace(cases_scene(proof, labels or {}), description=description)
    broken = breach_marks(proof)
    if broken and proof.kind == "search":
        scene = _bare(proof)
    else:
        draw = SCENES.get(type(proof), _search_scene) if problem.on_grid else _search_scene
        draw = _bound_scene if problem.target and proof.target_weight else draw
        scene = draw(proof, key or [f"tile{number}" for number in range(len(problem.tiles))])
    missing = hatched_holes(problem.region) if problem.on_grid else []
    # Cubes are drawn in the layers that are left, with no room for the placed ones.
    if problem.placed and (whole := problem.asked).grid.dimension == 2:
        grey = piece_marks(map(placement_of, whole.placed), repeat(GREY), chart=chart_of(whole.region))
        missing = [*hatched_holes(whole.region), *grey]
    return Scene([*scene.marks, *missing, *broken, *named], description)


def _description(proof: Proof) -> str:
    problem = proof.residual
    board = describe(with_cells(problem.asked.board))
    tiling = f"{tiling_noun(proof) if problem.placed else 'tiling'} of {board}"
    holding = " that holds the placed pieces" * bool(problem.placed)
    if problem.target:
        claim = goal_of(problem).in_all().verdict(tiling + holding)
    elif weighs_nothing(proof):
        claim = f"every {tiling}{holding} has weight 0"
    else:
        claim = f"no {tiling} holds the placed pieces" if problem.placed else f"{board} has no tiling"
    return f"a proof by {proof.kind} that {claim}"


def optimum_scene(tiling: Tiling[Any], proof: Proof, colour: str, view: str, markup: Markup) -> Scene:
    """A best tiling under its score, and then the proof that none is better."""
    if colour == "auto" and 1 < len(tiling.problem.tiles) <= MOST_TILES_SHOWN:
        colour = "tile"  # the score and the proof both go by the tile
    goal, packing = goal_of(proof.residual).in_all(), tiling_scene(tiling, colour, view, markup)
    score, size = goal.amount(goal.limit), _caption_size(packing)
    if proof.kind == "search":  # which has nothing to show
        side = "most" if goal.at_most else "fewest"
        both = captioned(packing, f"{score}: the {side}, by search", 0.6 * size)
    else:
        best, argument = captioned(packing, score, size), proof_scene(proof, tile_key(tiling, colour, markup))
        if argument.tour or argument.width > min(_WIDEST_BESIDE, 1.3 * argument.height):
            both = gallery([best, argument], 1)
        else:  # with the boards level
            left, top, _, _ = argument.bounds
            both = best.plus(*argument.moved(best.bounds[2] + 0.8 - left, best.bounds[1] - top).marks)
    return Scene(both.marks, f"{packing.description}, and {_description(proof)}", both.tour)


def hatched_holes(region: Region) -> list[Mark]:
    """Hatching on a few missing cells, where the bare page would pass for a white cell or a black one."""
    chart = chart_of(region)
    strokes = [stroke for hole in _holes(region) for stroke in _hatching(chart.cell_outline(hole))]
    return [Shapes(strokes, stroke="ink", width=0.035, opacity=0.6, closed=False)] if strokes else []


def _holes(region: Region) -> list[Cell]:
    """What the board lacks of the least shape around it that the grid's lines bound, if that is little."""
    grid = grid_named(region.grid)
    top, left, height, width = grid.frame or region.box
    if grid.is_round:  # balls fill no box
        return []
    axes: list[Sequence[int]] = [range(top, top + height), range(left, left + width)]
    if grid.dimension == 3:
        axes.insert(0, sorted({cell[0] for cell in region.cells}))
    if not len(region) < prod(map(len, axes)) <= 8 * len(region):
        return []
    holes = [cell for cell in product(*axes) if cell not in region.cells]
    if not grid.is_square:
        for lane, _ in grid.directions:
            lanes = {lane(cell)[0] for cell in region.cells}
            first, last = min(lanes), max(lanes)
            holes = [cell for cell in holes if first <= lane(cell)[0] <= last]
    return holes if len(holes) <= min(_MOST_HOLES, len(region) // 2) else []


def _hatching(corners: Path) -> list[Path]:
    """Where a cell meets the lines on which 4 (x + y) is a whole number."""
    levels = [4 * (x + y) for x, y in corners]
    strokes: list[Path] = []
    for level in range(floor(min(levels)) + 1, ceil(max(levels))):
        ends = [
            (x + (u - x) * (level - start) / (end - start), y + (v - y) * (level - start) / (end - start))
            for ((x, y), (u, v)), (start, end) in zip(sides(corners), sides(levels))
            if (start < level) != (end < level)
        ]
        strokes.append(sorted(ends, reverse=True))
    return strokes


def _weights_scene(proof: Proof, key: Sequence[str]) -> Scene:
    problem = proof.residual
    if obstacle(proof):
        board = coloured_board(problem.region, dict.fromkeys(proof.weights, "accent"))
        caption = "no tile fits here" if proof.weights else "a tile fits nowhere"
        return _beside(board, caption, _tiles(proof, key))
    if is_pocket(proof):
        board = coloured_board(problem.region, dict.fromkeys(proof.weights, "tile1"))
        size = counted(len(proof.weights), cell_noun(problem))
        return _beside(board, f"{size}: not a multiple of {proof.modulus}")
    pattern = pattern_of(proof)
    if period := pattern.balanced_period:
        return _balance_scene(proof, pattern, period)
    if pattern.shade is not None and shading_argument(pattern):
        return _shading_scene(proof, pattern, pattern.shade)
    if plain := supply_tally(proof, pattern):
        marked = plain.marked
        return _area_scene(proof, key) if marked is None else _ranges_scene(proof, pattern, marked)
    bonus = dict(enumerate(proof.tile_weights))
    covers = [
        (tile, cells, _signed(sum(under)) + (f" {_signed(bonus[tile], '+')}" if bonus.get(tile) else ""))
        for (tile, under), cells in pattern.covers.items()
        if any(under) or bonus.get(tile)
    ]
    caption = f"sum {_signed(sum(proof.weights.values()))}"
    if proof.modulus:
        caption += f", modulo {proof.modulus}"
    return _with_covers(proof, pattern, _numbers(pattern), caption, covers)


def _numbers(pattern: Pattern) -> _Paint:
    weights = sorted(set(pattern.sizes) - {0}, reverse=True)
    fills = {weight: f"tile{k}" for k, weight in enumerate(weights)}
    if len(weights) > MOST_TILES_SHOWN:  # colours would repeat, so shade by size, lightly enough for labels
        fills = {weight: RAMP[k * len(RAMP) // 2 // len(weights)] for k, weight in enumerate(weights[::-1])}
    paints = {weight: (fill, _signed(weight)) for weight, fill in fills.items()}
    return lambda cell: paints.get(pattern.weight(cell), (None, ""))


def _shades(pattern: Pattern) -> _Paint:
    return lambda cell: ("black" if pattern.weight(cell) == pattern.shade else "white", "")


def _bound_scene(proof: Proof, key: Sequence[str]) -> Scene:
    pattern = pattern_of(proof)
    if not (plain := bound_tally(proof, pattern)):
        return _ranges_scene(proof, as_written(pattern), None)
    return _area_scene(proof, key) if plain.marked is None else _ranges_scene(proof, pattern, plain.marked)


def _ranges_scene(proof: Proof, pattern: Pattern, marked: int | None) -> Scene:
    """The board over one copy of each tile, with the range of what it can cover. The copy shows one end.

    What counts is the number of cells whose weight is `marked`, or else the sum of the weights.
    """
    if marked is None:
        paint, unit = _numbers(pattern), ""
        caption = f"sum {_signed(sum(weight * size for weight, size in pattern.sizes.items()))}"
    else:
        paint, unit = _shades(pattern), marked_name(pattern, marked).removesuffix("-pointing")
        caption = f"{pattern.sizes[marked]} {unit}"
    problem, pieces = proof.residual, []
    lightest = problem.target is not None and goal_of(problem).at_most
    amounts = (sum(under) if marked is None else under.count(marked) for _, under in pattern.covers)
    covers = gathered((tile for tile, _ in pattern.covers), zip(amounts, pattern.covers.values()))
    for tile, each in covers.items():
        (low, first), (high, last) = min(each), max(each)
        ends = (" or " if high == low + 1 else " to ").join(map(_signed, sorted({low, high})))
        piece = _painted(proof, pattern, paint, first if lightest else last)
        named = captioned(piece, tile_name(problem, tile), 0.6) if problem.tiles[1:] else piece
        pieces.append(captioned(named, f"{ends} {unit}".strip(), 0.6))
    board = _painted(proof, pattern, paint)
    size = _caption_size(board)
    board = captioned(board, caption, size)
    return stacked(board, _legend(pieces).moved(0, 0, size / 0.6), size) if pieces else board


def _caption_size(board: Scene) -> float:
    """Readable on a phone, even with two boards abreast."""
    return max(0.6, board.width / 14)


def _legend(pieces: Sequence[Scene]) -> Scene:
    shown = _abridged(pieces, _MOST_TILES_NAMED)
    return gallery(shown, columns=max(3, ceil(1.2 * len(shown) ** 0.5)), gap=0.5)


def _abridged(pieces: Sequence[Scene], most: int) -> Sequence[Scene]:
    return pieces if len(pieces) <= most else [*pieces[: most - 1], Scene([Label((0, 0), "and more", 0.5)])]


def _balance_scene(proof: Proof, pattern: Pattern, period: Period) -> Scene:
    sizes = ColourClasses(pattern.problem).sizes(period)
    most, fewest = max(sizes), min(sizes)
    caption = f"{most} of colour {sizes.index(most)}, {fewest} of colour {sizes.index(fewest)}"
    covers = [
        (tile, cells, "one of each" if len(cells) == period.size else f"{len(cells) // period.size} of each")
        for (tile, _), cells in pattern.covers.items()
    ]

    def paint(cell: Cell) -> tuple[str, str]:
        return f"tile{period.colour(cell)}", str(period.colour(cell))

    return _with_covers(proof, pattern, paint, caption, covers)


def _shading_scene(proof: Proof, pattern: Pattern, shade: int) -> Scene:
    darks, paint = pattern.sizes[shade], _shades(pattern)
    dark, light = (name.removesuffix("-pointing") for name in shade_names(pattern))
    caption = f"{darks} {dark}, {len(pattern.problem.region) - darks} {light}"
    counts = sorted((tile, under.count(shade), cells) for (tile, under), cells in pattern.covers.items())
    if not (kinds := sorted_tiles(pattern)):
        is_pair = [(count, len(cells)) for _, count, cells in counts] == [(1, 2)]
        covers = [(tile, cells, "one of each" if is_pair else f"{n} {dark}") for tile, n, cells in counts]
        return _with_covers(proof, pattern, paint, caption, covers)
    example = {tile: cells for tile, _, cells in counts}
    scene = _painted(proof, pattern, paint)
    scene = captioned(scene, caption, _caption_size(scene))
    for kind in kinds:
        pieces = [_painted(proof, pattern, paint, example[k]) for k in kind.tiles[: _MOST_TILES_NAMED + 1]]
        block = gallery(_abridged(pieces, _MOST_TILES_NAMED), columns=6, gap=0.7).moved(0, 0, 0.55)
        text = f"{counted(kind.copies, 'tile')}: {listed(kind.darks, 'or')} {dark}"
        scene = stacked(scene, captioned(block, text, 0.8), 0.9)
    return scene


def _hall_scene(proof: Proof, key: Sequence[str]) -> Scene:
    chequered = chessboard(proof.residual.grid) is not None
    fills = {
        cell: "black" if (sum(cell) % 2 if chequered else weight > 0) else "white"
        for cell, weight in proof.weights.items()
    }
    chart = chart_of(proof.residual.region)
    crowd = [chart.centre(cell) for cell, weight in sorted(proof.weights.items()) if weight < 0]
    board = coloured_board(proof.residual.region, fills).plus(Dots(crowd, "accent", 0.24 * chart.scale))
    marked = counted(len(crowd), f"marked {cell_noun(proof.residual)}")
    return _beside(board, f"{marked}, {counted(len(fills) - len(crowd), 'neighbour')}")


def _disjoint_scene(proof: Proof, key: Sequence[str]) -> Scene:
    board, wrap = proof.residual.region, proof.residual.grid.wrap
    places = [place for place in proof.places if place and board.cells.issuperset(map(wrap, place))]
    marks = piece_marks(places, repeat("tile1"), chart=chart_of(board))
    return _beside(board_scene(board).plus(*marks), f"{counted(len(proof.places), 'place')} to block")


def _corners_scene(proof: Proof, key: Sequence[str]) -> Scene:
    problem = proof.residual
    (total, own), chart = corner_counts(problem), chart_of(problem.region)

    def dotted(scene: Scene, cells: Collection[Cell]) -> Scene:
        if not problem.grid.is_planar:
            return scene
        points = {point for cell in cells for point in chart.cell_outline(cell)}
        return scene.plus(Dots(sorted(points), "accent", 0.11))

    tiles = [
        captioned(dotted(tile_scene(tile, key[k]), tile.cells), counted(own[k], "corner"))
        for k, tile in enumerate(problem.tiles[: MOST_TILES_SHOWN + 1])
    ]
    return _beside(dotted(_bare(proof), problem.region.cells), counted(total, "corner"), tiles)


def _bare(proof: Proof) -> Scene:
    return board_scene(with_cells(proof.residual.board))


def _area_scene(proof: Proof, key: Sequence[str]) -> Scene:
    area = counted(len(proof.residual.region), cell_noun(proof.residual))
    return _beside(_bare(proof), area, _tiles(proof, key))


def _theorem_scene(proof: Proof, key: Sequence[str]) -> Scene:
    if proof.name in certificates.TILE_THEOREMS:
        return _beside(_bare(proof), "no tiling, by a theorem", _tiles(proof, key))
    if proof.name in certificates.TATAMI_THEOREMS or not proof.residual.on_squares:
        return _bare(proof)
    top, left, height, width = proof.residual.box
    across = [[(left - 0.3, y), (left + width + 0.3, y)] for y in range(top + 1, top + height)]
    down = [[(x, top - 0.3), (x, top + height + 0.3)] for x in range(left + 1, left + width)]
    board = _bare(proof).plus(lines(across + down, "accent", 0.05, dashed=True))
    return _beside(board, f"{counted(height + width - 2, 'line')} to cross", _tiles(proof, key))


def _search_scene(proof: Proof, key: Sequence[str]) -> Scene:
    problem = proof.residual
    verdict = "none better" if problem.target else "no way to finish" if problem.placed else "no tiling"
    caption = "every tiling weighs 0" if weighs_nothing(proof) else f"{verdict}, by {proof.kind}"
    return _beside(_bare(proof), caption, _tiles(proof, key))


def _tiles(proof: Proof, key: Sequence[str]) -> list[Scene]:
    problem = proof.residual
    return [
        captioned(_numbered(proof, k, tile_scene(tile, key[k])), counted(len(tile.cells), cell_noun(problem)))
        for k, tile in enumerate(problem.tiles[: MOST_TILES_SHOWN + 1])
    ]


def _numbered(proof: Proof, number: int, piece: Scene) -> Scene:
    """A tile that has no name, over the number by which the words know it."""
    if proof.residual.tiles[1:] and is_nameless(proof.residual, number):
        return captioned(piece, tile_name(proof.residual, number), 0.6)
    return piece


def _painted(proof: Proof, pattern: Pattern, paint: _Paint, piece: Placement | None = None) -> Scene:
    """The board, or one piece of it, in the proof's colours."""
    grid = proof.residual.grid
    paints = {cell: paint(grid.wrap(cell)) for cell in piece or pattern.problem.region}
    fills = {cell: fill for cell, (fill, _) in paints.items() if fill}
    labels = {cell: label for cell, (_, label) in paints.items() if label}
    if piece:
        return coloured_board(region_of(piece, grid.plane.name), fills, labels, chart_for(piece, grid))
    return coloured_board(proof.residual.region, fills, labels)


def _with_covers(
    proof: Proof, pattern: Pattern, paint: _Paint, caption: str, covers: list[tuple[int, Placement, str]]
) -> Scene:
    """The board with some covers, each a tile's number, a place for it, and words for what it has there."""
    board, tiles = _painted(proof, pattern, paint), {tile for tile, _ in pattern.covers}
    if len(covers) > MOST_TILES_SHOWN and any(is_nameless(proof.residual, tile) for tile in tiles):
        # The words may name any of them, so each is shown once before any is shown twice.
        covers = list({cover[0]: cover for cover in covers}.values())
    pieces = [
        captioned(_numbered(proof, tile, _painted(proof, pattern, paint, cells)), text, 0.6)
        for tile, cells, text in covers[: _MOST_TILES_NAMED + 1]
    ]
    if len(pieces) > MOST_TILES_SHOWN and len(covers) == len(tiles):
        return stacked(_beside(board, caption), _legend(pieces), 0.8)
    return _beside(board, caption, pieces)


def _beside(board: Scene, caption: str, pieces: Sequence[Scene] = ()) -> Scene:
    """The captioned board, with the pieces on its right, large enough to see beside a large board."""
    scale = max(1.0, max(board.width, board.height) / 14)
    scene = captioned(board, caption, 0.6 * scale)
    if not (pieces := _abridged(pieces, MOST_TILES_SHOWN)):
        return scene
    if board.width > max(_WIDEST_BESIDE, 1.3 * board.height):
        return stacked(scene, gallery(pieces, columns=4, gap=0.5).moved(0, 0, scale), 0.5 * scale)
    tallest = max(piece.height for piece in pieces) + 0.5
    rows = max(1, int((board.height / scale + 1.5) / tallest), round(len(pieces) ** 0.5 / 1.5))
    legend = gallery(pieces, columns=ceil(len(pieces) / rows), gap=0.5)
    # The board stays at its own coordinates, so that the playground can lay this scene over it.
    _, top, right, bottom = scene.bounds
    down = (top + bottom - legend.bounds[3] * scale) / 2
    return scene.plus(*legend.moved(right + 0.9 * scale, down, scale).marks)


def _signed(number: int, plus: str = "") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"


SCENES: dict[type[Proof], Callable[[Proof, Sequence[str]], Scene]] = {
    certificates.Area: _area_scene,
    certificates.HallSet: _hall_scene,
    certificates.Disjoint: _disjoint_scene,
    certificates.Corners: _corners_scene,
    certificates.Theorem: _theorem_scene,
    certificates.Colouring: _weights_scene,
    certificates.Weighting: _weights_scene,
}
