"""Patterns as text: run-length encoding (RLE), and the plain pictures of `.cells` files.

Both write one colour as other Life programs do. Several colours are the letters A to D, as in the RLE of
automata with several states.
"""

import re
from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter

from tilings import limits
from tilings.errors import BadInput
from tilings.games.life.world import as_colour, checked_cells
from tilings.geometry.grid import Cell
from tilings.geometry.square import box_of
from tilings.names import look_up, quoted, tidy

MOST_CELLS = 1_000_000
RULE_NAME = "GameOfWar"

_LETTERS = {"A": 1, "B": 2, "C": 3, "D": 4}
_OUR_RULES = {"b3/s23", "b3s23", "s23/b3", "23/3", "life", "conway", RULE_NAME.lower()}
_HEADER = re.compile(r"x\s*=\s*\d+\s*,\s*y\s*=\s*\d+\s*(?:,\s*(?:rule\s*=([^:]*)(?::.*)?)?)?", re.IGNORECASE)
_RULE_COMMENT = re.compile(r"[#!]\s*(?:r\s+(?=\S*/)|rule\s*[:=]\s*)([^\s:]+)", re.IGNORECASE)
_RUN = re.compile(r"([0-9]*)(.?)")
_LINE_LENGTH = 70

Line = tuple[int, str]
"""A line's number and its text."""


def read_pattern(text: str, colour: int = 1) -> dict[Cell, int]:
    """Read a pattern in RLE or in the `.cells` format, whichever it is, in time linear in text and cells.

    RLE (after Dean Hickerson's definition, 2002) has runs of `b` or `.` for dead cells and `o` for live
    ones, `$` after a row and `!` at the end. Its header may be left out. A `.cells` picture has `.` for dead
    cells, or else blanks throughout, and `O` or `*` for live ones. In both, `A` to `D` are colours 1 to 4,
    and lines that start with `#` or `!` are comments.

    Args:
        text: The pattern itself, not the name of a file.
        colour: The colour of live cells that do not state one.

    Returns:
        The colour of each live cell, with the pattern's top left at `(0, 0)`.

    Raises:
        BadInput: A mark is unknown, the text is cut short, names another rule or holds several patterns,
            or there are more than a million live cells.

    Examples:
        >>> from tilings.games import life
        >>> life.read_pattern("2o$bB!")
        {(0, 0): 1, (0, 1): 1, (1, 1): 2}
    """
    colour = as_colour(colour)
    if not isinstance(text, str):
        raise BadInput(f"a pattern is text, such as 'bo$2bo$3o!', not {quoted(text)}")
    numbered = list(enumerate(map(str.rstrip, text.removeprefix("\ufeff").splitlines()), 1))
    _check_comments(numbered)
    lines = [(number, line) for number, line in numbered if not line.lstrip().startswith("#")]
    while lines and lines[0][1].lstrip()[:1] in ("", "!"):
        del lines[0]
    if not lines:
        raise BadInput("the text holds no pattern: give RLE, such as bo$2bo$3o!, or rows of . and O")
    if header := _HEADER.fullmatch(lines[0][1].lstrip()):
        _check_rule(header[1])
        return _read_runs(lines[1:], colour)
    rows = [(number, line) for number, line in lines if not line.lstrip().startswith("!")]
    if any("$" in line or line.endswith("!") for _, line in rows):
        return _read_runs(lines, colour)
    return _read_picture(rows, colour)


def write_pattern(cells: Mapping[Cell, int], format: str = "rle") -> str:
    """Write cells as text that `read_pattern` reads back, moved to start at row 0 and column 0.

    When every cell has colour 1, the text is standard and other Life programs read it. Otherwise the
    colours are the letters `A` to `D`. RLE takes time O(n log n) for n cells, and `.cells` time linear in
    the area that they span.

    Args:
        cells: The colour, from 1 to 4, of each live `(row, column)`.
        format: `"rle"` or `"cells"`.

    Returns:
        The text of a file.

    Raises:
        BadInput: A colour is out of range, or the cells are too far apart for a `.cells` picture.

    Examples:
        >>> from tilings.games import life
        >>> print(life.write_pattern({(0, 0): 1, (1, 1): 1, (1, 2): 1}), end="")
        x = 3, y = 2, rule = B3/S23
        o$b2o!
    """
    write = _write_runs if look_up(format, ("rle", "cells"), "pattern format") == "rle" else _write_picture
    given = checked_cells(cells)
    top, left, height, width = box_of(given)
    return write({(r - top, c - left): colour for (r, c), colour in sorted(given.items())}, height, width)


