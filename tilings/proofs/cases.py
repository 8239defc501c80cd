"""A proof by cases as a reader takes it, for its words and its picture: in steps, less the repeats."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilings.geometry.grid import Cell, Grid, Placement
from tilings.geometry.motions import Motion, motions_about
from tilings.proofs.certificates import Case, Proof

_MOST_COMPARED = 1000  # options; no finder makes so many, and comparing them all would be slow


class Image(NamedTuple):
    """The earlier case whose argument serves again, and how it is moved, if at all."""

    name: str
    is_flip: bool
    is_turned: bool
    is_shifted: bool


class Deduction(NamedTuple):
    """One step: a piece is supposed, forced moves follow, and they end at a cell with no way or several.

    Attributes:
        name: Such as "2.1", the first case of the second. That of the opening step is empty.
        earlier: The pieces that were there before.
        supposed: The piece that makes this case. The opening step has none.
        forced: In order, each cell that has only one way to be covered, and that way.
        cell: Where they end.
        ways: The number of ways to cover that cell.
        image: If the argument from `cell` on is that of an earlier case. The step then stops there.
    """

    name: str
    earlier: tuple[Placement, ...]
    supposed: Placement
    forced: tuple[tuple[Cell, Placement], ...] = ()
    cell: Cell = ()
    ways: int = 0
    image: Image | None = None


def deductions(proof: Proof) -> Iterator[Deduction]:
    """The steps, in reading order. A false proof that was read in gives as many as can be made out."""
    cases = proof.cases
    unread, told = set(range(len(cases))), _Told(proof.residual.grid, cases)
    stack = [(Deduction("", (), ()), 0)]
    while stack:
        step, index = stack.pop()
        forced = []
        while index in unread:
            unread.remove(index)
            cell, options = cases[index]
            if (image := told.image(index, step)) or len(options) != 1:
                break
            piece, index = options[0]
            forced.append((cell, piece))
        else:
            continue
        yield step._replace(forced=tuple(forced), cell=cell, ways=len(options), image=image)
        laid = tuple(filter(None, (*step.earlier, step.supposed, *(piece for _, piece in forced))))
        for number, (piece, following) in reversed(list(enumerate(() if image else options, 1))):
            stack.append((Deduction(f"{step.name}.{number}".lstrip("."), laid, piece), following))


class _Told:
    """The entries that have been told so far, by the size of the argument that starts at each."""

    def __init__(self, grid: Grid, cases: Sequence[Case]) -> None:
        self._grid, self._cases, self._sizes = grid, cases, [1] * len(cases)
        self._is_small = sum(len(case.options) for case in cases) <= _MOST_COMPARED
        self._entries: dict[tuple[int, int], list[tuple[int, Deduction]]] = {}
        for index, (_, options) in reversed(list(enumerate(cases))):
            after = sum(self._sizes[k] for _, k in options if index < k < len(cases))
            self._sizes[index] = min(len(cases), 1 + after)

    def image(self, index: int, step: Deduction) -> Image | None:
        """That of which the argument from this entry on is a copy. If there is none, the entry is told.

        A dead end takes no telling, and is a copy only if the piece that makes its case is too.
        """
        cases, (cell, options) = self._cases, self._cases[index]
        alike = self._entries.setdefault((self._sizes[index], len(options)), [])
        for first, earlier in alike if self._is_small else ():
            if not options and earlier.earlier != step.earlier:
                continue
            for motion in motions_about(self._grid, cases[first].cell, cell):
                if (options or _keeps(motion, earlier, step)) and _maps(cases, motion, first, index):
                    is_turned = motion.turn != self._grid.turns[0]
                    return Image(earlier.name, motion.is_flip, is_turned, any(motion.shift))
        alike.append((index, step))
        return None


def _keeps(motion: Motion, one: Deduction, other: Deduction) -> bool:
    """Whether the motion takes one supposed piece to the other, and leaves the earlier ones' cells alone."""
    covered = {motion.grid.wrap(cell) for piece in one.earlier for cell in piece}
    return motion.of_placement(one.supposed) == other.supposed and covered.issuperset(map(motion, covered))


def _maps(cases: Sequence[Case], motion: Motion, first: int, second: int) -> bool:
    """Whether the motion takes the whole argument from one entry on to that from another."""
    pairs = [(first, second)]
    for pair in pairs:  # grows as we go
        if len(pairs) > len(cases) or not all(0 <= index < len(cases) for index in pair):
            return False
        one, other = (cases[index] for index in pair)
        moved, targets = {motion.of_placement(piece): k for piece, k in one.options}, dict(other.options)
        if motion(one.cell) != other.cell or moved.keys() != targets.keys():
            return False
        pairs += [(index, targets[piece]) for piece, index in moved.items()]
    return True
