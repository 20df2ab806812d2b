"""A seat's hand on its own screen, and what touching it comes to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.setup import Seat
from game.core.text import Words, card_name, tr
from game.input.buttons import Button
from game.input.taps import Tap
from game.kittens.rules.actions import KittensAction, PlayKitten, PlayTrick, Pulse, Step
from game.kittens.rules.cards import STEPS, ZONES, Card, Kitten, Zone
from game.kittens.rules.view import View
from game.kittens.scene.art.card_layers import card_layers, kitten_layers
from game.kittens.scene.art.cards import ZONE_ICONS, ground
from game.kittens.scene.controls.choosing import CardChoice, Offer, card_of
from game.kittens.scene.controls.people import Verb
from game.kittens.scene.hud import wording
from game.stage.draw.look import GOLD, LEAF, PAPER, PINK, SAND, SEAT_COLOURS, light, seat_shape
from game.stage.page import Key, Layer, Layout, Page, Panel, picture, seat_page

_LAYOUT = Layout(
    upright=(*["hand"] * 4, *["aims"] * 3, "buttons"),
    sideways=(*["hand aims"] * 3, "hand buttons"),
)
_MOVING = Layout(
    upright=(*["hand"] * 2, *["aims"] * 5, "buttons"),
    sideways=(*["hand aims aims"] * 3, "hand buttons buttons"),
)
"""A Move card may offer sixteen steps, and no other card can be played meanwhile."""
_FLICKS = tuple(
    Key(
        f"flick {zone}",
        wording.ZONE_NAMES[zone],
        (
            Layer(ZONE_ICONS[zone], size=0.7, y=-0.2),
            Layer("icons/arrow", GOLD, 0.45, 0, 0.4, angle),
        ),
        dim=True,
    )
    for zone, angle in zip(ZONES, (-135, -90, -45), strict=True)
)
_SIDEWAYS_FLICK = 0.4


class HeldCard(NamedTuple):
    place: int
    card: Card


def hand_page(
    view: View,
    seats: Sequence[Seat],
    legal: Sequence[KittensAction],
    choice: CardChoice | None,
    prompts: Mapping[Verb, Words],
) -> Page:
    """`view` and `legal` are the seat's own. `choice` is given only while it is choosing."""
    assert view.seat is not None
    playable = set(map(card_of, legal)) if choice else set()
    hand = tuple(
        Key(
            f"card {place} {_name(card)}",
            card_name(card.name) if isinstance(card, Kitten) else wording.TRICKS[card].caption,
            card_layers(card),
            ground(card),
            value=HeldCard(place, card),
            figure=str(STEPS[card]) if card in STEPS else "",
            lit=bool(choice and choice.picked and place == choice.cursor),
            dim=choice is not None and card not in playable,
        )
        for place, card in enumerate(view.hand)
    )
    if choice and choice.offers:
        aims = tuple(_aim(view, offer, lit=offer == choice.aim) for offer in choice.offers)
    elif view.turn != view.seat and not view.over:
        aims = (_pulse(ready=Pulse() in legal),)
    elif Verb.PULSE in prompts:
        aims = (Key("rush", prompts[Verb.PULSE], picture("icons/play"), button=Button.NORTH),)
    else:
        aims = _FLICKS if choice else ()
    # A card is picked by touching it, so there is nothing to confirm or undo before that.
    buttons = () if choice and not choice.offers else _buttons(prompts)
    panels = Panel("hand", hand, "cards"), Panel("aims", aims), Panel("buttons", buttons)
    layout = _MOVING if view.moving and view.turn == view.seat else _LAYOUT
    page = seat_page(seats[view.seat], _line(view, seats, legal, choice), panels, layout)
    return replace(page, for_paired=True)


def _name(card: Card) -> str:
    return f"{card.colour}-{card.number}" if isinstance(card, Kitten) else card.value


def _pulse(*, ready: bool) -> Key:
    """It is there all through the others' turns, so that a thumb can wait over it."""
    bolt = picture("kittens/bolt")
    return Key("pulse", tr("Pulse!"), bolt, PINK, Button.NORTH, lit=ready, dim=not ready)


def _buttons(prompts: Mapping[Verb, Words]) -> tuple[Key, ...]:
    looks = {
        Verb.BACK: ("undo", "icons/cross", SAND, Button.EAST),
        Verb.CONFIRM: ("confirm", "icons/check", light(LEAF), Button.SOUTH),
    }
    return tuple(
        Key(name, prompts[verb], picture(icon), fill, button)
        for verb, (name, icon, fill, button) in looks.items()
        if verb in prompts
    )


def _aim(view: View, offer: Offer, *, lit: bool) -> Key:
    fill = GOLD if lit else PAPER
    label: Words = ""
    if isinstance(offer, PlayKitten):
        name, label = f"aim {offer.zone}", wording.ZONE_NAMES[offer.zone]
        shown = picture(ZONE_ICONS[offer.zone])
    elif isinstance(offer, Step):
        source = view.places[offer.kitten]
        name = f"aim {offer.kitten.colour} {source} {offer.zone}"
        way = 1 if ZONES.index(offer.zone) > ZONES.index(source) else -1
        shown = (
            Layer(ZONE_ICONS[offer.zone], size=0.6, x=0.26 * way, y=-0.14),
            *kitten_layers(offer.kitten, size=0.72, x=-0.2 * way),
            Layer("icons/arrow", GOLD, 0.4, 0.24 * way, 0.32, flip=way < 0),
        )
    elif offer.colour:
        name, shown = f"aim {offer.colour}", picture(seat_shape(offer.colour))
        fill = light(SEAT_COLOURS[offer.colour])
    else:
        name, shown, fill = "aim", card_layers(offer.card), ground(offer.card)
    return Key(name, label, shown, fill, value=offer, lit=lit)


def _line(
    view: View, seats: Sequence[Seat], legal: Sequence[KittensAction], choice: CardChoice | None
) -> Words:
    if view.over:
        return ""
    if choice and choice.aim and choice.effect:
        return wording.question(choice.aim, choice.effect)
    if choice:
        return tr("Your turn! Tap a card, or flick it onto the table.")
    if view.window and Pulse() in legal:
        return tr("{name} blends! You can stop it.", name=seats[view.window.seat].name)
    return wording.turn_of(seats[view.turn].name)


def touch(tap: Tap, choice: CardChoice, view: View, hand: Sequence[Card]) -> KittensAction | None:
    """What a tap by the seat that is choosing comes to. A flick plays its card outright."""
    if isinstance(tap.value, PlayKitten | PlayTrick | Step) and tap.value in choice.offers:
        choice.aim_at(tap.value)
    if not isinstance(tap.value, HeldCard) or view.moving or tap.value not in enumerate(hand):
        return None
    if not (choice.picked and choice.cursor == tap.value.place):
        choice.begin(view, active=True)
        choice.hover_card(tap.value.place)
        if played := choice.press({Verb.CONFIRM}, hand):
            return played
        if tap.flick and isinstance(choice.aim, PlayKitten):
            return choice.aim if choice.hover(_zone_towards(tap.flick), None, None) else None
        if len(choice.offers) > 1:
            return None
    return choice.aim if tap.flick else None


def _zone_towards(flick: tuple[float, float]) -> Zone:
    """As they stand on the big screen, from left to right."""
    return ZONES[1 + (flick[0] > _SIDEWAYS_FLICK) - (flick[0] < -_SIDEWAYS_FLICK)]
