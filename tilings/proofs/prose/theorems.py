"""What each theorem says, and why it applies."""

from tilings.proofs.certificates import TILE_THEOREMS, Proof
from tilings.proofs.finders.theorems import BONE, brick_sides, hook_obstacle, is_only, mixes, triangle_side
from tilings.proofs.prose.words import counted


def statement(proof: Proof) -> str:
    """One of the `TILE_THEOREMS`, for all sizes."""
    if proof.name == "Walkup":
        return (
            "Walkup (1965) proved that T tetrominoes tile a rectangle only if both sides are multiples of 4."
        )
    if proof.name == "IMO-2004":
        return (
            "Problem 3 of the International Mathematical Olympiad of 2004 shows that hooks tile a rectangle "
            "only if no side is 1, 2 or 5, a side is a multiple of 3, and a side is a multiple of 4."
        )
    if is_only(proof.residual, BONE):
        return "Conway and Lagarias (1990) proved that bones tile no triangle of hexagons."
    return (
        "Conway and Lagarias (1990) proved that stones tile a triangle of hexagons only if its side leaves "
        "0, 2, 9 or 11 when it is divided by 12."
    )


def _why_it_applies(proof: Proof) -> str:
    if proof.name == "Conway-Lagarias":
        side = triangle_side(proof.residual) or 0
        leaves = "" if is_only(proof.residual, BONE) else f", which leaves {side % 12}"
        return f"This is the triangle of side {side}{leaves}."
    sides = proof.residual.box[2:]
    if proof.name == "Walkup":
        return f"The side {max(sides, key=lambda side: side % 4)} is not."
    return f"Here {hook_obstacle(*sides)}."


def theorem_argument(proof: Proof) -> str:
    """The theorem, and the hypothesis that this board meets."""
    if proof.name in TILE_THEOREMS:
        return f"{statement(proof)} {_why_it_applies(proof)}"
    _, _, rows, columns = proof.residual.box
    if proof.name == "Hickerson":
        return _tatami_blocks(*sorted((rows, columns)))
    if proof.name == "Erickson-Schurch":
        return (
            "Erickson, Ruskey, Schurch and Woodcock showed that a tatami tiling of a square of side "
            f"{rows} has at most {rows} monomers, and the supplies call for more."
        )
    brick = brick_sides(proof.residual.tiles[0].cells)
    assert brick is not None
    if brick == (1, 2):
        return _by_counting_crossings(proof, rows, columns)
    side = min((rows, columns), key=lambda side: mixes(side, *brick))
    return (
        f"Graham's theorem (1981) says that if several {brick[0]} by {brick[1]} bricks tile a rectangle "
        f"without a fault, then each side can be written as {brick[0]} * x + {brick[1]} * y, with positive "
        f"whole numbers x and y, in at least two ways. For the side {side} there is "
        f"{'only one way' if mixes(side, *brick) else 'no way'}."
    )


def _tatami_blocks(short: int, long: int) -> str:
    slack = 1 - short % 2
    too_few = (long - slack - 1) // (short + 1)
    return (
        f"Hickerson showed that dominoes tile a tatami room {short} wide only as a row of blocks, each grown "
        f"around one pair of dominoes, and that k blocks are from {short - 1} * k{' - 1' * slack} to "
        f"{short + 1} * k{' + 1' * slack} long. For k = {too_few} that is at most "
        f"{too_few * (short + 1) + slack}, and for k = {too_few + 1} at least "
        f"{(too_few + 1) * (short - 1) - slack}, but the room is {long} long."
    )


def _by_counting_crossings(proof: Proof, rows: int, columns: int) -> str:
    """The argument of Golomb and Jewett, which also settles all the thin boards in Graham's theorem."""
    lines = rows + columns - 2
    odd = columns % 2 * (rows // 2) + rows % 2 * (columns // 2)
    needs = (
        "Each side of a line has an even number of cells, so dominoes cross it in pairs: it needs at least 2."
    )
    if odd:
        needs = (
            "A line with an even number of cells on each side is crossed by an even number of dominoes, so "
            f"by at least 2. That goes for {lines - odd} of them; the rest need at least 1."
        )
    credit = "the argument of Golomb and Jewett"
    if proof.name == "Graham":
        credit = f"a case of Graham's theorem (1981), that both sides must be at least 5, by {credit}"
    return (
        f"This is {credit}. The board has {counted(lines, 'inner grid line')}, and in a fault-free tiling a "
        f"domino crosses every one. {needs} No domino crosses two lines, so that takes {2 * lines - odd} "
        f"dominoes. But the board holds only {rows * columns // 2}."
    )
