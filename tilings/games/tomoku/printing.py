"""Puzzles for pencil and paper."""

from collections.abc import Iterable
from itertools import islice

from tilings import limits
from tilings.drawing.outlines import grid_lines, outline, piece_outlines
from tilings.drawing.picture import Picture
from tilings.drawing.scene import Label, Mark, Point, Scene, Shapes, captioned, gallery, lines
from tilings.errors import BadInput
from tilings.games.tomoku.puzzle import Puzzle, solutions
from tilings.model.region import rectangle

_SHORT, _LONG = 0.62, 0.98


def sheet(puzzles: Puzzle | Iterable[Puzzle], *, solved: bool = False) -> Picture:
    """Draw puzzles for printing: empty grids, with each number in the outline of the mat that it counts.

    Args:
        puzzles: One puzzle, or several, which are numbered and set two to a row.
        solved: Draw each puzzle's first solution on its grid, as an answer key.

    Returns:
        A picture to show or save, made in linear time apart from the solving.

    Raises:
        BadInput: There is no puzzle, something else is given, or a solution is asked for and none exists.

    Examples:
        >>> from tilings.games import tomoku
        >>> tomoku.sheet(tomoku.generate(5, 6, seed=1), solved=True)
        <Picture of a solved Tomoku of 5 rows and 6 columns>
    """
    listed = list(islice(puzzles, limits.GALLERY + 1)) if isinstance(puzzles, Iterable) else [puzzles]
    if not listed or not all(isinstance(puzzle, Puzzle) for puzzle in listed):
        raise BadInput("a sheet needs one or more puzzles: make them with generate or Puzzle")
    limits.at_most(len(listed), limits.GALLERY, "puzzles")
    scenes = [_scene(puzzle, solved) for puzzle in listed]
    if len(scenes) == 1:
        return Picture(scenes[0])
    return Picture(gallery([captioned(scene, f"No. {k}") for k, scene in enumerate(scenes, 1)], 2, gap=1.2))


def _scene(puzzle: Puzzle, solved: bool) -> Scene:
    height, width = len(puzzle.rows), len(puzzle.columns)
    cells = rectangle(height, width).cells
    marks: list[Mark] = [lines(grid_lines(cells), "grid", 0.03)]
    if solved:
        if not (tiling := next(solutions(puzzle.rows, puzzle.columns), None)):
            raise BadInput("no tatami floor has these clues, so there is no solution to draw")
        for size, colour in ((1, "#D9A441"), (2, "#D5D79B")):
            if mats := [piece.cells for piece in tiling if len(piece.cells) == size]:
                marks.append(Shapes(piece_outlines(mats), colour, "edge"))
    marks.append(Shapes(outline(cells), stroke="ink", width=0.08))
    for row, (monomers, dimers) in enumerate(puzzle.rows):
        marks += _boxed(monomers, (-1.6, row + 0.5), _SHORT, _SHORT)
        marks += _boxed(dimers, (-0.7, row + 0.5), _LONG, _SHORT)
    for column, (monomers, dimers) in enumerate(puzzle.columns):
        marks += _boxed(monomers, (column + 0.5, -1.6), _SHORT, _SHORT)
        marks += _boxed(dimers, (column + 0.5, -0.7), _SHORT, _LONG)
    return Scene(marks, f"a {'solved ' * solved}Tomoku of {height} rows and {width} columns")


def _boxed(number: int, at: Point, width: float, height: float) -> list[Mark]:
    corners = [
        (at[0] + x * width / 2, at[1] + y * height / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
    return [Shapes([corners], stroke="ink", width=0.025), Label(at, str(number))]
