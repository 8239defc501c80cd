"""Theorems in place of searches, pockets before patterns, labels for cells, and cases that do not repeat."""

from dataclasses import replace
from itertools import product

import pytest

import tilings as tl
from tilings.budget import Budget
from tilings.formats.options import parse_problem
from tilings.proofs.cases import deductions
from tilings.proofs.certificates import TILE_THEOREMS, Colouring, Theorem
from tilings.proofs.finders.theorems import tile_theorem

HOOK = "###/#.#/#.."
BOARDS = [f"{m}x{n}" for m, n in product(range(1, 13), repeat=2) if m <= n]
TRIANGLES = [f"hex:triangle:{n}" for n in range(1, 15)]


@pytest.mark.parametrize(
    ("boards", "tile"), [(BOARDS, "T4"), (BOARDS, HOOK), (TRIANGLES, "stone"), (TRIANGLES, "bone")]
)
def test_a_theorem_and_its_checker_agree_with_a_search(boards, tile):
    for board in boards:
        problem, has_none = parse_problem(board, tile), not tl.solve(board, tile, method="search")
        assert bool(tile_theorem(problem, Budget())) == has_none
        assert sum(Theorem(problem, name).check() for name in TILE_THEOREMS) == has_none


@pytest.mark.parametrize(
    ("board", "tile", "name"),
    [
        ("100x102", "T4", "Walkup"),
        ("20000x20002", "T4", "Walkup"),
        ("18x18", HOOK, "IMO-2004"),
        ("hex:triangle:18", "stone", "Conway-Lagarias"),
        ("hex:triangle:300000", "bone", "Conway-Lagarias"),
        (
            tl.Region(((-r, 3 - c) for r, c in tl.board("hex:triangle:26")), grid="hexagonal"),
            "bone",
            "Conway-Lagarias",
        ),
    ],
)
def test_large_boards_get_a_theorem_with_its_source(board, tile, name):
    proof = tl.solve(board, tile, time_limit=60).proof
    stored = tl.from_json(tl.to_json(proof)).proof
    assert (stored.kind, stored.name) == ("theorem", name)
    assert stored.source
    assert stored.check()
    assert stored.explain() == proof.explain()
    assert "theorem" in repr(tl.draw(proof))
    assert tl.count(board, tile, time_limit=60) == 0


@pytest.mark.parametrize(
    ("board", "tiles", "gaps"),
    [
        ("8x10", "T4,S4", None),
        ("8x10", "T4", True),
        ("torus:8x10", "T4", None),
        (tl.board("8x10").without((0, 0)), "T4", None),
        ("hex:triangle:5", "bone,stone", None),
        ("hex:2x3", "bone", None),
        ("hex:1x6", "bone", None),
    ],
)
def test_no_theorem_is_stretched(board, tiles, gaps):
    problem = parse_problem(board, tiles, gaps=gaps)
    assert not tile_theorem(problem, Budget())
    assert not any(Theorem(problem, name).check() for name in TILE_THEOREMS)


def test_short_arguments_come_before_theorems():
    kinds = [tl.solve(*asked).proof.kind for asked in (("10x10", "T4"), ("4x10", "T4"), ("6x10", HOOK))]
    assert kinds == ["colouring", "cases", "cases"]


WALL = [[(k, 2) for k in range(5)], [(5, 2), (5, 3), (5, 4), (5, 5), (4, 5)]]


@pytest.mark.parametrize("tiles", ["pentominoes:1", "pentominoes"])
def test_a_pocket_is_counted_and_shaded(tiles):
    proof = tl.solve("6x10", tiles, placed=WALL).proof
    assert "A pocket of 12 cells" in proof.explain()
    assert "12 is not a multiple of 5" in proof.explain()
    assert "12 cells: not a multiple of 5" in tl.draw(proof).svg()
    assert proof.check()
    assert not replace(proof, modulus=4).check()


@pytest.mark.parametrize(
    "asked", [{"board": "6x10", "tiles": "pentominoes", "placed": WALL}, {"board": "5x6", "tiles": "U5"}]
)
def test_cells_are_called_by_their_labels(asked):
    proof, labels = tl.solve(**asked).proof, {(0, 0): "<Jan>", (0, 1): "twice", (1, 0): "twice"}
    assert "“<Jan>”" in proof.explain(labels)
    assert "(0, 0)" not in proof.explain(labels)
    assert "twice" not in proof.explain(labels)
    assert "&lt;Jan&gt;" in tl.draw(proof, labels=labels).svg()


def test_no_case_is_argued_twice():
    proof = tl.solve("6x10", HOOK).proof
    steps = list(deductions(proof))
    argued = [
        (step.forced, step.cell, step.ways) for step in steps if not step.image and (step.forced or step.ways)
    ]
    assert len(argued) == len(set(argued))
    names = [step.name for step in steps]
    assert all(names.index(step.image.name) < names.index(step.name) for step in steps if step.image)
    assert "6 as in 1.1" in tl.draw(proof).svg()
    assert "mirrors" in tl.draw(proof).svg()


@pytest.mark.parametrize("board", ["1x3", "...#...\n####..."])
def test_a_count_of_cells_where_no_tile_fits_is_told_truly(board):
    """No finder gives these, but they can be stored. A tile's 3 cells are no reason why a sum is even."""
    proof = Colouring(parse_problem(board, "L3"), {(0, 0): 1, (0, 1): 1, (0, 2): 1}, 2)
    assert proof.check()
    assert "add up to 3, which is not a multiple of 2" in proof.explain()
