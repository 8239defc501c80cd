"""What is known of an optimum while it is sought: the best tiling so far, and the best bounds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from tilings.budget import Budget
from tilings.model.objective import Objective
from tilings.model.residual import Residual, Target
from tilings.model.tiling import Tiling, own_pieces, solution
from tilings.portfolio import Task, sliced
from tilings.proofs.certificates import Certificate, Weighting
from tilings.proofs.finders.bounds import Bounder, without_slack_supplies
from tilings.proofs.finders.relaxation import Program


class Incumbent:
    """What it holds is true at every moment, so a limit loses nothing.

    `shown` gives a tiling as the caller sees it. Without that, a limit reports nothing of this work.

    Attributes:
        best: The best tiling so far.
        bound: No tiling has a greater gain, not counting that of any placed pieces.
    """

    def __init__(
        self,
        problem: Residual,
        objective: Objective,
        budget: Budget,
        shown: Callable[[Tiling[Any]], Tiling[Any]] | None = lambda found: found,
    ) -> None:
        self.problem, self.objective, self.budget = problem, objective, budget
        self.best: Tiling[Any] | None = None
        self.bounder = Bounder(problem, objective)
        self.gain, self.bound = 0, self.bounder.bound
        self.by_rule: Certificate | None = None  # a bound that a rule gives, if it was the best when found
        self.relaxed: tuple[int, Weighting, list[float]] | None = None  # a bound, its proof and its source
        self.is_relaxed = False  # as far as can be
        self.rounds, self._shown = 0, shown
        self._best_shown: Tiling[Any] | None = None

    def value(self, gain: int) -> int:
        """What a tiling with this gain is worth, its placed pieces included."""
        return self.objective.sign * (gain + self.objective.gain(self.problem, self.problem.placed))

    def offer(self, laid: Any, or_equal: bool = False) -> None:
        """Keep a tiling if it is better."""
        found = solution(self.problem, laid)
        gain = self.objective.gain(self.problem, own_pieces(found))
        if gain + or_equal > self.gain or self.best is None:
            self.best, self.gain, self._best_shown = found, gain, self._shown(found) if self._shown else None
            self.bounder.reached = gain
            self.tightest()

    def tightest(self) -> int:
        """The bound, brought up to date. A limit that is met from now on reports it."""
        self.bound = min(self.bound, self.bounder.bound)
        if not self._shown:
            return self.bound
        more = "more" if self.objective.sense == "most" else "fewer"
        none = "none that holds the placed pieces" if self.problem.placed else "none"
        self.budget.finding = (
            f"The best tiling found has {self.value(self.gain):,}, and {none} has {more} than "
            f"{self.value(self.bound):,}: the answer is one of these, or between them."
        )
        self.budget.best = self._best_shown, self.value(self.gain), self.value(self.bound)
        return self.bound

    @cached_property
    def tightening(self) -> Task[None]:
        return sliced(self.bounder.tighten(), self.budget, "looking for a bound")

    @cached_property
    def program(self) -> Program:
        return Program(without_slack_supplies(self.problem), self.objective)

    def relax(self, weights: Sequence[float]) -> None:
        """Keep some weights, made exact, if their bound is no worse."""
        bound, proof = self.program.proved(weights)
        if self.relaxed is None or bound <= self.relaxed[0]:
            self.relaxed = bound, replace(proof, residual=self.beyond(bound)), list(weights)
            self.bound = min(self.bound, bound)
            self.tightest()

    @property
    def best_weights(self) -> Certificate:
        """Of two that are as good, those that a person can follow."""
        is_better = self.relaxed and self.relaxed[0] < self.bounder.bound
        return self.relaxed[1] if self.relaxed and is_better else self.bounder.proof

    def proof_of_bound(self) -> Certificate:
        """The most readable of those that the best tiling meets."""
        if self.bounder.bound == self.gain:
            return self.bounder.proof
        if self.relaxed and self.relaxed[0] == self.gain:
            _, proof, weights = self.relaxed
            return replace(self.program.simplest(weights, self.gain) or proof, residual=proof.residual)
        return self.by_rule or self.bounder.proof

    def beyond(self, gain: int) -> Residual:
        """The problem whose target is to gain more."""
        return self.problem.aiming_at(Target(self.objective.gains, gain + self.objective.step))
