"""The bar and the cooks' carts before it, painted into the backdrop so that they cost no time."""

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.bar.cart import Cart
from game.blend_off.scene.bar.decor import Decor
from game.stage.cast.ink import inside
from game.stage.draw.look import BLEED, WIDTH
from game.stage.draw.pictures import markup

_FITTING = 440
"""The room that one needs beside a cart."""


class Room(Struct, frozen=True, cache_hash=True):
    view: str
    """A backdrop, of which all above the bar is seen."""
    decor: Decor
    carts: tuple[Cart, ...]

    def svg(self) -> str:
        decor, carts = self.decor, self.carts
        ends = [0, *(x for c in carts for x in (c.ledge[0], c.ledge[0] + c.ledge[2])), WIDTH]
        gaps = [((a + b) / 2, b - a) for a, b in zip(ends[::2], ends[1::2], strict=True)]
        layers = (
            decor.floor(),
            decor.front(),
            decor.top(),
            *(decor.fitting(x) for x, room in gaps if room > _FITTING),
            decor.foreground(),
            *(cart.svg(decor.RIM) for cart in carts),
            decor.joinery([FRect(cart.ledge) for cart in carts]),
        )
        return (
            f'<svg viewBox="0 0 {BLEED.w} {BLEED.h}">{inside(markup(self.view))}'
            f'<g transform="translate({-BLEED.x} {-BLEED.y})" stroke-linejoin="round" '
            f'stroke-linecap="round">{"".join(layers)}</g></svg>'
        )
