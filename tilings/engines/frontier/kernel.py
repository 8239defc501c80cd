"""What a sweep asks of a *kernel*, which holds its layers: in dictionaries, long integers or arrays."""

from collections.abc import Sequence
from typing import Protocol, Self

from tilings.budget import look

_FEW_STATES = 50  # that take less time than a look at the budget

Masks = tuple[int, int, int]
"""A move: the bits of a state that block it, what it adds to the state, and its weight."""

Stretch = Sequence[tuple[Masks, ...]]
"""The moves at each of some consecutive positions."""

Shuffle = Sequence[int]
"""A permutation of the bits of a state: for each bit, where it goes."""


class Kernel(Protocol):
    """One layer of a count: for each state, the ways to reach it.

    All its states lie at one position, so an item that is covered already is passed like a move.
    A `copy` can be swept apart from the original.
    """

    def __len__(self) -> int:
        """About the number of states."""

    def layer(self) -> dict[int, int]:
        """The states and their ways."""

    def advance(self, stretch: Stretch) -> int:
        """Pass the first few of these positions, at least one, and say how many."""

    def merge_mirrored(self, mirror: Shuffle) -> None:
        """Merge each state with its image, if that pays."""

    def images(self, shuffles: Sequence[Shuffle]) -> Self:
        """The sum of this layer's images."""

    def dot(self, other: Self) -> int:
        """The sum, over the states of both, of the products of their ways. It may use both up."""


def touched_bits(stretch: Stretch, counter_bits: int = 0) -> int:
    """The bits of a state on which these moves depend. The rest only look on."""
    touched = (1 << (counter_bits + len(stretch))) - 1
    for offset, moves in enumerate(stretch):
        for blockers, _, _ in moves:
            touched |= blockers >> counter_bits << (counter_bits + offset)
    return touched


def span(stretch: Stretch) -> int:
    """How many bits a state needs."""
    return max((addition.bit_length() for moves in set(stretch) for _, addition, _ in moves), default=0)


def swept(block: Stretch, layer: dict[int, int]) -> dict[int, int]:
    """A layer without supply, taken past these positions one by one."""
    for moves in block:
        following: dict[int, int] = {}
        if len(layer) > _FEW_STATES:
            look()
        for state, ways in layer.items():
            for blockers, addition, weight in ((0, 0, 1),) if state & 1 else moves:
                if not state & blockers:
                    key = (state | addition) >> 1
                    more = ways if weight == 1 else ways * weight
                    following[key] = following[key] + more if key in following else more
        layer = following
    return layer
