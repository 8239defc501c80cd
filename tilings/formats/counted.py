"""What is to be counted, as callers name it: the `by` of `count_by`, and the `of` of `most` and `fewest`."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from tilings.budget import watched
from tilings.errors import BadInput
from tilings.formats.tile_spelling import TilesLike, parse_tiles
from tilings.formats.units import in_cells
from tilings.geometry.grid import Shape
from tilings.model.objective import Objective
from tilings.model.problem import Setting
from tilings.model.residual import Residual
from tilings.model.tile import Tile, ways_of
from tilings.names import quoted, tidy

CountedLike = TilesLike | Mapping[Any, int]
Bag = tuple[tuple[str, int], ...]
STATISTICS = ("pieces", "gaps", "volume")


def shapes_named(problem: Setting, name: str | Tile) -> list[Shape]:
    """The ways in which the tile of this name lies. The problem's own names come before the usual ones."""
    grid, text = problem.grid, tidy(str(name))
    own = [tile for tile in problem.tiles if tidy(tile.name) == text]
    tiles = own or parse_tiles(in_cells(name, problem), problem.orient, grid, problem.extent)
    shapes = [shape for tile in tiles for shape in ways_of(tile, grid, problem.orient)]
    if any(tile.orient for tile in problem.tiles):
        shapes = [shape for shape in shapes if shape in problem.tile_of_shape] or shapes
    if problem.orient == "fixed" and not own and isinstance(name, str) and not is_shape(text):
        turned = (shape for tile in tiles for shape in grid.orientations(tile.cells, "one-sided"))
        shapes = [shape for shape in turned if shape in problem.tile_of_shape] or shapes
    return list(dict.fromkeys(shapes))


def is_shape(text: str) -> bool:
    """Whether a name is a size or a picture."""
    return bool(re.fullmatch(r"[#./]*#[#./]*|\d+(x\d+)+", text))


def parse_breakdown(
    problem: Setting, by: str | Tile | None, tile: str | Tile | None, orientation: str | Tile | None
) -> tuple[str | None, str | Tile | None]:
    """The word among `STATISTICS` that `count_by` is given, or else the tile, if any."""
    if not problem.on_grid:
        raise BadInput("counts are broken down on grid boards only: on a polygon, ask for the total")
    if [by, tile, orientation].count(None) != 2:
        raise BadInput(
            f"say one thing to count by: {', '.join(STATISTICS)}, a tile such as monomer, or an orientation "
            "such as 1x2"
        )
    if not isinstance(by, str) or (word := tidy(by)) not in STATISTICS:
        return None, tile if by is None else by
    if any(tidy(each.name) == word for each in problem.tiles):
        raise BadInput(f"{word} is both a thing to count by and the name of a tile: rename the tile")
    return word, None


def named_bags(problem: Setting, counts: Mapping[tuple[int, ...], int]) -> dict[Bag, int]:
    """From the copies of each tile, to the sorted names of those that are used, with their copies."""
    named: Counter[Bag] = Counter()
    for copies, ways in watched(counts.items(), 64):
        bag: Counter[str] = Counter()
        for tile, number in zip(problem.tiles, copies):
            bag[tile.name] += number
        named[tuple(sorted((+bag).items()))] += ways
    return dict(sorted(named.items()))


def shapes_counted(problem: Setting, tile: str | Tile | None, orientation: str | Tile | None) -> set[Shape]:
    """The shapes whose copies `count_by` counts."""
    asked, mode = (orientation, "fixed") if tile is None else (tile, problem.orient)
    if tile is None:
        named = [each for each in problem.tiles if tidy(each.name) == tidy(str(asked))]
        shapes = {
            each.cells
            for each in named or parse_tiles(in_cells(asked, problem), mode, problem.grid, problem.extent)
        }
    else:
        shapes = set(shapes_named(problem, tile))
    if not shapes or not shapes <= problem.tile_of_shape.keys():
        names = ", ".join(each.name for each in problem.tiles)
        raise BadInput(
            f"cannot count by {quoted(asked)}: in the orientation mode {problem.orient} it is not among "
            f"the tiles ({names:.200}). Add it to them, or name one of them"
        )
    return shapes


def parse_objective(problem: Residual, sense: str, of: CountedLike) -> Objective:
    """What `of` names: some of the tiles, their prices, "cells", or by default all the pieces."""
    if not problem.on_grid:
        raise BadInput(
            "every tiling of a polygon has the same number of rhombi: ask this of a board of cells"
        )
    if isinstance(of, Mapping) or (isinstance(of, str) and "=" in of):
        return Objective(sense, _prices(problem.asked, of, sense))
    word = "pieces" if of is None else tidy(of) if isinstance(of, str) else ""
    if word in ("pieces", "cells"):
        return Objective(sense, tuple(len(tile.cells) if word == "cells" else 1 for tile in problem.tiles))
    terms = of.split(",") if isinstance(of, str) else [of] if isinstance(of, Tile) else list(of or ())
    counted = {k for term in terms for k in _tiles(problem, term, shapes_counted(problem.asked, term, None))}
    if not counted:
        raise BadInput('name at least one tile to count, or "cells"')
    return Objective(sense, tuple(int(number in counted) for number in range(len(problem.tiles))))


def _tiles(problem: Setting, name: object, shapes: set[Shape]) -> set[int]:
    """Those that lie in these ways. A score is for a tile, however it lies."""
    tiles = {problem.tile_of_shape[shape] for shape in shapes}
    if any(not shapes.issuperset(problem.orientations[tile]) for tile in tiles):
        raise BadInput(
            f"{quoted(name)} is only some of the ways in which a tile lies: to count those, make them a tile "
            "of their own, as in 1x2@fixed,2x1@fixed"
        )
    return tiles


def _prices(problem: Setting, given: Mapping[Any, Any] | str, sense: str) -> tuple[int, ...]:
    """A tile's own price replaces that of its set. A forgotten one must not make the cheapest tiling free."""
    entries = (
        list(given.items())
        if isinstance(given, Mapping)
        else [term.partition("=")[::2] for term in given.split(",") if term.strip()]
    )
    priced = []
    for key, price in entries:
        shapes = problem.tile_of_shape.keys() & shapes_named(problem, key)  # a set may lack some members
        priced.append(
            (_tiles(problem, key, shapes or shapes_counted(problem, key, None)), _price(key, price))
        )
    prices: dict[int, tuple[int, int]] = {}  # tile -> the size of the set that priced it, and the price
    for tiles, price in sorted(priced, key=lambda entry: len(entry[0])):
        for tile in tiles:
            size, own = prices.setdefault(tile, (len(tiles), price))
            if size == len(tiles) and own != price:
                raise BadInput(
                    f"the tile {problem.tiles[tile].name} has the prices {own} and {price}: keep one"
                )
    if not any(price for _, price in prices.values()):
        raise BadInput("give at least one tile a price above 0")
    if sense == "fewest" and (free := [tile.name for k, tile in enumerate(problem.tiles) if k not in prices]):
        raise BadInput(f"the tile {quoted(free[0])} has no price: give it one, or 0 if it costs nothing")
    return tuple(prices.get(tile, (0, 0))[1] for tile in range(len(problem.tiles)))


def _price(key: object, price: object) -> int:
    if not (match := re.fullmatch(r"([0-9]{1,15})(\.0*)?", tidy(str(price)))):
        raise BadInput(
            f"the price of {quoted(key)} must be a whole number from 0 up, as in L3=4, not {quoted(price)}: "
            "give prices in the smallest unit, such as cents"
        )
    return int(match[1])
