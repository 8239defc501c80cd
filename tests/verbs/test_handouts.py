"""Puzzles with so many clues, their difficulty, and booklets."""

import json
import re
from contextlib import suppress
from html import unescape

import pytest
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

import tilings as tl
from tests.support.packings import WITH_CONDITIONS, Case
from tilings.cli import main
from tilings.drawing import paper
from tilings.drawing.scene import Label, Shapes
from tilings.engines.search import effort

PENTOMINOES = "6x10", "pentominoes:1"


@pytest.mark.parametrize(
    ("board", "tiles", "clues"),
    [
        (*PENTOMINOES, 3),
        (*PENTOMINOES, 11),
        ("6x6", "domino", 5),
        ("tri:6x6", "hexiamonds:1", 6),
        ("2x3", "L3", 1),
        ("1x4", "domino", 0),
    ],
)
def test_so_many_clues_leave_one_solution(board, tiles, clues):
    puzzle = tl.puzzle(board, tiles, clues=clues, seed=1)
    assert len(puzzle.placed) == clues
    assert tl.count(board, tiles, placed=puzzle.placed) == 1
    assert puzzle == tl.puzzle(board, tiles, clues=clues, seed=1)
    assert json.loads(tl.to_json(puzzle))["difficulty"] == tl.from_json(tl.to_json(puzzle)).difficulty


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"clues": 8}, "at most 8 pieces"),
        ({"clues": 1}, "there may be some: try another seed, or 2 clues"),
        ({"clues": -1}, "number of clues"),
        ({"clues": 0, "placed": [[(0, 0), (0, 1)]]}, "are clues too"),
    ],
)
def test_a_number_of_clues_that_does_not_work_is_explained(options, cause):
    with pytest.raises(tl.BadInput, match=cause):
        tl.puzzle("4x4", seed=1, **options)


def test_forced_moves_score_one_each():
    """A board's only domino tiling always has a cell with one neighbour."""
    puzzle = tl.puzzle("8x8", seed=2)
    assert puzzle.difficulty == 32 - len(puzzle.placed)


def plain_effort(problem):
    """The documented solver, on sets, for unlimited tiles."""

    def points(free, pieces):
        ways = min(([p for p in pieces if cell in p] for cell in sorted(free)), key=len, default=[])
        each = 1 if len(ways) == 1 else 5
        return sum(each + points(free - way, [p for p in pieces if not p & way]) for way in ways)

    laid = {cell for piece in problem.placed for cell in piece.cells}
    return points(problem.board.cells - laid, [set(piece.cells) for piece in problem.placements()])


@pytest.mark.parametrize("seed", [0, 3, 4])
def test_difficulty_is_what_the_manual_says(seed):
    puzzle = tl.puzzle("6x9", "L3", seed=seed)
    assert puzzle.difficulty == plain_effort(puzzle.problem) > 18 - len(puzzle.placed)


def test_fewer_clues_are_harder_until_the_scale_ends(monkeypatch):
    grades = [tl.puzzle(*PENTOMINOES, clues=clues, seed=1).difficulty for clues in (9, 7, 5, 3)]
    assert grades == sorted(set(grades))
    monkeypatch.setattr(effort, "HARDEST", 50)
    assert tl.puzzle(*PENTOMINOES, clues=3, seed=1).difficulty == 50


@pytest.fixture(scope="module")
def items():
    return [
        *(tl.puzzle(*PENTOMINOES, clues=clues, seed=1) for clues in (9, 3)),
        tl.puzzle("14x14", seed=1),
        tl.solve("6x10", "###/#.#/#.."),
        tl.solve("10x10", "1x4").proof,
        tl.solve("2026x2026", "T4"),
        tl.solve("60x90", "L3"),
        tl.solve("octagon:2,2"),
        tl.solve("3x3x3", "soma"),
        tl.solve("4x4", "connected8:2"),
        tl.solve("plane", "X5"),
        tl.solve("plane", "###/#.#/###"),
        tl.most("6x6", "1x4"),
        tl.fewest("7x7", "L3,S4,2x2", of="L3"),
        tl.Problem("torus:4x4", "T4"),
        tl.draw(tl.survey("{m}x{n}", "L3", up_to=5)),
    ]


def words_of(booklet):
    return " ".join(unescape(each) for each in re.findall(r"<text[^>]*>([^<]*)", booklet.html()))


@pytest.mark.parametrize(
    ("page", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4)), ("a5", (148, 210))]
)
def test_everything_lies_within_the_margins_and_text_has_one_size(items, page, size):
    booklet, font = (
        tl.booklet(items, page=page, title="WWW " * 30),
        FontProperties(family="DejaVu Sans", size=100),
    )
    for scene in booklet._scenes:
        assert scene.page == size
        for mark in scene.marks[:-1]:
            if isinstance(mark, Label) and mark.starts and mark.at[0] == paper.MARGIN:
                width = (
                    text_to_path.get_text_width_height_descent(mark.text, font, False)[0] * mark.size / 100
                )
                assert mark.size in (paper.TEXT, paper.HEADING)
                assert mark.at[0] + width < size[0] - 10
                assert mark.at[1] < size[1] - paper.MARGIN
            for point in (point for path in mark.paths for point in path) if isinstance(mark, Shapes) else ():
                assert all(
                    paper.MARGIN - 0.01 < at < side - paper.MARGIN + 0.01 for at, side in zip(point, size)
                )


