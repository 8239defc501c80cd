"""What an instance's symmetries are good for: counting classes, and counting faster.

A symmetry is a permutation of the primary items that takes solutions to solutions.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import prod
from operator import eq, mul
from typing import Any, TypeVar

from tilings.budget import Budget, watched
from tilings.cover.instance import ExactCover, Item, Option
from tilings.parallel import gather

Permutation = Callable[[Any], Item]
Job = TypeVar("Job")

_STAGE = "counting symmetric tilings"
_SMALL_GROUP = 8
_VERSATILE = 0.85  # of the most options that any tile has
_TRIAL_ITEMS = 64
_TRIAL_STATES = 2000


def burnside(terms: Mapping[Job, int], fixed: Callable[[Job, Budget], int], budget: Budget) -> int:
    """The number of classes: by Burnside's lemma, the mean number of solutions that a symmetry fixes.

    `terms` has a job for each conjugacy class of symmetries, with its size. `fixed` must be picklable.
    """
    numbers = gather(fixed, list(terms), budget, _STAGE)
    classes, remainder = divmod(sum(map(mul, terms.values(), numbers)), sum(terms.values()))
    assert remainder == 0
    return classes


def conjugacy_classes(group: Sequence[Job], times: Callable[[Job, Job], Job]) -> dict[Job, int]:
    """The first of each class, with its size. `group` starts with the identity."""
    inverse = {g: _orbit(partial(times, g), group[0])[-1] for g in watched(group, 8, _STAGE)}
    classes: dict[Job, int] = {}
    seen: set[Job] = set()
    for symmetry in group:
        if symmetry not in seen:
            conjugates = {times(times(g, symmetry), inverse[g]) for g in watched(group, 64, _STAGE)}
            classes[symmetry] = len(conjugates)
            seen |= conjugates
    return classes


def quotient(cover: ExactCover, symmetry: Permutation, budget: Budget) -> ExactCover:
    """The instance whose solutions are those that `symmetry` fixes.

    They are made of whole orbits of options. So those are its options, and it needs only one item from
    each orbit of items.
    """
    leaders, followers = [], set()
    for item in budget.watch(cover.primary, _STAGE):
        if item not in followers:
            leaders.append(item)
            followers.update(_orbit(symmetry, item)[1:])
    options, seen, move = [], set(), _on_options(cover)
    for option in budget.watch(_usable(cover), _STAGE, 64):
        if option not in seen:
            seen.update(orbit := _orbit(partial(move, symmetry), option))
            items = [item for member in orbit for item in member.primary]
            if len(set(items)) == len(items):
                secondary, pieces = (sum(parts, ()) for parts in zip(*(member[1:3] for member in orbit)))
                kept = [item for item in items if item not in followers]
                options.append(Option(kept, secondary, pieces, prod(member.weight for member in orbit)))
    return ExactCover(leaders, cover.bounds, options, cover.area - len(leaders))


def break_symmetry(
    cover: ExactCover, group: Sequence[Permutation], budget: Budget, chosen: Item = None
) -> ExactCover:
    """An instance of the same total weight, in which a tile that is used just once has fewer options.

    The options of one orbit lie in equally many solutions, so one of them can weigh for all. It is the
    earliest, since a state that passes a tile's last chance without it is dropped. But if
    there is a tile that the sweep can hardly begin without, it is better to keep that tile's latest.
    The caller may have `chosen` the tile, whose earliest are then kept.
    """
    once = set(cover.singles)
    if not once or len(group) < 2:
        return cover
    move, rank = _on_options(cover), {item: number for number, item in enumerate(cover.primary)}

    # A large group leaves so few options that the last chance comes at once, which is better still.
    worth_a_trial = chosen is None and len(once) == len(cover.tiles) and len(group) <= _SMALL_GROUP
    favourite = _favourite(cover, rank) if worth_a_trial else None
    choose = min if favourite is None else max

    def weights(tile: Item, most: int) -> dict[Option, int] | None:
        """Each option's new weight, unless more than `most` of them would be kept."""
        found: dict[Option, int] = {}
        for option in budget.watch(cover.options, _STAGE, 64):
            if tile in option.secondary and option not in found:
                if (most := most - 1) < 0:
                    return None
                images = dict.fromkeys(move(g, option) for g in watched(group, 64))
                orbit = [image for image in images if tile in image.secondary]
                kept = choose(orbit, key=lambda image: sorted(map(rank.__getitem__, image.primary)))
                found |= dict.fromkeys(orbit, 0) | {kept: len(orbit)}
        return found

    # With no favourite, choose the tile that is left with the fewest.
    uses = Counter(item for option in cover.options for item in option.secondary if item in once)
    favourite = favourite if chosen is None else chosen
    best, fewest = dict[Option, int](), uses.total() + 1
    for tile in sorted(uses, key=uses.__getitem__) if favourite is None else [favourite]:
        if uses[tile] < fewest * len(group) and (found := weights(tile, fewest - 1)):
            best, fewest = found, sum(map(bool, found.values()))
    options = [
        option._replace(weight=option.weight * best[option]) if option in best else option
        for option in watched(cover.options)
        if best.get(option) != 0
    ]
    return replace(cover, options=options)


