"""Becca and Kevin, keeping a menu company."""

from collections.abc import Iterable
from itertools import product

from pygame import FRect

from game.stage.draw.canvas import Canvas
from game.stage.draw.look import WIDTH, Point
from game.stage.motion.easing import wave

_BLINK_EVERY, _BLINK_SECONDS = 3.7, 0.13
_PHASES = {"becca": 0, "kevin": 0.4}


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
    for name, x in zip(_PHASES, xs, strict=True):
        draw_host(canvas, name, (x, ledge), sway, size, cheering=cheering)


def warm_cast(canvas: Canvas, size: int, names: Iterable[str] = tuple(_PHASES)) -> None:
    for name, mood in product(names, ("idle", "blink", "happy")):
        canvas.sprite(f"cast/{name}-{mood}", (0, 0), size)


def draw_host(
    canvas: Canvas, name: str, ledge: Point, sway: float, size: int, *, cheering: bool
) -> None:
    phase = _PHASES[name]
    mood = "blink" if 0 < (sway + 9 * phase) % _BLINK_EVERY < _BLINK_SECONDS else "idle"
    y = ledge[1] - size * 0.52 + 5 * wave(sway, 0.9 if cheering else 3, phase)
    with canvas.clipped(FRect(0, 0, WIDTH, ledge[1])):
        canvas.sprite(f"cast/{name}-{'happy' if cheering else mood}", (ledge[0], y), size)
