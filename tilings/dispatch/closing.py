"""Close the gap between an optimum's best tiling and its bound: a portfolio that works on both at once.

from below   a sweep with ever wider beams, windows laid again, and a search for a tiling at the bound
from above   repeating weights, weights from the linear program, and the counts that some rules give
"""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import ceil
from typing import Any

from tilings.cover.encoding import exact_cover
from tilings.cover.instance import GAP, Option, pieces_of
from tilings.dispatch.incumbent import Incumbent
from tilings.dispatch.solve import solve_problem
from tilings.engines.frontier import cheapest
from tilings.engines.frontier.plan import Plan
from tilings.geometry.grid import Placement, Shape, extent
from tilings.limits import seeded
from tilings.model.cells import placement_of
from tilings.model.objective import Objective
from tilings.model.problem import posed
from tilings.model.residual import residual_of
from tilings.model.rules import BLOCKS, NO_TOUCH
from tilings.model.tile import Tile, allows, supplied, supply_sum
from tilings.model.tiling import own_pieces
from tilings.portfolio import Entry, Task, Work, finish, portfolio, sliced, within
from tilings.proofs.certificates import Certificate, Corners, Disjoint, Search
from tilings.proofs.finders.bounds import corner_bound
from tilings.proofs.finders.relaxation import MOST_ENTRIES, entries_of
from tilings.proofs.finders.schedule import MOST_CELLS_WEIGHTED
from tilings.solving import blocks, improving
from tilings.special.constructions import construct

_WIDE = 400  # cells
_FIRST_BEAM = 8
_BYTES_PER_PLACEMENT = 600
_SLICES_FOR_A_PACKING = 300
_SWEEPS_TO_A_SLICE = 3  # the sweep is sure to end, so it gets most of the time
_HEAD_START = 100  # turns, in which the sweep settles a small board alone
_NARROW = 13  # cells across. The sweep is then likely to end, and the search gets only a few turns
_ROUNDS_TO_A_SEARCH = 20
_RELAXING_SHARE, _IMPROVING_SHARE = 3, 10


