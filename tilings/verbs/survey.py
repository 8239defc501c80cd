"""The one verb that asks a question of many boards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilings.budget import Budget
from tilings.dispatch.survey import survey as survey_sizes

if TYPE_CHECKING:
    from tilings.above import RulesLike, TilesLike
    from tilings.answers.survey import Survey
    from tilings.budget import Listener


def survey(
    family: str,
    tiles: TilesLike = None,
    *,
    up_to: int = 12,
    rules: RulesLike = None,
    orient: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> Survey:
    """Which boards of a family can be tiled: for each size, a tiling or a proof that there is none.

    The small sizes go first. A larger one is put together from two that are tiled, or takes over a proof that
    covers it. Only the rest are given to `solve`, at a cost that may be exponential.

    Args:
        family: A spelling with `{m}` and `{n}` for its numbers, such as `"{m}x{n}"`, `"4x{2n+1}"` or
            `"hex:triangle:{n}"`. A size gives the letters' values in the order in which they stand.
        up_to: Each letter runs from 1 to this.
        rules: As for `count`, but none of your own.
        time_limit: Seconds for the whole survey. They are shared out, so that a hard size does not hold up
            the others. What is left at the end is undecided, and no error is raised.
        memory_limit: Megabytes for any one size, past which it is undecided.

    Returns:
        The answers by size.

    Raises:
        BadInput: An argument cannot be read, or there are over 10,000 sizes or 5,000,000 cells in all.

    Examples:
        >>> import tilings as tl
        >>> sizes = tl.survey("{m}x{n}", "Y5", up_to=10)
        >>> sizes.primes, sizes[5, 5].proof.kind
        ([(5, 10)], 'cases')
        >>> [n for n, answer in tl.survey("hex:triangle:{n}", "stone").items() if answer]
        [2, 9, 11, 12]
    """
    with Budget(time_limit, memory_limit, progress) as budget:
        return survey_sizes(family, up_to, tiles, rules, orient, budget)
