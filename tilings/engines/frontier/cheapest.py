"""The cheapest solution: the frontier with (min, +) in the place of (+, x).

No cost is negative, so a state that has spent more than is allowed can be dropped. That is branch and bound,
and it is as sharp as the costs are: they should be a linear program's reduced costs, which a good solution
hardly incurs. A *beam* also drops all but the cheapest states of a layer. It finds good solutions early, and
if it never had to drop one, its answer is exact.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import reduce
from math import gcd
from operator import itemgetter, or_
from typing import TYPE_CHECKING, Any, NamedTuple

from tilings.budget import Budget
from tilings.cover.instance import Option
from tilings.engines.frontier import arrays
from tilings.engines.frontier.plan import SALT_BITS, Move, Plan, with_salt
from tilings.engines.tables import Memo, paced
from tilings.portfolio import Work

if TYPE_CHECKING:
    from tilings.engines.frontier.arrays.beam import BeamArrays

_STAGE = "sweeping for a better tiling"
_NEAR = 10  # the items whose state selects the moves to try
_WORK_FOR_A_STATE = 25
_BEAM_FOR_FLOORS = 500

_Entry = tuple[int, Any, Any]  # the cost of the best way to a state, its last option, and the entry before


class Swept(NamedTuple):
    """The cheapest solution for each use of the supplies, whether none was missed, and the states seen."""

    solutions: Iterator[Iterator[Option]]
    is_exact: bool
    states: int


def sweep(plan: Plan, cost: Callable[[Option], int], allowed: int, beam: int, budget: Budget) -> Work[Swept]:
    """Look for the cheapest solutions among those that cost at most `allowed`."""
    floors, visited = [0] * (plan.end + 1), 0  # for each position, the least that the rest can cost

    def run(layers: _Beam | BeamArrays, allowed: int) -> Work[bool]:
        """Whether no state was dropped for want of room."""
        nonlocal visited
        is_exact = True
        for position, moves in enumerate(plan.moves):
            if states := layers.gather(position, beam):
                budget.check(_STAGE, position, plan.end)
                is_exact, states = is_exact and states <= beam, min(states, beam)
                visited += states
                priced = sorted([(cost(move.option), move) for move in moves], key=itemgetter(0))
                layers.advance(position, priced, allowed - floors[position + 1])
                yield _WORK_FOR_A_STATE * (states + len(moves))
        return is_exact

    if beam >= _BEAM_FOR_FLOORS and _lays_single_items(plan):
        # Russian doll search: find each floor from the later ones, by asking if the rest can be laid for no
        # more than they say, even if all before it has helped.
        step = gcd(*(cost(move.option) for moves in plan.moves for move in moves))
        windows = [0]  # at each position, every demand that an earlier move could meet
        for moves in plan.moves:
            windows.append(reduce(or_, (move.marks for move in moves), windows[-1]) >> 1)
        for position in reversed(range(plan.end)):
            floors[position] = floor = floors[position + 1]
            if plan.moves[position] and floor <= allowed:
                rest = _Beam(plan, position, windows[position])
                if (yield from run(rest, floor)) and not any(rest.solutions()):
                    floors[position] += step
    is_exact = yield from run(layers := _kernel(plan, allowed, beam, budget), allowed)
    return Swept(layers.solutions(), is_exact, visited)


def _lays_single_items(plan: Plan) -> bool:
    """Then only the demands tie what is behind a position to what is ahead."""
    moves = (move for each in plan.moves for move in each)
    return plan.has_demands and not plan.counters.bits and all(move.cells == 1 for move in moves)


def _kernel(plan: Plan, allowed: int, beam: int, budget: Budget) -> _Beam | BeamArrays:
    """A beam is seldom full all the way, so arrays must pay for a fraction of it."""
    if not plan.salted and arrays.pay(beam // 4, sum(map(len, plan.moves)), budget):
        marks = max((move.marks for moves in budget.watch(plan.moves, _STAGE) for move in moves), default=0)
        if max(marks << plan.counters.bits, allowed).bit_length() <= arrays.WORD:
            from tilings.engines.frontier.arrays.beam import BeamArrays

            return BeamArrays(plan)
    return _Beam(plan)


class _Beam:
    """For each position ahead, a dictionary of the cheapest way to each state."""

    def __init__(self, plan: Plan, position: int = 0, window: int = 0) -> None:
        self._plan, start = plan, window << plan.counters.bits | plan.counters.start
        self._layer: dict[int, _Entry] = {with_salt(start) if plan.salted else start: (0, None, None)}
        self._ahead = defaultdict(dict, {position: self._layer})

    def gather(self, position: int, beam: int) -> int:
        """Take up the states at this position, and say how many. Only a `beam` of the cheapest is kept."""
        self._layer = layer = self._ahead.pop(position, {})
        if len(layer) > beam:
            self._layer = dict(sorted(layer.items(), key=lambda item: item[1][0])[:beam])
        return len(layer)

    def advance(self, position: int, moves: list[tuple[int, Move]], allowed: int) -> None:
        """Lay these moves, cheapest first, up to a total cost. Of two ways at one cost, the first stays."""
        plan, layers = self._plan, self._ahead
        bits, deadline, wide = plan.counters.bits, plan.deadline, plan.salted
        counter_mask, near_mask = (1 << bits) - 1, ((1 << _NEAR) - 1) << bits
        masks = [(price, m.cells << bits | m.run_out, m.marks << bits, m.use, m.option) for price, m in moves]
        fitting = Memo[int, list[Any]](lambda covered: [move for move in masks if not move[1] & covered])
        for key, entry in paced(self._layer):
            state, spent = key >> SALT_BITS if wide else key, entry[0]
            for price, blockers, marks, use, option in fitting[state & near_mask]:
                if (total := spent + price) > allowed:
                    break
                if state & blockers:
                    continue
                if bits or wide:
                    placed = (state | marks) + use
                    window = placed >> bits
                    skip = (window ^ (window + 1)).bit_length() - 1
                    if deadline[placed & counter_mask] < position + skip:
                        continue
                    following = ((window >> skip) << bits) | (placed & counter_mask)
                    following = with_salt(following) if wide else following
                else:  # the same, with no supply
                    window = state | marks
                    skip = (window ^ (window + 1)).bit_length() - 1
                    following = window >> skip
                layer = layers[position + skip]
                if following not in layer or total < layer[following][0]:
                    layer[following] = total, option, entry

    def solutions(self) -> Iterator[Iterator[Option]]:
        """The options on the way to each state at the end, last first."""
        return map(_trail, self._ahead[self._plan.end].values())


def _trail(entry: _Entry) -> Iterator[Option]:
    while entry[1] is not None:
        _, option, entry = entry
        yield option
