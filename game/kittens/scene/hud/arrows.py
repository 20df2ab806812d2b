"""What a move would do, drawn over the kitchen before it is confirmed."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.kittens.rules.actions import PlayKitten, Step
from game.kittens.rules.cards import ZONES, Zone
from game.kittens.rules.view import Preview
from game.kittens.scene.art.kitten import WIDTH, KittenMood, draw_kitten
from game.kittens.scene.controls.choosing import Offer
from game.kittens.scene.hud.places import SeatPlace
from game.kittens.scene.layout import MIDDLES, WORKTOP
from game.kittens.scene.playback.bodies import KittenBodies
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    GOLD,
    INSET,
    LARGE,
    LEAF,
    PINK,
    Point,
    box,
    light,
)
from game.stage.motion.easing import between, wave
from game.stage.ui.prompts import draw_glyph

_PRINT_GAP, _HALO, _PICKED_UP = 84, 196, 120
_FORECAST_Y = 344
_ONE_ROW = 4
_HOVER_Y = {Zone.BLENDER: (460, 388), Zone.COUNTER: (540, 540), Zone.BOX: (520, 410)}
"""Over a row of kittens, and over a pile."""
_FEELINGS = {
    Zone.BLENDER: KittenMood.WORRIED,
    Zone.COUNTER: KittenMood.CALM,
    Zone.BOX: KittenMood.SMUG,
}


def draw_effect(
    canvas: Canvas,
    aim: Offer,
    effect: Preview,
    bodies: KittenBodies,
    places: Sequence[SeatPlace],
    card: Point,
    seconds: float,
) -> None:
    bob = wave(seconds, 0.9)
    if isinstance(aim, PlayKitten | Step):
        height = _HOVER_Y[aim.zone][len(effect.zones[aim.zone]) > _ONE_ROW]
        kitten, end = aim.kitten, (MIDDLES[aim.zone][0], height + 6 * bob)
        start = card
        if isinstance(aim, Step):
            x, y = bodies.cats[kitten].at
            start = x, y - _PICKED_UP
        if bodies.carried:
            canvas.sprite("icons/arrow", end, 130, tint=GOLD, angle=90)
            return
        _draw_trail(canvas, start, end, seconds)
        canvas.sprite("kittens/halo", start if isinstance(aim, Step) else end, _HALO)
        if isinstance(aim, Step):
            draw_kitten(canvas, kitten.colour, kitten.number, start, WIDTH, _FEELINGS[aim.zone])
            canvas.sprite("icons/arrow", end, 130, tint=GOLD, angle=90)
        else:
            draw_kitten(canvas, kitten.colour, kitten.number, end, WIDTH, _FEELINGS[aim.zone])
            canvas.sprite("icons/arrow", (end[0], end[1] + 122), 70, tint=GOLD, angle=90)
        return
    trips = {(hop.source, hop.target) for hop in effect.hops}
    for near, far in (*pairwise(ZONES), *pairwise(reversed(ZONES))):
        way = ZONES.index(far) - ZONES.index(near)
        if any(source and _crosses(source, target, near, way) for source, target in trips):
            centre = (MIDDLES[near][0] + MIDDLES[far][0]) / 2 + 12 * way * bob, 540
            canvas.sprite("icons/arrow", centre, 150, tint=GOLD, flip=way < 0)
    for zone, kittens, words, colour in (
        (
            Zone.BLENDER,
            effect.blended,
            tr("{count} to blend", count=len(effect.blended)),
            light(PINK),
        ),
        (Zone.BOX, effect.saved, tr("{count} to save", count=len(effect.saved)), light(LEAF)),
    ):
        if kittens:
            canvas.cached(
                _paint_forecast, words, colour, at=(MIDDLES[zone][0], _FORECAST_Y + 4 * bob)
            )
    for place in places if effect.shift else ():
        x, y = place.hand_place
        canvas.sprite("icons/arrow", (x + 12 * bob, y), 84, tint=GOLD, flip=effect.shift < 0)


def _paint_forecast(canvas: Canvas, words: Words, colour: str) -> None:
    canvas.panel(box((0, 0), 340, 78), colour, INSET, radius=39)
    canvas.text(words, box((0, -3), 300, 62), LARGE)


def _crosses(source: Zone, target: Zone, zone: Zone, way: int) -> bool:
    """Whether a trip leaves this zone, or passes over it, going this way."""
    return ZONES.index(zone) in range(ZONES.index(source), ZONES.index(target), way)


def _draw_trail(canvas: Canvas, start: Point, end: Point, seconds: float) -> None:
    """Paw prints that walk the way the kitten would fly."""
    count = max(4, round(math.dist(start, end) / _PRINT_GAP))
    arc = abs(end[0] - start[0]) / 20
    heading = 90 + math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    for index in range(count - 1):
        along = (index + seconds * 1.5 % 1) / count
        at = between(start, end, along, arc)
        canvas.sprite("kittens/paw", at, 58, tint=GOLD, angle=round(heading / 30) * 30)


def pointed_at(aim: Offer) -> Point:
    """Under the zone that a move is aimed at, or else the middle one."""
    zone = aim.zone if isinstance(aim, PlayKitten | Step) else Zone.COUNTER
    return MIDDLES[zone][0], WORKTOP - 50


def draw_press(
    canvas: Canvas, device: Device, at: Point, seconds: float, *, changeable: bool
) -> None:
    """The buttons themselves, on the thing that they act on, for someone who cannot read."""
    x, y = at
    draw_glyph(canvas, device.glyph(Button.SOUTH), (x, y + 6 * wave(seconds, 0.7)), size=1.6)
    for way, button in ((-1, Button.LEFT), (1, Button.RIGHT)) if changeable else ():
        draw_glyph(canvas, device.glyph(button), (x + 84 * way, y))
