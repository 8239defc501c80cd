"""One paragraph for each kind of proof."""

from collections.abc import Callable
from dataclasses import replace
from math import gcd

from tilings.model.rules import BLOCKS, Rule
from tilings.model.scaling import factor_of
from tilings.proofs import certificates
from tilings.proofs.breaches import breaches
from tilings.proofs.certificates import TILE_THEOREMS, Proof, weighs_nothing
from tilings.proofs.members import small_member, unlisted
from tilings.proofs.patterns import pattern_of
from tilings.proofs.periods import chessboard
from tilings.proofs.prose.bounds import (
    bound_argument,
    corners_argument,
    disjoint_argument,
    goal_of,
    whole_board,
)
from tilings.proofs.prose.cases import cases_argument
from tilings.proofs.prose.families import board_name, family_sentence, misfit, totals
from tilings.proofs.prose.placed import breach_words, of_free_space
from tilings.proofs.prose.plane import patch_argument
from tilings.proofs.prose.theorems import theorem_argument
from tilings.proofs.prose.weights import sums_argument, weights_argument
from tilings.proofs.prose.words import (
    MOST_LISTED,
    cell_noun,
    counted,
    listed,
    no_multiple,
    tile_name,
    tile_noun,
)

_SEARCH_CAVEAT = "This is a computation, not an argument to follow by hand: it is checked by searching again."
_WEIGHING_CAVEAT = "This is a computation, and is checked by weighing again."


def explain(proof: Proof) -> str:
    """The argument, its conclusion, and the proof's note if it has one."""
    problem = proof.residual
    if weighs_nothing(proof):
        return f"{proof.note} So the total weight is 0, and none can be drawn. {_WEIGHING_CAVEAT}"
    broken = [breach_words(problem, breach) for breach in breaches(proof)]
    if problem.is_finished:
        return _finished(proof, broken)
    if broken and proof.kind == "search":  # the search found nothing for this very reason
        return " ".join([*broken, _conclusion(proof)])
    opening = whole_board(problem) if problem.target and not proof.target_weight else ""
    tell = bound_argument if proof.target_weight else ARGUMENTS[type(proof)]
    argument = f"{opening} {(tell if unlisted(proof) is None else _unlisted)(proof)}".lstrip()
    parts = [
        of_free_space(problem, argument) if problem.placed else argument,
        _conclusion(proof),
        *(["They break a rule as well.", *broken] if broken else []),
        family_sentence(proof) if unlisted(proof) is None else "",  # or the argument has named it
        _SEARCH_CAVEAT if proof.kind in ("search", "patch") else "",
        proof.note,
    ]
    return " ".join(filter(None, parts))


def tiling_noun(proof: Proof) -> str:
    """ "tatami tiling", if the proof leans on that rule."""
    if proof.name in TILE_THEOREMS:
        return "tiling"
    rules = proof.residual.rules if proof.kind in ("theorem", "search", "disjoint", "corners") else ()
    adjectives = sorted(dict.fromkeys(map(_adjective, rules)), key=lambda word: word != "allowed")
    return " ".join([*adjectives, "tiling"])


def _adjective(rule: Rule) -> str:
    """ "No no-touch tiling" would be hard to read."""
    if rule.kind == BLOCKS:
        return "blocking"
    return "allowed" if rule.listed or rule.name.startswith("no-") else rule.name


def _conclusion(proof: Proof) -> str:
    problem, tiling = proof.residual, tiling_noun(proof)
    if not problem.target:
        return f"So no {tiling} holds the placed pieces." if problem.placed else f"So there is no {tiling}."
    goal = goal_of(problem)
    if not problem.placed:
        return f"So {goal.verdict(tiling)}."
    if not goal.placed:
        return f"So {goal.verdict(f'{tiling} that holds the placed pieces')}."
    return (
        f"So the free space takes at {'most' if goal.at_most else 'least'} {goal.amount(goal.limit)}. The "
        f"placed pieces add {goal.placed}, so {goal.in_all().verdict(f'{tiling} that holds them')}."
    )


def _finished(proof: Proof, broken: list[str]) -> str:
    problem = proof.residual
    if problem.target:
        goal = goal_of(problem)
        value = goal.amount(goal.placed)
        return f"The placed pieces leave no room, so the only tiling that holds them has {value}."
    unused = [number for number, tile in enumerate(problem.tiles) if tile.least]
    lacking = f"a {tile_name(problem, unused[0])} is still to be used" if unused else "they break a rule"
    return " ".join([f"The placed pieces cover the board, but {lacking}.", *broken, _conclusion(proof)])


