"""What can be done now, as big pictures, and the hand that points at one. None needs reading."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules.advice import hints
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Chip, Keycaps, draw_chip, draw_glyphs
from game.blend_off.scene.dice import cube
from game.blend_off.scene.junior.controls import (
    JuniorChoice,
    JuniorControls,
    choice_for,
    choices,
    picture_of,
)
from game.blend_off.scene.junior.dice import BigTray
from game.blend_off.scene.junior.layout import CHOICES, CHORES, DONE, TRAY
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.input.buttons import Button
from game.input.device import Device
from game.stage.cast.head import Head
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    CHIP,
    GOLD,
    LEAF,
    PAPER,
    SCREEN,
    SMALL,
    THIN,
    TILE,
    WHITE,
    box,
    columns,
)
from game.stage.motion.easing import Spring, wave
from game.stage.table import Player

_HAND = 116
_REFUSAL = ticks(0.6)
_PLATE, _SAUCER = 170, 96
_FRUIT_DIE = cube.resting("strawberry")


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
        self._useless = {c for c in row if c.fruit and not hints.fitting_sides(view, seat, c.fruit)}
        self._buttons = _lay_plates(row, self._useless)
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
            tip = place.right - place.w * 0.2, place.bottom - place.h * 0.3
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
                _paint_plate, choice, place.w, lit, lit and not player.child,
                choice in self._useless, self._next if choice.kind == "done" else None,
                at=(place.centerx, place.centery - 8 * lit),
                alpha=0.4 if controls.aiming not in (None, choice) else 1,
            )  # fmt: skip
            if choice == advised:
                canvas.sprite("icons/star", (place.x + 10, place.centery - 30), 56)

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
        if controls.aiming:
            chip = Chip(self._keycaps.of(device, (Button.EAST,)), "", "icons/cross")
            draw_chip(canvas, chip, self.place_of(controls.aiming).midbottom, SCREEN)
        if len(controls.open) > 1:
            left, right = self._keycaps.of(device, (Button.LEFT, Button.RIGHT))
            draw_glyphs(canvas, (left,), (x - 56, y + _HAND * 0.62))
            draw_glyphs(canvas, (right,), (x + 92, y + _HAND * 0.62))
        if self._refused:
            canvas.sprite("icons/cross", (x, y - 20), 110)


def _paint_held(canvas: Canvas, picture: str) -> None:
    canvas.panel(box((0, 0), 104, 104), GOLD, CHIP, radius=52, edge=WHITE)
    canvas.sprite(picture, (0, 0), 80)


def _lay_plates(row: list[JuniorChoice], useless: set[JuniorChoice]) -> dict[JuniorChoice, FRect]:
    """In the cursor's order. Only what moves the turn on has a whole plate."""
    chores = [choice for choice in row if choice.kind in ("pour", "dump")]
    places = dict(zip(chores, columns(CHORES, len(chores), 4, widest=CHORES.h), strict=True))
    middle = [choice for choice in row if choice not in chores and choice.kind != "done"]
    sizes = [_SAUCER if choice in useless else _PLATE for choice in middle]
    shrink = min(1, CHOICES.w / max(1, sum(sizes)))
    width = sum(sizes) * shrink
    x = max(CHOICES.x, TRAY.centerx - width / 2)
    for choice, size in zip(middle, sizes, strict=True):
        side = size * shrink // 10 * 10
        places[choice] = box((x + size * shrink / 2, CHOICES.centery), side, side)
        x += size * shrink
    return {choice: places.get(choice, DONE) for choice in row}


def _paint_plate(
    canvas: Canvas,
    choice: JuniorChoice,
    size: float,
    lit: bool,
    named: bool,
    useless: bool,
    coming: Head | None,
) -> None:
    """Round, so that none is taken for a die. Done shows whose turn comes next."""
    area, (picture, label) = box((0, 0), size - 10, size - 10), picture_of(choice)
    if lit:
        canvas.dot((0, 0), size / 2 + 3, WHITE)
    canvas.panel(area, GOLD if lit else PAPER, TILE, radius=size)
    width = size * 0.66 // 1
    if coming:
        canvas.sprite(coming, (0, -22), width * 0.86)
        canvas.sprite(picture, (0, 44), width * 0.5, tint=LEAF)
    elif choice.kind == "roll":
        canvas.sprite(_FRUIT_DIE, (0, -2), size * 0.5 * cube.SPAN)
    else:
        canvas.sprite(picture, (0, -3), width)
    if useless:
        canvas.sprite("icons/cross", (size * 0.3, -size * 0.3), 36)
    if named:
        tag = box((0, area.top - 12), min(200, text_width(label, SMALL) + 40), 46)
        canvas.panel(tag, PAPER, THIN, radius=23)
        canvas.text(label, tag.inflate(-16, -4), SMALL)
