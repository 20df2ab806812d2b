"""The players, who lean on the bar behind the worktop, each with a bowl of points and a hand."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Colour, Seat
from game.core.text import tr
from game.input.buttons import Glyph
from game.kittens.rules.cards import Card, Zone
from game.kittens.rules.table import Goal
from game.kittens.scene.art.cards import BACK, ZONE_ICONS
from game.kittens.scene.art.tiles import TILE_HEIGHT, TILE_WIDTH, paint_tile
from game.kittens.scene.hud.wording import GOALS, signed
from game.kittens.scene.layout import BAR_TOP, BEHIND_BAR
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.body import STATURE, Pose, head_place
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    ALERT,
    BODY,
    CHIP,
    CREAM,
    DARK_PLUM,
    HEADING,
    INK,
    INSET,
    LARGE,
    LEAF,
    PINK,
    SEAT_COLOURS,
    SMALL,
    WHITE,
    WIDTH,
    Point,
    box,
    light,
    shade,
)
from game.stage.motion.easing import Spring
from game.stage.ui.presence import Presence
from game.stage.ui.prompts import draw_glyph, glyph_width

_ACTOR_HEIGHT = 256
_FANNED_WIDTH = 68
_FLOOR = BAR_TOP + 42
"""So far below the bar that a resting character's paws lie on it."""
_HIGHEST_HEAD = _FLOOR + head_place(Pose())[1] * _ACTOR_HEIGHT / STATURE - 6
"""The top of the screen leaves no room for a jump."""
_NAME_Y = 264
_RACK_COLUMNS = 3
_RACK_WIDTH = _RACK_COLUMNS * TILE_WIDTH + 18
_USUAL_STAKES = -1, 2, 1, -2, 4, 3, -3, 6, 5, -4
_LATER_ACTS = (
    Act.REACH,
    Act.FLING,
    Act.POINT,
    Act.SUFFER,
    Act.GLOAT,
    Act.SLAM,
    Act.FLINCH,
    Act.CHEER,
    Act.TAKE,
)


class SeatTag(NamedTuple):
    """A sign for one person, beside their character."""

    icon: str
    glyph: Glyph | None = None
    urgent: bool = False


class _Spots(NamedTuple):
    x: float
    score: Point
    hand: Point
    racked: bool


class SeatPlace:
    def __init__(self, area: FRect, seat: Seat, *, racked: bool) -> None:
        """`racked` stands the hand up beside its owner, large enough for everyone to read."""
        self.area = area
        self.pop = Spring(1)
        self.actor = Actor(seat.avatar, seat.colour)
        self._stake, self._tag = Presence[int](), Presence[SeatTag | int]()
        x = area.centerx
        self.feet: Point = (x - 152 if racked else x), _FLOOR
        self.arms: Point = self.feet[0], BAR_TOP - 36
        self.score_place: Point = (x + 180, _NAME_Y) if racked else (x - 158, 194)
        self.hand_place: Point = (x + 84, 128) if racked else (x + 128, 180)
        self.show_place: Point = (x + 90 if racked else x + 162), 122
        """Where it holds up a card for all to see."""
        self._spots = _Spots(x, self.score_place, self.hand_place, racked)
        self.in_sight = BEHIND_BAR
        """Where the character may show: above the bar, and never over a rack of cards."""
        self._stake_place = (x - 136, 196) if racked else (x - 154, 68)
        self._tag_place = (x - 160, 34) if racked else (x + 150, 80)

    def update(self, seat: Seat, mood: Mood, habit: Act | None, *, calm: bool) -> None:
        if seat.avatar != self.actor.avatar:
            self.actor = Actor(seat.avatar, seat.colour)
        actor = self.actor
        if habit is not actor.habit:
            actor.habit = habit
            actor.act(habit)
        actor.mood, actor.calm = mood, calm
        actor.update()
        self.pop.update()

    def look(self, x: float) -> None:
        """To one side or the other, unless it is busy with an act."""
        if self.actor.doing is None:
            self.actor.watch((self.feet[0] + math.copysign(WIDTH, x - self.feet[0]), BAR_TOP))

    def draw_light(self, canvas: Canvas) -> None:
        canvas.cached(_paint_light, at=(self.feet[0], 0))

    def draw(
        self, canvas: Canvas, name: str, faces: tuple[Card | None, ...], score: int, *, leads: bool
    ) -> None:
        """All that lies still."""
        self.in_sight = BEHIND_BAR
        if faces and self._spots.racked:
            edge = self.hand_place[0] - _RACK_WIDTH / 2
            self.in_sight = BEHIND_BAR.clip(BEHIND_BAR.move(edge - BEHIND_BAR.right, 0))
        zoom = min(1.5, round(self.pop.value * 4) / 4)
        canvas.cached(_paint_place, self._spots, name, self.actor.colour, faces, score, zoom, leads)

    def note(self, stake: int, blend_cards: int, tag: SeatTag | None) -> None:
        """What the next Blend would bring, and the Blend cards spent, once they may break a tie."""
        self._stake.update(stake or None, calm=self.actor.calm)
        self._tag.update(tag or blend_cards or None, calm=self.actor.calm)

    def draw_notes(self, canvas: Canvas) -> None:
        if stake := self._stake.shown:
            canvas.cached(_paint_stake, stake, at=self._stake_place, zoom=self._stake.zoom)
        if isinstance(tag := self._tag.shown, SeatTag):
            canvas.cached(_paint_tag, tag, at=self._tag_place, zoom=self._tag.zoom)
        elif tag:
            canvas.cached(_paint_spent, tag, at=self._tag_place, zoom=self._tag.zoom)

    def warm(self, canvas: Canvas) -> None:
        _paint_light(canvas)
        _paint_fan(canvas, 2)
        self.actor.warm(canvas, _ACTOR_HEIGHT, (Act.WAVE,), flips=False, later=_LATER_ACTS)


