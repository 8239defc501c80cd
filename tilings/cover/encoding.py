"""The one step from a problem to an exact-cover instance.

The cells are the primary items. Tile number k is the secondary item k, with its supply as bounds. A place
at which a rule asks something is the secondary item (the rule's name, the place).
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import repeat, starmap
from operator import attrgetter

from tilings.budget import Budget, in_force, watched
from tilings.cover.demands import PlacesOf, demands_of
from tilings.cover.instance import DEMAND, GAP, Bounds, ExactCover, Item, Option, area_adds_up, area_can_work
from tilings.cover.order import sweep_order
from tilings.cover.placements import allowed_placements
from tilings.cover.symmetries import unrolled_image
from tilings.errors import BadInput
from tilings.geometry.grid import Cell, Placement
from tilings.model.cells import Piece, piece_on, placement_of
from tilings.model.problem import Problem
from tilings.model.residual import Residual, residual_of

_STAGE = "listing the placements"


def listed_pieces(problem: Problem) -> list[Piece]:
    """`Problem.placements`."""
    if not problem.on_grid:
        raise BadInput("placements are listed on boards of cells, and of the polygons only a hexagon is one")
    with in_force():
        options = Encoding(rest := residual_of(problem)).options()
        return sorted(
            each.pieces[0] for each in options if each.pieces and rest.tiles[each.secondary[0]].most != 0
        )


def supplies(problem: Residual) -> dict[Item, Bounds]:
    """The tile items."""
    tiles = {k: Bounds(tile.least, tile.most, len(tile.cells)) for k, tile in enumerate(problem.tiles)}
    return tiles | {GAP: Bounds(0, None, 1)} if problem.gaps else tiles


def area_is_possible(problem: Residual) -> bool:
    """Whether some allowed mix of tiles has the board's area, or with gaps, at most that area.

    On a board too large to list, with several tiles, it may say True wrongly.
    """
    tiles, area = supplies(problem).values(), problem.area
    return area_can_work(tiles, repeat(0), area) if not problem.is_listed else area_adds_up(tiles, area)


class Encoding:
    """A problem's secondary items, and the option that each placement is.

    With `quotas`, a rule that can be stated as a quota is. The search prefers that form, which a partial
    tiling already has to obey.
    """

    def __init__(self, problem: Residual, quotas: bool = False) -> None:
        self.problem, self._weighted = problem, problem.weights is not None
        self.tiles = supplies(problem)
        self.places: dict[Item, Bounds] = {}
        self._covered_by: list[tuple[str, PlacesOf, PlacesOf | None]] = []
        self.has_quotas = self.has_demands = False
        for rule in problem.rules:
            demands = demands_of(problem, rule)
            quota = demands.quota if quotas else None
            bounds = Bounds(0, quota.most[problem.gaps]) if quota else DEMAND
            before = len(self.places)
            self.places.update(((rule.name, place), bounds) for place in watched(demands.places))
            if len(self.places) == before:  # the rule asks nothing here
                continue
            if quota:
                self.has_quotas = True
                self._covered_by.append((rule.name, quota.used_by, None))
            else:
                self.has_demands = True
                self._covered_by.append((rule.name, demands.met_by, demands.met_by_gap))

    def option(self, tile: int, cells: Placement) -> Option:
        """A copy of a tile, or a `GAP`, on these cells. Its first secondary item is the tile."""
        grid = self.problem.grid
        secondary: tuple[Item, ...] = (tile,)
        for name, by_tile, by_gap in self._covered_by:
            if places_of := by_gap if tile == GAP else by_tile:
                items = dict.fromkeys(zip(repeat(name), places_of(cells)))
                secondary += tuple(filter(self.places.__contains__, items))
        if tile == GAP:
            return Option(cells, secondary, (), self.problem.scale(1))
        piece = piece_on(grid, cells, self.problem.tiles[tile].name)
        return Option(
            piece.cells, secondary, (piece,), self.problem.scaled_weight(cells) if self._weighted else 1
        )

    def of_tiling(self, pieces: Iterable[Piece], cells: Iterable[Cell]) -> list[Option]:
        """The options of these pieces, and a gap on each of the cells that they leave bare."""
        tile_of, normalise = self.problem.tile_of_shape, self.problem.grid.normalise
        placements = map(placement_of, watched(pieces, 256))
        laid = [self.option(tile_of[normalise(each)], each) for each in placements]
        covered = {cell for option in watched(laid) for cell in option.primary}
        return laid + [self.option(GAP, (cell,)) for cell in watched(cells) if cell not in covered]

    def again(self, option: Option) -> Option:
        """The option that another encoding of the problem has as `option`."""
        cells = placement_of(option.pieces[0]) if option.pieces else tuple(option.primary)
        return self.option(option.secondary[0], cells)

    def options(self, firsts: Iterable[Cell] | None = None) -> Iterator[Option]:
        """One for each placement, and then one for each cell that may stay bare. See `placements`."""
        laid = starmap(self.option, allowed_placements(self.problem, firsts))
        yield from filter(attrgetter("weight"), laid) if self._weighted else laid  # 0 forbids a placement
        for cell in self.problem.may_be_bare(self.problem.region if firsts is None else firsts):
            yield self.option(GAP, (cell,))

    __iter__ = options

    def instance(self, listed: bool = True) -> ExactCover:
        """Its cells are in reading order. Options that are not `listed` are made anew for each pass."""
        grid, options = self.problem.grid, list(watched(self.options(), 1024, _STAGE)) if listed else self
        cover = ExactCover(list(self.problem.region), self.tiles | self.places, options)
        return replace(cover, image=partial(unrolled_image, grid)) if grid.wraps else cover


def lacks_nothing(problem: Residual) -> bool:
    """For a problem that `is_finished`: whether its placed pieces meet the supplies and the rules."""
    is_owed = problem.dissection and problem.dissection.least
    return area_is_possible(problem) and not is_owed and not Encoding(problem).places


def exact_cover(problem: Residual, budget: Budget, listed: bool = True) -> ExactCover:
    """The instance whose solutions are the problem's tilings, its cells in the best order for a sweep."""
    if not area_is_possible(problem):
        return ExactCover([None], {}, [])
    budget.reserve(100 * len(problem.region), _STAGE)
    cover = Encoding(problem).instance(listed)
    has_singles = problem.gaps or not problem.joined_by_sides or any(len(t.cells) == 1 for t in problem.tiles)
    return replace(
        cover,
        primary=sweep_order(problem, budget, cover.options),
        sweeps=[key for key, _ in problem.grid.directions],
        beside=None if has_singles else problem.grid.neighbours,
    )
