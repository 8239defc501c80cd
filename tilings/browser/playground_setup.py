"""The playground's controls as a problem, and a board as the playground's layers of marks."""

from collections.abc import Collection, Iterable
from typing import Any, NotRequired, TypedDict

from tilings.answers.outcomes import Impossible, Untileable
from tilings.budget import Budget
from tilings.errors import BadInput
from tilings.formats.options import pose
from tilings.formats.piece_spelling import with_placed
from tilings.formats.spelling import parse_board
from tilings.formats.weight_spelling import shapes_meant, terms_of, with_weights
from tilings.geometry.grid import Cell, Grid, Shape
from tilings.geometry.grids import grid_named
from tilings.model.problem import Problem, Setting
from tilings.model.region import Region, region_of
from tilings.names import tidy
from tilings.special.dominoes import heights
from tilings.verbs.table import VERBS, answer

CELL, BLOCKED, OPTIONAL = ".", "#", "?"
FLAT = "flat"
LONGEST_SIDE = 500
LONGEST_SIDE_OF_CUBES = 40

# Each grid's usual boards, by the length of a side.
SHAPES = {
    "square": {"diamond": "aztec:{0}"},
    "triangular": {
        "hexagon": "tri:hexagon:{0},{0},{0}",
        "triangle": "tri:triangle:{0}",
        "rhombus": "tri:{0}x{0}",
    },
    "hexagonal": {"hexagon": "hex:hexagon:{0}", "triangle": "hex:triangle:{0}", "rhombus": "hex:{0}x{0}"},
    "cubic": {},
    "pyramidal": {"pyramid": "pyramid:{0}"},
}


class Setup(TypedDict):
    """What the controls say. `kind` is the name of a grid, or "polygon". Only solids have several `layers`.

    If these mark some cells as optional, only those may stay bare, whatever `gaps` and the `rules` say.
    """

    kind: str
    layers: list[list[str]]
    wrap: str
    polygon: str
    tiles: str
    orient: str
    placed: NotRequired[list[str] | None]
    labels: NotRequired[list[tuple[list[int], str]]]
    rules: list[str]
    gaps: bool
    weights: str
    up_to_symmetry: bool
    time_limit: float | None
    colour: str
    palette: str
    view: str


def size_of(setup: Setup) -> tuple[int, int, int]:
    """The numbers of layers, rows and columns in which the reader paints."""
    layers = setup["layers"]
    return len(layers), len(layers[0]), len(layers[0][0])


def problem_of(setup: Setup, verb: str = "solve", of: str = "pieces") -> Problem:
    """The problem on the page, with the pieces that are laid, and with the weights if the verb takes any."""
    problem = bare_problem(setup, verb, of)
    if VERBS[verb].weighs and (weights := weights_of(setup)):
        problem = with_weights(problem, weights)
    return with_placed(problem, setup.get("placed") or ())


def bare_problem(setup: Setup, verb: str = "solve", of: str = "pieces") -> Problem:
    """The same without pieces or weights. For a polygon, the hidden controls play no part."""
    if setup["kind"] == "polygon":
        return pose(parse_board(setup["polygon"]))
    region = region_of(marked(setup, CELL + OPTIONAL), _grid_of(setup).name)
    question = region, setup["tiles"], setup["rules"], setup["orient"]
    problem = pose(*question, gaps=optional_cells(setup) or setup["gaps"] or None)
    if verb == "most" and not problem.gaps:
        # The most pieces, cells or price is what fits, so it may leave gaps. The most of one tile is not.
        return pose(*question, gaps=of in ("pieces", "cells") or are_prices(of))
    return problem


def _grid_of(setup: Setup) -> Grid:
    """It wraps at the edges of the picture."""
    _, height, width = size_of(setup)
    return grid_named(setup["kind"] if setup["wrap"] == FLAT else f"{setup['wrap']}:{height}x{width}")


def labels_of(setup: Setup) -> dict[Cell, str]:
    """The names that the page gives to cells, as on a calendar."""
    return {tuple(cell): text for cell, text in setup.get("labels", ())}


def ask(verb: str, problem: Problem, time_limit: float | None, **options: Any) -> Any:
    """What a verb answers. If it has no answer without a tiling, then why there is none."""
    try:
        with Budget(time_limit) as budget:
            found = answer(verb, problem, budget, **options)
            return next(found) if verb == "sample" else found
    except Untileable as error:
        return Impossible(error.proof)


def optional_cells(setup: Setup) -> list[Cell]:
    """Those that the page shows with a ring."""
    return [] if setup["kind"] == "polygon" else marked(setup, OPTIONAL)


def marked(setup: Setup, marks: str) -> list[Cell]:
    dimension = _grid_of(setup).dimension
    return [
        (k, r, c)[-dimension:]
        for k, rows in enumerate(setup["layers"])
        for r, row in enumerate(rows)
        for c, mark in enumerate(row)
        if mark in marks
    ]


