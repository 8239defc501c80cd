"""The next step for a player, by the simplest reasoning that gives one, with its reason."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tilings.bit_sets import members
from tilings.budget import Budget
from tilings.errors import BadInput
from tilings.games.flooring import Deduction, Floor, Quota, State
from tilings.games.tomoku.deduction import AXES, floor_under, line_name
from tilings.games.tomoku.puzzle import Puzzle
from tilings.geometry.grid import Cell, Placement

_SOLUTIONS_COMPARED = 50
_MOST_REASONS = 3


class Case(NamedTuple):
    """A supposition that fails. `chain` is the mat supposed, then those it forces; `cells` is where."""

    text: str
    chain: list[Placement]
    cells: list[Cell]


class Hint(NamedTuple):
    """Lay `mat`, or lift it if `kind` is "mistake". The other kinds are "direct", "trial" and "search"."""

    kind: str
    mat: Placement
    text: str
    cells: list[Cell]
    cases: Sequence[Case] = ()


def hint(puzzle: Puzzle, mats: Sequence[Placement], budget: Budget) -> Hint:
    """What to do next on an unfinished floor, whose mats are given in the order in which they were laid."""
    floor = floor_under(puzzle.rows, puzzle.columns)
    laid = sum(floor.bit[mat] for mat in mats)
    solution = next(floor.completions(floor.bare.plus(laid), budget), None)
    if solution is None:
        return _mistake(floor, laid, budget)
    if solution == laid:
        raise BadInput("the floor is finished, so there is nothing to hint at")
    last = mats[-1][0] if mats else (0, 0)
    for reasoning in (floor_under(puzzle.rows, puzzle.columns, with_crossings=False), floor):
        if found := _direct(reasoning, laid, last):
            return found
    trials = _trials(floor, laid, solution, budget)
    if found := min(trials, key=lambda trial: sum(len(case.chain) for case in trial.cases), default=None):
        return found
    mat = floor.listed(solution & ~laid)[0]
    text = "No short argument settles any cell. A full search finishes the floor with this mat."
    return Hint("search", mat, text, list(mat))


def _direct(floor: Floor, laid: int, near: Cell) -> Hint | None:
    """A mat that one quota forces: the one that needs the fewest other clues, and then the nearest."""
    full = [quota for quota in floor.quotas if (quota.mats & laid).bit_count() == quota.most]
    blocked = closed = laid
    for quota in full:
        closed |= quota.mats
        if quota.kind == "cell":
            blocked |= quota.mats  # plain to see, so it needs no sentence
    found = []
    for quota in floor.quotas:
        free = quota.mats & ~closed
        if free and (quota.mats & laid).bit_count() + free.bit_count() == quota.least:
            grounds = _grounds(quota.mats & closed & ~blocked, full)
            for mat in floor.listed(free):
                distance = abs(mat[0][0] - near[0]) + abs(mat[0][1] - near[1])
                found.append(((len(grounds), distance), mat, quota, grounds))
    if not found:
        return None
    _, mat, quota, grounds = min(found, key=lambda option: option[0])
    forced = _why_forced(quota, (quota.mats & ~closed).bit_count(), floor)
    return Hint("direct", mat, " ".join([forced, *_why_ruled_out(grounds)]), _where_to_look(quota, floor))


def _grounds(mats: int, full: Sequence[Quota]) -> list[Quota]:
    """Full quotas that between them rule out `mats`."""
    grounds = []
    for quota in full:
        if quota.mats & mats:
            grounds.append(quota)
            mats &= ~quota.mats
    return grounds


def _trials(floor: Floor, laid: int, solution: int, budget: Budget) -> Iterator[Hint]:
    """A hint for each cell at which every mat but the solution's leads directly to a contradiction."""
    state = floor.propagate(floor.bare.plus(laid))
    assert state is not None
    for cell, covering in budget.watch(floor.covering.items(), "looking for a hint", every=1):
        cases = []
        for wrong in members(covering & state.undecided & ~solution):
            if not (case := _refutation(floor, state, wrong, f"With {_mat_name(floor.mats[wrong], cell)}")):
                break
            cases.append(case)
        else:
            if cases:
                (mat,) = floor.listed(covering & solution)
                name = _mat_name(mat, cell)
                text = f"Try each mat that is still possible on the marked cell: only {name} works."
                yield Hint("trial", mat, text, [cell], cases)


def _mistake(floor: Floor, laid: int, budget: Budget) -> Hint:
    """A mat to lift: of those that the nearest solution lacks, the quickest to refute."""
    candidates = islice(floor.completions(floor.bare, budget), _SOLUTIONS_COMPARED)
    solution = max(candidates, key=lambda other: (other & laid).bit_count(), default=None)
    if solution is None:
        raise BadInput("no tatami floor has these clues")
    sound = floor.bare.plus(laid & solution)
    wrong = list(members(laid & ~solution))
    cases = [case for mat in wrong if (case := _refutation(floor, sound, mat, "With this mat"))]
    case = min(cases, key=lambda case: len(case.chain), default=None)
    mat = case.chain[0] if case else floor.mats[wrong[0]]
    text = "The floor cannot be finished as it lies. Lift the marked mat."
    return Hint("mistake", mat, text, list(mat), [case] if case else [])


