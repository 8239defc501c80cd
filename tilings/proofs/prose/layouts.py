"""How to lay a pattern out on the board: the first sentence of a proof with weights.

A pattern that follows the lines of its grid is described by those, and any other by coordinates.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from operator import itemgetter

from tilings.geometry.grid import Cell
from tilings.model.residual import Residual
from tilings.proofs.patterns import Pattern
from tilings.proofs.periods import BLOCKS, Period, block_sign, diagonals
from tilings.proofs.prose.words import MOST_LISTED, cell_noun, counted, every, listed, remainder

_MOST_SPELLED_OUT = 64  # cells
_AXES = ("layer", "row", "column")
_LINES_OF_SQUARES: Mapping[tuple[int, ...], str] = {
    (1, 0): "row",
    (0, 1): "column",
    (1, 1): "diagonal that rises to the right",
    (-1, 1): "diagonal that falls to the right",
}


def shade_names(pattern: Pattern) -> tuple[str, str]:
    """What to call the dark cells and the light ones."""
    return pattern.problem.grid.words.shades if pattern.is_chessboard else ("shaded", "unshaded")


def shading(pattern: Pattern) -> str:
    """Which cells are dark."""
    problem, period, noun = pattern.problem, pattern.period, cell_noun(pattern.problem)
    if pattern.is_chessboard:
        return problem.grid.words.chessboard + _seams(problem)
    shaded = [cell for cell in problem.region if pattern.weight(cell) == pattern.shade]
    if period is None or len(shaded) <= 3:
        if len(shaded) > MOST_LISTED:
            return f"Shade the {len(shaded)} {noun}s shown in the picture, the first of which is {shaded[0]}."
        return f"Shade the {noun}{'s' * (len(shaded) > 1)} {listed(shaded)}."

    def goes_by(key: Callable[[Cell], int]) -> bool:
        return shaded == [cell for cell in problem.region if key(cell) == key(shaded[0])]

    if period == BLOCKS and goes_by(block_sign):
        return (
            f"Cut space into blocks of 2 by 2 by 2 {noun}s, one of which runs from (0, 0, 0) to (1, 1, 1). "
            f"Shade the block that holds {shaded[0]}, and go on so that blocks that share a face differ."
        )
    for axis, line in enumerate(_AXES[1:]):  # round a wrapped board, one line alone is periodic too
        if problem.grid.wraps and goes_by(itemgetter(axis)):
            return f"Shade {line} {shaded[0][axis]}."
    firsts = list(period.firsts(shaded).values())
    which = _one_colour(problem, period, firsts[0]) if len(firsts) == 1 else None
    if not which and problem.grid.origins[1:] and period in diagonals(period.size):
        # A slanting row holds triangles of both kinds, and so two of the period's colours.
        axis, way = (2, "rises") if period == diagonals(period.size)[0] else (1, "falls")
        apart, lane = period.size // 2, problem.grid.directions[axis].key
        if goes_by(lambda cell: lane(cell)[0] % apart):
            line = f"line of {noun}s that {way} to the right"
            which = f"{every(apart)} {line}, including the one through {shaded[0]}"
    which = which or f"the {noun}{'s' * (len(firsts) > 1)} {listed(firsts)}, and {_repeat(problem, period)}"
    return f"Shade {which}.{_seams(problem)}"


def _line(problem: Residual, period: Period) -> str | None:
    """What to call the lines of one colour, if the period has such."""
    lines = _LINES_OF_SQUARES if problem.grid.is_square else problem.grid.words.lines
    return lines.get(period.factors(problem.grid.dimension) or ())


def _one_colour(problem: Residual, period: Period, first: Cell) -> str | None:
    """The cells that have the colour of the first, if there is a plain way to say which they are."""
    noun, factors = cell_noun(problem), period.factors(len(first))
    start = "starting with" if problem.on_rectangle and not period.shift else "including"
    if factors and (line := _line(problem, period)):
        which = f"{line} {first[factors.index(1)]}" if line in _AXES else f"the one through {first}"
        return f"{every(period.size)} {line}, {start} {which}"
    if factors:
        rule = f"{_formula(factors)} is {remainder(period.colour(first), period.size)}"
        if _parts_neighbours(problem, period):
            return f"one {noun} in three, so that no two of them touch: those for which {rule}"
        return f"the {noun}s {'whose' if _formula(factors) in _AXES else 'for which'} {rule}"
    if period.is_slanted:
        return None
    if problem.grid.is_square:
        return f"{every(period.width)} cell of {every(period.height)} row, {start} {first}"
    axes = zip(_AXES[-len(first) :], first, period.repeats(len(first)))
    rules = {axis: remainder(place, length) for axis, place, length in axes if length > 1}
    rule, *others = set(rules.values())
    if not others:
        return f"the {noun}s whose {listed(rules)} are each {rule}"
    return f"the {noun}s {listed(f'whose {axis} is {rule}' for axis, rule in rules.items())}"


def _parts_neighbours(problem: Residual, period: Period) -> bool:
    """Whether these are three colours that differ across every side, on a grid where two cannot."""
    grid, colour = problem.grid.plane, period.colour
    around = grid.neighbours(origin := grid.origins[0])
    return period.size == 3 and not grid.is_bipartite and colour(origin) not in map(colour, around)


def colouring(problem: Residual, period: Period) -> str:
    """Every colour of a cyclic period."""
    noun, factors, colours = cell_noun(problem), period.factors(problem.grid.dimension), period.size
    assert factors is not None
    how = f"the {noun}s with {colours} colours"
    if problem.grid.is_square:
        how = f"the {'diagonal' if all(factors) else _formula(factors)}s with {colours} colours in turn"
    elif _parts_neighbours(problem, period):
        how += ", so that any two that touch differ"
    return (
        f"Colour {how}: a {noun}'s colour is the remainder when {_its(factors)} is divided by "
        f"{colours}.{_seams(problem)}"
    )


def numbering(pattern: Pattern) -> str:
    """Which number goes in each cell. With a period, the board may be of any size."""
    problem, period, noun = pattern.problem, pattern.period, cell_noun(pattern.problem)
    written = problem.area - pattern.sizes.get(0, 0)
    if len(pattern.sizes) == 1:
        return f"Write {next(iter(pattern.sizes))} in every {noun}."
    if period and written > 6:
        return _repeated_numbers(pattern, period) + _seams(problem)
    # Among squares, # keeps the place of a missing cell.
    every_cell = _block(*problem.box) if problem.grid.is_square else problem.region
    cells = list(islice(every_cell, _MOST_SPELLED_OUT + 1))
    if written > MOST_LISTED and len(cells) <= _MOST_SPELLED_OUT:
        order = "layer by layer and row by row" if problem.grid.dimension > 2 else "row by row"
        numbers = _in_rows({cell: pattern.weight(cell) if cell in problem.region else "#" for cell in cells})
        return f"Write these numbers in the {noun}s, {order}: {numbers}."
    if written > 3 * MOST_LISTED:
        return f"Write in each {noun} the number shown in the picture."
    places = _places(pattern, sorted(pattern.weights))
    return f"Write {places}{'; and 0 everywhere else' * (0 in pattern.sizes)}."


def _repeated_numbers(pattern: Pattern, period: Period) -> str:
    problem, noun = pattern.problem, cell_noun(pattern.problem)
    value = {period.colour(cell): pattern.weight(cell) for cell in pattern.firsts}
    numbers = [value.get(colour, 0) for colour in range(period.size)]
    factors, is_short = period.factors(problem.grid.dimension), period.size <= MOST_LISTED
    if pattern.is_chessboard and problem.grid.origins[1:]:
        odd, even = problem.grid.words.shades
        return f"Write {numbers[0]} in the {even} {noun}s, and {numbers[1]} in the {odd} ones."
    if is_short and (line := _line(problem, period)) in _AXES:
        return f"Fill the {line}s with the numbers {listed(numbers)} in turn, starting with {line} 0."
    if is_short and factors and not problem.grid.origins[1:]:
        return (
            f"In each {noun}, divide {_its(factors)} by {period.size}. For the remainders "
            f"{listed(range(period.size))}, write the numbers {listed(numbers)}."
        )
    if problem.grid.is_square and period.height > 1 and period.size <= _MOST_SPELLED_OUT:
        corner, repeat = problem.box[:2], _repeat(problem, period)
        rows = _in_rows({cell: numbers[period.colour(cell)] for cell in _block(*corner, *period[:2])})
        return f"Write numbers in the cells: start with the rows {rows} at {corner}, and {repeat}."
    rest = f" Write 0 in the other {noun}s." * (0 in pattern.sizes)
    return f"Write {_places(pattern, pattern.firsts)}; and {_repeat(problem, period)}.{rest}"


def _block(top: int, left: int, height: int, width: int) -> Iterable[Cell]:
    return ((row, column) for row in range(top, top + height) for column in range(left, left + width))


def _in_rows(entries: Mapping[Cell, object]) -> str:
    """Rows have / between them, and layers //."""
    words, cells = [], list(entries)
    for before, cell in zip([cells[0], *cells], cells):
        words += ["//"] if before[:-2] != cell[:-2] else ["/"] if before[:-1] != cell[:-1] else []
        words.append(str(entries[cell]))
    return " ".join(words)