def spelled(cells: Iterable[Cell]) -> str:
    """Cells as the page and the command line write them."""
    return " ".join(",".join(map(str, cell)) for cell in cells)


def gaps_in_words(problem: Setting) -> str:
    if problem.optional:
        return "Only the ringed cells may stay bare."
    return "Cells may stay bare." if problem.gaps else "Every cell must be covered."


def weights_of(setup: Setup) -> str | None:
    """The weights as an argument. A polygon has none."""
    return ",".join(_weight_terms(setup)[0]).strip() or None


def _weight_terms(setup: Setup) -> tuple[list[str], list[str]]:
    """The terms in force, and those that wait for a tile that is not chosen."""
    if setup["kind"] == "polygon" or not (terms := terms_of(setup["weights"])):
        return [], []
    problem = bare_problem(setup)
    waiting = [term for term in terms if "=" in term and _is_absent(problem, tidy(term.partition("=")[0]))]
    return [term for term in terms if term not in waiting], waiting


def _is_absent(problem: Problem, key: str) -> bool:
    """Whether a key names only tiles that the problem lacks. One that names nothing is left to be refused."""
    try:
        return problem.tile_of_shape.keys().isdisjoint(shapes_meant(problem, key))
    except BadInput:
        return False


def has_heights(problem: Setting) -> bool:
    return problem.on_grid and heights.applies(problem)


def colour_of(setup: Setup, problem: Setting) -> str:
    """The choice of height outlasts a change of the problem, and waits for one that has heights."""
    return "auto" if setup["colour"] == "height" and not has_heights(problem) else setup["colour"]


def are_prices(of: str) -> bool:
    """Whether what Most and Fewest count is a list such as domino=3,L3=4."""
    return "=" in of


def tiles_of(setup: Setup) -> str | None:
    """The tiles as an argument, or `None` for the grid's default."""
    # Spelling the parsed tiles anew would turn "pentominoes:1" into twelve terms, or sixty-three.
    tiles = "".join(setup["tiles"].split())
    return None if tiles == grid_named(setup["kind"]).words.pair else tiles


def caveats(setup: Setup) -> list[str]:
    """A sentence for each setting that does not hold as the page shows it."""
    idle = "The weight {} is set aside, since that is not among the tiles."
    return _overlaps(setup) + [idle.format(term.strip()) for term in _weight_terms(setup)[1]]


def _overlaps(setup: Setup) -> list[str]:
    """A sentence for each tile whose supply is not the one in its row, because another row names it too."""
    terms = [term.strip() for term in setup["tiles"].split(",")]
    if setup["kind"] == "polygon" or len(terms) == 1 or ":" not in setup["tiles"]:
        return []
    problem, found = bare_problem(setup), {}
    for term in terms:
        own = pose(problem.board, term, orient=problem.orient).tiles if term[:1] not in "-" else ()
        if len(own) == 1 and own[0].cells in problem.tile_of_shape:
            tile = problem.tiles[problem.tile_of_shape[own[0].cells]]
            if (tile.least, tile.most) != (own[0].least, own[0].most):
                found[term.partition(":")[0]] = tile.least, "∞" if tile.most is None else tile.most
    sentence = "{} is chosen more than once. In effect: at least {}, at most {}."
    return [sentence.format(name, *supply) for name, supply in found.items()]


def longest_side(grid: Grid) -> int:
    """The most layers, rows or columns that the page paints."""
    return LONGEST_SIDE if grid.dimension == 2 else LONGEST_SIDE_OF_CUBES


def layers_of(region: Region, optional: Collection[Cell] = ()) -> list[list[str]]:
    """A picture of the region, moved to the origin, or of all the rectangle or pyramid that holds it."""
    grid = grid_named(region.grid)
    if not region:
        raise BadInput("this board has no cells, so there is nothing to paint: make each side 1 or more")
    if grid.frame:
        cells, sides = tuple(region), list(grid.frame[2:])
    elif grid.is_round:
        cells = _in_a_pyramid(grid.normalise(region))
        sides = [1 + cells[-1][0]] * 3
    else:
        cells = grid.normalise(region)
        sides = [max(axis) + 1 for axis in zip(*cells)]
    if max(sides) > longest_side(grid):
        raise BadInput(
            f"this board is {' by '.join(f'{side:,}' for side in sides)}, and the playground paints at most "
            f"{longest_side(grid)} cells a side: use the code editor or the command line"
        )
    depth, height, width = map(range, [1, *sides][-3:])
    first = 3 - grid.dimension
    marks = {shown: OPTIONAL if cell in optional else CELL for cell, shown in zip(region, cells)}
    return [["".join([marks.get((k, r, c)[first:], BLOCKED) for c in width]) for r in height] for k in depth]


def _in_a_pyramid(balls: Shape) -> Shape:
    """The page has places for a pyramid only, so these sink until it holds them."""
    depth = max(max(row, column) - layer for layer, row, column in balls)
    return tuple((layer + depth, row, column) for layer, row, column in balls)
