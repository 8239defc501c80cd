"""Counts in batches, in tables and in a chosen order, against the plain walk."""

import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from random import Random

import pytest

import tilings as tl
from tests.support.frontier import plain_count
from tilings.budget import Budget
from tilings.cover.encoding import exact_cover
from tilings.engines import batches
from tilings.engines.frontier import arrays, counting, puzzles
from tilings.formats.options import parse_problem

PUZZLES = [
    ("3x3x3", "soma"),
    ("2x2x5", "L4:1,L3:2,O4:1,I4:1,domino:1"),
    ("4x5", "L3:1,I3:1,L4:1,P5:1,U5:1"),
    ("5x4", "L3:0-2,domino:1-3,L4:1,T4:0-1,monomer:0-1"),
    ("4x5", "P5:1-2,L4:0-2,L3:0-2,domino:0-2"),  # the first may exceed its least after its last chance
    ("torus:4x4", "L3:1,I3:1,L4:1,T4:1,domino:1"),
    ("moebius:3x5", "L3:1,I3:1,L4:1,P5:1"),
    ("hex:3x5", "trihexes:1,domino:3"),
    ("tri:3x3", "tetriamonds:1,triamonds:2"),
    ("pyramid:3", "L3:1,I3:1,L4:1,domino:2"),
    ("4x4x4", "2x2x4:1,1x4x4:1,1x2x4:2,1x1x4:2,1x2x2:2"),
    ("2x36", "2x9:2,1x9:2,2x8:1,1x2:1"),
]


@pytest.fixture(params=["dictionaries", "arrays"])
def tiny_batches(request, monkeypatch):
    """Every count is long, and every layer too large."""
    monkeypatch.setattr(batches, "_room", lambda *_: 300)
    monkeypatch.setattr(puzzles, "_BEFORE_TRIALS", {False: 2, True: 2})
    monkeypatch.setattr(puzzles, "_STATES_FOR_A_TRIAL", 1e-9)
    monkeypatch.setattr(arrays, "FEWEST_STATES", 1)
    monkeypatch.setattr(arrays, "pay", lambda *_: request.param == "arrays")
    return request.param == "arrays"


@pytest.mark.parametrize(("board", "tiles"), PUZZLES)
def test_a_puzzle_in_tiny_batches_and_every_order_tried(tiny_batches, board, tiles):
    expected = plain_count(parse_problem(board, tiles))
    assert tl.count(board, tiles, method="frontier") == expected > 0
    if expected < 20_000:
        assert len(set(tl.generate(board, tiles))) == expected
    assert sum(tl.count_by(board, tiles, by="pieces").values()) == expected


@pytest.mark.parametrize("seed", range(8))
def test_holes_gaps_weights_and_symmetry(tiny_batches, seed):
    rng = Random(seed)
    board = tl.board("4x4").without(*rng.sample(list(tl.board("4x4")), rng.choice([0, 1, 2])))
    tiles, gaps = "L3:1,I3:0-1,L4:1,domino:0-2,T4:0-1", rng.random() < 0.5
    problem = parse_problem(board, tiles, gaps=gaps)
    with ThreadPoolExecutor(1) as pool:
        assert tl.count(board, tiles, gaps=gaps, executor=pool) == plain_count(problem)
    weight = rng.choice([-3, 2**40, 2**70])
    by_copies = tl.count_by(board, tiles, gaps=gaps, tile="domino")
    assert tl.count(board, tiles, gaps=gaps, weights={"domino": weight}) == sum(
        n * weight**k for k, n in by_copies.items()
    )
    cover = exact_cover(problem, Budget())
    assert batches.total(puzzles.maker(cover, tiny_batches), Budget()) == plain_count(problem)


@pytest.mark.parametrize(
    "options",
    [{"tiles": "L3,domino"}, {"tiles": "domino,monomer", "rules": "tatami"}, {"tiles": "connected5"}],
)
def test_any_count_that_runs_out_of_memory_goes_on_in_batches(monkeypatch, options):
    expected, method = tl.count("5x5", **options), "cuts" if "connected" in options["tiles"] else "frontier"

    def run_out(*arguments):
        raise next(each for each in arguments if isinstance(each, Budget)).give_up("memory")

    monkeypatch.setattr(batches, "_room", lambda *_: 150)
    monkeypatch.setattr(batches.Sweeper, "finish", run_out)
    monkeypatch.setattr(counting, "_by_kernels", run_out)
    assert tl.count("5x5", method=method, **options) == expected


def test_batches_that_would_never_end_give_up(monkeypatch):
    monkeypatch.setattr(batches, "_room", lambda *_: 20)
    cover = exact_cover(parse_problem("8x40", "L3,domino"), Budget())
    with pytest.raises(tl.GaveUp, match=r"memory limit.*weeks or more"):
        batches.total(puzzles.maker(cover, False), Budget())


def test_progress_is_a_share_with_the_time_left(tiny_batches, ticking):
    reports = []
    tl.count("3x3x3", "soma", progress=reports.append)
    shares = [each for each in reports if each.seconds_left is not None]
    assert len(shares) > 1
    assert [each.done for each in shares] == sorted(each.done for each in shares)
    assert all(each.total == 1000 and "% done, about" in str(each) for each in shares)


def test_the_estimate_is_near_the_size_of_the_tree(tiny_batches):
    cover = exact_cover(parse_problem("3x3x3", "soma"), Budget())
    exact, sampled = (puzzles.maker(cover, tiny_batches)(Budget()) for _ in range(2))
    exact.sample, sampled.sample = sys.maxsize, 300
    assert sampled.estimate(Budget()) == pytest.approx(exact.estimate(Budget()), rel=0.25)
    assert sampled.work < exact.work / 2


@pytest.mark.parametrize("in_arrays", [False, True])
def test_processes_share_the_batches(in_arrays):
    make = puzzles.maker(exact_cover(parse_problem("3x3x3", "soma"), Budget()), in_arrays)
    with ProcessPoolExecutor(2) as pool:
        jobs = []
        pool.submit = partial(lambda submit, *job: jobs.append(job) or submit(*job), pool.submit)
        assert batches.total(make, Budget(executor=pool), parts=5) == 11520
    assert len(jobs) == 5


@pytest.mark.slow
def test_the_calendar_is_listed_whole():
    board, tiles = (
        "......#/......#/......./......./......./......./...####",
        "2x3:1,U5:1,V5:1,Z5:1,L5:1,N5:1,P5:1,Y5:1",
    )
    assert sum(1 for _ in tl.generate(board, tiles, gaps=True, time_limit=120)) == 59787
    assert tl.count("2x5x6", "pentominoes:1", memory_limit=120) == 8 * 264
