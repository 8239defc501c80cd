"""Colourings and weightings in words."""

from tilings.cover.placements import placements_over
from tilings.model.tile import supply_sum
from tilings.proofs.certificates import Proof
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.patterns import Pattern, is_pocket, pattern_of
from tilings.proofs.periods import Period
from tilings.proofs.prose.families import extremes, misfit
from tilings.proofs.prose.layouts import colouring, numbering
from tilings.proofs.prose.shadings import shading_argument
from tilings.proofs.prose.tallies import Claim, Tally, tally
from tilings.proofs.prose.words import (
    MOST_LISTED,
    cell_noun,
    copies,
    counted,
    either,
    grouped,
    listed,
    no_multiple,
    plural,
    tile_noun,
)


def weights_argument(proof: Proof) -> str:
    """The plainest telling that the weights allow."""
    if plain := obstacle(proof):
        return plain
    pattern, cell = pattern_of(proof), cell_noun(proof.residual)
    part, covers = pattern.problem.region, _common_factor(proof, pattern)
    if covers and is_pocket(proof):
        return (
            f"A pocket of {counted(len(part), cell)}, which holds {min(part.cells)}, is cut off from the "
            f"rest. {covers}, and {len(part)} is {no_multiple(proof.modulus)}."
        )
    if covers:
        argument = f"{covers}, but the board has {len(part)}, which is {no_multiple(proof.modulus)}."
    elif period := pattern.balanced_period:
        argument = _by_colours(pattern, period)
    elif not (argument := shading_argument(pattern) or ""):
        count = supply_tally(proof, pattern)
        argument = count.text if count else sums_argument(proof, pattern)
    if len(part) == len(proof.residual.region):
        return argument
    return (
        f"The part of the board that holds {min(part.cells)} is cut off from the rest, and must be tiled on "
        f"its own. {argument.replace('the board', 'that part')}"
    )


def obstacle(proof: Proof) -> str | None:
    """The argument, if it is just that a cell cannot be covered or that a tile cannot be placed."""
    problem = proof.residual
    if proof.kind == "weighting" and len(proof.weights) == 1 and not proof.tile_weights:
        (cell,) = proof.weights
        if not any(placements_over(problem, cell)):
            wrap = problem.grid.wrap
            overlaps = any(len(set(map(wrap, shape))) < len(shape) for shape in problem.tile_of_shape)
            how = "without leaving the board or overlapping itself" if overlaps else "and stay on the board"
            return f"No {tile_noun(problem)} can cover the {cell_noun(problem)} {cell} {how}."
    # Off flat squares, colours that must balance are tried before anyone has asked whether a tile fits.
    if proof.weights and (problem.on_squares or any(ColourClasses(problem).placements(Period(1, 1)))):
        return None
    return misfit(proof)


def _common_factor(proof: Proof, pattern: Pattern) -> str | None:
    """The tiles' sizes, if the weights just count the cells."""
    if not proof.modulus or proof.tile_weights or list(pattern.sizes) != [1]:
        return None
    problem, fits = proof.residual, ""
    sizes = sorted({len(tile.cells) for tile in problem.tiles})
    if any(size % proof.modulus for size in sizes):
        sizes, fits = sorted({len(under) for _, under in pattern.covers}), " that fits"
    return (
        f"Every {tile_noun(problem)}{fits} covers {listed(sizes, 'or')} {cell_noun(problem)}s"
        if sizes
        else None
    )


def _by_colours(pattern: Pattern, period: Period) -> str:
    problem, colours = pattern.problem, period.size
    sizes, cell, noun = ColourClasses(problem).sizes(period), cell_noun(problem), tile_noun(problem)
    found = f"{listed(sizes)} {cell}s of the colours {listed(range(colours))}"
    share, *others = {len(tile.cells) // colours for tile in problem.tiles}
    each = f"the same number of {cell}s" if others else f"one {cell}" if share == 1 else counted(share, cell)
    return (
        f"{colouring(problem, period)} {'Flat or upright' if problem.on_squares else 'Wherever it lies'}, a "
        f"{noun} covers {each} of each colour, so any number of {plural(noun)} cover all the colours "
        f"equally. But the board has {found if colours <= MOST_LISTED else extremes(sizes, cell)}."
    )


def supply_tally(proof: Proof, pattern: Pattern) -> Tally | None:
    """The argument, if a count shows that a tiling needs more of some tiles than their supply, or fewer."""
    problem = proof.residual
    weighed = [number for number, weight in enumerate(proof.tile_weights[: len(problem.tiles)]) if weight]
    if proof.kind != "weighting" or not weighed:
        return None
    least = sum(problem.tiles[k].least for k in weighed)
    claims = [(Claim(weighed, True, least - 1), "most", f"{least} must be used")] * bool(least)
    if all(problem.tiles[k].most is not None for k in weighed):
        most = sum(problem.tiles[k].most or 0 for k in weighed)
        claims.append((Claim(weighed, False, most + 1), "least", f"the supply has only {most}"))
    for claim, side, but in claims:
        if found := tally(pattern, claim):
            ending = f"That means at {side} {copies(problem, weighed, found.bound)}, but {but}."
            return found._replace(text=f"{found.text} {ending}")
    return None


def sums_argument(proof: Proof, pattern: Pattern) -> str:
    """The certificate's own claim. It needs no list of the cells."""
    problem, modulus = proof.residual, proof.modulus
    noun, bonus = tile_noun(problem), proof.tile_weights or (0,) * len(problem.tiles)
    sums = sorted({sum(under) + bonus[tile] for tile, under in pattern.covers})
    claim = "0 or more" if proof.kind != "colouring" else f"a multiple of {modulus}" if modulus else "0"
    sentences = [numbering(pattern)]
    if proof.tile_weights:
        gifts = listed(
            f"{weight} to each {either(problem, ks)}" for weight, ks in grouped(bonus).items() if weight
        )
        sentences.append(f"Give tiles a number of their own as well: {gifts}.")
    shown = f" ({listed(sums, 'or')})" if claim != "0" and 0 < len(sums) <= 5 and sums != [0] else ""
    where = "inside" if problem.grid.dimension > 2 else "under"
    sentences.append(
        f"Wherever a {noun} lies, the numbers {where} it{', with its own,' * bool(proof.tile_weights)} add "
        f"up to {claim}{shown}, and so the same holds for any number of {plural(noun)} together."
    )
    if problem.gaps:
        sentences.append(f"No {cell_noun(problem)} is negative, so leaving one uncovered does not help.")
    total = str(pattern.total)
    if proof.tile_weights:
        own = supply_sum(problem.tiles, bonus)
        is_bound = any(weight and tile.least != tile.most for weight, tile in zip(bonus, problem.tiles))
        total += f" and those of the tiles in the supply to {'at most ' * is_bound}{own}"
        total += f", making {pattern.total + own}{' or less' * is_bound}"
    verdict = f", which is not a multiple of {modulus}" * bool(modulus)
    return " ".join([*sentences, f"But the numbers on the board add up to {total}{verdict}."])
