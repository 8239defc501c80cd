"""The performance page, from the data that `make bench` wrote."""

import json
import math
from collections.abc import Callable
from statistics import geometric_mean
from typing import Any

from markupsafe import Markup

from site_scripts.benchmarks import standings
from site_scripts.blocks import axes, figure, table
from site_scripts.paths import ROOT
from site_scripts.plots import INK

RESULTS = json.loads((ROOT / "site_scripts/benchmarks/results.json").read_text("utf-8"))
MEMORY_TARGET = 1.5
NUMPY_MEMORY_TARGET = 3  # times less than without
BROWSER_TARGET = 20
BROWSER_NUMPY_TARGET = 3  # times as fast as without, as a geometric mean
_OUR_OTHER_WAY = dict.fromkeys(["count", "solve"], "one process, pure Python") | {
    "count, with NumPy": "one process, with NumPy",
    **dict.fromkeys(["count alone", "count alone, with NumPy"], "our count of them"),
    "plain sweep": "our frontier method",
    **dict.fromkeys(["most", "fewest"], "our default, which waits for a readable proof"),
}
_PLAIN_METHODS = {
    "backtracker": "C++ backtracker",
    "skyline": "plain skyline search",
    "coupling": "plain coupling from the past",
}
_GROUPS = {
    "frontier": "The races against the C++ frontier",
    "puzzles": "The puzzles",
    "large": "The races on large boards",
    "races": "The races side by side",
    "memory": "The peaks with NumPy",
    "browser": "The times in the browser",
}
_FRONTIER_COLUMNS = {
    "count, with NumPy": "With NumPy",
    "count, loading NumPy": "With its import",
    "count": "Without NumPy",
    "compiled": "C++",
}

# What each method should need, up to a constant, as a function of the side n.
_MODELS: dict[str, tuple[str, str, Callable[[int], float]]] = {
    "kasteleyn": ("squares with two holes", "n^5", lambda n: n**5),
    "formula": ("squares", "n^{5.2}", lambda n: n**5.2),
    "frontier": ("squares by dominoes and monomers", "n^2 2^n", lambda n: n * n * 2**n),
    "words": ("O(n, n)", "n^2 (3n)! / n!^3", lambda n: n * n * math.comb(3 * n, n) * math.comb(2 * n, n)),
}


def _time(seconds: float) -> Markup:
    text = f"{_rounded(seconds * 1000)} ms" if seconds < 1 else f"{_rounded(seconds)} s"
    return Markup('<span style="white-space: nowrap">{}</span>').format(text)


def _rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,g}"


def _write_out(axis: Any) -> None:
    """Label a logarithmic axis without exponents, which are too small to read on a phone."""
    axis.set_major_formatter("{x:,g}")
    axis.set_minor_formatter("")


def _verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def _pairs(group: str = "races") -> list[tuple[dict[str, Any], str, dict[str, Any]]]:
    return [(race, name, rival) for race in RESULTS[group] for name, rival in race["rivals"].items()]


def _rival_name(contender: str) -> str:
    return (_OUR_OTHER_WAY | _PLAIN_METHODS).get(contender, contender.partition(",")[0])


def _ratio(race: dict[str, Any], rival: dict[str, Any]) -> str:
    """A rival that did not finish gives only a lower bound."""
    return "over\u00a0" * (rival["answer"] is None) + _rounded(rival["seconds"] / race["ours"]["seconds"])


def _listed(names: list[str]) -> str:
    """Titles may hold commas, and "and" too."""
    return "; ".join(names)


def setting() -> str:
    """When, where and against what, and who could not take part."""
    versions = [f"{name} {version}" for name, version in RESULTS["peers"].items()]
    versions += [f"`{RESULTS['compiler']}`"] if RESULTS["compiler"] else []
    absent = "".join(f" **{reason}**" for reason in RESULTS["absent"].values())
    apart = "".join(
        f" {_GROUPS[group]} were last measured apart, on {each['date']}, with Tilings {each['tilings']}"
        + (f", on {each['hardware']}" if each["hardware"] != RESULTS["hardware"] else "")
        + (f" and Python {each['python']}." if each["python"] != RESULTS["python"] else ".")
        for group, each in RESULTS.get("apart", {}).items()
    )
    return (
        f"Measured on {RESULTS['date']}, on {RESULTS['hardware']}, with Python {RESULTS['python']}, "
        f"Tilings {RESULTS['tilings']}, {', '.join(versions)} and Chromium {RESULTS['browser']['version']}. "
        f"The run took {RESULTS['minutes']:.0f} minutes.{apart}{absent}"
    )


