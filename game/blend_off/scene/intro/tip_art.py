"""A tip for one seat: a few words, the buttons to press, and a hand on the thing that it means."""

from pygame import FRect

from game.blend_off.scene.controls.keycaps import Glyphs, draw_glyphs, glyphs_width
from game.core.text import Words
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, FLAT, GOLD, INK, PAPER, Point, box
from game.stage.motion.easing import wave

_HAND = 84


def over_plate(plate: FRect, widest: float) -> FRect:
    return box((plate.centerx, plate.centery - 3), min(720, widest), 84)


def draw_tip(
    canvas: Canvas,
    area: FRect,
    colour: str,
    words: Words,
    glyphs: Glyphs = (),
    picture: str = "",
    steps: tuple[int, int] = (0, 0),
) -> None:
    """`steps` are those done, and how many there are. With no words, the picture is central."""
    canvas.cached(_paint, area.size, colour, words, glyphs, picture, steps, at=area.center)


def draw_hand(canvas: Canvas, tip: Point, sway: float) -> None:
    bob = round(6 * wave(sway, 0.7))
    canvas.sprite("blend-off/hand", (tip[0] + _HAND * 0.12, tip[1] + _HAND * 0.46 + bob), _HAND)


def _paint(
    canvas: Canvas,
    size: Point,
    colour: str,
    words: Words,
    glyphs: Glyphs,
    picture: str,
    steps: tuple[int, int],
) -> None:
    area, (done, total) = box((0, 0), *size), steps
    canvas.panel(area, PAPER, FLAT, edge=colour, stroke=6)
    for step in range(total):
        at = area.x + 26, 19 * (step - (total - 1) / 2)
        canvas.dot(at, 8, INK)
        canvas.dot(at, 5.5, GOLD if step < done else PAPER)
    caps = glyphs_width(glyphs) * 1.2
    left, right = area.x + (42 if total else 14), area.right - 14 - caps
    if picture:
        canvas.sprite(picture, (left + 28 if words else -caps / 2, 0), 56)
        left += 60
    canvas.text(words, FRect(left, area.y + 4, right - left, area.h - 8), BODY)
    draw_glyphs(canvas, glyphs, (right + caps / 2 if words else 36, 0))
