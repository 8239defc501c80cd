"""The playground's Python half: its questions and its reading of boards."""

import base64
import json
from functools import partialmethod

import pytest

import tilings as tl
from tests.support.playground import setup_with
from tilings.browser import playground, playground_input, playground_setup
from tilings.browser.protocol import handle
from tilings.budget import Budget
from tilings.dispatch import ensemble

MUTILATED = ["#" + "." * 7, *["." * 8] * 6, "." * 7 + "#"]


@pytest.mark.parametrize(
    ("changes", "digits"),
    [
        ({}, "12988816"),
        ({"grid": ["...."] * 4, "up_to_symmetry": True}, "9"),
        ({"grid": ["." * 9] * 7, "tiles": "L3,2x2:3"}, "231296"),
        ({"grid": ["...."] * 4, "orient": "fixed"}, "1"),
        ({"grid": ["." * 6] * 5, "rules": ["fault-free"]}, "6"),
        ({"grid": [".."] * 2, "gaps": True}, "7"),
        ({"board": "tri:hexagon:2,2,2", "tiles": "lozenge"}, "20"),
        ({"board": "hex:2x2"}, "2"),
        ({"board": "2x2x2"}, "9"),
        ({"grid": [".."] * 2, "wrap": "cylinder"}, "5"),
        ({"grid": [".."] * 2, "wrap": "torus"}, "8"),
        ({"grid": ["..", "..", "##"], "wrap": "torus"}, "5"),
        ({"kind": "polygon", "polygon": "octagon:1,1", "tiles": "?", "rules": ["tatami"], "gaps": True}, "8"),
    ],
)
def test_every_control_reaches_the_count(changes, digits):
    assert playground.count(setup_with(**changes))["digits"] == digits


@pytest.mark.parametrize(
    "ask", [playground.solve, playground.probabilities, lambda s: playground.sample(s, 1)]
)
def test_every_question_proves_an_impossible_board_on_the_board(ask):
    shown = ask(setup_with(grid=MUTILATED))
    assert shown["kind"] == "proof"
    assert "32" in shown["text"]
    assert "30" in shown["text"]
    assert shown["drawing"]["on_board"]


@pytest.mark.parametrize(("tiles", "on_board"), [("domino", True), ("L3", False)])
def test_only_a_heat_map_in_the_boards_place_can_be_painted_over(tiles, on_board):
    shown = playground.probabilities(setup_with(grid=["#####", *["#...#"] * 4], tiles=tiles))
    assert shown["drawing"]["on_board"] == on_board


@pytest.mark.parametrize(
    ("board", "tiles"),
    [
        ("tri:hexagon:1,2,2", "lozenge"),
        ("hex:2x3", "domino"),
        ("2x2x2", "domino"),
        ("torus:2x4", "domino"),
        ("cylinder:2x4", "domino"),
    ],
)
def test_every_question_is_answered_on_every_grid(board, tiles):
    setup, flat = setup_with(board=board, tiles=tiles), board != "2x2x2"
    for shown in (playground.solve(setup), playground.sample(setup, 1), playground.browse(setup, 1)["shown"]):
        drawing = shown["drawing"]
        assert (shown["kind"], drawing["on_board"], drawing["has_views"]) == ("tiling", flat, not flat)
    whole = playground_setup.problem_of(setup).board
    assert playground.probabilities(setup)["drawing"]["svg"] == tl.draw(tl.probabilities(whole)).svg()
    assert playground.board(setup)["svg"] == tl.draw(whole, view="layers").svg()

    proof = playground.solve(setup_with(board=whole.without(max(whole)), tiles=tiles))
    assert (proof["kind"], proof["drawing"]["on_board"], proof["drawing"]["has_views"]) == (
        "proof",
        flat,
        False,
    )


def test_another_view_draws_the_same_tiling_without_finding_it_again(monkeypatch):
    setup, tiling = setup_with(board="2x2x3"), tl.sample("2x2x3", seed=7)
    playground.sample(setup, 7)
    monkeypatch.delattr(playground, "ask")
    for view in ("solid", "apart", "layers"):
        assert (
            playground.sample(setup | {"view": view}, 7)["drawing"]["svg"] == tl.draw(tiling, view=view).svg()
        )


@pytest.fixture
def listed(monkeypatch):
    """The tilings that the package has been made to list."""
    made = []

    def generate(problem, budget, up_to_symmetry, real=ensemble.generate):
        for tiling in real(problem, budget, up_to_symmetry):
            made.append(tiling)
            yield tiling

    playground._latest.clear()
    monkeypatch.setattr(ensemble, "generate", generate)
    yield made
    playground._latest.clear()


def test_browsing_lists_each_tiling_once_and_finds_the_end(listed):
    setup, tilings = setup_with(grid=["...."] * 4), list(tl.generate("4x4"))
    listed.clear()
    for index in [*range(36), *range(35, -1, -1)]:
        assert playground.browse(setup, index)["shown"]["drawing"]["svg"] == tl.draw(tilings[index]).svg()
    assert playground.browse(setup | {"palette": "grey", "time_limit": 9}, 40) == {"shown": None, "total": 36}
    assert listed == tilings
    assert playground.browse(setup_with(grid=["..."] * 2), 40)["total"] == 3


