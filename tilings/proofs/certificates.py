"""The certificates that a board has no tiling: one small class for each kind of proof.

A kind is found in `finders`, put into words in `prose.explain`, drawn in `drawing.proofs` and verified in
`checkers.arguments`. The last three look it up by its class, and its fields are stored as they are.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, cast

from tilings import above
from tilings.geometry.grid import Cell, Placement
from tilings.model import Checkable, Drawable
from tilings.model.problem import Problem
from tilings.model.region import Region, region_of
from tilings.model.residual import Residual
from tilings.model.tile import supplied
from tilings.proofs.repeating import PeriodicFamily

TATAMI_THEOREMS = ("Hickerson", "Erickson-Schurch")
TILE_THEOREMS = ("Walkup", "Conway-Lagarias", "IMO-2004")  # about one tile, under any rules
_GRAHAM_1981 = "R. L. Graham, Fault-free tilings of rectangles, in The Mathematical Gardner, 1981"
_SOURCES = {
    "Hickerson": "D. Hickerson, OEIS A068920",
    "Erickson-Schurch": (
        "Erickson, Ruskey, Schurch and Woodcock, Auspicious tatami mat arrangements, arXiv:1103.3309"
    ),
    "Golomb-Jewett": f"S. W. Golomb and R. I. Jewett; see {_GRAHAM_1981}",
    "Graham": _GRAHAM_1981,
    "Walkup": "D. W. Walkup, Covering a rectangle with T-tetrominoes, American Mathematical Monthly, 1965",
    "Conway-Lagarias": (
        "J. H. Conway and J. C. Lagarias, Tiling with polyominoes and combinatorial group theory, "
        "Journal of Combinatorial Theory A, 1990; see OEIS A072065"
    ),
    "IMO-2004": "the 45th International Mathematical Olympiad, 2004, problem 3",
}
SEARCHES = (
    "cover",
    "strips",
    "branches",
    "matching",
    "listing",
    "frontier",
    "weighing",
    "cuts",
    "skyline",
    "scaled",
    "highs",
)
KINDS: dict[str, type[Certificate]] = {}


class Case(NamedTuple):
    """A free cell and all the ways to cover it, each a piece and the index of the case that follows."""

    cell: Cell
    options: tuple[tuple[Placement, int], ...]


class _Empty:
    """An attribute that is a new, empty dict, unless an instance has its own."""

    def __get__(self, *_: object) -> dict[Any, Any]:
        return {}


class Proof(Checkable, Drawable):
    """Why a board has no tiling, or none that beats an optimum. It can be read, drawn and checked.

    | Kind | Claim |
    | --- | --- |
    | `area` | No allowed mix of tiles has the board's area. |
    | `colouring` | Every placement's weights add up to 0, modulo `modulus`, and the board's do not. |
    | `weighting`, `hall` | Every placement's weights add up to 0 or more, and the board's to less than 0. |
    | `theorem` | The hypotheses of a published theorem hold. |
    | `cases` | Every way to cover some cell leads, case by case, to a cell that nothing covers. |
    | `disjoint` | So many places must be blocked, and none overlap, that fewer single cells cannot do it. |
    | `corners` | Pieces that do not touch share no corner, and the board has too few for a better packing. |
    | `patch` | Some cells of the plane cannot be covered, even by tiles that stick out. |
    | `search` | An exhaustive search found nothing. |

    A placement's sum includes its tile's weight. The board's sum includes each tile's weight times its
    number of copies, and the claim holds for every number that the supplies allow. Where gaps are allowed,
    a single cell counts as a placement too. In the proof of an optimum, a placement's sum also loses
    `target_weight` times what it counts for, and the board's sum that times the next better value. For the
    fewest, they gain it.

    With placed pieces, the certificate is about the cells and the supplies that they leave, and the claim is
    about the tilings that hold them. `explain` names any place where they break a rule.

    A pattern that repeats over a rectangle or a box often rules out other sizes too. The proof then has a
    `family`, which `explain` names and `check` verifies for all its sizes at once.

    `check` verifies the certificate, with code that had no part in finding it: weights in time linear in the
    number of placements, and cases in time linear in their number. A `search` has no certificate, and is
    checked by searching again, with a plain search of the checker's own if the board is small enough.

    Proofs come from the verbs and `from_json`. Do not construct one. An attribute that a kind does not use is
    empty.

    Attributes:
        problem: The `Problem` that was asked.
        kind: One of the kinds above.
        weights: An integer for each cell; absent cells weigh 0. On a rectangle or a box of over 250,000
            cells, a repeating pattern is a read-only mapping that works out each weight when asked.
        family: `None`, or the boards that the same pattern rules out. Its `sides` hold a pair `(first, step)`
            for each side of the board, which may then be `first + k * step` for any k from 0 up.
        modulus: For a colouring, what sums are divided by; 0 means plain integers.
        tile_weights: An integer for each tile of the problem, or nothing if supplies play no part.
        name: A theorem's name.
        source: Where that theorem was published.
        method: Which search was run.
        nodes: How many positions it tried, if it counts them.
        target_weight: In the proof of an optimum, what each unit of the thing counted weighs.
        cases: A tree, as a flat tuple that starts with its root. Each entry has a `cell`, which the pieces
            laid on the way there leave free, and `options`: all the ways to cover it with the tiles that are
            left, each as its cells and the index of the next entry. An entry with none is a dead end.
        places: The cells of each of the disjoint places.
        patch: The cells that cannot be covered.
        note: A remark that is no part of the argument, such as that turning the tiles would help.

    Examples:
        >>> import tilings as tl
        >>> proof = tl.solve(tl.board("8x8").without((0, 0), (7, 7))).proof
        >>> proof.kind, proof.weights[0, 1], proof.weights[1, 1], sum(proof.weights.values()), proof.check()
        ('colouring', 1, -1, 2, True)
        >>> tl.solve("2026x2026", "T4").proof.family.sides
        (Sides(first=2, step=4), Sides(first=2, step=4))
        >>> proof = tl.solve("4x5", "tetrominoes:1").proof
        >>> proof.modulus, proof.tile_weights
        (2, (0, 0, 1, 0, 0))
        >>> proof = tl.solve("5x6", "U5").proof
        >>> len(proof.cases), proof.cases[0].cell
        (7, (0, 0))
        >>> proof = tl.solve("6x6", rules="fault-free").proof
        >>> proof.name, "Graham" in proof.source
        ('Golomb-Jewett', True)
        >>> proof = tl.solve("3x3", "L3", method="search").proof
        >>> proof.method, proof.nodes
        ('cover', 5)
        >>> tl.most("10x10", "1x4").proof.target_weight
        1
        >>> len(tl.fewest("4x4", "monomer", rules="blocks:2x2").proof.places)
        4
        >>> len(tl.solve("plane", "###/#.#/###").proof.patch)
        9
        >>> tl.solve("2x3", "L3", orient="fixed").proof.note.partition(":")[0]
        'The only obstacle is the orientation mode'
    """

    kind: ClassVar[str] = ""
    weights: Mapping[Cell, int] = cast(Any, _Empty())
    family: PeriodicFamily | None = None
    modulus: int = 0
    tile_weights: tuple[int, ...] = ()
    name: str = ""
    method: str = ""
    nodes: int | None = None
    target_weight: int = 0
    cases: tuple[Case, ...] = ()
    places: tuple[Placement, ...] = ()
    patch: tuple[Cell, ...] = ()
    note: str = ""
    residual: Residual  # what the certificate is about
    _is_stored: bool

    @property
    def problem(self) -> Problem:
        """The `Problem` that was asked."""
        return self.residual.asked

    @property
    def source(self) -> str:
        """Where a theorem was published."""
        return _SOURCES.get(self.name, "")

    def explain(self, labels: Mapping[Cell, object] | None = None) -> str:
        """The argument, as a paragraph of plain text. Takes at most time linear in the board.

        Args:
            labels: Names for some cells, as for `draw`, to use in place of their coordinates.

        Returns:
            The text. A proof that `from_json` read is checked first, and if it fails, the text says so.
            That does not repeat a long search, which only `check` does.
            The words that it was stored with are never shown.

        Examples:
            >>> import tilings as tl
            >>> print(tl.solve("3x3").proof.explain())
            Every domino covers 2 cells, but the board has 9, which is odd. So there is no tiling.
            >>> print(tl.solve("1x3", "L3").proof.explain({(0, 0): "Jan"}).partition(" and")[0])
            No tile can cover the cell “Jan”
        """
        words = above.explain_stored(self) if self._is_stored else above.explain(self)
        return words if labels is None else above.with_labels(words, labels)

    def __repr__(self) -> str:
        return f"<Proof by {self.kind}>"

    def __str__(self) -> str:
        return self.explain()


@dataclass(frozen=True, repr=False)
class Certificate(Proof):
    """What every kind has. One that `_is_stored` may be false, and has no words until it is checked."""

    residual: Residual
    note: str = field(default="", kw_only=True)
    _is_stored: bool = field(default=False, kw_only=True, compare=False)

    def __init_subclass__(cls) -> None:
        KINDS[cls.kind] = cls


@dataclass(frozen=True, repr=False)
class Area(Certificate):
    """No allowed mix of tiles has the board's area."""

    kind = "area"


