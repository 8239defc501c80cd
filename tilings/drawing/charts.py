"""How the cells of each grid lie on a page: as they are, unrolled, or layer beside layer.

Scenes ask a chart where things go, so that they are written once for every grid.
"""

from collections.abc import Callable, Collection, Sequence
from math import ceil, dist, sqrt

from tilings.drawing import outlines
from tilings.drawing.outlines import disc, rectangle, sides
from tilings.drawing.scene import Label, Mark, Path, Point, Shapes, lines
from tilings.geometry.grid import Cell, Grid, Placement
from tilings.geometry.grids import grid_named
from tilings.geometry.shapes import Box
from tilings.geometry.square import SQUARE, box_of
from tilings.model.region import Region

_OVERHANG = 0.3  # how much of a piece shows past a seam
_WIDEST_ROW = 24  # cells; layers that need more go in several rows


class Chart:
    """A flat grid: as it is, unless `place` says which cell of the page shows each cell.

    Attributes:
        plane: The grid of the page.
        scale: How large a label, a dot or a line on a cell should be, beside one on a square.
    """

    def __init__(self, plane: Grid = SQUARE, place: Callable[[Cell], Cell] | None = None) -> None:
        self.plane, self._place = plane, place
        corners = outlines.cell_outline(plane.origins[0], plane)
        inradius = dist(outlines.middle(corners), outlines.middle(corners[:2]))
        self.scale = min(1, round(2.4 * inradius, 1))

    def place(self, cell: Cell) -> Cell:
        return self._place(cell) if self._place else cell

    def places(self, cells: Collection[Cell]) -> Collection[Cell]:
        return set(map(self._place, cells)) if self._place else cells

    def has_room_for(self, cell: Cell) -> bool:
        """Whether it has a place for a cell that may be off the board."""
        return len(cell) == 2

    def copies(self, placement: Placement) -> list[Placement]:
        """Where a placement shows on the page."""
        return [placement]

    def centre(self, cell: Cell) -> Point:
        return outlines.centre(self.place(cell), self.plane)

    def cell_outline(self, cell: Cell) -> Path:
        return outlines.cell_outline(self.place(cell), self.plane)

    def outline(self, cells: Collection[Cell]) -> list[Path]:
        return outlines.outline(self.places(cells), self.plane)

    def grid_lines(self, cells: Collection[Cell]) -> list[Path]:
        return outlines.grid_lines(self.places(cells), self.plane)

    def guides(self) -> list[Mark]:
        """What tells the reader how the page fits together."""
        return []

    def board(self, cells: Collection[Cell]) -> tuple[Shapes, Shapes, list[Mark]]:
        """An empty board in three parts, from back to front: its paper, its grid, and its guides and edge."""
        loops, grid = self.outline(cells), lines(self.grid_lines(cells), "grid", 0.03)
        return Shapes(loops, "paper"), grid, [*self.guides(), self._edge(cells, loops)]

    def _edge(self, cells: Collection[Cell], loops: list[Path]) -> Shapes:
        return Shapes(loops, stroke="ink")

    def pieces(self, placements: Sequence[Placement], fill: str, edge: str | None) -> list[Shapes]:
        """Pieces of one colour."""
        return [Shapes(outlines.piece_outlines(placements, self.plane), fill, edge, 0.06 * self.scale)]


