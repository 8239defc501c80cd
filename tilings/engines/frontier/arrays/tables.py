"""The array kernel for puzzles: many moves at each position, of which few fit.

Moves are not tried one by one. Each 12 bits of a state look up the set of moves that they block, and those
sets are united. A state that follows is dropped at once if it walls a cell in, which is looked up too.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial, reduce
from math import inf
from operator import iand, ior
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilings.bit_sets import bits
from tilings.budget import Budget, look
from tilings.engines.frontier.lookahead import Lookahead
from tilings.engines.frontier.plan import SWEEPING, Plan
from tilings.engines.frontier.solutions import Solutions
from tilings.engines.tables import Memo

Array = NDArray[Any]

_CHUNK = 12  # bits to a table
_AT_ONCE = 1 << 14  # states: their arrays stay in the processor's cache
_ALL = (1 << 64) - 1
_FILTER_BITS = 23
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_WORTH_MERGING = 0.8  # the share of states that may be left, for a sort to have paid
_SKIPPED_MERGES = 15  # where it has not, before it is tried again
_WITHOUT_MERGING = 1 << 18  # states in a batch. More would gain nothing


class States(NamedTuple):
    """Some states at one position, a column each."""

    windows: Array
    supplies: Array
    ways: Array

    def only(self, chosen: Array | slice) -> "States":
        return States(*(each[chosen] if isinstance(chosen, slice) else _at(each, chosen) for each in self))


class Unions:
    """Given a set for each bit of a word, looks up the union of those whose bits are on.

    A set is a row of so many words. The members of `always` are in every union.
    """

    def __init__(self, sets: Sequence[int], always: int = 0, words: int = 1) -> None:
        def row(members: int) -> Array:
            return np.frombuffer((members % (1 << 64 * words)).to_bytes(8 * words, "little"), "<u8")[None]

        self._tables = []
        for shift in range(0, len(sets) or 1, _CHUNK):
            table = row(always)
            for each in sets[shift : shift + _CHUNK]:
                table = np.concatenate([table, table | row(each)])
            self._tables.append(table)

    def of(self, states: Array) -> Array:
        look()
        rows = (self._rows(k, states.view(np.int64)) for k in range(len(self._tables)))
        return reduce(ior, rows)

    def _rows(self, k: int, states: Array) -> Array:
        chunks = states >> _CHUNK * k & len(self._tables[k]) - 1
        return self._tables[k].take(chunks.astype(np.intp, copy=False), axis=0, mode="clip")


class _Position(NamedTuple):
    cells: Array  # of each move
    uses: Array
    by_window: Unions  # the moves that are blocked
    by_supply: Unions
    served: Unions | None  # from the open cells, those that lie beside one


class Tables(Lookahead):
    """A sweeper whose layers are lists of `States`.

    `beside` may have, for each position, others of which every move that covers it covers one too.
    Before the position `first`, a window may be too wide for a word, and so dictionaries go that far.
    """

    bytes_a_state, sample = 100, 1000

    def __init__(self, plan: Plan, beside: Mapping[int, Sequence[int]], first: int, budget: Budget) -> None:
        super().__init__(plan, budget)
        while self.position < first:
            self.step(self.position, budget)
        layers, self.layers = self.layers, defaultdict(list)
        for position, layer in layers.items():
            windows, supplies = zip(*(divmod(state, 1 << plan.counters.bits) for state in layer))
            columns = np.array(windows, np.uint64), np.array(supplies, np.int64), _ways(list(layer.values()))
            self.layers[position].append(States(*columns))
        self._at = Memo(partial(_position, plan, beside))
        self._skips: dict[int, int] = {}
        self._merging_pays = self._weighs = True

    def size(self) -> int:
        return sum(len(states.ways) for parts in self.layers.values() for states in parts)

    def advance(self, room: float, budget: Budget) -> None:
        while (position := self.position) < self.end:
            budget.check(SWEEPING, position, self.end)
            states = self._merged(position, always=room == inf)
            held = self.size()
            for start in range(0, len(states.ways), _AT_ONCE):
                if start and held > room:
                    self.layers[position].append(states.only(slice(start, None)))
                    return
                held += self._lay(position, states.only(slice(start, start + _AT_ONCE)))
            if held > (room if self._merging_pays or room == inf else min(room, _WITHOUT_MERGING)):
                break

    def total(self) -> int:
        ends = self.layers[self.end]
        return sum(self.plan.finished(zip(each.supplies.tolist(), each.ways.tolist())) for each in ends)

    def solutions(self, most: float, budget: Budget) -> Any:
        """As `puzzles.every`: sweep forward and keep the layers, and then go back over what can finish."""
        self._weighs, kept = False, []  # the weights are only labels
        while (position := self.position) < self.end:
            budget.check(SWEEPING, position, self.end)
            states = self._merged(position, always=True)
            for start in range(0, len(states.ways), _AT_ONCE):
                kept.append((position, part := states.only(slice(start, start + _AT_ONCE))))
                self._lay(position, part)
                if self.work > most:
                    return None
        ends = {supply for states in self.layers[self.end] for supply in states.supplies.tolist()}
        finished = [supply for supply in ends if self.plan.deadline[supply] == self.end]
        onward = dict.fromkeys([(self.end, 0, supply) for supply in finished], Solutions(None, None, 1))
        marks = np.zeros(1 << _FILTER_BITS, bool)  # a state that can finish has its hash marked
        marks[_slots(np.zeros(len(finished), np.uint64), np.array(finished, np.int64))] = True
        for position, states in reversed(kept):
            budget.check("sweeping back", self.end - position, self.end)
            skips, parents, moves, windows, supplies = self._arcs(position, states)
            hits = marks[_slots(windows, supplies)].nonzero()[0]
            before, alive = states.only(parents[hits]), []
            columns = (*(each[hits] for each in (skips, moves, windows, supplies)), *before[:2])
            rows = zip(*(each.tolist() for each in columns))
            for k, (skip, move, window, supply, *state) in enumerate(rows):
                if rest := onward.get((position + skip, window, supply)):
                    key = position, state[0], state[1]
                    onward[key] = onward.get(key, 0) + rest * self.plan.moves[position][move].weight
                    alive.append(k)
            marks[_slots(before.windows[alive], before.supplies[alive])] = True
        return onward.get((0, 0, self.plan.counters.start), 0)

    def _dealt(self, layer: list[States], parts: int) -> Iterator[list[States]]:
        states = _joined(layer)
        for k in range(min(parts, len(states.ways))):
            yield [States(*(each[k::parts].copy() for each in states))]

    def _thin(self, position: int) -> int:
        states = self._in_time(position)
        total = int(_with_room(states.ways, 1).sum())
        if len(states.ways) > self.sample:
            unit = total // self.sample
            units = np.diff(_with_room(states.ways, 1).cumsum() // unit, prepend=0)
            states = states._replace(ways=units * unit).only(units.nonzero()[0])
        self.layers[position] = [states]
        return total

    def _in_time(self, position: int) -> States:
        """Take up the states at a position, but not those that lack a tile whose last chance is past."""
        states = _joined(self.layers.pop(position))
        met = [states.supplies & counter >= least for at, counter, least in self.plan.dues if at < position]
        return states.only(reduce(iand, met).nonzero()[0]) if met else states

    def _merged(self, position: int, always: bool) -> States:
        """Those `_in_time`. Equal states become one, for as long as that pays at this position."""
        states, skips = self._in_time(position), 0 if always else self._skips.get(position, 0)
        if (before := len(states.ways)) < 2 or skips:
            self._skips[position] = max(0, skips - 1)
            return states
        look(48 * before)
        states = states.only(_hashes(*states[:2]).argsort())
        windows, supplies, ways = states
        firsts = np.concatenate([[True], (windows[1:] != windows[:-1]) | (supplies[1:] != supplies[:-1])])
        firsts = firsts.nonzero()[0]
        if before > _AT_ONCE:
            self._merging_pays = len(firsts) < _WORTH_MERGING * before
            self._skips[position] = 0 if self._merging_pays else _SKIPPED_MERGES
        return States(windows[firsts], supplies[firsts], np.add.reduceat(_with_room(ways, 1), firsts))

    def _arcs(self, position: int, states: States) -> tuple[Array, Array, Array, Array, Array]:
        """For each move that fits a state, nearest first: how far on it leads, the two, and what follows."""
        here = self._at[position]
        self.work += len(states.ways)
        parents, moves = _pairs(~(here.by_window.of(states.windows) | here.by_supply.of(states.supplies)))
        windows = _at(states.windows, parents) | _at(here.cells, moves)
        if here.served:
            alive = (here.served.of(~windows).ravel() | windows == _ALL).nonzero()[0]
            windows, parents, moves = _at(windows, alive), _at(parents, alive), _at(moves, alive)
        skips = np.minimum(_lowest_bit(~windows & (windows + np.uint64(1))), 64)
        order = skips.argsort(kind="stable")
        skips, parents, moves, windows = (_at(each, order) for each in (skips, parents, moves, windows))
        return skips, parents, moves, windows >> skips, _at(states.supplies, parents) + _at(here.uses, moves)

    def _lay(self, position: int, states: States) -> int:
        """Take some states on, and say how many come of them."""
        skips, parents, moves, windows, supplies = self._arcs(position, states)
        ways, weights = _at(states.ways, parents), [move.weight for move in self.plan.moves[position]]
        if self._weighs and set(weights) - {1}:
            ways = _with_room(ways, max(map(abs, weights))) * _at(_ways(weights), moves)
        following, start = States(windows, supplies, ways), 0
        for skip, number in enumerate(np.bincount(skips).tolist()):
            if number:
                self.layers[position + skip].append(following.only(slice(start, start := start + number)))
        return len(ways)


def _position(plan: Plan, beside: Mapping[int, Sequence[int]], position: int) -> _Position:
    moves, width = plan.moves[position], min(64, plan.end - position)
    near = [0] * (width + 1)  # for each bit, the cells that it can serve. The last is for what is past them
    for bit in range(width):
        for other in beside.get(position + bit, ()):
            if other >= position:
                near[min(other - position, width)] |= 1 << bit
    served = Unions(near[:width], always=near[width] | -1 << width) if beside else None
    cells, uses = [move.cells for move in moves], np.array([move.use for move in moves], np.int64)
    by_supply = _blocked([move.run_out for move in moves])
    return _Position(np.array(cells, np.uint64), uses, _blocked(cells), by_supply, served)


def _blocked(blockers: list[int]) -> Unions:
    """From the bits that block each move, to the moves that some bits block. So are those past the last."""
    blocked = [0] * max(blockers, default=0).bit_length()
    for move, mask in enumerate(blockers):
        for bit in bits(mask):
            blocked[bit] |= 1 << move
    return Unions(blocked, always=-1 << len(blockers), words=len(blockers) // 64 + 1)


def _pairs(sets: Array) -> tuple[Array, Array]:
    """Each row's number with each of its set bits."""
    words, flat = sets.shape[1], sets.ravel()
    places = (flat != 0).nonzero()[0]  # several times as fast on booleans
    left, found, lowest = _at(flat, places), [places], [flat[:0]]
    while len(left):
        rest = left & (left - np.uint64(1))
        lowest.append(left ^ rest)
        more = (rest != 0).nonzero()[0]
        left, places = _at(rest, more), _at(places, more)
        found.append(places)
    places, bit = np.concatenate(found), _lowest_bit(np.concatenate(lowest))
    rows = places // words
    return rows, (places - rows * words) * 64 + bit


