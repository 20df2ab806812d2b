"""The one palette, and the sizes that every screen shares."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Color, FRect

from game.core.setup import Colour

Point = tuple[float, float]

WIDTH, HEIGHT = 1920, 1080
"""The logical screen. All of it is visible in a window of any shape."""
SCREEN = FRect(0, 0, WIDTH, HEIGHT)
BLEED = FRect(-320, -60, 2560, 1200)
"""How far backdrops reach, to fill windows from 16:10 to 21:9."""

INK = "#3b1f3f"
CREAM = "#fff6e3"
PAPER = "#fffdf6"
WHITE = "#ffffff"
SAND = "#f4dcb0"
WOOD = "#d9904f"
DARK_WOOD = "#a85f32"
TEAL = "#1fb5a8"
DARK_TEAL = "#0f7f82"
PLUM = "#6a3277"
DARK_PLUM = "#4a2258"
PINK = "#ff6fa5"
GOLD = "#ffc93c"
AMBER = "#f29e1f"
SKY = "#8fdcf5"
LEAF = "#4cbb4f"
ALERT = "#e0342b"
MUTED = "#7d6480"

SEAT_COLOURS = {
    Colour.RED: "#f0483e",
    Colour.BLUE: "#3b8cf0",
    Colour.YELLOW: "#ffc93c",
    Colour.GREEN: "#43b649",
}
FESTIVE = (PINK, GOLD, TEAL, SKY, LEAF, CREAM)

# Font sizes. At SMALL the letters span 26 px at 1080p, from ascender to descender.
SMALL = 30
BODY = 36
LARGE = 46
HEADING = 68


class Relief(NamedTuple):
    """How a panel stands out: its outline, its shaded lower lip and the shadow beneath it."""

    stroke: float
    lip: float
    shadow: float


RAISED = Relief(5, 8, 8)
SIGN = Relief(6, 10, 8)
INSET = Relief(5, 8, 0)
TILE = Relief(4, 4, 0)
FLAT = Relief(5, 0, 0)
CHIP = Relief(4, 0, 0)
THIN = Relief(3, 0, 0)


def seat_shape(colour: Colour) -> str:
    """The picture that tells a seat's colour to someone who cannot see it."""
    return f"icons/seat-{colour}"


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, amount: float) -> str:
    red, green, blue, _ = Color(colour).lerp(other, amount)
    return f"#{red:02x}{green:02x}{blue:02x}"


def shade(colour: str) -> str:
    return mix(colour, INK, 0.28)


def light(colour: str) -> str:
    return mix(colour, WHITE, 0.45)


def box(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(area: FRect, count: int, gap: float = 0, widest: float = WIDTH) -> list[FRect]:
    """`count` equal boxes side by side, centred in `area`."""
    width = min(widest, (area.w - gap * (count - 1)) / max(count, 1))
    left = area.centerx - (width * count + gap * (count - 1)) / 2
    return [FRect(left + index * (width + gap), area.y, width, area.h) for index in range(count)]


def pan(x: float) -> float:
    """Where in the stereo field a thing at this x is heard."""
    return max(-1.0, min(1.0, (x / WIDTH - 0.5) * 1.6))
