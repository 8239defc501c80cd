"""Weights and heights in the playground."""

from fractions import Fraction

import pytest

import tilings as tl
from site_scripts.figures.playground import TWO_PERIODIC
from tests.support.playground import run_shell, setup_with
from tilings.browser import playground, playground_recipes
from tilings.browser.playground_setup import caveats, problem_of
from tilings.browser.playground_weights import form


def test_the_total_is_exact_and_the_command_gives_it(tmp_path):
    setup = setup_with(board="2x2", weights="1x2=1/2,2x1=[3 -1]")
    assert playground.count(setup)["digits"] == "-11/4"
    assert run_shell(playground_recipes.command(setup, "count")["text"], tmp_path).strip() == "-11/4"
    with pytest.raises(tl.BadInput, match="symmetry"):
        playground.count(setup | {"up_to_symmetry": True})


def test_each_question_honours_weights_or_says_that_it_does_not():
    setup = setup_with(board="4x4", weights="1x2=0")
    assert playground.sample(setup, 3)["drawing"]["svg"] == tl.draw(tl.sample("4x4", weights="1x2=0")).svg()
    assert "forced: 8" in playground.probabilities(setup)["text"]
    assert 'weights="1x2=0"' in playground_recipes.python(setup, "sample", seed=3)["text"]
    assert "weights" not in playground_recipes.python(setup, "solve")["text"]
    for shown in (
        playground.solve(setup),
        playground.most(setup, "pieces"),
        playground.browse(setup, 0)["shown"],
    ):
        assert "weights play no part" in shown["text"]


@pytest.mark.parametrize(
    ("board", "tiles"),
    [
        ("3x3", "tetrominoes,1x3,##/#."),
        ("tri:2x2", "lozenge,tetriamonds,monomer"),
        ("hex:3x3", "trihexes"),
        ("2x2x2", "L3,1x1x2"),
    ],
)
def test_each_field_weighs_what_it_shows(board, tiles):
    setup = setup_with(board=board, tiles=tiles)
    for index, row in enumerate(form(setup)["rows"]):
        problem = problem_of(setup | {"weights": f"{row['tile']['key']}=2"}, "count")
        shapes = problem.orientations[index]
        assert set(problem.weights.of_shapes) == set(shapes)
        if len(shapes) == 1:
            assert row["orientations"] == []
            continue
        text = ",".join(f"{way['key']}={k + 2}" for k, way in enumerate(row["orientations"]))
        found = problem_of(setup | {"weights": text}, "count").weights.of_shapes
        assert found == {shape: ((k + 2,),) for k, shape in enumerate(shapes)}


def test_no_term_is_lost_among_the_fields():
    found = form(setup_with(weights="1x2=[1, 2],##=3,volume=1/2,what"))
    assert {way["key"]: way["value"] for way in found["rows"][0]["orientations"]} == {
        "##": "[1, 2]",
        "#/#": "",
    }
    assert (found["volume"]["value"], found["other"]) == ("1/2", ["##=3", "what"])


@pytest.mark.parametrize("stray", ["L3=5", "##/#.=5", "any:1x3=[1, 2]", "trominoes=0"])
def test_the_weight_of_a_tile_that_is_gone_is_set_aside(stray, tmp_path):
    setup = setup_with(board="2x2", weights=f"{stray},domino=3")
    assert playground.count(setup)["digits"] == "18"
    assert run_shell(playground_recipes.command(setup, "count")["text"], tmp_path).strip() == "18"
    assert caveats(setup) == [f"The weight {stray} is set aside, since that is not among the tiles."]
    assert not playground.count(setup | {"weights": stray})["weighted"]
    assert caveats(setup | {"tiles": "domino,L3,1x3"}) == []


@pytest.mark.parametrize("weights", ["dominno=2", "L3", "domino=x"])
def test_a_mistyped_weight_is_still_refused(weights):
    with pytest.raises(tl.BadInput):
        playground.count(setup_with(board="2x2", weights=weights))


def test_the_example_is_the_two_periodic_diamond():
    def by_blocks(piece):
        (r, c), (other_row, _) = sorted(piece.cells)
        top = r - 1 if other_row == r and (r + c) % 2 == 0 else r
        return Fraction(1, 2) if top % 2 else 1

    assert tl.probabilities("aztec:4", weights=TWO_PERIODIC) == tl.probabilities("aztec:4", weights=by_blocks)


@pytest.mark.parametrize(("tiles", "colour"), [("domino", "height"), ("L3", "auto")])
def test_height_colours_only_where_it_applies(tiles, colour):
    drawing = playground.solve(setup_with(board="4x6", tiles=tiles, colour="height"))["drawing"]
    assert drawing["svg"] == tl.draw(tl.solve("4x6", tiles), colour=colour).svg()
    assert drawing["has_heights"] == (colour == "height")


@pytest.mark.parametrize(
    "changes",
    [
        {"board": "aztec:3"},
        {"grid": ["#####", "#....", "#....", "#...."]},
        {"board": "tri:hexagon:2,2,2", "tiles": "lozenge"},
        {"board": "hex:hexagon:2", "tiles": "domino,monomer"},
        {"kind": "triangular", "layers": [["#######", "###....", "###...."]], "tiles": "lozenge,monomer"},
        {"kind": "hexagonal", "layers": [["####", "#...", "#..."]]},
        {"kind": "cubic", "layers": [["###", "#..", "#.."], ["###", "#..", "#.."]]},
    ],
)
def test_a_pattern_lies_in_the_code_where_it_lies_on_the_page(changes, capsys, tmp_path):
    setup = setup_with(**changes)
    setup["weights"] = setup["tiles"].split(",")[0] + "=[2 3 5 7 11; 13 17 19 23 29; 31 37 41 43 47]"
    total = playground.count(setup)["digits"]
    exec(playground_recipes.python(setup, "count")["text"], {})
    assert capsys.readouterr().out.strip() == total != "0"
    assert run_shell(playground_recipes.command(setup, "count")["text"], tmp_path).strip() == total
