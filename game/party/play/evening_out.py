"""Before a match that is evened out: who gets which helps, and why."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.setup import Seat
from game.core.text import Words, tr
from game.input.buttons import Button
from game.party.model.evener import Evener
from game.party.model.guest import Guest
from game.party.model.lineup import Lineup
from game.party.widgets.counter import paint_counter
from game.party.widgets.menu_scene import LOUNGE
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    INK,
    INSET,
    LARGE,
    SEAT_COLOURS,
    SMALL,
    box,
    columns,
)
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import draw_footer, draw_heading

_COUNTER, _GUEST_HEIGHT = 440, 310
_CARDS = FRect(60, 462, 1800, 528)
_HEADER, _REASON, _ROW = 74, 84, 48


class EveningOutScene(Scene):
    def __init__(
        self, stage: Stage, lineup: Lineup, evener: Evener, start: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._start, self._seats = start, lineup.seats
        self._cards = columns(_CARDS, len(self._seats), 20, widest=520)
        self._helps = [
            tuple(each.label for each in lineup.game.assists if each.name in given)
            for given in map(lineup.evening_helps, lineup.guests)
        ]
        table = [guest.id for guest in lineup.guests]
        self._reasons = [
            _reason(guest, bool(helps), evener.trend(guest.id, table), evener.level_change)
            for guest, helps in zip(lineup.guests, self._helps, strict=True)
        ]
        calm = stage.settings.reduced_motion
        self._actors = [Actor(seat.avatar, seat.colour, calm=calm) for seat in self._seats]
        for actor, helps in zip(self._actors, self._helps, strict=True):
            actor.act(Act.CHEER if helps else None)

    def update(self) -> None:
        self.stage.sound.music("menu")
        for actor in self._actors:
            actor.update()
        if self.stage.confirmed or self.stage.pressed(Button.START):
            self.stage.sound.play("confirm")
            self._start()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, tr("Evening it out"))
        for actor, card in zip(self._actors, self._cards, strict=True):
            actor.draw(canvas, (card.centerx, _COUNTER + 50), _GUEST_HEIGHT, legs=False)
        canvas.cached(paint_counter, _COUNTER)
        for told in zip(self._cards, self._seats, self._reasons, self._helps, strict=True):
            canvas.cached(_paint_card, *told)
        draw_footer(canvas, self.stage, [(Button.SOUTH, tr("Play"))])


def _reason(guest: Guest, helped: bool, trend: int, level_change: int) -> Words:
    if guest.is_bot:
        return {
            1: tr("You won, so this bot is a level stronger."),
            -1: tr("This bot is a level gentler now."),
        }.get(level_change, tr("Bots get no helps."))
    if not helped:
        return tr("Caught up! No helps now.") if trend < 0 else tr("Doing fine without helps.")
    if trend < 0:
        return tr("Catching up, so the helps ease off:")
    return tr("A hand for this game:")


def _paint_card(
    canvas: Canvas, room: FRect, seat: Seat, reason: Words, helps: Sequence[Words]
) -> None:
    card = FRect(room.x, room.y, room.w, _HEADER + _REASON + _ROW * len(helps) + 28)
    canvas.panel(card)
    header = FRect(card.x, card.y, card.w, _HEADER)
    canvas.panel(header, SEAT_COLOURS[seat.colour], INSET)
    canvas.text(seat.name, header.inflate(-30, -16).move(0, -3), LARGE, CREAM, outline=INK)
    line = box((card.centerx, header.bottom + _REASON / 2 + 4), card.w - 36, _REASON - 6)
    canvas.text(reason, line, SMALL + 2, DARK_TEAL)
    for row, label in enumerate(helps):
        words = FRect(card.x + 84, line.bottom + 2 + row * _ROW, card.w - 104, _ROW - 2)
        canvas.sprite("icons/star", (card.x + 52, words.centery), 42)
        canvas.text(label, words, BODY, align="left", among=helps)
