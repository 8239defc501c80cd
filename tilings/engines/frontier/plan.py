"""An instance as bit masks.

The primary items and the demands stand in one line. A demand stands just after the last item at which an
option that meets it can start. A state is at the *position* of its first open item, and is one integer:

    high  ... 0 1 1 0 1 0 | 1 0 1 | 0 1 1 | salt   low
          window          | supply         | only if `salted`

The *window* has a bit for each item from the position on, set if it is covered, so its lowest bit is 0.
No move starts at a demand, so a state that reaches one unmet simply ends.

The *supply* has a counter for each item with a multiplicity, such as a tile with few copies. A counter starts
so that its top bit comes on when its item may be covered no more. For at most 3 copies:

    used    0      1      2      3
    bits  0 0 1  0 1 0  0 1 1  1 0 0
"""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import NamedTuple

from tilings.budget import Budget, watched
from tilings.cover.instance import DEMAND, ExactCover, Item, Option, area_adds_up
from tilings.engines.frontier.kernel import Stretch
from tilings.engines.tables import Memo

SWEEPING = "sweeping the board"
SALT_BITS = 30
_STAGE = "planning the sweep"
_SALT_PRIME = 1_000_000_007
_WIDE = 90  # bits that a move spans; below this the salt costs more than it saves


class Move(NamedTuple):
    """An option as masks. Bit 0 of `cells` and of `marks` is the item at `position`."""

    position: int
    cells: int  # its primary items
    marks: int  # those, and the demands that it meets
    use: int  # what it adds to the supply
    run_out: int  # the bits of the supply that forbid it
    weight: int
    option: Option


class Counters:
    """An instance's counters. Their values together are an integer of `bits` bits, at first `start`.

    If the instance is `endless`, nothing depends on its area, and `saturated` keeps the counters finite.

    Attributes:
        owed: For each item that must be covered, the bits of its counter and the least that they may come to.
    """

    def __init__(self, cover: ExactCover, endless: bool) -> None:
        self.bits = self.start = 0
        self.owed: dict[Item, tuple[int, int]] = {}
        self._charges: dict[Item, tuple[int, int]] = {}  # what one cover adds, and its counter's top bit
        self._tops: list[tuple[int, int]] = []  # each counter's bits, and the highest of them
        counted = {item: bounds for item, bounds in watched(cover.bounds.items()) if bounds != DEMAND}

        @cache
        def at_once() -> int:
            """The most counters that one option adds to. It takes a pass over them, which is often spared."""
            lists = groupby(option.secondary for option in watched(cover.options))
            return max((sum(map(counted.__contains__, items)) for items, _ in lists), default=1) or 1

        tiles, unlimited = cover.tiles, {}
        by_area = not endless and area_adds_up(tiles.values(), cover.area)
        spare = cover.area - sum(least * size for least, _, size in tiles.values())
        for item, (least, most, size) in counted.items():
            if endless:
                if least or most is not None:
                    self._add({item: 1}, least, least + 2 * at_once() if most is None else most, at_once())
                continue
            if size and by_area and len(tiles) == 1:
                continue  # the area alone fixes the number of copies
            room = least + spare // size if size and by_area else at_once() * len(cover.primary)
            if least or (most is not None and most < room):
                self._add({item: 1}, least, room if most is None else min(room, most), at_once())
            elif size and by_area:
                unlimited[item] = size
        if unlimited and spare < cover.area:
            # These share the area that the required copies leave. This counter prunes, and adds no
            # states, since the frontier and the other counters determine it.
            self._add(unlimited, 0, spare, at_once())
        self._open = [counter for item, counter in self.owed.items() if counted[item].most is None]

    def _add(self, steps: dict[Item, int], least: int, most: int, at_once: int) -> None:
        """A counter, to which each of these items adds its step."""
        one = 1 << self.bits
        top = one << (max(most, at_once * max(steps.values())) - 1).bit_length()
        self.start, self.bits, mask = self.start | top - most * one, top.bit_length(), 2 * top - one
        self._tops.append((mask, top))
        self._charges |= {item: (step * one, top) for item, step in steps.items()}
        if least:
            self.owed |= dict.fromkeys(steps, (mask, top - (most - least) * one))

    def charge(self, items: Iterable[Item]) -> tuple[int, int]:
        """What covering these items adds to the supply, and the bits that say that one has run out."""
        use = run_out = 0
        for item in items:
            if item in self._charges:
                step, top = self._charges[item]
                use, run_out = use + step, run_out | top
        return use, run_out

    def is_overdrawn(self, supply: int) -> bool:
        return any(supply & mask > top for mask, top in self._tops)

    def owes_nothing(self, supply: int) -> bool:
        return all(supply & mask >= least for mask, least in self.owed.values())

    def saturated(self, supply: int) -> int:
        """Once an item with no upper bound is covered often enough, how much more often does not matter."""
        for mask, least in self._open:
            supply -= max(0, (supply & mask) - least)
        return supply


