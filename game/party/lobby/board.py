"""How the lobby looks: guests on stools along a bar, each over a name and one line.

All other choices stay folded until a cursor or the mouse comes to them.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice, product, zip_longest
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Colour
from game.core.text import Words, tr
from game.input.buttons import Button, Glyph
from game.input.device import Device
from game.party.lobby import advice, chalkboard, fittings
from game.party.lobby.cells import CHALKBOARD, FLOOR, MENUS, SEAT, SIGNS, SLOTS, Cell, places
from game.party.lobby.guest_menu import READY, GuestMenu, places_for
from game.party.lobby.patron import Patron, height_for
from game.party.model.guest import Guest
from game.party.model.night import Night
from game.party.model.programme import Programme
from game.party.widgets.cast import draw_host, warm_cast
from game.party.widgets.join_prompts import draw_join_prompts
from game.registry import box_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CHIP,
    CREAM,
    GOLD,
    INK,
    LEAF,
    PAPER,
    WHITE,
    WIDTH,
    Point,
    box,
    light,
    seat_shape,
)
from game.stage.motion.easing import wave
from game.stage.scene import Stage
from game.stage.ui.prompts import draw_prompts

_BACKDROP = "backdrops/lobby"
_PLAQUE_Y, _WIDEST_PLAQUE = 950, 384
_BACK_EDGE = 632
"""Of the counter, behind which Becca stands."""
_BECCA, _CLEAR_OF_A_GLASS = 250, 26
_FOOT = WIDTH / 2, 1045
_PRESS_SECONDS, _RESIZE_TICKS = 0.12, 3

_Pointing = Mapping[object, Sequence[Colour]]
"""Whose cursors are on each cell."""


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
        self._patrons: dict[Guest, Patron] = {}
        self._ticks = self._next_resize = 0

    def press(self, cell: Cell) -> None:
        self._pressed = cell.key, self._stage.seconds + _PRESS_SECONDS

    def _places(self, menus: Sequence[GuestMenu]) -> list[FRect]:
        return places_for(menus, full=self._roster.full)

    def update(self, menus: Sequence[GuestMenu], ready: Collection[Device]) -> None:
        calm, before, self._patrons = self._stage.settings.reduced_motion, self._patrons, {}
        settled = len(before) == len(menus) and all(each.seated for each in before.values())
        for number, (menu, place) in enumerate(zip(menus, self._places(menus), strict=False)):
            if (patron := before.get(menu.guest)) is None:
                new = self._ticks > 0 and len(menus) > len(before)
                patron = Patron(*_look(menu), place, number, calm=calm, new=new)
                self._next_resize = self._ticks + _RESIZE_TICKS
                for other in before.values():
                    other.notice((place.centerx, SEAT - 300))
            patron.dress(*_look(menu))
            patron.update(place, ready=menu.guest.device in ready, busy=menu.busy)
            # A new height is drawn afresh, so guests take it one at a time.
            if settled and self._ticks >= self._next_resize and patron.height != height_for(place):
                patron.height, self._next_resize = height_for(place), self._ticks + _RESIZE_TICKS
            self._patrons[menu.guest] = patron
        self._ticks += 1

    def warm(self, canvas: Canvas, menus: Sequence[GuestMenu]) -> None:
        warm_cast(canvas, _BECCA, ["becca"])
        for menu, place in zip(menus, self._places(menus), strict=False):
            patron = Patron(*_look(menu), place, 0, calm=True, new=False)
            for ready in (False, True):
                patron.update(place, ready=ready, busy=False)
                patron.draw(canvas)
        for slots, colour in product(SLOTS, (None, *Colour)):
            for lit in (False, True):
                fittings.paint_stool(canvas, height_for(places(slots)[0]), colour, lit)

    def draw(self, canvas: Canvas, now: Scenery) -> None:
        spots, taken = self._places(now.menus), len(now.menus)
        pointing: dict[object, list[Colour]] = {}
        for device, cell in now.cursors.items():
            if guest := self._roster.holder(device):
                pointing.setdefault(cell.key, []).append(guest.seat.colour)
        canvas.backdrop(_BACKDROP)
        self._draw_stools(canvas, now, spots)
        self._draw_wall(canvas, now, pointing)
        x, cheering = spots[len(spots) // 2].x - 5, bool(now.ready)
        draw_host(canvas, "becca", (x, _BACK_EDGE), self._stage.sway, _BECCA, cheering=cheering)
        for patron in self._patrons.values():
            patron.draw_serving(canvas, x)
        if free := spots[taken:]:
            self._draw_gap(canvas, free)
        for patron in sorted(self._patrons.values(), key=lambda patron: not patron.seated):
            patron.draw(canvas)
        for menu, place in zip(now.menus, spots, strict=False):
            self._draw_guest(canvas, menu, place, ready=menu.guest.device in now.ready)
            cells = [cell for cell in now.cells if cell.guest is menu.guest]
            for cell in cells if menu.busy else ():
                self._draw_cell(canvas, cell, pointing)
            if cells and not menu.busy:
                self._draw_choices(canvas, place, cells, pointing)
        if cells := [c for c in now.cells if not c.guest and c.area.y >= MENUS.y]:
            fittings.draw_free_plaque(canvas, cells[-1].area.inflate(4, 8))
            self._draw_choices(canvas, spots[taken], cells, pointing)
        self._draw_footer(canvas, now)

    def _draw_stools(self, canvas: Canvas, now: Scenery, spots: Sequence[FRect]) -> None:
        for place, menu in zip_longest(spots, now.menus):
            colour = menu.guest.seat.colour if menu else None
            lit = menu is not None and menu.guest.device in now.ready
            patron = self._patrons.get(menu.guest) if menu else None
            at = patron.stool_x if patron else place.centerx, FLOOR
            canvas.cached(fittings.paint_stool, height_for(place), colour, lit, at=at)

    def _draw_wall(self, canvas: Canvas, now: Scenery, pointing: _Pointing) -> None:
        cells = [cell for cell in now.cells if cell.area.y < MENUS.y]
        chalked = [cell for cell in cells if cell.key not in SIGNS]
        visited = any(cell.key in pointing for cell in chalked)
        if now.countdown is not None:
            words = tr("Starting in {count}", count=now.countdown)
            if len(self._roster.present) < self._programme.planned[0].seats[0]:
                words = tr("Starting in {count}, with an easy bot", count=now.countdown)
            canvas.cached(chalkboard.paint_countdown, words)
        elif chalked and (visited or CHALKBOARD.collidepoint(self._stage.pointer)):
            for cell in chalked:
                self._draw_cell(canvas, cell, pointing)
        else:
            programme, game = self._programme, self._programme.planned[0]
            night, kit = isinstance(programme, Night), box_of(game)
            name = programme.title if night or game is not kit.games[0] else ""
            lines = name, advice.blurb(programme), advice.warning(programme)
            canvas.cached(
                chalkboard.paint_game, "logo" if night else kit.logo, *lines, bool(chalked)
            )
        for cell in cells:
            if cell.key in SIGNS:
                self._draw_cell(canvas, cell, pointing)

    def _draw_footer(self, canvas: Canvas, now: Scenery) -> None:
        prompts = [(Button.SOUTH, tr("Join")), (Button.EAST, tr("Back"))]
        if now.cursors:
            prompts = [(Button.UP, tr("Change")), (Button.EAST, tr("Leave"))]
        if any(cell.choice.key != READY for cell in now.cursors.values()):
            prompts[0] = Button.SOUTH, tr("Choose")
        draw_prompts(canvas, self._stage.last_used, prompts, _FOOT)

    def _draw_guest(self, canvas: Canvas, menu: GuestMenu, place: FRect, *, ready: bool) -> None:
        guest, x = menu.guest, place.centerx
        name, colour = f"{menu.draft[0]}_" if menu.draft else guest.name, guest.seat.colour
        if menu.busy:
            y, width = MENUS.y - fittings.PLATE_HEIGHT / 2 - 6, min(place.w, _WIDEST_PLAQUE)
            canvas.cached(fittings.paint_page, width, name, colour, MENUS.bottom + 4 - y, at=(x, y))
            return
        plaque = box((x, _PLAQUE_Y), min(place.w, _WIDEST_PLAQUE), 128)
        fittings.draw_plaque(canvas, plaque, name, colour, ready=ready)
        height = height_for(place)
        if guest.dozing:
            canvas.sprite("icons/zzz", (x + height * 0.3, SEAT - height * 0.8), 72)
        elif guest in self._roster.stranded:
            self._draw_ways_in(canvas, place, FLOOR - 30, tr("Press to take this place"))

    def _draw_gap(self, canvas: Canvas, free: Sequence[FRect]) -> None:
        bob, words = 6 * wave(self._stage.sway, 1.6), tr("Press to join")
        more = "" if self._stage.devices.pads else tr("or plug in a pad")
        if len(self._roster.present) >= self._programme.most_seats:
            more = tr("You take turns")
        for place in free[1:]:
            canvas.cached(fittings.paint_vacancy, at=(place.centerx, SEAT - 124 - bob))
        place = free[0].move(_CLEAR_OF_A_GLASS * (len(self._patrons) >= SLOTS[1]), 0)
        self._draw_ways_in(canvas, place, SEAT - 66 + bob, words, more)

    def _draw_ways_in(
        self, canvas: Canvas, place: FRect, foot: float, words: Words, more: Words = ""
    ) -> None:
        """Any free keys take any place; offering one set is easier to read."""
        free = self._roster.free(self._stage.devices)
        offered = [*(d for d in free if not d.types), *islice((d for d in free if d.types), 1)]
        rows = 84 * len({device.icon for device in offered})
        size = min(place.w - 4, 256), rows + 96 + 56 * bool(more)
        bubble = box((place.centerx, foot - size[1] / 2), *size)
        canvas.cached(fittings.paint_bubble, size, words, more, at=bubble.center)
        draw_join_prompts(canvas, offered, FRect(bubble.x + 8, bubble.y + 78, bubble.w - 16, rows))

    def _draw_choices(
        self, canvas: Canvas, place: FRect, cells: Sequence[Cell], pointing: _Pointing
    ) -> None:
        """The last is always shown. A cursor that rests on its own Ready unfolds nothing."""
        *folded, state = cells
        self._draw_state(canvas, state, pointing.get(state.key, ()))
        pointer, height = self._stage.pointer, height_for(place)
        named = next((cell for cell in folded if cell.key in pointing), None)
        hovered = place.x <= pointer[0] < place.right and SEAT - height < pointer[1] < MENUS.bottom
        if not (named or hovered or (state.key in pointing and not state.owner)):
            marks = [cell.choice for cell in folded if cell.choice.lit or cell.choice.tally]
            for number, mark in enumerate(marks):
                at = place.centerx + height * 0.2 * (2 * number - 1), FLOOR - 56
                canvas.cached(fittings.paint_token, 66, mark.icon, mark.tally, CREAM, at=at)
            return
        named = named or next((cell for cell in folded if cell.area.collidepoint(pointer)), None)
        for cell in sorted(folded, key=lambda cell: cell is named):
            self._draw_cell(canvas, cell, pointing)
        if named and named.choice.token:
            above = place.centerx, folded[-1].area.y - 46
            canvas.cached(fittings.paint_notice, place.w + 10, named.label, at=above)

    def _draw_state(self, canvas: Canvas, cell: Cell, pointing: Sequence[Colour]) -> None:
        choice, owner = cell.choice, cell.owner
        mark: Glyph | str = choice.icon
        colour = INK if choice.lit else GOLD if pointing else CREAM
        if owner and choice.key == READY and not choice.lit and (pointing or self._shares(cell)):
            mark, colour = owner.glyph(Button.SOUTH), GOLD
        ringed = bool(pointing and not owner) or cell.area.collidepoint(self._stage.pointer)
        area = box(self._centre(cell), cell.area.w - 6, cell.area.h)
        fittings.draw_state(canvas, area, choice.label, mark, colour, ringed=ringed)
        _draw_cursors(canvas, cell, pointing)

    def _shares(self, cell: Cell) -> bool:
        """Whether its guest is on a device that someone else is holding."""
        return cell.owner is not None and self._roster.holder(cell.owner) is not cell.guest

    def _centre(self, cell: Cell) -> Point:
        """It dips when it is pressed."""
        key, until = self._pressed
        x, y = cell.area.center
        return x, y + 4 * (key == cell.key and self._stage.seconds < until)

    def _draw_cell(self, canvas: Canvas, cell: Cell, everyone: _Pointing) -> None:
        area, choice, at = cell.area, cell.choice, self._centre(cell)
        pointing = everyone.get(cell.key, ())
        chosen = bool(pointing) or area.collidepoint(self._stage.pointer)
        fill = light(LEAF) if choice.lit else GOLD if chosen else CREAM
        face = area.size, choice.label, choice.icon
        if cell.key in SIGNS:
            canvas.cached(fittings.paint_sign, *face, chosen, at=at)
        elif area.y < MENUS.y:
            canvas.cached(chalkboard.paint_choice, *face, fill, chosen, at=at)
        else:
            if pointing:
                radius = area.w / 2 if choice.token else fittings.rounding(area.size)
                canvas.panel(area.inflate(16, 16), WHITE, CHIP, radius=radius + 8)
            if choice.token:
                canvas.cached(fittings.paint_token, area.w, choice.icon, choice.tally, fill, at=at)
            else:
                fittings.draw_button(canvas, box(at, *area.size), choice.label, choice.icon, fill)
        _draw_cursors(canvas, cell, pointing)


def _draw_cursors(canvas: Canvas, cell: Cell, pointing: Sequence[Colour]) -> None:
    """Who is on a cell that is for everyone."""
    for order, colour in enumerate(() if cell.owner else pointing):
        disc = box((cell.area.x + 12 + 40 * order, cell.area.y + 8), 46, 46)
        canvas.panel(disc, PAPER, CHIP, radius=23)
        canvas.sprite(seat_shape(colour), disc.center, 32)


def _look(menu: GuestMenu) -> tuple[str, Colour]:
    seat = menu.guest.seat
    return menu.draft[1] if menu.draft else seat.avatar, seat.colour
