"""What the Tomoku page asks of Python.

A puzzle travels as `rows` and `columns`, and a mat as `[row, column, height, width]`.
"""

from collections.abc import Iterable, Sequence
from itertools import islice

from tilings import limits
from tilings.browser.protocol import Reply
from tilings.budget import Budget
from tilings.errors import BadInput
from tilings.games import tomoku
from tilings.games.tomoku import hints
from tilings.games.tomoku.deduction import project
from tilings.games.tomoku.puzzle import SIDES, CluesLike, Puzzle
from tilings.geometry.grid import Placement
from tilings.geometry.shapes import Box
from tilings.geometry.square import box_of
from tilings.model.rules import four_tile_points

LONGEST_SIDE = 20
SECONDS = 10

Mat = Sequence[int]


def new(height: int, width: int, difficulty: str, seed: int | None = None) -> Reply:
    puzzle = tomoku.generate(height, width, seed=seed, difficulty=difficulty)
    return {"rows": puzzle.rows, "columns": puzzle.columns, "difficulty": difficulty}


def examine(rows: CluesLike, columns: CluesLike) -> Reply:
    """Clues from a link or from the reader, if some floor has them, with their grade."""
    puzzle = _puzzle(rows, columns)
    several, difficulty = len(_solved(puzzle, 2)) > 1, puzzle.difficulty
    return {"rows": puzzle.rows, "columns": puzzle.columns, "difficulty": difficulty, "several": several}


def move(
    rows: CluesLike, columns: CluesLike, mats: list[Mat], lay: Sequence[Mat] = (), tap: Mat | None = None
) -> Reply:
    """The floor after laying some mats or tapping a cell, or as it is, and how it stands.

    A tap lifts a mat, or lays a monomer on a bare cell. Any full tatami floor with the right counts wins.
    """
    puzzle = _puzzle(rows, columns)
    floor = _floor(puzzle, [*mats, *lay])
    if tap is not None:
        kept = [mat for mat in floor if tuple(tap) not in mat]
        floor = kept if kept != floor else floor + _floor(puzzle, [(*tap, 1, 1)])
    height, width = len(puzzle.rows), len(puzzle.columns)
    in_rows, in_columns = project(floor, height, width)
    points = four_tile_points(Box(0, 0, height, width), floor)
    bare = height * width - sum(map(len, floor))
    return {
        "mats": _boxes(floor),
        "rows": _marks(in_rows, puzzle.rows),
        "columns": _marks(in_columns, puzzle.columns),
        "points": points,
        "bare": bare,
        "won": not bare and not points and (in_rows, in_columns) == (puzzle.rows, puzzle.columns),
    }


def hint(rows: CluesLike, columns: CluesLike, mats: list[Mat]) -> Reply:
    """The next step and its reason."""
    puzzle = _puzzle(rows, columns)
    found = hints.hint(puzzle, _floor(puzzle, mats), Budget(SECONDS))
    cases = [{**case._asdict(), "chain": _boxes(case.chain)} for case in found.cases]
    return {**found._asdict(), "mat": box_of(found.mat), "cases": cases}


def solution(rows: CluesLike, columns: CluesLike) -> list[Mat]:
    """The mats of the first solution."""
    return _boxes(_solved(_puzzle(rows, columns), 1)[0])


def sheet(rows: CluesLike, columns: CluesLike, more: int = 0) -> str:
    """The puzzle as SVG for printing, with `more` new ones of its size and grade if they can be made."""
    puzzle = _puzzle(rows, columns)
    size = len(puzzle.rows), len(puzzle.columns)
    more = more if all(side in SIDES for side in size) else 0
    others = [tomoku.generate(*size, difficulty=puzzle.difficulty) for _ in range(more)]
    return tomoku.sheet(dict.fromkeys([puzzle, *others])).svg()


def _puzzle(rows: CluesLike, columns: CluesLike) -> Puzzle:
    puzzle = Puzzle(rows, columns)
    limits.at_most(max(len(puzzle.rows), len(puzzle.columns)), LONGEST_SIDE, "rows or columns")
    return puzzle


def _solved(puzzle: Puzzle, most: int) -> list[list[Placement]]:
    tilings = list(islice(tomoku.solutions(puzzle.rows, puzzle.columns, time_limit=SECONDS), most))
    if not tilings:
        raise BadInput("the clues contradict each other: they add up, but no tatami floor has them")
    return [[piece.cells for piece in tiling] for tiling in tilings]


def _floor(puzzle: Puzzle, mats: Iterable[Mat]) -> list[Placement]:
    """Each mat comes last, and replaces any that it overlaps."""
    floor: list[Placement] = []
    for row, column, height, width in mats:
        if (height, width) not in ((1, 1), (1, 2), (2, 1)):
            raise BadInput("a mat covers one cell, or two that share a side")
        if not (0 <= row <= len(puzzle.rows) - height and 0 <= column <= len(puzzle.columns) - width):
            raise BadInput("a mat must lie inside the room")
        cells = tuple((row + down, column + right) for down in range(height) for right in range(width))
        floor = [*(mat for mat in floor if set(mat).isdisjoint(cells)), cells]
    return floor


def _boxes(mats: Iterable[Placement]) -> list[Mat]:
    return [box_of(mat) for mat in mats]


def _marks(counts: Iterable[Sequence[int]], clues: Iterable[Sequence[int]]) -> list[list[Reply]]:
    return [
        [
            {"laid": laid, "state": "met" if laid == wanted else "exceeded" if laid > wanted else "open"}
            for laid, wanted in zip(count, clue)
        ]
        for count, clue in zip(counts, clues)
    ]
