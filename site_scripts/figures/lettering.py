"""What the lettering page holds before Python has loaded."""

import json

from markupsafe import Markup

from site_scripts.blocks import picture
from tilings.games import lettering
from tilings.games.lettering.illumination import MOST_CHARACTERS
from tilings.games.lettering.ornament import PIGMENTS


def studio(text: str, seed: int, palette: str) -> Markup:
    """The first panel, with the settings that made it and the choices on offer."""
    swatches = {name: [pigments.ground, pigments.letter[1]] for name, pigments in PIGMENTS.items()}
    opening = {"text": text, "seed": seed, "palette": palette}
    setup = {"opening": opening, "swatches": swatches, "longest": MOST_CHARACTERS}
    return Markup(
        '<div id="lettering" class="tl-game" data-setup="{}"><div class="lettering-easel">{}</div></div>'
    ).format(json.dumps(setup), picture(lettering.letter(text, seed=seed, palette=palette)))
