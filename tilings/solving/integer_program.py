"""The most or the fewest as an integer program: a column for each option, and a row for each item."""

from collections.abc import Callable, Iterable
from math import inf

from tilings.budget import Budget, watched
from tilings.cover.encoding import Encoding
from tilings.cover.instance import pieces_of
from tilings.engines.integer_programs import Model, optimum
from tilings.model.cells import Piece
from tilings.model.objective import Objective
from tilings.model.residual import Residual


def branch_and_bound(
    problem: Residual,
    objective: Objective,
    start: Iterable[Piece],
    take: Callable[[list[Piece]], None],
    turn: Callable[[], bool],
    budget: Budget,
) -> float | None:
    """As `integer_programs.optimum`, but from the pieces of one tiling, and with pieces to `take`."""
    encoding = Encoding(problem)
    options, laid = list(encoding.options()), set(encoding.of_tiling(start, problem.region))
    bounds = dict.fromkeys(problem.region, (1, 1.0)) | {
        item: (least, inf if most is None else most)
        for item, (least, most, _) in (encoding.tiles | encoding.places).items()
        if (least, most) != (0, None)
    }
    row = {item: number for number, item in enumerate(bounds)}
    columns = [[row[k] for k in (*each.primary, *each.secondary) if k in row] for each in watched(options)]
    gains = [objective.gains[each.secondary[0]] if each.pieces else 0 for each in options]

    def take_columns(chosen: list[int]) -> None:
        take(pieces_of(options[column] for column in chosen))

    model, first = Model(columns, gains, list(bounds.values())), [each in laid for each in options]
    return optimum(model, first, take_columns, turn, budget)
