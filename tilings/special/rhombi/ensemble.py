"""What the verbs ask of any polygon: each tiling in turn, uniform random ones, and exact probabilities."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import accumulate, combinations, repeat
from random import Random

from tilings.budget import Budget
from tilings.model.residual import Residual
from tilings.model.tiling import Rhombus
from tilings.special.rhombi import boundary, hexagons, words
from tilings.special.rhombi.points import moved


def generate(problem: Residual, budget: Budget) -> Iterator[list[Rhombus]]:
    """The tilings, in a fixed order.

    A zonogon is filled from the path that leaves its first vertex counter-clockwise, always with the first
    rhombus along the path that is ready. Tilings come in dictionary order of those rhombi's positions, with
    no dead ends between them. A boundary word is filled from its lowest vertex, wider angles first.
    """
    polygon = problem.polygon
    return _of_zonogon(polygon.sides, budget) if polygon.sides else boundary.generate(polygon, budget)


def _of_zonogon(sides: tuple[int, ...], budget: Budget) -> Iterator[list[Rhombus]]:
    """The walks of `words`, depth first, with no direction left out."""
    word = [direction for direction, length in enumerate(sides) for _ in range(length)]
    origin: tuple[int, ...] = (0,) * len(sides)
    points = list(accumulate(word, moved, initial=origin))
    total = sum(a * b for a, b in combinations(sides, 2))
    positions: list[int] = []
    laid: list[Rhombus] = []

    def swap(i: int) -> None:
        word[i], word[i + 1] = word[i + 1], word[i]
        points[i + 1] = moved(points[i], word[i])

    i: int | None = 0
    while i is not None:
        while len(laid) < total:
            if len(laid) % 256 == 0:
                budget.check("laying rhombi", len(laid), total)
            while word[i] >= word[i + 1]:
                i += 1
            positions.append(i)
            laid.append(Rhombus(points[i], (word[i], word[i + 1])))
            swap(i)
            i = max(i - 1, 0)
        yield laid.copy()
        i = None
        while positions and i is None:
            budget.check("listing tilings")
            laid.pop()
            swap(undone := positions.pop())
            i = _next_choice(word, undone)


def _next_choice(word: list[int], tried: int) -> int | None:
    """The first swap after position `tried` from which the walk can be finished.

    A walk that passes over a possible swap gets back to it only behind a letter that moves left and beats
    every letter on its way. So it must not pass the greatest letter to the right of the first such swap.
    """
    first = next(i for i in range(tried + 1) if word[i] < word[i + 1])
    greatest = word.index(max(word[first + 1 :]), first + 1)
    return next((i for i in range(tried + 1, greatest) if word[i] < word[i + 1]), None)


def draws(problem: Residual, budget: Budget, rng: Random) -> Iterator[list[Rhombus]]:
    """Independent tilings without end, which share one set-up; nothing if there is no tiling."""
    sides = problem.polygon.sides
    if sides is None:
        yield from boundary.draws(problem.polygon, budget, rng)
    elif len(sides) == 2:
        while True:
            yield from generate(problem, budget)  # a rectangle has one tiling
    elif len(sides) == 3:
        yield from hexagons.draws(sides, budget, rng)
    else:
        yield from words.draws(sides, budget, rng)


def probabilities(problem: Residual, budget: Budget) -> dict[Rhombus, Fraction] | None:
    """One entry for each place that some tiling gives a rhombus, in order; `None` if there is no tiling."""
    sides = problem.polygon.sides
    found: Iterable[tuple[Rhombus, Fraction]]
    if sides is None:
        found = boundary.probabilities(problem.polygon, budget).items()
    elif len(sides) == 2:
        found = zip(next(generate(problem, budget)), repeat(Fraction(1)))
    elif len(sides) == 3:
        found = hexagons.probabilities(sides, budget)
    else:
        found = words.probabilities(sides, budget).items()
    return dict(sorted(found, key=lambda item: (item[0].corner, item[0].directions))) or None
