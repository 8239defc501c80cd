"""The command's grammar, which follows from the tables of verbs and options. The reference shows it."""

import re
from argparse import ArgumentParser, Namespace, _ActionsContainer
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NoReturn

import tilings
from tilings import memory
from tilings.cli import commands
from tilings.cli.inputs import flag_of, refuse_flags
from tilings.cli.table import table
from tilings.errors import BadInput
from tilings.formats.options import BASICS, OPTIONS
from tilings.names import unknown
from tilings.verbs.table import VERBS

_OF_PICTURES = ("colour", "view", "palette", "theme", "labels", "cell_mm", "sheet", "force")
_JSON = "print one JSON object, which `tilings check` can verify"
_REMOVE = "take this cell (or cube L,R,C) off; may be repeated"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}; see `{self.prog} --help`")


def parse_arguments(argv: Sequence[str]) -> Namespace:
    """The parsed command line. Its `run` is the command, and the flags of other commands are `None`."""
    parser, parsers = build_parsers()
    if argv and not argv[0].startswith("-") and argv[0] not in parsers:
        raise unknown(argv[0], parsers, "command")
    # argparse would take -3x4 or -1,2 for a flag, but not with a blank in front.
    words = [f" {word}" if re.match(r"-\d+[x,]", word) else word for word in argv]
    arguments, spare = parser.parse_known_args(words)
    actions = [action for each in parsers.values() for action in each._actions]
    for flag in (word.partition("=")[0] for word in spare):
        if any(flag in action.option_strings for action in actions):
            raise BadInput(f"{flag} does not apply to {argv[0]}: leave it out")
    if spare:
        parsers[argv[0]].error(f"unrecognized arguments: {' '.join(spare)}")
    arguments = Namespace(**dict.fromkeys(action.dest for action in actions) | vars(arguments))
    if arguments.output is None:
        refuse_flags(arguments, f"{argv[0]} without -o", *_OF_PICTURES)
    if arguments.json:
        refuse_flags(arguments, f"{argv[0]} --json", "letters", "code")
    return arguments


