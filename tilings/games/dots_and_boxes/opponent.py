"""The computer as a player, and the result of perfect play, by alpha-beta search.

A position's value is the margin by which the player to move wins the boxes that are still open. It depends
only on which edges are drawn, so positions are remembered by those, up to symmetry.

No move is pruned by the lore of ordinary Dots and Boxes, such as always taking a lone box: its proofs assume
that one edge never forbids another.
"""

from collections.abc import Iterator
from contextlib import suppress
from operator import add

from tilings.budget import Budget, Listener
from tilings.errors import BadInput
from tilings.games.dots_and_boxes.game import DotGrid, Edge, Game, bits, joining
from tilings.geometry.square import SYMMETRIES
from tilings.limits import seeded
from tilings.names import look_up, quoted

LEVELS = ("random", "greedy", "careful", "strong")
# A level that searches plays exactly once this few legal edges are left,
EXACT_EDGES = {"careful": 9, "strong": 20}
# and until then visits this many positions. A count, unlike a clock, gives the same move on every machine.
EFFORT = {"careful": 1_500, "strong": 25_000}

Images = tuple[int, ...]
"""A code for the drawn edges as each symmetry of the board sees them. The least names the position."""


def choose_move(
    game: Game,
    level: str = "strong",
    *,
    seed: int | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> Edge:
    """Choose an edge for the player who is to move.

    `"random"` draws any legal edge. `"greedy"` takes a box if it can, and otherwise avoids giving one a
    third side. `"careful"` and `"strong"` run an alpha-beta search. They play perfectly once at most 9 and
    20 legal edges are left, and before that look as far ahead as about 1,500 and 25,000 positions allow.

    Args:
        game: The position.
        level: `"random"`, `"greedy"`, `"careful"` or `"strong"`.
        seed: Fixes the choice among moves that look equally good.
        time_limit: Seconds after which to give up.
        memory_limit: Megabytes past which to give up.
        progress: Called with a `Progress` about ten times a second.

    Returns:
        A legal edge.

    Raises:
        BadInput: The game is over, or the level is unknown.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> from tilings.games.dots_and_boxes import Game, choose_move
        >>> game = Game(2, 2)
        >>> while game.player:
        ...     game = game.play(choose_move(game, "strong", seed=1))
        >>> game.scores[0] - game.scores[1]
        0
    """
    level, rng = look_up(level, LEVELS, "level"), seeded(seed)
    if not _checked(game).player:
        raise BadInput("the game is over, so there is no move to choose: start a new Game")
    with Budget(time_limit, memory_limit, progress) as budget:
        left = list(bits(game._legal))
        edges = [left.pop(rng.randrange(len(left))) for _ in range(len(left))]
        if level != "random":
            _, taking, giving = _survey(list(game._grid.boxes.values()), game._undrawn, game._legal)
            edges.sort(key=lambda edge: (not edge & taking, bool(edge & giving)))
        if level in EFFORT and len(edges) > 1:
            edges = [_Search(game, budget).choice(edges, level)]
    return game._grid.edges_in(edges[0])[0]


def perfect_margin(
    game: Game,
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    progress: Listener | None = None,
) -> int:
    """Find player 1's final score less player 2's, when both play perfectly from here.

    Each player makes their own margin as large as they can. The alpha-beta search is exact, and takes time
    and memory O(n 2ⁿ) at worst for n legal edges: the empty 3x3 board, with 24, takes a second or two.

    Args:
        game: The position.
        time_limit: Seconds after which to give up.
        memory_limit: Megabytes past which to give up.
        progress: Called with a `Progress` about ten times a second.

    Returns:
        The margin, with the boxes already owned: positive if player 1 wins, and 0 for a draw.

    Raises:
        BadInput: `game` is not a `Game`.
        GaveUp: The time or the memory ran out.

    Examples:
        >>> from tilings.games.dots_and_boxes import Game, perfect_margin
        >>> perfect_margin(Game(1, 1))
        -1
    """
    first, second = _checked(game).scores
    with Budget(time_limit, memory_limit, progress) as budget:
        value = _Search(game, budget).exact_value() if game.player else 0
    return first - second + (value if game.player == 1 else -value)


def _checked(game: object) -> Game:
    if not isinstance(game, Game):
        raise BadInput(f"expected a Game, such as Game(3, 3), not {quoted(game)}")
    return game


class _OutOfEffort(Exception):
    """The search has visited all the positions that it was allowed."""


class _Search:
    """What is known of the positions that may follow one.

    It recurses, two calls for each move. The limit on a board's sides keeps that under 440 calls.
    """

    def __init__(self, game: Game, budget: Budget) -> None:
        self.grid = grid = game._grid
        self.undrawn, self.legal, self.boxes = game._undrawn, game._legal, list(grid.boxes.values())
        self.budget = budget
        self.visited = 0
        self.effort: int | None = None
        self._codes = _edge_codes(grid)
        # Edges with two inner dots, one, and none. The first spoil boxes soonest, which shortens the game.
        self._rings = [sum(edge for edge, dots in grid.dots_of.items() if len(dots) == k) for k in (2, 1, 0)]
        # For each position: the horizon, and the least and the most that its value can be.
        self._known: dict[int, tuple[int, int, int]] = {}

    def exact_value(self) -> int:
        _, taking, giving = _survey(self.boxes, self.undrawn, self.legal)
        edges = list(self._likely_order(self.legal, taking, giving))
        return self._best(edges, len(edges))[0]

    def choice(self, edges: list[int], level: str) -> int:
        """The best edge by the deepest search that the level can afford."""
        if len(edges) <= EXACT_EDGES[level]:
            return self._best(edges, len(edges))[1]
        self.effort = EFFORT[level]
        with suppress(_OutOfEffort):
            for horizon in range(1, len(edges) + 1):
                _, best = self._best(edges, horizon)
                edges = [best, *(edge for edge in edges if edge != best)]
        return edges[0]

    def _best(self, edges: list[int], horizon: int) -> tuple[int, int]:
        """The value of the position and the first of `edges` that attains it.

        The search follows `horizon` changes of turn, and then only the taking of boxes. It is exact when
        `horizon` is at least the number of legal edges.
        """
        drawn = [self._codes[edge] for edge in bits(self.grid.everything ^ self.undrawn)]
        images = tuple(sum(codes[k] for codes in drawn) for k in range(len(self._codes[1])))
        value, choice = -len(self.boxes) - 1, edges[0]
        for edge in edges:
            # Asking only whether a move beats the best so far is much cheaper than asking by how much.
            while self._after(edge, self.undrawn, self.legal, self.boxes, images, horizon, value) > value:
                value, choice = value + 1, edge
        return value, choice

    def _after(
        self, edge: int, undrawn: int, legal: int, boxes: list[int], images: Images, horizon: int, bar: int
    ) -> int:
        """What `edge` is worth to its player: a lower bound if that is above `bar`, else an upper one."""
        undrawn, legal, won = self.grid.draw(edge, undrawn, legal)
        images = tuple(map(add, images, self._codes[edge]))
        if won:
            return won + self._value(undrawn, legal, boxes, images, horizon, bar - won)
        return -self._value(undrawn, legal, boxes, images, horizon - 1, -bar - 1)

    def _value(
        self, undrawn: int, legal: int, boxes: list[int], images: Images, horizon: int, bar: int
    ) -> int:
        """A position's value: a lower bound if that is above `bar`, else an upper one."""
        self.visited += 1
        if not self.visited % 256:
            self.budget.check("searching the game", self.visited)
            if self.effort is not None and self.visited > self.effort:
                raise _OutOfEffort
        horizon = min(horizon, legal.bit_count())
        name = min(images)
        known_horizon, least, most = self._known.get(name, (-1, 0, 0))
        if known_horizon >= horizon and (least > bar or most <= bar):
            return least if least > bar else most
        boxes, taking, giving = _survey(boxes, undrawn, legal)
        if known_horizon != horizon:
            least, most = -len(boxes), len(boxes)
            if least > bar or most <= bar:
                return least if least > bar else most
        if horizon == 0:
            return self._after(taking & -taking, undrawn, legal, boxes, images, 0, bar) if taking else 0

        value = -len(boxes)
        for edge in self._likely_order(legal, taking, giving):
            value = max(value, self._after(edge, undrawn, legal, boxes, images, horizon, bar))
            if value > bar:
                break
        self._known[name] = (horizon, value, most) if value > bar else (horizon, least, value)
        return value

    def _likely_order(self, legal: int, taking: int, giving: int) -> Iterator[int]:
        """The legal edges: those that take a box, then the quiet ones, then those that may give one away."""
        for kind in taking, legal ^ taking ^ giving, giving:
            for ring in self._rings:
                if kind & ring:
                    yield from bits(kind & ring)


def _survey(boxes: list[int], undrawn: int, legal: int) -> tuple[list[int], int, int]:
    """The boxes that are still open, the edges that take one, and the edges that give one a third side."""
    open_boxes = []
    taking = giving = 0
    for box in boxes:
        missing = box & undrawn
        if missing and (missing & legal) == missing:
            open_boxes.append(box)
            count = missing.bit_count()
            if count == 1:
                taking |= missing
            elif count == 2:
                giving |= missing
    return open_boxes, taking, giving & ~taking


def _edge_codes(grid: DotGrid) -> dict[int, Images]:
    """For each edge, what drawing it adds to each image of a position.

    Edges beside the same boxes and inner dots, such as the two at a corner, are interchangeable. They share
    a counter in the code.
    """
    kinds: dict[tuple[tuple[int, ...], ...], list[int]] = {}
    for edge in bits(grid.everything):
        kinds.setdefault((tuple(grid.boxes_of[edge]), tuple(grid.dots_of[edge])), []).append(edge)
    code, place = {}, 1
    for alike in kinds.values():
        code.update(dict.fromkeys(alike, place))
        place *= len(alike) + 1

    codes: dict[int, list[int]] = {edge: [] for edge in code}
    for symmetry in SYMMETRIES:
        if abs(symmetry((grid.rows, grid.columns))[0]) != grid.rows:
            continue
        down, across = (-min(0, side) for side in symmetry((grid.rows, grid.columns)))
        for ends, bit in grid.bit.items():
            one, other = ((row + down, column + across) for row, column in map(symmetry, ends))
            codes[bit].append(code[grid.bit[joining(one, other)]])
    return {edge: tuple(images) for edge, images in codes.items()}
