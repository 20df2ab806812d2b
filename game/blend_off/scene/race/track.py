"""The track across the boardwalk. Every fruit that a racer collects is a few steps along it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.blend_off.rules.fruit import fits
from game.blend_off.rules.view import Station, View
from game.blend_off.scene.orders.fruit_art import smoothie_colour
from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.race.layout import TRACK, Course
from game.blend_off.scene.station.character import SeatCharacter
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.part import TablePart
from game.core.setup import Colour
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BLEED,
    CREAM,
    INK,
    PAPER,
    SAND,
    SEAT_COLOURS,
    Point,
    box,
    mix,
    seat_shape,
)
from game.stage.motion.easing import TICK, clamp
from game.stage.table import Player

_FULL_JAR = 0.7
"""The share of a lap that collecting its fruit earns. Blending earns the rest."""
_JOG, _EAGERNESS = 46, 1.6
"""A runner's least speed, and what each pixel still to go adds to it."""
_SPRINT = 150
_DUST_EVERY = 7
_PAST_THE_LINE = 80
_CHEQUERS = 8


def laps_run(station: Station) -> float:
    shares = (
        len(blender.fruit) / len(order.recipe)
        for blender in station.blenders
        for order in station.targets
        if fits(blender.fruit, order.recipe)
    )
    return len(station.filled) + _FULL_JAR * max(shares, default=0)


class Runner(SeatCharacter):
    def __init__(
        self, seat: int, player: Player, course: Course, state: Station, fx: BlendEffects
    ) -> None:
        self._seat, self._course = seat, course
        super().__init__(player, self._place(state), course.stature, fx)
        self.goal, self._state, self._faces_left = self.feet, state, False
        self._clock = 0

    def _place(self, state: Station) -> Point:
        x, y = self._course.feet(self._seat, laps_run(state))
        return x + (_PAST_THE_LINE if state.place else -46), y

    def act(self, act: Act, towards: Point | None = None) -> None:
        """Its station is far below, so it turns to nothing, and it stops running for nothing."""
        if self.feet == self.goal or act is Act.SUFFER:
            super().act(act)

    def step_aside(self, by: float, length: int) -> None:
        """No smoothie is poured on the track."""

    def follow(self, state: Station) -> None:
        super().follow(state)
        self._state, self.goal = state, self._place(state)

    def update(self) -> None:
        self._clock += 1
        (x, y), actor = self.feet, self.actor
        if gap := self.goal[0] - x:
            speed = _JOG + _EAGERNESS * abs(gap)
            self.feet = x + clamp(gap, -speed * TICK, speed * TICK), y
            self._faces_left = gap < 0
            if actor.doing not in (Act.RUN, Act.SUFFER):
                actor.act(Act.RUN)
            if speed > _SPRINT and self._clock % _DUST_EVERY == 0 and not self._fx.calm:
                self._fx.particles.burst(
                    "fx/puff", (x, y - 12), 1, tints=(CREAM,), size=44, speed=60, gravity=-60,
                    life=0.4,
                )  # fmt: skip
            if abs(gap) <= speed * TICK:
                self.feet, self._faces_left = self.goal, False
        super().update()

    def warm(self, canvas: Canvas) -> None:
        super().warm(canvas)
        self.actor.warm(canvas, self.stature, (Act.RUN,))

    def draw(self, canvas: Canvas, shake: float = 0) -> None:
        x, y = self.feet
        canvas.sprite("fx/shadow", (x, y - 3), 96, 22)
        super().draw(canvas)
        if place := self._state.place:
            medal = x, y - self.stature * 0.24
            canvas.sprite("icons/medal", medal, 64, tint=MEDALS[place])


class Track(TablePart):
    def __init__(self, players: Sequence[Player], view: View, fx: BlendEffects) -> None:
        self.course = Course(len(players), view.laps)
        self._colours = tuple(player.seat.colour for player in players)
        self.runners = [
            Runner(seat, player, self.course, view.seats[seat], fx)
            for seat, player in enumerate(players)
        ]
        self._drinks = [
            tuple(smoothie_colour(order.recipe) for order in station.filled)
            for station in view.seats
        ]

    def leave_drink(self, seat: int, colour: str) -> None:
        """Each smoothie marks the lap that it ended."""
        self._drinks[seat] += (colour,)

    def draw_furniture(self, canvas: Canvas) -> None:
        canvas.cached(_paint_track, self.course, self._colours)
        canvas.cached(_paint_drinks, self.course, tuple(self._drinks))


@dataclass(frozen=True)
class _Lanes:
    course: Course
    colours: tuple[Colour, ...]

    def _band(self, laps: float, left: float, width: float, top: float, bottom: float) -> str:
        (near, _), (far, _) = (self.course.at(laps, TRACK.y + y) for y in (bottom, top))
        shift = left - BLEED.x
        return f'd="M{far + shift} {top}h{width}L{near + shift + width} {bottom}h{-width}Z"'

    def svg(self) -> str:
        course, lane, side = self.course, TRACK.h / len(self.colours), TRACK.h / _CHEQUERS
        shapes = [
            f'<path d="M0 {seat * lane}h{BLEED.w}v{lane}H0Z" '
            f'fill="{mix(SEAT_COLOURS[colour], SAND, 0.3)}"/>'
            f'<path d="M0 {seat * lane}h{BLEED.w}" stroke="{PAPER}" stroke-width="4"/>'
            for seat, colour in enumerate(self.colours)
        ]
        shapes += (
            f'<path {self._band(lap, -5, 10 if lap else 22, 0, TRACK.h)} fill="{PAPER}" '
            f'opacity="{0.6 if lap else 1}"/>'
            for lap in range(course.laps)
        )
        shapes += (
            f"<path {self._band(course.laps, 26 * (column - 2), 26, row * side, (row + 1) * side)}"
            f' fill="{INK if (row + column) % 2 else PAPER}"/>'
            for row in range(_CHEQUERS)
            for column in range(3)
        )
        kerbs = f'<path d="M0 2h{BLEED.w}M0 {TRACK.h - 2}h{BLEED.w}" stroke-width="6"'
        return (
            f'<svg viewBox="0 0 {BLEED.w} {TRACK.h}">{"".join(shapes)}'
            f'{kerbs} stroke="{INK}"/></svg>'
        )


def _paint_track(canvas: Canvas, course: Course, colours: tuple[Colour, ...]) -> None:
    canvas.sprite(_Lanes(course, colours), TRACK.center, BLEED.w, TRACK.h)
    x, y = course.at(course.laps, TRACK.top)
    canvas.sprite("icons/flag", (x + 30, y - 54), 120)
    for seat, colour in enumerate(colours):
        middle = TRACK.y + TRACK.h * (seat + 0.5) / len(colours)
        badge = box(course.at(0, middle), 32, 32).move(62, 0)
        canvas.dot(badge.center, 18, CREAM)
        canvas.sprite(seat_shape(colour), badge.center, 28)


def _paint_drinks(canvas: Canvas, course: Course, lanes: tuple[tuple[str, ...], ...]) -> None:
    for seat, drinks in enumerate(lanes):
        for lap, colour in enumerate(drinks[: course.laps - 1], start=1):
            x, y = course.feet(seat, lap)
            canvas.sprite("bar/glass", (x, y - 26), 42, tint=colour)
