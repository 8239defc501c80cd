"""Local obstacles: a tile that fits nowhere, a cell out of reach, a part cut off, tight spots."""

from math import gcd

from tilings.cover.placements import placements_over
from tilings.geometry.grid import Cell
from tilings.model.residual import Residual
from tilings.portfolio import Work
from tilings.proofs.certificates import Certificate, Colouring, Weighting
from tilings.proofs.colour_classes import ColourClasses

_NOOKS = 6
_CELLS_IN_A_NOOK = 24
_CORNERS_COMPARED = 200


def misfit_proof(classes: ColourClasses) -> Work[Certificate | None]:
    """A proof if a tile that must be used fits nowhere."""
    problem = classes.problem
    for number, (tile, shapes) in enumerate(zip(problem.tiles, problem.orientations)):
        for shape in shapes:
            bands = classes.corners(shape)
            yield 100 + len(shape) * sum(len(band.rows) + len(band.columns) for band in bands)
        if tile.least and not any(map(classes.corners, shapes)):
            weights = tuple(-(other == number) for other in range(len(problem.tiles)))
            return Weighting(problem, tile_weights=weights)
    return None


def stranded_proof(classes: ColourClasses) -> Work[Certificate | None]:
    """A proof if no placement covers some cell."""
    if (problem := classes.problem).grid.is_twisted:
        for cell in problem.region:
            yield work_around_a_cell(problem)
            if not any(placements_over(problem, cell)):
                return Weighting(problem, {cell: -1})
        return None
    bare = dict(classes.columns)
    for shape in classes.problem.tile_of_shape:
        for band in classes.corners(shape):
            for step in shape:
                if waiting := list(filter(bare.__getitem__, classes.moved_rows(band.rows, step))):
                    covered = classes.moved_columns(band.columns, step[-1])
                    for row in waiting:
                        yield 5 + len(bare[row]) // 2
                        bare[row] -= covered
                yield len(band.rows) + len(band.columns) * bool(waiting)
    first = next(((*row, min(columns)) for row, columns in bare.items() if columns), None)
    return Weighting(problem, {first: -1}) if first else None


def part_proof(problem: Residual, parts: list[list[Cell]]) -> Certificate | None:
    """A proof if the tiles' areas share a factor that the area of one of the board's parts lacks."""
    factor = gcd(*(len(tile.cells) for tile in problem.tiles))
    part = min((part for part in parts if len(part) % factor), key=len, default=None)
    return Colouring(problem, dict.fromkeys(part, 1), factor) if part else None


def nooks(problem: Residual) -> Work[list[list[Cell]]]:
    """The surroundings of the corners and dead ends that can be covered in the fewest ways."""
    board, neighbours = problem.region.cells, problem.grid.neighbours
    around = len(neighbours(problem.grid.origins[0]))
    corners = []
    for cell in problem.region:
        if (sides := len(board.intersection(neighbours(cell)))) <= (around + 1) // 2:
            corners.append((sides, cell))
        yield 15
    ranked = []
    for _, cell in sorted(corners)[:_CORNERS_COMPARED]:
        yield work_around_a_cell(problem)
        ranked.append((len(list(placements_over(problem, cell))), cell))
    found: list[list[Cell]] = []
    for _, centre in sorted(ranked):
        if len(found) < _NOOKS and not any(centre in nook[: 1 + around] for nook in found):
            nook = [centre]
            for cell in nook:  # grows as we go
                if len(nook) < _CELLS_IN_A_NOOK:
                    nook += sorted(board.intersection(neighbours(cell)).difference(nook))
            found.append(nook)
    return [sorted(nook) for nook in found]


def work_around_a_cell(problem: Residual) -> int:
    """The units of work in listing the placements over one cell."""
    return sum(len(shape) * (10 + 4 * len(shape)) for shape in problem.tile_of_shape)
