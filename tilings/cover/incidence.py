"""Which options cover which item, as sets of bits. This is all that the search asks of an instance."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from math import isqrt
from operator import attrgetter, or_

from tilings.bit_sets import as_set, members
from tilings.budget import reserve, watched
from tilings.cover.instance import ExactCover, Item, Option


class Table:
    """A numbering of an instance's primary items, and of its options. It can stand for their list.

    Attributes:
        bit: Each primary item's number.
        size: A bound on those numbers.
        options: The set of all options.
        users: For each secondary item that has any, the set of its options.
    """

    def __init__(self, cover: ExactCover) -> None:
        self._listed = list(cover.options)
        self.bit = {item: number for number, item in enumerate(cover.primary)}
        self.size, self.options = len(self.bit), (1 << len(self._listed)) - 1
        reserve(self.size * (len(self._listed) + self.size) // 16)  # the sets below are half full width
        self._covering, self._beside = [0] * self.size, [0] * self.size
        for item, options in sets_by(enumerate(map(attrgetter("primary"), self._listed))).items():
            self._covering[self.bit[item]] = options
        self.users = sets_by(enumerate(map(attrgetter("secondary"), self._listed)))
        for option in watched(self._listed, 256):
            together = self.mask(option.primary)
            for item in option.primary:
                self._beside[self.bit[item]] |= together

    def covering(self, item: int) -> int:
        """The options that cover a primary item."""
        return self._covering[item]

    def under(self, option: int) -> list[int]:
        """The primary items that an option covers."""
        return [self.bit[item] for item in self._listed[option].primary]

    def decode(self, option: int) -> Option:
        return self._listed[option]

    def spread(self, items: int) -> int:
        """Some primary items with those beside them: enough that no option joins two parts they spread to."""
        return reduce(or_, map(self._beside.__getitem__, members(items)), items)

    def distances(self, count: int) -> list[int]:
        """For the first `count` numbers, how far that item lies from the corner where the search begins."""
        return [isqrt(2 * number) for number in range(count)]  # as if they were numbered by diagonals

    def exposed(self, free: int) -> int:
        """Those of the `free` primary items that are likely to have few options."""
        return free

    def tile(self, option: int) -> Item:
        """An option's first secondary item, which is its tile if there are tiles."""
        return self.decode(option).secondary[0]

    def secondary(self, option: int) -> Sequence[Item]:
        return self.decode(option).secondary

    def mask(self, items: Iterable[Item]) -> int:
        return as_set([self.bit[item] for item in watched(items)])

    def __iter__(self) -> Iterator[Option]:
        return map(self.decode, members(self.options))


def sets_by(options: Iterable[tuple[int, Iterable[Item]]]) -> dict[Item, int]:
    """From the numbers of options with their items, to each item with the set of its options."""
    lists: dict[Item, list[int]] = {}
    for number, items in watched(options, 256):
        for item in items:
            lists.setdefault(item, []).append(number)
    return {item: as_set(numbers) for item, numbers in watched(lists.items(), 64)}
