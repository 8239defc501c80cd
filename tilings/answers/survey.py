"""The answers for a family of boards, and what they come to."""

from collections.abc import Iterator, Mapping
from math import gcd
from typing import Any

from tilings.answers.outcomes import Impossible
from tilings.drawing.survey import REASONS, chart_text
from tilings.formats.templates import Size, letters_of, member_name
from tilings.geometry.shapes import Block
from tilings.model import Checkable, Drawable
from tilings.model.family import Sides
from tilings.model.problem import Problem, Setting
from tilings.model.tiling import Tiling
from tilings.proofs.certificates import TILE_THEOREMS, Proof
from tilings.proofs.prose.families import boards_with
from tilings.proofs.prose.theorems import statement
from tilings.proofs.prose.words import counted, listed
from tilings.proofs.scope import holds, scope_of

Answer = Tiling[Any] | Impossible | None
_MOST_NAMED = 8  # sizes, where a sentence says which they all are


def sides_of_block(problem: Setting) -> Size | None:
    """Those of a rectangle, a parallelogram of hexagons or a box, which a straight cut makes two such."""
    return problem.shape.sides if isinstance(problem.shape, Block) and not problem.grid.wraps else None


def cuts_of(sides: Size) -> Iterator[tuple[int, Size, Size]]:
    """Each straight cut's axis and two parts."""
    for axis, side in enumerate(sides):
        for at in range(1, side // 2 + 1):
            first, second = ((*sides[:axis], part, *sides[axis + 1 :]) for part in (at, side - at))
            yield axis, first, second


def may_turn(problem: Setting) -> bool:
    """Whether m x n and n x m are the same question."""
    modes = {tile.orient or problem.orient for tile in problem.tiles}
    return problem.on_rectangle and "fixed" not in modes and not any(rule.shapes for rule in problem.rules)


class Survey(Mapping[Any, Answer], Checkable, Drawable):
    """What `survey` returns: for each size a `Tiling`, an `Impossible`, or `None` if it is undecided.

    A size is a pair of numbers, or one number if the family has one letter. A survey shows as a chart,
    coloured by reason. `print` groups the sizes by their proofs, and says which hold beyond the chart.

    `check` verifies every tiling and every proof. Surveys come from that verb and `from_json`. Do not
    construct one.

    Attributes:
        family: Its spelling.
        up_to: The greatest value of each letter.

    Examples:
        >>> import tilings as tl
        >>> sizes = tl.survey("{m}x{n}", "L3", up_to=6)
        >>> sizes[2, 3], sizes[3, 3]
        (<Tiling of 2 pieces>, <Impossible: proof by weighting>)
        >>> sizes.family, sizes.up_to, len(sizes), sizes.check()
        ('{m}x{n}', 6, 36, True)
    """

    def __init__(
        self,
        family: str,
        up_to: int,
        problems: dict[Size, Problem],
        answers: dict[Size, Answer],
        is_stored: bool = False,
    ) -> None:
        self.family, self.up_to, self._axes = family, up_to, letters_of(family)
        self._problems, self._answers, self._is_stored = problems, answers, is_stored
        self._sides = {size: sides_of_block(problem) for size, problem in problems.items()}
        self._by_sides = {sides: answers[size] for size, sides in self._sides.items() if sides}

    @property
    def primes(self) -> list[Any]:
        """The tiled sizes that no straight cut splits into two tiled sizes of the survey, in order.

        Where a board may be turned, only m <= n is listed. A size is left out if an undecided one could split
        it.

        Examples:
            >>> import tilings as tl
            >>> tl.survey("{m}x{n}", "L3", up_to=9).primes
            [(2, 3), (5, 9)]
        """
        return [self._key(size) for size in self._distinct() if self._is_prime(size)]

    @property
    def smallest(self) -> Any:
        """The tiled size of least area, or `None` if none is tiled. An undecided one may be smaller.

        Examples:
            >>> import tilings as tl
            >>> tl.survey("{m}x{n}", "T4", up_to=5).smallest
            (4, 4)
        """
        tiled = [size for size, found in self._answers.items() if found]
        return self._key(min(tiled, key=lambda size: self._problems[size].area)) if tiled else None

    def __getitem__(self, size: Any) -> Answer:
        return self._answers[tuple(size) if isinstance(size, tuple | list) else (size,)]

    def __iter__(self) -> Iterator[Any]:
        return map(self._key, self._answers)

    def __len__(self) -> int:
        return len(self._answers)

    def __repr__(self) -> str:
        return f"<Survey of {self._title()}>"

    def __str__(self) -> str:
        lines = ["This survey was stored. It shows nothing until check() has passed."] * self._is_stored
        lines += [f"{self._title()}.", "", chart_text(self._chart(), self._axes), ""]
        for heading, sentences in self._findings().items():
            lines += [f"{heading}:", *(f"- {each}" for each in sentences)] * bool(sentences)
        return "\n".join(lines)

    def _key(self, size: Size) -> Any:
        return size if size[1:] else size[0]

    def _name(self, size: Size) -> str:
        return member_name(self.family, size)

    def _names(self, sizes: list[Size], most: int | None = None) -> str:
        names = list(map(self._name, sizes))
        return listed([*names[:most], f"{len(names) - most} more"] if most and names[most + 1 :] else names)

    def _distinct(self) -> list[Size]:
        """The sizes, less those that are another one turned."""

        def is_twin(size: Size) -> bool:
            sides = self._sides[size] or ()
            return sides[::-1] < sides and sides[::-1] in self._by_sides and may_turn(self._problems[size])

        return [size for size in self._answers if not is_twin(size)]

    def _is_prime(self, size: Size) -> bool:
        def may_be_tiled(sides: Size) -> bool:
            sides = sides[::-1] if sides not in self._by_sides and may_turn(self._problems[size]) else sides
            return sides in self._by_sides and not isinstance(self._by_sides[sides], Impossible)

        cuts = cuts_of(self._sides[size] or ())
        return (
            bool(self._answers[size])
            and self._problems[size].area > 0
            and not any(all(map(may_be_tiled, parts)) for _, *parts in cuts)
        )

    def _has_cuts(self) -> bool:
        return any({a, b} <= self._by_sides.keys() for sides in self._by_sides for _, a, b in cuts_of(sides))

    def _chart(self) -> dict[Size, str]:
        """For each size, one of the `REASONS`."""
        has_cuts, chart = self._has_cuts(), {}
        for size, found in self._answers.items():
            if isinstance(found, Impossible):
                chart[size] = found.proof.kind if found.proof.kind in REASONS else "colouring"
            else:
                chart[size] = (
                    "undecided" if not found else "prime" if has_cuts and self._is_prime(size) else "tiled"
                )
        return chart

    def _title(self) -> str:
        tiles = next(iter(self._problems.values())).tiles
        names = listed(tile.name for tile in tiles) if len(tiles) < 4 else counted(len(tiles), "tile")
        found = list(self._answers.values())
        tiled, undecided = sum(map(bool, found)), sum(each is None for each in found)
        tally = (
            f"{tiled} tiled, {len(found) - tiled - undecided} impossible"
            + f", {undecided} undecided" * bool(undecided)
        )
        return f"{self.family} by {names}, up to {self.up_to}: {tally}"

    def _by_reason(self, sizes: list[Size]) -> dict[tuple[bool, str], list[Size]]:
        """The impossible ones. A size goes with the general proof that covers the most, if any covers it."""
        proofs = {size: found.proof for size in sizes if isinstance(found := self._answers[size], Impossible)}
        reasons = {size: _reason(proof) for size, proof in proofs.items()}
        scopes = {scope: reasons[size] for size, proof in proofs.items() if (scope := scope_of(proof))}

        def within(scope: tuple[Sides, ...]) -> list[Size]:
            return [
                size
                for size, proof in proofs.items()
                if (sides := self._sides[size]) and proof.kind != "area"
                if holds(scope, sides) or (may_turn(proof.problem) and holds(scope, sides[::-1]))
            ]

        for scope in sorted(scopes, key=lambda scope: len(within(scope))):
            reasons |= dict.fromkeys(within(scope), scopes[scope])
        groups: dict[tuple[bool, str], list[Size]] = {}
        for size, reason in reasons.items():
            groups.setdefault(reason, []).append(size)
        return groups

    def _findings(self) -> dict[str, list[str]]:
        """Sentences, under their headings."""
        sizes = self._distinct()
        groups = self._by_reason(sizes)
        undecided = [size for size in sizes if self._answers[size] is None]
        turns = " (m x n stands for n x m too)" * (len(sizes) < len(self))
        return {
            f"Tiled{turns}": self._of_the_tiled(sizes, bool(undecided)),
            "Impossible, by proofs that hold beyond the chart": [
                f"{words} Here: {self._names(some, _MOST_NAMED)}."
                for (general, words), some in groups.items()
                if general
            ],
            "Impossible, by proofs for these sizes only": [
                f"{words} {self._names(some)}." for (general, words), some in groups.items() if not general
            ],
            "Undecided when a limit was reached": [f"{self._names(undecided)}."] if undecided else [],
        }

    def _of_the_tiled(self, sizes: list[Size], is_partial: bool) -> list[str]:
        if not (tiled := [size for size in sizes if self._answers[size]]):
            return [
                f"None {'was found' if is_partial else 'up to this limit'}. Larger sizes may have tilings."
            ]
        least = min(tiled, key=lambda size: self._problems[size].area)
        smallest = (
            f"The smallest {'that was found' if is_partial else 'in the chart'} is {self._name(least)}."
        )
        if not self._has_cuts():
            return [smallest, f"All of them: {self._names(tiled)}."]
        problem, primes = self._problems[least], list(filter(self._is_prime, tiled))
        beyond = "Every board, of any size, that can be cut into these is tiled. " * (
            problem.unlimited and not problem.rules
        )
        prime = "Prime, which no straight cut splits into two tiled sizes of the chart:"
        more = f"There may be more primes{' among the undecided sizes, and' * is_partial} past the limit."
        return [smallest, *([f"{prime} {self._names(primes)}."] if primes else []), beyond + more]


def _reason(proof: Proof) -> tuple[bool, str]:
    """Whether a proof holds at other sizes too, and the words that all those with the same proof share."""
    problem = proof.residual
    factor = gcd(*(len(tile.cells) for tile in problem.tiles))
    if proof.kind == "area" and problem.area % factor and not problem.gaps:
        return True, f"By area: every board whose area is not a multiple of {factor}."
    if proof.name in TILE_THEOREMS:
        return True, f"By a theorem: {statement(proof)}"
    how = (
        "a cell that nothing covers"
        if len(proof.weights) == 1
        else REASONS.get(proof.kind, REASONS["colouring"]).words
    )
    if scope := scope_of(proof):
        return True, f"By {how}: every {boards_with(scope)}."
    return False, f"By {how}:"
