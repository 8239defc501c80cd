"""Figures for the article on random tilings."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from random import Random

from markupsafe import Markup

import tilings as tl
from site_scripts.blocks import figure, gallery
from tilings.drawing.boards import board_scene
from tilings.drawing.heat import heat_scene
from tilings.drawing.outlines import vertex
from tilings.drawing.pieces import piece_marks, tiling_scene
from tilings.drawing.scene import Point, Scene, Shapes, lines
from tilings.geometry.grid import Placement
from tilings.model.residual import residual_of
from tilings.solving import mixing
from tilings.special.dominoes import coupling, shuffling

PASSES = mixing.PASSES

# North, south, west and east: the step along the heading, and the colour that `draw` gives it.
_HEADINGS = [((0, -1), "tile2"), ((0, 1), "tile0"), ((-1, 0), "tile3"), ((1, 0), "tile1")]


def arctic_circle(order: int = 120) -> Markup:
    """A random tiling of a diamond, under the circle of the theorem."""
    scene = tiling_scene(tl.sample(tl.aztec(order), seed=1))
    return figure(
        _circled(scene, (order, order), order / math.sqrt(2)),
        f"One of the $2^{{{order * (order + 1) // 2}}}$ tilings of the Aztec diamond of order {order}. "
        "Each domino's colour shows how it lies. The circle is drawn from the theorem, not fitted.",
        alt="A diamond of dominoes. Each corner is one colour; inside the inscribed circle, all four mix.",
        width=620,
    )


def one_round(order: int = 4, seed: int = 5) -> Markup:
    """The three moves that lead to a tiling of this order from one of the order before."""
    rng, before = Random(seed), shuffling.Dominoes([], [], [], [])
    for smaller in range(1, order):
        before = shuffling.slide(before)
        shuffling.fill(before, smaller, rng)
    after = shuffling.slide(before)
    start, slid = _by_heading(before, 1), _by_heading(after, 0)
    shuffling.fill(after, order, rng)
    kept = [
        [domino for domino in dominoes if tuple((r + down, c + right) for r, c in domino) in moved]
        for dominoes, moved, ((right, down), _) in zip(start, slid, _HEADINGS)
    ]
    assert kept != start, "choose a seed that shows a removal"
    return gallery(
        [_with_arrows(stage, order) for stage in (start, kept, slid, _by_heading(after, 0))],
        f"One round of shuffling, from order {order - 1} to order {order}.",
        alt="Four diamonds of dominoes marked with arrows. Pairs that face each other vanish, the rest move "
        "one cell outwards along their arrows, and new pairs fill the square gaps.",
        labels=["Start", "Remove", "Slide", "Fill"],
        columns=4,
    )


def coupling_from_the_past(side: int = 16, seed: int = 1) -> Markup:
    """What the lowest and the highest tiling have in common now, if they start ever further back."""
    problem = tl.Problem(tl.rectangle(side, side))
    chain = coupling.Chain(residual_of(problem))
    extremes = [tl.solve(problem, method=end) for end in ("lowest", "highest")]
    rng, coins, shared = Random(seed), list[int](), dict[int, list[Placement]]()
    sweeps, common = 1, list[Placement]()
    while 2 * len(common) < side**2:
        coins += [rng.getrandbits(64) for _ in range(sweeps - len(coins))]
        pair = [
            chain.bits_of([piece.cells for piece in each]) for each in extremes if isinstance(each, tl.Tiling)
        ]
        for tosses in reversed(coins):
            chain.sweep(pair, Random(tosses))
        shared[sweeps] = common = chain.tiles_of([low & high for low, high in zip(*pair)])
        sweeps *= 2
    shown, board = list(shared)[-4:], board_scene(tl.rectangle(side, side))
    fills = {sweeps: [f"tile{b[0] - a[0]}" for a, b in shared[sweeps]] for sweeps in shown}
    return gallery(
        [tl.Picture(board.plus(*piece_marks(shared[sweeps], fills[sweeps]))) for sweeps in shown],
        "The dominoes that the lowest and the highest tiling share at present, when they start $T$ sweeps "
        "ago. "
        "The last picture is an exact draw.",
        alt="Four square boards. The first has a few scattered dominoes, and the last is fully tiled.",
        labels=[f"$T = {sweeps}$" for sweeps in shown],
        columns=4,
    )


def stirred(side: int = 30) -> Markup:
    """A board of tetrominoes, as it is solved, solved with a seed, and mixed."""
    problem = tl.Problem(tl.rectangle(side, side), "tetrominoes")
    found = [tl.solve(problem), tl.solve(problem, seed=1), tl.sample(problem, method="mix", seed=1)]
    assert isinstance(found[0], tl.Tiling)
    assert len({piece.tile for piece in found[0]}) == 1, "choose a side that starts plain"
    return gallery(
        [tl.draw(tiling, colour="tile") for tiling in found],
        f"Tetrominoes on {side} × {side}, with a colour for each shape. None of these is an exact draw.",
        alt="Three square boards. The first repeats one tile, and the others are ever more mixed.",
        labels=["`solve`", "`solve` with a seed", "`mix`"],
        columns=3,
    )


def hexagon(side: int = 24) -> Markup:
    """A random tiling of a regular hexagon, under its inscribed circle."""
    scene = tiling_scene(tl.sample(tl.hexagon(side, side, side), seed=1))
    return figure(
        _circled(scene, vertex((0, side, 0)), side * math.sqrt(3) / 2),
        f"A random tiling of the hexagon of side {side}, and its inscribed circle.",
        alt="A hexagon of rhombi, like cubes stacked in a corner. Its six corners are each one colour.",
        width=520,
    )


def sample_and_heat_map(board: tl.Region, chances: Mapping[tl.Piece, Fraction]) -> list[tl.Picture]:
    """Two pictures of one board, framed alike so that they line up."""
    heat = heat_scene(chances)
    left, top, right, bottom = heat.bounds
    unseen = Shapes([[(left, top), (right, bottom)]], closed=False)
    return [tl.Picture(tiling_scene(tl.sample(board, seed=1)).plus(unseen)), tl.Picture(heat)]


def flip_classes(tilings: Iterable[tl.Tiling[tl.Piece]]) -> list[list[tl.Tiling[tl.Piece]]]:
    """Domino tilings, grouped by whether flips lead from one to another. The largest group is first."""
    unseen = {frozenset(piece.cells for piece in tiling): tiling for tiling in tilings}
    classes = []
    while unseen:
        reached = [unseen.popitem()]
        for dominoes, _ in reached:
            for (r, c), _ in dominoes:
                flat = {((r, c), (r, c + 1)), ((r + 1, c), (r + 1, c + 1))}
                upright = {((r, c), (r + 1, c)), ((r, c + 1), (r + 1, c + 1))}
                if (flipped := dominoes ^ flat ^ upright) in unseen:
                    reached.append((flipped, unseen.pop(flipped)))
        classes.append([tiling for _, tiling in reached])
    return sorted(classes, key=len, reverse=True)


def _circled(scene: Scene, centre: Point, radius: float) -> tl.Picture:
    turns = [math.tau * step / 180 for step in range(180)]
    circle = [(centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)) for turn in turns]
    halo = Shapes([circle], stroke="white", width=radius / 55)
    return tl.Picture(scene.plus(halo, Shapes([circle], stroke="edge", width=radius / 130)))


def _by_heading(dominoes: shuffling.Dominoes, margin: int) -> list[list[Placement]]:
    return [
        [
            ((row, column), (row + abs(right), column + abs(down)))
            for row, bits in enumerate(rows, margin)
            for column in range(margin, margin + len(rows))
            if bits >> column - margin & 1
        ]
        for rows, ((right, down), _) in zip(dominoes, _HEADINGS)
    ]


def _with_arrows(stage: list[list[Placement]], order: int) -> tl.Picture:
    scene = board_scene(tl.aztec(order))
    for dominoes, ((right, down), fill) in zip(stage, _HEADINGS):
        middles = [((c1 + c2 + 1) / 2, (r1 + r2 + 1) / 2) for (r1, c1), (r2, c2) in dominoes]
        chevron = [(-0.13, -0.28), (0.15, 0), (-0.13, 0.28)]  # ahead, and to the side
        arrows = [
            [(x + a * right + b * down, y + a * down + b * right) for a, b in chevron] for x, y in middles
        ]
        scene = scene.plus(*piece_marks(dominoes, [fill] * len(dominoes)), lines(arrows, "edge", 0.11))
    return tl.Picture(scene)
