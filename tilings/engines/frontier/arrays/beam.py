"""The layers of `cheapest` as arrays. Ties fall as in its dictionaries, so the same solutions are found."""

from collections import defaultdict
from collections.abc import Iterator
from sys import maxsize
from typing import NamedTuple

import numpy as np

from tilings.budget import look
from tilings.cover.instance import Option
from tilings.engines.frontier.arrays.limbs import Array
from tilings.engines.frontier.plan import Move, Plan

_LONG_HISTORY = 1_000_000  # states


class _Arrivals(NamedTuple):
    """Ways to states, in the order in which they were found."""

    states: Array
    costs: Array
    parents: Array  # each state's predecessor, as a place in the history
    options: Array

    def only(self, chosen: np.ndarray) -> "_Arrivals":
        return _Arrivals(*(column[chosen] for column in self))


class BeamArrays:
    """For each position ahead its arrivals, and for each state passed its predecessor and last option."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        start = _Arrivals(*np.array([[plan.counters.start], [0], [-1], [-1]]))
        self._ahead: defaultdict[int, list[_Arrivals]] = defaultdict(list, {0: [start]})
        self._layer = start
        self._options: list[Option] = []
        self._history: list[tuple[Array, Array]] = []
        self._remembered = self._needed = 0

    def gather(self, position: int, beam: int) -> int:
        if position not in self._ahead:
            return 0
        arrivals = _joined(self._ahead.pop(position))
        order = arrivals.states.argsort(kind="stable")
        states, costs = arrivals.states[order], arrivals.costs[order]
        is_first = np.concatenate([[True], states[1:] != states[:-1]])
        firsts, run = is_first.nonzero()[0], is_first.cumsum() - 1
        look()
        is_cheapest = costs == np.minimum.reduceat(costs, firsts)[run]
        best = np.minimum.reduceat(np.where(is_cheapest, order, len(order)), firsts)
        self._layer = arrivals.only(best[order[firsts].argsort()])
        if len(firsts) > beam:
            self._layer = self._layer.only(self._layer.costs.argsort(kind="stable")[:beam])
        return len(firsts)

    def advance(self, position: int, moves: list[tuple[int, Move]], allowed: int) -> None:
        states, costs, parents, options = self._layer
        bits, laid = self._plan.counters.bits, []
        for price, move in moves:
            look()
            if price > allowed:
                break
            blockers = move.cells << bits | move.run_out
            fit = np.flatnonzero((states & blockers == 0) & (costs <= allowed - price))
            following = (states[fit] | move.marks << bits) + move.use
            number = np.full(len(fit), len(self._options))
            laid.append(_Arrivals(following, costs[fit] + price, fit + self._remembered, number))
            self._options.append(move.option)
        self._history.append((parents, options))
        self._remembered += len(parents)
        if laid:
            placed = _joined(laid)
            windows, supplies = placed.states >> bits, placed.states & ((1 << bits) - 1)
            skips = np.frexp((windows + 1) & ~windows)[1] - 1  # the lowest bit that is 0
            placed.states[:] = windows >> skips << bits | supplies
            distinct, which = np.unique(supplies, return_inverse=True)
            deadlines = np.array([self._plan.deadline[supply] for supply in distinct.tolist()], np.int64)
            order = placed.parents.argsort(kind="stable")
            order = order[(deadlines[which] >= position + skips)[order]]
            skips = skips[order]
            for skip in np.bincount(skips).nonzero()[0].tolist():
                self._ahead[position + skip].append(placed.only(order[skips == skip]))
        if self._remembered > _LONG_HISTORY + 2 * self._needed:
            self._forget()

    def solutions(self) -> Iterator[Iterator[Option]]:
        if not self.gather(self._plan.end, maxsize):
            return
        parents, options = map(np.concatenate, zip(*self._history, self._layer[2:]))

        def trail(place: int) -> Iterator[Option]:
            while parents[place] >= 0:
                yield self._options[options[place]]
                place = parents[place]

        yield from map(trail, range(self._remembered, len(parents)))

    def _forget(self) -> None:
        """Drop the history that leads to no arrival, which is nearly all of it."""
        waiting = [arrivals.parents for each in self._ahead.values() for arrivals in each]
        is_needed = np.zeros(self._remembered + 1, bool)  # the extra place takes the start's -1
        for parents in waiting:
            is_needed[parents] = True
        kept, end = [], self._remembered
        for parents, options in reversed(self._history):
            look()
            chosen = is_needed[end - len(parents) : end]
            is_needed[parents[chosen]] = True
            kept.append((parents[chosen], options[chosen]))
            end -= len(parents)
        place = is_needed.cumsum() - 1
        place[-1] = -1
        self._history = kept[::-1]
        for parents in waiting + [parents for parents, _ in kept]:
            parents[:] = place[parents]
        self._remembered = self._needed = sum(len(parents) for parents, _ in kept)


def _joined(runs: list[_Arrivals]) -> _Arrivals:
    look(80 * sum(len(run.states) for run in runs))
    return _Arrivals(*map(np.concatenate, zip(*runs)))
