"""The walks over a graph of states: its total weight, its paths, random paths, and marginals.

A path's weight is the product of its arcs' weights. The graph is *layered*: a state lies at a position,
and every arc leads to a later one. So the states can be visited in order, and a layer dropped once it is
passed. That is the transfer-matrix method; the graph is a decision diagram that is never built.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from operator import attrgetter
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from tilings.budget import Budget, watched
from tilings.engines.tables import DeadEnds, reduced

State = TypeVar("State", bound=Hashable)
Label = TypeVar("Label")
Laid_co = TypeVar("Laid_co", covariant=True)

Arc = tuple[Sequence[Label], int, int, State]
"""What is laid along an arc, its weight, and the position and the state to which it leads."""

LONG_PATH = 3000  # positions
_BITS_KEPT = 64
_PATIENCE = 10_000  # steps without a path, before `hopeless` is asked


class StateGraph(Protocol[State, Laid_co]):
    """Its paths run from `start`, at position 0, to any state at position `end`."""

    start: State
    end: int
    stage: str  # for reports of progress

    def after(self, position: int, state: State) -> Iterable[Arc[Laid_co, State]]:
        """The arcs that leave a state, in a fixed order."""


def total(graph: StateGraph[Any, Any], budget: Budget, modulus: int | None = None) -> int:
    """The sum of the paths' weights. Each state carries that sum for the paths that reach it."""
    layers: defaultdict[int, dict[Any, int]] = defaultdict(dict, {0: {graph.start: 1}})
    for position in range(graph.end):
        step(graph, layers, position, budget, modulus)
    return sum(layers[graph.end].values())


def step(
    graph: StateGraph[Any, Any],
    layers: defaultdict[int, dict[Any, int]],
    position: int,
    budget: Budget,
    modulus: int | None,
) -> None:
    """Take the states at one position, with their sums, on to later ones."""
    for done, (state, ways) in enumerate(reduced(layers.pop(position, {}), modulus).items()):
        if not done % 16:
            budget.check(graph.stage, position, graph.end)
        for _, weight, ahead, following in graph.after(position, state):
            layer = layers[ahead]
            more = ways if weight == 1 else ways * weight  # each new integer costs time
            layer[following] = layer[following] + more if following in layer else more


def _completions(
    graph: StateGraph[State, Any], budget: Budget, rounds: bool = False
) -> tuple[list[dict[State, int]], list[int]]:
    """For each position, the states that lie on some path, with the total weight of the ways to finish.

    One pass forward finds the states, and one backward adds up. Unlike `total`, this keeps every layer.
    Each is in units of 2 to the power of its *shift*. Those are returned too, and are 0 unless it `rounds`
    up.
    """
    end, furthest, shifts = graph.end, list(range(1, graph.end + 1)), [0] * (graph.end + 1)
    layers: list[dict[State, int]] = [{graph.start: 1}, *({} for _ in budget.watch(range(end), graph.stage))]
    for position in range(end):
        for done, state in enumerate(layers[position]):
            if not done % 64:
                budget.check(graph.stage, position, end)
            for _, _, ahead, following in graph.after(position, state):
                layers[ahead][following] = 1
                if ahead > furthest[position]:
                    furthest[position] = ahead
    for position in reversed(range(end)):
        alive, unit = {}, min(shifts[position + 1 : furthest[position] + 1])
        for done, state in enumerate(layers[position]):
            if not done % 64:
                budget.check("sweeping back", end - position, end)
            arcs = graph.after(position, state)
            if ways := sum([w * layers[at].get(other, 0) << shifts[at] - unit for _, w, at, other in arcs]):
                alive[state] = ways
        if rounds:
            spare = max(0, min(alive.values(), default=0).bit_length() - _BITS_KEPT)
            alive = {state: -(-ways >> spare) for state, ways in alive.items()}
            shifts[position] = unit + spare if alive else shifts[position + 1]
        layers[position] = alive
    return layers, shifts


