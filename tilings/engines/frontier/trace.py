"""A board whose two ends are joined, as the trace of a transfer matrix.

Cut it open. What sticks out past the last line must be just what the first lines found covered. So sweep from
each such *start*, and keep what comes back to it. A plain sweep does that too, in states twice as wide. Here,
a symmetry that keeps every line in its place lets one start serve for its class. And the starts share one
sweep: each has a digit of its own in the long integers that count the ways.
"""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_

from tilings.bit_sets import bits
from tilings.budget import Budget, watched
from tilings.engines.frontier.blocks import Blocks
from tilings.engines.frontier.kernel import Shuffle, Stretch, swept
from tilings.engines.frontier.plan import SWEEPING
from tilings.parallel import gather

_BITS_AT_ONCE = 1 << 14  # of a state's ways
_AHEAD = 12  # positions that the kernel is offered


def trace(moves: Stretch, symmetries: Sequence[Shuffle], budget: Budget) -> int:
    """The total weight, if what a move covers past the last position is at the first again."""
    classes = Counter(
        min(_image(start, each) for each in symmetries) for start in watched(_starts(moves), 16)
    )
    # No one start reaches a state in more ways than all of them do together.
    together = _swept(moves, dict.fromkeys(classes, 1), budget)
    starts = [(start, size) for start, size in classes.items() if start in together]
    digit = max(together.values(), default=0).bit_length() + 1
    batch = max(1, _BITS_AT_ONCE // digit)
    jobs = [(moves, starts[k : k + batch], digit) for k in range(0, len(starts), batch)]
    return sum(gather(_returning, jobs, budget, SWEEPING))


def _starts(moves: Stretch) -> list[int]:
    """What can stick out: lay only moves that do, and leave the other positions bare."""
    crossing = [
        ((1, 1, 1), *(move for move in here if position + move[0].bit_length() > len(moves)))
        for position, here in enumerate(watched(moves))
    ]
    return list(dict.fromkeys(_wound(out, len(moves)) for out in swept(crossing, {0: 1})))


def _wound(out: int, length: int) -> int:
    """What sticks out by more than the whole length goes round, and sticks out again."""
    return reduce(or_, (out >> shift for shift in range(0, out.bit_length(), length)), 0)


def _image(state: int, shuffle: Shuffle) -> int:
    return sum([1 << (bit - bit % len(shuffle) + shuffle[bit % len(shuffle)]) for bit in bits(state)])


def _returning(job: tuple[Stretch, list[tuple[int, int]], int], budget: Budget) -> int:
    moves, starts, digit = job
    layer = _swept(moves, {start: 1 << digit * k for k, (start, _) in enumerate(starts)}, budget)
    mask = (1 << digit) - 1
    return sum(size * (layer.get(start, 0) >> digit * k & mask) for k, (start, size) in enumerate(starts))


def _swept(moves: Stretch, layer: dict[int, int], budget: Budget) -> dict[int, int]:
    kernel, position = Blocks(layer, None), 0
    while position < len(moves):
        budget.check(SWEEPING, position, len(moves))
        position += kernel.advance(moves[position : position + _AHEAD])
    return kernel.layer()
