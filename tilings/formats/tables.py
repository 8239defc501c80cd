"""A family's sequence as CSV or an OEIS b-file that can be appended to and resumed.

A term is a count in decimal or, if it is broken down, entries `copies,count` with blanks between them.
"""

import csv
import io
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from tilings.errors import BadInput
from tilings.formats.templates import Template
from tilings.names import quoted, tidy

_WAITING = "# "  # before a term of a b-file that is known sooner than those below it
_CONTINUED = "\n#> "  # where a comment is wrapped
LONGEST_LINE = 1000  # characters in a line of a b-file: https://oeis.org/wiki/B-files


class TermFormat(NamedTuple):
    """The first line of a file, the lines for a term, and whether it is a b-file, which misses no n.

    `migrated` takes a line that an earlier version wrote to the line that is written now.
    """

    heading: str
    line: Callable[[int, str], str]
    consecutive: bool = False
    migrated: Callable[[str], str] = str

    def fits(self, n: int, term: str) -> bool:
        """Whether a term's line is short enough for this kind of file."""
        return not self.consecutive or len(self.line(n, term).rstrip()) <= LONGEST_LINE

    def text(self, terms: Mapping[int, str]) -> str:
        """A whole file. A b-file's long comments are wrapped."""
        sizes = sorted(terms)
        waiting = {n for due, n in enumerate(sizes, min(terms, default=0)) if self.consecutive and n != due}
        text = self.heading + "".join(_WAITING * (n in waiting) + self.line(n, terms[n]) for n in sizes)
        return re.sub(r"(?m)^#.*", _wrapped, text) if self.consecutive else text

    def read(self, text: str, name: str) -> tuple[dict[int, str], int | None]:
        """The terms that an earlier run wrote, and the n of a last one that may have been cut short."""
        heading, *lines = (text.replace(_CONTINUED, "") if self.consecutive else text).split("\n")
        if text and _ascii(heading) + "\n" != self.heading:
            raise BadInput(
                f"{name} holds something other than this table, and is left as it is: choose another name"
            )
        terms: dict[int, str] = {}
        for number, line in enumerate(lines, 2):
            unended = number == len(lines) + 1
            line = self.migrated(line.removeprefix(_WAITING * self.consecutive))
            if not line.strip():
                continue
            term = re.match(r"([0-9]{1,18})[ ,]([0-9]*(,[0-9]+)?)", line)
            n, whole = (int(term[1]), self.line(int(term[1]), term[2] or "0")) if term else (0, "")
            if term and whole == line + "\n" and not (unended and (self.consecutive or term[3])):
                terms[n] = f"{terms[n]} {term[2]}" if term[3] and n in terms else term[2]
            elif term and unended and whole.startswith(line[term.end() :], term.end()):
                terms.pop(n, None)
                return terms, n
            else:
                starts = [k for k, each in enumerate(text.split("\n"), 1) if not self._continues(each)]
                raise BadInput(
                    f"line {starts[number - 1]} of {name}, {quoted(line)}, is no term of this table, and "
                    "the file is left as it is: move that line, or choose another name"
                )
        if terms and "," in terms[last := next(reversed(terms))]:  # no row says that it is a term's last
            del terms[last]
            return terms, last
        return terms, None

    def _continues(self, line: str) -> bool:
        return self.consecutive and line.startswith(_CONTINUED[1:])


def b_file(family: Template) -> TermFormat:
    """`n count` on each line, under a comment that says what is counted."""
    heading = " ".join(f"# tilings table {family.arguments()}".split("\n"))
    return TermFormat(_ascii(heading) + "\n", "{} {}\n".format, consecutive=True)


def csv_file(family: Template) -> TermFormat:
    """Each count with the command that reproduces it."""

    def line(n: int, term: str, command: str = "") -> str:
        rows, command = io.StringIO(), command or f"count {family.at(n).arguments()}"
        for entry in term.split():
            fields = [n, *entry.split(","), " ".join(f"tilings {command}".split("\n"))]
            csv.writer(rows, lineterminator="\n").writerow(fields)
        return rows.getvalue()

    def migrated(row: str) -> str:
        """Older tables give a board with a side of 0 the command of the whole table."""
        term = re.match(r"([0-9]{1,18}),([0-9,]*[0-9]),", row)
        is_old = term and row + "\n" == line(int(term[1]), term[2], f"table {family.arguments()} {term[1]}")
        return line(int(term[1]), term[2])[:-1] if term and is_old else row

    return TermFormat(f"n,{'copies,' * family.is_broken_down}count,command\n", line, migrated=migrated)


def _wrapped(comment: re.Match[str]) -> str:
    width = LONGEST_LINE - len(_CONTINUED)
    return _CONTINUED.join(comment[0][start : start + width] for start in range(0, len(comment[0]), width))


def _ascii(text: str) -> str:
    """The OEIS takes nothing else. A spelling means the same afterwards."""
    plain = re.sub(r"[^\0-\x7f]", lambda match: tidy(match[0]), text)
    return plain.encode("ascii", "backslashreplace").decode()


FORMATS = {"csv": csv_file, "b-file": b_file}
