"""Bounds on the number of some tiles, told by counting cells, or the cells of one shade.

The weights only suggest the shading. Each count here is worked out afresh, and told only if it is enough.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilings.proofs.patterns import Pattern
from tilings.proofs.prose.layouts import shade_names, shading
from tilings.proofs.prose.words import cell_noun, copies, counted, either, plural


class Claim(NamedTuple):
    """That a tiling has at most `limit` of these tiles, or else at least so many."""

    tiles: Sequence[int]
    at_most: bool
    limit: int


class Tally(NamedTuple):
    """An argument, the weight of the cells that it counts (`None` for all), and the bound that it gives."""

    text: str
    marked: int | None
    bound: int


_Steps = Iterator[tuple[str, int]]
"""Arguments, each with the bound that it gives."""


def tally(pattern: Pattern, claim: Claim) -> Tally | None:
    """The shortest count that proves the claim, if there is one."""
    problem = pattern.problem
    fitting = pattern.shares(None)
    misfits = [k for k in range(len(problem.tiles)) if k not in fitting]
    start = f"No {either(problem, misfits)} fits anywhere on the board. " if misfits else ""
    group = [k for k in claim.tiles if k in fitting]
    if not group:
        return Tally(start.strip(), None, 0) if claim.at_most and claim.limit >= 0 and misfits else None
    shades = [] if pattern.shade is None else sorted(pattern.sizes, key=lambda w: w != pattern.shade)
    counts = [_Count(pattern, marked) for marked in (None, *shades)]
    for tell in _Count.directly, _Count.through_the_others, _Count.through_them_all:
        for count in counts:
            for text, bound in tell(count, group, claim.at_most):
                if bound <= claim.limit if claim.at_most else bound >= claim.limit:
                    layout = "" if count.marked is None else f"{shading(pattern)} "
                    return Tally(start + layout + text, count.marked, bound)
    return None


def marked_name(pattern: Pattern, marked: int) -> str:
    """What to call the cells of one of a shading's two weights."""
    return shade_names(pattern)[marked != pattern.shade]


