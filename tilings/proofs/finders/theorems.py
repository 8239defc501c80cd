"""The published theorems that rule a tiling out, where no colouring does."""

from math import gcd, isqrt

from tilings.budget import Budget
from tilings.geometry.grid import Shape
from tilings.geometry.grids import board_shape
from tilings.geometry.square import box_of
from tilings.model.residual import Residual
from tilings.model.rules import FAULT_FREE
from tilings.proofs.certificates import Certificate, Theorem
from tilings.special import tatami

T_TETROMINO = (0, 0), (0, 1), (0, 2), (1, 1)
HOOK = (0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0)
BONE, STONE = ((0, 0), (0, 1), (0, 2)), ((0, 0), (0, 1), (1, 0))


def tile_theorem(problem: Residual, budget: Budget) -> Certificate | None:
    """A proof for T tetrominoes or hooks on a rectangle, or for bones or stones on a triangle."""
    if problem.gaps or problem.placed or len(problem.tiles[0].cells) not in (3, 4, 6) or not problem.area:
        return None
    if problem.on_rectangle:
        sides = problem.box[2:]
        if is_only(problem, T_TETROMINO) and any(side % 4 for side in sides):
            return Theorem(problem, "Walkup")
        if is_only(problem, HOOK) and hook_obstacle(*sides):
            return Theorem(problem, "IMO-2004")
    elif problem.grid.name == "hexagonal" and (is_only(problem, BONE) or is_only(problem, STONE)):
        side = triangle_side(problem)
        if side and (is_only(problem, BONE) or side % 12 not in (0, 2, 9, 11)):
            return Theorem(problem, "Conway-Lagarias")
    return None


def is_only(problem: Residual, shape: Shape) -> bool:
    """Whether every tile is this one, lying some way."""
    return {tile.cells for tile in problem.tiles}.issubset(problem.grid.orientations(shape, "free"))


def hook_obstacle(rows: int, columns: int) -> str:
    """Which of the three conditions for hooks a rectangle fails, if any."""
    if narrow := {rows, columns} & {1, 2, 5}:
        return f"a side is {min(narrow)}"
    return next((f"neither side is a multiple of {k}" for k in (3, 4) if rows % k and columns % k), "")


def triangle_side(problem: Residual) -> int | None:
    """That of a triangle of hexagons, wherever it lies and whichever way it points."""
    side = (isqrt(8 * problem.area + 1) - 1) // 2
    if problem.shape and problem.shape.kind == "hex:triangle":
        return side
    if side * (side + 1) != 2 * problem.area or not problem.is_listed:
        return None
    triangles = problem.grid.orientations(tuple(board_shape("hex:triangle", [side]).cells()), "one-sided")
    return side if problem.grid.normalise(problem.region) in triangles else None


def tatami_theorem(problem: Residual, budget: Budget) -> Certificate | None:
    """A proof if the known structure of a large board's tilings leaves none."""
    if len(problem.region) <= tatami.LARGEST_SEARCHED or not tatami.applies(problem):
        return None
    short, long = sorted(problem.box[2:])
    if long > short * short or tatami.count(problem, budget):  # blocks of two widths make up any such length
        return None
    return Theorem(problem, "Erickson-Schurch" if tatami.MONOMER in problem.tile_of_shape else "Hickerson")


def fault_free_theorem(problem: Residual, budget: Budget) -> Certificate | None:
    """A proof if the tile is one brick with coprime sides, and Graham's conditions on the sides fail."""
    if FAULT_FREE not in problem.rules or problem.gaps:
        return None
    brick, *others = {brick_sides(tile.cells) for tile in problem.tiles}
    if others or brick is None or brick == (1, 1) or gcd(*brick) > 1:
        return None
    sides = problem.box[2:]
    if brick == (1, 2) and sides == (6, 6):
        return Theorem(problem, "Golomb-Jewett")
    if len(problem.region) > brick[0] * brick[1] and any(mixes(side, *brick) < 2 for side in sides):
        return Theorem(problem, "Graham")
    return None


def brick_sides(cells: Shape) -> tuple[int, int] | None:
    """The sides of a rectangular tile, the shorter first."""
    short, long = sorted(box_of(cells)[2:])
    return (short, long) if short * long == len(cells) else None


def mixes(length: int, short: int, long: int) -> int:
    """The number of ways to write `length` as x * short + y * long, with x and y both positive."""
    return sum(rest % short == 0 for rest in range(length - long, 0, -long))
