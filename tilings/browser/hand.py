"""Laying pieces by hand: the ways in which tiles may lie, and what the pieces on the board leave.

A *verdict* is a `title` and a `text`, with the `svg` of the proof if there is no way to finish. A *move* has
all the pieces `placed` after it, or else the `verdict` that says why Python made none.
"""

from collections.abc import Iterable
from statistics import fmean

from tilings.answers.outcomes import Impossible
from tilings.browser.playground_setup import (
    Setup,
    ask,
    bare_problem,
    gaps_in_words,
    labels_of,
    problem_of,
    spelled,
)
from tilings.browser.protocol import Reply, emit
from tilings.budget import Budget
from tilings.errors import BadInput
from tilings.formats.options import pose
from tilings.geometry.grid import Cell, Grid, Shape
from tilings.geometry.grids import grid_named
from tilings.model.cells import Piece, placement_of
from tilings.model.region import region_of
from tilings.model.residual import residual_of
from tilings.model.tiling import own_pieces
from tilings.names import decimal_text
from tilings.proofs.certificates import Proof
from tilings.proofs.checkers.tilings import tiling_violation
from tilings.proofs.prose import questions
from tilings.verbs.draw import draw

MOST_CELLS = 2_500
"""On a larger board the cells are too small to point at."""

_MOST_DIGITS = 24


def tray(grid: str, tiles: str, orient: str) -> list[Reply]:
    """The tiles of a spelling, each with the `most` that there are of it and the `ways` in which it lies."""
    plane = grid_named(grid)
    problem = pose(region_of(plane.origins, grid), tiles, orient=orient)
    problem.require_shapes()
    return [
        {"name": tile.name, "most": tile.most, "ways": _ways(plane, shapes, tile.orient or orient)}
        for tile, shapes in zip(problem.tiles, problem.orientations)
    ]


def _ways(grid: Grid, shapes: tuple[Shape, ...], orient: str) -> list[Reply]:
    """Each orientation, middle cell first, and the indices of those that a turn and a flip make of it."""

    def after(shape: Shape, motion: int) -> int | None:
        motions = grid.motions(orient)
        moves = motion < len(motions) and len(shapes) > 1
        return shapes.index(grid.normalise(map(motions[motion], shape))) if moves else None

    def middle_first(shape: Shape) -> list[Cell]:
        middle = [fmean(axis) for axis in zip(*shape)]
        return sorted(shape, key=lambda cell: round(sum((a - b) ** 2 for a, b in zip(cell, middle)), 6))

    least_turn = 1 if len(grid.turns) == 4 else 5  # a quarter, or a sixth
    # A flip is offered only where it reaches a way that no turn does.
    is_chiral = len(shapes) > len(grid.orientations(shapes[0], "one-sided"))
    return [
        {
            "cells": spelled(middle_first(shape)),
            "turn": after(shape, least_turn),
            "flip": after(shape, len(grid.turns)) if is_chiral else None,
        }
        for shape in shapes
    ]


def conditions(setup: Setup) -> str:
    """How the tiles may lie, and the rules, in words."""
    return questions.conditions(bare_problem(setup))


def verdict(setup: Setup, explain: bool = True) -> Reply:
    """What the pieces on the board leave. If that is no way to finish, `explain` asks for the reason."""
    problem = problem_of(setup)
    if not (number := ask("count", problem, setup["time_limit"]).value):
        if not explain:
            return _verdict("No way to finish", "")
        emit("stuck")  # the reason may take much longer than the count
        return _refusal(setup, ask("solve", problem, setup["time_limit"]).proof)
    if residual_of(problem).is_finished:
        return _verdict("Solved", "The pieces tile the board.")
    # Where cells may stay bare, a board that is not full may be finished all the same.
    pieces = list(map(placement_of, problem.placed))
    may_stop = bool(problem.gaps and pieces) and not tiling_violation(problem, pieces, Budget())
    if may_stop and number == 1:
        return _verdict("Solved", "The pieces keep to every rule, and no more can be added.")
    if len(digits := decimal_text(number)) > _MOST_DIGITS:
        return _verdict("Many ways to finish", f"Their number has {len(digits):,} digits.")
    text = gaps_in_words(problem) if problem.gaps else ""
    text += " One way is to stop here." * may_stop
    return _verdict(f"{number:,} way{'s' * (number != 1)} to finish", text)


def hint(setup: Setup) -> Reply:
    """One more piece, after which the board can still be finished."""
    return finish(setup, most=1)


def finish(setup: Setup, most: int | None = None) -> Reply:
    """The pieces that are lacking, or at `most` so many."""
    problem = problem_of(setup)
    problem.require_shapes()
    if isinstance(answer := ask("solve", problem, setup["time_limit"]), Impossible):
        return {"placed": None, "verdict": _refusal(setup, answer.proof)}
    if not (more := spellings(own_pieces(answer))):
        return {"placed": None, "verdict": _verdict("Solved", "No more pieces are needed.")}
    return {"placed": [*(setup.get("placed") or ()), *more[:most]], "verdict": None}


def puzzle(setup: Setup, seed: int) -> Reply:
    """Clues that leave one solution, in place of the pieces on the board."""
    problem = bare_problem(setup)
    try:
        found = ask("puzzle", problem, setup["time_limit"], seed=seed)
    except BadInput as error:
        why = str(error)
        return {"placed": None, "verdict": _verdict("No puzzle", f"{why[0].upper()}{why[1:]}.")}
    if isinstance(found, Impossible):
        return {"placed": None, "verdict": _refusal(setup, found.proof)}
    return {"placed": spellings(found.placed), "verdict": None}


def _verdict(title: str, text: str, svg: str | None = None) -> Reply:
    return {"title": title, "text": text, "svg": svg}


def _refusal(setup: Setup, proof: Proof) -> Reply:
    labels = labels_of(setup)
    picture = draw(proof, labels=labels, palette=setup["palette"])
    return _verdict("No way to finish", proof.explain(labels), picture.svg())


def spellings(pieces: Iterable[Piece]) -> list[str]:
    return [spelled(piece.cells) for piece in sorted(pieces)]
