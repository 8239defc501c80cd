"""Run the benchmark, check that the answers agree, and write the data of the performance page."""

import argparse
import datetime
import json
import os
import platform
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

import tilings as tl
from site_scripts.benchmarks import compiled
from site_scripts.benchmarks.browser import measure_browser
from site_scripts.benchmarks.cases import (
    FRONTIER_RACES,
    GROWTH,
    LARGE_RACES,
    LARGEST_OCTAGON,
    MEMORY_RACES,
    MIXED,
    MIXED_PASSES,
    MIXED_SIDE,
    PUZZLE_RACES,
    RACES,
    REACH,
)
from site_scripts.benchmarks.contenders import use_only
from site_scripts.benchmarks.racing import absentees, measure, run_race
from site_scripts.benchmarks.standings import MATCHES
from tilings.budget import Budget
from tilings.formats.options import parse_problem
from tilings.geometry.grid import Shape
from tilings.solving.mixing import Mixer

RESULTS = Path(__file__).with_name("results.json")
_PEERS = (
    "numpy",
    "python-flint",
    "highspy",
    "xcover",
    "networkx",
    "ortools",
    "graphillion",
    "passagemath-combinat",
)
_GROUPS = {
    "frontier": FRONTIER_RACES,
    "puzzles": PUZZLE_RACES,
    "large": LARGE_RACES,
    "memory": MEMORY_RACES,
    "races": RACES,
}


def everyday_tasks(side: int) -> dict[str, float]:
    """CPU seconds for what should grow linearly with the board."""
    picture = "##" + (("." * side + "\n") * side)[2:]
    board = tl.board(picture)
    tiling = tl.solve(board)
    tasks: dict[str, Callable[[], object]] = {
        "Read a picture": lambda: tl.board(picture),
        "Solve, dominoes": lambda: tl.solve(board, method="matching"),
        "Draw as SVG": lambda: tl.draw(tiling).svg(),
        "Write JSON": lambda: tl.to_json(tiling),
    }
    return {name: min(_cpu_seconds(task) for _ in range(3)) for name, task in tasks.items()}


def measure_reach() -> list[tuple[str, str, float]]:
    """CPU seconds for each large call, without the `fast` extra."""
    use_only()
    names = {name: getattr(tl, name) for name in tl.__all__}
    return [(method, call, _cpu_seconds(partial(eval, call, names))) for method, call in REACH]


def settling(tiles: str, rules: str, side: int = MIXED_SIDE) -> dict[int, float]:
    """After so many passes of mixing, the share of the board under the shape that was commonest at first."""
    problem = parse_problem(f"{side}x{side}", tiles, rules)

    def shares(pieces: Iterable[tl.Piece]) -> Counter[Shape]:
        return Counter(problem.grid.normalise(piece.cells) for piece in pieces for _ in piece.cells)

    start = tl.solve(problem.asked)
    assert isinstance(start, tl.Tiling)
    mixer, commonest = Mixer(problem, start, Budget(), Random(1)), shares(start).most_common()[0][0]
    return {
        passes: shares(mixer.run((passes - before) * mixer.steps_a_pass))[commonest] / side**2
        for before, passes in pairwise([0, *MIXED_PASSES])
    }


def _cpu_seconds(task: Callable[[], object]) -> float:
    start = time.process_time()
    task()
    return time.process_time() - start


def _setting(python: str) -> dict[str, Any]:
    listed = json.loads(subprocess.check_output([python, "-m", "pip", "list", "--format=json"]))
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text() if cpuinfo.exists() else "")
    processor = model[1] if model else platform.machine()
    return {
        "date": datetime.date.today().isoformat(),
        "hardware": f"{processor}, {os.cpu_count()} cores, {platform.system()}",
        "python": platform.python_version(),
        "tilings": tl.__version__,
        "compiler": compiled.compiler_version(),
        "peers": {p["name"].lower(): p["version"] for p in listed if p["name"].lower() in _PEERS},
    }


def _print_standings(races: list[dict[str, Any]]) -> None:
    for match in MATCHES:
        if ratios := match.ratios(races):
            mean, goal = statistics.geometric_mean(ratios), f" (target {match.target})" * bool(match.target)
            print(f"{match.title}: geometric mean {mean:.2f}, least {min(ratios):.2f}{goal}")


def rewrite_group(group: str, python: str, site: Path, only: str = "") -> None:
    """Measure one group again, or its races whose titles hold `only`. The rest of the data is kept."""
    setting = _setting(python)
    absent, rivals = absentees(setting["peers"]), set[str]()
    results = json.loads(RESULTS.read_text("utf-8"))
    if group == "browser":
        results[group] = measure_browser(site)
    else:
        if not (chosen := [race for race in _GROUPS[group] if only in race.title]):
            sys.exit(f"No title in the group {group} holds {only!r}.")
        kept = {race["title"]: race for race in results.get(group, ())}
        kept |= {race.title: run_race(python, race, absent) for race in chosen}
        results[group] = [kept[race.title] for race in _GROUPS[group] if race.title in kept]
        rivals = {name for race in chosen for name in race.rivals}
    results.setdefault("apart", {})[group] = setting
    results["absent"] = {name: why for name, why in results["absent"].items() if name not in rivals}
    results["absent"] |= {name: why for name, why in absent.items() if name in rivals}
    _write(results)
    print(f"Wrote the group {group} to {RESULTS.name}.")


def _write(results: dict[str, Any]) -> None:
    RESULTS.write_text(json.dumps(results, indent=1, ensure_ascii=False) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="an interpreter that has the peers")
    parser.add_argument("site", type=Path, help="a built site that has the tutorial")
    parser.add_argument(
        "--only",
        help=f"run one group ({', '.join(_GROUPS)}), or the races whose titles hold this, and write nothing "
        "unless --group is given",
    )
    parser.add_argument(
        "--group",
        nargs="+",
        choices=[*_GROUPS, "browser"],
        help="run these groups, and write only their data",
    )
    parser.add_argument("--largest", action="store_true", help="also count O(6,6), which takes minutes")
    arguments = parser.parse_args()
    if arguments.group:
        if arguments.largest:
            parser.error("--largest needs a whole run")
        for group in arguments.group:
            rewrite_group(group, arguments.python, arguments.site, arguments.only or "")
        return
    python, only, start = arguments.python, arguments.only or "", time.monotonic()
    chosen = {
        group: [race for race in races if only == group or only in race.title]
        for group, races in _GROUPS.items()
    }
    if not any(chosen.values()):
        parser.error(f"no group is named {only!r}, and no race's title holds it")
    results = _setting(python)
    results["absent"] = absent = absentees(results["peers"])
    if not only:  # first, so that a missing browser does not waste a run
        results["browser"] = measure_browser(arguments.site)
    for group, races in chosen.items():
        results[group] = [run_race(python, race, absent) for race in races]
    _print_standings(results["frontier"])
    if only:
        return
    sizes = GROWTH | ({"words": [*GROWTH["words"], (6, LARGEST_OCTAGON)]} if arguments.largest else {})
    results["growth"] = {
        method: [{"size": size} | measure(python, "count", work) for size, work in works]
        for method, works in sizes.items()
    }
    results["settling"] = {", ".join(filter(None, each)): settling(*each) for each in MIXED}
    results["reach"] = measure_reach()
    results["linear"] = {side: everyday_tasks(side) for side in (100, 320)}
    results["minutes"] = (time.monotonic() - start) / 60
    _write(results)
    print(*absent.values(), f"Wrote {RESULTS.name} after {results['minutes']:.1f} minutes.", sep="\n")


if __name__ == "__main__":
    main()
