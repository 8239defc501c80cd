"""What the methods of public values call in the layers above them, as in `tiling.check()`.

Each name loads on first use. No other import may go upwards.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "difficulty": "dispatch.puzzle",
    "draw": "verbs.draw",
    "explain": "proofs.prose.explain",
    "explain_stored": "dispatch.check",
    "export": "formats.exports",
    "of_tiling": "special.dominoes.heights",
    "listed_pieces": "cover.encoding",
    "pose": "formats.options",
    "problem_in_words": "formats.problem_json",
    "tiling_text": "drawing.terminal",
    "verify": "dispatch.check",
    "with_labels": "proofs.prose.words",
    "write_letters": "formats.letters",
}

if TYPE_CHECKING:
    from tilings.cover.encoding import listed_pieces as listed_pieces
    from tilings.dispatch.check import explain_stored as explain_stored
    from tilings.dispatch.check import verify as verify
    from tilings.dispatch.puzzle import difficulty as difficulty
    from tilings.drawing.terminal import tiling_text as tiling_text
    from tilings.formats.conditions import GapsLike as GapsLike
    from tilings.formats.conditions import RulesLike as RulesLike
    from tilings.formats.conditions import WhereLike as WhereLike
    from tilings.formats.counted import CountedLike as CountedLike
    from tilings.formats.exports import export as export
    from tilings.formats.letters import write_letters as write_letters
    from tilings.formats.options import pose as pose
    from tilings.formats.piece_spelling import PlacedLike as PlacedLike
    from tilings.formats.problem_json import problem_in_words as problem_in_words
    from tilings.formats.spelling import BoardLike as BoardLike
    from tilings.formats.tile_spelling import TilesLike as TilesLike
    from tilings.formats.weight_spelling import WeightsLike as WeightsLike
    from tilings.proofs.prose.explain import explain as explain
    from tilings.proofs.prose.words import with_labels as with_labels
    from tilings.special.dominoes.heights import of_tiling as of_tiling
    from tilings.verbs.draw import draw as draw
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(name)
        return getattr(import_module(f"tilings.{_HOMES[name]}"), name)
