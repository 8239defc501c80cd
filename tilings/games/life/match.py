"""A match: rounds in which the players plant cells from a budget, and then watch them fight.

The rule of Life for several players comes with no set-up and no turns. These are this project's own.
"""

from collections.abc import Iterable

from tilings.errors import BadInput
from tilings.games.life.world import COLOURS, World, empty_world
from tilings.geometry.grid import Cell
from tilings.limits import whole_number
from tilings.model.cells import as_cell

ROUNDS = 5
GENERATIONS = 12
CELLS_A_ROUND = 7


class Match:
    """A match on a bounded board or a torus, after some `turns`. A player is known by their colour."""

    def __init__(self, players: int, surface: str, side: int, turns: Iterable[Iterable[Cell]]) -> None:
        if whole_number(players, "the number of players", least=2) > COLOURS:
            raise BadInput(f"a match has 2 to {COLOURS} players, not {players}")
        self.world = empty_world(surface, (side, side))
        self.purses = [CELLS_A_ROUND] * players  # what each may still plant; what is not spent is kept
        self.waiting = list(range(1, players + 1))  # who has yet to plant in this round, in order
        self.round = 1
        self.movers: list[int] = []  # who took each turn
        self.history: list[World] = []  # the board after each generation
        for cells in turns:
            self.play(cells)

    @property
    def player(self) -> int | None:
        """Who is to plant, or `None` when the match is over."""
        return self.waiting[0] if self.waiting else None

    @property
    def scores(self) -> list[int]:
        """Each player's number of live cells."""
        return self.world.populations()[: len(self.purses)]

    @property
    def leaders(self) -> list[int]:
        """Those with most cells. When the match is over, they have won."""
        scores = self.scores
        return [player for player, score in enumerate(scores, 1) if score == max(scores)]

    def plant(self, cells: Iterable[Cell]) -> None:
        """Plant cells and pay for them. The same player has still to finish the turn."""
        if (player := self.player) is None:
            raise BadInput("the match is over: start a new one")
        chosen = dict.fromkeys(map(as_cell, cells), player)
        if len(chosen) > self.purses[player - 1]:
            raise BadInput(
                "that needs more cells than are left in this turn: take some back, or end the turn"
            )
        world = self.world.painted(chosen)
        if sum(world.populations()) != sum(self.scores) + len(chosen):
            raise BadInput("a live cell is in the way: plant on empty cells only")
        self.world = world
        self.purses[player - 1] -= len(chosen)

    def play(self, cells: Iterable[Cell]) -> None:
        """Take a whole turn. The last turn of a round runs the generations."""
        self.plant(cells)
        self.movers.append(self.waiting.pop(0))
        if self.waiting:
            return
        for _ in range(GENERATIONS):
            self.world = self.world.after(1)
            self.history.append(self.world)
        if self.round < ROUNDS:
            # Planting last is an advantage, so it goes to whoever is behind. Ties rotate with the rounds.
            scores, players = self.scores, len(self.purses)
            order = sorted(range(players), key=lambda k: (-scores[k], (k - self.round) % players))
            self.waiting = [k + 1 for k in order]
            self.purses = [purse + CELLS_A_ROUND for purse in self.purses]
            self.round += 1
