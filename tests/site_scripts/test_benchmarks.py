import json
import subprocess
import sys
from random import Random

import pytest

import tilings as tl
from site_scripts.benchmarks import __main__ as benchmark
from site_scripts.benchmarks import backtracker, compiled, racing, yardsticks
from site_scripts.benchmarks.cases import FRONTIER_RACES, LARGE_RACES, Race
from site_scripts.benchmarks.racing import absentees, run_race
from site_scripts.benchmarks.standings import MATCHES, WITH_NUMPY
from site_scripts.benchmarks.work import Work, disc, holed
from site_scripts.paths import ROOT

# Its count is past 2^128, where the compiled frontier wraps round.
SMALL_FRONTIER_RACE = FRONTIER_RACES[0]._replace(work=Work(40, 4, tiles="domino,monomer"), rounds=1)


@pytest.mark.parametrize(
    "work",
    [holed(12, 6), Work(6, 6, tiles="L3"), Work(3, 3, tiles="L3:1,P5:1,monomer:1"), Work(sides=(2, 1, 2, 3))],
)
def test_a_race_runs_and_the_yardstick_agrees(work):
    result = run_race(sys.executable, Race("small", work, {"yardstick": None}), absent={})
    assert int(result["ours"]["answer"]) == int(result["rivals"]["yardstick"]["answer"]) > 0


@pytest.mark.parametrize(
    ("race", "work", "answer"),
    [(0, Work(6, 6), "18"), (1, disc(6, "1x1,2x2,2x4"), "8"), (-1, disc(8, "2x3"), "7")],
)
def test_the_rivals_on_large_boards_agree_on_small_ones(race, work, answer):
    result = run_race(sys.executable, LARGE_RACES[race]._replace(work=work, seeds=1), absent={})
    assert [each["answer"] for each in (result["ours"], *result["rivals"].values())] == [answer] * 2


def test_mixing_forgets_a_start_of_squares():
    *_, last = benchmark.settling("tetrominoes", "", side=12).values()
    assert 0 < last < 0.25


def test_a_race_stops_when_the_answers_differ():
    with pytest.raises(SystemExit, match="we say 1, and yardstick says 36"):
        run_race(sys.executable, Race("unfair", Work(4, 4), {"yardstick": None}, "solve"), absent={})


def test_every_match_is_raced_unless_its_rival_is_absent():
    absent = absentees({})
    race = run_race(sys.executable, SMALL_FRONTIER_RACE, absent)
    assert race["rivals"]["compiled"]["answer"] != race["ours"]["answer"]
    assert [len(match.ratios([race])) for match in MATCHES] == [m.rival not in absent for m in MATCHES]


def test_a_race_stops_when_the_compiled_frontier_differs(monkeypatch):
    def measure(python, contender, work, wall):
        return {"answer": "1", "residue": hex(contender == "compiled"), "seconds": 1}

    monkeypatch.setattr(racing, "measure", measure)
    with pytest.raises(SystemExit, match="we say 0x0, and compiled says 0x1"):
        run_race(sys.executable, SMALL_FRONTIER_RACE, absent={})


def test_a_run_says_that_it_has_no_compiler(monkeypatch, capsys):
    monkeypatch.setattr(compiled, "find_compiler", lambda: None)
    race = run_race(sys.executable, SMALL_FRONTIER_RACE, absentees({}))
    printed = capsys.readouterr().out
    assert "The C++ frontier was not raced" in printed
    assert not any(match.ratios([race]) for match in MATCHES)


@pytest.mark.parametrize(
    ("contender", "state"),
    [(name, "hidden") for name in ("count", "list", "solve", "most", "count, with FLINT")]
    + [("count, with NumPy", "loaded"), ("count, loading NumPy", "not yet loaded")],
)
def test_a_contender_has_numpy_only_if_it_says_so(contender, state):
    code = f"""
import sys
from site_scripts.benchmarks.contenders import CONTENDERS, Work
CONTENDERS[{contender!r}](Work(2, 2), [])
print("not yet loaded" if "numpy" not in sys.modules else "loaded" if sys.modules["numpy"] else "hidden")
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).strip() == state


@pytest.mark.parametrize(("ratios", "met"), [([0.8, 3], True), ([0.7, 30], False), ([1, 2.2], False)])
def test_a_target_is_for_the_geometric_mean_and_for_the_worst_race(ratios, met):
    assert WITH_NUMPY.is_met(ratios) == met


@pytest.mark.parametrize(
    "work",
    [
        Work(board="2x3x10", tiles="pentominoes:1", first="X5"),
        Work(board="3x20", tiles="pentominoes:1", first="F5"),
        # The screw has no mirror image here, so only rotations are symmetries.
        Work(board="2x2x3", tiles="#./##//#./..:1,###/#..:1,##/##:1", first="###/#.."),
    ],
)
def test_the_backtracker_agrees_with_the_package(work):
    first = work.first if work.first[0].isalpha() else tl.Problem(work.board, work.tiles).tiles[1].name
    assert backtracker.counter(work._replace(first=first))() == tl.count(work.board, work.tiles) > 0


def test_the_backtracker_refuses_a_piece_in_plenty():
    with pytest.raises(ValueError, match="one of each"):
        backtracker.counter(Work(board="2x2x2"))


def test_the_plain_skyline_agrees_with_the_frontier():
    rng, verdicts = Random(1), []
    while len(verdicts) < 60:
        stock = {
            size: rng.randint(1, 2)
            for size in rng.sample([(1, 1), (1, 3), (1, 5), (2, 2), (2, 3), (3, 3)], 3)
        }
        rows = rng.randint(2, 5)
        columns, over = divmod(sum(a * b * copies for (a, b), copies in stock.items()), rows)
        if not over:
            tiles = ",".join(f"{a}x{b}:{copies}" for (a, b), copies in stock.items())
            verdicts.append(yardsticks.skyline(rows, columns, stock))
            assert verdicts[-1] == bool(tl.count((rows, columns), tiles, method="frontier"))
    assert set(verdicts) == {True, False}


def test_one_group_is_rewritten_and_the_rest_is_kept(monkeypatch, tmp_path):
    before = {
        "date": "2020-01-01",
        "races": ["kept"],
        "puzzles": [{"title": "old"}],
        "absent": {"yardstick": "", "SageMath": "Away."},
    }
    monkeypatch.setattr(benchmark, "RESULTS", path := tmp_path / "results.json")
    monkeypatch.setitem(benchmark._GROUPS, "puzzles", [Race("small", Work(4, 4), {"yardstick": 1}, rounds=1)])
    path.write_text(json.dumps(before))
    benchmark.rewrite_group("puzzles", sys.executable, tmp_path)
    after = json.loads(path.read_text("utf-8"))
    assert [race["ours"]["answer"] for race in after["puzzles"]] == ["36"]
    assert (after["date"], after["races"], after["absent"]) == ("2020-01-01", ["kept"], {"SageMath": "Away."})
    assert after["apart"]["puzzles"]["date"] > after["date"]
    benchmark._GROUPS["puzzles"].insert(0, Race("tiny", Work(2, 2), {"yardstick": 1}, rounds=1))
    benchmark.rewrite_group("puzzles", sys.executable, tmp_path, only="tiny")
    tiny, small = json.loads(path.read_text("utf-8"))["puzzles"]
    assert (tiny["ours"]["answer"], [small]) == ("2", after["puzzles"])
