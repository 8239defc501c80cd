"""Generating functions, far terms and remainders."""

import json
import subprocess
from math import isclose, sqrt
from pathlib import Path
from shutil import which

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

import tilings as tl
from tests.support import grids
from tests.support.strategies import problems, quick, tile_sets
from tilings.budget import Budget
from tilings.cover.encoding import exact_cover
from tilings.cover.strips import Strip
from tilings.engines.frontier import counting
from tilings.engines.frontier.plan import Plan
from tilings.engines.recurrences import Series, term
from tilings.formats.options import parse_problem
from tilings.formats.templates import Template
from tilings.model.residual import residual_of

PUBLISHED = (Path(__file__).parents[1] / "data" / "published_recurrences.jsonl").read_text().splitlines()
PRIME = 10**9 + 7


@pytest.mark.parametrize("row", list(map(json.loads, PUBLISHED)), ids=lambda row: row["source"])
def test_published_generating_functions(row):
    found = tl.recurrence(row["board"], row["tiles"])
    assert (found.numerator, found.denominator) == (row["numerator"], row["denominator"])


def test_dominoes_on_twelve_rows_have_order_64():
    found = tl.recurrence("12x{n}")
    assert found.order == 64
    assert found.term(301) == tl.count("12x301")
    assert found.term(10**18, PRIME) == tl.count("12x10^18", modulus=PRIME)


_SQUARES = ["1x{n}", "2x{n}", "{n}x3", "3x{2n}", "{2n+1}x2", "2x{n+3}"]
_WRAPPED = [
    "cylinder:{n}x2",
    "cylinder:{n}x3",
    "cylinder:1x{n}",
    "cylinder:2x{n}",
    "torus:{n}x1",
    "torus:2x{n}",
]
_OTHERS = {
    "triangular": [
        "tri:1x{n}",
        "tri:{n}x2",
        "tri:hexagon:{n},1,1",
        "tri:hexagon:1,1,{n+1}",
        "tri:hexagon:{n},2,0,{n+2},0,2",
    ],
    "hexagonal": ["hex:2x{n}", "hex:{n}x2", "hex:1x{3n}"],
    "cubic": ["1x2x{n}", "2x{n}x1", "{n}x2x2"],
}


def _size(name):
    """Two names for one tile may not have different supplies."""
    return name.count("#") or {"monomer": 1, "domino": 2, "lozenge": 2}.get(name, name)


@st.composite
def families(draw):
    kind = draw(st.sampled_from(["square", "square", "wrapped", *_OTHERS]))
    board = draw(st.sampled_from({"square": _SQUARES, "wrapped": _WRAPPED, **_OTHERS}[kind]))
    names = grids.KINDS.get(kind, grids.KINDS["torus"])[1][:5]
    names = draw(st.lists(st.sampled_from(names), min_size=2, max_size=2, unique_by=_size))
    supplied = [name + draw(st.sampled_from(["", "", "", ":1", ":0-2", ":2-"])) for name in names]
    rules = {"square": ["", "", "tatami", "fault-free", "tatami,fault-free"], "wrapped": ["", "tatami"]}
    is_ring = "torus" in board or (board.endswith("x{n}") and kind == "wrapped")
    return board, {
        "tiles": draw(tile_sets()) if kind == "square" else ",".join(supplied[: 1 + (not is_ring)]),
        "rules": draw(st.sampled_from(rules.get(kind, [""]))),
        "orient": draw(st.sampled_from(["free", "free", "fixed"])),
        "gaps": draw(st.sampled_from([False, False, False, not is_ring])),
        "up_to_symmetry": not is_ring and draw(st.sampled_from([False, False, True])),
    }


