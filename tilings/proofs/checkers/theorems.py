"""Do the hypotheses of a published theorem hold? Each function returns the first violation, or `None`."""

from math import gcd

from tilings.budget import Budget
from tilings.model.residual import Residual
from tilings.proofs.certificates import TATAMI_THEOREMS, TILE_THEOREMS, Proof
from tilings.proofs.checkers.space import Space


def theorem_violation(proof: Proof, budget: Budget) -> str | None:
    problem = proof.residual
    if problem.placed:
        return "the theorem is about boards with no piece placed"
    if proof.name in TILE_THEOREMS:
        return _tile_violation(problem, proof.name)
    if proof.name in TATAMI_THEOREMS:
        return _tatami_violation(problem, proof.name)
    if proof.name not in ("Golomb-Jewett", "Graham"):
        return f"the theorem {proof.name!r:.60} is not one that can be checked"
    if problem.gaps or "fault-free" not in [rule.name for rule in problem.rules]:
        return "the theorem is about fault-free tilings that cover the whole board"
    bricks = {tuple(sorted(max(axis) - min(axis) + 1 for axis in zip(*tile.cells))) for tile in problem.tiles}
    a, b = bricks.pop()
    if bricks or a == b or gcd(a, b) > 1 or any(len(tile.cells) != a * b for tile in problem.tiles):
        return "the theorem is about one rectangular tile with different, coprime sides"
    _, _, rows, columns = problem.box
    if proof.name == "Golomb-Jewett":
        return None if (a, b, rows, columns) == (1, 2, 6, 6) else "the theorem is about dominoes on 6x6"
    ways = [sum((side - x) % b == 0 for x in range(a, side, a)) for side in (rows, columns)]
    fails = min(ways) < 2 and rows * columns > a * b
    return None if fails else "the board meets Graham's condition on its sides"


def _tatami_violation(problem: Residual, name: str) -> str | None:
    if problem.gaps or "tatami" not in [rule.name for rule in problem.rules] or not problem.on_rectangle:
        return "the theorem is about tatami tilings that cover a whole rectangle"
    short, long = sorted(problem.box[2:])
    monomers, dominoes = ([tile for tile in problem.tiles if len(tile.cells) == size] for size in (1, 2))
    if name == "Hickerson":
        if len(dominoes) < len(problem.tiles) or short < 3:
            return "the theorem is about dominoes alone, in a room at least 3 wide"
        slack = 1 - short % 2
        fits = any(k * (short - 1) - slack <= long <= k * (short + 1) + slack for k in range(1, long))
        return "some number of blocks fits the room" if fits else None
    if len(monomers + dominoes) < len(problem.tiles) or short != long:
        return "the theorem is about monomers and dominoes in a square"
    covered = sum(2 * (long**2 if tile.most is None else tile.most) for tile in dominoes)
    fewest = max(sum(tile.least for tile in monomers), long**2 - covered)
    return None if fewest > long else "the supplies allow as few monomers as the side is long"


def _tile_violation(problem: Residual, name: str) -> str | None:
    """Rules, supplies and orientation modes only forbid more, so they are not read."""
    space = Space(problem)

    def are_all(*cells: tuple[int, int]) -> bool:
        return all(space.at_origin(tile.cells) in space.images(cells, "free") for tile in problem.tiles)

    if problem.gaps or not problem.area:
        return "the theorem is about tilings that cover some cells, with no gaps"
    if name == "Conway-Lagarias":
        if problem.grid.name != "hexagonal" or not (side := _side_of_triangle(problem)):
            return "the theorem is about a triangle of hexagons"
        if are_all((0, 0), (0, 1), (1, 0)):
            return "stones tile this triangle" if side % 12 in (0, 2, 9, 11) else None
        are_bones = are_all((0, 0), (0, 1), (0, 2))
        return None if are_bones else "the theorem is about bones alone, or stones alone"
    if not problem.on_rectangle:
        return "the theorem is about rectangles"
    _, _, m, n = problem.box
    if name == "Walkup":
        if not are_all((0, 0), (0, 1), (0, 2), (1, 1)):
            return "the theorem is about T tetrominoes"
        return None if m % 4 or n % 4 else "both sides are multiples of 4"
    if not are_all((0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0)):
        return "the theorem is about the hook"
    fails = {m, n} & {1, 2, 5} or (m % 3 and n % 3) or (m % 4 and n % 4)
    return None if fails else "hooks tile this rectangle"


def _side_of_triangle(problem: Residual) -> int | None:
    """A board lies within two triangles, one pointing each way. It is one of them if it is as large."""
    if not problem.is_listed:
        return problem.shape.sides[0] if problem.shape and problem.shape.kind == "hex:triangle" else None
    axes = list(zip(*((row, column, -row - column) for row, column in problem.region)))
    side = 1 + min(-sum(map(min, axes)), sum(map(max, axes)))
    return side if side * (side + 1) == 2 * problem.area else None