class Unrolled(Chart):
    """A wrapped board, cut along its seams. Edges with the same arrowhead are joined, head to head."""

    def __init__(self, grid: Grid, frame: Box) -> None:
        super().__init__()
        self._grid, self._frame = grid, frame

    def copies(self, placement: Placement) -> list[Placement]:
        """A placement that crosses a seam sticks out on both sides."""
        carry, wrap = self._grid.carry, self._grid.wrap
        if all(wrap(cell) == cell for cell in placement):
            return [placement]
        return sorted({tuple(sorted(carry(placement, cell, wrap(cell)))) for cell in placement})

    def guides(self) -> list[Mark]:
        rows, columns = self._frame[2:]
        size = max(1, min(rows, columns) / 12)
        past, barb = _OVERHANG + 0.5 * size, 0.16 * size
        seams: list[Path] = [[(x, -past), (x, rows + past - 2 * barb)] for x in (0, columns)]
        heads = [[(x - barb, barb - past), (x, -past), (x + barb, barb - past)] for x in (0, columns)]
        if self._grid.is_twisted:  # the right-hand arrow points down
            seams[1], heads[1] = ([(x, rows - y) for x, y in path] for path in (seams[1], heads[1]))
        if self._grid.periods[0]:
            tips = columns + past, columns + past - barb
            seams += [[(tips[0], y), (2 * barb - past, y)] for y in (0, rows)]
            heads += [[(x - barb, y - barb), (x, y), (x - barb, y + barb)] for y in (0, rows) for x in tips]
        return [lines(seams, "accent", 0.05 * size, dashed=True), lines(heads, "accent", 0.05 * size)]

    def _edge(self, cells: Collection[Cell], loops: list[Path]) -> Shapes:
        """Open wherever the board goes on across a seam."""
        rim, wrap = outlines.rim(cells, SQUARE), self._grid.wrap
        return lines([outlines.points(ends, SQUARE) for beyond, *ends in rim if wrap(beyond) not in cells])

    def pieces(self, placements: Sequence[Placement], fill: str, edge: str | None) -> list[Shapes]:
        shown = list(map(self.copies, placements))
        marks = super().pieces([copies[0] for copies in shown if len(copies) == 1], fill, edge)
        crossing = outlines.piece_outlines(copy for copies in shown if len(copies) > 1 for copy in copies)
        loops = [list(map(self._cut_short, loop)) for loop in crossing]
        # The cuts are the only sides that lie off the grid's lines.
        uncut = [
            [(x, y), (u, v)]
            for loop in loops
            for (x, y), (u, v) in sides(loop)
            if not (x == u and x % 1) and not (y == v and y % 1)
        ]
        marks += [Shapes(loops, fill), lines(uncut, edge or fill)]
        return [mark for mark in marks if mark.paths]

    def _cut_short(self, point: Point) -> Point:
        x, y = point
        if self._grid.periods[0]:
            y = min(max(y, -_OVERHANG), self._frame.height + _OVERHANG)
        return min(max(x, -_OVERHANG), self._frame.width + _OVERHANG), y


