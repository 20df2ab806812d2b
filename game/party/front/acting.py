"""Art that comes apart: the chosen poster's figures step out of its frame and move.

The logo comes apart too, since the whole of it takes more than a frame to make.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.stage.cast.ink import picture, placed
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point
from game.stage.draw.pictures import Art, extent, markup
from game.stage.motion.easing import wave

_OPENING = re.compile(r'<g data-move="(\w+)" data-box="([-\d ]+)">')
_GRADIENTS = re.compile("<defs>.*?</defs>", re.DOTALL)
OFF_SCREEN = 0, -9000
"""Where a picture is drawn only to have it made."""
_LOOM = 1.17
"""Figures are this much larger than their poster, so that they cross its edge."""
_DASH, _LEAP = 34, 100
_BEAT, _HOP, _BOB, _SHAKE, _ROCK = 0.5, 36, 26, 5, 14


@dataclass(frozen=True)
class _Cutting:
    """A part of a poster's file. Part 0 is the ground."""

    art: str
    part: int

    def svg(self) -> str:
        pieces = _OPENING.split(markup(self.art).removesuffix("\n").removesuffix("</svg>"))
        if not self.part:
            return f"{pieces[0]}</svg>"
        x, y, width, height = map(int, pieces[3 * self.part - 1].split())
        gradients = _GRADIENTS.findall(pieces[0])
        return picture(width, height, *gradients, placed(-x, -y, "<g>", pieces[3 * self.part]))


class _Figure(NamedTuple):
    art: Art
    move: str
    area: FRect
    """In the units of the poster's file."""


@lru_cache(maxsize=32)
def figures(art: str) -> tuple[_Figure, ...]:
    return tuple(
        _Figure(_Cutting(art, part), move, FRect(*map(int, area.split())))
        for part, (move, area) in enumerate(_OPENING.findall(markup(art)), 1)
    )


def ground(art: str) -> Art:
    """The poster without its figures."""
    return _Cutting(art, 0) if figures(art) else art


def _unit(art: str, figure: _Figure, width: float) -> float:
    return width / extent(art)[0] * (1 if figure.move == "still" else _LOOM)


def warm_piece(canvas: Canvas, art: str, piece: int, width: float) -> None:
    """Piece 0 is the ground, and the figures follow."""
    if piece == 0:
        canvas.sprite(ground(art), OFF_SCREEN, width)
    elif piece <= len(figures(art)):
        figure = figures(art)[piece - 1]
        canvas.sprite(figure.art, OFF_SCREEN, figure.area.w * _unit(art, figure, width))


def draw_figures(
    canvas: Canvas, art: str, foot: Point, width: float, seconds: float, zoom: float
) -> None:
    """`foot` is the middle of the picture's lower edge. At 0 `seconds` nothing moves."""
    across, down = extent(art)
    with canvas.clipped(FRect(foot[0] - width, foot[1] - 2 * width, 2 * width, 2 * width)):
        for number, figure in enumerate(figures(art)):
            unit, beat = _unit(art, figure, width), wave(seconds, 2 * _BEAT, number * 0.3)
            x = foot[0] + (figure.area.centerx - across / 2) * unit * zoom
            y = foot[1] + (figure.area.centery - down) * unit * zoom
            angle = 0.0
            match figure.move if seconds else "still":
                case "hop":
                    y -= _HOP * abs(beat)
                case "leap":
                    y, angle = y - _LEAP * abs(beat), _ROCK * beat
                case "bob":
                    y += _BOB * (1 - abs(beat))
                case "shake":
                    x += _SHAKE * wave(seconds, _BEAT / 4)
                case "dash":
                    x, y = x + _DASH * beat, y - _BOB * abs(wave(seconds, _BEAT))
                case "rock":
                    angle = _ROCK * beat
            canvas.sprite(figure.art, (x, y), figure.area.w * unit, angle=angle, zoom=zoom)
