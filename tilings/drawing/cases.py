"""A proof by cases as a row of small boards, one for each step."""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import sqrt

from tilings.drawing.boards import board_scene, cell_names
from tilings.drawing.breaches import breach_marks
from tilings.drawing.charts import Chart, Layers, chart_of
from tilings.drawing.outlines import crosses, sides
from tilings.drawing.scene import Dots, Label, Mark, Path, Scene, Shapes, gallery, lines
from tilings.geometry.grid import Cell, Placement, extent
from tilings.model.cells import placement_of
from tilings.model.problem import with_cells
from tilings.model.residual import Residual
from tilings.proofs.cases import Deduction, deductions
from tilings.proofs.certificates import Proof
from tilings.proofs.prose.cases import deduction_words

_MOST_BOARDS = 200
_MOST_CELLS_SHOWN = 20_000  # on all the boards together
_SMALL_BOARD = 64  # cells; it is shown whole
_MARGIN = 2
_EARLIER, _SUPPOSED, _FORCED = "tile11", "tile1", "tile6"


def cases_scene(proof: Proof, labels: Mapping[Cell, str]) -> Scene:
    """Earlier pieces are grey, the one supposed is orange, and forced ones are blue, in numbered order.

    A dot marks the cell that splits into cases, and a cross the cell that nothing covers.
    """
    problem = proof.residual
    if not (steps := list(islice(deductions(proof), _MOST_BOARDS + 1))):
        return board_scene(with_cells(problem.board))
    window, in_layers = _window(problem, steps), problem.grid.dimension == 3
    chart, is_whole = chart_of(problem.region, window), len(window) == len(problem.region)
    paper, grid, (*guides, edge) = chart.board(window)
    under = [paper, grid, *guides, *([] if in_layers else _placed(problem, chart, window))]
    over = [edge if is_whole else _walls(problem, chart, window), *([] if in_layers else breach_marks(proof))]
    bare = Scene([*under, *over])
    (left, _, right, bottom), width = bare.bounds, bare.width
    size, pad = sqrt(width * bare.height) / 7, max(0.35, 0.03 * width)
    seen = labels if is_whole and not in_layers else window
    over += cell_names(chart, {cell: text for cell, text in labels.items() if cell in seen})
    shown, boards = steps[: max(1, min(_MOST_BOARDS, _MOST_CELLS_SHOWN // len(window)))], []
    for step in shown:
        name = step.name or "start"
        if step.image:
            name += f" {'mirrors' if step.image.is_flip else 'as in'} {step.image.name}"
        if step is shown[-1] is not steps[-1]:
            name += ", and more"
        marks = [*under, *_step_marks(problem, chart, window, step), *over]
        if len(steps) > 1:
            at = (left + right) / 2, bottom + pad + 0.7 * size
            marks.append(Label(at, name, min(size, 1.7 * width / len(name))))
        boards.append(Scene(marks, tour=[bare.stop(pad, deduction_words(problem, step))]))
    in_a_row = len(boards) if len(boards) <= 3 and width < 2 * bare.height else None
    return gallery(boards, in_a_row, gap=max(3 * pad, size) * (2.5 if in_layers else 1))


def _window(problem: Residual, steps: Sequence[Deduction]) -> frozenset[Cell]:
    """The part of the board where the argument takes place."""
    board = problem.region.cells
    named = {
        cell
        for step in steps
        for cells in (step.supposed, (step.cell,), *(piece for _, piece in step.forced))
        for cell in cells
    }
    if problem.grid.wraps or len(board) <= _SMALL_BOARD or not (named := named & board):
        return board
    box = [range(axis.start - _MARGIN, axis.stop + _MARGIN) for axis in extent(named)]
    return frozenset(cell for cell in board if all(map(range.__contains__, box, cell)))


def _walls(problem: Residual, chart: Chart, window: frozenset[Cell]) -> Shapes:
    """The board's edge, within the window, which is open where the board goes on."""
    walls: list[Path] = []
    for cell in sorted(window):
        near = problem.region.cells.intersection(problem.grid.neighbours(cell))
        shared = [sorted(side) for other in near for side in sides(chart.cell_outline(other))]
        walls += [side for side in map(sorted, sides(chart.cell_outline(cell))) if side not in shared]
    return lines(walls)


def _placed(problem: Residual, chart: Chart, window: frozenset[Cell]) -> list[Shapes]:
    """The placed pieces: on a large board, those that touch the window."""
    pieces = [
        placement_of(piece)
        for piece in problem.placed
        if len(window) == len(problem.region)
        or any(window.intersection(problem.grid.neighbours(cell)) for cell in piece.cells)
    ]
    return chart.pieces(pieces, _EARLIER, "edge") if pieces else []


def _step_marks(problem: Residual, chart: Chart, window: frozenset[Cell], step: Deduction) -> list[Mark]:
    def drawn(pieces: Sequence[Placement], fill: str) -> list[Shapes]:
        """A false proof that was read in may have pieces that are off the board."""
        fitting = [each for each in pieces if each and window.issuperset(map(problem.grid.wrap, each))]
        return chart.pieces(fitting, fill, "edge") if fitting else []

    forced = [piece for _, piece in step.forced]
    marks: list[Mark] = [*drawn(step.earlier, _EARLIER), *drawn([step.supposed], _SUPPOSED)]
    marks += drawn(forced, _FORCED)
    aside = 0.27 if isinstance(chart, Layers) else 0  # a cube has arrowheads in its middle
    for number, (cell, _) in enumerate(step.forced, 1):
        if cell in window:
            x, y = chart.centre(cell)
            marks.append(Label((x - aside, y - aside), str(number), (0.7 - aside) * chart.scale, "edge"))
    if step.cell in window:
        at, arm = [chart.centre(step.cell)], 0.26 * chart.scale
        marks.append(Dots(at, "accent", arm) if step.ways else lines(crosses(at, arm), "accent", arm / 2))
    return marks
