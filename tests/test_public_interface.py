"""The promise to users: what is exported is documented, and its signatures do not change."""

import dataclasses
import doctest
import inspect
import pkgutil
import re
import subprocess
import sys
from functools import cached_property
from importlib import import_module

import pytest
import yaml

import tilings
import tilings.games
from site_scripts.paths import ROOT
from tilings.cli.arguments import build_parsers
from tilings.model import Checkable

GAMES = [f"tilings.games.{m.name}" for m in pkgutil.iter_modules(tilings.games.__path__) if m.ispkg]
PUBLIC = {
    f"{name}.{export}": getattr(import_module(name), export)
    for name in ("tilings", *GAMES)
    for export in import_module(name).__all__
}
MADE_BY_VERBS = {
    "tilings.Booklet",
    "tilings.Picture",
    "tilings.Optimum",
    "tilings.Proof",
    "tilings.Puzzle",
    "tilings.Recurrence",
    "tilings.Survey",
    "tilings.Tiling",
}  # their constructors are internal
CALLABLE = [name for name, value in PUBLIC.items() if callable(value)]
CLASSES = [name for name, value in PUBLIC.items() if inspect.isclass(value)]


def own_members(cls):
    """What a class defines, and the `check` that every answer inherits."""
    return vars(cls) | ({"check": cls.check} if issubclass(cls, Checkable) else {})


METHODS = {
    f"{name}.{member}": method
    for name in CLASSES
    for member, method in own_members(PUBLIC[name]).items()
    if inspect.isfunction(method) and not member.startswith("_")
}


def signature(value):
    """Names, kinds and defaults: what a caller depends on."""
    try:
        found = inspect.signature(value)
    except ValueError:  # an exception with no constructor of its own
        return ""
    bare = [parameter.replace(annotation=parameter.empty) for parameter in found.parameters.values()]
    return re.sub(r" at 0x\w+", "", str(inspect.Signature(bare)))


def members(cls):
    fields = [field.name for field in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    return sorted(name for name in {*own_members(cls), *fields} if not name.startswith("_"))


def surface():
    for name, value in PUBLIC.items():
        yield name + (signature(value) if callable(value) and name not in MADE_BY_VERBS else "")
        for member in members(value) if inspect.isclass(value) else ():
            method = own_members(value).get(member)
            yield f"{name}.{member}{signature(method) if inspect.isfunction(method) else ''}"
    for verb, parser in build_parsers()[1].items():
        flags = sorted(flag for action in parser._actions for flag in action.option_strings)
        yield f"$ tilings {verb} {' '.join(flags)}"


def test_the_signatures_are_those_that_were_promised():
    """Add to the file when you add to the interface. To change or remove a line breaks users' programs."""
    assert list(surface()) == (ROOT / "tests/data/public_signatures.txt").read_text("utf-8").splitlines()


def test_the_reference_lists_exactly_what_is_exported():
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs/reference").glob("*.md"))
    listed = re.findall(r"^::: (\S+)", pages, re.MULTILINE)
    assert sorted(listed) == sorted([*(f"tilings.{name}" for name in tilings.__all__), *GAMES])


def examples(text):
    """The code of a docstring's `Examples:` section, which the reference makes live."""
    section = text.partition("Examples:\n")[2]
    return "".join(step.source for step in doctest.DocTestParser().get_examples(section))


def described(text, section):
    found = re.search(rf"^{section}:\n((?:    .*\n)*)", text + "\n", re.MULTILINE)
    return re.findall(r"^    \*?(\w+): ", found[1], re.MULTILINE) if found else []


@pytest.mark.parametrize("name", [*CALLABLE, *METHODS])
def test_each_public_name_has_an_example_and_explains_its_arguments(name):
    value = (PUBLIC | METHODS)[name]
    text = inspect.getdoc(value)
    assert examples(text)
    if inspect.isfunction(value):
        own, shared = described(text, "Args"), described(inspect.getdoc(tilings.count), "Args")
        parameters = [p for p in inspect.signature(value).parameters if p != "self"]
        assert own == [p for p in parameters if p in own or p not in shared or name.count(".") > 1]


@pytest.mark.parametrize("name", CLASSES)
def test_each_attribute_is_explained_and_shown_in_an_example(name):
    cls = PUBLIC[name]
    text, own = inspect.getdoc(cls), [own_members(cls).get(member) for member in members(cls)]
    documented = [
        each for each in own if inspect.isfunction(each) or isinstance(each, property | cached_property)
    ]
    code = "".join(examples(inspect.getdoc(each) or "") for each in (cls, *documented))
    listed = described(text, "Attributes")
    for member, value in zip(members(cls), own):
        assert member in listed + described(text, "Args") or (value in documented and value.__doc__), member
    shown = set(re.findall(r"\.(\w+)", code))
    assert {*members(cls), *listed} - shown <= {"problem"}  # what is inside a problem is internal


def test_importing_loads_the_standard_library_only():
    program = f"""
import sys
before = set(sys.modules)
from tilings import *
import {", ".join(GAMES)}
print(*{{name.split(".")[0] for name in set(sys.modules) - before}} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["tilings"]


def test_the_citation_names_this_version():
    assert yaml.safe_load((ROOT / "CITATION.cff").read_text("utf-8"))["version"] == tilings.__version__


def test_pages_use_no_private_names():
    pages = [*(ROOT / "docs").rglob("*.md"), *(ROOT / "site_scripts/figures").glob("*.py")]
    private = r"^\s*from \S+ import [^#\n]*\b_\w+|source\([\w.]*\b_\w+"
    assert [
        name for page in pages for name in re.findall(private, page.read_text("utf-8"), re.MULTILINE)
    ] == []
