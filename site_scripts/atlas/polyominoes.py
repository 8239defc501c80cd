"""The atlas's page of small polyominoes: each one's tiling of the plane, and its least rectangle or none."""

from collections.abc import Iterator
from functools import cache
from math import isqrt
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

import tilings as tl
from site_scripts.blocks import gallery, inline, picture, table
from tilings.drawing.boards import tile_scene
from tilings.drawing.scene import stacked
from tilings.formats.letters import read_letters
from tilings.geometry.square import SQUARE
from tilings.verbs.draw import scene_of

# Tilings that take too long to find, as grids of letters. That none is smaller is not computed.
STORED = {"#####/.#...": Path(__file__).with_name("y_hexomino.txt")}
MOST_ROWS = 9
_LARGEST_AREA = 120


class Entry(NamedTuple):
    """A tile has a `rectangle`, or else a number of `rows` that it cannot fill at any width."""

    tile: tl.Tile
    plane: tl.Tiling[Any]
    rectangle: tl.Tiling[Any] | None
    rows: int | None


def fills_top(tile: tl.Tile, rows: int) -> bool:
    """Whether a board of some width has its top rows covered, if tiles are cut off below them."""
    # Cells are bits, column by column. A piece is filed under the row of its first cell, which is bit 0.
    pieces: list[set[int]] = [set() for _ in range(rows)]
    for shape in SQUARE.orientations(tile.cells, "free"):
        top = min(r for r, _ in shape)
        for down in range(-top, rows - top):
            bits = sorted(c * rows + r + down for r, c in shape if r + down < rows)
            pieces[bits[0] % rows].add(sum(1 << bit - bits[0] for bit in bits))
    # A state is the row of the first bare cell, and what is covered past it.
    straight = (0, 0)
    seen, waiting = {straight}, [straight]
    while waiting:
        row, covered = waiting.pop()
        for after in (covered | piece for piece in pieces[row] if not covered & piece):
            full = (after ^ after + 1).bit_length() - 1
            state = (row + full) % rows, after >> full
            if state == straight:
                return True
            if state not in seen:
                seen.add(state)
                waiting.append(state)
    return False


def _sizes(cells: int) -> Iterator[str]:
    for area in range(cells, _LARGEST_AREA + 1, cells):
        yield from (f"{m}x{area // m}" for m in range(1, isqrt(area) + 1) if not area % m)


def smallest_rectangle(tile: tl.Tile) -> tl.Tiling[Any]:
    """The stored tiling, or else one of the first rectangle, by area, whose count is not 0."""
    if tile.name in STORED:
        board, pieces = read_letters(STORED[tile.name].read_text("utf-8"), None)
        assert len(board) == board.box.height * board.box.width == sum(map(len, pieces))
        return _checked(tl.solve(board, [tile], placed=pieces))
    return _checked(
        tl.solve(next(size for size in _sizes(len(tile.cells)) if tl.count(size, [tile])), [tile])
    )


def _checked(answer: object) -> tl.Tiling[Any]:
    assert isinstance(answer, tl.Tiling)
    assert answer.check()
    return answer


@cache
def entries(size: int) -> list[Entry]:
    """One for each polyomino of so many cells. The build fails if any is left unsettled."""
    found = []
    for tile in tl.polyforms(size):
        rows = next((rows for rows in range(1, MOST_ROWS + 1) if not fills_top(tile, rows)), None)
        plane = _checked(tl.solve("plane", [tile]))
        found.append(Entry(tile, plane, None if rows else smallest_rectangle(tile), rows))
    return found


def _over(drawing: Markup, words: str) -> Markup:
    return Markup('<div class="tl-specimen">{}{}</div>').format(drawing, inline(words))


def _period(entry: Entry) -> str:
    return f"period {len(entry.plane)}"


def _row(entry: Entry) -> list[Markup]:
    assert entry.rectangle
    name, (_, _, height, width) = entry.tile.name, entry.rectangle.problem.region.box
    size, across = f"{height} × {width}", 1 + max(column for _, column in entry.tile.cells)
    rectangle = tl.draw(entry.rectangle, colour="neighbours")
    return [
        _over(picture(entry.tile, alt=f"The tile {name}.", width=12 * across + 4), f"`{name}`"),
        _over(picture(entry.plane, alt="Its tiling of the plane.", width=190), _period(entry)),
        _over(
            picture(rectangle, alt=f"Its tiling of {size}.", width=min(260, 18 * width + 6)),
            f"{size}, order {len(entry.rectangle)}" + "\xa0†" * (name in STORED),
        ),
    ]


def with_rectangles(*sizes: int) -> Markup:
    """A table of the tiles that have one."""
    some = [entry for size in sizes for entry in entries(size) if entry.rectangle]
    return table(
        ["Tile", "The plane", "Smallest rectangle"],
        map(_row, sorted(some, key=lambda entry: (len(entry.tile.cells), len(entry.rectangle or ())))),
        "† The tiling is stored, and checked by the build. That none is smaller is cited, and not computed."
        * any(entry.tile.name in STORED for entry in some),
    )


def without_rectangles(*sizes: int) -> Markup:
    """A gallery of the others, each above its tiling of the plane."""
    some = [entry for size in sizes for entry in entries(size) if entry.rows]
    pictures = []
    for entry in some:
        plane = scene_of(entry.plane)
        pictures.append(tl.Picture(stacked(tile_scene(entry.tile).moved(0, 0, 1.4), plane, 1)))
    return gallery(
        pictures,
        alt="The tiles that tile no rectangle, each above a tiling of the plane.",
        labels=[
            Markup("{}<br>{}; fails in {}\xa0rows").format(
                inline(f"`{each.tile.name}`"), _period(each), each.rows
            )
            for each in some
        ],
        width=170,
        columns=4,
    )
