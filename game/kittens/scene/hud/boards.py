"""What lies about the table: each zone's sign, the Blends left, the deck and the discard pile."""

from collections.abc import Iterable

from pygame import FRect

from game.core.setup import Colour
from game.core.text import tr
from game.kittens.rules.cards import Kitten, Trick, Zone
from game.kittens.rules.events import Played, Pulsed
from game.kittens.rules.table import WORTH
from game.kittens.rules.view import View
from game.kittens.scene.art.cards import BACK, ZONE_ICONS, draw_token, ground, illustrate
from game.kittens.scene.art.kitten import draw_kitten
from game.kittens.scene.hud.wording import ZONE_NAMES, brief, signed
from game.kittens.scene.layout import (
    BLENDS_LEFT,
    CARD_HEIGHT,
    CARD_WIDTH,
    DECK,
    DISCARDS,
    LAST_PLAYS,
    PILE_SIZE,
    SIGNS,
)
from game.kittens.scene.playback.shown_match import card_played
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_TEAL,
    FLAT,
    GOLD,
    HEADING,
    INK,
    LEAF,
    MUTED,
    PAPER,
    PINK,
    PLUM,
    SMALL,
    THIN,
    WHITE,
    box,
    light,
    seat_shape,
)

FEW_BLENDS = 3
_COUNTABLE = 5
"""Up to this many kittens in a zone can be counted by eye, so its sign gives no figures."""
_LISTED_PLAYS = 4
_NAME_WIDTH, _WORTH_WIDTH, _COUNT_WIDTH = 186, 76, 90
_DISCARD_ANGLES = (-5, 5, 0, -10, 5)


def draw_signs(canvas: Canvas, view: View, zones: Iterable[Zone]) -> None:
    worth = WORTH[view.goal]
    worths = {Zone.BLENDER: worth.own_blended, Zone.COUNTER: 0, Zone.BOX: worth.own_saved}
    for zone in zones:
        kittens = view.zones[zone]
        counts: tuple[tuple[Colour, int], ...] = ()
        if len(kittens) > _COUNTABLE:
            colours = [kitten.colour for kitten in kittens]
            counts = tuple((each, colours.count(each)) for each in view.colours if each in colours)
        canvas.cached(_paint_sign, zone, worths[zone], counts, at=SIGNS[zone])


def _paint_sign(
    canvas: Canvas, zone: Zone, worth: int, counts: tuple[tuple[Colour, int], ...]
) -> None:
    """A zone's name, what a Blend makes of one's own kitten there, and a crowd's numbers."""
    plate = box((0, 0), _NAME_WIDTH + _WORTH_WIDTH * bool(worth) + _COUNT_WIDTH * len(counts), 58)
    canvas.panel(plate, PLUM, CHIP, radius=29)
    canvas.text(ZONE_NAMES[zone], FRect(plate.x + 12, -25, _NAME_WIDTH - 24, 50), BODY, CREAM)
    x = plate.x + _NAME_WIDTH - 7
    if worth:
        badge = FRect(x, -22, _WORTH_WIDTH, 44)
        canvas.well(badge, light(LEAF if worth > 0 else PINK), radius=22)
        canvas.text(signed(worth), badge.inflate(-8, 4), BODY)
        x = badge.right
    for colour, count in counts:
        canvas.sprite(seat_shape(colour), (x + 24, 0), 36)
        canvas.text(str(count), box((x + 64, 0), 46, 50), BODY, WHITE)
        x += _COUNT_WIDTH


def paint_blends_left(canvas: Canvas, count: int) -> None:
    board = BLENDS_LEFT
    canvas.panel(board, PINK if count <= FEW_BLENDS else DARK_TEAL, CHIP, radius=26)
    canvas.sprite(ZONE_ICONS[Zone.BLENDER], (board.x + 38, board.centery), 66)
    figure = box((board.x + 106, board.centery), 76, 76)
    canvas.text(str(count), figure, HEADING, WHITE, outline=INK)
    words = FRect(board.x + 146, board.y + 3, board.w - 156, board.h - 6)
    canvas.text(
        tr("Blend left", "Blends left", count=count),
        words,
        SMALL,
        INK if count <= FEW_BLENDS else WHITE,
    )


def paint_slots(canvas: Canvas) -> None:
    for place in (DECK, DISCARDS):
        slot = box(place, CARD_WIDTH * PILE_SIZE + 12, CARD_HEIGHT * PILE_SIZE + 12)
        canvas.panel(slot, PLUM, THIN, radius=22, edge=MUTED)
        canvas.sprite("kittens/paw", place, 84, tint=MUTED)


def paint_deck(canvas: Canvas, size: int) -> None:
    x, y = DECK
    for layer in range(min(4, -(-size // 16))):
        canvas.sprite(BACK, (x, y - 4 * layer), CARD_WIDTH * PILE_SIZE)
    if size:
        canvas.panel(box((x, y + 66), 84, 48), CREAM, CHIP, radius=24)
        canvas.text(str(size), box((x, y + 66), 76, 48), BODY)


def paint_discards(canvas: Canvas, top: Trick, height: int) -> None:
    for depth in range(max(0, height - 3), height):
        angle = _DISCARD_ANGLES[depth % len(_DISCARD_ANGLES)]
        canvas.cached(
            _paint_discard, top if depth == height - 1 else None, at=DISCARDS, angle=angle
        )


def _paint_discard(canvas: Canvas, card: Trick | None) -> None:
    """None is a card of which only the edge shows."""
    area = box((0, 0), CARD_WIDTH * PILE_SIZE, CARD_HEIGHT * PILE_SIZE)
    canvas.panel(area, PAPER, FLAT, radius=18)
    if card:
        canvas.well(area.inflate(-22, -22), ground(card), radius=11)
        illustrate(canvas, card, 0.8, 0)


def warm_discards(canvas: Canvas) -> None:
    for card in (None, *Trick):
        _paint_discard(canvas, card)


def draw_last_plays(canvas: Canvas, view: View) -> None:
    canvas.cached(_paint_plays, view.recent[: -_LISTED_PLAYS - 1 : -1], view.seat_colours)


def _paint_plays(
    canvas: Canvas, plays: tuple[Played | Pulsed, ...], colours: tuple[Colour, ...]
) -> None:
    pad = LAST_PLAYS
    canvas.sprite("kittens/notepad", pad.center, pad.w)
    canvas.text(tr("Last plays"), FRect(pad.x + 70, pad.y + 18, pad.w - 140, 44), SMALL)
    for index, play in enumerate(plays):
        row = FRect(pad.x + 12, pad.y + 65 + 62.5 * index, pad.w - 28, 59)
        if index == 0:
            canvas.well(row, light(GOLD), radius=10)
        canvas.sprite(seat_shape(colours[play.seat]), (row.x + 25, row.centery), 36)
        if isinstance(card := card_played(play), Kitten):
            draw_kitten(canvas, card.colour, card.number, (row.x + 72, row.centery), 56)
        else:
            draw_token(canvas, card, (row.x + 72, row.centery))
        canvas.text(brief(play), FRect(row.x + 104, row.y, row.w - 108, row.h), SMALL, align="left")
