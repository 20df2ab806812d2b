"""The players along the top: each one's character, name, hand and score."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Colour, Seat
from game.core.text import tr
from game.input.buttons import Glyph
from game.kittens.rules.cards import HAND_SIZE, Card, Zone
from game.kittens.rules.table import Goal
from game.kittens.scene.art.cards import TOKEN_WIDTH, ZONE_ICONS, draw_token
from game.kittens.scene.art.tiles import TILE_HEIGHT, paint_tile
from game.kittens.scene.hud.wording import GOALS, signed
from game.kittens.scene.layout import LEAD_FEET, LEAD_HEIGHT
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    FLAT,
    GOLD,
    HEADING,
    INK,
    INSET,
    LARGE,
    PAPER,
    PINK,
    SEAT_COLOURS,
    SMALL,
    THIN,
    TILE,
    WHITE,
    WOOD,
    Point,
    box,
    mix,
    seat_shape,
)
from game.stage.motion.easing import Spring, overshoot
from game.stage.ui.prompts import draw_glyph, glyph_width

_CHIP_HEIGHT = 54
_SCORE_WIDTH = 104
_ACTOR_ROOM, _ACTOR_X, ACTOR_HEIGHT = 118, 70, 172
_STEP_TICKS = 12
_GAIN, _LOSS = "#c8f2b8", "#ffd0c9"


class SeatTag(NamedTuple):
    """A sign for one person, by their plate."""

    icon: str
    glyph: Glyph | None = None
    urgent: bool = False


class SeatPlate:
    def __init__(self, area: FRect, seat: Seat, *, racked: bool) -> None:
        """`racked` puts the hand in a rack beneath, large enough for everyone to read."""
        self.area, self.racked = area, racked
        self.pop = Spring(1)
        self.actor = Actor(seat.avatar, seat.colour)
        self._panel = FRect(area.x + _ACTOR_ROOM, area.y, area.w - _ACTOR_ROOM, area.h)
        self.score_place = _score_place(self._panel)
        self.feet = area.x + _ACTOR_X, area.y + ACTOR_HEIGHT + 2
        self._led = 0
        """Ticks since it came down to the front. At 0 it is on its shelf."""
        self.arms = area.x + _ACTOR_X, area.y + 110
        self.hand_place = (
            area.centerx,
            area.bottom + TILE_HEIGHT / 2 + 4 if racked else self.score_place[1],
        )

    def update(self, seat: Seat, mood: Mood, *, hiding: bool, leading: bool, calm: bool) -> None:
        if seat.avatar != self.actor.avatar:
            self.actor = Actor(seat.avatar, seat.colour)
        actor = self.actor
        if hiding != (actor.habit is Act.HIDE_EYES):
            actor.habit = Act.HIDE_EYES if hiding else None
            actor.act(actor.habit)
        actor.mood, actor.calm = mood, calm
        actor.update()
        self.pop.update()
        self._led = self._led + 1 if leading else 0

    def look(self, x: float) -> None:
        """Down at one side or the other. The one at the front already faces the table."""
        if not self._led:
            self.actor.watch(glance(self.feet, x > self.feet[0]))

    def draw(
        self, canvas: Canvas, seat: Seat, faces: Sequence[Card | None], score: int, *, active: bool
    ) -> None:
        canvas.cached(_paint_plate, self._panel, seat, active)
        canvas.cached(_paint_tokens, self._panel, () if self.racked else tuple(faces))
        canvas.cached(
            _paint_score, score, min(1.5, round(self.pop.value * 8) / 8), at=self.score_place
        )

    def draw_actor(self, canvas: Canvas) -> None:
        if not self._led:
            self.actor.draw(canvas, self.feet, ACTOR_HEIGHT)
            return
        x, y = LEAD_FEET
        if self._led < _STEP_TICKS and not self.actor.calm:
            x -= 260 * (1 - overshoot(self._led / _STEP_TICKS))
        self.actor.draw(canvas, (x, y), LEAD_HEIGHT)

    def warm(self, canvas: Canvas, seat: Seat) -> None:
        for active in (False, True):
            _paint_plate(canvas, self._panel, seat, active)
        actor = Actor(seat.avatar, seat.colour, calm=True)
        actor.warm(canvas, LEAD_HEIGHT, (Act.FLING, Act.REACH), flips=False)
        actor.mood = Mood.KEEN
        actor.draw(canvas, LEAD_FEET, LEAD_HEIGHT)
        for mood in (Mood.IDLE, Mood.BLINK, Mood.SHOCK, Mood.GLEE):
            actor.mood = mood
            actor.draw(canvas, self.feet, ACTOR_HEIGHT)
        actor.mood = Mood.IDLE
        for right in (False, True):
            actor.watch(glance(self.feet, right))
            actor.draw(canvas, self.feet, ACTOR_HEIGHT)

    def draw_rack(self, canvas: Canvas, faces: Sequence[Card | None]) -> None:
        if self.racked:
            canvas.cached(
                _paint_rack, self.area.w - 4, self.actor.colour, tuple(faces), at=self.hand_place
            )

    def draw_chips(self, canvas: Canvas, stake: int, blend_cards: int, tag: SeatTag | None) -> None:
        """What the next Blend would bring, and the Blend cards spent, once they may break a tie."""
        panel = self._panel
        right, y = panel.right - 14, panel.bottom + 14
        if self.racked:
            right, y = right - _SCORE_WIDTH, self.score_place[1]
        if stake:
            fill = _GAIN if stake > 0 else _LOSS
            canvas.cached(
                _paint_chip, ZONE_ICONS[Zone.BLENDER], signed(stake), fill, at=(right - 60, y)
            )
        if tag:
            canvas.cached(_paint_tag, tag, at=(panel.x + 70, y))
        elif blend_cards:
            canvas.cached(_paint_chip, "icons/cards", str(blend_cards), CREAM, at=(panel.x + 70, y))


def glance(feet: Point, right: bool) -> Point:
    return feet[0] + (900 if right else -900), feet[1] + 600


def paint_lead_spot(canvas: Canvas, colour: Colour) -> None:
    x, y = LEAD_FEET
    canvas.dot((x, y - 140), 122, GOLD)
    canvas.dot((x, y - 140), 114, mix(SEAT_COLOURS[colour], WHITE, 0.62))


def _score_place(panel: FRect) -> Point:
    return panel.right - _SCORE_WIDTH / 2 - 10, panel.y + 86


def _paint_plate(canvas: Canvas, panel: FRect, seat: Seat, active: bool) -> None:
    colour = SEAT_COLOURS[seat.colour]
    whole = FRect(panel.x - _ACTOR_ROOM + 10, panel.y, panel.w + _ACTOR_ROOM - 10, panel.h)
    if active:
        canvas.panel(whole.inflate(14, 14), WHITE, THIN, radius=38, edge=GOLD)
    canvas.panel(whole, colour if active else mix(colour, WHITE, 0.5), FLAT, radius=32)
    name = FRect(panel.x + 10, panel.y + 6, panel.w - 22, 48)
    canvas.text(seat.name, name, BODY, WHITE, outline=INK)
    x = panel.x - _ACTOR_ROOM + _ACTOR_X
    canvas.dot((x, panel.y + 62), 54, CREAM if active else PAPER)
    if active:
        canvas.sprite(seat_shape(seat.colour), (x, panel.y + 62), 76)
    else:
        canvas.panel(box((x, panel.y + ACTOR_HEIGHT + 6), 128, 24), WOOD, TILE, radius=9)
    canvas.well(box(_score_place(panel), _SCORE_WIDTH - 6, 62), INK, radius=22)


def _paint_tokens(canvas: Canvas, panel: FRect, faces: tuple[Card | None, ...]) -> None:
    left = panel.x + 20 + TOKEN_WIDTH / 2
    room = panel.right - _SCORE_WIDTH - 14 - TOKEN_WIDTH / 2 - left
    pitch = min(TOKEN_WIDTH + 3, room / (HAND_SIZE - 1))
    for index, face in enumerate(faces):
        draw_token(canvas, face, (left + index * pitch, _score_place(panel)[1]))


def _paint_rack(
    canvas: Canvas, width: float, colour: Colour, faces: tuple[Card | None, ...]
) -> None:
    pitch = min(90, (width - 26) // HAND_SIZE)
    canvas.panel(
        box((0, 0), pitch * HAND_SIZE + 26, TILE_HEIGHT + 22), SEAT_COLOURS[colour], FLAT, radius=20
    )
    for index, face in enumerate(faces):
        canvas.cached(paint_tile, face, pitch - 2, at=((index - (len(faces) - 1) / 2) * pitch, 0))


def _paint_score(canvas: Canvas, score: int, zoom: float) -> None:
    place = box((0, 0), _SCORE_WIDTH - 14, 70)
    canvas.text(str(score).replace("-", "−"), place, HEADING, WHITE, zoom=zoom)


def _paint_chip(canvas: Canvas, icon: str, figure: str, fill: str) -> None:
    canvas.panel(box((0, 0), 136, _CHIP_HEIGHT), fill, CHIP, radius=27)
    canvas.sprite(icon, (-38, 0), 46)
    canvas.text(figure, box((22, 0), 78, _CHIP_HEIGHT), LARGE)


def _paint_tag(canvas: Canvas, tag: SeatTag) -> None:
    room = glyph_width(tag.glyph) + 4 if tag.glyph else 0
    pill = box((0, 0), 68 + room, 60)
    canvas.panel(pill, PINK if tag.urgent else CREAM, CHIP, radius=30)
    canvas.sprite(tag.icon, (pill.x + 34, 0), 46)
    if tag.glyph:
        draw_glyph(canvas, tag.glyph, (pill.right - 6 - room / 2, 0))


def paint_goal(canvas: Canvas, area: FRect, goal: Goal, turns: int | None) -> None:
    """A puzzle's aim, in the place of one more player."""
    limit = (
        tr("Until the last Blend")
        if turns is None
        else tr("{count} turn left", "{count} turns left", count=turns)
    )
    canvas.panel(area, CREAM, INSET)
    canvas.sprite("icons/flag", (area.x + 54, area.centery - 4), 76)
    words = FRect(area.x + 98, area.y + 10, area.w - 112, 66)
    canvas.text(GOALS[goal], words, BODY)
    canvas.text(limit, FRect(words.x, words.bottom - 4, words.w, 38), SMALL)
