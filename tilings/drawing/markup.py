"""A caller's own labels and colours, on pieces and on cells, and pictures in outline."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from math import dist, hypot
from typing import Any

from tilings.drawing import outlines
from tilings.drawing.charts import Chart, Layers
from tilings.drawing.colours import parse_colour
from tilings.drawing.scene import Label, Mark, Path, Point, Scene, Shapes
from tilings.errors import BadInput
from tilings.geometry.grid import Cell
from tilings.model.cells import Piece, as_cell
from tilings.model.tiling import Rhombus
from tilings.names import look_up, quoted, unknown

LABELLINGS = ("tile", "number", "cell")


@dataclass
class Markup:
    """What to add to the pictures of one call. It notes which of its keys they have, to catch a slip.

    Attributes:
        labels: Text by piece, by the name of a tile, or by cell.
        colours: `#rrggbb` by the same.
        labelling: One of `LABELLINGS`, or empty.
        in_outline: Whether to leave everything unfilled.
        own_palette: Whether the palette is the caller's, whose colours may not tell pieces apart.
        numbers: Those of the pieces still to come.
    """

    labels: Mapping[Any, str] = field(default_factory=dict)
    colours: Mapping[Any, str] = field(default_factory=dict)
    labelling: str = ""
    in_outline: bool = False
    own_palette: bool = False
    numbers: Iterator[int] = field(default_factory=lambda: count(1))
    _met: set[Any] = field(default_factory=set)

    def __bool__(self) -> bool:
        return bool(self.labels or self.colours or self.labelling or self.in_outline)

    def view(self, asked: str) -> str:
        """How to show cubes. A solid would hide some of the labels and the cells."""
        if not (self.labels or self.labelling or any(isinstance(key, tuple) for key in self.colours)):
            return asked
        if asked in ("solid", "apart"):
            raise BadInput(f"the view {asked} hides cubes, so it has no labels or coloured cells: use layers")
        return "layers"

    def meet(self, keys: Collection[Any]) -> None:
        """Note that a picture has these cells, or tiles of these names."""
        self._met.update(keys if self.labels or self.colours else ())

    def of_cells_alone(self) -> dict[Cell, str] | None:
        """The labels, if there is nothing but those of cells, which is all that a proof can show."""
        has_others = self.colours or self.labelling or self.in_outline
        if has_others or not all(isinstance(key, tuple) for key in self.labels):
            return None
        self.meet(self.labels)
        return dict(self.labels)

    def refuse_strays(self) -> None:
        """Refuse a name or a cell that no picture had. A piece may be absent, as it is from a puzzle."""
        for key in (*self.labels, *self.colours):
            if isinstance(key, tuple) and key not in self._met:
                raise BadInput(
                    f"the cell {key} has a label or a colour but is not in the picture: leave it out"
                )
            if isinstance(key, str) and key not in self._met:
                names = sorted(name for name in self._met if isinstance(name, str))
                advice = "choose from " + ", ".join(names[:20]) if names else "use pieces or cells as keys"
                raise unknown(key, names, "tile", advice)

    def fill(self, piece: Piece | Rhombus, otherwise: str) -> str:
        """A piece's own colour, or else its tile's."""
        return _given(self.colours, piece) or otherwise

    def on_cells(
        self,
        scene: Scene,
        chart: Chart,
        cells: Collection[Cell],
        pieces: Sequence[tuple[Piece, str, str]] = (),
        is_board: bool = False,
    ) -> Scene:
        """`scene`, which shows these cells and pieces (each with its fill and its text), marked up.

        A board also shows the labels of cells that it lacks, such as the date that a calendar leaves open.
        """
        if not self:
            return scene
        self.meet(cells)
        painted = {cell: self.colours[cell] for cell in sorted(cells) if cell in self.colours}
        under = {cell: fill for piece, fill, _ in pieces for cell in piece.cells}
        if painted:  # the paint would cover half of each line, so the lines are drawn again
            patches = [
                Shapes([chart.cell_outline(cell)], fill, None if cell in under else "grid", 0.03)
                for cell, fill in painted.items()
            ]
            edges = [mark for mark in _unfilled(scene) if isinstance(mark, Shapes) and mark.stroke != "grid"]
            scene = scene.plus(*patches, *edges)
        under |= painted
        texts = {cell: self.labels[cell] for cell in sorted(cells) if cell in self.labels}
        if self.labelling == "cell":
            texts = {cell: ",".join(map(str, cell)) for cell in sorted(cells)}
        if is_board:
            beside = [key for key in self.labels if isinstance(key, tuple) and chart.has_room_for(key)]
            texts |= {cell: self.labels[cell] for cell in sorted(beside) if cell not in cells}
            self.meet([cell for cell in beside if cell not in self.colours])
        arrowheads = isinstance(chart, Layers) and bool(pieces)  # they take the middle of a cell
        labels = [
            _label(chart.centre(cell), text, chart.scale, under.get(cell), arrowheads)
            for cell, text in texts.items()
        ]
        for piece, _, text in pieces:
            if not text:
                continue
            on_page = {chart.place(cell): cell for cell in piece.cells}
            for part in chart.plane.components(on_page):  # one for each layer, or each side of a seam
                own = sorted(on_page[place] for place in part)
                free = [cell for cell in own if cell not in texts]
                is_crowded = arrowheads or not free
                at, cell = _heart(chart, free or own, is_crowded or not painted.keys().isdisjoint(own))
                labels.append(_label(at, text, chart.scale, under[cell], -is_crowded))
        return self.finished(scene.plus(*labels))

    def on_rhombi(self, scene: Scene, rhombi: Sequence[Rhombus], fills: Sequence[str]) -> Scene:
        """`scene`, which shows these rhombi, with their labels."""
        if self.labelling in ("tile", "cell"):
            raise BadInput("a polygon has no cells and its rhombi have no names: label them by number")
        labels = []
        for rhombus, fill in zip(rhombi, fills):
            if text := self.text(rhombus):
                corners = outlines.rhombus_outline(rhombus)
                at = outlines.middle(corners)
                labels.append(_label(at, text, 2 * _clearance(at, [corners]), fill))
        return self.finished(scene.plus(*labels))

    def finished(self, scene: Scene) -> Scene:
        """`scene`, in outline if that was asked for."""
        return replace(scene, marks=list(map(_inked, _unfilled(scene)))) if self.in_outline else scene

    def text(self, piece: Piece | Rhombus) -> str:
        """The label of the next piece."""
        if self.labelling == "number":
            return str(next(self.numbers))
        if self.labelling == "tile" and isinstance(piece, Piece):
            return piece.tile
        return _given(self.labels, piece)


def parse_markup(labels: object, colour: object) -> Markup:
    """The `labels` and the `colour` of `draw`, as far as they are the caller's own."""
    named, painted = _keyed(labels, "labels"), _keyed(colour, "colours")
    if not (labels is None or named is not None or isinstance(labels, str)):
        raise BadInput(f"labels are tile, number, cell, or a dict from pieces or cells, not {quoted(labels)}")
    return Markup(
        {key: "" if text is None else str(text) for key, text in (named or {}).items()},
        {key: parse_colour(text) for key, text in (painted or {}).items()},
        look_up(labels, LABELLINGS, "way to label") if named is None and labels is not None else "",
    )