@quick(40)
@given(families(), st.integers(1, 10**6))
def test_far_terms_agree_with_direct_counts(family, modulus):
    spelling, options = family
    found = tl.recurrence(spelling, **options)
    first = Strip(residual_of(found.problem), found.problem.board).first_long(2)
    for n in first + 5, first + 8:
        board = Template(spelling).at(n).board
        expected = tl.count(board, **options, method="frontier")
        assert found.term(n) == found.terms(n + 1)[n] == expected
        assert found.term(n, modulus) == expected % modulus
        assert tl.count(board, **options, method="recurrence", modulus=modulus) == expected % modulus
    x = sympy.Symbol("x")
    assert (
        sympy.gcd(sympy.Poly(found.numerator[::-1], x), sympy.Poly(found.denominator[::-1], x)).degree() == 0
    )


@quick(60)
@given(problems(), st.sampled_from([1, 2, 4, 6, 8, 9, 1000, PRIME]), st.booleans())
def test_a_modulus_gives_the_remainder_on_any_board(problem, modulus, up_to_symmetry):
    rules = [rule.name for rule in problem.rules]
    options = {
        "rules": rules,
        "orient": problem.orient,
        "gaps": problem.gaps,
        "up_to_symmetry": up_to_symmetry,
    }
    exact = tl.count(problem.board, problem.tiles, **options)
    assert tl.count(problem.board, problem.tiles, **options, modulus=modulus) == exact % modulus


@pytest.mark.parametrize("modulus", [1, 2, 12, 2**64, PRIME])
@pytest.mark.parametrize(
    ("board", "tiles", "options"),
    [
        *((f"{rows}x{columns}", "domino", {}) for rows in range(2, 12) for columns in (12, 14, 37)),
        ("3x150", "domino,monomer", {"rules": "tatami"}),
        ("3x150", "domino,L3", {"up_to_symmetry": True}),
        ("3x150", "domino,L3:4", {}),
        ("40x40", "domino,monomer", {"rules": "tatami"}),
        ("7x400", "domino", {"rules": "tatami"}),
        ("8x12", "domino", {"rules": "fault-free"}),
        ("octagon:2,2", None, {"up_to_symmetry": True}),
        ("torus:4x4", "domino", {"up_to_symmetry": True}),
    ],
)
def test_every_method_keeps_to_the_modulus(board, tiles, options, modulus):
    assert tl.count(board, tiles, **options, modulus=modulus) == tl.count(board, tiles, **options) % modulus


@quick(40)
@given(problems(20))
def test_a_lean_plan_counts_as_a_full_one(monkeypatch, problem):
    full = counting.total_weight(exact_cover(problem, Budget()), Budget())
    with monkeypatch.context() as patch:
        patch.setattr(counting, "LONG", 0)
        assert counting.total_weight(exact_cover(problem, Budget(), listed=False), Budget()) == full


def test_a_lean_plan_does_not_grow_with_the_length():
    def lists(length):
        problem = parse_problem(tl.rectangle(4, length).without((1, 20), (2, 20), (2, 21)), "L3")
        return len(set(map(id, Plan(exact_cover(problem, Budget(), False), Budget(), lean=True).moves)))

    assert lists(60) == lists(600)


def test_a_long_board_is_counted_without_its_cells():
    board = tl.board("4x30000")
    assert tl.count(board, "L3") == tl.recurrence("4x{3n}", "L3").term(10000)
    assert "cells" not in vars(board)


@pytest.mark.parametrize("side", ["10^12", "1000000000000", "10¹²", "10**12", "1e12", "(10^12)"])
def test_powers_are_spellings(side):
    assert tl.count(f"2x{side}", "domino,monomer", modulus=998244353) == 648083024


@pytest.mark.parametrize(
    ("board", "tiles", "options", "expected"),
    [
        ("1x10^18", "domino", {}, 1),
        ("3x10^18+1", "domino", {}, 0),
        ("10^9+1x10^9+1", "domino", {}, 0),
        ("4x10^18+2", "T4", {}, 0),
        ("1x10^18+1", "domino,monomer:1", {}, 5 * 10**17 + 1),
        ((2, 10**18), "2x2", {"up_to_symmetry": True}, 1),
        ("tri:hexagon:10^18,1,1", "lozenge", {}, 10**18 + 1),
        ("10^9x10^9", "domino", {"rules": "tatami"}, 2),
        ("10^9x10^9", "domino,monomer:2", {"rules": "tatami"}, 32),
        ("cylinder:1x10^18", "1x5", {}, 5),
    ],
)
def test_a_small_count_is_not_refused_for_its_board(board, tiles, options, expected):
    assert tl.count(board, tiles, **options) == expected


