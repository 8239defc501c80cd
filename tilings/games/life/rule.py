"""The rule, applied to a whole block of cells at once.

A block is an integer with a bit for each cell, in reading order. Shifting it lines every cell up with one
of its neighbours, and adding eight shifted copies bit by bit counts the neighbours of all cells together.
"""

from collections.abc import Sequence
from functools import lru_cache

Layers = tuple[int, ...]
"""A block's cells, as one integer for each colour. No cell has two colours, so their sum is their union."""


class BlockShape:
    """The masks and shifts for blocks of `rows` by `columns` cells."""

    def __init__(self, rows: int, columns: int) -> None:
        self.columns = columns
        self.all = (1 << (rows * columns)) - 1
        self._last_row_shift = (rows - 1) * columns
        top = (1 << columns) - 1
        left = self.all // top
        # For a step of -1, 0 or 1 to another block: the cells that touch it.
        self.row_facing = {-1: top, 0: self.all, 1: top << self._last_row_shift}
        self.column_facing = {-1: left, 0: self.all, 1: left << (columns - 1)}

    def next_block(self, nine: Sequence[Layers]) -> Layers:
        """The next generation of the middle one of nine blocks, which are given in reading order."""
        alive = [sum(layers) for layers in nine]
        ones, twos, fours, eights = self._tally(alive)
        five_or_more = eights | (fours & (ones | twos))
        seven_or_more = eights | (fours & ones & twos)
        barren = alive[4] | fours | eights

        def next_layer(friends: Sequence[int]) -> int:
            ones, twos, fours, _ = self._tally(friends)
            two_or_three = twos & ~fours
            three = two_or_three & ones
            # Enemies outnumber two friends among five neighbours, and three friends among seven.
            survivors = friends[4] & ((two_or_three & ~five_or_more) | (three & ~seven_or_more))
            return survivors | (three & ~barren)

        return tuple(next_layer(friends) if any(friends) else 0 for friends in zip(*nine))

    def _tally(self, blocks: Sequence[int]) -> tuple[int, int, int, int]:
        """The binary digits, lowest first, of each cell's number of neighbours in the middle block."""
        above, (west, middle, east), below = (self._sideways(*blocks[k : k + 3]) for k in (0, 3, 6))
        from_above = [self._down(*pair) for pair in zip((west, middle, east), above)]
        from_below = [self._up(*pair) for pair in zip((west, middle, east), below)]
        ones_above, twos_above = _add(*from_above)
        ones_below, twos_below = _add(*from_below)
        ones, twos_carried = _add(ones_above, ones_below, west ^ east)
        twos, fours = _add(twos_above, twos_below, west & east)
        fours_carried = twos & twos_carried
        return ones, twos ^ twos_carried, fours ^ fours_carried, fours & fours_carried

    def _sideways(self, west: int, middle: int, east: int) -> tuple[int, int, int]:
        """The middle block moved one cell right, unmoved, and moved one cell left."""
        first, last, across = self.column_facing[-1], self.column_facing[1], self.columns - 1
        return (
            ((middle & ~last) << 1) | ((west & last) >> across),
            middle,
            ((middle & ~first) >> 1) | ((east & first) << across),
        )

    def _down(self, block: int, above: int) -> int:
        return ((block << self.columns) & self.all) | (above >> self._last_row_shift)

    def _up(self, block: int, below: int) -> int:
        return (block >> self.columns) | ((below & self.row_facing[-1]) << self._last_row_shift)


block_shape = lru_cache(maxsize=8)(BlockShape)  # every generation shares one


def _add(a: int, b: int, c: int) -> tuple[int, int]:
    """The sum and the carry of three bits, at every position."""
    either = a ^ b
    return either ^ c, (a & b) | (either & c)
