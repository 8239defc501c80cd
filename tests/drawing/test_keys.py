"""A key says what the colours of its picture mean."""

import re

import pytest

import tilings as tl
from tilings.drawing.heat import RAMP
from tilings.drawing.markup import parse_markup
from tilings.drawing.pieces import piece_fills, tile_key, tiling_scene
from tilings.drawing.scene import Label, Shapes
from tilings.verbs.draw import scene_of


def fills_of_squares(scene):
    """The colours of the shapes that are one cell each: the monomer in the packing and in the key."""
    return [
        mark.fill
        for mark in scene.marks
        if isinstance(mark, Shapes) and mark.fill
        for xs, ys in (zip(*path) for path in mark.paths)
        if (round(max(xs) - min(xs), 6), round(max(ys) - min(ys), 6)) == (1, 1)
    ]


@pytest.mark.parametrize("colour", ["auto", "tile", "orientation", "neighbours", {"monomer": "gold"}])
def test_a_tile_has_one_colour_in_a_packing_and_in_its_key(colour):
    way = colour if isinstance(colour, str) else "auto"
    scene = scene_of(tl.fewest("3x3", "domino,monomer"), way, markup=parse_markup(None, colour))
    in_packing, in_key = fills_of_squares(scene)
    assert in_packing == in_key


def test_a_tile_of_several_colours_has_none_in_the_key():
    tiling, markup = tl.fewest("3x3", "domino,monomer").tiling, parse_markup(None, "auto")
    assert len(set(piece_fills(tiling, "neighbours", markup))) > 2
    assert tile_key(tiling, "neighbours", markup)[0] == "paper"


@pytest.mark.parametrize("board", ["aztec:4", "tri:hexagon:2,3,4"])
def test_a_height_picture_has_a_key(board):
    scene = tiling_scene(tl.sample(board, seed=1), "height")
    picture, key = scene.parts
    assert [mark.fill for mark in key.marks if isinstance(mark, Shapes) and mark.fill] == RAMP
    texts = [mark.text.replace("−", "-") for mark in scene.marks if isinstance(mark, Label)]
    least, most = map(int, re.findall(r"-?\d+", scene.description.partition("runs")[2]))
    assert least <= float(texts[0]) < float(texts[1]) <= most
    assert "height" in texts[2]
    assert scene.marks[: len(picture.marks)] == picture.marks
