"""Rules as *demands*: places on the board, each of which at least one piece or gap must meet.

The engines see only these, and so every engine obeys every rule.

    rule         a place is                       and is met by
    tatami       a point with four cells round    a piece that has two of them, or a gap on one
    fault-free   an inner line                    a piece that crosses it
    no-side      two cells that share a side      a piece that has both, or a gap on one
    no-touch     two cells that share a corner    the same
    blocks       a placement of the blocked tile  a piece on any of its cells
    maximal      a placement of any tile          a piece that is in its way
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from tilings.budget import reserve, watched
from tilings.cover.placements import fitting
from tilings.geometry.grid import Cell, Grid, Placement, Shape
from tilings.model.cells import placement_of
from tilings.model.problem import Setting
from tilings.model.residual import Residual
from tilings.model.rules import (
    BLOCKS,
    FAULT_FREE,
    MAXIMAL,
    NO_SIDE,
    NO_TOUCH,
    OPTIONAL,
    OWN,
    TATAMI,
    WHERE,
    Rule,
    corner_points,
    inner_points,
    interior_lines,
    lines_crossed,
    points_bridged,
)

PlacesOf = Callable[[Placement], Iterable[Hashable]]

_STAGE = "listing what the rules demand"


class Quota(NamedTuple):
    """A rule's demands put the other way round: each place is used by so many tiles at most."""

    used_by: PlacesOf
    most: tuple[int, int]  # without gaps, and with them


class Demands(NamedTuple):
    """What a rule asks on one board.

    Attributes:
        places: In a fixed order.
        met_by: The places that a placement meets. Any that the board lacks are ignored.
        met_by_gap: The same for a cell that is left bare, given as a placement.
        quota: An equivalent form, if there is one. It makes the search much faster on a local rule.
    """

    places: Iterable[Hashable] = ()
    met_by: PlacesOf = lambda placement: ()
    met_by_gap: PlacesOf | None = None
    quota: Quota | None = None


def demands_of(problem: Residual, rule: Rule) -> Demands:
    """Those that the placed pieces have not met."""
    if not problem.placed:
        demands = COMPILERS[rule.kind](problem, rule)
        # Round a narrow board, one piece can use a place twice.
        return demands._replace(quota=None) if problem.grid.wraps else demands
    whole = COMPILERS[rule.kind](problem.asked, rule)
    met = {place for piece in watched(problem.placed, 64) for place in whole.met_by(placement_of(piece))}
    return whole._replace(places=(place for place in whole.places if place not in met), quota=None)


def _tatami(problem: Setting, rule: Rule) -> Demands:
    def wrapped(points_of: Callable[[Placement], list[Cell]]) -> PlacesOf:
        grid = problem.grid
        return (lambda cells: map(grid.wrap_corner, points_of(cells))) if grid.wraps else points_of

    few_corners = Quota(corner_points, most=(2, 3))  # without gaps, a third corner would force a fourth
    return Demands(inner_points(problem.region), wrapped(points_bridged), wrapped(corner_points), few_corners)


def _fault_free(problem: Setting, rule: Rule) -> Demands:
    return Demands(interior_lines(problem.region), lines_crossed)


def too_near(grid: Grid, rule: Rule) -> Callable[[Cell], Iterable[Cell]]:
    """For `no-side` or `no-touch`: from a piece's cell, those that no other piece may have."""
    return grid.touching if rule.kind == NO_TOUCH.name else grid.plane.neighbours


def _apart(problem: Setting, rule: Rule) -> Demands:
    """A pair is unrolled, like a placement. So a piece that meets itself round a narrow board touches."""
    grid, board, near = problem.grid, problem.region.cells, too_near(problem.grid, rule)

    def pairs(are_inside: bool, cells: Placement) -> Iterator[Placement]:
        own = set(cells)
        for cell in cells:
            for other in near(cell):
                if (other in own) == are_inside:
                    yield grid.anchor(sorted((cell, other)))

    places = (
        grid.anchor(sorted((cell, other)))
        for cell in problem.region
        for other in near(cell)
        if (other > cell or grid.is_twisted) and grid.wrap(other) in board
    )
    across = partial(pairs, False)
    return Demands(places, partial(pairs, True), across, Quota(across, most=(1, 1)))