class Layers(Chart):
    """Cubes, with each layer seen from above. The layers are in reading order, from the top one down."""

    def __init__(self, cells: Collection[Cell], named: bool = True) -> None:
        super().__init__(SQUARE, self._in_layer)
        layers = sorted({cell[0] for cell in cells})
        self._box = top, left, height, width = box_of(cells)
        self._gap = 1 + max(height, width) // 12
        self._named, self._ragged = named, len(cells) < len(layers) * height * width
        across, down = max(width + self._gap, 3 * named * self._gap), height + (1 + named) * self._gap
        rows = 1 if len(layers) * across <= _WIDEST_ROW else round(sqrt(len(layers) * across / down / 1.5))
        in_a_row = ceil(len(layers) / max(rows, 1))
        self._shifts = {
            layer: (k // in_a_row * down - top, k % in_a_row * across - left)
            for k, layer in enumerate(layers)
        }
        self._aside = -top, -across - left  # a false proof may name a layer that is not there

    def has_room_for(self, cell: Cell) -> bool:
        top, left, height, width = self._box
        is_in_layer = len(cell) == 3 and cell[0] in self._shifts
        return is_in_layer and 0 <= cell[1] - top < height and 0 <= cell[2] - left < width

    def _in_layer(self, cell: Cell) -> Cell:
        down, right = self._shifts.get(cell[0], self._aside)
        return cell[1] + down, cell[2] + right

    def guides(self) -> list[Mark]:
        """Each layer's name, and a frame that shows how layers of different shapes line up."""
        top, left, height, width = self._box
        corners = {layer: (left + right, top + down) for layer, (down, right) in self._shifts.items()}
        frames = [rectangle(x, y, width, height) for x, y in corners.values()]
        # Large enough to read when a row of layers shrinks to a phone's width, if the gaps leave room.
        across = max((x for x, _ in corners.values()), default=0) + width - left
        size = max(0.5 * self._gap, min(across / 26, 0.95 * self._gap, width / 5))
        names = [
            Label((x + width / 2, y - 0.5 * self._gap), f"layer {layer}", size)
            for layer, (x, y) in corners.items()
        ]
        frame: list[Mark] = [Shapes(frames, stroke="grid", width=0.03, dashed=True)]
        return [*frame * self._ragged, *names * self._named]

    def pieces(self, placements: Sequence[Placement], fill: str, edge: str | None) -> list[Shapes]:
        """An arrowhead on a cell says that its piece goes on in the layer above, or in the one below."""
        marks = super().pieces([tuple(sorted(self.places(cells))) for cells in placements], fill, edge)
        heads = [
            self._arrowhead(cell, step)
            for cells in placements
            for own in [set(cells)]
            for cell in cells
            for step in (-1, 1)
            if (cell[0] + step, *cell[1:]) in own
        ]
        return [*marks, Shapes(heads, "edge")] if heads else marks

    def _arrowhead(self, cell: Cell, step: int) -> Path:
        x, y = self.centre(cell)
        return [(x + 0.13 * step, y + 0.05 * step), (x, y + 0.24 * step), (x - 0.13 * step, y + 0.05 * step)]


class BallLayers(Layers):
    """Balls, with each layer seen from above, where it truly lies over the others."""

    def __init__(self, cells: Collection[Cell], grid: Grid) -> None:
        super().__init__(cells)
        self._grid, self._last = grid, max(cells, default=(0,))[0]

    def centre(self, cell: Cell) -> Point:
        (x, y), (_, forwards, right) = super().centre(cell), self._grid.centre((cell[0] - self._last, 0, 0))
        return x + right, y + forwards

    def cell_outline(self, cell: Cell) -> Path:
        return disc(self.centre(cell), 0.47)

    def outline(self, cells: Collection[Cell]) -> list[Path]:
        return list(map(self.cell_outline, sorted(cells)))

    def grid_lines(self, cells: Collection[Cell]) -> list[Path]:
        return []

    def guides(self) -> list[Mark]:
        return [mark for mark in super().guides() if isinstance(mark, Label)]

    def pieces(self, placements: Sequence[Placement], fill: str, edge: str | None) -> list[Shapes]:
        """A bar joins two balls of a piece, and a stub points to one in the layer above or below."""
        bars: list[Path] = []
        for cells in placements:
            for cell in cells:
                (x, y), (down, forwards, right) = self.centre(cell), self._grid.centre(cell)
                for other in sorted(set(self._grid.neighbours(cell)).intersection(cells)):
                    level, v, u = self._grid.centre(other)
                    reach = 0.5 if level == down else 0.4
                    bars.append([(x, y), (x + reach * (u - right), y + reach * (v - forwards))])
        balls = self.outline([cell for cells in placements for cell in cells])
        return [Shapes(balls, fill, edge, 0.04), *[lines(bars, "edge", 0.07)] * bool(bars)]


class LooseBalls(BallLayers):
    """One piece. No board shows how its layers line up, so each has a frame of the same place."""

    def __init__(self, cells: Collection[Cell], grid: Grid) -> None:
        super().__init__(cells, grid)
        _, forwards, right = zip(*map(grid.centre, cells))
        self._corner = min(right) - 0.5, min(forwards) - 0.5
        self._size = max(right) - min(right) + 1, max(forwards) - min(forwards) + 1
        self._lefts = {layer: k * self._size[0] for k, layer in enumerate(self._shifts)}

    def centre(self, cell: Cell) -> Point:
        _, forwards, right = self._grid.centre(cell)
        return self._lefts[cell[0]] + right - self._corner[0], forwards - self._corner[1]

    def guides(self) -> list[Mark]:
        frames = [rectangle(x, 0, *self._size) for x in self._lefts.values()]
        return [Shapes(frames, stroke="grid", width=0.04)] if len(frames) > 1 else []


def chart_for(cells: Collection[Cell], grid: Grid) -> Chart:
    """The chart of a piece or a tile on its own: never wrapped, and with no names on its layers."""
    if grid.dimension == 2:
        return Chart(grid.plane)
    return LooseBalls(cells, grid) if grid.is_round else Layers(cells, named=False)


def chart_of(region: Region, window: Collection[Cell] = ()) -> Chart:
    """The chart of a board, or of a `window` on it."""
    grid, cells = grid_named(region.grid), window or region.cells
    if grid.dimension == 2:
        return Unrolled(grid, grid.frame) if grid.frame else Chart(grid)
    return BallLayers(cells, grid) if grid.is_round else Layers(cells)