def _outcome(match: standings.Match) -> str:
    """Whether we are faster on the whole, and the races that go the other way."""
    if not (ratios := match.ratios(RESULTS["frontier"])):
        return f"the outcome is unknown. {RESULTS['absent'][match.rival]}"
    ahead = geometric_mean(ratios) >= 1
    others = [race["title"] for race, ratio in zip(RESULTS["frontier"], ratios) if (ratio >= 1) != ahead]
    usual, unusual = ("faster", "slower") if ahead else ("slower", "faster")
    if not others:
        return f"we are **{usual}** on every count."
    return f"we are **{usual}** on the whole, but {unusual} on {_listed(others)}."


def wins_and_losses() -> str:
    """The outcomes in words."""
    peers = [
        (race, name, rival["seconds"] < race["ours"]["seconds"])
        for race, name, rival in _pairs()
        if name != "yardstick" and name not in _OUR_OTHER_WAY
    ]
    lost = [f"{_rival_name(name)} (*{race['title']}*)" for race, name, is_lost in peers if is_lost]
    return (
        f"- Against C++, with the `fast` extra, {_outcome(standings.WITH_NUMPY)}\n"
        f"- Against C++, without it, {_outcome(standings.WITHOUT_NUMPY)}\n"
        f"- Against other packages, without it, we are faster in "
        f"**{len(peers) - len(lost)} of {len(peers)}** races."
        + (f" We lose to {_listed(lost)}." if lost else "")
        + f"\n- On puzzles, {_puzzle_outcome()}"
    )


def _puzzle_outcome() -> str:
    """Against the plain methods, and not against ourselves."""
    raced = [
        (f"the {_rival_name(name)} (*{race['title']}*)", rival["seconds"] < race["ours"]["seconds"])
        for race, name, rival in _pairs("puzzles")
        if name in _PLAIN_METHODS
    ]
    lost = [words for words, is_lost in raced if is_lost]
    return f"we are faster than the usual method in **{len(raced) - len(lost)} of {len(raced)}** races." + (
        f" We lose to {_listed(lost)}." if lost else ""
    )


def frontier_standings() -> Markup:
    """The frontier's races taken together."""
    rows = []
    for match in standings.MATCHES:
        if ratios := match.ratios(RESULTS["frontier"]):
            goal = ""
            if match.target:
                goal = "{}, worst\u00a0{}:\u00a0{}".format(*match.target, _verdict(match.is_met(ratios)))
            rows.append((match.title, _rounded(geometric_mean(ratios)), _rounded(min(ratios)), goal))
        else:
            rows.append((match.title, "not raced", "", ""))
    caption = "How many times as fast we are: the geometric mean of the counts below, and the worst of them."
    return table(["Comparison", "Mean", "Worst", "Target"], rows, caption)


def frontier_times() -> Markup:
    """Each contender's time for each of the frontier's races."""
    rows = []
    for race in RESULTS["frontier"]:
        field = standings.entrants(race)
        times = [
            _time(field[name]["seconds"]) if name in field else "not raced" for name in _FRONTIER_COLUMNS
        ]
        rows.append((race["title"], *times))
    return table(["Count", *_FRONTIER_COLUMNS.values()], rows)


def races(group: str = "races") -> Markup:
    """Every comparison of a group."""
    rows = []
    for race, name, rival in _pairs(group):
        ours, target = race["ours"]["seconds"], rival["target"]
        ratio = rival["seconds"] / ours
        goal = f"{target}:\u00a0{_verdict(ratio >= target)}" if target else ""
        theirs = _time(rival["seconds"])
        if rival["answer"] is None:
            theirs = Markup("stopped after {}").format(theirs)
        rows.append((race["title"], _rival_name(name), _ratio(race, rival), goal, _time(ours), theirs))
    return table(["Work", "Rival", "Ratio", "Target", "Our time", "Its time"], rows)


def against_peers() -> Markup:
    """The ratios against other packages."""
    bars = [
        (
            f"{race['title'].split(' (')[0]}: {_rival_name(name)}",
            rival["seconds"] / race["ours"]["seconds"],
            _ratio(race, rival),
        )
        for race, name, rival in _pairs()
        if name != "yardstick" and name not in _OUR_OTHER_WAY
    ]
    ax = axes(5.6, 0.47 * len(bars) + 0.8)
    places = [-number for number in range(len(bars))]
    drawn = ax.barh(places, [ratio - 1 for _, ratio, _ in bars], left=1, log=True, height=0.3)
    ax.bar_label(drawn, [label for _, _, label in bars], padding=3, fontsize=11)
    for place, (name, _, _) in zip(places, bars):
        ax.annotate(name, (1, place + 0.2), (3, 1), textcoords="offset points", fontsize=11)
    ratios = [ratio for _, ratio, _ in bars]
    ax.set(xlabel="times as fast as the peer", yticks=[], ylim=(0.5 - len(bars), 0.8))
    ax.set_xlim(min([ratio / 10 for ratio in ratios if ratio < 1], default=1), 6 * max(ratios))
    _write_out(ax.xaxis)
    return figure(ax, alt="A bar for each ratio against another package; the table below has the numbers.")


