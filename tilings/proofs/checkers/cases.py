"""Does this tree of cases rule out every tiling? It is walked once, and nothing is searched for."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from tilings.budget import Budget
from tilings.geometry.grid import Cell, Placement
from tilings.proofs.certificates import Proof
from tilings.proofs.checkers.space import Space

_STAGE = "checking the proof"
_Way = tuple[int, Sequence[Cell]]
"""A tile's index, and the cells of the board on which it lands."""


def cases_violation(proof: Proof, budget: Budget) -> str | None:
    """Check that each case lists exactly the ways to cover a free cell. The first violation, or `None`.

    A tiling would then agree with one option of the root, with one of the next case, and so on, down to a
    case with no options. Rules, targets and the least supplies only forbid more, so they are not read.
    """
    problem, cases = proof.residual, proof.cases
    if problem.gaps:
        return "where gaps are allowed, no cell has to be covered"
    if not cases:
        return "there are no cases"
    board, space, tiles = problem.region.cells, Space(problem), problem.tiles

    @cache
    def ways_over(cell: Cell) -> dict[Placement, _Way]:
        ways: dict[Placement, _Way] = {}
        for piece, number in space.pieces_over(cell, budget):
            if len(board.intersection(landed := space.landing(piece))) == len(piece):
                ways[space.on_the_board(piece)] = number, landed
        return ways

    covered: set[Cell] = set()
    used: Counter[int] = Counter()
    reached: set[int] = set()
    # A case to enter and the piece that leads there; or, with no case, a piece to take up again.
    stack: list[tuple[int | None, _Way]] = [(0, (-1, ()))]
    while stack:
        index, (number, landed) = stack.pop()
        covered.symmetric_difference_update(landed)
        used[number] += -1 if index is None else 1
        if index is None:
            continue
        budget.check(_STAGE, len(reached))
        if not 0 <= index < len(cases):
            return "an option leads to an entry that is not in the list"
        if index in reached:
            return f"entry {index} is reached twice, so the cases are not a tree"
        reached.add(index)
        cell, options = cases[index]
        if cell not in board or cell in covered:
            return f"the cell {cell} of entry {index} is not a free cell of the board"
        missing = {
            piece: (tile, cells)
            for piece, (tile, cells) in ways_over(cell).items()
            if used[tile] != tiles[tile].most and covered.isdisjoint(cells)
        }
        stack.append((None, (number, landed)))
        for piece, following in options:
            if (way := missing.pop(space.on_the_board(piece), None)) is None:
                return f"in entry {index}, {piece!s:.80} is no way to cover {cell}, or is listed twice"
            stack.append((following, way))
        if missing:
            return f"entry {index} leaves out a way to cover {cell}: {min(missing)!s:.80}"
    return None if len(reached) == len(cases) else "some entries cannot be reached from the first"