def _places(pattern: Pattern, cells: list[Cell]) -> str:
    places = {weight: [cell for cell in cells if pattern.weight(cell) == weight] for weight in pattern.sizes}
    return "; ".join(f"{weight} in {listed(where)}" for weight, where in places.items() if weight)


def _formula(factors: tuple[int, ...]) -> str:
    """ "row + column", "column - row", "2 * row + column"."""
    terms = sorted(zip(factors, _AXES[-len(factors) :]), key=lambda term: term[0] < 0)
    signed = (f"{'-' if k < 0 else '+'} {f'{abs(k)} * ' * (abs(k) > 1)}{axis}" for k, axis in terms if k)
    return " ".join(signed).removeprefix("+ ")


def _its(factors: tuple[int, ...]) -> str:
    formula = _formula(factors)
    return f"its {formula}" if formula in _AXES else formula


def _repeat(problem: Residual, period: Period) -> str:
    start, dimension = "repeat the pattern all over the board, by steps of", problem.grid.dimension
    if not problem.grid.is_square:
        return f"{start} {listed(period.steps(dimension))} in ({', '.join(_AXES[-dimension:])})"
    slant = f" and {counted(period.shift, 'column')} to the right" if period.shift else ""
    across, down = counted(period.width, "column"), counted(period.height, "row")
    return f"{start} {across} across, and of {down} down{slant}"


def _seams(problem: Residual) -> str:
    return f" The pattern joins up all the way round the {problem.grid.surface}." * problem.grid.wraps
