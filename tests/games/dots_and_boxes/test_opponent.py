"""The search against plain minimax, and the levels against each other."""

from random import Random

import pytest

import tilings as tl
from tilings.games.dots_and_boxes import Game, choose_move, perfect_margin
from tilings.games.dots_and_boxes.game import grid_of, sides
from tilings.games.dots_and_boxes.opponent import EXACT_EDGES, LEVELS


def minimax(game, known):
    """The margin, from here on, of the player to move: no pruning and no symmetry."""
    key = frozenset(game.moves)
    if key not in known:
        known[key] = max((worth(game, edge, known) for edge in game.legal_edges), default=0)
    return known[key]


def worth(game, edge, known):
    after = game.play(edge)
    won = len(after.owners) - len(game.owners)
    return won + minimax(after, known) if won else -minimax(after, known)


def endgame(seed, edges):
    """A position of a careless game, with at most so many legal edges left but not none."""
    rng = Random(seed)
    game = Game(*rng.choice([(1, 5), (2, 3), (3, 2), (3, 3), (3, 4), (4, 4)]))
    while len(game.legal_edges) > edges:
        game = game.play(rng.choice(game.legal_edges))
    return game


def match(size, first, second, seed):
    game = Game(*size)
    while game.player:
        game = game.play(choose_move(game, (first, second)[game.player - 1], seed=seed + len(game.moves)))
    return game.scores[0] - game.scores[1]


@pytest.mark.parametrize("seed", range(30))
def test_endgames_are_played_as_minimax_plays_them(seed):
    game, known = endgame(seed, EXACT_EDGES["careful"]), {}
    value = minimax(game, known)
    assert perfect_margin(game) == game.scores[0] - game.scores[1] + (value if game.player == 1 else -value)
    for level in "careful", "strong":
        assert worth(game, choose_move(game, level, seed=seed), known) == value


@pytest.mark.parametrize("seed", range(5))
def test_the_strong_level_is_exact_from_its_stated_limit(seed):
    game = endgame(seed, EXACT_EDGES["strong"])
    assert perfect_margin(game.play(choose_move(game, seed=seed))) == perfect_margin(game)


# The larger values are from a backward induction over every set of edges, which is too slow to repeat here.
@pytest.mark.parametrize(
    ("size", "margin"),
    [
        ((1, 1), -1),
        ((1, 2), 0),
        ((1, 3), -1),
        ((1, 6), 0),
        ((2, 2), 0),
        ((2, 3), 0),
        ((3, 2), 0),
        ((2, 4), 0),
        pytest.param((3, 3), 0, marks=pytest.mark.slow),
    ],
)
def test_the_smallest_boards(size, margin):
    assert perfect_margin(Game(*size)) == margin
    if len(grid_of(*size).edges) <= 12:
        assert minimax(Game(*size), {}) == margin


@pytest.mark.slow
@pytest.mark.parametrize("rival", ["random", "greedy"])
def test_the_strong_level_wins_a_match_from_both_sides(rival):
    margins = [match((4, 4), "strong", rival, seed) for seed in (100, 300)]
    margins += [-match((4, 4), rival, "strong", seed) for seed in (200, 400)]
    assert min(margins) >= 0
    assert sum(margin > 0 for margin in margins) > len(margins) / 2


@pytest.mark.parametrize(("better", "worse"), [("greedy", "random"), ("careful", "greedy")])
def test_each_lower_level_beats_the_one_below(better, worse):
    margins = [match((4, 4), better, worse, seed) for seed in range(0, 400, 100)]
    margins += [-match((4, 4), worse, better, seed) for seed in range(0, 400, 100)]
    assert sum(margin > 0 for margin in margins) > len(margins) / 2


def test_the_greedy_level_takes_a_box():
    game = Game(3, 3)
    *three, last = sides((0, 0))
    for edge in three:
        game = game.play(edge)
    assert {choose_move(game, "greedy", seed=seed) for seed in range(10)} == {last}


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_fixes_the_move(level):
    game = Game(2, 2)
    moves = [choose_move(game, level, seed=seed) for seed in [*range(6)] * 2]
    assert moves[:6] == moves[6:]
    assert len(set(moves)) > 1


def test_bad_input_and_limits(ticking):
    over = Game(1, 1)
    for edge in over.legal_edges:
        over = over.play(edge)
    assert perfect_margin(over) == -1
    with pytest.raises(tl.BadInput, match="over"):
        choose_move(over)
    with pytest.raises(tl.BadInput, match="did you mean 'strong'"):
        choose_move(Game(2, 2), "strongest")
    with pytest.raises(tl.BadInput, match="expected a Game"):
        perfect_margin("3x3")
    with pytest.raises(tl.GaveUp):
        perfect_margin(Game(10, 10), time_limit=0.05)
