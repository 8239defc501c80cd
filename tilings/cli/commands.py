"""The commands. One function serves every verb; the first line of any other's docstring is its help."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from tilings import limits
from tilings.answers.outcomes import Count, Impossible, Listing, Optimum, Puzzle, Untileable
from tilings.answers.recurrence import Recurrence
from tilings.answers.stored import Answer, key_text, pieces_to_json, read_result, sampling_of, write_result
from tilings.answers.survey import Survey
from tilings.budget import GaveUp
from tilings.cli.console import ANSWERED, GAVE_UP, REJECTED, clear_bar, note
from tilings.cli.inputs import options_for, problem_for, refuse_flags, text_of, tiles_for
from tilings.cli.resources import budget_for
from tilings.dispatch.check import check as check_answer
from tilings.dispatch.survey import survey as survey_sizes
from tilings.drawing.markup import is_keyed, parse_markup
from tilings.drawing.paper import booklet_kind
from tilings.drawing.picture import file_kind
from tilings.errors import BadInput
from tilings.formats.counted import named_bags
from tilings.formats.exports import FORMATS
from tilings.formats.files import require_writable, write_atomically
from tilings.formats.problem_json import problem_in_words
from tilings.formats.seal import is_sealed
from tilings.formats.series import parse_language
from tilings.formats.spelling import parse_any_board
from tilings.formats.templates import letters_of, member_name
from tilings.formats.weight_spelling import number_text
from tilings.limits import whole_number
from tilings.model.problem import Problem, with_cells
from tilings.model.tiling import Tiling
from tilings.names import decimal_text, look_up, small_number, tidy
from tilings.proofs.certificates import Proof
from tilings.proofs.prose.plane import period_words
from tilings.proofs.prose.words import counted
from tilings.verbs.booklet import booklet as make_booklet
from tilings.verbs.draw import draw
from tilings.verbs.table import VERBS, answer


def ask(arguments: Namespace) -> int:
    """Print what a verb answers, and save its picture."""
    name = arguments.verb
    if name == "count" and (arguments.by, arguments.orientation) != (None, None):
        refuse_flags(arguments, "count --by", "modulus", "method", "weights")
        name = "count_by"
    save = _picture_saver(arguments)
    if arguments.code:  # a slip should show before any work
        parse_language(arguments.code)
    with _with_the_best_so_far(arguments, save), budget_for(arguments) as budget:
        problem = problem_for(arguments)
        if arguments.output and name != "solve":
            with_cells(problem.board)
        try:
            found = answer(name, problem, budget, **options_for(arguments, VERBS[name].options, problem))
            if name == "sample" and arguments.number is None:
                found = next(found)
            elif isinstance(found, Iterator):
                save(_print_tilings(problem, found, arguments) or problem)
                return ANSWERED
        except Untileable as error:
            found = Impossible(error.proof)
    _note_if_mixed(found)
    if isinstance(found, Puzzle) and not arguments.json:
        note(f"difficulty {found.difficulty:,}")
    print(write_result(found) if arguments.json else _text(found, arguments))
    save(problem if isinstance(found, Count) else found)
    return ANSWERED


@contextmanager
def _with_the_best_so_far(arguments: Namespace, save: Callable[[object], None]) -> Iterator[None]:
    try:
        yield
    except GaveUp as error:
        if error.best is not None:
            _print_best(error, arguments)
            save(error.best)
        raise


def _print_best(error: GaveUp, arguments: Namespace) -> None:
    """The best tiling so far, which is stored as a plain tiling, and claims to be no more."""
    clear_bar()
    if arguments.json:
        so_far = {"gave_up": {"sense": arguments.verb, "value": error.value, "bound": error.bound}}
        print(json.dumps(json.loads(write_result(error.best)) | so_far))
    else:
        side = "most" if arguments.verb == "most" else "least"
        print(f"not proved: the best found is {error.value}, and the answer is at {side} {error.bound}")
        print(_text(error.best, arguments))


def _note_if_mixed(found: object) -> None:
    if isinstance(found, Tiling) and found.mixed is not None:
        note(f"mixed for {found.mixed:,} steps: this is not an exact sample")


def _text(found: Answer, arguments: Namespace) -> str:
    """A picture takes the place of a tiling's text, unless letters are asked for."""
    match found:
        case Count(value=value, counts=None):
            return number_text(value)
        case Count(problem=problem, by={"statistic": "pieces"}, counts=counts):
            bags = named_bags(problem, counts or {}).items()
            lines = ((",".join(f"{name}:{copies}" for name, copies in bag), ways) for bag, ways in bags)
            return "\n".join(f"{bag or '-'} {decimal_text(ways)}" for bag, ways in lines)
        case Count(counts=counts):
            return "\n".join(
                f"{key_text(key) or '-'} {decimal_text(ways)}" for key, ways in (counts or {}).items()
            )
        case Recurrence() if arguments.code:
            return found.code(arguments.code).rstrip()
        case Impossible(proof):
            return f"impossible\n{proof.explain()}"
        case Optimum(value, tiling, proof):
            shown = [_text(tiling, arguments)] if arguments.letters or not arguments.output else []
            return "\n".join([str(value), *shown, proof.explain()])
        case Tiling() if arguments.letters:
            return found.letters()
        case Tiling() if arguments.output and found.period:
            return period_words(found)
        case Tiling() if arguments.output:
            return f"tiled with {len(found)} pieces"
    return str(found)


