"""Weights under which no placement is negative and the board is: a linear program.

By Farkas's lemma they exist exactly when the board cannot be covered even by fractions of tiles.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from tilings.portfolio import Work
from tilings.proofs.finders.simplex import Column, dual_solution, lowest_terms
from tilings.proofs.finders.system import System, Weights

_SHADINGS_TRIED = 260
_LARGEST_ROUNDED_WEIGHT = 12


class _Unknown(NamedTuple):
    """The positive or the negative part of a weight. After the colours come the tiles, and then a target."""

    of: int
    sign: int
    times_on_board: int


def find_weighting(system: System) -> Work[Weights | None]:
    """The weights whose absolute values have about the least sum, which makes most of them 0."""
    problem, colours = system.problem, len(system.sizes)
    # A gap is a placement, so where gaps are allowed no cell may be negative.
    signs = (1,) if problem.gaps else (1, -1)
    unknowns = [_Unknown(k, sign, size) for k, size in enumerate(system.sizes) if size for sign in signs]
    for number, tile in enumerate(problem.tiles, colours):
        # The board's sum must be negative even for the least favourable number of copies.
        if tile.most is not None:
            unknowns.append(_Unknown(number, 1, tile.most))
        if tile.least:
            unknowns.append(_Unknown(number, -1, tile.least))
    target = colours + len(problem.tiles)
    if problem.target:  # like a tile that must be used, of which a placement is as many copies as it gains
        unknowns.append(_Unknown(target, -1, problem.target.least))
    parts: list[list[tuple[int, int]]] = [[] for _ in range(target + 1)]
    for row, unknown in enumerate(unknowns):
        parts[unknown.of].append((row, unknown.sign))
    columns: list[Column] = [[(row, -sign * times) for row, (_, sign, times) in enumerate(unknowns)]]
    for number, covered in system.covers:
        counts = Counter((*covered, colours + number))
        counts[target] = problem.target.gains[number] if problem.target else 0
        columns.append([(row, sign * count) for of, count in counts.items() for row, sign in parts[of]])
    yield 40 * len(columns)
    # Costs that differ a little break the ties on which the simplex method would stall.
    solution = yield from dual_solution(columns, range(1000, 1000 + len(unknowns)))
    if solution is None:
        return None
    exact = lowest_terms([sum(sign * solution[row] for row, sign in part) for part in parts])
    weights = next((each for each in _rounded(exact) if _proves(each, unknowns, columns)), exact)
    return Weights(system, weights[:colours], weights[colours:target], -weights[target])


def _rounded(weights: list[int]) -> Iterator[list[int]]:
    """Smaller weights in nearly the same proportions, the smallest first. No sign changes."""
    largest = max(map(abs, weights))
    for new in range(1, min(largest, _LARGEST_ROUNDED_WEIGHT + 1)):
        yield [(2 * weight * new + largest) // (2 * largest) for weight in weights]


def _proves(weights: list[int], unknowns: list[_Unknown], columns: list[Column]) -> bool:
    values = [max(0, sign * weights[of]) for of, sign, _ in unknowns]
    sums = (sum(values[row] * entry for row, entry in column) for column in columns)
    return next(sums) > 0 and all(total >= 0 for total in sums)  # the first is the board's sum, negated


def find_shading(system: System, choices: Iterable[Sequence[int]] | None = None) -> Work[Weights | None]:
    """A weighting with two values only, which reads as "no tile covers more than so many shaded cells".

    The `choices` of colours to shade are by default the smallest sets.
    """
    colours = [colour for colour, size in enumerate(system.sizes) if size]
    sets = (shaded for count in range(1, len(colours) // 2 + 1) for shaded in combinations(colours, count))
    for shaded in choices or islice(sets, _SHADINGS_TRIED):
        yield 12 * len(system.covers)
        if weights := (yield from find_weighting(system.shading(shaded))):
            return weights
    return None
