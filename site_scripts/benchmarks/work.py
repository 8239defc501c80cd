"""The problems of the benchmark, as plain data that every contender can read."""

import random
from collections import Counter
from itertools import product
from typing import NamedTuple, cast

Cell = tuple[int, ...]


class Work(NamedTuple):
    """A rectangle or a spelled `board`, with tiles as the package spells them; or a zonogon's sides."""

    rows: int = 0
    columns: int = 0
    missing: tuple[Cell, ...] = ()
    tiles: str = "domino"
    sides: tuple[int, ...] = ()
    seed: int = 0
    board: str = ""
    modulus: int | None = None
    heaviest: int = 0
    gaps: bool = False
    memory_limit: int = 8000
    first: str = ""  # the tile that the backtracker lays before the others

    def cells(self) -> set[Cell]:
        if self.board:
            import tilings as tl

            return set(cast(tl.Region, tl.board(self.board)))
        return set[Cell](product(range(self.rows), range(self.columns))).difference(self.missing)

    def weights(self) -> dict[tuple[Cell, Cell], int]:
        """For each domino, a weight at random from 1 to `heaviest`. Without that there are none."""
        if not self.heaviest:
            return {}
        rng, cells = random.Random(1), self.cells()
        pairs = (((r, c), other) for r, c in sorted(cells) for other in ((r, c + 1), (r + 1, c)))
        return {pair: rng.randint(1, self.heaviest) for pair in pairs if pair[1] in cells}

    @property
    def once(self) -> bool:
        """Whether each tile is used exactly once."""
        return self.tiles.endswith(":1")


def holed(side: int, holes: int) -> Work:
    """A square with single-cell holes scattered inside it, as many black as white."""
    rng, inside = random.Random(1), list(product(range(1, side - 1), range(1, side - 1)))
    colours = [[cell for cell in inside if sum(cell) % 2 == colour] for colour in (0, 1)]
    return Work(side, side, tuple(cell for same in colours for cell in rng.sample(same, holes // 2)))


def perforated(side: int, rows: range, columns: range) -> Work:
    """A square with a hole wherever one of these rows crosses one of these columns."""
    return Work(side, side, tuple(product(rows, columns)))


def scattered(rows: int, columns: int, holes: int, tiles: str) -> Work:
    """A rectangle with single-cell holes anywhere."""
    missing = random.Random(1).sample(list(product(range(rows), range(columns))), holes)
    return Work(rows, columns, tuple(missing), tiles)


def ragged(side: int) -> Work:
    """A square with a tenth of its area cut out, in randomly placed dominoes."""
    rng = random.Random(1)
    missing: set[Cell] = set()
    while len(missing) < side * side // 10:
        row, column, upright = rng.randrange(side - 1), rng.randrange(side - 1), rng.randrange(2)
        pair = {(row, column), (row + upright, column + 1 - upright)}
        missing |= pair if missing.isdisjoint(pair) else set()
    return Work(side, side, tuple(sorted(missing)))


def disc(diameter: int, tiles: str) -> Work:
    """The cells of a square whose middles lie within its circle."""
    square = product(range(diameter), repeat=2)
    outside = (cell for cell in square if sum((2 * x + 1 - diameter) ** 2 for x in cell) > diameter**2)
    return Work(diameter, diameter, tuple(outside), tiles)


def bricks(rows: int, columns: int, stock: Counter[tuple[int, int]]) -> Work:
    """A rectangle, and so many rectangles of each size."""
    return Work(rows, columns, tiles=",".join(f"{a}x{b}:{copies}" for (a, b), copies in stock.items()))


def cut_up(rows: int, columns: int, pieces: int) -> Work:
    """A rectangle, and what comes of cutting the largest piece across its length, again and again."""
    rng, parts = random.Random(1), [(rows, columns)]
    while len(parts) < pieces:
        parts.sort(key=lambda part: part[0] * part[1])
        short, long = sorted(parts.pop())
        cut = rng.randint(long // 4, long // 2)
        parts += [(short, cut), (short, long - cut)]
    return bricks(rows, columns, Counter((min(part), max(part)) for part in parts))
