"""Arrays, packed rows and halves against the plain sweep. Small problems are made to use them."""

import random
import subprocess
import sys
from contextlib import contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tilings as tl
from tests.support.frontier import fast_count, graph_of, plain_count
from tests.support.strategies import problems, quick
from tests.support.workers import AtOnce
from tilings.budget import Budget
from tilings.cover.encoding import exact_cover
from tilings.cover.instance import ExactCover, Option
from tilings.engines import walks
from tilings.engines.frontier import arrays, blocks, cheapest, counting, packed, sweep
from tilings.engines.frontier.arrays import beam, layer, limbs, tables
from tilings.engines.frontier.counting import total_weight
from tilings.engines.frontier.plan import Plan
from tilings.formats.options import parse_problem
from tilings.portfolio import finish


@contextmanager
def eagerly(with_arrays=True, shard=4):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(arrays, "FEWEST_STATES", 2 if with_arrays else float("inf"))
        patch.setattr(layer, "_SHARD", shard)
        patch.setattr(sweep, "_FEWEST_TO_MEET", 0)
        patch.setattr(sweep, "_WORTH_WORKERS", 0)
        yield patch


@contextmanager
def always_bundled():
    with eagerly(with_arrays=False) as patch:
        patch.setattr(blocks, "_FEWEST_TO_PACK", 1)
        patch.setattr(blocks, "_BITS_UNREDUCED", 20)
        patch.setattr(packed, "_FOR_A_STATE", 3000)
        yield patch


def spy(patch, owner, name):
    """The results of each call from now on."""
    results, real = [], getattr(owner, name)
    patch.setattr(owner, name, lambda *given: results.append(real(*given)) or results[-1])
    return results


@quick(150)
@given(problems(30, rules=False), st.sampled_from([1, 4, 1000]))
def test_arrays_count_what_the_plain_sweep_counts(problem, shard):
    with eagerly(shard=shard):
        assert fast_count(problem) == plain_count(problem)


@quick(150)
@given(problems(30, rules=False))
def test_packed_rows_count_what_the_plain_sweep_counts(problem):
    with always_bundled():
        assert fast_count(problem) == plain_count(problem)


