"""A count under way in a kernel, and two such that meet in the middle.

To meet, sweep from each end up to a *band* that is as deep as a move can reach.

    # # # # # #
    # # # # # #     upper half: the moves that start before the band
    . # # . . #   ] band
    . . # # . .   ]
    # . . # # .     lower half: the moves that end after it
    # # # # # #

No move is in both halves, and the rest lie inside the band. Each sweep goes on over its side of the band,
lays those, and may also *leave* a cell to the other. Two states match if each covers just what the other
left, and the count is the dot product of the two layers.

If the moves read the same backwards, as on a rectangle, one sweep serves for both halves. If not, the two
are independent jobs.
"""

from copy import copy
from functools import cached_property
from itertools import accumulate
from math import inf

from tilings.budget import Budget
from tilings.engines.frontier import arrays
from tilings.engines.frontier.blocks import BLOCK_CELLS, Blocks
from tilings.engines.frontier.kernel import Kernel, Masks, Shuffle, Stretch, span
from tilings.engines.frontier.plan import SWEEPING
from tilings.parallel import gather

_MOST_GROWTH = 1 << 15  # of a number in one step, that a limb has room for
_MOST_BITS = 1500  # longer numbers add faster as Python's own
_FEWEST_TO_MEET = 200  # states
_WORTH_WORKERS = 20_000  # states
_MOST_SWELLING = 4  # of the layer in the band
_MOST_LINES = 2  # in the band; a side with more is mostly open, and has too many ways to be left


class Sweep:
    """It goes line by line, in whichever kernel suits the size of its layer. Only arrays can hold a supply.

    A `width` above 1 is the length of a line, and says that reversing every line is a symmetry. At the start
    of a line, a state then has as many completions as its mirror image, and the layer is *folded*.
    """

    def __init__(self, moves: Stretch, modulus: int | None, width: int, has_supply: bool = False) -> None:
        self.moves, self.modulus, self.width, self._has_supply = moves, modulus, width, has_supply
        self.position, self._may_use_arrays = 0, True
        self.kernel: Kernel = Blocks({0: 1}, modulus)

    def run_to(self, stop: int, budget: Budget, most_states: float = inf) -> None:
        """Sweep on to this position, or to the start of a line at which the layer is larger than that."""
        line = self.width if self.width > 1 else 2 * BLOCK_CELLS
        while (position := self.position) < stop:
            budget.check(SWEEPING, position, len(self.moves))
            if position % line == 0:
                if len(self.kernel) > most_states:
                    return
                if self.width > 1:
                    self.kernel.merge_mirrored(self.mirror)
            self._change_kernel(budget)
            end_of_line = position - position % line + line
            self.position += self.kernel.advance(self.moves[position : min(stop, end_of_line)])

    @cached_property
    def reach(self) -> int:
        """How many bits a state can have at the start of a line, in whole lines."""
        columns = (span(self.moves[column :: self.width]) - 1 + column for column in range(self.width))
        return max(0, *columns) // self.width * self.width

    @cached_property
    def mirror(self) -> Shuffle:
        """Each line of a state reversed."""
        return [bit + self.width - 1 - 2 * (bit % self.width) for bit in range(self.reach)]

    def arrays_pay(self, position: int, layer: Blocks | dict[int, int], budget: Budget) -> bool:
        """Whether to go on in arrays from this layer, which is a large part of the one at this position."""
        if not self._may_use_arrays or (states := len(layer)) < arrays.FEWEST_STATES:
            return False
        if not (self._fits_in_words and arrays.pay(states, self._moves_left[position], budget)):
            return False
        ways = (layer.layer() if isinstance(layer, Blocks) else layer).values()
        expected_bits = sum(ways).bit_length() * len(self.moves) // position
        bits = min(expected_bits, self.modulus.bit_length()) if self.modulus else expected_bits
        self._may_use_arrays = bits <= _MOST_BITS
        return self._may_use_arrays

    def _change_kernel(self, budget: Budget) -> None:
        kernel = self.kernel
        if isinstance(kernel, Blocks):
            if self.arrays_pay(self.position, kernel, budget):
                from tilings.engines.frontier.arrays.layer import Arrays

                self.kernel = Arrays(kernel.layer(), self.modulus)
        elif 8 * len(kernel) < arrays.FEWEST_STATES and not self._has_supply:
            self.kernel = Blocks(kernel.layer(), self.modulus)

    @cached_property
    def _fits_in_words(self) -> bool:
        weights = [[weight for _, _, weight in moves] for moves in set(self.moves)]
        small = all(min(each, default=0) >= 0 and sum(each) < _MOST_GROWTH for each in weights)
        return small and span(self.moves) <= arrays.WORD

    @cached_property
    def _moves_left(self) -> list[int]:
        return list(accumulate(map(len, reversed(self.moves))))[::-1]


