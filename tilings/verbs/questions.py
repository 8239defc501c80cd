"""The signatures of the verbs that answer a question, and their manual. `table` does the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, cast

from tilings.verbs.table import ask

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from fractions import Fraction

    from tilings.above import (
        BoardLike,
        CountedLike,
        GapsLike,
        PlacedLike,
        RulesLike,
        TilesLike,
        WeightsLike,
        WhereLike,
    )
    from tilings.answers.outcomes import Impossible, Optimum, Puzzle
    from tilings.answers.recurrence import Recurrence
    from tilings.budget import Listener
    from tilings.geometry.grid import Cell
    from tilings.model.cells import Piece
    from tilings.model.problem import Problem
    from tilings.model.tile import Tile
    from tilings.model.tiling import Tiling


def count(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    up_to_symmetry: bool = False,
    modulus: int | None = None,
    weights: WeightsLike = None,
    method: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
    executor: Executor | None = None,
) -> int | Any:
    """The exact number of tilings of a board.

    No method visits the tilings one by one, except `cuts` up to symmetry if the shapes are not listed.
    The first of these that applies is used:

    | Method | For | Cost |
    | --- | --- | --- |
    | `formula` | dominoes on a rectangle (Kasteleyn; Temperley and Fisher, 1961) | polynomial |
    | `formula` | tatami squares (Erickson and others) and domino-only rectangles (Hickerson) | polynomial |
    | `recurrence` | long boards without holes | exponential in the width, logarithmic in the length |
    | `formula` | hexagons, however they are spelled (MacMahon) | polynomial |
    | `cuts` | the tiles `rectangles` or `connected` | exponential in the board's width |
    | `kasteleyn` | dominoes or lozenges on a flat board, cylinder or torus (Kasteleyn) | polynomial |
    | `inclusion-exclusion` | `fault-free` alone, with unlimited supplies | many plain counts |
    | `trace` | a torus, with unlimited supplies and no rules | exponential in the board's width |
    | `frontier` | any tiles and rules | exponential in the board's width, linear in its length |
    | `words` | zonogons | exponential |
    | `boundary` | octagons and boundary words | exponential |

    `profile`, the textbook method for dominoes, runs only when it is named. Weights go to `recurrence`,
    `kasteleyn`, `trace` or `frontier`. Unless a method is named, a board that its area, colours that must
    balance or a known theorem rules out gives 0 at once.

    The other verbs share these arguments, and describe only those that are new or differ.

    Args:
        board: A board, a picture, or a [spelling](../manual/boards.md) such as `"8x8"`, `"aztec:5"`,
            `"hex:4x7"`, `"3x3x3"`, `"torus:4x6"` or `"octagon:4,2"`. Or a `Problem`, in the place of this and
            of the arguments that it holds.
        tiles: Tiles and supplies, such as `"L3,2x2:3"`. By default dominoes,
            but lozenges on triangles and rhombi on a polygon.
        rules: [Rules](../manual/rules.md), joined by commas or in a list: `"tatami"`, `"fault-free"`,
            `"no-side"`, `"no-touch"`, `"maximal"`, `"blocks:TILE"`, or your own from `rule`.
        orient: `"free"`, the default, lets tiles turn and flip, `"one-sided"` only turn, and `"fixed"`
            neither. A solid cannot be flipped.
        gaps: `True` lets any cell stay uncovered, and a list of cells only those. By default none may.
        where: A test of a `Piece`. Only the placements that pass it are used.
        placed: [Pieces](../manual/rules.md#placed-pieces) that every tiling must have, as `Piece`s or lists
            of cells. They use up supplies and count for the rules.
        up_to_symmetry: Count tilings once if they differ by a turn, a flip, or a shift round a wrapped board,
            that preserves the board, the rules, any placed pieces, and the allowed orientations with their
            supplies (by Burnside's lemma). It cannot go with `weights`.
        modulus: Any whole number from 1 up, prime or not, to get only the remainder. Then a narrow board
            may be as long as `"4x10^18"`.
        weights: Add up the tilings' [weights](../manual/random.md#weights), each the product of its pieces'.
            Give a function from a `Piece` to an int or a `Fraction`, or a mapping such as `{"L3": 2, "1x2":
            3}`.
        method: A name from the table, to overrule the choice.
        time_limit: Seconds after which to give up.
        memory_limit: Megabytes of growth at which to give up.
        progress: A function that is given a `Progress` about ten times a second.
        executor: A `concurrent.futures.Executor`, for the work that splits.

    Returns:
        The count, which is 0 only if there is no tiling. With a modulus, its remainder. With weights,
            their total, which is a `Fraction` if it is not whole.

    Raises:
        BadInput: An argument cannot be read, the named method does not apply, or the count is too large.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> import tilings as tl
        >>> tl.count("8x8")
        12988816
        >>> tl.count("7x9", "L3,2x2:3")
        231296
        >>> tl.count("5x6", rules="fault-free")
        6
        >>> tl.count("6x6", up_to_symmetry=True)
        930
        >>> tl.count("2x10^12", "domino,monomer", modulus=998244353)
        648083024
        >>> tl.count("aztec:3", weights={"1x2": 2, "2x1": 3}) == (2**2 + 3**2) ** 6
        True
    """
    return ask("count", locals()).value


def count_by(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    by: str | Tile | None = None,
    tile: str | Tile | None = None,
    orientation: str | Tile | None = None,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    up_to_symmetry: bool = False,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
    executor: Executor | None = None,
) -> dict[Any, int]:
    """The tilings of a grid board, counted by bag of tiles, by gaps, by volume, or by one tile's copies.

    These are the coefficients of a generating polynomial, which one sweep of the frontier finds. For the
    copies of dominoes and lozenges they are interpolated from weighted determinants, in polynomial time.
    Tatami squares by monomers follow from the formulas of Erickson, Ruskey, Schurch and Woodcock, and of
    Erickson and Schurch, and a hexagon by volume from MacMahon's.

    Args:
        by: `"pieces"` for each bag of tiles, as pairs of a name and its copies, sorted by name. `"gaps"` for
            each set of bare cells, as a sorted tuple. `"volume"` for the steps by which dominoes or lozenges
            lie above their lowest tiling. Anything else is taken as the `tile`.
        tile: The tile whose copies to count, however they lie. Several tiles are counted together.
        orientation: Instead of `tile`, a shape whose copies count only when they lie as it is written:
            `"1x2"` is the flat domino, and `"2x1"` the upright one.
        up_to_symmetry: For each key, count its tilings once if they differ by one of the symmetries of
            `count` that keeps what is counted: the bag, the bare cells, the volume, or the ways of lying.

    Returns:
        `{key: tilings}` in rising order of keys, without zeros. Unless they are up to symmetry, the values
            add up to the count.

    Raises:
        BadInput: Not exactly one of `by`, `tile` and `orientation` is given, or it does not apply.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> import tilings as tl
        >>> tl.count_by("4x4", orientation="1x2")
        {0: 1, 2: 9, 4: 16, 6: 9, 8: 1}
        >>> tl.count_by("5x5", "domino,monomer", tile="monomer", rules="tatami")
        {1: 10, 3: 88, 5: 80}
        >>> tl.count_by("3x3", "squares", by="pieces")
        {(('1x1', 5), ('2x2', 1)): 4, (('1x1', 9),): 1, (('3x3', 1),): 1}
        >>> tl.count_by("1x3", "domino:1", gaps=True, by="gaps")
        {((0, 0),): 1, ((0, 2),): 1}
        >>> tl.count_by("hexagon:2,2,1", by="volume")
        {0: 1, 1: 1, 2: 2, 3: 1, 4: 1}
    """
    found = ask("count_by", locals())
    from tilings.formats.counted import named_bags

    return (
        named_bags(found.problem, found.counts) if found.by == {"statistic": "pieces"} else dict(found.counts)
    )


def recurrence(
    family: str | Problem,
    tiles: TilesLike = None,
    *,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    up_to_symmetry: bool = False,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> Recurrence:
    """The generating function and the recurrence of a board with one growing side.

    It is proved, by the transfer-matrix method: the order is bounded first, and twice as many terms then
    settle it. The cost is exponential in the board's width, and does not depend on any length.

    Args:
        family: A board's spelling with `{n}`, `{2n}` or `{2n+1}` for one side: `"4x{n}"`, `"3x3x{2n}"`,
            `"cylinder:{n}x6"`, `"torus:4x{n}"`, `"hex:3x{n}"` or `"tri:hexagon:{n},2,2"`. A board with no
            area has one tiling, unless some tile must be used.
        tiles: As for `count`. They may not depend on n.
        up_to_symmetry: As for `count`, unless the growing side goes round a cylinder or a torus.

    Returns:
        The counts for every n from 0.

    Raises:
        BadInput: An argument cannot be read, or not exactly one side grows.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> import tilings as tl
        >>> found = tl.recurrence("4x{n}")
        >>> found.numerator, found.denominator
        ([1, 0, -1], [1, -1, -5, -1, 1])
        >>> found.term(10**18, modulus=10**9 + 7) == tl.count("4x10^18", modulus=10**9 + 7)
        True
    """
    return cast("Recurrence", ask("recurrence", locals()))


def solve(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    seed: int | None = None,
    method: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
    executor: Executor | None = None,
) -> Tiling[Any] | Impossible:
    """One tiling of a board, or a proof that there is none.

    The same question gets the same tiling on every machine, with any memory limit from 512 MB up. For a
    random one, use `sample`.
    Areas, colours that must balance and the known theorems are tried first, then the constructions, and
    then the first of these that applies:

    | Method | For | Cost | Source |
    | --- | --- | --- | --- |
    | `cuts` | a dissection whose shapes are not listed | exponential in the board's width, at worst | |
    | `matching` | dominoes or lozenges, with no twist | quadratic at worst | Hall (1935), Edmonds (1965) |
    | `scaled` | bricks whose sides share a factor with the board's | that of the smaller problem | |
    | `skyline` | a box of large rectangles | exponential in their number, at worst | |
    | `strips` | 1 x k strips | exponential in the board's width, at worst | |
    | `cover` | any tiles and rules | exponential, at worst | |
    | `listing` | polygons | polynomial on a zonogon | |

    `strips` and `cover` take turns with a hunt for a colouring or a weighting, so a proof that a person
    can read comes whenever one is within reach. `search`, which runs only when named, skips all proofs.
    Name `lowest` or `highest` for the domino or lozenge tiling of a flat board, holes included, whose
    [heights][tilings.Tiling.heights] are the least or the greatest everywhere (Thurston, 1990).

    A board with too many cells to list, such as `"2026x2026"`, is answered only if its area rules out a
    tiling, or a theorem, or a pattern that repeats over a rectangle or a box. Its size then costs nothing.

    The board may also be the [`"plane"`](../manual/solving.md#the-plane). The answer is then a tiling with a
    `period`, or a patch that cannot be covered. For some tiles neither exists, so give a time limit.

    Args:
        gaps: As for `count`. The packing that is found need not be the fullest.
        seed: Gives a varied tiling, another for each seed: the one that is found is stirred for a while, as
            by the method `mix` of `sample`. If a method is named, the seed only steers the `cover` search.
        method: A name from the table, to overrule the choice and the constructions.
        executor: A `concurrent.futures.Executor`, whose workers share the branches of a long search.
            They can show sooner that there is no tiling; the proof then names the method `branches`,
            and counts their nodes. A tiling, or any other proof, is the same as without them.

    Returns:
        A `Tiling`, which is truthy, or an `Impossible`, which is falsy and has a `proof`.

    Raises:
        BadInput: An argument cannot be read, the named method does not apply, or the board is too
            large to list and has no such proof.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> import tilings as tl
        >>> tl.solve("5x9", "L3")
        <Tiling of 15 pieces>
        >>> answer = tl.solve(tl.board("8x8").without((0, 0), (7, 7)))
        >>> answer
        <Impossible: proof by colouring>
        >>> "32 black cells and 30 white" in answer.proof.explain()
        True
    """
    return cast("Tiling[Any] | Impossible", ask("solve", locals()))


def most(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    of: CountedLike = None,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    method: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> Optimum | Impossible:
    """The most tiles that fit on a board, with a packing and a proof that no more do.

    | Method | For | Cost | Proof |
    | --- | --- | --- | --- |
    | `matching` | dominoes or lozenges with gaps, no rules | quadratic at worst | a shading (König) |
    | `scaled` | bricks whose sides share a factor, on a large board | the smaller problem's | a search |
    | `frontier` | any tiles, supplies and rules | exponential in the board's width, at worst | see below |
    | `search` | the same, only when named | the same, less the wait for a proof | the sweep, as a rule |

    The frontier is pruned by the best weights found so far, and stops as soon as a tiling meets their
    bound. They are then the proof. Otherwise it is a colouring or cases, if one is soon found, or the sweep.
    With the `fast` extra, a question that is not soon settled takes turns with the integer solver HiGHS. Its
    tilings are checked, and its duals become exact weights. If only its branch and bound proves the optimum,
    the proof says so. The value is the same without it, but the tiling may be another.

    Args:
        board: As for `count`, but no polygon other than a hexagon.
        of: What to count: some of the tiles, such as `"L3"`, or `"cells"` for the cells covered. By default,
            all the pieces. Or whole prices to add up, such as `{"domino": 3, "L3": 4}`, in which a tile that
            is left out is worth nothing.
        gaps: As for `count`, but here any cell may stay uncovered unless you say otherwise.
        method: A name from the table, to overrule the choice.

    Returns:
        An `Optimum`, or an `Impossible` if there is no tiling at all.

    Raises:
        BadInput: An argument cannot be read, `of` is not among the tiles, or the method does not apply.
        GaveUp: The time or the memory ran out. It has the `best` tiling found, and the best `bound`.

    Examples:
        >>> import tilings as tl
        >>> tl.most("8x8", "X5").value
        8
        >>> tl.most("5x5", "T4,1x3:0-2", of="cells").value
        23
    """
    return cast("Optimum | Impossible", ask("most", locals()))


def fewest(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    of: CountedLike = None,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    method: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> Optimum | Impossible:
    """The fewest tiles that cover a board, with a tiling and a proof that fewer do not.

    Its methods are those of `most`.

    Args:
        board: As for `most`.
        of: As for `most`, but prices must be given for all the tiles.
        method: As for `most`.

    Returns:
        An `Optimum`, or an `Impossible` if there is no tiling at all.

    Raises:
        BadInput: As for `most`.
        GaveUp: As for `most`.

    Examples:
        >>> import tilings as tl
        >>> tl.fewest("13x11", "squares").value
        6
        >>> tl.fewest("7x7", "L3,S4,2x2", of="L3").value
        15
    """
    return cast("Optimum | Impossible", ask("fewest", locals()))


def puzzle(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    clues: int | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> Puzzle:
    """Placed pieces that leave exactly one solution, and none of which can be spared.

    It finds a tiling, and takes its pieces away in a random order while the solution stays the only one.
    So no clue is spare, but another choice may have fewer. It costs a count or a search for each piece.

    Args:
        board: As for `count`, but no polygon other than a hexagon.
        gaps: As for `count`. A piece could then be left out, so the tiles need exact supplies.
        placed: Pieces that are clues in any case, even if they could be spared.
        clues: Place exactly so many pieces, those included. Some may then be spare. More make it easier.
        seed: A whole number. The same seed gives the same puzzle; by default each call gives a fresh one.

    Returns:
        The puzzle, with its `placed` pieces, its `solution` and its `difficulty`.

    Raises:
        Untileable: The board has no tiling. The error carries the proof.
        BadInput: An argument cannot be read, every piece would have to be a clue, or 100 tries found no
            puzzle with so few.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> import tilings as tl
        >>> clues = tl.puzzle("6x10", "pentominoes:1", seed=1).placed
        >>> tl.count("6x10", "pentominoes:1", placed=clues)
        1
    """
    return cast("Puzzle", ask("puzzle", locals()))


def generate(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    up_to_symmetry: bool = False,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
    executor: Executor | None = None,
) -> Iterator[Tiling[Any]]:
    """Every tiling of a board, once each, computed only when it is asked for.

    The order is the same on every machine. On a grid board the first tiling is the one that `solve`
    gives, and takes no longer. The rest follow depth first. Cells are visited row by row, unless
    another direction makes a narrower front; at the first one not yet covered, the first tiling's
    piece is tried, then a gap (if allowed), then the other pieces in sorted order. So the end of the board
    changes fastest. Separate parts of a board are visited smallest first. A polygon is filled depth first
    from its first vertex.

    With dominoes or lozenges and no rules, the time from one tiling to the next is polynomial.
    Otherwise it may be exponential in the board's width, though dead ends are remembered. If tilings are
    few and far between, as in most puzzles, the sweep that counts them soon finds all the rest at once.

    Args:
        up_to_symmetry: Give only the first tiling of each class that `count` tells apart. The others are
            still found, and the classes seen are remembered.
        time_limit: Seconds from this call, the time between tilings included, after which to give up.
        memory_limit: As for `count`. Tilings that the caller keeps count towards it.

    Returns:
        An iterator of tilings, which is empty if there are none.

    Raises:
        BadInput: An argument cannot be read. This is raised by the call, before any iteration.
        GaveUp: The time or the memory ran out during the iteration.

    Examples:
        >>> import tilings as tl
        >>> len(list(tl.generate("4x4")))
        36
        >>> tilings = tl.generate("40x40")
        >>> len(next(tilings)), next(tilings) == next(tilings)
        (800, False)
    """
    return cast("Iterator[Tiling[Any]]", ask("generate", locals()))


def sample(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    weights: WeightsLike = None,
    seed: int | None = None,
    method: str | None = None,
    steps: int | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
    executor: Executor | None = None,
) -> Tiling[Any]:
    """One tiling at random, each being exactly as likely as any other, unless there are weights.

    No method that is chosen unasked rounds a chance, or stops a Markov chain early.

    | Method | For | Cost | Source |
    | --- | --- | --- | --- |
    | `shuffling` | dominoes on `aztec:n` | O(n²) steps on rows of bits | Elkies and others (1992) |
    | `rhombi` | polygons, and `tri:hexagon:A,B,C` | polynomial on a hexagon, otherwise exponential | |
    | `cuts` | the tiles `rectangles` or `connected` | exponential in the board's width | |
    | `coupling` | dominoes or lozenges, with no holes | polynomial as a rule | Propp and Wilson (1996) |
    | `kasteleyn` | dominoes on squares; lozenges | O(cells × width²) integer steps | Kasteleyn 1963, 1967 |
    | `scaled` | bricks whose sides share a factor with the board's | that of the smaller problem | |
    | `frontier` | any tiles and rules | exponential in the board's width | |
    | `mix` | any listed tiles, but **not exact**, and only when named | linear in the board | |

    `mix` starts from the tiling that `solve` finds, and again and again tiles a window anew by an exact
    sample. That keeps the right distribution once it is reached. But it may never reach some tilings, and no
    number of steps is proved to be enough. Its tilings say so, in `mixed`.

    With weights, `shuffling` (Propp, 2003) takes O(n³) steps, which are quickest if the weights are periodic.

    On a torus, or round an odd cylinder, `kasteleyn` also takes one count for each edge across a seam. So it
    leaves a narrow board with an odd side to `frontier`.

    Args:
        weights: A weight for each piece, as for `count`, but none negative. A tiling is then as likely as it
            is heavy.
        seed: A whole number. The same seed and method give the same tiling on every machine, and in
            the browser. By default each call gives a fresh one.
        method: One of the names above. By default, the first that applies and suits the board's size.
        steps: For `mix`, the number of windows. By default they go over the board
            [32 times](../manual/random.md#mixing).

    Returns:
        The tiling.

    Raises:
        Untileable: The board has no tiling. The error carries the proof.
        BadInput: An argument cannot be read, or the method does not apply.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> import tilings as tl
        >>> tl.sample("aztec:12", seed=1)
        <Tiling of 156 pieces>
        >>> tl.sample("6x6", "L3", seed=7) == tl.sample("6x6", "L3", seed=7)
        True
    """
    return cast("Tiling[Any]", next(ask("sample", locals())))


def samples(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    weights: WeightsLike = None,
    seed: int | None = None,
    method: str | None = None,
    steps: int | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
    executor: Executor | None = None,
) -> Iterator[Tiling[Any]]:
    """Independent random tilings, lazily and without end.

    The set-up is done once, when the first is asked for. The methods, their costs and their sources
    are those of [`sample`][tilings.sample], and with the same seed the first tiling is the one it gives.

    Args:
        weights: As for `sample`.
        seed: A whole number that fixes the whole stream.
        method: As for `sample`.
        steps: As for `sample`. With `mix`, each tiling is so many steps on from the last, and they are not
            independent.
        time_limit: Seconds from this call, the time between tilings included, after which to give up.
        memory_limit: As for `count`. Tilings that the caller keeps count towards it.

    Returns:
        An endless iterator. Take what you need with `next`, `zip` or `itertools.islice`.

    Raises:
        Untileable: On the first draw, if the board has no tiling. The error carries the proof.
        BadInput: An argument cannot be read, or the method does not apply.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> import tilings as tl
        >>> from itertools import islice
        >>> len(set(islice(tl.samples("4x4", seed=1), 500))), tl.count("4x4")
        (36, 36)
    """
    return cast("Iterator[Tiling[Any]]", ask("sample", locals()))


def probabilities(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    weights: WeightsLike = None,
    method: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
    executor: Executor | None = None,
) -> dict[Any, Fraction]:
    """For each way to place one tile, the exact share of the tilings that contain it, or of their weight.

    A forced placement has probability 1 and an impossible one 0. Without gaps, the probabilities of the
    placements that cover any one cell add up to 1. On a polygon, only the rhombi that some tiling holds
    are listed.

    | Method | For | Cost | Source |
    | --- | --- | --- | --- |
    | `rhombi` | polygons, and `tri:hexagon:A,B,C` | polynomial on a hexagon, otherwise exponential | |
    | `kasteleyn` | dominoes not in space; lozenges | O(cells × width²) integer steps | Kasteleyn 1963, 1967 |
    | `scaled` | bricks whose sides share a factor with the board's | that of the smaller problem | |
    | `frontier` | any tiles and rules | exponential in the board's width | |

    Args:
        weights: As for `sample`.
        method: One of the names above. By default, the first that applies.

    Returns:
        A dict from each `Piece` or `Rhombus`, in sorted order, to its probability. It shows as a heat
            map in a notebook and in `draw`.

    Raises:
        Untileable: The board has no tiling. The error carries the proof.
        BadInput: An argument cannot be read, or the method does not apply.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> import tilings as tl
        >>> chances = tl.probabilities("2x3")
        >>> chances[tl.Piece(((0, 0), (1, 0)))]
        Fraction(2, 3)
        >>> sum(p for piece, p in chances.items() if (0, 1) in piece.cells)
        Fraction(1, 1)
    """
    return cast("dict[Any, Fraction]", ask("probabilities", locals()))


def probability(
    board: BoardLike,
    tiles: TilesLike = None,
    *,
    pieces: Iterable[Piece | Iterable[Cell]],
    rules: RulesLike = None,
    orient: str | None = None,
    gaps: GapsLike = None,
    where: WhereLike = None,
    placed: PlacedLike = None,
    weights: WeightsLike = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
    executor: Executor | None = None,
) -> Fraction:
    """The exact chance that a random tiling of a board of cells holds all of some pieces at once.

    It costs two counts, and so is polynomial for dominoes and lozenges.

    Args:
        board: As for `count`, but no polygon other than a hexagon.
        pieces: `Piece`s, or lists of cells. Write one that crosses a seam unrolled.
        weights: As for `sample`.

    Returns:
        The joint probability, which is 0 if two of the pieces overlap.

    Raises:
        Untileable: The board has no tiling. The error carries the proof.
        BadInput: An argument cannot be read, or a piece is no tile or is off the board.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> import tilings as tl
        >>> tl.probability("4x4", pieces=[[(0, 0), (0, 1)], [(3, 2), (3, 3)]])
        Fraction(5, 18)
    """
    return cast("Fraction", ask("probability", locals()))
