"""The landed face as a large flat picture, and the wheel that stands in for it."""

from collections.abc import Sequence

from game.blend_off.rules.actions import Throw
from game.blend_off.rules.fruit import Face
from game.blend_off.rules.view import Outcome
from game.blend_off.scene.dice.wheel import Wheel, WheelChoice, spoke
from game.blend_off.scene.orders.fruit_art import CHEESE, CHEESE_COLOUR, art
from game.core.setup import Colour, Seat
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CREAM,
    FLAT,
    GOLD,
    PAPER,
    PLUM,
    SAND,
    SEAT_COLOURS,
    THIN,
    Point,
    box,
    light,
    mix,
    seat_shape,
)
from game.stage.table import Player

_BLANK = "#d9d0d9"
_WHEEL_GROWTH, _WIDEST_WHEEL = 1.36, 196
_WHEEL_DROP = 6
"""Keeps the ring of a choice at the top clear of the name plate."""


def paint_coaster(canvas: Canvas, colour: Colour, at: Point, size: float) -> None:
    cloth = mix(SEAT_COLOURS[colour], CREAM, 0.45)
    canvas.dot(at, size / 2 - 2, cloth)
    canvas.dot(at, size / 2 - 10, light(cloth))
    canvas.dot(at, size / 2 - 14, cloth)
    canvas.sprite(seat_shape(colour), at, size * 0.5, alpha=0.3)


def draw_face(
    canvas: Canvas, face: Face, outcome: Outcome, at: Point, size: float, zoom: float = 1
) -> None:
    canvas.cached(_paint_face, face, outcome, size, at=at, zoom=zoom)


def _paint_face(canvas: Canvas, face: Face, outcome: Outcome, size: float) -> None:
    fill = {"blank": _BLANK, "cheese": light(CHEESE_COLOUR)}.get(outcome, PAPER)
    canvas.panel(box((0, 0), size, size), fill, radius=size / 2, lip=6, shadow=0)
    picture = CHEESE if outcome == "cheese" else art(face)
    canvas.sprite(picture, (0, -3), size * 0.76, alpha=0.4 if outcome == "blank" else 1)
    if outcome == "blank":
        canvas.sprite("icons/cross", (0, 0), size * 0.5)


def draw_wheel(
    canvas: Canvas, wheel: Wheel, players: Sequence[Player], at: Point, size: float, zoom: float
) -> None:
    size, at = min(_WIDEST_WHEEL, round(size * _WHEEL_GROWTH)), (at[0], at[1] + _WHEEL_DROP)
    seats, reach = tuple(player.seat for player in players), size * 0.32
    canvas.cached(_paint_wheel, wheel.choices, wheel.open, seats, size, at=at, zoom=zoom)
    if isinstance(wheel.chosen, Throw) and wheel.chosen not in wheel.open:
        return
    x, y = spoke(wheel.choices.index(wheel.chosen), len(wheel.choices))
    chosen = at[0] + x * reach * zoom, at[1] + y * reach * zoom
    ring = size * 0.46
    picture = size * (0.32 if isinstance(wheel.chosen, Throw) else 0.37)
    canvas.panel(box(chosen, ring, ring), GOLD, FLAT, radius=ring / 2)
    alpha = 1 if wheel.chosen in wheel.open else 0.3
    _draw_choice(canvas, wheel.chosen, seats, chosen, picture, alpha)


def _paint_wheel(
    canvas: Canvas,
    choices: tuple[WheelChoice, ...],
    offered: tuple[WheelChoice, ...],
    seats: tuple[Seat, ...],
    size: float,
) -> None:
    canvas.panel(box((0, 0), size, size), PLUM, FLAT, radius=size / 2)
    canvas.dot((0, 0), size / 2 - 11, SAND)
    canvas.sprite(CHEESE if isinstance(choices[0], Throw) else art("any"), (0, 0), size * 0.23)
    for index, choice in enumerate(choices):
        x, y = spoke(index, len(choices))
        place = x * size * 0.32, y * size * 0.32
        if choice in offered or not isinstance(choice, Throw):
            _draw_choice(
                canvas, choice, seats, place, size * 0.27, 1 if choice in offered else 0.25
            )
        else:
            canvas.sprite(seats[choice.victim].avatar, place, size * 0.22, alpha=0.3)


def _draw_choice(
    canvas: Canvas, choice: WheelChoice, seats: Sequence[Seat], at: Point, size: float, alpha: float
) -> None:
    if not isinstance(choice, Throw):
        canvas.sprite(art(choice), at, size, alpha=alpha)
        return
    victim = seats[choice.victim]
    disc = box(at, size * 1.14, size * 1.14)
    canvas.panel(disc, SEAT_COLOURS[victim.colour], THIN, radius=disc.w / 2, alpha=alpha)
    canvas.sprite(victim.avatar, at, size * 0.84, alpha=alpha)
    arrow = at[0] + size * (choice.side - 0.5) * 0.7, at[1] + size * 0.42
    canvas.sprite("icons/arrow", arrow, size * 0.56, tint=PAPER, flip=not choice.side, alpha=alpha)
