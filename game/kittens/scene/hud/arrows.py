"""What a move would do, drawn over the kitchen before it is confirmed."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.core.text import tr
from game.kittens.rules.actions import PlayKitten, Step
from game.kittens.rules.cards import ZONES, Zone
from game.kittens.rules.view import Preview
from game.kittens.scene.art.kitten import WIDTH, KittenMood, draw_kitten
from game.kittens.scene.controls.choosing import Offer
from game.kittens.scene.hud.plates import SeatPlate
from game.kittens.scene.layout import MIDDLES, TALLIES
from game.kittens.scene.playback.bodies import KittenBodies
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, HEADING, INK, PINK, WHITE, Point, box
from game.stage.motion.easing import between, wave

_PRINT_GAP = 62
_ABOVE_TALLIES = 70
_HOVER_Y = {Zone.BLENDER: 260, Zone.COUNTER: 440, Zone.BOX: 320}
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
    plates: Sequence[SeatPlate],
    card: Point,
    seconds: float,
) -> None:
    bob = wave(seconds, 0.9)
    if isinstance(aim, PlayKitten | Step):
        kitten, end = aim.kitten, (MIDDLES[aim.zone][0], _HOVER_Y[aim.zone] + 6 * bob)
        start = bodies.cats[kitten].at if isinstance(aim, Step) else card
        _draw_trail(canvas, start, end, seconds)
        canvas.sprite("kittens/halo", start if isinstance(aim, Step) else end, 210)
        if isinstance(aim, Step):
            draw_kitten(canvas, kitten.colour, kitten.number, start, WIDTH, _FEELINGS[aim.zone])
            canvas.sprite("icons/arrow", end, 130, tint=GOLD, angle=90)
        else:
            draw_kitten(canvas, kitten.colour, kitten.number, end, WIDTH, _FEELINGS[aim.zone])
            canvas.sprite("icons/arrow", (end[0], end[1] + 112), 56, tint=GOLD, angle=90)
        return
    trips = {(hop.source, hop.target) for hop in effect.hops}
    for near, far in (*pairwise(ZONES), *pairwise(reversed(ZONES))):
        way = ZONES.index(far) - ZONES.index(near)
        if any(source and _crosses(source, target, near, way) for source, target in trips):
            centre = (MIDDLES[near][0] + MIDDLES[far][0]) / 2 + 12 * way * bob, 470
            canvas.sprite("icons/arrow", centre, 150, tint=GOLD, flip=way < 0)
    for zone, kittens, words, colour in (
        (Zone.BLENDER, effect.blended, tr("{count} to blend", count=len(effect.blended)), PINK),
        (Zone.BOX, effect.saved, tr("{count} to save", count=len(effect.saved)), WHITE),
    ):
        if kittens:
            place = box((MIDDLES[zone][0], 206 + 4 * bob), 460, 90)
            canvas.text(words, place, HEADING, colour, outline=INK)
    for plate in plates if effect.shift else ():
        x, y = plate.hand_place
        canvas.sprite("icons/arrow", (x + 12 * bob, y), 84, tint=GOLD, flip=effect.shift < 0)


def _crosses(source: Zone, target: Zone, zone: Zone, way: int) -> bool:
    """Whether a trip leaves this zone, or passes over it, going this way."""
    return ZONES.index(zone) in range(ZONES.index(source), ZONES.index(target), way)


def _draw_trail(canvas: Canvas, start: Point, end: Point, seconds: float) -> None:
    """Paw prints that walk the way the kitten would fly."""
    count = max(4, round(math.dist(start, end) / _PRINT_GAP))
    arc = abs(end[0] - start[0]) / 20
    heading = 90 + math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    for index in range(count):
        along = (index + seconds * 1.5 % 1) / count
        at = between(start, end, along, arc)
        if box(at, 30, _ABOVE_TALLIES * 2).collidelist(list(TALLIES.values())) < 0:
            canvas.sprite("kittens/paw", at, 40, tint=WHITE, angle=round(heading / 30) * 30)
