"""Boards that differ only in their length, as instances that repeat."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from tilings.budget import Budget, watched
from tilings.cover.encoding import Encoding
from tilings.cover.instance import DEMAND, Bounds, ExactCover, Item
from tilings.cover.order import narrowest, with_places
from tilings.geometry.grid import Cell
from tilings.model.family import Family
from tilings.model.region import built
from tilings.model.residual import Residual

Key = Callable[[Cell], tuple[int, ...]]


@dataclass(frozen=True)
class Strip:
    """A problem on each board of a family in which only the length grows."""

    problem: Residual
    family: Family

    def at(self, n: int) -> Residual:
        """The member of size `n`."""
        return replace(self.problem, board=built(self.family.at(n)))

    @property
    def is_ring(self) -> bool:
        """Whether its two ends are joined: by a seam, or by a twist, which takes the top to the bottom."""
        grid = self.problem.grid
        return grid.is_twisted or bool(grid.periods and grid.periods[self.family.long_sides[0]])

    def first_long(self, step: int) -> int:
        """The least n at which the ends are too far apart to affect the `step` units in the middle.

        A sweep that slants meets each end over the board's breadth, and a move depends on the cells and the
        demands within two tiles of it. With a step of 2, only half the board is swept.
        """
        problem, family = self.problem, self.family
        if (cuts := problem.dissection) and not problem.has_shapes:
            return family.reaching(2 * family.breadth + 6 + cuts.least + 4 * family.length.step)
        groups = problem.tile_of_shape, *(rule.shapes for rule in problem.rules)
        reach = sum(max((max(map(max, shape)) for shape in shapes), default=0) for shapes in groups)
        return family.reaching(step * (2 * family.breadth + 4 * (reach + 1) + 2 * family.length.step))

    def covers(self, n: int, step: int, budget: Budget) -> tuple[ExactCover, ExactCover]:
        """The instances of the members n and n + step, swept from end to end in the same way."""
        problems = self.at(n), self.at(n + step)
        short, long = (Encoding(problem).instance() for problem in problems)
        if self.is_ring:
            keys = [[_there_and_back(problem, self.family.long_sides[0])] for problem in problems]
        else:
            keys = [self.crossing(short.primary, long.primary)] * 2
        orders = [sorted(long.primary, key=key) for key in keys[1]]
        best = narrowest([orders], with_places(problems[1], long.options), budget)[0]
        first, second = (_swept(cover, each[best]) for cover, each in zip((short, long), keys))
        return first, second

    def crossing(self, short: Iterable[Cell], long: Iterable[Cell]) -> list[Key]:
        """Given two members' cells, the sweeps whose lines run across the strip."""
        return [key for key, _ in self.problem.grid.directions if _slice(short, key) == _slice(long, key)]


def _slice(cells: Iterable[Cell], key: Key) -> int:
    """The most cells in a line of a sweep. It grows with the board if the lines run along it."""
    return max(Counter(key(cell)[0] for cell in watched(cells)).values())


def _there_and_back(problem: Residual, axis: int) -> Key:
    """Sweep a ring as if it were pressed flat: outwards from the seam, on its two sides by turns."""
    last = problem.box[2 + axis] - 1
    return lambda cell: (min(cell[axis], last - cell[axis]), cell[axis], cell[1 - axis])


def _swept(cover: ExactCover, key: Key) -> ExactCover:
    """A demand that runs the board's length, as a fault line can, is counted like a supply."""
    order = sorted(cover.primary, key=key)
    rank = {cell: number for number, cell in enumerate(order)}
    met: dict[Item, list[int]] = {item: [] for item, bounds in cover.bounds.items() if bounds == DEMAND}
    for option in watched(cover.options):
        for item in option.secondary[1:]:
            met[item].append(rank[option.primary[0]])
    lasting = [item for item, at in met.items() if at and 2 * (max(at) - min(at)) > len(order)]
    bounds = {**cover.bounds, **dict.fromkeys(lasting, Bounds(1, None, 1))}
    return replace(cover, primary=order, bounds=bounds)
