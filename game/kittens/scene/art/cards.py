"""The cards' faces and backs, at full size and as the tokens on a player's plate."""

from game.core.setup import Colour
from game.core.text import card_name
from game.kittens.rules.cards import DOGS, STEPS, SWEEPS, Card, Kitten, Trick, Zone
from game.kittens.scene.art.kitten import FURS, KittenMood, draw_kitten
from game.kittens.scene.hud.wording import TRICKS
from game.kittens.scene.layout import CARD_HEIGHT, CARD_WIDTH
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    LARGE,
    PAPER,
    SEAT_COLOURS,
    SMALL,
    THIN,
    WHITE,
    Point,
    box,
    light,
    mix,
    seat_shape,
)

BACK = "kittens/card-back"
TOKEN_WIDTH, TOKEN_HEIGHT = 44, 58
ZONE_ICONS = {zone: f"kittens/icon-{zone}" for zone in Zone}

_MOVE_GROUND, _BLEND_GROUND, _DOG_GROUND = "#9fe0d6", "#5c2c6a", "#ffd9a8"
_SWEEP_GROUNDS = {Zone.BLENDER: "#ff9cc2", Zone.COUNTER: "#d9c5f5", Zone.BOX: "#e3f7a8"}
_FIGURE = 116
_PIPS: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((-1, 0.7), (1, -0.7)),
    3: ((-1.1, 1.1), (1.1, 0), (-1.1, -1.1)),
}


def ground(card: Card) -> str:
    if isinstance(card, Kitten):
        return mix(FURS[card.colour], WHITE, 0.6)
    if card in STEPS:
        return _MOVE_GROUND
    if card in SWEEPS:
        return _SWEEP_GROUNDS[SWEEPS[card]]
    return _DOG_GROUND if card in DOGS else _BLEND_GROUND


def draw_card(
    canvas: Canvas,
    card: Card | None,
    centre: Point,
    *,
    size: float = 1,
    turned: float = 1,
    zoom: float = 1,
) -> None:
    """None is a back. `turned` is how much of its width shows in the middle of a flip."""
    zoom, squash = zoom * (1 + turned) / 2, (turned - 1) / (turned + 1)
    if card is None:
        canvas.sprite(BACK, centre, CARD_WIDTH * size, zoom=zoom, squash=squash)
        return
    canvas.cached(paint_card, card, size, at=centre, zoom=zoom, squash=squash)


def paint_card(canvas: Canvas, card: Card, size: float) -> None:
    area = box((0, 0), CARD_WIDTH * size, CARD_HEIGHT * size)
    canvas.panel(area, PAPER, radius=22 * size, stroke=5 * size, lip=0, shadow=0)
    if isinstance(card, Kitten):
        canvas.well(box((0, -21 * size), 158 * size, 166 * size), ground(card), radius=13)
        canvas.sprite("fx/rays", (0, -21 * size), 158 * size)
        draw_kitten(canvas, card.colour, card.number, (0, -20 * size), 160 * size)
        canvas.text(
            card_name(card.name), box((0, 85 * size), 168 * size, 50 * size), round(BODY * size)
        )
        return
    canvas.well(box((0, -37 * size), 158 * size, 134 * size), ground(card), radius=13)
    illustrate(canvas, card, size, -37)
    letters = LARGE if card is Trick.BLEND or card in STEPS else SMALL
    canvas.text(
        TRICKS[card].caption, box((0, 70 * size), 168 * size, 80 * size), round(letters * size)
    )


def illustrate(canvas: Canvas, card: Trick, size: float, middle: float) -> None:
    def at(x: float, y: float) -> Point:
        return x * size, (y + middle) * size

    def put(
        art: str, x: float, y: float, width: float, tint: str | None = None, angle: float = 0
    ) -> None:
        canvas.sprite(art, at(x, y), width * size, tint=tint, angle=angle)

    def kitten(
        colour: Colour, number: int, x: float, y: float, width: float, mood: KittenMood
    ) -> None:
        draw_kitten(canvas, colour, number, at(x, y), width * size, mood)

    if card in STEPS:
        for x, y, angle in ((-54, -38, -20), (54, -38, 20)):
            put("kittens/paw", x, y, 40, CREAM, angle)
        figure = box(at(0, -4), 90 * size, 130 * size)
        canvas.text(str(STEPS[card]), figure, round(_FIGURE * size), WHITE, outline=INK)
        canvas.sprite("icons/arrow", at(-53, 30), 46 * size, tint=GOLD, flip=True)
        put("icons/arrow", 53, 30, 46, GOLD)
    elif card in DOGS:
        way = DOGS[card]
        canvas.sprite("kittens/dog-face", at(0, -8), 140 * size, flip=way < 0)
        canvas.sprite("icons/arrow", at(-44 * way, 38), 54 * size, tint=GOLD, flip=way < 0)
    elif card in SWEEPS:
        mood = {Zone.BLENDER: KittenMood.WORRIED, Zone.BOX: KittenMood.SMUG}.get(
            SWEEPS[card], KittenMood.CALM
        )
        put(ZONE_ICONS[SWEEPS[card]], 0, 20, 92)
        if card is Trick.COLOUR_TO_BLENDER:
            put("fruit/any", -46, -32, 62)
            put("icons/arrow", 42, -38, 48, GOLD, 135)
            return
        for index, colour in enumerate(Colour):
            x, y = ((-54, 2), (-26, -38), (26, -38), (54, 2))[index]
            kitten(colour, index * 5, x, y, 54, mood)
    else:
        put("fx/rays", 0, 0, 134, GOLD)
        put(ZONE_ICONS[Zone.BLENDER], -20 if card is Trick.BLEND_PULSE else 0, 0, 124)
        put("icons/blend", -20 if card is Trick.BLEND_PULSE else 0, -12, 48)
        if card is Trick.BLEND_PULSE:
            put("kittens/bolt", 42, 8, 92)


def draw_token(canvas: Canvas, card: Card | None, centre: Point) -> None:
    """A card too small for words."""
    if card is None:
        canvas.sprite(BACK, centre, TOKEN_WIDTH, TOKEN_HEIGHT)
        return
    alike = Kitten(card.colour, 0, "") if isinstance(card, Kitten) else card
    canvas.cached(_paint_token, alike, at=centre)


def _paint_token(canvas: Canvas, card: Card) -> None:
    area = box((0, 0), TOKEN_WIDTH, TOKEN_HEIGHT)
    fill = light(SEAT_COLOURS[card.colour]) if isinstance(card, Kitten) else ground(card)
    canvas.panel(area, fill, THIN, radius=8)
    if isinstance(card, Kitten):
        canvas.sprite(seat_shape(card.colour), (0, 0), 34)
    elif card in STEPS:
        for x, y in _PIPS[STEPS[card]]:
            canvas.dot((x * 7, y * 13), 7, DARK_TEAL)
    elif card in DOGS:
        canvas.sprite("kittens/dog-face", (0, 0), 42, flip=DOGS[card] < 0)
    elif card in SWEEPS:
        canvas.sprite(ZONE_ICONS[SWEEPS[card]], (0, 4), 38)
        if card is Trick.COLOUR_TO_BLENDER:
            canvas.sprite("fruit/any", (0, -14), 26)
    else:
        canvas.sprite("icons/blend" if card is Trick.BLEND else "kittens/bolt", (0, 0), 38)
