"""The array kernel for puzzles: many moves at each position, of which few fit.

Moves are not tried one by one. Each 12 bits of a state look up the set of moves that they allow, and those
sets are intersected. A state that follows is dropped at once if it walls a cell in, which is looked up too.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf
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


Layers = dict[int, list[States]]


class _Position(NamedTuple):
    cells: Array  # of each move
    uses: Array
    weights: Array | None
    by_window: list[tuple[int, Array]]  # a shift, and for the bits there the moves that they allow
    by_supply: list[tuple[int, Array]]
    reached: list[tuple[int, Array]]  # likewise, the cells that are covered, or beside one that is not


class Tables:
    """A `Sweeper` whose layers are arrays."""

    bytes_a_state, sample = 100, 1000
    weighs = True  # or the moves' weights are only labels

    def __init__(self, plan: Plan, beside: Sequence[Sequence[int]] | None, first: int = 0) -> None:
        """`beside` has, for each position, others of which every move that covers it covers one too.

        Before the position `first`, a window may be too wide for a word.
        """
        self._plan, self._beside, self._first, self.end, self.work = plan, beside, first, plan.end, 0
        self._at: Memo[int, _Position] = Memo(self._position)
        self._skips: dict[int, int] = {}
        self._merging_pays = True
        self._last_chances: Memo[int, list[tuple[int, int]]] = Memo(
            lambda position: [due for at, dues in plan.dues.items() if at < position for due in dues]
        )

    def start(self, budget: Budget) -> Layers:
        plain, counter_bits = Lookahead(self._plan), self._plan.counters.bits
        layers = plain.start(budget)
        while min(layers, default=self.end) < self._first:
            layers = plain.advance(layers, 0, budget)
        found = {}
        for position, layer in layers.items():
            windows = np.array([state >> counter_bits for state in layer], np.uint64)
            supplies = np.array([state & (1 << counter_bits) - 1 for state in layer], np.int64)
            found[position] = [States(windows, supplies, _ways(list(layer.values())))]
        return found

    def advance(self, layers: Layers, room: float, budget: Budget) -> Layers:
        waiting, held = defaultdict(list, layers), self.size(layers)
        while (position := min(waiting, default=self.end)) < self.end:
            budget.check(SWEEPING, position, self.end)
            states = _joined(waiting.pop(position))
            held -= len(states.ways)
            if room == inf:  # a whole sweep always merges
                self._skips.clear()
            states = self._merged(position, self._in_time(position, states))
            for start in range(0, len(states.ways), _AT_ONCE):
                if start and held > room:
                    waiting[position].append(states.only(slice(start, None)))
                    return waiting
                for ahead, following in self._after(position, states.only(slice(start, start + _AT_ONCE))):
                    waiting[ahead].append(following)
                    held += len(following.ways)
            if held > (room if self._merging_pays or room == inf else min(room, _WITHOUT_MERGING)):
                break
        return waiting

    def size(self, layers: Layers) -> int:
        return sum(len(states.ways) for parts in layers.values() for states in parts)

    def split(self, layers: Layers, parts: int) -> list[Layers]:
        batches: list[Layers] = [{} for _ in range(parts)]
        while layers:
            position, waiting = layers.popitem()
            states = _joined(waiting)
            for k in range(min(parts, len(states.ways))):
                batches[(k + position) % parts][position] = [
                    States(*(each[k::parts].copy() for each in states))
                ]
        return batches

    def thin(self, layers: Layers, position: int) -> int:
        states = self._in_time(position, _joined(layers[position]))
        total = int(_with_room(states.ways, 1).sum())
        if len(states.ways) > self.sample:
            unit = total // self.sample
            units = np.diff(_with_room(states.ways, 1).cumsum() // unit, prepend=0)
            states = States(states.windows, states.supplies, units * unit).only(units.nonzero()[0])
        layers[position] = [states]
        return total

    def total(self, layers: Layers) -> int:
        ends = (zip(states.supplies.tolist(), states.ways.tolist()) for states in layers.get(self.end, ()))
        return sum(ways for end in ends for supply, ways in end if self._plan.deadline[supply] == self.end)

    def solutions(self, most: float, budget: Budget) -> Solutions | int | None:
        """As `solutions.every`: sweep forward and keep the layers, and then go back over what can finish."""
        self.weighs = False
        waiting, kept = defaultdict(list, self.start(budget)), []
        while (position := min(waiting, default=self.end)) < self.end:
            budget.check(SWEEPING, position, self.end)
            self._skips.clear()
            states = self._merged(position, self._in_time(position, _joined(waiting.pop(position))))
            for start in range(0, len(states.ways), _AT_ONCE):
                kept.append((position, part := states.only(slice(start, start + _AT_ONCE))))
                for ahead, following in self._after(position, part):
                    waiting[ahead].append(following)
                if self.work > most:
                    return None
        ends = {supply for states in waiting[self.end] for supply in states.supplies.tolist()}
        finished, none = (
            [each for each in ends if self._plan.deadline[each] == self.end],
            Solutions(None, None, 1),
        )
        onward: dict[tuple[int, int, int], Any] = {(self.end, 0, supply): none for supply in finished}
        marks = np.zeros(1 << _FILTER_BITS, bool)  # a state that can finish has its hash marked
        marks[_slots(np.zeros(len(finished), np.uint64), np.array(finished, np.int64))] = True
        for position, states in reversed(kept):
            budget.check("sweeping back", self.end - position, self.end)
            skips, parents, moves, windows, supplies = self._arcs(position, states)
            hits = marks[_slots(windows, supplies)].nonzero()[0]
            before, alive = states.only(parents[hits]), []
            columns = (*(each[hits] for each in (skips, moves, windows, supplies)), *before[:2])
            for k, (skip, move, window, supply, *state) in enumerate(
                zip(*(each.tolist() for each in columns))
            ):
                if rest := onward.get((position + skip, window, supply)):
                    key = position, state[0], state[1]
                    onward[key] = onward.get(key, 0) + rest * self._plan.moves[position][move].weight
                    alive.append(k)
            marks[_slots(before.windows[alive], before.supplies[alive])] = True
        found: Solutions | int = onward.get((0, 0, self._plan.counters.start), 0)
        return found

    def _in_time(self, position: int, states: States) -> States:
        """Those that have passed no tile's last chance without it."""
        if not (dues := self._last_chances[position]):
            return states
        is_alive = np.all([states.supplies & counter >= least for counter, least in dues], axis=0)
        return states.only(is_alive.nonzero()[0])

    def _merged(self, position: int, states: States) -> States:
        """Equal states become one, for as long as that pays at this position."""
        if (before := len(states.ways)) < 2 or self._skips.get(position):
            self._skips[position] = max(0, self._skips.get(position, 0) - 1)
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
        look()
        self.work += len(states.ways)
        parents, moves = _pairs(
            _lookup(here.by_window, states.windows) & _lookup(here.by_supply, states.supplies)
        )
        windows = _at(states.windows, parents) | _at(here.cells, moves)
        if here.reached:
            alive = (_lookup(here.reached, windows, np.bitwise_or) | windows == _ALL).nonzero()[0]
            windows, parents, moves = _at(windows, alive), _at(parents, alive), _at(moves, alive)
        skips = np.minimum(_lowest_bit(~windows & (windows + np.uint64(1))), 64)
        order = skips.argsort(kind="stable")
        skips, parents, moves = _at(skips, order), _at(parents, order), _at(moves, order)
        return (
            skips,
            parents,
            moves,
            _at(windows, order) >> skips,
            _at(states.supplies, parents) + _at(here.uses, moves),
        )

    def _after(self, position: int, states: States) -> Iterator[tuple[int, States]]:
        skips, parents, moves, windows, supplies = self._arcs(position, states)
        ways = _at(states.ways, parents)
        if (weights := self._at[position].weights) is not None:
            ways = _with_room(ways, int(abs(weights).max())) * _at(weights, moves)
        following, start = States(windows, supplies, ways), 0
        for skip, number in enumerate(np.bincount(skips).tolist()):
            if number:
                yield position + skip, following.only(slice(start, start := start + number))

    def _position(self, position: int) -> _Position:
        moves = self._plan.moves[position]
        weights = [move.weight for move in moves if self.weighs]
        return _Position(
            np.array([move.cells for move in moves], np.uint64),
            np.array([move.use for move in moves], np.int64),
            None if set(weights) <= {1} else _ways(weights),
            _allowed([move.cells for move in moves]),
            _allowed([move.run_out for move in moves]),
            self._reached(position),
        )

    def _reached(self, position: int) -> list[tuple[int, Array]]:
        if self._beside is None:
            return []
        near = [0] * 65  # for each bit, the cells that it can serve. The last is for what is past the window
        for bit, others in enumerate(self._beside[position : position + 64]):
            for other in others:
                if other >= position:
                    near[min(other - position, 64)] |= 1 << bit
        always = near[64] | _ALL << min(64, self.end - position) & _ALL
        tables = []
        for shift in range(0, min(64, self.end - position), 13):
            table = np.array([always], np.uint64)
            for served in (near[:64] + [0] * 13)[shift : shift + 13]:
                table = np.concatenate([table | np.uint64(served), table])
            tables.append((shift, table))
        return tables


def _allowed(blockers: list[int]) -> list[tuple[int, Array]]:
    """Tables from some bits of a state to the moves that they allow. A row has a bit for each move."""
    words, width = len(blockers) // 64 + 1, max(blockers, default=0).bit_length()
    blocked = [0] * (width + _CHUNK)
    for move, mask in enumerate(blockers):
        for bit in bits(mask):
            blocked[bit] |= 1 << move

    def row(moves: int) -> Array:
        return np.frombuffer(moves.to_bytes(8 * words, "little"), "<u8").reshape(1, words)

    every, tables = (1 << len(blockers)) - 1, []
    for shift in range(0, width or 1, _CHUNK):
        table = row(every)
        for moves in blocked[shift : min(shift + _CHUNK, width)]:
            table = np.concatenate([table, table & row(every ^ moves)])
        tables.append((shift, table))
    return tables


def _lookup(tables: list[tuple[int, Array]], states: Array, join: Any = np.bitwise_and) -> Array:
    states, found = states.view(np.int64), None
    for shift, table in tables:
        rows = table.take((states >> shift & len(table) - 1).astype(np.intp, copy=False), axis=0, mode="clip")
        found = rows if found is None else join(found, rows, out=found)
    assert found is not None
    return found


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