class _Count:
    """How many marked cells the board has, and the fewest and the most that each tile can cover."""

    def __init__(self, pattern: Pattern, marked: int | None) -> None:
        self.problem, self.marked = pattern.problem, marked
        self.cell, self.area = cell_noun(self.problem), self.problem.area
        self.noun = self.cell if marked is None else f"{marked_name(pattern, marked)} {self.cell}"
        self.total = self.area if marked is None else pattern.sizes[marked]
        self.shares = pattern.shares(marked)
        self.size = {k: len(self.problem.tiles[k].cells) for k in self.shares}

    def directly(self, group: Sequence[int], at_most: bool) -> _Steps:
        """Set some copies aside. The cells that they leave are shared out among the rest of the group."""
        pick, side, verb = (min, "least", "there is room for") if at_most else (max, "most", "it takes")
        takes, supply = {k: pick(each) for k, each in self.shares.items()}, counted(self.total, self.noun)
        for aside, rest, they_cover in self._asides(group, takes, at_most):
            taken = sum(number * takes[k] for k, number in aside.items())
            share, left = pick((takes[k] for k in rest), default=0), self.total - taken
            if not share or left < 0:
                continue
            more, placed = _quotient(left, share, at_most), sum(aside.get(k, 0) for k in group)
            amount = share if all(self.shares[k] == [share] for k in rest) else f"at {side} {share}"
            covers = "Each" if self.marked is None else "Wherever it lies, each"
            covers += f" {self._any(rest)} covers {amount} {self.noun if share == 1 else plural(self.noun)}"
            if at_most and not aside:
                enough = f", which is enough for {more} but not for {more + 1}" * (share > 1)
                yield f"{covers}. The board has only {supply}{enough}.", more
                continue
            text = f"The board has {supply}{' to cover' * (not at_most)}. "
            text += f"{they_cover} at {side} {taken}, which leaves {left}. " * bool(aside) + covers
            text += ", and no other tile covers any" * (not at_most and len(rest) + len(aside) < len(takes))
            if share > 1 or placed or at_most:
                text += f", so {verb} {more}{f' more, making {placed + more}' * bool(placed)}"
            yield f"{text}.", placed + more

    def _asides(
        self, group: Sequence[int], takes: dict[int, int], at_most: bool
    ) -> Iterator[tuple[dict[int, int], Sequence[int], str]]:
        """The copies of each tile to set aside, the tiles that share the cells left, and the words for it."""
        tiles, pick = self.problem.tiles, min if at_most else max
        free = [k for k in group if tiles[k].least != tiles[k].most]
        if at_most:
            yield {}, group, ""
            if any(tiles[k].least * takes[k] for k in takes):
                yield {k: tiles[k].least for k in takes}, free, "The tiles that must be used cover"
        else:
            helpers = [k for k in takes if takes[k] and k not in group]
            if self.problem.gaps or any(tiles[k].most is None for k in helpers):
                return
            for rest in group, free:
                aside = {k: tiles[k].most or 0 for k in [*helpers, *group] if k not in rest}
                yield (
                    aside,
                    rest,
                    f"Take every {self._any([*aside])} in the supply: they cover" if aside else "",
                )
        # The best tiles may be in short supply. To give one up is to gain at most one other in its place.
        share = pick((takes[k] for k in group if tiles[k].most is None), default=0)
        best = {k: tiles[k].most or 0 for k in group if pick(takes[k], share) != share}
        if share and best and (at_most or len(group) == len(takes)):
            why = (
                f"Each {self._any([*best])} can cover {'fewer' if at_most else 'more'} of them than the rest"
            )
            how = f"so we may as well use the whole supply of {sum(best.values())}"
            yield best, [k for k in group if k not in best], f"{why}, {how}. That covers"

    def through_the_others(self, group: Sequence[int], at_most: bool) -> _Steps:
        """Bound the number of the other tiles. The group has the area that they leave."""
        others = [k for k in self.size if k not in group]
        if not others or self.problem.gaps:
            return
        pick, side, way = (min, "least", "most") if at_most else (max, "most", "least")
        theirs, ours = pick(self.size[k] for k in others), pick(self.size[k] for k in group)
        amount = ours if all(self.size[k] == ours for k in group) else f"at {side} {ours}"
        for text, number in self.directly(others, not at_most):
            if (left := self.area - number * theirs) >= 0:
                text += (
                    f" So a tiling has at {side} {copies(self.problem, others, number)}. That is at {side} "
                    f"{number * theirs} of the {self.area} {self.cell}s, which leaves at {way} {left} for "
                    f"the rest, and each {self._any(group)} covers {amount}."
                )
                yield text, _quotient(left, ours, at_most)

    def through_them_all(self, group: Sequence[int], at_most: bool) -> _Steps:
        """Bound the number of all the tiles. If they come in two sizes, the area then fixes the mix."""
        others = [k for k in self.size if k not in group]
        sizes = [{self.size[k] for k in part} for part in (group, others)]
        if self.problem.gaps or any(len(each) != 1 for each in sizes) or sizes[0] == sizes[1]:
            return
        (ours,), (theirs,) = sizes
        few = at_most == (ours < theirs)  # whether to show that there are few tiles in all
        side, way = ("most" if few else "least"), ("most" if at_most else "least")
        over, one = "many" if ours < theirs else "few", f"{self._any(group)} covers {ours}"
        for text, number in self.directly(list(self.size), few):
            gap, each = (number * theirs - self.area) * (1 if ours < theirs else -1), abs(theirs - ours)
            text += (
                f" So a tiling has at {side} {counted(number, 'tile')}. If each covered "
                f"{counted(theirs, self.cell)}, that would make at {side} {number * theirs}, and the board "
                "has"
            )
            if gap == 0:
                yield f"{text} just {self.area}. But each {one}.", 0
            elif gap > 0:
                text += f" {self.area}: at {way} {gap} too {over}. Each {one} instead"
                yield f"{text}, and so makes up for {each} of those.", _quotient(gap, each, at_most)

    def _any(self, group: Sequence[int]) -> str:
        are_all = len(group) == len(self.size) < len(self.problem.tiles)
        return "tile that fits" if are_all else either(self.problem, group)


def _quotient(number: int, divisor: int, is_rounded_down: bool) -> int:
    return number // divisor if is_rounded_down else -(-number // divisor)
