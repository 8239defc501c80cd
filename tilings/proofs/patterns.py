"""What a person would see in a proof's weights. The words and the picture both start from here."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from tilings.budget import watched
from tilings.cover.placements import placements
from tilings.geometry.grid import Cell, Placement
from tilings.model.residual import Residual
from tilings.proofs.certificates import Proof, part_problem
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.periods import Period, balanced_periods, chessboard, periods_for
from tilings.proofs.repeating import Repeating, cell_of_each_colour, spans_of


@dataclass(frozen=True)
class Pattern:
    """Weights on a board, or on the only part of it that has any, and their period if they have one."""

    problem: Residual
    weights: Mapping[Cell, int]
    period: Period | None

    def weight(self, cell: Cell) -> int:
        """The weight of any cell, or of the one that it lands on beyond a seam."""
        return self.weights.get(self.problem.grid.wrap(cell), 0)

    @property
    def is_chessboard(self) -> bool:
        """Whether the period is that of two colours which differ across every side."""
        return self.period is not None and self.period == chessboard(self.problem.grid)

    @cached_property
    def sizes(self) -> dict[int, int]:
        """Each weight with its number of cells, the lowest weight first."""
        sizes = Counter(self.weights.sizes if isinstance(self.weights, Repeating) else self.weights.values())
        sizes[0] += self.problem.area - sizes.total()
        return dict(sorted((+sizes).items()))

    @property
    def total(self) -> int:
        return sum(weight * size for weight, size in self.sizes.items())

    @cached_property
    def firsts(self) -> list[Cell]:
        """The first cell of each of the period's colours. It speaks for the others."""
        assert self.period is not None
        if spans := spans_of(self.problem):
            return list(cell_of_each_colour(spans, self.period).values())
        return list(self.period.firsts(self.problem.region).values())

    @cached_property
    def shade(self) -> int | None:
        """If there are just two weights, the one to show dark: black on a chessboard, or else the rarer."""
        if len(self.sizes) != 2:
            return None
        if self.is_chessboard:
            return next(self.weight(cell) for cell in self.firsts if sum(cell) % 2)
        return min(self.sizes, key=lambda weight: (self.sizes[weight], weight == 0, weight))

    @cached_property
    def balanced_period(self) -> Period | None:
        """The period, if the weights compare two of three or more colours that every tile covers equally."""
        if self.period is None or self.period.size < 3 or self.period not in balanced_periods(self.problem):
            return None
        return self.period if sorted(filter(None, map(self.weight, self.firsts))) == [-1, 1] else None

    @cached_property
    def covers(self) -> dict[tuple[int, tuple[int, ...]], Placement]:
        """Each tile's index and the sorted weights that it can cover, with a placement that does so."""
        problem = self.problem
        if self.period:
            placed = list(ColourClasses(problem).placements(self.period))
        else:
            placed = sorted(placements(problem), key=lambda each: each[1][0])
        found: dict[tuple[int, tuple[int, ...]], Placement] = {}
        for tile, cells in placed:
            found.setdefault((tile, tuple(sorted(map(self.weight, cells)))), cells)
        return dict(sorted(found.items()))

    def shares(self, weight: int | None) -> dict[int, list[int]]:
        """For each tile that fits, the numbers of cells of this weight, or of any, that it can cover."""
        found: dict[int, set[int]] = {}
        for tile, under in self.covers:
            found.setdefault(tile, set()).add(len(under) if weight is None else under.count(weight))
        return {tile: sorted(numbers) for tile, numbers in found.items()}


def is_pocket(proof: Proof) -> bool:
    """Whether the weights just count the cells of one part of the board, among others."""
    problem, weights = proof.residual, proof.weights
    if not proof.modulus or proof.tile_weights or problem.on_rectangle or set(weights.values()) != {1}:
        return False
    return len(weights) < problem.area and sorted(weights) in problem.parts()


def pattern_of(proof: Proof) -> Pattern:
    """The simplest way to see the weights of a colouring or a weighting."""
    problem, weights = proof.residual, proof.weights
    if isinstance(weights, Repeating) and weights.spans == spans_of(problem):
        return Pattern(problem, dict(weights.items()) if problem.is_listed else weights, weights.period)
    if is_pocket(proof):  # which might also repeat, by chance
        return Pattern(part_problem(problem, weights), weights, Period(1, 1))
    period = simplest_period(problem, weights)
    is_global = proof.tile_weights or proof.target_weight or problem.gaps  # then every part has a say
    if period is None and weights and not (is_global or problem.on_rectangle):
        touched = [part for part in problem.parts() if any(cell in weights for cell in part)]
        if len(touched) == 1 and len(weights) <= len(touched[0]) < len(problem.region):
            problem = part_problem(problem, touched[0])
            period = simplest_period(problem, weights)
    return Pattern(problem, weights, period)


def simplest_period(problem: Residual, weights: Mapping[Cell, int]) -> Period | None:
    """The first of the periods worth trying that the weights have, on this board."""
    candidates = (Period(1, 1), *balanced_periods(problem), *periods_for(problem))
    if isinstance(weights, Repeating) and weights.spans == spans_of(problem):
        return next((period for period in candidates if _also_has(weights, period)), None)
    # The weighted cells go first, so that a wrong period is soon found out.
    cells = [*weights, *problem.region.cells.difference(weights)]
    return next((period for period in candidates if _repeats(weights, period, cells)), None)


def _also_has(weights: Repeating, period: Period) -> bool:
    """Patterns that agree for as long as their two periods together agree for ever (Fine and Wilf)."""
    lengths = zip(weights.spans, *(each.repeats(len(weights.spans)) for each in (period, weights.period)))
    window = product(*(span[: one + other] for span, one, other in lengths))
    return period == weights.period or _repeats(weights, period, watched(window))


def _repeats(weights: Mapping[Cell, int], period: Period, cells: Iterable[Cell]) -> bool:
    seen: dict[int, int] = {}
    for cell in cells:
        weight = weights.get(cell, 0)
        if seen.setdefault(period.colour(cell), weight) != weight:
            return False
    return True
