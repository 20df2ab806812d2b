"""A keyboard, with each seat's keys marked by a colour and a count of pips."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import pygame
from pygame import FRect

from game.input.buttons import Glyph
from game.input.glyphs import key_glyph
from game.input.keyboard import RESERVED_KEYS
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    AMBER,
    BODY,
    CREAM,
    DARK_PLUM,
    GOLD,
    INK,
    LEAF,
    MUTED,
    PAPER,
    PINK,
    PLUM,
    SKY,
    SMALL,
    THIN,
    Point,
    box,
    columns,
    light,
    mix,
)
from game.stage.motion.easing import wave
from game.stage.scene import Stage

SEAT_TINTS = (mix(PINK, PAPER, 0.3), SKY, light(LEAF), mix(AMBER, PAPER, 0.3))
_UNUSED = mix(MUTED, PAPER, 0.3)
_ARROW_ANGLES = {"right": 0, "down": 90, "left": 180, "up": -90}
_ACROSS, _DOWN = 17.3, 5
_RIM = 16
# pygame's names for the scancodes, with a width where it is not 1. A dash is a gap.
_ROWS = (
    "GRAVE 1 2 3 4 5 6 7 8 9 0 MINUS EQUALS BACKSPACE:2",
    "TAB:1.5 Q W E R T Y U I O P LEFTBRACKET RIGHTBRACKET BACKSLASH:1.5",
    "CAPSLOCK:1.75 A S D F G H J K L SEMICOLON APOSTROPHE RETURN:2.25",
    "LSHIFT:2.25 Z X C V B N M COMMA PERIOD SLASH RSHIFT:2.75 -:0.3 UP",
    "LCTRL:1.75 LGUI:1.25 LALT:1.25 SPACE:6.75 RALT:1.25 RCTRL:1.75 -:0.3 LEFT DOWN RIGHT",
)


def _places(board: FRect) -> Iterator[tuple[int, FRect]]:
    inside = board.inflate(-2 * _RIM, -2 * _RIM - 8).move(0, -4)
    unit, pitch = inside.w / _ACROSS, inside.h / _DOWN
    for row, keys in enumerate(_ROWS):
        x = inside.x
        for key in keys.split():
            name, _, units = key.partition(":")
            width = unit * float(units or 1)
            if name != "-":
                cap = FRect(x + 2, inside.y + row * pitch + 2, width - 4, pitch - 4)
                yield getattr(pygame, f"KSCAN_{name}"), cap
            x += width


def draw_pips(canvas: Canvas, seat: int, centre: Point, colour: str = INK) -> None:
    for pip in range(seat + 1):
        canvas.dot((centre[0] + 10 * (pip - seat / 2), centre[1]), 3.5, colour)


class _Cap(NamedTuple):
    key: int
    glyph: Glyph
    fill: str
    seat: int | None
    down: bool


def _paint_board(canvas: Canvas, board: FRect, caps: Collection[_Cap]) -> None:
    canvas.panel(board, PLUM, radius=24)
    places = dict(_places(board))
    for cap in caps:
        _draw_cap(canvas, places[cap.key], cap)


def _draw_cap(canvas: Canvas, area: FRect, cap: _Cap) -> None:
    key, glyph, fill, seat, down = cap
    ink, edge, fill = (GOLD, CREAM, DARK_PLUM) if down else (INK, INK, fill)
    canvas.panel(area, fill, THIN, radius=11, edge=edge, lip=0 if down else 6)
    face = box((area.centerx, area.centery - 8 + 4 * down), area.w - 6, area.h * 0.55)
    if glyph.symbol:
        angle = _ARROW_ANGLES[glyph.symbol]
        canvas.sprite("icons/arrow", face.center, face.h * 0.8, tint=ink, angle=angle)
    elif key not in RESERVED_KEYS and (len(glyph.label) == 1 or area.w > area.h):
        canvas.text(glyph.words, face, SMALL if len(glyph.label) > 1 else BODY, ink)
    if seat is not None:
        draw_pips(canvas, seat, (area.centerx, area.bottom - 17 + 4 * down), ink)


class KeyboardPicture:
    def __init__(self, stage: Stage, board: FRect) -> None:
        self._stage, self._board = stage, board
        self._caps = dict(_places(board))

    def draw(
        self,
        canvas: Canvas,
        *,
        only: int | None = None,
        ringed: Collection[int] = (),
        crossed: Collection[int] = (),
    ) -> None:
        """With `only`, the other seats' keys stand back. Keys that are held show dark."""
        seats = {
            key: seat
            for seat, keys in enumerate(self._stage.settings.bindings.keyboards)
            for key in keys.values()
        }
        held = self._stage.devices.keyboard.held
        marked = tuple(key for key in self._caps if key in held or key in ringed)

        def cap_of(key: int) -> _Cap:
            seat = seats.get(key)
            if seat is None:
                fill = PLUM if key in RESERVED_KEYS else _UNUSED
            else:
                fill = mix(SEAT_TINTS[seat], _UNUSED, 0 if only in (None, seat) else 0.6)
            return _Cap(key, key_glyph(key), fill, seat, key in held)

        resting = tuple(cap_of(key) for key in self._caps if key not in marked)
        canvas.cached(_paint_board, self._board, resting)
        swell = 1 + 0.04 * wave(self._stage.sway, 0.9)
        for key in self._caps.keys() & ringed:
            ring = self._caps[key].inflate(18, 18)
            canvas.panel(ring, GOLD, THIN, radius=18, zoom=swell)
        for key in marked:
            _draw_cap(canvas, self._caps[key], cap_of(key))
        for key in self._caps.keys() & crossed:
            canvas.sprite("icons/cross", self._caps[key].move(-8, 6).topright, 44)

    def draw_legend(self, canvas: Canvas, area: FRect) -> None:
        seats = self._stage.devices.keyboards
        for seat, place in enumerate(columns(area, len(seats), 10, widest=300)):
            chip = box((place.x + 30, place.centery), 56, 40)
            canvas.panel(chip, SEAT_TINTS[seat], radius=11, stroke=3, lip=5, shadow=0)
            draw_pips(canvas, seat, (chip.centerx, chip.centery - 2))
            name = FRect(chip.right + 10, place.y, place.w - 70, place.h)
            canvas.text(seats[seat].name, name, SMALL, align="left")
