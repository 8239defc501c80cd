"""Run an example as a notebook would. The site's build and the reader's browser both use this runner."""

import ast
import io
import json
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, TypedDict

from tilings import Recurrence, TilingsError
from tilings.browser.protocol import emit, whole_integers
from tilings.drawing.paper import Booklet

FILENAME = "<example>"

# An endless loop that prints must not swamp the page that holds the Stop button.
MOST_CHARACTERS = 200_000
MOST_PICTURES = 300
LINES_SENT_AT_ONCE = 200
SECONDS_BETWEEN_BATCHES = 0.1
MOST_FRAMES = 6


class Output(TypedDict):
    """One piece of what an example shows. A picture's `text` is SVG, and that of a series is HTML.

    A booklet shows as a picture and then its "pages", whose `text` is a JSON list of the SVG of each.
    """

    kind: Literal["text", "picture", "pages", "series", "error", "note"]
    text: str


def run(code: str, console: bool = False) -> bool:
    """Run code for a page, streaming each `Output` to it as an "output" event."""
    return execute(code, lambda output: emit("output", **output), console=console)


def execute(
    code: str,
    send: Callable[[Output], object],
    *,
    console: bool = False,
    intercept: Callable[[object], bool] = lambda value: False,
) -> bool:
    """Run code in a fresh namespace, and say whether it ran without an error.

    Args:
        code: Python source. The value of a last expression is shown, as is anything given to `display`.
        send: Receives what the code shows, in order.
        console: Behave as the `>>>` prompt does: show every expression, and go on after an error.
        intercept: Sees each value first, and returns True if it has dealt with it.
    """
    screen = _Screen(send)

    def display(*values: object) -> None:
        for value in values:
            if not intercept(value):
                screen.show(value)

    def display_value(value: object) -> None:
        if value is not None:
            namespace["_"] = value
            display(value)

    namespace: dict[str, object] = {"__name__": "__main__", "display": display}
    succeeded = True
    keyboard = io.TextIOWrapper(io.BufferedReader(_Keyboard()))
    with whole_integers(), _in_sys(stdin=keyboard, stdout=screen, stderr=screen, displayhook=display_value):
        try:
            statements = ast.parse(code, FILENAME).body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            screen.block("error", _describe(error, code))
            return False
        for group in [[statement] for statement in statements] if console else [statements]:
            try:
                if console:  # which shows even the expressions inside a loop
                    exec(compile(ast.Interactive(group), FILENAME, "single"), namespace)
                else:
                    display_value(evaluate(group, namespace))
            except BaseException as error:
                if isinstance(error, SystemExit) and not error.code:
                    break
                screen.block("error", _describe(error, code))
                succeeded = False
        screen.send_text()
    return succeeded


def evaluate(statements: list[ast.stmt], namespace: dict[str, object]) -> object:
    """Run statements, and return the value of the last if it is an expression."""
    last = statements[-1] if statements else None
    body = statements[:-1] if isinstance(last, ast.Expr) else statements
    exec(compile(ast.Module(body, []), FILENAME, "exec"), namespace)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), FILENAME, "eval"), namespace)
    return None


def _describe(error: BaseException, code: str) -> str:
    """The error and the reader's own lines that led to it, without our frames."""
    lines = code.split("\n")
    numbers = [
        n for frame, n in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME
    ]
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        numbers, summary = [error.lineno or 1], f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, TilingsError):
        summary = f"{type(error).__name__}: {error}"
    elif isinstance(error, ModuleNotFoundError) and sys.platform == "emscripten":
        # Pyodide's own advice is to install it, which this site cannot do.
        summary = f"ModuleNotFoundError: {error}. The browser has only tilings and the standard library."
    else:
        # This form carries Python's "Did you mean" hints.
        summary = "".join(traceback.TracebackException.from_exception(error).format_exception_only()).strip()
    where = [f"Line {n}: {lines[n - 1].strip()}" for n in numbers[-MOST_FRAMES:] if 0 < n <= len(lines)]
    return "\n".join([*where, summary])


class _Keyboard(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object, /) -> int:
        raise EOFError("an example cannot read input: write the value in the code, as in n = 8")


@contextmanager
def _in_sys(**replacements: object) -> Iterator[None]:
    usual = {name: getattr(sys, name) for name in replacements}
    vars(sys).update(replacements)
    try:
        yield
    finally:
        vars(sys).update(usual)


class _Screen(io.TextIOBase):
    """Standard output for an example: sends lines as they come, then in batches, and stops at a limit."""

    def __init__(self, send: Callable[[Output], object]) -> None:
        self._send = send
        self._waiting: list[str] = []
        self._characters = self._pictures = self._batches = 0
        self._due = 0.0

    def write(self, text: str, /) -> int:
        if self._characters <= MOST_CHARACTERS:
            self._waiting.append(text[: MOST_CHARACTERS - self._characters])
            self._characters += len(text)
            if self._characters > MOST_CHARACTERS:
                self.block("note", f"Only the first {MOST_CHARACTERS:,} characters are shown.")
            elif "\n" in text:
                self.flush()
        return len(text)

    def flush(self) -> None:
        if self._batches < LINES_SENT_AT_ONCE or time.monotonic() >= self._due:
            self.send_text()

    def send_text(self) -> None:
        if text := "".join(self._waiting):
            self._send({"kind": "text", "text": text})
            self._batches += 1
            self._due = time.monotonic() + SECONDS_BETWEEN_BATCHES
        self._waiting.clear()

    def block(self, kind: Literal["picture", "pages", "series", "error", "note"], text: str) -> None:
        self.send_text()
        self._send({"kind": kind, "text": text})

    def _typeset(self, found: Recurrence) -> None:
        """One that would pass the limit is printed instead, and so cut short with a note."""
        text = f"{found}\n"
        if self._characters + len(text) > MOST_CHARACTERS:
            self.write(text)
        else:
            self._characters += len(text)
            self.block("series", found._markup())

    def show(self, value: object) -> None:
        if isinstance(value, Recurrence):
            self._typeset(value)
            return
        draw = None if isinstance(value, type) else getattr(value, "_repr_svg_", None)
        svg = draw() if callable(draw) else None
        if not isinstance(svg, str):
            self.write(f"{value!r}\n")
            return
        self._pictures += 1
        if self._pictures <= MOST_PICTURES:
            self.block("picture", svg)
            if isinstance(value, Booklet):
                self.block("pages", json.dumps([page.svg() for page in value.pages]))
        elif self._pictures == MOST_PICTURES + 1:
            self.block("note", f"Only the first {MOST_PICTURES} pictures are shown.")
