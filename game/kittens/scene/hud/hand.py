"""The hand at the front: a low fan at the edge of the screen, which rises to be read."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from game.core.setup import Colour
from game.kittens.rules.cards import HAND_SIZE, Card, Trick
from game.kittens.scene.art.cards import draw_card, warm_trick
from game.kittens.scene.layout import CARD_HEIGHT, CARD_WIDTH, DECK, HAND, card_angle, card_place
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CHIP,
    GOLD,
    HEIGHT,
    INK,
    SEAT_COLOURS,
    WHITE,
    Point,
    box,
    seat_shape,
)
from game.stage.motion.easing import between

_CHASE = 0.26
_LIFT, _LOW_LIFT = 3, 50
_FLIP = (0.5, 0.5, 0.5)
_FRAME, _ELBOW_ROOM = 7, 20
_CHOSEN_ZOOM = 35 / 32
_RULED_OUT = 0.55


@dataclass
class _CardSlot:
    at: Point
    arriving: bool = False
    angle: int = 0
    face: Card | None = None
    turned: int = len(_FLIP)
    still: bool = False
    wait: int = 0
    """Ticks until it leaves the deck."""


def paint_mat(canvas: Canvas, colour: Colour) -> None:
    """It says whose hand this is."""
    canvas.sprite("kittens/mat", (HAND[0], HEIGHT - 8), 1000, tint=SEAT_COLOURS[colour])
    for side in (-1, 1):
        canvas.dot((HAND[0] + 418 * side, HEIGHT - 34), 29, WHITE)
        canvas.sprite(seat_shape(colour), (HAND[0] + 418 * side, HEIGHT - 34), 46)


def warm_hand(canvas: Canvas) -> Iterator[None]:
    for trick in Trick:
        yield from warm_trick(canvas, trick)
    for card, index in product((None, *Trick), range(HAND_SIZE)):
        at = card_place(index, HAND_SIZE, raised=False)
        draw_card(canvas, card, at, angle=card_angle(index, HAND_SIZE, raised=False))
        yield


class FrontHand:
    def __init__(self) -> None:
        self.owner = 0
        self._slots: list[_CardSlot] = []
        self._cursor: int | None = None
        self._picked = self._raised = False

    def lay(self, owner: int, faces: Sequence[Card | None]) -> None:
        """With no motion, for a table that is built in the middle of a match."""
        self.owner = owner
        self._slots = [
            _CardSlot(card_place(n, len(faces), raised=False), face=face)
            for n, face in enumerate(faces)
        ]

    def index_at(self, point: Point) -> int | None:
        """Of overlapping cards, the one whose middle is nearest."""
        count = len(self._slots)
        places = {
            index: self._home(index, count)
            for index in range(count)
            if box(self._home(index, count), CARD_WIDTH + 10, CARD_HEIGHT + 60).collidepoint(point)
        }
        return min(places, key=lambda index: abs(places[index][0] - point[0]), default=None)

    @property
    def middle(self) -> Point:
        return card_place(0, 1, raised=self._raised)

    def top_of(self, index: int) -> Point:
        x, y = self._home(index, len(self._slots))
        return x, y - CARD_HEIGHT / 2

    def _home(self, index: int, count: int) -> Point:
        x, y = card_place(index, count, raised=self._raised)
        if self._cursor is None:
            return x, y
        if index != self._cursor:
            return x + math.copysign(_ELBOW_ROOM * self._raised, index - self._cursor), y
        return x, HAND[1] - _LIFT if self._raised or self._picked else y - _LOW_LIFT

    def take(self, index: int) -> Point:
        """Where it leaves from, which is on screen even if the hand has not yet come up."""
        x, y = self._slots.pop(index).at if index < len(self._slots) else self.middle
        return x, min(y, HEIGHT)

    def put_back(self, index: int, origin: Point) -> None:
        self._slots.insert(index, _CardSlot(origin, arriving=True))

    def sweep_in(self, count: int) -> None:
        """A whole new hand comes from below."""
        self._slots = [
            _CardSlot((card_place(index, count, raised=False)[0], HEIGHT + 180), arriving=True)
            for index in range(count)
        ]

    def deal(self, count: int, gap: int) -> None:
        """A whole new hand comes off the deck, a card every `gap` ticks."""
        self._slots = [_CardSlot(DECK, arriving=True, wait=gap * index) for index in range(count)]

    def spread(self, count: int) -> None:
        """A whole new hand opens out from the middle."""
        self._slots = [_CardSlot(self.middle, arriving=True) for _ in range(count)]

    def update(
        self,
        owner: int,
        faces: Sequence[Card | None],
        cursor: int | None,
        *,
        picked: bool,
        raised: bool,
    ) -> None:
        if owner != self.owner:
            self.owner = owner
            self.sweep_in(len(faces))
        del self._slots[len(faces) :]
        self._slots += [_CardSlot(DECK, arriving=True) for _ in faces[len(self._slots) :]]
        self._cursor, self._picked, self._raised = cursor, picked, raised
        # One face a tick comes up or tilts, which spreads their drawing. They go down at once.
        may_turn_up = True
        for index, (slot, face) in enumerate(zip(self._slots, faces, strict=True)):
            if slot.wait:
                slot.wait -= 1
                continue
            home = self._home(index, len(faces))
            if slot.still and slot.at == home and slot.face == face:
                continue
            slot.at = between(slot.at, home, _CHASE) if math.dist(slot.at, home) > 4 else home
            slot.arriving = slot.arriving and math.dist(slot.at, home) > 12
            slot.turned += 1
            angle = 0 if index == cursor else card_angle(index, len(faces), raised=raised)
            if slot.angle != angle and (may_turn_up or not (slot.face and angle)):
                slot.angle, may_turn_up = angle, may_turn_up and not slot.face
            if slot.face != (face := None if slot.arriving else face):
                if not may_turn_up:
                    face = None
                slot.face, slot.turned = face, 0
                may_turn_up = may_turn_up and face is None
            slot.still = slot.at == home and slot.angle == angle and slot.turned >= len(_FLIP)

    def hide_all_but(self, faces: Collection[Card | None]) -> None:
        """A frame can be drawn with no tick before it, so this cannot wait for `update`."""
        for slot in self._slots:
            if slot.face not in faces:
                slot.face = None

    def draw(self, canvas: Canvas, ruled_out: Collection[int]) -> None:
        """From left to right, and the one under the cursor on top."""
        for index, slot in enumerate(self._slots):
            if not slot.wait and index != self._cursor:
                _draw_slot(canvas, slot, 1, greyed=index in ruled_out)
        if self._cursor is not None and self._cursor < len(self._slots):
            slot = self._slots[self._cursor]
            zoom = _CHOSEN_ZOOM if slot.face and (self._raised or self._picked) else 1
            if not slot.arriving and slot.turned >= len(_FLIP):
                frame = box(
                    slot.at, CARD_WIDTH * zoom + 2 * _FRAME, CARD_HEIGHT * zoom + 2 * _FRAME
                )
                fill = WHITE if self._picked else GOLD
                canvas.panel(frame, fill, CHIP, radius=30, shadow=8)
            if not slot.wait:
                _draw_slot(canvas, slot, zoom, greyed=self._cursor in ruled_out)


def _draw_slot(canvas: Canvas, slot: _CardSlot, zoom: float, *, greyed: bool) -> None:
    if slot.turned < len(_FLIP):
        draw_card(canvas, None, slot.at, turned=_FLIP[slot.turned])
        return
    draw_card(canvas, slot.face, slot.at, angle=slot.angle, zoom=zoom)
    if greyed:
        canvas.cached(_paint_shade, at=slot.at, angle=slot.angle, zoom=zoom)


def _paint_shade(canvas: Canvas) -> None:
    canvas.well(box((0, 0), CARD_WIDTH - 6, CARD_HEIGHT - 6), INK, radius=22, alpha=_RULED_OUT)
