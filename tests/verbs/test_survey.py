"""Surveys against `solve` on each size, and the proofs that they say hold beyond the chart."""

import json
from itertools import product

import pytest

import tilings as tl
from tilings.cli import main
from tilings.formats.options import parse_problem
from tilings.formats.templates import member_name
from tilings.proofs.scope import carried, scope_of

HOOK = "###/#.#/#.."


@pytest.mark.parametrize(
    ("family", "tiles", "up_to", "options"),
    [
        ("{m}x{n}", "L3", 7, {}),
        ("{m}x{n}", "L4", 6, {"orient": "one-sided"}),
        ("{m}x{n}", "1x2,3x1", 5, {"orient": "fixed"}),
        ("{m}x{n}", "U5,X5", 6, {}),
        ("{m}x{n}", "L3,monomer:1", 6, {}),
        ("{m}x{n}", "domino", 7, {"rules": "fault-free"}),
        ("{m}x{n}", "domino", 5, {"rules": "tatami"}),
        ("{m}x{n}", "2x2:2-", 5, {"rules": "no-touch"}),
        ("{n}x{2m+1}", "1x3", 4, {}),
        ("3x{n}", "L4", 16, {}),
        ("2x{m}x{n}", "L3", 4, {}),
        ("hex:{m}x{n}", "stone", 6, {}),
        ("tri:{m}x{n}", "###", 3, {}),
        ("torus:{m}x{n}", "X5", 5, {}),
        ("aztec:{n}", "S4", 4, {}),
    ],
)
def test_each_size_agrees_with_a_count_and_is_checked(family, tiles, up_to, options):
    sizes = tl.survey(family, tiles, up_to=up_to, **options)
    for size, answer in sizes.items():
        board = member_name(family, size if isinstance(size, tuple) else (size,))
        assert answer.problem == tl.Problem(board, tiles, **options)
        assert bool(answer) == bool(tl.count(board, tiles, method="frontier", **options))
        assert answer or answer.proof.explain()
    stored = tl.from_json(tl.to_json(sizes))
    assert sizes.check()
    assert stored.check()
    assert stored.primes == sizes.primes
    assert str(stored).endswith(str(sizes))
    assert "a survey of" in repr(tl.draw(sizes))


@pytest.fixture(scope="module")
def hooks():
    return tl.survey("{m}x{n}", HOOK, up_to=16)


def test_the_hook_follows_the_olympiad_with_no_search(hooks):
    for m, n in product(range(1, 17), repeat=2):
        fits = not {m, n} & {1, 2, 5} and not (m % 3 and n % 3) and not (m % 4 and n % 4)
        assert bool(hooks[m, n]) == fits
        assert fits or hooks[m, n].proof.kind != "search"
    assert (hooks.primes, hooks.smallest) == ([(3, 4)], (3, 4))
    assert "every board whose height is 5 and whose width is at least 5" in " ".join(str(hooks).split())


@pytest.mark.parametrize("tiles", [HOOK, "Y5", "T4", "U5", "1x4", "S4,2x2"])
def test_a_proof_holds_wherever_its_scope_says(tiles):
    proofs = [each.proof for each in tl.survey("{m}x{n}", tiles, up_to=7).values() if not each]
    general = {scope: proof for proof in proofs if (scope := scope_of(proof))}
    assert general
    for scope, proof in general.items():
        for steps in product((0, 1, 4), repeat=2):
            sides = tuple(first + k * step for (first, step), k in zip(scope, steps))
            assert carried(proof, scope, parse_problem(sides, tiles)).check()


def test_the_primes_of_the_y_pentomino():
    """As in Reid's tables of prime rectangles."""
    assert tl.survey("10x{n}", "Y5", up_to=16).primes == [5, 14, 16]


def test_a_limit_leaves_sizes_undecided_and_claims_nothing_of_them():
    sizes = tl.survey("{m}x{n}", "Y5", up_to=20, time_limit=0.01)
    assert sizes[15, 18] is None
    assert sizes[19, 19].proof.kind == "area"
    assert "Undecided" in str(sizes)
    assert set(sizes.primes) <= {(5, 10)}
    assert tl.from_json(tl.to_json(sizes))[15, 18] is None


def test_a_false_survey_is_rejected(hooks):
    result = json.loads(tl.to_json(hooks))
    by_size = {tuple(each["size"]): each for each in result["survey"]["sizes"]}
    by_size[3, 4].update(status="impossible", proof=by_size[6, 11]["proof"])
    assert not tl.from_json(json.dumps(result)).check()
    result["survey"]["sizes"].pop()
    with pytest.raises(tl.BadInput, match="once each"):
        tl.from_json(json.dumps(result))


@pytest.mark.parametrize(
    ("family", "tiles", "up_to", "cause"),
    [
        ("4x4", "L3", 3, "letters"),
        ("{m}x{k}", "L3", 3, "cannot read"),
        ("{m+n}x3", "L3", 3, "cannot read"),
        ("{m}x{n}", "L3", 0, "largest size"),
        ("{m}x{n}", "L3", 10**9, "sizes in a survey"),
        ("{m}x{n}", "L3", 100, "cells in all"),
        ("{m}x{n}", "squares", 3, "same listed tiles"),
        ("octagon:{n},1", None, 3, "boards of cells"),
        ("{300m}x{300n}", "600x300", 3, "sizes in cells"),
    ],
)
def test_bad_input_names_its_cause(family, tiles, up_to, cause):
    with pytest.raises(tl.BadInput, match=cause):
        tl.survey(family, tiles, up_to=up_to)


def test_the_command_prints_saves_and_checks(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["survey", "{m}x{n}", "--tiles", "T4", "--up-to", "8", "-o", "chart.svg"]) == 0
    assert "The smallest in the chart is 4x4" in capsys.readouterr().out
    assert "A survey of" in (tmp_path / "chart.svg").read_text()
    assert main(["survey", "4x{n}", "--tiles", "T4", "--json"]) == 0
    (tmp_path / "sizes.json").write_text(capsys.readouterr().out)
    assert main(["check", "sizes.json"]) == 0
    assert main(["survey", "{m}x{n}", "--tiles", "Y5", "--up-to", "20", "--time-limit", "0.01"]) == 3


def test_a_rule_of_one_board_is_refused():
    """This one holds on 1x2, and not on that board turned."""
    flat = tl.rule("flat", [0], lambda piece, _: piece.cells[0][0] == piece.cells[1][0])
    with pytest.raises(tl.BadInput, match="one board"):
        tl.survey("{m}x{n}", up_to=2, rules=flat)


def test_a_size_is_not_prime_if_its_parts_are_in_the_chart_turned():
    """6x2 is two of 3x2, and only 2x3 is in the chart."""
    assert tl.survey("{2m}x{n}", "L3", up_to=4).primes == [(1, 3)]


def test_one_family_is_stated_once_with_all_its_sizes():
    words = str(tl.survey("{m}x{n}", "L3", up_to=9))
    assert words.count("is odd") == 1
    assert "3x3, 3x5, 3x7 and 3x9" in words
    assert "these sizes only" not in words


def test_a_size_may_be_a_list_as_json_gives_it():
    assert len(tl.survey("{m}x{n}", "L3", up_to=3)[[2, 3]]) == 2
