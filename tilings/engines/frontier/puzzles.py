"""Instances whose tiles are all in short supply. Few states are equal, and so the order of the sweep is all.

The twelve pentominoes fill 3 x 4 x 5 by way of a billion states in one order, and of 50 million in another
that lays the cross first. No rule tells which for all pieces and grids. So a long count tries some orders on
a small sample of their states, and takes the best.
"""

from bisect import insort
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from math import inf
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from tilings.budget import Budget, watched
from tilings.cover.instance import GAP, ExactCover, Item
from tilings.engines import batches
from tilings.engines.frontier import arrays
from tilings.engines.frontier.lookahead import Lookahead
from tilings.engines.frontier.plan import Plan
from tilings.engines.frontier.solutions import Solutions
from tilings.engines.symmetry import Permutation, break_symmetry

if TYPE_CHECKING:
    from tilings.engines.frontier.arrays.tables import Tables

WORD = 64  # cells
_FEWEST_TILES = 4
_BEFORE_TRIALS = {False: 1_500_000, True: 250_000}  # states, without arrays and with them
_STATES_FOR_A_TRIAL = 600_000  # what one costs, in the time that arrays take
_SHARE_FOR_TRIALS = 0.15
_FINALISTS, _LONGER = 4, (6, 16)  # and how many times as long they run, at least and at most
_STATES_FOR_A_JOB, _FEWEST_JOBS, _MOST_JOBS = 1_500_000, 16, 4096


class _First(tuple[Item]):
    """A tile as a primary item, which comes before the cells."""


class _Trial(NamedTuple):
    """An order of the cells, and the tiles to lay before any; the instance so arranged, and its estimate."""

    order: Sequence[Item]
    firsts: list[Item]
    cover: ExactCover
    states: int


def suits(cover: ExactCover) -> bool:
    """Whether there are several tiles, and every one has a limit."""
    tiles = [bounds for item, bounds in cover.tiles.items() if item != GAP]
    return len(tiles) >= _FEWEST_TILES and all(bounds.most is not None for bounds in tiles)


