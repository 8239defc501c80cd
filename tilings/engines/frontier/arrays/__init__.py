"""Layers as NumPy arrays, for when they are large. The results are those of the dictionaries.

This module only decides. It loads NumPy when that will pay, and the modules beside it may be imported after.
Any other kernel on NumPy asks `pay` likewise, and so has it in the browser too.
"""

import sys
from collections.abc import Callable
from importlib import import_module

from tilings.budget import Budget

FEWEST_STATES = 600  # below this, the calls cost more than the loops that they replace
WORD = 62  # bits of a state; an int64 then has room to add 1
SPEED = 15  # about how many times as many states as dictionaries they go through, on a puzzle
_WORTH_LOADING = 2_000_000  # moves to try, which take about as long as the import
_LEAST_MEGABYTES = 100  # the import counts against the memory limit
# A download and the import take the browser a second or two. Moves are only a rough guide to time, so unless
# there are very many, the call must first have proved slow. No answer depends on when arrays take over.
_WORTH_FETCHING, _WORTH_FETCHING_IF_SLOW, _SLOW_SECONDS = 200_000_000, 15_000_000, 0.5

fetch: Callable[[Budget], object] | None = None
"""Where NumPy must be downloaded first, what tries to get and import it."""


def pay(states: int, moves_left: int, budget: Budget) -> bool:
    """Whether to use arrays for layers of this many states, if this many moves are to be tried on each."""
    if states < FEWEST_STATES or budget.memory_limit < _LEAST_MEGABYTES:
        return False
    if "numpy" not in sys.modules:
        moves = states * moves_left
        if fetch:
            is_slow = budget._progress().seconds >= _SLOW_SECONDS
            if moves >= _WORTH_FETCHING or (is_slow and moves >= _WORTH_FETCHING_IF_SLOW):
                fetch(budget)
            return sys.modules.get("numpy") is not None
        if moves < _WORTH_LOADING:
            return False
    try:
        import_module("numpy")
    except ImportError:
        return False
    return True
