"""Scenes of proofs on boards too large to draw: a small board that stands for one, with the true totals."""

from collections.abc import Mapping
from textwrap import wrap

from tilings.drawing.boards import coloured_board, tile_scene
from tilings.drawing.proofs import MOST_TILES_SHOWN, proof_scene
from tilings.drawing.scene import Scene, captioned, gallery
from tilings.geometry.grid import Cell
from tilings.model.region import region_of
from tilings.proofs.certificates import Proof
from tilings.proofs.members import cut_down, small_member, unlisted
from tilings.proofs.prose.families import board_name, misfit, totals
from tilings.proofs.prose.plane import patch_name
from tilings.proofs.prose.words import cell_noun, counted
from tilings.proofs.repeating import sides_of

_CORNER = {2: 12, 3: 4}  # its side, by dimension
_LETTERS_A_LINE = 44


def any_proof_scene(proof: Proof, labels: Mapping[Cell, str] | None = None) -> Scene:
    """`proof_scene`, for a board of any size, or for the plane."""
    weights, problem = unlisted(proof), proof.residual
    if weights is None and problem.is_listed:
        return proof_scene(proof, labels=labels)
    tiles = problem.tiles[:MOST_TILES_SHOWN]
    scenes = (tile_scene(tile, f"tile{number}") for number, tile in enumerate(tiles))
    if problem.on_plane:
        patch = coloured_board(region_of(proof.patch, problem.grid.name), dict.fromkeys(proof.patch, "white"))
        both, claim = gallery([gallery(list(scenes)), patch], 2), f"no way to cover this {patch_name(proof)}"
        both = captioned(both, claim, min(0.6, 1.8 * both.width / len(claim)))
        return Scene(both.marks, f"a proof that the plane has no tiling: {claim}")
    if weights is None or misfit(proof):
        assert problem.shape is not None
        name, cell = f"the board {problem.shape.spelling}", cell_noun(problem)
        sizes = [counted(len(tile.cells), cell) for tile in tiles]
        shown = gallery(list(map(captioned, scenes, sizes)))
        trouble = f"{problem.area} {cell}s" if weights is None else "no room for a tile that it needs"
        trouble = "no tiling, by a theorem" if proof.kind == "theorem" else trouble
        words = f"{name}, too large to draw, has {trouble}"
    elif member := small_member(proof):
        name, shown = board_name(proof), proof_scene(member)
        words = f"the same pattern on {name} has {totals(proof, member)}"
    else:
        corner = cut_down(proof, [min(side, _CORNER[len(weights.spans)]) for side in sides_of(weights.spans)])
        fills = {weight: f"tile{k}" for k, weight in enumerate(sorted(set(corner.weights.values())))}
        name = board_name(proof)
        shown = coloured_board(
            corner.residual.region,
            {cell: fills[weight] for cell, weight in corner.weights.items()},
            {cell: str(weight).replace("-", "−") for cell, weight in corner.weights.items()},
        )
        words = f"a corner of {name}, which has {totals(proof, None)}"
    size = max(0.45, shown.width / 26)
    for line in wrap(words, _LETTERS_A_LINE, break_long_words=False):
        shown = captioned(shown, line, size)
    return Scene(shown.marks, f"a proof by {proof.kind} that {name} has no tiling")
