"""SVG markup in the house style: flat colour inside a thick outline."""

from game.core.setup import Colour
from game.stage.draw import pictures
from game.stage.draw.look import INK, WHITE, seat_shape


def picture(width: float, height: float, *parts: str) -> str:
    return (
        f'<svg viewBox="0 0 {width} {height}" stroke-linejoin="round" stroke-linecap="round">'
        f"{''.join(parts)}</svg>"
    )


def shape(path: str, fill: str, outline: float = 0, opacity: float = 1) -> str:
    edge = f' stroke="{INK}" stroke-width="{outline}"' if outline else ""
    return f'<path d="{path}" fill="{fill}"{edge} opacity="{opacity}"/>'


def oval(
    x: float,
    y: float,
    across: float,
    down: float,
    fill: str,
    outline: float = 0,
    opacity: float = 1,
) -> str:
    half = f"a{across} {down} 0 1 0"
    path = f"M{x - across} {y}{half} {2 * across} 0{half} {-2 * across} 0Z"
    return shape(path, fill, outline, opacity)


def line(path: str, width: float, colour: str = INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def tube(path: str, width: float, colour: str, outline: float = 5) -> str:
    return line(path, width + 2 * outline) + line(path, width, colour)


def placed(
    x: float, y: float, *parts: str, size: float = 1, angle: float = 0, flip: bool = False
) -> str:
    across = -size if flip else size
    change = f"translate({x} {y}) rotate({angle}) scale({across} {size})"
    return f'<g transform="{change}">{"".join(parts)}</g>'


def inside(svg: str) -> str:
    return svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]


def stops(*each: tuple[float, str, float]) -> str:
    """Of a gradient: each an offset, a colour and its opacity."""
    return "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, colour, opacity in each
    )


def badge(colour: Colour, x: float, y: float, radius: float) -> str:
    """A seat's shape on a white disc."""
    art, half = seat_shape(colour), radius * 17 / 22
    size = 2 * half / pictures.extent(art)[0]
    mark = placed(x - half, y - half, inside(pictures.markup(art)), size=size)
    return oval(x, y, radius, radius, WHITE, 4) + mark
