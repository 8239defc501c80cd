"""A puzzle as a value, every floor that fits one, and new ones."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from tilings import limits
from tilings.budget import Budget, Listener
from tilings.drawing.outlines import grid_lines, outline, piece_outlines
from tilings.drawing.picture import Picture
from tilings.drawing.scene import Label, Mark, Point, Scene, Shapes, captioned, gallery, lines
from tilings.errors import BadInput
from tilings.games.tomoku import deduction
from tilings.games.tomoku.deduction import AXES, DIFFICULTIES, Clues
from tilings.limits import at_most, seeded, side_length, whole_number
from tilings.model.cells import Piece
from tilings.model.region import rectangle
from tilings.model.tiling import Tiling
from tilings.names import look_up, quoted

LONGEST_SIDE = 60
SIDES = range(4, 13)
"""Those of a new puzzle."""

CluesLike = str | Iterable[Sequence[int]]


@dataclass(frozen=True, init=False)
class Puzzle:
    """The clues of one Tomoku. It shows as an empty grid with its clues in a notebook.

    Args:
        rows: For each row from the top, its numbers of monomers and of horizontal dimers: pairs, or text
            such as `"3,1 0,2"`.
        columns: For each column from the left, its numbers of monomers and of vertical dimers.

    Raises:
        BadInput: A clue is not a pair of whole numbers, a side is over 60, or counting cells shows that
            the clues contradict each other. The message says where.

    Examples:
        >>> from tilings.games import tomoku
        >>> puzzle = tomoku.Puzzle("0,1 2,0", "1,0 1,0")
        >>> puzzle.rows, puzzle.columns, puzzle.difficulty
        (((0, 1), (2, 0)), ((1, 0), (1, 0)), 'easy')
    """

    rows: Clues
    columns: Clues

    def __init__(self, rows: CluesLike, columns: CluesLike) -> None:
        object.__setattr__(self, "rows", _as_clues(rows, 0))
        object.__setattr__(self, "columns", _as_clues(columns, 1))
        if reason := deduction.contradiction(self.rows, self.columns):
            raise BadInput(f"the clues contradict each other: {reason}")

    @cached_property
    def difficulty(self) -> str | None:
        """`"easy"`, `"medium"` or `"hard"`, as `generate` defines them, in time polynomial in the area.

        `None` if those methods do not finish the floor, as when there are several solutions or none.
        """
        return deduction.grade(self.rows, self.columns, Budget())

    def _repr_svg_(self) -> str:
        return sheet(self).svg()


def _as_clues(given: Any, axis: int) -> Clues:
    """A caller's pairs of whole numbers, or text such as `3,1 0,2`, as the clues of the rows or columns."""
    if isinstance(given, str):
        given = _read(given, axis)
    if not isinstance(given, Iterable) or not (pairs := list(given)):
        raise BadInput(f"give one clue for each {AXES[axis]}: a pair (monomers, dimers), such as (3, 1)")
    at_most(len(pairs), LONGEST_SIDE, f"{AXES[axis]}s")
    clues = []
    for line, pair in enumerate(pairs):
        name = deduction.line_name(axis, line)
        if not isinstance(pair, Sequence) or len(pair) != 2:
            raise BadInput(f"the clue of {name} must be a pair (monomers, dimers), not {quoted(pair)}")
        monomers, dimers = (whole_number(number, f"a number in the clue of {name}") for number in pair)
        clues.append((monomers, dimers))
    return tuple(clues)


def _read(text: str, axis: int) -> list[tuple[int, int]]:
    if stray := re.search(r"[^0-9\s,;/()\[\]]|[0-9]{4,}", text):
        raise BadInput(f"cannot read {quoted(stray[0])} in the {AXES[axis]} clues: write them as 3,1 0,2 0,1")
    numbers = [int(digits) for digits in re.findall("[0-9]+", text)]
    if len(numbers) % 2:
        raise BadInput(f"the {AXES[axis]} clues have an odd count of numbers: each {AXES[axis]} needs two")
    return list(zip(numbers[::2], numbers[1::2]))


