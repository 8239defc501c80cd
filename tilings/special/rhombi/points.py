"""Points, edges and rhombi as numbers of steps along each of a polygon's n directions, and its symmetries.

Direction `d + n` is the opposite of direction `d`.
"""

from dataclasses import dataclass
from itertools import accumulate

from tilings.model.polygon import Polygon
from tilings.model.tiling import Rhombus

Point = tuple[int, ...]


def moved(point: Point, direction: int, steps: int = 1) -> Point:
    """The point `steps` unit steps away."""
    backwards, axis = divmod(direction % (2 * len(point)), len(point))
    return (*point[:axis], point[axis] + (-steps if backwards else steps), *point[axis + 1 :])


def spanned(point: Point, one: int, other: int) -> Rhombus:
    """The rhombus whose sides leave `point` in these two directions."""
    n = len(point)
    for direction in (one, other):
        if direction % (2 * n) >= n:
            point = moved(point, direction)
    one, other = one % n, other % n
    return Rhombus(point, (min(one, other), max(one, other)))


def half_turned(rhombus: Rhombus, sides: tuple[int, ...]) -> Rhombus:
    """The image of `rhombus` under the half-turn of the zonogon with these sides."""
    corner = [
        side - steps - (axis in rhombus.directions)
        for axis, (side, steps) in enumerate(zip(sides, rhombus.corner))
    ]
    return Rhombus(tuple(corner), rhombus.directions)


Edge = tuple[Point, int]  # its start and its direction; the inside is on its left


@dataclass(frozen=True)
class Motion:
    """Sends direction d to `shift + d`, or to `shift - d` if it flips, and the first vertex to `origin`."""

    shift: int
    flips: bool
    origin: Point

    def of_edge(self, edge: Edge) -> Edge:
        """The image, reversed by a flip so that the inside stays on the left."""
        start, direction = edge
        n, sign = len(start), -1 if self.flips else 1
        image = self.origin
        for axis, steps in enumerate(start):
            image = moved(image, self.shift + sign * axis, steps)
        mapped = image, (self.shift + sign * direction) % (2 * n)
        return reverse(mapped) if self.flips else mapped

    def of_rhombus(self, rhombus: Rhombus) -> Rhombus:
        """The image."""
        sides = [self.of_edge((rhombus.corner, direction)) for direction in rhombus.directions]
        (corner, one), (_, other) = map(reverse, sides) if self.flips else sides
        return spanned(corner, one, other)


def reverse(edge: Edge) -> Edge:
    """The same edge, walked the other way."""
    start, direction = edge
    return moved(start, direction), (direction + len(start)) % (2 * len(start))


def edges_of(word: tuple[int, ...], start: Point) -> list[Edge]:
    """The steps of a walk."""
    return list(zip(accumulate(word, moved, initial=start), word))


def symmetries(polygon: Polygon) -> list[Motion]:
    """The identity, the other turns by growing angle, and then the flips by the angle of their axis."""
    n, word = polygon.directions, polygon.word
    edges, twice_round = edges_of(word, (0,) * n), bytes(word * 2)
    found = []
    for flips in (False, True):
        for shift in range(2 * n):
            # Either image, read counter-clockwise, starts at the image of the first vertex.
            image = [shift - d + n for d in reversed(word)] if flips else [shift + d for d in word]
            if (at := twice_round.find(bytes(d % (2 * n) for d in image))) >= 0:
                found.append(Motion(shift, flips, edges[at][0]))
    return found


def rhombi_in(polygon: Polygon) -> int:
    """How many a tiling has, by the shoelace formula in the plane of each pair of directions."""
    n = polygon.directions
    return sum(sum(start[: d % n]) * (1 if d < n else -1) for start, d in edges_of(polygon.word, (0,) * n))
