"""Count the rhombus tilings of a polygon up to its turns and flips, by Burnside's lemma, without listing."""

import cmath
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple

from tilings.budget import Budget
from tilings.engines.symmetry import burnside, conjugacy_classes
from tilings.engines.tables import Memo
from tilings.engines.walks import Arc, total
from tilings.geometry.directions import clash
from tilings.model.polygon import Polygon
from tilings.model.residual import Residual
from tilings.special.fault_free import Count
from tilings.special.rhombi import macmahon, words
from tilings.special.rhombi.points import Edge, Motion, Point, edges_of, reverse, rhombi_in, symmetries


def count(problem: Residual, budget: Budget, count_all: Count) -> int:
    """The number of classes. `count_all`, a module-level function, counts the tilings as they lie."""
    if problem.polygon.directions == 2:
        return 1
    group = {(motion.flips, motion.shift): motion for motion in symmetries(problem.polygon)}

    def times(one: Motion, other: Motion) -> Motion:
        shift = one.shift - other.shift if one.flips else one.shift + other.shift
        return group[one.flips != other.flips, shift % (2 * problem.polygon.directions)]

    classes = conjugacy_classes(list(group.values()), times)
    return burnside(classes, partial(_term, problem, count_all), budget)


def _term(problem: Residual, count_all: Count, motion: Motion, budget: Budget) -> int:
    moves = motion.flips or motion.shift
    return fixed_tilings(problem, motion, budget) if moves else count_all(problem, budget)


def fixed_tilings(problem: Residual, motion: Motion, budget: Budget) -> int:
    """The number of tilings that a symmetry other than the identity leaves unchanged."""
    polygon, sides = problem.polygon, problem.polygon.sides
    if sides and len(sides) == 3:
        return macmahon.fixed_tilings(sides, motion, budget)
    if sides and not motion.flips and motion.shift == len(sides):
        return _fixed_by_half_turn(sides, budget)
    return total(Fronts(polygon, motion, budget), budget)