def _unlisted(proof: Proof) -> str:
    """The argument on a small board of the family, and then the true board's totals."""
    if plain := misfit(proof):
        return plain
    if member := small_member(proof):
        return (
            f"Start with {board_name(member)}. {weights_argument(member)} {family_sentence(proof)} One of "
            f"them is {board_name(proof)}, with {totals(proof, member)}."
        )
    argument = (
        weights_argument(proof) if proof.residual.is_listed else sums_argument(proof, pattern_of(proof))
    )
    return f"{argument} {family_sentence(proof)}".strip()


def _area(proof: Proof) -> str:
    tiles, cells = proof.residual.tiles, proof.residual.area
    cell, sizes = cell_noun(proof.residual), sorted({len(tile.cells) for tile in tiles})
    least = sum(tile.least * len(tile.cells) for tile in tiles)
    most = sum((cells if tile.most is None else tile.most) * len(tile.cells) for tile in tiles)
    if least > cells:
        return f"The tiles that must be used cover {least} {cell}s, but the board has only {cells}."
    if most < cells:
        return f"All the tiles together cover only {counted(most, cell)}, but the board has {cells}."
    if cells % gcd(*sizes):
        covers = f"Every {tile_noun(proof.residual)} covers {listed(sizes, 'or')} {cell}s"
        return f"{covers}, but the board has {cells}, which is {no_multiple(gcd(*sizes))}."
    spare = sorted({len(tile.cells) for tile in tiles if tile.least != tile.most})
    start = f"The board has {counted(cells, cell)}."
    if least:
        start = f"The tiles that must be used cover {least} of the {cells} {cell}s, leaving {cells - least}."
    supplies = " that the supplies allow" * any(tile.least != tile.most is not None for tile in tiles)
    size = "volume" if proof.residual.grid.dimension > 2 else "area"
    return f"{start} No mix of tiles of {size} {listed(spare, 'or')}{supplies} adds up to {cells - least}."


def _hall(proof: Proof) -> str:
    crowd = sorted(cell for cell, weight in proof.weights.items() if weight < 0)
    around = sorted(cell for cell, weight in proof.weights.items() if weight > 0)
    grid, cell = proof.residual.grid, cell_noun(proof.residual)
    noun = grid.words.pair
    if not around:
        return f"No {noun} can cover the {cell} {crowd[0]}, which has no neighbour on the board."
    few, odd = len(crowd) <= MOST_LISTED, sum(crowd[0]) % 2
    which = listed(crowd) if few else f"marked in the picture, the first of which is {crowd[0]}"
    start, own, other = "Look", "", "a"
    if not chessboard(grid) or any(sum(each) % 2 != odd for each in crowd):
        which += ". No two of them are neighbours"
    else:
        own, other = (f" {shade}" for shade in grid.words.shades[:: 1 if odd else -1])
        other = ("an" if other[1] in "aeiou" else "a") + other
        if not grid.origins[1:]:  # triangles differ already
            how = "like a chessboard" if grid.dimension == 2 else "black and white, so that neighbours differ"
            start = f"Colour the {cell}s {how}, and look"
    look = f"{start} at the {len(crowd)}{own} {cell}s {which}"
    return (
        f"{look}. Each needs a {noun} of its own, whose other half lies on {other} neighbour. But between "
        f"them they have only {counted(len(around), 'neighbour')}{f': {listed(around)}' if few else ''}."
    )


def _search(proof: Proof) -> str:
    work = f", trying {proof.nodes:,} partial tiling{'s' * (proof.nodes != 1)}" if proof.nodes else ""
    aim = "do better" if proof.residual.target else "place the tiles"
    if proof.method == "highs":
        return (
            f"The branch and bound of the integer solver HiGHS ruled out every way to {aim}. It works in "
            "floating point, and no exact weights were found that show as much."
        )
    if proof.method == "scaled":
        factor = factor_of(replace(proof.residual, target=None), with_gaps=True)
        return (
            f"Every length is a multiple of {factor:,}, so the pieces can be taken to lie on a grid so many "
            f"times as coarse. There, every way to {aim} was ruled out. For the reason, ask again with the "
            "lengths divided."
        )
    return f"An exhaustive search (method: {proof.method}) ruled out every way to {aim}{work}."


ARGUMENTS: dict[type[Proof], Callable[[Proof], str]] = {
    certificates.Area: _area,
    certificates.Colouring: weights_argument,
    certificates.Weighting: weights_argument,
    certificates.HallSet: _hall,
    certificates.Theorem: theorem_argument,
    certificates.Patch: patch_argument,
    certificates.Cases: cases_argument,
    certificates.Search: _search,
    certificates.Disjoint: disjoint_argument,
    certificates.Corners: corners_argument,
}
