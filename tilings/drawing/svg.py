"""A scene as SVG: one path for each style, so that a hundred thousand tiles are a handful of elements."""

import json
from html import escape

from tilings.drawing.colours import Colours
from tilings.drawing.scene import Dots, Mark, Path, Scene, Shapes
from tilings.drawing.viewport import Viewport, near_origin, printable, short, viewport_of
from tilings.formats.seal import sealed


def render_svg(scene: Scene, colours: Colours) -> str:
    """A complete document that can also be put inline in HTML. It has no ids, styles or scripts."""
    scene = near_origin(scene)
    viewport = viewport_of(scene)
    size = [str(max(1, round(side * viewport.scale))) for side in (viewport.width, viewport.height)]
    if mm := scene.cell_mm:  # the coordinates are millimetres too, for programs that read nothing else
        scene = scene.moved(-viewport.left * mm, -viewport.top * mm, mm)
        viewport = Viewport(0, 0, viewport.width * mm, viewport.height * mm)
        size = [f"{short(side)}mm" for side in (viewport.width, viewport.height)]
    left, top, width, height = map(short, viewport)
    description = _text(scene.description[:1].upper() + scene.description[1:])
    backdrop = f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{colours.background}"/>'
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" '
        f'width="{size[0]}" height="{size[1]}" role="img" aria-label="{description}" '
        'fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round" '
        f'font-family="system-ui, sans-serif" text-anchor="middle"{_tour(scene)}>'
        f"<title>{description}</title>{backdrop if colours.background else ''}"
        f"{''.join(_element(mark, colours) for mark in scene.marks)}</svg>"
    )
    return sealed(document.encode(), "svg").decode()


def _tour(scene: Scene) -> str:
    """An attribute for the site's `tour.js`, with a viewBox and the words for each stop."""
    stops = [
        [[round(x, 3) for x in (left, top, right - left, bottom - top)], printable(text)]
        for ((left, top), (right, bottom)), text in scene.tour
    ]
    return f' data-tour="{escape(json.dumps(stops))}"' if stops else ""


def _element(mark: Mark, colours: Colours) -> str:
    if isinstance(mark, Shapes):
        style = _paint("fill", mark.fill, colours)
        if mark.stroke:
            style += f'{_paint("stroke", mark.stroke, colours)} stroke-width="{short(mark.width)}"'
        if mark.dashed:
            style += f' stroke-dasharray="{short(2 * mark.width)} {short(2.5 * mark.width)}"'
        if mark.opacity < 1:
            style += f' opacity="{short(mark.opacity)}"'
        ending = "z" if mark.closed else ""
        return f'<path{style} d="{"".join([_path_data(path) + ending for path in mark.paths])}"/>'
    if isinstance(mark, Dots):
        radius = short(mark.radius)
        circles = (f'<circle cx="{short(x)}" cy="{short(y)}" r="{radius}"/>' for x, y in mark.centres)
        return f"<g{_paint('fill', mark.fill, colours)}>{''.join(circles)}</g>"
    # Set large and scaled down: some browsers space the letters of a sub-pixel font badly.
    place = f"translate({short(mark.at[0])} {short(mark.at[1])}) scale({mark.size / 20:.4g})"
    fill = _paint("fill", mark.fill, colours) + ' text-anchor="start"' * mark.starts
    return f'<text transform="{place}" y="7" font-size="20"{fill}>{_text(mark.text)}</text>'


def _paint(attribute: str, role: str | None, colours: Colours) -> str:
    colour = escape(colours(role)) if role else "none"
    if colour.startswith("#") and len(colour) == 9:  # SVG 1.1 readers do not know #rrggbbaa
        return f' {attribute}="{colour[:7]}" {attribute}-opacity="{int(colour[7:], 16) / 255:.2f}"'
    return f' {attribute}="{colour}"'


def _path_data(path: Path) -> str:
    x, y = path[0]
    data = f"M{short(x)} {short(y)}"
    for next_x, next_y in path[1:]:
        if next_y == y:
            data += f"H{short(next_x)}"
        elif next_x == x:
            data += f"V{short(next_y)}"
        else:
            data += f"L{short(next_x)} {short(next_y)}"
        x, y = next_x, next_y
    return data


def _text(text: str) -> str:
    return escape(printable(text))
