"""The one entry point for pictures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count, islice
from typing import Any, cast

from tilings import limits
from tilings.answers.outcomes import Impossible, Optimum, Puzzle
from tilings.answers.survey import Survey
from tilings.drawing.boards import VIEWS, board_scene, is_solid, tile_scene
from tilings.drawing.charts import chart_for, chart_of
from tilings.drawing.colours import PALETTES, THEMES, Colours, parse_palette
from tilings.drawing.families import any_proof_scene
from tilings.drawing.heat import heat_scene
from tilings.drawing.markup import Markup, is_keyed, parse_markup
from tilings.drawing.picture import Picture
from tilings.drawing.pieces import COLOURINGS, periodic_scene, tiling_scene
from tilings.drawing.proofs import optimum_scene
from tilings.drawing.scene import Scene, captioned, gallery, wrapped
from tilings.drawing.sheets import millimetres, parse_sheet, sheet_scene, to_size
from tilings.drawing.solids import best_side
from tilings.drawing.survey import survey_scene
from tilings.drawing.viewport import for_screen
from tilings.errors import BadInput
from tilings.formats.board_spelling import examples
from tilings.formats.letters import read_letters
from tilings.formats.piece_spelling import LETTERS, PlacedLike, on_board
from tilings.formats.spelling import BoardLike, parse_board
from tilings.formats.tile_spelling import names_on, parse_tiles
from tilings.geometry.grid import Grid
from tilings.geometry.grids import GRIDS, grid_named
from tilings.model.cells import Piece
from tilings.model.polygon import Polygon
from tilings.model.problem import Problem, amended, with_cells
from tilings.model.region import Region
from tilings.model.tile import Tile
from tilings.model.tiling import Tiling
from tilings.names import look_up, quoted, tidy, unknown
from tilings.proofs.certificates import Proof

_SINGLE = (Problem, Tiling, Puzzle, Optimum, Region, Polygon, Tile, Picture, Mapping, Impossible, Proof)
_NARROWEST_CAPTION = 6  # cells


def draw(
    thing: object,
    *,
    colour: str | Mapping[Any, str] = "auto",
    palette: str | Sequence[str] = "bright",
    theme: str = "auto",
    columns: int | None = None,
    captions: Sequence[str] | None = None,
    view: str = "auto",
    grid: str | None = None,
    labels: str | Mapping[Any, object] | None = None,
    placed: PlacedLike = None,
    cell_mm: float | None = None,
    sheet: str | tuple[float, float] | None = None,
) -> Picture:
    """Draw a board, a tile, a problem, a tiling, a proof, an optimum, a puzzle or probabilities.

    Args:
        thing: One of those, the spelling of a board or of tiles, or an iterable of them for a gallery.
        colour: How to colour a tiling: by `"tile"`, by `"orientation"` (for dominoes, the four classes),
            so that `"neighbours"` differ, by `"height"` (dominoes and lozenges), or `"auto"`.
            `"none"` draws outlines only. A dict gives pieces, names of tiles or cells colours of your own.
        palette: `"bright"`, `"soft"`, `"grey"`, or a list of colours such as `["gold", "#2783C7"]`.
        theme: `"light"`, `"dark"`, or `"auto"`, which is transparent and takes the page's text colour.
        columns: How many pictures a row of a gallery holds.
        captions: Plain text for each picture, which is wrapped if it is long.
        view: How to show a board, a tile or a tiling of cubes: as a `"solid"`, pulled `"apart"`, by
            `"layers"`, or `"auto"`. Proofs and probabilities always go by layers.
        grid: The grid of what does not know its own: a name such as `"domino"`, a board's picture, or
            probabilities in a plain dict. By default the square grid, or the first that has the tile's name.
        labels: `"tile"` or `"number"` on each piece, `"cell"` for coordinates, or a dict from pieces, names
            of tiles or cells to plain text. The cells need not be on the board. A proof takes only cells.
        placed: Pieces to show on a board, given as for the other verbs. They may have any shapes.
        cell_mm: The width of a cell in millimetres, for files that are true to size.
        sheet: Lay the pieces out apart, on `"a3"`, `"a4"`, `"a5"`, `"letter"`, or a width and a height in
            millimetres. It needs `cell_mm`. With `colour="none"`, each is a hairline for a laser cutter.

    Returns:
        A picture to show, save or plot.

    Raises:
        BadInput: The thing cannot be drawn, an option is unknown, or the pieces overrun the sheet.

    Examples:
        >>> import tilings as tl
        >>> tl.draw(tl.generate("2x4"), columns=5)
        <Picture of 5 pictures: a tiling of the 2 by 4 board by 4 pieces>
        >>> tl.draw("pentominoes", sheet="a4", cell_mm=15, colour="none")
        <Picture of a sheet of 12 pieces, with cells of 15 mm>
    """
    markup = parse_markup(labels, colour)
    way = "auto" if is_keyed(colour) else look_up(colour, (*COLOURINGS, "none"), "way to colour")
    colours = Colours(look_up(theme, THEMES, "theme"), parse_palette(palette))
    markup.in_outline, markup.own_palette = way == "none", colours.palette not in PALETTES
    way = "auto" if markup.in_outline else way
    view, geometry = look_up(view, VIEWS, "view"), None if grid is None else grid_named(grid)
    if columns is not None:
        columns = limits.whole_number(columns, "the number of columns", least=1)
    if cell_mm is not None:
        cell_mm = millimetres(cell_mm, "the size of a cell")
    things = _things(thing, geometry) if placed is None else [_with_pieces(thing, placed, geometry)]
    if sheet is None:
        scenes = [scene_of(each, way, view, geometry, markup) for each in things]
        if captions is not None:
            scenes = list(map(_with_caption, scenes, one_each(captions, len(scenes), "pictures")))
        scene = scenes[0] if len(scenes) == 1 else gallery(scenes, columns)
        scene = scene if cell_mm is None else to_size(scene, cell_mm)
    elif cell_mm is None:
        raise BadInput("a sheet needs the size of a cell: add cell_mm=15, or --cell-mm 15")
    elif (columns, captions, placed, view) != (None, None, None, "auto"):
        raise BadInput("columns, captions, placed and view do not apply to a sheet: leave them out")
    else:
        scene = sheet_scene(list(map(_to_cut, things)), parse_sheet(sheet), cell_mm, way, markup)
    markup.refuse_strays()
    return Picture(scene, colours)


def scene_of(
    thing: object,
    colour: str = "auto",
    view: str = "auto",
    grid: Grid | None = None,
    markup: Markup | None = None,
) -> Scene:
    """The scene of one thing."""
    markup = Markup() if markup is None else markup
    if not isinstance(thing, Tile):  # the tiles of a set are numbered together
        markup.numbers = count(1)
    if isinstance(thing, Tiling) and thing.period and thing.pieces:
        return periodic_scene(thing, colour, markup)
    if isinstance(thing, Tiling):
        return tiling_scene(thing, colour, view, markup)
    if isinstance(thing, Puzzle):
        thing = thing.solution.problem
    if isinstance(thing, Problem) and (thing.placed or thing.optional):
        laid = Tiling(amended(thing, gaps=True), thing.placed)
        return tiling_scene(laid, colour, view, markup, unfinished=True)
    if isinstance(thing, Problem):
        thing = with_cells(thing.board)
    if isinstance(thing, Optimum):
        return optimum_scene(thing.tiling, thing.proof, colour, view, markup)
    if isinstance(thing, Polygon):
        return markup.on_rhombi(board_scene(thing), [], [])
    if isinstance(thing, Region):
        scene = board_scene(thing, markup.view(view) if is_solid(thing) else view)
        return markup.on_cells(scene, chart_of(thing), thing.cells, is_board=True) if markup else scene
    if isinstance(thing, Tile):
        markup.meet([thing.name])
        piece = Piece(thing.cells, thing.name)
        fill = markup.fill(piece, "tile0")
        scene = tile_scene(thing, fill, markup.view(view) if is_solid(thing) else view)
        chart = chart_for(thing.cells, grid_named(thing.grid))
        return markup.on_cells(scene, chart, thing.cells, [(piece, fill, markup.text(piece))])
    if isinstance(thing, Impossible | Proof) and (labels := markup.of_cells_alone()) is not None:
        return any_proof_scene(thing if isinstance(thing, Proof) else thing.proof, labels)
    if markup and isinstance(thing, Picture | Mapping | Impossible | Proof):
        raise BadInput(
            "labels, outlines and colours by piece are for boards, tiles and tilings: "
            "draw a proof, probabilities or a finished picture without them"
        )
    if isinstance(thing, Picture):
        return replace(for_screen(thing._scene), page=None)
    if isinstance(thing, Survey):
        return survey_scene(thing._chart(), thing._axes, thing._title())
    if isinstance(thing, Mapping):
        return heat_scene(thing, grid)
    raise BadInput(f"cannot draw {quoted(thing)}: give a board, a tile, a tiling, a proof or probabilities")


def one_each(captions: Any, number: int, things: str) -> list[object]:
    """The captions for so many things. One may be given without a list."""
    is_one = isinstance(captions, str) or not isinstance(captions, Iterable)
    listed = [captions] if is_one else list(captions)
    if len(listed) != number:
        raise BadInput(f"there are {len(listed)} captions for {number} {things}: give one each")
    return listed


def _with_caption(scene: Scene, caption: object) -> Scene:
    """A long one takes several lines, no wider than the picture unless that is narrow."""
    size = max(0.45, scene.width / 16)
    for line in wrapped(str(caption), max(scene.width, _NARROWEST_CAPTION) / size) or [""]:
        scene = captioned(scene, line, size)
    return scene


def _to_cut(thing: object) -> object:
    """A puzzle is played with all the pieces of its solution."""
    if isinstance(thing, Puzzle):
        return thing.solution
    return thing.tiling if isinstance(thing, Optimum) else thing


def _with_pieces(thing: object, placed: PlacedLike, grid: Grid | None) -> object:
    board: Region | Polygon
    if isinstance(thing, str) and isinstance(placed, str) and placed == LETTERS:
        board, placed = read_letters(thing, grid)
    elif isinstance(thing, _SINGLE) and not isinstance(thing, Region | Polygon):
        raise BadInput(
            f"placed pieces go on a board, not on {quoted(thing)}: draw the board, or leave them out"
        )
    else:
        board = parse_board(cast(BoardLike, thing), grid=grid)
    return on_board(board, placed) or board


def _things(given: object, grid: Grid | None) -> list[object]:
    """One thing for each picture."""
    if isinstance(given, str):
        given = _spelled(given, grid)
    elif hasattr(given, "__array__") or (isinstance(given, tuple) and set(map(type, given)) == {int}):
        given = parse_board(cast(BoardLike, given), grid=grid)
    if isinstance(given, _SINGLE) or not isinstance(given, Iterable):
        return [given]
    listed = list(islice(given, limits.GALLERY + 1))
    if not listed:
        raise BadInput("there is nothing to draw: the gallery is empty")
    if len(listed) > limits.GALLERY:
        raise BadInput(f"a gallery holds at most {limits.GALLERY:,} pictures: take the first few")
    return [each for item in listed for each in (_spelled(item, grid) if isinstance(item, str) else [item])]


def _spelled(text: str, grid: Grid | None) -> Sequence[object]:
    """The board that `text` spells, or else the tiles. So `2x3` and `###/.#.` are boards."""
    try:
        return [parse_board(text, grid=grid)]
    except BadInput as no_board:
        try:
            return _tiles(text, grid)
        except BadInput as no_tiles:
            # The nearer miss has a suggestion, or knew the word.
            # A board's spelling has a number in it, so any other bare word is more likely a tile's name.
            word = tidy(text)
            hinted = "did you mean" in str(no_board) and (word in examples() or not word.isalpha())
            vague = grid or ("unknown board" in str(no_board) and not hinted)
            raise no_tiles if vague and ": use a name" not in str(no_tiles) else no_board from None


def _tiles(text: str, grid: Grid | None) -> Sequence[Tile]:
    """The tiles on `grid`, or else on the first grid that has them all."""
    refusals = []
    for each in [grid] if grid else GRIDS.values():
        try:
            tiles = parse_tiles(text, "free", each)
        except BadInput as refusal:
            refusals.append(refusal)
            continue
        # A name, unlike a picture, does not say how a tile lies.
        if each.dimension == 3 and not each.is_round and "#" not in text:
            return [Tile(best_side(tile.cells), tile.name, grid=tile.grid) for tile in tiles]
        return tiles
    if not grid and all("belongs to the" in str(refusal) for refusal in refusals):
        raise BadInput(f"the tiles {quoted(text)} belong to different grids: give them as a list of names")
    if not grid and text.strip().isalpha():
        names = [name for each in GRIDS.values() for name in names_on(each)]
        raise unknown(text, names, "tile", "use a name such as T4")
    raise next((refusal for refusal in refusals if "did you mean" in str(refusal)), refusals[0])
