"""The other rectangles that a proof on one rules out, and the proof as it stands on them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tilings.geometry.grid import Cell, Symmetry
from tilings.model.family import Sides
from tilings.model.residual import Residual
from tilings.proofs.certificates import Case, Cases, Certificate, Periodic, Proof
from tilings.proofs.periods import Period
from tilings.proofs.repeating import Repeating, sides_of, spans_of


def scope_of(proof: Proof) -> tuple[Sides, ...] | None:
    """For each side, the lengths at which the same proof holds, if any side can grow.

    A pattern has its family. An argument near the first corner holds wherever the far edges are out of the
    reach of every tile that it speaks of.
    """
    problem, spans = proof.residual, spans_of(proof.residual)
    if proof.family:
        sides = proof.family.sides
    elif spans and isinstance(proof, Cases | Periodic) and not proof.tile_weights:
        cells = [case.cell for case in proof.cases] or list(proof.weights)
        needs = (max(axis) - span.start + problem.reach + 1 for axis, span in zip(zip(*cells), spans))
        sides = tuple(Sides(min(need, side), int(need <= side)) for need, side in zip(needs, sides_of(spans)))
    else:
        return None
    return sides if any(step for _, step in sides) else None


def holds(scope: Sequence[Sides], sides: Sequence[int]) -> bool:
    return all(
        side == first or (step and side > first and (side - first) % step == 0)
        for (first, step), side in zip(scope, sides, strict=True)
    )


def carried(proof: Certificate, scope: tuple[Sides, ...], problem: Residual) -> Certificate | None:
    """The proof on another board with the same first corner, if that is within its scope."""
    if (spans := spans_of(problem)) is None or not holds(scope, sides_of(spans)):
        return None
    if isinstance(proof, Periodic) and (family := proof.family):
        weights = Repeating(spans, Period.of_steps(family.period[::-1]), family.weights)
        return replace(proof, residual=problem, weights=dict(weights.items()), note="")
    return replace(proof, residual=problem, note="")


def turned(proof: Certificate, move: Symmetry, problem: Residual) -> Certificate:
    """The proof on the image of its board, under a turn or flip that keeps the tiles and the rules."""

    def moved(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple(sorted(map(move, cells)))

    changes: dict[str, Any] = {"family": None} if proof.family else {}
    if proof.weights:
        changes["weights"] = {move(cell): weight for cell, weight in proof.weights.items()}
    if proof.cases:
        changes["cases"] = tuple(
            Case(move(cell), tuple((moved(piece), following) for piece, following in options))
            for cell, options in proof.cases
        )
    return replace(proof, residual=problem, **changes)
