"""Each rule by its plain definition. Each function returns the first violation that it finds, or `None`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tilings.budget import Budget
from tilings.geometry.grid import Cell, Placement
from tilings.model.problem import Problem
from tilings.model.rules import Rule
from tilings.model.tile import Tile
from tilings.proofs.checkers.space import Space

_STAGE = "checking the rules"


class Laid(NamedTuple):
    """Pieces that lie on the board and do not overlap, and for each cell that they cover, which does."""

    problem: Problem
    space: Space
    pieces: Sequence[Placement]
    owner: dict[Cell, int]


def _four_tiles_meet(laid: Laid, rule: Rule, budget: Budget) -> str | None:
    """A piece that meets itself round a narrow board is two tiles there, as it is on the plane."""
    _, space, pieces, owner = laid
    for r, c in budget.watch(owner, _STAGE):
        square = [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
        tiles: set[object] = {owner[cell] for cell in square if cell in owner}
        if space.periods:
            tiles = {
                space.copy_over(pieces[owner[landed]], cell)
                for cell, landed in zip(square, space.landing(square))
                if landed in owner
            }
        if len(tiles) == 4:
            return f"four tiles meet at the bottom right corner of {r, c}, against the tatami rule"
    return None


def _line_cuts_nothing(laid: Laid, rule: Rule, budget: Budget) -> str | None:
    top, left, height, width = laid.problem.box
    for axis, (name, first, length) in enumerate((("row", top, height), ("column", left, width))):
        crossed: set[int] = set()
        for piece in budget.watch(laid.pieces, _STAGE):
            crossed.update(range(min(cell[axis] for cell in piece), max(cell[axis] for cell in piece)))
        for line in range(first, first + length - 1):
            if line not in crossed:
                return f"no tile crosses the line after {name} {line}, against the fault-free rule"
    return None


def _pieces_touch(laid: Laid, rule: Rule, budget: Budget) -> str | None:
    for piece in budget.watch(laid.pieces, _STAGE, 64):
        if touched := laid.owner.keys() & _beside(laid.space, piece, rule):
            return f"the piece at {piece[0]} touches the one on {min(touched)}, against the rule {rule.name}"
    return None


def _beside(space: Space, piece: Sequence[Cell], rule: Rule) -> set[Cell]:
    """Where the cells round a piece land. Across a seam, that may be on the piece itself."""
    near = {other for cell in piece for other in space.around(cell, by_sides=rule.name == "no-side")}
    return set(space.landing(list(near.difference(piece))))


def _rooms(laid: Laid, tile: Tile, budget: Budget) -> Iterator[Placement]:
    """The ways to lay a tile on bare cells."""
    bare = dict.fromkeys(sorted(laid.problem.region.cells.difference(laid.owner)))
    return (piece for piece, _ in laid.space.placements(tile, bare, budget))


def _blocked_tile_fits(laid: Laid, rule: Rule, budget: Budget) -> str | None:
    for tile in rule.tiles:
        for room in _rooms(laid, tile, budget):
            return f"the bare cells {room!s:.80} have room for {tile.name}, against the rule {rule.name}"
    return None


def _another_fits(laid: Laid, rule: Rule, budget: Budget) -> str | None:
    """Of the rules that may go with this one, only those on touching and `where` can forbid a new piece."""
    problem, space, pieces, owner = laid
    used = Counter(map(space.at_origin, pieces))
    apart = [each for each in problem.rules if each.name in ("no-side", "no-touch")]
    barred = {cells for each in problem.rules if each.kind == "where" for cells in each.listed[0]}
    for tile in problem.tiles:
        copies = sum(used[form] for form in space.forms(tile))
        for room in _rooms(laid, tile, budget) if copies != tile.most else ():
            taken = owner.keys() | space.landing(room) if apart else set()
            if room not in barred and all(taken.isdisjoint(_beside(space, room, each)) for each in apart):
                return f"a further {tile.name} fits on {room!s:.80}, against the rule maximal"
    return None


def _place_is_unmet(laid: Laid, rule: Rule, budget: Budget) -> str | None:
    pieces = set(laid.pieces)
    for number, meeting in enumerate(budget.watch(rule.listed, _STAGE, 1), 1):
        if pieces.isdisjoint(meeting):
            return f"no piece meets place number {number} of the rule {rule.about!r:.60}"
    return None


def _piece_is_barred(laid: Laid, rule: Rule, budget: Budget) -> str | None:
    barred = set(laid.pieces).intersection(rule.listed[0])
    return f"the piece {min(barred)!s:.80} is one that `where` forbids" if barred else None


def _cell_is_bare(laid: Laid, rule: Rule, budget: Budget) -> str | None:
    bare = laid.problem.region.cells.difference(laid.owner, *rule.listed[0])
    return f"the cell {min(bare)} is not covered, and is not one that may stay bare" if bare else None


DEFINITIONS: dict[str, Callable[[Laid, Rule, Budget], str | None]] = {
    "tatami": _four_tiles_meet,
    "fault-free": _line_cuts_nothing,
    "no-side": _pieces_touch,
    "no-touch": _pieces_touch,
    "maximal": _another_fits,
    "blocks": _blocked_tile_fits,
    "own": _place_is_unmet,
    "where": _piece_is_barred,
    "optional": _cell_is_bare,
}
