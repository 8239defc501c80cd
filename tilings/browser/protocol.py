"""The Python end of the one message protocol between a page and its worker.

A request names a function and gives its keyword arguments as JSON. While the function runs, events go to
the page: `{"type": "progress", ...}` from the budget, `{"type": "download", ...}` while NumPy is fetched,
and whatever the function passes to `emit`. The reply is `{"type": "result", "value": ...}` or
`{"type": "error", "kind": ..., "message": ...}`. An error of the kind "gave-up" also has the `reason`,
"time" or "memory".
"""

import dataclasses
import importlib
import inspect
import json
import re
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from tilings import GaveUp, TilingsError
from tilings.browser.download import Download
from tilings.budget import Progress, duration, listening
from tilings.engines.frontier import arrays

SECONDS_BETWEEN_PROGRESS = 0.05
LARGEST_JAVASCRIPT_INTEGER = 2**53 - 1

Reply = dict[str, Any]
"""What a page's function returns. Its docstring explains any field whose name does not."""

_post: ContextVar[Callable[[str], object]] = ContextVar("post")
_numpy: Download | None = None


def offer_numpy(listing: str, get: Callable[[str, float, bool], Any]) -> None:
    """Let large calls fetch NumPy. `listing` is its JSON in the manifest, and `get` gives a typed array."""
    global _numpy
    _numpy = Download(**json.loads(listing), get=get, emit=emit)
    arrays.fetch = _numpy.load


def handle(target: str, arguments: str, post: Callable[[str], object]) -> str:
    """Call `target` with the JSON object `arguments`, send events to `post`, and return the reply as JSON."""
    token = _post.set(post)
    if _numpy:
        _numpy.may_try = True
    with whole_integers():
        try:
            with listening(_progress_reporter()):
                return _encode({"type": "result", "value": _find(target)(**json.loads(arguments))})
        except GaveUp as error:
            return _failure("gave-up", why_given_up(error), reason=error.reason)
        except TilingsError as error:
            return _failure("input", str(error))
        except MemoryError:
            return _failure("gave-up", "The memory ran out. Try a smaller problem.", reason="memory")
        except Exception as error:
            return _failure("bug", f"{type(error).__name__}: {error}", details=traceback.format_exc())
        finally:
            _post.reset(token)


def emit(event_type: str, **fields: object) -> None:
    """Send an event to the page whose call is running. Outside a call, nobody listens."""
    if (post := _post.get(None)) is not None:
        post(_encode({"type": event_type, **fields}))


def emit_progress(progress: Progress) -> None:
    """Tell the page how far the work is. `handle` does so for any budget without a listener of its own."""
    left = None if progress.seconds_left is None else duration(progress.seconds_left)
    emit("progress", **dataclasses.asdict(progress), left=left)


def why_given_up(error: GaveUp) -> str:
    """What ran out. It advises no higher limit: only the page knows whether it has a control for one."""
    limit = error._limit and f" {'after' if error.reason == 'time' else 'at'} {error._limit}"
    parts = (
        f"The {error.reason} ran out{limit}, while {error.progress}.",
        error._finding,
        f"Try {error._advice}.",
    )
    return " ".join(filter(None, parts))


@contextmanager
def whole_integers() -> Iterator[None]:
    """Lift Python's limit on the digits of a printed integer, which counts often pass."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(limit)


def _find(target: str) -> Callable[..., object]:
    if re.fullmatch(r"[a-z]\w*\.[a-z]\w*", target):
        module_name, name = target.split(".")
        module = importlib.import_module(f"{__package__}.{module_name}")
        function = getattr(module, name, None)
        if inspect.isroutine(function) and function.__module__ == module.__name__:
            return function
    raise LookupError(f"{target!r} does not name a public function defined in a module of {__package__}")


def _progress_reporter() -> Callable[[Progress], None]:
    due = 0.0

    def report(progress: Progress) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + SECONDS_BETWEEN_PROGRESS
            emit_progress(progress)

    return report


def _failure(kind: str, message: str, **more: str) -> str:
    return _encode({"type": "error", "kind": kind, "message": message, "details": "", **more})


def _encode(message: dict[str, object]) -> str:
    text = json.dumps(message, allow_nan=False)
    # JavaScript would round a large integer silently, so it travels as a decimal string.
    if re.search(r"\d{16}", text):
        return json.dumps(json.loads(text, parse_int=_exact))
    return text


def _exact(digits: str) -> Any:
    return int(digits) if len(digits) < 18 and abs(int(digits)) <= LARGEST_JAVASCRIPT_INTEGER else digits
