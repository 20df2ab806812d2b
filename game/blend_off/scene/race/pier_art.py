"""The drawings of a lane. Its deck takes the runner's colour as far as they have come."""

import math

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.race.layout import NAME_BAND, TAPE, Lane
from game.core.setup import Colour
from game.stage.cast.customers import customer
from game.stage.cast.ink import line, oval, picture, shape, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BLEED,
    BODY,
    CHIP,
    CREAM,
    DARK_PLUM,
    GOLD,
    INK,
    PAPER,
    PINK,
    SEAT_COLOURS,
    WHITE,
    WIDTH,
    box,
    seat_shape,
)

TAPE_FRAMES = 4
_TINT, _TINT_SHADE, _TINT_LIGHT = "#ff00ff", "#aa00aa", "#ff88ff"
_DEPTH, _EDGE, _SLANT = 44, 14, 22
"""Of the deck from back to front, of its front edge, and how far its planks lean."""
_BACK = 28
"""How far the deck reaches behind a runner's feet."""
_PLANK, _BAY = 40, 320
_WASH = 28


def _planks(top: str, seam: str, edge: str) -> str:
    seams = "".join(f"M{x} 3l{_SLANT} {_DEPTH}" for x in range(-_PLANK, _BAY, _PLANK))
    return (
        shape(f"M0 3h{_BAY}v{_DEPTH}H0Z", top)
        + line(seams, 2.5, seam)
        + shape(f"M0 {_DEPTH + 3}h{_BAY}v{_EDGE}H0Z", edge)
        + line(f"M0 3h{_BAY}M0 {_DEPTH + _EDGE + 3}h{_BAY}", 5)
    )


