"""Each path that only a large problem would take, forced on small ones with mixed options.

The answers come from a memoised recursion over the placements of `tests/support/grids.py`.
`TILINGS_SEEDS=20` tries twenty times as many problems.
"""

import os
import warnings
from collections import Counter
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from itertools import chain, count
from math import inf, prod
from random import Random

import pytest

import tilings as tl
from tests.support.frontier import plain_count
from tests.support.grids import Brute, as_set
from tests.support.packings import unrolled
from tests.support.workers import AtOnce
from tilings.engines import batches
from tilings.engines.frontier import (
    arrays,
    blocks,
    cheapest,
    counting,
    listing,
    lookahead,
    packed,
    plan,
    puzzles,
    sweep,
    trace,
)
from tilings.engines.frontier.arrays import beam, layer, tables
from tilings.model.residual import residual_of

_SEEDS = int(os.environ.get("TILINGS_SEEDS", "1"))
_SQUARES = ["monomer", "domino", "L3", "I3", "O4", "T4", "L4", "P5", "#./.#", "#.#@scattered"]
_TURNED = ["1x2@fixed", "2x1@fixed", "L3@fixed", "S4@one-sided"]
_HEXAGONS = ["monomer", "domino", "bone", "stone", "###/#..", "##/##", "domino@fixed"]
_TRIANGLES = ["monomer", "lozenge", "###", "####", "###/#..", "lozenge@fixed"]
_SOLIDS = ["monomer", "domino", "L3", "I3", "O4", "T4", "##/#.//#./..", "1x1x2@fixed"]
SMALL = [
    *((each, _SQUARES + _TURNED) for each in ("3x4", "4x4", "3x5", "2x7", "aztec:2", "###.##/###.##/###.##")),
    *((each, _SQUARES + _TURNED) for each in ("cylinder:3x4", "torus:3x3", "torus:2x5")),
    *((each, _SQUARES) for each in ("moebius:2x5", "klein:3x3")),
    ("hex:3x4", _HEXAGONS),
    ("tri:2x4", _TRIANGLES),
    ("2x2x3", _SOLIDS),
    ("pyramid:3", _SOLIDS[:5]),
]
LONG = [
    *((each, _SQUARES + _TURNED) for each in ("16x3", "15x2", "17x2", "cylinder:16x2")),
    ("/".join([".#."] * 14 + ["###"] * 3 + [".#."] * 14), _SQUARES),
    ("hex:16x2", _HEXAGONS),
    ("tri:16x1", _TRIANGLES),
    ("11x2x2", _SOLIDS[:3]),
]
_JOINED = ["domino", "L3", "I3", "O4", "T4", "L4", "S4", "P5", "U5", "Y5"]
PUZZLES = [
    *((each, _JOINED) for each in ("4x4", "3x6", "4x5", "cylinder:4x4", "moebius:3x5", "klein:3x4")),
    ("hex:4x4", _HEXAGONS[1:]),
    ("2x2x4", _SOLIDS[1:]),
]
TORI = [
    (f"torus:{size}", [*_SQUARES[:4], *_TURNED, "###../..###", "#...#@scattered", "#..#@scattered"])
    for size in ("2x2", "2x3", "3x3", "4x2", "3x4", "1x5")
]
UNLIMITED = [""]
LIMITED = [":1", ":1", ":1", ":2", ":0-1", ":0-1", ":0-2", ":0-3", ":1-2", ":1-2", ":2-3", ":1-4", ":0"]
MIXED = [*LIMITED, ":1-", ":2-", ":3-5", *UNLIMITED * 10]
_WEIGHTS = [(1, 2, 3), (0, 1, 5000), (-1, 1, 2), (1, 2**31, 2**70), (1, Fraction(2, 3), Fraction(1, 5))]
_PRIME = 10**9 + 7
_MODULI = [1, 2, 12, _PRIME, 2**47, 2**63 + 1, 10**30]


class Placements(Brute):
    def _extend(self, free, laid):
        """The tilings are too many to list."""