def _favourite(cover: ExactCover, rank: Mapping[Item, int]) -> Item | None:
    """A versatile tile that most states use after the first steps of a trial sweep, if there is one.

    Each tile is used once. This is a guess, and it affects only the time that a count takes.
    """
    flag = {tile: 1 << number for number, tile in enumerate(cover.tiles)}
    uses = Counter(item for option in watched(cover.options) for item in option.secondary if item in flag)
    # As in the sweep, a state's low bits are the tiles that are used, and the rest are the covered items.
    moves: list[list[int]] = [[] for _ in cover.primary[:_TRIAL_ITEMS]]
    for option in watched(cover.options, 64):
        if (first := min(map(rank.__getitem__, option.primary))) < len(moves):
            items = sum([1 << rank[item] for item in option.primary])
            moves[first].append(items << len(flag) | sum([flag.get(item, 0) for item in option.secondary]))
    states = {0}
    for position, starting in enumerate(moves, len(flag)):
        following = {state for state in states if state >> position & 1}
        for state in watched(states - following, 16):
            following.update([state | move for move in starting if not state & move])
            if len(following) > _TRIAL_STATES:
                break
        if not 0 < len(following) <= _TRIAL_STATES:
            break
        states = following
    enough = _VERSATILE * max(uses.values(), default=0)
    using = {tile: sum([state & flag[tile] > 0 for state in states]) for tile in uses if uses[tile] >= enough}
    return max((tile for tile in using if 2 * using[tile] > len(states)), key=using.__getitem__, default=None)


def mirrored_width(cover: ExactCover, group: Sequence[Permutation]) -> int:
    """The length of the lines in which the items are swept, if reversing every line is a symmetry. Or 1."""
    order = cover.primary
    rank = {item: number for number, item in enumerate(watched(order))}
    for g in watched(group, 64):
        width = rank[g(order[0])] + 1
        lines = (order[start : start + width] for start in range(0, len(order), width))
        if 1 < width < len(order) and all(all(map(eq, map(g, line), line[::-1])) for line in lines):
            return 1 if len(order) % width else width
    return 1


def images(cover: ExactCover, group: Sequence[Permutation]) -> list[dict[int, int]]:
    """For each symmetry, where it takes each usable option. Options go by their places in the instance."""
    number, move = {option: k for k, option in enumerate(watched(cover.options))}, _on_options(cover)
    return [{number[each]: number[move(g, each)] for each in watched(_usable(cover), 256)} for g in group]


def _usable(cover: ExactCover) -> list[Option]:
    """A tile that may not be used need have no image."""
    barred = {item for item, bounds in cover.tiles.items() if bounds.most == 0}
    return [option for option in cover.options if barred.isdisjoint(option.secondary)]


def _on_options(cover: ExactCover) -> Callable[[Permutation, Option], Option]:
    named = {cover.image(option): option for option in watched(_usable(cover))}
    return lambda g, option: named[cover.image(option, g)]


def _orbit(step: Callable[[Any], Any], start: Any) -> list[Any]:
    orbit = [start]
    while (following := step(orbit[-1])) != start:
        orbit.append(following)
    return orbit
