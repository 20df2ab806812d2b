"""How the lobby looks: a bar, with a guest behind it for each menu in front."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Colour
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.party.lobby import advice
from game.party.lobby.cells import MENUS, Cell, places
from game.party.lobby.guest_menu import GuestMenu
from game.party.model.guest import Guest
from game.party.model.night import Night
from game.party.model.programme import Programme
from game.party.widgets.join_prompts import draw_join_prompts
from game.party.widgets.menu_scene import LOUNGE
from game.registry import box_of
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_WOOD,
    FLAT,
    GOLD,
    HEADING,
    INK,
    LARGE,
    LEAF,
    PAPER,
    SEAT_COLOURS,
    SIGN,
    SMALL,
    TEAL,
    TILE,
    WIDTH,
    WOOD,
    Point,
    box,
    light,
    seat_shape,
)
from game.stage.scene import Stage
from game.stage.ui.menu import draw_footer
from game.stage.ui.prompts import draw_glyph

_SIGN = FRect(290, 22, 1590, 110)
_COUNTER = FRect(-320, 450, 2560, 80)
_GUEST_HEIGHT = 240
_PRESS_SECONDS = 0.12
_ROOM_FOR_AN_ICON = 220


class Scenery(NamedTuple):
    """What the lobby holds just now."""

    menus: Sequence[GuestMenu]
    cells: Sequence[Cell]
    cursors: Mapping[Device, Cell]
    ready: Collection[Device]
    countdown: int | None


class LobbyBoard:
    def __init__(self, stage: Stage, programme: Programme) -> None:
        self._stage, self._programme, self._roster = stage, programme, programme.roster
        self._pressed: tuple[object, float] = None, 0
        self._actors: dict[tuple[Guest, str, Colour], Actor] = {}

    def press(self, cell: Cell) -> None:
        self._pressed = cell.key, self._stage.seconds + _PRESS_SECONDS

    def update(self, menus: Sequence[GuestMenu], ready: Collection[Device]) -> None:
        self._actors = {_look(menu): self._actor(menu) for menu in menus}
        for (guest, *_), actor in self._actors.items():
            actor.habit = Act.CHEER if guest.device in ready else None
            actor.update()

    def _actor(self, menu: GuestMenu) -> Actor:
        if (look := _look(menu)) in self._actors:
            return self._actors[look]
        actor = Actor(*look[1:], calm=self._stage.settings.reduced_motion)
        actor.act(Act.WAVE)
        return actor

    def draw(self, canvas: Canvas, now: Scenery) -> None:
        programme, roster = self._programme, self._roster
        canvas.backdrop(LOUNGE)
        logo = "logo" if isinstance(programme, Night) else box_of(programme.planned[0]).logo
        canvas.cached(_paint_sign, logo, programme.title, advice.blurb(programme))
        canvas.cached(_paint_bar_front)
        spots = places(len(now.menus) + (not roster.full))
        for menu, place in zip(now.menus, spots, strict=False):
            feet = place.centerx, _COUNTER.y + 36
            self._actor(menu).draw(canvas, feet, _GUEST_HEIGHT, legs=False)
        canvas.cached(_paint_counter)
        for menu, place in zip(now.menus, spots, strict=False):
            self._draw_guest(canvas, menu, place)
        for number, place in enumerate(spots[len(now.menus) :]):
            self._draw_gap(canvas, place, first=not number)
        for cell in now.cells:
            pointing = [roster.holder(device) for device, at in now.cursors.items() if at is cell]
            self._draw_cell(canvas, cell, [guest.seat.colour for guest in pointing if guest])
        self._draw_footer(canvas, now.countdown)

    def _draw_footer(self, canvas: Canvas, countdown: int | None) -> None:
        line = box((WIDTH / 2, 987), 1800, 38)
        canvas.text(advice.warning(self._programme), line, SMALL, GOLD, outline=INK)
        if countdown is not None:
            words = tr("Starting in {count}", count=countdown)
            if len(self._roster.present) == 1:
                words = tr("Starting in {count}, with an easy bot", count=countdown)
            canvas.text(words, box((WIDTH / 2, 1038), 1700, 60), LARGE, GOLD, outline=INK)
        elif self._roster.devices:
            prompts = [(Button.SOUTH, tr("Choose")), (Button.EAST, tr("Leave the bar"))]
            draw_footer(canvas, self._stage, prompts)
        else:
            draw_footer(
                canvas, self._stage, [(Button.SOUTH, tr("Join")), (Button.EAST, tr("Back"))]
            )

    def _draw_guest(self, canvas: Canvas, menu: GuestMenu, place: FRect) -> None:
        guest = menu.guest
        name = f"{menu.draft[0]}_" if menu.draft else guest.name
        plate = box((place.centerx, _COUNTER.centery), place.w, 80)
        canvas.cached(_paint_plate, plate.size, name, guest.seat.colour, at=plate.center)
        if guest.dozing:
            canvas.sprite("icons/zzz", (place.centerx + 80, 280), 64)
        elif guest in self._roster.stranded:
            self._draw_ways_in(canvas, place, tr("Press to take this place"))
        elif device := guest.device:
            canvas.sprite(device.icon, (place.centerx - min(150, place.w / 2 - 26), 262), 48)
            if device.types:
                at = place.centerx + min(150, place.w / 2 - 26), 262
                draw_glyph(canvas, device.glyph(Button.SOUTH), at)

    def _draw_gap(self, canvas: Canvas, place: FRect, *, first: bool) -> None:
        canvas.sprite("bar/glass", (place.centerx, _COUNTER.y - 56), 90, tint=CREAM)
        if first:
            self._draw_ways_in(canvas, place, tr("Press to join"))
        elif not self._stage.devices.pads:
            hint = box((place.centerx, place.y + 50), place.w - 20, 80)
            canvas.text(tr("or plug in a pad"), hint, BODY, GOLD, outline=INK)

    def _draw_ways_in(self, canvas: Canvas, place: FRect, words: Words) -> None:
        """Any free keys take any place; offering one set is easier to read."""
        free = self._roster.free(self._stage.devices)
        offered = [*(d for d in free if not d.types), *islice((d for d in free if d.types), 1)]
        line = box((place.centerx, place.y + 40), place.w - 10, 76)
        canvas.text(words, line, BODY, CREAM, outline=INK)
        draw_join_prompts(canvas, offered, box((place.centerx, place.y + 164), place.w - 10, 164))

    def _draw_cell(self, canvas: Canvas, cell: Cell, pointing: Sequence[Colour]) -> None:
        area, choice = cell.area, cell.choice
        hovered = area.collidepoint(self._stage.pointer)
        fill = light(LEAF) if choice.lit else GOLD if pointing else PAPER if hovered else CREAM
        if pointing:
            canvas.panel(area.inflate(10, 10), SEAT_COLOURS[pointing[0]], CHIP, radius=20)
        key, until = self._pressed
        dip = 4 * (key == cell.key and self._stage.seconds < until)
        icon = choice.icon if area.w >= _ROOM_FOR_AN_ICON else ""
        at = area.centerx, area.centery + dip
        canvas.cached(_paint_cell, area.size, choice.label, icon, fill, at=at)
        for order, colour in enumerate(() if cell.owner else pointing):
            disc = box((area.x + 12 + 40 * order, area.y), 46, 46)
            canvas.panel(disc, PAPER, CHIP, radius=23)
            canvas.sprite(seat_shape(colour), disc.center, 32)


def _look(menu: GuestMenu) -> tuple[Guest, str, Colour]:
    seat = menu.guest.seat
    return menu.guest, menu.draft[1] if menu.draft else seat.avatar, seat.colour


def _paint_sign(canvas: Canvas, logo: str, name: Words, blurb: Words) -> None:
    canvas.sprite(logo, (150, 76), 230)
    canvas.panel(_SIGN, TEAL, SIGN, radius=30)
    title = FRect(_SIGN.x + 36, _SIGN.y + 12, text_width(name, HEADING) + 2, 78)
    canvas.text(name, title, HEADING, CREAM, outline=INK)
    rest = FRect(title.right + 30, title.y, _SIGN.right - title.right - 66, title.h)
    canvas.text(blurb, rest, BODY, INK, align="right")


def _paint_bar_front(canvas: Canvas) -> None:
    front = FRect(_COUNTER.x, _COUNTER.centery, _COUNTER.w, MENUS.bottom + 4 - _COUNTER.centery)
    canvas.panel(front, DARK_WOOD, FLAT, radius=8)


def _paint_counter(canvas: Canvas) -> None:
    canvas.panel(_COUNTER, WOOD, SIGN, radius=8)


def _paint_plate(canvas: Canvas, size: Point, name: str, colour: Colour) -> None:
    plate = box((0, 0), *size)
    canvas.panel(plate, light(SEAT_COLOURS[colour]), CHIP, radius=18)
    canvas.sprite(seat_shape(colour), (plate.x + 14, plate.y + 2), 34)
    canvas.text(name, plate.inflate(-14, -6), LARGE)


def _paint_cell(canvas: Canvas, size: Point, label: Words, icon: str, fill: str) -> None:
    area = box((0, 0), *size)
    canvas.panel(area, fill, TILE, radius=min(16, area.w / 4))
    words = area.inflate(-min(12, area.w / 8), -6).move(0, -1)
    if icon:
        canvas.sprite(icon, (area.x + 32, -2), 40)
        words.x, words.w = words.x + 48, words.w - 48
    canvas.text(label, words)