class _Bay(Struct, frozen=True, cache_hash=True):
    """A length of pier, with the sea lapping at it."""

    def svg(self) -> str:
        under = _DEPTH + _EDGE + 3
        foam = "q-10 12-20 4t-20 2t-20-2t-20-4" * (_BAY // 80)
        return picture(
            _BAY,
            under + _WASH,
            shape(f"M0 {under}H{_BAY}v14{foam}Z", "#5476b8"),
            shape(f"M0 {under}H{_BAY}v6{foam}Z", "#cfdcf6"),
            _planks("#dc9f78", "#b8775f", "#8a5052"),
            line(f"M0 {_DEPTH + 3}h{_BAY}", 3, "#ffd6a0"),
        )


class _PaintedBay(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        shine = line(f"M0 {_DEPTH + 3}h{_BAY}", 3, _TINT_LIGHT)
        return picture(_BAY, _DEPTH + _EDGE + 6, _planks(_TINT, _TINT_SHADE, _TINT_SHADE), shine)


class _Arrowhead(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        return picture(
            96,
            _DEPTH,
            shape(f"M0 3H20L44 {_DEPTH / 2}L20 {_DEPTH}H0Z", _TINT),
            shape(f"M34 3H50L74 {_DEPTH / 2}L50 {_DEPTH}H34L58 {_DEPTH / 2}Z", _TINT),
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
            tube("M148 130V218", 8, PAPER, 4),
            oval(148, 126, 8, 8, GOLD, 3.5),
        )


class _Barrier(Struct, frozen=True, cache_hash=True):
    """It stands on the deck, with a fan behind it."""

    def svg(self) -> str:
        cloth, stripes = "M8 8H112V47H8Z", "".join(f"M{x} 8h15V47h-15Z" for x in (23, 53, 83))
        return picture(
            120, 52, shape(cloth, PINK), shape(stripes, PAPER), line(cloth, 4),
            tube("M8 8H112", 7, PAPER, 4),
        )  # fmt: skip


class _Flag(Struct, frozen=True, cache_hash=True):
    height: float

    def svg(self) -> str:
        def corner(across: int, down: int) -> str:
            return f"{196 - 31 * across} {18 + 27 * down + 9 * math.sin(across * 1.1):.0f}"

        def patch(left: int, top: int, wide: int, deep: int) -> str:
            upper = (corner(left + n, top) for n in range(wide + 1))
            lower = (corner(left + wide - n, top + deep) for n in range(wide + 1))
            return f"M{'L'.join((*upper, *lower))}Z"

        dark = "".join(patch(x, y, 1, 1) for x in range(6) for y in range(x % 2, 3, 2))
        cloth = shape(patch(0, 0, 6, 3), PAPER, 5) + shape(dark, INK)
        return picture(
            214,
            self.height,
            cloth,
            tube(f"M198 12V{self.height - 10}", 9, PAPER, 4),
            oval(198, 12, 9, 9, GOLD, 4),
        )


class Legs(Struct, frozen=True, cache_hash=True):
    """Of a hurdle, with its shadow."""

    width: float

    def svg(self) -> str:
        middle, reach = self.width / 2 + 8, self.width / 2 - 18
        posts = f"M{middle - reach} 8V38m-10 0h20M{middle + reach} 8V38m-10 0h20"
        shadow = oval(middle, 40, middle, 9, INK, opacity=0.22)
        return picture(2 * middle, 52, shadow, tube(posts, 6, PAPER, 3.5))


class BareHurdle(Struct, frozen=True, cache_hash=True):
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


class Shard(Struct, frozen=True, cache_hash=True):
    def svg(self) -> str:
        return picture(64, 64, shape("M6 22L30 8L36 20L58 14L50 52L32 44L16 56Z", GOLD, 4))


class Crossbar(Struct, frozen=True, cache_hash=True):
    width: float

    def svg(self) -> str:
        bar, count = f"M9 9H{self.width - 9}", int(self.width / 44)
        pitch = (self.width - 18) / (2 * count + 1)
        stripes = (f"M{9 + pitch * (2 * n + 1)} 4h{pitch}v10h{-pitch}Z" for n in range(count))
        return picture(self.width, 18, tube(bar, 10, _TINT, 3.5), shape("".join(stripes), PAPER))


class Slipstream(Struct, frozen=True, cache_hash=True):
    """Smoothie, streaming behind a runner."""

    frame: int

    def svg(self) -> str:
        up = 14 if self.frame else -14
        juice = (
            f"M250 14C190 6 170 {40 + up} 120 {42 + up}S70 {50 - up} 40 {56 - up}"
            f"C80 {66 - up} 90 {68 + up} 130 {70 + up}S200 108 250 100Q296 58 250 14Z"
        )
        drops = ((18, 52 + up, 7), (84, 20 - up / 2, 8), (110, 98 + up / 2, 6))
        return picture(
            280,
            116,
            shape(juice, _TINT, 4),
            line(f"M150 {48 + up}Q190 36 230 34M180 78Q210 84 232 82", 7, _TINT_LIGHT),
            *(oval(x, y, radius * 1.4, radius, _TINT, 3) for x, y, radius in drops),
        )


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


def _lay(canvas: Canvas, left: float, right: float, y: float, paint: str | None = None) -> None:
    art = _PaintedBay() if paint else _Bay()
    for bay in range(int(left // _BAY), int(right // _BAY) + 1):
        # A little wide, so that no seam opens when the window's scale rounds them.
        canvas.sprite(art, ((bay + 0.5) * _BAY, y), _BAY + 2, tint=paint)


def paint_pier(canvas: Canvas, lane: Lane) -> None:
    back = lane.floor - _BACK
    _lay(canvas, BLEED.x, BLEED.right - 1, back + (_DEPTH + _EDGE + 3 + _WASH) / 2)
    canvas.sprite(_Chequers(), (TAPE + 4, back + 4 + _DEPTH / 2), 110 + _SLANT)
    x, fan = lane.fan
    rail = lane.floor - 8 - fan * 0.36
    canvas.sprite(customer(4 + lane.seat, "happy"), (x, rail - fan * 0.54), fan)
    canvas.sprite(_Barrier(), (x, rail + fan * 0.18), fan * 1.08)


def paint_flag(canvas: Canvas, first: Lane) -> None:
    foot = first.floor - first.stature * 0.1
    height = min(foot - 8, 460)
    canvas.sprite(_Flag(height), (TAPE - first.stature * 0.14 - 91, foot - height / 2), 214)


def paint_near_deck(canvas: Canvas, floor: float, lines: tuple[float, ...]) -> None:
    """Three times the size, with a finishing line at each of these places."""
    back, bay = floor - 3 * _BACK, 3 * _BAY
    middle = back + 3 * (_DEPTH + _EDGE + 3 + _WASH) / 2
    for x in range(0, WIDTH + 1, bay):
        canvas.sprite(_Bay(), (x, middle), bay + 2)
    for finish in lines:
        canvas.sprite(_Chequers(), (finish, back + 3 * (4 + _DEPTH / 2)), 3 * (110 + _SLANT))


def paint_ground_won(canvas: Canvas, lane: Lane, colour: Colour, drinks: tuple[str, ...]) -> None:
    """With the glass of each smoothie that won it."""
    left, back, paint = lane.hut.right - 30, lane.floor - _BACK, SEAT_COLOURS[colour]
    right = TAPE - 124 if len(drinks) == lane.laps else lane.mark(len(drinks))
    with canvas.clipped(FRect(left, back - 4, right - left, 80)):
        _lay(canvas, left, right, back + (_DEPTH + _EDGE + 6) / 2, paint)
    canvas.sprite(_Arrowhead(), (right + 46, back + 3 + _DEPTH / 2), 96, tint=paint)
    size = lane.glass
    for lap, drink in enumerate(drinks):
        at = lane.mark(lap) - lane.stature * 0.22, lane.floor - size * 0.8
        canvas.sprite("bar/glass", at, size, tint=drink)


def paint_cup(canvas: Canvas, size: float) -> None:
    """About the middle of its foot."""
    canvas.sprite(_Cup(), (0, -size * 0.53), size, tint=GOLD)
    canvas.text("1", box((0, -size * 0.76), size / 2, size / 2), round(size * 0.36), INK)


def paint_hut(canvas: Canvas, lane: Lane, colour: Colour, name: str) -> None:
    """One frame in the seat's colour holds its name, its tray and its prompts."""
    hut, paint = lane.hut, SEAT_COLOURS[colour]
    frame = FRect(8, hut.y, hut.w - 8, hut.h - 6)
    canvas.panel(frame, paint, CHIP, radius=22)
    inside = FRect(frame.x + 8, frame.y + NAME_BAND, frame.w - 16, frame.h - NAME_BAND - 8)
    canvas.well(inside, DARK_PLUM, radius=16)
    canvas.dot((42, hut.y + 24), 18, CREAM)
    canvas.sprite(seat_shape(colour), (42, hut.y + 24), 30)
    place = FRect(68, hut.y, hut.w - 82, 48)
    canvas.text(name, place, BODY, WHITE, outline=INK, align="left")
