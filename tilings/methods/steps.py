"""Work that can be interleaved without threads, which the browser lacks.

A racer is a generator that yields after about a millisecond's worth of steps, and returns its result.
Turns are measured in steps and never by the clock, so the same racer wins on every machine.
"""

from collections.abc import Generator, Iterable
from itertools import repeat
from typing import TypeVar

T = TypeVar("T")

Steps = Generator[None, None, T]


def finish(steps: Steps[T]) -> T:
    """Run a racer alone, to its end."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result


def within(steps: Steps[T], turns: int) -> T | None:
    """Give a racer some turns: its result if it ends in them, and `None` if it ends later or has ended."""
    return in_step(steps, repeat(None, turns))


def in_step(steps: Steps[T], pace: Iterable[None]) -> T | None:
    """`within`, with a turn for each that `pace` takes."""
    for _ in pace:
        try:
            next(steps)
        except StopIteration as stop:
            result: T | None = stop.value
            return result
    return None
