"""What the playground's tiles do on boards of every size, and on the plane."""

from functools import lru_cache
from typing import Any

from tilings.answers.outcomes import Impossible
from tilings.answers.survey import Survey
from tilings.browser.playground_setup import Setup, ask
from tilings.browser.protocol import Reply
from tilings.drawing.survey import REASONS, cell_of
from tilings.drawing.viewport import viewport_of
from tilings.formats.options import pose
from tilings.proofs.prose.plane import period_words
from tilings.proofs.prose.words import counted
from tilings.verbs.draw import draw
from tilings.verbs.survey import survey

SECONDS = 10
"""For each question, unless the reader has set a limit."""

PREFIXES = {"square": "", "triangular": "tri:", "hexagonal": "hex:"}

_latest_survey = lru_cache(maxsize=1)(survey)


def plane(setup: Setup) -> Reply:
    """A periodic tiling, or a patch that cannot be covered."""
    return _finding(setup, "The plane", "plane")


def chart(setup: Setup, up_to: int) -> Reply:
    """The survey's picture and its `frame`. Each of the `sizes` is m, n, its square, and its answer."""
    found, sizes = _survey(setup, up_to), []
    for (m, n), why in found._chart().items():
        verdict = "impossible, by " * isinstance(found[m, n], Impossible) + REASONS[why].words
        sizes.append((m, n, cell_of((m, n)), verdict))
    picture, text = draw(found, palette=setup["palette"]), " ".join(next(iter(found._findings().values())))
    return {"text": text, "svg": picture.svg(), "frame": viewport_of(picture._scene), "sizes": sizes}


def size(setup: Setup, up_to: int, m: int, n: int) -> Reply:
    """One size of the chart. If it is undecided, it gets the whole time to itself."""
    return _finding(setup, f"{m} by {n}", f"{m}x{n}", _survey(setup, up_to)[m, n])


def _survey(setup: Setup, up_to: int) -> Survey:
    family, seconds = PREFIXES[setup["kind"]] + "{m}x{n}", setup["time_limit"] or SECONDS
    rules, orient = tuple(setup["rules"]), setup["orient"]
    return _latest_survey(family, setup["tiles"], up_to=up_to, rules=rules, orient=orient, time_limit=seconds)


def _finding(setup: Setup, name: str, board: str, found: Any = None) -> Reply:
    """A tiling of a board or a proof, which is sought now unless it was `found` before."""
    if found is None:
        problem = pose(PREFIXES[setup["kind"]] + board, setup["tiles"], setup["rules"], setup["orient"])
        found = ask("solve", problem, setup["time_limit"] or SECONDS)
    svg = draw(found, palette=setup["palette"]).svg()
    if isinstance(found, Impossible):
        return {"title": f"{name} cannot be tiled", "text": found.proof.explain(), "svg": svg}
    text = period_words(found) if found.period else f"{counted(len(found), 'piece')}."
    return {"title": f"{name} can be tiled", "text": text, "svg": svg}
