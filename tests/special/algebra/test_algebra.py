from itertools import combinations, permutations
from math import prod

from hypothesis import given, settings
from hypothesis import strategies as st

from tilings.budget import Budget
from tilings.special.algebra import modular, polynomials
from tilings.special.algebra.determinant import bareiss, with_pfaffian_sign, without_unit_pivots

quick = settings(max_examples=80, derandomize=True, deadline=None)
entries = st.one_of(st.integers(-2, 2), st.integers(-(2**400), 2**400))


def matrices(largest):
    return st.integers(0, largest).flatmap(
        lambda n: st.lists(st.lists(entries, min_size=n, max_size=n), min_size=n, max_size=n)
    )


def leibniz(matrix):
    return sum(
        (-1) ** sum(a > b for a, b in combinations(order, 2)) * prod(row[k] for row, k in zip(matrix, order))
        for order in permutations(range(len(matrix)))
    )


@quick
@given(matrices(5))
def test_bareiss_agrees_with_the_definition(matrix):
    assert bareiss(matrix, Budget()) == leibniz(matrix)


@quick
@given(matrices(7))
def test_residues_give_the_determinant_even_at_the_tightest_bound(matrix):
    expected = bareiss(matrix, Budget())
    assert modular.determinant(matrix, expected.bit_length(), Budget()) == expected


def test_unit_pivots_shrink_the_matrix():
    assert without_unit_pivots([[5, 7, 9], [2, 3, 8], [0, -1, 4]], Budget()) == (1, [[5, 37], [2, 20]])


@quick
@given(matrices(7))
def test_unit_pivots_keep_the_determinant(matrix):
    sign, smaller = without_unit_pivots(matrix, Budget())
    assert sign * bareiss(smaller, Budget()) == bareiss(matrix, Budget())


def pfaffian_by_expansion(matrix, indices):
    if not indices:
        return 1
    first, *rest = indices
    return sum(
        (-1) ** k * matrix[first][other] * pfaffian_by_expansion(matrix, rest[:k] + rest[k + 1 :])
        for k, other in enumerate(rest)
    )


@quick
@given(matrices(8), st.sampled_from([1, 1009 * 1013]))
def test_a_residue_gives_the_sign_of_a_pfaffian(matrix, factor):
    matrix = [[entry * factor for entry in row] for row in matrix]
    expected = pfaffian_by_expansion(matrix, range(len(matrix)))
    upper = {i: {j: entry for j, entry in enumerate(row) if j > i and entry} for i, row in enumerate(matrix)}
    assert with_pfaffian_sign(abs(expected), upper, Budget()) == expected


def test_a_pivot_that_vanishes_for_one_modulus_only_keeps_the_sign_right():
    modulus = 2**120 - next(modular._probable_prime_offsets())
    matrix = [[modulus, 1, 2], [3, 5, 2**200], [7, 1, 1]]
    assert modular.determinant(matrix, 400, Budget()) == leibniz(matrix)


def test_composite_moduli_cannot_spoil_the_answer(monkeypatch):
    monkeypatch.setattr(modular, "_probable_prime_offsets", lambda: iter(range(1, 10**6)))
    matrix = [[6 * 3**150, 5, 1], [10, 3**99, 4], [15, 2, 7**70]]
    assert modular.determinant(matrix, 700, Budget()) == leibniz(matrix)


@quick
@given(st.lists(entries, min_size=1, max_size=7), st.lists(entries, max_size=6), entries, entries)
def test_the_resultant_is_the_determinant_of_sylvesters_matrix(first, second, lead, other_lead):
    first, second = [lead or 1, *first], [other_lead or 1, *second[: len(first) - 1]]
    m, n = len(first) - 1, len(second) - 1
    sylvester = [[0] * k + first + [0] * (n - 1 - k) for k in range(n)]
    sylvester += [[0] * k + second + [0] * (m - 1 - k) for k in range(m)]
    assert abs(polynomials.resultant(first, second, Budget())) == abs(bareiss(sylvester, Budget()))
