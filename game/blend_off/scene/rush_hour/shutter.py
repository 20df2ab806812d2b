"""The shutter that closes the whole diner."""

from enum import Enum

from msgspec import Struct

from game.core.text import tr
from game.stage.cast.ink import line, picture, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, BLEED, CREAM, INK, SIGN, WIDTH, box

_PANEL, _SLAT, _SLATS = 320, 48, 20
_FOOT = BLEED.top + _SLAT * _SLATS
_BASE = BLEED.bottom - _FOOT
_SLATS_SIZE, _BASE_SIZE = (_PANEL + 4, 4 * _SLAT + 4), (_PANEL + 4, _BASE + 2)
"""They overlap, so that no seam shows."""


class Light(Enum):
    """The colours of two slats, and of the top and bottom edge of each."""

    PLAIN = "#1f6470", "#1c5a68", "#38868a", "#123c4c"
    PARTY = "#b0348c", "#9c2c88", "#dc64ac", "#641c64"
    GLOOM = "#2c3454", "#282f4c", "#404c70", "#181c34"


class _Slats(Struct, frozen=True, cache_hash=True):
    """Four of them. They join up on all sides."""

    light: Light

    def svg(self) -> str:
        *faces, top, bottom = self.light.value
        slats = (
            shape(f"M0 {y}H{_PANEL}v{_SLAT + 1}H0Z", faces[y // _SLAT % 2])
            + line(f"M0 {y + 8}H{_PANEL}", 5, top)
            + line(f"M0 {y + _SLAT - 3}H{_PANEL}", 6, bottom)
            for y in range(0, 4 * _SLAT, _SLAT)
        )
        return picture(_PANEL, 4 * _SLAT, *slats)


class _Base(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        checks = "".join(f"M{x} {x // 20 % 2 * 20}h20v20h-20Z" for x in range(0, _PANEL, 20))
        return picture(
            _PANEL,
            _BASE,
            shape(f"M0 0H{_PANEL}V{_BASE}H0Z", "#5c3c50"),
            shape(f"M0 0H{_PANEL}v40H0Z", CREAM) + shape(checks, ALERT),
            shape(f"M-9 40H{_PANEL + 9}v22H-9Z", "#e4ecf4", 6),
            shape(f"M0 65H{_PANEL}v22H0Z", INK, opacity=0.4),
        )


def warm_shutter(canvas: Canvas) -> None:
    for light in Light:
        canvas.sprite(_Slats(light), (0, 0), *_SLATS_SIZE)
    canvas.sprite(_Base(), (0, 0), *_BASE_SIZE)
    canvas.cached(paint_sign)


def draw_shutter(canvas: Canvas, down: float, light: Light = Light.PLAIN) -> None:
    """All the way `down` is 1."""
    up, seen = round(BLEED.h * (down - 1)), canvas.visible
    for x in range(int(BLEED.left), int(BLEED.right), _PANEL):
        if seen.left - _PANEL < x < seen.right:
            middle = x + _PANEL / 2
            for y in range(int(BLEED.top) + up, int(_FOOT) + up, 4 * _SLAT):
                canvas.sprite(_Slats(light), (middle, y + 2 * _SLAT), *_SLATS_SIZE)
            canvas.sprite(_Base(), (middle, _FOOT + _BASE / 2 + up), *_BASE_SIZE)


def paint_sign(canvas: Canvas) -> None:
    for x in (-220, 220):
        canvas.line((WIDTH / 2 + x, BLEED.top), (WIDTH / 2 + x, 50), INK, 8)
    board = box((WIDTH / 2, 108), 620, 144)
    canvas.panel(board, ALERT, SIGN, radius=30)
    canvas.text(tr("Closed"), board.inflate(-50, -12), 108, CREAM, outline=INK)