def build_parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    """The top parser, and each command's."""
    parser = _Parser(prog="tilings", description="Exact counts, tilings, and proofs that none exists.")
    parser.add_argument("--version", action="version", version=f"tilings {tilings.__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(name: str, run: Callable[[Namespace], int], summary: str = "", **defaults: Any) -> ArgumentParser:
        summary = summary or (run.__doc__ or "").splitlines()[0]
        # No abbreviations: a new flag would break the scripts that relied on one.
        command = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(run=run, **defaults)
        _resource_flags(command, shares=name not in ("export", "booklet"))
        return command

    for name, verb in VERBS.items():
        if verb.summary:
            _verb_flags(add(verb.command, commands.ask, verb.summary, verb=name), name)
    _survey_flags(add("survey", commands.survey))
    _booklet_flags(add("booklet", commands.booklet))
    export = add("export", commands.export)
    _board_flags(export, weighs=True)
    _output_flags(export, "write it here, as .cnf, .lp or .dlx")
    _flag(export, "--format NAME", "cnf, lp or dlx, unless the file's name says")
    _flag(add("check", commands.check), "result RESULT.json", "what --json printed, or - for standard input")
    _table_flags(add("table", table))
    return parser, dict(subparsers.choices)


def _flag(parser: _ActionsContainer, usage: str, help: str, **more: Any) -> None:
    """Add what is used as in `-o --output FILE`. A switch has no placeholder, and cells may be repeated."""
    *names, last = usage.split()
    if last.startswith("-"):
        parser.add_argument(*names, last, action=more.pop("action", "store_true"), help=help, **more)
    else:
        action = "append" if last in ("CELLS", "R,C") else "store"
        parser.add_argument(*names, action=action, metavar=last, help=help, **more)


def _option_flags(parser: ArgumentParser, names: Iterable[str]) -> None:
    for option in (OPTIONS[name] for name in dict.fromkeys(names) if name in OPTIONS):
        _flag(parser, f"{flag_of(option.name)} {option.metavar}", option.help, dest=option.name, default=None)


def _verb_flags(parser: ArgumentParser, name: str) -> None:
    verb = VERBS[name]
    if name == "recurrence":
        _flag(parser, "board FAMILY", "a board with {n} for its one growing side, such as '4x{n}'", nargs=1)
        _option_flags(parser, BASICS)
    else:
        _board_flags(parser, verb.weighs)
    sharing = [each for each in VERBS.values() if each.command == verb.command]
    _option_flags(parser, (option for each in sharing for option in each.options))
    if verb.gaps:
        meaning = "cover every cell, unlike by default"
        _flag(parser, "--no-gaps", meaning, dest="gaps", action="store_false", default=None)
    add = partial(_flag, group := parser.add_argument_group("the answer"))
    add("--json", _JSON)
    if name == "recurrence":
        add("--code LANGUAGE", "print a function for the nth term modulo m, in python or c++")
        return
    if name != "count":
        add("--letters", "print a tiling as a grid of letters")
    if name in ("generate", "sample"):
        meaning = "draw N independent tilings" if name == "sample" else "stop after the first N tilings"
        add("-n --number N", meaning, type=int)
    _output_flags(group, "save a picture, as .svg, .png, .pdf or .tex")
    ways = "tile, orientation, neighbours or height"
    add("--colour HOW", f"colour by {ways}; none for outlines; or as in L3=red,T4=#08f")
    add("--view HOW", "show cubes as a solid, apart, or by layers")
    add("--palette NAME", "bright (the default), soft, grey, or gold,#08f")
    add("--theme NAME", "light, dark, or auto (the default: transparent)")
    add("--labels HOW", "label the picture by tile, number or cell, or as in L3=A,T4=B")
    add("--cell-mm MM", "make the picture true to size, with cells this wide", type=float)
    add("--sheet SIZE", "lay the pieces out apart on a3, a4, a5, letter, or 600x400 (in mm)")


def _board_flags(parser: ArgumentParser, weighs: bool) -> None:
    add = partial(_flag, parser)
    add("board BOARD", "a spelling such as 8x8 or octagon:4,2, a picture, a file, or -", nargs="+")
    add("--cells MARK", "the mark that is a cell in a picture")
    grids = "triangular, hexagonal, cubic, pyramidal, or wrapped as in torus:4x6"
    add("--grid NAME", f"read a picture or a list of cells as {grids}")
    add("--remove R,C", _REMOVE)
    add("--optional CELLS", "let only these cells stay uncovered, as in '0,0 3,4'")
    further = (name for name, option in OPTIONS.items() if option.read and (weighs or name != "weights"))
    _option_flags(parser, [*BASICS, *further])


def _output_flags(parser: _ActionsContainer, help: str, required: bool = False) -> None:
    _flag(parser, "-o --output FILE", help, required=required)
    _flag(parser, "--force", "replace that file even if this command did not write it")


def _survey_flags(parser: ArgumentParser) -> None:
    _flag(parser, "family FAMILY", "a board with letters for its sides, such as '{m}x{n}' or '4x{n}'")
    _flag(parser, "--up-to N", "the greatest value of each letter (default: 12)", default="12")
    _option_flags(parser, ["tiles", "rules", "orient"])
    _flag(parser, "--json", _JSON)
    _output_flags(parser, "save the chart, as .svg, .png, .pdf or .tex")


def _booklet_flags(parser: ArgumentParser) -> None:
    add = partial(_flag, parser)
    add("results RESULT.json", "what --json printed, one file for each question", nargs="+")
    _output_flags(parser, "save it as .pdf, or as .html for a browser", required=True)
    add("--page SIZE", "a4 (the default), letter, a3 or a5", default="a4")
    add("--title TEXT", "put this at the top of the first page")
    add("--no-solutions", "leave the solutions out", dest="solutions", action="store_false")


def _table_flags(parser: ArgumentParser) -> None:
    add = partial(_flag, parser)
    add("family FAMILY", "a board with {n} for the size, such as '{2n}x{2n}'")
    add("sizes SIZES", "the values of n, such as 0-20, or 2-20:2 for every other one")
    add("--remove R,C", _REMOVE)
    _option_flags(parser, [*BASICS, *VERBS["count"].options, *VERBS["count_by"].options])
    add("-o --output FILE", "write the terms here, and resume from those it has")
    add("--format NAME", "csv, or b-file (the default for a name ending in .txt)")


def _resource_flags(parser: ArgumentParser, shares: bool) -> None:
    group = parser.add_argument_group("limits and workers")
    _flag(group, "--time-limit SECONDS", "give up after this long", type=float)
    _flag(group, "--memory-limit MB", f"give up past this (default: {memory.DEFAULT_LIMIT_MB})", type=float)
    if shares:
        workers = group.add_mutually_exclusive_group()
        _flag(workers, "--jobs N", "share work that splits among N processes", type=int)
        _flag(workers, "--dask ADDRESS", "share it on the Dask cluster with this scheduler")
