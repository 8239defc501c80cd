"""Where an exact sample gives up, the page offers a mixed one, and says what that is."""

import json

import pytest

import tilings as tl
from tests.support.playground import run_shell, setup_with
from tilings.browser import playground, playground_recipes
from tilings.browser.examples import execute
from tilings.browser.protocol import handle


def ask(verb, setup, **details):
    """The reply, and whether the page was told that it may mix."""
    playground._latest.clear()
    events = []
    reply = json.loads(handle(f"playground.{verb}", json.dumps({"setup": setup, **details}), events.append))
    return reply, {"type": "mixable"} in map(json.loads, events)


@pytest.mark.parametrize(("gauge", "reason"), [("ticking", "time"), ("growing", "memory")])
def test_giving_up_offers_to_mix_and_names_no_argument(gauge, reason, request, monkeypatch):
    request.getfixturevalue(gauge)
    monkeypatch.setattr("tilings.memory.DEFAULT_LIMIT_MB", 20 if reason == "memory" else 2000)
    reply, is_mixable = ask("sample", setup_with(board="30x30", tiles="tetrominoes", time_limit=3), seed=1)
    assert (reply["kind"], reply["reason"], is_mixable) == ("gave-up", reason, True)
    assert reply["message"].endswith("Try a smaller board.")
    assert "method" not in reply["message"]


@pytest.mark.parametrize(
    ("changes", "is_offered"),
    [
        ({"board": "torus:4x4"}, True),
        ({"board": "2x2x3"}, True),
        ({"board": "hex:hexagon:3", "tiles": "stone,monomer"}, True),
        ({"board": "4x4", "tiles": "connected4"}, True),
        ({"board": "3x4", "tiles": "connected:2"}, False),
        ({"kind": "polygon", "polygon": "octagon:2,1"}, False),
    ],
)
def test_it_is_offered_just_where_it_works(changes, is_offered):
    setup = setup_with(**changes)
    exact, is_mixable = ask("sample", setup, seed=1)
    assert (exact["value"]["title"], is_mixable) == ("A random tiling", is_offered)
    assert ask("sample", setup, seed=1, method="mix")[0]["type"] == ("result" if is_offered else "error")
    assert not ask("solve", setup)[1]


@pytest.mark.parametrize("changes", [{}, {"weights": "L3=3", "rules": ["tatami"]}, {"placed": ["0,0 0,1"]}])
def test_the_page_and_its_code_give_one_tiling_and_call_it_not_exact(changes, tmp_path):
    setup, question = setup_with(board="6x8", tiles="L3,domino", **changes), {"seed": 4, "method": "mix"}
    assert playground.sample(setup, 4)["kind"] == "tiling"  # which must not be kept for the next question
    shown = playground.sample(setup, **question)
    assert (shown["kind"], shown["title"]) == ("mixed", "A mixed tiling: not an exact sample")

    code, outputs = playground_recipes.python(setup, "sample", **question)["text"], []
    assert "# The method mix does not give an exact sample." in code
    assert execute(code, outputs.append)
    assert outputs[-1]["text"] == shown["drawing"]["svg"]

    command = playground_recipes.command(setup, "sample", **question)
    assert "not give an exact sample" in command["note"]
    stored = run_shell(f"{command['text']} --json", tmp_path)
    sample = json.loads(stored)["sample"]
    assert sample["exact"] is False
    assert f"stirred for {sample['steps']} steps" in shown["text"]
    assert tl.draw(tl.from_json(stored)).svg() == shown["drawing"]["svg"]