@dataclass(frozen=True, repr=False)
class Colouring(Certificate):
    """Every placement's weights add up to 0, modulo `modulus`, and the board's do not."""

    kind = "colouring"
    weights: Mapping[Cell, int] = field(default_factory=dict, hash=False)
    modulus: int = 0
    tile_weights: tuple[int, ...] = ()
    family: PeriodicFamily | None = None


@dataclass(frozen=True, repr=False)
class Weighting(Certificate):
    """Every placement's weights add up to 0 or more, and the board's to less."""

    kind = "weighting"
    weights: Mapping[Cell, int] = field(default_factory=dict, hash=False)
    tile_weights: tuple[int, ...] = ()
    target_weight: int = 0
    family: PeriodicFamily | None = None


@dataclass(frozen=True, repr=False)
class HallSet(Certificate):
    """Cells of weight -1 that have fewer neighbours, of weight 1, than their own number."""

    kind = "hall"
    weights: Mapping[Cell, int] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, repr=False)
class Theorem(Certificate):
    """The hypotheses of a published theorem hold."""

    kind = "theorem"
    name: str = ""


@dataclass(frozen=True, repr=False)
class Cases(Certificate):
    """Every way to cover some cell leads, case by case, to a cell that nothing covers."""

    kind = "cases"
    cases: tuple[Case, ...] = ()