def total_weight(
    cover: ExactCover, plan: Plan, unbroken: ExactCover, group: Sequence[Permutation], budget: Budget
) -> int:
    """That of an instance with this plan. `unbroken` is the same before its symmetry was broken."""
    sweeper, in_arrays = Lookahead(plan, budget), False
    while not sweeper.is_finished and sweeper.work < _BEFORE_TRIALS[in_arrays]:
        if not in_arrays and (in_arrays := _arrays_pay(plan, sweeper.size(), budget)):
            sweeper = _tables(cover, plan, budget)
        sweeper.advance(0, budget)
    # Gaps and monomers make many states equal, and so does a long board.
    if sweeper.is_finished or not (cover.singles and cover.sweeps and cover.beside and plan.end <= WORD):
        return batches.unless_too_large(maker(cover, in_arrays), budget, sweeper.finish)
    del sweeper
    best = _best_trial(unbroken, group, in_arrays, budget)
    jobs = min(max(_FEWEST_JOBS, best.states // _STATES_FOR_A_JOB), _MOST_JOBS)
    return batches.total(maker(best.cover, in_arrays), budget, jobs)


def every(cover: ExactCover, budget: Budget, most: float = inf) -> Any:
    """The `Solutions`, labelled by the options' weights, or 0. `None` if that takes over `most` states."""
    sweeper = Lookahead(plan := Plan(cover, budget), budget, one=Solutions(None, None, 1))
    while not sweeper.is_finished:
        if _arrays_pay(plan, sweeper.size(), budget):
            return _tables(cover, plan, budget).solutions(arrays.SPEED * most, budget)
        if sweeper.work > most:
            return None
        sweeper.advance(0, budget)
    return sweeper.total()


def maker(cover: ExactCover, in_arrays: bool, modulus: int | None = None) -> batches.Maker:
    """For the batches of any instance."""
    return partial(_sweeper, replace(cover, sweeps=()), in_arrays, modulus)


def _sweeper(cover: ExactCover, in_arrays: bool, modulus: int | None, budget: Budget) -> Lookahead:
    plan = Plan(cover, budget)
    sweeper = _tables(cover, plan, budget) if in_arrays else Lookahead(plan, budget, modulus)
    sweeper.remembers = plan.end <= 4 * WORD
    return sweeper


def _tables(cover: ExactCover, plan: Plan, budget: Budget) -> "Tables":
    from tilings.engines.frontier.arrays.tables import Tables

    rank, near = {item: k for k, item in enumerate(watched(cover.primary))}, cover.beside
    cells = [item for item in cover.primary if not isinstance(item, _First)]
    beside = {rank[cell]: [rank[k] for k in near(cell) if k in rank] for cell in cells} if near else {}
    return Tables(plan, beside, len(rank) - len(cells), budget)


def _arrays_pay(plan: Plan, states: int, budget: Budget) -> bool:
    if states < arrays.FEWEST_STATES:
        return False
    widest = max((move.cells for moves in plan.moves for move in moves), default=0)
    fits_in_words = widest.bit_length() <= WORD and plan.counters.bits < WORD - 1
    return fits_in_words and arrays.pay(states, sum(map(len, plan.moves)), budget)


def _best_trial(cover: ExactCover, group: Sequence[Permutation], in_arrays: bool, budget: Budget) -> _Trial:
    """Change one thing at a time, for as long as the trials cost little beside the count."""
    uses = Counter(option.secondary[0] for option in cover.options)
    tiles = sorted(cover.singles, key=uses.__getitem__)
    # A tile with very few options is mostly its own image, and so breaks little of the symmetry.
    tiles.remove(first := min(tiles, key=lambda tile: uses[tile] < 2 * len(group)))
    tried: list[_Trial] = []  # the best first

    def changes() -> Iterator[tuple[Sequence[Item], list[Item]]]:
        orders = [cover.primary, *(sorted(cover.primary, key=key) for key in cover.sweeps)]
        yield from ((order, [first]) for order in dict.fromkeys(map(tuple, orders)))
        yield from ((tried[0].order, [*tried[0].firsts, tile]) for tile in tiles[:2])
        yield tried[0].order, []
        yield from ((tried[0].order, [tile]) for tile in tiles)

    def trial(order: Sequence[Item], firsts: list[Item], longer: int = 1) -> _Trial:
        broken = break_symmetry(replace(cover, primary=order), group, budget, *firsts[:1])
        arranged = _laying_first(broken, firsts)
        plain = replace(arranged, options=[option._replace(weight=1) for option in arranged.options])
        sweeper = _sweeper(plain, in_arrays, None, budget)
        sweeper.sample *= longer
        return _Trial(order, firsts, arranged, sweeper.estimate(budget))

    cost = _STATES_FOR_A_TRIAL / (1 if in_arrays else arrays.SPEED)
    for change in changes():
        insort(tried, trial(*change), key=attrgetter("states"))
        if (len(tried) + 1) * cost > _SHARE_FOR_TRIALS * tried[0].states:
            break
    # The least of many rough estimates is apt to be a lucky one, so the best few run again for longer.
    if (longer := int(_SHARE_FOR_TRIALS * tried[0].states / cost / _FINALISTS)) < _LONGER[0]:
        return tried[0]
    finals = (trial(each.order, each.firsts, min(longer, _LONGER[1])) for each in tried[:_FINALISTS])
    return min(finals, key=attrgetter("states"))


def _laying_first(cover: ExactCover, tiles: list[Item]) -> ExactCover:
    item = {tile: [_First([tile])] for tile in tiles}
    options = [
        each._replace(primary=(*item.get(each.secondary[0], ()), *each.primary)) for each in cover.options
    ]
    primary = [*chain(*item.values()), *cover.primary]
    return replace(cover, primary=primary, options=options, outside=cover.outside - len(tiles))