class Plan:
    """The moves at each position.

    A `lean` plan is for counting a long board: its moves forget their positions and options, so that all
    the positions with the same moves share one list. An `endless` plan is lean, and nothing in it depends
    on how far off the end is.

    Attributes:
        moves: For each position, the moves that start there, in the order of their options.
        end: The position after the last item.
        has_demands: Whether any item is a demand.
        meeting: For each demand's position, the moves that meet it. Empty in a lean plan.
        dues: For each item that is `owed`, its last chance and then what it is owed. The earliest comes
            first.
        deadline: For each supply, the last position from which it can still be put right.
        salted: Whether states are long enough to need `with_salt`.
    """

    def __init__(self, cover: ExactCover, budget: Budget, lean: bool = False, endless: bool = False) -> None:
        item_at, demand_at = _line_up(cover, budget)
        self.end = len(item_at) + len(demand_at)
        self.counters = supply = Counters(cover, endless)
        self.endless, self.has_demands, lean = endless, bool(demand_at), lean or endless
        empty: list[Move] = []  # it must outlive `shared`, or a new list could take its identity
        self.moves = [empty] * self.end if lean else [[] for _ in watched(range(self.end))]
        self.meeting: dict[int, list[Move]] = {} if lean else {at: [] for at in watched(demand_at.values())}
        shared: dict[tuple[int, Move], list[Move]] = {}  # a list's identity and a move -> that list, extended
        self.salted, last_chance, nothing = False, dict.fromkeys(supply.owed, -1), Option(())
        for option in budget.watch(cover.options, _STAGE, 64):
            covered = [item_at[item] for item in option.primary]
            first = min(covered)
            cells = marks = sum([1 << (position - first) for position in covered])
            meets = {demand_at[item] for item in option.secondary if item in demand_at} if demand_at else ()
            for position in meets:
                marks |= 1 << (position - first)
            masks, before = (cells, marks, *supply.charge(option.secondary)), self.moves[first]
            if lean:
                key = id(before), (move := Move(0, *masks, option.weight, nothing))
                self.moves[first] = shared.get(key) or shared.setdefault(key, [*before, move])
            else:
                before.append(move := Move(first, *masks, option.weight, option))
                for position in meets:
                    self.meeting[position].append(move)
            self.salted |= (cells >> _WIDE) > 0 and not endless
            for item in option.secondary if last_chance else ():
                if last_chance.get(item, first) < first:
                    last_chance[item] = first
        self.dues = dues = [] if endless else sorted((at, *supply.owed[k]) for k, at in last_chance.items())

        def deadline(counters: int, end: int = self.end) -> int:
            unmet = (at for at, mask, least in dues if counters & mask < least)
            return -1 if supply.is_overdrawn(counters) else next(unmet, end)

        self.deadline = Memo(deadline)

    def masks(self) -> Stretch:
        """The moves as a kernel takes them, if there are no demands."""
        bits, lists = self.counters.bits, {id(moves): moves for moves in watched(self.moves)}
        masks = {
            key: tuple([(m.cells << bits | m.run_out, m.cells << bits | m.use, m.weight) for m in moves])
            for key, moves in watched(lists.items())
        }
        return [masks[id(moves)] for moves in watched(self.moves)]

    def finished(self, states: Iterable[tuple[int, int]]) -> int:
        """The ways of those states at the end whose supply is right."""
        return sum(ways for supply, ways in states if self.deadline[supply] == self.end)


def with_salt(state: int) -> int:
    """`state` with a remainder appended, as a key of a dict. Shift it right by `SALT_BITS` to get it back.

    Python hashes an int modulo 2^61 - 1 (2^31 - 1 in the browser). On a board about that wide the rows of
    a state fold onto each other, and thousands of states would share each hash.
    """
    return (state << SALT_BITS) | (state % _SALT_PRIME)


def _line_up(cover: ExactCover, budget: Budget) -> tuple[dict[Item, int], dict[Item, int]]:
    """The position of each primary item, and of each demand."""
    rank = {item: number for number, item in enumerate(budget.watch(cover.primary, _STAGE))}
    # A demand that nothing meets keeps -1, and so stands first.
    last = {item: -1 for item, bounds in watched(cover.bounds.items()) if bounds == DEMAND}
    if not last:
        return rank, {}
    for option in budget.watch(cover.options, _STAGE, 64):
        first = min([rank[item] for item in option.primary])
        for item in option.secondary:
            if last.get(item, first) < first:
                last[item] = first
    for item in [item for item, position in last.items() if position < 0][1:]:  # one ends every path
        del last[item]
    waiting = sorted(last, key=last.__getitem__, reverse=True)
    item_at: dict[Item, int] = {}
    demand_at: dict[Item, int] = {}
    for number in budget.watch(range(len(rank) + 1), _STAGE):
        while waiting and last[waiting[-1]] < number:
            demand_at[waiting.pop()] = number + len(demand_at)
        if number < len(rank):
            item_at[cover.primary[number]] = number + len(demand_at)
    return item_at, demand_at
