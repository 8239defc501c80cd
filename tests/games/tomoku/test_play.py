from random import Random

import pytest

import tilings as tl
from tests.support.floors import (
    PUBLISHED_COLUMNS,
    PUBLISHED_FLOOR,
    PUBLISHED_ROWS,
    floor_of,
    floors_by_clues,
    mats_in,
)
from tilings.browser import tomoku as page
from tilings.budget import Budget
from tilings.games import tomoku
from tilings.games.flooring import Floor
from tilings.games.tomoku.hints import hint
from tilings.geometry.square import box_of

PUBLISHED = tomoku.Puzzle(PUBLISHED_ROWS, PUBLISHED_COLUMNS)


def move(puzzle, mats, tap=None):
    """The page's reply, with each mat as its cells."""
    reply = page.move(puzzle.rows, puzzle.columns, list(map(box_of, mats)), tap=tap)
    cells = [
        tuple(sorted({(r, c), (r + height - 1, c + width - 1)})) for r, c, height, width in reply["mats"]
    ]
    return reply | {"mats": cells}


def follow_hints(puzzle, mats=()):
    mats, given = list(mats), []
    while not move(puzzle, mats)["won"]:
        given.append(step := hint(puzzle, mats, Budget()))
        mats = move(puzzle, mats, step.mat[0])["mats"] if step.kind == "mistake" else [*mats, step.mat]
        assert len(given) <= 2 * len(puzzle.rows) * len(puzzle.columns)
    return sorted(mats), given


def test_a_new_mat_replaces_what_it_overlaps_and_a_tap_lifts_or_lays():
    mats = move(PUBLISHED, [*floor_of("<>oo"), ((0, 1), (0, 2))])["mats"]
    assert sorted(mats) == floor_of(".<>o")
    assert move(PUBLISHED, mats, (0, 2))["mats"] == floor_of("...o")
    assert sorted(move(PUBLISHED, mats, (0, 0))["mats"]) == floor_of("o<>o")
    with pytest.raises(tl.BadInput, match="inside the room"):
        move(PUBLISHED, [((0, 5), (0, 6))])


def test_any_floor_that_fits_wins_and_no_other():
    known = floors_by_clues(4, 5)
    clues = next(clues for clues, floors in known.items() if len(floors) > 1)
    everything = [floor for floors in known.values() for floor in floors]
    assert [floor for floor in everything if move(tomoku.Puzzle(*clues), floor)["won"]] == known[clues]


def test_the_right_counts_do_not_win_where_four_mats_meet():
    standing = move(tomoku.Puzzle("2,0 2,0", "2,0 2,0"), floor_of("oo oo"))
    assert (standing["bare"], standing["points"], standing["won"]) == (0, [(1, 1)], False)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("size", [(4, 6), (5, 5), (7, 6), (9, 10)])
def test_hints_finish_a_puzzle_by_the_reasoning_of_its_grade(size, difficulty):
    for seed in range(3):
        puzzle = tomoku.generate(*size, seed=seed, difficulty=difficulty)
        mats, given = follow_hints(puzzle)
        assert mats == mats_in(next(tomoku.solutions(puzzle.rows, puzzle.columns)))
        assert {step.kind for step in given} == ({"direct", "trial"} if difficulty == "hard" else {"direct"})
        if difficulty != "hard":
            assert any("crossing count" in step.text for step in given) == (difficulty == "medium")
        for step in given:
            assert all(case.chain[0] not in mats and step.cells[0] in case.chain[0] for case in step.cases)


def test_hints_finish_puzzles_with_several_solutions():
    for clues, floors in floors_by_clues(4, 5).items():
        if len(floors) > 1:
            mats, given = follow_hints(tomoku.Puzzle(*clues))
            assert mats in floors
            assert "search" in {step.kind for step in given}


@pytest.mark.parametrize("seed", range(15))
def test_hints_lift_the_wrong_mats_and_only_those(seed):
    mats = move(PUBLISHED, Random(seed).sample(Floor(tl.rectangle(4, 6)).mats, 8))["mats"]
    finished, given = follow_hints(PUBLISHED, mats)
    assert finished == PUBLISHED_FLOOR
    assert {step.mat for step in given if step.kind == "mistake"} == set(mats) - set(PUBLISHED_FLOOR)


def test_reasons_name_the_clue():
    mistake = hint(PUBLISHED, [((1, 2),)], Budget())
    assert [case.text for case in mistake.cases] == [
        "With this mat, the 2nd row would get too many (it takes no square mats)."
    ]
    assert hint(tomoku.Puzzle("0,1 2,0", "1,0 1,0"), [], Budget()).text == (
        "The 1st row takes 1 horizontal mat: 1 is missing, and only one place is left."
    )


def test_the_page_is_told_which_clues_are_met_or_exceeded():
    reply = page.move(PUBLISHED_ROWS, PUBLISHED_COLUMNS, [[0, 3, 1, 2]], tap=[1, 0])
    states = [[mark["state"] for mark in clue] for clue in reply["rows"][:2]]
    assert states == [["open", "met"], ["exceeded", "open"]]
    assert (reply["bare"], reply["won"]) == (21, False)


def test_the_page_refuses_clues_that_no_floor_has_and_mats_of_other_shapes():
    with pytest.raises(tl.BadInput, match="no tatami floor has them"):
        page.examine("2,0 2,0", "2,0 2,0")
    with pytest.raises(tl.BadInput, match="one cell, or two"):
        page.move(PUBLISHED_ROWS, PUBLISHED_COLUMNS, [[0, 0, 2, 2]])
