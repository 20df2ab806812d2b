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
from game.party.widgets.counter import paint_counter
from game.party.widgets.join_prompts import draw_join_prompts
from game.party.widgets.menu_scene import LOUNGE
from game.registry import box_of
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BLEED,
    BODY,
    CHIP,
    CREAM,
    DARK_PLUM,
    FLAT,
    GOLD,
    HEADING,
    INK,
    LARGE,
    LEAF,
    PAPER,
    PINK,
    PLUM,
    SEAT_COLOURS,
    SIGN,
    SMALL,
    TEAL,
    THIN,
    TILE,
    WHITE,
    WIDTH,
    Point,
    box,
    light,
    mix,
    seat_shape,
)
from game.stage.motion.easing import TICK, Spring, overshoot
from game.stage.scene import Stage
from game.stage.ui.prompts import draw_glyph, draw_prompts

_SIGN = FRect(240, 16, 1650, 96)
_COUNTER = 540
_PLATE_Y, _WIDEST_BANNER = 590, 384
_TALL, _SHORT, _ROOM_FOR_THE_TALL = 365, 275, 350
_WAIST = 0.14
"""The share of a guest's height that the counter hides."""
_RISE_SECONDS = 0.3
_FOOT = WIDTH / 2, 1044
_PRESS_SECONDS = 0.12
_ROOM_FOR_AN_ICON, _SMALLEST_PILL = 250, 66
_QUIET = mix(PLUM, WHITE, 0.1)


class Scenery(NamedTuple):
    """What the lobby holds just now."""

    menus: Sequence[GuestMenu]
    cells: Sequence[Cell]
    cursors: Mapping[Device, Cell]
    ready: Collection[Device]
    countdown: int | None


class _Patron:
    """A guest's character, which comes up from behind the bar and shuffles along it."""

    def __init__(self, avatar: str, colour: Colour, place: FRect, *, calm: bool) -> None:
        self.actor = Actor(avatar, colour, calm=calm)
        self.actor.act(Act.STEP_UP)
        self.height = _height_for(place)
        self._x = Spring(place.centerx, 160, 22)
        self._age = _RISE_SECONDS if calm else 0

    def update(self, place: FRect, *, ready: bool) -> None:
        actor, habit = self.actor, Act.CHEER if ready else None
        if actor.habit is not habit:
            actor.habit = habit
            actor.act(habit)
        actor.update()
        self._age += TICK
        self._x.target = place.centerx
        self._x.update()
        if actor.calm:
            self._x.value = place.centerx

    def draw(self, canvas: Canvas) -> None:
        hidden = _WAIST + (1 - _WAIST) * (1 - overshoot(self._age / _RISE_SECONDS))
        feet = self._x.value, _COUNTER + 6 + self.height * hidden
        self.actor.draw(canvas, feet, self.height)


def _height_for(place: FRect) -> int:
    return _TALL if place.w >= _ROOM_FOR_THE_TALL else _SHORT


