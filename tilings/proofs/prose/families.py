"""Which boards a periodic proof covers, and what to say of one too large to go through cell by cell."""

from collections.abc import Sequence

from tilings.model.family import Sides
from tilings.proofs.certificates import Proof
from tilings.proofs.colour_classes import ColourClasses
from tilings.proofs.members import unlisted
from tilings.proofs.patterns import pattern_of
from tilings.proofs.periods import Period
from tilings.proofs.prose.layouts import shade_names
from tilings.proofs.prose.shadings import shading_argument
from tilings.proofs.prose.words import cell_noun, counted, is_nameless, listed, plural, remainder, tile_noun
from tilings.proofs.repeating import colour_sizes, sides_of, spans_of

_SIDE_NAMES = ("number of layers", "height", "width")


def family_sentence(proof: Proof) -> str:
    if not proof.family or not any(step for _, step in proof.family.sides):
        return ""
    return f"The same pattern rules out every {boards_with(proof.family.sides)}."


def boards_with(sides: Sequence[Sides]) -> str:
    """ "board whose sides are both odd"."""
    lengths = list(map(_lengths, sides))
    noun, each = ("board", "both") if len(lengths) == 2 else ("box", "all")
    if not any(lengths):
        return "rectangle" if noun == "board" else noun
    if len(set(lengths)) == 1:
        return f"{noun} whose sides are {each} {lengths[0]}"
    named = zip(_SIDE_NAMES[-len(lengths) :], lengths)
    return f"{noun} {listed(f'whose {name} is {length}' for name, length in named if length)}"


def _lengths(sides: Sides) -> str:
    """ "3", "odd", "odd (from 7 up)"; nothing, if any length will do."""
    first, step = sides
    if step <= 1:
        return str(first) if not step else f"at least {first}" * (first > 1)
    return remainder(first, step) + f" (from {first} up)" * (first > step)


def board_name(proof: Proof) -> str:
    """ "the 10 by 10 board"."""
    sides = sides_of(spans_of(proof.residual) or ())
    return f"the {' by '.join(map(str, sides))} {'board' if len(sides) == 2 else 'box'}"


def misfit(proof: Proof) -> str | None:
    """The argument, if it is just that the board has no room for a tile that it needs."""
    problem = proof.residual
    fitting = {tile for tile, _ in ColourClasses(problem).placements(Period(1, 1))}
    for number, tile in enumerate(problem.tiles):
        if tile.least and number not in fitting:
            name = f"The tile {tile.name}"
            if is_nameless(problem, number):
                name = f"Tile {number + 1}" if problem.tiles[1:] else "The tile"
            return f"{name} must be used, but it fits nowhere on the board."
    return None if fitting or problem.gaps else f"No {tile_noun(problem)} fits anywhere on the board."


def extremes(sizes: list[int], cell: str) -> str:
    """The commonest colour and the rarest."""
    most, fewest = max(sizes), min(sizes)
    return f"{counted(most, cell)} of colour {sizes.index(most)} and {fewest} of colour {sizes.index(fewest)}"


def totals(proof: Proof, member: Proof | None) -> str:
    """What the true board has of the things that the member's argument counts."""
    weights, cell, noun = unlisted(proof), cell_noun(proof.residual), tile_noun(proof.residual)
    assert weights is not None
    pattern = member and pattern_of(member)
    if pattern and pattern.balanced_period:
        return extremes(colour_sizes(weights.spans, weights.period), cell)
    if pattern and pattern.shade is not None and shading_argument(pattern):
        (dark, light), darks = shade_names(pattern), weights.sizes[pattern.shade]
        cells, (size, *others) = proof.residual.area, {len(t.cells) for t in proof.residual.tiles}
        tiles = f", the {'volume' if len(weights.spans) > 2 else 'area'} of {cells // size} {plural(noun)}"
        return (
            f"{darks} {dark} {cell}s and {cells - darks} {light}{tiles * (not others and not cells % size)}"
        )
    return f"numbers that add up to {weights.total}"