def meet(upper: Sweep, budget: Budget) -> int | None:
    """The total weight, for a sweep with no supply. `None` if this does not pay: the sweep can then go on."""
    end, line, band = len(upper.moves), upper.width, upper.reach
    above = -(-(end - band) // (2 * line)) * line
    below = end - band - above
    if below < max(2 * band, upper.position) or (line > 1 and band > _MOST_LINES * line):
        return None
    upper.run_to(below, budget, _FEWEST_TO_MEET)
    if len(upper.kernel) <= _FEWEST_TO_MEET:
        return None
    side = band // (2 * line) * line  # the lower sweep's: whole lines, so that its layer can stay folded
    backwards = _backwards(upper.moves, budget)
    if backwards == list(map(sorted, upper.moves)):
        upper.run_to(below, budget)
        theirs = _into_the_band(upper, side, side, budget)
        upper.run_to(above, budget)
    else:
        if budget.executor is not None:
            upper.run_to(below, budget, _WORTH_WORKERS)
        if budget.executor is None or upper.position == below:
            return None
        lower = Sweep(list(map(tuple, backwards)), upper.modulus, line)
        done, lower = gather(_swept, [(upper, above), (lower, below)], budget, SWEEPING)
        upper.position, upper.kernel = done.position, done.kernel
        theirs = _into_the_band(lower, side, side, budget)
    if theirs is None or (ours := _into_the_band(upper, band - side, band, budget)) is None:
        return None
    # Seen from above, the lower layer has its bits reversed. A folded one is unfolded, which doubles its
    # ways.
    reverse = range(band)[::-1]
    shuffles = [reverse, [reverse[bit] for bit in upper.mirror]] if line > 1 else [reverse]
    theirs = theirs.images(shuffles)
    if type(ours) is not type(theirs):
        ours, theirs = (Blocks(each.layer(), upper.modulus) for each in (ours, theirs))
    return ours.dot(theirs) // len(shuffles)


def _swept(job: tuple[Sweep, int], budget: Budget) -> Sweep:
    sweep, stop = job
    sweep.run_to(stop, budget)
    return sweep


def _backwards(moves: Stretch, budget: Budget) -> list[list[Masks]]:
    """The same moves, sorted, for a sweep that starts at the end."""
    turned: list[list[Masks]] = [[] for _ in moves]
    for position, here in budget.watch(enumerate(moves), SWEEPING):
        for cells, _, weight in here:
            reverse = int(f"{cells:b}"[::-1], 2)
            turned[-position - cells.bit_length()].append((reverse, reverse, weight))
    return list(map(sorted, turned))


def _into_the_band(sweep: Sweep, cells: int, depth: int, budget: Budget) -> Kernel | None:
    """A copy of the layer, past these cells, by the moves that end within `depth`. `None` if it swells.

    A cell that is left comes back in at the top of the state.
    """
    leave = (1, 1 | 1 << sweep.reach, 1)
    inside = [
        (leave, *[move for move in moves if offset + move[0].bit_length() <= depth])
        for offset, moves in enumerate(sweep.moves[sweep.position : sweep.position + cells])
    ]
    kernel, most_states, passed = copy(sweep.kernel), _MOST_SWELLING * len(sweep.kernel), 0
    while passed < cells:
        budget.check(SWEEPING, sweep.position + passed, len(sweep.moves))
        passed += kernel.advance(inside[passed:])
        if len(kernel) > most_states:
            return None
    return kernel
