import json
from math import dist

import pytest

import tilings as tl
from tilings.drawing.charts import chart_of
from tilings.drawing.outlines import middle
from tilings.drawing.proofs import hatched_holes, proof_scene
from tilings.drawing.scene import Dots, Label, Shapes
from tilings.proofs.certificates import HallSet


def marks(kind, board, tiles=None, **options):
    return [
        mark for mark in proof_scene(tl.solve(board, tiles, **options).proof).marks if isinstance(mark, kind)
    ]


def test_the_board_keeps_its_coordinates_and_shows_the_chessboard():
    board = tl.board("8x8").without((0, 0), (7, 7))
    black = next(shapes for shapes in marks(Shapes, board) if shapes.fill == "black")
    assert {(y, x) for (x, y), *_ in black.paths} == {cell for cell in board if sum(cell) % 2}


@pytest.mark.parametrize(
    ("board", "tiles", "captions"),
    [
        ("10x10", "T4", ["50 black, 50 white", "1 black", "3 black"]),
        ("3x5", "L3", ["6 shaded, 9 unshaded", "0 shaded", "1 shaded"]),
        ("10x10", "X5", ["no tile fits here", "5 cells"]),
        ("3x3", "domino", ["9 cells", "2 cells"]),
        ("tri:triangle:4", "lozenge", ["6 down, 10 up", "one of each"]),
        ("torus:6x6", "I4", ["9 shaded, 27 unshaded", "0 shaded", "2 shaded"]),
        (
            tl.board("3x3x3").without((1, 1, 1)),
            "domino",
            ["layer 0", "layer 1", "layer 2", "12 black, 14 white", "one of each"],
        ),
    ],
)
def test_each_thing_that_a_tile_can_cover_is_shown(board, tiles, captions):
    assert [label.text for label in marks(Label, board, tiles)] == captions


def test_a_brick_covers_four_cubes_of_each_colour():
    texts = [label.text for label in marks(Label, "12x6x6", "1x4x4")]
    caption = texts.index("120 of colour 1, 96 of colour 3")
    assert (texts[:caption].count("1"), texts[:caption].count("3")) == (120, 96)
    assert sorted(texts[caption + 1 :]) == sorted([*"0123" * 4, "4 of each"])


@pytest.mark.parametrize(
    ("board", "holes"),
    [
        ("tri:hexagon:3,3,3", [(2, 4), (3, 5)]),
        ("hex:hexagon:3", [(2, 3)]),
        ("cylinder:4x4", [(0, 0), (0, 1), (0, 2), (0, 3), (2, 2)]),
        ("3x3x3", [(1, 1, 1), (2, 0, 0)]),
        ("tri:triangle:4", []),
    ],
)
def test_just_the_holes_are_hatched_on_every_grid(board, holes):
    whole = tl.board(board)
    chart = chart_of(whole)
    middles = [middle(stroke) for mark in hatched_holes(whole.without(*holes)) for stroke in mark.paths]
    assert {min(whole, key=lambda cell: dist(chart.centre(cell), at)) for at in middles} == set(holes)


def test_a_false_proof_may_name_a_layer_that_is_not_there():
    proof = tl.solve(tl.board("3x3x3").without((1, 1, 1))).proof
    false = HallSet(proof.residual, {(9, 0, 0): -1})
    assert not false.check()
    assert "1 marked cube" in tl.draw(false).svg()


def test_a_hall_set_is_marked():
    (dots,) = marks(Dots, "#.##.#\n......\n#.##.#")
    assert dots.centres == [(1.5, 0.5), (0.5, 1.5)]


def test_holes_are_hatched_and_cells_are_not():
    holes = {(0, 3), (3, 0), (1, 2), (5, 5), (5, 1), (1, 5)}
    hatching = marks(Shapes, tl.rectangle(6, 6).without(*holes))[-1]
    assert {((y + v) // 2, (x + u) // 2) for (x, y), (u, v) in hatching.paths} == holes


@pytest.mark.parametrize("kind", ["colouring", "weighting", "hall", "theorem"])
@pytest.mark.parametrize("weights", [[], [[0, 0, 1]], [[9, 9, -1], [0, 1, 2]]])
def test_a_false_stored_proof_can_still_be_looked_at(kind, weights):
    proof = {"kind": kind, "weights": weights, "tile_weights": [1, 2, 3]}
    answer = tl.from_json(
        json.dumps({"format": 1, "problem": {"board": "4x4"}, "status": "impossible", "proof": proof})
    )
    assert not answer.proof.check()
    assert "is not valid" in answer.proof.explain()
    assert answer._repr_svg_().startswith("<svg")


@pytest.mark.parametrize("board", ["3x3", "3x3x3"])
def test_a_proof_passes_over_the_labels_of_cells_of_another_dimension(board):
    svg = tl.draw(tl.solve(board), labels={(0, 0): "3x3", (0, 0, 0): "3x3x3"}).svg()
    assert [text for text in ("3x3", "3x3x3") if f">{text}<" in svg] == [board]
