"""A seat's part of the counter: its name and stars, its blenders, and what it has served."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import Mix
from game.blend_off.rules.view import Station, View
from game.blend_off.scene.orders.fruit_art import SMOOTHIES, row_places, smoothie_colour
from game.blend_off.scene.station.jar import Jar
from game.blend_off.scene.station.pour import FIRST_DROP, POUR, draw_pour
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.layout import StationPlan
from game.blend_off.scene.tables.part import TablePart
from game.core.match import ticks
from game.core.setup import Colour
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_PLUM,
    DARK_WOOD,
    INK,
    INSET,
    LARGE,
    SEAT_COLOURS,
    SKY,
    SMALL,
    THIN,
    TILE,
    WHITE,
    Point,
    box,
    columns,
    mix,
    seat_shape,
)  # fmt: skip
from game.stage.table import Player

_NOTE = ticks(1.3)
_STARS_FLOWN = 6
_SHELF_HEIGHT = 165
_CHECK = 56
_WIDEST_GLASS = 100
_VEIL, _VEIL_STEPS = 0.3, 3


class StationDisplay(TablePart):
    def __init__(
        self, index: int, player: Player, plan: StationPlan, view: View, fx: BlendEffects
    ) -> None:
        self.index, self.player, self.plan, self._fx = index, player, plan, fx
        self.colour = SEAT_COLOURS[player.seat.colour]
        self.state: Station = view.seats[index]
        self.jars = [
            Jar(jar, self.colour, blender, fx)
            for jar, blender in zip(plan.jars, self.state.blenders, strict=True)
        ]
        self.leading = False
        self._served: tuple[str, ...] = ()
        self._laps = view.laps
        self._stars_in_flight = 0
        self._score_age = self._note_age = _NOTE
        self._note: Words = ""
        self._pouring: tuple[Jar, str, Point] | None = None
        self._pour_age = self._veiled = 0
        self._glass_size = min(_WIDEST_GLASS, round(120 * plan.jars[0].scale))

    @property
    def score_place(self) -> Point:
        return self.plan.plate.right - 92, self.plan.plate.centery - 3

    @property
    def pouring(self) -> bool:
        return self._pouring is not None

    def follow(self, view: View) -> None:
        station = self.state = view.seats[self.index]
        self._served = tuple(smoothie_colour(order.recipe) for order in station.filled)
        rivals = [other.stars for other in view.seats if other is not station]
        self.leading = not view.laps and station.stars > max(rivals, default=station.stars)
        for side, (jar, blender) in enumerate(zip(self.jars, station.blenders, strict=True)):
            if blender.stale and not jar.blender.stale and self.player.device:
                self.note(
                    tr("That order has gone")
                    if blender.fruit == jar.blender.fruit
                    else tr("Fits no order")
                )
            jar.blender = blender
            blunders = blender.blunder, station.faulty_blend
            jar.smoking = any(b and b.side == side and b.smoking for b in blunders)

    def rumble(self, low: float, high: float, seconds: float) -> None:
        if self.player.device:
            self.player.device.rumble(low, high, seconds)

    def note(self, text: Words) -> None:
        self._note, self._note_age = text, 0

    def serve(self, side: int, fruit: Mix, order: Order, ticket: Point, becca: Point) -> None:
        self.jars[side].lift()
        self._pouring, self._pour_age = (self.jars[side], smoothie_colour(fruit), becca), 0
        won = 0 if self._laps else order.stars
        flown = min(won, _STARS_FLOWN)
        self._stars_in_flight += won
        for index in range(flown):
            worth = 1 + (won - flown) * (index == 0)
            self._fx.fly(
                "icons/star", 60, ticket, self.score_place, 0.45, wait=0.08 * index, arc=-40,
                arrive=partial(self._count, worth),
            )  # fmt: skip
        if not won:
            self._score_age = 0

    def _count(self, stars: int) -> None:
        self._stars_in_flight -= stars
        self._score_age = 0
        self._fx.play("star", self.score_place, 0.7)
        self._fx.sparkle(self.score_place, 2)

    def update(self) -> None:
        self._note_age += 1
        self._score_age += 1
        self._pour_age += 1
        benched = self.state.out or self.state.frozen
        self._veiled = min(_VEIL_STEPS, self._veiled + 1) if benched else 0
        for jar in self.jars:
            jar.update()
        if self._pouring and self._pour_age == FIRST_DROP:
            self._fx.splash(self.plan.glass, self._pouring[1], 6, 520)
        if self._pouring and self._pour_age >= POUR:
            (_, colour, becca), self._pouring = self._pouring, None
            self._fx.sparkle(self.plan.glass)
            self._fx.fly("bar/glass", self._glass_size, self.plan.glass, becca, 0.6, tint=colour)

    def draw_furniture(self, canvas: Canvas) -> None:
        canvas.cached(_paint_mat, self.plan.mat, self.colour)
        for jar in self.jars:
            jar.draw_furniture(canvas)
        for shelf in self._shelves():
            canvas.cached(_paint_shelf, shelf)

    def _shelves(self) -> list[FRect]:
        return [
            FRect(area.x, area.bottom - _SHELF_HEIGHT * (row + 1), area.w, _SHELF_HEIGHT)
            for row in range(3)
            for area in self.plan.shelves
            if area.h >= _SHELF_HEIGHT * (row + 1)
        ]

    def warm(self, canvas: Canvas) -> None:
        self.jars[0].warm(canvas)
        for colour in SMOOTHIES:
            canvas.sprite("bar/glass", self.plan.glass, self._glass_size, tint=colour)

    def draw(self, canvas: Canvas) -> None:
        for jar in self.jars:
            jar.draw(canvas)
        if self._veiled:
            veil, alpha = SKY if self.state.frozen else INK, _VEIL * self._veiled / _VEIL_STEPS
            canvas.well(self.plan.mat, veil, radius=30, alpha=alpha)
        if self.plan.shelves:
            self.draw_served(canvas, [shelf.inflate(-10, -24) for shelf in self._shelves()])

    def draw_served(self, canvas: Canvas, places: Sequence[FRect]) -> None:
        """A glass for each order filled, shared out among the places."""
        for index, place in enumerate(places):
            if colours := self._served[index :: len(places)]:
                canvas.cached(_paint_glasses, colours, place)

    def draw_plate(self, canvas: Canvas) -> None:
        plate, seat = self.plan.plate, self.player.seat
        canvas.cached(_paint_plate, plate, seat.colour, seat.avatar, seat.name, not self._laps)
        if self._laps:
            score, width = f"{len(self.state.filled)}/{self._laps}", 104
        else:
            score, width = str(self.state.stars - self._stars_in_flight), 64
        figure = FRect(plate.right - 14 - width, plate.y + 7, width, 52)
        zoom = 1.25 if self._score_age < 4 else 1
        canvas.text(score, figure, LARGE + 4, WHITE, zoom=zoom)
        if self.leading and not self._stars_in_flight:
            canvas.sprite("icons/crown", (plate.x + 26, plate.y - 6), 50, angle=-20)

    def draw_over(self, canvas: Canvas) -> None:
        for jar in self.jars:
            jar.draw_flying(canvas)
        if self._pouring:
            jar, colour, _ = self._pouring
            draw_pour(canvas, jar.plan, self.plan.glass, self._glass_size, colour, self._pour_age)
        if self._note_age < _NOTE and not (self.state.out or self.state.frozen):
            zoom, fade = pop(self._note_age), (_NOTE - self._note_age) / 8
            canvas.cached(_paint_note, self._note, at=self.plan.note, zoom=zoom, alpha=fade)


def _paint_note(canvas: Canvas, note: Words) -> None:
    area = box((0, 0), round(text_width(note, SMALL) * 1.2) + 24, 48)
    canvas.panel(area, DARK_PLUM, THIN, radius=24, edge=CREAM)
    canvas.text(note, area.inflate(-20, -8), SMALL, WHITE)


def _paint_mat(canvas: Canvas, mat: FRect, colour: str) -> None:
    canvas.panel(mat, mix(colour, CREAM, 0.62), radius=30, shadow=6)
    weave = mat.inflate(-36, -40)
    for stripe in columns(weave, round(weave.w / _CHECK), _CHECK / 2):
        canvas.well(stripe, WHITE, radius=6, alpha=0.16)
    rows = round(weave.h / _CHECK)
    for row in range(rows):
        top = weave.y + (row + 0.25) * weave.h / rows
        canvas.well(FRect(weave.x, top, weave.w, _CHECK / 2), WHITE, radius=6, alpha=0.16)


def _paint_shelf(canvas: Canvas, shelf: FRect) -> None:
    canvas.panel(
        FRect(shelf.x, shelf.bottom - 16, shelf.w, 20), DARK_WOOD, TILE, radius=8, shadow=6
    )


def _paint_plate(
    canvas: Canvas, plate: FRect, colour: Colour, avatar: str, name: str, starred: bool
) -> None:
    canvas.panel(plate, SEAT_COLOURS[colour], INSET, radius=30)
    canvas.sprite(avatar, (plate.x + 40, plate.centery - 2), 72)
    canvas.dot((plate.x + 100, plate.centery - 2), 21, CREAM)
    canvas.sprite(seat_shape(colour), (plate.x + 100, plate.centery - 2), 34)
    place = FRect(plate.x + 128, plate.y + 8, plate.w - 262, 46)
    canvas.text(name, place, BODY, WHITE, outline=INK, align="left")
    canvas.well(FRect(plate.right - 128, plate.y + 8, 120, 47), DARK_PLUM, radius=23)
    if starred:
        canvas.sprite("icons/star", (plate.right - 103, plate.centery - 4), 54)


def _paint_glasses(canvas: Canvas, colours: tuple[str, ...], area: FRect) -> None:
    width = area.h * 0.6 // 1
    for colour, at in zip(colours, row_places(area, len(colours), width), strict=True):
        canvas.sprite("bar/glass", at, width, tint=colour)
