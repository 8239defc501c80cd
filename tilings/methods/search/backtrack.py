"""Backtracking that learns why it fails.

Each step takes a demand with few options, and tries them in random order. Most runs sweep, favouring the
cells nearest the top left corner, which keeps the frontier short so that its patterns recur. The others
roam, favouring the demands that have most often had no option, which finds an obstacle wherever it lies.

A failure comes with a reason: placements that were dead and facts that were true, which together leave no
way on. A reason that already held before the last move rules out the move's alternatives too, so the
search jumps back. Otherwise it is filed under the move, and spares the search the same mistake when the
rest of the board has changed. Restarts keep what has been learnt, and there is no bound on the length of a
run, so the search is complete.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from operator import gt
from random import Random
from typing import NamedTuple

from tilings.budget import Budget
from tilings.methods.bit_sets import bits
from tilings.methods.search.dead_ends import DeadEnds, room_for
from tilings.methods.search.floor import Laid
from tilings.methods.search.task import Move, Task
from tilings.methods.steps import Steps
from tilings.methods.supplies import GAP, area_can_work

_STAGE = "searching for a tiling"
_BITS_PER_TURN = 1 << 19  # a node costs more on a larger board, so a turn has fewer
_NODES_PER_RESTART = 50
_RESTARTS_PER_ROAM = 7
_REASONS_PER_MOVE = 16
_NODES_BEFORE_FLOOD = 8  # looking for sealed pockets pays only where the search is in trouble

_State = tuple[int, int, tuple[int, ...]]  # `alive`, `facts`, and the copies used of each tile

# Part of a search: for each depth some options, of which the last is followed to the next depth.
# It holds pieces, and not their numbers, so that it means the same on any machine.
Branch = list[list[Laid]]


class Reason(NamedTuple):
    """No state can be finished in which these placements are all dead and these facts all hold."""

    dead: int
    facts: int


@dataclass(slots=True)
class _Node:
    alive: int
    facts: int
    used: tuple[int, ...]
    born: int
    untried: list[int]
    because_dead: int  # with `because_facts`, the reason why the options tried so far have failed
    because_facts: int
    explained: bool = True  # a count of areas depends on the whole state, so it gives no reason
    resumed: bool = False  # then it lacks some options, and may not be a dead end when the rest fail
    flooded: bool = False
    trying: int = 0


class Backtracker:
    """One search of one task.

    Attributes:
        nodes: The number of states looked at.
        exhausted: Whether the task, or the branch explored, has been shown to have no solution.
    """

    def __init__(self, task: Task, budget: Budget, random: Random) -> None:
        self.nodes = 0
        self.exhausted = False
        self._task, self._budget, self._random = task, budget, random
        self._problem = problem = task.floor.problem
        # Quotas enforce a greatest number of copies; areas must be counted where they bind.
        self._counts_areas = not problem.unlimited
        self._candidates = task.frame.rim if task.floor.tatami else task.frame.nooks
        self._start: _State = task.alive, task.facts, tuple(task.floor.used)
        self._sweeping = True
        self._failures: defaultdict[int, int] = defaultdict(int)
        self._reasons: dict[int, list[Reason]] = {}
        size = task.frame.placements.bit_length() + task.facts.bit_length()
        self._most_moves = room_for(budget, size) // _REASONS_PER_MOVE
        self._unexplained = DeadEnds(budget, size)
        self._turn = max(1, min(128, _BITS_PER_TURN // (size + 1)))

    def run(self, most_nodes: int | None = None) -> Steps[list[Laid] | None]:
        """Pieces that do the task, or `None` if there are none or `most_nodes` were not enough."""
        for restart in count(1):
            self._sweeping = restart % _RESTARTS_PER_ROAM > 0
            allowance = _NODES_PER_RESTART + self._task.required.bit_count() // 2
            stop = self.nodes + allowance * (restart & -restart)  # 1, 2, 1, 4, 1, 2, 1, 8, ...
            stop = stop if most_nodes is None else min(stop, most_nodes)
            found = yield from self._descend([], self._start, partial(gt, stop))  # while stop > nodes
            if found is not None or self.exhausted or (most_nodes is not None and self.nodes >= most_nodes):
                break
        return found

    def explore(self, branch: Branch, go_on: Callable[[int], bool]) -> Steps[Branch | None]:
        """Instead of `run`: sweep through one branch, with no restart. The empty branch is the whole task.

        `go_on` is asked before each node, given the number so far. Returns what is left of the branch
        when it says no, or `None` if the branch has a solution or is `exhausted`.
        """
        task, state = self._task, self._start
        stack: list[_Node] = []
        for options in branch:
            untried = [task.encode(piece) for piece in options]
            stack.append(_Node(*state, self.nodes, untried, 0, 0, explained=False, resumed=True))
            following = self._next_option(stack[-1])
            assert following, "nothing has been learnt yet that could rule an option out"
            state = following
        found = yield from self._descend(stack, state, go_on)
        if found is not None or self.exhausted:
            return None
        return [[task.decode(option) for option in (*node.untried, node.trying)] for node in stack]

    def _descend(
        self, stack: list[_Node], start: _State, go_on: Callable[[int], bool]
    ) -> Steps[list[Laid] | None]:
        """Search on from `start`, to which the stack leads. If stopped, the stack holds what is left."""
        task = self._task
        alive, facts, used = start
        while go_on(self.nodes):
            self.nodes += 1
            if self.nodes % self._turn == 0:
                self._budget.check(_STAGE, self.nodes)
                yield
            reason: _Node | Reason | None = None
            if not self._counts_areas or self._areas_agree(alive, facts, used):
                if self._is_done(facts, used):
                    return [task.decode(node.trying) for node in stack]
                reason = self._open(alive, facts, used)
            if isinstance(reason, _Node):
                stack.append(reason)
            elif not self._back_up(stack, reason):
                return None
            while (state := self._next_option(stack[-1])) is None:
                node = stack.pop()
                if not node.explained and not node.resumed:
                    self._unexplained.add((node.alive, node.facts, node.used))
                reason = Reason(node.because_dead, node.because_facts) if node.explained else None
                if not self._back_up(stack, reason):
                    return None
            alive, facts, used = state
        return None

    def _areas_agree(self, alive: int, facts: int, used: tuple[int, ...]) -> bool:
        area = (facts & self._task.frame.cells).bit_count() + self._task.outside
        return area_can_work(self._problem, used, area) and (alive, facts, used) not in self._unexplained

    def _is_done(self, facts: int, used: tuple[int, ...]) -> bool:
        if facts & self._task.demands:
            return False
        if not facts & self._task.required:
            return True
        floor, tiles = self._task.floor, self._problem.tiles
        return self._problem.gaps and not floor.fault_free and all(n >= t.least for t, n in zip(tiles, used))

    def _open(self, alive: int, facts: int, used: tuple[int, ...]) -> _Node | Reason:
        """A node that branches on the most pressing demand, or the reason why that has no option."""
        task, failures, options = self._task, self._failures, self._task.options
        waiting = facts & task.required
        candidates = self._candidates(facts & task.frame.cells) & waiting or waiting & -waiting
        candidates |= facts & task.demands
        chosen, least, sweeping, stride = 0, -1, self._sweeping, task.frame.stride
        while candidates:
            demand = candidates.bit_length() - 1
            candidates ^= 1 << demand
            living = alive & options(demand)
            if not living:
                failures[demand] += 1
                return Reason(options(demand), 1 << demand)
            if least:  # a forced move cannot be bettered, but a dead end may still turn up
                spare = living.bit_count() - 1
                if sweeping:
                    cost = spare << demand // stride + demand % stride
                else:
                    cost = (spare << 20) // (failures[demand] + 1)
                if cost <= least or least < 0:
                    chosen, least = demand, cost
        living = alive & options(chosen)
        untried = list(bits(living))
        if len(untried) > 1:
            self._order(untried, used)
        return _Node(alive, facts, used, self.nodes, untried, options(chosen) ^ living, 1 << chosen)

    def _order(self, placements: list[int], used: tuple[int, ...]) -> None:
        """Shuffle, and put last, to be tried first, tiles that are owed, then plentiful, then large."""
        placements.sort(key=lambda _: self._random.getrandbits(30))  # quicker than `shuffle`
        if len(used) > 1 or self._problem.gaps:
            rank = {GAP: (-1, False, 0)}
            for number, tile in enumerate(self._problem.tiles):
                rank[number] = max(0, tile.least - used[number]), tile.most is None, len(tile.cells)
            placements.sort(key=lambda placement: rank[self._task.tile_of(placement)])

    def _next_option(self, node: _Node) -> _State | None:
        """The state after the node's next option that no known reason rules out."""
        task, alive, facts = self._task, node.alive, node.facts
        while node.untried:
            node.trying = placement = node.untried.pop()
            known = self._reasons.get(placement, [])
            for reason in known:
                dead, needed = reason
                if not dead & alive and needed & facts == needed:
                    node.because_dead |= dead
                    node.because_facts |= needed
                    if reason is not known[0]:
                        known.remove(reason)
                        known.insert(0, reason)
                    break
            else:
                tile, compatible, unmet, counters = task.move(placement)
                alive &= compatible
                if counters:
                    raised = (facts & counters) << 1
                    for top in bits(raised & task.full):
                        alive &= ~task.members[top]
                    facts |= raised
                used = node.used
                if self._counts_areas and tile != GAP:
                    used = (*used[:tile], used[tile] + 1, *used[tile + 1 :])
                return alive, facts & unmet, used
        return None

    def _back_up(self, stack: list[_Node], reason: Reason | None) -> bool:
        """Tell the nodes on the stack that the last move failed. False if nothing is left to try."""
        while stack:
            node = stack[-1]
            if reason and not reason.dead & node.alive and reason.facts & node.facts == reason.facts:
                stack.pop()
                continue
            if not node.flooded and self.nodes - node.born >= _NODES_BEFORE_FLOOD:
                node.flooded = True
                if pocket := self._bad_pocket(node):
                    reason = pocket
                    continue
            if reason:
                self._learn(node, self._before(self._task.move(node.trying), node.facts, reason))
            else:
                node.explained = False
            return True
        self.exhausted = True
        return False

    def _before(self, move: Move, facts: int, reason: Reason) -> Reason:
        """What must hold before `move` for `reason` to hold after it."""
        dead, needed = reason.dead & move.compatible, reason.facts
        if move.counters:
            for top in bits((facts & move.counters) << 1 & self._task.full):
                if dead & self._task.members[top]:
                    dead &= ~self._task.members[top]
                    needed |= 1 << top
            raised = needed & move.counters << 1
            needed = needed ^ raised | raised >> 1
        return Reason(dead, needed)

    def _learn(self, node: _Node, reason: Reason) -> None:
        node.because_dead |= reason.dead
        node.because_facts |= reason.facts
        if len(self._reasons) > self._most_moves:
            self._reasons.clear()
        known = self._reasons.setdefault(node.trying, [])
        known.insert(0, reason)
        del known[_REASONS_PER_MOVE:]

    def _bad_pocket(self, node: _Node) -> Reason | None:
        """A sealed part of the free cells whose area no tiles can make up."""
        task = self._task
        for part in task.frame.parts(node.facts & task.frame.cells) if task.divisor > 1 else ():
            if part.bit_count() % task.divisor and not part & ~task.required:
                touching = 0
                for cell in self._budget.watch(bits(part), _STAGE, 256):
                    touching |= task.options(cell)
                return Reason(touching & ~node.alive, part)
        return None