@pytest.mark.parametrize(
    ("board", "tiles"),
    [("12x12", "L3"), ("11x11", "domino,monomer"), ("10x10", "T4,L4"), ("hex:11x10", "stone,domino")],
)
def test_dense_layers_are_bundled(board, tiles, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    transposed = spy(monkeypatch, packed.PackedRows, "transposed")
    count = tl.count(board, tiles, method="frontier")
    assert any(transposed)
    monkeypatch.setattr(blocks, "_FEWEST_TO_PACK", float("inf"))
    assert tl.count(board, tiles, method="frontier") == count


@pytest.mark.parametrize("negative_rows", [range(1), range(4, 5), range(9)])
def test_a_negative_weight_borrows_from_no_other_state(negative_rows):
    def weight(piece):
        return -3 if min(piece.cells)[0] in negative_rows and len(piece.cells) == 2 else 1

    expected = tl.count("9x6", "domino,L3", weights=weight)
    with always_bundled():
        assert tl.count("9x6", "domino,L3", weights=weight) == expected


@pytest.mark.parametrize("with_arrays", [False, True])
@pytest.mark.parametrize(
    ("board", "tiles"),
    [
        ("12x6", "L3"),
        ("13x6", "L3"),
        ("11x5", "domino,monomer"),
        ("15x6", "1x3"),
        ("16x4", "T4,S4,2x2,L4"),
        ("60x5", "domino,monomer,L3"),
        ("cylinder:12x5", "domino,L3"),
        ("hex:12x5", "stone,domino"),
        ("tri:12x3", "triamonds,monomer"),
        ("9x2x3", "domino,L3"),
    ],
)
def test_halves_meet_on_every_grid(board, tiles, with_arrays):
    problem = parse_problem(board, tiles)
    with eagerly(with_arrays, shard=50) as patch:
        met = spy(patch, counting, "meet")
        count = tl.count(board, tiles, method="frontier", executor=AtOnce())
    assert met == [count] == [plain_count(problem)] != [0]


@pytest.mark.parametrize("seed", range(60))
def test_any_banded_instance_with_weights_and_a_modulus(seed):
    rng = random.Random(seed)
    size, depth, heaviest = rng.randint(20, 70), rng.randint(2, 7), rng.choice([1, 1, 9, 3000, 10**30])
    options = {
        (first, *sorted(rng.sample(range(first + 1, first + depth + 1), rng.randint(0, 2)))): None
        for first in range(size)
        for _ in range(rng.randint(3, 6))
    }
    weights = {items: rng.randint(1, heaviest) for items in options if items[-1] < size}
    if seed % 2:  # the same backwards
        for items, weight in list(weights.items()):
            weights[items] = weights[tuple(size - 1 - item for item in reversed(items))] = weight
    cover = ExactCover(range(size), {}, [Option(items, weight=weight) for items, weight in weights.items()])
    expected = walks.total(graph_of(cover), Budget())
    for kernel in (eagerly(False), eagerly(shard=rng.choice([2, 20])), always_bundled()):
        with kernel:
            assert total_weight(cover, Budget(executor=AtOnce())) == expected
            for modulus in (2, 10**9 + 7, 2**47 + 5, 10**40):
                assert total_weight(cover, Budget(), (), modulus) % modulus == expected % modulus


@pytest.mark.parametrize(
    ("board", "tiles", "options"),
    [
        ("12x12", "L3", {}),
        ("12x12", "L3", {"modulus": 1000}),
        ("12x12", "L3", {"up_to_symmetry": True}),
        ("12x12", "L3", {"placed": [[(5, 5), (5, 6), (6, 5)]]}),
        ("12x12", "L3", {"weights": lambda piece: 1 + min(piece.cells)[0] % 3}),
        ("11x11", "L3,monomer:1", {}),
        ("10x10", "L3:20", {"gaps": True}),
        ("6x10", "pentominoes:1", {}),
        ("40x11", "domino,monomer", {"modulus": 2**127 - 1}),
        ("torus:6x6", "L3", {}),
        ("3x3x4", "domino,L3", {}),
    ],
)
def test_numpy_changes_no_result(board, tiles, options, monkeypatch):
    steps = spy(monkeypatch, tables.Tables if tiles == "pentominoes:1" else layer.Arrays, "advance")
    with_numpy = tl.count(board, tiles, method="frontier", **options)
    assert steps
    steps.clear()
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert tl.count(board, tiles, method="frontier", **options) == with_numpy
    assert not steps


@quick(150)
@given(problems(30), st.integers(0, 99), st.sampled_from([8, 9, 30, 10**6]), st.sampled_from([0, 10**6]))
def test_a_beam_of_arrays_finds_the_same_solutions_in_the_same_order(problem, seed, width, history):
    cover, rng = exact_cover(problem, Budget()), random.Random(seed)
    costs = {option: rng.choice([0, 0, 1, 3]) for option in cover.options}
    plan, allowed, found = Plan(cover, Budget()), rng.choice([2, 8, 100]), []
    for with_arrays in (False, True):
        with eagerly(with_arrays) as patch:
            patch.setattr(beam, "_LONG_HISTORY", history)
            swept = finish(cheapest.sweep(plan, costs.get, allowed, width, Budget()))
            found.append(swept._replace(solutions=list(map(list, swept.solutions))))
    assert found[0] == found[1]


@pytest.mark.parametrize(
    ("verb", "board", "tiles", "options"),
    [
        (tl.most, "9x9", "T4", {}),
        (tl.fewest, "11x7", "2x2,3x3,monomer", {}),
        (tl.fewest, "9x9", "L3,S4,2x2", {"of": "L3"}),
        (tl.most, "7x7", "T4:0-4,S4", {"of": "cells"}),
        (tl.most, "hex:hexagon:4", "bone", {}),
    ],
)
def test_numpy_changes_no_optimum(verb, board, tiles, options):
    with eagerly(with_arrays=False):
        expected = verb(board, tiles, method="search", **options)
    with eagerly() as patch:
        patch.setattr(beam, "_LONG_HISTORY", 100)
        steps = spy(patch, beam.BeamArrays, "advance")
        best = verb(board, tiles, method="search", **options)
    assert steps
    assert tl.to_json(best) == tl.to_json(expected)


@pytest.mark.parametrize(("room", "reused"), [(10**6, True), (10, False)])
def test_routes_are_used_again_while_there_is_room(room, reused):
    with eagerly(shard=1000) as patch:
        patch.setattr(layer, "_MOST_ARRIVALS", room)
        asked, found = spy(patch, layer.Arrays, "_step"), spy(patch, layer, "_route")
        count = tl.count("40x6", "domino,monomer", method="frontier")
    assert count == plain_count(parse_problem("40x6", "domino,monomer"))
    assert (2 * len(found) < len(asked)) == reused


def test_other_states_with_the_same_sum_get_their_own_route():
    kernel, monomer = layer.Arrays({4: 1, 8: 1, 12: 1}, None), ((1, 1, 1),)
    kernel.advance([monomer])
    kernel._shards = layer.Arrays({2: 1, 6: 1, 16: 1}, None)._shards
    kernel.advance([monomer])
    assert kernel.layer() == {1: 1, 3: 1, 8: 1}


@pytest.mark.parametrize("span", [30, 61, 62, 63, 64, 65])
def test_states_longer_than_a_word_stay_in_dictionaries(span):
    short = [Option((item,)) for item in range(400)] + [Option((item, item + 2)) for item in range(398)]
    long = [Option((item, item + span - 1)) for item in range(0, 401 - span, 16)]
    turned = [Option(tuple(399 - item for item in option.primary)) for option in long]
    cover = ExactCover(range(400), {}, short + long + turned)
    with eagerly(shard=1000) as patch:
        steps = spy(patch, layer.Arrays, "advance")
        assert total_weight(cover, Budget()) == walks.total(graph_of(cover), Budget())
    assert bool(steps) == (span <= arrays.WORD)


def test_numpy_is_loaded_only_for_a_large_layer():
    program = (
        "import sys, tilings as tl\n"
        "for board in '9x9', '15x15':\n"
        "    tl.count(board, 'L3'); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["False", "True"]


@pytest.mark.parametrize(
    ("instrument", "limit", "reason"),
    [("ticking", {"time_limit": 0.6}, "time"), ("growing", {"memory_limit": 120}, "memory")],
)
def test_arrays_keep_to_the_budget(instrument, limit, reason, request, monkeypatch):
    request.getfixturevalue(instrument)
    steps = spy(monkeypatch, layer.Arrays, "advance")
    with pytest.raises(tl.GaveUp) as raised:
        tl.count("27x27", "L3", **limit)
    assert steps
    assert raised.value.reason == reason


@pytest.mark.parametrize(
    ("instrument", "limit", "reason"),
    [("ticking", {"time_limit": 0.3}, "time"), ("growing", {"memory_limit": 120}, "memory")],
)
def test_packed_rows_keep_to_the_budget(instrument, limit, reason, request, monkeypatch):
    request.getfixturevalue(instrument)
    monkeypatch.setitem(sys.modules, "numpy", None)
    steps = spy(monkeypatch, packed.PackedRows, "after")
    with pytest.raises(tl.GaveUp) as raised:
        tl.count("27x27", "L3", **limit)
    assert steps
    assert raised.value.reason == reason


@quick()
@given(st.lists(st.tuples(st.integers(0, 2**200), st.integers(0, 2**70)), max_size=9))
def test_limbs_are_integers(pairs):
    left, right = [a for a, _ in pairs], [b for _, b in pairs]
    grown = limbs.with_room(limbs.from_ints(left) * 2**15, 2**15, None) * 2**15
    assert limbs.to_ints(grown) == [a << 30 for a in left]
    assert limbs.dot(grown, limbs.from_ints(right)) == sum(a * b << 30 for a, b in pairs)
