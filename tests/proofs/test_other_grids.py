"""Proofs on triangles, hexagons, cubes, cylinders and tori: they are found, true, and rightly told."""

import random
from collections import Counter
from itertools import combinations_with_replacement, permutations
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tilings as tl
from tests.proofs.test_classic_proofs import proof_of
from tests.proofs.test_finders import run
from tests.support.grids import KINDS, Brute, problems
from tests.support.reader import Placements, follow
from tests.support.strategies import quick
from tilings.budget import Budget
from tilings.cover.placements import placements
from tilings.dispatch.solve import race
from tilings.formats.options import parse_problem
from tilings.geometry.cubic import CUBIC
from tilings.portfolio import sliced, within
from tilings.proofs.certificates import HallSet
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.finders.colourings import find_colouring
from tilings.proofs.finders.quick import quick_proof
from tilings.proofs.finders.schedule import find_proof
from tilings.proofs.finders.system import cell_system, periodic_system
from tilings.proofs.finders.weightings import find_weighting
from tilings.proofs.periods import periods


def less(board, *holes):
    return tl.board(board).without(*holes)


@pytest.mark.parametrize(
    ("board", "tiles", "words"),
    [
        (less("3x3x3", (1, 1, 1)), "domino", "12 black cubes and 14 white"),
        ("6x6x6", "1x2x4", "104 shaded cubes and 112 unshaded"),
        ("10x10x10", "1x1x4", "249, 251, 251 and 249 cubes"),
        ("12x6x6", "1x4x4", "when row + column is divided by 4"),
        ("3x4x4", "2x2x2", "every second layer"),
        ("tri:triangle:6", "lozenge", "15 down-pointing triangles and 21 up-pointing"),
        ("tri:triangle:200", "lozenge", "19900 down-pointing triangles and 20100 up-pointing"),
        (less("hex:hexagon:4", (0, 4)), "bone", "a bone covers one hexagon of each colour"),
        (less("hex:hexagon:4", (0, 4)), "stone", "a stone covers one hexagon of each colour"),
        (less("hex:hexagon:4", (0, 4)), "bone,stone", "13, 11 and 12 hexagons"),
        (less("torus:8x8", (0, 0), (1, 1)), "domino", "32 black cells and 30 white"),
        (less("cylinder:7x9", (0, 0), (1, 1), (0, 1)), "1x3", "diagonals with 3 colours"),
    ],
)
def test_colours_that_must_balance_are_tried_before_any_search_or_count(board, tiles, words):
    proof = proof_of(board, tiles)
    assert words in proof.explain()
    assert quick_proof(proof.residual, Budget()).weights == proof.weights
    assert tl.count(board, tiles) == 0


@pytest.mark.parametrize(
    ("board", "tiles", "gaps", "words"),
    [
        ("torus:10x10", "1x4", False, "every second cell of every second row"),
        ("torus:10x10", "T4", False, "1 or 3 black cells"),
        ("cylinder:10x15", "1x6", False, "every third row"),
        ("hex:9x3", "stone", False, "at most 9. But the board has 10"),
        ("tri:5x6", "..#./.###", False, "1 or 3 down-pointing triangles"),
        ("6x6x6", "1x2x4:27", True, "at least 54. But the board has only 53"),
        ("5x5x5", "2x2x2:9", True, "layer, row and column are each odd"),
        ("3x3x3", "1x2x2:6,1x1x3:1", False, "at most 8. But the board has 9"),
        ("cylinder:2x3", "1x6", False, "overlapping itself"),
        ("2x2x2", "1x1x4", False, "No brick "),
        ("tri:triangle:5", "lozenge", False, "Every lozenge covers 2 triangles"),
        ("5x5x5", "2x2x2,3x3x3", False, "125 cubes. No mix of tiles of volume 8 or 27"),
    ],
)
def test_the_finders_know_every_grid(board, tiles, gaps, words):
    assert words in proof_of(board, tiles, gaps=gaps).explain()


def test_harmonic_bricks_are_refused_at_once_exactly_as_de_bruijn_says():
    refused = 0
    for brick in (1, 1, 4), (1, 2, 4), (2, 2, 4), (1, 4, 4), (1, 2, 2), (1, 3, 6), (1, 2, 6):
        for box in combinations_with_replacement(range(2, 11), 3):
            if not prod(box) % prod(brick):
                problem = parse_problem("x".join(map(str, box)), "x".join(map(str, brick)))
                is_multiple = any(not any(map(int.__mod__, box, each)) for each in permutations(brick))
                assert (quick_proof(problem, Budget()) is None) == is_multiple
                refused += not is_multiple
    assert refused > 100


@pytest.mark.parametrize(("box", "brick"), [("20x20x20", "1x2x4"), ("12x7x9", "1x3x6"), ("4x6x9", "2x3x4")])
def test_a_multiple_of_the_brick_is_packed_with_all_bricks_parallel(box, brick):
    moved = tl.Region([(k - 3, r + 1, c + 5) for k, r, c in tl.board(box)], grid="cubic")
    packing = tl.solve(moved, brick)
    assert packing.check()
    assert len({CUBIC.normalise(piece.cells) for piece in packing}) == 1


def test_a_short_period_does_not_wait_for_the_search_on_a_large_board():
    def search():
        raise AssertionError("the search was started")
        yield

    assert race(parse_problem("torus:102x102", "1x4"), search(), Budget()).kind == "colouring"


def test_a_chessboard_is_no_proof_where_it_does_not_fit_round_the_board():
    assert tl.solve(less("torus:5x6", (0, 0), (1, 1))).check()
    assert tl.solve(less("cylinder:4x5", (0, 0), (1, 1))).check()


