"""The race track: a lane for each seat, and a stride for each order filled."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules.view import View
from game.blend_off.scene.orders.tickets import MEDALS
from game.core.setup import Colour
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CHIP,
    CREAM,
    INK,
    PAPER,
    SEAT_COLOURS,
    WOOD,
    box,
    light,
    mix,
    seat_shape,
)  # fmt: skip
from game.stage.motion.easing import Spring, wave
from game.stage.table import Player

_CHEQUER = 17


class Track:
    def __init__(self, area: FRect, view: View, players: Sequence[Player]) -> None:
        self._area, self._players, self._view = area, players, view
        self._field = area.inflate(-32, -40).move(0, -4)
        self._lane = self._field.h / len(players)
        self._runner = min(104, self._lane + 10)
        self._start = self._field.x + 46 + self._runner / 2
        self._stride = (self._field.right - self._runner / 2 - self._start) / view.laps
        self._runners = [Spring(len(s.filled), stiffness=60, damping=10) for s in view.seats]

    def follow(self, view: View) -> None:
        self._view = view
        for runner, station in zip(self._runners, view.seats, strict=True):
            runner.target = len(station.filled)

    def update(self) -> None:
        for runner in self._runners:
            runner.update()

    def _y(self, seat: int) -> float:
        return self._field.y + self._lane * (seat + 0.5)

    def draw_furniture(self, canvas: Canvas) -> None:
        colours, laps = tuple(player.seat.colour for player in self._players), self._view.laps
        canvas.cached(_paint, self._area, self._field, colours, laps, self._start, self._stride)

    def draw_stars(self, canvas: Canvas) -> None:
        for seat, runner in enumerate(self._runners):
            for lap in range(round(runner.value)):
                canvas.sprite("icons/star", (self._start + lap * self._stride, self._y(seat)), 36)

    def draw(self, canvas: Canvas, sway: float) -> None:
        for seat, (player, runner) in enumerate(zip(self._players, self._runners, strict=True)):
            x, y = self._start + runner.value * self._stride, self._y(seat)
            place = self._view.seats[seat].place
            jog = 0 if place else (3 + 3 * abs(runner.speed)) * abs(wave(sway, 0.7, seat / 5))
            canvas.sprite(player.seat.avatar, (x, y - jog), self._runner)
            if place:
                canvas.sprite("icons/medal", (x - self._runner * 0.8, y), 56, tint=MEDALS[place])


def _paint(
    canvas: Canvas,
    area: FRect,
    field: FRect,
    colours: tuple[Colour, ...],
    laps: int,
    start: float,
    stride: float,
) -> None:
    lane = field.h / len(colours)
    canvas.panel(area, WOOD)
    canvas.panel(field.inflate(12, 12), CREAM, radius=18, style=CHIP)
    for seat, seat_colour in enumerate(colours):
        colour, y = SEAT_COLOURS[seat_colour], field.y + lane * (seat + 0.5)
        canvas.well(box((field.centerx, y), field.w, lane - 4), mix(colour, CREAM, 0.6))
        canvas.sprite(seat_shape(seat_colour), (field.x + 26, y), 36)
        canvas.line((start, y), (start + laps * stride, y), PAPER, 6)
        for lap in range(laps):
            canvas.dot((start + lap * stride, y), 11, INK)
            canvas.dot((start + lap * stride, y), 8, light(colour))
    rows = round(field.h / _CHEQUER)
    side = field.h / rows
    for row in range(rows):
        for column in range(3):
            square = FRect(field.right - side * (column + 1), field.y + row * side, side, side)
            canvas.well(square, INK if (row + column) % 2 else PAPER, radius=1)
