"""The drawing model. One unit is the width of a cell; x runs right and y runs down.

A square (row, column) reaches from (column, row) to (column + 1, row + 1); `charts` places the cells of
the other grids. A colour is a role that the theme resolves (see `colours`), or `#rrggbb`.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from textwrap import wrap
from typing import NamedTuple

Point = tuple[float, float]
Path = Sequence[Point]

_LETTER_WIDTH = 0.58  # of the font size, for a typical sans-serif


@dataclass(frozen=True)
class Shapes:
    """Any number of outlines in one style. An outline inside another one makes a hole."""

    paths: Sequence[Path]
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.06
    opacity: float = 1.0
    closed: bool = True
    dashed: bool = False


@dataclass(frozen=True)
class Dots:
    """Discs of one size and colour."""

    centres: Sequence[Point]
    fill: str = "ink"
    radius: float = 0.15


@dataclass(frozen=True)
class Label:
    """A line of plain text, centred on a point unless it `starts` there. On a tile use the colour "edge"."""

    at: Point
    text: str
    size: float = 0.45
    fill: str = "ink"
    starts: bool = False


Mark = Shapes | Dots | Label


def lines(paths: Sequence[Path], stroke: str = "ink", width: float = 0.06, dashed: bool = False) -> Shapes:
    """Open paths."""
    return Shapes(paths, stroke=stroke, width=width, closed=False, dashed=dashed)


class Stop(NamedTuple):
    """A part of a scene that a page may show on its own: its top left and bottom right, and its words."""

    corners: Path
    text: str


@dataclass(frozen=True)
class Scene:
    """Marks from back to front, what they show in words, and perhaps a `tour` to step through.

    With `cell_mm`, a unit is so many millimetres in a file. A `page` is a width and a height from the origin,
    and is shown whole. A scene that is `keyed` keeps its two `parts`, which a page may show at two scales.
    """

    marks: Sequence[Mark]
    description: str = ""
    tour: Sequence[Stop] = ()
    cell_mm: float | None = None
    page: Point | None = None
    parts: tuple[Scene, Scene] | None = None

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        points = [point for mark in self.marks for point in _extent(mark)] or [(0, 0)]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def width(self) -> float:
        return self.bounds[2] - self.bounds[0]

    @property
    def height(self) -> float:
        return self.bounds[3] - self.bounds[1]

    def stop(self, margin: float, text: str) -> Stop:
        """The whole of it, as one stop of a tour."""
        left, top, right, bottom = self.bounds
        return Stop([(left - margin, top - margin), (right + margin, bottom + margin)], text)

    def plus(self, *marks: Mark) -> Scene:
        """This scene with more marks on top."""
        return replace(self, marks=[*self.marks, *marks])

    def moved(self, right: float, down: float, scale: float = 1) -> Scene:
        """This scene scaled about the origin, and then shifted."""

        def move(points: Path) -> list[Point]:
            return [(x * scale + right, y * scale + down) for x, y in points]

        marks: list[Mark] = []
        for mark in self.marks:
            if isinstance(mark, Shapes):
                marks.append(replace(mark, paths=list(map(move, mark.paths)), width=mark.width * scale))
            elif isinstance(mark, Dots):
                marks.append(Dots(move(mark.centres), mark.fill, mark.radius * scale))
            else:
                marks.append(replace(mark, at=move([mark.at])[0], size=mark.size * scale))
        tour = [Stop(move(corners), text) for corners, text in self.tour]
        return Scene(marks, self.description, tour, self.cell_mm and self.cell_mm / scale)

    def with_lines_from(self, width: float) -> Scene:
        """This scene with no line thinner than `width`."""
        marks = [replace(m, width=max(m.width, width)) if isinstance(m, Shapes) else m for m in self.marks]
        return replace(self, marks=marks)


def _extent(mark: Mark) -> Iterable[Point]:
    if isinstance(mark, Shapes):
        return chain.from_iterable(mark.paths)
    if isinstance(mark, Dots):
        return ((x + step, y + step) for x, y in mark.centres for step in (-mark.radius, mark.radius))
    (x, y), width = mark.at, len(mark.text) * mark.size * _LETTER_WIDTH
    left = x if mark.starts else x - width / 2
    return (left, y - 0.6 * mark.size), (left + width, y + 0.6 * mark.size)


def captioned(scene: Scene, caption: str, size: float = 0.5) -> Scene:
    """`scene` with a line of text under it."""
    left, _, right, bottom = scene.bounds
    return scene.plus(Label(((left + right) / 2, bottom + size), caption, size))


def wrapped(text: str, width: float) -> list[str]:
    """The lines of a paragraph, none wider than so many times the size of its letters."""
    widths = [
        1 if letter in "mwMW" or letter > "\u2e7f" else 0.72 if letter.isupper() else 0.54 for letter in text
    ]
    return [text] if sum(widths) <= width else wrap(text, max(1, int(width * len(text) / sum(widths))))


def stacked(upper: Scene, lower: Scene, gap: float) -> Scene:
    """`upper`, with `lower` centred under it."""
    left, _, right, bottom = upper.bounds
    lower_left, top, lower_right, _ = lower.bounds
    return upper.plus(*lower.moved((left + right - lower_left - lower_right) / 2, bottom + gap - top).marks)


def keyed(scene: Scene, key: Scene) -> Scene:
    """`scene` over its key, whose text is one unit high."""
    # The key is nearly as wide as the picture, so that it can be read when both shrink to fit a phone.
    unit = max(scene.width / 30, scene.height / 40, 0.34)
    return replace(stacked(scene, key.moved(0, 0, unit), unit), parts=(scene, key))


def gallery(scenes: Sequence[Scene], columns: int | None = None, gap: float | None = None) -> Scene:
    """`scenes` in a grid, by default about twice as wide as tall. Their tops line up, or their captions."""
    widths, heights = [scene.width for scene in scenes], [scene.height for scene in scenes]
    if gap is None:
        gap = max(0.8, 0.08 * max(map(min, widths, heights)))
    if columns is None:
        rows = round(math.sqrt(len(scenes) * (max(widths) + gap) / (max(heights) + gap) / 2))
        columns = math.ceil(len(scenes) / max(rows, 1))
    places = [max(widths[k::columns]) for k in range(min(columns, len(scenes)))]
    have_captions = all(scene.marks and isinstance(scene.marks[-1], Label) for scene in scenes)
    is_toured = any(scene.tour for scene in scenes)
    marks: list[Mark] = []
    tour: list[Stop] = []
    y = 0.0
    for first in range(0, len(scenes), columns):
        x, tallest = 0.0, max(heights[first : first + columns])
        for scene, place in zip(scenes[first : first + columns], places):
            left, top, right, bottom = scene.bounds
            down = tallest - bottom if have_captions else -top
            placed = scene.moved(x + (place - left - right) / 2, y + down)
            marks += placed.marks
            if is_toured:  # it must not pass the others by
                words = scene.description
                tour += placed.tour or [placed.stop(0.2, words and f"{words[0].upper()}{words[1:]}.")]
            x += place + gap
        y += tallest + gap
    descriptions = list(dict.fromkeys(scene.description for scene in scenes))
    return Scene(marks, f"{len(scenes)} pictures: " + "; ".join(descriptions[:4]), tour)
