"""The table of a family over a range of sizes, saved as its terms finish."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tilings import limits
from tilings.budget import Budget
from tilings.cli.console import ANSWERED, clear_bar, note
from tilings.cli.inputs import options_for, refuse_flags, tiles_for
from tilings.cli.resources import budget_for
from tilings.dispatch.breakdown import count_by
from tilings.dispatch.families import count_term
from tilings.errors import BadInput
from tilings.formats.counted import parse_breakdown, shapes_counted
from tilings.formats.files import read_file, require_writable, write_atomically
from tilings.formats.options import OPTIONS, parse_mode
from tilings.formats.tables import FORMATS, LONGEST_LINE, TermFormat
from tilings.formats.templates import Template, parse_sizes
from tilings.formats.tile_spelling import parse_tiles, spell_tiles, spelled_in_full
from tilings.model.problem import Problem, on_triangles
from tilings.model.residual import residual_of
from tilings.model.tile import Tile
from tilings.names import decimal_text, look_up, tidy
from tilings.parallel import as_finished
from tilings.verbs.table import VERBS

_TYPICAL_SIZE = 8


def table(arguments: Namespace) -> int:
    """Count a family over a range of sizes, as CSV or an OEIS b-file."""
    family, sizes = _family(arguments), parse_sizes(arguments.sizes)
    limits.at_most(len(sizes[: limits.TERMS + 1]), limits.TERMS, "or more terms")
    if family.at(0) == family:
        raise BadInput("a family needs {n} where the size goes, as in '{n}x{n}' or '4x{2n}'")
    by_name = "b-file" if (arguments.output or "").lower().endswith(".txt") else "csv"
    form = FORMATS[look_up(arguments.format or by_name, FORMATS, "format")](family)
    if form.consecutive and family.is_broken_down:
        raise BadInput("a b-file has one count for each n: use --format csv to break the counts down")
    if form.consecutive and sizes.step > 1 and len(sizes) > 1:
        raise BadInput(
            f"a b-file has every n in turn: put the step into the family, as in {{{sizes.step}n}}, "
            "or use --format csv"
        )
    with budget_for(arguments) as budget:
        for n in (sizes[0], sizes[-1]):  # a slip should show before any work, and before a file is made
            _problem(family.at(n))
        if arguments.output is None:
            _print_in_order(family, list(sizes), form, budget)
        else:
            _extend_file(family, sizes, form, budget, arguments.output)
    return ANSWERED


def _family(arguments: Namespace) -> Template:
    options = options_for(arguments, ["rules", "orient", "gaps", *VERBS["count"].options])
    options |= {"by": arguments.by, "by_orientation": arguments.orientation}
    family = Template(arguments.family, remove=tuple(arguments.remove or ()), **options)
    if family.is_broken_down:
        refuse_flags(arguments, "table --by", "modulus", "method")
    if tidy(family.by or "") in ("pieces", "gaps"):
        raise BadInput(f"a table has a number in each row: to count by {family.by}, use count on each board")
    if family.modulus is not None:
        OPTIONS["modulus"].check(family.modulus)
    some = _problem(Template(family.board).at(parse_sizes(arguments.sizes)[0]))
    tiles, orient = tiles_for(arguments.tiles, some.board), parse_mode(family.orient)
    if isinstance(tiles, list):  # spelled out, so that the table says what it counts without their file
        by, lying = (_shapes_called(name, tiles) for name in (family.by, family.by_orientation))
        spelling = spell_tiles(parse_tiles(tiles, orient, some.grid))
        return replace(family, tiles=spelling, by=by, by_orientation=lying)
    if tiles and some.on_grid and "connected" not in tidy(tiles):
        # A table is resumed if it names the same command, which must then mean one thing in every version.
        typical = Template(family.board, tiles).at(_TYPICAL_SIZE)
        with suppress(BadInput):  # that shows when a term is counted
            board, examples = Template(typical.board).problem().extent, (typical.tiles or "").split(",")
            return replace(family, tiles=spelled_in_full(tiles.split(","), examples, orient, board))
    return replace(family, tiles=tiles)


def _shapes_called(name: str | None, tiles: list[Tile]) -> str | None:
    named = (each for each in tiles if tidy(each.name) == tidy(name or ""))
    return spell_tiles(Tile(each.cells, grid=each.grid, connected=False) for each in named) or name


def _terms(family: Template, sizes: list[int], form: TermFormat, budget: Budget) -> Iterator[tuple[int, str]]:
    """The terms, as they finish. One that is too long for the file ends it, once those below are in."""
    pending, too_long = set(sizes), None
    members = [family.at(n) for n in budget.watch(sizes, "listing the terms")]
    for index, term in as_finished(_count, members, budget, "counting the terms"):
        if (n := sizes[index]) not in pending:
            continue
        pending.remove(n)
        if form.fits(n, term):
            yield n, term
        else:
            pending, too_long = {each for each in pending if each < n}, n
        if too_long is not None and not pending:
            raise BadInput(
                f"the b-file stops before n = {too_long}, whose line would pass the OEIS's limit of "
                f"{LONGEST_LINE:,} characters: for longer terms use --format csv, and a file of another name"
            )


def _problem(member: Template) -> Problem:
    try:
        problem = member.problem()
        if member.is_broken_down:
            problem = on_triangles(problem)
            word, tile = parse_breakdown(problem, member.by, None, member.by_orientation)
            if problem.region and problem.has_shapes and not word:
                shapes_counted(problem, tile, member.by_orientation)
    except BadInput as error:
        raise BadInput(f"for {member.arguments():.100}: {error}") from None
    return problem


def _count(member: Template, budget: Budget) -> str:
    problem = _problem(member)
    if not member.is_broken_down or not problem.region:
        return "0," * member.is_broken_down + decimal_text(count_term(member, budget))
    found = count_by(
        residual_of(problem), budget, member.by, None, member.by_orientation, member.up_to_symmetry
    )
    counts = found.counts or {0: 0}
    return " ".join(f"{copies},{decimal_text(ways)}" for copies, ways in counts.items())


def _print_in_order(family: Template, sizes: list[int], form: TermFormat, budget: Budget) -> None:
    print(form.text({}), end="")
    finished: dict[int, str] = {}
    due = sizes[::-1]
    for n, term in _terms(family, sizes, form, budget):
        finished[n] = term
        while due and due[-1] in finished:
            clear_bar()
            print(form.line(due[-1], finished.pop(due.pop())), end="", flush=True)


def _extend_file(family: Template, sizes: range, form: TermFormat, budget: Budget, path: str) -> None:
    """Save each term as it finishes, so that even a killed run loses none."""
    require_writable(path)
    known, cut = form.read(read_file(path).replace("\r\n", "\n") if os.path.exists(path) else "", path)
    wanted = {*known, *sizes} if cut is None else {*known, *sizes, cut}
    if form.consecutive and len(wanted) <= max(wanted) - min(wanted):
        raise BadInput(f"a b-file has every n in turn: to extend {path}, ask for {min(wanted)}-{max(wanted)}")
    if known:
        note(f"resuming: {path} has {len(known):,} terms")
    if cut is not None:  # that line stays until there is a whole one to put in its place
        known[cut] = _count(family.at(cut), budget)
    write_atomically(path, form.text(known).encode())
    first, last = min(known, default=None), max(known, default=-1)
    for n, term in _terms(family, [n for n in sizes if n not in known], form, budget):
        known[n], first = term, n if first is None else min(n, first)
        if n > last and (not form.consecutive or n - first < len(known)):
            with open(path, "a", encoding="utf-8", newline="\n") as file:
                file.write(form.line(n, term))
        else:
            write_atomically(path, form.text(known).encode())
        last = max(n, last)
