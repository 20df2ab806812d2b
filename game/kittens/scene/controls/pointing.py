"""The mouse, which acts for whichever person is being waited for."""

import math
from collections import deque
from collections.abc import Sequence

from pygame import FRect

from game.kittens.rules.actions import KittensAction, PlayKitten, Step
from game.kittens.rules.cards import Kitten, Zone
from game.kittens.scene.controls.choosing import CardChoice
from game.kittens.scene.controls.peeking import Peeking
from game.kittens.scene.controls.people import Verb
from game.kittens.scene.layout import ZONE_AREAS, zone_at
from game.kittens.scene.playback.props import Props
from game.stage.draw.look import Point, pan
from game.stage.motion.easing import between, clamp

_DRAG_DISTANCE = 30
_THROW_TICKS, _THROW_CARRIES = 4, 2.5
"""A throw goes on this many times as far as the mouse went in its last few ticks."""
_SCRUFF = 46
_TABLE = FRect(ZONE_AREAS[Zone.BLENDER]).union(ZONE_AREAS[Zone.BOX]).inflate(-2, -2)


class MouseReader:
    def __init__(self, props: Props, peeking: Peeking, choice: CardChoice) -> None:
        self._stage, self._shown, self._peeking, self._choice = (
            props.stage,
            props.shown,
            peeking,
            choice,
        )
        self._hand, self._bodies, self._places = props.hand, props.bodies, props.places
        self._pressed_at: Point | None = None
        self._trail: deque[Point] = deque(maxlen=_THROW_TICKS + 1)

    def drag(self, *, choosing: bool) -> KittensAction | None:
        """Any kitten can be picked up. A throw is a move where the card in play allows it."""
        mouse, pointer, carried = (
            self._stage.devices.mouse,
            self._stage.pointer,
            self._bodies.carried,
        )
        self._trail.append(pointer)
        if not mouse.held:
            self._pressed_at = None
            return self._throw(carried.kitten, choosing=choosing) if carried else None
        if mouse.clicked:
            self._pressed_at = pointer
        elif carried:
            carried.at = between(carried.at, (pointer[0], pointer[1] + _SCRUFF), 0.6)
        elif self._pressed_at and math.dist(self._pressed_at, pointer) > _DRAG_DISTANCE:
            self._pick_up(self._pressed_at)
            self._pressed_at = None
        return None

    def _pick_up(self, at: Point) -> None:
        picked, kitten = self._choice.picked, self._bodies.kitten_at(at)
        if isinstance(picked, Kitten):
            kitten = picked if self._hand.index_at(at) == self._choice.cursor else None
        if kitten:
            self._bodies.carry(kitten, at)
            self._stage.sound.play("meow", pan(at[0]))

    def _throw(self, kitten: Kitten, *, choosing: bool) -> KittensAction | None:
        choice, (x, y) = self._choice, between(self._trail[0], self._trail[-1], 1 + _THROW_CARRIES)
        zone = zone_at((clamp(x, _TABLE.left, _TABLE.right), max(y, _TABLE.top)))
        aim = choice.aim if choosing and choice.hover(zone, None, None) else None
        if isinstance(aim, PlayKitten | Step) and aim.kitten == kitten:
            return aim
        self._bodies.let_go()
        return None

    def read(self, buttons: Sequence[tuple[Verb, FRect]]) -> tuple[set[Verb], bool]:
        """What the mouse asks for, and whether it clicked on the table instead."""
        mouse, choosing = self._stage.devices.mouse, bool(self._choice.offers)
        if mouse.wheel:
            return {Verb.PREVIOUS if mouse.wheel > 0 else Verb.NEXT}, False
        if mouse.right_clicked:
            if choosing:
                return {Verb.BACK}, False
            self._peeking.ask(self._hand.owner, by_mouse=True)
        if not mouse.clicked:
            return set(), False
        for verb, area in buttons:
            if area.collidepoint(self._stage.pointer):
                if verb is Verb.PEEK:
                    self._peeking.ask(self._hand.owner)
                return {verb}, False
        if (seat := self._place_under()) is not None and not choosing:
            self._peeking.ask(seat)
            return set(), False
        return set(), True

    def choose(self, *, click: bool) -> KittensAction | None:
        choice, pointer, view = self._choice, self._stage.pointer, self._shown.view
        card = None if self._bodies.carried else self._hand.index_at(pointer)
        if card is not None and not view.moving:
            if click and isinstance(choice.picked, Kitten) and card == choice.cursor:
                return None  # it may be about to be dragged out of its card
            if click and choice.picked and card != choice.cursor:
                choice.begin(view, active=True)
            if not choice.picked:
                choice.hover_card(card)
            return choice.press({Verb.CONFIRM}, self._shown.hands[view.turn]) if click else None
        kitten, seat = self._bodies.kitten_at(pointer), self._place_under()
        colour = kitten.colour if kitten else None if seat is None else view.seat_colours[seat]
        aimed = choice.hover(zone_at(pointer), kitten, colour)
        if click and not aimed:
            choice.grabbed = False
        return choice.click() if click and aimed else None

    def _place_under(self) -> int | None:
        hits = (place.area.collidepoint(self._stage.pointer) for place in self._places)
        return next((seat for seat, hit in enumerate(hits) if hit), None)
