"""How many tilings there are, in all or up to symmetry."""

from collections.abc import Callable
from functools import partial
from math import gcd, log10, prod

from tilings import limits
from tilings.answers.outcomes import Count
from tilings.budget import Budget
from tilings.cover.encoding import area_is_possible, exact_cover, lacks_nothing
from tilings.cover.symmetries import composition, symmetries
from tilings.dispatch import strips
from tilings.dispatch.method import Method, choose, never, on_grid, on_polygon, plain_dominoes
from tilings.engines.frontier.counting import LONG, total_weight
from tilings.engines.symmetry import Permutation, burnside, conjugacy_classes, quotient
from tilings.errors import BadInput
from tilings.model import scaling
from tilings.model.cells import placement_of
from tilings.model.problem import with_cells
from tilings.model.residual import Residual
from tilings.model.weights import over_power
from tilings.proofs.finders.obstacles import part_proof
from tilings.proofs.finders.quick import quick_proof
from tilings.proofs.finders.shapes import shape_proof
from tilings.special import dissections, fault_free, tatami, torus
from tilings.special.dominoes import formula, kasteleyn, profile
from tilings.special.rhombi import boundary, lozenges, macmahon, words
from tilings.special.rhombi import symmetry as polygon_symmetry

Counter = Callable[..., int]
"""A function of a problem and a budget, and if its method `reduces`, a modulus."""

_EXPONENTIAL = ("frontier", "inclusion-exclusion", "trace")


def _by_frontier(problem: Residual, budget: Budget, modulus: int | None = None) -> int:
    if not area_is_possible(problem):
        return 0
    cover = exact_cover(problem, budget, listed=len(problem.region) <= LONG)
    group = symmetries(problem, budget) if problem.weights is None else ()
    return total_weight(cover, budget, group, modulus)


def _counter(method: Method[Counter], modulus: int | None) -> Counter:
    return partial(method.run, modulus=modulus) if method.reduces else method.run


def _by_best_method(problem: Residual, budget: Budget, modulus: int | None) -> int:
    return _counter(choose(METHODS, problem), modulus)(problem, budget)


def _without_faults(problem: Residual, budget: Budget, modulus: int | None = None) -> int:
    return fault_free.count(problem, budget, partial(_by_best_method, modulus=modulus))


def _is_hexagon(problem: Residual) -> bool:
    return on_polygon(problem, 3) or lozenges.is_hexagon(problem)


def _is_zonogon(problem: Residual) -> bool:
    return lozenges.is_hexagon(problem) if problem.on_grid else bool(problem.polygon.sides)


METHODS: tuple[Method[Counter], ...] = (
    Method(
        "formula",
        "dominoes on a rectangle, with no rules",
        lambda problem: problem.plain_dominoes and problem.on_rectangle,
        formula.count,
        reduces=True,
    ),
    Method(
        "formula",
        "tatami tilings of a square by monomers and dominoes, or of a rectangle by dominoes",
        tatami.applies,
        tatami.count,
        reduces=True,
    ),
    Method(
        "recurrence",
        "long rectangles, boxes and strips without holes",
        strips.applies,
        strips.count,
        strips.pays,
        reduces=True,
        weighs=True,
        dissects=True,
    ),
    Method("formula", "hexagons", _is_hexagon, partial(lozenges.counted, macmahon.count)),
    Method(
        "cuts",
        dissections.SCOPE,
        dissections.applies,
        dissections.count,
        dissections.pays,
        reduces=True,
        dissects=True,
    ),
    Method(
        "kasteleyn",
        kasteleyn.SCOPE,
        kasteleyn.applies,
        kasteleyn.count,
        weighs=True,
    ),
    Method(
        "profile", "dominoes on a flat board of squares, with no rules", plain_dominoes, profile.count, never
    ),
    Method(
        "inclusion-exclusion",
        "the rule fault-free alone, with unlimited supplies",
        fault_free.applies,
        _without_faults,
        fault_free.pays,
        reduces=True,
    ),
    Method("trace", torus.SCOPE, torus.applies, torus.count, weighs=True),
    Method("frontier", "grid boards", on_grid, _by_frontier, weighs=True, reduces=True),
    Method("words", "zonogons", _is_zonogon, partial(lozenges.counted, words.count)),
    Method("boundary", "octagons and boundary words", lambda problem: on_polygon(problem, 4), boundary.count),
)


