"""What the clues count, what they imply by arithmetic, and the reasoning by which a puzzle is graded."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from tilings.bit_sets import members
from tilings.budget import Budget
from tilings.games.flooring import Floor, Quota, State
from tilings.geometry.grid import Placement
from tilings.model.region import rectangle

Clues = tuple[tuple[int, int], ...]
"""The numbers of monomers and of dimers in each row (axis 0) or each column (axis 1)."""

Tally = tuple[str, int, int]
"""What is counted, on which axis, and in which line: "monomers", "dimers" (those that lie along the line),
or "crossings" (the dimers that leave it for the next line)."""

AXES = ("row", "column")
DIFFICULTIES = ("easy", "medium", "hard")


def _tally(mat: Placement, axis: int) -> Tally:
    """What a mat adds one to, in its first cell's row or column."""
    line = mat[0][axis]
    return "monomers" if len(mat) == 1 else "dimers" if mat[1][axis] == line else "crossings", axis, line


def project(mats: Iterable[Placement], height: int, width: int) -> tuple[Clues, Clues]:
    """The row clues and column clues that some mats give."""
    counts = Counter(_tally(mat, axis) for mat in mats for axis in (0, 1))
    rows, columns = (
        tuple((counts["monomers", axis, line], counts["dimers", axis, line]) for line in range(lines))
        for axis, lines in enumerate((height, width))
    )
    return rows, columns


def crossings(clues: Clues, length: int) -> list[int]:
    """How many dimers cross from each line to the next.

    The cells that a line's clue leaves over are halves of crossing dimers. Those that do not come from the
    line before must go on to the line after.
    """
    leaving = [0]
    for monomers, dimers in clues:
        leaving.append(length - monomers - 2 * dimers - leaving[-1])
    return leaving[1:]


def line_name(axis: int, line: int) -> str:
    """Such as "the 3rd row": an ordinal, which cannot be misread as counting from 0."""
    place = line + 1
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"the {place}{ending} {AXES[axis]}"


def contradiction(rows: Clues, columns: Clues) -> str | None:
    """Why the clues cannot all hold, if counting cells shows it."""
    sides = [(0, rows, len(columns)), (1, columns, len(rows))]
    for axis, clues, length in sides:
        for line, (monomers, dimers) in enumerate(clues):
            if (cells := monomers + 2 * dimers) > length:
                return f"the mats of {line_name(axis, line)} cover {cells} cells, and it has only {length}"
    in_rows, in_columns = (sum(monomers for monomers, _ in clues) for clues in (rows, columns))
    if in_rows != in_columns:
        return f"the monomers add up to {in_rows} by rows and to {in_columns} by columns"
    covered, area = in_rows + 2 * sum(dimers for _, dimers in rows + columns), len(rows) * len(columns)
    if covered != area:
        return f"the mats cover {covered} cells in all, and the floor has {area}"
    for axis, clues, length in sides:
        for line, leaving in enumerate(crossings(clues, length)):
            if leaving < 0:
                return f"more dimers must reach into {line_name(axis, line)} than its clue leaves room for"
            if leaving and line == len(clues) - 1:
                return f"{line_name(axis, line)} is the last, and has cells left that no dimer can reach"
    return None


@lru_cache(maxsize=1)
def room(height: int, width: int) -> tuple[Floor, dict[Tally, int]]:
    """A rectangle to be laid, and the mats that each tally counts. It serves every puzzle of its size."""
    floor, counted = Floor(rectangle(height, width)), defaultdict[Tally, int](int)
    for mat, bit in floor.bit.items():
        for axis in 0, 1:
            counted[_tally(mat, axis)] |= bit
    return floor, counted


def floor_under(rows: Clues, columns: Clues, with_crossings: bool = True) -> Floor:
    """The floor under the clues, and perhaps the number of dimers that they send across each grid line."""
    floor, counted = room(len(rows), len(columns))
    written, implied = [], []
    for axis, (clues, length) in enumerate([(rows, len(columns)), (columns, len(rows))]):
        for line, ((monomers, dimers), leaving) in enumerate(zip(clues, crossings(clues, length))):
            written += [("monomers", axis, line, monomers), ("dimers", axis, line, dimers)]
            implied.append(("crossings", axis, line, leaving))
    return floor.plus(
        Quota(kind, (axis, line), counted[kind, axis, line], number, number)
        for kind, axis, line, number in (written + implied if with_crossings else written)
    )


def grade(rows: Clues, columns: Clues, budget: Budget, up_to: str = "hard") -> str | None:
    """The least difficulty whose reasoning finishes the floor, which also proves the solution unique."""
    floor = floor_under(rows, columns, with_crossings=False)
    state = floor.propagate(floor.bare)
    if state and not state.undecided:
        return "easy"
    if state is None or up_to == "easy":
        return None
    floor = floor_under(rows, columns)
    state = floor.propagate(state)
    if state and not state.undecided:
        return "medium"
    if up_to == "medium":
        return None
    while state and state.undecided:
        state = _after_a_trial(floor, state, budget)
    return "hard" if state else None


def _after_a_trial(floor: Floor, state: State, budget: Budget) -> State | None:
    """Find a cell at which every mat but one leads directly to a contradiction, and lay that one."""
    outcomes: dict[int, State | None] = {}
    for covering in floor.covering.values():
        budget.check("grading a puzzle")
        survivors = []
        for mat in members(covering & state.undecided):
            if mat not in outcomes:
                outcomes[mat] = floor.propagate(state.plus(1 << mat), 1 << mat)
            if outcomes[mat]:
                survivors.append(outcomes[mat])
            if len(survivors) > 1:
                break
        if len(survivors) == 1:
            return survivors[0]
    return None
