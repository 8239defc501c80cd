"""Answers as a handout: their questions in front, and their solutions at the back."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, islice
from typing import Any

from tilings import limits
from tilings.answers.outcomes import Impossible, Optimum, Puzzle
from tilings.budget import watched
from tilings.drawing import paper
from tilings.drawing.boards import tile_scene
from tilings.drawing.colours import Colours, parse_palette
from tilings.drawing.markup import Markup, parse_markup
from tilings.drawing.paper import Booklet, Item, height_of, paragraph, pictures, scale_to_fit
from tilings.drawing.picture import Picture
from tilings.drawing.pieces import by_tile
from tilings.drawing.scene import Point, Scene, captioned
from tilings.drawing.sheets import millimetres, parse_sheet
from tilings.errors import BadInput
from tilings.geometry.grid import Cell
from tilings.model.problem import Problem
from tilings.model.tiling import Tiling, own_pieces
from tilings.names import quoted
from tilings.proofs.certificates import Proof, weighs_nothing
from tilings.proofs.prose.plane import period_words
from tilings.proofs.prose.questions import puzzle_goal, question, supply_words
from tilings.verbs.draw import one_each, scene_of

Posed = Puzzle | Tiling[Any] | Impossible | Optimum | Problem | Picture
_KINDS = Puzzle, Tiling, Impossible, Optimum, Problem, Picture
_SMALLEST_PAGE = 100  # mm
_CELL_TO_CUT, _CELL_TO_DRAW, _CELL_SOLVED = 14, 7, 6  # mm, at most
_ABREAST = 3  # small solutions
_MOST_LOOSE, _MOST_TILES = 60, 120
_CLUE = "#C4C9D2"


def booklet(
    items: Iterable[object],
    *,
    page: str | tuple[float, float] = "a4",
    solutions: bool = True,
    title: str | None = None,
    captions: Sequence[str] | None = None,
    labels: Mapping[Cell, object] | None = None,
    cell_mm: float | None = None,
    palette: str | Sequence[str] = "bright",
) -> Booklet:
    """Numbered questions on pages to print, with their solutions at the back.

    A puzzle comes with its loose pieces, to cut out at the size of its board. A tiling, a proof or an optimum
    is set as the question that it answers, so a tiled board and an impossible one look alike in front.

    Args:
        items: Puzzles, tilings, proofs and optima. A `Problem` is set with no solution, and a picture from
            `draw` is shown as it is.
        page: `"a4"`, `"letter"`, `"a3"`, `"a5"`, or a width and a height in millimetres.
        solutions: Whether to add the solutions, from a new page on.
        title: Text for the top of the first page.
        captions: Your own words for each item, in the place of the usual ones.
        labels: Text for some cells of every board, and of the words and the picture of every proof.
        cell_mm: The width of a cell in the questions. By default, each board is as large as suits its page.
        palette: As for `draw`.

    Returns:
        The pages, to show or to save. They take linear time, but for each puzzle's `difficulty`.

    Raises:
        BadInput: An item is something else, an option is unknown, or cells of that size overrun the page.

    Examples:
        >>> import tilings as tl
        >>> items = [tl.puzzle("6x10", "pentominoes:1", clues=8, seed=1), tl.solve("10x10", "1x4")]
        >>> tl.booklet(items, page="letter", title="Maths club")
        <Booklet of 3 pages>
    """
    size, listed = parse_sheet(page), _listed(items)
    if min(size) < _SMALLEST_PAGE:
        raise BadInput(f"a booklet's page is at least {_SMALLEST_PAGE} mm each way: use a larger one")
    texts = [None] * len(listed) if captions is None else one_each(captions, len(listed), "items")
    if (named := parse_markup(labels, "auto").of_cells_alone()) is None:
        raise BadInput('a booklet\'s labels are a dict from cells to text, such as {(0, 0): "Jan"}')
    cell_mm = None if cell_mm is None else millimetres(cell_mm, "the size of a cell")
    room = size[0] - 2 * paper.MARGIN, size[1] - 2 * paper.MARGIN
    numbered = watched(list(enumerate(listed, 1)), 1)
    front = [_question(k, item, texts[k - 1], named, room, cell_mm) for k, item in numbered]
    back = _solutions(listed, named, room) if limits.truth(solutions, "solutions") else []
    sections = [
        [paragraph(str(heading), room[0], paper.HEADING) + section[0], *section[1:]]
        for heading, section in ((title or "", front), ("Solutions", back))
        if section
    ]
    colours = Colours("light", parse_palette(palette))
    return Booklet(paper.paginate(sections, size), colours, str(title or "Booklet"))


def _listed(items: Any) -> list[Posed]:
    is_one = isinstance(items, (*_KINDS, str)) or not isinstance(items, Iterable)
    listed = [items] if is_one else list(islice(items, limits.GALLERY + 1))
    limits.at_most(len(listed), limits.GALLERY, "items in a booklet")
    listed = [Impossible(item) if isinstance(item, Proof) else item for item in listed]
    for item in listed or [listed]:
        if not isinstance(item, _KINDS):
            raise BadInput(
                f"a booklet holds puzzles, tilings, proofs, optima, problems and pictures, not {quoted(item)}"
            )
        if isinstance(item, Impossible) and (item.proof.residual.target or weighs_nothing(item.proof)):
            raise BadInput("this proof does not rule out every tiling: give the whole optimum, or a picture")
    return listed


def _question(
    number: int, item: Posed, caption: object, labels: Mapping[Cell, str], room: Point, cell_mm: float | None
) -> Item:
    """Its words, its board, and its tiles or its loose pieces, all at one scale."""
    width, height = room
    if isinstance(item, Picture):
        words, groups, most = "", [[scene_of(item)]], width
    else:
        words, groups, most = _posed(item, labels)
    scenes = [scene for group in groups for scene in group]
    fitting = min((scale_to_fit(scene, (width, 0.85 * height), width) for scene in scenes), default=width)
    if cell_mm and cell_mm > fitting and not isinstance(item, Picture):
        raise BadInput(f"item {number} overruns the page: use cells of at most {int(10 * fitting) / 10:g} mm")
    text = paragraph(f"{number}. {words if caption is None else caption}", width)
    scale = min(fitting, cell_mm or most)
    while True:
        rows = text + [row for group in groups for row in pictures(group, scale, width)]
        if cell_mm or height_of(rows) <= 0.95 * height or scale <= most / 2:
            return rows
        scale *= 0.92


def _posed(item: Any, labels: Mapping[Cell, str]) -> tuple[str, list[list[Scene]], float]:
    """A question's words, its scenes in groups that share no row, and the most millimetres to a cell."""
    problem = item if isinstance(item, Problem) else item.problem
    clues = Markup(labels, dict.fromkeys(problem.placed, _CLUE))
    board = [scene_of(problem, markup=clues)] if problem.is_listed else []
    if isinstance(item, Puzzle):  # cutting the pieces out must spare the board
        words = f"Difficulty {item.difficulty:,}. {puzzle_goal(problem)}"
        return words, [board, _loose_pieces(item)], _CELL_TO_CUT
    objective = getattr(item, "_objective", None)
    scores = objective.scores if objective and set(objective.scores) != {1} else None
    return question(problem, objective), [board + _tiles(problem, scores)], _CELL_TO_DRAW