def _print_tilings(
    problem: Problem, tilings: Iterator[Tiling[Any]], arguments: Namespace
) -> list[Tiling[Any]]:
    """Print them as they come, and return those that -o will draw."""
    wanted = None if arguments.number is None else whole_number(arguments.number, "--number", least=1)
    opening = write_result(Listing(problem, [], False, False)).rpartition("], ")[0]
    kept = []
    printed, complete, sampling = 0, False, {}
    try:
        for tiling in islice(tilings, wanted and min(wanted, sys.maxsize)):
            clear_bar()
            if not printed:
                _note_if_mixed(tiling)
            text, sampling = "", sampling_of(tiling)
            if arguments.json:
                text = f"{',' if printed else opening}\n{json.dumps(pieces_to_json(tiling))}"
            elif arguments.letters or not arguments.output:
                text = f"{_text(tiling, arguments)}\n\n"
            printed += 1  # first, since a signal is taken just after a call
            print(text, end="", flush=True)
            if arguments.output:
                limits.at_most(printed, limits.GALLERY, "pictures in a gallery (see --number)")
                kept.append(tiling)
        if arguments.verb == "generate" and arguments.json:
            with suppress(GaveUp):  # all that was asked for is printed
                complete = next(tilings, None) is None
    finally:
        # However the work ends, what was printed is whole JSON, and says whether it is every tiling.
        if arguments.json and not isinstance(sys.exception(), Untileable | OSError):
            ending = {"complete": False, "every_class" if arguments.up_to_symmetry else "complete": complete}
            print(f"{'' if printed else opening}], {json.dumps(ending | sampling)[1:]}")
    note(f"{printed:,} tiling{'s' * (printed != 1)}")
    return kept


def survey(arguments: Namespace) -> int:
    """Print which sizes of a family can be tiled, and why the others cannot."""
    save, family = _picture_saver(arguments), arguments.family
    up_to = small_number(tidy(arguments.up_to), "the largest size")
    with budget_for(arguments) as budget:
        largest = member_name(family, (up_to, up_to)) if letters_of(family) else "1x1"
        tiles = tiles_for(arguments.tiles, parse_any_board(largest))
        found = survey_sizes(family, up_to, tiles, arguments.rules, arguments.orient, budget)
    clear_bar()
    print(write_result(found) if arguments.json else found)
    save(found)
    return GAVE_UP if any(answer is None for answer in found.values()) else ANSWERED


