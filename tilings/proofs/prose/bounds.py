"""Why no tiling reaches a target, in words: the proof that goes with the most or the fewest."""

from dataclasses import replace
from math import gcd
from typing import NamedTuple

from tilings.model.objective import Objective
from tilings.model.residual import Residual
from tilings.model.rules import BLOCKS
from tilings.proofs.certificates import Proof, corner_counts
from tilings.proofs.patterns import Pattern, pattern_of
from tilings.proofs.prose.layouts import numbering
from tilings.proofs.prose.tallies import Claim, Tally, tally
from tilings.proofs.prose.words import cell_noun, copies, counted, either, grouped, listed, tile_noun


class Goal(NamedTuple):
    """A target, read as a bound: no tiling scores more than `limit`, or else none scores less."""

    problem: Residual
    scores: tuple[int, ...]
    at_most: bool
    limit: int

    @property
    def tiles(self) -> list[int]:
        """Those that score."""
        return [number for number, score in enumerate(self.scores) if score]

    @property
    def of_cells(self) -> bool:
        """Whether the score is of covered cells, and not of pieces."""
        return max(self.scores) > 1 and self.scores == tuple(len(tile.cells) for tile in self.problem.tiles)

    @property
    def of_prices(self) -> bool:
        """Whether it is neither of pieces nor of cells."""
        return max(self.scores) > 1 and not self.of_cells

    @property
    def beyond(self) -> int:
        """The nearest score that no tiling has."""
        return self.limit + gcd(*self.scores) * (1 if self.at_most else -1)

    @property
    def placed(self) -> int:
        """The score of the placed pieces, which `limit` leaves out."""
        return Objective("most", self.scores).gain(self.problem, self.problem.placed)

    def in_all(self) -> "Goal":
        """The same bound, with the placed pieces counted."""
        return self._replace(limit=self.limit + self.placed)

    def amount(self, number: int) -> str:
        """ "24 strips", "15 copies of L3", "96 covered cells", "a price of 45"."""
        if self.of_prices:
            return f"a price of {number}"
        if self.of_cells:
            return counted(number, f"covered {cell_noun(self.problem)}")
        return copies(self.problem, self.tiles, number)

    def verdict(self, tiling: str = "tiling") -> str:
        """ "no tiling has more than 24 strips"."""
        if self.of_prices:
            return f"no {tiling} costs {'more' if self.at_most else 'less'} than {self.limit}"
        if self.at_most and not self.limit:
            return f"no {tiling} has even {self.amount(1)}"
        if self.at_most:
            return f"no {tiling} has more than {self.amount(self.limit)}"
        return f"every {tiling} has at least {self.amount(self.limit)}"


def goal_of(problem: Residual) -> Goal:
    """What a proof about a problem with a target shows."""
    assert problem.target is not None
    gains, least = problem.target
    at_most, step = max(gains) > 0, gcd(*gains) or 1
    best = (least - 1) // step * step
    return Goal(problem, tuple(map(abs, gains)), at_most, best if at_most else -best)


def whole_board(problem: Residual) -> str:
    """The first sentence of a proof that allows no gaps, if that is because a better tiling has none."""
    goal, area = goal_of(problem), len(problem.region)
    sparse = (s * (area - 1) >= goal.beyond * len(tile.cells) for s, tile in zip(goal.scores, problem.tiles))
    if problem.gaps or not goal.at_most or any(sparse):
        return ""
    return (
        f"To have more than {goal.amount(goal.limit)}, a tiling would have to cover the whole board, "
        "with no gap."
    )


def bound_argument(proof: Proof) -> str:
    """A weighting in which the target has a weight: as a count if possible, or else as a sum."""
    pattern = pattern_of(proof)
    plain = bound_tally(proof, pattern)
    return plain.text if plain else _by_sums(proof, as_written(pattern))


def disjoint_argument(proof: Proof) -> str:
    """The pigeonhole: each marked place needs a piece, and no piece serves two."""
    problem, goal, number = proof.residual, goal_of(proof.residual), len(proof.places)
    names = listed([rule.about for rule in problem.rules if rule.kind == BLOCKS], "or")
    piece, price = tile_noun(problem), min(goal.scores)
    apart = ", and no two overlap" * (number > 1)
    return (
        f"The picture shows {counted(number, 'way')} to lay {names} on the board{apart}. To block one takes "
        f"a {piece} on it, and a {piece} covers only one {cell_noun(problem)}, so none blocks two. "
        f"That takes {counted(number, piece)}{f', each at a price of at least {price}' * goal.of_prices}."
    )


