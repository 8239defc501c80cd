"""Count and draw the rhombus tilings of any zonogon with no geometry.

A path across the zonogon is a word in the edge directions. The lower boundary is the sorted word, and
laying a rhombus on the path swaps two adjacent letters that are in order, until the word is reversed
(Elnitsky, 1997). Three ideas make that a fast count.

1. Always laying the leftmost rhombus that is ready gives each tiling one *walk*: after a swap at position
   i, the next is at i - 1 or later.
2. The longest side's direction is left out of the words. Each of its *ribbons* runs along a whole word, and
   after one the walk may swap anywhere. Counts for 0, 1, 2, ... ribbons share one packed integer.
3. The second half of a walk, turned upside down, is a first half. So only half the words are visited.

Time is about linear in the number of words, and memory in the number that share a level.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import accumulate, combinations, islice, pairwise
from math import comb
from operator import sub
from random import Random
from typing import TypeVar

from tilings.budget import Budget
from tilings.model.residual import Residual
from tilings.model.tiling import Rhombus
from tilings.special.rhombi.points import Point, half_turned, moved, spanned

T = TypeVar("T")

RIBBON = -1  # the letter of the direction that the words leave out
STAGE = "counting paths across the polygon"
NO_SWAP = -1  # the position of the last swap of a walk that has made none

# For each position, the packed number of walks whose last swap was there.
Arrivals = dict[int, int]
# The words that one number of swaps reaches.
Level = dict[bytes, Arrivals]


class Words:
    """The words of one zonogon, and the arithmetic of packed counts.

    Attributes:
        longest: The direction left out. Letter x stands for direction `longest + 1 + x`.
        ribbons: The length of that side.
        start: The sorted word.
        swaps: The number of swaps that reverse it.
        slot: Bits for each count in a packed integer. Slot k is for walks that have laid k ribbons.
    """

    def __init__(self, sides: tuple[int, ...], budget: Budget) -> None:
        self.sides = sides
        self.longest = sides.index(max(sides))
        self.ribbons, *rest = sides[self.longest :] + sides[: self.longest]
        self.start = bytes(letter for letter, length in enumerate(rest) for _ in range(length))
        self.swaps = sum(a * b for a, b in combinations(rest, 2))
        self.slot = _bits_for_any_count([*rest, self.ribbons])
        bits = self.slot * (self.ribbons + 1)
        budget.reserve(2 * bits, STAGE)  # bytes for the sixteen or so numbers that one word needs
        self.batch = 1 + (1 << 23) // (bits * len(self.start) + 4096)  # words between looks at the budget
        self._all_slots = (1 << bits) - 1
        self._doublings = [self.slot << power for power in range((self.ribbons - 1).bit_length())]

    def after_ribbons(self, walks: int) -> int:
        """The walks that go on from these by one or more ribbons: slot k gets the sum of those below."""
        for shift in self._doublings:
            walks += walks << shift
        return (walks << self.slot) & self._all_slots

    def all_walks(self, arrivals: Arrivals) -> int:
        """The walks at a word, whether they end with a swap or with a ribbon."""
        walks = sum(arrivals.values())
        return walks + self.after_ribbons(walks)

    def ready(self, arrivals: Arrivals, position: int) -> int:
        """The walks at a word that may swap at `position` next."""
        direct = sum(walks for last, walks in arrivals.items() if last <= position + 1)
        return direct + self.after_ribbons(sum(arrivals.values()))

    def with_ribbons(self, walks: int, ribbons: int) -> int:
        """One slot of a packed count."""
        return (walks >> (self.slot * ribbons)) & ((1 << self.slot) - 1)

    def shares(self, below: int, above: int, ribbons: int) -> list[int]:
        """For each k, the pairs of walks with k ribbons below and the rest of `ribbons` above."""
        return [
            self.with_ribbons(below, k) * self.with_ribbons(above, ribbons - k) for k in range(ribbons + 1)
        ]

    def packed(self, counts: list[int]) -> int:
        """One integer with a slot for each."""
        return sum(count << (self.slot * k) for k, count in enumerate(counts))

    def letters(self, prefix: bytes) -> Point:
        """How often each letter occurs."""
        return tuple(map(prefix.count, range(len(self.sides) - 1)))

    def rhombus(self, before: Point, ribbons: int, one: int, other: int) -> Rhombus:
        """The rhombus of two letters, at the point of a path that these letters and ribbons lead to."""
        forward = len(self.sides) - 1 - self.longest  # the later letters lead back along the first sides
        point = (*map(sub, self.sides, before[forward:]), self.ribbons - ribbons, *before[:forward])
        return spanned(point, self.longest + 1 + one, self.longest + 1 + other)


def count(problem: Residual, budget: Budget) -> int:
    """The number of tilings of a zonogon."""
    assert problem.polygon.sides
    if problem.polygon.directions == 2:
        return 1
    words = Words(problem.polygon.sides, budget)
    # The middle swap enters one level, or with an even number of swaps, one of two.
    middle = list(islice(first_half(words, budget), (words.swaps + 1) // 2, None))
    joins = swaps_into(words, middle[-1], middle[0], budget)
    return sum(words.with_ribbons(below * above, words.ribbons) for _, _, below, above in joins)


def draws(sides: tuple[int, ...], budget: Budget, rng: Random) -> Iterator[list[Rhombus]]:
    """Draw the middle swap by its share of the tilings, and then each half backwards from it."""
    words = Words(sides, budget)
    tables = list(first_half(words, budget))
    opposite = tables[: (words.swaps + 1) // 2 + 1]
    joins = swaps_into(words, tables[-1], opposite[-1], budget)
    middle = _urn((join, words.with_ribbons(join[2] * join[3], words.ribbons)) for join in joins)
    while True:
        budget.check("drawing a tiling")
        word, position, below, above = middle(rng)
        ribbons = _urn(enumerate(words.shares(below, above, words.ribbons)))(rng)
        lower = _walk_back(words, tables, word, position, ribbons, rng)
        upper = _walk_back(words, opposite, *upside_down(word, position), words.ribbons - ribbons, rng)
        yield lower + [half_turned(rhombus, sides) for rhombus in upper[1:]]  # both begin with the middle one


def _walk_back(
    words: Words, tables: list[Level], word: bytes, position: int, ribbons: int, rng: Random
) -> list[Rhombus]:
    """The rhombi of a uniform walk among those that lay `ribbons` ribbons and end with this swap."""
    laid = []
    for level in reversed(tables[:-1]):
        word = swapped(word, position)
        laid.append(words.rhombus(words.letters(word[:position]), ribbons, *word[position : position + 2]))
        earlier = (
            ((last, fewer), words.with_ribbons(walks, fewer))
            for last, walks in level[word].items()
            for fewer in range(ribbons + (last <= position + 1))
        )
        position, fewer = _urn(earlier)(rng)
        for ribbon in range(fewer, ribbons):
            path = zip(accumulate(word, moved, initial=words.letters(b"")), word)
            laid += [words.rhombus(before, ribbon + 1, RIBBON, letter) for before, letter in path]
        ribbons = fewer
    assert position == NO_SWAP
    return laid


def _urn(weighted: Iterable[tuple[T, int]]) -> Callable[[Random], T]:
    """What draws one item, with probability exactly proportional to its weight."""
    items, weights = zip(*weighted)
    running_totals = list(accumulate(weights))
    return lambda rng: items[bisect_right(running_totals, rng.randrange(running_totals[-1]))]


def probabilities(sides: tuple[int, ...], budget: Budget) -> dict[Rhombus, Fraction]:
    """The tilings that hold a rhombus are the walks that lead to it times those that lead on from it."""
    words = Words(sides, budget)
    tables = list(levels(words, budget))
    # For the letters before a rhombus and its own two letters, its tilings, packed by the ribbons before it.
    packed: Counter[tuple[Point, int, int]] = Counter()
    for level, opposite in zip(tables[1:], reversed(tables)):
        for word, i, below, above in swaps_into(words, level, opposite, budget):
            shares = words.shares(below, above, words.ribbons)
            packed[words.letters(word[:i]), word[i + 1], word[i]] += words.packed(shares)
    for level, opposite in zip(tables, reversed(tables)):
        for word, arrivals in budget.watch(level.items(), "sharing out the tilings", words.batch):
            below, above = words.all_walks(arrivals), words.all_walks(opposite[word[::-1]])
            tilings = words.packed([0, *words.shares(below, above, words.ribbons - 1)])
            letters = [0] * (len(sides) - 1)
            for letter in word:
                packed[tuple(letters), RIBBON, letter] += tilings
                letters[letter] += 1
    total = words.with_ribbons(words.all_walks(tables[-1][words.start[::-1]]), words.ribbons)
    holding = [
        (words.rhombus(before, ribbons, one, other), share)
        for (before, one, other), tilings in budget.watch(packed.items(), "sharing out the tilings", 1)
        for ribbons in range(words.ribbons + 1)
        if (share := words.with_ribbons(tilings, ribbons))
    ]
    merged: Counter[Rhombus] = Counter()  # different steps can lead to one place, which keeps the least
    for rhombus, share in sorted(holding, key=lambda item: item[0].corner):
        merged[rhombus] += share
    return {rhombus: Fraction(share, total) for rhombus, share in merged.items()}


def first_half(words: Words, budget: Budget) -> Iterator[Level]:
    """The levels as far as the one that the middle swap enters."""
    return islice(levels(words, budget), words.swaps // 2 + 2)


def levels(words: Words, budget: Budget) -> Iterator[Level]:
    """The words after 0, 1, 2, ... swaps, with the walks that arrive at each."""
    level: Level = {words.start: {NO_SWAP: 1}}
    for swaps in range(words.swaps):
        yield level
        following: Level = {}
        for done, (word, arrivals) in enumerate(level.items()):
            if done % words.batch == 0:
                budget.check(STAGE, swaps, words.swaps)
            ready = words.after_ribbons(sum(arrivals.values()))
            ready += arrivals.get(NO_SWAP, 0) + arrivals.get(0, 0)
            for i, (left, right) in enumerate(pairwise(word)):
                if i + 1 in arrivals:
                    ready += arrivals[i + 1]
                if left < right:
                    following.setdefault(swapped(word, i), {})[i] = ready
        level = following
    yield level


def swaps_into(
    words: Words, level: Level, opposite: Level, budget: Budget
) -> Iterator[tuple[bytes, int, int, int]]:
    """Each swap into `level`: the word made, the position, and the walks below and above that rhombus.

    `opposite` is the level that the same swaps enter when the zonogon is turned upside down.
    """
    for word, arrivals in budget.watch(level.items(), "joining the two halves", words.batch):
        for position, below in arrivals.items():
            turned_word, turned_position = upside_down(word, position)
            yield word, position, below, opposite[turned_word][turned_position]


def swapped(word: bytes, position: int) -> bytes:
    """`word` with the letter at `position` and the next one exchanged."""
    letters = bytearray(word)
    letters[position], letters[position + 1] = word[position + 1], word[position]
    return bytes(letters)


def upside_down(word: bytes, position: int) -> tuple[bytes, int]:
    """The swap at `position` that made `word`, seen after a half-turn."""
    return swapped(word, position)[::-1], len(word) - 2 - position


def _bits_for_any_count(sides: list[int]) -> int:
    """Add the directions one by one: the ribbons of each are a multiset of words in the earlier ones."""
    bits, letters, words = 1, 0, 1
    for ribbons in sides:
        bits += min(ribbons * (words - 1).bit_length(), words * ribbons.bit_length())
        letters += ribbons
        words *= comb(letters, ribbons)
    return bits