def booklet(arguments: Namespace) -> int:
    """Set stored results as questions on pages to print, with their solutions at the back."""
    kind = booklet_kind(arguments.output)
    _require_replaceable(arguments.output, kind, arguments.force)
    with budget_for(arguments) as budget:
        items = [read_result(text_of(name)) for name in arguments.results]
        for name, item in zip(arguments.results, items):
            if not (verdict := check_answer(item, budget)):
                raise BadInput(f"{name} is not valid, and is not printed: {verdict.reason}")
        options = {name: getattr(arguments, name) for name in ("page", "solutions", "title")}
        pages = make_booklet(items, **options)
    pages.save(arguments.output)
    note(counted(len(pages.pages), "page"))
    return ANSWERED


def export(arguments: Namespace) -> int:
    """Write the problem for another solver, as DIMACS CNF, an integer program, or Knuth's exact cover."""
    path = None if arguments.output == "-" else arguments.output
    if not (format := arguments.format or Path(path or "").suffix[1:]):
        raise BadInput(f"say what to export, with --format or the ending of a file: {', '.join(FORMATS)}")
    format = look_up(format, FORMATS, "format")
    if (ending := Path(path or "").suffix[1:].lower()) in FORMATS and ending != format:
        raise BadInput(f"the file's name says {ending}, and --format says {format}: make them agree")
    with budget_for(arguments):
        text = problem_for(arguments).export(format)
    if path is None:
        print(text, end="")
    else:
        _require_replaceable(path, format, arguments.force)
        write_atomically(path, text.encode())
    return ANSWERED


def check(arguments: Namespace) -> int:
    """Verify a result that --json printed."""
    with budget_for(arguments) as budget:
        stored = read_result(text_of(arguments.result))
        verdict = check_answer(stored, budget)
    symmetric = getattr(stored, "up_to_symmetry", False) or getattr(stored, "_up_to_symmetry", False)
    print(f"{'valid' if verdict.ok else 'rejected'}: {verdict.reason}")
    target = isinstance(stored, Impossible) and stored.proof.residual.target
    asked = stored._title() if isinstance(stored, Survey) else problem_in_words(stored.problem, symmetric)
    print(f"problem: {asked}" + "; with a target" * bool(target))
    return ANSWERED if verdict.ok else REJECTED


def _picture_saver(arguments: Namespace) -> Callable[[object], None]:
    """What to do for -o. Its flags are tried first, so that a slip in them costs no computation."""
    if arguments.output is None:
        return lambda thing: None
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    style = {option: given[option] for option in ("palette", "theme", "view", "cell_mm") if option in given}
    own = {"colour": given.get("colour", "auto"), "labels": arguments.labels, "sheet": arguments.sheet}
    parse_markup(own["labels"], own["colour"])
    draw("1x1", colour="auto" if is_keyed(own["colour"]) else own["colour"], sheet=own["sheet"], **style)
    _require_replaceable(arguments.output, kind := file_kind(arguments.output), arguments.force)
    if kind in ("png", "pdf"):
        import tilings.drawing.mpl  # noqa: F401 (says so if matplotlib is missing)

    def save(thing: object) -> None:
        has_pieces = not isinstance(thing, Impossible | Proof | Survey)  # nobody could know beforehand
        picture = draw(thing, **style, **(own if has_pieces else {}))
        _require_replaceable(arguments.output, kind, arguments.force)  # the work may have taken long
        picture.save(arguments.output)

    return save


def _require_replaceable(path: str, kind: str, force: bool) -> None:
    require_writable(path)
    holds_something = os.path.isfile(path) and os.path.getsize(path)
    if holds_something and not force and not is_sealed(Path(path).read_bytes(), kind):
        raise BadInput(
            f"{path} is not a file of ours, or was changed since, and is left as it is: "
            "choose another name, or replace it with --force"
        )
