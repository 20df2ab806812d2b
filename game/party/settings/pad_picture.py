"""A pad whose buttons light up and whose sticks move with the real one."""

from pygame import FRect

from game.input.buttons import Button
from game.input.pad import Pad
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CREAM,
    DARK_PLUM,
    FLAT,
    GOLD,
    INK,
    PINK,
    PLUM,
    TEAL,
    THIN,
    Point,
    box,
    light,
    shade,
)
from game.stage.motion.easing import wave
from game.stage.scene import Stage
from game.stage.ui.prompts import GLYPH, draw_glyph, glyph_width

_WIDTH, _HEIGHT = 800, 500
_ZOOM = 1.125
_STICK_TRAVEL = 18
_LEFT_STICK, _RIGHT_STICK = (318, 340), (482, 340)
_PLACES: dict[str, Point] = {
    Button.LT: (190, 36), Button.RT: (610, 36), Button.LB: (190, 98), Button.RB: (610, 98),
    Button.UP: (190, 190), Button.LEFT: (134, 246), Button.RIGHT: (246, 246),
    Button.DOWN: (190, 302), Button.NORTH: (610, 190), Button.WEST: (554, 246),
    Button.EAST: (666, 246), Button.SOUTH: (610, 302), Button.BACK: (330, 176),
    Button.START: (470, 176), "stick-right": _LEFT_STICK, "stick-down": _LEFT_STICK,
    "flick-right": _RIGHT_STICK, "flick-down": _RIGHT_STICK,
}  # fmt: skip


class _Shell:
    def svg(self) -> str:
        body = (
            "M190 122H610C690 122 722 170 742 250L780 410C794 480 716 510 672 460L606 398"
            "Q590 386 566 392C540 424 450 428 424 392H376C350 428 260 424 234 392Q210 386 194 398"
            "L128 460C84 510 6 480 20 410L58 250C78 170 110 122 190 122Z"
        )
        wells = "".join(
            f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'
            for x, y, radius, fill in (
                (190, 246, 102, light(TEAL)),
                (610, 246, 102, light(TEAL)),
                (*_LEFT_STICK, 56, shade(TEAL)),
                (*_RIGHT_STICK, 56, shade(TEAL)),
            )
        )
        return (
            f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}"><g stroke-linejoin="round">'
            f'<g fill="{PLUM}" stroke="{INK}" stroke-width="6">'
            '<path d="M138 90V34Q138 4 190 4T242 34V90ZM558 90V34Q558 4 610 4T662 34V90Z"/>'
            '<path d="M104 170V104Q106 68 150 68H240Q276 68 280 104V170Z'
            'M520 170V104Q524 68 560 68H650Q694 68 696 104V170Z"/></g>'
            f'<path d="{body}" fill="{shade(TEAL)}"/>'
            f'<path d="{body}" fill="{TEAL}" transform="translate(6 6) scale(.985 .95)"/>'
            f'<path d="{body}" fill="none" stroke="{INK}" stroke-width="7"/>{wells}</g></svg>'
        )


_SHELL = _Shell()


def draw_pad(canvas: Canvas, stage: Stage, pad: Pad, area: FRect, ringed: str = "") -> None:
    """`ringed` is the slot to point out."""

    def at(slot: str) -> Point:
        x, y = _PLACES[slot]
        return area.centerx + x - _WIDTH / 2, area.centery + y - _HEIGHT / 2

    canvas.sprite(_SHELL, area.center, _WIDTH)
    canvas.sprite("fruit/strawberry", (area.centerx, area.centery - 2), 64)
    swell = 1 + 0.05 * wave(stage.sway, 0.9)
    for slot, (x, y) in (("stick-right", pad.stick), ("flick-right", pad.right_stick)):
        centre = at(slot)
        if slot not in pad.controls and not (ringed and at(ringed) == centre):
            continue
        if ringed and at(ringed) == centre:
            canvas.panel(box(centre, 118, 118), GOLD, FLAT, radius=59, zoom=swell)
        cap = box((centre[0] + x * _STICK_TRAVEL, centre[1] + y * _STICK_TRAVEL), 80, 80)
        canvas.panel(cap, DARK_PLUM, FLAT, radius=40)
        canvas.dot(cap.center, 25, PINK if x or y else PLUM)
        if ringed and at(ringed) == centre:
            angle = 90 if ringed.endswith("down") else 0
            canvas.sprite("icons/arrow", cap.center, 52, tint=CREAM, angle=angle)
    for button in Button:
        if button not in pad.controls and button != ringed:
            continue
        glyph = pad.glyph(button)
        halo = box(at(button), glyph_width(glyph) * _ZOOM + 22, GLYPH * _ZOOM + 22)
        if pad.held(button) or button == ringed:
            fill = PINK if pad.held(button) else GOLD
            radius = 20 if glyph.shape in ("dpad", "trigger") else halo.h / 2
            canvas.panel(halo, fill, THIN, radius=radius, zoom=swell)
        zoom = 1 if pad.held(button) else _ZOOM
        draw_glyph(canvas, glyph, at(button), zoom=zoom, alpha=1 if pad.has(button) else 0.35)
