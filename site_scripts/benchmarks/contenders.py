"""How each contender is asked. A contender imports what it needs and returns the call to be timed.

The timed call starts from the board's cells and includes building the model. It returns a count, an optimum,
whether a tiling exists, or `None` if it met its time limit. `shapes` lists every orientation with its tile's
number.
"""

import re
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import pairwise
from operator import add, sub
from typing import Any

from site_scripts.benchmarks import yardsticks
from site_scripts.benchmarks.work import Cell, Work

Shapes = list[tuple[int, list[Cell]]]
Call = Callable[[], int | None]

CP_SAT_SECONDS = 20


def use_only(*extras: str) -> None:
    """Hide the other modules of the `fast` extra, as if they were not installed."""
    for name in {"flint", "highspy", "numpy"}.difference(extras):
        sys.modules[name] = None  # type: ignore[assignment]  # makes its import fail


def _load(*extras: str) -> None:
    """Load these before the clock starts, and hide the others."""
    use_only(*extras)
    for extra in extras:
        import_module(extra)


def _board(work: Work) -> Callable[[], Any]:
    import tilings as tl

    if work.sides:
        return lambda: tl.zonogon(*work.sides)
    if work.modulus:  # it may be too long to list
        return lambda: (work.rows, work.columns)
    return lambda: tl.board(work.board or (work.rows, work.columns)).without(*work.missing)


def ours(
    work: Work, shapes: Shapes, extras: tuple[str, ...] = (), jobs: int = 0, method: str | None = None
) -> Call:
    use_only(*extras)
    import tilings as tl

    board, tiles = _board(work), None if work.sides else work.tiles
    weights: Any = work.weights() or None
    count = partial(
        tl.count,
        modulus=work.modulus,
        weights=weights,
        gaps=work.gaps,
        method=method,
        memory_limit=work.memory_limit,
    )
    return _on_processes(jobs, lambda pool: count(board(), tiles, executor=pool), extras)


def ours_with(extra: str, work: Work, shapes: Shapes, jobs: int = 0) -> Call:
    """With a module of the `fast` extra, loaded before the clock starts."""
    _load(extra)
    return ours(work, shapes, (extra,), jobs)


def compiled_frontier(work: Work, shapes: Shapes) -> Call:
    """Its placements are listed before the clock starts, and it counts modulo 2^128."""
    from site_scripts.benchmarks import compiled

    return compiled.counter(work)


def compiled_backtracker(work: Work, shapes: Shapes) -> Call:
    """Its placements, and their classes, are listed before the clock starts."""
    from site_scripts.benchmarks import backtracker

    return backtracker.counter(work)


def plain_skyline(work: Work, shapes: Shapes) -> Call:
    stock = {(int(a), int(b)): int(copies) for a, b, copies in re.findall(r"(\d+)x(\d+):(\d+)", work.tiles)}
    return lambda: yardsticks.skyline(work.rows, work.columns, stock)


def ours_listing(work: Work, shapes: Shapes, extras: tuple[str, ...] = ()) -> Call:
    _load(*extras)
    import tilings as tl

    board = _board(work)
    return lambda: sum(1 for _ in tl.generate(board(), work.tiles, gaps=work.gaps))


def ours_solving(work: Work, shapes: Shapes, jobs: int = 0) -> Call:
    use_only()
    import tilings as tl

    board = _board(work)
    # With no method named, a seed would have the tiling stirred too.
    steered: dict[str, Any] = {"seed": work.seed, "method": "cover"} if work.seed else {}
    return _on_processes(jobs, lambda pool: bool(tl.solve(board(), work.tiles, executor=pool, **steered)))


def ours_sampling(work: Work, shapes: Shapes) -> Call:
    _load("numpy")
    import tilings as tl

    board = _board(work)
    return lambda: len(tl.sample(board(), seed=work.seed))


def plain_coupling(work: Work, shapes: Shapes) -> Call:
    _load("numpy")
    return lambda: yardsticks.coupled_dominoes(work.rows, work.seed)


def ours_optimising(
    verb: str, work: Work, shapes: Shapes, method: str | None = None, extras: tuple[str, ...] = ()
) -> Call:
    _load(*extras)
    import tilings as tl

    board, optimise = _board(work), getattr(tl, verb)
    return lambda: optimise(board(), work.tiles, method=method).value


