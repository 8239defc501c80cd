"""A small board that shows what a proof does on one too large to describe or draw."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import gcd, lcm, prod

from tilings.geometry.grids import board_shape
from tilings.model.problem import amended
from tilings.model.region import built, region_of
from tilings.proofs.certificates import Periodic, Proof, part_problem
from tilings.proofs.repeating import Repeating, sides_of, spans_from

_MOST_CELLS = 20_000
_SHORTEST_SIDE = {2: 7, 3: 3}  # by dimension: enough to see the pattern


def unlisted(proof: Proof) -> Repeating | None:
    """The weights, if the proof has only its family's pattern and no list of cells."""
    return proof.weights if proof.family and isinstance(proof.weights, Repeating) else None


def small_member(proof: Proof) -> Proof | None:
    """The same proof on a small board of its family, where a tile can lie in all the same ways."""
    weights, problem = unlisted(proof), proof.residual
    assert weights is not None
    assert proof.family is not None
    sides, area = sides_of(weights.spans), gcd(*(len(tile.cells) for tile in problem.tiles))
    repeats = weights.period.repeats(len(sides))
    for axis, ((first, step), repeat) in enumerate(zip(proof.family.sides, repeats)):
        least = max(first, repeat + problem.reach, _SHORTEST_SIDE[len(sides)])
        if step and sides[axis] > least:  # keep the area's remainder, so that the tiles can be counted
            sides[axis] = least + (sides[axis] - least) % lcm(step, area)
    # The supplies are those of the large board, so an argument that needs them cannot be moved.
    return None if proof.tile_weights or prod(sides) > _MOST_CELLS else cut_down(proof, sides)


def cut_down(proof: Proof, sides: Sequence[int]) -> Proof:
    """The same weights on a corner of the board, with unlimited supplies. They may prove nothing there."""
    weights = unlisted(proof)
    assert weights is not None
    assert isinstance(proof, Periodic)
    corner = [span.start for span in weights.spans]
    spans = spans_from(corner, sides)
    board = region_of(product(*spans)) if any(corner) else built(board_shape("", sides))
    problem = replace(part_problem(proof.residual, board), asked=amended(proof.problem, board=board))
    return replace(proof, residual=problem, weights=replace(weights, spans=spans), family=None)
