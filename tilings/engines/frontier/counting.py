"""The total weight of an instance's solutions, by the fastest sweep that suits it."""

from collections.abc import Sequence
from functools import partial

from tilings.budget import Budget
from tilings.cover.instance import ExactCover
from tilings.engines import batches
from tilings.engines.frontier import blocks, puzzles
from tilings.engines.frontier.lookahead import Lookahead
from tilings.engines.frontier.plan import Plan
from tilings.engines.frontier.sweep import Sweep, meet
from tilings.engines.symmetry import Permutation, break_symmetry, mirrored_width

LONG = 10_000
"""With more primary items than this, a plan is lean, and its instance should not list its options."""


def total_weight(
    cover: ExactCover, budget: Budget, group: Sequence[Permutation] = (), modulus: int | None = None
) -> int:
    """The sum, over the solutions, of the product of their options' weights. Symmetries make it faster.

    With a `modulus`, the result is only congruent to that, and the numbers on the way stay small.
    """
    broken = break_symmetry(cover, group, budget)
    plan = Plan(broken, budget, lean=len(cover.primary) > LONG)
    make = puzzles.maker(broken, in_arrays=False, modulus=modulus)
    if plan.has_demands:
        return batches.unless_too_large(make, budget, Lookahead(plan, budget, modulus).finish)
    if plan.counters.bits and puzzles.suits(cover):
        return puzzles.total_weight(broken, plan, cover, group, budget)
    width = mirrored_width(cover, group) if broken is cover and not plan.counters.bits else 1
    by_kernels = partial(_by_kernels, plan, width, modulus)
    if len(cover.primary) > LONG:  # no batches would ever end
        with budget:
            return by_kernels(budget)
    return batches.unless_too_large(make, budget, by_kernels)


def _by_kernels(plan: Plan, width: int, modulus: int | None, budget: Budget) -> int:
    # Two halves that were folded meet in twice the total.
    sweep = Sweep(plan.masks(), modulus and 2 * modulus, width, has_supply=plan.counters.bits > 0)
    if not blocks.suits(plan):
        early = Lookahead(plan, budget, sweep.modulus)
        while (at := early.position) < plan.end and not sweep.arrays_pay(at, early.layers[at], budget):
            early.step(at, budget)
        if early.is_finished:
            return int(early.total())
        from tilings.engines.frontier.arrays.layer import Arrays

        kernel = Arrays(early.drawn_back(), sweep.modulus, plan.counters.bits)
        sweep.position, sweep.kernel = at, kernel
        for last_chance, counter, least in plan.dues:
            sweep.run_to(last_chance + 1, budget)
            kernel.keep_supplied(counter, least)
    if not plan.counters.bits and (total := meet(sweep, budget)) is not None:
        return total
    sweep.run_to(plan.end, budget)
    return plan.finished(sweep.kernel.layer().items())
