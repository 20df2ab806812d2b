"""A smoothie on its way from the jar into a glass."""

from dataclasses import dataclass

from pygame import FRect

from game.blend_off.scene.flourishes import pop
from game.core.match import ticks
from game.stage.canvas import Canvas
from game.stage.look import INK, WHITE, Point, box
from game.stage.motion import clamp

POUR = ticks(0.4)
_MARGIN, _RISE = 14, 44


@dataclass(frozen=True)
class _Arc:
    across: int
    down: int

    def svg(self) -> str:
        """A gush that is wide at the jar and thin at the glass."""
        top, end = _MARGIN + _RISE, _MARGIN + self.across
        bend, foot = _MARGIN + self.across * 0.8, top + self.down
        body = (
            f"M{_MARGIN} {top - 10}Q{bend + 12} {top - 2 * _RISE - 10} {end + 6} {foot}"
            f"H{end - 6}Q{bend - 22} {top - _RISE} {_MARGIN} {top + 30}Q2 {top + 10} {_MARGIN} "
            f"{top - 10}Z"
        )
        gleam = f"M{_MARGIN + 8} {top - 2}Q{bend - 4} {top - 1.8 * _RISE} {end - 6} {foot - 24}"
        return (
            f'<svg viewBox="0 0 {end + _MARGIN} {foot + _MARGIN}"><g stroke-linejoin="round">'
            f'<path d="{body}" fill="#ff00ff" stroke="{INK}" stroke-width="4"/>'
            f'<path d="{gleam}" fill="none" stroke="#ff88ff" stroke-width="4" '
            'stroke-dasharray="34 16"/></g></svg>'
        )


def draw_pour(
    canvas: Canvas, spout: Point, glass: Point, size: float, colour: str, age: int
) -> None:
    share, leftwards = age / POUR, glass[0] < spout[0]
    arc = _Arc(round(abs(glass[0] - spout[0])), max(24, round(glass[1] - spout[1] - size * 0.2)))
    whole = FRect(
        min(spout[0], glass[0]) - _MARGIN,
        spout[1] - _RISE - _MARGIN,
        arc.across + 2 * _MARGIN,
        arc.down + _RISE + 2 * _MARGIN,
    )
    head, tail = clamp(share * 4), clamp(share * 4 - 3)
    left = 1 - head if leftwards else tail
    with canvas.clipped(FRect(whole.x + whole.w * left, whole.y, whole.w * (head - tail), whole.h)):
        canvas.sprite(arc, whole.center, whole.w, tint=colour, flip=leftwards)
    canvas.sprite("bar/glass", glass, size, tint=WHITE, zoom=pop(age))
    full = box(glass, size * 1.2, size * 1.7)
    level = full.h * (0.15 + 0.85 * clamp(share * 1.4 - 0.3))
    with canvas.clipped(FRect(full.x, full.bottom - level, full.w, level)):
        canvas.sprite("bar/glass", glass, size, tint=colour, zoom=pop(age))
