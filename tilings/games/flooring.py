"""Tatami floors by deduction, for Tomoku and for the lettering.

The mats are the options of the floor's exact-cover instance. Each of its items is a quota: between `least`
and `most` of certain mats are laid. A cell takes exactly one, and the tatami rule asks for at least one of
the four dimers beside a point. A puzzle adds quotas of its own. A set of mats is an int, one bit a mat.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from tilings.bit_sets import members
from tilings.budget import Budget
from tilings.cover.encoding import exact_cover
from tilings.cover.incidence import Table
from tilings.cover.instance import DEMAND
from tilings.formats.options import parse_problem
from tilings.geometry.grid import Cell, Placement
from tilings.geometry.square import neighbours
from tilings.model.cells import Piece
from tilings.model.region import Region
from tilings.model.tiling import Tiling, solution

_DEAD_ENDS_BEFORE_RESTART = 20


class Quota(NamedTuple):
    """Between `least` and `most` of `mats` are laid.

    The `kind` says what asks it: the "cell" at `place`, that cell's top left "corner", or a puzzle's clue.
    """

    kind: str
    place: tuple[int, ...]
    mats: int
    least: int
    most: int


class State(NamedTuple):
    """The mats that are laid, and those not yet decided. The rest are ruled out."""

    laid: int
    undecided: int

    def plus(self, mats: int) -> "State":
        return State(self.laid | mats, self.undecided & ~mats)


class Deduction(NamedTuple):
    """What one quota settled. One that settles nothing is a quota that cannot be met."""

    quota: Quota
    laid: int
    ruled_out: int


class Floor:
    """A region with its mats, numbered, and the quotas that make them a tatami tiling."""

    def __init__(self, region: Region) -> None:
        self.region = region
        self._problem = parse_problem(region, "monomer,domino", "tatami")
        cover = exact_cover(self._problem, Budget())
        options = sorted(cover.options, key=lambda option: option.primary[0])
        self.mats: list[Placement] = [tuple(option.primary) for option in options]
        self.bit = {mat: 1 << number for number, mat in enumerate(self.mats)}
        self.bare = State(0, (1 << len(self.mats)) - 1)
        table = Table(replace(cover, options=options))
        self.covering = {cell: table.covering(table.bit[cell]) for cell in region}
        self.quotas: list[Quota] = []
        self._quotas_of: list[tuple[int, ...]] = [()] * len(self.mats)
        for cell, mats in self.covering.items():
            self._require(Quota("cell", cell, mats, 1, 1))
        for item, bounds in cover.bounds.items():
            if bounds == DEMAND:
                self._require(Quota("corner", item[1], table.users[item], 1, 4))

    def plus(self, quotas: Iterable[Quota]) -> "Floor":
        """This floor under more conditions. The mats keep their numbers."""
        floor = copy(self)
        floor.quotas, floor._quotas_of = list(self.quotas), list(self._quotas_of)
        for quota in quotas:
            floor._require(quota)
        return floor

    def _require(self, quota: Quota) -> None:
        for number in members(quota.mats):
            self._quotas_of[number] += (len(self.quotas),)
        self.quotas.append(quota)

    def listed(self, mats: int) -> list[Placement]:
        return [self.mats[number] for number in members(mats)]

    def tiling(self, laid: int) -> Tiling[Piece]:
        return solution(self._problem, self.listed(laid))

    def propagate(self, state: State, changed: int = 0, steps: list[Deduction] | None = None) -> State | None:
        """Unit propagation: draw every direct conclusion, nearest first; `None` if some quota cannot be met.

        A full quota rules out its other mats, and one with none to spare lays all that it has left.
        `changed` holds the mats decided since `state` was last settled; without it every quota is read.
        The conclusions are added to `steps`.
        """
        laid, undecided = state
        quotas, quotas_of = self.quotas, self._quotas_of
        waiting = deque([q for mat in members(changed) for q in quotas_of[mat]] or range(len(quotas)))
        queued = set(waiting)
        while waiting:
            queued.discard(index := waiting.popleft())
            _, _, mats, least, most = quota = quotas[index]
            free, have = undecided & mats, (laid & mats).bit_count()
            reach = have + free.bit_count()
            if have > most or reach < least:
                if steps is not None:
                    steps.append(Deduction(quota, 0, 0))
                return None
            if not free or (have < most and reach > least):
                continue
            forced = free if have < most else 0
            laid, undecided = laid | forced, undecided ^ free
            if steps is not None:
                steps.append(Deduction(quota, forced, free ^ forced))
            for mat in members(free):
                for other in quotas_of[mat]:
                    if other not in queued and other != index:
                        queued.add(other)
                        waiting.append(other)
        return State(laid, undecided)

    def completions(self, state: State, budget: Budget) -> Iterator[int]:
        """Every finished floor that extends `state`, in the order of the mats' numbers."""
        ends = self._search(state, list(self.covering), lambda mats: mats & -mats, budget)
        return (end.laid for end in ends if end)

    def random_completion(self, rng: Random, budget: Budget) -> int:
        """A floor grown outward from a random cell. It is varied, not uniform; there must be one.

        With no added quotas there always is: cut the region out of a brick wall.
        """

        def draw(mats: int) -> int:
            # Dimers get three tickets to a monomer's one, or the edges would be all monomers.
            tickets = [n for n in members(mats) for _ in range(2 * len(self.mats[n]) - 1)]
            return 1 << tickets[rng.randrange(len(tickets))]

        while True:
            cells = self._spreading_from(list(self.covering)[rng.randrange(len(self.covering))])
            # Backtrack only a little: an early mistake may show late, and then a fresh start is quicker.
            for end in islice(self._search(self.bare, cells, draw, budget), _DEAD_ENDS_BEFORE_RESTART):
                if end:
                    return end.laid

    def _spreading_from(self, start: Cell) -> list[Cell]:
        order, seen = [start], {start}
        for cell in order:  # grows as we go: a breadth-first search
            for other in neighbours(cell):
                if other in self.covering and other not in seen:
                    seen.add(other)
                    order.append(other)
        return order + [cell for cell in self.covering if cell not in seen]

    def _search(
        self, state: State, cells: Sequence[Cell], choose: Callable[[int], int], budget: Budget
    ) -> Iterator[State | None]:
        """Each finished floor, and `None` for each dead end, depth first.

        At the first of `cells` that is open, `choose` picks a mat. It is laid, and later ruled out instead.
        """
        stack = [(state, 0, 0)]
        while stack:
            state, changed, position = stack.pop()
            budget.check("laying mats", position, len(cells))
            settled = self.propagate(state, changed)
            if settled is None or not settled.undecided:
                yield settled
                continue
            while not (options := settled.undecided & self.covering[cells[position]]):
                position += 1
            mat = choose(options)
            stack.append((State(settled.laid, settled.undecided ^ mat), mat, position))
            stack.append((settled.plus(mat), mat, position))
