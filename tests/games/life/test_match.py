"""The rules of a match, and its computer player."""

from random import Random

import pytest

import tilings as tl
from tilings.browser import life as page
from tilings.games import life
from tilings.games.life.match import CELLS_A_ROUND, GENERATIONS, ROUNDS, Match
from tilings.games.life.opponent import choose_cells, lead

SIZE = 20, 20
BLOCK = [(2, 2), (2, 3), (3, 2), (3, 3)]
GLIDER = [(10, 11), (11, 12), (12, 10), (12, 11), (12, 12)]


def after(turns, players=2):
    return Match(players, "torus", SIZE[0], turns)


def test_the_generations_run_when_everyone_has_planted():
    assert after([BLOCK]).history == []
    match = after([BLOCK, GLIDER])
    planted = dict.fromkeys(BLOCK, 1) | dict.fromkeys(GLIDER, 2)
    assert match.world.cells() == life.step(planted, GENERATIONS, surface="torus", size=SIZE)
    assert (match.round, len(match.history)) == (2, GENERATIONS)


def test_unspent_cells_are_kept():
    assert after([BLOCK, []]).purses == [2 * CELLS_A_ROUND - 4, 2 * CELLS_A_ROUND]


def test_the_leader_plants_first_and_ties_rotate():
    assert after([BLOCK, [], GLIDER], players=3).waiting == [3, 1, 2]
    assert [after([[]] * 3 * rounds, players=3).waiting for rounds in range(3)] == [
        [1, 2, 3],
        [2, 3, 1],
        [3, 1, 2],
    ]


def test_most_cells_after_the_last_round_wins():
    rest = [[]] * (2 * ROUNDS - 2)
    match = after([BLOCK, GLIDER[:1], *rest])
    assert (match.player, match.leaders, match.scores) == (None, [1], [4, 0])
    assert after([[], [], *rest]).leaders == [1, 2]


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ([BLOCK + GLIDER], "more cells than are left"),
        ([BLOCK, BLOCK[:1]], "in the way"),
        ([BLOCK, [], BLOCK[:1]], "in the way"),
        ([[(20, 0)]], "off the board"),
        ([[]] * (2 * ROUNDS + 1), "over"),
    ],
)
def test_illegal_turns(turns, message):
    with pytest.raises(tl.BadInput, match=message):
        after(turns)


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_players(players):
    with pytest.raises(tl.BadInput, match="players"):
        after([], players)


@pytest.mark.parametrize("levels", [("fair", "easy"), ("easy", "fair"), ("easy", "easy", "fair", "easy")])
@pytest.mark.parametrize("surface", ["torus", "bounded"])
def test_the_fair_level_beats_the_easy_one(surface, levels):
    match, rng = Match(len(levels), surface, SIZE[0], []), Random(1)
    while player := match.player:
        cells, before = choose_cells(match, levels[player - 1], rng), lead(match.world, player)
        match.plant(cells)
        assert lead(match.world, player) >= before
        match.play([])
    assert match.leaders == [levels.index("fair") + 1]


def test_the_hard_level_finds_more_than_the_easy_one_and_a_seed_fixes_it():
    easy, again, hard = (
        choose_cells(after([GLIDER]), level, Random(2)) for level in ("easy", "easy", "hard")
    )
    assert easy == again
    weak, strong = after([GLIDER, easy]).scores, after([GLIDER, hard]).scores
    assert strong[1] - strong[0] > weak[1] - weak[0]


@pytest.mark.parametrize("colours", [2, 3, 4])
def test_a_soup_has_every_colour(colours):
    soup = life.read_pattern(page.export(page.scatter("torus", 24, colours, 0), "rle"))
    assert set(soup.values()) == set(range(1, colours + 1))
