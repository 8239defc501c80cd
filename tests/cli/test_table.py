import pytest

from tilings.cli import table


def test_a_b_file_on_stdout_is_in_order_whatever_the_workers_do(run):
    expected = "# tilings table 'zonogon:{1,...}'\n3 2\n4 8\n5 62\n6 908\n"
    assert run("table zonogon:{1,...} 3-6 --format b-file --jobs 2") == (0, expected, "")


def test_csv_gives_each_term_its_command(run):
    rows = run("table {2n+1}x{2n+1} 1-3:2 --remove {n},{n}")[1].splitlines()
    assert rows == [
        "n,count,command",
        '1,2,"tilings count 3x3 --remove 1,1"',
        '3,75272,"tilings count 7x7 --remove 3,3"',
    ]


@pytest.mark.parametrize("name", ["fibonacci.csv", "b000045.txt"])
def test_an_interrupted_table_resumes_with_the_missing_terms_only(run, tmp_path, monkeypatch, name):
    counted, count = [], table._count

    def interrupted_at_five(member, budget):
        counted.append(member.board)
        if counted == ["2x2", "2x3", "2x4", "2x5"]:
            raise KeyboardInterrupt
        return count(member, budget)

    monkeypatch.setattr(table, "_count", interrupted_at_five)
    assert run(f"table 2x{{n}} 2-6 -o {name}")[0] == 130
    with (tmp_path / name).open("a") as file:
        file.write("5 1")  # as a killed process might leave it
    assert run(f"table 2x{{n}} 1-6 -o {name}")[0] == 0
    assert counted[4:] == ["2x5", "2x1", "2x6"]
    lines = (tmp_path / name).read_text().replace(",", " ").splitlines()[1:]
    assert [line.split()[:2] for line in lines] == [
        [str(n), str(f)] for n, f in enumerate([1, 2, 3, 5, 8, 13], 1)
    ]


@pytest.mark.parametrize("name", ["terms.csv", "terms.txt"])
def test_another_table_is_never_mixed_in_or_overwritten(run, tmp_path, name):
    run(f"table 2x{{n}} 1-3 -o {name}")
    before = (tmp_path / name).read_text()
    status, _, err = run(f"table 4x{{n}} 1-5 -o {name}")
    assert (status, "left as it is" in err, (tmp_path / name).read_text()) == (2, True, before)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("table 4x4 1-3", "needs {n}"),
        ("table 4x{m} 1-3", "cannot read '{m}'"),
        ("table 4x{n} 3-1", "at least 3"),
        ("table 4x{n-1} 0-3", "at least 0"),
        ("table {n}x{2n} 0-3 --tiles 1x{n}", "for 0x0 --tiles 1x0: a side"),
        ("table 4x{n} 0-3 --remove 0,0", "not a cell of the board"),
        ("table 4x{n} 2-8:2 --format b-file", "{2n}"),
        ("table 4x{n} 1-3 --by domino --format b-file", "--format csv"),
        ("table 4x{n} 1-3 --by L3", "not among the tiles"),
        ("table 4x{n} 1-3 --by domino --mod 7", "does not apply"),
        ("table 4x{n} 1-3 --by pieces", "use count on each board"),
        ("table 4x{n} many", "cannot read the sizes"),
        ("table 4x{n} 1-99999999999999999999999", "past the limit"),
    ],
)
def test_bad_families(run, line, cause):
    status, out, err = run(line)
    assert (status, out, cause in err) == (2, "", True)


@pytest.mark.parametrize(
    ("family", "counts"),
    [
        ("4x{n}", "1 1 5"),
        ("aztec:{n}", "1 2 8"),
        ("zonogon:{1,...}", "1 1 1"),
        ("zonogon:{n},1,1,1", "2 8 20"),
        ("hexagon:{n},2,2", "1 6 20"),
        ("2x{n} --tiles domino:1,monomer", "0 1 4"),
    ],
)
def test_a_table_may_start_at_zero(run, family, counts):
    lines = run(f"table {family} 0-2 --format b-file")[1].splitlines()[1:]
    assert lines == [f"{n} {count}" for n, count in enumerate(counts.split())]


def test_the_command_beside_an_empty_board_works(run):
    assert run("table 4x{n} 0")[1] == "n,count,command\n0,1,tilings count 4x0\n"


def test_a_file_of_tiles_broken_down_by_one_of_them_and_resumed(run, tmp_path):
    (tmp_path / "tiles.txt").write_text("##\n\ndot\n#\n")
    for sizes in "0-1", "1-2":
        assert run(f"table 2x{{n}} {sizes} --tiles tiles.txt --by dot -o out.csv")[0] == 0
    rows = [line.split(",")[:3] for line in (tmp_path / "out.csv").read_text().splitlines()]
    assert rows[0] == ["n", "copies", "count"]
    assert ["".join(row) for row in rows[1:]] == ["001", "101", "121", "202", "224", "241"]


@pytest.mark.parametrize("name", ["terms.csv", "terms.txt"])
def test_a_last_line_without_its_end_is_never_lost(run, tmp_path, name):
    run(f"table 2x{{n}} 1-7 -o {name}")
    file = tmp_path / name
    whole = file.read_text()
    for lost in 1, 2:
        file.write_text(whole[:-lost])
        assert (run(f"table 2x{{n}} 1-3 -o {name}")[0], file.read_text()) == (0, whole)
    file.write_text(whole + "\n")
    assert (run(f"table 2x{{n}} 1-3 -o {name}")[0], file.read_text()) == (0, whole)
    file.write_text(whole + "ask about term 8")
    status, _, err = run(f"table 2x{{n}} 1-9 -o {name}")
    assert (status, "line 9" in err, file.read_text()) == (2, True, whole + "ask about term 8")