def is_keyed(option: object) -> bool:
    """Whether an option is a dict, or text such as `L3=red,domino=blue`."""
    return isinstance(option, Mapping) or (isinstance(option, str) and "=" in option)


def _keyed(option: Any, what: str) -> dict[Any, Any] | None:
    if not is_keyed(option):
        return None
    if isinstance(option, str):
        terms = [term.partition("=") for term in option.split(",")]
        if not all(sign for _, sign, _ in terms):
            raise BadInput(f"cannot read the {what} {quoted(option)}: write TILE=VALUE, with commas between")
        return {name.strip(): value.strip() for name, _, value in terms}
    for key in option:
        if not isinstance(key, str | tuple | Piece | Rhombus):
            raise BadInput(f"{what} are keyed by pieces, names of tiles or cells, not {quoted(key)}")
    return {
        as_cell(key, 2 + (len(key) == 3)) if isinstance(key, tuple) else key: value
        for key, value in option.items()
    }


def _given(values: Mapping[Any, str], piece: Piece | Rhombus) -> str:
    return values.get(piece, values.get(piece.tile, "") if isinstance(piece, Piece) else "")


def _label(at: Point, text: str, room: float, fill: str | None, aside: int = 0) -> Label:
    """Text that fits a cell: in its middle, or small and `aside`, at the top (-1) or the bottom (1)."""
    size = room * min(0.24 if aside else 0.5, 1.2 / max(len(text), 1))
    return Label((at[0], at[1] + 0.36 * room * aside), text, size, f"{fill} text" if fill else "ink")


def _heart(chart: Chart, cells: Sequence[Cell], on_a_cell: bool) -> tuple[Point, Cell]:
    """The middle of some cells if that is well inside them, or else of the nearest one; and that cell."""
    middle = outlines.middle(list(map(chart.centre, cells)))
    nearest = min(cells, key=lambda cell: round(dist(chart.centre(cell), middle), 6))
    centre = chart.centre(nearest)
    inradius = 0.99 * _clearance(centre, [chart.cell_outline(nearest)])
    # A point outside, and that far from the rim, would be twice as far from the centre of any cell.
    inside = dist(centre, middle) < 2 * inradius <= 2 * _clearance(middle, chart.outline(set(cells)))
    return middle if inside and not on_a_cell else centre, nearest


def _clearance(point: Point, loops: Sequence[Path]) -> float:
    """The distance from a point to the nearest side."""
    distances = []
    for loop in loops:
        for (x, y), (u, v) in outlines.sides(loop):
            dx, dy, px, py = u - x, v - y, point[0] - x, point[1] - y
            along = min(max((px * dx + py * dy) / (dx * dx + dy * dy), 0), 1)
            distances.append(hypot(px - along * dx, py - along * dy))
    return min(distances)


def _unfilled(scene: Scene) -> Iterator[Mark]:
    for mark in scene.marks:
        if not isinstance(mark, Shapes) or mark.fill == "edge":  # an arrowhead is a sign, not an area
            yield mark
        elif mark.stroke:
            yield replace(mark, fill=None)


def _inked(mark: Mark) -> Mark:
    """What lay on a tile now lies on the page, which may be dark."""
    if isinstance(mark, Shapes) and not mark.fill:
        return replace(mark, stroke="ink") if mark.stroke == "edge" else mark
    return replace(mark, fill="ink")
