"""A search for a tiling and a search for a proof, taking turns so that neither answer is kept waiting."""

from contextlib import closing, suppress
from itertools import chain, repeat

from tilings.budget import Budget
from tilings.errors import GaveUp
from tilings.methods.search.branches import with_workers
from tilings.methods.search.outcome import Outcome
from tilings.methods.steps import Steps, in_step, within
from tilings.model.problem import Problem
from tilings.proofs.finders.schedule import find_proof
from tilings.proofs.finders.work import in_turns
from tilings.proofs.kinds import Proof

TURNS_AFTER_THE_SEARCH = 1500


def race(problem: Problem, search: Steps[Outcome], budget: Budget) -> Proof | Outcome:
    """A proof with weights if one turns up, and otherwise how the search ended."""
    finder = in_turns(find_proof(problem, budget), budget)
    with closing(with_workers(search, problem, budget)) as helped:
        while (outcome := within(helped, 1)) is None:
            if (proof := within(finder, 1)) is not None:
                return proof
    if outcome.placements is None:
        # The answer is known, but an argument is worth a short wait. A limit met now loses nothing.
        # If workers cut the search short, the finder still gets its turns, so the proof is the same.
        with suppress(GaveUp):
            return in_step(finder, chain(repeat(None, TURNS_AFTER_THE_SEARCH), search)) or outcome
    return outcome
