"""A seat on the blanket. It sits on its cushion, and hops up to the dice for its turn."""

import math

from pygame import FRect

from game.blend_off.scene.orders.fruit_art import in_order
from game.blend_off.scene.station.jar import (
    Bases,
    bases_of,
    paint_base,
    paint_bases,
    paint_jar,
)
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.layout import StationPlan
from game.blend_off.scene.tables.part import TablePart
from game.core.match import ticks
from game.core.setup import Colour
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.body import Sit
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CHIP,
    DARK_PLUM,
    INK,
    LARGE,
    PAPER,
    SEAT_COLOURS,
    SMALL,
    WHITE,
    WIDTH,
    Point,
    box,
    seat_shape,
)
from game.stage.motion.easing import between, ease_in_out
from game.stage.ui.presence import swelling

HOP = ticks(0.66)
_SIZES = 4
"""On the way. Each is a picture to resample."""
_BOUNCES, _BOUNCE, _SQUASH = 3, 36, 0.125
_ACTS_UP = Act.STEP_UP, Act.WAVE, Act.FLING, Act.HOPE, Act.CHEER, Act.SLUMP, Act.TAKE, Act.SLAM
_ACTS_SEATED = Act.STEP_UP, Act.WAVE
_SHAPE, _STAR = 58, 124


class Sitter(TablePart):
    """It draws its station, with no mat and no plate."""

    def __init__(self, station: StationDisplay, home: StationPlan, up: StationPlan) -> None:
        self._station, self._home, self._up = station, home, up
        self.is_up = station.plan == up
        self._hopped = self._landed_for = HOP
        self.shuns: Point | None = None
        """A blender of its own that the cheese is aimed at. It turns to that, to lean away."""
        self._settle()

    @property
    def hopping(self) -> bool:
        return self._hopped < HOP

    def hop(self, *, up: bool, calm: bool) -> None:
        if up != self.is_up:
            self.is_up, self._hopped = up, HOP if calm else 0
            self._station.move(self._up if up else self._home)
            self._settle()

    def _settle(self) -> None:
        station = self._station
        plate, self._size = station.plan.plate, BODY if self.is_up else SMALL
        self._words = min(
            plate.w - _SHAPE - _STAR, text_width(station.player.seat.name, self._size) * 1.1 + 22
        )
        station.score_goal = (
            plate.centerx + (_SHAPE + self._words - _STAR) / 2 + 28,
            plate.centery - 2,
        )
        self._bases = bases_of(station.plan.jars)

    def update(self) -> None:
        self._landed_for += 1
        if self.hopping:
            self._hopped, self._landed_for = self._hopped + 1, 0
            if not self.hopping and self.is_up and self._station.character.actor.doing is None:
                self._station.character.act(Act.WAVE)

    def warm(self, canvas: Canvas) -> None:
        station, seat = self._station, self._station.player.seat
        actor = station.character.actor
        actor.warm(canvas, self._up.stature, (Act.WAVE,) * self.is_up, flips=False, later=_ACTS_UP)
        actor.warm(
            canvas,
            self._home.stature,
            (Act.WAVE,) * (not self.is_up),
            later=_ACTS_SEATED,
            sit=Sit.GROUND,
        )
        canvas.cached(_paint_leaping, seat.avatar, seat.colour, self._up.stature)
        for plan in (self._home, self._up):
            for jar in plan.jars:
                paint_base(canvas, (0, 0), jar.scale, station.colour)
                paint_jar(canvas, (), jar.scale, jar.flip)

    def draw_furniture(self, canvas: Canvas) -> None:
        station = self._station
        canvas.cached(_paint_cushion, self._home.feet, self._home.stature, station.colour)
        if not self.hopping:
            shadow = station.plan.feet if self.is_up else None
            canvas.cached(_paint_bases, self._bases, shadow, station.colour, at=(station.shake, 0))

    def draw(self, canvas: Canvas) -> None:
        station = self._station
        if self.hopping:
            return
        (x, y), actor, shake = station.plan.feet, station.character.actor, station.shake
        if not (self.is_up or station.on_show):
            # It sits close to its blenders, and must not lean across their fruit.
            feet, flip = (x + shake, y), self.shuns[0] < x if self.shuns else x > WIDTH / 2
            actor.draw(canvas, feet, station.plan.stature, flip=flip, sit=Sit.GROUND)
        for jar in station.jars:
            jar.draw(canvas, shake)
        if station.carrying:
            station.carrying(canvas)
        if self.is_up and not station.on_show:
            station.character.draw(canvas, shake)

    @property
    def way(self) -> tuple[Point, float]:
        """Its feet on a hop, and its size as a share of that behind the dice.

        It is small and level with its cushion for most of the way, so two can pass each other.
        """
        home, up, gone = self._home, self._up, self._hopped / HOP
        near = ease_in_out(gone if self.is_up else 1 - gone)
        feet = between(home.feet, up.feet, near)[0], between(home.feet, up.feet, near**3)[1]
        small = 1 - round(near**3 * _SIZES) / _SIZES
        return feet, 1 - small * (1 - home.stature / up.stature)

    def draw_hopping(self, canvas: Canvas) -> None:
        """Its blenders hop along beside it."""
        if not self.hopping:
            return
        station, up, seat = self._station, self._up, self._station.player.seat
        (x, y), zoom = self.way
        lift = abs(math.sin(_BOUNCES * math.pi * self._hopped / HOP))
        canvas.sprite("fx/shadow", (x, y), 170, 40)
        y -= _BOUNCE * lift
        # At its smallest and largest, the blenders are pictures that have been made already.
        like, size = (self._home, 1.0) if zoom * up.stature < self._home.stature + 1 else (up, zoom)
        for jar, plan in zip(station.jars, like.jars, strict=True):
            base, centre = (
                (x + (right - like.feet[0]) * size, y + (down - like.feet[1]) * size)
                for right, down in (plan.base, plan.centre)
            )
            canvas.cached(paint_base, (0, 0), plan.scale, station.colour, at=base, zoom=size)
            canvas.cached(
                paint_jar, in_order(jar.fruit), plan.scale, plan.flip, at=centre, zoom=size
            )
        canvas.cached(
            _paint_leaping, seat.avatar, seat.colour, up.stature, at=(x, y), zoom=zoom,
            squash=_SQUASH * (lift < 0.3 and zoom == 1),
        )  # fmt: skip

    def draw_name(self, canvas: Canvas) -> None:
        station, seat = self._station, self._station.player.seat
        if not self.hopping:
            canvas.cached(
                _paint_name, seat.name, seat.colour, self._size, self._words, station.stars_shown,
                station.leading and not station.owed, at=station.plan.plate.center,
                zoom=swelling(self._landed_for),
            )  # fmt: skip


