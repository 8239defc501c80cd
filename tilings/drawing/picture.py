"""A finished drawing, and the forms in which it can leave."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from tilings.drawing.colours import Colours
from tilings.drawing.scene import Scene
from tilings.drawing.svg import render_svg
from tilings.drawing.tikz import render_tikz
from tilings.drawing.viewport import for_screen
from tilings.errors import BadInput
from tilings.formats.files import write_atomically

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Picture:
    """What `draw` returns. It shows by itself in a notebook. Each form takes time linear in its size.

    Make one with `draw`. The constructor takes internal values, which may change between versions.

    Examples:
        >>> import tilings as tl
        >>> tl.draw("hex:hexagon:3")
        <Picture of a board of 19 hexagons>
    """

    def __init__(self, scene: Scene, colours: Colours | None = None) -> None:
        self._scene = scene
        self._colours = colours or Colours()

    def svg(self) -> str:
        """The picture as an SVG document, which may also be put inline in HTML.

        Returns:
            The document's text.

        Examples:
            >>> import tilings as tl
            >>> "<title>The 2 by 3 board</title>" in tl.draw("2x3").svg()
            True
        """
        return render_svg(self._scene, self._colours)

    def tikz(self) -> str:
        """The picture as a `tikzpicture`, for a LaTeX document that loads `tikz`.

        Returns:
            The environment's text, with no preamble.

        Examples:
            >>> import tilings as tl
            >>> print(tl.draw("2x3").tikz().splitlines()[0])
            % the 2 by 3 board
        """
        return render_tikz(self._scene, self._colours)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw with matplotlib, at one unit a cell with row 0 on top. Native only.

        Args:
            ax: The axes to draw on. By default, those of a new figure.

        Returns:
            The axes.

        Raises:
            TilingsError: matplotlib is not installed.

        Examples:
            >>> import tilings as tl
            >>> from matplotlib.figure import Figure
            >>> left, right = Figure().subplots(1, 2)
            >>> tl.draw(tl.solve("4x4")).plot(left) is left
            True
        """
        from tilings.drawing.mpl import plot_scene

        return plot_scene(for_screen(self._scene), self._colours, ax)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file, atomically: a failure leaves an older file whole.

        Args:
            path: Ends in `.svg`, `.tex` (TikZ), `.png` or `.pdf`. The last two need matplotlib.

        Raises:
            BadInput: The ending is another, or the file cannot be written.
            TilingsError: The ending needs matplotlib, which is not installed.

        Examples:
            >>> import tilings as tl
            >>> import pathlib, tempfile
            >>> with tempfile.TemporaryDirectory() as folder:
            ...     path = pathlib.Path(folder, "tiling.svg")
            ...     tl.draw(tl.solve("4x4")).save(path)
            ...     print(path.read_text()[:4])
            <svg
        """
        kind = file_kind(path)
        if kind in ("svg", "tex"):
            content = (self.svg() if kind == "svg" else self.tikz()).encode()
        else:
            from tilings.drawing.mpl import render_file

            content = render_file(self._scene, self._colours, kind)
        write_atomically(path, content)

    def _repr_svg_(self) -> str:
        return render_svg(for_screen(self._scene), self._colours)

    def __repr__(self) -> str:
        return f"<Picture of {self._scene.description}>"


def file_kind(path: str | os.PathLike[str]) -> str:
    """Which kind of picture a file's name asks for."""
    kind = Path(path).suffix.lower().removeprefix(".")
    if kind not in ("svg", "png", "pdf", "tex"):
        raise BadInput(
            f"cannot tell what kind of picture {path} is: end its name in .svg, .png, .pdf or .tex"
        )
    return kind
