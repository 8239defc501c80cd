"""The tilings of a polygon, convex or not, by squares and 45-degree rhombi.

Exactly one tile lies on the edge that leaves the lowest vertex. Try each that could, and count the
regions that each leaves. A region is its boundary word from its lowest vertex, so equal regions are counted
once wherever they lie. Each costs time linear in its perimeter; their number grows exponentially.
Lists, draws and probabilities follow the same cuts.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from math import prod
from operator import add
from random import Random
from typing import NamedTuple

from tilings.budget import Budget
from tilings.engines.walks import Arc, paths
from tilings.geometry.directions import Point, clash, position, step, turn, walk
from tilings.model.polygon import Polygon
from tilings.model.residual import Residual
from tilings.model.tiling import Rhombus
from tilings.special.rhombi.points import Edge, rhombi_in, spanned

_PATIENCE = 40  # steps for each edge, in the search for ribbons


class Part(NamedTuple):
    """A region in its place: its lowest vertex, leftmost on a tie, and its word from there."""

    start: Point
    word: bytes


class Cut(NamedTuple):
    """A tile at a region's start, by its sides' directions, and the parts left, relative to that start."""

    along: int
    across: int
    parts: list[Part]


def count(problem: Residual, budget: Budget) -> int:
    """The number of tilings of a polygon with four directions."""
    return Counts(budget).of(whole(problem.polygon).word)


class Counts:
    """The recursion and its memory. With `any_will_do` it stops at one tiling, so counts are 0 or 1."""

    def __init__(self, budget: Budget, any_will_do: bool = False) -> None:
        self._budget = budget
        self._any_will_do = any_will_do
        self.known: dict[bytes, int] = {}

    def of(self, word: bytes) -> int:
        """The count for one region. The calls are kept in a list, as they nest one deep for each tile."""
        calls = [] if word in self.known else [self.recursion(word)]
        while calls:
            self._budget.check("trying tiles along the boundary", len(self.known))
            if (needed := next(calls[-1], None)) is None:
                calls.pop()
            else:
                calls.append(self.recursion(needed))
        return self.known[word]

    def recursion(self, word: bytes) -> Iterator[bytes]:
        """Sum over the cuts the product over the parts. Yields each word that must be counted first."""
        total = 0
        for cut in [] if ruled_out(word) else cuts(word):
            ways = 1
            for part in cut.parts:
                if ways and part.word not in self.known:
                    yield part.word
                ways = ways and ways * self.known[part.word]
            total += ways
            if total and self._any_will_do:
                break
        self.known[word] = total


def whole(polygon: Polygon) -> Part:
    """The polygon as a region."""
    assert polygon.directions == 4
    return _from_lowest(list(zip(walk(polygon.word), polygon.word)))


def cuts(word: bytes) -> Iterator[Cut]:
    """The tiles that fit on the first edge, from the widest angle to the narrowest."""
    # The tile must stay within the corner.
    along, widest = word[0], word[-1] - 4
    edges = list(zip(walk(word), word))
    for across in range(widest, along, -1):
        if not any(_obstructs(edge, along, across) for edge in edges):
            yield Cut(along, across, _parts_left(edges, along, across))


def _parts_left(boundary: list[Edge], along: int, across: int) -> list[Part]:
    edges = dict.fromkeys(boundary)
    for start, direction in _outline(along, across):  # the symmetric difference of the two boundaries
        if (start, direction) in edges:
            del edges[start, direction]
        else:
            edges[step(start, direction), (direction + 4) % 8] = None
    return _cycles(list(edges))


@lru_cache
def _outline(along: int, across: int) -> list[Edge]:
    word = [direction % 8 for direction in (along, across, along + 4, across + 4)]
    return list(zip(walk(word), word))


@lru_cache(1 << 16)
def _obstructs(edge: Edge, along: int, across: int) -> bool:
    """Whether a boundary edge crosses the tile's outline, or touches it other than end to end.

    Nothing else can keep a tile out: it is too small for the boundary to pass through it between two
    corners. And a corner in the middle of an edge is hopeless, since both sides of a straight seam are cut
    into unit lengths from the same end.
    """
    return any(clash(*side, *edge) for side in _outline(along, across))


def _cycles(edges: list[Edge]) -> list[Part]:
    """Trace the edges, taking the sharpest left turn at a pinch, so that the region falls apart there."""
    leaving: dict[Point, list[int]] = {}
    for start, direction in edges:
        leaving.setdefault(start, []).append(direction)
    parts, untraced = [], set(edges)
    for edge in edges:
        cycle = []
        while edge in untraced:
            untraced.remove(edge)
            cycle.append(edge)
            end = step(*edge)
            onward = leaving[end]
            edge = end, onward[0] if len(onward) == 1 else max((turn(edge[1], d), d) for d in onward)[1]
        if cycle:
            parts.append(_from_lowest(cycle))
    return sorted(parts, key=lambda part: (len(part.word), part))  # a small dead part saves a large count


def _from_lowest(cycle: list[Edge]) -> Part:
    starts, word = zip(*cycle)
    first = starts.index(min(starts, key=position))
    return Part(starts[first], bytes(word[first:] + word[:first]))


def ruled_out(word: bytes) -> bool:
    """A quick test that rules out most regions with no tiling, by their ribbons.

    A ribbon that starts on an edge ends on one where the boundary has turned by exactly half a circle more.
    Two cross just when their ends interleave, and their rhombus must then be the right way round. So a tiling
    pairs off the edges. The search for such a pairing is nearly always forced; a long one ends in False.
    """
    angles = list(accumulate(map(turn, word, word[1:]), initial=word[0]))
    # The edges at one angle end the ribbons begun half a circle earlier, and the others must begin one.
    to_begin = Counter(angles)
    greatest = max(angles)
    for angle in range(min(angles), greatest + 1):
        if to_begin[angle] < 0 or (to_begin[angle] and angle + 4 > greatest):
            return True
        to_begin[angle + 4] -= to_begin[angle]
    unfinished = [[-1] for _ in range(8)]  # by direction, the edges at which open ribbons began
    partners: list[int | None] = []  # for each edge so far, where the ribbon that it ends began
    may_end = True
    for _ in range(_PATIENCE * len(word)):
        if (edge := len(partners)) == len(word):
            return False
        angle, direction = angles[edge], word[edge]
        begun = unfinished[direction - 4][-1]
        wrong_way = max([unfinished[direction - back][-1] for back in (0, 5, 6, 7)])
        if may_end and begun > wrong_way and angles[begun] == angle - 4:
            partners.append(unfinished[direction - 4].pop())
        elif to_begin[angle]:
            to_begin[angle] -= 1
            unfinished[direction].append(edge)
            partners.append(None)
            may_end = True
        else:  # go back to the last edge that ended a ribbon, and have it begin one
            while partners and partners[-1] is None:
                partners.pop()
                to_begin[angles[len(partners)]] += 1
                unfinished[word[len(partners)]].pop()
            if not partners or (partner := partners.pop()) is None:
                return True
            unfinished[word[partner]].append(partner)
            may_end = False
    return False


class _Fillings:
    """The `StateGraph` of the parts still to fill, by the number of rhombi laid. It has no dead ends."""

    stage = "listing tilings"

    def __init__(self, polygon: Polygon, budget: Budget) -> None:
        self.start: tuple[Part, ...] = (whole(polygon),)
        self.end, self._tileable = rhombi_in(polygon), Counts(budget, any_will_do=True)

    def after(self, position: int, state: tuple[Part, ...]) -> Iterator[Arc[Rhombus, tuple[Part, ...]]]:
        """The cuts of the last part after which all that is left can be tiled."""
        for cut in cuts(state[-1].word):
            if all(self._tileable.of(left.word) for left in cut.parts):
                rhombus, parts = placed(state[-1], cut)
                yield [rhombus], 1, position + 1, (*state[:-1], *parts)


def generate(polygon: Polygon, budget: Budget) -> Iterator[list[Rhombus]]:
    """Every tiling, depth first."""
    return paths(_Fillings(polygon, budget), budget)


def draws(polygon: Polygon, budget: Budget, rng: Random) -> Iterator[list[Rhombus]]:
    """Uniform tilings without end, or none if there is none: each cut is as likely as its share."""
    counts, region = Counts(budget), whole(polygon)
    weighted_cuts = cache(lambda word: _weighted_cuts(word, counts))
    while counts.of(region.word):
        laid, parts = [], [region]
        while parts:
            budget.check("drawing a tiling")
            part = parts.pop()
            rank = rng.randrange(counts.of(part.word))
            for cut, ways in weighted_cuts(part.word):
                if (rank := rank - ways) < 0:
                    rhombus, left = placed(part, cut)
                    laid.append(rhombus)
                    parts += left
                    break
        yield laid


def probabilities(polygon: Polygon, budget: Budget) -> dict[Rhombus, Fraction]:
    """The share of the tilings that hold each rhombus, for those that some tiling holds."""
    counts, region = Counts(budget), whole(polygon)
    total = counts.of(region.word)
    holding: Counter[Rhombus] = Counter()
    # For each region and each place where it arises, the number of tilings in which it does.
    arising: dict[bytes, Counter[Part]] = {region.word: Counter({region: total})} if total else {}
    # A region's count was finished after those of its parts, so in this order it comes before them.
    for word in budget.watch(list(counts.known)[::-1], "sharing out the tilings", 8):
        if not (places := arising.pop(word, None)):
            continue
        for cut, ways in _weighted_cuts(word, counts):
            for part, tilings in places.items():
                share = tilings // counts.of(word) * ways
                rhombus, parts = placed(part, cut)
                holding[rhombus] += share
                for left in parts:
                    arising.setdefault(left.word, Counter())[left] += share
    return {rhombus: Fraction(tilings, total) for rhombus, tilings in holding.items()}


def _weighted_cuts(word: bytes, counts: Counts) -> list[tuple[Cut, int]]:
    """The cuts that lead to a tiling, each with the number that it leads to."""
    return [
        (cut, prod(counts.of(part.word) for part in cut.parts))
        for cut in cuts(word)
        if all(counts.of(part.word) for part in cut.parts)
    ]


def placed(part: Part, cut: Cut) -> tuple[Rhombus, list[Part]]:
    """The cut's tile and what it leaves, in the polygon's own coordinates."""
    left = [Part(tuple(map(add, part.start, start)), word) for start, word in cut.parts]
    return spanned(part.start, cut.along, cut.across), left