def test_a_b_file_is_ascii_and_has_no_gap_whenever_it_is_stopped(run, tmp_path, monkeypatch):
    def out_of_order(count, members, budget, stage):
        yield len(members) - 1, "5"
        raise KeyboardInterrupt

    file = tmp_path / "b.txt"
    file.write_text("# tilings table '2×{n}'\n1 1\n2 2\n", "utf-8")  # as the first release wrote it
    assert "ask for 1-6" in run("table 2×{n} 5-6 -o b.txt")[2]
    with monkeypatch.context() as patch:
        patch.setattr(table, "as_finished", out_of_order)
        run("table 2×{n} 1-4 -o b.txt")
    assert file.read_bytes() == b"# tilings table '2x{n}'\n1 1\n2 2\n# 4 5\n"
    run("table 2×{n} 1-5 -o b.txt")
    assert file.read_bytes() == b"# tilings table '2x{n}'\n1 1\n2 2\n3 3\n4 5\n5 8\n"


@pytest.mark.parametrize(
    ("family", "terms"),
    [
        ("tri:hexagon:{n},{n},{n}", [1, 2, 20, 980]),  # OEIS A008793
        ("2x2x{n}", [1, 2, 9, 32]),  # A006253
        ("torus:{2n}x{2n}", [1, 8, 272, 90176]),  # A335586
        ("cylinder:2x{2n}", [1, 5, 9, 20]),  # A068397
        ("hex:triangle:{n} --tiles stone", [1, 0, 1, 0]),  # A334875
        ("tri:{n}x3", [1, 1, 1, 1]),
        ("hex:hexagon:{n} --tiles monomer:1-", [0, 1, 1, 1]),
    ],
)
def test_families_of_the_other_grids_start_from_an_empty_board(run, family, terms):
    lines = run(f"table {family} 0-3 --format b-file")[1].splitlines()
    assert lines[1:] == [f"{n} {term}" for n, term in enumerate(terms)]


def test_a_tile_file_is_read_on_the_boards_grid(run, tmp_path):
    (tmp_path / "tiles.txt").write_text("stone\n# #\n #\n")
    (tmp_path / "board.txt").write_text(" .\n. .\n")
    assert (
        run("table hex:triangle:{n} 9 --tiles tiles.txt --by stone")[1].splitlines()[1].startswith("9,15,2,")
    )
    assert run("count board.txt --grid hexagonal --tiles tiles.txt")[:2] == (0, "1\n")
    assert run("count 3x3x3 --remove 0,0,0 --tiles domino,-1x1x2,monomer")[:2] == (0, "1\n")


def fibonacci_lines(first, last):
    a, b = 1, 1
    for n in range(last + 1):
        if n >= first:
            yield f"{n} {a}"
        a, b = b, a + b


@pytest.mark.parametrize("order", [sorted, reversed])
def test_a_b_file_stops_before_its_first_line_of_over_1000_characters(run, tmp_path, monkeypatch, order):
    lines = list(fibonacci_lines(4755, 4770))
    short = [line for line in lines if len(line) <= 1000]
    assert (len(short[-1]), len(lines[len(short)])) == (1000, 1001)
    finished = table.as_finished
    monkeypatch.setattr(table, "as_finished", lambda *given: order(list(finished(*given))))
    status, out, err = run("table 2x{n} 4755-4770 --format b-file")
    assert (status, out.splitlines()[1:]) == (2, short)
    assert f"before n = {4755 + len(short)}" in err
    assert "--format csv" in err
    for _ in "written", "resumed":
        assert (run("table 2x{n} 4755-4770 -o b.txt")[0], (tmp_path / "b.txt").read_text()) == (2, out)
    assert lines[-1].replace(" ", ",") in run("table 2x{n} 4770")[1]


def test_long_terms_that_a_b_file_already_holds_are_kept(run, tmp_path):
    lines = ["# tilings table '2x{n}'", *fibonacci_lines(4755, 4770), ""]
    (tmp_path / "b.txt").write_text("\n".join(lines[:1] + lines[2:]))
    assert run("table 2x{n} 4755-4770 -o b.txt")[0] == 0
    assert (tmp_path / "b.txt").read_text() == "\n".join(lines)


def test_a_long_comment_is_wrapped_and_the_table_resumes(run, tmp_path):
    tiles, file = "domino," + "/".join(["#" * 50] * 50), tmp_path / "b.txt"
    family = f"2x{{n}} --tiles {tiles}"
    file.write_text(f"# tilings table '2x{{n}}' --tiles '{tiles}'\n1 1\n")
    for last in 2, 4:
        assert run(f"table {family} 1-{last} -o b.txt")[0] == 0
    lines = file.read_text().splitlines()
    assert max(map(len, lines)) <= 1000
    assert [line for line in lines if line[0] != "#"] == ["1 1", "2 2", "3 3", "4 5"]
    assert run(f"table {family} 1-4 --format b-file")[1] == file.read_text()
    assert "something other" in run(f"table {family}/# 1-4 -o b.txt")[2]
    file.write_text("\n".join([*lines, "a note\n"]))
    assert f"line {len(lines) + 1} of" in run(f"table {family} 1-5 -o b.txt")[2]
