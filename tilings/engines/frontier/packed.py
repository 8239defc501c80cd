"""A dense layer as a matrix, each row of which is one long integer.

A state has two parts: the bits that the next few cells touch, and the others. Give the first a row and
the second a column. A move treats every entry of a row alike, so one addition of long integers lays it on
them all. When the sweep moves on, other bits are touched, and the matrix is transposed.

                  untouched
                00   01   10   11
    touched 0 [  5 |  0 |  2 |  7 ]  =  5 + 0 B + 2 B^2 + 7 B^3, for a power of 256 above every entry
            1 [  1 |  3 |  0 |  4 ]

If every move covers a multiple of some *period* of cells, all states have the same number of set bits
modulo that period. So the columns fall into *classes*, and a row keeps those of just one.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import chain, islice, product
from math import gcd, prod
from operator import or_
from struct import Struct

from tilings.budget import look
from tilings.engines.frontier.kernel import Stretch, swept, touched_bits

# What a matrix costs, and what a dictionary would, in the time that one byte of the matrix takes.
_FOR_AN_ENTRY = 20
_FOR_A_ROW_AND_MOVE = 15
_FOR_A_STATE = 120
_FOR_A_STATE_AND_MOVE = 6
_ROWS_SAMPLED = 16

_Classes = list[list[int]]  # parts of states, by their number of set bits modulo the period


@dataclass(frozen=True)
class PackedRows:
    """The state `row | column` has as many ways as the `slot` bytes at the column's place in the row say."""

    rows: dict[int, int]
    columns: _Classes
    set_bits: int  # of every state, modulo the period
    slot: int

    def layer(self) -> dict[int, int]:
        """The states and their ways."""
        layer, zero, cutters = {}, bytes(self.slot), self._cutters(self.slot)
        for row, packed in self.rows.items():
            look()
            k = self.class_of(row)
            entries = zip(self.columns[k], _cut(packed, cutters[k]))
            layer.update({row | column: _number(entry) for column, entry in entries if entry != zero})
        return layer

    @cached_property
    def states(self) -> int:
        """About how many entries are not 0."""
        sample = list(islice(self.rows, 0, None, 1 + len(self.rows) // _ROWS_SAMPLED))
        zero, cutters = bytes(self.slot), self._cutters(self.slot)
        rows = (_cut(self.rows[row], cutters[self.class_of(row)]) for row in sample)
        filled = sum(len(entries) - entries.count(zero) for entries in rows)
        return filled * len(self.rows) // (len(sample) or 1)

    @cached_property
    def bits(self) -> int:
        """The length of the largest entry."""
        merged = reduce(or_, self.rows.values(), 0)
        widest = max(self._cutters(self.slot), key=lambda cutter: cutter.size)
        return max(map(_number, _cut(merged, widest)), default=0).bit_length()

    def suits(self, block: Stretch) -> bool:
        """Whether these moves keep the period, and keep the entries from being negative."""
        return _period(block) % len(self.columns) == 0 and not _has_negatives(block)

    def after(self, block: Stretch) -> "PackedRows":
        """The layer past the block for which it was packed."""
        rows, columns = self.rows, [[column >> len(block) for column in each] for each in self.columns]
        for moves in block:
            look()
            rows = swept((moves,), rows)
        return PackedRows(rows, columns, self.set_bits - len(block), self.slot)

    def transposed(self, block: Stretch) -> "PackedRows | None":
        """This layer, ready for a block if that pays. Rows and columns each give up a part to the other."""
        touched, period, columns = touched_bits(block), len(self.columns), [*chain(*self.columns)]
        staying, leaving = _classes(self.rows, touched, period), _classes(self.rows, ~touched, period)
        coming, untouched = _classes(columns, touched, period), {each & ~touched for each in columns}
        used, slot = _bytes_for(self.bits), _bytes_for(self.bits + _growth(block))
        # Each part that leaves the rows goes with each of the old columns, and such a *run* stays together.
        runs = [[(old, leaving[(k - old.bit_count()) % period]) for old in untouched] for k in range(period)]
        runs = [[(old, run) for old, run in each if run] for each in runs]
        widths = [sum([len(run) for _, run in each]) for each in runs]
        by_class = product(enumerate(staying), enumerate(coming))
        size = sum(len(a) * len(b) * widths[(self.set_bits - i - j) % period] for (i, a), (j, b) in by_class)
        if not _pays(sum(map(len, staying)) * sum(map(len, coming)), size, slot, self.states, block):
            return None
        new_columns = [[old | part for old, run in each for part in run] for each in runs]
        result = PackedRows({}, new_columns, self.set_bits, slot)
        cutters, pad = self._cutters(used), bytes(slot - used)
        olds = [[old for old, _ in each] for each in runs]
        blanks = [[bytes(slot * len(run) - len(pad)) for _, run in each] for each in runs]
        for kept in chain(*staying):
            run_at: dict[int, bytes] = {}
            for run in filter(None, leaving):
                look()
                if self.columns[k := self.class_of(kept | run[0])]:
                    entries = [_cut(self.rows.get(kept | part, 0), cutters[k]) for part in run]
                    run_at.update(zip(self.columns[k], map(pad.join, zip(*entries))))
            for part in chain(*coming):
                look()
                k = self.class_of(kept | part)
                if packed := _number(pad.join(map(run_at.get, [part | old for old in olds[k]], blanks[k]))):
                    result.rows[kept | part] = packed
        return result

    def class_of(self, row: int) -> int:
        """Which list of columns this row has."""
        return (self.set_bits - row.bit_count()) % len(self.columns)

    def _cutters(self, used: int) -> list[Struct]:
        """For each class, what cuts a row's bytes into the first `used` of each entry."""
        return [Struct(f"{used}s{self.slot - used}x" * len(each)) for each in self.columns]


def packed(layer: dict[int, int], block: Stretch) -> PackedRows | None:
    """A dictionary is a matrix of one column, and so can be `transposed`."""
    if min(layer.values(), default=-1) < 0 or _has_negatives(block):
        return None  # a borrow would cross into the next entry
    set_bits = next(iter(layer)).bit_count()
    period = gcd(_period(block), *[each - set_bits for each in set(map(int.bit_count, layer))]) or 1
    one_column, slot = [[0], *[[]] * (period - 1)], _bytes_for(max(layer.values()).bit_length())
    return PackedRows(layer, one_column, set_bits, slot).transposed(block)


def _period(block: Stretch) -> int:
    return gcd(*[addition.bit_count() for moves in block for _, addition, _ in moves])


def _has_negatives(block: Stretch) -> bool:
    return any(weight < 0 for moves in block for _, _, weight in moves)


def _growth(block: Stretch) -> int:
    """The most bits that an entry can gain in this block."""
    return prod(1 + sum([weight for _, _, weight in moves]) for moves in block).bit_length()


def _classes(states: Iterable[int], mask: int, period: int) -> _Classes:
    look()
    classes: _Classes = [[] for _ in range(period)]
    for part in {state & mask for state in states}:
        classes[part.bit_count() % period].append(part)
    return classes


def _pays(rows: int, entries: int, slot: int, states: int, block: Stretch) -> bool:
    """Whether a matrix of this size passes the block sooner than so many states."""
    moves = sum(map(len, block))
    cost = entries * (slot + _FOR_AN_ENTRY) + rows * moves * _FOR_A_ROW_AND_MOVE
    if cost >= states * (_FOR_A_STATE + moves * _FOR_A_STATE_AND_MOVE):
        return False
    look(3 * entries * slot)
    return True


def _cut(packed: int, cutter: Struct) -> tuple[bytes, ...]:
    return cutter.unpack(packed.to_bytes(cutter.size, "little"))


def _bytes_for(bits: int) -> int:
    return bits // 8 + 1


def _number(digits: bytes) -> int:
    return int.from_bytes(digits, "little")
