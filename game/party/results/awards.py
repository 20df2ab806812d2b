"""The night's awards, handed to one guest after another."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.match import ticks
from game.core.setup import Seat
from game.core.text import Words, number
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

_CARDS = FRect(40, 490, 1840, 490)
_HEIGHT = 300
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
            for actor in self._actors:
                if actor is not self._actors[turn]:
                    actor.watch((self._cards[turn].centerx, _CARDS.y - _HEIGHT * 0.7))
        self._age += 1
        for actor in self._actors:
            actor.update()

    def warm(self, canvas: Canvas) -> None:
        self.draw(canvas)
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
    for index, award in enumerate(awards):
        y = 164 * (index - (len(awards) - 1) / 2)
        _draw_rosette(canvas, award.picture, seat, (70 - width / 2, y - 12))
        words = FRect(134 - width / 2, y - 78, width - 150, 78)
        canvas.text(award.title, words, BODY + 4, DARK_TEAL, align="left")
        canvas.text(award.caption, FRect(words.x, y, words.w, 70), SMALL, align="left")


def _draw_rosette(canvas: Canvas, picture: str, seat: Seat, centre: Point) -> None:
    x, y = centre
    for side in (-1, 1):
        for colour, width in ((INK, 32), (SEAT_COLOURS[seat.colour], 23)):
            canvas.line(centre, (x + 26 * side, y + 58), colour, width)
    canvas.panel(box(centre, 108, 108), GOLD, FLAT, radius=54)
    canvas.well(box(centre, 82, 82), CREAM, radius=41)
    across, down = extent(picture)
    canvas.sprite(picture, centre, 66 * min(1, across / down), tint=PINK)
