"""Pages to print: rows of text and pictures, which flow from page to page. Lengths are millimetres."""

import os
import re
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from tilings.drawing.colours import Colours
from tilings.drawing.outlines import rectangle
from tilings.drawing.picture import Picture
from tilings.drawing.scene import Label, Mark, Point, Scene, Shapes, gallery, wrapped
from tilings.drawing.sheets import shelves
from tilings.drawing.svg import render_svg
from tilings.drawing.viewport import printable, short, viewport_of
from tilings.errors import BadInput
from tilings.formats.files import write_atomically
from tilings.formats.seal import sealed

MARGIN, TEXT, HEADING = 18, 3.7, 5.5  # the text is 10.5 points high
_LEADING, _GAP, _BETWEEN_ITEMS = 1.4, 3, 9
_PAGES_PREVIEWED = 12


class Row(NamedTuple):
    """What no page break may split. It hangs from the origin."""

    scene: Scene
    height: float


Item = list[Row]
"""It is kept on one page, unless it is longer than one."""


def paragraph(text: str, width: float, size: float = TEXT) -> Item:
    """A row for each line."""
    text = re.sub(r"(?<=\d,) (?=-?\d+\))", "\xa0", printable(text))  # keep cells whole
    lines, height = filter(None, wrapped(text, width / size)), size * _LEADING
    return [Row(Scene([Label((0, height / 2), line, size, starts=True)]), height) for line in lines]


def scale_to_fit(scene: Scene, room: Point, most: float) -> float:
    """The millimetres to a cell at which a scene fits, or else `most`."""
    return min(most, room[0] / max(scene.width, 1), room[1] / max(scene.height, 1))


def pictures(scenes: Sequence[Scene], scale: float, width: float) -> Item:
    """Some scenes at one scale, as many to a row as fit."""
    rows = shelves([scene.moved(0, 0, scale) for scene in scenes], width, _GAP)
    return [Row(row.moved(0, _GAP), height + _GAP + 1) for row, height in rows]


def abreast(items: Sequence[Item], step: float) -> Item:
    """Some short items side by side, as one row."""
    marks: list[Mark] = []
    for number, item in enumerate(items):
        down = 0.0
        for row in item:
            marks += row.scene.moved(number * step, down).marks
            down += row.height
    return [Row(Scene(marks), max(map(height_of, items)))]


def height_of(item: Item) -> float:
    return sum(row.height for row in item)


def paginate(sections: Iterable[Sequence[Item]], size: Point) -> list[Scene]:
    """Numbered pages. Each section starts a new one."""
    pages: list[list[Mark]] = []
    foot = size[1] - MARGIN
    for items in sections:
        down = foot
        for item in items:
            if down + height_of(item) > foot and height_of(item) <= foot - MARGIN:
                down = foot
            for row in item:
                if down + row.height > foot:
                    pages.append([])
                    down = MARGIN
                pages[-1] += row.scene.moved(MARGIN, down).marks
                down += row.height
            down += _BETWEEN_ITEMS
    numbered = []
    for number, marks in enumerate(pages, 1):
        marks.append(Label((size[0] / 2, foot + MARGIN / 3), str(number), TEXT))
        numbered.append(Scene(marks, f"page {number} of {len(pages)}", cell_mm=1, page=size))
    return numbered


def booklet_kind(path: str | os.PathLike[str]) -> str:
    """Which kind of booklet a file's name asks for."""
    if (kind := Path(path).suffix.lower().removeprefix(".")) not in ("pdf", "html"):
        raise BadInput(f"a booklet has several pages: end the name {path} in .pdf or .html")
    return kind


class Booklet:
    """What `booklet` returns. It shows as its first pages, side by side.

    Make one with `booklet`. The constructor takes internal values, which may change between versions.

    Attributes:
        pages: A `Picture` of each page, true to size.

    Examples:
        >>> import tilings as tl
        >>> tl.booklet([tl.solve("3x3")]).pages
        [<Picture of page 1 of 2>, <Picture of page 2 of 2>]
    """

    def __init__(self, scenes: Sequence[Scene], colours: Colours, title: str) -> None:
        self._scenes, self._colours, self._title = scenes, colours, title
        self.pages = [Picture(scene, colours) for scene in scenes]

    def html(self) -> str:
        """The booklet as one document that any browser prints, page by page. It needs no matplotlib.

        Returns:
            The document's text.

        Examples:
            >>> import tilings as tl
            >>> "size: 210mm 297mm" in tl.booklet([tl.solve("3x3")]).html()
            True
        """
        width, height = map(short, viewport_of(self._scenes[0])[2:])
        document = (
            f'<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8"><title>{escape(self._title)}</title>\n'
            f"<style>@page {{ size: {width}mm {height}mm; margin: 0 }} body {{ margin: 0 }} "
            "svg { display: block; break-inside: avoid; max-width: 100%; height: auto }</style>\n"
        )
        document += "".join(f"{page.svg()}\n" for page in self.pages) + "</html>"
        return sealed(document.encode(), "html").decode()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the booklet to a file, atomically. Print it at 100%, so that the pieces fit their boards.

        Args:
            path: Ends in `.pdf`, which needs matplotlib, or in `.html`.

        Raises:
            BadInput: The ending is another, or the file cannot be written.
            TilingsError: The ending needs matplotlib, which is not installed.

        Examples:
            >>> import tilings as tl
            >>> import pathlib, tempfile
            >>> with tempfile.TemporaryDirectory() as folder:
            ...     tl.booklet([tl.solve("3x3")]).save(path := pathlib.Path(folder, "club.html"))
            ...     print(path.read_text()[:15])
            <!DOCTYPE html>
        """
        if booklet_kind(path) == "html":
            write_atomically(path, self.html().encode())
        else:
            from tilings.drawing.mpl import render_pages

            write_atomically(path, render_pages(self._scenes, self._colours))

    def _repr_svg_(self) -> str:
        edge = Shapes([rectangle(*viewport_of(self._scenes[0]))], stroke="grid", width=1)
        shown = gallery([page.plus(edge) for page in self._scenes[:_PAGES_PREVIEWED]], 2, gap=6)
        return render_svg(Scene(shown.marks, repr(self)[1:-1]), self._colours)

    def __repr__(self) -> str:
        return f"<Booklet of {len(self.pages)} page{'s' * (len(self.pages) != 1)}>"
