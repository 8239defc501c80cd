"""Tile a large rectangle by tiling small ones, and repeating them.

Rigid tiles such as T4 and Y5 defeat a search that works from one side of a large board to the other,
although they fill small rectangles readily. This is a short cut only: its failure proves nothing.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import accumulate

from tilings.budget import Budget
from tilings.geometry.shapes import Box
from tilings.model.cells import Piece
from tilings.model.region import rectangle
from tilings.model.residual import Residual
from tilings.portfolio import Task

Size = tuple[int, int]

_LARGEST_BRICK = 400  # cells
_STAGE = "repeating small rectangles"


def build(
    problem: Residual, box: Box, tile: Callable[[Residual], Task[list[Piece] | None]], budget: Budget
) -> Task[list[Piece] | None]:
    """A tiling of `box` by small rectangles that `tile` can tile."""
    largest = max(_LARGEST_BRICK, *(2 * len(each.cells) for each in problem.tiles))
    sizes = [
        (height, width)
        for height in range(1, min(box.height, largest) + 1)
        for width in range(1, min(box.width, largest // height) + 1)
    ]
    bricks: dict[Size, list[Piece]] = {}
    for size in sorted(sizes, key=lambda size: size[0] * size[1]):
        budget.check(_STAGE)
        tiling = None if _wall(size, bricks) else (yield from tile(replace(problem, board=rectangle(*size))))
        if tiling is None:
            continue
        bricks[size] = tiling
        if wall := _wall((box.height, box.width), bricks):
            return [
                Piece(tuple([(box.top + top + r, box.left + left + c) for r, c in piece.cells]), piece.tile)
                for top, left, height, width in budget.watch(wall, _STAGE, 64)
                for piece in bricks[height, width]
            ]
    return None


def _wall(size: Size, bricks: Iterable[Size]) -> Iterable[Box] | None:
    """Bricks that fill a rectangle in level courses, or in upright ones."""
    if wall := _courses(*size, list(bricks)):
        return wall
    turned = _courses(size[1], size[0], [(width, height) for height, width in bricks])
    return turned and (Box(left, top, width, height) for top, left, height, width in turned)


def _courses(height: int, width: int, bricks: list[Size]) -> Iterable[Box] | None:
    """A course is a row of stacks, each of which repeats one brick up to the course's height."""
    courses: dict[int, list[Size]] = {}
    for course in sorted({a * b for a, _ in bricks for b, _ in [*bricks, (1, 1)] if a * b <= height}):
        fitting = {across: (down, across) for down, across in bricks if course % down == 0}
        if widths := _sum_of(width, fitting):
            courses[course] = [fitting[across] for across in widths]
    if not (heights := _sum_of(height, courses)):
        return None
    return (
        Box(row, left, down, across)
        for top, course in zip(accumulate(heights, initial=0), heights)
        for left, (down, across) in zip(
            accumulate((w for _, w in courses[course]), initial=0), courses[course]
        )
        for row in range(top, top + course, down)
    )


def _sum_of(total: int, parts: Iterable[int]) -> list[int] | None:
    """Parts, repeated at will, that add up to `total`."""
    reachable, everything = 1, (2 << total) - 1  # bit n says that n is such a sum
    parts = sorted(parts)
    for part in parts:
        while part <= total:
            reachable = (reachable | (reachable << part)) & everything
            part *= 2
    if not reachable >> total:
        return None
    digits, chosen = f"{reachable:b}"[::-1], []
    while total:
        chosen.append(next(part for part in parts if part <= total and digits[total - part] == "1"))
        total -= chosen[-1]
    return chosen
