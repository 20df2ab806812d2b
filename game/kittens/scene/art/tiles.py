"""Cards as one bold sign each, for open hands that are read from across a room."""

from dataclasses import dataclass

from game.core.setup import Colour
from game.kittens.rules.cards import DOGS, STEPS, SWEEPS, Card, Kitten, Trick, Zone
from game.kittens.scene.art.cards import BACK, ZONE_ICONS, ground
from game.kittens.scene.art.kitten import FURS
from game.kittens.scene.art.kitten_parts import SHAPES, patch, shape
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import AMBER, CHIP, INK, LEAF, PAPER, PINK, PLUM, WHITE, box, shade

TILE_WIDTH, TILE_HEIGHT = 92, 104
_FIGURE = 104
_PALE_FURS = Colour.YELLOW, Colour.GREEN
_SWEEP_GROUNDS = {Zone.BLENDER: shade(PINK), Zone.COUNTER: PLUM, Zone.BOX: LEAF}


@dataclass(frozen=True)
class _KittenSign:
    """The outline of a head, round its colour's shape."""

    colour: Colour

    def svg(self) -> str:
        head = "M10 40L8 6L34 22Q45 19 56 22L82 6L80 40C94 70 72 88 45 88C18 88-4 70 10 40Z"
        badge = patch(SHAPES[self.colour], INK if self.colour in _PALE_FURS else WHITE)
        return (
            '<svg viewBox="0 0 90 94"><g stroke-linejoin="round">'
            f"{shape(head, FURS[self.colour], 5)}"
            f'<g transform="translate(45 55) scale(1.5)">{badge}</g></g></svg>'
        )


def _ground(card: Card) -> str:
    """Deep behind a pale picture, so that each kind of card is a patch of its own colour."""
    if isinstance(card, Kitten):
        return PAPER
    if card in SWEEPS:
        return _SWEEP_GROUNDS[SWEEPS[card]]
    return shade(AMBER) if card in DOGS else ground(card)


def paint_tile(canvas: Canvas, card: Card | None) -> None:
    area = box((0, 0), TILE_WIDTH - 2, TILE_HEIGHT - 2)
    if card is None:
        canvas.sprite(BACK, (0, 0), *area.size)
        return
    canvas.panel(area, _ground(card), CHIP, radius=12)
    if isinstance(card, Kitten):
        canvas.sprite(_KittenSign(card.colour), (0, 0), 80)
    elif card in STEPS:
        canvas.text(str(STEPS[card]), box((0, 0), area.w, 116), _FIGURE, INK)
    elif card in DOGS:
        canvas.sprite("kittens/dog-face", (0, -20), area.w - 12, flip=DOGS[card] < 0)
        canvas.sprite("icons/arrow", (0, 22), 66, tint=WHITE, flip=DOGS[card] < 0)
    elif card in SWEEPS:
        canvas.sprite(ZONE_ICONS[SWEEPS[card]], (0, 2), area.w - 4)
        if card is Trick.COLOUR_TO_BLENDER:
            canvas.sprite("fruit/any", (0, -20), 58)
    else:
        canvas.sprite("icons/blend" if card is Trick.BLEND else "kittens/bolt", (0, 0), area.w - 4)
