"""What every renderer needs: the rectangle that a scene is shown in, and its paths and text made safe."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tilings.drawing.outlines import is_clockwise
from tilings.drawing.scene import Path, Scene, Shapes

MM_PER_INCH = 25.4

_MARGIN = 0.15
_FAR = 10_000
_PIXELS_PER_UNIT = 36
_LONGEST_SIDE_PIXELS = 720


class Viewport(NamedTuple):
    """In the scene's units."""

    left: float
    top: float
    width: float
    height: float

    @property
    def scale(self) -> float:
        """CSS pixels to a unit."""
        return min(_PIXELS_PER_UNIT, _LONGEST_SIDE_PIXELS / max(self.width, self.height))


def viewport_of(scene: Scene) -> Viewport:
    """The scene's bounds, with room for the strokes."""
    if scene.page:
        return Viewport(0, 0, *scene.page)
    left, top, _, _ = scene.bounds
    margin = max(_MARGIN, 0.02 * min(scene.width, scene.height))
    return Viewport(left - margin, top - margin, scene.width + 2 * margin, scene.height + 2 * margin)


def near_origin(scene: Scene) -> Scene:
    """`scene`, brought back if it lies so far out that a browser's single-precision numbers would blur it."""
    left, top, _, _ = scene.bounds
    return scene.moved(-round(left), -round(top)) if max(abs(left), abs(top)) > _FAR else scene


def for_screen(scene: Scene) -> Scene:
    """`scene` at whatever size suits, and with the hairlines of a sheet made thick enough to see."""
    if scene.page:
        scene = scene.with_lines_from(max(scene.page) / _LONGEST_SIDE_PIXELS)
    return replace(scene, cell_mm=None) if scene.cell_mm else scene


def printable(text: str) -> str:
    """`text` on one line, without the control characters that XML, TeX and fonts refuse."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def short(number: float) -> str:
    """A coordinate to three decimals, without trailing zeros."""
    if isinstance(number, int):
        return str(number)
    text = f"{number:.3f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def batches(shapes: Shapes, size: int) -> list[Sequence[Path]]:
    """The outlines, `size` at a time; or all at once if some are holes, which must stay with their rims."""
    paths = shapes.paths
    # A hole runs the other way round.
    if shapes.fill and len(paths) > size and len({is_clockwise(path) for path in paths}) > 1:
        return [paths]
    return [paths[start : start + size] for start in range(0, len(paths), size)]
