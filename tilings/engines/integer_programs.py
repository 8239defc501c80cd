"""Linear and integer programs, by HiGHS, which the `fast` extra installs.

It cannot be paused, but it asks now and then whether to go on. The other methods take their turns there.
"""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from itertools import accumulate, chain
from math import inf
from typing import Any, NamedTuple

from tilings.budget import Budget

_LARGEST_GAIN = 10**6  # past this, its tolerances could hide a better solution
_STAGE = "solving the integer program"


class Model(NamedTuple):
    """Maximise the gains of some columns, so that each row is covered within its bounds."""

    columns: Sequence[Sequence[int]]
    gains: Sequence[int]
    bounds: Sequence[tuple[float, float]]


def is_at_hand(gains: Sequence[int]) -> bool:
    """Whether HiGHS is installed, and can be trusted with such numbers."""
    return max(map(abs, gains)) <= _LARGEST_GAIN and all(map(find_spec, ("numpy", "highspy")))


def duals(model: Model, budget: Budget) -> list[float] | None:
    """A weight for each row, from the program in which columns may be taken in part."""
    solver = _solver(model, is_whole=False)
    solver.setOptionValue("solver", "ipm")
    solver.setOptionValue("run_crossover", "off")
    return list(solver.getSolution().row_dual) if _run(solver, budget, lambda: False) else None


def optimum(
    model: Model,
    start: Sequence[bool],
    take: Callable[[list[int]], None],
    turn: Callable[[], bool],
    budget: Budget,
) -> float | None:
    """The greatest gain, if it is found before a `turn` of the others says to stop.

    `start` says which columns one solution has, and those of each better one are given to `take`.
    """
    import highspy

    solver, first = _solver(model, is_whole=True), highspy.HighsSolution()
    first.col_value = list(map(float, start))
    solver.setSolution(first)
    solver.setOptionValue("mip_rel_gap", 0.0)
    found: list[Any] = []
    solver.cbMipImprovingSolution += lambda event: found.append(list(event.data_out.mip_solution))

    def pass_on() -> bool:
        while found:
            take([column for column, share in enumerate(found.pop()) if share > 0.5])
        return turn()

    if not _run(solver, budget, pass_on):
        return None
    take([column for column, share in enumerate(solver.getSolution().col_value) if share > 0.5])
    return float(solver.getInfo().objective_function_value)


def _solver(model: Model, is_whole: bool) -> Any:
    import highspy

    program, size = highspy.HighsLp(), len(model.columns)
    program.num_col_, program.num_row_, program.sense_ = size, len(model.bounds), highspy.ObjSense.kMaximize
    program.col_cost_, program.col_lower_ = list(map(float, model.gains)), [0.0] * size
    program.col_upper_ = [1.0 if is_whole else inf] * size  # a bound on a column would have a dual of its own
    program.row_lower_, program.row_upper_ = (list(map(float, each)) for each in zip(*model.bounds))
    matrix, entries = program.a_matrix_, list(chain.from_iterable(model.columns))
    matrix.start_, matrix.index_ = list(accumulate(map(len, model.columns), initial=0)), entries
    matrix.value_ = [1.0] * len(entries)
    program.integrality_ = [highspy.HighsVarType.kInteger] * (size * is_whole)
    solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.setOptionValue("output_flag", False)
    solver.passModel(program)
    return solver


def _run(solver: Any, budget: Budget, is_needless: Callable[[], bool]) -> bool:
    """Whether it reached the optimum. An error cannot pass through the solver, so waits for its end."""
    import highspy

    errors: list[BaseException] = []

    def ask(event: Any) -> None:
        try:
            budget.check(_STAGE)
            if errors or is_needless():
                event.interrupt()
        except BaseException as error:
            errors.append(error)
            event.interrupt()

    for asking in solver.cbMipInterrupt, solver.cbIpmInterrupt, solver.cbSimplexInterrupt:
        asking.subscribe(ask)
    solver.setOptionValue("time_limit", max(float(budget.seconds_left), 0.001))
    solver.run()
    if errors:
        raise errors[0]
    return bool(solver.getModelStatus() == highspy.HighsModelStatus.kOptimal)
