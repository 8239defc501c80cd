"""Tatami tilings of a rectangle with few monomers or none: a row of pinwheels.

Around a bidimer, or around a monomer, rings of dominoes make a tatami tiling of the whole plane:

    <><><>      <><>^
    ^<><>^      ^<>^v       A block is some columns of such a pinwheel, cut to the board's height.
    v^<>^v      v^ov^       Every domino that is cut leaves a monomer. Two blocks can stand side by
    ^v<>v^      ^v<>v       side if no domino was cut between them, and their joints are staggered.
    v<><>v      v<><>
    <><><>

A search cannot find these in good time: one early choice forces a diagonal across the board, and fails
only at its end. Without monomers the blocks are Hickerson's (OEIS A068920), and give a tiling whenever
there is one. With monomers they are known to do so only as far as the tests compare them with counts.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, product
from typing import NamedTuple

from tilings.budget import Budget
from tilings.geometry.grid import Cell, Placement
from tilings.model.residual import Residual
from tilings.model.rules import TATAMI
from tilings.special.tatami import LARGEST_SEARCHED, monomers_allowed

Pinwheel = Callable[[int, int], Cell]
"""From a cell to the other half of its domino, or to itself for a monomer."""

_STAGE = "joining tatami blocks"
_MOST_MONOMERS_A_ROW = 2000  # the table has a bit for each column and each number of monomers


class Block(NamedTuple):
    """Some columns of a pinwheel. Each side has the parity of its joints' rows, or `None` at an end only."""

    width: int
    left: int | None
    right: int | None
    monomers: int


def tile(problem: Residual, budget: Budget) -> list[Placement] | None:
    """Blocks along the longer side, if the problem is of this kind and some have the right monomers."""
    region = problem.region
    if problem.rules != (TATAMI,) or not region.is_rectangle or len(region) <= LARGEST_SEARCHED:
        return None
    top, left, rows, columns = region.box
    height, length = sorted((rows, columns))
    if height < 3 or not (allowed := monomers_allowed(problem)):
        return None
    allowed = allowed[: height + 2]
    if allowed[-1] > _MOST_MONOMERS_A_ROW * height:
        return None
    blocks = dict(_blocks(height, budget))
    if (row := row_of_blocks(list(blocks), length, allowed, budget)) is None:
        return None
    placements: list[Placement] = []
    for block, start in zip(row, accumulate((block.width for block in row), initial=0)):
        pinwheel, first = blocks[block]
        for r, c in budget.watch(product(range(height), range(first, first + block.width)), _STAGE):
            other = pinwheel(r, c)
            whole = 0 <= other[0] < height and first <= other[1] < first + block.width
            if not whole or (r, c) <= other:
                cells = [(y, x - first + start) for y, x in sorted({(r, c), other} if whole else [(r, c)])]
                placements.append(
                    tuple([(top + y, left + x) if rows == height else (top + x, left + y) for y, x in cells])
                )
    return placements


def around_bidimer(row: int, flat_corners: bool, r: int, c: int) -> Cell:
    """The pinwheel whose centre is the top left corner of (row, 0)."""
    down, across = max(r - row + 1, row - r), max(c + 1, -c)  # each 1 beside the centre
    if down + flat_corners > across:
        return r, c + (-1) ** ((c + down + flat_corners + 1) & 1)
    return r + (-1) ** ((r - row + across + flat_corners) & 1), c


def around_monomer(row: int, turn: int, r: int, c: int) -> Cell:
    """The pinwheel whose centre is the cell (row, 0). `turn` is 1 or -1."""
    down, across = (r - row) * turn, c
    step = (-1) ** ((down + across) & 1)
    if down == across == 0:
        return r, c
    if down <= across < -down or -down < across <= down:
        return r, c + (step if down < 0 else -step)
    return r + turn * (step if across > 0 else -step), c


def _blocks(height: int, budget: Budget) -> Iterator[tuple[Block, tuple[Pinwheel, int]]]:
    """The blocks that have a side to join at, each with its pinwheel and its first column there."""
    pinwheels: list[Pinwheel] = [
        *(partial(around_bidimer, *how) for how in product({height // 2, (height + 1) // 2}, (True, False))),
        *(partial(around_monomer, *how) for how in product({(height - 1) // 2, height // 2}, (1, -1))),
    ]
    lines = range(-(height // 2) - 3, height // 2 + 4)  # far enough out to hold whole upright columns
    for pinwheel in pinwheels:
        cut, joints, before = {}, {}, {lines[0]: 0}
        for c in budget.watch(lines, _STAGE, 4):
            column = [pinwheel(r, c) for r in range(height)]
            cut[c] = sum([x < c for _, x in column])
            parities = {r % 2 for r in range(1, height) if column[r][0] != r - 1}
            joints[c] = parities.pop() if len(parities) == 1 else None
            centre = c == 0 and any(column[r] == (r, 0) for r in range(height))
            before[c + 1] = before[c] + (column[0][0] < 0) + (column[-1][0] == height) + centre
        whole = [c for c in lines if not cut[c]]
        for a, b in (sorted(pair) for pair in product(whole, lines) if pair[0] != pair[1]):
            sides = None if cut[a] else joints[a], None if cut[b] else joints[b - 1]
            yield Block(b - a, *sides, before[b] - before[a] + cut[a] + cut[b]), (pinwheel, a)


def row_of_blocks(blocks: list[Block], length: int, monomers: range, budget: Budget) -> list[Block] | None:
    """Blocks that can be joined in order, with this length and one of these numbers of monomers."""
    inner = [block for block in blocks if None not in (block.left, block.right)]
    of_width: dict[int, list[Block]] = {}
    for block in blocks:
        of_width.setdefault(block.width, []).append(block)
    few = (1 << monomers.stop) - 1
    # For a length and the parity at its right, the numbers of monomers that a row can have, as bits.
    reached: dict[tuple[int, int | None], int] = {}

    def last_blocks(end: int) -> Iterator[tuple[Block, int]]:
        """The blocks that can end a row of this length, each with the monomers that can come before it."""
        yield from ((block, 1) for block in of_width.get(end, ()))
        for block in blocks if end == length else inner:
            if block.left is not None and block.width < end:
                yield block, reached.get((end - block.width, 1 - block.left), 0)

    for end in budget.watch(range(1, length + 1), _STAGE, 16):
        for block, earlier in last_blocks(end):
            side = None if end == length else block.right
            reached[end, side] = reached.get((end, side), 0) | ((earlier << block.monomers) & few)
    wanted = next((number for number in monomers if (reached.get((length, None), 0) >> number) & 1), None)
    if wanted is None:
        return None
    row: list[Block] = []
    end = length
    while end:
        block = next(
            block
            for block, earlier in last_blocks(end)
            if ((earlier << block.monomers) >> wanted) & 1
            and (not row or {block.right, row[-1].left} == {0, 1})
        )
        row.append(block)
        end, wanted = end - block.width, wanted - block.monomers
    return row[::-1]
