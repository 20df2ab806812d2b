"""The drawings of a lane. Its deck takes the runner's colour as far as they have come."""

from msgspec import Struct
from pygame import FRect

from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.race.layout import AWNING, TAPE, Lane
from game.core.setup import Colour
from game.stage.cast.ink import line, oval, picture, shape, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BLEED,
    BODY,
    CREAM,
    GOLD,
    INK,
    PAPER,
    SEAT_COLOURS,
    WHITE,
    WIDTH,
    box,
    mix,
    seat_shape,
    shade,
)

TAPE_FRAMES = 4
_TINT, _TINT_SHADE, _TINT_LIGHT = "#ff00ff", "#aa00aa", "#ff88ff"
_DEPTH, _EDGE, _SLANT = 44, 14, 22
"""Of the deck from back to front, of its front edge, and how far its planks lean."""
_BACK = 28
"""How far the deck reaches behind a runner's feet."""
_PLANK, _BAY = 40, 320
_PILES = 52
_TIMBER, _LAMPLIGHT = "#5c3658", "#ffe9b0"


def _planks(top: str, seam: str, edge: str) -> str:
    seams = "".join(f"M{x} 3l{_SLANT} {_DEPTH}" for x in range(-_PLANK, _BAY, _PLANK))
    return (
        shape(f"M0 3h{_BAY}v{_DEPTH}H0Z", top)
        + line(seams, 2.5, seam)
        + shape(f"M0 {_DEPTH + 3}h{_BAY}v{_EDGE}H0Z", edge)
        + line(f"M0 3h{_BAY}M0 {_DEPTH + _EDGE + 3}h{_BAY}", 5)
    )


class _Bay(Struct, frozen=True, cache_hash=True):
    """A length of pier, on one pile."""

    def svg(self) -> str:
        under, x = _DEPTH + _EDGE + 3, _BAY / 2
        return picture(
            _BAY,
            under + _PILES,
            oval(x, under + 40, 44, 9, "#ffe9f0", opacity=0.3),
            oval(x, under + 40, 26, 5, INK, opacity=0.3),
            line(f"M{x - 46} {under}L{x} {under + 28}L{x + 46} {under}", 8, _TIMBER),
            shape(f"M{x - 12} {under}h24v39q-12 6-24 0Z", _TIMBER),
            line(f"M{x + 6} {under + 14}v22", 4, "#8a5a6a"),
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
            "M92 84Q104 142 148 140",
            "M92 84Q150 110 222 128Q190 142 148 140",
            "M92 84q34-30 60-8t60-22M148 140q24 28 42 8t40 10",
            "M92 84q-26 22-14 44t-22 40M148 140q22 18 10 36t22 30",
        )[self.frame]
        flag = "".join(
            shape(f"M{95 + 17 * x} {8 + 14 * y + x % 2 * 3}h17v14h-17Z", (INK, PAPER)[(x + y) % 2])
            for x in range(4)
            for y in range(3)
        )
        return picture(
            240,
            240,
            line("M95 8h68v45H95Z", 6) + flag,
            tube("M92 10V182", 7, PAPER, 4),
            oval(92, 10, 7, 7, GOLD, 3.5),
            tube(ribbon, 13, ALERT, 4),
            tube("M148 130V218", 8, PAPER, 4),
            oval(148, 126, 8, 8, GOLD, 3.5),
        )


class Legs(Struct, frozen=True, cache_hash=True):
    """Of a hurdle, with the light that a lit one throws on the deck."""

    width: float
    lit: bool

    def svg(self) -> str:
        middle, reach = self.width / 2 + 8, self.width / 2 - 18
        posts = f"M{middle - reach} 8V38m-10 0h20M{middle + reach} 8V38m-10 0h20"
        pool = oval(middle, 38, middle, 10, "#fff2c0" if self.lit else INK, opacity=0.45)
        return picture(2 * middle, 52, pool, tube(posts, 6, PAPER if self.lit else "#6a5a98", 3.5))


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
        long, short = (20, 110) if self.frame else (100, 30)
        flame = (
            f"M370 20Q250 6 {long + 40} 34L210 52L{short - 20} 74L200 92L{long} 122"
            "Q250 144 370 130Z"
        )
        streaks = f"M{long + 170} 40H340M{short + 110} 74H340M{long + 150} 110H340"
        return picture(400, 150, shape(flame, _TINT, 5), line(streaks, 9, _TINT_LIGHT))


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


class _Hut(Struct, frozen=True, cache_hash=True):
    width: float
    height: float
    colour: str
    lamp: float
    """How far from the right it hangs, to light the blender from behind."""

    def svg(self) -> str:
        width, height, wall = self.width, self.height, mix(self.colour, _TIMBER, 0.72)
        x = width - self.lamp
        boards = "".join(f"M{seam} 0V{height}" for seam in range(int(width) - 60, 0, -60))
        return picture(
            width + 22,
            height,
            shape(f"M{width} 0h22V{height}h-22Z", INK, opacity=0.25),
            shape(f"M0 0H{width}V{height}H0Z", wall),
            line(boards, 3, mix(wall, INK, 0.3)),
            *(
                shape(
                    f"M{x - half * 0.7} 0H{x + half * 0.7}L{x + half} {height}H{x - half}Z",
                    _LAMPLIGHT,
                    opacity=0.36,
                )
                for half in (self.lamp, self.lamp * 0.8, self.lamp * 0.6)
            ),
            shape(f"M0 0H{width}V{AWNING + 26}H0Z", INK, opacity=0.25),
            shape(f"M-9 {height - 30}H{width}V{height + 9}H-9Z", "#8a5052", 5),
            line(f"M{width} 0V{height}", 6),
        )


