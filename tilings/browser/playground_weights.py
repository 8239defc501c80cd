"""The playground's fields for weights: a view of the one text that `--weights` would take."""

from contextlib import suppress

from tilings.browser.playground_setup import Setup, problem_of
from tilings.browser.protocol import Reply
from tilings.errors import BadInput
from tilings.formats.counted import is_shape
from tilings.formats.tile_spelling import parse_tiles
from tilings.formats.weight_spelling import ANY, terms_of
from tilings.geometry.grid import Shape
from tilings.model.problem import Problem
from tilings.model.tile import Tile, inline_picture
from tilings.names import tidy


def form(setup: Setup) -> Reply:
    """The text of the weights, dealt out to fields. It is judged only when a question is asked.

    A field is one term, `key=value`, with an empty value if the text lacks it. A row has a tile's field and
    those of its orientations, which are `all_or_none` if one alone is ambiguous. No field shows the `other`.
    """
    problem = problem_of(setup)
    problem.require_shapes()
    terms = [(_meaning(problem, term.partition("=")[0]), term.strip()) for term in terms_of(setup["weights"])]

    def take(key: str) -> Reply:
        wanted = _meaning(problem, key)
        for index, (meaning, term) in enumerate(terms):
            if meaning == wanted and (value := term.partition("=")[2].strip()):
                del terms[index]
                return {"key": key, "value": value}
        return {"key": key, "value": ""}

    def row(tile: Tile, shapes: tuple[Shape, ...]) -> Reply:
        by_shape = is_shape(tidy(tile.name))
        return {
            "name": tile.name,
            "picture": inline_picture(tile.cells),
            "tile": take(ANY * by_shape + tile.name),
            "orientations": [take(inline_picture(shape)) for shape in shapes if len(shapes) > 1],
            "all_or_none": by_shape,
        }

    rows = list(map(row, problem.tiles, problem.orientations))
    return {"rows": rows, "volume": take("volume"), "other": [term for _, term in terms]}


def _meaning(problem: Problem, key: str) -> Shape | str:
    """What is the same for `1x2` and `##`."""
    if is_shape(key := tidy(key)):
        with suppress(BadInput):
            return parse_tiles(key, "fixed", problem.grid)[0].cells
    return key