class Question:
    """A random problem, with the total weight of each bag of its tiles."""

    def __init__(self, rng, boards, supplies, kinds):
        spelling, names = rng.choice(boards)
        board = tl.board(spelling)
        self.board = board = board.without(*rng.sample(list(board), rng.choice([0, 0, 0, 0, 1, 2])))
        tiles = ",".join(name + rng.choice(supplies) for name in rng.sample(names, min(len(names), kinds)))
        self.options = options = {"tiles": tiles}
        self.brute = brute = Placements(tl.Problem(board, tiles))
        self.rng, self.tiles, self.pieces, self.bare = rng, brute.problem.tiles, sorted(brute.placements), ()
        if rng.random() < 0.3:
            self.bare = rng.choice([list(board), list(board), list(board)[::3]])
        options["gaps"] = len(self.bare) == len(board) or self.bare or False
        if rng.random() < 0.15:
            self.pieces = rng.sample(self.pieces, 4 * len(self.pieces) // 5)
            options["where"] = lambda piece, allowed=frozenset(self.pieces): unrolled(piece) in allowed
        options["placed"] = rng.sample(self.pieces, bool(self.pieces) and rng.random() < 0.15)
        self.problem = tl.Problem(board, **options)

    def __repr__(self):
        return f"{self.board.text()!r} on {self.board.grid}, {self.options}"

    def bags(self, weight=lambda piece: 1, laid=()):
        bit = {cell: 1 << k for k, cell in enumerate(self.board)}
        cells = {piece: sum(bit[self.brute.wrap(cell)] for cell in piece) for piece in self.pieces}
        starting, tile_of = {each: [] for each in bit.values()}, self.brute.placements
        for piece, mask in cells.items():
            starting[mask & -mask].append((mask, 1 << 8 * tile_of[piece], weight(piece)))
        for cell in self.bare:
            starting[bit[cell]].append((bit[cell], 0, 1))

        @cache
        def ways(free):
            found = Counter({} if free else {0: 1})
            for mask, one, factor in starting.get(free & -free, ()):
                for bag, number in ways(free ^ mask).items() if mask & free == mask else ():
                    found[bag + one] += number * factor
            return found

        laid = {*laid, *self.options["placed"]}
        used, start = sum(map(cells.get, laid)), sum(1 << 8 * tile_of[piece] for piece in laid)
        bags = ways(sum(bit.values()) - used) if used.bit_count() == sum(map(len, laid)) else {}
        return {
            copies: number * prod(map(weight, laid))
            for bag, number in bags.items()
            if self._is_supplied(copies := tuple((bag + start).to_bytes(len(self.tiles), "little")))
        }

    def _is_supplied(self, copies):
        return all(t.least <= n <= (inf if t.most is None else t.most) for t, n in zip(self.tiles, copies))

    def weights(self):
        """By placement, or else by tile, which leaves the moves the same in every line."""
        choices, tile_of = self.rng.choice(_WEIGHTS), self.brute.placements
        of_tile = [self.rng.choice(choices) for _ in self.tiles]
        by_tile = self.rng.random() < 0.6
        found = {each: of_tile[tile_of[each]] if by_tile else self.rng.choice(choices) for each in tile_of}
        return found | dict.fromkeys(self.options["placed"], 1)


def questions(name, number, boards, supplies, kinds):
    """So many that have tilings, and a few of those without that came up on the way."""
    wanted = number * _SEEDS
    for seed in count():
        rng = Random(f"{name} {seed}")
        try:
            question = Question(rng, boards, supplies, rng.choice(kinds))
        except tl.BadInput:  # its tiles clash, or the placed piece has no supply
            continue
        if (bags := question.bags()) or not seed % 8:
            print(seed, question)
            yield question, bags
        if not (wanted := wanted - bool(bags)):
            return


@contextmanager
def forced(rng, with_arrays):
    """Every threshold is low. Arrays take over at a random moment, as they may in the browser."""
    asked, late = count(), rng.choice([0, 0, rng.randrange(8), rng.randrange(40)])

    room = rng.choice([100, 400])

    def run_out(work, budget):
        return None

    settings = [
        (arrays, "FEWEST_STATES", rng.choice([2, 2, 2, 20]) if with_arrays else inf),
        (arrays, "pay", lambda *_: with_arrays and next(asked) >= late),
        (batches, "_room", lambda *_: room),
        (batches.Sweeper, "sample", 5),
        (batches, "if_it_fits", rng.choice([run_out, *[batches.if_it_fits] * 7])),
        (beam, "_LONG_HISTORY", 20),
        (blocks, "_BITS_UNREDUCED", 5),
        (blocks, "_FEWEST_TO_PACK", rng.choice([1, 1, 500])),
        (blocks, "_MOST_MOVES", rng.choice([0, 20])),
        (cheapest, "_BEAM_FOR_FLOORS", 1),
        (counting, "LONG", rng.choice([0, 10_000, 10_000])),
        (layer, "_SHARD", rng.choice([20, 1000])),
        (listing, "_PATIENCE", rng.randrange(6)),
        (listing, "_STATES_TO_A_SOLUTION", 0),
        (lookahead, "_WORTH_A_TABLE", rng.choice([1, 2000])),
        (packed, "_FOR_A_STATE", 3000),
        (plan, "_WIDE", 90 if with_arrays else rng.choice([2, 90, 90])),
        (puzzles, "_BEFORE_TRIALS", dict.fromkeys([False, True], rng.choice([8, 10**6]))),
        (puzzles, "_STATES_FOR_A_TRIAL", rng.choice([1e-9, 100, 10**6])),
        (sweep, "_FEWEST_TO_MEET", 0),
        (sweep, "_WORTH_WORKERS", 0),
        (tables, "_AT_ONCE", rng.choice([40, 1000])),
        (tables, "_FILTER_BITS", 10),
        (tables.Tables, "sample", 5),
        (trace, "_BITS_AT_ONCE", rng.choice([1, 100])),
    ]
    batches._made.cache_clear()  # a worker's plan was made with other thresholds
    with pytest.MonkeyPatch.context() as patch:
        for setting in settings:
            patch.setattr(*setting)
        yield


@pytest.fixture
def ran(monkeypatch):
    """The paths that have been taken."""
    taken = Counter()

    def watch(name, owner, attribute):
        real = getattr(owner, attribute)

        def watched(*arguments, **more):
            taken[name] += 1
            return real(*arguments, **more)

        monkeypatch.setattr(owner, attribute, watched)

    watch("arrays", layer.Arrays, "advance")
    watch("arrays with supplies", layer.Arrays, "keep_supplied")
    watch("batches", batches.Sweeper, "split")
    watch("beam", beam.BeamArrays, "advance")
    watch("halves", sweep, "_into_the_band")
    watch("listing", listing._Lister, "_sweep")
    watch("lookahead", lookahead, "_promising")
    watch("packed", packed.PackedRows, "after")
    watch("tables", tables.Tables, "advance")
    watch("tables of solutions", tables.Tables, "solutions")
    watch("trace", trace, "_starts")
    watch("trials", puzzles, "_best_trial")
    return taken


def assert_counts(question, bags, method="frontier"):
    rng, weights = question.rng, question.weights()
    total, weighed = sum(bags.values()), sum(question.bags(weights.get).values())
    heavy = tl.Problem(question.board, **question.options, weights=lambda piece: weights[unrolled(piece)])
    for with_arrays in False, True:
        modulus = rng.choice(_MODULI)
        for problem, more, expected in (
            (question.problem, {}, total),
            (question.problem, {"modulus": modulus}, total % modulus),
            (heavy, {}, weighed),
            (heavy, {"modulus": _PRIME}, weighed.numerator * pow(weighed.denominator, -1, _PRIME) % _PRIME),
        ):
            with forced(rng, with_arrays):
                executor = rng.choice([None, AtOnce()])
                assert tl.count(problem, method=method, executor=executor, time_limit=60, **more) == expected


def assert_breakdowns(question, bags):
    problem, rng, total = question.problem, question.rng, sum(bags.values())
    names, first = [tile.name for tile in question.tiles], Counter()
    named = {tuple(sorted((name, n) for name, n in zip(names, bag) if n)): ways for bag, ways in bags.items()}
    for bag, ways in bags.items():
        first[bag[0]] += ways
    with forced(rng, rng.random() < 0.7):
        assert tl.count_by(problem, by="pieces", time_limit=60) == named
    with forced(rng, rng.random() < 0.7):
        assert tl.count_by(problem, tile=question.tiles[0], time_limit=60) == first
    if 0 < total <= 300:
        walked = list(map(as_set, tl.generate(problem, time_limit=60)))
        classes = len(list(tl.generate(problem, up_to_symmetry=True, time_limit=60)))
        assert len(set(walked)) == total
        with forced(rng, rng.random() < 0.7):
            assert list(map(as_set, tl.generate(problem, time_limit=60))) == walked
        with forced(rng, rng.random() < 0.7):
            assert tl.count(problem, up_to_symmetry=True, time_limit=60) == classes


def assert_optima(question, bags):
    rng = question.rng
    prices = [rng.choice([1, 2, 3, 7]) for _ in question.tiles]
    worth = [sum(map(prod, zip(prices, bag))) for bag in bags]
    for verb, best in (tl.most, max), (tl.fewest, min):
        with forced(rng, with_arrays=True):
            found = verb(
                question.problem, of=dict(zip(question.tiles, prices)), method="search", time_limit=60
            )
        assert found.value == best(worth) if bags else isinstance(found, tl.Impossible)


def test_puzzles_with_ranges_of_supply(ran):
    for question, bags in chain(
        questions("puzzles", 10, SMALL, LIMITED, [4, 4, 5]),
        questions("joined", 14, PUZZLES, [":1", ":1", ":1-2", ":1-2", ":0-2"], [4, 5]),
    ):
        assert_counts(question, bags)
        assert_breakdowns(question, bags)
    assert {"batches", "listing", "lookahead", "tables", "tables of solutions", "trials"} <= set(ran)


def test_limited_and_unlimited_tiles_together(ran):
    for question, bags in questions("mixed", 20, SMALL, MIXED, [1, 2, 3]):
        assert_counts(question, bags)
        assert_breakdowns(question, bags)
        assert_optima(question, bags)
    assert {"arrays", "arrays with supplies", "beam"} <= set(ran)


def test_long_boards_whose_halves_meet(ran):
    for question, bags in questions("long", 15, LONG, UNLIMITED, [1, 2, 2]):
        assert_counts(question, bags)
    assert {"arrays", "halves", "packed"} <= set(ran)


def test_arrays_that_take_over_past_the_middle():
    """The layers are small until the sweep has passed the place where its halves would meet."""
    board = tl.Region([(r, c) for r in range(35) for c in (range(6) if 16 <= r < 19 else (2, 3))])
    problem = tl.Problem(board, "P5,L4,T4,S4")
    assert tl.count(problem, time_limit=60) == plain_count(residual_of(problem)) == 92221056


@pytest.mark.parametrize("tiles", ["monomer,domino", "monomer,1x2@fixed", "monomer,L3"])
def test_a_gap_and_a_monomer_stay_two_moves_in_a_lean_plan(tiles):
    expected = tl.count("2x40", tiles, gaps=True, method="frontier", time_limit=60)
    assert tl.recurrence("2x{n}", tiles, gaps=True, time_limit=60).term(40) == expected
    on_torus = tl.Problem("torus:3x3", tiles, gaps=True)
    assert tl.count(on_torus, time_limit=60) == len(Brute(on_torus).tilings)


@pytest.mark.parametrize("board", ["moebius:2x4", "klein:2x4"])
def test_workers_can_be_sent_a_twisted_board(board):
    problem = tl.Problem(board, "L3:2,domino:1")
    with warnings.catch_warnings(action="error"):  # or the work would go on without them
        classes = tl.count(problem, up_to_symmetry=True, executor=AtOnce(), time_limit=60)
    assert classes == Brute(problem).classes()


def test_tori_with_tiles_that_wind_round_them(ran):
    for question, bags in questions("tori", 20, TORI, UNLIMITED, [1, 2, 2]):
        assert_counts(question, bags, method=None)
    assert "trace" in ran
