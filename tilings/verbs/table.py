"""The table of verbs. Python, the command and the playground all ask their questions through it."""

from importlib import import_module
from typing import Any, NamedTuple

from tilings.budget import Budget
from tilings.errors import BadInput
from tilings.formats.options import OPTIONS, pose
from tilings.geometry.shapes import ENDLESS
from tilings.model.family import Family
from tilings.model.problem import Problem, amended, on_triangles, with_cells
from tilings.model.residual import residual_of
from tilings.names import tidy

LIMITS = ("time_limit", "memory_limit", "progress", "executor")
_METHODS_OF_POLYGONS = ("auto", "formula", "words", "rhombi", "listing", "search")


class Verb(NamedTuple):
    """One question that can be asked of a problem.

    Attributes:
        answered_by: A function of a residual problem, a budget and the `options`. It loads on first use.
        options: Its own, beside those that are part of a problem.
        command: Its name on the command line, if it has one.
        summary: That command's help.
        weighs: Whether it takes a problem with weights.
        gaps: Whether cells may stay bare unless the caller says.
        needs_cells: Whether it has no method for a polygon. It takes a hexagon as its triangles.
        needs_shapes: Whether it has none for a dissection whose shapes are too many to list.
    """

    answered_by: str
    options: tuple[str, ...]
    command: str = ""
    summary: str = ""
    weighs: bool = False
    gaps: bool = False
    needs_cells: bool = False
    needs_shapes: bool = False


VERBS = {
    "count": Verb(
        "count.count",
        ("up_to_symmetry", "modulus", "method"),
        "count",
        "Print the exact number of tilings.",
        weighs=True,
    ),
    "count_by": Verb(
        "breakdown.count_by", ("by", "tile", "orientation", "up_to_symmetry"), "count", needs_cells=True
    ),
    "solve": Verb(
        "solve.solve", ("method", "seed"), "solve", "Print a tiling, or a proof that there is none."
    ),
    "most": Verb(
        "optimise.most",
        ("of", "method"),
        "most",
        "Print the most tiles that fit, a packing, and a proof that no more do.",
        gaps=True,
        needs_cells=True,
        needs_shapes=True,
    ),
    "fewest": Verb(
        "optimise.fewest",
        ("of", "method"),
        "fewest",
        "Print the fewest tiles that cover the board, a tiling, and a proof that fewer do not.",
        needs_cells=True,
        needs_shapes=True,
    ),
    "puzzle": Verb(
        "puzzle.puzzle",
        ("seed", "clues"),
        "puzzle",
        "Print, as letters, placed pieces that leave exactly one solution.",
        needs_cells=True,
        needs_shapes=True,
    ),
    "generate": Verb(
        "ensemble.generate", ("up_to_symmetry",), "list", "Print every tiling, each as soon as it is found."
    ),
    "sample": Verb(
        "ensemble.samples",
        ("method", "seed", "steps"),
        "sample",
        "Print a tiling drawn at random: uniformly, unless there are weights.",
        weighs=True,
    ),
    "probabilities": Verb("ensemble.chances", ("method",), weighs=True, needs_shapes=True),
    "probability": Verb(
        "ensemble.joint_chance", ("pieces",), weighs=True, needs_cells=True, needs_shapes=True
    ),
    "recurrence": Verb(
        "families.recurrence",
        ("up_to_symmetry",),
        "recurrence",
        "Print the generating function and the recurrence of a board with one growing side.",
    ),
}


def answer(name: str, problem: Problem, budget: Budget, **options: Any) -> Any:
    """What a verb makes of a problem. The caller has put the budget in force."""
    verb = VERBS[name]
    if problem.on_plane and name != "solve":
        raise BadInput(ENDLESS)
    if problem.weights is not None and not verb.weighs:
        raise BadInput(f"{name} takes no weights: make the problem without them")
    if verb.needs_cells or tidy(str(options.get("method") or "auto")) not in _METHODS_OF_POLYGONS:
        problem = on_triangles(problem)
    if verb.needs_shapes:
        problem.require_shapes()
    if verb.gaps and not problem._refuses_gaps and problem.on_grid:
        problem = amended(problem, gaps=True)
    if problem.unit > 1 and problem.gaps and (problem.rules or name not in ("solve", "most", "fewest")):
        raise BadInput(
            f"these lengths are read in units of {problem.unit:,}, and with gaps a piece could lie between "
            "two such cells: only solve, most and fewest allow for that, with no rules. Give the sizes in "
            "cells"
        )
    if name != "recurrence" and isinstance(problem.board, Family):
        with_cells(problem.board)
    given = {
        key: OPTIONS[key].check(value) if key in OPTIONS else value
        for key, value in options.items()
        if value is not None
    }
    module, function = verb.answered_by.split(".")
    return getattr(import_module(f"tilings.dispatch.{module}"), function)(
        residual_of(problem), budget, **given
    )


def ask(name: str, arguments: dict[str, Any]) -> Any:
    """The same, from the arguments of the verb in Python."""
    verb, rest = VERBS[name], dict(arguments)
    with Budget(*[rest.pop(limit, None) for limit in LIMITS]) as budget:
        board = rest.pop("board" if "board" in rest else "family")
        options = {key: rest.pop(key) for key in verb.options}
        adds_nothing = isinstance(board, Problem) and all(value is None for value in rest.values())
        return answer(name, board if adds_nothing else pose(board, **rest), budget, **options)
