"""The wheel that opens over a die."""

from collections.abc import Sequence

from game.blend_off.rules.actions import Throw
from game.blend_off.scene.dice.wheel import Wheel, WheelChoice, spoke
from game.blend_off.scene.orders.fruit_art import CHEESE, art
from game.core.setup import Seat
from game.stage.cast.head import Head
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    FLAT,
    GOLD,
    PAPER,
    PLUM,
    SAND,
    SEAT_COLOURS,
    THIN,
    Point,
    box,
)
from game.stage.table import Player


def draw_wheel(
    canvas: Canvas, wheel: Wheel, players: Sequence[Player], at: Point, size: float, zoom: float
) -> None:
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
            victim = seats[choice.victim]
            canvas.sprite(Head(victim.avatar, victim.colour), place, size * 0.26, alpha=0.3)


def _draw_choice(
    canvas: Canvas, choice: WheelChoice, seats: Sequence[Seat], at: Point, size: float, alpha: float
) -> None:
    if not isinstance(choice, Throw):
        canvas.sprite(art(choice), at, size, alpha=alpha)
        return
    victim = seats[choice.victim]
    disc = box(at, size * 1.14, size * 1.14)
    canvas.panel(disc, SEAT_COLOURS[victim.colour], THIN, radius=disc.w / 2, alpha=alpha)
    canvas.sprite(Head(victim.avatar, victim.colour), at, size * 1.05, alpha=alpha)
    arrow = at[0] + size * (choice.side - 0.5) * 0.7, at[1] + size * 0.42
    canvas.sprite("icons/arrow", arrow, size * 0.56, tint=PAPER, flip=not choice.side, alpha=alpha)
