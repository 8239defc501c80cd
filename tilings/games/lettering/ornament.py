"""The palettes, and the vines that fill the ground of a panel."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from tilings.drawing.outlines import unit_steps
from tilings.drawing.scene import Dots, Mark, Path, Point, Shapes, lines
from tilings.geometry.grid import Cell


class Pigments(NamedTuple):
    """`ground` is the field behind the letters, and `vine` and `berry` grow on it.

    `letter` and `frame` each have three colours: for monomers, for dimers across, and for dimers down.
    """

    ground: str
    vine: str
    berry: str
    edge: str
    letter: Sequence[str]
    frame: Sequence[str]


def _pigments(text: str) -> Pigments:
    ground, vine, berry, edge, *mats = text.split()
    return Pigments(ground, vine, berry, edge, mats[:3], mats[3:])


PIGMENTS = {
    "lapis": _pigments("#1C3570 #7795D2 #F6E7B8 #1A1626  #D9482F #F8DC85 #E0A93B  #F8DC85 #A82F27 #C9503A"),
    "crimson": _pigments("#741A24 #C9705C #F6D98A #24121A  #2F6FB5 #FBF0D2 #E9C26A  #FBF0D2 #24457F #3564A8"),
    "rush": _pigments("#1F3A2E #628C69 #E9B8B0 #16211A  #C9683F #E4DDA0 #B5C078  #E4DDA0 #7A5636 #9A7248"),
    "vellum": _pigments("#F6ECD4 #C2A15C #BE3B2B #2A2230  #F2C14E #2B559F #5486CC  #2B559F #D9A843 #EBC970"),
    "ink": _pigments("#FFFFFF #A8A8A8 #555555 #111111  #FFFFFF #4A4A4A #858585  #333333 #E6E6E6 #C8C8C8"),
}

_STEPS_A_SLICE = 24
_RADII = (4, 3, 2, 1)


def vines(free: Collection[Cell], pigments: Pigments, rng: Random) -> list[Mark]:
    """Scrolls with a flower in each, and dots between them, all inside the cells of `free`."""
    stems: list[Path] = []
    leaves: list[Path] = []
    petals: list[Point] = []
    specks: list[Point] = []
    for (y, x), radius in _discs(free, rng):
        if radius == 1:
            specks.append((x, y))
            continue
        stem = _scroll((x, y), radius - 0.35, rng.randrange(_STEPS_A_SLICE), 2 * rng.randrange(2) - 1)
        stems.append(stem)
        leaves += [_leaf(stem[k], stem[k + 1], 0.24 * radius) for k in range(1, _STEPS_A_SLICE, 3)]
        tip_x, tip_y = stem[-1]
        size = 0.1 * radius
        petals += [(tip_x + size * right, tip_y + size * down) for right, down in unit_steps(5)[::2]]
    return [
        lines(stems, pigments.vine, 0.13),
        Shapes(leaves, pigments.vine),
        Dots(petals, pigments.berry, 0.15),
        Dots(specks, pigments.vine, 0.17),
    ]


def _discs(free: Collection[Cell], rng: Random) -> list[tuple[Cell, int]]:
    """Disjoint discs about grid points, packed greedily from the largest."""
    left = set(free)
    discs: list[tuple[Cell, int]] = []
    for radius in _RADII:
        span = range(-radius, radius)
        disc = [(r, c) for r in span for c in span if (2 * r + 1) ** 2 + (2 * c + 1) ** 2 <= 4 * radius**2]
        for row, column in sorted(sorted(left), key=lambda _: rng.getrandbits(20)):
            if all((row + r, column + c) in left for r, c in disc):
                left.difference_update([(row + r, column + c) for r, c in disc])
                discs.append(((row, column), radius))
    return discs


def _scroll(centre: Point, radius: float, start: int, sense: int) -> list[Point]:
    """A spiral that winds inward for a turn and three quarters."""
    directions, length = unit_steps(_STEPS_A_SLICE // 2), _STEPS_A_SLICE * 7 // 4
    points = []
    for step in range(length + 1):
        right, down = directions[(start + sense * step) % _STEPS_A_SLICE]
        reach = radius * (1 - (step / length) * (0.55 + 0.45 * step / length))
        points.append((centre[0] + reach * right, centre[1] + reach * down))
    return points


def _leaf(base: Point, toward: Point, length: float) -> Path:
    """A leaf that leaves the stem at `base`, slanting back from the way the stem runs."""
    (x, y), right, down = base, toward[0] - base[0], toward[1] - base[1]
    scale = length / (right * right + down * down) ** 0.5
    right, down = right * scale, down * scale
    shape = ((0, 0), (0.3, 0.26), (0.65, 0.22), (1, 0), (0.65, -0.22), (0.3, -0.26))
    return [(x + along * right - aside * down, y + along * down + aside * right) for along, aside in shape]
