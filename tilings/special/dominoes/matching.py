"""As many dominoes or lozenges as fit: a maximum matching, on any grid.

A greedy pass pairs nearly every cell. Then each black cell that is still single takes the neighbour
that lies nearest to a single white cell, and the partner that it displaces does the same. This is the
push-relabel method of Goldberg and Tarjan: all the augmenting paths advance together, a step at a time.
A graph that is not bipartite has its augmenting paths found one by one, by Edmonds's algorithm (1965).
"""

from collections import deque
from collections.abc import Container

from tilings.budget import Budget, watched
from tilings.geometry.grid import Cell, Grid, Placement
from tilings.model.region import Region
from tilings.special.dominoes.graph import Graph, whole_graph

_STAGE = "matching cells with their neighbours"


def maximum_matching(region: Region, budget: Budget) -> dict[Cell, Cell]:
    """Each matched cell with its partner, in both directions. The board is tiled if no cell is left out.

    Takes quadratic time at worst; the performance page measures the usual case.
    """
    graph = whole_graph(region)
    cells, partner = graph.cells, _pair_greedily(graph, budget)
    if graph.is_bipartite:
        _push_and_relabel(graph, partner, budget)
    else:
        free = set(cells)
        for cell in budget.watch(cells, _STAGE, 64):
            if cell not in partner:
                free -= augment(graph, partner, cell, free, budget)
    return {cells[number]: cells[partner[number]] for number in budget.watch(partner, _STAGE, 8192)}


def dominoes(grid: Grid, partner: dict[Cell, Cell]) -> list[Placement]:
    """A matching's placements. Of two edges that join the same cells, the one that crosses no seam."""
    pairs: list[Placement] = [pair for pair in watched(partner.items()) if pair[0] < pair[1]]
    if not grid.wraps:
        return pairs
    return [_unrolled(grid, *pair) for pair in watched(pairs)]


def _unrolled(grid: Grid, first: Cell, last: Cell) -> Placement:
    near = grid.plane.neighbours(last)
    return (first, last) if first in near else (last, next(cell for cell in near if grid.wrap(cell) == first))


def _pair_greedily(graph: Graph, budget: Budget) -> dict[int, int]:
    """In reading order, give each single cell its right neighbour, or else the one below."""
    cells, stride = graph.cells, graph.stride
    leads_down = [stride in steps for steps in graph.usual_steps]
    partner: dict[int, int] = {}
    for cell in budget.watch(cells, _STAGE, 8192):
        if cell not in partner:
            other = cell + 1
            if other in partner or other not in cells:
                other = cell + stride
                if other not in cells or not leads_down[cell & 1]:
                    continue
            partner[cell], partner[other] = other, cell
    return partner


def _push_and_relabel(graph: Graph, partner: dict[int, int], budget: Budget) -> None:
    """Improve `partner` until no alternating path joins two single cells."""
    cells, on_seam = graph.cells, graph.seam_steps
    singles = [cell for cell in budget.watch(cells, _STAGE, 8192) if cell not in partner]
    # Let the rarer colour do the seeking: its cells are the likelier to succeed.
    seekers, targets = sorted(([c for c in singles if c & 1], [c for c in singles if not c & 1]), key=len)
    waiting = deque(seekers)
    unreachable = len(cells)
    while waiting:
        targets = [cell for cell in targets if cell not in partner]
        distance = _distances(graph, targets, partner, budget)
        usual = graph.usual_steps[waiting[0] & 1]
        # Moves make the distances stale, though never too large: measure again after as much work.
        for move in range(len(distance) // 2 + len(waiting)):
            if not waiting:
                break
            if not move & 2047:
                budget.check(_STAGE, len(partner), len(cells))
            seeker = waiting.popleft()
            taken, nearest, second = seeker, unreachable, unreachable
            for step in on_seam.get(seeker, usual) if on_seam else usual:
                steps = distance.get(seeker + step, unreachable)
                if steps < nearest:
                    taken, nearest, second = seeker + step, steps, nearest
                elif steps < second:
                    second = steps
            if nearest == unreachable:
                continue  # no path now means no path ever: this cell stays single
            if taken in partner:
                waiting.append(partner[taken])
                del partner[partner[taken]]
            partner[seeker], partner[taken] = taken, seeker
            distance[taken] = second + 1


def _distances(graph: Graph, targets: list[int], partner: dict[int, int], budget: Budget) -> dict[int, int]:
    """For each cell of the targets' colour, how many dominoes must slide to free it, if that can be done."""
    distance = dict.fromkeys(targets, 0)
    layer, steps, on_seam = targets, 0, graph.seam_steps
    while layer:
        steps += 1
        following, usual = [], graph.usual_steps[layer[0] & 1]
        for cell in budget.watch(layer, _STAGE, 4096):
            for step in on_seam.get(cell, usual) if on_seam else usual:
                if (other := cell + step) in partner and (freed := partner[other]) not in distance:
                    distance[freed] = steps
                    following.append(freed)
        layer = following
    return distance


def augment(graph: Graph, mate: dict[int, int], start: int, free: Container[int], budget: Budget) -> set[int]:
    """Slide dominoes on `free` cells so as to match `start` and one more.

    A breadth-first search grows a tree of alternating paths. Its *outer* cells are those that such a path
    reaches by a domino. An edge between two of them closes an odd cycle, a *blossom*, which can be walked
    either way round: all its cells become outer, and it counts as one cell, its *base*.

    Returns nothing on success, and otherwise the cells searched, through which no later path can lead.
    """
    came_from: dict[int, int] = {}
    bases: dict[int, int] = {}
    queue, outer = [start], {start}
    usual, on_seam = graph.usual_steps, graph.seam_steps
    for done, cell in enumerate(queue, 1):  # grows as we go
        if not done % 512:
            budget.check("looking for an augmenting path")
        for step in on_seam.get(cell) or usual[cell & 1]:
            if (other := cell + step) not in free:
                continue
            if other in outer:
                for inner in _shrink(cell, other, mate, came_from, bases):
                    if inner not in outer:
                        outer.add(inner)
                        queue.append(inner)
            elif other not in came_from:
                came_from[other] = cell
                if other not in mate:
                    _flip(other, mate, came_from)
                    return set()
                outer.add(mate[other])
                queue.append(mate[other])
    return outer.union(came_from)


def _flip(end: int | None, mate: dict[int, int], came_from: dict[int, int]) -> None:
    while end is not None:
        taker = came_from[end]
        released = mate.get(taker)
        mate[taker], mate[end] = end, taker
        end = released


def _base(cell: int, bases: dict[int, int]) -> int:
    """Union-find, with path halving."""
    while cell in bases:
        bases[cell] = bases.get(bases[cell], bases[cell])
        cell = bases[cell]
    return cell


def _shrink(
    one: int, other: int, mate: dict[int, int], came_from: dict[int, int], bases: dict[int, int]
) -> list[int]:
    """Merge the blossom that an edge between outer cells closes, and return the cells that become outer."""
    # Climb from both ends by turns, until one meets the other's trail.
    climbers, seen = [one, other], set()
    while (top := _base(climbers.pop(0), bases)) not in seen:
        seen.add(top)
        if top in mate:
            climbers.append(came_from[mate[top]])
    turned: list[int] = []
    merged: list[int] = []
    for cell, behind in (one, other), (other, one):
        while _base(cell, bases) != top:
            came_from[cell], behind = behind, mate[cell]
            turned.append(behind)
            merged += _base(cell, bases), _base(behind, bases)
            cell = came_from[behind]
    bases.update(dict.fromkeys(merged, top))
    return turned
