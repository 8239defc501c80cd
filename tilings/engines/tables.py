"""What the engines keep things in: dead ends, tables that fill themselves, and layers."""

from collections.abc import Callable, Hashable, Iterator
from itertools import chain, islice
from typing import TypeVar

from tilings import memory
from tilings.budget import Budget, look

Key = TypeVar("Key")
Value = TypeVar("Value")

_SHARE_OF_MEMORY = 0.15  # several tables, and the proof finders, live within the same limit
# No more than in the browser, since what a search remembers decides which tiling it finds.
_MOST_BYTES = memory.BROWSER_LIMIT_MB * memory.MB * _SHARE_OF_MEMORY
_BYTES_PER_ENTRY = 200  # a slot in a growing set, a tuple, and the headers of its integers


def room_for(budget: Budget, bits_per_entry: int) -> int:
    """How many entries one of a search's tables may hold."""
    room = min(budget.memory_limit * memory.MB * _SHARE_OF_MEMORY, _MOST_BYTES)
    return max(2, int(room) // (_BYTES_PER_ENTRY + bits_per_entry // 7))


class DeadEnds:
    """A set that forgets its older half when it is full. Forgetting costs time, and never an answer."""

    def __init__(self, budget: Budget, bits_per_state: int) -> None:
        self._half = room_for(budget, bits_per_state) // 2
        self._newer: set[Hashable] = set()
        self._older: set[Hashable] = set()

    def __contains__(self, state: Hashable) -> bool:
        return state in self._newer or state in self._older

    def add(self, state: Hashable) -> None:
        """Remember that `state` leads nowhere."""
        if len(self._newer) >= self._half:
            self._older, self._newer = self._newer, set()
        self._newer.add(state)


class Memo(dict[Key, Value]):
    """A dictionary that computes what it lacks. A hit costs less than a call to a cached function."""

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._compute(key)
        return value


def reduced(layer: dict[Key, int], modulus: int | None) -> dict[Key, int]:
    """A layer's numbers modulo `modulus`, if there is one. It waits until they are well past it."""
    if modulus is None or max(layer.values(), default=0) >> 60 < modulus:
        return layer
    return {state: ways % modulus for state, ways in layer.items()}


def paced(
    layer: dict[Key, Value], check: Callable[[], object] = look, every: int = 512
) -> Iterator[tuple[Key, Value]]:
    """A layer's items, with a `check` now and then. Unlike `watched`, it costs an inner loop nothing."""
    items = iter(layer.items())

    def run(_: int) -> Iterator[tuple[Key, Value]]:
        check()
        return islice(items, every)

    return chain.from_iterable(map(run, range(0, len(layer), every)))
