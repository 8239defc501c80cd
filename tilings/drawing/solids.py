"""Pieces in space, whole or pulled apart: polycubes in isometric view, and balls as a heap.

Seen along its diagonal, a cube is a hexagon of six cells of the triangular grid, two to a face. So hidden
faces are removed exactly: each triangle goes to the nearest face that covers it, and what is left of a face
is outlined like any other set of triangles. Nothing is painted over, so no order of pieces is needed, and
interlocking pieces have none.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, product
from math import cos, hypot, radians, sin
from operator import add
from typing import NamedTuple

from tilings.drawing.outlines import disc, gathered, piece_outlines
from tilings.drawing.scene import Dots, Mark, Path, Shapes
from tilings.geometry.cubic import CUBIC
from tilings.geometry.grid import Cell, Grid, Placement, Shape
from tilings.geometry.triangular import TRIANGULAR

# The faces that look towards the reader, by the axis across them: the step to the cube that would hide
# one, its two triangles, and how it is lit.
_OUTWARDS = (-1, 0, 0), (0, 1, 0), (0, 0, 1)
_TRIANGLES = ((-1, 1), (0, 1)), ((-1, 2), (-1, 3)), ((0, 2), (0, 3))
_SHADES = "top", "left", "right"
_STEPS = 2  # pieces are pulled apart by multiples of half a cube
_SPREAD = 1.6, 1.0, 1.0  # more upwards, or pieces on one diagonal would still hide each other
_HEXAGON = (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)  # a cube's corners on the page
_TURN, _TILT = radians(28), radians(24)  # balls are seen from one side, and from a little above
_BALL_SPREAD = 1.7  # times its distance from the middle, by which a piece is pulled out

MOST_IN_FULL_VIEW = 30
"""So many pieces can be pulled apart until none hides another. More would be scattered past recognition."""


class Face(NamedTuple):
    """One square of a piece's surface."""

    piece: int
    axis: int
    cube: Cell


def solid_marks(
    pieces: Sequence[Placement], fills: Sequence[str], apart: bool = False, grid: Grid = CUBIC
) -> list[Mark]:
    """Pieces that do not overlap, each with its colour."""
    if grid.is_round:
        return _heap(pieces, fills, apart, grid)
    steps = _STEPS if apart else 1
    seen = dict(sorted(visible(pulled_apart(pieces) if apart else pieces, steps).items()))
    squares = gathered(seen.values(), seen)
    flats = gathered(((piece, axis, cube[axis]) for piece, axis, cube in seen.values()), seen)
    by_fill = gathered((f"{fills[piece]} {_SHADES[axis]}" for piece, axis, _ in flats), flats.values())
    return [
        *(Shapes(_traced(patches, steps), fill, "edge", 0.05) for fill, patches in by_fill.items()),
        Shapes(_traced(squares.values(), steps), stroke="edge", width=0.018, opacity=0.35),
    ]


def visible(pieces: Sequence[Placement], steps: int = 1) -> dict[Cell, Face]:
    """The face that shows in each triangle of the page. A cube is `steps` long from its first corner."""
    nearest: dict[Cell, tuple[int, Face]] = {}
    solid = {cube for cubes in pieces for cube in cubes}
    for axis, (outwards, triangles) in enumerate(zip(_OUTWARDS, _TRIANGLES)):
        down, forwards, right = (steps * step for step in outwards)
        outer = 0 if axis == 0 else steps - 1
        parts = [part for part in product(range(steps), repeat=3) if part[axis] == outer]
        for piece, cubes in enumerate(pieces):
            for cube in cubes:
                if (cube[0] + down, cube[1] + forwards, cube[2] + right) in solid:
                    continue
                face = Face(piece, axis, cube)
                for part in parts:
                    layer, row, column = map(add, cube, part)
                    nearness = row + column - layer
                    for across, along in triangles:
                        triangle = column - row + across, row + column + 2 * layer + along
                        if triangle not in nearest or nearest[triangle][0] < nearness:
                            nearest[triangle] = nearness, face
    return {triangle: face for triangle, (_, face) in nearest.items()}


