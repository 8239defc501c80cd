"""NumPy comes only for a large call, changes no answer with 32-bit indices, and can be done without."""

import json
import re

import pytest
from playwright.sync_api import expect

import tilings as tl
from tests.support.examples import Example

pytestmark = pytest.mark.computes

_RUN = """async (code) => {
  const { call } = await import("./assets/js/python.js");
  const events = [];
  await call("examples.run", { code }, (event) => events.push(event));
  return events;
}"""
PRELUDE = "import sys, tilings as tl\nfrom tilings.engines.frontier import arrays\n"
# Every layer of a small count then asks for it.
EAGER = "arrays._WORTH_FETCHING = 0\n"
SMALL = "tl.count('12x12', 'L3')"
HAS_NUMPY = "'numpy' in sys.modules"
CALENDAR = (
    "'......#/......#/......./......./......./......./...####', '2x3:1,U5:1,V5:1,Z5:1,L5:1,N5:1,P5:1,Y5:1'"
)
KERNELS = {
    "layer": [
        "tl.count('15x15', 'L3')",
        "tl.count('14x14', 'domino,monomer', modulus=10**9 + 7)",
        "tl.count('13x13', 'domino,monomer', weights={'monomer': 7})",
        "tl.count('15x18', '1x3')",  # a state has over 32 bits
        "tl.count('9x9', 'L3,1x3:0-5,monomer:3')",
        "tl.count('17x17', 'domino,monomer')",  # in shards
    ],
    "tables": [
        "tl.count('6x10', 'pentominoes:1')",
        "tl.count('6x10', 'pentominoes:1', weights={'X5': 2**40, 'I5': 3**30})",
        f"sorted(tl.count_by({CALENDAR}, gaps=True, by='gaps').items())",
    ],
    "beam": [
        "tl.to_json(tl.most('9x9', 'T4', method='search'))",
        "tl.to_json(tl.most('7x7', 'T4:0-4,S4', of='cells', method='search'))",
        "tl.to_json(tl.fewest('11x7', '2x2,3x3,monomer', method='search'))",
    ],
}


@pytest.fixture
def run(page):
    """Runs code and gives what it prints. `run.downloads` has that run's reports on NumPy."""

    def run(code):
        events = page.evaluate(_RUN, PRELUDE + code)
        run.downloads = [event for event in events if event["type"] == "download"]
        return "".join(event["text"] for event in events if event["type"] == "output").strip()

    page.goto("./")
    return run


@pytest.fixture
def listing(site_folder):
    return json.loads((site_folder / "assets/runtime/runtime.json").read_text())["numpy"]


def native(call):
    return eval(call, {"tl": tl})


def asked(server):
    return [path for path in server.requested if "numpy" in path]


def test_only_a_large_call_fetches_it_and_only_once(run, server, listing):
    assert run(f"{SMALL}, tl.count('20x20'), {HAS_NUMPY}").endswith("False)")
    assert not asked(server)
    assert run(f"tl.count('2x5x6', 'pentominoes:1'), {HAS_NUMPY}") == "(2112, True)"
    done = [event["done"] for event in run.downloads if event["total"] == listing["size"]]
    assert done == sorted(set(done))
    assert len(done) == len(listing["parts"]) > 3
    run(EAGER + SMALL)
    assert len(asked(server)) == len(listing["parts"])


@pytest.mark.parametrize("kernel", KERNELS)
def test_a_kernel_gives_the_native_answers(run, kernel):
    assert run(f"{EAGER}{SMALL}\nimport numpy\nnumpy.intp().itemsize") == "4"
    if kernel == "beam":  # which these small boards would not need
        run("arrays.FEWEST_STATES = 1")
    module = f"'tilings.engines.frontier.arrays.{kernel}'"
    for call in KERNELS[kernel]:
        printed = run(f"sys.modules.pop({module}, None)\n{call}, {module} in sys.modules")
        assert printed == repr((native(call), True)), call


@pytest.mark.parametrize("fault", ["refused", "lost", "damaged"])
def test_a_call_goes_on_without_it_and_the_next_tries_again(run, page, server, faults, listing, fault):
    attempts = []

    def spoil(route):
        attempts.append(route.request.url)
        if fault == "lost":
            route.abort()
        else:
            route.fulfill(status=503 if fault == "refused" else 200, body="not this")

    page.context.route(f"**/{listing['parts'][2]}", spoil)
    assert run(f"{EAGER}{SMALL}, {SMALL}, {HAS_NUMPY}") == repr((native(SMALL), native(SMALL), False))
    assert len(attempts) == 1
    page.context.unroute_all()
    assert run(f"{SMALL}, {HAS_NUMPY}") == repr((native(SMALL), True))
    assert sum(path.endswith(listing["parts"][0]) for path in asked(server)) == 1 or fault == "damaged"
    faults[:] = [each for each in faults if "numpy" not in each]


def test_a_stalled_download_leaves_the_call_time_to_finish(run, page, listing):
    page.context.route(f"**/{listing['parts'][1]}", lambda route: None)  # never answered
    assert run(f"{EAGER}tl.count('12x12', 'L3', time_limit=5), {HAS_NUMPY}") == repr((native(SMALL), False))
    assert len(run.downloads) == 2


def test_loading_it_is_not_charged_to_the_memory_limit(run):
    code = """
from tilings import memory
from tilings.budget import Budget
before, budget = memory.in_use(), Budget(memory_limit=1)
arrays.fetch(budget)
budget.check("going on")
memory.in_use() - before > 5 * memory.MB
"""
    assert run(code) == "True"


def test_the_status_shows_the_download_and_then_the_time_left(page, listing):
    held = []
    page.context.route(f"**/{listing['parts'][2]}", lambda route: held.append(route))
    example = Example(page)
    with page.context.expect_event("request", lambda request: request.url.endswith(listing["parts"][2])):
        example.run("import tilings as tl\ntl.count('3x4x5', 'pentominoes:1')")
    figures = example.box.locator(".tl-status__figures")
    expect(example.status).to_have_text("Downloading NumPy…")
    expect(figures).to_contain_text(f"0.8 of {listing['size'] / 1e6:.1f} MB")
    held[0].continue_()
    expect(example.status).to_have_text("Counting in batches…")
    expect(figures).to_have_text(re.compile(r"^\d+% · [\d.]+ s · about \d+ (s|min) left$"))
