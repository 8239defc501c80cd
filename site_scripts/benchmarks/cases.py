"""What is compared with what, and the ratio that we aim for."""

import json
from collections import Counter
from operator import itemgetter
from typing import NamedTuple

from site_scripts.benchmarks.work import Work, bricks, cut_up, disc, holed, perforated, ragged, scattered
from site_scripts.paths import ROOT

MOST_ROUNDS = 5


class Race(NamedTuple):
    """One piece of work. `rivals` gives each rival's target: how many times faster we mean to be.

    With several seeds, the median counts. A rival that is given `rival_work` does other work, so its
    answer is not compared.
    """

    title: str
    work: Work
    rivals: dict[str, float | None]
    ours: str = "count"
    seeds: int = 1
    wall: bool = False
    rival_work: Work | None = None
    rounds: int = MOST_ROUNDS


def _square(side: int, tiles: str = "domino") -> Work:
    return Work(side, side, tiles=tiles)


def _octagon(side: int) -> Work:
    return Work(sides=(side,) * 4)


def _optimum(verb: str, title: str, work: Work) -> Race:
    """CP-SAT gives no proof, so it meets our search. Our usual way, which waits for one, is timed too."""
    rivals: dict[str, float | None] = {f"CP-SAT, {verb}": 1, verb: None}
    return Race(f"The {verb} {title}, by search", work, rivals, f"{verb}, by search", rounds=2)


def _published_optima() -> list[Race]:
    rows = map(json.loads, (ROOT / "tests/data/published_optima.jsonl").read_text("utf-8").splitlines())
    return [
        _optimum(verb, f"{tiles} in {board.replace('x', ' × ')}", Work(board=board, tiles=tiles))
        for verb, board, tiles in map(itemgetter("verb", "board", "tiles"), rows)
    ]


def _frontier(title: str, work: Work) -> Race:
    """Its targets are for all such races together, and stand in `standings`."""
    rivals = dict[str, float | None].fromkeys(["compiled", "count, loading NumPy", "count"])
    return Race(title, work, rivals, "count, with NumPy")


FRONTIER_RACES = (
    _frontier("18 × 18 by L3", _square(18, "L3")),
    _frontier("16 × 16 by dominoes and monomers", _square(16, "domino,monomer")),
    _frontier("10 × 6 by the twelve pentominoes", Work(10, 6, tiles="pentominoes:1")),
    _frontier("10 × 10 by tetrominoes", _square(10, "tetrominoes")),
    _frontier("18 × 18 by 1x3", _square(18, "1x3")),
)
MEMORY_RACES = (Race("21 × 21 by L3", _square(21, "L3"), {"count": None}, "count, with NumPy", rounds=1),)

# fmt: off
_BEDLAM = (
    ".#./###/.#.", "#../###/.#.", ".##/##./#..", "#./##//#./..", ".#./.##//##./...", "###/.#.//.#./...",
    "###/..#//#../...", "##./.##//.#./...", "##./.##//#../...", "###/#..//#../...", "###/#..//.../#..",
    "###/.#.//#../...", ".#./###//.#./...",
)
_PERFECT_SQUARE = (2, 4, 6, 7, 8, 9, 11, 15, 16, 17, 18, 19, 24, 25, 27, 29, 33, 35, 37, 42, 50)
_CALENDAR = Work(board="......#/......#/......./......./......./......./...####",
                 tiles="2x3:1,U5:1,V5:1,Z5:1,L5:1,N5:1,P5:1,Y5:1", gaps=True)
PUZZLE_MEGABYTES = 300
_LISTING = 0.0667  # within 15 times the count


def _box(board: str, tiles: str = "pentominoes:1", first: str = "X5") -> Work:
    return Work(board=board, tiles=tiles, first=first, memory_limit=PUZZLE_MEGABYTES)


