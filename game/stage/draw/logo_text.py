"""Text in the style of the logo: glossy, with a deep side, inside an ink line and a cream one."""

import pygame
from pygame import Surface

from game.stage.draw import lettering
from game.stage.draw.lettering import Fit
from game.stage.draw.line_art import EMOJI_ALONE, is_latin
from game.stage.draw.look import CREAM, INK, WHITE, mix

# In ems.
_INK_RIM, _CREAM_RIM, _DEPTH, _GLOSS = 0.06, 0.085, 0.045, 0.014
_SIDE_TINGE = "#b01c48"


def render_logo_text(fitted: Fit, scale: float, colour: str) -> Surface:
    """The centre of the surface is the optical centre of the text."""
    em = fitted.size * scale
    depth, gloss = max(1, round(em * _DEPTH)), max(1, round(em * _GLOSS))
    face = lettering.render_shape(fitted, scale, WHITE, 0)
    image = _rims(fitted, scale, depth)
    rim = (image.width - face.width) // 2
    image.blit(_painted(face, [mix(colour, _SIDE_TINGE, 0.55)]), (rim, rim + depth))
    image.blit(face, (rim, rim - gloss))
    pale, deep = mix(colour, WHITE, 0.6), mix(colour, _SIDE_TINGE, 0.16)
    image.blit(_painted(face, [pale, pale, colour, deep, deep] * len(fitted.lines)), (rim, rim))
    if not all(map(is_latin, fitted.lines)):
        image.blit(lettering.render_shape(fitted, scale, EMOJI_ALONE, 0), (rim, rim))
    return image


def _rims(fitted: Fit, scale: float, depth: int) -> Surface:
    cream = lettering.render_shape(fitted, scale, CREAM, _CREAM_RIM)
    ink = lettering.render_shape(fitted, scale, INK, _INK_RIM)
    rims = Surface((cream.width, cream.height + depth), pygame.SRCALPHA)
    for layer in cream, ink:
        x, y = (cream.width - layer.width) // 2, (cream.height - layer.height) // 2
        rims.blits([(layer, (x, y)), (layer, (x, y + depth))])
    return rims


def _painted(face: Surface, colours: list[str]) -> Surface:
    """White letters, coloured from top to bottom."""
    stops = Surface((1, len(colours)), pygame.SRCALPHA)
    for row, colour in enumerate(colours):
        stops.set_at((0, row), colour)
    paint = pygame.transform.smoothscale(stops, (1, face.height))
    paint = pygame.transform.scale(paint, face.size)
    paint.blit(face, special_flags=pygame.BLEND_RGBA_MULT)
    return paint
