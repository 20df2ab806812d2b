"""The night's awards, handed to one guest after another."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.match import ticks
from game.core.setup import Seat
from game.core.text import Words, joined, number
from game.party.model.scoring import WonAward
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_TEAL,
    FLAT,
    GOLD,
    INK,
    INSET,
    LARGE,
    MUTED,
    PINK,
    SEAT_COLOURS,
    SMALL,
    Point,
    box,
    columns,
    light,
)
from game.stage.draw.pictures import extent
from game.stage.moments.spotlight import draw_spotlight
from game.stage.motion.easing import TICK, overshoot
from game.stage.scene import Stage

_CARDS = FRect(40, 470, 1840, 460)
_HEIGHT = 310
_GLANCE_TICKS = 3
_HEADER, _FOOT = 78, 76
_TURN_TICKS, _DROP_SECONDS = ticks(0.9), 0.3


class Honours(NamedTuple):
    seat: Seat
    awards: tuple[WonAward, ...]
    by_game: tuple[float, ...]
    """The points from each game."""
    total: Words


class Ceremony:
    def __init__(self, stage: Stage, guests: Sequence[Honours], most: float) -> None:
        """`most` is the points that fill a guest's bar."""
        self._stage, self._guests, self._most = stage, guests, most
        self._calm = stage.settings.reduced_motion
        self._cards = columns(_CARDS, len(guests), 16, widest=600)
        self._actors = [Actor(g.seat.avatar, g.seat.colour, calm=self._calm) for g in guests]
        self._age = 0

    @property
    def over(self) -> bool:
        return self._age >= _TURN_TICKS * len(self._guests)

    def update(self) -> None:
        turn, into = divmod(self._age, _TURN_TICKS)
        if not into and not self.over:
            self._stage.sound.play("award")
            self._actors[turn].act(Act.SHOW_OFF)
        # Heads turn one after another, since each is a picture to make.
        for other, actor in enumerate(self._actors):
            if into == _GLANCE_TICKS * (other + 1) and other != turn and not self.over:
                actor.watch((self._cards[turn].centerx, _CARDS.y - _HEIGHT * 0.7))
        self._age += 1
        for actor in self._actors:
            actor.update()

    def warm(self, canvas: Canvas) -> None:
        self.draw(canvas)
        for actor in self._actors:
            actor.warm(canvas, _HEIGHT, (Act.SHOW_OFF,), flips=False)
        for guest, card in zip(self._guests, self._cards, strict=True):
            canvas.cached(_paint_awards, card.w, guest.seat, guest.awards)

    def draw(self, canvas: Canvas) -> None:
        for guest, card in zip(self._guests, self._cards, strict=True):
            canvas.cached(_paint_card, card, guest, self._most)
        if not self.over:
            card = self._cards[self._age // _TURN_TICKS]
            with canvas.clipped(FRect(card.x, -100, card.w, card.y + 100)):
                draw_spotlight(canvas, card.midtop, 400)
        for turn, (guest, card) in enumerate(zip(self._guests, self._cards, strict=True)):
            self._actors[turn].draw(canvas, (card.centerx, card.y + 4), _HEIGHT)
            since = (self._age - _TURN_TICKS * turn) * TICK
            x, y = card.centerx, card.y + (_HEADER + card.h - _FOOT) / 2
            if since < 0:
                canvas.sprite("icons/medal", (x, y), 190, alpha=0.3)
            else:
                y -= 0 if self._calm else 40 * (1 - overshoot(since / _DROP_SECONDS))
                canvas.cached(_paint_awards, card.w, guest.seat, guest.awards, at=(x, y))


def _paint_card(canvas: Canvas, card: FRect, guest: Honours, most: float) -> None:
    colour = SEAT_COLOURS[guest.seat.colour]
    canvas.panel(card)
    header = FRect(card.topleft, (card.w, _HEADER))
    canvas.panel(header, colour, INSET)
    canvas.text(guest.seat.name, header.inflate(-40, -20).move(0, -3), LARGE, CREAM, outline=INK)
    total = FRect(card.right - 186, card.bottom - _FOOT + 6, 170, 48)
    canvas.text(guest.total, total, SMALL, DARK_TEAL)
    x, room = card.x + 20, card.w - 210
    for leg, points in enumerate(guest.by_game):
        part = FRect(x, total.y, room * points / most + 4, total.h)
        if points:
            canvas.panel(
                part, light(colour) if leg % 2 else colour, CHIP, radius=min(8, part.w / 2)
            )
        if part.w >= text_width(number(points), SMALL) + 12:
            canvas.text(number(points), part, SMALL)
        x = part.right - 4


def _paint_awards(canvas: Canvas, width: float, seat: Seat, awards: Sequence[WonAward]) -> None:
    """The first is large. Another is in small words beneath it."""
    first, *others = awards
    y, room = -72 + 30 * (not others), width - 40
    _draw_rosette(canvas, first.picture, seat, (-room / 2 + 72, y))
    title = FRect(156 - room / 2, y - 66, room - 156, 150)
    canvas.text(first.title, title, LARGE + 4, DARK_TEAL, align="left")
    canvas.text(first.caption, box((0, y + 122), room, 64), BODY)
    for other in others[:1]:
        words = joined([other.title, other.caption], "\n")
        canvas.text(words, box((0, 120), room, 68), SMALL, MUTED)


def _draw_rosette(canvas: Canvas, picture: str, seat: Seat, centre: Point) -> None:
    x, y = centre
    for side in (-1, 1):
        for colour, width in ((INK, 38), (SEAT_COLOURS[seat.colour], 29)):
            canvas.line(centre, (x + 34 * side, y + 70), colour, width)
    canvas.panel(box(centre, 140, 140), GOLD, FLAT, radius=70)
    canvas.well(box(centre, 110, 110), CREAM, radius=55)
    across, down = extent(picture)
    canvas.sprite(picture, centre, 90 * min(1, across / down), tint=PINK)