PUZZLE_RACES = (
    Race("Twelve pentominoes in 3 × 4 × 5, with NumPy", _box("3x4x5"), {"backtracker": 1},
         "count, with NumPy", rounds=1),
    Race("Twelve pentominoes in 2 × 5 × 6, with NumPy", _box("2x5x6"), {"backtracker": 0.4},
         "count, with NumPy", rounds=3),
    Race("The Bedlam cube, with NumPy", _box("4x4x4", ",".join(f"{each}:1" for each in _BEDLAM), _BEDLAM[0]),
         {"backtracker": 1}, "count, with NumPy", rounds=1),
    Race("Twelve pentominoes in 3 × 4 × 5, with NumPy, on 2 processes", _box("3x4x5"),
         {"count, with NumPy": 1.7}, "count, with NumPy, 2 jobs", wall=True, rounds=1),
    Race("List the calendar's tilings, with NumPy", _CALENDAR, {"count alone, with NumPy": _LISTING},
         "list, with NumPy", rounds=2),
    Race("List the calendar's tilings", _CALENDAR, {"count alone": _LISTING}, "list", rounds=2),
    Race("Find the perfect squared square of side 112",
         bricks(112, 112, Counter((side, side) for side in _PERFECT_SQUARE)), {"skyline": 1},
         "solve", rounds=2),
    Race("Find the partridge square of side 36",
         bricks(36, 36, Counter({(side, side): side for side in range(1, 9)})), {"skyline": 1},
         "solve", rounds=1),
    Race("Put 16 rectangles back into 61 × 73", cut_up(61, 73, 16), {"skyline": 1}, "solve", rounds=2),
)
# fmt: on


def _disc(verb: str, diameter: int, tiles: str, called: str) -> Race:
    title = f"The {verb} {called} in a disc {diameter} across, with HiGHS"
    return Race(title, disc(diameter, tiles), {f"HiGHS, {verb}": 0.5}, f"{verb}, with HiGHS", rounds=1)


_BRICKS = "1x1,1x2,1x3,1x4,2x2,2x3,2x4"
LARGE_RACES = (
    Race(
        "Sample dominoes on 100 × 100, with NumPy (median of three seeds)",
        _square(100),
        {"coupling": 1},
        "sample, with NumPy",
        seeds=3,
        rounds=1,
    ),
    _disc("fewest", 20, f"{_BRICKS},1x6,1x8,2x6,2x8", "bricks of 11 sizes"),
    _disc("fewest", 24, _BRICKS, "bricks of 7 sizes"),
    _disc("fewest", 30, "1x1,2x2,3x3,4x4,5x5,6x6", "squares up to 6 × 6"),
    _disc("most", 26, "2x3", "2x3"),
)

# How soon the method `mix` forgets its start: tiles and rules on a square, and when to look.
MIXED_SIDE = 40
MIXED = (("tetrominoes", ""), ("1x1,1x2,2x2,2x3", "tatami"), ("L3,domino", ""), ("I4", ""))
MIXED_PASSES = (1, 4, 8, 16, 24, 32, 64)

_Y6 = "#####/.#..."

# fmt: off
RACES = (
    Race("Dominoes, 8 × 8", _square(8), {"SageMath": None, "xcover": None, "Graphillion": None}, rounds=1),
    Race("Dominoes, 32 × 32 with two holes", holed(32, 2), {"python-flint": 100, "yardstick": None}),
    Race("Dominoes with weights from 1 to 5, 32 × 32 with two holes", holed(32, 2)._replace(heaviest=5),
         {"python-flint": 10}),
    Race("Dominoes, 128 × 128 with two holes", holed(128, 2), {"yardstick": 3}),
    Race("Dominoes, 64 × 64 with 200 scattered holes", holed(64, 200), {"yardstick": 3}),
    # An even step between the rows is the hard case: few pivots are then 1 or -1.
    Race("Dominoes, 64 × 64 with 200 holes on a lattice", perforated(64, range(4, 64, 6), range(3, 63, 3)),
         {"yardstick": 3}),
    Race("12 × 12 by L3", _square(12, "L3"), {"xcover": 2}),
    Race("15 × 15 by L3", _square(15, "L3"), {"yardstick": 2}),
    Race("6 × 10¹² by dominoes and monomers, modulo a prime (the rival does 6 × 1000)",
         Work(6, 10**12, tiles="domino,monomer", modulus=998244353), {"plain sweep": 1},
         rival_work=Work(6, 1000, tiles="domino,monomer")),
    Race("Twelve pentominoes on 10 × 6", Work(10, 6, tiles="pentominoes:1"), {"xcover": 3, "SageMath": None}),
    Race("List the twelve pentominoes on 6 × 10", Work(6, 10, tiles="pentominoes:1"), {"count alone": 0.167},
         "list", rounds=2),
    Race("The Soma cube", Work(board="3x3x3", tiles="soma:1"), {"xcover": 3}),
    Race("Twelve hexiamonds on a 6 × 6 rhombus", Work(board="tri:6x6", tiles="hexiamonds:1"), {"xcover": 3}),
    Race("Twelve pentominoes in 2 × 3 × 10", Work(board="2x3x10", tiles="pentominoes:1"), {"xcover": 3}),
    Race("O(5,5)", _octagon(5), {"yardstick": 1.5}),
    Race("Decide 200 × 200 less two cells of one colour", Work(200, 200, ((0, 0), (199, 199))),
         {"networkx": 3}, "solve", rounds=2),
    Race("Decide a ragged 200 × 200 region", ragged(200), {"networkx": 3}, "solve", rounds=2),
    Race("Find Y5 on 15 × 15 (median of five seeds)", _square(15, "Y5"), {"CP-SAT": 1}, "solve", seeds=5),
    *_published_optima(),
    _optimum("most", "2x3 in 10 × 150 with 50 holes", scattered(10, 150, 50, "2x3")),
    Race("Dominoes, 200 × 200 with two holes, on 2 processes", holed(200, 2), {"count": 1.6},
         "count, 2 jobs", wall=True),
    Race("24 × 20 with three holes by L3, with NumPy, on 2 processes",
         Work(24, 20, ((2, 3), (7, 11), (13, 5)), "L3"), {"count, with NumPy": 1.5},
         "count, with NumPy, 2 jobs", wall=True),
    Race("Rule out 24 × 24 by the Y hexomino, with 2 workers", Work(24, 24, tiles=_Y6), {"solve": None},
         "solve, 2 jobs", wall=True),
    Race("Find 24 × 23 by the Y hexomino, with 2 workers", Work(24, 23, tiles=_Y6), {"solve": None},
         "solve, 2 jobs", wall=True),
    Race("Dominoes, 128 × 128 with two holes, with FLINT", holed(128, 2), {"count": None},
         "count, with FLINT", rounds=2),
)
# fmt: on

