"""Verify a tiling, a proof or a stored result."""

from dataclasses import replace
from typing import Any, NamedTuple

from tilings.answers.outcomes import Count, Impossible, Listing, Optimum, Puzzle
from tilings.answers.recurrence import Recurrence
from tilings.answers.stored import Answer
from tilings.answers.survey import Survey
from tilings.budget import Budget
from tilings.cover.strips import Strip
from tilings.dispatch.breakdown import count_by
from tilings.dispatch.count import count as count_again
from tilings.dispatch.count import count_problem
from tilings.dispatch.ensemble import first_of_each_class, why_none
from tilings.dispatch.families import count_member, recurrence
from tilings.dispatch.optimise import reaches_target
from tilings.dispatch.solve import orientation_note, search_finds_tiling
from tilings.engines.recurrences import term
from tilings.formats.weight_spelling import number_text
from tilings.model.cells import placement_of
from tilings.model.family import Family
from tilings.model.problem import Problem, amended
from tilings.model.residual import Residual, residual_of
from tilings.model.tiling import Tiling
from tilings.names import decimal_text
from tilings.proofs.certificates import Certificate, Proof, Search
from tilings.proofs.checkers.arguments import (
    CHECKERS,
    certificate_violation,
)
from tilings.proofs.checkers.optima import optimum_violation
from tilings.proofs.checkers.plane import periodic_violation
from tilings.proofs.checkers.polygons import polygon_violation
from tilings.proofs.checkers.search import has_tiling
from tilings.proofs.checkers.tilings import tiling_violation
from tilings.proofs.prose.explain import explain


class Verdict(NamedTuple):
    """Whether a result stands, with how it was checked or what is wrong. Truthy when it stands."""

    ok: bool
    reason: str

    def __bool__(self) -> bool:
        return self.ok


def check(answer: Answer | Proof, budget: Budget) -> Verdict:
    """Whether an answer is true."""
    match answer:
        case Tiling():
            return check_tiling(answer, budget)
        case Proof() | Impossible():
            return check_proof(answer.proof if isinstance(answer, Impossible) else answer, budget)
        case Optimum():
            return _check_optimum(answer, budget)
        case Puzzle():
            return _check_puzzle(answer.solution, budget)
        case Recurrence():
            return _check_recurrence(answer, budget)
        case Survey():
            return _check_survey(answer, budget)
        case Listing():
            return _check_list(answer, budget)
        case Count():
            return _check_count(answer, budget)


def verify(answer: Any, *limits: Any) -> bool:
    """The method `check` of every answer."""
    with Budget(*limits) as budget:
        return check(answer, budget).ok


def explain_stored(proof: Proof) -> str:
    """Words for a proof that was read in. They say only what is checked, and its note is found again."""
    assert isinstance(proof, Certificate)
    with Budget() as budget:
        if _is_long_search(proof, budget):
            return "This stored result rests on a long search. It shows nothing until check() repeats that."
        if not (verdict := check_proof(proof, budget)):
            return f"This stored proof is not valid, and shows nothing: {verdict.reason}."
        problem, note = proof.residual, ""
        if problem.weights and isinstance(proof, Search):
            return explain(why_none(problem, budget))
        if proof.note and problem.is_listed and not problem.target:
            note = orientation_note(problem, budget)
        return explain(replace(proof, note=note))


def _is_long_search(proof: Proof, budget: Budget) -> bool:
    problem = proof.residual
    if problem.on_plane:
        return True
    if not isinstance(proof, Search) or problem.weights or not problem.on_grid:
        return False
    return has_tiling(problem, budget) is None


def check_tiling(tiling: Tiling[Any], budget: Budget) -> Verdict:
    """Whether the pieces answer their problem."""
    problem = tiling.problem
    if problem.on_plane and tiling.period:
        violation = periodic_violation(problem, list(map(placement_of, tiling)), tiling.period)
        return Verdict(not violation, violation or "the pieces, repeated by the period, cover the plane once")
    if problem.on_grid:
        violation = tiling_violation(problem, list(map(placement_of, tiling)), budget)
    else:
        violation = polygon_violation(problem.polygon, tiling.pieces, budget)
    return Verdict(not violation, violation or "the pieces tile the board, within the supplies and the rules")


def check_proof(proof: Proof, budget: Budget) -> Verdict:
    """Whether the certificate rules out every tiling. The proof's note is not read."""
    if isinstance(proof, Search):
        return _search_again(proof.residual, budget)
    if violation := certificate_violation(proof, budget):
        return Verdict(False, violation)
    grows = proof.family and any(step for _, step in proof.family.sides)
    return Verdict(
        True, CHECKERS[type(proof)].success + ", here and on every board of the family" * bool(grows)
    )


def _check_optimum(claim: Optimum, budget: Budget) -> Verdict:
    """Whether the tiling has the value, and the proof rules out every better one."""
    if not (verdict := check_tiling(claim.tiling, budget)):
        return verdict
    if violation := optimum_violation(claim.tiling, claim.value, claim._objective, claim.proof):
        return Verdict(False, violation)
    verdict = check_proof(claim.proof, budget)
    rest = "and none does better" if verdict else "but the proof that none does better fails"
    return Verdict(verdict.ok, f"the tiling reaches {claim.value}, {rest}: {verdict.reason}")