def letter_stakes(canvas: Canvas) -> Iterator[None]:
    for stake in _USUAL_STAKES:
        _paint_stake(canvas, stake)
        yield


def draw_actors(canvas: Canvas, places: Sequence[SeatPlace]) -> None:
    for place in places:
        actor, (x, y) = place.actor, place.feet
        if actor.doing:
            y += max(0, _HIGHEST_HEAD - actor.head(place.feet, _ACTOR_HEIGHT)[1])
        with canvas.clipped(place.in_sight):
            actor.draw(canvas, (x, y), _ACTOR_HEIGHT)


def _paint_light(canvas: Canvas) -> None:
    canvas.sprite("kittens/glow", (0, BAR_TOP - 146), 470, 280)


def _paint_place(
    canvas: Canvas,
    spots: _Spots,
    name: str,
    colour: Colour,
    faces: tuple[Card | None, ...],
    score: int,
    zoom: float,
    leads: bool,
) -> None:
    paint, (x, y) = SEAT_COLOURS[colour], spots.score
    figure = str(score).replace("-", "−")
    if spots.racked:
        # The rack leaves no room for a bowl, so one plate holds the name and the points.
        if faces:
            canvas.cached(_paint_rack, colour, faces, at=spots.hand)
        plate = box((spots.x + 1, _NAME_Y), 460, 58)
        canvas.panel(plate, paint, CHIP, radius=18)
        canvas.well(box((x, y), 92, 48), DARK_PLUM, radius=14)
        canvas.text(name, FRect(plate.x + 10, y - 24, 298, 48), BODY + 4, WHITE, outline=INK)
        if leads:
            canvas.sprite("icons/crown", (x - 72, y - 2), 52)
        canvas.text(figure, box((x, y), 92, 66), LARGE + 8, WHITE, outline=INK, zoom=zoom)
        return
    canvas.text(name, box((spots.x, _NAME_Y), 380, 48), BODY + 4, light(paint), outline=INK)
    if faces:
        canvas.cached(_paint_fan, len(faces), at=spots.hand)
    canvas.sprite("kittens/bowl", spots.score, 150, tint=paint)
    if leads:
        canvas.sprite("icons/crown", (x, y - 58), 72)
    canvas.text(figure, box((x, y + 8), 116, 72), HEADING, WHITE, outline=INK, zoom=zoom)


def _paint_fan(canvas: Canvas, count: int) -> None:
    for index in range(count):
        out = index - (count - 1) / 2
        canvas.sprite(BACK, (14 * out, 1.5 * out**2), _FANNED_WIDTH, angle=10 * out)


def _paint_rack(canvas: Canvas, colour: Colour, faces: tuple[Card | None, ...]) -> None:
    width = min(len(faces), _RACK_COLUMNS) * TILE_WIDTH + 18
    height = math.ceil(len(faces) / _RACK_COLUMNS) * TILE_HEIGHT + 16
    back = FRect(-_RACK_WIDTH / 2, TILE_HEIGHT + 8 - height, width, height)
    canvas.panel(back, SEAT_COLOURS[colour], CHIP, radius=18)
    for index, face in enumerate(faces):
        row, column = divmod(index, _RACK_COLUMNS)
        canvas.cached(paint_tile, face, at=((column - 1) * TILE_WIDTH, (0.5 - row) * TILE_HEIGHT))


def _paint_stake(canvas: Canvas, stake: int) -> None:
    """In a thought, so that it is not taken for a score."""
    canvas.sprite("kittens/thought", (0, 0), 160)
    canvas.sprite(ZONE_ICONS[Zone.BOX if stake > 0 else Zone.BLENDER], (-42, 0), 50)
    ink = shade(LEAF) if stake > 0 else ALERT
    canvas.text(signed(stake), box((23, -1), 80, 64), LARGE + 6, ink)


def _paint_spent(canvas: Canvas, count: int) -> None:
    canvas.sprite("icons/cards", (-30, 0), 54)
    canvas.text(str(count), box((30, 0), 60, 58), LARGE, CREAM, outline=INK)


def _paint_tag(canvas: Canvas, tag: SeatTag) -> None:
    room = glyph_width(tag.glyph) + 4 if tag.glyph else 0
    pill = box((0, 0), 68 + room, 60)
    canvas.panel(pill, PINK if tag.urgent else CREAM, CHIP, radius=30)
    canvas.sprite(tag.icon, (pill.x + 34, 0), 46)
    if tag.glyph:
        draw_glyph(canvas, tag.glyph, (pill.right - 6 - room / 2, 0))


def paint_goal(canvas: Canvas, place: FRect, goal: Goal, turns: int | None) -> None:
    """A puzzle's aim, on a card that stands in the place of one more player."""
    limit = (
        tr("Until the last Blend")
        if turns is None
        else tr("{count} turn left", "{count} turns left", count=turns)
    )
    area = box((place.centerx, BAR_TOP - 58), min(560, place.w - 20), 136)
    canvas.panel(area, CREAM, INSET)
    canvas.sprite("icons/flag", (area.x + 54, area.centery - 4), 76)
    words = FRect(area.x + 98, area.y + 10, area.w - 112, 76)
    canvas.text(GOALS[goal], words, BODY)
    canvas.text(limit, FRect(words.x, words.bottom - 4, words.w, 38), SMALL)
