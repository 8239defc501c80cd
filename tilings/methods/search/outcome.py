"""What a search that ran to its end has to say."""

from typing import NamedTuple

from tilings.model.cells import Placement


class Outcome(NamedTuple):
    """A tiling, or the news that there is none. A search that gives up raises `GaveUp` instead.

    Attributes:
        placements: The tiling, or `None` when every possibility has been ruled out.
        nodes: How many partial tilings were looked at.
        by_workers: Whether workers, sharing its branches, ended the search early.
    """

    placements: list[Placement] | None
    nodes: int
    by_workers: bool = False
