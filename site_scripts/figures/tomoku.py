"""What the Tomoku page holds before Python has loaded."""

import json

from markupsafe import Markup

from tilings.browser import tomoku
from tilings.games.tomoku.deduction import DIFFICULTIES
from tilings.games.tomoku.puzzle import SIDES

_GAME = Markup("""<div id="tomoku-game" class="tl-game" data-setup="{}">
<section class="tomoku-rules tl-panel tl-stack">
<p><b>Cover the floor</b> so that no four mats meet at a point. Each number says how many mats <b>of its own
shape</b> lie in its row or column.</p>
<p><b>Drag</b> to lay long mats. <b>Tap</b> to lay a square mat, or to lift any mat.</p>
</section>
<noscript>The game needs JavaScript.</noscript>
</div>""")


def game() -> Markup:
    """The game's place on the page, with its rules, the first puzzle and the choices on offer."""
    setup = {"opening": tomoku.new(5, 6, "easy", seed=1), "sides": list(SIDES), "difficulties": DIFFICULTIES}
    return _GAME.format(json.dumps(setup))
