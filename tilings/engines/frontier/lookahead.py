"""A faster sweep for many shapes or limited supplies: look the promising moves up, by the next few cells.

Most moves overlap one of those cells, or shut one in so that nothing can cover it. Both are found once
for each pattern of the next cells, and not once for each state.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial, reduce
from operator import or_
from typing import Any

from tilings.bit_sets import bits
from tilings.budget import Budget
from tilings.engines.batches import Sweeper
from tilings.engines.frontier.graph import FrontierGraph
from tilings.engines.frontier.kernel import Masks, span
from tilings.engines.frontier.plan import SALT_BITS, SWEEPING, Plan, with_salt
from tilings.engines.tables import Memo, paced, reduced

NEAR = 12  # cells
_WORTH_A_TABLE = 2000  # states in a layer


class Lookahead(Sweeper):
    """The sweeper of a plan. With demands, it is the plain one."""

    remembers = False  # whether it keeps its tables, for further batches

    def __init__(self, plan: Plan, budget: Budget, modulus: int | None = None, one: Any = 1) -> None:
        super().__init__(FrontierGraph(plan, budget), modulus, one)
        self.plan, self._moves = plan, [] if plan.has_demands else plan.masks()
        self._window_mask = ((1 << span(self._moves)) - 1) << plan.counters.bits
        self._tables: dict[int, Memo[int, list[Masks]]] = {}

    def step(self, position: int, budget: Budget) -> None:
        if self.plan.has_demands:
            return super().step(position, budget)
        plan, layers, masks, window_mask = self.plan, self.layers, self._moves[position], self._window_mask
        bits, deadline, wide = plan.counters.bits, plan.deadline, plan.salted
        counter_mask, near_mask = (1 << bits) - 1, ((1 << NEAR) - 1) << bits
        first_cell, past_first_cell = 1 << bits, bits + 1
        states, promising = reduced(layers.pop(position), self._modulus), self._tables.get(position)
        if promising is None and len(states) >= _WORTH_A_TABLE:
            promising = Memo(_promising(plan, position, masks))
            self._tables |= {position: promising} if self.remembers else {}
        for key, ways in paced(states, partial(budget.check, SWEEPING, position, plan.end)):
            state = key >> SALT_BITS if wide else key
            for blockers, addition, weight in masks if promising is None else promising[state & near_mask]:
                if not state & blockers:
                    placed = state + addition
                    skip = (placed ^ (placed + first_cell)).bit_length() - past_first_cell
                    supply, ahead = placed & counter_mask, position + skip
                    if bits and deadline[supply] < ahead:
                        continue
                    following = placed >> skip & window_mask | supply
                    if wide:
                        following = with_salt(following)
                    layer = layers[ahead]
                    if following in layer:
                        layer[following] += ways * weight
                    else:
                        layer[following] = ways * weight
        return None

    def drawn_back(self) -> dict[int, int]:
        """Give up the states, as one layer for a kernel: the cells that they skipped are back in them."""
        bits, position, layer = self.plan.counters.bits, self.position, {}
        while self.layers:
            ahead, states = self.layers.popitem()
            for key, ways in states.items():
                window, supply = divmod(key >> SALT_BITS if self.plan.salted else key, 1 << bits)
                layer[(((window + 1) << (ahead - position)) - 1) << bits | supply] = ways
        return layer


def _promising(plan: Plan, position: int, masks: Sequence[Masks]) -> Callable[[int], list[Masks]]:
    """From the near cells of a state to the moves that fit them, and leave each of them coverable."""
    nearby = enumerate(plan.moves[position : position + NEAR])
    rivals = [move.cells << offset for offset, moves in nearby for move in moves]
    covering: defaultdict[int, int] = defaultdict(int)  # a cell -> a set of rivals, as bits
    for number, cells in enumerate(rivals):
        for cell in bits(cells):
            covering[cell] |= 1 << number
    # For some near cells, the rivals of each. Patterns share their ends, so each is made from a shorter one.
    each_of: Memo[int, tuple[int, ...]] = Memo(
        lambda cells: (*each_of[cells & (cells - 1)], covering[(cells & -cells).bit_length() - 1])
    )
    each_of[0] = ()
    compatible = [~reduce(or_, map(covering.__getitem__, bits(cells))) for cells in rivals[: len(masks)]]
    near, own = (1 << min(NEAR, plan.end - position)) - 1, (1 << len(masks)) - 1

    def promising(state: int) -> list[Masks]:
        covered = state >> plan.counters.bits
        fitting, kept = ~reduce(or_, each_of[covered], 0), []
        untried = fitting & own
        while untried:
            number = untried.bit_length() - 1
            untried ^= 1 << number
            left = fitting & compatible[number]
            for ways in each_of[near & ~(covered | rivals[number])]:
                if not ways & left:
                    break
            else:
                kept.append(masks[number])
        return kept

    return promising
