"""The playground's questions. Each takes the page's `Setup`, and answers in words and a drawing."""

import json
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from tilings.answers.outcomes import Impossible, Optimum
from tilings.browser.playground_setup import (
    Setup,
    are_prices,
    ask,
    colour_of,
    gaps_in_words,
    has_heights,
    labels_of,
    problem_of,
    weights_of,
)
from tilings.browser.protocol import Reply, emit, emit_progress, why_given_up
from tilings.budget import Budget, GaveUp, Progress
from tilings.drawing.charts import chart_of
from tilings.drawing.colours import Colours
from tilings.drawing.markup import Markup
from tilings.drawing.picture import Picture
from tilings.drawing.scene import Scene, Shapes
from tilings.drawing.viewport import viewport_of
from tilings.errors import BadInput
from tilings.formats.weight_spelling import number_text
from tilings.model.problem import Setting, amended
from tilings.model.tiling import Tiling
from tilings.proofs.certificates import Proof, weighs_nothing
from tilings.verbs import table
from tilings.verbs.draw import scene_of

T = TypeVar("T")

_latest: dict[object, tuple[str, Any]] = {}


def _kept(find: Callable[..., T], setup: Setup, *details: object) -> T:
    """`find(setup, *details)`. Its latest answer is kept, so that another view costs only the drawing."""
    idle = dict.fromkeys(("up_to_symmetry", "time_limit", "colour", "palette", "view"))
    question = json.dumps([{**setup} | idle, details])
    if find not in _latest or _latest[find][0] != question:
        _latest[find] = question, find(setup, *details)
    answer: T = _latest[find][1]
    return answer


def count(setup: Setup) -> Reply:
    """The number of tilings or, if `weighted`, their total weight, which may be negative or a fraction."""
    symmetric, weighted = setup["up_to_symmetry"], bool(weights_of(setup))
    if symmetric and weighted:
        raise BadInput("Weights cannot be counted up to symmetry: clear the weights, or Up to symmetry.")
    problem = problem_of(setup, "count")
    _, number, method, *_ = ask("count", problem, setup["time_limit"], up_to_symmetry=symmetric)
    return {
        "digits": number_text(number),
        "method": method,
        "up_to_symmetry": symmetric,
        "weighted": weighted,
    }


def solve(setup: Setup) -> Reply:
    """A tiling, or the proof that there is none."""
    if isinstance(answer := _kept(_found, setup, "solve", setup["time_limit"]), Impossible):
        return _proof(setup, answer.proof)
    return _tiling(setup, answer, "A tiling", _unweighted(setup))


def sample(setup: Setup, seed: int, method: str | None = None) -> Reply:
    """A random tiling, or the proof that there is none. The event "mixable" says if "mix" applies."""
    try:
        answer = _kept(_found, setup, "sample", setup["time_limit"], seed, method)
    except GaveUp as error:
        error._advice = "a smaller board"  # the package names an argument, for which the page has a button
        raise
    if isinstance(answer, Impossible):
        return _proof(setup, answer.proof)
    odds = "as likely as it is heavy" if weights_of(setup) else "equally likely"
    if answer.mixed is None:
        remark = f" Every tiling{_holding(setup)} was {odds}. Seed {seed}."
        return _tiling(setup, answer, "A random tiling", remark)
    remark = (
        f" One tiling was stirred for {_many(answer.mixed, 'step')} (method: mix). Not every tiling"
        f"{_holding(setup)} need be {odds}, and some may be out of reach. Seed {seed}."
    )
    return _tiling(setup, answer, "A mixed tiling: not an exact sample", remark) | {"kind": "mixed"}


def _found(
    setup: Setup, verb: str, time_limit: float | None, seed: int | None = None, method: str | None = None
) -> Any:
    problem = problem_of(setup, verb)
    if verb == "sample" and problem.on_grid and problem.has_shapes:
        emit("mixable")  # Cancel ends the worker, so the page must know beforehand
    return ask(verb, problem, time_limit, seed=seed, method=method)


def most(setup: Setup, of: str) -> Reply:
    """The most "pieces", "cells", copies of a tile or total of some prices, with a packing and its proof."""
    return _optimum(setup, "most", of)


def fewest(setup: Setup, of: str) -> Reply:
    return _optimum(setup, "fewest", of)


def _optimum(setup: Setup, sense: str, of: str) -> Reply:
    answer = _kept(_optimised, setup, sense, of, setup["time_limit"])
    if isinstance(answer, Impossible):
        return _proof(setup, answer.proof)
    if isinstance(answer, GaveUp):
        return _best_so_far(setup, answer.best, "Gave up", why_given_up(answer)) | {"reason": answer.reason}
    problem, placed = answer.tiling.problem, ", with those placed" * bool(setup.get("placed"))
    title = f"The {_sought(sense, of)}{placed}: {answer.value:,}"
    text = f"{gaps_in_words(problem)} {answer.proof.explain(labels_of(setup))}{_unweighted(setup)}"
    return {"kind": "optimum", "title": title, "text": text, "drawing": _drawing(setup, answer, problem)}


def _sought(sense: str, of: str) -> str:
    if are_prices(of):
        return f"{'highest' if sense == 'most' else 'lowest'} total price"
    copies = "copies of your tile" if "#" in of else f"copies of {of}"
    return f"{sense} " + {"pieces": "pieces", "cells": "cells covered"}.get(of, copies)


def _best_so_far(setup: Setup, best: Tiling[Any], title: str, why: str) -> Reply:
    text = f"{why} The picture is the best tiling found.{_unweighted(setup)}".lstrip()
    return _tiling(setup, best, title) | {"kind": "gave-up", "text": text}