def random_paths(graph: StateGraph[Any, Label], budget: Budget, rng: Random) -> Iterator[list[Label]]:
    """Independent paths without end, each as likely as it is heavy; nothing if there is none.

    A rank below the total weight is drawn and then unranked: it falls in one arc's share at each state.

    On a long path the exact numbers would each be as long as the board. So they are rounded up, and each step
    draws a rank of its own. One that falls past all the shares starts the path again, about once in 2^64
    steps. A path's chance is therefore still exactly in proportion to its weight.
    """
    is_long = graph.end > LONG_PATH
    layers, shifts = _completions(graph, budget, rounds=is_long)
    while layers[0]:
        laid: list[Label] = []
        position, state = 0, graph.start
        while position < graph.end:
            budget.check("drawing a tiling", position, graph.end)
            arcs, unit = graph.after(position, state), 0
            if is_long:
                arcs = list(arcs)
                unit = min(shifts[position], *(shifts[ahead] for _, _, ahead, _ in arcs))
            if is_long or position == 0:
                rank = rng.randrange(layers[position][state] << shifts[position] - unit)
            for labels, weight, ahead, following in arcs:
                share = weight * layers[ahead].get(following, 0) << shifts[ahead] - unit
                if rank < share:
                    laid += labels
                    position, state, rank = ahead, following, rank // weight
                    break
                rank -= share
            else:
                laid, position, state = [], 0, graph.start
        yield laid


def marginals(graph: StateGraph[Any, Label], budget: Budget) -> dict[Label, Fraction]:
    """For each label on some path, its share of the total weight: the ways to it times the ways on."""
    finishing, _ = _completions(graph, budget)
    through: Counter[Label] = Counter()
    reaching: defaultdict[int, Counter[Any]] = defaultdict(Counter, {0: Counter(finishing[0].keys())})
    for position in range(graph.end):
        for state, ways in reaching.pop(position, Counter()).items():
            budget.check("adding up the probabilities", position, graph.end)
            for labels, weight, ahead, following in graph.after(position, state):
                if weight and (onward := finishing[ahead].get(following)):
                    reaching[ahead][following] += ways * weight
                    for label in labels:
                        through[label] += ways * weight * onward
    return {label: Fraction(ways, finishing[0][graph.start]) for label, ways in watched(through.items(), 16)}


class _Visit(NamedTuple):
    """A state on the path, with the numbers of labels laid and of paths found on reaching it."""

    place: tuple[int, Any]
    untried: Iterator[Any]
    laid: int
    found: int


def paths(
    graph: StateGraph[Any, Label], budget: Budget, hopeless: Callable[[list[Label], int], bool] | None = None
) -> Iterator[list[Label]]:
    """Every path whose weight is not 0, once, depth first. No dead end is entered twice.

    On a wide board a wrong turn may show only rows later, after exponentially many ways to fill the cells
    between. So when paths stop coming, `hopeless` is asked where this one went wrong, given its start and
    the steps wasted. It may say True only of dead ends, and so does not change the order.
    """
    dead = DeadEnds(budget, bits_per_state=500)
    found, barren_steps, patience = 0, 0, _PATIENCE
    laid: list[Label] = []
    path = [_Visit((0, graph.start), iter(graph.after(0, graph.start)), 0, 0)]
    while path:
        budget.check("listing tilings", found)
        barren_steps += 1
        if hopeless and barren_steps > patience:
            barren_steps, barren = 0, bisect_left(path, found, key=attrgetter("found"))
            wrong = bisect_left(path, True, barren, key=lambda visit: hopeless(laid[: visit.laid], patience))
            if wrong < len(path):
                path[wrong:] = [path[wrong]._replace(untried=iter(()))]
            else:
                patience *= 2
        here, untried, depth, found_before = path[-1]
        if (arc := next(untried, None)) is None:
            path.pop()
            if found == found_before:
                dead.add(here)
            continue
        labels, weight, position, state = arc
        if not weight or (position, state) in dead:
            continue
        laid[depth:] = labels
        if position == graph.end:
            found, barren_steps = found + 1, 0
            yield laid.copy()
        else:
            path.append(_Visit((position, state), iter(graph.after(position, state)), len(laid), found))