def _check_comments(lines: list[Line]) -> None:
    """Refuse what would change the pattern's meaning: another rule, another format, or a second pattern."""
    starts = {"#P": 0, "header": 0}
    for number, text in lines:
        line = text.lstrip()
        if rule := _RULE_COMMENT.match(line):
            _check_rule(rule[1])
        if other := re.match(r"#(Life 1\.06|MCell)|\[M2\]", line):
            raise BadInput(f"the pattern is in the format {other[0].lstrip('#')}: save it as RLE")
        if start := "#P" if line.startswith("#P") else _HEADER.fullmatch(line) and "header":
            starts[start] += 1
            if starts[start] > 1:
                raise BadInput(f"line {number} starts a second pattern or block: save them as one, in RLE")


def _check_rule(rule: str | None) -> None:
    if rule and tidy(rule) not in _OUR_RULES:
        raise BadInput(
            f"the pattern is for the rule {quoted(rule.strip())}, not for Life (B3/S23): "
            "delete the rule to read it anyway"
        )


def _read_runs(lines: list[Line], colour: int) -> dict[Cell, int]:
    colours = {**_LETTERS, "o": colour}
    cells: dict[Cell, int] = {}
    row = column = 0
    digits = ""
    for number, line in lines:
        # Some programs break a line between a run's length and its mark.
        for run in _RUN.finditer(digits + "".join(line.split())):
            digits, mark = run.groups()
            if len(digits) > 16 or max(row, column) > limits.COORDINATE:
                raise BadInput(f"line {number} reaches past {limits.COORDINATE:,} cells: shorten its runs")
            length = int(digits or 1)
            if not mark:
                break
            if mark == "!":
                return cells
            if mark == "$":
                row, column = row + length, 0
                continue
            if mark in colours:
                limits.at_most(len(cells) + length, MOST_CELLS, "live cells")
                cells.update({(row, column + k): colours[mark] for k in range(length)})
            elif mark not in "b.":
                raise BadInput(f"line {number} has {quoted(mark)}: RLE uses b, o, A to D, $ and !")
            column += length
    raise BadInput("the RLE has no ! at its end, so it may be cut short: give all of it, or add the !")


def _read_picture(lines: list[Line], colour: int) -> dict[Cell, int]:
    colours = {**_LETTERS, **dict.fromkeys("Oo*", colour)}
    cells: dict[Cell, int] = {}
    # Blanks are dead cells where no dot is. Otherwise they indent, and a paste may lose the first line's.
    dotted = any("." in line for _, line in lines)
    indent = min((len(line) - len(line.lstrip()) for _, line in lines[dotted:] if line), default=0)
    for row, (number, text) in enumerate(lines):
        line = text.lstrip() if dotted and not row else text[indent:]
        for column, mark in enumerate(line):
            if mark in colours:
                cells[row, column] = colours[mark]
            elif mark != ("." if dotted else " "):
                raise BadInput(
                    f"line {number} has {quoted(mark)}: a picture uses . for dead cells and O or A to D for "
                    "live ones, and RLE ends in !"
                )
        limits.at_most(len(cells), MOST_CELLS, "live cells")
    return cells


def _write_runs(cells: dict[Cell, int], height: int, width: int) -> str:
    plain = set(cells.values()) <= {1}
    marks = "bo" if plain else ".ABCD"
    runs = []
    next_row = next_column = 0
    for (row, column), colour in cells.items():
        if row > next_row:
            runs.append(("$", row - next_row))
            next_column = 0
        if column > next_column:
            runs.append((marks[0], column - next_column))
        runs.append((marks[colour], 1))
        next_row, next_column = row, column + 1

    lines = [f"x = {width}, y = {height}, rule = {'B3/S23' if plain else RULE_NAME}", ""]
    for mark, alike in groupby([*runs, ("!", 1)], itemgetter(0)):
        length = sum(length for _, length in alike)
        word = f"{length}{mark}" if length > 1 else mark
        if len(lines[-1]) + len(word) > _LINE_LENGTH:
            lines.append("")
        lines[-1] += word
    return "\n".join(lines) + "\n"


def _write_picture(cells: dict[Cell, int], height: int, width: int) -> str:
    if height * width > limits.BOARD_CELLS:
        raise BadInput(f"the cells span {height:,} by {width:,}, too much for a .cells picture: use RLE")
    marks = ".O" if set(cells.values()) <= {1} else ".ABCD"
    rows = [["."] * max(width, 1) for _ in range(max(height, 1))]
    for (row, column), colour in cells.items():
        rows[row][column] = marks[colour]
    return "".join("".join(row) + "\n" for row in rows)
