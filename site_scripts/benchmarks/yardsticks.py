"""The textbook form of each fast method, stripped of budgets and options: the speed to beat.

These import nothing from the package, so they are also an independent check on its answers.
"""

from collections import defaultdict
from itertools import combinations, groupby
from typing import Any

Cell = tuple[int, ...]


def dominoes(cells: set[Cell]) -> int:
    """Sweep Kasteleyn's matrix down to a dense core, and take its determinant by Bareiss's method."""
    if 2 * sum((r + c) % 2 for r, c in cells) != len(cells):
        return 0
    rows = [list(row) for _, row in groupby(sorted(cells), key=lambda cell: cell[0])]
    flipped = {cell for row in rows for cell in row[1::2]}
    width = 4 * len(rows) // 3 + 4
    black: dict[Cell, int] = {}
    for r, c in sorted(cell for cell in cells if sum(cell) % 2 == 0 and (cell[0] - 1, cell[1]) not in cells):
        black[r, c] = 1 << width * len(black)
    size, core = len(black), []
    offset = sum(1 << width * k + width - 1 for k in range(size))
    for r, c in (cell for row in rows for cell in row if sum(cell) % 2):
        above = black.get((r - 1, c), 0)
        rest = (
            black.get((r, c - 1), 0) + black.get((r, c + 1), 0) + (-above if (r - 1, c) in flipped else above)
        )
        if (r + 1, c) in cells:
            black[r + 1, c] = rest if (r, c) in flipped else -rest
        else:
            core.append([(rest + offset >> width * k) % (1 << width) - (1 << width - 1) for k in range(size)])
    last = 1
    while core:
        usable = [k for k, row in enumerate(core) if row[0]]
        if not usable:
            return 0
        pivot, *top = core.pop(usable[0])
        core = [[(a * pivot - b * head) // last for a, b in zip(tail, top)] for head, *tail in core]
        last = pivot
    return abs(last)


def polyominoes(cells: set[Cell], shapes: list[tuple[int, list[Cell]]], once: bool) -> int:
    """A frontier of covered cells in reading order. `shapes` pairs tile numbers with orientations."""
    index = {cell: number for number, cell in enumerate(sorted(cells))}
    low = 1 + max(tile for tile, _ in shapes) if once else 0  # bits that say which tiles are spent
    spent = (1 << low) - 1
    waiting: dict[int, dict[int, int]] = defaultdict(dict, {0: {0: 1}})
    for (row, column), here in index.items():
        masks = []
        for tile, shape in shapes:
            under = [(row + r - shape[0][0], column + c - shape[0][1]) for r, c in shape]
            if cells.issuperset(under):
                masks.append(sum(1 << low + index[cell] - here for cell in under) + (once << tile))
        for frontier, ways in waiting.pop(here, {}).items():
            for mask in masks:
                if frontier & mask:
                    continue
                joined = frontier | mask
                ahead = joined >> low
                run = (ahead ^ ahead + 1).bit_length() - 1
                later, key = waiting[here + run], ahead >> run << low | joined & spent
                later[key] = later.get(key, 0) + ways
    return waiting[len(cells)].get(spent, 0)


def zonogons(sides: tuple[int, ...]) -> int:
    """Sorting networks on the words of edge directions, with the longest side's ribbons in packed slots."""
    turn = sides.index(max(sides))
    ribbons, others = sides[turn], sides[turn + 1 :] + sides[:turn]
    width = sum(sides) + 2 * sum(a * b for a, b in combinations(sides, 2))
    whole = (1 << width * (ribbons + 1)) - 1
    spread = whole // ((1 << width) - 1)  # a 1 in every slot
    words: dict[bytes, dict[int, int]] = {b"".join(bytes([k]) * n for k, n in enumerate(others)): {0: 1}}
    for _ in range(sum(a * b for a, b in combinations(others, 2))):
        longer: dict[bytes, dict[int, int]] = defaultdict(dict)
        for word, by_start in words.items():
            running = sum(by_start.values()) * (spread - 1) & whole
            for place, (left, right) in enumerate(zip(word, word[1:])):  # noqa: RUF007
                if place in by_start:
                    running += by_start[place]
                if left < right:
                    entry = longer[word[:place] + bytes((right, left)) + word[place + 2 :]]
                    start = place and place - 1
                    entry[start] = entry.get(start, 0) + running
        words = longer
    return (sum(sum(by_start.values()) for by_start in words.values()) * spread & whole) >> width * ribbons


def skyline(rows: int, columns: int, stock: dict[tuple[int, int], int]) -> bool:
    """Whether these rectangles, which have the board's area and may be turned, fill it.

    The outline of what is laid is a list of ledges, each a width and the room above it. The narrowest ledge
    that lies below both its neighbours is covered next, from its left end. Every room, and that ledge's
    width, must be a sum of the sides that are left.
    """
    left = dict(sorted(stock.items(), key=lambda item: -item[0][0] * item[0][1]))
    turns = {(a, b): [(b, a), (a, b)][: 1 + (a != b)] for a, b in left}

    def fill(ledges: list[tuple[int, int]]) -> bool:
        place, span, before = -1, columns + 1, 0
        for k, (width, room) in enumerate(ledges):
            if width < span and room > before and (k + 1 == len(ledges) or room > ledges[k + 1][1]):
                place, span = k, width
            before = room
        if place < 0:
            return True
        lengths = 1
        for (a, b), copies in left.items():
            for _ in range(copies):
                lengths |= lengths << a if a == b else lengths << a | lengths << b
        if not lengths >> span & 1 or any(not lengths >> room & 1 for _, room in ledges):
            return False
        room = ledges[place][1]
        for size, copies in left.items():
            for width, height in turns[size] if copies else ():
                if width > span or height > room:
                    continue
                after = ledges[:place]
                for ledge in (width, room - height), (span - width, room), *ledges[place + 1 :]:
                    if after and after[-1][1] == ledge[1]:
                        after[-1] = after[-1][0] + ledge[0], ledge[1]
                    elif ledge[0]:
                        after.append(ledge)
                left[size] = copies - 1
                if fill(after):
                    return True
                left[size] = copies
        return False

    return fill([(columns, rows)])


def coupled_dominoes(side: int, seed: int) -> int:
    """Sample an even square by coupling from the past (Propp and Wilson), and count the dominoes drawn."""
    import numpy as np

    rows, columns = np.indices((side + 1, side + 1))
    # The heights of the tiling by flat dominoes. Every tiling has these at the edge, and modulo 4 inside.
    flat = (columns % 2 - rows % 2 * (1 + 2 * (columns % 2))).astype(np.int16)
    rise = (flat[1:-1, 1:-1] - flat[:-2, 1:-1]) % 4  # the most from above or below: 1 or 3
    run = 4 - rise
    halves = [((rows + columns) % 2 == parity)[1:-1, 1:-1] for parity in (0, 1)]

    def sweep(heights: Any, coins: Any) -> None:
        """Each corner takes the least or the greatest height that its neighbours leave it."""
        inside = heights[:, 1:-1, 1:-1]
        upright, level = (
            (heights[:, :-2, 1:-1], heights[:, 2:, 1:-1]),
            (heights[:, 1:-1, :-2], heights[:, 1:-1, 2:]),
        )
        for half in halves:
            least = np.maximum(np.maximum(*upright) - run, np.maximum(*level) - rise)
            greatest = np.minimum(np.minimum(*upright) + rise, np.minimum(*level) + run)
            inside += (least - inside + (greatest - least) * coins) * half

    extremes = np.stack([flat, flat])
    for _ in range(2 * side):
        sweep(extremes, np.arange(2, dtype=np.int16).reshape(2, 1, 1))
    lengths = [1]  # of the epochs, from the present back
    while True:
        heights = extremes.copy()
        for epoch, length in reversed(list(enumerate(lengths))):
            coins = np.random.default_rng([seed, epoch])
            for _ in range(length):
                sweep(heights, coins.integers(0, 2, rise.shape, dtype=np.int16))
        if np.array_equal(*heights):
            return sum(int((abs(np.diff(heights[0], axis=axis)) == 3).sum()) for axis in (0, 1))
        lengths.append(sum(lengths))
