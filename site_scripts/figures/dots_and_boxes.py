"""Figures and tables for the article on the endings of Tatami Dots and Boxes."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import combinations
from typing import Any

from markupsafe import Markup

import tilings as tl
from site_scripts.blocks import figure, gallery, table
from tilings.drawing.picture import Picture
from tilings.drawing.pieces import piece_marks
from tilings.drawing.scene import Dots, Label, Mark, Path, Scene, Shapes, lines
from tilings.games.dots_and_boxes import Game, count_endings, perfect_margin
from tilings.games.dots_and_boxes.game import Dot, Edge, grid_of, position_scene, sides
from tilings.geometry.grid import Placement
from tilings.model.tiling import Tiling

Size = tuple[int, int]


@cache
def endings(rows: int, columns: int) -> int:
    """The number of endings, computed once for a board and its transpose."""
    return count_endings(rows, columns) if rows <= columns else endings(columns, rows)


def with_gaps(size: Size, gaps: Collection[Edge]) -> Game:
    """The position in which everything but `gaps` is drawn."""
    game = Game(*size)
    for edge in game.legal_edges:
        if edge not in gaps:
            game = game.play(edge)
    return game


def all_gaps(size: Size) -> list[list[Edge]]:
    """The gaps of every ending of a small board, by trying each set that is small enough."""
    grid = grid_of(*size)
    dots = list(grid.inner_dots.values())
    inner = [bit for bit, ends in grid.dots_of.items() if ends]
    found = []
    for count in range(len(dots) + 1):
        for gaps in combinations(inner, count):
            at_each_dot = [dot & sum(gaps) for dot in dots]
            if all(at_each_dot) and all(gap in at_each_dot for gap in gaps):
                found.append(grid.edges_in(sum(gaps)))
    return found


def edge_paths(edges: Iterable[Edge]) -> list[Path]:
    """Edges in a scene's coordinates."""
    return [[(column, row) for row, column in edge] for edge in edges]


def gaps_scene(size: Size, gaps: Collection[Edge]) -> Scene:
    """A position with its closed boxes filled."""
    game = with_gaps(size, gaps)
    return position_scene(*size, game.moves, dict.fromkeys(game.owners, 2))


def ending_and_stars() -> Markup:
    """One ending, and its gaps."""
    size = 4, 5
    gaps = [
        ((0, 1), (1, 1)), ((1, 2), (2, 2)), ((2, 1), (2, 2)), ((2, 2), (3, 2)), ((1, 3), (1, 4)),
        ((2, 3), (2, 4)), ((3, 0), (3, 1)), ((3, 3), (4, 3)), ((3, 4), (3, 5)),
    ]  # fmt: skip
    if with_gaps(size, gaps).player:
        raise ValueError("the figure's position is not an ending")
    stars = position_scene(*size, [], {})
    border = Shapes([[(0, 0), (5, 0), (5, 4), (0, 4)]], stroke="grid", width=0.04)
    return gallery(
        [
            Picture(gaps_scene(size, gaps)),
            Picture(Scene([border, lines(edge_paths(gaps), "accent", 0.12), *stars.marks], "the gaps")),
        ],
        "Every inner dot has a gap, and every gap is the only one at some inner dot.",
        alt="An ending on four by five boxes, and beside it its nine undrawn edges, which form stars.",
        labels=["An ending", "Its gaps"],
        width=230,
    )


def every_ending(size: Size) -> Markup:
    """A gallery of all the endings of a board."""
    found = all_gaps(size)
    if len(found) != endings(*size):
        raise ValueError("brute force and the sweep disagree")
    return gallery(
        [Picture(gaps_scene(size, gaps)) for gaps in found],
        f"All {len(found)} endings on {size[0]}×{size[1]}, by number of gaps. Closed boxes are filled.",
        alt=f"{len(found)} small boards of dots, each with a different maximal set of edges.",
        width=76,
    )


def counts_tables(narrow: int, side: int) -> Markup:
    """The endings of boards with sides up to `side`: a grid, and a list where the numbers grow long."""
    widths = range(2, narrow + 1)
    grid = [[f"**{m}**", *(endings(m, n) if n <= m else "" for n in widths)] for m in range(2, side + 1)]
    rest = [[f"{m}×{n}", endings(m, n)] for n in range(narrow + 1, side + 1) for m in range(n, side + 1)]
    return table(["Boxes", *map(str, widths)], grid, "Endings, by rows and columns of boxes.") + table(
        ["Boxes", "Endings"], rest, "The wider boards."
    )


def middle_edge(dimer: Placement) -> Edge:
    """The edge that would split a dimer."""
    return next(edge for edge in sides(dimer[0]) if edge in sides(dimer[1]))


