"""How the lobby looks: a bar, with a guest behind it for each menu in front.

The table's choices and each guest's tokens stay folded until a cursor or the mouse comes to them.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Colour
from game.core.text import tr
from game.input.buttons import Button
from game.input.device import Device
from game.party.lobby import advice, fittings
from game.party.lobby.cells import COUNTER, MENUS, TOP_BUTTONS, Cell, places, token_row
from game.party.lobby.guest_menu import READY, GuestMenu
from game.party.lobby.patron import Patron, height_for
from game.party.model.guest import Guest
from game.party.model.night import Night
from game.party.model.programme import Programme
from game.party.widgets.join_prompts import draw_join_prompts
from game.party.widgets.menu_scene import LOUNGE
from game.registry import box_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BLEED,
    CHIP,
    CREAM,
    GOLD,
    INK,
    LARGE,
    LEAF,
    PAPER,
    PINK,
    SMALL,
    WHITE,
    WIDTH,
    box,
    light,
    seat_shape,
)
from game.stage.motion.easing import wave
from game.stage.scene import Stage
from game.stage.ui.prompts import draw_prompts

_PLATE_Y, _WIDEST_PLATE = COUNTER + 52, 384
_BEHIND_THE_BAR = FRect(BLEED.topleft, (BLEED.w, COUNTER - BLEED.y))
_WARNING = box((WIDTH / 2, 996), 1800, 34)
_FOOT = WIDTH / 2, 1044
_PRESS_SECONDS = 0.12
_NEVER_FOLDED = "phones", "back"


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
        self._patrons: dict[tuple[Guest, str, Colour], Patron] = {}
        self._opened = False

    def press(self, cell: Cell) -> None:
        self._pressed = cell.key, self._stage.seconds + _PRESS_SECONDS

    def _places(self, menus: Sequence[GuestMenu]) -> list[FRect]:
        return places(len(menus) + (not self._roster.full))

    def update(self, menus: Sequence[GuestMenu], ready: Collection[Device]) -> None:
        calm, before, self._patrons = self._stage.settings.reduced_motion, self._patrons, {}
        resized = False
        for number, (menu, place) in enumerate(zip(menus, self._places(menus), strict=False)):
            look = _look(menu)
            new = self._opened and not menu.busy
            patron = before.get(look) or Patron(*look[1:], place, number, calm=calm, new=new)
            if new and look not in before:
                for other in before.values():
                    other.actor.watch((place.centerx, COUNTER - 200))
            patron.update(place, ready=menu.guest.device in ready, busy=menu.busy)
            # A new height is drawn afresh, so only one guest takes it on a tick.
            if not resized and patron.height != height_for(place):
                patron.height, resized = height_for(place), True
            self._patrons[look] = patron
        self._opened = True

    def warm(self, canvas: Canvas, menus: Sequence[GuestMenu]) -> None:
        for menu, place in zip(menus, self._places(menus), strict=False):
            Patron(*_look(menu)[1:], place, 0, calm=True, new=False).draw(canvas)

    def draw(self, canvas: Canvas, now: Scenery) -> None:
        spots, taken = self._places(now.menus), len(now.menus)
        pointing: dict[object, list[Colour]] = {}
        for device, cell in now.cursors.items():
            if guest := self._roster.holder(device):
                pointing.setdefault(cell.key, []).append(guest.seat.colour)
        canvas.backdrop(LOUNGE)
        canvas.cached(fittings.paint_bar, tuple((s.centerx, height_for(s)) for s in spots), taken)
        self._draw_top(canvas, [cell for cell in now.cells if cell.area.y < MENUS.y], pointing)
        with canvas.clipped(_BEHIND_THE_BAR):
            for patron in self._patrons.values():
                patron.draw(canvas)
        if free := spots[taken:]:
            self._draw_gaps(canvas, free)
        for menu, place in zip(now.menus, spots, strict=False):
            self._draw_guest(canvas, menu, place)
            tokens = [cell for cell in now.cells if cell.guest is menu.guest and cell.choice.token]
            if tokens:
                self._draw_tokens(canvas, menu.guest, place, tokens, pointing)
        for cell in now.cells:
            if cell.area.y >= MENUS.y and not cell.choice.token:
                self._draw_cell(canvas, cell, pointing.get(cell.key, ()))
        self._draw_footer(canvas, now.countdown)

    def _draw_top(
        self, canvas: Canvas, cells: Sequence[Cell], pointing: Mapping[object, Sequence[Colour]]
    ) -> None:
        programme, game = self._programme, self._programme.planned[0]
        night, kit = isinstance(programme, Night), box_of(game)
        canvas.cached(fittings.paint_logo, "logo" if night else kit.logo)
        folded = [cell for cell in cells if cell.key not in _NEVER_FOLDED]
        visited = any(cell.key in pointing for cell in cells)
        if visited or TOP_BUTTONS.collidepoint(self._stage.pointer):
            folded = []
        if folded:
            name = programme.title if night or game is not kit.games[0] else ""
            area, icons = folded[-1].area, tuple(cell.choice.icon for cell in folded[:4])
            canvas.cached(fittings.paint_heading, name, advice.blurb(programme), area.x)
            face = tr("Options"), icons, fittings.QUIET
            canvas.cached(fittings.paint_tab, area.size, *face, at=area.center)
        for cell in cells[len(folded) :]:
            self._draw_cell(canvas, cell, pointing.get(cell.key, ()))

    def _draw_footer(self, canvas: Canvas, countdown: int | None) -> None:
        canvas.text(advice.warning(self._programme), _WARNING, SMALL, GOLD, outline=INK)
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
        guest, width = menu.guest, min(place.w, _WIDEST_PLATE)
        name = f"{menu.draft[0]}_" if menu.draft else guest.name
        at = place.centerx, MENUS.y - fittings.PLATE_HEIGHT / 2 - 6 if menu.busy else _PLATE_Y
        banner = (MENUS.bottom + 4 - at[1]) * menu.busy
        canvas.cached(fittings.paint_plate, width, name, guest.seat.colour, banner, at=at)
        if guest.dozing:
            canvas.sprite("icons/zzz", (at[0] + width * 0.4, COUNTER - height_for(place) * 0.8), 72)
        elif guest in self._roster.stranded:
            words, at = tr("Press to take this place"), (at[0], _PLATE_Y + 84)
            canvas.cached(fittings.paint_notice, place.w, words, GOLD, at=at)
            self._draw_ways_in(canvas, place, COUNTER - 84)

    def _draw_gaps(self, canvas: Canvas, free: Sequence[FRect]) -> None:
        first, at = free[0], (free[0].centerx, _PLATE_Y)
        canvas.cached(fittings.paint_notice, first.w, tr("Press to join"), PINK, at=at)
        self._draw_ways_in(canvas, first, COUNTER - height_for(first) * 0.46)
        if free[1:] and not self._stage.devices.pads:
            words, at = tr("or plug in a pad"), (free[1].centerx, _PLATE_Y)
            canvas.cached(fittings.paint_notice, first.w, words, fittings.QUIET, at=at)

    def _draw_ways_in(self, canvas: Canvas, place: FRect, y: float) -> None:
        """Any free keys take any place; offering one set is easier to read."""
        free = self._roster.free(self._stage.devices)
        offered = [*(d for d in free if not d.types), *islice((d for d in free if d.types), 1)]
        area = box((place.centerx, y), min(place.w, 300), 170)
        draw_join_prompts(canvas, offered, area, zoom=1 + 0.1 * wave(self._stage.sway, 1.1))

    def _draw_tokens(
        self,
        canvas: Canvas,
        guest: Guest,
        place: FRect,
        tokens: Sequence[Cell],
        pointing: Mapping[object, Sequence[Colour]],
    ) -> None:
        row, pointer = token_row(place), self._stage.pointer
        named = next((cell for cell in tokens if cell.key in pointing), None)
        if named is None and row.collidepoint(pointer):
            named = min(tokens, key=lambda cell: abs(cell.area.centerx - pointer[0]))
        if named is None:
            choices = (cell.choice for cell in tokens)
            marks = tuple((each.icon, each.tally) for each in choices if each.lit or each.tally)
            icon = guest.device.icon if guest.device else "icons/gear"
            canvas.cached(fittings.paint_folded, row.size, icon, marks, at=row.center)
            return
        for cell in sorted(tokens, key=lambda cell: cell is named):
            self._draw_cell(canvas, cell, pointing.get(cell.key, ()))
        at = row.centerx, _PLATE_Y - fittings.PLATE_HEIGHT - 4
        canvas.cached(fittings.paint_notice, row.w + 20, named.label, GOLD, at=at)

    def _draw_cell(self, canvas: Canvas, cell: Cell, pointing: Sequence[Colour]) -> None:
        area, choice, owner = cell.area, cell.choice, cell.owner
        ready = choice.key == READY
        if choice.lit:
            fill = light(LEAF)
        elif pointing or ready:
            fill = GOLD
        elif owner or choice.token or area.collidepoint(self._stage.pointer):
            fill = CREAM
        else:
            fill = fittings.QUIET
        key, until = self._pressed
        at = area.centerx, area.centery + 4 * (key == cell.key and self._stage.seconds < until)
        if pointing:
            radius = area.w / 2 if choice.token else fittings.rounding(area.size)
            canvas.panel(area.inflate(16, 16), WHITE, CHIP, radius=radius + 8)
        if choice.token:
            canvas.cached(fittings.paint_token, area.w, choice.icon, choice.tally, fill, at=at)
        elif area.y < MENUS.y:
            face = choice.label, (choice.icon,), fill
            canvas.cached(fittings.paint_tab, area.size, *face, at=at)
        else:
            glyph = owner.glyph(Button.SOUTH) if owner and ready and not choice.lit else None
            words = choice.label, choice.icon, glyph
            canvas.cached(fittings.paint_button, area.size, *words, fill, at=at)
        for order, colour in enumerate(() if owner else pointing):
            disc = box((area.x + 12 + 40 * order, area.y + 8), 46, 46)
            canvas.panel(disc, PAPER, CHIP, radius=23)
            canvas.sprite(seat_shape(colour), disc.center, 32)


def _look(menu: GuestMenu) -> tuple[Guest, str, Colour]:
    seat = menu.guest.seat
    return menu.guest, menu.draft[1] if menu.draft else seat.avatar, seat.colour
