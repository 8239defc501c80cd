"""The transfer-matrix method: the counts of a strip at every length, from two plans.

The plan of a longer strip is that of a shorter with one more *period* of moves put in:

    short   head        | tail
    long    head | body | tail         a(k) = head . T^k . tail, where T is the body as a linear map

T acts on the finitely many states that can lie at a cut, so the counts obey a linear recurrence.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count, takewhile
from operator import eq, mul
from random import Random
from typing import Any

from tilings.budget import Budget, watched
from tilings.cover.instance import ExactCover
from tilings.engines import recurrences
from tilings.engines.frontier.graph import FrontierGraph
from tilings.engines.frontier.plan import Plan
from tilings.engines.recurrences import Series
from tilings.engines.walks import StateGraph

Graph = StateGraph[int, Any]
Node = tuple[int, int]
"""A position and a state."""

_STAGE = "building the transfer matrix"


class Segment:
    """The arcs from some nodes up to a later position, as a sparse linear map.

    It is kept one position at a time: multiplied out, a row of the board would have far more entries.

    Attributes:
        exits: The nodes at which the arcs arrive, at `stop` or past it.
    """

    def __init__(self, graph: Graph, entries: Sequence[Node], stop: int, budget: Budget) -> None:
        layers: defaultdict[int, dict[int, int]] = defaultdict(dict)
        numbers = count()
        for position, state in entries:
            layers[position][state] = next(numbers)
        self._arcs = sources, targets, weights = array("l"), array("l"), list[int]()
        for position in range(min(layers, default=stop), stop):
            for state, source in budget.watch(layers.pop(position, {}).items(), _STAGE, 64):
                for _, weight, ahead, following in graph.after(position, state):
                    if following not in (layer := layers[ahead]):
                        layer[following] = next(numbers)
                    sources.append(source)
                    targets.append(layer[following])
                    weights.append(weight)
        self._size = next(numbers)
        self.exits = {(at, state): number for at, layer in layers.items() for state, number in layer.items()}

    def forward(self, vector: list[int]) -> list[int]:
        """From the ways to reach each entry, the ways to reach every node, by its number."""
        ways = vector + [0] * (self._size - len(vector))
        for source, target, weight in watched(zip(*self._arcs), 4096, _STAGE):
            if here := ways[source]:
                ways[target] += here if weight == 1 else here * weight
        return ways

    def backward(self, ends: Sequence[int]) -> list[int]:
        """For every node, the ways from it to the nodes with these numbers."""
        ways = [0] * self._size
        for number in ends:
            ways[number] = 1
        for source, target, weight in watched(zip(*map(reversed, self._arcs))):
            ways[source] += ways[target] * weight
        return ways


class Transfer:
    """The total weights of a short graph, of a long one, and of each that goes on in the same way.

    The long one is given, and for both what decides the arcs at each position. A path counts if its last
    state `is_final`.
    """

    def __init__(
        self,
        graph: Graph,
        short: Sequence[object],
        long: Sequence[object],
        budget: Budget,
        is_final: Callable[[int], bool] = lambda state: True,
    ) -> None:
        self._budget = budget
        cut, period = _body(short, long)
        head = Segment(graph, [(0, graph.start)], cut, budget)
        # Go round the body until no new state arrives, each time from the new ones only.
        states = dict.fromkeys(fresh := list(head.exits))
        while fresh:
            arriving = Segment(graph, fresh, cut + period, budget).exits
            fresh = [node for at, state in arriving if (node := (at - period, state)) not in states]
            states |= dict.fromkeys(fresh)
        self._body = Segment(graph, list(states), cut + period, budget)
        self._arriving = [self._body.exits.get((at + period, state)) for at, state in states]
        reached = head.forward([1])
        self._start = [reached[head.exits[node]] if node in head.exits else 0 for node in states]
        # The tail is one period further on in the long plan than in the short.
        tail = Segment(graph, [(at + period, state) for at, state in states], graph.end, budget)
        ends = [number for (_, state), number in tail.exits.items() if is_final(state)]
        self._finish = tail.backward(ends)[: len(states)]

    def _step(self, vector: list[int]) -> list[int]:
        ways = self._body.forward(vector)
        return [0 if number is None else ways[number] for number in self._arriving]

    def series(self, enough: int | None = None) -> Series:
        """The generating function. If `enough` terms come sooner than its proof, then just those terms.

        The proof is a bound on the order. The number of states is one, by the Cayley-Hamilton theorem. A far
        smaller one is usually the degree of a polynomial in T that takes the start to 0. That is guessed
        from a random mix of the states (Wiedemann, 1986), and then checked exactly.
        """
        random = Random(0)
        mix = [random.getrandbits(20) for _ in self._start]
        counts, mixed, vector = list[int](), list[int](), self._start
        while True:
            for _ in range(8 + len(counts) // 4):
                self._budget.check("applying the transfer matrix", len(counts))
                vector = self._step(vector) if counts else vector
                counts.append(sum(map(mul, self._finish, vector)))
                mixed.append(sum(map(mul, mix, vector)))
                if len(counts) == enough:
                    return Series(counts, [1])
            if len(counts) >= 2 * len(mix) or self._is_annihilated(mixed):
                return recurrences.fit(counts, self._budget)

    def _is_annihilated(self, mixed: list[int]) -> bool:
        """Whether a polynomial in T, of degree at most half as many as these, takes the start to 0."""
        if 2 * recurrences.complexity(mixed, self._budget) + 4 > len(mixed):
            return False
        if (series := recurrences.guess(mixed, self._budget)) is None:
            return False
        vector = [0] * len(self._start)
        for coefficient in series.denominator + [0] * (series.start + 1 - len(series.denominator)):  # Horner
            self._budget.check("proving the recurrence")
            vector = [ways + coefficient * first for ways, first in zip(self._step(vector), self._start)]
        return not any(vector)


def of_covers(short: ExactCover, long: ExactCover, budget: Budget) -> Transfer:
    """That of two instances."""
    plans = [Plan(cover, budget, endless=True) for cover in (short, long)]
    first, second = ([sorted(moves) for moves in watched(plan.moves)] for plan in plans)
    return Transfer(FrontierGraph(plans[1], budget), first, second, budget, plans[1].counters.owes_nothing)


def _body(first: Sequence[object], second: Sequence[object]) -> tuple[int, int]:
    """Where the period that is put in starts, and its length."""
    head = sum(takewhile(bool, map(eq, first, second)))
    cut = len(first) - sum(takewhile(bool, map(eq, reversed(first), reversed(second))))
    period = len(second) - len(first)
    assert cut + period <= head, "the body must already repeat in the short plan"
    return cut, period
