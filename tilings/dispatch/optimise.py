"""The most or the fewest: a tiling, and a proof that none does better."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from tilings.answers.outcomes import Impossible, Optimum
from tilings.budget import Budget, GaveUp
from tilings.dispatch.closing import close_gap
from tilings.dispatch.incumbent import Incumbent
from tilings.dispatch.method import Method, choose, never, on_grid
from tilings.dispatch.solve import solve_problem
from tilings.engines import integer_programs
from tilings.engines.integer_programs import Model
from tilings.formats.counted import CountedLike, parse_objective
from tilings.model import scaling
from tilings.model.cells import Piece, placement_of
from tilings.model.objective import Objective
from tilings.model.residual import Residual
from tilings.model.tiling import Tiling, own_pieces, solution
from tilings.portfolio import Task, finish, sliced, within
from tilings.proofs.certificates import Certificate, Search
from tilings.proofs.checkers.tilings import tiling_violation
from tilings.proofs.finders.bounds import cover_proof
from tilings.proofs.finders.cases import simplest_proof
from tilings.proofs.finders.quick import quick_proof
from tilings.proofs.finders.relaxation import MOST_ENTRIES, entries_of
from tilings.proofs.finders.schedule import find_proof
from tilings.solving.integer_program import branch_and_bound
from tilings.special.dominoes.matching import dominoes, maximum_matching

_READABLE = 900  # cells. Up to here a proof is worth finding on the board as it was given
_SLICES_FOR_A_PROOF = 500
_SLICES_FOR_A_SHORT_PERIOD = 40  # whose bound reads better than any other proof
_ROUNDS_BEFORE_HIGHS = 45
_OUR_SHARE = 0.25  # of the time, while HiGHS runs


def optimise(
    sense: str, problem: Residual, budget: Budget, of: CountedLike = None, method: str | None = None
) -> Optimum | Impossible:
    """The verb "most" or "fewest"."""
    work = Incumbent(problem, parse_objective(problem, sense, of), budget)
    proof = _run(work, method)
    if work.best is None:
        return Impossible(proof)
    return Optimum(work.value(work.gain), work.best, proof, work.objective)


most, fewest = partial(optimise, "most"), partial(optimise, "fewest")


def reaches_target(problem: Residual, budget: Budget) -> bool:
    """Whether some tiling has the gain that the problem's target asks."""
    assert problem.target is not None
    gains, least = problem.target
    objective = Objective("most" if max(gains) > 0 else "fewest", tuple(map(abs, gains)))
    work = Incumbent(replace(problem, target=None), objective, budget)
    _run(work, None if choose(METHODS, work.problem).name != "frontier" else "search")
    return work.best is not None and work.gain >= least


def _run(work: Incumbent, method: str | None = None) -> Certificate:
    """Why nothing beats `work.best`; or if that is still `None`, why there is no tiling at all."""
    work.budget.advice = "a narrower board"
    chosen = choose(METHODS, work.problem, method)
    if not work.problem.is_finished:
        return chosen.run(work)
    if isinstance(found := solve_problem(work.problem, work.budget), Certificate):
        return found
    work.best = found
    return work.bounder.proof


def _by_matching(work: Incumbent) -> Certificate:
    """A maximum matching, which König's theorem certifies if the grid is bipartite."""
    problem = work.problem
    partner = maximum_matching(problem.region, work.budget)
    work.offer(dominoes(problem.grid, partner) if work.objective.sense == "most" else [])
    finish(sliced(work.bounder.by_area(), work.budget, "bounding"))
    if work.bounder.bound == work.gain:
        return work.bounder.proof
    target = work.objective.beating(problem, work.gain)
    if problem.grid.is_bipartite:
        return cover_proof(replace(target, gaps=True), partner)
    return _readable(work, Search(target, method="matching"))


def _by_scaling(work: Incumbent) -> Certificate:
    """The same question on the coarse grid, whose proof is not one about these cells."""
    smaller = scaling.scaled(work.problem)

    def enlarged(found: Tiling[Any]) -> Tiling[Any]:
        return solution(work.problem, smaller.enlarged(list(found)))

    _run(coarse := Incumbent(smaller.coarse, work.objective, work.budget, enlarged))
    if coarse.best is None:
        return Search(work.problem, method="scaled")
    work.best, work.gain, work.bound = enlarged(coarse.best), coarse.gain, coarse.gain
    return Search(work.beyond(work.gain), "scaled")


