"""A generating function and its recurrence, as text and as code."""

from itertools import islice

from tilings.engines.recurrences import Series, terms
from tilings.names import decimal_text, look_up


def _sum(parts: list[tuple[int, str]], times: str) -> str:
    """Multiples of some symbols, added up as one would write them."""
    text = ""
    for factor, symbol in parts:
        if factor:
            number = decimal_text(abs(factor))
            shown = symbol if symbol and number == "1" else number + (symbol and times + symbol)
            text += (" - " if factor < 0 else " + ") + shown
    return "0" if not text else text[3:] if text[1] == "+" else "-" + text[3:]


def polynomial_text(coefficients: list[int], power: str, times: str) -> str:
    """From x^0 up. `power` is the template of a power of x."""
    symbols = ["", "x", *map(power.format, range(2, len(coefficients)))]
    return _sum(list(zip(coefficients, symbols)), times)


def function_text(series: Series) -> str:
    """As computer algebra systems and the OEIS write it."""
    above, below = (polynomial_text(each, "x^{}", "*") for each in series)
    return above if below == "1" else f"{f'({above})' if ' ' in above else above} / ({below})"


def recurrence_text(series: Series, times: str = "*") -> str:
    """The equation alone. With `times` empty, it is LaTeX too."""
    return "a(n) = " + _sum([(-c, f"a(n-{k})") for k, c in enumerate(series.denominator) if k], times)


def first_terms(series: Series) -> list[int]:
    """Those that the recurrence needs, and at least eight."""
    return list(islice(terms(series), max(8, series.start)))


_PYTHON = '''\
def tilings(n, m):
    """a(n) mod m, for: {title}"""
    p = [{above}]
    q = [{below}]

    def half(a, b, parity):  # every other coefficient of the product
        c = [0] * (len(a) + len(b))
        for i, x in enumerate(a):
            for j in range((i + parity) % 2, len(b), 2):
                c[i + j] += x * b[j]
        return [x % m for x in c[parity::2]]

    while n:  # Bostan-Mori: p(x)/q(x) = p(x)q(-x) / q(x)q(-x), whose denominator is even
        r = [-x if i % 2 else x for i, x in enumerate(q)]
        p, q = half(p, r, n % 2), half(q, r, 0)
        n //= 2
    return p[0] % m
'''

_CPP = """\
#include <string>
#include <vector>

// a(n) mod m, for: {title}
// Any m from 1 to 2^63 - 1. Needs C++11 and __int128 (GCC or Clang, 64-bit).
long long tilings(unsigned long long n, long long m) {{
    using Poly = std::vector<long long>;
    auto reduced = [m](std::vector<std::string> numbers) {{
        Poly a;
        for (auto &s : numbers) {{
            __int128 x = 0;
            for (char digit : s) if (digit != '-') x = (x * 10 + digit - '0') % m;
            a.push_back(s[0] == '-' ? (m - x) % m : x);
        }}
        return a;
    }};
    auto half = [m](const Poly &a, const Poly &q, std::size_t parity) {{  // every other term of a(x)q(-x)
        Poly c((a.size() + q.size()) / 2);
        for (std::size_t i = 0; i < a.size(); i++)
            for (std::size_t j = (i + parity) % 2; j < q.size(); j += 2)
                c[(i + j) / 2] = (c[(i + j) / 2] + (__int128)a[i] * (j % 2 ? m - q[j] : q[j])) % m;
        return c;
    }};
    Poly p = reduced(std::vector<std::string>{above});
    Poly q = reduced(std::vector<std::string>{below});
    for (; n; n /= 2) {{  // Bostan-Mori: p(x)/q(x) = p(x)q(-x) / q(x)q(-x), whose denominator is even
        p = half(p, q, n % 2);
        q = half(q, q, 0);
    }}
    return p[0];
}}
"""

LANGUAGES = ("python", "c++")


def parse_language(name: str) -> str:
    """One of the `LANGUAGES`."""
    return look_up("c++" if name == "cpp" else name, LANGUAGES, "language")


def code(series: Series, title: str, language: str) -> str:
    """A function `tilings(n, m)` in one of the `LANGUAGES`. `title` keeps only the marks of spellings."""
    title = "".join(
        mark if mark.isascii() and (mark.isalnum() or mark in "{}#./,:;+-^' ") else " " for mark in title
    )
    if language == "python":
        above, below = (", ".join(map(decimal_text, each)) for each in series)
        return _PYTHON.format(title=title, above=above, below=below)
    above, below = ("{" + ", ".join(f'"{decimal_text(c)}"' for c in each) + "}" for each in series)
    return _CPP.format(title=title, above=above, below=below)