def _refutation(floor: Floor, state: State, mat: int, opening: str) -> Case | None:
    """How laying a mat fails, if direct conclusions show it."""
    supposed = state.plus(1 << mat)
    # Working outward from the mat finds the nearest trouble; reading every quota finds any that is left.
    for changed in (1 << mat, 0):
        steps: list[Deduction] = []
        if not floor.propagate(supposed, changed, steps):
            break
    else:
        return None
    broken = steps.pop().quota
    laid = supposed.laid | sum(step.laid for step in steps)
    exceeded = (broken.mats & laid).bit_count() > broken.most
    # Walk back from the broken quota, and keep only the mats that led to it.
    causes, chain = broken.mats & (laid if exceeded else ~laid), []
    for step in reversed(steps):
        if (step.laid | step.ruled_out) & causes:
            chain += floor.listed(step.laid & causes)
            causes |= step.quota.mats & (~laid if step.laid else laid)
    more = "one more is" if len(chain) == 1 else f"{len(chain)} more are"
    forced = f"{more} forced, and then " if chain else ""
    text = f"{opening}, {forced}{_why_broken(broken, exceeded)}."
    return Case(text, [floor.mats[mat], *reversed(chain)], _where_to_look(broken, floor))


# Quotas in a player's words, where a monomer is a square mat and a dimer a long one.


def _mat_name(mat: Placement, seen_from: Cell) -> str:
    if len(mat) == 1:
        return "a square mat"
    ends = ("to the right", "to the left") if mat[0][0] == mat[1][0] else ("downward", "upward")
    return f"a long mat {ends[mat.index(seen_from)]}"


def _where_to_look(quota: Quota, floor: Floor) -> list[Cell]:
    if quota.kind == "cell":
        return [quota.place]
    return sorted({cell for mat in floor.listed(quota.mats) for cell in mat})


def _why_forced(quota: Quota, missing: int, floor: Floor) -> str:
    """Why a quota that lacks `missing` mats, and has just as many places left, takes them all."""
    if quota.kind == "cell":
        return "Only one mat can still cover the marked cell."
    if quota.kind == "corner":
        return (
            "Four mats would meet in the middle of the marked cells unless one long mat covers two of them, "
            "and only one such mat still fits."
        )
    places = "only one place is" if missing == 1 else f"only {missing} places are"
    reason = f"{_demand(quota)}: {missing} {'is' if missing == 1 else 'are'} missing, and {places} left."
    if quota.kind != "crossings":
        return reason
    axis, line = quota.place
    clue = {other.kind: other.most for other in floor.quotas if other.place == quota.place}
    own = clue["monomers"] + 2 * clue["dimers"]
    length = floor.region.box.height if axis else floor.region.box.width
    before = f" and it shares {length - own - quota.most} with the {AXES[axis]} before" if line else ""
    return f"Of the {length} cells of {line_name(axis, line)}, its clue covers {own}{before}. {reason}"


def _why_ruled_out(full: Sequence[Quota]) -> list[str]:
    """Which lines take no more mats of some kind: a sentence each, or one for all if they are many."""
    if len(full) > _MOST_REASONS:
        counts = "Clues and crossing counts" if any(quota.kind == "crossings" for quota in full) else "Clues"
        return [f"{counts} that are already met rule out the rest."]
    return [_demand(quota) + (", and has no room for more." if quota.most else ".") for quota in full]


def _why_broken(quota: Quota, exceeded: bool) -> str:
    if quota.kind == "cell":
        return "two mats would overlap" if exceeded else "a cell would be left that no mat can cover"
    if quota.kind == "corner":
        return "four mats would meet at a point"
    line, amount = line_name(*quota.place), "many" if exceeded else "few"
    if quota.kind == "crossings":
        return f"{line} would share too {amount} mats with the next (it shares {_mats(quota)})"
    return f"{line} would get too {amount} (it takes {_mats(quota)})"


def _demand(quota: Quota) -> str:
    line = line_name(*quota.place)
    if quota.kind == "crossings":
        return f"By its crossing count, {line} shares {_mats(quota)} with the next"
    return f"{line.capitalize()} takes {_mats(quota)}"


def _mats(quota: Quota) -> str:
    along, across = ("vertical", "horizontal") if quota.place[0] else ("horizontal", "vertical")
    shape = {"monomers": "square", "dimers": along, "crossings": across}[quota.kind]
    return f"{quota.most or 'no'} {shape} mat{'s' * (quota.most != 1)}"