def _check_puzzle(solved: Tiling[Any], budget: Budget) -> Verdict:
    """Whether this is the only tiling with its problem's placed pieces."""
    if not (verdict := check_tiling(solved, budget)):
        return verdict
    count, method = count_problem(_unweighted(solved.problem), budget)
    if count != 1:
        return Verdict(False, f"counting (method: {method}) gave {decimal_text(count)} solutions")
    return Verdict(
        True, f"the solution is valid, and counting (method: {method}) shows that it is the only one"
    )


def _unweighted(problem: Problem) -> Residual:
    return residual_of(amended(problem, weights=None))


def _check_recurrence(found: Recurrence, budget: Budget) -> Verdict:
    """Whether this is a family's generating function, in lowest terms."""
    problem, symmetric = residual_of(found.problem), found._up_to_symmetry
    if recurrence(problem, budget, symmetric) != found:
        return Verdict(False, "deriving the recurrence again gave another generating function")
    assert isinstance(problem.board, Family)
    first = Strip(problem, problem.board).first_long(2)  # the derivation counts those up to here directly
    for n in range(first + 2, first + 6):
        if count_member(problem, n, budget, "frontier", symmetric) != term(found._series, n, None, budget):
            return Verdict(False, f"counting the board for n = {n} gave another number")
    return Verdict(
        True,
        "the recurrence was derived again from the transfer matrix, and agrees with "
        f"a plain sweep of the boards for n = {first + 2} to {first + 5}",
    )


def _search_again(problem: Residual, budget: Budget) -> Verdict:
    if problem.weights is not None:
        if problem.weights.has_negatives or problem.target or count_problem(problem, budget)[0]:
            return Verdict(False, "weighing again did not show that every tiling has weight 0")
        return Verdict(True, "it was checked by weighing again: every tiling has weight 0")
    found = has_tiling(problem, budget) if problem.on_grid else None
    searcher = "the checker's own plain search"
    if found is None:
        search = reaches_target if problem.target else search_finds_tiling
        found, searcher = search(problem, budget), "the solver's search"
    if found:
        return Verdict(False, "searching again found a tiling")
    return Verdict(
        True, f"a search leaves no certificate, so it was checked by searching again, with {searcher}"
    )


def _check_survey(survey: Survey, budget: Budget) -> Verdict:
    decided = {size: found for size, found in survey._answers.items() if found is not None}
    for size, found in decided.items():
        if not (verdict := check(found, budget)):
            return Verdict(False, f"on {survey._name(size)}, {verdict.reason}")
    return Verdict(True, f"the tiling or the proof of each decided size ({len(decided):,} in all) is valid")


def _check_list(stored: Listing, budget: Budget) -> Verdict:
    for number, tiling in enumerate(stored.tilings, 1):
        if not (verdict := check_tiling(tiling, budget)):
            return Verdict(False, f"in tiling {number}, {verdict.reason}")
    valid = f"each tiling ({len(stored.tilings):,} in all) is valid"
    if stored.every_class and not stored.complete:
        problem = _unweighted(stored.problem)
        different = sum(1 for _ in first_of_each_class(problem, stored.tilings, budget))
        count, method = count_problem(problem, budget, up_to_symmetry=True)
        if not different == len(stored.tilings) == count:
            return Verdict(
                False, f"the list has {different:,} classes, and counting gave {decimal_text(count)}"
            )
        return Verdict(
            True, f"{valid}, and counting (method: {method}) shows that they are one of each class"
        )
    if not stored.complete:  # such as samples, which may repeat
        return Verdict(True, f"{valid}; that none is missing was not checked")
    first_seen: dict[frozenset[object], int] = {}
    for number, tiling in enumerate(budget.watch(stored.tilings, "looking for repeats", 1), 1):
        # As a set: one corner of a hexagon has several spellings, so equal tilings can sort differently.
        if (first := first_seen.setdefault(frozenset(tiling), number)) != number:
            return Verdict(
                False, f"the list claims to be complete, but tiling {number} repeats tiling {first}"
            )
    count, method = count_problem(_unweighted(stored.problem), budget)
    if count != len(stored.tilings):
        return Verdict(
            False,
            f"the list of {len(stored.tilings):,} claims to be complete, "
            f"but counting (method: {method}) gave {decimal_text(count)}",
        )
    return Verdict(True, f"{valid}, none repeats, and counting (method: {method}) shows that none is missing")


def _check_count(stored: Count, budget: Budget) -> Verdict:
    problem = residual_of(stored.problem)
    if stored.by:
        word, tile, orientation = map(stored.by.get, ("statistic", "tile", "orientation"))
        again = count_by(problem, budget, word, tile, orientation, stored.up_to_symmetry)
        if again.counts != stored.counts:
            return Verdict(
                False, "counting again gave other numbers than those into which the count is broken down"
            )
    else:
        again = count_again(problem, budget, None, stored.up_to_symmetry, stored.modulus)
    _, value, method, *_ = again
    if value != stored.value:
        return Verdict(
            False, f"counting again (method: {method}) gave {number_text(value)}, not the stored count"
        )
    return Verdict(
        True, f"a count has no certificate, so it was checked by counting again (method: {method})"
    )
