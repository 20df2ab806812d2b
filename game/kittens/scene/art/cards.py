"""The cards' faces and backs."""

from collections.abc import Iterator

from game.core.setup import Colour
from game.core.text import card_name
from game.kittens.rules.cards import DOGS, STEPS, SWEEPS, Card, Kitten, Trick, Zone
from game.kittens.scene.art.kitten import FURS, KittenMood, draw_kitten
from game.kittens.scene.hud.wording import TRICKS
from game.kittens.scene.layout import CARD_WIDTH
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    GOLD,
    HEIGHT,
    INK,
    LARGE,
    SMALL,
    WHITE,
    Point,
    box,
    mix,
)

KITTEN_WIDTH = 150
BACK = "kittens/card-back"
ZONE_ICONS = {zone: f"kittens/icon-{zone}" for zone in Zone}

_MOVE_GROUND, _BLEND_GROUND, _DOG_GROUND = "#9fe0d6", "#5c2c6a", "#ffd9a8"
_SWEEP_GROUNDS = {Zone.BLENDER: "#ff9cc2", Zone.COUNTER: "#d9c5f5", Zone.BOX: "#e3f7a8"}
_FIGURE, _ART_SIZE = 116, 0.94
_LOWEST_CAPTIONED = HEIGHT - 98
"""Any lower, and the edge of the screen would cut a card's words."""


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
    angle: float = 0,
    turned: float = 1,
    zoom: float = 1,
) -> None:
    """None is a back. `turned` is how much of its width shows in the middle of a flip."""
    zoom, squash = zoom * (1 + turned) / 2, (turned - 1) / (turned + 1)
    if card is None:
        canvas.sprite(BACK, centre, CARD_WIDTH, angle=angle, zoom=zoom, squash=squash)
        return
    canvas.cached(_paint_face, card, at=centre, angle=angle, zoom=zoom, squash=squash)
    if centre[1] < _LOWEST_CAPTIONED:
        canvas.cached(_paint_caption, card, at=centre, angle=angle, zoom=zoom, squash=squash)


def warm_trick(canvas: Canvas, card: Trick) -> Iterator[None]:
    """In three steps, since all at once would make a slow frame."""
    illustrate(canvas, card, _ART_SIZE, 0)
    yield
    _paint_caption(canvas, card)
    yield
    draw_card(canvas, card, (0, 0))
    yield


def _paint_face(canvas: Canvas, card: Card) -> None:
    canvas.sprite("kittens/card-front", (0, 0), CARD_WIDTH)
    if isinstance(card, Kitten):
        canvas.well(box((0, -19), 154, 152), ground(card), radius=13)
        canvas.sprite("fx/rays", (0, -19), 152)
        draw_kitten(canvas, card.colour, card.number, (0, -18), KITTEN_WIDTH)
        return
    canvas.well(box((0, -34), 154, 122), ground(card), radius=13)
    illustrate(canvas, card, _ART_SIZE, -34)


def _paint_caption(canvas: Canvas, card: Card) -> None:
    if isinstance(card, Kitten):
        canvas.text(card_name(card.name), box((0, 78), 164, 48), BODY)
        return
    letters = LARGE if card is Trick.BLEND or card in STEPS else SMALL
    canvas.text(TRICKS[card].caption, box((0, 63), 166, 78), letters)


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
