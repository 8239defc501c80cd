"""Tables of the reference pages, read from the package so that they cannot drift from it."""

import re
from argparse import SUPPRESS, Action, ArgumentParser
from collections.abc import Sequence
from typing import Any, cast

from markupsafe import Markup

from site_scripts.blocks import figure, gallery, picture, table
from site_scripts.paths import ROOT
from tilings import Picture, Region, board, limits, memory
from tilings.cli.arguments import build_parsers
from tilings.dispatch.method import Method, never
from tilings.drawing.boards import coloured_board
from tilings.drawing.scene import Label, Mark, Scene, Shapes, lines
from tilings.formats.tile_spelling import parse_tiles
from tilings.geometry.grids import GRIDS
from tilings.geometry.square import NAMED_TILES

_UNBROKEN = Markup('<span style="white-space: nowrap">{}</span>')


def named_tiles() -> Markup:
    """Every tile that has a name, as it lies before it is turned."""
    tiles = [parse_tiles(name, "fixed")[0] for name in NAMED_TILES]
    return gallery(
        [picture(tile, width=20 * Region(tile.cells).box.width + 8) for tile in tiles],
        'The named tiles, as they lie with `orient="fixed"`.',
        alt="; ".join(f"{name} is {picture}" for name, picture in NAMED_TILES.items()),
        labels=[f"`{name}`" for name in NAMED_TILES],
    )


def grids() -> Markup:
    """A small board of each grid, with its cells' coordinates."""
    boards = [_region(spelling) for spelling in ("tri:hexagon:1,1,1", "hex:hexagon:2", "2x2x2", "pyramid:2")]
    labelled = [
        coloured_board(each, {}, {cell: ",".join(map(str, cell)) for cell in each}) for each in boards
    ]
    return gallery(
        [picture(Picture(scene), width=width) for scene, width in zip(labelled, (200, 200, 320, 280))],
        "The coordinates of the cells.",
        alt="Six triangles, seven hexagons, two layers of four cubes and a pyramid of five balls, each cell "
        "with its coordinates.",
        labels=["`tri:hexagon:1,1,1`", "`hex:hexagon:2`", "`2x2x2`", "`pyramid:2`"],
    )


def text_pictures() -> Markup:
    """A board with a hole on each grid, as it is printed."""
    holes = {"tri:triangle:4": (2, 0), "hex:hexagon:2": (1, 1), "2x2x3": (1, 0, 1), "torus:3x4": (1, 1)}
    holes |= {"moebius:3x4": (0, 1), "pyramid:3": (2, 1, 1)}
    texts = [_region(spelling).without(hole).text() for spelling, hole in holes.items()]
    block = Markup('<pre><code style="padding-right: 3.5em">{}</code></pre>')  # room for the copy button
    blocks = Markup("").join(block.format(text) for text in texts)
    return Markup('<div style="display: flex; flex-wrap: wrap; column-gap: 1em">{}</div>').format(blocks)


def _region(spelling: str) -> Region:
    return cast(Region, board(spelling))


def pentomino_forms() -> str:
    """How many pentominoes there are in each orientation mode, in words."""
    free, one_sided, fixed = (len(parse_tiles("pentominoes", how)) for how in ("free", "one-sided", "fixed"))
    return f"{free}, {one_sided} and {fixed}"


def link_limit(name: str) -> int:
    """A constant of the script that packs links."""
    [digits] = re.findall(rf"const {name} = ([\d_]+);", (ROOT / "docs/assets/js/state.js").read_text("utf-8"))
    return int(digits)


def size_limits() -> Markup:
    """What is refused at once."""
    return table(
        ["What", "At most"],
        [
            ("Cells of a board, or rhombi of a polygon", f"{limits.BOARD_CELLS:,}"),
            ("A row or column number, either way from 0", f"{limits.COORDINATE:,}"),
            ("Unit steps around a polygon", f"{limits.POLYGON_EDGES:,}"),
            ("Side lengths of a zonogon", f"{limits.POLYGON_DIRECTIONS:,}"),
            ("Cells of a tile", f"{limits.TILE_CELLS:,}"),
            ("Places in a rule of your own", f"{limits.RULE_PLACES:,}"),
            (
                "Cells of the `polyforms`",
                ", ".join(f"{grid.largest_polyform} {name}" for name, grid in GRIDS.items()),
            ),
            ("Tiles of a set", f"{limits.TILES:,}"),
            ("Cells of all the `squares` or `rectangles` that fit", f"{limits.SIZED_SET_CELLS:,}"),
            ("Pictures in a gallery", f"{limits.GALLERY:,}"),
            ("Digits of an exact count by a formula or a recurrence", f"{limits.COUNT_DIGITS:,}"),
            ("Terms of a table", f"{limits.TERMS:,}"),
            ("Characters of a picture", f"{limits.PICTURE_CHARACTERS:,}"),
            ("Bytes of a file", f"{limits.FILE_BYTES:,}"),
            ("Levels of nesting in JSON", f"{limits.JSON_DEPTH:,}"),
        ],
    )