def test_the_tatami_free_rooms_of_project_euler_256():
    """It states that five rooms of area 1320 have no tiling, and 85765680 is the least area with 200."""
    for area, rooms in (1320, 5), (85765680, 200):
        sides = [(a, area // a) for a in range(1, int(sqrt(area)) + 1) if area % a == 0]
        assert sum(not tl.count(room, rules="tatami", modulus=2**61 - 1) for room in sides) == rooms
    assert tl.count("8190x10472", rules="tatami") == 0


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: tl.recurrence("{n}x{n}"), "exactly one growing side"),
        (lambda: tl.recurrence("tri:triangle:{n}"), "exactly one growing side"),
        (lambda: tl.recurrence("aztec:{n}"), "exactly one growing side"),
        (lambda: tl.recurrence("4x4"), "needs {n}"),
        (lambda: tl.recurrence("4x{n-1}"), "at least 0"),
        (lambda: tl.recurrence("octagon:{n},2"), "boards of cells"),
        (lambda: tl.recurrence("2x{n}", "domino,monomer:{n}"), "change with n"),
        (lambda: tl.recurrence("2x{n}", "rectangles,L3"), "change with n"),
        (lambda: tl.recurrence("1x{n}", ["rectangles", "L3"]), "change with n"),
        (lambda: tl.recurrence("cylinder:1x{n}", ("rectangles",)), "change with n"),
        (lambda: tl.recurrence("2x{n}", "squares:1-"), "change with n"),
        (lambda: tl.recurrence("moebius:4x{n}", "squares"), "change with n"),
        (lambda: tl.recurrence("cylinder:2x{n}", up_to_symmetry=True), "rings"),
        (lambda: tl.recurrence(tl.board("2x2")), "a family needs"),
        (lambda: tl.recurrence("2x{n}").term(10**17), "digits"),
        (lambda: tl.recurrence("2x{n}").term(5, modulus=0), "at least 1"),
        (lambda: tl.recurrence("2x{n}").code("rust"), "unknown language"),
        (lambda: tl.count("4x10^18"), "digits.*--mod"),
        (lambda: tl.count("3x10^18", "domino,L3"), "digits.*--mod"),
        (lambda: tl.count("30x10^18", "L3"), "--mod"),
        (lambda: tl.count("10^9x10^9", modulus=7), "past the limit"),
        (lambda: tl.count("10^9x10^9", "1x4", modulus=7), "past the limit"),
        (lambda: tl.count("1x10^18", "rectangles,L3", modulus=7), "past the limit"),
        (lambda: tl.count("4x10^18", modulus=7, method="frontier"), "past the limit"),
        (lambda: tl.count("4x4", method="recurrence"), "does not apply"),
        (lambda: tl.count("4x4", modulus=2.5), "whole number"),
        (lambda: tl.count_by("4x10^18", tile="domino"), "Only count"),
        (lambda: tl.solve("4x10^18"), "past the limit.*may have tilings"),
        (lambda: tl.board("4x10^18"), "Only count"),
    ],
)
def test_what_cannot_be_done_is_refused(ask, message):
    with pytest.raises(tl.BadInput, match=message):
        ask()


@pytest.mark.parametrize(
    ("family", "tiles", "growth"),
    [
        ("2x{n}", "domino", (1 + sqrt(5)) / 2),
        ("3x{n}", "domino", sqrt(2 + sqrt(3))),
        ("2x{n}", "domino,monomer:2", (1 + sqrt(5)) / 2),  # a repeated root
        ("1x{n}", "domino,monomer:3", 1),
        ("2x{n}", "domino:3", 0),
    ],
)
def test_the_growth_rate(family, tiles, growth):
    assert isclose(tl.recurrence(family, tiles).growth, growth, rel_tol=1e-14)


