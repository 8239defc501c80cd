"""Every solution, depth first. If they are few and far between, the sweep that counts them finds the rest.

The sweep only adds and multiplies. Give it, in the place of numbers, *sets of solutions* that can be added
and multiplied, and it returns all the solutions. It merges equal states, looks ahead and breaks symmetry, so
it is many times as fast as the walk. But it gives nothing until it ends, and so is only ever tried.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from tilings.budget import Budget, watched
from tilings.cover.instance import ExactCover, Option
from tilings.engines import batches, walks
from tilings.engines.frontier import puzzles
from tilings.engines.frontier.graph import FrontierGraph
from tilings.engines.frontier.plan import Plan
from tilings.engines.symmetry import Permutation, break_symmetry, images
from tilings.engines.walks import Arc

_PATIENCE = 5_000  # states that the walk may visit in vain before the sweep is tried
_STATES_TO_A_SOLUTION = 4  # for each of its options; a walk that needs no more is not in vain
_FIRST_TRY = 1_500_000  # states
_NEVER = 1 << 64
_MOST_ITEMS = 200  # a larger instance seldom has few solutions and a sweep that ends
_MOST_HELD = 5_000_000  # options, in all the solutions


class _Swept(Exception):
    """The walk need not go on."""


class _Lister(FrontierGraph):
    """A graph that notices when it is walked in vain."""

    def __init__(self, cover: ExactCover, group: Callable[[], Sequence[Permutation]], budget: Budget) -> None:
        super().__init__(Plan(cover, budget), budget)
        self._cover, self._group, self._budget = cover, group, budget
        self.credit, self._allowed = _PATIENCE, _FIRST_TRY

    def after(self, position: int, state: int) -> list[Arc[Option, int]]:
        self.credit -= 1
        if self.credit < 0 and self.end <= _MOST_ITEMS and not self.plan.has_demands:
            allowed, self._allowed = self._allowed, _NEVER  # unless it only runs out of states
            if every := batches.if_it_fits(partial(self._sweep, allowed), self._budget):
                raise _Swept(every)
            self.credit = self._allowed // 40  # so the walk, whose steps are slower, gets about as much time
        return super().after(position, state)

    def _sweep(self, allowed: int, budget: Budget) -> Iterator[list[Option]] | None:
        """All the solutions, in the walk's order, unless that takes too many states."""
        cover, options = self._cover, list(self._cover.options)
        number = {cover.image(option): k for k, option in enumerate(watched(options))}
        broken = break_symmetry(cover, group := self._group(), budget)
        numbered = [option._replace(weight=number[cover.image(option)]) for option in watched(broken.options)]
        if (found := puzzles.every(replace(cover, options=numbered), budget, allowed)) is None:
            self._allowed = 4 * allowed
            return None
        moves = images(cover, group[:1] if broken is cover else group)
        if found and found.number * len(moves) * len(next(iter(found))) > _MOST_HELD:
            return None
        rank = {item: k for k, item in enumerate(cover.primary)}
        start = [min(map(rank.__getitem__, option.primary)) for option in watched(options)]
        every = {
            tuple(sorted(map(move.__getitem__, each), key=start.__getitem__))
            for each in watched(found or (), 64)
            for move in moves
        }
        return ([options[k] for k in each] for each in watched(sorted(every), 64))


def solutions(
    cover: ExactCover,
    group: Callable[[], Sequence[Permutation]],
    budget: Budget,
    hopeless: Callable[[list[Option], int], bool],
) -> Iterator[list[Option]]:
    """At the first open item, try each option in the instance's order. `hopeless` is as for `walks.paths`."""
    graph, given = _Lister(cover, group, budget), 0
    try:
        for path in walks.paths(graph, budget, hopeless):
            given, graph.credit = given + 1, graph.credit + _STATES_TO_A_SOLUTION * len(path)
            yield path
    except _Swept as swept:
        yield from islice(swept.args[0], given, None)
