"""The playground's "every length": the board as a member of a family, and that family's recurrence."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from tilings.answers.recurrence import Recurrence
from tilings.browser.playground_setup import FLAT, Setup, optional_cells, problem_of, size_of, tiles_of
from tilings.browser.protocol import Reply
from tilings.errors import BadInput
from tilings.formats.board_spelling import spelled_board
from tilings.formats.series import LANGUAGES
from tilings.model.region import Region
from tilings.names import decimal_text, small_number, tidy
from tilings.verbs.questions import recurrence as recurrence_of
from tilings.verbs.storage import to_json

AXES = ("layers", "rows", "columns")
SIDES_OF_HEXAGON = ("side a", "side b", "side c")

_latest_recurrence = lru_cache(maxsize=1)(recurrence_of)  # so that a far term does not derive it again


def sides(setup: Setup) -> Reply:
    """The `sides` that can grow, each with the `family` in which it does and the `n` of the board in view.

    The longest is the `usual` one, since the cost lies in the rest.
    """
    if setup["kind"] == "polygon":
        raise BadInput("Every length is for boards of cells. For a hexagon of lozenges, choose Triangles.")
    if setup["kind"] == "pyramidal":
        raise BadInput("Every length needs one side that grows alone, and a pyramid grows every way at once.")
    if setup.get("placed"):
        raise BadInput("Every length is for a bare board: lift the pieces first.")
    if optional_cells(setup):
        raise BadInput(
            "Every length cannot say where a longer board has its rings: press Clear rings, under Rules."
        )
    problem = problem_of(setup)
    region, grid = problem.region, problem.grid
    is_band = grid.wraps and not grid.periods[0]
    for prefix, mark, lengths, names in _whole_boards(setup, region):
        whole = spelled_board(prefix + mark.join(map(str, lengths)))
        assert isinstance(whole, Region)
        if whole == region if grid.wraps else set(grid.normalise(whole)) == set(grid.normalise(region)):
            found: list[Reply] = []
            for axis, name in enumerate(names):
                spelling = mark.join("{n}" if k == axis else str(side) for k, side in enumerate(lengths))
                found.append({"name": name, "family": prefix + spelling, "n": lengths[axis]})
            usual = found[0] if is_band else max(found[::-1], key=lambda side: side["n"])
            return {"sides": found, "usual": usual["name"]}
    shape = {"square": "rectangle", "triangular": "parallelogram or hexagon", "hexagonal": "parallelogram"}
    wanted = shape.get(setup["kind"], "box") if setup["wrap"] == FLAT else grid.surface
    remedy = "Rhombus" if setup["kind"] == "triangular" else "Fill, under More settings,"
    raise BadInput(
        f"Every length needs a whole {wanted}: with holes or another outline, there is no one way to make "
        f"the board longer. Press {remedy} for a whole one."
    )


def _whole_boards(setup: Setup, region: Region) -> Iterator[tuple[str, str, list[int], tuple[str, ...]]]:
    """Spellings that may be the region's: a prefix, the mark between sides, and their lengths and names."""
    if setup["wrap"] != FLAT:
        yield f"{setup['wrap']}:", "x", list(size_of(setup)[1:]), AXES[1:]
        return
    spans = [max(axis) - min(axis) + 1 for axis in zip(*region)]
    if setup["kind"] != "triangular":
        yield "hex:" * (setup["kind"] == "hexagonal"), "x", spans, AXES[-len(spans) :]
        return
    height, lozenges, top_row = spans[0], len(region) // 2, min(region)[0]
    yield "tri:", "x", [height, max(1, lozenges // height)], AXES[1:]
    # A hexagon's slanted sides add up to its height, and it holds ab + bc + ca lozenges.
    top = sum(cell[0] == top_row for cell in region) // 2
    for slant in range(1, height // 2 + 1):
        if top and top * height + slant * (height - slant) == lozenges:
            for lengths in permutations((top, slant, height - slant)):
                yield "tri:hexagon:", ",", list(lengths), SIDES_OF_HEXAGON


def recurrence(setup: Setup, family: str) -> Reply:
    """The recurrence of one of the `sides`: typeset, as a function in each language, and as a file."""
    found = _recurrence(setup, family)
    code = {language: found.code(language) for language in LANGUAGES}
    return {"order": found.order, "markup": found._markup(), "code": code, "json": to_json(found)}


def term(setup: Setup, family: str, n: str, modulus: str) -> Reply:
    """A far term. The numbers come as the reader typed them, such as 10^9+7, and go back in decimal."""
    index, divisor = small_number(tidy(n), "n"), small_number(tidy(modulus), "the modulus")
    remainder = _recurrence(setup, family).term(index, divisor)
    return {"n": decimal_text(index), "modulus": decimal_text(divisor), "digits": decimal_text(remainder)}


def _recurrence(setup: Setup, family: str) -> Recurrence:
    return _latest_recurrence(
        family,
        tiles_of(setup),
        rules=tuple(setup["rules"]),
        orient=setup["orient"],
        gaps=setup["gaps"] or None,
        up_to_symmetry=setup["up_to_symmetry"],
        time_limit=setup["time_limit"],
    )
