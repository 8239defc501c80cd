"""A scene as a TikZ picture, to be `\\input` in a LaTeX document that loads `tikz`."""

from collections import defaultdict
from collections.abc import Callable

from tilings.drawing.colours import Colours
from tilings.drawing.outlines import rectangle
from tilings.drawing.scene import Dots, Mark, Point, Scene, Shapes
from tilings.drawing.viewport import MM_PER_INCH, batches, near_origin, printable, short, viewport_of
from tilings.formats.seal import sealed

_POINTS_PER_PIXEL = 0.45  # the largest picture fits the text width of the article class
_POINTS_PER_MM = 72.27 / MM_PER_INCH  # TeX's point is not PDF's
_OUTLINES_PER_PATH = 50  # TikZ takes time quadratic in the length of a path
_ROOMY_LINES = 21_000
_TOO_LARGE = " A picture this large may exhaust TeX's memory: if so, save it as PDF instead."
_SPECIAL = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
_SPECIAL |= {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "−": "$-$", "×": r"$\times$"}
_SPECIAL |= {"≥": r"$\ge$", "≤": r"$\le$", "≡": r"$\equiv$", "≠": r"$\ne$", "·": r"$\cdot$"}
_SPECIAL |= {"`": r"\textasciigrave{}", "-": "-{}", "'": "'{}", '"': r"\texttt{\char34}"}  # no ligatures
_SPECIAL |= {letter: "\\" + letter for letter in "#$%&_{}"}


def render_tikz(scene: Scene, colours: Colours) -> str:
    """One `tikzpicture`, with its colours defined inside it."""
    scene, printed = near_origin(scene), colours.for_print()
    left, top, width, height = viewport = viewport_of(scene)
    unit = scene.cell_mm * _POINTS_PER_MM if scene.cell_mm else viewport.scale * _POINTS_PER_PIXEL
    backdrop = [Shapes([rectangle(*viewport)], colours.background)] if colours.background else []
    # TeX's arithmetic stops at 16384, so the picture starts at the origin.
    marks = Scene([*backdrop, *scene.marks]).moved(-left * unit, -top * unit, unit).marks
    names: dict[str, str] = defaultdict(lambda: f"tilings{len(names)}")
    body = [line for mark in marks for line in _commands(mark, lambda role: names[printed(role)[1:7]])]
    if scene.cell_mm:  # a shade less, or rounding would push a sheet off a page of its own size
        corner = _point((width * unit - 0.002, height * unit - 0.002))
        body.insert(0, rf"\useasboundingbox (0,0) rectangle {corner};")
    heading = [
        f"% {_escaped(scene.description)}",
        r"% Needs \usepackage{tikz}." + (_TOO_LARGE if len(body) > _ROOMY_LINES else ""),
        r"\begin{tikzpicture}[x=1pt, y=-1pt, even odd rule, line join=round, line cap=round]",
        *(rf"\definecolor{{{name}}}{{HTML}}{{{code.upper()}}}" for code, name in names.items()),
    ]
    return sealed("\n".join([*heading, *body, "\\end{tikzpicture}\n"]).encode(), "tex").decode()


def _commands(mark: Mark, name: Callable[[str], str]) -> list[str]:
    """The mark is measured in points, and `name` gives each colour role its name in TeX."""
    if isinstance(mark, Dots):
        fill, radius = name(mark.fill), short(mark.radius)
        return [rf"\fill[{fill}] {_point(centre)} circle[radius={radius}pt];" for centre in mark.centres]
    if not isinstance(mark, Shapes):
        font = rf"font=\sffamily\normalsize, inner sep=0, scale={short(mark.size / 10)}"
        font += ", anchor=west" * mark.starts
        return [rf"\node[text={name(mark.fill)}, {font}] at {_point(mark.at)} {{{_escaped(mark.text)}}};"]
    style = [f"fill={name(mark.fill)}"] if mark.fill else []
    if mark.stroke:
        style += [f"draw={name(mark.stroke)}", f"line width={short(mark.width)}pt"]
    if mark.dashed:
        style.append(f"dash pattern=on {short(2 * mark.width)}pt off {short(2.5 * mark.width)}pt")
    if mark.opacity < 1:
        style.append(f"opacity={short(mark.opacity)}")
    ending, commands = " -- cycle" if mark.closed else "", []
    for batch in batches(mark, _OUTLINES_PER_PATH):
        paths = (f"  {' -- '.join(map(_point, path))}{ending}" for path in batch)
        commands += [rf"\path[{', '.join(style)}]", *paths, ";"]
    return commands


def _point(point: Point) -> str:
    return f"({short(point[0])},{short(point[1])})"


def _escaped(text: str) -> str:
    return "".join(_SPECIAL.get(letter, letter) for letter in printable(text))
