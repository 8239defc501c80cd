"""Exact counts, tilings, and proofs that none exists.

>>> import tilings as tl
>>> tl.count("8x8")
12988816

The names in `__all__`, here and in the modules of `tilings.games`, are the public interface.
"""

from importlib import import_module
from typing import TYPE_CHECKING

# Each loads on first use, so that a process holds only what its questions need.
_HOMES = {
    "answers.outcomes": "Impossible Optimum Puzzle Untileable",
    "answers.recurrence": "Recurrence",
    "answers.survey": "Survey",
    "budget": "GaveUp Progress",
    "drawing.paper": "Booklet",
    "drawing.picture": "Picture",
    "errors": "BadInput TilingsError",
    "model.cells": "Piece",
    "model.polygon": "Polygon hexagon octagon zonogon",
    "model.problem": "Problem",
    "model.region": "Region aztec rectangle",
    "model.tile": "Tile",
    "formats.conditions": "rule",
    "model.tiling": "Rhombus Tiling",
    "proofs.certificates": "Proof",
    "verbs.board": "board polyforms read read_tiles",
    "verbs.booklet": "booklet",
    "verbs.draw": "draw",
    "verbs.questions": "count count_by fewest generate most probabilities probability puzzle recurrence "
    "sample samples solve",
    "verbs.storage": "from_json to_json",
    "verbs.survey": "survey",
}

if TYPE_CHECKING:
    from tilings.answers.outcomes import Impossible, Optimum, Puzzle, Untileable
    from tilings.answers.recurrence import Recurrence
    from tilings.answers.survey import Survey
    from tilings.budget import GaveUp, Progress
    from tilings.drawing.paper import Booklet
    from tilings.drawing.picture import Picture
    from tilings.errors import BadInput, TilingsError
    from tilings.formats.conditions import rule
    from tilings.model.cells import Piece
    from tilings.model.polygon import Polygon, hexagon, octagon, zonogon
    from tilings.model.problem import Problem
    from tilings.model.region import Region, aztec, rectangle
    from tilings.model.tile import Tile
    from tilings.model.tiling import Rhombus, Tiling
    from tilings.proofs.certificates import Proof
    from tilings.verbs.board import board, polyforms, read, read_tiles
    from tilings.verbs.booklet import booklet
    from tilings.verbs.draw import draw
    from tilings.verbs.questions import (
        count,
        count_by,
        fewest,
        generate,
        most,
        probabilities,
        probability,
        puzzle,
        recurrence,
        sample,
        samples,
        solve,
    )
    from tilings.verbs.storage import from_json, to_json
    from tilings.verbs.survey import survey
else:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return globals().setdefault(name, getattr(import_module(f"tilings.{home}"), name))
        raise AttributeError(f"module 'tilings' has no attribute {name!r}", name=name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "2.0.0"

__all__ = [
    "BadInput",
    "Booklet",
    "GaveUp",
    "Impossible",
    "Optimum",
    "Picture",
    "Piece",
    "Polygon",
    "Problem",
    "Progress",
    "Proof",
    "Puzzle",
    "Recurrence",
    "Region",
    "Rhombus",
    "Survey",
    "Tile",
    "Tiling",
    "TilingsError",
    "Untileable",
    "aztec",
    "board",
    "booklet",
    "count",
    "count_by",
    "draw",
    "fewest",
    "from_json",
    "generate",
    "hexagon",
    "most",
    "octagon",
    "polyforms",
    "probabilities",
    "probability",
    "puzzle",
    "read",
    "read_tiles",
    "rectangle",
    "recurrence",
    "rule",
    "sample",
    "samples",
    "solve",
    "survey",
    "to_json",
    "zonogon",
]
