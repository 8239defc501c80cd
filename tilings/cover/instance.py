"""An exact-cover instance, in Knuth's terms: choose *options* to cover *items*.

Every problem on a grid becomes one. Nothing in it is geometry: items are any hashable values.
The domino tilings of a 2x2 board whose cells are a, b over c, d:

>>> from tilings.budget import Budget
>>> from tilings.engines.frontier.counting import total_weight
>>> total_weight(ExactCover("abcd", {}, [Option(pair) for pair in ("ab", "cd", "ac", "bd")]), Budget())
2
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import gcd
from typing import Any, NamedTuple

Item = Any

GAP = -1
"""The tile of an option that leaves a cell bare. Such a slack option makes the cell's bounds 0..1."""


class Bounds(NamedTuple):
    """How often a secondary item must be covered. `most` is `None` for no limit.

    An item with a `size` is a *tile*. If an instance has tiles, then each option names one for each piece
    that it lays, and the sizes of a solution's tiles add up to the instance's area. Engines prune by that.
    """

    least: int
    most: int | None
    size: int = 0


DEMAND = Bounds(1, None)
"""What a rule asks of one place on the board."""


class Option(NamedTuple):
    """One way to lay a tile, or several at once. It has a primary item. Weights multiply."""

    primary: Sequence[Item]
    secondary: tuple[Item, ...] = ()
    pieces: tuple[Any, ...] = ()  # what it lays: the engines only pass this on
    weight: int = 1


def image_by_items(option: Option, symmetry: Any = None) -> Hashable:
    """Options are usually told apart by their primary items, and by whether they lay anything."""
    return frozenset(map(symmetry, option.primary) if symmetry else option.primary), not option.pieces


@dataclass(frozen=True)
class ExactCover:
    """A *solution* is a set of options that covers each item as often as it should be.

    Attributes:
        primary: The items to cover exactly once, at least one, in the order in which to sweep them.
        bounds: The secondary items.
        options: Seeded samples and listings depend on their order.
        outside: How much the area exceeds the number of primary items.
        image: What tells an option from the others; given a symmetry, the option to which that takes it.
        sweeps: Sort keys for other orders of the primary items, which may be worth a trial.
        beside: If given: an option that covers a primary item also covers one of these.
    """

    primary: Sequence[Item]
    bounds: Mapping[Item, Bounds]
    options: Iterable[Option]
    outside: int = 0
    image: Callable[..., Hashable] = image_by_items
    sweeps: Sequence[Callable[[Item], Any]] = ()
    beside: Callable[[Item], Iterable[Item]] | None = None

    @property
    def area(self) -> int:
        """What the sizes of a solution's tiles add up to."""
        return len(self.primary) + self.outside

    @property
    def tiles(self) -> dict[Item, Bounds]:
        """The secondary items that are tiles."""
        return {item: bounds for item, bounds in self.bounds.items() if bounds.size}

    @property
    def singles(self) -> list[Item]:
        """The tiles that are used exactly once."""
        return [item for item, bounds in self.tiles.items() if bounds[:2] == (1, 1)]


def area_adds_up(tiles: Collection[Bounds], area: int) -> bool:
    """Whether some allowed mix of tiles has this area: a subset sum."""
    spare = area - sum(tile.least * tile.size for tile in tiles)
    if spare < 0:
        return False
    areas, within = 1, (2 << spare) - 1  # bit a of `areas`: optional copies can make up the area a
    for least, most, size in tiles:
        copies = spare // size if most is None else min(spare // size, most - least)
        batch = 1
        while copies and not areas >> spare:  # batches of 1, 2, 4, ... add up to any number of copies
            batch = min(batch, copies)
            areas |= (areas << (batch * size)) & within
            copies, batch = copies - batch, 2 * batch
    return bool(areas >> spare)


def area_can_work(tiles: Iterable[Bounds], used: Iterable[int], area: int) -> bool:
    """A quick necessary condition for finishing `area` more cells. It is exact when `area` is 0."""
    left, spare, divisor = area, 0, 0
    for (least, most, size), copies in zip(tiles, used):
        promised = max(least, copies)
        left -= (promised - copies) * size
        if promised != most:
            spare += size * (area if most is None else most - promised)
            divisor = gcd(divisor, size)
    return left >= 0 if left <= 0 else left <= spare and left % divisor == 0


def pieces_of(options: Iterable[Option]) -> list[Any]:
    """All that some options lay."""
    return [piece for option in options for piece in option.pieces]