def pulled_apart(pieces: Sequence[Placement]) -> list[Placement]:
    """The pieces, each moved away from the middle, in units of 1 / `_STEPS`.

    That alone could drive a piece into one that hooks round it. So the inner pieces go first, and each of
    the others moves on until it is clear of them: in space, and if the pieces are few, on the page too.
    """
    room_for = _shadow if len(pieces) <= MOST_IN_FULL_VIEW else _parts
    middle = _middle(chain(*pieces))
    pulls = [[(a - b) * spread for a, b, spread in zip(_middle(cubes), middle, _SPREAD)] for cubes in pieces]
    taken: set[Cell] = set()
    moved = list(pieces)
    for piece in sorted(range(len(pieces)), key=lambda piece: round(hypot(*pulls[piece]), 6)):
        for shift in _ray(pulls[piece]):
            cubes = tuple(tuple(_STEPS * a + b for a, b in zip(cube, shift)) for cube in pieces[piece])
            if taken.isdisjoint(room_for(cubes)):
                break
        taken.update(room_for(cubes))
        moved[piece] = cubes
    return moved


def best_side(shape: Shape) -> Shape:
    """The shape, turned so that most of its cubes show, then most of their faces, and then to lie low."""

    def merit(way: Shape) -> tuple[int, ...]:
        faces = visible([way]).values()
        return len({face.cube for face in faces}), len(faces), -way[-1][0]

    return max(CUBIC.orientations(shape, "free"), key=merit)


def _ray(pull: Sequence[float]) -> Iterator[list[int]]:
    """The end of `pull`, and ever farther points that way on the page; upwards if it points at the reader."""
    nearer = (pull[1] + pull[2] - pull[0]) / 3
    sideways = pull[0] + nearer, pull[1] - nearer, pull[2] - nearer
    length = hypot(*sideways)
    heading = [part / length for part in sideways] if length > 1e-6 else [-1, 0, 0]
    return ([round(_STEPS * a + k * b) for a, b in zip(pull, heading)] for k in count())


def _parts(cubes: Placement) -> Iterator[Cell]:
    return (part for cube in cubes for part in product(*(range(start, start + _STEPS) for start in cube)))


def _shadow(cubes: Placement) -> Iterator[Cell]:
    for layer, row, column in _parts(cubes):
        yield from ((column - row + across, row + column + 2 * layer + along) for across, along in _HEXAGON)


def _middle(points: Iterable[Sequence[float]]) -> list[float]:
    return [sum(axis) / len(axis) for axis in zip(*points)]


def _traced(patches: Iterable[Sequence[Cell]], steps: int) -> list[Path]:
    """The triangular grid has level lines and cubes have upright edges, so the page's axes are swapped."""
    return [[(y / steps, x / steps) for x, y in loop] for loop in piece_outlines(patches, TRIANGULAR)]


def _heap(pieces: Sequence[Placement], fills: Sequence[str], apart: bool, grid: Grid) -> list[Mark]:
    """Equal balls that do not overlap can be painted from back to front."""
    seen = [[_view(*grid.centre(cell)) for cell in piece] for piece in pieces]
    middle, balls = _middle(chain(*seen)), []
    for piece, fill in zip(seen, fills):
        pull = [apart * _BALL_SPREAD * (own - all_) for own, all_ in zip(_middle(piece), middle)]
        balls += [([round(a + b, 6) for a, b in zip(ball, pull)], fill) for ball in piece]
    marks: list[Mark] = []
    for (_, x, y), fill in sorted(balls):
        marks += [Shapes([disc((x, y), 0.5)], fill, "edge", 0.04), Dots([(x - 0.17, y - 0.2)], "white", 0.07)]
    return marks


def _view(down: float, forwards: float, right: float) -> tuple[float, float, float]:
    """How near a ball is to the reader, and its place on the page."""
    x, level = right * cos(_TURN) - forwards * sin(_TURN), right * sin(_TURN) + forwards * cos(_TURN)
    return level * cos(_TILT) - down * sin(_TILT), x, level * sin(_TILT) + down * cos(_TILT)
