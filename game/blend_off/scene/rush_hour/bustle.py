"""How the room shows the rush: a queue at the windows, alarm lamps, steam and spills."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.bar.decor import COUNTER, fade, faint, glow
from game.blend_off.scene.rush_hour.layout import PASS
from game.stage.cast.ink import line, oval, picture, placed, shape, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, AMBER, GOLD, PINK, WHITE

FRANTIC = 3
"""The last stage. The first is 0."""
_WINDOWS = [FRect(x, 92, 420, 238) for x in (316, 766, 1216)]
_SKIES = {2: ("#8c4a78", "#ffb45c"), FRANTIC: ("#a01838", "#ff6a48")}
_COATS = {1: "#141a3c", 2: "#5c2c54", FRANTIC: "#5c1030"}
_SHAPES = ("cap", "bun", "hat")
_QUEUE = {1: (60, 350), 2: (50, 160, 270, 370), FRANTIC: (30, 102, 174, 246, 318, 390)}
"""Where each stands, across a window."""
_LAMPS = {0: "#b05058", 1: "#b05058", 2: AMBER, FRANTIC: ALERT}
_LAMP, _LAMP_LEVEL = 150, COUNTER + 22
_POT, _POT_LEVEL = 120, 816
_STEEL = "#e4ecf4"
_SPILLS = (PINK, GOLD, "#8f7cf0")


class _Sky(Struct, frozen=True, cache_hash=True):
    stage: int

    def svg(self) -> str:
        high, low = _SKIES[self.stage]
        pane = '<rect width="420" height="238" rx="26" fill="url(#sky)"/>'
        return picture(420, 238, fade("sky", (0, 40), (0, 200), (0, high, 1), (1, low, 1)), pane)


class _Lamp(Struct, frozen=True, cache_hash=True):
    colour: str
    flashing: bool

    def svg(self) -> str:
        rays = "M75 26V6M44 36L32 18M106 36l12-18M32 62L12 54M118 62l20-8"
        return picture(
            150,
            130,
            glow(75, 66, 74, 64, self.colour, 0.9) + line(rays, 8, GOLD) if self.flashing else "",
            shape("M47 104V70Q47 38 75 38T103 70V104Z", self.colour, 5),
            oval(75, 76, 13, 18, WHITE, opacity=0.95 if self.flashing else 0.3),
            shape("M41 102H109V120H41Z", _STEEL, 5),
        )


class _Pot(Struct, frozen=True, cache_hash=True):
    """It boils so hard that its lid lifts."""

    def svg(self) -> str:
        wisps = "".join(
            f"M{x} {y}q-14-20 0-40t0-40t0-40" for x, y in ((38, 150), (60, 134), (82, 150))
        )
        return picture(
            120,
            250,
            faint(0.7, line(wisps, 9, WHITE)),
            tube("M12 206H108", 6, _STEEL, 4),
            shape("M22 192H98V232Q98 246 84 246H36Q22 246 22 232Z", ALERT, 5),
            line("M34 204v26", 6, "#ff9a8c"),
            placed(
                60,
                180,
                oval(0, -20, 7, 7, ALERT, 4),
                shape("M-42 0Q0-32 42 0Z", _STEEL, 5),
                angle=-14,
            ),
        )


def gaps_between(ledges: Sequence[FRect]) -> tuple[float, ...]:
    """The middle of each stretch of counter between two carts, and beside them if there is room."""
    left, right = ledges[0].left, ledges[-1].right
    ends = (left - 30, right + 30) if left > PASS.right + _LAMP else ()
    return (*((a.right + b.left) / 2 for a, b in pairwise(ledges)), *ends)


def paint_room(
    canvas: Canvas, stage: int, gaps: tuple[float, ...], front: tuple[float, float]
) -> None:
    """`front` is where the worktop's front begins and ends."""
    for number, window in enumerate(_WINDOWS if stage else ()):
        if stage in _SKIES:
            canvas.sprite(_Sky(stage), window.center, window.w)
        with canvas.clipped(window):
            for index, across in enumerate(_QUEUE[stage]):
                art = f"blend-off/crowd-{_SHAPES[(number + index) % len(_SHAPES)]}"
                at = window.x + across, window.bottom - 44 + 12 * (index % 2)
                canvas.sprite(art, at, 92, tint=_COATS[stage])
    for x in gaps if stage in _SKIES else ():
        if front[0] < x < front[1]:
            canvas.sprite(_Pot(), (x, _POT_LEVEL), _POT)
    spills = round((front[1] - front[0]) / 900 * stage)
    for index in range(spills):
        at = (
            front[0] + 60 + (front[1] - front[0] - 120) * (index * 0.382 % 1),
            1040 + index % 2 * 16,
        )
        canvas.sprite("fx/splat", at, 110, 76, tint=_SPILLS[index % len(_SPILLS)])


def draw_lamps(canvas: Canvas, stage: int, gaps: Sequence[float], beat: int | None) -> None:
    """They flash by turns. With no `beat`, they shine steadily."""
    for index, x in enumerate(gaps):
        flashing = stage in _SKIES and (beat is None or (beat + index) % 2 == 0)
        canvas.sprite(_Lamp(_LAMPS[stage], flashing), (x, _LAMP_LEVEL), _LAMP)
