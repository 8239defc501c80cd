"""The playground's latest question, written out for Python and for the command line.

A question is a verb and its details: the `seed`, `method` or `of` that Python takes, an `index` in the list,
or a recurrence's `family`, perhaps with the `n` and `modulus` of a far term. A recipe is the `text` to copy,
and a `note` of anything that the reader should know about it.
"""

import json
import shlex
from typing import Any

from tilings.browser.playground_setup import (
    BLOCKED,
    SHAPES,
    Setup,
    bare_problem,
    colour_of,
    marked,
    optional_cells,
    size_of,
    spelled,
    tiles_of,
    weights_of,
)
from tilings.browser.protocol import Reply
from tilings.formats.board_spelling import spelled_board
from tilings.geometry.grid import Cell
from tilings.model.objective import SENSES
from tilings.model.problem import Problem
from tilings.model.region import Region
from tilings.model.text_picture import may_be_inverted
from tilings.verbs.table import VERBS

MOST_REMOVED = 4
LONGEST_ARGUMENT = 2_000
NOT_EXACT = "The method mix does not give an exact sample."


def python(setup: Setup, verb: str, **details: Any) -> Reply:
    """A program whose last expression is the answer."""
    verb, family = "generate" if verb == "list" else verb, details.get("family")
    problem, options = _question(setup, verb, details)
    arguments = [f"{name}={_literal(value)}" for name, value in options.items()]
    call = f"tl.{verb}({', '.join([_literal(family) if family else 'board', *arguments])})"
    if verb == "recurrence":
        n, modulus = details.get("n"), details.get("modulus", "")
        far = f"print(found.term({int(n)}, modulus={int(modulus)}))\n" if n else ""
        return {"text": f"import tilings as tl\n\nfound = {call}\n{far}found\n", "note": ""}
    lines = ["import tilings as tl", "", f"board = {_python_board(setup, problem)}"]
    if verb == "generate":
        lines = ["from itertools import islice", "", *lines]
        call = f"next(islice({call}, {details['index']}, None))"
    if verb == "count":
        lines.append(f"print({call})")
    else:
        style = {"colour": (colour_of(setup, problem), "auto"), "palette": (setup["palette"], "bright")}
        if problem.on_grid and problem.grid.dimension == 3 and verb != "probabilities":
            style["view"] = setup["view"], "auto"
        chosen = "".join(f', {name}="{value}"' for name, (value, usual) in style.items() if value != usual)
        if "method" in options:
            lines.append(f"# {NOT_EXACT}")
        lines.append(f"answer = {call}")
        if verb == "solve":
            lines.append("if not answer:\n    print(answer)")
        elif verb in SENSES:
            lines.append("print(answer.value if answer else answer)")
        lines.append(f"tl.draw(answer{chosen})")
    return {"text": "\n".join(lines) + "\n", "note": ""}


def command(setup: Setup, verb: str, **details: Any) -> Reply:
    """A command for a POSIX shell."""
    note, last = NOT_EXACT if details.get("method") else "", []
    if verb == "probabilities":
        verb, note = "count", "The command line has no heat map, so this counts the tilings."
    elif verb == "list":
        note = "The last tiling that it lists is the one on the board."
        last = ["--number", str(details["index"] + 1)]
    problem, options = _question(setup, "generate" if verb == "list" else verb, details)
    flags = [word for name, value in options.items() for word in _flag(name, value)]
    if verb == "recurrence":
        family, n = details["family"], details.get("n")
        lines = [["tilings", verb, family, *flags]]
        if n:
            lines.append(["tilings", "table", family, n, "--mod", details["modulus"], *flags])
        return {"text": "\n".join(map(shlex.join, lines)), "note": ""}
    piped = ""
    if short := _short_board(setup, problem):
        board = [short[0], *(word for cell in short[1] for word in ("--remove", spelled([cell])))]
    else:
        picture, needs_mark = _picture(setup, problem)
        flags += ["--cells", "."] * needs_mark
        if problem.on_squares and len(picture) <= LONGEST_ARGUMENT and not picture.startswith("grid"):
            board = [picture.replace("\n", "/")]
        else:
            board, piped = ["-"], f" <<'END'\n{picture}\nEND"
    return {"text": shlex.join(["tilings", verb, *board, *flags, *last]) + piped, "note": note}


def _flag(name: str, value: Any) -> list[str]:
    if name == "placed":
        return [word for piece in value.split("; ") for word in ("--place", piece)]
    if isinstance(value, list):
        return ["--optional", spelled(value)]
    flag = "--" + name.replace("_", "-")
    return [flag] if value is True else [f"--no-{name}"] if value is False else [flag, str(value)]


