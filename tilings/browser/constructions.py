"""The two classic constructions part-way through, for the live figures of their articles."""

from collections.abc import Sequence
from itertools import islice

from tilings.budget import Budget
from tilings.drawing.boards import coloured_board
from tilings.drawing.outlines import centre, crosses, square
from tilings.drawing.picture import Picture
from tilings.drawing.pieces import piece_marks
from tilings.drawing.scene import Dots, Mark, Scene, Shapes, lines
from tilings.errors import BadInput
from tilings.geometry.grid import Cell, Placement
from tilings.model.cells import as_cell
from tilings.model.region import Region, rectangle
from tilings.special.constructions.gomory import arcs, cycle, pairs
from tilings.special.constructions.trominoes import levels


def gomory(rows: int, columns: int, holes: Sequence[Sequence[int]], stage: str) -> dict[str, str]:
    """The proof at one `stage` (tour, arcs or dominoes). With fewer than two holes, just the tour."""
    board, cells = rectangle(rows, columns), [as_cell(hole) for hole in holes]
    if len(board) % 2 or min(rows, columns) < 2 or len(board) - len(board.without(*cells)) != len(cells):
        raise BadInput("a tour needs an even board with sides of at least 2, and the holes must differ")
    tour = cycle(board.box, Budget())
    if len(cells) != 2 or stage == "tour":
        text = f"The tour visits all {len(board)} cells, black and white in turn."
        text += {0: " Choose two cells to remove.", 1: " Choose a second cell to remove."}.get(len(cells), "")
        return _view(_tour_scene(board, [[*tour, tour[0]]], [], cells), text)
    paths = arcs(tour, *cells)
    dominoes = [pairs(path) for path in paths]
    odd = len(paths[0]) % 2
    text = (
        f"The holes {cells[0]} and {cells[1]} have {'the same colour' if odd else 'opposite colours'}. "
        f"They cut the tour into arcs of {len(paths[0])} and {len(paths[1])} cells"
    )
    if stage == "arcs":
        return _view(_tour_scene(board, paths, [], cells), f"{text}, both {'odd' if odd else 'even'}.")
    if odd:
        text += ", and each has a cell left over. No tiling exists, since the colours are unbalanced."
    else:
        text += f", which take {len(dominoes[0])} and {len(dominoes[1])} dominoes."
    return _view(_tour_scene(board, paths, dominoes, cells), text)


def trominoes(side: int, hole: Sequence[int], rounds: int) -> dict[str, str]:
    """The board after so many `rounds` of quartering, or after all of them if there are fewer."""
    board, cell = rectangle(side, side), as_cell(hole)
    if side.bit_count() != 1 or cell not in board:
        raise BadInput("the side must be a power of 2, and the hole a cell of the board")
    laid = list(islice(levels((0, 0), side, cell, Budget()), rounds))
    counts, part = [len(level) for level in laid], side >> len(laid)
    text = f"The hole is {cell}. "
    if not laid:
        text += "No tromino is laid yet."
    elif len(laid) == 1:
        text += "Round 1 lays one tromino."
    else:
        text += f"The {len(laid)} rounds lay {' + '.join(map(str, counts))} = {sum(counts)} trominoes."
    if laid and part > 1:
        text += f" That leaves {4 ** len(laid)} boards of {part} × {part}, each less one cell."
    return _view(_quartering_scene(board, laid, cell), text)


def _view(scene: Scene, text: str) -> dict[str, str]:
    return {"svg": Picture(Scene(scene.marks, text)).svg(), "text": text}


_ARC_COLOURS = ("tile0", "tile1")


def hole_marks(holes: Sequence[Cell]) -> list[Mark]:
    """A cross on each removed cell, with the cell's own colour showing behind it."""
    strokes = crosses(map(centre, holes), 0.23)
    return [lines(strokes, "white", 0.24), lines(strokes, "accent", 0.13)] if holes else []


def _tour_scene(
    board: Region, paths: Sequence[Sequence[Cell]], dominoes: Sequence[Sequence[Placement]], holes: list[Cell]
) -> Scene:
    """A chessboard with one or two paths on it, and along each path its dominoes, if they are given."""
    scene = coloured_board(board, {cell: "black" if sum(cell) % 2 else "white" for cell in board})
    for along, colour in zip(dominoes, _ARC_COLOURS):
        scene = scene.plus(*piece_marks(along, [colour] * len(along)))
    for number, path in enumerate(paths):
        if not path:
            continue
        points, colour = [[centre(cell) for cell in (path[0], *path)]], _ARC_COLOURS[number]
        if not dominoes:
            scene = scene.plus(lines(points, "edge", 0.3), lines(points, colour, 0.2))
            continue
        scene = scene.plus(Shapes(points, stroke="white", width=0.07, opacity=0.85, closed=False))
        if len(path) % 2:
            spare = [centre(path[-1])]
            scene = scene.plus(Dots(spare, "edge", 0.27), Dots(spare, colour, 0.21))
    return scene.plus(*hole_marks(holes))


def _quartering_scene(board: Region, rounds: Sequence[Sequence[Placement]], hole: Cell) -> Scene:
    """The trominoes of each round in their own colour, and the borders of the boards still to be tiled."""
    side = board.box.width
    scene, part = coloured_board(board, {}), side >> len(rounds)
    if part > 1:
        cuts = [[(at, 0), (at, side)] for at in range(part, side, part)]
        scene = scene.plus(lines([*cuts, *([(y, x) for x, y in cut] for cut in cuts)], "ink", 0.08))
    for number, trominoes in enumerate(rounds):
        # Counted back from the last round, so that a colour means the same scale on every board.
        colour = f"tile{(6, 0, 1, 2, 4)[(side.bit_length() - 2 - number) % 5]}"
        scene = scene.plus(*piece_marks(trominoes, [colour] * len(trominoes)))
    return scene.plus(Shapes([square(hole)], "white", "edge"), *hole_marks([hole]))