class LobbyBoard:
    def __init__(self, stage: Stage, programme: Programme) -> None:
        self._stage, self._programme, self._roster = stage, programme, programme.roster
        self._pressed: tuple[object, float] = None, 0
        self._patrons: dict[tuple[Guest, str, Colour], _Patron] = {}

    def press(self, cell: Cell) -> None:
        self._pressed = cell.key, self._stage.seconds + _PRESS_SECONDS

    def _places(self, menus: Sequence[GuestMenu]) -> list[FRect]:
        return places(len(menus) + (not self._roster.full))

    def update(self, menus: Sequence[GuestMenu], ready: Collection[Device]) -> None:
        calm, before, self._patrons = self._stage.settings.reduced_motion, self._patrons, {}
        resized = False
        for menu, place in zip(menus, self._places(menus), strict=False):
            look = _look(menu)
            patron = before.get(look) or _Patron(*look[1:], place, calm=calm)
            patron.update(place, ready=menu.guest.device in ready)
            # A new height is drawn afresh, so only one guest takes it on a tick.
            if not resized and patron.height != _height_for(place):
                patron.height, resized = _height_for(place), True
            self._patrons[look] = patron

    def warm(self, canvas: Canvas, menus: Sequence[GuestMenu]) -> None:
        for menu, place in zip(menus, self._places(menus), strict=False):
            patron = _Patron(*_look(menu)[1:], place, calm=True)
            patron.draw(canvas)
            patron.update(place, ready=False)
            patron.draw(canvas)

    def draw(self, canvas: Canvas, now: Scenery) -> None:
        programme, roster = self._programme, self._roster
        spots = self._places(now.menus)
        canvas.backdrop(LOUNGE)
        logo = "logo" if isinstance(programme, Night) else box_of(programme.planned[0]).logo
        canvas.cached(_paint_sign, logo, programme.title, advice.blurb(programme))
        canvas.cached(paint_counter, _COUNTER)
        for number, place in enumerate(spots[len(now.menus) :]):
            self._draw_gap(canvas, place, number)
        with canvas.clipped(FRect(BLEED.topleft, (BLEED.w, _COUNTER - BLEED.y))):
            for place in spots[: len(now.menus)]:
                canvas.sprite("fx/rays", (place.centerx, _COUNTER - 130), 380)
            for patron in self._patrons.values():
                patron.draw(canvas)
        for menu, place in zip(now.menus, spots, strict=False):
            self._draw_guest(canvas, menu, place)
        along_the_top = tuple(cell.label for cell in now.cells if cell.area.y < MENUS.y)
        named: dict[Guest | None, Cell] = {}
        for cell in now.cells:
            holders = [roster.holder(device) for device, at in now.cursors.items() if at is cell]
            pointing = [guest.seat.colour for guest in holders if guest]
            hovered = cell.area.collidepoint(self._stage.pointer)
            among = along_the_top if cell.area.y < MENUS.y else ()
            self._draw_cell(canvas, cell, pointing, among, hovered=hovered)
            if cell.choice.token and (pointing or (hovered and cell.guest not in named)):
                named[cell.guest] = cell
        for menu, place in zip(now.menus, spots, strict=False):
            if menu.guest in named:
                own = (c for c in now.cells if c.guest is menu.guest and c.choice.token)
                top = max(cell.area.bottom for cell in own)
                line = FRect(place.x + 8, top + 8, place.w - 16, 76)
                canvas.text(named[menu.guest].label, line, LARGE - 4, CREAM, outline=INK)
        self._draw_footer(canvas, now.countdown)

    def _draw_footer(self, canvas: Canvas, countdown: int | None) -> None:
        line = box((WIDTH / 2, 996), 1800, 34)
        canvas.text(advice.warning(self._programme), line, SMALL, GOLD, outline=INK)
        if countdown is not None:
            words = tr("Starting in {count}", count=countdown)
            if len(self._roster.present) < self._programme.planned[0].seats[0]:
                words = tr("Starting in {count}, with an easy bot", count=countdown)
            canvas.text(words, box(_FOOT, 1700, 56), LARGE, GOLD, outline=INK)
        elif self._roster.devices:
            prompts = [(Button.SOUTH, tr("Choose")), (Button.EAST, tr("Leave the bar"))]
            draw_prompts(canvas, self._stage.last_used, prompts, _FOOT)
        else:
            prompts = [(Button.SOUTH, tr("Join")), (Button.EAST, tr("Back"))]
            draw_prompts(canvas, self._stage.last_used, prompts, _FOOT)

    def _draw_guest(self, canvas: Canvas, menu: GuestMenu, place: FRect) -> None:
        guest = menu.guest
        name = f"{menu.draft[0]}_" if menu.draft else guest.name
        at = place.centerx, _PLATE_Y
        width, colour = min(place.w, _WIDEST_BANNER), guest.seat.colour
        banner = FRect(at[0] - width / 2, _PLATE_Y, width, MENUS.bottom + 4 - _PLATE_Y)
        canvas.panel(banner, mix(SEAT_COLOURS[colour], INK, 0.5), CHIP, radius=26)
        canvas.cached(_paint_plate, width, name, colour, at=at)
        beside = min(140, place.w / 2 - 30)
        if guest.dozing:
            canvas.sprite("icons/zzz", (place.centerx + beside, _COUNTER - 250), 72)
        elif guest in self._roster.stranded:
            self._draw_ways_in(canvas, place, tr("Press to take this place"))
        elif device := guest.device:
            canvas.sprite(device.icon, (place.centerx - beside, _COUNTER - 12), 62)
            if device.types:
                at = place.centerx + beside, _COUNTER - 16
                draw_glyph(canvas, device.glyph(Button.SOUTH), at)

    def _draw_gap(self, canvas: Canvas, place: FRect, number: int) -> None:
        if number == 0:
            sign = box((place.centerx, _COUNTER - 160), min(place.w, 340), 280)
            canvas.panel(sign, DARK_PLUM, FLAT, edge=PINK, stroke=7, radius=34)
            self._draw_ways_in(canvas, sign.inflate(-14, -24), tr("Press to join"))
            return
        canvas.sprite("bar/glass", (place.centerx, _COUNTER - 70), 110, tint=PINK)
        if number == 1 and not self._stage.devices.pads:
            hint = box((place.centerx, _COUNTER - 230), place.w - 20, 80)
            canvas.text(tr("or plug in a pad"), hint, BODY, CREAM, outline=INK)

    def _draw_ways_in(self, canvas: Canvas, area: FRect, words: Words) -> None:
        """Any free keys take any place; offering one set is easier to read."""
        free = self._roster.free(self._stage.devices)
        offered = [*(d for d in free if not d.types), *islice((d for d in free if d.types), 1)]
        canvas.text(words, box((area.centerx, area.y + 40), area.w - 24, 80), LARGE, CREAM)
        draw_join_prompts(canvas, offered, box((area.centerx, area.y + 164), area.w, 164))

    def _draw_cell(
        self,
        canvas: Canvas,
        cell: Cell,
        pointing: Sequence[Colour],
        among: Sequence[Words],
        *,
        hovered: bool,
    ) -> None:
        area, choice = cell.area, cell.choice
        quiet = among or not (cell.owner or choice.token)
        fill = light(LEAF) if choice.lit else GOLD if pointing else CREAM
        if quiet and not (choice.lit or pointing or hovered):
            fill = _QUIET
        key, until = self._pressed
        dip = 4 * (key == cell.key and self._stage.seconds < until)
        at = area.centerx, area.centery + dip
        if pointing:
            ring = area.inflate(14, 14)
            canvas.panel(ring, WHITE, CHIP, radius=_rounding(area.size) + 7)
        if choice.token:
            canvas.cached(_paint_token, area.w, choice.icon, choice.tally, fill, at=at)
        else:
            icon = choice.icon if area.w >= _ROOM_FOR_AN_ICON else ""
            canvas.cached(_paint_cell, area.size, choice.label, icon, fill, among, at=at)
        for order, colour in enumerate(() if cell.owner else pointing):
            disc = box((area.x + 12 + 40 * order, area.y), 46, 46)
            canvas.panel(disc, PAPER, CHIP, radius=23)
            canvas.sprite(seat_shape(colour), disc.center, 32)