def _on_processes(jobs: int, ask: Callable[[Any], int], extras: tuple[str, ...] = ()) -> Call:
    """`ask`, given a pool of its own, whose opening and closing are timed too. No jobs means no pool."""
    if not jobs:
        return lambda: ask(None)
    from concurrent.futures import ProcessPoolExecutor

    def shared() -> int:
        with ProcessPoolExecutor(jobs, initializer=partial(use_only, *extras)) as pool:
            return ask(pool)

    return shared


def yardstick(work: Work, shapes: Shapes) -> Call:
    if work.sides:
        return lambda: yardsticks.zonogons(work.sides)
    if work.tiles == "domino":
        return lambda: yardsticks.dominoes(work.cells())
    return lambda: yardsticks.polyominoes(work.cells(), shapes, work.once)


def _edges(cells: set[Cell]) -> list[tuple[Cell, Cell]]:
    return [((r, c), other) for r, c in sorted(cells) for other in ((r, c + 1), (r + 1, c)) if other in cells]


def _options(work: Work, shapes: Shapes) -> list[list[int]]:
    """An exact cover problem: the items are the cells, and then the tiles if each is used once."""
    number = {cell: index for index, cell in enumerate(sorted(work.cells()))}
    options = []
    for start in number:
        for tile, shape in shapes:
            step = list(map(sub, start, shape[0]))
            if work.board.startswith("tri:") and sum(step) % 2:  # it would turn the triangles over
                continue
            cells = [tuple(map(add, cell, step)) for cell in shape]
            if all(cell in number for cell in cells):
                options.append([number[cell] for cell in cells] + [len(number) + tile] * work.once)
    return options


