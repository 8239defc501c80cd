"""Do a tiling and a proof settle an optimum between them? And do the bounds hold that a rule gives?"""

from collections.abc import Iterable
from fractions import Fraction
from math import gcd

from tilings.budget import Budget
from tilings.geometry.grid import Cell
from tilings.model.cells import Piece
from tilings.model.objective import Objective
from tilings.model.tiling import Tiling
from tilings.proofs.certificates import Proof
from tilings.proofs.checkers.space import Space


def optimum_violation(tiling: Tiling[Piece], value: int, objective: Objective, proof: Proof) -> str | None:
    """Check that the tiling has the value, and that the proof's problem takes in every better tiling."""
    problem, refuted, scores = tiling.problem, proof.residual, objective.scores
    space, sign = Space(problem), 1 if objective.sense == "most" else -1
    score = {form: scores[number] for form, number in space.all_forms}

    def worth(pieces: Iterable[Piece]) -> int:
        return sum(score[space.at_origin(piece.unrolled or piece.cells)] for piece in pieces)

    if (total := worth(tiling)) != value:
        return f"the tiling has {total}, not {value}"
    if refuted.asked != problem:
        return "the proof is about another board, or other tiles or rules"
    # The proof is about the pieces that are not placed, and every sum is a multiple of the scores' divisor.
    better = sign * (value - worth(problem.placed)) + gcd(*scores)
    gains = tuple(sign * each for each in scores)
    if refuted.target is None or refuted.target.gains != gains or refuted.target.least > better:
        return "the proof does not rule out the next better value"
    area = len(refuted.region)
    if problem.gaps and not refuted.gaps:
        densest = [gain * (area - 1) >= better * len(tile.cells) for gain, tile in zip(gains, problem.tiles)]
        if better <= 0 or any(densest):
            return "the proof allows no gaps, but a better tiling might have some"
    return None


def disjoint_violation(proof: Proof, budget: Budget) -> str | None:
    """Check that the places must all be blocked, that each needs a piece of its own, and what those cost."""
    problem, space = proof.residual, Space(proof.residual)
    if problem.target is None or not proof.places or any(len(tile.cells) > 1 for tile in problem.tiles):
        return "disjoint places bound the fewest pieces, if each piece has one cell"
    blocked = (tile for rule in problem.rules if rule.kind == "blocks" for tile in rule.tiles)
    forms = {form for tile in blocked for form in space.forms(tile)}
    free = set(problem.region.cells)
    for place in budget.watch(proof.places, "checking the proof"):
        if not place or space.at_origin(place) not in forms:
            return f"{place!s:.80} is not a tile that must be blocked"
        if len(free.intersection(landed := space.landing(place))) < len(place):
            return f"{place!s:.80} is off the free cells, or overlaps another place"
        free.difference_update(landed)
    gains, least = problem.target
    return None if max(gains) <= 0 and max(gains) * len(proof.places) < least else "there are too few places"


def corners_violation(proof: Proof, budget: Budget) -> str | None:
    """Check that at some rate for a corner, the board's corners and the tiles' surplus fall short."""
    problem, space = proof.residual, Space(proof.residual)
    is_apart = any(rule.name == "no-touch" for rule in problem.rules)
    if problem.target is None or max(problem.target.gains) <= 0 or not is_apart:
        return "corners bound the most pieces, under the rule no-touch"

    def corners(cells: Iterable[Cell]) -> list[Cell]:
        return list({corner for cell in cells for corner in space.corners(cell)})

    points = corners(budget.watch(problem.region, "checking the proof"))
    total, gains = len(set(space.landing(points, are_corners=True))), problem.target.gains
    tiles = [(gain, len(corners(tile.cells)), tile.most) for gain, tile in zip(gains, problem.tiles)]
    for rate in {Fraction(0), *(Fraction(max(gain, 0), own) for gain, own, _ in tiles)}:
        surplus = [(gain - rate * own, total if most is None else most) for gain, own, most in tiles]
        if rate * total + sum(each * most for each, most in surplus if each > 0) < problem.target.least:
            return None
    return "the board has corners enough for a better tiling"
