"""Text as a framed panel, in which each letter, and the frame, is a tatami tiling."""

import textwrap
import unicodedata
from collections.abc import Sequence
from random import Random

from tilings import limits
from tilings.budget import Budget
from tilings.drawing.outlines import outline, piece_outlines
from tilings.drawing.picture import Picture
from tilings.drawing.scene import Mark, Path, Scene, Shapes
from tilings.errors import BadInput
from tilings.games.flooring import Floor
from tilings.games.lettering.glyphs import CHARACTERS, HEIGHT, glyph
from tilings.games.lettering.ornament import PIGMENTS, vines
from tilings.geometry.grid import Placement
from tilings.limits import seeded
from tilings.model.cells import Piece
from tilings.model.region import Region, rectangle
from tilings.model.tiling import Tiling
from tilings.names import look_up, quoted

MOST_CHARACTERS = 40

_CHARACTERS_A_LINE = 10
_FRAME, _MARGIN, _BETWEEN_LETTERS, _BETWEEN_LINES, _SPACE = 2, 4, 2, 4, 8


def letter(text: str, *, seed: int | None = 1, palette: str = "lapis") -> Picture:
    """Draw a letter or a few words as an illuminated panel, each character a tatami tiling of its shape.

    The idea is Alejandro Erickson's; the alphabet is ours. The time is about linear in the text's length.

    Args:
        text: Up to 40 characters: A to Z in either case, 0 to 9, and spaces. Lines hold ten characters.
        seed: Chooses the tilings and the vines. `None` chooses afresh.
        palette: One of `PALETTES`. It changes the colours only.

    Returns:
        A picture to show, save or plot.

    Raises:
        BadInput: The text is empty or too long, or has another character, or the palette is unknown.

    Examples:
        >>> from tilings.games import lettering
        >>> lettering.letter("F", seed=2, palette="crimson")
        <Picture of the letter F, laid in tatami mats inside a frame>
    """
    words, rng, budget = _capitals(text), seeded(seed), Budget()
    pigments = PIGMENTS[look_up(palette, PIGMENTS, "palette")]
    shapes, height, width = _set_in_lines(words)
    mats = [mat for shape in shapes for mat in _laid(shape, rng, budget)]
    inked = {cell for mat in mats for cell in mat}
    panel = rectangle(height, width)
    field = {(r, c) for r in range(_FRAME, height - _FRAME) for c in range(_FRAME, width - _FRAME)}
    frame = Region(panel.cells - field)
    contour = outline(inked)
    marks = [
        Shapes(outline(panel.cells), pigments.ground),
        *_woven(_laid(frame, rng, budget), pigments.frame, pigments.edge),
        Shapes(outline(frame.cells), stroke=pigments.edge, width=0.22),
        *vines(field - inked, pigments, rng),
        Shapes([[(x + 0.3, y + 0.35) for x, y in loop] for loop in contour], pigments.edge, opacity=0.4),
        *_woven(mats, pigments.letter, pigments.edge),
        Shapes(contour, stroke=pigments.edge, width=0.2),
    ]
    subject = "the text" if len(words) > 1 else "the digit" if words.isdigit() else "the letter"
    return Picture(Scene(marks, f"{subject} {words}, laid in tatami mats inside a frame"))


def tiling(character: str, *, seed: int | None = 1) -> Tiling[Piece]:
    """Tile one character's shape by monomers and dimers, with no four meeting at a point.

    It is the tiling that `letter` draws for the same character and seed: grown outward from a random cell,
    in a few milliseconds. Seeds give varied tilings, not uniformly random ones.

    Args:
        character: One of A to Z, in either case, or 0 to 9.
        seed: Chooses the tiling. `None` chooses afresh.

    Returns:
        The tiling, 20 cells high.

    Raises:
        BadInput: There is not exactly one character, or it has no glyph.

    Examples:
        >>> from tilings.games import lettering
        >>> sorted({piece.tile for piece in lettering.tiling("F")})
        ['domino', 'monomer']
    """
    if len(name := _capitals(character)) > 1:
        raise BadInput(f"a tiling is of one character, not {quoted(character)}: use letter() for a word")
    floor = Floor(glyph(name))
    return floor.tiling(floor.random_completion(seeded(seed), Budget()))


def _capitals(text: object) -> str:
    if not isinstance(text, str):
        raise BadInput(f"the text must be a string, such as 'F', not {quoted(text)}")
    words = " ".join(unicodedata.normalize("NFKC", text).upper().split())
    if not words:
        raise BadInput("there is nothing to draw: type a letter or a word")
    limits.at_most(len(words), MOST_CHARACTERS, "characters")
    for character in words:
        if character not in CHARACTERS + " ":
            raise BadInput(f"there is no glyph for {quoted(character)}: use A to Z, 0 to 9 and spaces")
    return words


def _set_in_lines(words: str) -> tuple[list[Region], int, int]:
    """Each glyph in its place, with the lines centred, and the panel's height and width."""
    glyphs = {character: glyph(character) for character in words if character != " "}
    advance = {character: shape.box.width + _BETWEEN_LETTERS for character, shape in glyphs.items()}
    advance[" "] = _SPACE
    rows = textwrap.wrap(words, _CHARACTERS_A_LINE)
    widths = [sum(advance[character] for character in row) - _BETWEEN_LETTERS for row in rows]
    border = _FRAME + _MARGIN
    width = max(*widths, HEIGHT) + 2 * border  # never narrower than a square
    shapes, top = [], border
    for row, row_width in zip(rows, widths):
        left = (width - row_width) // 2
        for character in row:
            if character != " ":
                shapes.append(Region((top + r, left + c) for r, c in glyphs[character]))
            left += advance[character]
        top += HEIGHT + _BETWEEN_LINES
    return shapes, top - _BETWEEN_LINES + border, width


def _laid(region: Region, rng: Random, budget: Budget) -> list[Placement]:
    floor = Floor(region)
    return floor.listed(floor.random_completion(rng, budget))


def _woven(mats: Sequence[Placement], colours: Sequence[str], edge: str) -> list[Mark]:
    """Mats coloured by kind, with the weave running along each dimer."""
    monomers: list[Placement] = [mat for mat in mats if len(mat) == 1]
    across = [mat for mat in mats if mat[0][1] != mat[-1][1]]
    down = [mat for mat in mats if mat[0][0] != mat[-1][0]]
    weave: list[Path] = []
    for offset in (0.35, 0.65):
        weave += [[(x + 0.2, y + offset), (x + 1.8, y + offset)] for (y, x), _ in across]
        weave += [[(x + offset, y + 0.2), (x + offset, y + 1.8)] for (y, x), _ in down]
    kinds = zip([monomers, across, down], colours)
    return [
        *[Shapes(piece_outlines(kind), colour, edge, 0.08) for kind, colour in kinds if kind],
        Shapes(weave, stroke=edge, width=0.04, opacity=0.25, closed=False),
    ]