def default_memory() -> str:
    """The default memory limits, in words."""
    return f"{memory.NATIVE_LIMIT_MB} MB, or {memory.BROWSER_LIMIT_MB} MB in the browser"


def commands() -> Markup:
    """Each command and what it does."""
    return table(
        ["Command", "What it does"], [(f"`{name}`", _help(p.description)) for name, p in _verbs().items()]
    )


def flags() -> Markup:
    """Each flag once, with the commands that take it."""
    takers: dict[tuple[str, str | None], list[str]] = {}
    for name, parser in _verbs().items():
        for action in parser._actions:
            if action.dest != "help" and action.help != SUPPRESS:
                takers.setdefault((_usage(action), action.help), []).append(name)
    return table(
        ["Argument", "Meaning, and the commands that take it"],
        [
            (usage, Markup('{}<br><span class="tl-hint">{}</span>').format(_help(meaning), ", ".join(names)))
            for (usage, meaning), names in takers.items()
        ],
    )


def _help(text: str | None) -> Markup:
    """Help text as HTML. Markdown would turn the two hyphens of a flag into a dash."""
    parts = re.split(r"(`[^`]+`|--[a-z-]+)", text or "")
    return Markup().join(
        Markup("<code>{}</code>").format(part.strip("`")) if i % 2 else part for i, part in enumerate(parts)
    )


def _verbs() -> dict[str, ArgumentParser]:
    return build_parsers()[1]


def _usage(action: Action) -> Markup:
    words = " ".join(filter(None, [", ".join(action.option_strings), str(action.metavar or "")]))
    return Markup("<code>{}</code>").format(Markup(" ").join(map(_UNBROKEN.format, words.split())))


def methods(rows: Sequence[Method[Any]]) -> Markup:
    """A verb's table of methods, in its order of preference."""
    return table(
        ["Method", "For"],
        [(f"`{row.name}`", row.scope + " (only when named)" * (row.preferred is never)) for row in rows],
    )


def architecture() -> Markup:
    """The package's folders, and the way that data goes through them."""
    boxes: dict[str, tuple[float, float, float, str]] = {
        "cli, browser, games": (0, 0, 14, "tile6"),
        "formats": (0, 2, 3.6, "tile5"),
        "verbs": (5.2, 2, 3.6, "tile1"),
        "drawing": (10.4, 2, 3.6, "tile5"),
        "dispatch": (0, 4, 14, "tile1"),
        "cover": (0, 6, 3, "tile10"),
        "engines": (4.8, 6, 3.2, "tile10"),
        "special, proofs": (9, 6, 5, "tile11"),
    }
    arrows = {
        "text": ((1.8, 1), (1.8, 2)),
        "problem": ((3.6, 2.5), (5.2, 2.5)),
        "answer": ((8.8, 2.5), (10.4, 2.5)),
        "picture": ((12.2, 2), (12.2, 1)),
        "instance": ((3, 6.5), (4.8, 6.5)),
    }
    marks: list[Mark] = [lines([[(7, 3), (7, 4)], *([(x, 5), (x, 6)] for x in (1.5, 6.4, 11.5))])]
    for name, (x, y, width, fill) in boxes.items():
        marks.append(Shapes([[(x, y), (x + width, y), (x + width, y + 1), (x, y + 1)]], fill, "edge"))
        marks.append(Label((x + width / 2, y + 0.5), name, 0.5, "edge"))
    for name, ((x0, y0), (x, y)) in arrows.items():
        dx, dy = (0.25 * ((b > a) - (b < a)) for a, b in ((x0, x), (y0, y)))
        marks.append(
            lines([[(x0, y0), (x, y)], [(x - dx - dy, y - dy - dx), (x, y), (x - dx + dy, y - dy + dx)]])
        )
        marks.append(Label(((x0 + x) / 2 + 0.95 * bool(dy), (y0 + y) / 2 - 0.5 * bool(dx)), name, 0.39))
    words = (
        "The command line, the browser and the games send text to formats, which gives a problem to the "
        "verbs. Dispatch turns it into an instance for the engines, or asks a special method or a finder of "
        "proofs. The answer goes to drawing."
    )
    return figure(Picture(Scene(marks, words)), alt=words)
