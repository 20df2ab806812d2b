"""The round bars of the standard game and Showdown: a hut on the beach, and a night club's."""

import math
import random
from abc import abstractmethod
from itertools import pairwise
from typing import ClassVar

from pygame import FRect

from game.blend_off.scene.bar.decor import (
    COUNTER,
    MIDDLE,
    NIGHT,
    Decor,
    fade,
    faint,
    glow,
    ground,
    receding,
    through,
    tiles,
)
from game.stage.cast.ink import line, oval, placed, shape, tube
from game.stage.draw.look import (
    BLEED,
    CREAM,
    DARK_TEAL,
    INK,
    PINK,
    WHITE,
    WIDTH,
    columns,
    mix,
    shade,
)

STALL = FRect(540, 308, 840, 122)
"""Where the crates stand."""
_SLAB, _EAVES = 26, 186
_FAR_CORNER = 26


class _Island(Decor):
    REACH = 950
    TOP: ClassVar[str]
    TRIM: ClassVar[str]
    CUSHION: ClassVar[str]

    def _out(self, x: float) -> float:
        return min(1, abs(x - MIDDLE) / self.REACH)

    def lip(self, x: float) -> float:
        out = self._out(x)
        return 470 - 16 * out**2 + 30 * math.sqrt(1 - out**11)

    def foot(self, x: float) -> float:
        return self.lip(x) + 190 - 24 * self._out(x) ** 2

    def nearness(self, x: float) -> float:
        return max(0, 1 - (self._out(x) / 0.76) ** 2)

    @abstractmethod
    def _panel(self, number: int, left: float, right: float) -> str:
        """One upright piece of its front."""

    @abstractmethod
    def _surface(self) -> str: ...

    def front(self) -> str:
        panels = (self._panel(n, *pair) for n, pair in enumerate(pairwise(self.posts(64))))
        return (
            "".join(self.ribbon(self.foot, -4, depth, NIGHT, 0.16) for depth in (14, 30, 52))
            + "".join(panels)
            + "".join(self.ribbon(self.lip, 0, _SLAB + d, NIGHT, 0.2) for d in (16, 36, 64))
            + line(through(self.along(self.foot)), 6)
        )

    def _stall(self) -> str:
        """Its dark back sets off the fruit and the stars. The orders hang before its awning."""
        back = FRect(STALL.x - 16, _EAVES, STALL.w + 32, COUNTER - _EAVES)
        boards = "".join(f"M{board.x} {_EAVES}V{COUNTER}" for board in columns(back, 19))
        shades = (0, NIGHT, 1), (1, mix(self.CUSHION, NIGHT, 0.35), 1)
        poles = (
            tube(f"M{x} {_EAVES}V{COUNTER + 10}", 22, mix(self.TOP, INK, 0.25), 4)
            + faint(0.5, line(f"M{x - 4} {_EAVES}V{COUNTER}", 5, self.TRIM))
            + line(f"M{x - 12} 312h24M{x - 12} 372h24", 5)
            for x in (back.left, back.right)
        )
        awning = (
            shape(
                through(
                    receding(x, _EAVES, y, -700)
                    for x, y in (strip.topleft, (strip.left, 96), (strip.right, 96), strip.topright)
                )
                + f"q{-strip.w / 2} 56 {-strip.w} 0Z",
                mix((self.CUSHION, self.RIM)[number % 2], NIGHT, 0.2 + 0.25 * (number % 2)),
                4,
            )
            for number, strip in enumerate(columns(back.inflate(70, 0), 15))
        )
        return (
            fade("stall", back.topleft, back.bottomleft, *shades)
            + shape(f"M{back.left} {COUNTER}V{_EAVES}H{back.right}V{COUNTER}Z", "url(#stall)")
            + faint(0.3, line(boards, 4, NIGHT))
            + glow(MIDDLE, COUNTER, 520, 150, self.TRIM, 0.3)
            + "".join((*poles, *awning))
        )

    def top(self) -> str:
        left, right = MIDDLE - self.REACH, MIDDLE + self.REACH

        def slab(drop: float) -> str:
            return (
                f"{through(self.along(self.lip, drop))}V450Q{right} 436 {right - _FAR_CORNER} "
                f"{COUNTER}H{left + _FAR_CORNER}Q{left} 436 {left} 450Z"
            )

        shades = (0, mix(self.TOP, INK, 0.5), 1), (1, self.TOP, 1)
        return (
            self._stall()
            + shape(slab(_SLAB), mix(self.TOP, INK, 0.45), 6)
            + fade("top", (0, COUNTER), (0, 490), *shades)
            + shape(slab(0), "url(#top)", 5)
            + self._surface()
            + line(through(self.along(self.lip, -1)[1:-1]), 6, self.TRIM)
        )

    def fitting(self, x: float) -> str:
        """Two stools."""
        stool = (
            oval(0, 4, 66, 16, NIGHT, opacity=0.35)
            + tube("M-30-130L-44 0M30-130L44 0M-38-48H38", 10, mix(self.TOP, INK, 0.2), 4)
            + shape("M-58-146v18Q0-96 58-128v-18Z", shade(self.CUSHION), 5)
            + oval(0, -146, 58, 20, self.CUSHION, 5)
        )
        return "".join(placed(x + side * 72, self.foot(x) + 50, stool) for side in (-1, 1))


