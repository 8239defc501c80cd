"""Packing problems with known answers, their proofs, their spellings, and what is refused."""

import json
import pickle

import pytest

import tilings as tl
from tilings.cli import main
from tilings.drawing.breaches import breach_marks
from tilings.engines.frontier import cheapest

A280984 = [2, 3, 6, 9, 12, 17, 22]  # from n = 2
A006506 = [
    2,
    7,
    63,
    1234,
    55447,
    5598861,
    1280128950,
    660647962955,
    770548397261707,
    2030049051145980050,
    12083401651433651945979,
    162481813349792588536582997,
]  # from n = 1
A239273 = [3, 280, 3037561, 3263262629905]  # from n = 1
HOLED = "#..../...../...#./....."


def test_published_sequences():
    assert [tl.fewest((n, n), rules="maximal").value for n in range(2, 9)] == A280984
    assert [tl.count((n, n), "monomer", rules="no-side") for n in range(1, 13)] == A006506
    assert [tl.count((2 * n, 2 * n), "domino,#./.#") for n in range(1, 5)] == A239273
    assert tl.recurrence("4x{n}", "monomer", rules="no-side").term(4) == A006506[3]


@pytest.mark.slow
def test_the_fewest_cells_that_keep_each_pentomino_off_a_chessboard():
    """Golomb's problem. The article on packings gives the source of the values."""
    published = {"X": 10, "I": 12, "W": 15} | dict.fromkeys("FTZ", 14) | dict.fromkeys("LNPUVY", 16)
    assert {
        each: tl.fewest("8x8", "monomer", rules=f"blocks:{each}5").value for each in published
    } == published


def test_24_shots_hit_any_ship_because_24_ships_fit():
    best = tl.fewest("10x10", "monomer", rules="blocks:1x4")
    assert (best.value, best.proof.kind, len(best.proof.places)) == (24, "disjoint", 24)
    assert "24 ways to lay 1x4 on the board, and no two overlap" in best.proof.explain()
    assert pickle.loads(pickle.dumps(best)).check()


def test_six_pentominoes_keep_apart_because_seven_have_too_many_corners():
    best = tl.most("8x8", "pentominoes:0-1", rules="no-touch")
    assert (best.value, best.proof.kind) == (6, "corners")
    assert "The board has 81" in best.proof.explain()
    assert best.check()


@pytest.mark.parametrize("tile", ["T4", "S4", "L3", "W5", "L4@one-sided"])
@pytest.mark.parametrize("board", ["5x6", "cylinder:4x5", "..#.../....../....../.#..../......"])
def test_floors_change_no_optimum(board, tile, monkeypatch):
    values = set()
    for beam in 0, 10**9:
        monkeypatch.setattr(cheapest, "_BEAM_FOR_FLOORS", beam)
        values.add(tl.fewest(board, "monomer", rules=f"blocks:{tile}", method="search").value)
    assert values == {min(tl.count_by(board, "monomer", rules=f"blocks:{tile}", tile="monomer"))}


def tampered(answer, part, **changes):
    result = json.loads(tl.to_json(answer))
    return tl.from_json(json.dumps(result | {part: result[part] | changes}))


def test_false_disjoint_places_are_rejected():
    best = tl.fewest("4x4", "monomer", rules="blocks:2x2")
    first, *rest = best.proof.places
    assert tampered(best, "proof", places=[first, *rest]).check()
    for places in (
        rest,
        [rest[0], *rest],
        [first[:3], *rest],
        [[], *rest],
        [[[r + 4, c] for r, c in first], *rest],
    ):
        false = tampered(best, "proof", places=places)
        assert not false.check()
        assert tl.draw(false).svg()
    for change in {"rules": ["blocks:3x3"]}, {"rules": []}:
        assert not tampered(best, "problem", **change).check()


@pytest.mark.parametrize("proof", [{"kind": "disjoint", "places": []}, {"kind": "corners"}])
def test_a_bound_that_says_nothing_is_rejected(proof):
    assert not tampered(tl.fewest("3x3", "monomer", rules="no-touch"), "proof", **proof).check()


def test_a_false_count_of_corners_is_rejected():
    best = tl.most("3x3", "monomer", rules="no-touch")
    assert (best.value, best.proof.kind) == (4, "corners")
    for change in {"rules": ["no-side"]}, {"board": "3x4"}:
        assert not tampered(best, "problem", **change).check()


def test_a_breach_is_named_and_marked():
    shot = tl.solve("3x3", "monomer:1", rules="blocks:2x2", placed=["0,0"]).proof
    assert shot.explain().startswith("There is still room for 2x2 on (0, 1), (0, 2), (1, 1) and (1, 2)")
    touch = tl.solve("4x4", rules="no-touch", placed=["0,0 0,1", "1,2 1,3"]).proof
    assert touch.explain().startswith("The cells (0, 1) and (1, 2) lie under different pieces")
    assert all(map(breach_marks, (shot, touch)))


