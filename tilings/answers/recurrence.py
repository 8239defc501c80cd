"""The counts of a whole family of boards."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from tilings import limits
from tilings.budget import Budget
from tilings.engines import recurrences
from tilings.engines.recurrences import Series
from tilings.errors import BadInput
from tilings.formats import series as written
from tilings.formats import typeset_series
from tilings.formats.problem_json import problem_in_words
from tilings.limits import whole_number
from tilings.model import Checkable
from tilings.model.problem import Problem
from tilings.names import decimal_text


@dataclass(frozen=True, repr=False)
class Recurrence(Checkable):
    """The numbers a(0), a(1), ... of tilings of a family of boards, as a generating function.

    The sum of a(n) x^n is `numerator` over `denominator`, in lowest terms. `print` gives that, the
    recurrence, its first terms and the growth rate, and a notebook typesets them. `check` derives it again,
    and compares some later terms with counts that use no recurrence.

    Recurrences come from `recurrence` and `from_json`. Do not construct one.

    Attributes:
        numerator: Its coefficients, from x^0 up.
        denominator: Its coefficients, from x^0 up. The first is 1.
        problem: The `Problem` that was asked, whose board is the family.

    Examples:
        >>> import tilings as tl
        >>> found = tl.recurrence("3x{2n}")
        >>> print(found)
        Generating function: (1 - x) / (1 - 4*x + x^2)
        Recurrence: a(n) = 4*a(n-1) - a(n-2) for n >= 2
        First terms, from a(0): 1, 3, 11, 41, 153, 571, 2131, 7953
        Growth rate: 3.732050808
        >>> found.numerator, found.denominator, found.check()
        ([1, -1], [1, -4, 1], True)
        >>> found.coefficients, found.order, found.start, round(found.growth, 3)
        ([4, -1], 2, 2, 3.732)
    """

    numerator: list[int] = field(hash=False)
    denominator: list[int] = field(hash=False)
    problem: Problem = field(compare=False)
    _up_to_symmetry: bool = field(compare=False)

    @property
    def _series(self) -> Series:
        return Series(self.numerator, self.denominator)

    @property
    def coefficients(self) -> list[int]:
        """The c1, c2, ... of a(n) = c1 a(n - 1) + c2 a(n - 2) + ... No fewer will do from any n on."""
        return [-coefficient for coefficient in self.denominator[1:]]

    @property
    def order(self) -> int:
        """The number of `coefficients`."""
        return len(self.denominator) - 1

    @property
    def start(self) -> int:
        """The least n from which the recurrence holds. It needs the terms before that."""
        return self._series.start

    @cached_property
    def growth(self) -> float:
        """The factor by which a(n) grows for each n in the long run: the limit superior of its nth root."""
        return recurrences.growth(self._series, Budget())

    def terms(self, number: int) -> list[int]:
        """The first terms.

        Args:
            number: How many.

        Returns:
            a(0) up to a(number - 1).

        Examples:
            >>> import tilings as tl
            >>> tl.recurrence("2x{n}").terms(7)
            [1, 1, 2, 3, 5, 8, 13]
        """
        limits.at_most(number := whole_number(number, "the number of terms"), limits.TERMS, "terms")
        with Budget() as budget:
            return list(
                budget.watch(islice(recurrences.terms(self._series), number), "listing the terms", 16)
            )

    def term(self, n: int, modulus: int | None = None) -> int:
        """One term, in time logarithmic in n and quadratic in the order (Bostan and Mori, 2021).

        Args:
            n: Which.
            modulus: Any whole number from 1 up, prime or not, to get only the remainder.

        Returns:
            a(n), or its remainder.

        Raises:
            BadInput: There is no modulus, and the term would have millions of digits.

        Examples:
            >>> import tilings as tl
            >>> tl.recurrence("2x{n}", "domino,monomer").term(10**12, modulus=998244353)
            648083024
        """
        modulus = None if modulus is None else whole_number(modulus, "the modulus", least=1)
        with Budget() as budget:
            return recurrences.term(self._series, whole_number(n, "n"), modulus, budget)

    def code(self, language: str = "python") -> str:
        """The source of a function `tilings(n, m)` that gives a(n) modulo m, and needs no other library.

        Args:
            language: `"python"` or `"c++"`.

        Returns:
            Text to paste into a program.

        Examples:
            >>> import tilings as tl
            >>> names = {}
            >>> exec(tl.recurrence("2x{n}").code(), names)
            >>> names["tilings"](10, 1000)
            89
        """
        return written.code(
            self._series,
            problem_in_words(self.problem, self._up_to_symmetry),
            written.parse_language(language),
        )

    def sympy(self) -> Any:
        """The generating function as a SymPy expression in the symbol `x`.

        Returns:
            The expression.

        Raises:
            BadInput: SymPy is not installed.

        Examples:
            >>> import tilings as tl
            >>> tl.recurrence("2x{n}").sympy()  # native
            1/(-x**2 - x + 1)
        """
        try:
            from sympy import Poly, Symbol
        except ImportError:
            raise BadInput("this needs SymPy: pip install sympy") from None
        above, below = (Poly(each[::-1], Symbol("x")).as_expr() for each in self._series)
        return above / below

    def _repr_latex_(self) -> str:
        return typeset_series.latex(self._series, self.growth)

    def _markup(self) -> str:
        """For the site. As `_repr_html_` it would displace the LaTeX in notebooks, which lack its style."""
        return typeset_series.html(self._series, self.growth)

    def __repr__(self) -> str:
        return f"<Recurrence of order {self.order}>"

    def __str__(self) -> str:
        return (
            f"Generating function: {written.function_text(self._series)}\n"
            f"Recurrence: {written.recurrence_text(self._series)} for n >= {self.start}\n"
            f"First terms, from a(0): {', '.join(map(decimal_text, written.first_terms(self._series)))}\n"
            f"Growth rate: {self.growth:.10g}"
        )
