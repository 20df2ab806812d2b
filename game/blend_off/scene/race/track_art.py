"""The track's paint. A lane takes its runner's full colour as far as they have come."""

from dataclasses import dataclass

from game.blend_off.scene.race.layout import KIOSK, TRACK, Course
from game.core.setup import Colour
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BLEED,
    CREAM,
    DARK_WOOD,
    INK,
    PAPER,
    PINK,
    SEAT_COLOURS,
    TILE,
    box,
    columns,
    mix,
    seat_shape,
)

_CHEQUER = TRACK.h / 12


def _band(course: Course, laps: float, left: float, width: float, top: float, bottom: float) -> str:
    (near, _), (far, _) = (course.at(laps, TRACK.y + y) for y in (bottom, top))
    return f'd="M{far + left} {top}h{width}L{near + left + width} {bottom}h{-width}Z"'


@dataclass(frozen=True)
class _Lanes:
    course: Course
    colours: tuple[Colour, ...]

    def svg(self) -> str:
        course, lane, side = self.course, TRACK.h / len(self.colours), _CHEQUER
        across = f"h{BLEED.w}"
        shapes = [
            f'<path d="M{BLEED.x} {seat * lane}{across}v{lane}H{BLEED.x}Z" '
            f'fill="{mix(SEAT_COLOURS[colour], CREAM, 0.58)}"/>'
            f'<path d="M{BLEED.x} {seat * lane}{across}" stroke="{PAPER}" stroke-width="5"/>'
            for seat, colour in enumerate(self.colours)
        ]
        shapes += (
            f'<path {_band(course, lap, -3, 6 if lap else 16, 0, TRACK.h)} fill="{PAPER}"/>'
            for lap in range(course.laps)
        )
        shapes += (
            f"<path {_band(course, course.laps, side * column, side, row * side, (row + 1) * side)}"
            f' fill="{INK if (row + column) % 2 else PAPER}"/>'
            for row in range(12)
            for column in (1, 2, 3)
        )
        kerbs = f"M{BLEED.x} 3{across}M{BLEED.x} {TRACK.h - 3}{across}"
        return (
            f'<svg viewBox="0 0 {BLEED.w} {TRACK.h}"><g transform="translate({-BLEED.x} 0)">'
            f'{"".join(shapes)}<path d="{kerbs}" stroke-width="6" stroke="{INK}"/></g></svg>'
        )


@dataclass(frozen=True)
class _Lap:
    """One stretch of a lane, as an arrow."""

    length: float
    depth: float

    def svg(self) -> str:
        length, half = self.length, self.depth / 2
        tip = min(half * 0.6, length / 5)
        return (
            f'<svg viewBox="0 0 {length} {self.depth}"><path fill="#ff00ff" stroke="#aa00aa" '
            f'stroke-width="4" stroke-linejoin="round" d="M3 3H{length - tip}L{length - 3} {half}'
            f'L{length - tip} {self.depth - 3}H3L{tip} {half}Z"/></svg>'
        )


@dataclass(frozen=True)
class _Tape:
    """Between two posts, across one lane. It is 160 wide, with the lane's middle at its own."""

    depth: float
    broken: bool

    def svg(self) -> str:
        lean, high = self.depth * 0.275, 44
        far, near = f"{80 - lean} 12", f"{80 + lean} {self.depth + 4}"
        ribbon = f"M{far}Q64 {self.depth * 0.7} {near}"
        if self.broken:
            ribbon = f"M{far}q18 22 32 8t30 8M{near}q12-20 24-4t24-2"
        return (
            f'<svg viewBox="0 0 160 {self.depth + 2 * high}">'
            '<g fill="none" stroke-linecap="round">'
            f'<path d="M{far}v{high - 8}M{near}v{high - 8}" stroke="{INK}" stroke-width="13"/>'
            f'<path d="M{far}v{high - 8}M{near}v{high - 8}" stroke="{PAPER}" stroke-width="6"/>'
            f'<path d="{ribbon}" stroke="{INK}" stroke-width="19"/>'
            f'<path d="{ribbon}" stroke="{ALERT}" stroke-width="12"/></g></svg>'
        )


def paint_track(canvas: Canvas, course: Course, colours: tuple[Colour, ...]) -> None:
    canvas.sprite(_Lanes(course, colours), TRACK.center, BLEED.w, TRACK.h)
    for seat, colour in enumerate(colours):
        x, y = course.middle(seat, 0)
        canvas.panel(box((x - 190, y), 60, 60), PAPER, TILE, radius=30)
        canvas.sprite(seat_shape(colour), (x - 190, y - 2), 44)


def paint_lap(canvas: Canvas, course: Course, colour: Colour, drink: str) -> None:
    """About its middle, with the smoothie that won it."""
    length = course.at(1, 0)[0] - course.at(0, 0)[0]
    depth = min(84, TRACK.h / course.lanes - 14)
    canvas.sprite(_Lap(length, depth), (0, 0), length, tint=SEAT_COLOURS[colour])
    canvas.sprite("bar/glass", (2, -4), depth * 0.6 // 1, tint=drink)


def paint_tape(canvas: Canvas, course: Course, broken: bool) -> None:
    canvas.sprite(_Tape(TRACK.h / course.lanes, broken), (0, 0), 160)


def paint_kiosk(canvas: Canvas) -> None:
    """Becca starts the race from behind it."""
    canvas.panel(KIOSK, PAPER, TILE, radius=6)
    for stripe in columns(KIOSK.inflate(-24, -12), 4, 20):
        canvas.well(stripe, PINK, radius=2)
    canvas.panel(KIOSK.inflate(16, -22).move(0, -16), DARK_WOOD, TILE, radius=8)
