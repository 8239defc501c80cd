"""A problem in words, as it is put to a person who is not told the answer."""

from tilings.model.objective import Objective
from tilings.model.problem import Problem
from tilings.model.rules import BLOCKS, OPTIONAL, OWN, WHERE, Rule
from tilings.model.tile import Tile

_MODES = {
    "free": "may be turned and flipped",
    "one-sided": "may be turned, but not flipped",
    "fixed": "may not be turned or flipped",
}
_RULES = {
    "tatami": "No four pieces may meet at a point.",
    "fault-free": "Every grid line must be crossed by a piece.",
    "no-side": "No two pieces may share a side.",
    "no-touch": "No two pieces may touch, even at a corner.",
    "maximal": "There must be no room for another piece.",
    OPTIONAL: "Only the cells with a ring may stay bare.",
    WHERE: "Some placements are forbidden.",
}


def question(problem: Problem, objective: Objective | None = None) -> str:
    """Is there a tiling, or with an objective, how good can one be?"""
    board = "the plane" if problem.on_plane else "this board"
    if not (problem.is_listed or problem.on_plane):
        board = f"the board {getattr(problem.board, 'spelling', '')}"
    tiles = "these tiles" if problem.on_grid else "rhombi"
    if not problem.has_shapes:
        tiles = f"pieces of the kind {getattr(problem.dissection, 'spelling', '')}"
    if objective is None:
        verb = "Can {} be laid on {}?" if problem.gaps else "Can {} cover {}?"
        asked = f"{verb.format(tiles, board)} Show how, or explain why not."
    else:
        aim = "number of pieces" if set(objective.scores) == {1} else "total score"
        verb = f"Lay {tiles} on {board}." if problem.gaps else f"Cover {board} with {tiles}."
        extreme = "greatest" if objective.sense == "most" else "least"
        asked = f"{verb} What is the {extreme} {aim} that you can have, and why?"
    return f"{asked} {conditions(problem)}".strip()


def puzzle_goal(problem: Problem) -> str:
    """What to do with the loose pieces."""
    verb = "Lay the loose pieces on" if problem.gaps else "Use the loose pieces to cover"
    board = "the rest of the board" if problem.placed else "the board"
    return f"{verb} {board}. There is just one way. {conditions(problem)}"


def conditions(problem: Problem) -> str:
    """How the tiles may lie, and the rules."""
    if not problem.on_grid:
        return ""
    is_solid = problem.grid.dimension == 3 and problem.orient != "fixed"
    mode = "may be turned" if is_solid else _MODES[problem.orient]
    others = ", unless they say otherwise" * any(tile.orient for tile in problem.tiles)
    sentences = [f"Pieces {mode}{others}."] * problem.has_shapes
    sentences += ["The grey pieces stay where they are."] * bool(problem.placed)
    if problem.grid.wraps:
        sentences.append(f"The board is a {problem.grid.surface}: a piece may cross a joined edge.")
    return " ".join([*sentences, *map(_rule, problem.rules)])


def _rule(rule: Rule) -> str:
    if rule.kind == BLOCKS:
        return f"The bare cells must have no room for {rule.about}."
    return f"Keep the rule “{rule.about}”." if rule.kind == OWN else _RULES[rule.kind]


def supply_words(tile: Tile, score: int | None = None) -> list[str]:
    """Some short lines to stand under a tile."""
    if tile.least == tile.most:
        supply = f"use {tile.most}"
    elif tile.most is None:
        supply = f"{tile.least} or more" if tile.least else "any number"
    else:
        supply = f"{tile.least} to {tile.most}"
    return [supply, *[f"scores {score}"] * (score is not None), *filter(None, [tile.orient])]
