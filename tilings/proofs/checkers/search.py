"""The plainest exhaustive search, as a second opinion on the clever ones. It is for small boards only."""

from operator import mul

from tilings.budget import Budget
from tilings.geometry.grid import Placement
from tilings.model.residual import Residual
from tilings.proofs.checkers.space import Space
from tilings.proofs.checkers.tilings import tiling_violation

_MOST_CELLS = 400
_MOST_WORK = 2_000_000  # in placements tried, or the like


def has_tiling(problem: Residual, budget: Budget) -> bool | None:
    """Cover the first free cell in every way. `None` if that would take more than about a second."""
    if len(problem.region) > _MOST_CELLS or not problem.has_shapes:
        return None
    # Along the short side first, so that fewer states differ.
    spans = [len(set(axis)) for axis in zip(*problem.region)]
    axes = sorted(range(len(spans)), key=lambda axis: -spans[axis])
    cells, space = sorted(problem.region, key=lambda cell: [cell[k] for k in axes]), Space(problem)
    bit = {cell: 1 << number for number, cell in enumerate(cells)}
    starting_at: dict[int, list[tuple[int, int, Placement]]] = {mask: [] for mask in bit.values()}
    for number, tile in enumerate(problem.tiles):
        for piece, landed in space.placements(tile, bit, budget):
            mask = sum(bit[cell] for cell in landed)
            starting_at[mask & -mask].append((mask, number, piece))
    gains, least = problem.target or ((0,) * len(problem.tiles), 0)
    placed = [piece.unrolled or piece.cells for piece in problem.placed]
    counts_all = [tile.most is not None or gain != 0 for tile, gain in zip(problem.tiles, gains)]
    stack: list[tuple[int, tuple[int, ...], tuple[Placement, ...]]]
    stack, seen, work = [(sum(bit.values()), (0,) * len(problem.tiles), ())], set(), 0
    while stack and work < _MOST_WORK:
        budget.check("searching again", work)
        free, used, pieces = stack.pop()
        work += 10 + (len(starting_at[free & -free]) if free else 10 * len(cells))
        if not free and sum(map(mul, gains, used)) >= least:
            if not tiling_violation(problem.asked, [*pieces, *placed], budget):
                return True
            work += 10 * len(cells) * sum(len(rule.shapes) for rule in problem.rules)
        if not free or (free, used) in seen:
            continue
        if not problem.rules:  # without rules, how we got here does not matter
            seen.add((free, used))
        if problem.gaps:
            stack.append((free & (free - 1), used, pieces))
        for mask, number, piece in starting_at[free & -free]:
            tile = problem.tiles[number]
            if (mask & free) == mask and used[number] != tile.most:
                copies = used[number] + (counts_all[number] or used[number] < tile.least)
                stack.append((free ^ mask, (*used[:number], copies, *used[number + 1 :]), (*pieces, piece)))
    return None if stack else False