def python_flint(work: Work, shapes: Shapes) -> Call:
    """The determinant of Kasteleyn's whole matrix."""
    from flint import fmpz_mat

    weights = work.weights()

    def run() -> int:
        order = sorted(cells := work.cells())
        index = {cell: k for p in (0, 1) for k, cell in enumerate(x for x in order if sum(x) % 2 == p)}
        sign = {order[0]: 1}
        for before, cell in pairwise(order):
            sign[cell] = -sign[before] if cell[0] == before[0] else 1
        matrix = fmpz_mat(len(cells) // 2, len(cells) // 2)
        for a, b in _edges(cells):
            white, black = (a, b) if sum(a) % 2 else (b, a)
            matrix[index[white], index[black]] = (1 if a[0] == b[0] else sign[a]) * weights.get((a, b), 1)
        return abs(int(matrix.det()))

    return run


def xcover(work: Work, shapes: Shapes) -> Call:
    """Its memoised ZDD for unlimited tiles, and its plain search for tiles used once."""
    from xcover import covers, covers_zdd

    def solve(options: list[list[int]]) -> int:
        if work.once:
            return sum(1 for _ in covers(options))
        paths, node = {0: 0, 1: 1}, 0
        for node, _, low, high in covers_zdd(options, use_memo_cache=True, choose_heuristic="leftmost"):
            paths[node] = paths[low] + paths[high]
        return paths[node]

    solve([[0], [1], [0, 1]])  # compiles it, which is not timed
    return lambda: solve(_options(work, shapes))


def networkx(work: Work, shapes: Shapes) -> Call:
    """Hopcroft and Karp's matching."""
    import networkx as nx

    sys.setrecursionlimit(1_000_000)  # it follows augmenting paths by recursion

    def run() -> int:
        graph = nx.Graph(_edges(cells := work.cells()))
        graph.add_nodes_from(cells)
        matching = nx.bipartite.hopcroft_karp_matching(graph, [cell for cell in graph if sum(cell) % 2])
        return len(matching) == len(cells)

    return run


def cp_sat(work: Work, shapes: Shapes, verb: str = "solve") -> Call:
    """A Boolean for each placement, on one thread. An optimum counts only once it is proved."""
    from ortools.sat.python import cp_model

    def run() -> int | None:
        model, options = cp_model.CpModel(), _options(work, shapes)
        chosen = [model.new_bool_var("") for _ in options]
        covering: dict[int, list[Any]] = {}
        for option, variable in zip(options, chosen):
            for item in option:
                covering.setdefault(item, []).append(variable)
        for choices in covering.values():
            (model.add_at_most_one if verb == "most" else model.add_exactly_one)(choices)
        solver = cp_model.CpSolver()
        solver.parameters.num_workers, solver.parameters.random_seed = 1, work.seed
        if verb == "solve":
            return solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
        (model.maximize if verb == "most" else model.minimize)(sum(chosen))
        solver.parameters.linearization_level = 2  # the whole linear program, without which it is far slower
        solver.parameters.max_time_in_seconds = CP_SAT_SECONDS
        return round(solver.objective_value) if solver.solve(model) == cp_model.OPTIMAL else None

    return run


def highs(verb: str, work: Work, shapes: Shapes) -> Call:
    """A binary variable for each placement, and a row for each cell."""
    import highspy

    def run() -> int:
        solver, cells = highspy.Highs(), len(work.cells())  # type: ignore[no-untyped-call]
        solver.setOptionValue("output_flag", False)
        solver.setOptionValue("mip_rel_gap", 0.0)
        for _ in range(cells):
            solver.addRow(int(verb == "fewest"), 1, 0, [], [])
        for column, option in enumerate(_options(work, shapes)):
            solver.addCol(1 if verb == "fewest" else -1, 0, 1, len(option), option, [1] * len(option))
            solver.changeColIntegrality(column, highspy.HighsVarType.kInteger)
        solver.run()
        return abs(round(solver.getObjectiveValue()))

    return run


def graphillion(work: Work, shapes: Shapes) -> Call:
    """The ZDD of perfect matchings."""
    from graphillion import GraphSet

    def run() -> int:
        GraphSet.set_universe(_edges(work.cells()))
        return int(GraphSet.perfect_matchings().len())

    return run


def sagemath(work: Work, shapes: Shapes) -> Call:
    """`TilingSolver`, which visits every solution."""
    import sage.all__sagemath_combinat  # noqa: F401
    from sage.combinat.tiling import Polyomino, TilingSolver

    def run() -> int:
        pieces = [Polyomino(shape) for shape in dict(shapes).values()]
        solver = TilingSolver(pieces, (work.rows, work.columns), reflection=True, reusable=not work.once)
        return int(solver.number_of_solutions())

    return run


CONTENDERS: dict[str, Callable[[Work, Shapes], Call]] = {
    "count": ours,
    "count, 2 jobs": lambda work, shapes: ours(work, shapes, jobs=2),
    "count, with FLINT": partial(ours_with, "flint"),
    "count, with NumPy": partial(ours_with, "numpy"),
    "count, with NumPy, 2 jobs": partial(ours_with, "numpy", jobs=2),
    "count, loading NumPy": partial(ours, extras=("numpy",)),
    "compiled": compiled_frontier,
    "plain sweep": lambda work, shapes: ours(work, shapes, method="frontier"),
    "count alone": ours,
    "count alone, with NumPy": partial(ours_with, "numpy"),
    "list": ours_listing,
    "list, with NumPy": partial(ours_listing, extras=("numpy",)),
    "backtracker": compiled_backtracker,
    "skyline": plain_skyline,
    "solve": ours_solving,
    "solve, 2 jobs": lambda work, shapes: ours_solving(work, shapes, jobs=2),
    "most": partial(ours_optimising, "most"),
    "fewest": partial(ours_optimising, "fewest"),
    "most, by search": partial(ours_optimising, "most", method="search"),
    "fewest, by search": partial(ours_optimising, "fewest", method="search"),
    "most, with HiGHS": partial(ours_optimising, "most", extras=("numpy", "highspy")),
    "fewest, with HiGHS": partial(ours_optimising, "fewest", extras=("numpy", "highspy")),
    "HiGHS, most": partial(highs, "most"),
    "HiGHS, fewest": partial(highs, "fewest"),
    "sample, with NumPy": ours_sampling,
    "coupling": plain_coupling,
    "yardstick": yardstick,
    "python-flint": python_flint,
    "xcover": xcover,
    "networkx": networkx,
    "CP-SAT": cp_sat,
    "CP-SAT, most": partial(cp_sat, verb="most"),
    "CP-SAT, fewest": partial(cp_sat, verb="fewest"),
    "Graphillion": graphillion,
    "SageMath": sagemath,
}
FIRST_CALL_ONLY = {"count, loading NumPy"}  # a second call would find it loaded
