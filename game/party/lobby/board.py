"""How the lobby looks, and where its buttons are."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from pygame import FRect

from game.core.setup import Colour, Seat
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.party.model.party import Party
from game.party.widgets.figures import draw_badge
from game.party.widgets.join_prompts import draw_join_prompts
from game.party.widgets.menu_scene import LOUNGE
from game.registry import box_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_PLUM,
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
    WIDTH,
    Point,
    Relief,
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
    label: Words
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


def top_cell(
    index: int, count: int, label: Words, icon: str, act: Callable[[Device], None]
) -> Cell:
    return Cell(icon, columns(_TOP_BUTTONS, count, 22)[index], label, icon, act)


def seat_cell(
    key: Hashable,
    card: FRect,
    row_from_foot: int,
    label: Words,
    icon: str,
    act: Callable[[Device], None] | None,
    owner: Device | None,
) -> Cell:
    area = FRect(card.x + 30, card.bottom - 28 - _ROW - row_from_foot * _PITCH, card.w - 60, _ROW)
    return Cell(key, area, label, icon, act, owner)


class LobbyBoard:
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
        canvas.backdrop(LOUNGE)
        game = party.game
        if party.night:
            blurb = tr(
                "Game {number} of {count}: {game}",
                number=party.leg + 1,
                count=len(party.playlist),
                game=game.title,
            )
            canvas.cached(_paint_sign, "logo", party.night_title, blurb)
        else:
            canvas.cached(_paint_sign, box_of(game).logo, game.title, game.blurb)
        canvas.cached(_paint_cards, capacity, couch.seats)
        free = [device for device in stage.devices.all if device not in couch.devices]
        keyboards = (device for device in free if device.types)
        for index, card in enumerate(cards):
            player = couch.players[index] if index < len(couch.players) else None
            if player:
                self._draw_player(canvas, card, player, index, ready=player.device in ready)
            if player is None or player in couch.stranded:
                # Any free keys take any seat; offering one to a seat is easier to read.
                offered = [*(d for d in free if not d.types), *islice(keyboards, 1)]
                if player is None and not stage.devices.pads and index > len(couch.players):
                    hint = box((card.centerx, card.y + 560), card.w - 40, 40)
                    canvas.text(tr("or plug in a pad"), hint, BODY, GOLD)
                draw_join_prompts(
                    canvas, offered, box((card.centerx, card.y + 424), card.w - 24, 168)
                )
        holders = {player.device: player.seat for player in couch.people[::-1]}
        for cell in cells:
            pointing = [holders[device] for device, at in cursors.items() if at is cell]
            self._draw_cell(canvas, cell, pointing, lit=cell.act is None and cell.owner in ready)
        if countdown is not None:
            words = tr("Starting in {count}", count=countdown)
            if len(couch.players) == 1:
                words = tr("Starting in {count}, with an easy bot", count=countdown)
            line = box((WIDTH / 2, 1030), 1700, 60)
            canvas.text(words, line, LARGE, GOLD, outline=INK)
        elif couch.devices:
            draw_footer(
                canvas, stage, [(Button.SOUTH, tr("Choose")), (Button.EAST, tr("Leave your seat"))]
            )
        else:
            draw_footer(canvas, stage, [(Button.SOUTH, tr("Join")), (Button.EAST, tr("Back"))])

    def _draw_player(
        self, canvas: Canvas, card: FRect, player: Player, index: int, *, ready: bool
    ) -> None:
        sway = self._stage.sway
        hop = -26 * abs(wave(sway, 0.9)) if ready else 5 * wave(sway, 2.6, index / 4)
        pop = overshoot(self._ages.get((player, player.seat.avatar), 0) / 0.3)
        draw_badge(canvas, player.seat, (card.centerx, card.y + 150 + hop), 210, zoom=pop)
        if player in self._party.couch.stranded:
            line = box((card.centerx, card.y + 550), card.w - 40, 40)
            canvas.text(tr("Press to take this seat"), line, SMALL, CREAM, outline=INK)
        elif device := player.device:
            canvas.sprite(device.icon, (card.x + 54, card.y + 52), 68)
            draw_glyph(canvas, device.glyph(Button.SOUTH), (card.right - 60, card.y + 52))
            for row, way in enumerate((Button.UP, Button.DOWN) if device.types else ()):
                draw_glyph(canvas, device.glyph(way), (card.x + 54, card.y + 120 + 52 * row))

    def _draw_cell(
        self, canvas: Canvas, cell: Cell, pointing: Sequence[Seat], *, lit: bool
    ) -> None:
        area = cell.area
        hovered = area.collidepoint(self._stage.pointer)
        fill = light(LEAF) if lit else GOLD if pointing else PAPER if hovered else CREAM

        if pointing:
            canvas.panel(area.inflate(16, 16), PAPER, CHIP, radius=30)
        key, until = self._pressed
        dip = 5 * (key == cell.key and self._stage.seconds < until)
        centre = area.centerx, area.centery + dip
        canvas.cached(_paint_cell, area.size, cell.label, cell.icon, fill, at=centre)
        for order, seat in enumerate(pointing):
            bob = 4 * wave(self._stage.sway, 0.8)
            disc = box((area.x - 2 + 46 * order, area.y + bob), 56, 56)
            canvas.panel(disc, PAPER, CHIP, radius=28)
            canvas.sprite(seat_shape(seat.colour), disc.center, 40)


def _paint_sign(canvas: Canvas, logo: str, name: Words, blurb: Words) -> None:
    canvas.sprite(logo, (220, 140), 370)
    sign = FRect(_TOP_BUTTONS.x, 26, _TOP_BUTTONS.w, 110)
    canvas.panel(sign, TEAL, SIGN, radius=30)
    title = FRect(sign.x + 36, sign.y + 12, text_width(name, HEADING) + 2, 78)
    canvas.text(name, title, HEADING, CREAM, outline=INK)
    rest = FRect(title.right + 30, title.y, sign.right - title.right - 66, title.h)
    canvas.text(blurb, rest, BODY, INK, align="right")


def _paint_cards(canvas: Canvas, capacity: int, seats: Sequence[Seat]) -> None:
    cards = seat_cards(capacity)
    for card, seat in zip(cards, seats, strict=False):
        canvas.panel(card, SEAT_COLOURS[seat.colour], radius=36, lip=12)
        canvas.sprite("fx/rays", (card.centerx, card.y + 150), 290)
        line = box((card.centerx, card.y + 298), card.w - 30, 60)
        canvas.text(seat.name, line, 54, CREAM, outline=INK)
    used = {seat.colour for seat in seats}
    spare = (SEAT_COLOURS[colour] for colour in Colour if colour not in used)
    for card, colour in zip(cards[len(used) :], spare, strict=False):
        canvas.panel(card, DARK_PLUM, radius=36, edge=colour, stroke=8, lip=0)
        canvas.sprite("fx/rays", (card.centerx, card.y + 160), 300)
        canvas.sprite("bar/glass", (card.centerx, card.y + 160), 140, tint=colour)
        canvas.text(tr("Press to join"), box((card.centerx, card.y + 304), 380, 56), LARGE, CREAM)


def _paint_cell(canvas: Canvas, size: Point, label: Words, icon: str, fill: str) -> None:
    area = box((0, 0), *size)
    canvas.panel(area, fill, Relief(stroke=4, lip=7, shadow=5), radius=22)
    canvas.sprite(icon, (area.x + 50, -3), 46)
    canvas.text(label, FRect(area.x + 80, area.y + 6, area.w - 96, area.h - 18))
