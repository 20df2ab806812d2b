"""What sets one bar apart from another, and the strokes that they are all painted with."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from game.stage.cast.ink import shape, stops
from game.stage.draw.look import BLEED, WIDTH, Point

COUNTER = 424
"""The height of the bar's far edge."""
NIGHT = "#12081c"
MIDDLE = WIDTH / 2

Curve = Callable[[float], float]
"""A height for each x."""


@dataclass(frozen=True)
class Decor(ABC):
    """Each part is SVG markup, in the screen's own units."""

    REACH: ClassVar[float]
    """How far the bar runs to each side of the middle."""
    RIM: ClassVar[str]
    """The colour of the trays."""

    @abstractmethod
    def lip(self, x: float) -> float:
        """The height of the bar's near edge."""

    @abstractmethod
    def foot(self, x: float) -> float:
        """The height at which it meets the floor."""

    @abstractmethod
    def nearness(self, x: float) -> float:
        """How far its curve brings a seat towards the eye, from 0 to 1."""

    @abstractmethod
    def floor(self) -> str: ...

    @abstractmethod
    def front(self) -> str: ...

    @abstractmethod
    def top(self) -> str: ...

    @abstractmethod
    def fitting(self, x: float) -> str:
        """What fills a stretch of the bar at which nobody works."""

    def foreground(self) -> str:
        return ""

    def joinery(self, ledges: Sequence[FRect]) -> str:
        """What is built over the carts' fronts."""
        return ""

    def posts(self, count: int) -> list[float]:
        """Places along the bar, which crowd together where it turns away."""
        turns = (math.pi * (step / count - 0.5) for step in range(count + 1))
        return [MIDDLE + self.REACH * math.sin(turn) for turn in turns]

    def along(self, curve: Curve, drop: float = 0) -> list[Point]:
        return [(x, curve(x) + drop) for x in self.posts(80)]

    def ribbon(self, curve: Curve, top: float, bottom: float, fill: str, opacity: float = 1) -> str:
        """A strip that follows a curve, between two depths below it."""
        corners = self.along(curve, top) + self.along(curve, bottom)[::-1]
        return shape(f"{through(corners)}Z", fill, opacity=opacity)


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def receding(x: float, level: float, y: float, horizon: float) -> Point:
    """Where a line that runs away from the eye through (`x`, `level`) is at the height `y`."""
    return MIDDLE + (x - MIDDLE) * (y - horizon) / (level - horizon), y


def fade(name: str, start: Point, end: Point, *colours: tuple[float, str, float]) -> str:
    """A gradient, for a fill of `url(#name)`."""
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]}" '
        f'y1="{start[1]}" x2="{end[0]}" y2="{end[1]}">{stops(*colours)}</linearGradient>'
    )


def ground(far: str, near: str) -> str:
    return fade("ground", (0, COUNTER), (0, 1000), (0, far, 1), (1, near, 1)) + shape(
        f"M{BLEED.left} {COUNTER}H{BLEED.right}V{BLEED.bottom}H{BLEED.left}Z", "url(#ground)"
    )


def glow(x: float, y: float, across: float, down: float, ink: str, most: float) -> str:
    name, shares = f"glow{x:.0f}-{y:.0f}{ink[1:]}", ((0, 1), (0.45, 0.72), (0.8, 0.2), (1, 0))
    falling = stops(*((offset, ink, most * share) for offset, share in shares))
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100">'
        f'{falling}</radialGradient><g transform="translate({x} {y}) '
        f'scale({across / 100} {down / 100})"><circle r="100" fill="url(#{name})"/></g>'
    )


def faint(opacity: float, *parts: str) -> str:
    return f'<g opacity="{opacity}">{"".join(parts)}</g>'


def tiles(across: float, horizon: float, rows: Sequence[float]) -> str:
    """The path of every other tile of a floor. They are `across` wide at the last of the `rows`."""
    return "".join(
        through(
            receding(MIDDLE + (column + side) * across, rows[-1], rows[row + edge], horizon)
            for side, edge in ((0, 0), (1, 0), (1, 1), (0, 1))
        )
        + "Z"
        for row in range(len(rows) - 1)
        for column in range(row % 2 - 16, 16, 2)
    )
