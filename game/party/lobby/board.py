"""How the lobby looks, and where its buttons are."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from pygame import FRect

from game.core.setup import Colour, Seat
from game.input.buttons import Button
from game.input.device import Device
from game.party.model.party import Party
from game.party.widgets.figures import draw_badge
from game.party.widgets.join_prompts import draw_ways_in
from game.party.widgets.menu_scene import LOUNGE
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_PLUM,
    GOLD,
    HEADING,
    INK,
    LARGE,
    LEAF,
    PAPER,
    SEAT_COLOURS,
    SMALL,
    TEAL,
    WIDTH,
    box,
    columns,
    light,
    seat_shape,
)
from game.stage.motion.easing import TICK, overshoot, wave
from game.stage.scene import Stage
from game.stage.table import Player
from game.stage.ui.menu import draw_footer
from game.stage.ui.prompts import draw_glyph

_TOP_BUTTONS = FRect(430, 158, 1440, 80)
_CARDS = FRect(50, 278, 1820, 700)
_ROW, _PITCH = 72, 84
_PRESS_SECONDS = 0.12


@dataclass(frozen=True)
class Cell:
    key: Hashable
    area: FRect
    label: str
    icon: str
    act: Callable[[Device], None] | None
    """None is the Ready button."""
    owner: Device | None = None
    """The only device that may use it, if it is not for everyone."""

    def neighbour(self, way: tuple[int, int], cells: Sequence["Cell"]) -> "Cell | None":
        """The nearest cell that way. Sideways stays among the seats, or along the top."""

        def offsets(other: Cell) -> tuple[float, float]:
            x, y = other.area.centerx - self.area.centerx, other.area.centery - self.area.centery
            return x * way[0] + y * way[1], abs(x * way[1] + y * way[0])

        level = self.area.y < _CARDS.y
        ahead = [
            cell
            for cell in cells
            if offsets(cell)[0] > 1 and (way[1] or (cell.area.y < _CARDS.y) == level)
        ]
        return min(ahead, key=lambda cell: offsets(cell)[0] + 4 * offsets(cell)[1], default=None)


def seat_cards(capacity: int) -> list[FRect]:
    return columns(_CARDS, capacity, 24, widest=600)


def top_cell(index: int, count: int, label: str, icon: str, act: Callable[[Device], None]) -> Cell:
    return Cell(icon, columns(_TOP_BUTTONS, count, 22)[index], label, icon, act)


def seat_cell(
    key: Hashable,
    card: FRect,
    row_from_foot: int,
    label: str,
    icon: str,
    act: Callable[[Device], None] | None,
    owner: Device | None,
) -> Cell:
    area = FRect(card.x + 30, card.bottom - 28 - _ROW - row_from_foot * _PITCH, card.w - 60, _ROW)
    return Cell(key, area, label, icon, act, owner)


class Board:
    def __init__(self, stage: Stage, party: Party) -> None:
        self._stage, self._party = stage, party
        self._pressed: tuple[Hashable, float] = None, 0
        self._ages: dict[tuple[Player, str], float] = {}

    def press(self, cell: Cell) -> None:
        self._pressed = cell.key, self._stage.seconds + _PRESS_SECONDS

    def update(self) -> None:
        faces = ((player, player.seat.avatar) for player in self._party.couch.players)
        self._ages = {face: self._ages.get(face, 0) + TICK for face in faces}

    def draw(
        self,
        canvas: Canvas,
        capacity: int,
        cells: Sequence[Cell],
        cursors: Mapping[Device, Cell],
        ready: Collection[Device],
        countdown: int | None,
    ) -> None:
        stage, party, couch = self._stage, self._party, self._party.couch
        cards = seat_cards(capacity)
        key = ("lobby", party.game.key, party.night, tuple(party.playlist), couch.seats)
        canvas.backdrop(LOUNGE, key, partial(self._paint, cards))
        free = [device for device in stage.devices.all if device not in couch.devices]
        keyboards = (device for device in free if device.is_keyboard)
        for index, card in enumerate(cards):
            player = couch.players[index] if index < len(couch.players) else None
            if player:
                self._draw_sitter(canvas, card, player, index, ready=player.device in ready)
            if player is None or player in couch.stranded:
                # Any free keys take any seat; offering one to a seat is easier to read.
                offered = [*(d for d in free if not d.is_keyboard), *islice(keyboards, 1)]
                if player is None and not stage.devices.pads and index > len(couch.players):
                    hint = box((card.centerx, card.y + 560), card.w - 40, 40)
                    canvas.text("or plug in a pad", hint, BODY, GOLD)
                draw_ways_in(canvas, offered, box((card.centerx, card.y + 424), card.w - 24, 168))
        holders = {player.device: player.seat for player in couch.people[::-1]}
        for cell in cells:
            pointing = [holders[device] for device, at in cursors.items() if at is cell]
            self._draw_cell(canvas, cell, pointing, lit=cell.act is None and cell.owner in ready)
        if countdown is not None:
            alone = ", with an easy bot" if len(couch.players) == 1 else ""
            line = box((WIDTH / 2, 1030), 1700, 60)
            canvas.text(f"Starting in {countdown}{alone}", line, LARGE, GOLD, outline=INK)
        elif couch.devices:
            draw_footer(canvas, stage, [(Button.SOUTH, "Choose"), (Button.EAST, "Leave your seat")])
        else:
            draw_footer(canvas, stage, [(Button.SOUTH, "Join"), (Button.EAST, "Back")])

    def _paint(self, cards: Sequence[FRect], canvas: Canvas) -> None:
        party, game = self._party, self._party.game
        canvas.sprite("logo" if party.night else game.logo, (220, 140), 370)
        sign = FRect(_TOP_BUTTONS.x, 26, _TOP_BUTTONS.w, 110)
        canvas.panel(sign, TEAL, radius=30, stroke=6, lip=10)
        name = party.night or game.title
        title = FRect(sign.x + 36, sign.y + 12, text_width(name, HEADING) + 2, 78)
        canvas.text(name, title, HEADING, CREAM, outline=INK)
        blurb = game.blurb
        if party.night:
            blurb = f"Game {party.leg + 1} of {len(party.playlist)}: {game.title}"
        rest = FRect(title.right + 30, title.y, sign.right - title.right - 66, title.h)
        canvas.text(blurb, rest, BODY, INK, align="right")
        for card, seat in zip(cards, party.couch.seats, strict=False):
            canvas.panel(card, SEAT_COLOURS[seat.colour], radius=36, lip=12)
            canvas.sprite("fx/rays", (card.centerx, card.y + 150), 290)
            line = box((card.centerx, card.y + 298), card.w - 30, 60)
            canvas.text(seat.name, line, 54, CREAM, outline=INK)
        used = {seat.colour for seat in party.couch.seats}
        spare = (SEAT_COLOURS[colour] for colour in Colour if colour not in used)
        for card, colour in zip(cards[len(used) :], spare, strict=False):
            canvas.panel(card, DARK_PLUM, radius=36, edge=colour, stroke=8, lip=0)
            canvas.sprite("fx/rays", (card.centerx, card.y + 160), 300)
            canvas.sprite("bar/glass", (card.centerx, card.y + 160), 140, tint=colour)
            canvas.text("Press to join", box((card.centerx, card.y + 304), 380, 56), LARGE, CREAM)

    def _draw_sitter(
        self, canvas: Canvas, card: FRect, player: Player, index: int, *, ready: bool
    ) -> None:
        sway = self._stage.sway
        hop = -26 * abs(wave(sway, 0.9)) if ready else 5 * wave(sway, 2.6, index / 4)
        pop = overshoot(self._ages.get((player, player.seat.avatar), 0) / 0.3)
        draw_badge(canvas, player.seat, (card.centerx, card.y + 150 + hop), 210, zoom=pop)
        if player in self._party.couch.stranded:
            line = box((card.centerx, card.y + 550), card.w - 40, 40)
            canvas.text("Press to take this seat", line, SMALL, CREAM, outline=INK)
        elif device := player.device:
            icon = "icons/keyboard" if device.is_keyboard else "icons/pad"
            canvas.sprite(icon, (card.x + 54, card.y + 52), 68)
            draw_glyph(canvas, device.glyph(Button.SOUTH), (card.right - 60, card.y + 52))
            for row, way in enumerate((Button.UP, Button.DOWN) if device.is_keyboard else ()):
                draw_glyph(canvas, device.glyph(way), (card.x + 54, card.y + 120 + 52 * row))

    def _draw_cell(
        self, canvas: Canvas, cell: Cell, pointing: Sequence[Seat], *, lit: bool
    ) -> None:
        area = cell.area
        hovered = area.collidepoint(self._stage.pointer)
        fill = light(LEAF) if lit else GOLD if pointing else PAPER if hovered else CREAM

        def paint(canvas: Canvas) -> None:
            canvas.panel(area, fill, radius=22, stroke=4, lip=7, shadow=5)
            canvas.sprite(cell.icon, (area.x + 50, area.centery - 3), 46)
            canvas.text(cell.label, FRect(area.x + 80, area.y + 6, area.w - 96, area.h - 18))

        if pointing:
            canvas.panel(area.inflate(16, 16), PAPER, radius=30, stroke=4, lip=0, shadow=0)
        key, until = self._pressed
        dip = 5 * (key == cell.key and self._stage.seconds < until)
        centre = area.centerx, area.centery + dip
        canvas.layer(
            ("cell", cell.label, cell.icon, fill), area.inflate(4, 14), paint, centre=centre
        )
        for order, seat in enumerate(pointing):
            bob = 4 * wave(self._stage.sway, 0.8)
            disc = box((area.x - 2 + 46 * order, area.y + bob), 56, 56)
            canvas.panel(disc, PAPER, radius=28, stroke=4, lip=0, shadow=0)
            canvas.sprite(seat_shape(seat.colour), disc.center, 40)
