"""Fill a rectangle with large rectangles, at a cost that does not depend on the number of cells.

    ######......####       What is laid is known by its *skyline*. The floor of a *valley* must be covered by
    ######......####       pieces that stand on it, so some piece stands in its left corner. The search always
    ########..######       takes the narrowest valley, where there are the fewest ways on.
    ################

A skyline is given up if the sides that are left cannot add up to that valley's width, or to a height that is
still to fill, or if the pieces that are narrow enough for a slot have too little area to fill it.
"""

from collections.abc import Iterator
from functools import partial
from itertools import product
from operator import le, mul

from tilings.budget import Budget
from tilings.engines.search.backtrack import Outcome
from tilings.engines.tables import DeadEnds, Memo, room_for
from tilings.geometry.grid import sides_of_brick
from tilings.model.cells import Piece
from tilings.model.residual import Residual
from tilings.portfolio import Task

SCOPE = "rectangles in a rectangle, with no gaps, rules or placed pieces"
_LARGE = 16  # cells in a piece, on average. Smaller ones leave the other search little to list
_NODES_A_SLICE = 100

Skyline = tuple[tuple[int, int], ...]  # from the left, each step's width and height
Supply = tuple[int, ...]  # the copies that are left of each tile
_Move = tuple[int, int, int, int, int]  # a tile, and the top, left, height and width of its piece


def applies(problem: Residual) -> bool:
    """Whether it is a matter of rectangles alone."""
    if problem.gaps or problem.rules or problem.placed or problem.target:
        return False
    return problem.on_grid and problem.on_rectangle and all(sides_of_brick(t.cells) for t in problem.tiles)


def pays(problem: Residual) -> bool:
    """Whether the pieces are a box of large ones. An unlimited tile is better repeated."""
    copies = [tile.most for tile in problem.tiles if tile.most is not None]
    return len(copies) == len(problem.tiles) > 1 and problem.area >= _LARGE * sum(copies)


def search(problem: Residual, budget: Budget) -> Task[Outcome]:
    """Depth first, with no random choices."""
    filler, nodes = _Filler(problem, budget), 0
    dead = DeadEnds(budget, 1000 + 64 * len(problem.tiles))
    state: tuple[Skyline, Supply] = ((filler.width, 0),), filler.supply
    path: list[_Move] = []
    stack = [(state, filler.best_first(*state))]
    while stack:
        if (step := next(stack[-1][1], None)) is None:
            dead.add(stack.pop()[0])
            continue
        move, skyline, supply = step
        path[len(stack) - 1 :] = [move]
        if skyline == ((filler.width, filler.height),) and filler.owes_nothing(supply):
            return Outcome(list(map(filler.piece, path)), nodes)
        if (state := (min(skyline, skyline[::-1]), supply)) not in dead:  # a mirror image fares no better
            stack.append((state, filler.best_first(skyline, supply)))
        if not (nodes := nodes + 1) % _NODES_A_SLICE:
            budget.check("filling the skyline", nodes)
            yield
    return Outcome(None, nodes)


class _Filler:
    def __init__(self, problem: Residual, budget: Budget) -> None:
        self._problem, self._room = problem, room_for(budget, sum(problem.box[2:]) + 64 * len(problem.tiles))
        _, _, self.height, self.width = problem.box
        tiles, self._areas = problem.tiles, [len(tile.cells) for tile in problem.tiles]
        rooms = [problem.area // area for area in self._areas]
        self.supply = tuple(room if t.most is None else min(t.most, room) for t, room in zip(tiles, rooms))
        self._spare = [copies - tile.least for copies, tile in zip(self.supply, tiles)]
        self._sides = [[(s[-1][0] + 1, s[-1][1] + 1) for s in shapes] for shapes in problem.orientations]
        ways = [(tile, *sides) for tile, each in enumerate(self._sides) for sides in each]
        self._ways = sorted(ways, key=lambda way: (-way[1] * way[2], -way[2]))
        widths, heights = ([sorted((each[0][k], each[-1][k])) for each in self._sides] for k in (1, 0))
        self._lengths = [widths] if widths == heights else [widths, heights]
        self._within = (2 << max(self.height, self.width)) - 1
        self._sums: Memo[Supply, tuple[int, int]] = Memo(self._sums_of_sides)
        # For each length, the area of a copy of each tile, if it can lie no wider than that; or no taller.
        self._narrow, self._low = (Memo(partial(self._fitting, axis)) for axis in (1, 0))

    def best_first(self, skyline: Skyline, supply: Supply) -> Iterator[tuple[_Move, Skyline, Supply]]:
        """Prefer a level skyline, and a tile of which many are left; and then a large one."""
        return iter(sorted(self._moves(skyline, supply), key=lambda step: len(step[1]) - supply[step[0][0]]))

    def _moves(self, skyline: Skyline, supply: Supply) -> Iterator[tuple[_Move, Skyline, Supply]]:
        """Each piece that can stand in the corner of the narrowest valley, with what follows."""
        height, room, at = self.height, self.width + 1, -1
        walls = [height, *[level for _, level in skyline], height]
        for k, (width, level) in enumerate(skyline):
            if width < room and walls[k] > level < walls[k + 2]:
                room, at = width, k
        depth = min(walls[at], walls[at + 2]) - walls[at + 1]
        if at < 0 or room * depth > sum(map(mul, supply, self._narrow[room])):
            return
        (widths, heights), slots = self._sums[supply], 0
        if not widths >> room & 1:
            return
        for level, width in sorted([step[::-1] for step in skyline if step[1] < height], reverse=True):
            slots += width * (height - level)
            if not heights >> height - level & 1 or slots > sum(map(mul, supply, self._low[height - level])):
                return
        floor, before, after = skyline[at][1], skyline[:at], skyline[at + 1 :]
        left = sum([width for width, _ in before])
        for tile, tall, wide in self._ways:
            if not supply[tile] or wide > room or (top := floor + tall) > height:
                continue
            if widths >> room - wide & heights >> height - top & 1:
                is_level = before and walls[at] == top
                start = (*before[:-1], (before[-1][0] + wide, top)) if is_level else (*before, (wide, top))
                if wide < room:
                    following = (*start, (room - wide, floor), *after)
                elif after and walls[at + 2] == top:
                    following = (*start[:-1], (start[-1][0] + after[0][0], top), *after[1:])
                else:
                    following = start + after
                fewer = (*supply[:tile], supply[tile] - 1, *supply[tile + 1 :])
                yield (tile, floor, left, tall, wide), following, fewer

    def piece(self, move: _Move) -> Piece:
        """The cells of a move. The floor is the board's first row."""
        tile, top, left, tall, wide = move
        top, left = self._problem.box.top + top, self._problem.box.left + left
        cells = product(range(top, top + tall), range(left, left + wide))
        return Piece(tuple(cells), self._problem.tiles[tile].name)

    def owes_nothing(self, supply: Supply) -> bool:
        """Whether each tile has been used as often as it must."""
        return all(map(le, supply, self._spare))

    def _fitting(self, axis: int, length: int) -> list[int]:
        return [
            area * any(way[axis] <= length for way in ways) for area, ways in zip(self._areas, self._sides)
        ]

    def _sums_of_sides(self, supply: Supply) -> tuple[int, int]:
        """A bit for each length that the widths can add up to, and the same for the heights."""
        if len(self._sums) > self._room:
            self._sums.clear()
        found = []
        for sides in self._lengths:
            sums = 1
            for copies, (one, other) in zip(supply, sides):
                while copies:
                    sums, copies = (sums | sums << one | sums << other) & self._within, copies - 1
            found.append(sums)
        return found[0], found[-1]
