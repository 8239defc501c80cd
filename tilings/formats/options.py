"""The options of the verbs. Python, the command's flags and stored problems all follow this one table."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from tilings.errors import BadInput
from tilings.formats.conditions import (
    Forbidden,
    GapsLike,
    RulesLike,
    marked_optional,
    with_optional,
    with_rules,
    with_where,
    without_pieces,
)
from tilings.formats.dissections import tiles_and_dissection
from tilings.formats.letters import read_letters, require_letters_suffice
from tilings.formats.piece_spelling import LETTERS, with_placed
from tilings.formats.spelling import BoardLike, parse_any_board
from tilings.formats.supplies import parse_supply
from tilings.formats.tile_spelling import TilesLike, are_rhombi, parse_tiles, require_rhombi, sizes_on
from tilings.formats.units import in_units, with_unit
from tilings.formats.weight_spelling import weights_from_json, weights_to_json, with_weights
from tilings.geometry.grid import ORIENTATION_MODES, Cell
from tilings.geometry.grids import PLANES, grid_named
from tilings.geometry.shapes import ENDLESS, Plane
from tilings.limits import truth, whole_number
from tilings.model.cells import placement_of
from tilings.model.dissection import RECTANGLES
from tilings.model.family import Family
from tilings.model.polygon import Polygon
from tilings.model.problem import Problem, amended, as_cells, posed
from tilings.model.residual import Residual, residual_of
from tilings.names import look_up, quoted, small_number, tidy, unknown


class Option(NamedTuple):
    """One keyword argument. One that has a `read` is part of the problem, and so of every verb on a board.

    Attributes:
        name: In Python.
        help: For its flag.
        metavar: What follows the flag. A switch has none.
        flag: By default, the name.
        from_text: What the flag's text is in Python.
        check: What any value but `None` must go through.
        read: Gives the problem with this option.
        write: Gives what JSON stores of it, which is left out if empty.
        load: The inverse of that, unless `read` will do.
        stored_as: Its name in JSON, if that differs.
    """

    name: str
    help: str
    metavar: str = ""
    flag: str = ""
    from_text: Callable[[str], Any] = str
    check: Callable[[Any], Any] = lambda value: value
    read: Callable[[Problem, Any], Problem] | None = None
    write: Callable[[Problem], Any] | None = None
    load: Callable[[Problem, Any], Problem] | None = None
    stored_as: str = ""


def _number(name: str, help: str, what: str, least: int = 0) -> Option:
    check = partial(whole_number, what=what, least=least)
    return Option(name, help, "N", from_text=lambda text: small_number(tidy(text), what), check=check)


BASICS = ("tiles", "rules", "orient", "gaps")
"""Every problem has these."""

OPTIONS = {
    option.name: option
    for option in (
        Option("tiles", "such as L3,2x2:3, or a file of pictures (default: domino or lozenge)", "SET"),
        Option(
            "rules",
            "any of tatami, fault-free, no-side, no-touch, maximal and blocks:TILE, joined by commas",
            "RULES",
        ),
        Option("orient", "free (the default), one-sided or fixed", "HOW"),
        Option("gaps", "let cells stay uncovered"),
        Option("unit", "", write=lambda problem: problem.unit * (problem.unit > 1), load=with_unit),
        Option(
            "where",
            "never lay this piece, as in '0,0 0,1'; may be repeated",
            "CELLS",
            "forbid",
            from_text=lambda text: Forbidden(text.split(";")),
            read=with_where,
            write=lambda problem: [list(map(list, cells)) for cells in sorted(problem.barred)],
            load=without_pieces,
            stored_as="forbidden",
        ),
        Option(
            "weights",
            "by tile or orientation, such as L3=2,1x2=1/2",
            "WEIGHTS",
            read=with_weights,
            write=weights_to_json,
            load=weights_from_json,
        ),
        Option(
            "placed",
            "lay this piece first, as in '0,0 0,1'; may be repeated. `letters` takes them from BOARD",
            "CELLS",
            "place",
            read=with_placed,
            write=lambda problem: [list(map(list, placement_of(piece))) for piece in problem.placed],
        ),
        Option(
            "up_to_symmetry",
            "count or list turned and flipped tilings once",
            check=lambda value: truth(value, "up_to_symmetry"),
        ),
        _number(
            "modulus",
            "give only the remainder, modulo a number such as 998244353 or 10^9+7",
            "the modulus",
            1,
        )._replace(metavar="M", flag="mod"),
        Option("by", "break the count down by pieces, gaps or volume, or by the copies of a tile", "WHAT"),
        Option(
            "orientation",
            "or by the copies that lie like this: 1x2 is a flat domino",
            "SHAPE",
            "by-orientation",
        ),
        Option(
            "of",
            "count only these tiles, or cells, or add up prices such as domino=3,L3=4 (default: all pieces)",
            "WHAT",
        ),
        Option("method", "overrule the choice of method", "NAME"),
        _number("steps", "with --method mix: how many windows to tile again", "the number of steps", 1),
        _number(
            "clues", "place exactly so many pieces (default: until none can be spared)", "the number of clues"
        ),
        _number("seed", "make random choices repeatable", "the seed"),
    )
}


def pose(
    board: BoardLike,
    tiles: TilesLike = None,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    **more: Any,
) -> Problem:
    """Objects or spellings, as a problem. `more` are those of the `OPTIONS` that have a `read`."""
    if isinstance(board, Problem):
        raise BadInput("a Problem holds all of a question: give its other options where you make it")
    if is_lettered := isinstance(more.get("placed"), str) and more["placed"] == LETTERS:
        if not isinstance(board, str):
            raise BadInput("to take the pieces from its letters, give the board as text, such as 'AA../....'")
        board, more["placed"] = read_letters(board, None)
    if isinstance(board, list) and all(isinstance(row, str) for row in board) and "?" in "".join(board):
        board = "\n".join(row.rstrip("\r\n") for row in board)
    if isinstance(board, str) and (marked := marked_optional(board, None)):
        board, gaps = marked[0], only_source(marked[1], gaps)
    parsed, orient = parse_any_board(board), parse_mode(orient)
    if isinstance(parsed, Plane | Family) and isinstance(tiles, Iterable) and not isinstance(tiles, str):
        tiles = list(tiles)  # they are read more than once
    if isinstance(parsed, Plane):
        if rules or gaps or any(value is not None for value in more.values()):
            raise BadInput(ENDLESS)
        parsed = _plane_of(tiles, orient) if parsed.kind == "plane" else parsed
    parsed, tiles, unit = in_units(parsed, tiles)
    if isinstance(parsed, Family):
        _require_strip(parsed, tiles, more)
    if isinstance(parsed, Polygon):
        is_plain = parsed.word and are_rhombi(tiles) and orient == "free" and not (rules or gaps)
        if not is_plain or any(value is not None for value in more.values()):
            parsed, tiles = as_cells(parsed), None if are_rhombi(tiles) else tiles
    if isinstance(parsed, Polygon):
        require_rhombi(tiles)
        tiles, dissection = (), None
    else:
        tiles, dissection = tiles_and_dissection(tiles, orient, parsed)
    is_list = isinstance(gaps, Iterable) and (not isinstance(gaps, str) or "," in gaps)
    with_gaps = isinstance(parsed, Polygon) if is_list else truth(gaps, "gaps")
    problem = posed(parsed, tiles, orient, (), with_gaps, dissection)
    if dissection and dissection.kind == RECTANGLES and (with_gaps or is_list):
        problem.require_shapes()
    if rules is not None:
        problem = with_rules(problem, rules)
    if is_list:
        problem = with_optional(problem, gaps)
    elif gaps is not None and not gaps:
        if problem.gaps:
            raise BadInput("these rules let cells stay bare: leave gaps out, or list the only cells that may")
        problem = amended(problem, _refuses_gaps=True)
    if unit > 1:
        problem = with_unit(problem, unit)
    if is_lettered:
        require_letters_suffice(problem)
    for option in OPTIONS.values() if more else ():
        if option.read and (value := more.pop(option.name, None)) is not None:
            problem = option.read(problem, value)
    if more:
        raise unknown(min(more), [*BASICS, *(name for name in OPTIONS if OPTIONS[name].read)], "option")
    return problem


def only_source(marked: list[Cell], gaps: object) -> list[Cell]:
    """The cells that a picture marks with `?`, unless `gaps` is given too."""
    if gaps is not None:
        raise BadInput(
            "the picture's ? marks say which cells may stay bare: leave gaps out, or draw them as dots"
        )
    return marked


def parse_mode(orient: str | None) -> str:
    """An orientation mode, by default the freest."""
    return "free" if orient is None else look_up(orient, ORIENTATION_MODES, "orientation mode")


def _plane_of(tiles: TilesLike, orient: str) -> Plane:
    """The first that has such tiles."""
    for plane in PLANES.values():
        with suppress(BadInput):
            parse_tiles(tiles, orient, grid_named(plane.grid))
            return plane
    return PLANES["plane"]


def _require_strip(family: Family, tiles: TilesLike, more: dict[str, Any]) -> None:
    family.require_strip()
    items = tiles if isinstance(tiles, list) else [tiles]
    terms = [term for item in items if isinstance(item, str) for term in tidy(item).split(",")]
    is_cuts = len(items) == 1 and _are_cuts(family, ",".join(terms))
    if not is_cuts and any(_changes_with_n(family, term) for term in terms):
        raise BadInput("these tiles change with n, so no recurrence serves: name fixed ones, or make a table")
    if given := [name for name, value in more.items() if value is not None]:
        raise BadInput(f"{quoted(given[0])} belongs to one board, and not to a family: leave it out")


def _changes_with_n(family: Family, term: str) -> bool:
    """A short board lacks the larger `squares`. That matters if one is owed, or could wind round a twist."""
    name, _, supply = term.partition(":")
    if "{" in term or RECTANGLES in term:
        return True
    if name.partition("@")[0] != "squares":
        return False
    shortest, typical = family.at(family.reaching(1)), family.typical
    matters = grid_named(typical.grid).is_twisted or bool(supply and parse_supply(supply, term)[0])
    return matters and any(
        sizes_on("squares", mode, shortest) != sizes_on("squares", mode, typical)
        for mode in ("free", "fixed")
    )


def _are_cuts(family: Family, tiles: str) -> bool:
    return tidy(tiles) == RECTANGLES and not family.kind and len(family.sides) == 2


def parse_problem(
    board: BoardLike,
    tiles: TilesLike = None,
    rules: RulesLike = None,
    orient: str = "free",
    gaps: GapsLike = None,
) -> Residual:
    """A problem as the methods take it, for code that calls one directly."""
    return residual_of(pose(board, tiles, rules, orient, gaps or None))
