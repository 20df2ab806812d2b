"""The hand at the front of the table."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from game.core.setup import Colour
from game.kittens.rules.cards import Card
from game.kittens.scene.cards import draw_card
from game.kittens.scene.layout import CARD_HEIGHT, CARD_WIDTH, DECK, HAND_Y, MAT, card_place
from game.stage.canvas import Canvas
from game.stage.look import DARK_PLUM, GOLD, HEIGHT, SEAT_COLOURS, WHITE, Point, box, mix
from game.stage.motion import between

_CHASE = 0.26
_LIFT, _PICKED_LIFT = 16, 22
_FLIP = (0.3, 0.3, 0.65, 0.65)
_RULED_OUT = 0.45


@dataclass
class _Slot:
    at: Point
    arriving: bool = False
    face: Card | None = None
    turned: int = len(_FLIP)


class Hand:
    def __init__(self, owner: int, faces: Sequence[Card | None]) -> None:
        self.owner = owner
        self._slots = [_Slot(card_place(n, len(faces)), face=face) for n, face in enumerate(faces)]
        self._cursor: int | None = None
        self._picked = False

    def index_at(self, point: Point) -> int | None:
        count = len(self._slots)
        places = (
            box(card_place(n, count), CARD_WIDTH + 10, CARD_HEIGHT + 20) for n in range(count)
        )
        return next((n for n, place in enumerate(places) if place.collidepoint(point)), None)

    def take(self, index: int) -> Point:
        return self._slots.pop(index).at if index < len(self._slots) else MAT.center

    def put_back(self, index: int, origin: Point) -> None:
        self._slots.insert(index, _Slot(origin, arriving=True))

    def sweep_in(self, count: int, way: int = 0) -> None:
        """A whole new hand comes from below, or from the side if it was passed."""
        places = [card_place(index, count) for index in range(count)]
        self._slots = [
            _Slot((x - way * 900, HAND_Y if way else HEIGHT + 130 + 70 * index), arriving=True)
            for index, (x, _) in enumerate(places)
        ]

    def update(
        self, owner: int, faces: Sequence[Card | None], cursor: int | None, *, picked: bool
    ) -> None:
        if owner != self.owner:
            self.owner = owner
            self.sweep_in(len(faces))
        del self._slots[len(faces) :]
        self._slots += [_Slot(DECK, arriving=True) for _ in faces[len(self._slots) :]]
        self._cursor, self._picked = cursor, picked
        for index, (slot, face) in enumerate(zip(self._slots, faces, strict=True)):
            x, y = card_place(index, len(faces))
            home = x, y - (index == cursor) * (_PICKED_LIFT if picked else _LIFT)
            slot.at = between(slot.at, home, _CHASE) if math.dist(slot.at, home) > 1 else home
            slot.arriving = slot.arriving and math.dist(slot.at, home) > 12
            slot.turned += 1
            if slot.face != (face := None if slot.arriving else face):
                slot.face, slot.turned = face, 0

    def draw(self, canvas: Canvas, colour: Colour, ruled_out: Collection[int]) -> None:
        canvas.panel(MAT, mix(SEAT_COLOURS[colour], DARK_PLUM, 0.35), radius=40, lip=0, shadow=0)
        for index, slot in enumerate(self._slots):
            if index == self._cursor and not slot.arriving:
                frame = box(slot.at, CARD_WIDTH + 22, CARD_HEIGHT + 22)
                canvas.panel(
                    frame, WHITE if self._picked else GOLD, radius=32, stroke=4, lip=0, shadow=0
                )
            turned = _FLIP[slot.turned] if slot.turned < len(_FLIP) else 1
            alpha = _RULED_OUT if index in ruled_out else 1
            draw_card(canvas, slot.face, slot.at, turned=turned, alpha=alpha)

    def draw_pointer(self, canvas: Canvas, bob: float) -> None:
        if self._cursor is not None and not self._picked and self._cursor < len(self._slots):
            x, y = self._slots[self._cursor].at
            canvas.sprite("kittens/pointer", (x, y - CARD_HEIGHT / 2 + 2 + 4 * bob), 50)
