"""The array kernel: a step sends the ways of all the states along a route, and adds up those that meet.

To find a *route*, lay each move on all the sorted states that it fits. They stay sorted, so sorting what
comes of it only merges a few runs. After a few lines of a board the same states meet the same moves in every
line, so the routes of a small layer are kept and used again.

A large layer is dealt into *shards* by the bits that the next few cells do not touch. States of different
shards cannot meet before those cells are passed, so each shard goes through them alone. It stays in the
processor's cache, and the layer is never held twice.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from tilings.budget import look
from tilings.engines.frontier.arrays import limbs
from tilings.engines.frontier.arrays.limbs import Array
from tilings.engines.frontier.arrays.tables import Unions
from tilings.engines.frontier.kernel import Masks, Shuffle, Stretch, touched_bits

_SHARD = 30_000  # states
_MOST_SHARDS = 2048
_SAMPLE = 1000
_MOST_ROUTED = 100_000  # states in a layer. The routes of a line take some fifty times their memory
_MOST_ARRIVALS = 3_000_000  # in all the routes that are kept
_GOLDEN = -0x61C8864680B583EB  # 2^64 over the golden ratio, for Fibonacci hashing


class _Shard(NamedTuple):
    states: Array
    ways: Array

    def only(self, chosen: np.ndarray) -> "_Shard":
        return _Shard(self.states[chosen], limbs.columns(self.ways, chosen))


class _Route(NamedTuple):
    """The states before and after a step, and the arrivals at those in order."""

    before: Array
    after: Array
    lasts: np.ndarray  # each state's last arrival
    sources: np.ndarray  # each arrival's place in `before`
    weights: Array | None  # each arrival's, unless all are 1


class Arrays:
    """A `Kernel` whose layer is a list of shards. A state may be in several, and then its ways add up."""

    def __init__(self, layer: dict[int, int], modulus: int | None, counter_bits: int = 0) -> None:
        self._modulus, self._counter_bits = modulus, counter_bits
        self._routes: dict[object, _Route] = {}
        self._arrivals = 0
        ways = [number % modulus for number in layer.values()] if modulus else list(layer.values())
        self._shards = [_Shard(np.array(list(layer), np.int64), limbs.from_ints(ways))]

    def __getstate__(self) -> dict[str, object]:
        """A copy, here or for a worker, has a list of its own and no routes."""
        return vars(self) | {"_shards": list(self._shards), "_routes": {}, "_arrivals": 0}

    def __len__(self) -> int:
        return sum(len(shard.states) for shard in self._shards)

    def layer(self) -> dict[int, int]:
        states, ways = self._joined(self._shards)
        return dict(zip(states.tolist(), limbs.to_ints(ways)))

    def advance(self, stretch: Stretch) -> int:
        number = self._shards_for(len(self))
        room = _MOST_ARRIVALS if len(self) <= _MOST_ROUTED and not self._counter_bits else 0
        size, untouched = self._untouched(stretch, number) if number > 1 else (len(stretch), 0)
        done: list[_Shard] = []
        for shard in self._dealt(number, untouched):
            for passed, moves in enumerate(stretch[:size], 1):
                shard = self._step(shard, moves, room)
                if not done and len(shard.states) > 3 * _SHARD:  # the layer grows fast: deal again soon
                    size = passed
                    break
            done.append(shard)
        self._shards = done
        return size

    def keep_supplied(self, counter: int, least: int) -> None:
        """Drop the states in which the bits of this counter come to less than `least`."""
        for number, shard in enumerate(self._shards):
            self._shards[number] = shard.only(np.flatnonzero(shard.states & counter >= least))

    def merge_mirrored(self, mirror: Shuffle) -> None:
        mirrored = _shuffler(mirror)
        for number, (states, ways) in enumerate(self._shards):
            self._shards[number] = _Shard(np.minimum(states, mirrored(states)), ways)

    def images(self, shuffles: Sequence[Shuffle]) -> Self:
        total = type(self)({}, self._modulus)
        total._shards = [
            _Shard(move(s.states), s.ways) for move in map(_shuffler, shuffles) for s in self._shards
        ]
        return total

    def dot(self, other: Self) -> int:
        number, total = self._shards_for(len(self) + len(other)), 0
        for ours, theirs in zip(self._dealt(number, -1), other._dealt(number, -1)):
            look()
            _, here, there = np.intersect1d(ours[0], theirs[0], assume_unique=True, return_indices=True)
            total += limbs.dot(ours.only(here).ways, theirs.only(there).ways)
        return total

    def _step(self, shard: _Shard, moves: tuple[Masks, ...], room: int) -> _Shard:
        ways = limbs.with_room(shard.ways, 1 + sum([weight for _, _, weight in moves]), self._modulus)
        route = self._routes.get(key := (moves, len(shard.states), int(shard.states.sum())))
        if route is None or not (route.before is shard.states or np.array_equal(route.before, shard.states)):
            route = self._routes[key] = _route(shard.states, moves, self._counter_bits)
            self._arrivals += len(route.sources) + len(route.before)
        if self._arrivals > room:
            self._routes, self._arrivals = {}, 0
        look(16 * len(route.sources) * len(ways))
        arriving = limbs.columns(ways, route.sources)
        if route.weights is not None:
            arriving *= route.weights
        return _Shard(route.after, limbs.sums_of_runs(arriving, route.lasts))

    @staticmethod
    def _shards_for(states: int) -> int:
        return min(1 + states // _SHARD, _MOST_SHARDS) if 2 * states > 5 * _SHARD else 1

    def _untouched(self, stretch: Stretch, shards: int) -> tuple[int, int]:
        """As many positions as leave enough variety in the untouched bits to deal by, and those bits."""
        every = 1 + len(self) // _SAMPLE
        sample = np.concatenate([shard.states[::every] for shard in self._shards])
        for parts in range(1, len(stretch) + 1):
            size = -(-len(stretch) // parts)
            untouched = ~touched_bits(stretch[:size], self._counter_bits) & ((1 << 63) - 1)
            if len(set((sample & untouched).tolist())) >= min(4 * shards, len(sample) // 5):
                return size, untouched
        return 1, -1

    def _dealt(self, number: int, mask: int) -> Iterator[_Shard]:
        """Empty the layer into this many sorted shards, by a hash of these bits."""
        piles: list[list[_Shard]] = [[] for _ in range(number)]
        while self._shards:
            look()
            shard = self._shards.pop()
            if number == 1:
                piles[0].append(shard)
                continue
            hashed = (shard.states & mask) * _GOLDEN >> 48 & 0xFFFF
            pile_of = (hashed * number >> 16).astype(np.uint16)
            ends = np.bincount(pile_of, minlength=number).cumsum()
            for pile, chosen in zip(piles, np.split(pile_of.argsort(kind="stable"), ends)):
                if len(chosen) or not pile:
                    pile.append(shard.only(chosen))
        while piles:
            yield self._joined(piles.pop())

    def _joined(self, shards: list[_Shard]) -> _Shard:
        states = np.concatenate([shard.states for shard in shards])
        look(16 * len(states) * (len(shards[0].ways) + 2))
        # After a fold, a shard may hold a state twice.
        ways = limbs.with_room(limbs.side_by_side([s.ways for s in shards]), 2 * len(shards), self._modulus)
        order = states.argsort()
        lasts = _lasts_of_runs(states := states[order])
        return _Shard(states[lasts], limbs.sums_of_runs(limbs.columns(ways, order), lasts))


def _shuffler(shuffle: Shuffle) -> Callable[[Array], Array]:
    images = Unions([1 << place for place in shuffle])
    return lambda states: images.of(states).ravel().view(np.int64)


def _route(states: Array, moves: tuple[Masks, ...], bits: int) -> _Route:
    is_covered = states & (1 << bits) != 0
    covered, free = np.flatnonzero(is_covered), np.flatnonzero(~is_covered)
    sources, targets, free_states = [covered], [states[covered]], states[free]
    for blockers, addition, _ in moves:
        fitting = (free_states & blockers == 0).nonzero()[0]
        sources.append(free[fitting])
        targets.append(free_states[fitting] + addition)
    placed = np.concatenate(targets)
    look(32 * len(placed))
    following = placed >> (bits + 1) << bits | placed & ((1 << bits) - 1) if bits else placed >> 1
    order = following.argsort(kind="stable")
    weights = None
    if any(weight != 1 for _, _, weight in moves):
        weights = np.repeat([1, *(weight for _, _, weight in moves)], list(map(len, sources)))[order]
    lasts = _lasts_of_runs(following := following[order])
    return _Route(states, following[lasts], lasts, np.concatenate(sources)[order], weights)


def _lasts_of_runs(states: Array) -> np.ndarray:
    """Where each run of equal states ends."""
    is_last = np.ones(len(states), bool)
    np.not_equal(states[1:], states[:-1], out=is_last[:-1])
    return is_last.nonzero()[0]
