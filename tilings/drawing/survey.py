"""The chart of a survey, as a picture and in characters."""

from collections.abc import Mapping
from typing import NamedTuple

from tilings.drawing.boards import coloured_board
from tilings.drawing.outlines import rectangle
from tilings.drawing.scene import Label, Mark, Scene, Shapes, keyed
from tilings.geometry.grid import Cell
from tilings.model.region import region_of

_ROW = 20  # sizes, in the picture of a family with one letter


class Reason(NamedTuple):
    """How the chart shows one. Its mark tells it from the others where colour cannot."""

    mark: str
    fill: str | None
    words: str


REASONS = {
    "prime": Reason("P", "tile2", "tiled, and prime"),
    "tiled": Reason("#", "tile2", "tiled"),
    "area": Reason(".", None, "area"),
    "colouring": Reason("c", "tile6", "colours or weights"),
    "cases": Reason("k", "tile1", "cases"),
    "theorem": Reason("t", "tile4", "a theorem"),
    "search": Reason("s", "tile11", "search"),
    "undecided": Reason("?", "white", "undecided"),
}


def _key(chart: Mapping[Cell, str]) -> list[tuple[Reason, str]]:
    return [
        (reason, reason.words if name in ("prime", "tiled", "undecided") else f"no, by {reason.words}")
        for name, reason in REASONS.items()
        if name in chart.values()
    ]


def chart_text(chart: Mapping[Cell, str], axes: str) -> str:
    """A row for each value of the first letter, under the values of the last, and then the key."""
    last = max(chart)[-1]
    width, rows = len(str(last)) + 1, dict[str, str]()
    rows[" \\ ".join(axes)] = "".join(f"{n:>{width}}" for n in range(1, last + 1))
    for (*first, _), name in chart.items():
        heading = "".join(map(str, first))
        rows[heading] = rows.get(heading, "") + REASONS[name].mark.rjust(width)
    key = "   ".join(f"{reason.mark} {words}" for reason, words in _key(chart))
    return "\n".join([*(f"{heading:>5} {row}" for heading, row in rows.items()), key])


def cell_of(size: Cell) -> Cell:
    """The square of the picture that shows a size."""
    return (size[0] - 1, size[1] - 1) if size[1:] else ((size[0] - 1) // _ROW * 2, (size[0] - 1) % _ROW)


def survey_scene(chart: Mapping[Cell, str], axes: str, title: str) -> Scene:
    """The squares, coloured by reason, with the numbers along the edges and a key."""
    reasons = {cell_of(size): REASONS[name] for size, name in chart.items()}
    fills = {cell: reason.fill for cell, reason in reasons.items() if reason.fill}
    board = coloured_board(region_of(reasons), fills, {cell: _shown(each) for cell, each in reasons.items()})
    numbers: list[Mark] = []
    for size in chart:
        row, column = cell_of(size)
        if not row or not size[1:]:
            numbers.append(Label((column + 0.5, row - 0.4), str(size[-1]), 0.5))
        if size[1:] and not column:
            numbers.append(Label((-0.5, row + 0.5), str(size[0]), 0.5))
    right = board.bounds[2]
    numbers.append(Label((right + 0.5, -0.4), axes[-1], 0.6))
    numbers += [Label((-0.5, right + 0.4), axes[0], 0.6)] * (len(axes) - 1)
    key: list[Mark] = []
    for k, (reason, words) in enumerate(_key(chart)):
        x, y = 13 * (k % 2), 1.7 * (k // 2)
        key.append(Shapes([rectangle(x, y, 1.3, 1.3)], reason.fill or "paper", "ink"))
        key.append(Label((x + 0.65, y + 0.65), _shown(reason), 1, "edge" if reason.fill else "ink"))
        key.append(Label((x + 1.8, y + 0.65), words, 1, starts=True))
    return keyed(Scene([*board.marks, *numbers], f"a survey of {title}"), Scene(key, "the key to the chart"))


def _shown(reason: Reason) -> str:
    return {"#": "✓", ".": "·"}.get(reason.mark, reason.mark)