@dataclass(frozen=True, repr=False)
class Disjoint(Certificate):
    """Placements of a tile that must be blocked, of which no single cell blocks two."""

    kind = "disjoint"
    places: tuple[Placement, ...] = ()


@dataclass(frozen=True, repr=False)
class Corners(Certificate):
    """Pieces that do not touch share no corner, and the board has too few for those that a target needs."""

    kind = "corners"


@dataclass(frozen=True, repr=False)
class Patch(Certificate):
    """Some cells of the plane cannot be covered, even by tiles that stick out."""

    kind = "patch"
    patch: tuple[Cell, ...] = ()


@dataclass(frozen=True, repr=False)
class Search(Certificate):
    """An exhaustive search, one of `SEARCHES`, found nothing."""

    kind = "search"
    method: str = ""
    nodes: int | None = None


Periodic = Colouring | Weighting
"""The kinds that may repeat over a whole family of boards."""


def weighs_nothing(proof: Proof) -> bool:
    """Whether the claim is only that every tiling has weight 0. There are then some tilings."""
    return proof.method == "weighing"


def part_problem(problem: Residual, cells: Iterable[Cell]) -> Residual:
    """Tile `cells` with any number of the same tiles. A tiling of the whole board would do that too."""
    board = cells if isinstance(cells, Region) else region_of(cells, problem.grid.name)
    tiles = tuple(map(supplied, problem.tiles))
    return replace(
        problem, board=board, tiles=tiles, rules=(), gaps=False, target=None, weights=None, placed=()
    )


def corner_counts(problem: Residual) -> tuple[int, list[int]]:
    """How many corners the board's cells have between them, and each tile's."""
    grid = problem.grid
    board = {grid.wrap_corner(corner) for cell in problem.region for corner in grid.corners(cell)}
    tiles = ({corner for cell in tile.cells for corner in grid.corners(cell)} for tile in problem.tiles)
    return len(board), list(map(len, tiles))
