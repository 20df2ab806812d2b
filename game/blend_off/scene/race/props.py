"""The things on the track: hurdles, the paint of each lap won, the tape and the cup."""

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.race.layout import Lane
from game.stage.cast.ink import line, oval, picture, shape, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    CREAM,
    GOLD,
    INK,
    PAPER,
    WIDTH,
    box,
)

TAPE_FRAMES = 4
_TINT, _TINT_SHADE, _TINT_LIGHT = "#ff00ff", "#aa00aa", "#ff88ff"
_DEPTH, _EDGE, _SLANT = 44, 14, 22
"""Of the deck from back to front, of its front edge, and how far its planks lean."""
_BACK = 28
"""How far the deck reaches behind a runner's feet."""
_PLANK, _BAY = 40, 320
_WASH = 28
_NEAR_POST = tube("M148 130V218", 8, PAPER, 4) + oval(148, 126, 8, 8, GOLD, 3.5)
_POINT, _TALLEST_CHEVRON = 30, 80


class _Bay(Struct, frozen=True, cache_hash=True):
    """A length of boardwalk from the side, with the sea lapping at it."""

    def svg(self) -> str:
        under = _DEPTH + _EDGE + 3
        seams = "".join(f"M{x} 3l{_SLANT} {_DEPTH}" for x in range(-_PLANK, _BAY, _PLANK))
        foam = "q-10 12-20 4t-20 2t-20-2t-20-4" * (_BAY // 80)
        return picture(
            _BAY,
            under + _WASH,
            shape(f"M0 {under}H{_BAY}v14{foam}Z", "#5476b8"),
            shape(f"M0 {under}H{_BAY}v6{foam}Z", "#cfdcf6"),
            shape(f"M0 3h{_BAY}v{_DEPTH}H0Z", "#dc9f78"),
            line(seams, 2.5, "#b8775f"),
            shape(f"M0 {_DEPTH + 3}h{_BAY}v{_EDGE}H0Z", "#8a5052"),
            line(f"M0 3h{_BAY}M0 {under}h{_BAY}", 5),
            line(f"M0 {_DEPTH + 3}h{_BAY}", 3, "#ffd6a0"),
        )


class _Chequers(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        deep, lean = _DEPTH / 3, _SLANT / 3
        squares = (
            shape(
                f"M{22 * column + lean * row} {deep * row}h22l{lean} {deep}h-22Z",
                INK if (row + column) % 2 else PAPER,
            )
            for row in range(3)
            for column in range(5)
        )
        return picture(110 + _SLANT, _DEPTH, *squares)


class Tape(Struct, frozen=True, cache_hash=True):
    """Between a far post and a near one. It is whole, then stretches, snaps and hangs."""

    frame: int

    def svg(self) -> str:
        ribbon = (
            "M92 84L148 140",
            "M92 84Q150 110 222 128Q190 142 148 140",
            "M92 84q34-30 60-8t60-22M148 140q24 28 42 8t40 10",
            "M92 84q-26 22-14 44t-22 40M148 140q22 18 10 36t22 30",
        )[self.frame]
        return picture(
            240,
            240,
            tube("M92 72V182", 7, PAPER, 4),
            tube(ribbon, 13, ALERT, 4),
            oval(92, 68, 8, 8, GOLD, 3.5),
            _NEAR_POST,
        )


class NearPost(Struct, frozen=True, cache_hash=True):
    """That of a `Tape`, to draw again over a runner who passes behind it."""

    def svg(self) -> str:
        return picture(240, 240, _NEAR_POST)


class _Chevron(Struct, frozen=True, cache_hash=True):
    width: float
    height: float

    def svg(self) -> str:
        width, height = self.width, self.height
        arrow = f"M0 0H{width - _POINT}l{_POINT} {height / 2}l{-_POINT} {height / 2}H0l{_POINT} "
        return picture(width, height, shape(f"{arrow}{-height / 2}Z", _TINT, opacity=0.9))


class Hurdle(Struct, frozen=True, cache_hash=True):
    """Across the lane, and so aslant."""

    def svg(self) -> str:
        bar = "M26 6L78 26V46L26 26Z"
        return picture(
            84,
            104,
            shape("M6 66H32L84 100H46Z", INK, opacity=0.18),
            tube("M30 20V68H10M73 40V94H50", 5, PAPER, 3),
            shape(bar, _TINT) + shape("M43 12.5L61 19.5v20L43 32.5Z", PAPER) + line(bar, 4),
        )


class SpeedLines(Struct, frozen=True, cache_hash=True):
    frame: int

    def svg(self) -> str:
        starts = (70, 10, 110, 40) if self.frame else (20, 90, 0, 100)
        streaks = (
            shape(f"M{x} {y}L{190 - abs(y - 50) / 2} {y - 4}q10 4 0 8Z", _TINT)
            for x, y in zip(starts, range(8, 100, 28), strict=True)
        )
        return picture(200, 100, *streaks)


class Dust(Struct, frozen=True, cache_hash=True):
    """Stamped out to both sides of a runner's feet."""

    frame: int

    def svg(self) -> str:
        reach, size = (34, 50, 64)[self.frame], (9, 11, 7)[self.frame]
        puffs = (
            oval(80 + side * (reach - back), 20 - self.frame * 3 + drop, wide, wide * 0.8, CREAM)
            for side in (-1, 1)
            for back, drop, wide in ((0, 0, size), (13, 5, size * 0.7))
        )
        return picture(160, 34, *puffs)


class _Cup(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        bowl = "M22 6H78Q80 56 57 66V82H70V90H30V82H43V66Q20 56 22 6Z"
        return picture(
            100,
            110,
            tube("M24 18H9Q7 46 32 50M76 18H91Q93 46 68 50", 5, _TINT, 3.5),
            shape(bowl, _TINT),
            shape("M68 6H78Q80 56 57 66L50 62Q70 50 68 6Z", _TINT_SHADE),
            line("M31 15Q31 34 35 44", 4, _TINT_LIGHT) + line(bowl, 4.5),
            shape("M24 90H76V106H24Z", "#8a5052", 4.5),
        )


def paint_near_deck(canvas: Canvas, floor: float, lines: tuple[float, ...]) -> None:
    """Three times the size, with a finishing line at each of these places."""
    back, bay = floor - 3 * _BACK, 3 * _BAY
    middle = back + 3 * (_DEPTH + _EDGE + 3 + _WASH) / 2
    for x in range(0, WIDTH + 1, bay):
        canvas.sprite(_Bay(), (x, middle), bay + 2)
    for finish in lines:
        canvas.sprite(_Chequers(), (finish, back + 3 * (4 + _DEPTH / 2)), 3 * (110 + _SLANT))


def paint_cup(canvas: Canvas, size: float, place: int = 1) -> None:
    """About the middle of its foot."""
    canvas.sprite(_Cup(), (0, -size * 0.53), size, tint=MEDALS[place])
    canvas.text(str(place), box((0, -size * 0.76), size / 2, size / 2), round(size * 0.36), INK)


def paint_laps(canvas: Canvas, lane: Lane, colour: str, laps: int) -> None:
    """A chevron for each that has been run."""
    height = min(_TALLEST_CHEVRON, lane.bottom - lane.top - 26)
    y = max((lane.top + lane.bottom) / 2, lane.floor - height * 0.4)
    start, end = (lane.track.at(lane.along(lap), y)[0] for lap in (0, 1))
    chevron = _Chevron(end - start + _POINT - 14, height)
    behind = lane.stature * 0.7 // 1
    with canvas.clipped(FRect(start + 10, lane.top, WIDTH, lane.bottom - lane.top)):
        for lap in range(laps):
            x = start + (end - start) * (lap + 0.5) - behind
            canvas.sprite(chevron, (x, y), chevron.width, tint=colour)


def paint_hurdles(canvas: Canvas, lane: Lane, colour: str, cleared: int) -> None:
    for lap in reversed(range(cleared, lane.laps - 1)):
        draw_hurdle(canvas, lane, colour, lap)


def draw_hurdle(canvas: Canvas, lane: Lane, colour: str, lap: int, upright: float = 1) -> None:
    width = lane.hurdle_width
    height = round(width * 1.24 * upright)
    canvas.sprite(
        Hurdle(), (lane.hurdle(lap), lane.floor - height * 0.3), width, height, tint=colour
    )
