"""The pure kernel, for a few shapes in unlimited supply: cover several cells at a time, from a table.

The ways to fill a block of consecutive cells depend on only a few bits of the state, and the same
blocks come back in every row. So the ways are worked out once. The states inside a block, and those
that die there, are never stored.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import repeat
from math import inf
from operator import and_, or_, rshift
from typing import Self

from tilings.engines.frontier.kernel import Shuffle, Stretch, swept, touched_bits
from tilings.engines.frontier.packed import PackedRows, packed
from tilings.engines.frontier.plan import Plan
from tilings.engines.tables import Memo, paced, reduced

BLOCK_CELLS = 6
_PACKED_CELLS = (9, 5)  # a shorter block leaves more untouched
_FEWEST_TO_PACK = 500  # states
_BITS_UNREDUCED = 150
_TABLES_KEPT = 16
_MOST_MOVES = 20  # at one cell; with more, the tables grow as large as the layers
_MOST_BITS_TO_A_TABLE = 13


def suits(plan: Plan) -> bool:
    """Whether this kernel applies, and is likely to pay."""
    simple = not plan.has_demands and not plan.counters.bits
    return simple and max(map(len, plan.moves)) <= _MOST_MOVES and not plan.salted


class Blocks:
    """A `Kernel` whose layer is a dictionary or, while it is large and dense, `PackedRows`."""

    def __init__(self, layer: dict[int, int], modulus: int | None) -> None:
        self._held: dict[int, int] | PackedRows = layer
        self._modulus = modulus
        self._table_of = lru_cache(_TABLES_KEPT)(_table_of)  # a ragged board repeats few blocks
        self._pack_from = _FEWEST_TO_PACK

    def __reduce__(self) -> tuple[object, ...]:
        return Blocks, (self._held, self._modulus)

    def __len__(self) -> int:
        return len(self._held) if isinstance(self._held, dict) else self._held.states

    def layer(self) -> dict[int, int]:
        if isinstance(self._held, PackedRows):
            self._held = self._held.layer()
        return self._held

    def advance(self, stretch: Stretch) -> int:
        if isinstance(self._held, PackedRows) or len(self._held) >= self._pack_from:
            for block in dict.fromkeys(_first_block(stretch, most) for most in _PACKED_CELLS):
                if rows := self._packed(block):
                    self._held = rows.after(block)
                    return len(block)
            self._pack_from = max(_FEWEST_TO_PACK, 3 * len(self) // 2)  # asking takes time too
        block = _first_block(stretch, BLOCK_CELLS)
        self._held = self._by_table(block)
        return len(block)

    def _packed(self, block: Stretch) -> PackedRows | None:
        held, modulus = self._held, self._modulus
        most_bits = modulus.bit_length() + _BITS_UNREDUCED if modulus else inf
        if isinstance(held, PackedRows) and held.suits(block) and held.bits <= most_bits:
            return held.transposed(block)
        return packed(reduced(self.layer(), modulus), block)

    def _by_table(self, block: Stretch) -> dict[int, int]:
        size, touched, fillings = len(block), touched_bits(block), self._table_of(block)
        following: dict[int, int] = {}
        for state, ways in paced(reduced(self.layer(), self._modulus), every=128):
            rest = state >> size
            for beyond, weight in fillings[state & touched]:
                key = rest | beyond
                more = ways if weight == 1 else ways * weight  # each new integer costs time
                if key in following:
                    following[key] += more
                else:
                    following[key] = more
        return following

    def merge_mirrored(self, mirror: Shuffle) -> None:
        if isinstance(self._held, dict):
            self._held = self._renamed([map(min, self._held, self._shuffled(mirror))])

    def images(self, shuffles: Sequence[Shuffle]) -> Self:
        return type(self)(self._renamed(map(self._shuffled, shuffles)), self._modulus)

    def dot(self, other: Self) -> int:
        ours, theirs = sorted([self.layer(), other.layer()], key=len)
        return sum(ways * theirs[state] for state, ways in paced(ours) if state in theirs)

    def _renamed(self, namings: Iterable[Iterable[int]]) -> dict[int, int]:
        """The sum of some copies of the layer, each with other states in the place of its own."""
        total: dict[int, int] = {}
        for states in namings:
            for (_, ways), state in zip(paced(self.layer()), states):
                total[state] = total[state] + ways if state in total else ways
        return total

    def _shuffled(self, shuffle: Shuffle) -> Iterator[int]:
        """The states' images, put together from those of their parts."""
        layer = self.layer()
        images: Iterator[int] = repeat(0)
        bits = min(max(len(layer).bit_length() - 3, 3), _MOST_BITS_TO_A_TABLE)
        for low in range(0, len(shuffle), bits):
            table = [0]
            for place in shuffle[low : low + bits]:
                table += [image | 1 << place for image in table]
            parts = map(and_, map(rshift, layer, repeat(low)) if low else layer, repeat(len(table) - 1))
            images = map(or_, images, map(table.__getitem__, parts))
        return images


def _first_block(stretch: Stretch, most: int) -> Stretch:
    """The first of as few equal blocks as can be."""
    return tuple(stretch[: len(stretch) // -(-len(stretch) // most)])


def _table_of(block: Stretch) -> Memo[int, list[tuple[int, int]]]:
    """From the cells that are covered, to those covered beyond the block once it is filled, and the ways."""
    return Memo(lambda covered: list(swept(block, {covered: 1}).items()))
