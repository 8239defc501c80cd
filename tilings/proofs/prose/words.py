"""Small pieces of English."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import prod
from typing import TypeVar

from tilings.errors import BadInput
from tilings.geometry.grid import Cell, Shape
from tilings.model.residual import Residual

_Key = TypeVar("_Key")

MOST_LISTED = 12
_ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]


def listed(things: Iterable[object], word: str = "and") -> str:
    """ "a, b and c"."""
    *rest, last = map(str, things)
    return f"{', '.join(rest)} {word} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """ "1 cell", "2 cells", "3 dominoes"."""
    return f"{number} {noun if number == 1 else plural(noun)}"


def plural(noun: str) -> str:
    """More than one of the few nouns that proofs use."""
    return {"domino": "dominoes", "copy": "copies"}.get(noun, noun + "s")


def every(period: int) -> str:
    """ "every third"."""
    if period <= 10:
        return f"every {_ORDINALS[period - 2]}"
    ending = "th" if period // 10 % 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(period % 10, "th")
    return f"every {period}{ending}"


def remainder(number: int, modulus: int) -> str:
    """ "odd", "a multiple of 3", "1 more than a multiple of 3"."""
    left = number % modulus
    if modulus == 2:
        return "odd" if left else "even"
    return f"{left} more than a multiple of {modulus}" if left else f"a multiple of {modulus}"


def no_multiple(modulus: int) -> str:
    return "odd" if modulus == 2 else f"not {remainder(0, modulus)}"


def cell_noun(problem: Residual) -> str:
    return problem.grid.words.cell


def with_labels(words: str, labels: Mapping[Cell, object]) -> str:
    """Some words, with the cells that have a label of their own called by it."""
    if not isinstance(labels, Mapping):
        raise BadInput('labels are a dict from cells to their names, such as {(0, 0): "Jan"}')
    texts = Counter(map(str, labels.values()))
    names = {str(cell): f"“{text}”" for cell, text in labels.items() if texts[str(text)] == 1 and text != ""}
    return re.sub(r"\(-?\d+(?:, -?\d+){1,2}\)", lambda cell: names.get(cell[0], cell[0]), words)


def tile_noun(problem: Residual) -> str:
    """What to call any one of the problem's tiles."""
    nouns = {_noun(problem, tile.cells) for tile in problem.tiles}
    if nouns == {"domino", "brick"}:
        return "brick"
    return nouns.pop() if len(nouns) == 1 else "tile"


def _noun(problem: Residual, shape: Shape) -> str:
    grid, sides = problem.grid, [max(axis) + 1 for axis in zip(*shape)]
    if len(shape) == 2 and shape[1] in grid.plane.neighbours(shape[0]):
        return grid.words.pair
    for noun in grid.words.tiles:
        rows = enumerate(grid.tiles[noun].split("/"))
        drawn = grid.normalise((r, c) for r, row in rows for c, mark in enumerate(row) if mark == "#")
        if shape in grid.orientations(drawn, "free"):
            return noun
    if grid.dimension == 3 and not grid.is_round and prod(sides) == len(shape):
        return "brick"
    is_strip = 1 in sides if grid.wraps else problem.on_squares and 1 in sides and len(problem.tiles) == 1
    return "strip" if is_strip and len(shape) > 2 else "tile"


def is_nameless(problem: Residual, number: int) -> bool:
    """Whether a tile is known only by a picture such as ###/.#., which nobody can read out."""
    return set(problem.tiles[number].name) <= set("#./ \n")


def tile_name(problem: Residual, number: int) -> str:
    """What to call one tile, as distinct from the others. The proof's picture numbers the nameless ones."""
    if len(problem.tiles) == 1:
        return tile_noun(problem)
    return f"tile {number + 1}" if is_nameless(problem, number) else problem.tiles[number].name


def either(problem: Residual, numbers: Sequence[int]) -> str:
    """Any one of some tiles, to follow "each": "strip", "L3 or S4", "copy of tile 2"."""
    names = tile_names(problem, numbers)
    return f"copy of {names}" if re.match(r"tile \d", names) else names


def tile_names(problem: Residual, numbers: Sequence[int]) -> str:
    """ "strip", "L3 or S4", "tile 2, 3 or 7", "tile but X5"."""
    rest = [k for k in range(len(problem.tiles)) if k not in numbers]
    if not rest:
        return tile_noun(problem)
    if len(numbers) > 2 * len(rest) + 1:
        return f"tile but {tile_names(problem, rest)}"
    if all(is_nameless(problem, k) for k in numbers):
        return f"tile {listed((k + 1 for k in numbers), 'or')}"
    return listed((tile_name(problem, k) for k in numbers), "or")


def copies(problem: Residual, numbers: Sequence[int], count: int) -> str:
    """ "24 strips", "15 copies of L3"."""
    if len(numbers) == len(problem.tiles):
        return counted(count, tile_noun(problem))
    which = tile_names(problem, numbers)
    return f"{counted(count, 'copy')} of {'any ' * which.startswith('tile but ')}{which}"


def grouped(keys: Iterable[_Key]) -> dict[_Key, list[int]]:
    """The places at which each key stands."""
    groups: dict[_Key, list[int]] = {}
    for number, key in enumerate(keys):
        groups.setdefault(key, []).append(number)
    return groups