def _by_frontier(work: Incumbent) -> Certificate:
    """`_by_search`, and then a short wait for a proof that can be read."""
    proof = _by_search(work)
    if work.best is None or proof is work.by_rule:
        return proof
    work.bounder.settle(work.gain)
    with suppress(GaveUp):
        within(work.tightening, _SLICES_FOR_A_SHORT_PERIOD)
        if work.bounder.bound == work.gain:  # the weights may yet become a shading
            within(work.tightening, _SLICES_FOR_A_PROOF)
    if work.bounder.bound == work.gain:
        return work.bounder.proof
    return _readable(work, proof)


def _by_search(work: Incumbent) -> Certificate:
    """A portfolio of the sweep, a hunt for a lower bound, and a search for a tiling that meets it."""
    task = close_gap(work)
    if not integer_programs.is_at_hand(work.objective.gains) or entries_of(work.problem) > MOST_ENTRIES:
        return finish(task)
    while (proof := within(task, 1)) is None and work.rounds < _ROUNDS_BEFORE_HIGHS:
        pass
    return proof or _with_highs(work, task) or finish(task)


def _with_highs(work: Incumbent, task: Task[Certificate]) -> Certificate | None:
    """Its linear program, and then its branch and bound by turns with the task."""
    problem, budget, program = work.problem, work.budget, work.program
    if weights := integer_programs.duals(Model(program.columns, program.gains, program.bounds), budget):
        work.relax(weights)
        work.is_relaxed = True
    ended: list[Certificate] = []
    started, ours = monotonic(), 0.0

    def turn() -> bool:
        nonlocal ours
        while not ended and (work.gain == work.bound or ours < _OUR_SHARE * (monotonic() - started)):
            now = monotonic()
            ended.extend(filter(None, [within(task, 1)]))
            ours += monotonic() - now
        return bool(ended)

    def take(pieces: list[Piece]) -> None:
        laid = list(map(placement_of, [*pieces, *problem.placed]))
        if not ended and not tiling_violation(problem.asked, laid, budget):
            work.offer(pieces)

    if turn():
        return ended[0]
    assert work.best is not None
    most = branch_and_bound(problem, work.objective, own_pieces(work.best), take, turn, budget)
    if turn() if work.gain == work.bound else ended:
        return ended[0]
    if most is None or round(most) != work.gain:
        return None
    work.bound = work.gain
    return Search(work.objective.beating(problem, work.gain), "highs")


def _readable(work: Incumbent, searched: Certificate) -> Certificate:
    """The answer is known, but an argument is worth a short wait. A limit met now loses nothing."""
    target, budget = searched.residual, work.budget
    with suppress(GaveUp):
        if target.gaps != work.problem.gaps:  # to do better is to tile the board
            plain = replace(target, target=None)
            finder = sliced(find_proof(plain, budget), budget, "looking for a proof")
            if proof := quick_proof(plain, budget) or within(finder, _SLICES_FOR_A_PROOF):
                return simplest_proof(replace(proof, residual=target), budget)
        within(work.tightening, _SLICES_FOR_A_PROOF)
    return work.bounder.proof if work.bounder.bound == work.gain else simplest_proof(searched, budget)


def _packs_dimers(problem: Residual) -> bool:
    return (
        problem.gaps
        and len(problem.tiles) == 1
        and problem.unlimited
        and replace(problem, gaps=False).plain_dimers
    )


METHODS: tuple[Method[Callable[[Incumbent], Certificate]], ...] = (
    Method("matching", "dominoes or lozenges, with gaps and no rules", _packs_dimers, _by_matching),
    Method(
        "scaled",
        scaling.SCOPE,
        scaling.applies_to_packings,
        _by_scaling,
        lambda problem: problem.area > _READABLE,
    ),
    Method("frontier", "grid boards", on_grid, _by_frontier),
    Method("search", "grid boards, with no wait for a readable proof", on_grid, _by_search, never),
)