def _fixed_by_half_turn(sides: tuple[int, ...], budget: Budget) -> int:
    """Cut the tiling along a symmetric path through the centre, and count the halves below.

    The path is the middle ribbon if there is one. Otherwise it is made unique by lifting its right half as
    far as it goes, which is the rule that `Words.ready` applies.
    """
    odd_sides = sum(side % 2 for side in sides)
    if odd_sides > 2:  # their middle ribbons would all have to pass through the centre
        return 0
    paths = words.Words(sides, budget)
    level = next(islice(words.levels(paths, budget), paths.swaps // 2, None))
    centre = (len(paths.start) - 1) // 2
    halves = 0
    for word, arrivals in budget.watch(level.items(), "joining the two halves", paths.batch):
        if odd_sides == 2 and paths.ribbons % 2 == 0:  # the centre is a rhombus that swaps two letters
            if word[centre] < word[centre + 1] and words.swapped(word, centre) == word[::-1]:
                halves += paths.ready(arrivals, centre)
        elif word == word[::-1]:
            halves += paths.all_walks(arrivals) if paths.ribbons % 2 else paths.ready(arrivals, centre - 1)
    return paths.with_ribbons(halves, paths.ribbons // 2)


class _Orbit(NamedTuple):
    """The images of one rhombus. Edge orbits go by their numbers."""

    size: int
    sides: set[int]
    far_sides: set[int]  # the same edges from outside
    is_barred_by: Callable[[int], bool]  # whether it cannot lie in a region that has these edges round it


class Fronts:
    """The `StateGraph` of the tilings that a motion leaves unchanged, by the number of rhombi laid.

    Rhombi are laid a whole orbit at a time, so the untiled part stays symmetric, and a state is the orbits of
    the edges round it. Rhombi whose outlines add up to the polygon's boundary cover each point once, so
    reaching the empty state proves a tiling; the tests for overlap only save time. The edge to cover next
    moves along the mirror, or towards the centre, to keep the front short. The cost is exponential in that.
    """

    stage = "counting symmetric tilings"

    def __init__(self, polygon: Polygon, motion: Motion, budget: Budget) -> None:
        boundary = edges_of(polygon.word, (0,) * polygon.directions)
        self._motion, self._convex, self._n = motion, polygon.sides is not None, polygon.directions
        # Each ribbon ends on the boundary, so no coordinate is more extreme inside than it is there.
        self._box = [(min(axis), max(axis)) for axis in zip(*(start for start, _ in boundary))]
        self._units = [cmath.rect(1, cmath.pi * d / self._n) for d in range(2 * self._n)]
        self._centre = sum(map(self._midpoint, boundary)) / len(boundary)
        self._numbers: dict[Edge, int] = {}
        self._members: dict[int, list[Edge]] = {}
        self._orbits = Memo(self._orbits_on)
        self.reversed: dict[int, int] = {}
        self.start = tuple(sorted({self.number(edge) for edge in budget.watch(boundary, self.stage, 16)}))
        self.end = rhombi_in(polygon)

    def after(self, position: int, state: tuple[int, ...]) -> Iterator[Arc[None, tuple[int, ...]]]:
        """Each orbit of rhombi that fits on the front's first edge."""
        edges = set(state)
        for orbit in self._orbits[state[0]]:
            if not any(map(orbit.is_barred_by, state)):
                covered, ahead = orbit.sides & edges, position + orbit.size
                left = (edges - covered) | orbit.far_sides.difference(map(self.reversed.get, covered))
                if ahead < self.end if left else ahead == self.end:
                    yield (), 1, ahead, tuple(sorted(left))

    def number(self, edge: Edge) -> int:
        """The number of an edge's orbit. Numbers grow as the front moves; rounding affects only speed."""
        if edge not in self._numbers:
            offset = self._midpoint(edge) - self._centre
            mirror = cmath.rect(1, cmath.pi * self._motion.shift / (2 * self._n))
            progress = (offset / mirror).real if self._motion.flips else -abs(offset)
            number = (round(progress * 1000) << 32) + len(self._members)
            self._members[number] = [image for (image,) in self._images([edge])]
            self._numbers.update(dict.fromkeys(self._members[number], number))
        return self._numbers[edge]

    def _orbits_on(self, number: int) -> list[_Orbit]:
        """The orbits that could cover these edges without overlapping themselves."""
        (start, along), n = self._members[number][0], self._n
        outlines = [(along, across, along + n, across + n) for across in range(along + 1, along + n)]
        orbits = [self._orbit(edges_of(tuple(d % (2 * n) for d in word), start)) for word in outlines]
        return [orbit for orbit in orbits if orbit and number in orbit.sides]

    def _orbit(self, outline: list[Edge]) -> _Orbit | None:
        if not all(low <= x <= high for start, _ in outline for x, (low, high) in zip(start, self._box)):
            return None
        images = self._images(outline)
        edges = dict.fromkeys(edge for image in images for edge in image)
        if len(edges) < 4 * len(images) or self._in_the_way(list(edges), outline):
            return None
        outer = {
            self.number(edge): self.number(reverse(edge)) for edge in edges if reverse(edge) not in edges
        }
        self.reversed.update(outer)
        barred = Memo[int, bool](lambda number: self._in_the_way(self._members[number], outline))
        barred.update(dict.fromkeys(outer.values(), True))
        return _Orbit(len(images), set(outer), set(outer.values()), barred.__getitem__)

    def _images(self, edges: list[Edge]) -> list[list[Edge]]:
        images = [edges]
        while set(image := [self._motion.of_edge(edge) for edge in images[-1]]) != set(edges):
            images.append(image)
        return images

    def _in_the_way(self, edges: list[Edge], outline: list[Edge]) -> bool:
        if self._convex:
            return not all(_separated(start, corner) for start, _ in edges for corner, _ in outline)
        return any(clash(*edge, *side) for edge in edges for side in outline)

    def _midpoint(self, edge: Edge) -> complex:
        start, direction = edge
        return sum(steps * unit for steps, unit in zip(start, self._units)) + self._units[direction] / 2


def _separated(one: Point, other: Point) -> bool:
    """Whether two points can be vertices of one tiling of a zonogon (Leclerc and Zelevinsky, 1998).

    Their difference may change sign once at most: otherwise two ribbons would have to cross twice.
    """
    signs = [a < b for a, b in zip(one, other) if a != b]
    return sum(a != b for a, b in pairwise(signs)) <= 1