def _optimised(setup: Setup, sense: str, of: str, time_limit: float | None) -> Any:
    """The verb's answer, or the `GaveUp` of a limit that was met with a tiling in hand."""
    problem, budget, told = problem_of(setup, sense, of), None, ""

    def report(progress: Progress) -> None:
        """Cancel ends the worker, so the page must have the best tiling beforehand."""
        nonlocal told
        emit_progress(progress)
        if budget and budget.best[0] and budget.finding != told:
            told = budget.finding
            emit("best", shown=_best_so_far(setup, budget.best[0], "Stopped", told))

    try:
        with Budget(time_limit, progress=report) as budget:
            return table.answer(sense, problem, budget, of=of)
    except GaveUp as error:
        if error.best is None:
            raise
        return error.with_traceback(None)  # whose frames hold the whole sweep


def probabilities(setup: Setup) -> Reply:
    """The heat map, or the proof that there is no tiling."""
    problem = problem_of(setup, "probabilities")
    if isinstance(chances := ask("probabilities", problem, setup["time_limit"]), Impossible):
        return _proof(setup, chances.proof)
    forced, impossible = (sum(chance == end for chance in chances.values()) for end in (1, 0))
    odds = ", by the weights" if weights_of(setup) else ""
    text = (
        f"How likely each placement is in a random tiling{_holding(setup)}{odds}. "
        f"Of {_many(len(chances), 'placement')}, forced: {forced:,}; impossible: {impossible:,}."
    )
    drawing = _drawing(setup | {"labels": []}, chances, problem)
    return {"kind": "heat", "title": "Heat map", "text": text, "drawing": drawing}


def browse(setup: Setup, index: int) -> Reply:
    """Tiling number `index`, from 0, in the order of `generate`, or past the end the `total` of them.

    The time limit is for each new tiling.
    """
    budget, tilings, seen = _kept(_listing, setup, setup["up_to_symmetry"])
    try:
        while len(seen) <= index:
            budget.restart(setup["time_limit"])
            if (tiling := next(tilings, None)) is None:
                return {"shown": None, "total": len(seen)}
            seen.append(tiling)
    except BaseException:
        del _latest[_listing]  # an iterator that has raised would pass for one that has ended
        raise
    return {"shown": _tiling(setup, seen[index], f"Tiling {index + 1:,}", _unweighted(setup)), "total": None}


def _listing(setup: Setup, up_to_symmetry: bool) -> tuple[Budget, Iterator[Tiling[Any]], list[Tiling[Any]]]:
    """A budget, the tilings still to come, and those that have come."""
    budget = Budget()
    return budget, table.answer("generate", problem_of(setup), budget, up_to_symmetry=up_to_symmetry), []


def board(setup: Setup) -> Reply:
    """The drawing of the board, with any pieces that are laid."""
    problem = problem_of(setup)
    if problem.placed:
        laid = Tiling(amended(problem, gaps=True), problem.placed)
        return _drawing(setup | {"colour": "auto", "view": "auto"}, laid, laid.problem)
    return _drawing(setup | {"view": "layers"}, problem, problem)


def _tiling(setup: Setup, tiling: Tiling[Any], title: str, remark: str = "") -> Reply:
    text, drawing = f"{_many(len(tiling), 'piece')}.{remark}", _drawing(setup, tiling, tiling.problem)
    return {"kind": "tiling", "title": title, "text": text, "drawing": drawing}


def _proof(setup: Setup, proof: Proof) -> Reply:
    title = "No way to finish" if proof.residual.placed else "Impossible"
    if weighs_nothing(proof):
        title = "Every tiling weighs 0"
    drawing = _drawing(setup, proof, proof.residual)
    return {"kind": "proof", "title": title, "text": proof.explain(labels_of(setup)), "drawing": drawing}


def _drawing(setup: Setup, thing: object, problem: Setting) -> Reply:
    """A picture. With `on_board`, its `frame` is in the board's coordinates, and it can be painted over.

    One that `has_views` would look different under another `view`, and one that `has_heights` can be
    coloured by height. A `key` comes apart too, since it must stay legible as the picture shrinks: its text
    is one unit high, and its `frame` is that of the picture without it.
    """
    scene = scene_of(thing, colour_of(setup, problem), setup["view"], markup=Markup(labels_of(setup)))
    colours, key = Colours(palette=setup["palette"]), None
    if scene.parts:
        body, legend = scene.parts
        width = viewport_of(legend).width
        key = {"svg": Picture(legend, colours).svg(), "width": width, "frame": viewport_of(body)}
    picture, in_space = Picture(scene, colours), problem.on_grid and problem.grid.dimension == 3
    return {
        "svg": picture.svg(),
        "tikz": picture.tikz(),
        "frame": viewport_of(scene),
        "on_board": not in_space and _holds_board(scene, thing, problem),
        "has_views": in_space and isinstance(thing, Tiling | Optimum),
        "has_heights": isinstance(thing, Tiling) and has_heights(problem),
        "key": key,
    }


def _holds_board(scene: Scene, thing: object, problem: Setting) -> bool:
    """Whether the scene has the board in its own place, as a gallery of small maps does not."""
    if isinstance(thing, Tiling) or thing is problem:
        return True
    if isinstance(thing, Optimum) or not problem.on_grid or scene.tour:
        return False
    border = chart_of(problem.region).outline(problem.region.cells)
    return any(isinstance(mark, Shapes) and mark.paths == border for mark in scene.marks)


def _holding(setup: Setup) -> str:
    return " that holds the placed pieces" if setup.get("placed") else ""


def _unweighted(setup: Setup) -> str:
    return " The weights play no part in this." if weights_of(setup) else ""


def _many(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
