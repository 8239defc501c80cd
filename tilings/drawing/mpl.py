"""A scene on matplotlib's axes. Imported only when asked for: matplotlib is optional."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from typing import Any

from tilings.drawing.colours import Colours
from tilings.drawing.outlines import disc, rectangle
from tilings.drawing.scene import Dots, Label, Mark, Point, Scene, Shapes
from tilings.drawing.viewport import MM_PER_INCH, batches, near_origin, printable, viewport_of
from tilings.errors import BadInput, TilingsError
from tilings.formats.seal import sealed

try:
    from matplotlib import rc_context
    from matplotlib.axes import Axes
    from matplotlib.backend_bases import RendererBase
    from matplotlib.backends.backend_pdf import PdfPages
    from matplotlib.figure import Figure
    from matplotlib.font_manager import FontProperties
    from matplotlib.patches import PathPatch
    from matplotlib.path import Path
    from matplotlib.textpath import text_to_path
    from matplotlib.transforms import Affine2D
except ImportError as error:
    _fix = "run `pip install matplotlib`"
    if sys.platform == "emscripten":
        _fix = "the browser has none, so run this on your own machine"
    raise TilingsError(
        f"PNG, PDF and plot() need matplotlib: {_fix}, or save as .svg or .tex, or a booklet as .html"
    ) from error

_CSS_PIXELS_PER_INCH, _POINTS_PER_INCH = 96, 72
_LEAST_PIXELS_PER_CELL = 4
_PIXELS_PER_MM, _MOST_PIXELS = 12, 8000  # of a picture that is true to size, and along its longer side
_PATHS_PER_PATCH = 100_000  # the rasteriser has limited room for one path, and a faint seam shows between two


def plot_scene(scene: Scene, colours: Colours, ax: Axes | None = None) -> Axes:
    """Draw on `ax`, or on a new pyplot figure."""
    if ax is None:
        import matplotlib.pyplot as plt

        ax = plt.subplots(facecolor=colours.for_print().background)[1]
    if not isinstance(ax, Axes):
        raise BadInput(f"ax must be one matplotlib Axes, as from plt.subplots()[1], not {type(ax).__name__}")
    left, top, width, height = viewport = viewport_of(scene)
    backdrop = [Shapes([rectangle(*viewport)], colours.background)] if colours.background else []
    for mark in (*backdrop, *scene.marks):
        for patch in _patches(mark, colours.for_print()):
            ax.add_artist(patch)  # add_patch would walk every vertex to find limits that we know
    ax.set(xlim=(left, left + width), ylim=(top + height, top), aspect="equal")
    ax.set_axis_off()
    return ax


def render_file(scene: Scene, colours: Colours, kind: str) -> bytes:
    """The bytes of a `"png"` or a `"pdf"`."""
    scene = near_origin(scene)
    viewport = viewport_of(scene)
    if scene.cell_mm:
        width, height = (side * scene.cell_mm / MM_PER_INCH for side in (viewport.width, viewport.height))
        # A PNG records its pixels to the metre as a whole number.
        per_mm = min(_PIXELS_PER_MM, max(1, _MOST_PIXELS // (max(width, height) * MM_PER_INCH)))
        dpi = per_mm * MM_PER_INCH
        if kind == "png":
            width, height = (max(side, 1.01 / dpi) for side in (width, height))
            scene = scene.with_lines_from(1 / per_mm / scene.cell_mm) if scene.page else scene
    else:
        width, height = (max(side * viewport.scale, 1) / _CSS_PIXELS_PER_INCH for side in viewport[2:])
        # A large board gets more dots to the inch, so that its cells stay a few pixels wide.
        dpi = min(max(300, _CSS_PIXELS_PER_INCH * _LEAST_PIXELS_PER_CELL / viewport.scale), 600)
    # A cutter would take the backdrop of a sheet for one more piece.
    backdrop = not (scene.page and kind == "pdf")
    figure = Figure(figsize=(width, height), facecolor=colours.for_print().background, frameon=backdrop)
    plot_scene(scene, colours, figure.add_axes((0, 0, 1, 1)))
    content = BytesIO()
    undated = {"CreationDate": None} if kind == "pdf" else {}  # the same picture gives the same bytes
    figure.savefig(content, format=kind, dpi=dpi, metadata=undated)
    return sealed(content.getvalue(), kind)


def render_pages(pages: Sequence[Scene], colours: Colours) -> bytes:
    """The bytes of a PDF whose pages are in millimetres. Its words are text, which can be searched."""
    content = BytesIO()
    with rc_context({"pdf.fonttype": 42}), PdfPages(content, metadata={"CreationDate": None}) as document:
        for page in pages:
            _, _, width, height = viewport_of(page)
            figure = Figure(figsize=(width / MM_PER_INCH, height / MM_PER_INCH), frameon=False)
            drawn = replace(page, marks=[mark for mark in page.marks if not isinstance(mark, Label)])
            ax = plot_scene(drawn, colours, figure.add_axes((0, 0, 1, 1)))
            for label in (mark for mark in page.marks if isinstance(mark, Label)):
                ax.text(
                    label.at[0],
                    label.at[1] + 0.35 * label.size,
                    printable(label.text),
                    color=colours.for_print()(label.fill),
                    family="DejaVu Sans",
                    size=label.size * _POINTS_PER_INCH / MM_PER_INCH,
                    horizontalalignment="left" if label.starts else "center",
                    parse_math=False,
                    usetex=False,
                )
            document.savefig(figure)
    return sealed(content.getvalue(), "pdf")


class _ScaledPatch(PathPatch):
    """A patch whose stroke is measured in cells, so that it looks the same on axes of any size."""

    def __init__(self, path: Path, width: float, **style: Any) -> None:
        super().__init__(path, joinstyle="round", capstyle="round", **style)
        self._width_in_cells = width

    def draw(self, renderer: RendererBase) -> None:
        (start, _), (end, _) = self.get_transform().transform([(0, 0), (self._width_in_cells, 0)])
        self.set_linewidth(abs(end - start) / renderer.points_to_pixels(1))
        super().draw(renderer)


def _patches(mark: Mark, colours: Colours) -> list[PathPatch]:
    if isinstance(mark, Label):
        return [PathPatch(path, facecolor=colours(mark.fill), edgecolor="none") for path in _lettering(mark)]
    if isinstance(mark, Dots):
        mark = Shapes([disc(centre, mark.radius) for centre in mark.centres], mark.fill)
    style = {
        "facecolor": colours(mark.fill) if mark.fill else "none",
        "edgecolor": colours(mark.stroke) if mark.stroke else "none",
        "alpha": mark.opacity if mark.opacity < 1 else None,
        "linestyle": (0, (2, 2.5)) if mark.dashed else "solid",
    }
    paths = [_compound(batch, mark.closed) for batch in batches(mark, _PATHS_PER_PATCH)]
    return [_ScaledPatch(path, mark.width, **style) for path in paths]


def _compound(outlines: Sequence[Sequence[Point]], closed: bool) -> Path:
    vertices: list[Point] = []
    codes: list[Any] = []
    for outline in outlines:
        vertices += [*outline, outline[0]] if closed else outline
        codes += [Path.MOVETO] + [Path.LINETO] * (len(outline) - 1) + [Path.CLOSEPOLY] * closed
    return Path(vertices, codes)


def _lettering(label: Label) -> list[Path]:
    """Text as outlines, which scale with the axes. It is never read as mathematics or as TeX."""
    text = printable(label.text)
    if not text.strip():
        return []
    vertices, codes = text_to_path.get_text_path(FontProperties(family=["DejaVu Sans"]), text, ismath=False)
    path = Path(vertices, codes)
    extent, em = path.get_extents(), text_to_path.FONT_SCALE
    centred = Affine2D().translate(0 if label.starts else -(extent.x0 + extent.x1) / 2, -0.35 * em)
    return [centred.scale(label.size / em, -label.size / em).translate(*label.at).transform_path(path)]
