"""What the search is asked, and its form as sets of bits.

A state of the search is two sets. `active` holds the options that can still be chosen. `facts` holds

    high  ... | 0 0 1 1 | 1 | 0 1 1 | 0 1 1 0 1 1 1 1   low
              | quota   | demand, quota, ... | the primary items that are open

A *demand* is an item that must be covered once more: its bit is set until it is. A *quota* is an item
that may be covered only so many more times: it counts them in unary, and bit i says "at least i".
Losing an option or gaining a fact never makes a state easier, which is what lets the search learn.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from tilings.budget import Budget
from tilings.cover.incidence import Table
from tilings.cover.instance import GAP, ExactCover, Item
from tilings.engines.tables import room_for


class Subproblem(NamedTuple):
    """An instance, or a part of one. An option may name a secondary item only once.

    Attributes:
        cover: Its options may be a `Table`.
        required: If only these primary items must be covered, and the tiles still owed may lie elsewhere.
        sparing: Whether gaps may fill whatever is left as soon as the tiles that are owed are laid.
    """

    cover: ExactCover
    required: Collection[Item] | None = None
    sparing: bool = False


class Effect(NamedTuple):
    """What one option does to a state."""

    compatible: int  # the options that do not overlap it
    unmet: int  # every fact but the items that it covers
    counters: int  # the facts that count its quotas, less the top bit of each
    tallied: tuple[int, ...]  # its places in `Masks.tallied`


class Masks:
    """A subproblem as sets of bits.

    Attributes:
        active: The options at the start.
        facts: The facts at the start.
        primary: The facts that are primary items.
        required: Those of them that must be covered.
        demands: The facts that are demands.
        options: The options that cover a primary item or a demand, given its bit.
        effect: What an option does, given its number.
        full: The facts that say that a quota is used up.
        members: The options of a quota, by the bit that says that it is used up.
        tallied: The items whose covers a state counts outright, since facts cannot say all of their bounds.
    """

    def __init__(self, subproblem: Subproblem, budget: Budget) -> None:
        cover, required, self.sparing = subproblem
        self.incidence = incidence = cover.options if isinstance(cover.options, Table) else Table(cover)
        self.outside, self.tiles = cover.outside, cover.tiles
        self.active = incidence.options
        self.facts = self.primary = incidence.mask(cover.primary)
        self.required = self.primary if required is None else incidence.mask(required)
        self.demands = self.full = 0
        self.members: dict[int, int] = {}
        self._next_bit = incidence.size
        self._demand_options: dict[int, int] = {}
        self._demand_of: dict[Item, int] = {}
        self._counter_of: dict[Item, int] = {}
        for item, (least, most, size) in budget.watch(cover.bounds.items(), "setting up the search", 64):
            if size and self.sparing and item != GAP:
                most = least  # any further copy could as well be left out
            if most is not None and not (size and most >= len(cover.primary) // size):
                self._add_quota(item, most)
            if least and (required is None or not size):
                self._add_demand(item)
        limited = any(tile[:2] != (0, None) for tile in self.tiles.values())
        self.tallied = dict(self.tiles if limited else {})
        self.tallied |= {item: bounds for item, bounds in cover.bounds.items() if bounds.least > 1}
        self._tally_of = {item: place for place, item in enumerate(self.tallied) if item != GAP}
        # A cache may hold a set of options for every option, which is too much on a large board.
        cached = lru_cache(room_for(budget, incidence.options.bit_length() + 8 * incidence.size))
        self.options, self.effect = cached(self._options), cached(self._effect)

    def _options(self, fact: int) -> int:
        return self.incidence.covering(fact) if fact < self.incidence.size else self._demand_options[fact]

    def _effect(self, option: int) -> Effect:
        overlapping = met = counters = 0
        tallied: tuple[int, ...] = ()
        for number in self.incidence.under(option):
            overlapping |= self.options(number)
            met |= 1 << number
        for item in self.incidence.secondary(option):
            met |= self._demand_of.get(item, 0)
            counters |= self._counter_of.get(item, 0)
            if item in self._tally_of:
                tallied += (self._tally_of[item],)
        return Effect(self.incidence.options ^ overlapping, ~met, counters, tallied)

    def _add_demand(self, item: Item) -> None:
        self._demand_options[self._next_bit] = self.incidence.users.get(item, 0)
        self._demand_of[item] = fact = 1 << self._next_bit
        self._next_bit += 1
        self.facts |= fact
        self.demands |= fact

    def _add_quota(self, item: Item, most: int) -> None:
        users = self.incidence.users.get(item, 0)
        if most <= 0:
            self.active &= ~users
            return
        lowest, top = self._next_bit, self._next_bit + most
        self._next_bit = top + 1
        self.facts |= 1 << lowest
        self.full |= 1 << top
        self.members[top] = users
        self._counter_of[item] = (1 << top) - (1 << lowest)
