"""The rules of Tatami Dots and Boxes."""

from collections import Counter
from random import Random

import pytest

import tilings as tl
from tilings.browser import dots_and_boxes as page
from tilings.games.dots_and_boxes import Game
from tilings.games.dots_and_boxes.game import sides

THREE_AT_THE_MIDDLE = [((0, 1), (1, 1)), ((1, 0), (1, 1)), ((1, 1), (1, 2))]


def after(size, edges):
    game = Game(*size)
    for edge in edges:
        game = game.play(edge)
    return game


def test_turns_alternate_until_a_box_is_closed():
    game = after((1, 2), sides((0, 0)))
    assert list(game.moves.values()) == [1, 2, 1, 2]
    assert (game.player, game.scores, game.owners) == (2, (0, 1), {(0, 0): 2})


def test_one_edge_can_close_two_boxes():
    middle = (0, 1), (1, 1)
    game = after((1, 2), [edge for edge in Game(1, 2).legal_edges if edge != middle]).play(middle[::-1])
    assert (game.player, game.scores) == (None, (2, 0))


def test_a_move_leaves_the_earlier_game_as_it_was():
    game = Game(1, 1)
    game.play(((0, 0), (0, 1))).moves.clear()
    assert (game.moves, len(game.legal_edges), game.player) == ({}, 4, 1)


@pytest.mark.parametrize(
    ("edge", "message"),
    [
        (((1, 1), (2, 1)), r"dot \(1, 1\) has three edges"),
        (((1, 1), (0, 1)), "drawn already"),
        (((0, 0), (1, 1)), "no edge joins"),
        (((2, 2), (2, 3)), "no edge joins"),
        ((0, 1), "pair of whole numbers"),
        (None, "pair of dots"),
    ],
)
def test_a_refusal_says_why(edge, message):
    with pytest.raises(tl.BadInput, match=message):
        after((2, 2), THREE_AT_THE_MIDDLE).play(edge)


@pytest.mark.parametrize("size", [(0, 3), (3, 11), (2.5, 2)])
def test_bad_sizes(size):
    with pytest.raises(tl.BadInput, match="side"):
        Game(*size)


@pytest.mark.parametrize("seed", range(20))
def test_random_games_follow_the_plain_rules(seed):
    rng = Random(seed)
    game = Game(rng.randrange(1, 6), rng.randrange(1, 6))
    edges = game.legal_edges
    while True:
        drawn = game.moves
        degree = Counter(dot for edge in drawn for dot in edge)
        assert game.legal_edges == [e for e in edges if e not in drawn and max(degree[d] for d in e) < 3]
        assert set(game.owners) == {dot for dot in degree if all(side in drawn for side in sides(dot))}
        if not game.legal_edges:
            break
        before, game = game, game.play(rng.choice(game.legal_edges))
        won = game.scores[before.player - 1] - before.scores[before.player - 1]
        assert won == len(game.owners) - len(before.owners)
        assert game.player in (None, before.player if won else 3 - before.player)
    assert game.player is None


def test_the_page_is_told_what_is_forbidden_and_why():
    view = page.view(2, 2, [[*one, *other] for one, other in THREE_AT_THE_MIDDLE])
    assert view["forbidden"] == [{"edge": [1, 1, 2, 1], "dots": [(1, 1)]}]
    assert (view["lost"], view["movers"], view["player"]) == ([(1, 0), (1, 1)], [1, 2, 1], 2)