def splits(tiling: Tiling[Any], size: Size) -> list[Edge]:
    """The legal moves in the position whose edges are the outlines of a tiling."""
    return with_gaps(
        size, [middle_edge(piece.cells) for piece in tiling if len(piece.cells) == 2]
    ).legal_edges


def tatami_tilings(size: Size) -> Iterable[Tiling[Any]]:
    """Every tatami tiling of a board by monomers and dimers."""
    return tl.generate(tl.rectangle(*size), "domino,monomer", rules="tatami")


def border_ends(edge: Edge, size: Size) -> int:
    """How many ends of an edge are on the border."""
    return sum(dot not in grid_of(*size).inner_dots for dot in edge)


def _split_picture(tiling: Tiling[Any], edge: Edge) -> Picture:
    pieces = [piece.cells for piece in tiling]
    fills = ["tile5" if len(cells) == 1 else "tile6" for cells in pieces]
    path = edge_paths([edge])
    marks: list[Mark] = [
        *piece_marks(pieces, fills),
        lines(path, "accent", 0.09, dashed=True),
        Dots(path[0], "accent", 0.1),
    ]
    return Picture(Scene(marks, "a tatami tiling with a dimer that can be split"))


def three_cases() -> Markup:
    """For each case of the theorem, the first tiling to which no other case applies."""
    pictures = []
    for size, ends in ((3, 5), 1), ((1, 5), 2), ((2, 5), 0):
        for tiling in tatami_tilings(size):
            edges = splits(tiling, size)
            if len(edges) == 1 and border_ends(edges[0], size) == ends:
                pictures.append(_split_picture(tiling, edges[0]))
                break
    return gallery(
        pictures,
        "The dashed edge is a legal move. Erickson's guess covers the first case only.",
        alt="Three tatami tilings, of three, one and two rows, each with a dashed edge across one dimer.",
        labels=["1. A bidimer on the border", "2. One row", "3. Three dimers on two rows"],
        width=200,
    )


def stack_of_three() -> Markup:
    """Why three dimers side by side need the border above them."""
    dimers: list[Placement] = [((1, column), (2, column)) for column in range(3)]
    marks: list[Mark] = [
        lines([[(0, 1), (0, 0), (3, 0), (3, 1)]], "grid", 0.04),
        *piece_marks(dimers, ["tile6"] * 3),
        lines([[(1, 0), (1, 1)], [(2, 0), (2, 1)]], "accent", 0.07, dashed=True),
        Dots([(1, 1), (2, 1)], "accent", 0.11),
        *(Label((column + 0.5, 0.5), name) for column, name in enumerate("abc")),
    ]
    return figure(
        Picture(Scene(marks, "three upright dimers under three cells")),
        "Each marked dot has three edges, so both dashed edges are gaps.",
        alt="Three upright dimers under boxes a, b and c. The two edges between those boxes are dashed.",
        width=140,
    )


def guess_table(sizes: Iterable[Size]) -> Markup:
    """How many tatami tilings are not endings, and how many of those the guess misses."""
    rows = []
    for size in sizes:
        moves = [splits(tiling, size) for tiling in tatami_tilings(size)]
        unfinished = [edges for edges in moves if edges]
        missed = [edges for edges in unfinished if all(border_ends(edge, size) != 1 for edge in edges)]
        rows.append([f"{size[0]}×{size[1]}", len(moves), len(unfinished), len(missed), endings(*size)])
    return table(
        ["Board", "Tatami tilings", "Not endings", "Missed by the guess", "All endings"],
        rows,
        "Each tiling was drawn in the game, and the game was asked for its legal moves.",
    )


def winners_table(sizes: Iterable[Size]) -> Markup:
    """The result of perfect play."""
    boards: dict[int, list[str]] = {}
    for rows, columns in sizes:
        boards.setdefault(perfect_margin(Game(rows, columns)), []).append(f"{rows}×{columns}")

    def result(margin: int) -> str:
        return (
            f"The {'first' if margin > 0 else 'second'} player wins by {abs(margin)}" if margin else "A draw"
        )

    return table(["With perfect play", "Boards"], [[result(m), ", ".join(boards[m])] for m in sorted(boards)])


def lonely_dot() -> Markup:
    """An ending in which the middle dot has no edge."""
    middle: Dot = (2, 2)
    star = [edge for edge in grid_of(4, 4).edges if middle in edge]
    corners = [((0, 1), (1, 1)), ((1, 3), (1, 4)), ((3, 3), (4, 3)), ((3, 0), (3, 1))]
    if with_gaps((4, 4), star + corners).player:
        raise ValueError("the figure's position is not an ending")
    alt = "An ending on four by four boxes in which the middle dot is joined to nothing."
    return figure(Picture(gaps_scene((4, 4), star + corners)), alt=alt, width=150)
