from concurrent.futures import ThreadPoolExecutor
from itertools import product
from random import Random

import pytest

import tilings as tl
from tests.support.polygons import classes, dented
from tilings.budget import Budget
from tilings.dispatch.count import count_problem
from tilings.engines import walks
from tilings.formats.options import parse_problem
from tilings.special.rhombi import ensemble, symmetry
from tilings.special.rhombi.points import symmetries


def assert_matches_brute_force(problem):
    expected = classes(problem.polygon, ensemble.generate(problem, Budget()))
    assert count_problem(problem, Budget(), up_to_symmetry=True)[0] == expected, problem


@pytest.mark.parametrize(
    "sides",
    [
        *("2,2", "1,1,1", "2,2,2", "3,3,2", "2,3,2", "3,1,2", "1,1,1,1", "1,2,1,2", "1,2,2,1", "1,1,3,2"),
        *("2,2,2,1", "2,1,1,1", "1,1,1,1,1", "1,1,2,1,1"),
    ],
)
def test_zonogons_against_brute_force(sides):
    assert_matches_brute_force(parse_problem("zonogon:" + sides))


def test_boundary_words_against_brute_force():
    rng = Random(4)
    for _ in range(10):
        assert_matches_brute_force(dented(rng, [2, 1, 2, 1], rng.randrange(6), symmetric=rng.random() < 0.8))


@pytest.mark.parametrize(
    "word", ["1021324354657607", "010070123454434567", "020242464606", "001223445667", "0145"]
)
def test_stars_and_corridors_against_brute_force(word):
    assert_matches_brute_force(parse_problem("boundary:" + word))


@pytest.mark.parametrize(
    "sides",
    [
        *((a, a, c) for a, c in product(range(1, 5), repeat=2)),
        *((2, 3, 4), (3, 4, 3), (4, 2, 2), (2, 2, 2, 2), (3, 2, 2, 2), (3, 2, 3, 2)),
        *((4, 1, 2, 3), (1, 4, 2, 2), (2, 2, 1, 2, 1), (2, 1, 2, 2, 2)),
    ],
)
def test_formulas_and_words_against_the_sweep_of_orbits(sides):
    problem = parse_problem(tl.zonogon(*sides))
    for motion in symmetries(problem.polygon)[1:]:
        expected = walks.total(symmetry.Fronts(problem.polygon, motion, Budget()), Budget())
        assert symmetry.fixed_tilings(problem, motion, Budget()) == expected, motion


def test_the_sixth_turn_of_a_hexagon_counts_pairs_of_alternating_sign_matrices():
    problem = parse_problem("hexagon:10,10,10")
    assert symmetry.fixed_tilings(problem, symmetries(problem.polygon)[1], Budget()) == 429**2


def test_a_word_and_a_zonogon_agree_and_workers_change_nothing():
    with ThreadPoolExecutor(2) as pool:
        as_zonogon = tl.count("octagon:1,2", up_to_symmetry=True, executor=pool)
    assert as_zonogon == tl.count("boundary:011233455677", up_to_symmetry=True)
