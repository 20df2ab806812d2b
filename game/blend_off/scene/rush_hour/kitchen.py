"""The cooks' side of the diner: a steel pass that wraps round them, on a chequered floor."""

from game.blend_off.scene.tables.decor import (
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
from game.stage.cast.ink import inside, line, oval, placed, shape, tube
from game.stage.draw.look import ALERT, AMBER, BLEED, CREAM, GOLD, WHITE
from game.stage.draw.pictures import extent, markup

_STEEL, _DARK_STEEL, _SHINE = "#a9bccb", "#5d7088", "#eef6fb"
_PIES = "blend-off/pie-stand"
_SLAB, _COURSES, _TILE = 30, 5, 76


class Kitchen(Decor):
    REACH, RIM = BLEED.w / 2, CREAM

    def lip(self, x: float) -> float:
        return 652 + 56 * ((x - MIDDLE) / MIDDLE) ** 2

    def foot(self, x: float) -> float:
        return 832 + 110 * ((x - MIDDLE) / MIDDLE) ** 2

    def nearness(self, x: float) -> float:
        return min(1, ((x - MIDDLE) / 720) ** 2)

    def floor(self) -> str:
        rows = 820, 858, 902, 952, 1008, 1072, 1146
        return ground("#3c4460", "#7c7c94") + shape(tiles(170, 250, rows), "#2c3050", opacity=0.7)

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

        gleams = "".join(
            through(
                receding(x + side, 640, y, -500)
                for side, y in ((0, COUNTER + 8), (width, COUNTER + 8), (width, 644), (0, 644))
            )
            + "Z"
            for start in range(-260, 2200, 440)
            for x, width in ((start, 80), (start + 100, 22))
        )
        return (
            shape(slab(_SLAB), _DARK_STEEL, 6)
            + line(through(self.along(self.lip, 16)), 14, ALERT)
            + fade("top", (0, COUNTER), (0, 680), (0, _DARK_STEEL, 1), (1, _STEEL, 1))
            + shape(slab(0), "url(#top)", 5)
            + shape(gleams, WHITE, opacity=0.13)
            + line(through(self.along(self.lip, -1)), 6, _SHINE)
        )

    def ornament(self) -> str:
        return placed(0, 18, _heat_lamp())

    def fitting(self, x: float) -> str:
        pies = placed(x - 150, 470, inside(markup(_PIES)), size=300 / extent(_PIES)[0])
        return pies + placed(x, self.foot(x) + 24, _oven())

    def stand(self, colour: str) -> str:
        """A trolley."""
        wheels = (oval(x, 60, 14, 14, "#2c3050", 4) + oval(x, 60, 4, 4, _SHINE) for x in (-68, 68))
        return (
            "".join(wheels)
            + shape("M-90 14H90V50H-90Z", _DARK_STEEL, 5)
            + line("M-82 37H82", 10, colour)
            + shape("M-82-20H82L96 14V24H-96V14Z", _STEEL, 5)
            + line("M-90 14H90", 4, _SHINE)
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


def _heat_lamp() -> str:
    """Over a plate of chips."""
    chips = "".join(tube(f"M{x} -8l{x / 2} -26", 6, GOLD, 2.5) for x in (-12, 12, -4, 5))
    return (
        glow(0, -6, 100, 56, AMBER, 0.75)
        + tube("M0-20V-130", 6, _SHINE, 3)
        + shape("M-26-104H26L48 0H-48Z", GOLD, opacity=0.35)
        + oval(0, 0, 38, 13, WHITE, 4)
        + chips
        + shape("M-18-16H18L14 2H-14Z", ALERT, 3)
        + oval(0, -104, 15, 12, "#fff2a8")
        + shape("M-34-106Q-32-146 0-146T34-106Z", ALERT, 4)
        + line("M-20-118q2-14 12-18", 4, "#ff9a8a")
    )
