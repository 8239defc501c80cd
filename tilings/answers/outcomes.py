"""The answers that are made of tilings and proofs, and the counts."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from tilings import above
from tilings.errors import TilingsError
from tilings.formats.letters import write_letters
from tilings.model import Checkable, Drawable
from tilings.model.cells import Piece
from tilings.model.objective import Objective
from tilings.model.problem import Problem
from tilings.model.tiling import Tiling
from tilings.model.weights import Number
from tilings.proofs.certificates import Certificate, Proof, weighs_nothing

T = TypeVar("T")


class Count(NamedTuple):
    """A count and how it was made. One that is broken down has what it is `by`, and the `counts`."""

    problem: Problem
    value: Number
    method: str
    up_to_symmetry: bool = False
    modulus: int | None = None
    by: dict[str, Any] | None = None
    counts: dict[Any, int] | None = None


class Listing(NamedTuple):
    """Stored tilings: if `complete`, all of them once each, and with `every_class`, one of each class."""

    problem: Problem
    tilings: list[Tiling[Any]]
    complete: bool
    every_class: bool


@dataclass(frozen=True, repr=False)
class Impossible(Drawable):
    """What `solve`, `most` and `fewest` return if there is no tiling. It is falsy, and shows as its proof.

    Attributes:
        proof: Why there is none.

    Examples:
        >>> import tilings as tl
        >>> answer = tl.solve("3x5", "L3")
        >>> bool(answer), answer.proof.kind
        (False, 'weighting')
    """

    proof: Proof

    @property
    def problem(self) -> Problem:
        """The `Problem` that was asked."""
        return self.proof.problem

    if not TYPE_CHECKING:  # or a type checker would accept any attribute

        def __getattr__(self, name: str) -> object:
            if name in ("pieces", "check"):
                raise AttributeError(
                    f"no tiling answers the question, so this answer has no .{name}. "
                    "Test `if answer:` first; answer.proof.explain() says why there is none"
                )
            return object.__getattribute__(self, name)

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return f"<Impossible: proof by {self.proof.kind}>"

    def __str__(self) -> str:
        return f"Impossible. {self.proof.explain()}"


class Untileable(TilingsError):
    """A random tiling, a probability or a puzzle was asked for, and the board has no tiling.

    With placed pieces, it has none that holds them. With weights, it may have only tilings of weight 0.

    Attributes:
        proof: Why it has none.

    Examples:
        >>> import tilings as tl
        >>> try:
        ...     tl.sample("3x3")
        ... except tl.Untileable as error:
        ...     print(error.proof.kind)
        area
    """

    def __init__(self, proof: Proof) -> None:
        claim = "no tiling holds the placed pieces" if proof.problem.placed else "the board has no tiling"
        super().__init__(
            f"{'no tiling has any weight' if weighs_nothing(proof) else claim}. {proof.explain()}"
        )
        self.proof = proof

    def __reduce__(self) -> tuple[object, ...]:
        return Untileable, (self.proof,)


def unless_untileable(found: T | Certificate) -> T:
    """What was found, for a verb that has no answer without a tiling. A proof is raised."""
    if isinstance(found, Certificate):
        raise Untileable(found)
    return found


@dataclass(frozen=True, repr=False)
class Optimum(Checkable, Drawable):
    """What `most` and `fewest` return. It is truthy, even if its value is 0, and shows as both its pictures.

    `check` verifies both halves: that the tiling has the value, and that the proof rules out every better
    one. Optima come from those verbs and `from_json`. Do not construct one.

    Attributes:
        value: The most or the fewest.
        tiling: One that has so many.
        proof: Why none does better: weights, cases, or else a search that says so.

    Examples:
        >>> import tilings as tl
        >>> best = tl.most("10x10", "1x4")
        >>> best.value, len(best.tiling), best.proof.kind
        (24, 24, 'weighting')
        >>> best.problem.gaps, best.check()
        (True, True)
    """

    value: int
    tiling: Tiling[Piece]
    proof: Proof
    _objective: Objective = field(compare=False)

    @property
    def problem(self) -> Problem:
        """The `Problem` that was asked."""
        return self.tiling.problem

    def __repr__(self) -> str:
        side = "most" if self._objective.sense == "most" else "least"
        return f"<Optimum: at {side} {self.value}, proof by {self.proof.kind}>"

    def __str__(self) -> str:
        return f"{self.value}\n{self.tiling}\n{self.proof.explain()}"


@dataclass(frozen=True, repr=False)
class Puzzle(Checkable, Drawable):
    """What `puzzle` returns. It shows, and prints as letters, the board with only its placed pieces.

    `check` verifies the solution, and by counting, that there is no other.
    Puzzles come from that verb and `from_json`. Do not construct one.

    Attributes:
        solution: The one tiling that has all the `placed` pieces.

    Examples:
        >>> import tilings as tl
        >>> puzzle = tl.puzzle("4x6", "L3", seed=1)
        >>> list(tl.generate("4x6", "L3", placed=puzzle.placed)) == [puzzle.solution]
        True
        >>> tl.count(puzzle.problem), puzzle.check()
        (1, True)
    """

    solution: Tiling[Piece]

    @property
    def problem(self) -> Problem:
        """The `Problem` that it sets, with the clues placed."""
        return self.solution.problem

    @property
    def placed(self) -> list[Piece]:
        """The clues, in sorted order."""
        return list(self.solution.problem.placed)

    @cached_property
    def difficulty(self) -> int:
        """The reasoning that it takes, in points: 1 for a forced move, and 5 for a guess.

        They are the moves of a solver who always goes to the cell or the piece with the fewest ways, and
        follows up [every one of them](../manual/paper.md#difficulty). The scale ends at 100,000.

        Examples:
            >>> import tilings as tl
            >>> easy, hard = (tl.puzzle("6x10", "pentominoes:1", clues=k, seed=1) for k in (9, 4))
            >>> easy.difficulty, hard.difficulty > 20
            (3, True)
        """
        return above.difficulty(self.problem)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and (self.solution, self.placed) == (other.solution, other.placed)

    def __hash__(self) -> int:
        return hash(self.solution)

    def __repr__(self) -> str:
        return f"<Puzzle with {len(self.placed)} of {len(self.solution)} pieces placed>"

    def __str__(self) -> str:
        return write_letters(self.solution.problem, self.placed)
