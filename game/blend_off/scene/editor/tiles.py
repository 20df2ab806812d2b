"""The editor's buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.core.errors import BadInput
from game.core.text import Words
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import fit
from game.stage.draw.look import BODY, CREAM, GOLD, INK, INSET, MUTED, PINK, SAND, box
from game.stage.scene import Stage

BACKDROP = "backdrops/lounge"
_LARGEST_ICON = 52


class Look(NamedTuple):
    label: Words = ""
    art: str = ""
    fill: str = CREAM
    ticked: bool = False
    """For the one of a row that the card has."""
    enabled: bool = True
    mirrored: bool = False
    listed: bool = False
    """Whether it lines up on the left with those above and below it."""


@dataclass(frozen=True)
class Tile:
    area: FRect
    look: Look
    act: Callable[[], None]
    about: Words = ""
    sound: str = "tick"

    def press(self, stage: Stage) -> None:
        if self.look.enabled:
            attempt(stage, self.act, self.sound)
        else:
            stage.sound.play("refuse")

    def draw(self, canvas: Canvas, *, chosen: bool) -> None:
        if chosen:
            draw_ring(canvas, self.area)
        canvas.cached(_paint, self.look, self.area.size, chosen, at=self.area.center)


def attempt(stage: Stage, act: Callable[[], None], sound: str) -> None:
    try:
        act()
    except BadInput as fault:
        stage.sound.play("refuse")
        stage.tell(fault.words)
    else:
        stage.sound.play(sound)


def draw_ring(canvas: Canvas, area: FRect) -> None:
    canvas.panel(area.inflate(22, 22), GOLD, INSET, radius=28, lip=0)


def _paint(canvas: Canvas, look: Look, size: tuple[float, float], chosen: bool) -> None:
    area, ink = box((0, 0), *size), INK if look.enabled else MUTED
    fill = SAND if not look.enabled else GOLD if chosen and look.fill == CREAM else look.fill
    canvas.panel(area, fill, INSET, radius=20, stroke=4, lip=6)
    inside = area.inflate(-24, -14).move(0, -3)
    side = min(inside.size) if not look.label else _LARGEST_ICON
    if look.label and look.art:
        inside.x, inside.w = inside.x + side + 6, inside.w - side - 6
    canvas.text(look.label, inside, BODY, ink, align="left" if look.listed else "centre")
    if look.art:
        width = fit(look.label, *inside.size, round(BODY * 1.1)).width
        width = inside.w if look.listed else width
        x = inside.centerx - (width + side) / 2 - 8 if look.label else 0
        tint = PINK if look.enabled else MUTED
        canvas.sprite(look.art, (x, inside.centery), side, tint=tint, flip=look.mirrored)
    if look.ticked:
        canvas.sprite("icons/check", (area.right - 10, area.y + 8), 44, tint=PINK)
