"""What lies about the table: each zone's sign, the Blends left, the deck and the discard pile."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import FRect

from game.core.setup import Colour
from game.core.text import tr
from game.kittens.rules.cards import Kitten, Trick, Zone
from game.kittens.rules.events import Played, Pulsed
from game.kittens.rules.table import WORTH, Goal
from game.kittens.rules.view import View
from game.kittens.scene.art.cards import BACK, ground, illustrate
from game.kittens.scene.art.kitten import draw_kitten
from game.kittens.scene.art.tiles import paint_tile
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
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    ALERT,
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
    PINK,
    SMALL,
    WHITE,
    box,
    light,
    seat_shape,
    shade,
)

FEW_BLENDS = 3
_COUNTABLE = 5
"""Up to this many kittens in a zone can be counted by eye, so its sign gives no figures."""
_LOW_DECK = 12
_LISTED_PLAYS = 4
_NAME_WIDTH, _WORTH_WIDTH = 230, 92
_COUNT_WIDTHS = {Zone.BLENDER: 92, Zone.COUNTER: 130, Zone.BOX: 100}
_DISCARD_ANGLES = (-5, 5, 0, -10, 5)

_Counts = tuple[tuple[Colour, int], ...]


def draw_sign(canvas: Canvas, goal: Goal, zone: Zone, kittens: tuple[Kitten, ...]) -> None:
    canvas.cached(_paint_sign, zone, *_sign(goal, zone, kittens), at=SIGNS[zone])


@lru_cache(maxsize=8)
def _sign(goal: Goal, zone: Zone, kittens: tuple[Kitten, ...]) -> tuple[int, _Counts]:
    worth = WORTH[goal]
    worths = {Zone.BLENDER: worth.own_blended, Zone.COUNTER: 0, Zone.BOX: worth.own_saved}
    colours = [kitten.colour for kitten in kittens] if len(kittens) > _COUNTABLE else []
    return worths[zone], tuple((each, colours.count(each)) for each in Colour if each in colours)


def _paint_sign(canvas: Canvas, zone: Zone, worth: int, counts: _Counts) -> None:
    """A zone's name and what a Blend makes of one's own kitten there, or else a crowd's numbers."""
    for index, (colour, count) in enumerate(counts):
        x = (index - (len(counts) - 1) / 2) * _COUNT_WIDTHS[zone]
        canvas.sprite(seat_shape(colour), (x - 22, 0), 42)
        canvas.text(str(count), box((x + 21, 0), 46, 56), LARGE)
    if counts:
        return
    width = min(_NAME_WIDTH, text_width(ZONE_NAMES[zone], LARGE))
    left = -(width + _WORTH_WIDTH * bool(worth)) / 2
    canvas.text(ZONE_NAMES[zone], FRect(left - 8, -27, width + 16, 54), BODY + 2)
    if worth:
        figure = FRect(left + width + 8, -38, _WORTH_WIDTH, 74)
        canvas.text(signed(worth), figure, HEADING, shade(LEAF) if worth > 0 else ALERT)


def paint_blends_left(canvas: Canvas, count: int) -> None:
    board, few = BLENDS_LEFT, count <= FEW_BLENDS
    canvas.panel(board, PINK if few else DARK_PLUM, CHIP, radius=30)
    canvas.text(
        str(count), box((board.x + 50, board.centery), 72, 62), LARGE + 8, WHITE, outline=INK
    )
    words = FRect(board.x + 88, board.y - 4, board.w - 104, board.h + 8)
    canvas.text(tr("Blend left", "Blends left", count=count), words, SMALL, INK if few else WHITE)


def paint_deck(canvas: Canvas, size: int) -> None:
    x, y = DECK
    for layer in range(min(3, -(-size // 16))):
        canvas.sprite(BACK, (x, y - 3 * layer), CARD_WIDTH * PILE_SIZE, angle=-5)
    if 0 < size <= _LOW_DECK:
        canvas.panel(box((x - 46, y + 38), 58, 46), CREAM, CHIP, radius=23)
        canvas.text(str(size), box((x - 46, y + 38), 52, 44), SMALL)


def paint_discards(canvas: Canvas, top: Trick, height: int) -> None:
    for depth in range(max(0, height - 3), height):
        angle = _DISCARD_ANGLES[depth % len(_DISCARD_ANGLES)]
        canvas.cached(
            _paint_discard, top if depth == height - 1 else None, at=DISCARDS, angle=angle
        )


def _paint_discard(canvas: Canvas, card: Trick | None) -> None:
    """None is a card of which only the edge shows."""
    area = box((0, 0), CARD_WIDTH * PILE_SIZE, CARD_HEIGHT * PILE_SIZE)
    canvas.panel(area, PAPER, CHIP, radius=15)
    if card:
        canvas.well(area.inflate(-18, -18), ground(card), radius=11)
        illustrate(canvas, card, 0.53, 0)


def warm_discards(canvas: Canvas) -> Iterator[None]:
    for card in (None, *Trick):
        canvas.cached(_paint_discard, card)
        yield


def draw_last_plays(canvas: Canvas, view: View) -> None:
    canvas.cached(_paint_plays, view.recent[: -_LISTED_PLAYS - 1 : -1], view.seat_colours)


def _paint_plays(
    canvas: Canvas, plays: tuple[Played | Pulsed, ...], colours: tuple[Colour, ...]
) -> None:
    pad = LAST_PLAYS
    canvas.sprite("kittens/notepad", pad.center, *pad.size)
    canvas.text(tr("Last plays"), FRect(pad.x + 56, pad.y + 10, pad.w - 112, 40), SMALL)
    for index, play in enumerate(plays):
        row = FRect(pad.x + 10, pad.y + 49 + 46.8 * index, pad.w - 22, 44)
        if index == 0:
            canvas.well(row, light(GOLD), radius=10)
        canvas.sprite(seat_shape(colours[play.seat]), (row.x + 20, row.centery), 34)
        if isinstance(card := card_played(play), Kitten):
            draw_kitten(canvas, card.colour, card.number, (row.x + 60, row.centery), 44)
        else:
            canvas.cached(paint_tile, card, at=(row.x + 60, row.centery), zoom=0.4375)
        canvas.text(brief(play), FRect(row.x + 86, row.y, row.w - 88, row.h), SMALL, align="left")
