"""Kasteleyn's equations, solved from the bottom of a board upwards, with a record of every step.

Put an unknown x(w) on each white cell. Each black cell b gives the equation sum K(b, w) x(w) = 0 over
its neighbours, where K is the Kasteleyn matrix. Taken from the bottom up, most equations just say what
x is on the cell above b, and cost a few additions. So every x(w) is a linear form in a few parameters:

- A white cell with nothing below it is a new parameter.
- A black cell with nothing above it has no cell to solve for, and so eliminates a parameter.

At any moment there are about half as many parameters as the board is wide, however many holes it has.
Elimination is fraction-free (Bareiss): the stored forms are the true ones times `scale`, which is the
latest pivot, and the last pivot is the determinant. Sampling and probabilities both replay the record
from the top down. With weights, K is first given pivots of 1 and -1: see `Kasteleyn.gauged`.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import zip_longest
from operator import mul
from typing import NamedTuple

from tilings.budget import Budget, look, watched
from tilings.special.dominoes.graph import Graph, Offset
from tilings.special.dominoes.matrix import Kasteleyn

Vector = list[int]
"""One integer for each parameter. A form that is too short ends in zeros."""

Columns = dict[int, Vector]
"""For some white cells, a value for every parameter."""


class Neighbour(NamedTuple):
    """A white neighbour of a black cell."""

    white: int
    entry: int
    form: Vector
    move: Offset


class Step(NamedTuple):
    """What the equation of one black cell did."""

    black: int
    edges: list[Neighbour]  # all but the pivot's
    scale: int
    introduced: list[int]  # the white cells that became parameters
    pivot: int  # the entry of the cell above, if the equation solved for that, or else 0
    form: Vector  # of that cell. With no pivot it is the equation, which eliminated its last parameter
    weights: dict[int, int]  # which that parameter had in the live forms


class Record(NamedTuple):
    """The record for a matrix that has an inverse."""

    graph: Graph
    steps: list[Step]  # in reading order
    total: int  # the determinant's absolute value: on a planar bipartite graph, the number of tilings
    gauge: Fraction  # with weights, `total` is their sum times this


class Singular(NamedTuple):
    """The equations that followed from the others, and the white cells that stayed free.

    If the equations are more than two, the rest were not looked for.
    """

    blacks: list[int]
    whites: list[int]


def dot(form: Vector, values: Vector) -> int:
    """A form's value, times its scale, when the parameters have these values."""
    return sum(map(mul, form, values))


def times(factor: int, form: Vector) -> Vector:
    """A multiple, which may be the same list."""
    if factor == 1:
        return form
    return [-value for value in form] if factor == -1 else [factor * value for value in form]


def eliminate(matrix: Kasteleyn, budget: Budget) -> Record | Singular:
    """Solve the equations of a square matrix."""
    (rows, gauge), stride = matrix.gauged(), matrix.graph.stride
    last_mention = {white: black for black, _, entries in watched(rows) for white, _, _ in entries}
    forms: dict[int, Vector] = {}  # only for the white cells that a later equation will mention
    parameters: list[int] = []
    scale, steps, redundant = 1, [], []
    for done, (black, pivot, entries) in enumerate(rows):
        budget.check("solving Kasteleyn's equations", done, len(rows))
        edges, introduced = [], []
        for white, entry, move in entries:
            if white not in forms:
                forms[white] = [0] * len(parameters) + [scale]
                parameters.append(white)
                introduced.append(white)
            edges.append(Neighbour(white, entry, forms[white], move))
        signed = [times(edge.entry, edge.form) for edge in edges]
        equation = list(map(sum, zip_longest([0] * len(parameters), *signed, fillvalue=0)))
        for white, _, _ in entries:
            if last_mention[white] == black:
                forms.pop(white, None)
        if pivot:
            above = times(-pivot, equation)
            if black - stride in last_mention:
                forms[black - stride] = above
            steps.append(Step(black, edges, scale, introduced, pivot, above, {}))
        elif any(equation):
            place = _last_place(equation)
            weights = _substitute(forms, equation, place, scale)
            steps.append(Step(black, edges, scale, introduced, 0, equation, weights))
            scale = equation[place]
            del parameters[place]
        else:
            redundant.append(black)
            if len(redundant) > 2:
                break
    if redundant:
        return Singular(redundant, parameters)
    return Record(matrix.graph, steps[::-1], abs(scale), gauge)


def _last_place(equation: Vector) -> int:
    return next(place for place in reversed(range(len(equation))) if equation[place])


def _substitute(forms: dict[int, Vector], equation: Vector, place: int, scale: int) -> dict[int, int]:
    """Rid every form of one parameter, and return the weights that it had."""
    pivot, weights = equation[place], {}
    for white, form in forms.items():
        look()  # on a wide board, one step can take seconds
        weight = weights[white] = form[place] if place < len(form) else 0
        pairs = zip_longest(form, equation, fillvalue=0)
        forms[white] = [(value * pivot - weight * term) // scale for value, term in pairs]
        del forms[white][place]
    return weights


def replay(record: Record, columns: Columns, stage: str, budget: Budget) -> Iterator[Step]:
    """The steps from the top down. After each, `columns` loses the cells and parameters that it brought."""
    for done, step in enumerate(record.steps):
        budget.check(stage, done, len(record.steps))
        yield step
        for white in step.introduced:
            del columns[white]
            for column in columns.values():
                column.pop()


def undo(step: Step, columns: Columns, count: int, stride: int) -> Vector:
    """Give `columns` back what a step took, and return its own column, which misses its equation by `count`.

    After a pivot that is the column of the cell above. Otherwise every column regains the lost parameter,
    with the value that satisfies the equation.
    """
    if step.pivot:
        return times(-step.pivot, columns.pop(step.black - stride, [0] * len(step.form)))
    equation, place = step.form, _last_place(step.form)
    pivot, others = equation[place], equation[:place]
    own = [0] * len(equation)
    own[place] = count * step.scale
    for white, column in columns.items():
        look()
        column.insert(place, -dot(others, column) // pivot)
        if weight := step.weights[white]:
            own = [value - weight * entry for value, entry in zip(own, column)]
    return [value // pivot for value in own]
