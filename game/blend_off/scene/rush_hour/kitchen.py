"""The cooks' side of the diner: one steel worktop, inside a yellow counter."""

from collections.abc import Sequence
from itertools import pairwise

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
    through,
    tiles,
)
from game.stage.cast.ink import inside, line, oval, placed, shape, tube
from game.stage.draw.look import ALERT, AMBER, BLEED, CREAM, GOLD, INK, WHITE, columns
from game.stage.draw.pictures import extent, markup

_STEEL, _DARK_STEEL, _SHINE = "#a9bccb", "#5d7088", "#eef6fb"
_PIES = "blend-off/pie-stand"
_SLAB, _COURSES, _TILE = 30, 5, 76


def lane_along(first: FRect, last: FRect) -> FRect:
    """The strip on the worktop's edge where a pass is shown, from one ledge to another."""
    return FRect(first.left, first.bottom - 10, last.right - first.left, 34)


class Kitchen(Decor):
    REACH, RIM = BLEED.w / 2, _SHINE

    def lip(self, x: float) -> float:
        return 652 + 56 * ((x - MIDDLE) / MIDDLE) ** 2

    def foot(self, x: float) -> float:
        return 832 + 110 * ((x - MIDDLE) / MIDDLE) ** 2

    def nearness(self, x: float) -> float:
        return min(1, ((x - MIDDLE) / 720) ** 2)

    def floor(self) -> str:
        rows = 820, 858, 902, 952, 1008, 1072, 1146
        return ground("#5c3c50", "#a88478") + shape(tiles(170, 250, rows), "#3c2038", opacity=0.7)

    def _wall(self, x: float, course: float) -> tuple[float, float]:
        top = self.lip(x) + _SLAB
        return x, top + (self.foot(x) - top) * course / _COURSES

    def front(self) -> str:
        def course(number: float) -> list[tuple[float, float]]:
            return [self._wall(x, number) for x in self.posts(60)]

        joints = "".join(
            through(self._wall(x + row % 2 * _TILE / 2, row + edge) for edge in (0, 1))
            for row in range(_COURSES)
            for x in range(int(BLEED.left), int(BLEED.right), _TILE)
        )
        joints += "".join(through(course(row)) for row in range(1, _COURSES))
        return (
            "".join(self.ribbon(self.foot, -4, depth, NIGHT, 0.18) for depth in (14, 30, 52))
            + shape(f"{through(course(-1) + course(_COURSES)[::-1])}Z", "#1f6470", 5)
            + faint(0.2, line(joints, 3, "#bfe8e4"))
            + "".join(self.ribbon(self.lip, 0, _SLAB + d, NIGHT, 0.2) for d in (14, 32, 58))
        )

    def top(self) -> str:
        def slab(drop: float) -> str:
            return f"{through(self.along(self.lip, drop))}V{COUNTER}H{BLEED.left}Z"

        rows = COUNTER + 2, 444, 468, 499, 538, 587, 648
        return (
            shape(slab(_SLAB), ALERT, 6)
            + line(through(self.along(self.lip, 17)), 6, _SHINE)
            + fade("top", (0, COUNTER), (0, 660), (0, "#d98a4c", 1), (1, "#ffe0a0", 1))
            + shape(slab(0), "url(#top)", 5)
            + shape(tiles(190, 230, rows), WHITE, opacity=0.26)
            + line(through(self.along(self.lip, -2)), 6, CREAM)
        )

    def fitting(self, x: float) -> str:
        pies = placed(x - 150, 440, inside(markup(_PIES)), size=300 / extent(_PIES)[0])
        return placed(x, 590, _mat()) + pies + placed(x, self.foot(x) + 24, _oven())

    def joinery(self, ledges: Sequence[FRect]) -> str:
        """One front for all the carts, and a worktop across the gaps between them."""
        lane = lane_along(ledges[0], ledges[-1])
        bridges = "".join(
            shape(f"M{a.right - 14} {a.y}L{b.x + 14} {b.y}V{lane.centery}H{a.right - 14}Z", _SHINE)
            + line(f"M{a.right - 14} {a.y}L{b.x + 14} {b.y}", 5)
            for a, b in pairwise(ledges)
        )
        return bridges + _range_front(lane) + (_lane if ledges[1:] else _trim)(lane)


def _range_front(lane: FRect) -> str:
    left, right, top = lane.left + 4, lane.right - 4, lane.centery
    panels = columns(FRect(left, top, right - left, 0), round(lane.w / 230))
    seams = "".join(f"M{panel.x:.0f} {top}V{BLEED.bottom}" for panel in panels[1:])
    vents = "".join(f"M{p.centerx - 70:.0f} {top + y}h140" for p in panels for y in (40, 56, 72))
    outline = f"M{left} {top}H{right}V{BLEED.bottom + 9}H{left}Z"
    return (
        fade("range", (0, top), (0, top + 100), (0, "#38465e", 1), (1, "#7c90a6", 1))
        + shape(outline, "url(#range)")
        + faint(0.3, line(seams, 4), line(vents, 6))
        + line(outline, 6)
    )


def _trim(lane: FRect) -> str:
    return tube(f"M{lane.left + 10} {lane.centery}H{lane.right - 10}", lane.h - 10, _STEEL)


def _lane(lane: FRect) -> str:
    left, right, y = lane.left + 10, lane.right - 10, lane.centery
    return (
        tube(f"M{left} {y}H{right}", lane.h - 4, _STEEL, 4)
        + line(f"M{left} {y}H{right}", lane.h - 13, INK)
        + "".join(oval(x, y, 12, 12, ALERT, 4) for x in (left, right))
    )


def _mat() -> str:
    """It lies in perspective, which shows that the counter is level."""
    stripes = "".join(f"M{x * 0.82} -52L{x} 24" for x in range(-160, 161, 40))
    return (
        shape("M-164-54H164L200 26H-200Z", CREAM, 4)
        + faint(0.45, line(stripes + "M-168-38H168M-178-14H178M-189 11H189", 9, ALERT))
        + oval(0, -14, 146, 17, NIGHT, opacity=0.3)
    )


def _oven() -> str:
    knobs = "".join(oval(x, -142, 8, 8, ALERT, 3) for x in (-78, -46, 46, 78))
    return (
        glow(0, 20, 210, 70, AMBER, 0.5)
        + shape("M-116-164H116V0H-116Z", _STEEL, 5)
        + shape("M-100-122H100V-14H-100Z", _DARK_STEEL, 4)
        + shape("M-80-92H80V-30H-80Z", "#b8502a", 4)
        + glow(0, -56, 78, 30, GOLD, 0.9)
        + shape("M-42-42Q0-84 42-42Z", "#8a4a2a", 3)
        + tube("M-78-108H78", 6, _SHINE, 3)
        + knobs
    )