def test_giving_up_is_not_the_end_of_the_list(listed):
    setup = setup_with(grid=["." * 10] * 6, tiles="pentominoes:1")
    with pytest.raises(tl.GaveUp, match="time limit of 1e-09 s"):
        playground.browse(setup | {"time_limit": 1e-9}, 0)
    assert playground.browse(setup, 0)["shown"]["title"] == "Tiling 1"


def test_time_between_steps_does_not_count(listed, monkeypatch):
    now = [0]
    monkeypatch.setattr(Budget, "__init__", partialmethod(Budget.__init__, clock=lambda: now[0]))
    setup = setup_with(time_limit=1000)
    playground.browse(setup, 0)
    now[0] += 2000
    assert playground.browse(setup, 50)["shown"]["title"] == "Tiling 51"


@pytest.mark.parametrize(
    ("changes", "caveats"),
    [
        ({"tiles": "L3,T4:0-1"}, []),
        ({"tiles": "tetrominoes,-T4,T4:0-1"}, []),
        ({"tiles": "tetrominoes,T4:0-1"}, []),
        ({"tiles": "I3:1,3x1:2", "orient": "fixed"}, []),
        (
            {"tiles": "L4:1,J4:2-4"},
            [f"{name} is chosen more than once. In effect: at least 3, at most 5." for name in ("L4", "J4")],
        ),
        ({"tiles": "T4:1,T4", "kind": "polygon"}, []),
    ],
)
def test_a_row_that_does_not_tell_the_whole_supply_is_pointed_out(changes, caveats):
    assert playground_setup.caveats(setup_with(**changes)) == caveats


@pytest.mark.parametrize(
    ("changes", "kind", "words"),
    [
        ({"grid": ["##"]}, "input", "empty"),
        ({"tiles": ""}, "input", "tile set is empty"),
        ({"tiles": "dominno"}, "input", "did you mean"),
        ({"grid": ["." * 30] * 30, "tiles": "pentominoes", "time_limit": 0.05}, "gave-up", "time ran out"),
    ],
)
def test_failures_reach_the_page_as_what_they_are(ticking, changes, kind, words):
    reply = json.loads(handle("playground.count", json.dumps({"setup": setup_with(**changes)}), len))
    assert reply["kind"] == kind
    assert words in reply["message"]


def read(text, cells=None, encoding="utf-8", grid="square"):
    return playground_input.read(base64.b64encode(text.encode(encoding)).decode(), cells, grid)


def test_a_picture_says_how_it_was_read_and_can_be_swapped():
    first = read("..#\r\n#..\r\n", encoding="utf-16")
    assert first["changes"]["layers"] == [["..#", "#.."]]
    assert "'.' as the cell" in first["note"]
    assert "--cells" not in first["note"]
    [other] = first["marks"]
    assert read("..#\n#..", other["mark"])["changes"]["layers"] == [["##.", ".##"]]


def test_ambiguous_marks_are_a_question():
    answer = read("xo\noo")
    assert answer["changes"] is None
    assert {mark["mark"] for mark in answer["marks"]} == {"x", "o"}


@pytest.mark.parametrize("spelling", ["octagon:4,2", "hexagon:1,2,3", "zonogon:1,2,2,1", "boundary:01234567"])
def test_a_polygon_keeps_its_family(spelling):
    assert read(spelling)["changes"] == {"kind": "polygon", "polygon": spelling}


@pytest.mark.parametrize("in_view", ["square", "triangular", "hexagonal", "cubic"])
@pytest.mark.parametrize(
    "spelling", ["3x4", "tri:triangle:4", "hex:hexagon:3", "2x3x4", "cylinder:3x4", "torus:1x4"]
)
def test_a_text_that_names_its_grid_is_read_on_that_one(spelling, in_view):
    whole = tl.board(spelling)
    holed = whole.without(list(whole)[3])
    for text, board in [(spelling, whole), *[(str(holed), holed)] * (whole.grid != "square")]:
        setup = setup_with(**read(text, grid=in_view)["changes"], tiles="monomer")
        assert playground_setup.problem_of(setup).board.text() == board.text()


@pytest.mark.parametrize(
    ("text", "grid", "layers"),
    [
        ("v^v", "triangular", [["#..."]]),
        (" . .\n. # .", "hexagonal", [["#..", ".#."]]),
        ("..\n\n.#", "cubic", [[".."], [".#"]]),
    ],
)
def test_any_other_is_read_on_the_grid_in_view(text, grid, layers):
    assert read(text, grid=grid)["changes"] == {"kind": grid, "layers": layers, "wrap": "flat"}


@pytest.mark.parametrize("text", ["[[0, 0], [1000000000, 1000000000]]", "41x2x2", "torus:2x501"])
def test_a_board_too_wide_to_paint_is_refused_before_it_is_built(text):
    with pytest.raises(tl.BadInput, match="code editor"):
        read(text)