def solutions(
    rows: CluesLike,
    columns: CluesLike,
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> Iterator[Tiling[Piece]]:
    """Yield each tatami tiling by monomers and dimers that has these clues.

    A backtracking search, which draws every direct conclusion before it guesses. It is exponential at
    worst; a 12 x 12 puzzle takes a few guesses. The puzzle is from Erickson, "Tomoku!" (2010).

    Args:
        rows: For each row from the top, its numbers of monomers and of horizontal dimers: pairs, or text
            such as `"3,1 0,2"`.
        columns: For each column from the left, its numbers of monomers and of vertical dimers.
        time_limit: Seconds, from the call.
        memory_limit: Megabytes.
        progress: Called with a `Progress` about ten times a second.

    Returns:
        The tilings, lazily. At the first cell where two differ, a monomer comes before a horizontal dimer,
        and that before a vertical one. There are none if the clues add up but no tatami tiling has them.

    Raises:
        BadInput: At once, if a clue is malformed or counting cells shows that the clues contradict each
            other.
        GaveUp: A limit was reached.

    Examples:
        >>> from tilings.games import tomoku
        >>> rows = [(3, 1), (0, 2), (0, 1), (1, 1)]
        >>> columns = [(1, 1), (2, 0), (0, 1), (0, 1), (0, 1), (1, 1)]
        >>> list(tomoku.solutions(rows, columns))
        [<Tiling of 14 pieces>]
    """
    puzzle = Puzzle(rows, columns)
    with Budget(time_limit, memory_limit, progress) as budget:
        floor = deduction.floor_under(puzzle.rows, puzzle.columns)
    return budget.stream(map(floor.tiling, floor.completions(floor.bare, budget)))


def generate(
    height: int,
    width: int,
    *,
    seed: int | None = None,
    difficulty: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> Puzzle:
    """Make a puzzle that has exactly one solution.

    Random floors are tried until the reasoning of the grade asked for rebuilds one from its clues, which
    proves that no other fits. A try takes a few milliseconds. Plain brickwork, with every dimer lying the
    same way, is passed over.

    Args:
        height: The number of rows, from 4 to 12.
        width: The number of columns, from 4 to 12.
        seed: The same seed gives the same puzzle. `None` chooses afresh.
        difficulty: `"easy"`: each mat follows from one cell, corner or clue. `"medium"`: you must also
            work out how many dimers cross a grid line. `"hard"`: you must also try a mat and follow it to a
            contradiction, though never one trial inside another. `None` takes any of the three.
        time_limit: Seconds.
        memory_limit: Megabytes.
        progress: Called with a `Progress` about ten times a second.

    Returns:
        The puzzle.

    Raises:
        BadInput: A side is out of range, the difficulty is unknown, or a hard 4 x 4 puzzle is asked for:
            there is none.
        GaveUp: A limit was reached.

    Examples:
        >>> from tilings.games import tomoku
        >>> puzzle = tomoku.generate(6, 8, seed=1, difficulty="hard")
        >>> len(puzzle.rows), len(puzzle.columns), puzzle.difficulty
        (6, 8, 'hard')
    """
    height, width, rng = side_length(height), side_length(width), seeded(seed)
    if height not in SIDES or width not in SIDES:
        raise BadInput(f"cannot make a {height}x{width} puzzle: choose sides from {SIDES[0]} to {SIDES[-1]}")
    wanted = DIFFICULTIES if difficulty is None else (look_up(difficulty, DIFFICULTIES, "difficulty"),)
    if (height, width, wanted) == (4, 4, ("hard",)):
        raise BadInput("no 4x4 puzzle is hard: choose a larger floor, or an easier grade")
    with Budget(time_limit, memory_limit, progress) as budget:
        floor, _ = deduction.room(height, width)
        while True:
            mats = floor.listed(floor.random_completion(rng, budget))
            rows, columns = deduction.project(mats, height, width)
            varied = all(any(dimers for _, dimers in clues) for clues in (rows, columns))
            if varied and deduction.grade(rows, columns, budget, up_to=wanted[-1]) in wanted:
                return Puzzle(rows, columns)


_SHORT, _LONG = 0.62, 0.98


def sheet(puzzles: Puzzle | Iterable[Puzzle], *, solved: bool = False) -> Picture:
    """Draw puzzles for printing: empty grids, with each number in the outline of the mat that it counts.

    Args:
        puzzles: One puzzle, or several, which are numbered and set two to a row.
        solved: Draw each puzzle's first solution on its grid, as an answer key.

    Returns:
        A picture to show or save, made in linear time apart from the solving.

    Raises:
        BadInput: There is no puzzle, something else is given, or a solution is asked for and none exists.

    Examples:
        >>> from tilings.games import tomoku
        >>> tomoku.sheet(tomoku.generate(5, 6, seed=1), solved=True)
        <Picture of a solved Tomoku of 5 rows and 6 columns>
    """
    listed = list(islice(puzzles, limits.GALLERY + 1)) if isinstance(puzzles, Iterable) else [puzzles]
    if not listed or not all(isinstance(puzzle, Puzzle) for puzzle in listed):
        raise BadInput("a sheet needs one or more puzzles: make them with generate or Puzzle")
    limits.at_most(len(listed), limits.GALLERY, "puzzles")
    scenes = [_scene(puzzle, solved) for puzzle in listed]
    if len(scenes) == 1:
        return Picture(scenes[0])
    return Picture(gallery([captioned(scene, f"No. {k}") for k, scene in enumerate(scenes, 1)], 2, gap=1.2))


def _scene(puzzle: Puzzle, solved: bool) -> Scene:
    height, width = len(puzzle.rows), len(puzzle.columns)
    cells = rectangle(height, width).cells
    marks: list[Mark] = [lines(grid_lines(cells), "grid", 0.03)]
    if solved:
        if not (tiling := next(solutions(puzzle.rows, puzzle.columns), None)):
            raise BadInput("no tatami floor has these clues, so there is no solution to draw")
        for size, colour in ((1, "#D9A441"), (2, "#D5D79B")):
            if mats := [piece.cells for piece in tiling if len(piece.cells) == size]:
                marks.append(Shapes(piece_outlines(mats), colour, "edge"))
    marks.append(Shapes(outline(cells), stroke="ink", width=0.08))
    for row, (monomers, dimers) in enumerate(puzzle.rows):
        marks += _boxed(monomers, (-1.6, row + 0.5), _SHORT, _SHORT)
        marks += _boxed(dimers, (-0.7, row + 0.5), _LONG, _SHORT)
    for column, (monomers, dimers) in enumerate(puzzle.columns):
        marks += _boxed(monomers, (column + 0.5, -1.6), _SHORT, _SHORT)
        marks += _boxed(dimers, (column + 0.5, -0.7), _SHORT, _LONG)
    return Scene(marks, f"a {'solved ' * solved}Tomoku of {height} rows and {width} columns")


def _boxed(number: int, at: Point, width: float, height: float) -> list[Mark]:
    corners = [
        (at[0] + x * width / 2, at[1] + y * height / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
    return [Shapes([corners], stroke="ink", width=0.025), Label(at, str(number))]
