"""The words and pictures of the most and the fewest. Their numbers are read back, and worked out again."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tilings as tl
from tests.support import brute_force, grids
from tests.support.strategies import problems, quick
from tilings.cover.placements import placements
from tilings.drawing.scene import Label
from tilings.proofs.patterns import Pattern
from tilings.proofs.prose.tallies import Claim, tally
from tilings.proofs.prose.words import either


def captions(thing):
    return [mark.text for mark in tl.draw(thing)._scene.marks if isinstance(mark, Label)]


def test_the_strips_are_counted_by_a_shading():
    best = tl.most("10x10", "1x4")
    assert best.proof.explain().endswith(
        "Wherever it lies, each strip covers 1 shaded cell. The board has only 24 shaded cells. "
        "So no tiling has more than 24 strips."
    )
    assert captions(best) == ["24 strips", "24 shaded", "1 shaded"]
    assert "no tiling of the 10 by 10 board has more than 24 strips" in tl.draw(best).svg()


@pytest.mark.parametrize(
    ("verb", "board", "tiles", "options", "phrase"),
    [
        (tl.fewest, "7x7", "L3,S4,2x2", {"of": "L3"}, "at least 64, and the board has 49: at least 15 too"),
        (tl.solve, "7x7", "L3:0-14,S4,2x2", {}, "at least 15 copies of L3, but the supply has only 14"),
        (tl.most, "7x9", "L3,2x2", {"of": "2x2", "gaps": False}, "So a tiling has at least 20"),
        (tl.fewest, "8x8", "1x3,1x1", {"of": "1x1"}, "at most 63 of the 64 cells, which leaves at least 1"),
        (tl.most, "5x5", "domino,L3:2", {}, "room for 9 more, making 11"),
        (tl.most, "6x6", "T4", {}, "more than 8 tiles, a tiling would have to cover the whole board"),
        (tl.most, "10x10", "1x4", {"of": "cells"}, "at most 24 strips of 4 cells"),
        (tl.most, "3x4", "2x2,1x1:0-2", {}, "the whole supply of 2. That covers at least 2, which leaves 10"),
        (tl.fewest, "6x6", "domino,3x3:0-2", {}, "leaves 18. Each domino covers 2 cells, so it takes 9 more"),
        (tl.most, "5x5", "L3:0-2", {}, "The supply runs to only 2 tiles"),
        (tl.most, "3x3", "1x4", {}, "No strip fits anywhere on the board"),
        (tl.most, "tri:triangle:5", None, {}, "The board has only 10 down-pointing triangles"),
        (tl.most, "6x6x6", "1x2x4", {}, "104 shaded cubes, which is enough for 26 but not for 27"),
    ],
)
def test_a_count_is_preferred_to_numbers_in_the_cells(verb, board, tiles, options, phrase):
    words = verb(board, tiles, **options).proof.explain()
    assert phrase in words
    assert "Write" not in words


def test_the_hexominoes_are_sorted_in_the_picture_and_not_spelled():
    proof = tl.solve("14x15", "hexominoes:1").proof
    words = proof.explain()
    assert "#" not in words
    assert len(words) < 400
    assert "24 of them cover 3 black cells each, and 11 of them cover 2 or 4" in words
    assert captions(proof)[1:] == ["24 tiles: 3 black", "11 tiles: 2 or 4 black"]


def test_a_tile_without_a_name_has_the_same_number_in_the_words_and_the_picture():
    tiles = [tl.Tile([(0, 0), (0, 1), (1, 0), (1, 1)]), tl.Tile([(0, 0), (0, 1), (1, 0)])]
    best = tl.fewest("7x7", tiles, of=tiles[1])
    assert "at least 15 copies of tile 2" in best.proof.explain()
    assert {"tile 1", "tile 2"} <= set(captions(best.proof))


def draw_problem(data):
    kind = data.draw(st.sampled_from(["square"] * 3 + list(grids.KINDS)))
    problem = data.draw(problems(14) if kind == "square" else grids.problems(kind))
    every = brute_force.tilings(problem) if kind == "square" else grids.Brute(problem).tilings
    mixes = [Counter(problem.tile_of_shape[problem.grid.normalise(p)] for p in each) for each in every]
    return problem, mixes


@quick(200)
@given(st.data())
def test_no_count_proves_what_a_tiling_refutes(data):
    problem, mixes = draw_problem(data)
    shaded = data.draw(st.sets(st.sampled_from(list(problem.region))))
    group = sorted(data.draw(st.sets(st.integers(0, len(problem.tiles) - 1), min_size=1)))
    pattern = Pattern(problem, dict.fromkeys(sorted(shaded), 1), None)
    if used := [sum(mix[k] for k in group) for mix in mixes]:
        assert tally(pattern, Claim(group, True, max(used) - 1)) is None
        assert tally(pattern, Claim(group, False, min(used) + 1)) is None


@quick(200)
@given(st.data())
def test_the_numbers_in_the_words_are_right(data):
    problem, mixes = draw_problem(data)
    of = data.draw(st.sampled_from([None, "cells", problem.tiles[0], problem.tiles[-2:]]))
    options = {"rules": [rule.name for rule in problem.rules], "orient": problem.orient, "gaps": problem.gaps}
    for verb in (tl.most, tl.fewest) if mixes else ():
        best = verb(problem.board, problem.tiles, of=of, **options)
        words = best.proof.explain()
        way, limit = re.findall(r"tiling has (more than|even|at least) (\d+)", words)[-1]
        assert (way == "at least", int(limit) - (way == "even")) == (verb is tl.fewest, best.value)
        assert re.search(rf"\b{best.value} ", " ".join(captions(best)))
        if best.proof.target_weight:
            check_shares(best.proof, words)


def check_shares(proof, words):
    """What the words say that the board has, and that each tile covers."""
    problem, weights = proof.residual, Counter(proof.weights)
    placed = [
        (tile, [weights[problem.grid.wrap(cell)] for cell in cells]) for tile, cells in placements(problem)
    ]
    fitting = sorted({tile for tile, _ in placed})
    subsets = [
        [k for k in range(len(problem.tiles)) if bits >> k & 1] for bits in range(1, 2 ** len(problem.tiles))
    ]
    named = {either(problem, subset): subset for subset in subsets} | {"tile that fits": fitting}

    def holds(name, side, share, measure):
        found = [measure(under) for tile, under in placed if tile in named[name]]
        return {
            "at least ": min(found, default=share) >= share,
            "at most ": max(found, default=share) <= share,
        }.get(side, set(found) == {share})

    if total := re.search(r"whole board adds up to (-?\d+)", words):
        sign = 1 if max(problem.target.gains) > 0 else -1
        assert int(total[1]) == sign * sum(weights.values())
        sums = re.search(r"the numbers add up to (.*?)\. ", words)[1]
        shares = re.findall(r"(at \w+ )(-?\d+) \w+ each (.*?)(?=, at | and at |$)", sums)
        assert shares
        assert all(holds(name, side, int(n), lambda under: sign * sum(under)) for side, n, name in shares)
        needed = int(re.search(r"a sum of at \w+ (-?\d+)", words)[1])
        assert sign * needed > sign * int(total[1])
    elif share := re.search(r"Wherever it lies, each (.*?) covers (at \w+ )?(\d+)", words):
        total = int(re.search(r"The board has (?:only )?(\d+)", words)[1])
        sizes = Counter(weights[cell] for cell in problem.region)
        assert any(
            size == total and holds(share[1], share[2], int(share[3]), lambda under, w=weight: under.count(w))
            for weight, size in sizes.items()
        )
    elif share := re.search(r"Each ([^.]*?) covers (at \w+ )?(\d+) [a-z]+[.,]", words):
        assert f" {len(problem.region)} " in words
        assert holds(share[1], share[2], int(share[3]), len)
