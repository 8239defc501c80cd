"""The sizes of board that a periodic proof covers, beyond the one that it was found for.

Let each side grow by whole periods. The board's sum is then linear in each side, so a few small boards give
it for all. If growing leaves the sum as it was, or takes it further from what tiles could make, the proof
holds for ever.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod

from tilings.model.family import Sides
from tilings.model.tile import supply_sum
from tilings.proofs.certificates import Certificate, Periodic
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.patterns import simplest_period
from tilings.proofs.repeating import (
    PeriodicFamily,
    Repeating,
    cell_of_each_colour,
    sides_of,
    spans_from,
    spans_of,
)

MOST_CELLS_LISTED = 250_000  # on a larger board the weights stay as one period
_MOST_CELLS_SCANNED = 150  # weights that were found cell by cell may repeat by chance on so small a board


def with_family(proof: Certificate) -> Certificate:
    """The proof with its family, if it is periodic and on a rectangle or a box."""
    problem, weights = proof.residual, proof.weights
    if not isinstance(proof, Periodic) or problem.target or problem.placed:
        return proof
    spans, is_lazy = spans_of(problem), isinstance(weights, Repeating)
    is_vast = problem.area > MOST_CELLS_LISTED
    if is_lazy and not is_vast:
        proof = replace(proof, weights=dict(weights.items()))
    may_repeat = is_lazy or (len(weights) > 1 and problem.area <= _MOST_CELLS_SCANNED)
    if not spans or not may_repeat or not (period := simplest_period(problem, weights)):
        return proof
    found = cell_of_each_colour(spans, period)
    of_colours = tuple(weights.get(found[k], 0) if k in found else 0 for k in range(period.size))
    weights = Repeating(spans, period, of_colours)
    family = PeriodicFamily("", _Growth(proof, weights).widest(), *weights.pattern)
    if is_vast:
        return replace(proof, weights=weights, family=family)
    return replace(proof, family=family) if any(step for _, step in family.sides) else proof


@dataclass(frozen=True)
class _Growth:
    """What becomes of a proof as its board grows."""

    proof: Certificate
    weights: Repeating

    def widest(self) -> tuple[Sides, ...]:
        """As many sides as possible grow, the longest first, by the least steps from the least lengths."""
        sides, problem, modulus = sides_of(self.weights.spans), self.proof.residual, self.proof.modulus
        repeats = self.weights.period.repeats(len(sides))
        times = [k for k in range(1, modulus + 1) if not modulus % k] or [1]
        choices = list(product((True, False), repeat=len(sides)))[:-1]
        choices.sort(key=lambda grows: (-sum(grows), -prod(s for s, g in zip(sides, grows) if g)))
        # If every supply is limited, a larger board fails by its area alone.
        for grows in choices if any(tile.most is None for tile in problem.tiles) else ():
            if self._placements_hold(grows):
                options = product(*([k * n for k in times] if g else [0] for g, n in zip(grows, repeats)))
                for steps in sorted(options, key=lambda each: (prod(filter(None, each)), max(each))):
                    if self._sums_hold(sides, steps):
                        return tuple(map(Sides, self._least(sides, steps), steps))
        return tuple(Sides(side, 0) for side in sides)

    def _on(self, sides: Sequence[int]) -> Repeating:
        return replace(self.weights, spans=spans_from([span.start for span in self.weights.spans], sides))

    def _placements_hold(self, grows: Sequence[bool]) -> bool:
        """On a larger board a tile may lie on the pattern in new ways."""
        proof, period, sides = self.proof, self.weights.period, sides_of(self.weights.spans)
        roomy = [
            max(side, g * (repeat + proof.residual.reach))
            for side, g, repeat in zip(sides, grows, period.repeats(len(sides)))
        ]
        if roomy == sides:
            return True
        own = proof.tile_weights or (0,) * len(proof.residual.tiles)
        sums = (
            own[tile] + sum(self.weights.of_colours[period.colour(cell)] for cell in cells)
            for tile, cells in ColourClasses(proof.residual, self._on(roomy).spans).placements(period)
        )
        if proof.kind == "weighting":
            return all(total >= 0 for total in sums)
        return not any(total % proof.modulus if proof.modulus else total for total in sums)

    def _sums_hold(self, firsts: Sequence[int], steps: Sequence[int]) -> bool:
        """Whether the sum is wrong on the first board, and no step can mend it."""
        proof = self.proof
        terms = [self._on(sides).total for sides in product(*((a, a + b) for a, b in zip(firsts, steps)))]
        for _ in steps:  # differences along each axis in turn leave the polynomial's coefficients
            terms = terms[::2] + [after - before for before, after in zip(terms[::2], terms[1::2])]
        first, *growth = terms
        first += supply_sum(proof.residual.tiles, proof.tile_weights)
        if proof.modulus:
            return first % proof.modulus != 0 and not any(term % proof.modulus for term in growth)
        sign = 1 if proof.kind == "colouring" and first > 0 else -1
        return sign * first > 0 and all(sign * term >= 0 for term in growth)

    def _least(self, sides: Sequence[int], steps: Sequence[int]) -> list[int]:
        """Take as many steps back along each side as the proof allows, by bisection."""
        firsts = list(sides)
        for axis, step in enumerate(steps):
            good, bad = 0, (sides[axis] - 1) // step + 1 if step else 1
            back = bad - 1  # as a rule, all the way
            while bad - good > 1:
                firsts[axis] = sides[axis] - back * step
                good, bad = (back, bad) if self._sums_hold(firsts, steps) else (good, back)
                back = (good + bad) // 2
            firsts[axis] = sides[axis] - good * step
        return firsts
