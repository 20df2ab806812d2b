"""The things on the track: hurdles, the juice spilt on each lap, the tape and the cup."""

from itertools import pairwise

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.race.layout import Lane
from game.stage.cast.ink import line, oval, picture, placed, shape, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    CREAM,
    GOLD,
    INK,
    LEAF,
    PAPER,
    WHITE,
    WIDTH,
    box,
    mix,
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


def ribbon(path: str, wide: int = 10) -> str:
    """Flat and striped, with square ends."""
    strokes = (
        (INK, wide + 5, ""),
        (PAPER, wide, ""),
        (ALERT, wide, f' stroke-dasharray="{wide} {wide}"'),
    )
    return "".join(
        f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}" '
        f'stroke-linecap="butt"{dashes}/>'
        for ink, width, dashes in strokes
    )


class Tape(Struct, frozen=True, cache_hash=True):
    """Between a far post and a near one. It is whole, then stretches, snaps and hangs."""

    frame: int

    def svg(self) -> str:
        lengths = (
            ("M92 80Q116 116 148 136",),
            ("M92 80Q150 108 222 126", "M148 136Q190 140 222 126"),
            ("M92 80q34-30 60-8t60-22", "M148 136q24 28 42 8t40 10"),
            ("M92 80q-26 22-14 44t-22 40", "M148 136q22 18 10 36t22 30"),
        )[self.frame]
        return picture(
            240,
            240,
            tube("M92 72V182", 7, PAPER, 4),
            *map(ribbon, lengths),
            oval(92, 68, 8, 8, GOLD, 3.5),
            _NEAR_POST,
        )


class NearPost(Struct, frozen=True, cache_hash=True):
    """That of a `Tape`, to draw again over a runner who passes behind it."""

    def svg(self) -> str:
        return picture(240, 240, _NEAR_POST)


class _Stream(Struct, frozen=True, cache_hash=True):
    """Spilt juice, from one splash to the next."""

    def svg(self) -> str:
        flow = "M0 20Q24 8 52 17T108 16T160 14T200 20V42Q176 52 146 43T90 46T40 46T0 42Z"
        return picture(
            200,
            60,
            placed(0, 4, shape(flow, _TINT_SHADE)),
            shape(flow, _TINT),
            line("M48 25q18 5 36 2M104 25q10-4 22-5", 4, _TINT_LIGHT),
            oval(84, 6, 8, 3.5, _TINT) + oval(128, 55, 7, 3.5, _TINT),
        )


class _Splash(Struct, frozen=True, cache_hash=True):
    """Where a lap ended."""

    def svg(self) -> str:
        pool = (
            "M20 34Q4 20 24 17Q36 17 42 19Q44 4 62 6Q74 8 74 17Q96 6 106 16Q110 24 100 29"
            "Q122 34 114 44Q108 50 92 48Q98 64 78 63Q66 62 62 55Q46 68 32 60Q26 55 30 49"
            "Q6 52 6 43Q8 36 20 34Z"
        )
        drops = (
            oval(x, y, r, r * 0.6, _TINT) for x, y, r in ((90, 4, 5), (112, 60, 6), (12, 62, 5))
        )
        return picture(
            122,
            72,
            placed(0, 5, shape(pool, _TINT_SHADE)),
            shape(pool, _TINT),
            oval(60, 34, 28, 13, _TINT_LIGHT, opacity=0.6),
            line("M42 31q6-7 18-7M70 25h.1", 4, WHITE),
            *drops,
        )


class Tick(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        disc = oval(20, 20, 20, 20, WHITE) + oval(20, 20, 17, 17, mix(LEAF, INK, 0.35))
        return picture(40, 40, disc, line("M11 21l6 7 12-15", 6, WHITE))


class Hurdle(Struct, frozen=True, cache_hash=True):
    """Across the lane, and so aslant."""

    def svg(self) -> str:
        bar = "M20 4L80 24V52L20 32Z"
        return picture(
            84,
            104,
            shape("M4 68H30L84 100H46Z", INK, opacity=0.18),
            tube("M26 20V70H8M73 40V94H50", 6, PAPER, 3),
            shape(bar, _TINT) + shape("M40 10.7L60 17.3v28L40 38.7Z", PAPER) + line(bar, 4),
        )


class _FlatHurdle(Struct, frozen=True, cache_hash=True):
    """Knocked forwards, with its feet in the air."""

    def svg(self) -> str:
        bar = "M62 12H90L106 52H78Z"
        return picture(
            112,
            60,
            tube("M66 19H14L11 7M78 45H26L23 33", 6, PAPER, 3),
            shape(bar, _TINT) + shape("M67.3 25.3h28l5.4 13.4h-28Z", PAPER) + line(bar, 4),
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


def paint_trail(canvas: Canvas, lane: Lane, colour: str, laps: int) -> None:
    """Juice from the start, to a splash where the latest lap ended."""
    y, pitch = lane.floor - lane.stature * 0.1 // 1, lane.stature
    splashes = [lane.splash(lap) for lap in range(laps)]
    start = lane.track.at(lane.track.start + lane.hurdle_width * 0.8, y)[0]
    with canvas.clipped(FRect(start, lane.top, WIDTH, lane.bottom - lane.top)):
        for before, x in pairwise((start, *splashes)):
            for end in range(int(x), int(before) + 8, -int(pitch)):
                canvas.sprite(
                    _Stream(), (end - pitch / 2, y), pitch, lane.stature * 0.26, tint=colour
                )
    for x in (start, splashes[-1]) if splashes else ():
        canvas.sprite(_Splash(), (x, y), lane.hurdle_width * 1.4, tint=colour)


def paint_hurdles(canvas: Canvas, lane: Lane, colour: str, cleared: int) -> None:
    width = lane.hurdle_width
    for lap in range(min(cleared, lane.laps - 1)):
        at = lane.hurdle(lap), lane.floor - lane.stature * 0.11
        canvas.sprite(_FlatHurdle(), at, width * 1.3, tint=colour)
    for lap in reversed(range(cleared, lane.laps - 1)):
        canvas.sprite(Hurdle(), (lane.hurdle(lap), lane.floor - width * 0.42), width, tint=colour)
