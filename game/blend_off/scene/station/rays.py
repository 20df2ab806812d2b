"""The sunburst behind a cook who has filled an order."""

from msgspec import Struct

from game.stage.cast.ink import stops
from game.stage.draw.look import CREAM, GOLD


class Rays(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        fade = stops((0.3, CREAM, 1), (0.75, GOLD, 0.9), (1, GOLD, 0))
        rays = "".join(
            f'<path d="M0 0L-11-100H11Z" transform="rotate({angle})" fill="url(#rays)"/>'
            for angle in range(0, 360, 20)
        )
        return (
            '<svg viewBox="0 0 200 200"><radialGradient id="rays" gradientUnits="userSpaceOnUse" '
            f'cx="0" cy="0" r="100">{fade}</radialGradient>'
            f'<g transform="translate(100 100)">{rays}</g></svg>'
        )
