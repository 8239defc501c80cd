from collections import Counter
from fractions import Fraction
from itertools import combinations, cycle, islice, product
from random import Random

import pytest

from tests.support.chi_square import assert_uniform, critical_value
from tests.support.polygons import dented, is_tiling, spot
from tilings.budget import Budget
from tilings.formats.options import parse_problem
from tilings.special.rhombi import ensemble, hexagons, words

UNTILEABLE = "boundary:10325476"
BOARDS = [
    *(
        "hexagon:2,3,2",
        "hexagon:3,2,1",
        "octagon:2,1",
        "zonogon:1,2,2,1",
        "zonogon:1,1,1,3",
        "zonogon:1,1,1,1,1",
    ),
    *("boundary:010070123454434567", "boundary:1021324354657607"),
]


def draws(problem, seed=1):
    return ensemble.draws(problem, Budget(), Random(seed))


@pytest.mark.parametrize("board", BOARDS)
def test_draws_are_uniform(board):
    problem = parse_problem(board)
    assert_uniform(map(frozenset, draws(problem)), map(frozenset, ensemble.generate(problem, Budget())))


def test_the_chi_square_test_notices_a_bias():
    assert critical_value(10, 0.001) == pytest.approx(29.59, rel=0.01)
    with pytest.raises(AssertionError, match="not uniform"):
        assert_uniform(cycle([0, 0, 0, 1, 2, 3]), range(4), each=30)


@pytest.mark.parametrize(("a", "b", "c"), [(2, 2, 2), (3, 1, 2), (2, 1, 3), (1, 3, 4)])
def test_the_hexagon_sort_reaches_each_tiling_from_equally_many_tables(a, b, c):
    rows = [list(product(*(range(1 + i - k, a + b + 1) for k in range(c)))) for i in range(a)]
    budget = Budget()
    reached = Counter(str(hexagons.heights(list(map(list, table)), budget)) for table in product(*rows))
    assert len(set(reached.values())) == 1
    assert len(reached) == len(list(ensemble.generate(parse_problem(f"hexagon:{a},{b},{c}"), budget)))


@pytest.mark.parametrize(
    "board", ["hexagon:30,30,30", "zonogon:3,4,4,3", "zonogon:2,1,3,2,1,1", "zonogon:3,2"]
)
def test_large_draws_are_tilings_and_follow_the_seed(board):
    problem = parse_problem(board)
    tilings = list(islice(draws(problem), 3))
    assert tilings == list(islice(draws(problem), 3))
    assert all(is_tiling(problem.polygon, tiling) for tiling in tilings)


def assert_probabilities_match_the_list(problem):
    tilings = list(ensemble.generate(problem, Budget()))
    holding = Counter(spot(rhombus) for tiling in tilings for rhombus in tiling)
    shares = ensemble.probabilities(problem, Budget())
    assert (shares is None) == (not tilings)
    found = [(spot(rhombus), share) for rhombus, share in (shares or {}).items()]
    assert sorted(found) == sorted((place, Fraction(n, len(tilings))) for place, n in holding.items())


@pytest.mark.parametrize("board", [*BOARDS, "zonogon:2,3", "hexagon:1,2,3", "zonogon:1,1,1,1,1,1"])
def test_probabilities_match_the_list(board):
    assert_probabilities_match_the_list(parse_problem(board))


def test_probabilities_of_dented_polygons_match_the_list():
    rng = Random(5)
    for _ in range(20):
        assert_probabilities_match_the_list(dented(rng, [2, 1, 2, 1], rng.randrange(15)))


@pytest.mark.parametrize("sides", [(4, 4, 4), (5, 2, 3), (3, 6, 2)])
def test_the_determinant_and_the_words_give_the_same_probabilities(sides):
    assert dict(hexagons.probabilities(sides, Budget())) == words.probabilities(sides, Budget())


@pytest.mark.parametrize("board", ["hexagon:20,15,18", "octagon:3,3"])
def test_probabilities_add_up_to_the_number_of_rhombi_of_each_kind(board):
    problem, sums = parse_problem(board), Counter()
    for rhombus, share in ensemble.probabilities(problem, Budget()).items():
        sums[rhombus.directions] += share
    assert sums == {(i, j): a * b for (i, a), (j, b) in combinations(enumerate(problem.polygon.sides), 2)}


def test_an_untileable_polygon_has_no_draws_and_no_probabilities():
    problem = parse_problem(UNTILEABLE)
    assert list(draws(problem)) == []
    assert ensemble.probabilities(problem, Budget()) is None