class BeachHut(_Island):
    TOP, TRIM, CUSHION, RIM = "#c9814a", "#f7c98a", DARK_TEAL, "#f3d9a8"

    def floor(self) -> str:
        chance = random.Random(2)
        ripples = "".join(
            f"M{chance.uniform(BLEED.left, BLEED.right):.0f} {chance.uniform(700, 1130):.0f}"
            "q22-9 44 0t44 0"
            for _ in range(70)
        )
        return ground("#3a4a7c", "#c29484") + faint(0.16, line(ripples, 4))

    def _panel(self, number: int, left: float, right: float) -> str:
        """A cane of bamboo."""
        x, width = (left + right) / 2, right - left
        cane = mix(("#8a6a3a", "#7a5a34", "#94703c")[number % 3], NIGHT, 0.2 + self._out(x) * 0.25)
        top, bottom = self.lip(x), self.foot(x)
        knots = "".join(
            f"M{left} {top + (bottom - top) * share}q{width / 2} 7 {width} 0"
            for share in (0.42 + number * 7 % 5 / 40, 0.74 + number * 3 % 4 / 40)
        )
        sides = (
            (left, top - 8),
            (right, top - 8),
            (right, self.foot(right)),
            (left, self.foot(left)),
        )
        return (
            shape(f"{through(sides)}Z", cane, 3)
            + faint(0.12, line(f"M{x - width / 5} {top}V{bottom - 14}", width / 5, CREAM))
            + faint(0.5, line(knots, 3))
        )

    def _surface(self) -> str:
        seams = (
            through((x, COUNTER + (y - COUNTER) * share) for x, y in self.along(self.lip)[4:-4])
            for share in (0.25, 0.5, 0.76)
        )
        return glow(MIDDLE, 464, 760, 36, "#ffd27a", 0.3) + faint(0.2, line("".join(seams), 3))

    def foreground(self) -> str:
        def frond(angle: float, size: float, ink: str) -> str:
            leaf = shape("M0 0Q-56-110 0-230Q56-110 0 0Z", ink, 5) + faint(
                0.4, line("M0 0V-190", 4)
            )
            return placed(0, 0, leaf, size=size, angle=angle)

        fan = (
            (-50, 1, "#17505a"),
            (-16, 1.2, "#1c6664"),
            (14, 0.95, "#17505a"),
            (46, 0.62, "#1c6664"),
        )
        bush = "".join(frond(*each) for each in fan)
        return placed(-36, 1120, bush) + placed(WIDTH + 36, 1120, bush, flip=True)


class NightClub(_Island):
    TOP, TRIM, CUSHION, RIM = "#5d3aa4", PINK, "#b0488c", "#d9d4f2"

    def floor(self) -> str:
        rows = 640, 680, 730, 790, 862, 946, 1040, 1150
        return ground("#1a1034", "#2a1a52") + shape(tiles(230, 100, rows), "#6a4cc0", opacity=0.3)

    def _panel(self, number: int, left: float, right: float) -> str:
        """A pleat of its upholstery."""
        pleat = mix(("#43246e", "#3a1e62")[number % 2], NIGHT, self._out(left) * 0.4)
        sides = [(x, self.lip(x)) for x in (left, right)]
        return shape(f"{through(sides + [(x, self.foot(x)) for x in (right, left)])}Z", pleat, 2)

    def front(self) -> str:
        def neon(path: str, ink: str) -> str:
            halo = "".join(faint(0.13, line(path, width, ink)) for width in (54, 34, 18))
            return halo + line(path, 7, ink) + line(path, 2, WHITE)

        under_lip, kick = self.along(self.lip, _SLAB + 12), self.along(self.foot, -4)
        return super().front() + neon(through(under_lip), PINK) + neon(through(kick), "#3fe0e0")

    def _surface(self) -> str:
        gleams = "".join(f"M{x} 430h70l-24 50h-70Z" for x in (250, 560, 1010, 1460, 1760))
        return glow(MIDDLE, 464, 760, 36, PINK, 0.22) + shape(gleams, WHITE, opacity=0.05)