def _at(values: Array, places: Array) -> Array:
    return values.take(places, mode="wrap")  # none is out of range, and the default mode is slower


def _hashes(windows: Array, supplies: Array) -> Array:
    hashes: Array = (windows ^ windows >> np.uint64(29)) * _GOLDEN + supplies.view(np.uint64)
    return hashes


def _slots(windows: Array, supplies: Array) -> Array:
    return (_hashes(windows, supplies) * _GOLDEN >> np.uint64(64 - _FILTER_BITS)).astype(np.intp)


def _lowest_bit(powers: Array) -> Array:
    """The exponents of powers of 2, read off their floats. For 0 it is above 64."""
    return ((powers.view(np.int64).astype(np.float32).view(np.int32) >> 23) - 127).astype(np.uint8)


def _ways(numbers: list[int]) -> Array:
    return np.array(numbers, np.int64 if max(map(abs, numbers), default=0) >> 62 == 0 else object)


def _with_room(ways: Array, growth: int) -> Array:
    """As Python's own integers, if their sum could otherwise overflow, after growing so many times."""
    is_safe = ways.dtype == object or int(abs(ways).sum(dtype=float)) * growth >> 62 == 0
    return ways if is_safe else ways.astype(object)


def _joined(parts: list[States]) -> States:
    return parts[0] if len(parts) == 1 else States(*map(np.concatenate, zip(*parts)))