def test_prices():
    prices = {"domino": 3, "L3": 4, "2x2": 7}
    best = tl.fewest(HOLED, "domino,L3,2x2", of=prices)
    assert best.value == tl.fewest(HOLED, "domino,L3,2x2", of="domino=3, L3=4, 2x2=7.0").value == 24
    assert "no tiling costs less than 24" in best.proof.explain()
    assert tl.most("2x4", "tetrominoes", of={"O4": 9, "tetrominoes": 2}).value == 18
    assert tl.most("2x4", "tetrominoes,-T4,monomer", of="tetrominoes=2").value == 4


def test_a_tiles_own_mode_replaces_that_of_its_set_and_of_the_problem():
    assert tl.count("4x6", "1x2@fixed,L3") == tl.count("4x6", "1x2,L3@free", orient="fixed") == 653
    assert tl.count("4x4", "1x2@fixed:2,2x1@fixed:6") == tl.count("4x4", "1x2:2,2x1:6", orient="fixed")
    assert tl.count("4x4", "tetrominoes,L4@one-sided") == tl.count("4x4", "I4,O4,S4,T4,L4@one-sided")
    by_flat = tl.count_by("4x4", orientation="1x2", rules="tatami")
    for flat in range(9):
        assert tl.count("4x4", f"1x2@fixed:{flat},2x1@fixed", rules="tatami") == by_flat.get(flat, 0)


def test_any_weighs_every_way_in_which_such_tiles_lie():
    assert tl.count("4x4", "1x2@fixed,2x1@fixed", weights={"any:1x2": 2}) == 36 * 2**8


def test_a_files_tile_takes_the_words_after_its_name(tmp_path):
    (path := tmp_path / "tiles.txt").write_text("flat@fixed: 3\n##\n\n@scattered\n#.#\n\nme@home\n#\n")
    assert [(tile.name, tile.orient, tile.most) for tile in tl.read_tiles(path)] == [
        ("flat", "fixed", 3),
        ("#.#", None, None),
        ("me@home", None, None),
    ]


def test_two_cells_that_share_no_side_are_no_domino():
    assert "domino" not in tl.solve("2x3", "#./.#").proof.explain()


def test_a_question_mark_is_a_cell_that_may_stay_bare():
    marked = tl.Problem("#??\r...\r", "L3")
    assert marked == tl.Problem("#??/...", "L3") == tl.Problem("#../...", "L3", gaps=[(0, 1), (0, 2)])
    assert marked == tl.Problem(["#??", "…"], "L3")
    assert tl.count("grid: square\n?###\n####\n###?") == 1
    assert "2 cells that may stay bare" in tl.draw(marked).svg()
    assert tl.count("2x2", gaps=[]) == 2
    assert tl.count("2x2", gaps=tl.board("2x2")) == 7


@pytest.mark.parametrize(
    "options",
    [
        {"rules": "maximal"},
        {"gaps": [(0, 0), (1, 1)]},
        {"where": lambda piece: (0, 0) not in piece.cells[:1] or len(piece.cells) > 2},
    ],
)
def test_weights_and_chances_go_with_the_conditions(options):
    tilings = list(tl.generate("3x3", "domino,L3", **options))
    weights = [2 ** sum(piece.tile == "L3" for piece in tiling) for tiling in tilings]
    assert tl.count("3x3", "domino,L3", weights={"L3": 2}, **options) == sum(weights)
    piece = tilings[0].pieces[0]
    holding = sum(weight for weight, tiling in zip(weights, tilings) if piece in tiling.pieces)
    assert (
        tl.probability("3x3", "domino,L3", pieces=[piece], weights={"L3": 2}, **options) * sum(weights)
        == holding
    )


def test_what_is_stored_of_where_is_what_it_removes():
    problem = json.loads(tl.to_json(tl.solve("2x2", where=lambda piece: piece.cells != ((0, 0), (0, 1)))))[
        "problem"
    ]
    assert problem["forbidden"] == [[[0, 0], [0, 1]]]


def test_a_piece_in_several_parts_is_shown_as_one():
    assert str(tl.solve("2x2", "#./.#")) == "AB\nBA"
    assert tl.draw(tl.probabilities("2x2", "domino,#./.#")).svg()