def corners_argument(proof: Proof) -> str:
    """A count of the corners that pieces keep to themselves."""
    problem, goal = proof.residual, goal_of(proof.residual)
    total, own = corner_counts(problem)
    counts = sorted({own[k] for k in goal.tiles})
    supplies = " within the supplies" * any(problem.tiles[k].most is not None for k in goal.tiles)
    return (
        f"Count the corners of the {cell_noun(problem)}s, each point once. The board has {total}. Pieces "
        f"that do not touch share none, and each {either(problem, goal.tiles)} has {listed(counts, 'or')}. "
        f"Any choice of tiles{supplies} that comes to {goal.amount(goal.beyond)} or more has more than "
        f"{counted(total, 'corner')}."
    )


def bound_tally(proof: Proof, pattern: Pattern) -> Tally | None:
    """The argument, if it needs no numbers in the cells."""
    problem, goal = proof.residual, goal_of(proof.residual)
    if text := _at_a_glance(goal):
        return Tally(text, None, goal.limit)
    score, *others = {goal.scores[k] for k in goal.tiles}
    if others:
        return None
    pieces = goal.limit // score
    found = tally(pattern, Claim(goal.tiles, goal.at_most, pieces))
    if found and score > 1 and pieces:
        side = "most" if goal.at_most else "least"
        each = f"at {score} each" if goal.of_prices else f"of {counted(score, cell_noun(problem))}"
        text = f"{found.text} That makes at {side} {copies(problem, goal.tiles, pieces)} {each}."
        return Tally(text, found.marked, goal.limit)
    return found


def as_written(pattern: Pattern) -> Pattern:
    """The numbers that the reader writes. For the fewest they change sign, so that a tile scores upwards."""
    if goal_of(pattern.problem).at_most:
        return pattern
    return replace(pattern, weights={cell: -weight for cell, weight in pattern.weights.items()})


def _at_a_glance(goal: Goal) -> str | None:
    """The bounds that the supplies or the board's size give alone."""
    problem, area = goal.problem, len(goal.problem.region)
    supplies = [(goal.scores[k], problem.tiles[k]) for k in goal.tiles]
    cells = counted(area, cell_noun(problem))
    if goal.at_most:
        supply = sum(score * (tile.most or 0) for score, tile in supplies)
        if all(tile.most is not None for _, tile in supplies) and supply <= goal.limit:
            return f"The supply runs to only {goal.amount(supply)}."
        if goal.of_cells and area < goal.beyond:
            step = gcd(*goal.scores)
            rounded = f", and tiles cover a multiple of {step}" * (area != goal.limit)
            return f"The board has only {cells}{rounded}."
        return None
    if goal.limit <= 0:
        return "No count is less than 0."
    if (owed := sum(score * tile.least for score, tile in supplies)) >= goal.limit:
        return f"The tiles that must be used already make {goal.amount(owed)}."
    if goal.of_cells and not problem.gaps and area >= goal.limit:
        return f"Every tiling covers the board's {cells}."
    return None


def _by_sums(proof: Proof, pattern: Pattern) -> str:
    problem, goal, rate = proof.residual, goal_of(proof.residual), proof.target_weight
    sign, side = (1, "least") if goal.at_most else (-1, "most")
    bonus = proof.tile_weights or (0,) * len(problem.tiles)
    shares = grouped(rate * score - sign * own for score, own in zip(goal.scores, bonus))
    where = "inside" if problem.grid.dimension > 2 else "under"
    sums = listed(f"at {side} {share} {where} each {either(problem, ks)}" for share, ks in shares.items())
    fits = " that fit" * (len(pattern.shares(None)) < len(problem.tiles))
    sentences = [numbering(pattern), f"Wherever the tiles{fits} lie, the numbers add up to {sums}."]
    total, extras = rate * goal.beyond, []
    for own, ks in grouped(bonus).items():
        if own:
            number = sum((problem.tiles[k].most or 0) if own > 0 else problem.tiles[k].least for k in ks)
            total -= sign * own * number
            extras.append(
                f"{abs(own)} {'less' if sign * own > 0 else 'more'} for each {either(problem, ks)} (a tiling "
                f"has at {'most' if own > 0 else 'least'} {number} of those)"
            )
    if extras or goal.of_cells or goal.of_prices:
        unit = f"covered {cell_noun(problem)}" if goal.of_cells else either(problem, goal.tiles)
        unit = "unit of price" if goal.of_prices else unit
        sentences.append(f"That is {rate} for each {unit}{f', with {listed(extras)}' if extras else ''}.")
    further = "at least " if goal.at_most else "at most " * bool(goal.beyond)
    better = f"a price of {further}{goal.beyond}" if goal.of_prices else further + goal.amount(goal.beyond)
    sentences.append(
        f"A tiling with {better} would then cover a sum of at {side} {total}. "
        f"But the whole board adds up to {pattern.total}"
        + f", and no {cell_noun(problem)} is {'negative' if goal.at_most else 'positive'}" * problem.gaps
        + "."
    )
    return " ".join(sentences)