def _look(menu: GuestMenu) -> tuple[Guest, str, Colour]:
    seat = menu.guest.seat
    return menu.guest, menu.draft[1] if menu.draft else seat.avatar, seat.colour


def _paint_sign(canvas: Canvas, logo: str, name: Words, blurb: Words) -> None:
    canvas.sprite(logo, (128, 64), 206)
    canvas.panel(_SIGN, TEAL, SIGN, radius=30)
    title = FRect(_SIGN.x + 36, _SIGN.y + 7, min(900, text_width(name, HEADING) + 2), 76)
    canvas.text(name, title, HEADING, CREAM, outline=INK)
    rest = FRect(title.right + 30, title.y, _SIGN.right - title.right - 66, title.h)
    canvas.text(blurb, rest, BODY, INK, align="right")


def _paint_plate(canvas: Canvas, width: float, name: str, colour: Colour) -> None:
    plate = box((0, 0), width, 84)
    canvas.panel(plate, SEAT_COLOURS[colour], TILE, radius=20)
    canvas.text(name, plate.inflate(-20, -10).move(0, -2), LARGE + 4, CREAM, outline=INK)


def _rounding(size: Point) -> float:
    """A letter's key is nearly square, and everything else is a pill."""
    return size[1] / 2 if min(size) >= _SMALLEST_PILL else min(14, size[0] / 5)


def _paint_token(canvas: Canvas, side: float, icon: str, count: int, fill: str) -> None:
    canvas.panel(box((0, 0), side, side), fill, TILE, radius=side / 2)
    canvas.sprite(icon, (0, -2), side * 0.66)
    if count:
        disc = box((side * 0.3, -side * 0.32), 38, 38)
        canvas.panel(disc, PINK, THIN, radius=19)
        canvas.text(str(count), disc, SMALL, INK)


def _paint_cell(
    canvas: Canvas, size: Point, label: Words, icon: str, fill: str, among: Sequence[Words]
) -> None:
    area = box((0, 0), *size)
    canvas.panel(area, fill, TILE if area.w > area.h else THIN, radius=_rounding(size))
    words = area.inflate(-min(20, area.w / 8), -4).move(0, -1)
    if among:
        words.inflate_ip(0, -20)
    if icon:
        canvas.sprite(icon, (area.x + 38, -2), 44)
        words.x, words.w = words.x + 56, words.w - 62
    ink = CREAM if fill == _QUIET else INK
    canvas.text(
        label, words, SMALL if among else max(SMALL, round(area.h * 0.48)), ink, among=among
    )