def _placements(problem: Setting, shapes: Iterable[Shape]) -> Iterator[tuple[Shape, Placement]]:
    for shape in shapes:
        reserve(200 * len(shape) * len(problem.region))
        for cells in fitting(problem, shape, watched(problem.region, 256, _STAGE)):
            yield shape, cells


def _blocks(problem: Setting, rule: Rule) -> Demands:
    places = (cells for _, cells in _placements(problem, rule.shapes))
    return _to_hit(problem, {cells: frozenset(map(problem.grid.wrap, cells)) for cells in places})


def _maximal(problem: Setting, rule: Rule) -> Demands:
    """A piece is in the way if it overlaps, or is nearer than a rule allows, or is its tile's only copy."""
    grid, board = problem.grid, problem.region.cells
    nears = [too_near(grid, each) for each in problem.rules if each.kind in (NO_SIDE.name, NO_TOUCH.name)]
    single = {problem.tile_of_shape[tile.cells] for tile in rule.tiles}
    # Room for a piece of weight 0 is still room, even where a rule stands in for the weights.
    barred = {cells for each in problem.rules if each.name == WHERE for cells in each.listed[0]}
    windows: dict[Placement, frozenset[Cell | int]] = {}
    for shape, cells in _placements(problem, rule.shapes):
        own, tile = set(map(grid.wrap, cells)), problem.tile_of_shape[shape]
        rim = {
            grid.wrap(each) for near in nears for cell in cells for each in near(cell) if each not in cells
        }
        if cells not in barred and own.isdisjoint(rim):
            windows[cells] = frozenset([*own, *(rim & board), *single & {tile}])
    return _to_hit(problem, windows)


def _to_hit(problem: Setting, windows: dict[Placement, frozenset[Any]]) -> Demands:
    """Each place has a window of cells, and perhaps a tile's index. A piece on or of any of them meets it.

    A window that holds another is hit whenever that is, and so is left out.
    """
    grid, needed = problem.grid, set[Placement]()
    by_first: dict[Cell, list[frozenset[Any]]] = {}
    for place in watched(sorted(windows, key=lambda place: len(windows[place])), 16, _STAGE):
        window = windows[place]
        if not any(other <= window for cell in window for other in by_first.get(cell, ())):
            by_first.setdefault(place[0], []).append(window)
            needed.add(place)
    places = [place for place in windows if place in needed]
    hit: dict[Cell | int, list[Placement]] = {}
    for place in watched(places, 64, _STAGE):
        for item in windows[place]:
            hit.setdefault(item, []).append(place)

    def met_by(cells: Placement) -> Iterator[Placement]:
        yield from hit.get(problem.tile_of_shape[grid.normalise(cells)], ())
        for cell in cells:
            yield from hit.get(grid.wrap(cell), ())

    return Demands(places, met_by)


def _own(problem: Setting, rule: Rule) -> Demands:
    met: dict[Placement, list[int]] = {}
    for place, placements in enumerate(rule.listed):
        for cells in watched(placements):
            met.setdefault(cells, []).append(place)
    return Demands(range(len(rule.listed)), lambda cells: met.get(cells, ()))


COMPILERS: dict[str, Callable[[Setting, Rule], Demands]] = {
    TATAMI.name: _tatami,
    FAULT_FREE.name: _fault_free,
    NO_SIDE.name: _apart,
    NO_TOUCH.name: _apart,
    MAXIMAL.name: _maximal,
    BLOCKS: _blocks,
    OWN: _own,
    # These demand nothing: the options that they forbid are never listed.
    WHERE: lambda problem, rule: Demands(),
    OPTIONAL: lambda problem, rule: Demands(),
}
