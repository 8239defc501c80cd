"""Figures for the article on octagons. Each is drawn from the steps that the counting methods take."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from math import factorial, prod

from markupsafe import Markup

import tilings as tl
from site_scripts.blocks import figure, gallery, table
from tilings.budget import Budget
from tilings.drawing.colours import Colours
from tilings.drawing.outlines import vertex, walk
from tilings.drawing.pieces import rhombus_marks
from tilings.drawing.scene import Dots, Label, Mark, Path, Scene, Shapes, lines
from tilings.formats.options import parse_problem
from tilings.special.rhombi import boundary, ensemble, words
from tilings.special.rhombi.boundary import Counts, Part

_KINDS = list(combinations(range(4), 2))
_LETTERS = "abcd"


def _picture(marks: Sequence[Mark], description: str) -> tl.Picture:
    return tl.Picture(Scene(marks, description), Colours())


def _region(spelling: str) -> Part:
    return boundary.whole(parse_problem(spelling).polygon)


def _outline(part: Part) -> Path:
    return walk(vertex(part.start), part.word, 4)


def _tiles(rhombi: Sequence[tl.Rhombus]) -> list[Shapes]:
    return rhombus_marks(rhombi, [f"tile{_KINDS.index(rhombus.directions)}" for rhombus in rhombi])


def _edge_labels(path: Path, texts: Iterable[object], away: float, size: float) -> list[Label]:
    """A label beside each unit step, `away` to its right as the reader sees it."""
    return [
        Label(((x + u) / 2 - (v - y) * away, (y + v) / 2 + (u - x) * away), str(text), size)
        for ((x, y), (u, v)), text in zip(pairwise(path), texts)
    ]


def _first_edge(part: Part) -> list[Mark]:
    edge = _outline(part)[:2]
    return [lines([edge], "accent", 0.1), Dots(edge[:1], "accent", 0.11)]


def _stage(whole: Part, laid: Sequence[tl.Rhombus], parts: Sequence[Part], *extra: Mark) -> tl.Picture:
    """Some tiles, and the regions that are left."""
    regions = Shapes([_outline(part) for part in parts], "paper", "ink", 0.04)
    margin = Dots(_outline(whole), "#00000000", 0.11)  # unseen: a marked vertex must not change the scale
    marks = [margin, *([regions] if parts else []), *_tiles(laid), *extra]
    return _picture(marks, f"{len(laid)} tiles laid")


def boundary_words(*spelled: str) -> Markup:
    """The eight directions, and polygons with a digit on each step."""
    tips = [walk((0, 0), [direction], 4)[1] for direction in range(8)]
    compass: list[Mark] = [lines([[(0, 0), tip] for tip in tips], "ink", 0.04), Dots(tips, radius=0.07)]
    compass += [Label((1.35 * x, 1.35 * y), str(d), 0.36) for d, (x, y) in enumerate(tips)]
    pictures = [_picture(compass, "the eight directions")]
    for word in spelled:
        path = walk((0, 0), map(int, word), 4)
        marks: list[Mark] = [Shapes([path], "paper", "ink", 0.04), Dots(path, radius=0.06)]
        marks += [Dots(path[:1], "accent", 0.12), *_edge_labels(path, word, 0.26, 0.36)]
        pictures.append(_picture(marks, f"the polygon {word}"))
    return gallery(
        pictures,
        "A boundary word lists the unit steps counter-clockwise, from the marked vertex.",
        alt="Eight numbered directions, and two polygons with a digit on each edge.",
        labels=["directions", *(f"`{word}`" for word in spelled)],
        width=190,
    )


def first_moves(spelling: str, caption: str, width: int = 140) -> Markup:
    """A region, and each tile that fits on its first edge, with the counts of what is left."""
    whole, counts = _region(spelling), Counts(Budget())
    pictures, labels = [_stage(whole, [], [whole], *_first_edge(whole))], [f"**{counts.of(whole.word)}**"]
    for cut in boundary.cuts(whole.word):
        rhombus, parts = boundary.placed(whole, cut)
        pictures.append(_stage(whole, [rhombus], parts))
        ways = " × ".join(str(counts.of(part.word)) for part in cut.parts)
        labels.append(f"{'=' if len(labels) == 1 else '+'} {ways}")
    alt = (
        f"The polygon {spelling}, then each tile that fits on its lowest edge, with the tilings of the rest."
    )
    return gallery(pictures, caption, alt=alt, labels=labels, width=width)


def one_branch(spelling: str) -> Markup:
    """The recursion followed down its richest branch."""
    whole, counts = _region(spelling), Counts(Budget())
    parts, pictures, labels = [whole], [], []
    laid: list[tl.Rhombus] = []
    while parts:
        pictures.append(_stage(whole, laid, parts, *_first_edge(parts[0])))
        labels.append(
            " and ".join(f"`{''.join(map(str, part.word))}`: {counts.of(part.word)}" for part in parts)
        )
        part = parts.pop(0)
        cut = max(boundary.cuts(part.word), key=lambda m: prod(counts.of(left.word) for left in m.parts))
        rhombus, rest = boundary.placed(part, cut)
        laid.append(rhombus)
        parts += rest
    return gallery(
        [*pictures, _stage(whole, laid, [])],
        "One branch, to its end. Under each picture are the words of the grey regions and their counts.",
        alt="An octagon filled one tile at a time, each on the marked lowest edge of what is left.",
        labels=[*labels, "nothing left: 1"],
        width=120,
        columns=4,
    )


def one_walk(sides: tuple[int, ...], number: int) -> Markup:
    """A path pushed across a zonogon, one swap at a time."""
    problem = parse_problem(tl.zonogon(*sides))
    rhombi = list(ensemble.generate(problem, Budget()))[number]
    outline = walk((0, 0), problem.polygon.word, 4)
    word = list(problem.polygon.word[: sum(sides)])
    pictures, labels = [], []
    for laid in range(len(rhombi) + 1):
        letters = [_LETTERS[direction] for direction in word]
        if laid:
            i = sum(rhombi[laid - 1].corner)
            word[i : i + 2] = word[i + 1], word[i]
            letters[i : i + 2] = f"**{letters[i + 1]}", f"{letters[i]}**"
        path = walk((0, 0), word, 4)
        marks = [Shapes([outline], "paper", "grid", 0.03), *_tiles(rhombi[:laid])]
        pictures.append(_picture([*marks, lines([path], "accent", 0.1)], f"a path after {laid} swaps"))
        labels.append("".join(letters))
    return gallery(
        pictures,
        "Each rhombus swaps two neighbouring letters, shown in bold.",
        alt="A path moves across an octagon one rhombus at a time, as its word goes from abcd to dcba.",
        labels=labels,
        width=120,
        columns=4,
    )


def ribbons(sides: tuple[int, ...], seed: int) -> Markup:
    """A tiling with the ribbons of direction 0 picked out, and the tiling that is left without them."""
    rhombi = list(tl.sample(tl.zonogon(*sides), seed=seed))
    others = [rhombus for rhombus in rhombi if 0 not in rhombus.directions]
    chosen = [rhombus for rhombus in rhombi if 0 in rhombus.directions]
    closed_up = [tl.Rhombus((0, *rhombus.corner[1:]), rhombus.directions) for rhombus in others]
    fills = [f"tile{rhombus.corner[0]}" for rhombus in chosen]  # a ribbon keeps its steps in direction 0
    before = Scene(rhombus_marks([*others, *chosen], ["white"] * len(others) + fills), "")
    after = Scene(rhombus_marks(closed_up, ["white"] * len(closed_up)), "")
    for rhombus, fill in zip(chosen, fills):
        x, y = vertex((0, *rhombus.corner[1:]))
        x += 0.17 * (rhombus.corner[0] - (sides[0] - 1) / 2)  # paths that touch are drawn side by side
        after = after.plus(lines([walk((x, y), rhombus.directions[1:], 4)], fill, 0.13))
    after = after.moved(before.bounds[2] + sides[0], 0)
    return figure(
        _picture([*before.marks, *after.marks], "ribbons"),
        f"Close up the {sides[0]} ribbons of horizontal edges, and an octagon becomes a tiled hexagon with "
        f"{sides[0]} paths that may touch but never cross.",
        alt="A tiled octagon with ribbons running from bottom to top, and the hexagon left without them.",
        width=560,
    )


def work_table(sizes: Sequence[tuple[int, int]], recursion_up_to: int) -> Markup:
    """How many states each method visits."""
    rows = []
    for a, b in sizes:
        polygon, counts = tl.octagon(a, b), Counts(Budget())
        tilings = tl.count(polygon)
        if tilings <= recursion_up_to:
            assert counts.of(boundary.whole(polygon).word) == tilings
        visited = sum(map(len, words.first_half(words.Words((a, b, a, b), Budget()), Budget())))
        every_word = factorial(2 * a + 2 * b) // (factorial(a) * factorial(b)) ** 2
        rows.append([f"$O({a},{b})$", tilings, len(counts.known) or "not run", every_word, visited])
    return table(
        ["Octagon", "Tilings", "Regions", "All words", "Words visited"],
        rows,
        "The regions that the boundary recursion meets, the words in all four letters, and the words that "
        "the word method visits.",
    )