def test_no_weights_refute_the_triangle_of_bones():
    """Conway and Lagarias needed a group for it."""
    problem = parse_problem("hex:triangle:8", "bone")
    system = cell_system(problem, list(problem.region))
    assert run(find_colouring(system)) is run(find_weighting(system)) is None


@pytest.mark.parametrize("kind", KINDS)
@quick(30)
@given(st.data())
def test_the_census_sees_what_listing_every_placement_sees(kind, data):
    problem = data.draw(problems(kind))
    fitting = [period for period in periods(5, problem.grid.plane) if period.fits(problem.grid)]
    period = data.draw(st.sampled_from(fitting))
    system, brute = periodic_system(ColourClasses(problem), period), Placements(problem)
    assert set(system.covers) == {
        (tile, tuple(sorted(period.colour(brute.wrap(cell)) for cell in cells)))
        for cells, tile in brute.placements.items()
    }
    colours = Counter(map(period.colour, problem.region))
    assert system.sizes == [colours[colour] for colour in range(period.size)]


@pytest.mark.parametrize("kind", KINDS)
@quick(40)
@given(st.data())
def test_whatever_a_finder_finds_is_true(kind, data):
    problem = data.draw(problems(kind))
    system = cell_system(problem, list(problem.region))
    found = [run(find_colouring(system)), run(find_weighting(system))]
    proofs = [weights.proof() for weights in found if weights]
    proofs += [quick_proof(problem, Budget()), run(find_proof(problem, Budget()))]
    assert (proofs[-1] is not None) == any(found)  # on a small board, no proof with weights is missed
    for proof in filter(None, proofs):
        assert proof.check()
        follow(proof)
    assert not (any(proofs) and Brute(problem).tilings)


_BOARDS = {
    "triangular": ["tri:triangle:{1}", "tri:{0}x{1}", "tri:hexagon:{0},2,{2}"],
    "hexagonal": ["hex:triangle:{1}", "hex:{0}x{1}", "hex:hexagon:{0}"],
    "cubic": ["{0}x{2}x{3}"],
    "cylinder": ["cylinder:{0}x{1}", "cylinder:{1}x{2}"],
    **{kind: [kind + ":{0}x{1}", kind + ":{1}x{2}"] for kind in ("torus", "moebius", "klein")},
    "pyramidal": ["pyramid:{0}"],
}
_TILES = {
    "triangular": ["lozenge", "###", "####", "..#./.###", "###/#..", "###/###"],
    "hexagonal": ["domino", "bone", "stone", "####", "##/##", "###/#.."],
    "cubic": ["domino", "L3", "1x1x3", "1x2x2", "2x2x2", "1x1x4", "1x2x4", "2x2x3"],
    "cylinder": ["domino", "L3", "I3", "O4", "T4", "L4", "1x4", "3x3"],
    "pyramidal": ["domino", "L3", "I3", "O4", "T4"],
}


def larger_problem(kind, rng):
    """Large enough to show a period, with about the area that its tiles need."""
    sides = rng.randint(2, 5), rng.randint(4, 10), rng.randint(2, 6), rng.randint(2, 6)
    board = tl.board(rng.choice(_BOARDS[kind]).format(*sides))
    tiles = rng.choice(_TILES.get(kind, _TILES["cylinder"]))
    size, gaps = len(parse_problem(board, tiles).tiles[0].cells), rng.random() < 0.2
    holes = len(board) % size + size * (rng.random() < 0.3)
    board = board.without(*rng.sample(list(board), holes if holes < len(board) else 0))
    tiles += f":{len(board) // size}" * gaps
    tiles += rng.choice([""] * 5 + [f",{rng.choice(_TILES.get(kind, _TILES['cylinder']))}:1"])
    orient = rng.choice(["free"] * 4 + ["fixed"])
    return parse_problem(board, tiles, "", "free" if kind in ("moebius", "klein") else orient, gaps)


@pytest.mark.parametrize("kind", KINDS)
def test_a_reader_can_follow_the_words_on_larger_boards(kind):
    rng, openings = random.Random(1), set()
    for _ in range(70):
        problem = larger_problem(kind, rng)
        finder = sliced(find_proof(problem, Budget()), Budget(), "weighing")
        if proof := quick_proof(problem, Budget()) or within(finder, 10):
            assert proof.check()
            follow(proof)
            openings.add(proof.explain().split()[0])
    assert len(openings) >= 4


@pytest.mark.parametrize(
    ("board", "crowd", "words"),
    [
        (
            tl.Region([(0, 0), (0, 1), (0, 2)], grid="triangular"),
            [(0, 0), (0, 2)],
            "Look at the 2 up-pointing triangles (0, 0) and (0, 2). Each needs a lozenge",
        ),
        ("1x1x3", [(0, 0, 0), (0, 0, 2)], "and look at the 2 white cubes (0, 0, 0) and (0, 0, 2)"),
        ("hex:1x3", [(0, 0), (0, 2)], "the 2 hexagons (0, 0) and (0, 2). No two of them are neighbours"),
        (less("cylinder:1x5", (0, 1), (0, 2)), [(0, 0), (0, 3)], "(0, 0) and (0, 3). No two of them"),
        (less("cylinder:1x4", (0, 1)), [(0, 0), (0, 2)], "like a chessboard, and look at the 2 white cells"),
    ],
)
def test_a_hall_set_is_told_in_the_grids_own_words(board, crowd, words):
    problem = parse_problem(board)
    around = {
        cell: 1
        for _, piece in placements(problem)
        for cell in map(problem.grid.wrap, piece)
        if set(crowd) & set(map(problem.grid.wrap, piece))
    }
    proof = HallSet(problem, around | dict.fromkeys(crowd, -1))
    assert proof.check()
    assert words in proof.explain()
    assert "only 1 neighbour" in proof.explain()
