"""What can be done now, as big pictures, and the hand that points at one. None needs reading."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules.advice import hints
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Chip, Keycaps, draw_chip, draw_glyphs
from game.blend_off.scene.junior.controls import (
    JuniorChoice,
    JuniorControls,
    choice_for,
    choices,
    picture_of,
)
from game.blend_off.scene.junior.dice import BigTray
from game.blend_off.scene.junior.layout import CHOICES
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.input.buttons import Button
from game.input.device import Device
from game.stage.cast.head import Head
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CHIP,
    GOLD,
    LEAF,
    PAPER,
    SCREEN,
    SMALL,
    WHITE,
    Point,
    box,
    columns,
)
from game.stage.motion.easing import Spring, wave
from game.stage.table import Player

_HAND = 116
_REFUSAL = ticks(0.6)
_STEERING = box((1590, 768), 300, 60)


class ChoiceRow:
    def __init__(
        self,
        controls: JuniorControls,
        tray: BigTray,
        stations: Sequence[StationDisplay],
        fx: BlendEffects,
    ) -> None:
        self._controls, self._tray, self._stations, self._fx = controls, tray, stations, fx
        self._keycaps = Keycaps()
        self._hand = Spring(CHOICES.centerx, 600, 40), Spring(CHOICES.bottom, 600, 40)
        self._buttons: dict[JuniorChoice, FRect] = {}
        self._useless: set[JuniorChoice] = set()
        self._next: Head | None = None
        self._refused = 0

    def place_of(self, choice: JuniorChoice) -> FRect:
        if choice.kind == "die":
            return self._tray.area_of([choice.die])
        if choice.kind == "jar":
            return self._stations[choice.jar[0]].jars[choice.jar[1]].plan.area
        return self._buttons.get(choice, CHOICES)

    def follow(self, view: View) -> None:
        assert view.turn
        seat = view.turn.seat
        row = [choice for choice in choices(view, view.turn) if choice.kind != "die"]
        self._buttons = dict(zip(row, columns(CHOICES, len(row), 10, widest=164), strict=True))
        self._useless = {c for c in row if c.fruit and not hints.fitting_sides(view, seat, c.fruit)}
        coming = self._stations[(seat + 1) % len(self._stations)].player.seat
        self._next = Head(coming.avatar, coming.colour)

    def refuse(self) -> None:
        """For someone who cannot read why."""
        self._refused = _REFUSAL

    def update(self, device: Device | None) -> None:
        self._keycaps.update()
        self._refused = max(0, self._refused - 1)
        if device and (cursor := self._controls.cursor):
            place = self.place_of(cursor)
            tip = place.right - 24, place.bottom - 62
            if cursor.kind == "jar":
                tip = place.right - 6, place.y + place.h * 0.4
            for spring, goal in zip(self._hand, tip, strict=True):
                spring.target = goal
                spring.value = goal if self._fx.calm else spring.value
        for spring in self._hand:
            spring.update()

    def draw(self, canvas: Canvas, player: Player) -> None:
        controls, device = self._controls, player.device
        if device is None:
            return
        held, advised = controls.aiming or controls.cursor, choice_for(controls.advised)
        for choice, place in self._buttons.items():
            lit = choice == held
            canvas.cached(
                _paint_button, choice, place.size, lit, lit and not player.child,
                choice in self._useless, self._next if choice.kind == "done" else None,
                at=(place.centerx, place.centery - 8 * lit),
                alpha=0.4 if controls.aiming not in (None, choice) else 1,
            )  # fmt: skip
            if choice == advised:
                canvas.sprite("icons/star", (place.x + 16, place.y + 6), 56)
        if controls.aiming:
            chip = Chip(self._keycaps.of(device, (Button.EAST,)), "", "icons/cross")
            draw_chip(canvas, chip, (_STEERING.right + 20, _STEERING.centery), SCREEN)
        if len(controls.open) > 1:
            chip = Chip(self._keycaps.of(device, (Button.LEFT, Button.RIGHT)), "", "blend-off/hand")
            draw_chip(canvas, chip, _STEERING.center, SCREEN)

    def draw_hand(self, canvas: Canvas, device: Device) -> None:
        controls, bob = self._controls, round(6 * wave(self._fx.sway, 0.7))
        if controls.cursor is None:
            return
        for jar in controls.jars:
            x, y = self._stations[jar.jar[0]].jars[jar.jar[1]].plan.top
            if jar == controls.cursor and controls.aiming:
                canvas.cached(_paint_held, picture_of(controls.aiming)[0], at=(x, y + 16 + bob))
            else:
                canvas.sprite("icons/arrow", (x, y), 64, tint=PAPER, angle=90)
        x, y = self._hand[0].value, self._hand[1].value
        canvas.sprite("blend-off/hand", (x + _HAND * 0.12, y + _HAND * 0.46 + bob), _HAND)
        press = self._keycaps.of(device, (Button.SOUTH,))
        draw_glyphs(canvas, press, (x + _HAND * 0.16, y + _HAND * 0.62 + bob))
        if self._refused:
            canvas.sprite("icons/cross", (x, y - 20), 110)


def _paint_held(canvas: Canvas, picture: str) -> None:
    canvas.panel(box((0, 0), 104, 104), GOLD, CHIP, radius=52, edge=WHITE)
    canvas.sprite(picture, (0, 0), 80)


def _paint_button(
    canvas: Canvas,
    choice: JuniorChoice,
    size: Point,
    lit: bool,
    named: bool,
    useless: bool,
    coming: Head | None,
) -> None:
    """Done shows whose turn comes next."""
    area, (picture, label) = box((0, 0), *size), picture_of(choice)
    if lit:
        canvas.well(area.inflate(14, 14), WHITE, radius=34)
    canvas.panel(area, GOLD if lit else PAPER, radius=28)
    y, width = -18 if named else -4, min(92 if named else 112, area.w - 14)
    if coming:
        canvas.sprite(coming, (width * 0.14, y - 6), width)
        canvas.sprite(picture, (-width * 0.36, y + 24), width * 0.56, tint=LEAF)
    else:
        canvas.sprite(picture, (0, y), width, alpha=0.45 if useless else 1)
    if named:
        canvas.text(label, FRect(area.x + 8, area.bottom - 50, area.w - 16, 40), SMALL)
    if useless:
        canvas.sprite("icons/cross", (area.right - 30, area.y + 30), 48)
