"""The wheel that opens over a wild die, and the sights of a cheese."""

from dataclasses import dataclass

from game.blend_off.rules.actions import Throw
from game.blend_off.rules.fruit import FRUITS
from game.blend_off.scene.dice.wheel import Wheel, WheelChoice, spoke
from game.blend_off.scene.orders.fruit_art import CHEESE_COLOUR, art
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import FLAT, GOLD, INK, PLUM, SAND, WHITE, Point, box
from game.stage.motion.easing import between

_SIGHTS = 290
_MOST_DOTS, _DOTS_APART = 16, 58


def draw_wheel(canvas: Canvas, wheel: Wheel, at: Point, size: float, zoom: float) -> None:
    assert not isinstance(wheel.chosen, Throw)
    canvas.cached(_paint_wheel, wheel.open, size, at=at, zoom=zoom)
    x, y = spoke(wheel.choices.index(wheel.chosen), len(wheel.choices))
    reach, ring = size * 0.32 * zoom, size * 0.46
    chosen = at[0] + x * reach, at[1] + y * reach
    canvas.panel(box(chosen, ring, ring), GOLD, FLAT, radius=ring / 2)
    alpha = 1 if wheel.chosen in wheel.open else 0.3
    canvas.sprite(art(wheel.chosen), chosen, size * 0.37, alpha=alpha)


def _paint_wheel(canvas: Canvas, offered: tuple[WheelChoice, ...], size: float) -> None:
    canvas.panel(box((0, 0), size, size), PLUM, FLAT, radius=size / 2)
    canvas.dot((0, 0), size / 2 - 11, SAND)
    canvas.sprite(art("any"), (0, 0), size * 0.23)
    for index, fruit in enumerate(FRUITS):
        x, y = spoke(index, len(FRUITS))
        place = x * size * 0.32, y * size * 0.32
        canvas.sprite(art(fruit), place, size * 0.27, alpha=1 if fruit in offered else 0.25)


@dataclass(frozen=True)
class _Sights:
    def svg(self) -> str:
        path = (
            "M18 100a82 82 0 1 0 164 0a82 82 0 1 0-164 0M100 9V30M100 170V191M9 100H30M170 100H191"
        )
        rings = "".join(
            f'<path d="{path}" stroke="{ink}" stroke-width="{width}"/>'
            for ink, width in ((WHITE, 17), (INK, 13), ("#ff00ff", 7))
        )
        return f'<svg viewBox="0 0 200 200"><g fill="none" stroke-linecap="round">{rings}</g></svg>'


def draw_sights(canvas: Canvas, at: Point, scale: float, colour: str) -> None:
    """Round a jar of this scale, and clear of its fruit."""
    canvas.sprite(_Sights(), at, _SIGHTS * scale, tint=colour)


def draw_lob(canvas: Canvas, start: Point, end: Point, height: float | None = None) -> None:
    """The way that a cheese would fly."""
    across = abs(end[0] - start[0])
    height = height or 250 + across / 14
    dots = min(_MOST_DOTS, round((across + height) / _DOTS_APART))
    for dot in range(1, dots + 1):
        canvas.cached(_paint_dot, at=between(start, end, dot / dots, height))


def _paint_dot(canvas: Canvas) -> None:
    for radius, ink in ((19, WHITE), (16, INK), (12, CHEESE_COLOUR)):
        canvas.dot((0, 0), radius, ink)