# For each method, a size and the work of that size.
GROWTH = {
    "kasteleyn": [(n, holed(n, 2)) for n in (24, 32, 48, 64, 96, 128, 160)],
    "formula": [(n, _square(n)) for n in (32, 48, 64, 96, 128, 192, 256)],
    "frontier": [(n, _square(n, "domino,monomer")) for n in range(9, 17)],
    "words": [(n, _octagon(n)) for n in (2, 3, 4, 5)],
}
LARGEST_OCTAGON = _octagon(6)

# How far each method reaches: a large call that it still answers.
REACH = (
    ("formula", "count('256x256')"),
    ("formula", "count('2x1000000')"),
    ("formula", "count('hexagon:300,300,300')"),
    ("formula", "count('1000x1000', 'domino,monomer', rules='tatami')"),
    ("kasteleyn", "count(board('129x129').without((64, 64)))"),
    ("kasteleyn", "count(board('tri:hexagon:30,30,30').without((15, 20), (40, 30)))"),
    ("kasteleyn", "count('torus:32x32')"),
    ("recurrence", "count('8x10^18', 'domino,monomer', modulus=10**9 + 7)"),
    ("recurrence", "count('4x300000', 'L3')"),
    ("recurrence", "recurrence('12x{n}')"),
    ("profile", "count('16x16', method='profile')"),
    ("inclusion-exclusion", "count('24x24', rules='fault-free')"),
    ("frontier", "count('15x15', 'L3')"),
    ("frontier", "count('14x14', 'domino,monomer', rules='tatami', method='frontier')"),
    ("frontier, with Burnside's lemma", "count('12x12', up_to_symmetry=True)"),
    ("words", "count('octagon:5,5')"),
    ("boundary", "count('octagon:4,2', method='boundary')"),
    ("matching", "solve(aztec(200))"),
    ("a construction", "solve(board('512x512').without((100, 7)), 'L3')"),
    ("cover", "solve('15x15', 'Y5')"),
    ("shuffling", "sample('aztec:500', seed=1)"),
    ("kasteleyn", "sample(board('49x49').without((24, 24)), seed=1)"),
    ("rhombi", "sample('hexagon:30,30,30', seed=1)"),
    ("rhombi", "sample('octagon:5,5', seed=1)"),
    ("kasteleyn", "probabilities('32x32')"),
)

BROWSER_CALLS = {
    "Count 8 × 8": "tl.count('8x8')",
    "Find 1x3 strips on 8 × 8 less (2, 2)": "len(tl.solve(tl.board('8x8').without((2, 2)), '1x3'))",
    "Count O(4,2)": "tl.count('octagon:4,2')",
}
# Each takes over 5 seconds there without NumPy. The first has dense layers, and the others sparse.
BROWSER_COUNTS = {
    "21 × 21 by L3": "tl.count('21x21', 'L3')",
    "18 × 27 by 1x3": "tl.count('18x27', '1x3')",
    "12 × 24 by L4": "tl.count('12x24', 'L4')",
    "7 × 25 by pentominoes": "tl.count('7x25', 'pentominoes')",
    "4 × 4 × 15 by L3": "tl.count('4x4x15', 'L3')",
}
