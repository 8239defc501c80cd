"""A weight for each cell of a large board, near the best there is: the dual of the linear program.

Let each placement be laid by a fraction exp((its gain - the weights under it) / T). A cell's weight can then
be set so that the cell is covered exactly once, as in Sinkhorn's scaling of a matrix. Going round the cells
converges, and as the temperature T falls, the weights tend to the best. They are floating-point numbers, and
prove nothing until they are rounded and repaired.
"""

from collections.abc import Iterator, Sequence
from math import exp, inf, log
from typing import Any

from tilings.budget import reserve, watched
from tilings.cover.placements import placements
from tilings.model.objective import Objective
from tilings.model.residual import Residual, Target
from tilings.portfolio import Work
from tilings.proofs.certificates import Weighting

MOST_ENTRIES = 4_000_000  # cells in all the placements
_SCALES = (1, 2, 3, 4, 6, 8, 12, 24, 60, 120, 360, 2520, 55440)
_FINEST = 1 << 24
_FIRST_HEAT, _COOLING, _STAGES = 0.25, 0.6, 13  # the heat is a share of the greatest gain
_FIRST_ROUNDS, _MORE_ROUNDS = 6, 1.45  # at each heat
_OVERSHOOT = 1.5
_TINY = 1e-300


def entries_of(problem: Residual) -> int:
    """About the size of the program."""
    return len(problem.region) * sum(map(len, problem.tile_of_shape))


class Program:
    """A row for each cell and then for each tile, and a column for each placement. Rules play no part.

    Attributes:
        columns: The rows of each.
        gains: That of each column.
        bounds: How often each row must be covered, at least and at most.
    """

    def __init__(self, problem: Residual, objective: Objective) -> None:
        reserve(40 * entries_of(problem))
        self._problem, self._objective, self._cells = problem, objective, list(problem.region)
        number, wrap = {cell: k for k, cell in enumerate(self._cells)}, problem.grid.wrap
        self.bounds: list[tuple[int, float]] = [(0 if problem.gaps else 1, 1.0)] * len(number)
        self.bounds += [(tile.least, inf if tile.most is None else tile.most) for tile in problem.tiles]
        self.columns, self.gains = list[list[int]](), list[int]()
        for tile, cells in placements(problem):
            rows = [number[wrap(cell)] for cell in cells]
            self.columns.append(rows if problem.tiles[tile].unlimited else [*rows, len(number) + tile])
            self.gains.append(objective.gains[tile])
        self._rows: list[list[int]] = [[] for _ in self.bounds]
        for column, rows in enumerate(watched(self.columns)):
            for row in rows:
                self._rows[row].append(column)
        self._work = 4 * sum(map(len, self.columns))

    def ever_cooler(self) -> Iterator[Work[list[float]]]:
        """The weights at one temperature after another."""
        weights, unit = [0.0] * len(self.bounds), max(map(abs, self.gains), default=1)
        for stage in range(_STAGES):
            heat, rounds = unit * _FIRST_HEAT * _COOLING**stage, round(_FIRST_ROUNDS * _MORE_ROUNDS**stage)
            yield self._scaled(weights, heat, rounds)

    def _scaled(self, weights: list[float], heat: float, rounds: int) -> Work[list[float]]:
        laid = [exp(min(50, -slack / heat)) + _TINY for slack in self._slacks(weights, 1)]
        rows = [(row, columns, *self.bounds[row]) for row, columns in enumerate(self._rows) if columns]
        for done in range(rounds):
            pace = heat * (_OVERSHOOT if 0 < done < rounds - 1 else 1)
            for row, columns, least, most in watched(rows, 256):
                covered, old = sum(map(laid.__getitem__, columns)) + _TINY, weights[row]
                # A weight is positive where its row is at the most, and negative where at the least.
                new = old + pace * min(log(covered / (most or _TINY)), 50) if most < inf else 0
                if new <= 0:
                    new = min(0, old + pace * max(log(covered / least), -50)) if least else 0
                weights[row], factor = new, exp(min((old - new) / heat, 100))
                if new != old:
                    for column in columns:
                        laid[column] *= factor
            yield self._work // 3
        return weights

    def _slacks(self, weights: Sequence[Any], scale: int) -> list[Any]:
        under = weights.__getitem__
        return [sum(map(under, rows)) - scale * gain for rows, gain in zip(watched(self.columns), self.gains)]

    def proved(self, weights: Sequence[float], scale: int = _FINEST) -> tuple[int, Weighting]:
        """The bound that some weights give, and its proof, once they are multiples of 1 / scale."""
        whole = [
            round(weight * scale) if (least if weight < 0 else most < inf) else 0
            for weight, (least, most) in zip(weights, self.bounds)
        ]
        slacks = self._slacks(whole, scale)

        def move(row: int, by: int) -> None:
            whole[row] += by
            for column in self._rows[row] if by else ():
                slacks[column] += by

        for column, rows in enumerate(watched(self.columns)):  # every placement must pay its gain
            if slacks[column] < 0:
                move(rows[0], -slacks[column])
        for row in watched(range(len(self._cells)), 64):  # and no cell need weigh more than that takes
            spare = min(map(slacks.__getitem__, self._rows[row]), default=max(0, whole[row]))
            move(row, -(spare if self.bounds[row][0] else min(spare, whole[row])))
        total = sum(weight * int(bounds[weight > 0]) for weight, bounds in zip(whole, self.bounds) if weight)
        step, of_tiles = self._objective.step, tuple(whole[len(self._cells) :])
        bound = total // (scale * step) * step
        aimed = self._problem.aiming_at(Target(self._objective.gains, bound + step))
        of_cells = {cell: weight for cell, weight in zip(self._cells, whole) if weight}
        return bound, Weighting(aimed, of_cells, of_tiles if any(of_tiles) else (), scale)

    def simplest(self, weights: Sequence[float], bound: int) -> Weighting | None:
        """A proof of this bound in small numbers, if rounding leaves one."""
        rounded = (self.proved(weights, scale) for scale in _SCALES)
        return next((proof for found, proof in rounded if found == bound), None)
