"""The night's awards, handed to one guest after another."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.match import ticks
from game.core.setup import Seat
from game.party.model.scoring import WonAward
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    FLAT,
    GOLD,
    INK,
    INSET,
    LARGE,
    PINK,
    SEAT_COLOURS,
    box,
    columns,
    shade,
)
from game.stage.draw.pictures import extent
from game.stage.moments.spotlight import draw_spotlight
from game.stage.motion.easing import TICK, overshoot
from game.stage.scene import Stage

_STAGE = FRect(150, 0, 1620, 916)
_HEIGHT, _MEDAL, _MEDAL_Y = 340, 170, 496
_BEAM, _GLANCE_TICKS = 400, 3
_TURN_TICKS, _DROP_SECONDS = ticks(0.9), 0.3
_ROUND_TICKS = ticks(6)
"""Then each who has a second award shows that, and so on by turns."""


class Honours(NamedTuple):
    seat: Seat
    awards: tuple[WonAward, ...]


class Ceremony:
    def __init__(self, stage: Stage, guests: Sequence[Honours]) -> None:
        self._stage, self._guests = stage, guests
        self._calm = stage.settings.reduced_motion
        self._spots = columns(_STAGE, len(guests), 16, widest=520)
        self._actors = [Actor(g.seat.avatar, g.seat.colour, calm=self._calm) for g in guests]
        self._age = -2
        """The first award waits, since the frame that turns the page has much to do."""

    @property
    def over(self) -> bool:
        """Whether everyone has had a first award."""
        return self._age >= _TURN_TICKS * len(self._guests)

    @property
    def _honoured(self) -> int | None:
        """Who is being handed one just now."""
        rounds, into = divmod(self._age, _ROUND_TICKS)
        turn = into // _TURN_TICKS
        if turn < len(self._guests) and (not rounds or self._guests[turn].awards[1:]):
            return turn
        return None

    def update(self) -> None:
        into = self._age % _ROUND_TICKS % _TURN_TICKS
        if (turn := self._honoured) is not None:
            if not into:
                self._actors[turn].act(Act.SHOW_OFF)
                self._actors[turn].mood = Mood.GLEE
                if self._age < 2 * _ROUND_TICKS:
                    self._stage.sound.play("award")
            # Heads turn one after another, since each is a picture to make.
            for other, actor in enumerate(self._actors):
                if into == _GLANCE_TICKS * (other + 1) and other != turn:
                    actor.watch((self._spots[turn].centerx, _STAGE.bottom - _HEIGHT * 0.7))
        self._age += 1
        for actor in self._actors:
            actor.update()

    def warm(self, canvas: Canvas) -> None:
        self.draw(canvas)
        draw_spotlight(canvas, (0, 0), _BEAM)
        for guest, spot, actor in zip(self._guests, self._spots, self._actors, strict=True):
            actor.warm(canvas, _HEIGHT, (Act.SHOW_OFF,), flips=False)
            for award in guest.awards:
                canvas.cached(_paint_award, spot.w, guest.seat, award)

    def draw(self, canvas: Canvas) -> None:
        for guest, spot in zip(self._guests, self._spots, strict=True):
            canvas.cached(_paint_name, spot.w, guest.seat, at=(spot.centerx, spot.bottom + 44))
        if (lit := self._honoured) is not None:
            draw_spotlight(canvas, self._spots[lit].midbottom, _BEAM)
        for turn, (guest, spot) in enumerate(zip(self._guests, self._spots, strict=True)):
            self._actors[turn].draw(canvas, spot.midbottom, _HEIGHT)
            rounds, into = divmod(self._age - _TURN_TICKS * turn, _ROUND_TICKS)
            if rounds >= 0 and guest.awards:
                drops = not self._calm and (not rounds or guest.awards[1:])
                y = _MEDAL_Y - (70 * (1 - overshoot(into * TICK / _DROP_SECONDS)) if drops else 0)
                award = guest.awards[rounds % len(guest.awards)]
                canvas.cached(_paint_award, spot.w, guest.seat, award, at=(spot.centerx, y))


def _paint_name(canvas: Canvas, width: float, seat: Seat) -> None:
    plate = box((0, 0), min(width - 20, 380), 68)
    canvas.panel(plate, SEAT_COLOURS[seat.colour], INSET, radius=20)
    canvas.text(seat.name, plate.inflate(-36, -12).move(0, -3), LARGE - 4, CREAM, outline=INK)


def _paint_award(canvas: Canvas, width: float, seat: Seat, award: WonAward) -> None:
    """About the middle of its medal, which hangs from a plaque."""
    plaque, colour = FRect(8 - width / 2, -310, width - 16, 170), SEAT_COLOURS[seat.colour]
    for side, cloth in ((-1, shade(colour)), (1, colour)):
        for ink, breadth in ((INK, 46), (cloth, 36), (CREAM, 7)):
            canvas.line((84 * side, plaque.bottom - 30), (0, -64), ink, breadth)
    canvas.panel(plaque, CREAM, INSET)
    canvas.panel(box((0, 0), _MEDAL, _MEDAL), GOLD, FLAT, radius=_MEDAL / 2)
    canvas.well(box((0, 0), _MEDAL - 40, _MEDAL - 40), CREAM, radius=_MEDAL / 2 - 20)
    across, down = extent(award.picture)
    canvas.sprite(award.picture, (0, 0), 106 * min(1, across / down), tint=PINK)
    canvas.text(award.title, box((0, plaque.y + 48), plaque.w - 30, 74), LARGE, DARK_TEAL)
    canvas.text(award.caption, box((0, plaque.y + 120), plaque.w - 30, 70), BODY - 4)