@pytest.mark.parametrize(
    ("words", "first_line"),
    [
        (["count", HOLED, "--tiles", "L3", "--rules", "no-side,maximal"], "129"),
        (["count", HOLED, "--tiles", "L3", "--optional", "0,1 0,2 0,3 0,4", "--optional", "3,0 3,4"], "14"),
        (["count", "board.txt", "--tiles", "L3"], "14"),
        (["count", "2x2", "--forbid", "0,0 0,1"], "1"),
        (["fewest", HOLED, "--tiles", "domino,L3,2x2", "--of", "domino=3,L3=4,2x2=7"], "24"),
        (["fewest", "4x4", "--tiles", "monomer", "--rules", "blocks:L3"], "8"),
        (
            ["table", "{n}x{n}", "4", "--tiles", "monomer", "--rules", "no-side", "--format", "b-file"],
            "4 1234",
        ),
    ],
)
def test_the_command(words, first_line, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").write_bytes(b"\xef\xbb\xbf#????\r\n.....\r\n...#.\r\n?...?\r\n")
    assert main(words) == 0
    assert next(line for line in capsys.readouterr().out.splitlines() if line[0] != "#") == first_line
    if words[0] != "table":
        assert main([*words, "--json"]) == 0
        (tmp_path / "result.json").write_text(capsys.readouterr().out)
        assert main(["check", "result.json"]) == 0


OWN = tl.rule("corner", [(0, 0)], lambda piece, cell: cell in piece.cells)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: tl.count("4x4", rules="maximal,tatami"), "does not go with tatami"),
        (lambda: tl.count("4x4", "domino:0-3", rules="maximal"), "an exact supply"),
        (lambda: tl.most("4x4", rules="no-side", gaps=False), "let cells stay bare"),
        (lambda: tl.most("2x3", of="1x2@fixed"), "a tile of their own"),
        (lambda: tl.fewest("2x4", "L4", of={"J4@one-sided": 5}), "a tile of their own"),
        (lambda: tl.count("?###/####/###?"), "grid: square"),
        (lambda: tl.count("4x4", rules="blocks"), "name one tile"),
        (lambda: tl.count("4x4", rules="blocks:X5:2"), "no supply"),
        (lambda: tl.count("4x4", rules="blocks:X5,L3"), "blocks:L3"),
        (lambda: tl.count("4x4", rules="maximal:L3"), "nothing after a colon"),
        (lambda: tl.count("octagon:2,2", rules="no-side"), "polygon"),
        (lambda: tl.count("octagon:2,2", gaps=[(0, 0)]), "polygon"),
        (lambda: tl.count("octagon:2,2", where=bool), "boards of cells"),
        (lambda: tl.count("4x4", gaps=[(4, 4)]), "not on the board"),
        (lambda: tl.count("4x4", gaps=(0, 1)), "a cell is a pair"),
        (lambda: tl.count("4x4", gaps="no"), "True or False"),
        (lambda: tl.count("..?", gaps=True), "leave gaps out"),
        (lambda: tl.board("..?/.#."), "give the picture itself"),
        (lambda: tl.count("4x4", where="wall"), "a function"),
        (lambda: tl.count("2x2", where=lambda piece: False, placed=["0,0 0,1"]), "`where` forbids"),
        (lambda: tl.count("4x4", "1x2@fixed,domino"), "can lie alike"),
        (lambda: tl.count("4x4", "L3@fixd"), "did you mean 'fixed'"),
        (lambda: tl.count("4x4", "L3@fixed@free"), "two orientation modes"),
        (lambda: tl.count("4x4", "#.#"), "@scattered"),
        (lambda: tl.count("AB/BA", "#./.#,monomer", placed="letters"), "list the cells"),
        (lambda: tl.Tile([(0, 0), (10**9, 0)], connected=False), "past the limit"),
        (lambda: tl.count("4x4", rules=[OWN, tl.rule("corner", [1], lambda *_: True)]), "two rules"),
        (lambda: tl.count("4x4", rules=tl.rule("none", [], max)), "no places"),
        (lambda: tl.rule("endless", range(10**12), max), "past the limit"),
        (lambda: tl.recurrence("2x{n}", rules=OWN), "no recurrence"),
        (lambda: tl.recurrence("2x{n}", gaps=[(0, 0)]), "no recurrence"),
        (lambda: tl.recurrence("2x{n}", "L3:0-1", rules="maximal"), "no recurrence"),
        (lambda: tl.recurrence(tl.Problem("2x{n}", where=bool)), "one board"),
        (lambda: tl.count("2x10^12", where=bool), "past the limit"),
        (lambda: tl.fewest("4x4", "domino,L3", of={"L3": 4}), "'domino' has no price"),
        (lambda: tl.most("2.4x3.6", "0.6x0.3"), "millimetres"),
        (lambda: tl.most("4x4", of={"domino": 2.5}), "cents"),
        (lambda: tl.most("4x4", of={"domino": -1}), "from 0 up"),
        (lambda: tl.most("4x4", of={"domino": 0}), "above 0"),
        (lambda: tl.most("4x4", of={"L3": 1}), "not among the tiles"),
        (lambda: tl.most("4x4", of={"1x2": 1, "2x1": 2}), "keep one"),
        (lambda: tl.Problem("3x3", rules="maximal").export("dlx"), "cannot say the rule"),
    ],
)
def test_refusals_name_the_remedy(call, words):
    with pytest.raises(tl.BadInput, match=words):
        call()
