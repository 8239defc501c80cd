"""The verbs that are about all the tilings at once: list them, draw them at random, or give probabilities."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import chain, islice, repeat
from math import prod
from operator import attrgetter
from random import Random
from typing import Any

from tilings.answers.outcomes import Untileable, unless_untileable
from tilings.budget import Budget, watched
from tilings.cover.encoding import Encoding, exact_cover, lacks_nothing
from tilings.cover.instance import ExactCover, pieces_of
from tilings.cover.placements import allowed_placements
from tilings.cover.symmetries import symmetries
from tilings.dispatch.count import count_problem
from tilings.dispatch.method import Method, choose, never, on_grid, on_polygon, plain_dimers
from tilings.dispatch.mixing import mixed, without_weights
from tilings.dispatch.solve import presolve, solve_problem
from tilings.engines import walks
from tilings.engines.frontier import listing
from tilings.engines.frontier.graph import FrontierGraph
from tilings.engines.frontier.plan import Plan
from tilings.engines.tables import Memo
from tilings.errors import BadInput
from tilings.formats.piece_spelling import parse_piece
from tilings.geometry.grid import Placement
from tilings.geometry.motions import Motion
from tilings.limits import seeded
from tilings.model import scaling
from tilings.model.cells import Piece, piece_on, placement_of
from tilings.model.problem import with_cells
from tilings.model.residual import Residual, residual_of, with_pieces
from tilings.model.tiling import Probabilities, Tiling, own_pieces, solution
from tilings.proofs.certificates import Certificate, Search
from tilings.solving.partial import is_hopeless
from tilings.special import dissections
from tilings.special.dominoes import coupling, kasteleyn, probabilities, shuffling
from tilings.special.dominoes import listing as domino_listing
from tilings.special.dominoes import sampling as domino_sampling
from tilings.special.rhombi import ensemble as rhombi
from tilings.special.rhombi import lozenges, points

Tilings = Iterator[list[Any]]
"""The pieces, placements or rhombi of one tiling after another."""


def _graph(cover: ExactCover, budget: Budget) -> FrontierGraph:
    return FrontierGraph(Plan(cover, budget), budget)


def _list_by_frontier(problem: Residual, budget: Budget, first: Sequence[Piece]) -> Tilings:
    """At each cell try the piece of `first`, then a gap, then the rest in sorted order."""
    cover, favourites = exact_cover(problem, budget), set(watched(first))
    options = sorted(
        watched(cover.options),
        key=lambda each: (favourites.isdisjoint(each.pieces), each.pieces and each.primary),
    )
    hopeless = partial(is_hopeless, Encoding(problem, quotas=True), budget)
    group = partial(symmetries, problem, budget)
    return map(pieces_of, listing.solutions(replace(cover, options=options), group, budget, hopeless))


def _list_by_cuts(problem: Residual, budget: Budget, first: Sequence[Piece]) -> Tilings:
    given = [piece.cells for piece in first]
    return chain([given], (each for each in dissections.listing(problem, budget) if sorted(each) != given))


def _draw_by_frontier(problem: Residual, budget: Budget, rng: Random) -> Tilings:
    return map(pieces_of, walks.random_paths(_graph(exact_cover(problem, budget), budget), budget, rng))


def _chances_by_frontier(problem: Residual, budget: Budget) -> dict[Placement, Fraction] | None:
    found = walks.marginals(_graph(exact_cover(problem, budget), budget), budget)
    chances = {placement_of(piece): chance for option, chance in found.items() for piece in option.pieces}
    return chances if found else None


def _draw_by_mixing(
    problem: Residual, budget: Budget, rng: Random, steps: int | None = None
) -> Iterator[Tiling[Any]]:
    if isinstance(start := solve_problem(without_weights(problem), budget), Tiling):
        yield from mixed(problem, start, budget, rng, steps)


def _list_scaled(problem: Residual, budget: Budget, first: Sequence[Piece]) -> Tilings:
    smaller = scaling.scaled(problem)
    found = (smaller.enlarged(list(each)) for each in list_solutions(smaller.coarse, budget))
    return chain([list(first)], (each for each in found if each != first))


def _draw_scaled(problem: Residual, budget: Budget, rng: Random) -> Tilings:
    coarse = (smaller := scaling.scaled(problem)).coarse
    found = choose(SAMPLING, coarse).run(coarse, budget, rng)
    return (smaller.enlarged(list(solution(coarse, each))) for each in found)


def _chances_scaled(problem: Residual, budget: Budget) -> dict[Placement, Fraction] | None:
    coarse = (smaller := scaling.scaled(problem)).coarse
    found = choose(PROBABILITIES, coarse).run(coarse, budget)
    return None if found is None else {smaller.cells(cells): p for cells, p in watched(found.items(), 16)}


# A listing is given the solver's tiling, and starts with it: alone, it could be lost in a wrong turn.
LISTING: tuple[Method[Callable[[Residual, Budget, Sequence[Any]], Tilings]], ...] = (
    Method("matching", "dominoes or lozenges with no rules", plain_dimers, domino_listing.generate),
    Method("cuts", dissections.SCOPE, lambda problem: not problem.has_shapes, _list_by_cuts, dissects=True),
    Method("scaled", scaling.SCOPE, scaling.applies, _list_scaled),
    Method("frontier", "any tiles on a grid board", on_grid, _list_by_frontier),
    Method("rhombi", "polygons", on_polygon, lambda problem, budget, _: rhombi.generate(problem, budget)),
)
# A sampler's draws are endless, unless there is no tiling. It is given a problem, a budget and a generator.
SAMPLING: tuple[Method[Callable[..., Iterator[Any]]], ...] = (
    Method(
        "shuffling",
        "dominoes on an Aztec diamond, none of weight 0",
        shuffling.applies,
        shuffling.draws,
        weighs=True,
    ),
    Method("rhombi", "polygons", lozenges.is_polygon, lozenges.draws),
    Method("cuts", dissections.SCOPE, dissections.applies, dissections.draws, dissects=True),
    Method("coupling", coupling.SCOPE, coupling.applies, coupling.draws, coupling.is_wide, weighs=True),
    Method(
        "kasteleyn",
        "dominoes on squares, flat or wrapped, or lozenges, with no rules",
        domino_sampling.applies,
        domino_sampling.draws,
        domino_sampling.pays,
        weighs=True,
    ),
    Method("scaled", scaling.SCOPE, scaling.applies, _draw_scaled),
    Method("frontier", "any tiles on a grid board", on_grid, _draw_by_frontier, weighs=True),
    Method(
        "mix",
        "any listed tiles on a grid board. It is not exact",
        on_grid,
        _draw_by_mixing,
        never,
        weighs=True,
    ),
)
# These may leave out the impossible placements, and give `None` if there is no tiling.
PROBABILITIES: tuple[Method[Callable[[Residual, Budget], Mapping[Any, Fraction] | None]], ...] = (
    Method("rhombi", "polygons", lozenges.is_polygon, lozenges.probabilities),
    Method(
        "kasteleyn",
        kasteleyn.SCOPE,
        kasteleyn.applies,
        probabilities.probabilities,
        weighs=True,
    ),
    Method("scaled", scaling.SCOPE, scaling.applies, _chances_scaled),
    Method("frontier", "any tiles on a grid board", on_grid, _chances_by_frontier, weighs=True),
)


def generate(problem: Residual, budget: Budget, up_to_symmetry: bool = False) -> Iterator[Tiling[Any]]:
    """The verb."""
    with_cells(problem.board)
    found = list_solutions(problem, budget)
    return budget.stream(first_of_each_class(problem, found, budget) if up_to_symmetry else found)


def list_solutions(problem: Residual, budget: Budget) -> Iterator[Tiling[Any]]:
    """The tilings, in the order that `generate` states."""
    if isinstance(first := solve_problem(problem, budget), Tiling):
        yield first
        if not problem.is_finished:
            rest = islice(choose(LISTING, problem).run(problem, budget, own_pieces(first)), 1, None)
            yield from map(partial(solution, problem), rest)


def first_of_each_class(
    problem: Residual, tilings: Iterable[Tiling[Any]], budget: Budget
) -> Iterator[Tiling[Any]]:
    """The tilings that no symmetry takes to an earlier one."""
    motions = _motions(problem, budget)
    numbers: Memo[Any, int] = Memo(lambda _: len(numbers))
    images = Memo[Any, list[int]](lambda piece: [numbers[move(piece)] for move in watched(motions, 256)])
    seen: set[tuple[int, ...]] = set()
    for found in tilings:
        least = min(map(sorted, zip(*map(images.__getitem__, watched(found.pieces, 64)))), default=[])
        if (name := tuple(least)) not in seen:
            seen.add(name)
            yield found


def _motions(problem: Residual, budget: Budget) -> list[Callable[[Any], Any]]:
    """Each symmetry, as a map of pieces to something that tells them apart."""
    if not problem.on_grid:
        return [motion.of_rhombus for motion in points.symmetries(problem.polygon)]
    if problem.is_finished:
        return [placement_of]
    return [partial(_moved, motion) for motion in symmetries(problem, budget)]


def _moved(motion: Motion, piece: Piece) -> Placement:
    return motion.of_placement(placement_of(piece))


def samples(
    problem: Residual,
    budget: Budget,
    seed: int | None = None,
    method: str | None = None,
    steps: int | None = None,
) -> Iterator[Tiling[Any]]:
    """The verb."""
    if method != "mix" and problem.on_grid and problem.has_shapes:
        budget.advice = (
            'the method mix (method="mix", or --method mix), which is quick at any size but not exact'
        )
    return budget.stream(map(unless_untileable, draw_solutions(problem, budget, seed, method, steps)))


def draw_solutions(
    problem: Residual, budget: Budget, seed: int | None, method: str | None, steps: int | None = None
) -> Iterator[Tiling[Any] | Certificate]:
    """Random tilings without end, or else why there is none. A bad seed or method is refused at once."""
    _require_measure(problem)
    rng, chosen = seeded(seed), choose(SAMPLING, problem, method)
    if steps is not None and chosen.name != "mix":
        raise BadInput(
            'steps belong to the method mix, and this sample is exact: leave them out, or name method="mix"'
        )

    def stream() -> Iterator[Tiling[Any] | Certificate]:
        if problem.is_finished:
            yield from repeat(solution(problem, []) if lacks_nothing(problem) else why_none(problem, budget))
        if not presolve(problem, budget):
            draws = chosen.run(problem, budget, rng, **({} if steps is None else {"steps": steps}))
            yield from (each if isinstance(each, Tiling) else solution(problem, each) for each in draws)
        yield why_none(problem, budget)

    return stream()


def chances(problem: Residual, budget: Budget, method: str | None = None) -> Probabilities:
    """The probability of every placement."""
    _require_measure(problem)
    chosen = choose(PROBABILITIES, problem, method)
    found: Mapping[Any, Fraction] | None
    if problem.is_finished:
        found = {} if lacks_nothing(problem) else None
    else:
        found = None if presolve(problem, budget) else chosen.run(problem, budget)
    if found is None:
        raise Untileable(why_none(problem, budget))
    asked, found = problem.asked, {**found, **dict.fromkeys(map(placement_of, problem.placed), Fraction(1))}
    if not asked.on_grid:
        return Probabilities(asked, found)
    laid = [piece_on(asked.grid, cells, asked.tiles[tile].name) for tile, cells in allowed_placements(asked)]
    pieces, zero = sorted(laid, key=attrgetter("cells", "unrolled")), Fraction(0)
    return Probabilities(asked, ((piece, found.get(placement_of(piece), zero)) for piece in watched(pieces)))


def joint_chance(problem: Residual, budget: Budget, pieces: object = None) -> Fraction:
    """The chance that a tiling has all of these pieces."""
    if not problem.on_grid or not isinstance(pieces, Iterable):
        raise BadInput("probability takes a board of cells and a list of pieces")
    placed = list(map(placement_of, problem.placed))
    more = {parse_piece(problem.asked, piece) for piece in pieces}.difference(placed)
    _require_measure(problem)
    if not (total := count_problem(problem, budget)[0]):
        raise Untileable(why_none(problem, budget))
    try:
        rest = residual_of(with_pieces(problem.asked, [*placed, *more]))
    except BadInput:  # they overlap, or are too many, or one has weight 0
        return Fraction(0)
    # What they leave is a board like any other, and so dominoes keep their determinant.
    return Fraction(count_problem(rest, budget)[0] * prod(map(problem.scaled_weight, more)), total)


def _require_measure(problem: Residual) -> None:
    with_cells(problem.board)
    if problem.weights and problem.weights.has_negatives:
        raise BadInput("a negative weight is no chance: only count takes one")


def why_none(problem: Residual, budget: Budget) -> Certificate:
    found = solve_problem(replace(problem, weights=None), budget)
    if isinstance(found, Certificate):
        return found
    assert problem.weights is not None, "one method found a tiling where another found none"
    note = "There are tilings, but each has a piece of weight 0."
    return Search(problem, method="weighing", note=note)
