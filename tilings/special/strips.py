"""Backtracking for 1 x k strips: the first free cell must be the left end or the top end of its strip."""

from operator import itemgetter

from tilings.budget import Budget, watched
from tilings.engines.search.backtrack import Outcome
from tilings.engines.tables import DeadEnds, Memo
from tilings.geometry.grid import Cell, Placement
from tilings.geometry.square import box_of, components
from tilings.model.residual import Residual
from tilings.portfolio import Task

Strips = list[tuple[int, Placement]]
"""The strips that start at one cell, each with its mask: bit i is the cell i places later."""

_NODES_PER_SLICE = 512
_STAGE = "trying strips"


def applies(problem: Residual) -> bool:
    """Whether the tiles are strips of one length, with no rule."""
    return problem.strip_length is not None and not problem.rules


def search(problem: Residual, budget: Budget, seed: int = 0) -> Task[Outcome]:
    """Find a tiling by strips, or rule all of them out. Nothing is random, so `seed` has no effect.

    A state is the first free cell with the covered cells after it, and none is searched twice while
    memory lasts. A board of width w has at most k^w states for each cell.
    """
    length = problem.strip_length
    assert length is not None
    budget.check(_STAGE)
    region = problem.region
    parts = [list(region)] if region.is_rectangle else components(region.cells)
    if any(len(part) % length for part in parts):
        return Outcome(None, 1)
    placements: list[Placement] = []
    nodes = 0
    for part in sorted(parts, key=len):
        outcome = yield from backtrack(part, length, budget, nodes)
        if outcome.pieces is None:
            return outcome
        placements += outcome.pieces
        nodes = outcome.nodes
    return Outcome(placements, nodes)


def _numbered(cells: list[Cell], length: int) -> tuple[Memo[int, Strips], int]:
    """Number a part's cells across its narrow side. Return the strips from each, and a mask's most bits."""
    _, _, height, width = box_of(cells)
    directions = [(0, 1), (1, 0)]
    if width > height:
        cells, directions = sorted(watched(cells), key=itemgetter(1)), directions[::-1]
    number = {cell: number for number, cell in enumerate(watched(cells))}

    def strips_from(first: int) -> Strips:
        (row, column), found = cells[first], []
        for down, right in directions:
            strip: Placement = tuple([(row + i * down, column + i * right) for i in range(length)])
            if all(map(number.__contains__, strip)):
                found.append((sum([1 << (number[cell] - first) for cell in strip]), strip))
        return found

    return Memo(strips_from), length * min(height, width)


def backtrack(cells: list[Cell], length: int, budget: Budget, nodes: int) -> Task[Outcome]:
    strips_from, span = _numbered(cells, length)
    dead = DeadEnds(budget, span)
    laid: list[Placement] = []
    stack = [(0, 0, iter(strips_from[0]))]
    while stack:
        first, covered, untried = stack[-1]
        for mask, strip in untried:
            if mask & covered:
                continue
            after = covered | mask
            filled = (after ^ (after + 1)).bit_length() - 1  # trailing ones
            state = first + filled, after >> filled
            if state[0] == len(cells):
                return Outcome([*laid, strip], nodes + 1)
            if state not in dead:
                laid.append(strip)
                stack.append((*state, iter(strips_from[state[0]])))
                nodes += 1
                if nodes % _NODES_PER_SLICE == 0:
                    budget.check(_STAGE, nodes)
                    yield
                break
        else:
            dead.add((first, covered))
            stack.pop()
            del laid[-1:]
    return Outcome(None, nodes + 1)
