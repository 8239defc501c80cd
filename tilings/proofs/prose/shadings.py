"""Arguments with two colours, told as a textbook would: by counting dark cells, with no weights in sight."""

from math import gcd
from typing import NamedTuple

from tilings.proofs.patterns import Pattern
from tilings.proofs.prose.layouts import shade_names, shading
from tilings.proofs.prose.words import (
    MOST_LISTED,
    cell_noun,
    counted,
    grouped,
    is_nameless,
    listed,
    plural,
    remainder,
    tile_names,
    tile_noun,
)


class Kind(NamedTuple):
    """Tiles that can cover the same numbers of dark cells, and how many such tiles a tiling uses."""

    darks: tuple[int, ...]
    tiles: list[int]
    copies: int

    def covers(self, cell: str) -> str:
        return f"{listed(self.darks, 'or')} {cell}{'s' * (self.darks != (1,))}"


def shading_argument(pattern: Pattern) -> str | None:
    """The argument, if counting dark cells is enough to make it."""
    if pattern.shade is None or not pattern.covers:
        return None
    argument = _by_balance(pattern, pattern.shade) or _by_number_of_tiles(pattern, pattern.shade)
    return argument and f"{shading(pattern)} {argument}"


def _by_balance(pattern: Pattern, shade: int) -> str | None:
    """Arguments that hold for any number of tiles."""
    problem, (dark, light) = pattern.problem, shade_names(pattern)
    if problem.gaps:
        return None
    noun, cell, darks = tile_noun(problem), cell_noun(problem), pattern.sizes[shade]
    counts = sorted({under.count(shade) for _, under in pattern.covers})
    if 2 * darks != problem.area and all(2 * under.count(shade) == len(under) for _, under in pattern.covers):
        each = (
            f"one {dark} {cell} and one {light} {cell}"
            if counts == [1]
            else f"as many {dark} {cell}s as {light}"
        )
        return (
            f"Wherever it lies, a {noun} covers {each}, so any number of {plural(noun)} cover the two "
            f"{'kinds' if dark.endswith('pointing') else 'colours'} equally. But the board has "
            f"{counted(darks, f'{dark} {cell}')} and {problem.area - darks} {light}."
        )
    factor = gcd(*counts)
    if factor and darks % factor:
        return (
            f"Wherever it lies, a {noun} covers {listed(counts, 'or')} {dark} {cell}s, so the number that "
            f"all the {plural(noun)} cover is {remainder(0, factor)}. But the board has {darks}."
        )
    return None


def _by_number_of_tiles(pattern: Pattern, shade: int) -> str | None:
    """Arguments that need to know how many tiles there are."""
    groups, problem = _groups(pattern), pattern.problem
    if not groups:
        return None
    darks, cell = pattern.sizes[shade], f"{shade_names(pattern)[0]} {cell_noun(problem)}"
    least = sum(group.copies * group.darks[0] for group in groups)
    most = sum(group.copies * group.darks[-1] for group in groups)
    step = gcd(*(count - group.darks[0] for group in groups for count in group.darks))
    if least > darks:
        each = [f"{counted(group.darks[0], cell)} or more" for group in groups]
        total = f"Together they need at least {least}. But the board has only {darks}."
    elif problem.gaps:
        return None
    elif most < darks:
        each = [f"at most {counted(group.darks[-1], cell)}" for group in groups]
        total = f"Together they cover at most {most}. But the board has {darks}."
    elif step and (darks - least) % step:
        each = [group.covers(cell) for group in groups]
        total = f"Adding up, the number covered is {remainder(least, step)}. But the board has {darks}."
        if len(groups) == 1:
            each[0] += f", which is always {remainder(groups[0].darks[0], step)}"
            total = (
                f"The sum of {groups[0].copies} such numbers is {remainder(least, step)}. "
                f"But the board has {counted(darks, cell)}."
            )
    else:
        return None
    use = f"{'Such a' if problem.target else 'A'} tiling would use {'at least ' * problem.gaps}"
    if kinds := sorted_tiles(pattern):
        shares = (
            f"{kind.copies} of them {'covers' if kind.copies == 1 else 'cover'} {kind.covers(cell)}"
            f"{' each' * (kind.copies > 1)}"
            for kind in kinds
        )
        return (
            f"{use}{sum(kind.copies for kind in kinds)} tiles, which the picture sorts by what they can "
            f"cover. Wherever they lie, {listed(shares).replace('each and', 'each, and')}. {total}"
        )
    noun, names = tile_noun(problem), [tile_names(problem, group.tiles) for group in groups]
    if names == [noun]:
        return f"{use}{counted(groups[0].copies, noun)}. Wherever it lies, a {noun} covers {each[0]}. {total}"
    numbers = listed(f"{counted(group.copies, 'copy')} of {name}" for group, name in zip(groups, names))
    if all(group.copies == 1 for group in groups):
        numbers = f"one each of {listed(names)}"
    alike = {text: listed((names[k] for k in places), "or") for text, places in grouped(each).items()}
    covers = "; ".join(f"each {which} covers {text}" for text, which in alike.items())
    return f"{use}{numbers}. Wherever it lies, {covers}. {total}"


def sorted_tiles(pattern: Pattern) -> list[Kind]:
    """The tiles by kind, if the argument counts them, and there are too many to name one by one."""
    problem, groups = pattern.problem, _groups(pattern)
    nameless = sum(is_nameless(problem, k) for k in range(len(problem.tiles)))
    are_few = len(groups) < 2 or (len(problem.tiles) <= MOST_LISTED and nameless <= 3)
    if are_few or pattern.shade is None or _by_balance(pattern, pattern.shade):
        return []
    return [
        Kind(darks, [k for at in places for k in groups[at].tiles], sum(groups[at].copies for at in places))
        for darks, places in grouped(group.darks for group in groups).items()
    ]


def _groups(pattern: Pattern) -> list[Kind]:
    """Each tile with a fixed supply, and the others together, if the area left fixes their number."""
    problem, darks = pattern.problem, pattern.shares(pattern.shade)
    groups, others, left = [], [], problem.area
    for number, counts in darks.items():
        tile = problem.tiles[number]
        if tile.least != tile.most and not problem.gaps:
            others.append(number)
        elif tile.least:
            groups.append(Kind(tuple(counts), [number], tile.least))
            left -= tile.least * len(tile.cells)
    if others and left:
        size, *more = {len(problem.tiles[number].cells) for number in others}
        if more or left % size or left < 0:
            return []
        groups.append(
            Kind(tuple(sorted({count for k in others for count in darks[k]})), others, left // size)
        )
    return groups