def _paint_cushion(canvas: Canvas, feet: Point, stature: float, colour: str) -> None:
    width = round(stature * 0.86)
    canvas.sprite("blend-off/cushion", (feet[0], feet[1] - width * 0.12), width, tint=colour)


def _paint_bases(canvas: Canvas, bases: Bases, feet: Point | None, colour: str) -> None:
    if feet:
        canvas.sprite("fx/shadow", (feet[0], feet[1] - 8), 280, 56)
    paint_bases(canvas, bases, colour)


def _paint_leaping(canvas: Canvas, avatar: str, colour: Colour, stature: float) -> None:
    actor = Actor(avatar, colour, calm=True)
    actor.act(Act.CHEER)
    actor.update()
    actor.draw(canvas, (0, 0), stature)


def _paint_name(
    canvas: Canvas, name: str, colour: Colour, size: int, width: float, stars: int, leads: bool
) -> None:
    pill, paint = box((0, 0), _SHAPE + width + _STAR, 56), SEAT_COLOURS[colour]
    canvas.panel(pill, paint, CHIP, radius=28)
    canvas.dot((pill.x + 29, 0), 20, PAPER)
    canvas.sprite(seat_shape(colour), (pill.x + 29, 0), 32)
    canvas.text(name, FRect(pill.x + _SHAPE, -25, width - 6, 50), size, WHITE, outline=INK)
    score = FRect(pill.right - _STAR, -23, _STAR - 5, 46)
    canvas.well(score, DARK_PLUM, radius=23)
    canvas.sprite("icons/crown" if leads else "icons/star", (score.x + 28, -1), 46)
    canvas.text(str(stars), FRect(score.x + 54, -29, 60, 58), LARGE, WHITE)
