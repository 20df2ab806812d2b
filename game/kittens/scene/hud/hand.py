"""The hand at the front of the table."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from game.core.setup import Seat
from game.kittens.rules.cards import Card
from game.kittens.scene.art.cards import draw_card
from game.kittens.scene.layout import (
    CARD_HEIGHT,
    CARD_WIDTH,
    DECK,
    HAND_Y,
    MAT,
    PROMPTS_Y,
    card_place,
)
from game.stage.cast.head import Head
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CHIP,
    CREAM,
    GOLD,
    HEIGHT,
    INK,
    SEAT_COLOURS,
    WHITE,
    Point,
    box,
    mix,
    seat_shape,
)
from game.stage.motion.easing import between

_CHASE = 0.26
_LIFT, _PICKED_LIFT = 20, 28
_FLIP = (0.5, 0.5, 0.5)
_FRAME = 11
_RULED_OUT = 0.55


@dataclass
class _CardSlot:
    at: Point
    arriving: bool = False
    face: Card | None = None
    turned: int = len(_FLIP)
    still: bool = False
    wait: int = 0
    """Ticks until it leaves the deck."""


def draw_lace(canvas: Canvas) -> None:
    """The mat less its colour. It is slow to rasterise, so every seat shares it."""
    canvas.sprite("kittens/mat", MAT.center, *MAT.size)


def paint_mat(canvas: Canvas, owner: Seat) -> None:
    with canvas.clipped(MAT.inflate(-44, -44)):
        canvas.flood(mix(SEAT_COLOURS[owner.colour], CREAM, 0.25))
    draw_lace(canvas)
    draw_owner(canvas, owner)


def draw_owner(canvas: Canvas, owner: Seat) -> None:
    head, badge = Head(owner.avatar, owner.colour), seat_shape(owner.colour)
    for x, art in ((MAT.x + 34, head), (MAT.right - 34, badge)):
        canvas.panel(box((x, PROMPTS_Y + 2), 62, 62), style=CHIP, radius=31)
        canvas.sprite(art, (x, PROMPTS_Y + 2), 46)


class FrontHand:
    def __init__(self) -> None:
        self.owner = 0
        self._slots: list[_CardSlot] = []
        self._cursor: int | None = None
        self._picked = False

    def lay(self, owner: int, faces: Sequence[Card | None]) -> None:
        """With no motion, for a table that is built in the middle of a match."""
        self.owner = owner
        self._slots = [
            _CardSlot(card_place(n, len(faces)), face=face) for n, face in enumerate(faces)
        ]

    def index_at(self, point: Point) -> int | None:
        count = len(self._slots)
        places = (
            box(card_place(n, count), CARD_WIDTH + 10, CARD_HEIGHT + 20) for n in range(count)
        )
        return next((n for n, place in enumerate(places) if place.collidepoint(point)), None)

    def take(self, index: int) -> Point:
        return self._slots.pop(index).at if index < len(self._slots) else MAT.center

    def put_back(self, index: int, origin: Point) -> None:
        self._slots.insert(index, _CardSlot(origin, arriving=True))

    def sweep_in(self, count: int) -> None:
        """A whole new hand comes from below."""
        self._slots = [
            _CardSlot((card_place(index, count)[0], HEIGHT + 130 + 70 * index), arriving=True)
            for index in range(count)
        ]

    def deal(self, count: int, gap: int) -> None:
        """A whole new hand comes off the deck, a card every `gap` ticks."""
        self._slots = [_CardSlot(DECK, arriving=True, wait=gap * index) for index in range(count)]

    def spread(self, count: int) -> None:
        """A whole new hand opens out from the middle."""
        self._slots = [_CardSlot((MAT.centerx, HAND_Y), arriving=True) for _ in range(count)]

    def update(
        self, owner: int, faces: Sequence[Card | None], cursor: int | None, *, picked: bool
    ) -> None:
        if owner != self.owner:
            self.owner = owner
            self.sweep_in(len(faces))
        del self._slots[len(faces) :]
        self._slots += [_CardSlot(DECK, arriving=True) for _ in faces[len(self._slots) :]]
        self._cursor, self._picked = cursor, picked
        may_turn_up = True
        for index, (slot, face) in enumerate(zip(self._slots, faces, strict=True)):
            if slot.wait:
                slot.wait -= 1
                continue
            x, y = card_place(index, len(faces))
            home = x, y - (index == cursor) * (_PICKED_LIFT if picked else _LIFT)
            if slot.still and slot.at == home and slot.face == face:
                continue
            slot.at = between(slot.at, home, _CHASE) if math.dist(slot.at, home) > 1 else home
            slot.arriving = slot.arriving and math.dist(slot.at, home) > 12
            slot.turned += 1
            if slot.face != (face := None if slot.arriving else face):
                # Faces come up one a tick, which spreads their drawing. They go down at once.
                if not may_turn_up:
                    face = None
                slot.face, slot.turned = face, 0
                may_turn_up = may_turn_up and face is None
            slot.still = slot.at == home and slot.turned >= len(_FLIP)

    def hide_all_but(self, faces: Collection[Card | None]) -> None:
        """A frame can be drawn with no tick before it, so this cannot wait for `update`."""
        for slot in self._slots:
            if slot.face not in faces:
                slot.face = None

    def draw(self, canvas: Canvas, ruled_out: Collection[int]) -> None:
        """Cards on the move pass over those that lie still."""
        for index, slot in sorted(enumerate(self._slots), key=lambda pair: not pair[1].still):
            if not slot.wait:
                self._draw_slot(slot, index == self._cursor, index in ruled_out, canvas)

    def _draw_slot(self, slot: _CardSlot, framed: bool, greyed: bool, canvas: Canvas) -> None:
        if framed and not slot.arriving:
            frame = box(slot.at, CARD_WIDTH + 2 * _FRAME, CARD_HEIGHT + 2 * _FRAME)
            fill = WHITE if self._picked else GOLD
            canvas.panel(frame, fill, CHIP, radius=32)
        elif slot.still:
            shadow = box(slot.at, CARD_WIDTH, CARD_HEIGHT).move(4, 8)
            canvas.well(shadow, INK, radius=22, alpha=0.3)
        turned = _FLIP[slot.turned] if slot.turned < len(_FLIP) else 1
        draw_card(canvas, slot.face, slot.at, turned=turned)
        if greyed and turned == 1:
            canvas.well(box(slot.at, CARD_WIDTH, CARD_HEIGHT), INK, radius=22, alpha=_RULED_OUT)
