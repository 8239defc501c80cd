"""Weights from the linear program, and HiGHS, against the exact sweep and the published solver's values."""

import sys
from random import Random

import pytest

import tilings as tl
from site_scripts.benchmarks.work import disc as benchmark_disc
from tests.support.packings import WITH_CONDITIONS, Case
from tilings.budget import Budget
from tilings.dispatch import closing, optimise
from tilings.engines import integer_programs
from tilings.formats.options import parse_problem
from tilings.model.objective import Objective
from tilings.model.tiling import own_pieces, solution
from tilings.portfolio import finish
from tilings.proofs.finders.relaxation import Program
from tilings.solving import improving
from tilings.solving.integer_program import branch_and_bound

BRICKS = "1x1,1x2,1x3,1x4,2x2,2x3,2x4"


def disc(d):
    return tl.Region(benchmark_disc(d, "").cells())


def program_of(sense, board, tiles):
    problem = parse_problem(board, tiles, gaps=sense == "most")
    return Program(problem, Objective(sense, (1,) * len(problem.tiles)))


@pytest.mark.parametrize(
    ("sense", "diameter", "tiles", "bound"),
    [
        ("fewest", 24, BRICKS, 68),
        ("fewest", 30, "1x1,2x2,3x3,4x4,5x5,6x6", 61),
        ("most", 26, "2x3", 87),
        ("most", 40, "3x3", 131),
    ],
)
def test_scaling_comes_near_the_linear_program(sense, diameter, tiles, bound):
    program = program_of(sense, disc(diameter), tiles)
    duals = integer_programs.duals(
        integer_programs.Model(program.columns, program.gains, program.bounds), Budget()
    )
    exact, proof = program.proved(duals)
    assert abs(exact) == bound
    assert proof.check()
    for _, stage in zip(range(8), program.ever_cooler()):
        found, proof = program.proved(finish(stage))
        assert found >= exact
    assert proof.check()
    assert found - exact <= 0.05 * bound


@pytest.mark.parametrize("sense", ["most", "fewest"])
@pytest.mark.parametrize("board", ["5x7", "torus:4x5", "2x3x4"])
@pytest.mark.parametrize("tiles", ["L3,1x1", "T4:1-2,domino,1x1", "1x3:2,2x2:1-,1x1:0-9,1x2"])
def test_any_weights_are_repaired_to_a_true_bound(sense, board, tiles):
    program, best = program_of(sense, board, tiles), getattr(tl, sense)(board, tiles)
    rough = [(7 * row % 5 - 2) / 3 for row in range(len(program.bounds))]
    for weights in rough, finish(next(program.ever_cooler())):
        bound, proof = program.proved(weights, 6)
        assert proof.check()
        assert bound >= best._objective.sign * best.value


@pytest.mark.parametrize(("kind", "condition"), WITH_CONDITIONS)
def test_highs_agrees_with_the_sweep_under_every_condition(kind, condition, monkeypatch):
    compared = []

    close_gap = optimise.close_gap

    def twice(work):
        proof = yield from close_gap(work)
        if work.best is not None:
            found = branch_and_bound(
                work.problem, work.objective, own_pieces(work.best), list, bool, Budget()
            )
            compared.append((round(found), work.gain))
        return proof

    monkeypatch.setattr(optimise, "close_gap", twice)

    for seed in range(8):
        try:
            case = Case(kind, (condition,), seed)
            (tl.most, tl.fewest)[seed % 2](case.board, **case.options)
        except tl.BadInput:
            continue
    assert compared
    assert [theirs for theirs, _ in compared] == [ours for _, ours in compared]


def test_the_duals_of_highs_become_an_exact_proof():
    best = tl.fewest(disc(20), BRICKS + ",1x6,1x8,2x6,2x8", time_limit=200)
    assert (best.value, best.proof.kind) == (28, "weighting")
    assert best.check()


def test_a_proof_by_branch_and_bound_says_so(monkeypatch):
    monkeypatch.setattr(optimise, "_ROUNDS_BEFORE_HIGHS", 0)
    monkeypatch.setattr(optimise, "_OUR_SHARE", 0)
    best = tl.most("8x8", "U5", method="search")
    assert best.proof.method == "highs"
    assert "floating point" in str(best.proof)
    stored = tl.from_json(tl.to_json(best))
    assert stored.proof.method == "highs"
    monkeypatch.setitem(sys.modules, "highspy", None)
    assert stored.check()
    assert tl.most("8x8", "U5").value == best.value


def test_blocks_of_eight_cubes_prove_the_most_rods():
    best = tl.most("6x6x6", "1x1x4", time_limit=200)
    assert (best.value, best.proof.kind) == (52, "weighting")
    assert best.check()


def test_an_optimum_by_search_is_drawn_in_one_panel():
    searched = tl.most("8x8", "U5", method="search")
    assert searched.proof.kind == "search"
    assert tl.draw(searched).svg().count("<path") <= tl.draw(searched.tiling).svg().count("<path")


@pytest.mark.parametrize(("sense", "tiles"), [("fewest", BRICKS), ("most", "2x3"), ("most", "X5,U5")])
def test_windows_keep_a_tiling_valid_and_never_make_it_worse(sense, tiles):
    problem, random = parse_problem(disc(22), tiles, gaps=sense == "most"), Random(0)
    program, sign = program_of(sense, disc(22), tiles), 1 if sense == "most" else -1
    waste, _ = closing._reduced_costs(program.proved(finish(next(program.ever_cooler())))[1], 0)
    first = pieces = list(tl.solve(disc(22), tiles, gaps=sense == "most"))
    for _ in range(6):
        found = finish(improving.relaid(problem, pieces, random, waste, Budget())) or pieces
        assert solution(problem, found).check()
        assert sign * len(found) >= sign * len(pieces)
        pieces = found
    assert sign * len(pieces) > sign * len(first)
