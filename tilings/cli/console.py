"""What the command says beside its answers: its exit status, and notes and a progress bar on stderr."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from tilings.budget import Progress, duration, listening

ANSWERED, REJECTED, BAD_INPUT, GAVE_UP, FAULT = 0, 1, 2, 3, 70
INTERRUPTED, PIPE_CLOSED = 130, 141  # what a shell reports for those two signals
_QUIET_SECONDS = 0.5  # a quick answer needs no bar
_WITH_TOTAL = "{desc} {percentage:3.0f}%|{bar}| {n:,}/{total:,}{postfix}"
_WITHOUT_TOTAL = "{desc}{postfix}"

_bars: list[Any] = []  # the bar on the screen, if there is one


def note(text: str) -> None:
    """One line for the user, apart from the answer."""
    clear_bar()
    print(f"tilings: {text}", file=sys.stderr)


def clear_bar() -> None:
    """Take the bar off the screen, before anything else is written. The next report brings it back."""
    while _bars:
        _bars.pop().close()


@contextmanager
def progress_bar() -> Iterator[None]:
    """Show warnings inside the block as notes, and its progress if stderr is a terminal."""
    try:
        with warnings.catch_warnings(), listening(_show) if sys.stderr.isatty() else nullcontext():
            warnings.showwarning = lambda message, *where, **more: note(str(message))
            yield
    finally:
        clear_bar()


def _show(progress: Progress) -> None:
    if progress.seconds < _QUIET_SECONDS:
        return
    if not _bars:
        from tqdm import tqdm

        _bars.append(tqdm(leave=False, dynamic_ncols=True, bar_format="{desc}"))
    bar = _bars[0]
    bar.bar_format = _WITH_TOTAL if progress.total else _WITHOUT_TOTAL
    bar.desc = progress.stage if progress.total else str(progress)
    bar.n, bar.total = progress.done, progress.total
    left = "" if progress.seconds_left is None else f", about {duration(progress.seconds_left)} left"
    bar.set_postfix_str(f"{progress.seconds:.0f} s{left}")
