"""The algebra under the finders, against plain enumeration."""

from itertools import product
from operator import mul

from hypothesis import given
from hypothesis import strategies as st

from tests.support import brute_force
from tests.support.strategies import problems, quick
from tilings.budget import Budget
from tilings.cover.placements import placements
from tilings.formats.options import parse_problem
from tilings.portfolio import finish, sliced
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.finders.colourings import find_colouring, smith_diagonal
from tilings.proofs.finders.schedule import find_proof
from tilings.proofs.finders.system import cell_system, periodic_system
from tilings.proofs.finders.weightings import find_weighting
from tilings.proofs.periods import periods


def run(work):
    return finish(sliced(work, Budget(), "weighing"))


@quick(60)
@given(st.lists(st.lists(st.integers(-6, 6), min_size=3, max_size=3), max_size=4), st.sampled_from([4, 6, 9]))
def test_diagonalising_finds_every_solution_for_composite_moduli(rows, modulus):
    everything = set(product(range(modulus), repeat=3))
    wanted = {w for w in everything if all(sum(map(mul, row, w)) % modulus == 0 for row in rows)}
    found = {(0, 0, 0)}
    for vector, order in run(smith_diagonal([row.copy() for row in rows], 3)):
        multiples = [k for k in range(modulus) if k * order % modulus == 0]
        found = {tuple((x + k * y) % modulus for x, y in zip(w, vector)) for w in found for k in multiples}
    assert found == wanted


@quick(60)
@given(problems(most_cells=30), st.sampled_from(periods(5)))
def test_the_census_sees_what_listing_every_placement_sees(problem, period):
    system = periodic_system(ColourClasses(problem), period)
    listed = {(tile, tuple(sorted(map(period.colour, cells)))) for tile, cells in placements(problem)}
    assert set(system.covers) == listed
    colours = [period.colour(cell) for cell in problem.region]
    assert system.sizes == [colours.count(colour) for colour in range(period.size)]


@quick(120)
@given(problems(rules=False))
def test_whatever_a_finder_finds_is_true(problem):
    system = cell_system(problem, list(problem.region))
    found = [run(find_colouring(system)), run(find_weighting(system))]
    proofs = [weights.proof() for weights in found if weights] + [run(find_proof(problem, Budget()))]
    assert (proofs[-1] is not None) == any(found)  # on a small board, no proof with weights is missed
    for proof in filter(None, proofs):
        assert proof.check()
        assert brute_force.count(problem) == 0


@quick(60)
@given(st.sets(st.tuples(st.integers(0, 3), st.integers(0, 4)), min_size=1))
def test_for_dominoes_the_linear_program_decides(cells):
    problem = parse_problem(cells)
    weights = run(find_weighting(cell_system(problem, sorted(cells))))
    assert (weights is None) == (brute_force.count(problem) > 0)


def test_four_by_ten_has_no_weights_of_either_kind():
    problem = parse_problem("4x10", "T4")
    system = cell_system(problem, list(problem.region))
    assert run(find_colouring(system)) is None
    assert run(find_weighting(system)) is None
