"""Becca and Kevin, keeping a menu company."""

from pygame import FRect

from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WIDTH
from game.stage.motion.easing import wave

_BLINK_EVERY, _BLINK_SECONDS = 3.7, 0.13


def draw_cast(
    canvas: Canvas,
    xs: tuple[float, float],
    ledge: float,
    sway: float,
    *,
    size: int = 320,
    cheering: bool = False,
) -> None:
    """They stand behind the ledge."""
    with canvas.clipped(FRect(0, 0, WIDTH, ledge)):
        for name, x, phase in zip(("becca", "kevin"), xs, (0, 0.4), strict=True):
            mood = "blink" if 0 < (sway + 9 * phase) % _BLINK_EVERY < _BLINK_SECONDS else "idle"
            y = ledge - size * 0.52 + 5 * wave(sway, 0.9 if cheering else 3, phase)
            canvas.sprite(f"cast/{name}-{'happy' if cheering else mood}", (x, y), size)
