"""A count in bounded memory: when its layers outgrow the room, go on depth first, in batches of states.

    whole sweep ----+-- half ----+-- quarter ---- end      The total is the sum over the batches. States are
                    |            +-- quarter ---- end      still merged within each, but not between two.
                    +-- half ---- end                      So memory is bought with time.

Batches are independent, so workers can share them. They are dealt out evenly, so the share of them that is
finished is about the share of the work.
"""

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from functools import lru_cache
from itertools import accumulate, islice, pairwise
from math import inf
from typing import Any, Self, TypeVar

from tilings import memory
from tilings.budget import Budget, GaveUp, in_force
from tilings.engines import walks
from tilings.parallel import as_finished

T = TypeVar("T")

STAGE = "counting in batches"
_USABLE = 0.6  # of the memory limit
_FEWEST_IN_A_BATCH = 2000
_LEAST_SHARE = 2.0**-26  # of one batch. So many would take weeks


class Sweeper:
    """A *sweeper*: a count under way on any graph of states. The faster sweepers are its subclasses.

    Attributes:
        layers: For some positions, the states that wait there, with their ways. The start has `one`.
        work: How many states it has gone through.
    """

    bytes_a_state = 250  # at the worst moment
    sample = 300  # states that are enough for an estimate, or to start a job

    def __init__(self, graph: walks.StateGraph[Any, Any], modulus: int | None = None, one: Any = 1) -> None:
        self._graph, self._modulus, self.end, self.work = graph, modulus, graph.end, 0
        self.layers: defaultdict[int, Any] = defaultdict(dict, {0: {graph.start: one}})

    @property
    def position(self) -> int:
        """The first at which states wait."""
        return min(self.layers, default=self.end)

    @property
    def is_finished(self) -> bool:
        return self.position == self.end

    def size(self) -> int:
        return sum(map(len, self.layers.values()))

    def step(self, position: int, budget: Budget) -> None:
        """Take the states at one position on to later ones."""
        walks.step(self._graph, self.layers, position, budget, self._modulus)

    def advance(self, room: float, budget: Budget) -> None:
        """Sweep on by at least a step: to the end, or until there are more states than room for them."""
        while (position := self.position) < self.end:
            self.work += len(self.layers[position])
            self.step(position, budget)
            if self.size() > room:
                break

    def total(self) -> Any:
        """The ways of the states at the end."""
        return sum(self.layers[self.end].values())

    def finish(self, budget: Budget) -> Any:
        """The total, in one sweep. Even if that fails, the layers are let go."""
        try:
            self.advance(inf, budget)
            return self.total()
        finally:
            self.layers.clear()

    def estimate(self, budget: Budget) -> int:
        """The nodes in the tree of all partial paths, if every weight is 1, from a sample of each layer.

        This is Knuth's estimate of a backtrack, stratified by position.
        """
        nodes = 0
        while not self.is_finished:
            nodes += self._thin(self.position)
            self.advance(0, budget)
        return nodes

    def split(self, parts: int) -> list[Self]:
        """Deal the states out, to sweepers that share this one's tables."""
        batches = [self.holding(defaultdict(self.layers.default_factory)) for _ in range(parts)]
        while self.layers:
            position, layer = self.layers.popitem()
            for k, hand in enumerate(self._dealt(layer, parts), position):
                batches[k % parts].layers[position] = hand
        return batches

    def holding(self, layers: defaultdict[int, Any]) -> Self:
        batch = copy(self)
        batch.layers = layers
        return batch

    def _dealt(self, layer: Any, parts: int) -> Iterable[Any]:
        return (dict(islice(layer.items(), k, None, parts)) for k in range(min(parts, len(layer))))

    def _thin(self, position: int) -> int:
        """Keep only a `sample` of the states at a position, with the ways of them all. Returns those."""
        total: int = sum((layer := self.layers[position]).values())
        if len(layer) > self.sample:
            unit = total // self.sample
            units = pairwise(so_far // unit for so_far in accumulate(layer.values(), initial=0))
            self.layers[position] = {state: unit * (b - a) for state, (a, b) in zip(layer, units) if a < b}
        return total


Maker = Callable[[Budget], Sweeper]
"""Makes the same sweeper on any machine. It is picklable."""


def if_it_fits(work: Callable[[Budget], T], budget: Budget) -> T | None:
    """What the work gives, or `None` if it runs out of memory."""
    try:
        with budget:  # which lets go of its tables
            return work(budget)
    except GaveUp as error:
        if error.reason != "memory":
            raise
    budget.forgive_memory()
    return None


def unless_too_large(make: Maker, budget: Budget, sweep: Callable[[Budget], int] | None = None) -> int:
    """What one sweep counts, by default the sweeper's. If it runs out of memory, the same in batches."""
    found = if_it_fits(sweep or (lambda budget: make(budget).finish(budget)), budget)
    return total(make, budget) if found is None else found


def total(make: Maker, budget: Budget, parts: int = 64) -> int:
    """The total weight. Workers are given it in so many parts."""
    sweeper = make(budget)
    if budget.executor is not None:
        sweeper.advance(min(parts * sweeper.sample, _room(sweeper, 0, budget)), budget)
    if budget.executor is None or sweeper.is_finished:
        return _depth_first(sweeper, budget)
    recipe, found = pickle.dumps(make), 0
    with budget.sharing(STAGE) as note:
        jobs = [(recipe, batch.layers) for batch in sweeper.split(parts)]
        for done, (_, ways) in enumerate(as_finished(_job, jobs, budget, STAGE), 1):
            found += ways
            note(done / parts)
    return found


def _depth_first(first: Sweeper, budget: Budget) -> int:
    stack, found, done = [(1.0, first)], 0, 0.0
    with budget.sharing(STAGE) as note:
        while stack:
            share, batch = stack.pop()
            if share < _LEAST_SHARE:
                budget.finding = "In batches that fit, it would take weeks or more."
                raise budget.give_up("memory")
            batch.advance(_room(batch, sum(other.size() for _, other in stack), budget), budget)
            if batch.is_finished:
                found, done = found + batch.total(), done + share
                note(done)
            else:
                stack += [(share / 2, half) for half in batch.split(2)]
    return found


def _room(sweeper: Sweeper, held: int, budget: Budget) -> float:
    """A third of what is left: a step may overshoot, and the batches to come need some too."""
    fitting = _USABLE * budget.memory_limit * memory.MB / sweeper.bytes_a_state
    return max(_FEWEST_IN_A_BATCH, (fitting - held) / 3)


@lru_cache(1)
def _made(recipe: bytes) -> Sweeper:
    """A worker keeps its tables from one job to the next."""
    make: Maker = pickle.loads(recipe)
    return make(in_force())


def _job(job: tuple[bytes, defaultdict[int, Any]], budget: Budget) -> int:
    return _depth_first(_made(job[0]).holding(job[1].copy()), budget)