def count_problem(
    problem: Residual,
    budget: Budget,
    method: str | None = None,
    up_to_symmetry: bool = False,
    modulus: int | None = None,
) -> tuple[int, str]:
    """The count, and the name of the method that counts the tilings as they lie: "proof" if none need run.

    With weights it is their total, times the problem's `scale` for its cells: see `count`.
    """
    if problem.is_finished:
        return int(lacks_nothing(problem) and modulus != 1), "proof"
    if (unasked := method in (None, "auto")) and scaling.applies(problem):
        return count_problem(scaling.scaled(problem).coarse, budget, None, up_to_symmetry, modulus)
    chosen = choose(METHODS, problem, method)
    if not problem.is_listed:
        if not area_is_possible(problem):
            return 0, "proof"
        in_reach = _is_in_reach(problem, chosen, up_to_symmetry)
        if unasked and not (in_reach and chosen.name == "formula") and shape_proof(problem, budget, in_reach):
            return 0, "proof"
        if not in_reach:
            with_cells(problem.board)
    budget.advice = _advice(problem, chosen)
    if unasked and chosen.name in _EXPONENTIAL and plainly_impossible(problem, budget):
        return 0, "proof"
    if up_to_symmetry:
        total = _classes(problem, chosen, budget, modulus)
    else:
        total = _counter(chosen, modulus)(problem, budget)
    return total % modulus if modulus else total, chosen.name


def count(
    problem: Residual,
    budget: Budget,
    method: str | None = None,
    up_to_symmetry: bool = False,
    modulus: int | None = None,
) -> Count:
    """The verb. With weights, it adds up the tilings' weights."""
    if problem.weights is None:
        total, name = count_problem(problem, budget, method, up_to_symmetry, modulus)
        return Count(problem.asked, total, name, up_to_symmetry, modulus)
    if up_to_symmetry:
        raise BadInput(
            "the tilings of one class may differ in weight: leave out the weights, or the symmetry"
        )
    area, denominator = problem.asked.area, problem.weights.denominator
    if modulus and gcd(denominator, modulus) > 1:
        raise BadInput(
            "a weight's denominator shares a factor with the modulus: use whole weights, or a prime"
        )
    if not modulus and area_is_possible(problem):
        limits.digits_at_most(problem.units(area) * log10(denominator))
    total, name = count_problem(problem, budget, method, modulus=modulus)
    total *= prod(problem.scaled_weight(placement_of(each)) for each in problem.placed)
    if modulus:
        remainder = total * pow(problem.scale(area, modulus), -1, modulus) % modulus
        return Count(problem.asked, remainder, name, modulus=modulus)
    return Count(problem.asked, total and over_power(total, denominator, problem.units(area)), name)


def _is_in_reach(problem: Residual, chosen: Method[Counter], up_to_symmetry: bool) -> bool:
    """Whether a formula or a recurrence counts a board without its cells."""
    by_formula = chosen.name == "formula" and not up_to_symmetry
    if by_formula and (problem.rules or min(problem.box[2:]) <= formula.WIDEST):
        return True
    return strips.applies(problem) and chosen.name in ("formula", "recurrence")


def _classes(problem: Residual, chosen: Method[Counter], budget: Budget, modulus: int | None) -> int:
    """By Burnside's lemma. It divides by the group's order, so a modulus is multiplied by that first."""
    if not problem.on_grid or (lozenges.is_hexagon(problem) and chosen.name in ("formula", "words")):
        return polygon_symmetry.count(lozenges.as_polygon(problem), budget, chosen.run)
    if not problem.has_shapes:
        return dissections.classes(problem, budget)
    if strips.counts_classes(problem) and chosen.name in ("formula", "recurrence"):
        return strips.count(problem, budget, modulus, up_to_symmetry=True)
    group = symmetries(problem, budget)
    classes = conjugacy_classes(group, composition(problem, group))
    modulus = modulus and modulus * len(group)
    return burnside(classes, partial(_fixed, problem, _counter(chosen, modulus), modulus, group[0]), budget)


def _fixed(
    problem: Residual,
    count_all: Counter,
    modulus: int | None,
    identity: Permutation,
    symmetry: Permutation,
    budget: Budget,
) -> int:
    if symmetry == identity or not area_is_possible(problem):
        return count_all(problem, budget)
    return total_weight(quotient(exact_cover(problem, budget), symmetry, budget), budget, (), modulus)


def plainly_impossible(problem: Residual, budget: Budget) -> bool:
    """Whether an area, a colouring or a theorem gives 0 at once, however wide the board is."""
    if quick_proof(problem, budget):
        return True
    if problem.gaps or problem.on_rectangle:
        return False
    return part_proof(problem, problem.parts()) is not None


def _advice(problem: Residual, chosen: Method[Counter]) -> str:
    usual = choose(METHODS, problem)
    if usual is not chosen:
        return f"the method {usual.name}"
    if chosen.name == "recurrence":
        return strips.ADVICE
    if chosen.name not in ("frontier", "trace", "cuts"):
        return "a smaller board"
    return f"{less_work(problem)}, or solve if one tiling is enough"


def less_work(problem: Residual) -> str:
    """What would most help the frontier, whose work is exponential in the width and linear in the length."""
    short, long = sorted(problem.box[2:])
    narrow = short <= 2 or long.bit_length() > short
    board = "a shorter board" if narrow else "a narrower board (the work is exponential in its width)"
    return board + " or fewer tiles" * (len(problem.tiles) > 1)
