"""Checks on what callers pass. The manual lists the sizes past which input is refused from here."""

from collections.abc import Iterable
from operator import index
from random import Random
from typing import Any

from tilings.errors import BadInput

BOARD_CELLS = 4_000_000
COORDINATE = 10**15  # below 2^53, so that JSON readers in any language keep it exact
POLYGON_EDGES = 20_000
POLYGON_DIRECTIONS = 100
TILE_CELLS = 10_000
TILES = 3_000
SIZED_SET_CELLS = 250_000
COUNT_DIGITS = 2_000_000
WEIGHT_DIGITS = 4_000
RULE_PLACES = 100_000
TERMS = 100_000
GALLERY = 2_000
PICTURE_CHARACTERS = 20_000_000
FILE_BYTES = 100_000_000
JSON_DEPTH = 20


def at_most(size: int, limit: int, what: str) -> None:
    """Refuse `size` things, named by `what`, when that is over `limit`."""
    if size > limit:
        raise BadInput(f"{past_limit(size, limit, what)}: use fewer")


def past_limit(size: int, limit: int, what: str) -> str:
    """The start of such a refusal."""
    shown = f"{size:,}" if size < 10**30 else "too many"
    return f"{shown} {what} is past the limit of {limit:,}"


def digits_at_most(digits: float) -> None:
    """Refuse an exact count that would have about so many digits, if that is too many."""
    if digits > COUNT_DIGITS:
        raise BadInput(
            f"the exact count would have some {float(f'{digits:.1g}'):,.0f} digits, past the limit of "
            f"{COUNT_DIGITS:,}: ask for its remainder, with --mod 1000000007 (in Python, modulus=)"
        )


def whole_number(value: Any, what: str, least: int = 0) -> int:
    """`value` as an int, which must be at least `least`. `what` names it in the error."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise BadInput(f"{what} must be a whole number, not {value!r:.60}")
    if index(value) < least:
        raise BadInput(f"{what} must be at least {least}, not {value}")
    return index(value)


def truth(value: Any, what: str) -> bool:
    """`value` as a bool. Text such as "no" would be true, and so is refused."""
    if not isinstance(value, Iterable) and value in (None, 0, 1):
        return bool(value)
    raise BadInput(f"{what} must be True or False, not {value!r:.60}")


def side_length(value: Any) -> int:
    """`value` as the side of something that must have cells."""
    return whole_number(value, "a side", least=1)


def board_side(value: Any) -> int:
    """`value` as the side of a board to tile. With a side of 0 it has one tiling, of no pieces."""
    return whole_number(value, "a side")


def seeded(seed: int | None) -> Random:
    """A private generator: the same draws for the same seed, and fresh ones for `None`.

    Draw with `randrange` and `getrandbits`, which are exact for integers of any size.
    """
    return Random(None if seed is None else whole_number(seed, "the seed"))
