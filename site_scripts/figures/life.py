"""What the Life page needs before Python has loaded, and its figure of the rule."""

import json

from markupsafe import Markup

from site_scripts.blocks import gallery
from tilings import rectangle
from tilings.browser.life import scatter
from tilings.drawing.boards import coloured_board
from tilings.drawing.outlines import square
from tilings.drawing.picture import Picture
from tilings.drawing.scene import Shapes
from tilings.games.life import read_pattern, step
from tilings.games.life.match import CELLS_A_ROUND, GENERATIONS, ROUNDS
from tilings.games.life.opponent import SHAPES, forms

_SITUATIONS = {
    "Two friends, two enemies": "A.B/.A./A.B",
    "Two friends, three enemies": "A.B/.AB/A.B",
    "Three of one colour": "A../A../A..",
    "Three of two colours": "A../A../..B",
}


def game() -> Markup:
    """The element that the page's script fills, with the opening board and the brushes."""
    setup = {
        "opening": scatter("torus", 48, colours=4, seed=7),
        "shapes": {name: forms(name) for name in SHAPES},
        "rounds": ROUNDS,
        "generations": GENERATIONS,
        "cellsARound": CELLS_A_ROUND,
    }
    return Markup('<div id="life" class="tl-game versus life" data-setup="{}"></div>').format(
        json.dumps(setup)
    )


def situations() -> Markup:
    """Four neighbourhoods, each with what the rule does to its middle cell."""
    pictures, labels = [], []
    for name, rows in _SITUATIONS.items():
        cells = read_pattern(rows.replace("/", "\n"))
        scene = coloured_board(rectangle(3, 3), {cell: f"tile{colour - 1}" for cell, colour in cells.items()})
        pictures.append(Picture(scene.plus(Shapes([square((1, 1))], stroke="accent", width=0.12))))
        fates = ("dies", "survives") if (1, 1) in cells else ("stays dead", "is born")
        labels.append(f"{name}: **{fates[(1, 1) in step(cells)]}**")
    return gallery(
        pictures,
        "The fate of the middle cell. A tie between friends and enemies is survived.",
        alt="Four neighbourhoods of three by three cells, in blue and amber.",
        labels=labels,
        width=84,
        columns=4,
    )