class _Awning(Struct, frozen=True, cache_hash=True):
    width: float
    colour: str

    def svg(self) -> str:
        width, count = self.width - 3, int(self.width // 40) + 1
        scallops = (
            shape(f"M{width - 40 * n} {AWNING - 8}q-2 19-20 19t-20-19Z", fill, 4)
            for n in range(count)
            for fill in [CREAM if n % 2 else shade(self.colour)]
        )
        band = shape(f"M-9 3H{width - 12}L{width} {AWNING - 4}H-9Z", self.colour, 5)
        return picture(self.width, AWNING + 14, *scallops, band)


def _lay(canvas: Canvas, left: float, right: float, y: float, paint: str | None = None) -> None:
    art = _PaintedBay() if paint else _Bay()
    for bay in range(int(left // _BAY), int(right // _BAY) + 1):
        # A little wide, so that no seam opens when the window's scale rounds them.
        canvas.sprite(art, ((bay + 0.5) * _BAY, y), _BAY + 2, tint=paint)


def paint_pier(canvas: Canvas, lane: Lane) -> None:
    back = lane.floor - _BACK
    shadow = FRect(lane.hut.right, back + _DEPTH, BLEED.right - lane.hut.right, 44)
    canvas.well(shadow, INK, radius=2, alpha=0.25)
    _lay(canvas, lane.hut.right, BLEED.right - 1, back + (_DEPTH + _EDGE + 3 + _PILES) / 2)
    canvas.sprite(_Chequers(), (TAPE + 4, back + 4 + _DEPTH / 2), 110 + _SLANT)


def paint_near_deck(canvas: Canvas, floor: float, lines: tuple[float, ...]) -> None:
    """Three times the size, with a finishing line at each of these places."""
    back, bay = floor - 3 * _BACK, 3 * _BAY
    middle = back + 3 * (_DEPTH + _EDGE + 3 + _PILES) / 2
    for x in range(0, WIDTH + 1, bay):
        canvas.sprite(_Bay(), (x, middle), bay + 2)
    for finish in lines:
        canvas.sprite(_Chequers(), (finish, back + 3 * (4 + _DEPTH / 2)), 3 * (110 + _SLANT))


def paint_ground_won(canvas: Canvas, lane: Lane, colour: Colour, drinks: tuple[str, ...]) -> None:
    """With the glass of each smoothie that won it."""
    left, back, paint = lane.hut.right, lane.floor - _BACK, SEAT_COLOURS[colour]
    right = TAPE - 124 if len(drinks) == lane.laps else lane.mark(len(drinks))
    with canvas.clipped(FRect(left, back - 4, right - left, 80)):
        _lay(canvas, left, right, back + (_DEPTH + _EDGE + 6) / 2, paint)
    canvas.sprite(_Arrowhead(), (right + 46, back + 3 + _DEPTH / 2), 96, tint=paint)
    size = lane.glass
    for lap, drink in enumerate(drinks):
        at = lane.mark(lap) - lane.stature * 0.22, lane.floor - size * 0.8
        canvas.sprite("bar/glass", at, size, tint=drink)


def paint_cup(canvas: Canvas, place: int, size: float) -> None:
    """About the middle of its foot."""
    canvas.sprite(_Cup(), (0, -size * 0.53), size, tint=MEDALS[place])
    canvas.text(str(place), box((0, -size * 0.76), size / 2, size / 2), round(size * 0.36), INK)


def paint_hut(canvas: Canvas, lane: Lane, colour: Colour) -> None:
    hut, width = lane.hut, lane.hut.right - BLEED.x
    middle = BLEED.x + (width + 22) / 2, hut.centery
    lamp = hut.right - lane.station().jars[0].top[0]
    canvas.sprite(_Hut(width, hut.h, SEAT_COLOURS[colour], lamp), middle, width + 22)


def paint_awning(canvas: Canvas, lane: Lane, colour: Colour, name: str) -> None:
    hut, width = lane.hut, lane.hut.right + 14 - BLEED.x
    middle = BLEED.x + width / 2, hut.y + (AWNING + 14) / 2 - 3
    canvas.sprite(_Awning(width, SEAT_COLOURS[colour]), middle, width)
    canvas.dot((36, hut.y + 21), 21, CREAM)
    canvas.sprite(seat_shape(colour), (36, hut.y + 21), 34)
    place = FRect(66, hut.y - 2, 310, 48)
    canvas.text(name, place, BODY, WHITE, outline=INK, align="left")
