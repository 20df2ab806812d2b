"""Still pictures that introduce the game: its cover, and the three steps of its picture card."""

from collections.abc import Callable

from pygame import FRect

from game.core.setup import Colour
from game.kittens.rules.cards import Zone
from game.kittens.scene.art.cards import ZONE_ICONS
from game.kittens.scene.art.kitten import KittenMood, draw_kitten
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, HEADING, INK, LEAF, PINK, TEAL, WHITE, Point, box

_WALL, _WORKTOP = "#ffe3c9", "#f0bd80"


def _set(
    canvas: Canvas, area: FRect, width: float
) -> tuple[Callable[[float, float], Point], float]:
    """A strip of kitchen, and how to place things in a picture that was composed this wide."""
    size = area.w / width
    canvas.well(area, _WALL)
    canvas.well(FRect(area.x, area.bottom - area.h / 5, area.w, area.h / 5), _WORKTOP)
    return lambda x, y: (area.centerx + x * size, area.centery + y * size), size


def cover(canvas: Canvas, area: FRect) -> None:
    at, size = _set(canvas, area, 640)
    canvas.sprite("fx/rays", at(0, 0), 396 * size)
    canvas.sprite("logo-kittens", at(0, -66), 460 * size)
    moods = (KittenMood.WORRIED, KittenMood.CALM, KittenMood.SMUG, KittenMood.CALM)
    for index, (colour, mood) in enumerate(zip(Colour, moods, strict=True)):
        draw_kitten(canvas, colour, index * 3, at(150 * index - 225, 118), 150 * size, mood)


def placing(canvas: Canvas, area: FRect) -> None:
    at, size = _set(canvas, area, 500)
    for x, zone, colour, mood in (
        (-160, Zone.BLENDER, Colour.BLUE, KittenMood.WORRIED),
        (0, Zone.COUNTER, Colour.YELLOW, KittenMood.CALM),
        (160, Zone.BOX, Colour.RED, KittenMood.SMUG),
    ):
        canvas.sprite(ZONE_ICONS[zone], at(x, 58), 150 * size)
        draw_kitten(canvas, colour, 0, at(x, -70), 130 * size, mood)


def blending(canvas: Canvas, area: FRect) -> None:
    at, size = _set(canvas, area, 500)
    canvas.sprite("fx/puff", at(-140, -10), 150 * size)
    canvas.sprite(ZONE_ICONS[Zone.BLENDER], at(-140, 52), 170 * size)
    canvas.sprite("icons/blend", at(-140, 34), 64 * size)
    draw_kitten(canvas, Colour.RED, 0, at(130, -4), 130 * size, KittenMood.SMUG)
    canvas.sprite(ZONE_ICONS[Zone.BOX], at(130, 72), 140 * size)
    for x, points, colour in ((-140, "−1", PINK), (130, "+2", LEAF)):
        canvas.text(points, box(at(x, -106), 140, 76 * size), HEADING, colour, outline=INK)


def pulsing(canvas: Canvas, area: FRect) -> None:
    at, size = _set(canvas, area, 500)
    canvas.sprite("fx/burst", at(-135, -4), 210 * size, 210 * size, tint=TEAL)
    canvas.sprite("kittens/bolt", at(-135, -4), 130 * size)
    canvas.sprite("icons/arrow", at(8, 0), 70 * size, tint=GOLD)
    canvas.sprite(ZONE_ICONS[Zone.BLENDER], at(140, 52), 170 * size)
    draw_kitten(canvas, Colour.GREEN, 3, at(140, -76), 124 * size, KittenMood.SMUG)
    canvas.sprite("fx/sparkle", at(214, -96), 44 * size, tint=WHITE)
