"""A beam from above. Dim the screen, draw the beam, and then draw whoever stands in it."""

from dataclasses import dataclass

from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, HEIGHT, Point
from game.stage.motion.easing import clamp

_LIGHT = "#ffe9a0"
_POOL_DEPTH = 0.2
_DROP = HEIGHT - BLEED.top
_DIM_STEPS = 3
_DEEPEST_DIM = 0.62


@dataclass(frozen=True)
class _Beam:
    width: float

    def svg(self) -> str:
        middle, deep = self.width / 2, self.width * _POOL_DEPTH / 2

        def cone(share: float, opacity: float) -> str:
            top, foot = middle * share / 5, middle * share
            arc = f"a{foot} {deep * share} 0 0 1 {-2 * foot} 0"
            path = f"M{middle - top} 0h{2 * top}L{middle + foot} {_DROP}{arc}Z"
            return f'<path d="{path}" fill="{_LIGHT}" opacity="{opacity}"/>'

        pool = f'<ellipse cx="{middle}" cy="{_DROP}" rx="{middle}" ry="{deep}" fill="{_LIGHT}"'
        return (
            f'<svg viewBox="0 0 {self.width} {_DROP + deep}">'
            f'{cone(1, 0.24)}{cone(0.72, 0.22)}{pool} opacity="0.75"/></svg>'
        )


def lights_down(canvas: Canvas, progress: float = 1) -> None:
    """Darken all that has been drawn. It goes in a few steps, since each repaints the window."""
    if step := round(clamp(progress) * _DIM_STEPS):
        canvas.dim_ground(_DEEPEST_DIM * step / _DIM_STEPS)


def draw_spotlight(canvas: Canvas, floor: Point, width: float = 460) -> None:
    """`floor` is the middle of its pool. Wherever that is, the beam is the same picture."""
    x, y = floor
    canvas.sprite(_Beam(width), (x, y + (width * _POOL_DEPTH / 2 - _DROP) / 2), width)