def memory_with_numpy() -> Markup:
    """Peak memory of a large frontier, with NumPy and without."""
    rows = []
    for race in RESULTS["memory"]:
        ours, pure = race["ours"]["peak_mb"], race["rivals"]["count"]["peak_mb"]
        verdict = _verdict(ours * NUMPY_MEMORY_TARGET <= pure)
        rows.append((race["title"], round(ours), round(pure), f"{ours / pure:.2f}", verdict))
    return table(["Work", "With NumPy, MB", "Without, MB", "Ratio", f"At most 1/{NUMPY_MEMORY_TARGET}"], rows)


def memory() -> Markup:
    """Peak memory beside the yardstick's."""
    rows = []
    for race, name, rival in _pairs():
        if name == "yardstick":
            ours, theirs = race["ours"]["peak_mb"], rival["peak_mb"]
            verdict = _verdict(ours <= MEMORY_TARGET * theirs)
            rows.append((race["title"], round(ours), round(theirs), f"{ours / theirs:.2f}", verdict))
    return table(["Work", "Ours, MB", "Yardstick, MB", "Ratio", f"At most {MEMORY_TARGET}"], rows)


def growth(method: str) -> Markup:
    """Time and memory by size, and the curve that the method should follow."""
    boards, formula, model = _MODELS[method]
    runs = RESULTS["growth"][method]
    sizes, times = [run["size"] for run in runs], [run["seconds"] for run in runs]
    canvas = axes(height=2.7).figure
    canvas.clear()
    ax, beside = canvas.subplots(1, 2)
    ax.plot(sizes, times, marker="o")
    expected = [times[-1] * model(n) / model(sizes[-1]) for n in sizes]
    ax.plot(sizes, expected, color=INK, linestyle="--", linewidth=1)
    beside.plot(sizes, [run["peak_mb"] for run in runs], marker="s", color="C1")
    ax.set(yscale="log", xlabel="side n", ylabel="seconds")
    _write_out(ax.yaxis)
    beside.set(xlabel="side n", ylabel="peak MB", ylim=(0, None))
    for each in (ax, beside):
        each.locator_params(axis="x", integer=True, nbins=5)
    caption = (
        f"`{method}` on {boards}, against ${formula}$. At n = {sizes[-1]}: "
        f"{_time(times[-1])}, and a peak of "
        f"{runs[-1]['peak_mb']:,.0f} MB."
    )
    return figure(ax, caption, alt=f"Time and memory of {method} by size.")


def linear() -> Markup:
    """Tasks that should cost the same for each cell."""
    (small, quick), (large, slow) = RESULTS["linear"].items()
    return table(
        ["Task", f"{small} × {small}", f"{large} × {large}", "Ratio"],
        [(task, _time(quick[task]), _time(slow[task]), _rounded(slow[task] / quick[task])) for task in quick],
        f"The larger board has {(int(large) / int(small)) ** 2:.2f} times as many cells.",
    )


def browser() -> Markup:
    """Calls in the browser, against its cold start."""
    cold = RESULTS["browser"]["cold_start"]
    return table(
        ["First run of", "Time", "Share of the cold start", f"Under 1/{BROWSER_TARGET}"],
        [
            (title, _time(seconds), f"1/{cold / seconds:.0f}", _verdict(seconds * BROWSER_TARGET < cold))
            for title, seconds in RESULTS["browser"]["calls"].items()
        ],
        f"The cold start, from a server on the same machine, took {_time(cold)}.",
    )


def browser_counts() -> Markup:
    """Large counts in the browser, without NumPy and with it."""
    counts = RESULTS["browser"]["counts"]
    first, later = (
        geometric_mean(each["without"] / each[way] for each in counts) for way in ("fetching", "loaded")
    )
    return table(
        ["Count", "Without NumPy", "Fetching it", "Once it is there"],
        [
            (each["title"], *(_time(each[way]) for way in ("without", "fetching", "loaded")))
            for each in counts
        ],
        f"As a geometric mean, a count that fetches NumPy is {first:.1f} times as fast as one without "
        f"(target\u00a0{BROWSER_NUMPY_TARGET}:\u00a0{_verdict(first >= BROWSER_NUMPY_TARGET)}), and a later "
        "one "
        f"{later:.1f} times. The server was on the same machine.",
    )


def settling() -> Markup:
    """How the share of one shape settles as a tiling is mixed."""
    shares = RESULTS["settling"]
    rows = [(tiles, *(f"{share:.0%}" for share in after.values())) for tiles, after in shares.items()]
    return table(["Passes", *next(iter(shares.values()))], rows)


def reach() -> Markup:
    """A large call for each method."""
    rows = [(_time(seconds), f"`{call}`", method) for method, call, seconds in RESULTS["reach"]]
    return table(["Time", "Call", "Method"], rows)
