"""The cards' pictures as layers, for a device that draws them itself."""

from functools import cache

from game.kittens.rules.cards import DOGS, STEPS, SWEEPS, Card, Kitten, Trick, Zone
from game.kittens.scene.art.cards import ZONE_ICONS
from game.kittens.scene.art.kitten import FURS, KittenMood, parts
from game.stage.draw.look import CREAM, GOLD
from game.stage.page import Layer


def kitten_layers(kitten: Kitten, size: float = 1, x: float = 0) -> tuple[Layer, ...]:
    body, face = parts(kitten.colour, kitten.number, KittenMood.CALM)
    return Layer(body, FURS[kitten.colour], size, x), Layer(face, None, size, x)


@cache
def card_layers(card: Card) -> tuple[Layer, ...]:
    if isinstance(card, Kitten):
        return Layer("fx/rays"), *kitten_layers(card)
    if card in STEPS:
        paws = (Layer("kittens/paw", CREAM, 0.26, 0.34 * way, -0.3, 20 * way) for way in (-1, 1))
        arrows = (Layer("icons/arrow", GOLD, 0.3, 0.34 * way, 0.25, 0, way < 0) for way in (-1, 1))
        return *paws, *arrows
    if card in DOGS:
        way = DOGS[card]
        arrow = Layer("icons/arrow", GOLD, 0.4, -0.28 * way, 0.28, flip=way < 0)
        return Layer("kittens/dog-face", flip=way < 0), arrow
    if card in SWEEPS:
        who = "fruit/any" if card is Trick.COLOUR_TO_BLENDER else "cast/kitten"
        return (
            Layer(ZONE_ICONS[SWEEPS[card]], size=0.7, y=0.14),
            Layer(who, size=0.44, x=-0.27, y=-0.26),
            Layer("icons/arrow", GOLD, 0.36, 0.28, -0.28, 135),
        )
    x = -0.14 if card is Trick.BLEND_PULSE else 0
    blender = (
        Layer("fx/rays", GOLD),
        Layer(ZONE_ICONS[Zone.BLENDER], size=0.9, x=x),
        Layer("icons/blend", size=0.35, x=x, y=-0.09),
    )
    return (*blender, Layer("kittens/bolt", size=0.66, x=0.27)) if x else blender
