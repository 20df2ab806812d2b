"""Cards as bold pictures with no words, for open hands that are read from across a room."""

from game.kittens.rules.cards import DOGS, STEPS, SWEEPS, Card, Kitten, Trick
from game.kittens.scene.art.cards import BACK, ZONE_ICONS, ground
from game.kittens.scene.art.kitten import draw_kitten
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CHIP, GOLD, INK, WHITE, box, seat_shape

TILE_HEIGHT = 100
_FIGURE = 84


def paint_tile(canvas: Canvas, card: Card | None, width: float) -> None:
    area = box((0, 0), width, TILE_HEIGHT)
    if card is None:
        canvas.sprite(BACK, (0, 0), width, TILE_HEIGHT)
        return
    canvas.panel(area, ground(card), CHIP, radius=12)
    if isinstance(card, Kitten):
        draw_kitten(canvas, card.colour, card.number, (0, -12), width + 2)
        canvas.sprite(seat_shape(card.colour), (0, 27), 46)
    elif card in STEPS:
        canvas.text(str(STEPS[card]), box((0, -10), width, 92), _FIGURE, WHITE, outline=INK)
        for way in (-1, 1):
            canvas.sprite("icons/arrow", (15 * way, 33), 30, tint=GOLD, flip=way < 0)
    elif card in DOGS:
        canvas.sprite("kittens/dog-face", (0, -16), width, flip=DOGS[card] < 0)
        canvas.sprite("icons/arrow", (0, 28), 48, tint=GOLD, flip=DOGS[card] < 0)
    elif card in SWEEPS:
        canvas.sprite(ZONE_ICONS[SWEEPS[card]], (0, 16), width - 6)
        who = "fruit/any" if card is Trick.COLOUR_TO_BLENDER else "cast/kitten"
        canvas.sprite(who, (0, -28), 42)
    elif card is Trick.BLEND:
        canvas.sprite("icons/blend", (0, 0), width - 4)
    else:
        canvas.sprite("icons/blend", (-8, -22), 50)
        canvas.sprite("kittens/bolt", (6, 16), 68)