def test_solutions_are_at_the_back_and_may_be_left_out(items):
    front, whole = (words_of(tl.booklet(items, solutions=each)) for each in (False, True))
    assert whole.startswith(front)
    assert whole[len(front) :].lstrip().startswith("Solutions")
    assert "cannot be done" not in front
    assert items[4].explain()[:50] in whole
    assert all(f"{number}. " in front for number in range(1, len(items)))


def test_loose_pieces_are_true_to_size(items):
    (page,) = tl.booklet(items[:1], solutions=False, cell_mm=10)._scenes
    filled = [mark for mark in page.marks if isinstance(mark, Shapes) and mark.fill]
    paths = [path for mark in filled for path in mark.paths]
    areas = [
        abs(sum(x * v - u * y for (x, y), (u, v) in zip(path, [*path[1:], path[0]]))) / 2 for path in paths
    ]
    assert sorted(map(round, areas)) == [500] * 12 + [6000]


def test_a_pdf_has_every_page_at_its_size(items, tmp_path):
    booklet = tl.booklet(items[:4])
    booklet.save(tmp_path / "club.pdf")
    boxes = re.findall(rb"/MediaBox \[ 0 0 595\.27\d* 841\.88\d* \]", (tmp_path / "club.pdf").read_bytes())
    assert len(boxes) == len(booklet.pages) > 2


def test_users_text_stays_text(items, tmp_path):
    words = r"<script>$\bad{$ & co"
    booklet = tl.booklet(items[3], title=words, captions=[words], labels={(0, 0): words})
    assert "<script" not in booklet.html()
    assert words_of(booklet).count(words) >= 4
    booklet.save(tmp_path / "club.pdf")


@pytest.mark.parametrize(("kind", "condition"), WITH_CONDITIONS)
def test_every_condition_can_be_put_into_words(kind, condition):
    answers = []
    for seed in range(9):
        with suppress(tl.BadInput):  # the tiles may clash with each other or with the rule
            case = Case(kind, (condition,), seed)
            answers += [tl.solve(case.board, **case.options)] * (len(answers) < 3)
    assert words_of(tl.booklet(answers)).count("Show how") == len(answers) > 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"items": []}, "a booklet holds"),
        ({"items": ["8x8"]}, "a booklet holds"),
        ({"page": "b7"}, "sheet"),
        ({"page": (50, 50)}, "at least 100"),
        ({"cell_mm": 30}, "at most 17.4 mm"),
        ({"captions": ["a", "b"]}, "give one each"),
        ({"items": [tl.Problem("2x2")] * 2, "captions": 5}, "give one each"),
        ({"labels": "tile"}, "from cells"),
        ({"solutions": "no"}, "solutions"),
    ],
)
def test_bad_input_names_its_cause(items, options, cause):
    with pytest.raises(tl.BadInput, match=cause):
        tl.booklet(**{"items": items[:1]} | options)


def test_the_command_checks_what_it_prints_and_keeps_other_files(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["puzzle", "6x6", "--clues", "7", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    (tmp_path / "a.json").write_text(json.dumps(result))
    assert [main(["booklet", "a.json", "-o", "a.html"]) for _ in range(2)] == [0, 0]
    assert "Difficulty 11" in (tmp_path / "a.html").read_text()
    (tmp_path / "mine.html").write_text("mine")
    del result["problem"]["placed"]
    (tmp_path / "b.json").write_text(json.dumps(result))
    for names in ("a.json", "mine.html"), ("b.json", "b.html"), ("a.json", "a.svg"):
        assert main(["booklet", names[0], "-o", names[1]]) == 2
    assert (tmp_path / "mine.html").read_text() == "mine"
    assert not (tmp_path / "b.html").exists()


@pytest.mark.parametrize(
    ("board", "cell"), [("3x3", (1, 1)), ("3x3", (2, 2)), ("torus:3x3", (0, 0)), ("3x3x3", (1, 1, 1))]
)
def test_a_label_may_be_off_the_board(board, cell):
    holed = tl.board(board).without(cell)
    for thing in holed, tl.solve(holed, gaps=True):
        assert ">Dec 31<" in tl.draw(thing, labels={cell: "Dec 31"}).svg()


def test_one_caption_needs_no_list():
    assert tl.draw("2x2", captions=5).svg() == tl.draw("2x2", captions=["5"]).svg()


def test_a_solution_whose_layers_are_wide_gets_the_whole_width():
    page = tl.booklet([tl.solve("3x8x8", "1x1x3")])._scenes[-1]
    assert max(x for mark in page.marks if isinstance(mark, Shapes) for (x, _), *_ in mark.paths) > 105


def test_captions_wrap():
    plain, captioned = (
        tl.draw("8x8", captions=each)._scene.bounds for each in (None, ["a long caption " * 12])
    )
    assert captioned[2] - captioned[0] < 1.1 * (plain[2] - plain[0])
    assert captioned[3] > plain[3] + 4


def test_a_board_that_has_tilings_is_never_set_as_impossible():
    with pytest.raises(tl.Untileable) as weightless:
        tl.sample("2x2", weights="domino=0")
    for proof in tl.most("3x3").proof, weightless.value.proof:
        with pytest.raises(tl.BadInput, match="does not rule out every tiling"):
            tl.booklet([proof])