def close_gap(work: Incumbent) -> Task[Certificate]:
    """Why nothing beats the best tiling that it leaves in `work`, or why there is none."""
    problem, budget = work.problem, work.budget
    first = solve_problem(problem, budget)
    if isinstance(first, Certificate):
        return first
    work.offer(own_pieces(first))
    finish(sliced(work.bounder.by_area(), budget, "bounding"))
    _bound_by_rule(work)
    is_narrow = len(problem.region) <= _NARROW * max(map(len, extent(problem.region)))
    delay = -(-_HEAD_START // _SWEEPS_TO_A_SLICE) * is_narrow
    by_windows = not is_narrow and problem.area > _WIDE and improving.applies(problem)
    searched: Certificate | None = yield from (
        portfolio(
            Entry(_until_met(work), is_complete=True),
            Entry(_meeting(work, _ROUNDS_TO_A_SEARCH if is_narrow else 1), delay=delay),
            Entry(work.tightening, delay=delay),
            Entry(
                sliced(_relaxing(work), budget, "looking for a bound"),
                share=_RELAXING_SHARE,
                delay=delay + _HEAD_START // 4,
            ),
            Entry(
                sliced(_improving(work, by_windows), budget, "improving"),
                share=_IMPROVING_SHARE,
                delay=_HEAD_START // 2,
            ),
            Entry(sliced(_sweeps(work), budget, "sweeping"), share=1 if by_windows else _SWEEPS_TO_A_SLICE),
        )
    )
    if searched is None or work.gain == work.tightest():
        return work.proof_of_bound()
    work.bound = work.gain
    return searched


def _until_met(work: Incumbent) -> Task[None]:
    while work.gain < work.tightest():
        work.rounds += 1
        yield


def _sweeps(work: Incumbent) -> Work[Certificate]:
    """Sweep with ever wider beams until one is exact."""
    placements = len(work.problem.region) * len(work.problem.tile_of_shape)
    yield 30 * placements  # what the plan will cost
    work.budget.reserve(_BYTES_PER_PLACEMENT * placements, "planning")
    plan, beam = Plan(exact_cover(work.problem, work.budget), work.budget), _FIRST_BEAM
    while True:
        cost, allowed = _reduced_costs(work.best_weights, work.gain + work.objective.step)
        swept = yield from cheapest.sweep(plan, cost, allowed, beam, work.budget)
        before = work.gain
        for options in work.budget.watch(swept.solutions, "comparing tilings", 1):
            work.offer(pieces_of(options))
        if swept.is_exact:
            return Search(work.objective.beating(work.problem, work.gain), "frontier", swept.states)
        beam *= 4 if work.gain > before else 8


def _improving(work: Incumbent, is_wanted: bool) -> Work[None]:
    """On a board too wide for the sweep to get far, one window after another."""
    problem, random = work.problem, seeded(0)
    while is_wanted and work.best is not None:
        waste, _ = _reduced_costs(work.best_weights, work.gain)
        found = yield from improving.relaid(problem, own_pieces(work.best), random, waste, work.budget)
        if found is not None:
            work.offer(found, or_equal=True)


def _reduced_costs(proof: Certificate, least: int) -> tuple[Callable[[Option], int], int]:
    """By how much each option breaks a bound's weights, and how much a tiling of gain `least` may in all."""
    problem, weights, scale = proof.residual, proof.weights, proof.target_weight
    assert problem.target is not None
    of_tiles = proof.tile_weights or (0,) * len(problem.tiles)
    own = {
        k: weight - scale * gain for k, (weight, gain) in enumerate(zip(of_tiles, problem.target.gains))
    } | {GAP: 0}

    def cost(option: Option) -> int:
        return own[option.secondary[0]] + sum([weights.get(cell, 0) for cell in option.primary])

    return cost, sum(weights.values()) + supply_sum(problem.tiles, of_tiles) - scale * least


def _meeting(work: Incumbent, rounds_a_slice: int) -> Task[None]:
    """`_meet`, for the bound as it stands."""
    meeting = _meet(work, aimed_at := work.bound)
    for rounds in count():
        if aimed_at != work.bound:
            meeting = _meet(work, aimed_at := work.bound)
        within(meeting, rounds % rounds_a_slice == 0)
        yield


def _meet(work: Incumbent, gain: int) -> Task[None]:
    """Look for a tiling with this gain, as a matter of one tile's supply. This scales best."""
    problem, (number, copies) = work.problem, _supply_for(work, gain)
    tile = problem.tiles[number]
    if allows(tile, copies):
        tiles = tuple(supplied(each, copies, copies) if each is tile else each for each in problem.tiles)
        exact = replace(work.objective.beating(problem, gain - work.objective.step), tiles=tiles, target=None)
        pieces: Any = construct(exact, work.budget)
        if pieces is None:
            pieces = (yield from blocks.search(exact, work.budget)).pieces
        if pieces is not None:
            work.offer(pieces)


def _supply_for(work: Incumbent, gain: int) -> tuple[int, int]:
    """A tile, and a number of its copies that ensures this gain however the other cells are covered."""
    problem, gains = work.problem, work.objective.gains
    scored = [number for number, each in enumerate(gains) if each]
    if len(scored) == 1:
        return scored[0], gain // gains[scored[0]]
    per_cell = [Fraction(each, len(tile.cells)) for each, tile in zip(gains, problem.tiles)]
    best, worst = per_cell.index(max(per_cell)), min(per_cell + [Fraction(0)] * problem.gaps)
    edge = (per_cell[best] - worst) * len(problem.tiles[best].cells)
    return best, ceil((gain - worst * len(problem.region)) / edge) if edge else 0


def _relaxing(work: Incumbent) -> Work[None]:
    """On a board too large for the exact simplex method, weights by scaling."""
    if len(work.problem.region) > MOST_CELLS_WEIGHTED and entries_of(work.problem) <= MOST_ENTRIES:
        yield 10 * entries_of(work.problem)  # what the program will cost
        for stage in work.program.ever_cooler():
            if work.is_relaxed:
                return
            work.relax((yield from stage))
            yield 4 * entries_of(work.problem)


def _bound_by_rule(work: Incumbent) -> None:
    """Weights know nothing of rules. Two have a count of their own that often settles the matter."""
    problem, objective = work.problem, work.objective
    blocked = [shape for rule in problem.rules if rule.kind == BLOCKS for shape in rule.shapes]
    if objective.sense == "most" and any(rule.name == NO_TOUCH.name for rule in problem.rules):
        bound = corner_bound(problem, objective)
        proof: Certificate = Corners(work.beyond(bound))
    elif objective.sense == "fewest" and blocked and all(len(tile.cells) == 1 for tile in problem.tiles):
        places = _packing_of(work, blocked)
        bound = max(objective.gains) * len(places)
        proof = Disjoint(work.beyond(bound), places)
    else:
        return
    if bound < work.tightest():
        work.bound, work.by_rule = bound, proof


def _packing_of(work: Incumbent, shapes: list[Shape]) -> tuple[Placement, ...]:
    """As many of these as are soon found to fit. Any number is a bound."""
    problem, name = work.problem, work.problem.grid.plane.name
    tiles = [Tile(shape, grid=name, connected=False) for shape in dict.fromkeys(shapes)]
    if problem.grid.is_twisted:  # there a tile cannot be held to one way of lying
        tiles = [tile for rule in problem.rules if rule.kind == BLOCKS for tile in rule.tiles]
    packing = residual_of(
        posed(problem.board, tiles, problem.orient if problem.grid.is_twisted else "fixed", (), gaps=True)
    )
    packed = Incumbent(packing, Objective("most", (1,) * len(packing.tiles)), work.budget, shown=None)
    within(close_gap(packed), _SLICES_FOR_A_PACKING)
    return tuple(map(placement_of, packed.best or ()))