def _solutions(items: Sequence[Posed], labels: Mapping[Cell, str], room: Point) -> list[Item]:
    """Those that are only a small picture go several abreast."""
    step, laid = room[0] / _ABREAST, list[tuple[bool, Item]]()
    for number, item in enumerate(items, 1):
        if not isinstance(item, Problem | Picture):
            words, scene = _solved(item, labels)
            is_small = not words and scale_to_fit(scene, (step, 2 * step), step) > _CELL_SOLVED / 2
            width = step - 5 if is_small else room[0]
            scale = scale_to_fit(scene, (width, 0.75 * room[1]), _CELL_SOLVED)
            laid.append((is_small, paragraph(f"{number}. {words}", width) + pictures([scene], scale, width)))
    lines: list[Item] = []
    for is_small, run in groupby(laid, lambda each: each[0]):
        own = [item for _, item in run]
        starts = range(0, len(own), _ABREAST)
        lines += [paper.abreast(own[k : k + _ABREAST], step) for k in starts] if is_small else own
    return lines


def _solved(item: Any, labels: Mapping[Cell, str]) -> tuple[str, Scene]:
    """A solution's words and its picture. Cubes go by layers, since a solid hides some pieces."""
    if isinstance(item, Puzzle):
        fills = dict(zip(item.solution, map(_fill, by_tile(item.solution))))
        markup = Markup(labels, fills | dict.fromkeys(item.placed, _CLUE))
        return "", scene_of(item.solution, view="layers", markup=markup)
    colour, words = "auto", ""
    if not isinstance(item, Tiling):
        opening = f"The answer is {item.value:,}." if isinstance(item, Optimum) else "It cannot be done."
        words = f"{opening} {item.proof.explain(labels)}"
    elif item.period:
        words = period_words(item)
    elif len(item.problem.tiles) > 2:
        colour = "tile"
    return words, scene_of(item, colour, "layers", markup=Markup(labels))


def _fill(number: int) -> str:
    """A palette's twelfth colour is grey, and would pass for a clue."""
    return "white" if number % 12 == 11 else f"tile{number}"


def _tiles(problem: Problem, scores: Sequence[int] | None) -> list[Scene]:
    """One of each, over its supply."""
    limits.at_most(len(problem.tiles) * problem.has_shapes, _MOST_TILES, "kinds of tile in a question")
    scenes = []
    for number, tile in enumerate(problem.tiles if problem.has_shapes else ()):
        scene = tile_scene(tile, _fill(number))
        for line in supply_words(tile, scores[number] if scores else None):
            scene = captioned(scene, line, paper.TEXT / _CELL_TO_DRAW)
        scenes.append(scene)
    return scenes


def _loose_pieces(puzzle: Puzzle) -> list[Scene]:
    """They lie as their tiles do, which gives nothing away. Too many to cut out are shown as their tiles."""
    problem, loose = puzzle.problem, own_pieces(puzzle.solution)
    if len(loose) > _MOST_LOOSE:
        return _tiles(problem, None)
    numbers = sorted(by_tile(Tiling(problem, tuple(loose))))
    return [tile_scene(problem.tiles[number], _fill(number)) for number in numbers]
