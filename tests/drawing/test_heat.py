from fractions import Fraction

import pytest

import tilings as tl
from tilings.drawing.heat import RAMP, heat_scene, shade, top_of_scale
from tilings.drawing.scene import Dots, Label, Shapes
from tilings.drawing.viewport import viewport_of


def crosses(scene):
    marks = [mark for mark in scene.marks if isinstance(mark, Shapes) and mark.stroke == "accent"]
    marks = [mark for mark in marks if not mark.dashed and len(mark.paths[0]) == 2]  # not seams
    return [((x + u) / 2, (y + v) / 2) for mark in marks for (x, y), (u, v) in mark.paths[::2]]


def dots(scene):
    return [
        at for mark in scene.marks if isinstance(mark, Dots) and mark.fill != "edge" for at in mark.centres
    ]


def test_forced_and_impossible_dominoes_are_marked_where_they_lie():
    scene = heat_scene(tl.probabilities("....\n##.."))
    assert dots(scene)[:-1] == [(1, 0.5)]  # the last is the legend's
    assert crosses(scene)[:-1] == [pytest.approx((2, 0.5))]
    assert scene.description.endswith("1 forced and 1 impossible")
    assert {"forced", "impossible", "0", "0.5"} <= {
        mark.text for mark in scene.marks if isinstance(mark, Label)
    }


@pytest.mark.parametrize(
    ("board", "tiles"),
    [
        ("4x6", "L3"),
        ("3x3", "domino,monomer"),
        ("2x2", "O4"),
        ("hexagon:2,2,2", None),
        ("octagon:2,1", None),
        ("tri:hexagon:2,2,2", None),
        ("tri:triangle:3", "lozenge,monomer"),
        ("tri:triangle:3", "triamonds"),
        ("hex:2x3", "domino,monomer"),
        ("hex:3x3", "trihexes"),
        ("2x2x3", None),
        ("torus:3x4", "L3"),
    ],
)
def test_every_placement_has_a_patch(board, tiles):
    chances = tl.probabilities(board, tiles)
    values = list(chances.values())
    grid = chances.problem.grid if chances.problem.on_grid else None
    for scene in (heat_scene(chances), heat_scene(dict(chances), grid)):
        warm = sum(len(mark.paths) for mark in scene.marks if isinstance(mark, Shapes) and mark.fill in RAMP)
        assert warm - len(RAMP) == sum(0 < value < 1 for value in values)
        assert (len(crosses(scene)) - 1, len(dots(scene)) - 1) == (values.count(0), values.count(1))


def test_a_domino_across_a_seam_shows_on_both_sides():
    scene = heat_scene(tl.probabilities(tl.board("cylinder:1x3").without((0, 1))))
    assert sorted(dots(scene)[:-1]) == [(0, 0.5), (3, 0.5)]


@pytest.mark.parametrize("board", ["hex:2x2", "torus:2x2", "tri:2x2"])
def test_a_plain_dict_from_another_grid_asks_for_its_grid(board):
    chances = dict(tl.probabilities(board))
    with pytest.raises(tl.BadInput, match="grid="):
        tl.draw(chances)
    assert tl.draw(chances, grid=tl.board(board).grid).svg() == tl.draw(tl.probabilities(board)).svg()


def test_nearly_certain_is_not_forced():
    tiny, top = Fraction(1, 10**400), Fraction(1)
    assert [shade(tiny, top), shade(1 - tiny, top)] == [RAMP[0], RAMP[-1]]
    assert {shade(0, top), shade(1, top)}.isdisjoint(RAMP)


def test_the_scale_fits_small_probabilities():
    top = top_of_scale([0, Fraction(3, 100), 1])
    assert top == Fraction(1, 20)
    assert shade(Fraction(3, 100), top) == RAMP[12]


def test_the_answer_shows_as_its_heat_map():
    chances = tl.probabilities("2x3")
    assert chances._repr_svg_() == tl.draw(chances).svg()
    assert "heat map" in chances._repr_svg_()


def test_a_board_with_no_placements_is_drawn_bare():
    assert "0 placements" in heat_scene(tl.probabilities("1x1", gaps=True)).description


@pytest.mark.parametrize("mapping", [{}, {(0, 0): 1}, {tl.Piece(((0, 0),)): 2}, {tl.Piece(((0, 0),)): "1"}])
def test_other_mappings_are_refused(mapping):
    with pytest.raises(tl.BadInput, match="heat map"):
        tl.draw(mapping)


@pytest.mark.parametrize(
    ("board", "tiles"),
    [
        ("2x2", None),
        ("2x40", None),
        ("40x2", None),
        ("5x5", "domino,monomer"),
        ("4x6", "L3"),
        ("hexagon:3,3,3", None),
    ],
)
def test_the_key_can_be_read_on_a_phone(board, tiles):
    scene = heat_scene(tl.probabilities(board, tiles))
    frame = viewport_of(scene)
    pixels_to_a_unit = min(frame.scale, 305 / frame.width)
    assert min(mark.size for mark in scene.marks if isinstance(mark, Label)) * pixels_to_a_unit >= 9