def test_the_recurrence_holds_from_its_start_and_no_sooner():
    found = tl.recurrence("2x{n}", up_to_symmetry=True)
    values = found.terms(30)
    holds = [
        values[n] == sum(c * values[n - k] for k, c in enumerate(found.coefficients, 1)) for n in range(30)
    ]
    assert found.start > found.order
    assert holds[found.start - 1 :] == [False] + [True] * (30 - found.start)


def test_it_converts_to_sympy():
    found, x = tl.recurrence("3x{n}", "domino,monomer"), sympy.Symbol("x")
    assert found.sympy().series(x, 0, 6).removeO() == sum(a * x**n for n, a in enumerate(found.terms(6)))
    assert sympy.cancel(sympy.sympify(str(found).split("\n")[0].split(": ")[1]) - found.sympy()) == 0


def test_a_stored_recurrence_is_checked():
    found = tl.recurrence("cylinder:2x{n}", [tl.Tile([(0, 0), (0, 1)]), "monomer:0-1"], rules="tatami")
    stored = json.loads(tl.to_json(found))
    assert tl.from_json(json.dumps(stored)).numerator == found.numerator
    assert tl.from_json(json.dumps(stored)).check()
    stored["recurrence"]["numerator"] += ["0"] * 200 + ["1"]  # right for the first 200 terms
    assert not tl.from_json(json.dumps(stored)).check()


CODED = [("2x{n}", "domino:3"), ("1x{n}", "2x2:1"), ("3x{n}", "##/#."), ("8x{12n}", "domino")]
CASES = [(n, m) for n in (0, 1, 3, 7, 10**18) for m in (1, 1000, PRIME, 2**63 - 1)]


@pytest.mark.parametrize(("family", "tiles"), CODED)
def test_the_code_runs(family, tiles, tmp_path):
    found, names = tl.recurrence(family, tiles), {}
    expected = [found.term(n, m) for n, m in CASES]
    exec(found.code("python"), names)
    assert [names["tilings"](*case) for case in CASES] == expected
    calls = "".join(f'printf("%lld\\n", tilings({n}, {m}));' for n, m in CASES)
    (tmp_path / "main.cpp").write_text(f"{found.code('C++')}\n#include <cstdio>\nint main() {{ {calls} }}")
    compiler = which("g++") or which("clang++") or pytest.fail("this test needs g++ or clang++")
    flags = ["-std=gnu++11", "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS"]
    subprocess.run([compiler, *flags, "main.cpp", "-o", "main"], cwd=tmp_path, check=True)
    assert list(map(int, subprocess.check_output([tmp_path / "main"]).split())) == expected


def test_a_far_term_that_a_long_period_makes_zero_is_not_refused_as_too_large():
    doubling = Series([1], [1, *[0] * 28, -2])  # two rows by flat 1x29 and 2x29
    assert term(doubling, 29 * 10**16 + 1, None, Budget()) == 0
    with pytest.raises(tl.BadInput, match="digits"):
        term(doubling, 29 * 10**16, None, Budget())


@pytest.mark.parametrize("given", [list, set, iter])
def test_rectangles_grow_with_the_strip_however_they_are_given(given):
    assert tl.recurrence("1x{n}", given(["rectangles"])).terms(6) == [1, 1, 2, 4, 8, 16]


@pytest.mark.parametrize(("first", "tiles"), [(0, "squares"), (0, "squares:0-4"), (2, "squares:1-")])
def test_squares_are_taken_where_no_board_misses_one(first, tiles):
    found = tl.recurrence(f"2x{{n+{first}}}", tiles)
    assert found.terms(6)[1:] == [tl.count(f"2x{n + first}", tiles) for n in range(1, 6)]