def _question(setup: Setup, verb: str, details: dict[str, Any]) -> tuple[Problem, dict[str, object]]:
    """The problem without pieces, and those arguments of the verb that differ from their defaults."""
    of = details.get("of", "pieces")
    problem = bare_problem(setup, verb, of)
    options: dict[str, object] = {}
    if setup["kind"] != "polygon":
        options["tiles"] = tiles_of(setup)
        options["placed"] = "; ".join(setup.get("placed") or ()) or None
        options["rules"] = ",".join(rule.name for rule in problem.rules if not rule.listed) or None
        options["orient"] = None if problem.orient == "free" else problem.orient
        options["gaps"] = _gaps(setup, problem, verb)
        options["weights"] = weights_of(setup) if VERBS[verb].weighs else None
        options["of"] = None if of == "pieces" else of
    if setup["up_to_symmetry"] and "up_to_symmetry" in VERBS[verb].options:
        options["up_to_symmetry"] = True
    options |= {name: details.get(name) for name in ("method", "seed")}
    options["time_limit"] = setup["time_limit"]
    return problem, {name: value for name, value in options.items() if value is not None}


def _gaps(setup: Setup, problem: Problem, verb: str) -> list[Cell] | bool | None:
    """`None` where the picture, a rule or the verb already says it."""
    if optional := optional_cells(setup):
        return None if _draws_rings(setup, problem) else optional
    is_usual = problem.gaps == VERBS[verb].gaps or any(rule.allows_gaps for rule in problem.rules)
    return None if is_usual else problem.gaps


def _draws_rings(setup: Setup, problem: Problem) -> bool:
    """Whether the board goes as a picture with `?`. On the other grids, `gaps` lists those cells."""
    return problem.on_squares and bool(optional_cells(setup))


def _short_board(setup: Setup, problem: Problem) -> tuple[str, list[Cell]] | None:
    """A spelling and the cells to remove from it, unless only a picture will do."""
    if setup["kind"] == "polygon":
        return setup["polygon"], []
    if _draws_rings(setup, problem):
        return None
    region, (depth, height, width) = problem.region, size_of(setup)
    blocks = {
        "square": region.grid if problem.grid.wraps else f"{height}x{width}",
        "triangular": f"tri:{height}x{max(1, (width - height + 1) // 2)}",
        "hexagonal": f"hex:{height}x{width}",
        "cubic": f"{depth}x{height}x{width}",
        "pyramidal": f"pyramid:{depth}",
    }
    # A shape is as high as its side, or twice that.
    shapes = [
        each.format(side) for each in SHAPES[setup["kind"]].values() for side in (height, (height + 1) // 2)
    ]
    for spelling in (blocks[setup["kind"]], *shapes):
        whole = spelled_board(spelling)
        assert isinstance(whole, Region)
        if whole.grid == region.grid and 0 <= len(whole) - len(region) <= MOST_REMOVED:
            # The page has moved the shape to the origin, but --remove names its cells as they are spelled.
            moved = problem.grid.normalise(whole)
            is_shifted = _stays_put(setup) and set(moved) != whole.cells
            if region.cells.issubset(moved) and not is_shifted:
                return spelling, [cell for cell, shown in zip(whole, moved) if shown not in region]
    return None


def _stays_put(setup: Setup) -> bool:
    """Whether the board must keep its coordinates: a pattern of weights, pieces and rings all name cells."""
    return "[" in setup["weights"] or bool(setup.get("placed") or optional_cells(setup))


def _picture(setup: Setup, problem: Problem) -> tuple[str, bool]:
    """The board as text, and whether its reader would ask which mark is the cell."""
    if not problem.on_squares:
        if _stays_put(setup):  # a picture of another grid is read at the origin, which would move the board
            return json.dumps({"grid": problem.grid.name, "cells": list(problem.region)}), False
        return problem.region.text(), False
    picture = "\n".join(setup["layers"][0])
    looks_inverted = may_be_inverted(problem.region.cells, marked(setup, BLOCKED), problem.grid)
    if looks_inverted and _draws_rings(setup, problem):
        return f"grid: square\n{picture}", False
    return picture, looks_inverted


def _python_board(setup: Setup, problem: Problem) -> str:
    if short := _short_board(setup, problem):
        spelling, removed = short
        without = f".without({', '.join(map(str, removed))})" if removed else ""
        return f"tl.board({_literal(spelling)}){without}"
    picture, needs_mark = _picture(setup, problem)
    text = f'"""\n{picture}\n"""'
    if _draws_rings(setup, problem):  # a Region has no optional cells, so the verb reads the text
        return text
    return f'tl.board({text}, cells=".")' if needs_mark else f"tl.board({text})"


def _literal(value: object) -> str:
    """As `repr`, but with double quotes."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)
