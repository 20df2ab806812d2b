"""A seat's part of the counter: its character, its blenders, and its name and stars."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.blend_off.rules.view import Station, View
from game.blend_off.scene.orders.fruit_art import row_places, smoothie_colour
from game.blend_off.scene.station.character import SeatCharacter
from game.blend_off.scene.station.jar import Jar, bases_of, paint_bases
from game.blend_off.scene.station.plate import draw_sign, score_place, sign_in, warm_sign
from game.blend_off.scene.station.rays import Rays
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.layout import Layout, StationPlan
from game.blend_off.scene.tables.part import TablePart
from game.core.match import ticks
from game.core.text import Words, tr
from game.stage.cast.head import Mess
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BLEED,
    CREAM,
    DARK_PLUM,
    DARK_WOOD,
    SEAT_COLOURS,
    SMALL,
    THIN,
    TILE,
    WHITE,
    Point,
    box,
)
from game.stage.table import Player

_NOTE = ticks(1.3)
_SHINE, _RAYS = ticks(0.8), 440
_STARS_FLOWN, _FLYING_STAR = 6, 72
_SHELF_HEIGHT = 165
_JOLT = (30,) * 6 + (-22,) * 3 + (14,) * 3 + (-6,) * 3
"""How far a blow shifts the station, tick by tick. It hangs there before it springs back."""


class StationDisplay(TablePart):
    def __init__(
        self, index: int, player: Player, layout: Layout, view: View, fx: BlendEffects
    ) -> None:
        self.index, self.player, self._fx = index, player, fx
        self.plan = plan = layout.stations[index]
        self._bases = bases_of(plan.jars)
        self.colour = SEAT_COLOURS[player.seat.colour]
        self.state: Station = view.seats[index]
        self.jars = [
            Jar(jar, self.colour, blender, fx)
            for jar, blender in zip(plan.jars, self.state.blenders, strict=True)
        ]
        self.character = SeatCharacter(player, plan.feet, plan.stature, fx)
        if plan.ledge:
            self.character.seen = FRect(BLEED.topleft, (BLEED.w, plan.ledge.y - BLEED.y))
        self.leading = False
        self.on_show = False
        """Whether its character has stepped into the spotlight."""
        self.lit = False
        """Whether a ceremony draws its character, over the dimmed room."""
        self.plate_covered = False
        """Whether a tip stands in place of its name."""
        self.fruit_source: Point | None = None
        """Where the fruit that it takes sets out from, if not the crates."""
        self.score_goal: Point | None = None
        """Where the stars that it wins fly, if they are the team's."""
        self.star_size = _FLYING_STAR
        self.carrying: Callable[[Canvas], None] | None = None
        """Draws what its cook is serving, behind their paws and face."""
        self.captioned = False
        """Whether the word for a blow lies across its ledge."""
        self._heaving = False
        self._served: tuple[str, ...] = ()
        self._stars_in_flight = 0
        self._score_age = self._note_age = self._jolt_age = self._shine_age = _NOTE
        self._note: Words = ""

    @property
    def noting(self) -> bool:
        if self._note_age >= _NOTE or not self._note:
            return False
        return not (self.state.out or self.state.frozen or self.player.child)

    @property
    def sign(self) -> FRect:
        name, large = self.player.seat.name, self._fx.large_text
        return sign_in(self.plan.plate, name, scored=not self.score_goal, large=large)

    @property
    def stars_shown(self) -> int:
        return self.state.stars - self._stars_in_flight

    @property
    def shake(self) -> float:
        return _JOLT[self._jolt_age] if self._jolt_age < len(_JOLT) and not self._fx.calm else 0

    def follow(self, view: View) -> None:
        state = self.state = view.seats[self.index]
        self._served = tuple(smoothie_colour(order.recipe) for order in state.filled)
        rivals = [other.stars for other in view.seats if other is not state]
        self.leading = not (view.laps or view.shift) and state.stars > max(
            rivals, default=state.stars
        )
        self.character.follow(state)
        for side, (jar, blender) in enumerate(zip(self.jars, state.blenders, strict=True)):
            if blender.stale and not jar.blender.stale and self.player.device:
                gone = blender.fruit == jar.blender.fruit
                self.note(tr("That order has gone") if gone else tr("Fits no order"))
            jar.blender = blender
            blunders = blender.blunder, state.faulty_blend
            jar.smoking = any(b and b.side == side and b.smoking for b in blunders)

    def move(self, plan: StationPlan) -> None:
        """To another place and size, with the fruit that it holds."""
        self.plan, self._bases = plan, bases_of(plan.jars)
        self.jars = [
            Jar(jar, self.colour, blender, self._fx)
            for jar, blender in zip(plan.jars, self.state.blenders, strict=True)
        ]
        self.character.stand(plan.feet, plan.stature)

    def rumble(self, low: float, high: float, seconds: float) -> None:
        if self.player.device:
            self.player.device.rumble(low, high, seconds)

    def note(self, text: Words) -> bool:
        """Returns whether it is news. What is showing already is not said again."""
        if self._note == text and self._note_age < _NOTE:
            return False
        self._note, self._note_age = text, 0
        return True

    def jolt(self, mess: Mess) -> None:
        self._jolt_age = 0
        self.character.suffer(mess)
        self.rumble(0.9, 0.4, 0.3)

    def rattle(self) -> None:
        """A blow has landed on someone else."""
        for jar in self.jars:
            jar.jump()

    def shine(self) -> None:
        """Its light flares behind it."""
        self._shine_age = 0

    def owe(self, stars: int) -> None:
        """The rules have counted them, but the score waits for `pay`."""
        self._stars_in_flight += stars
        if not stars:
            self._score_age = 0

    @property
    def owed(self) -> bool:
        return self._stars_in_flight > 0

    def pay(self, stars: int, start: Point) -> None:
        """The score counts each star as it arrives."""
        flown, goal = min(stars, _STARS_FLOWN), self.score_goal or score_place(self.sign)
        for index in range(flown):
            arrive = partial(self._count, 1 + (stars - flown) * (index == 0))
            self._fx.fly(
                "icons/star", self.star_size, start, goal, 0.45, wait=0.06 * index, arrive=arrive
            )

    def _count(self, stars: int) -> None:
        self._stars_in_flight -= stars
        self._score_age = 0
        self._fx.play("star", self.plan.plate.center, 0.7)
        self._fx.sparkle(self.score_goal or score_place(self.sign), 2)

    def update(self) -> None:
        self._note_age += 1
        self._score_age += 1
        self._jolt_age += 1
        self._shine_age += 1
        grip = None
        for jar in self.jars:
            jar.update()
            grip = jar.grip or grip
            if at := jar.incoming:
                self.character.aim(at)
        if (grip or self._heaving) and not self.carrying:
            self.character.hold(grip)
        self._heaving = grip is not None
        self.character.update()

    def _shelves(self) -> list[FRect]:
        return [
            FRect(area.x, area.bottom - _SHELF_HEIGHT * (row + 1), area.w, _SHELF_HEIGHT)
            for row in range(3)
            for area in self.plan.shelves
            if area.h >= _SHELF_HEIGHT * (row + 1)
        ]

    def warm(self, canvas: Canvas) -> None:
        if self.index == 0:
            self.jars[0].warm_fruit(canvas)
        for jar in self.jars:
            jar.warm(canvas)
        self.character.warm(canvas)
        self._draw_rays(canvas)
        canvas.sprite("icons/star", (0, 0), self.star_size)
        if self.plan.rays and not self.score_goal:
            warm_sign(canvas, self.plan.plate, self.player.seat)

    def draw_furniture(self, canvas: Canvas) -> None:
        plan = self.plan
        canvas.cached(paint_bases, self._bases, self.colour)
        for shelf in self._shelves() if plan.shelves else ():
            canvas.cached(_paint_shelf, shelf)

    def draw_under(self, canvas: Canvas) -> None:
        if self._shine_age < _SHINE and not self._fx.calm:
            with canvas.clipped(self.character.seen):
                self._draw_rays(canvas)

    def draw(self, canvas: Canvas) -> None:
        shake = self.shake
        for jar in self.jars:
            jar.draw(canvas, shake)
        if self.carrying:
            self.carrying(canvas)
        if not (self.on_show or self.lit):
            self.character.draw(canvas, shake)
            self.character.draw_fingers(canvas)
        for index, shelf in enumerate(shelves := self._shelves() if self.plan.shelves else ()):
            if colours := self._served[index :: len(shelves)]:
                canvas.cached(_paint_glasses, colours, shelf.inflate(-10, -24))

    def _draw_rays(self, canvas: Canvas) -> None:
        if self.plan.rays:
            canvas.sprite(Rays(), self.plan.rays, _RAYS)

    def draw_plate(self, canvas: Canvas) -> None:
        if self.plate_covered:
            return
        stars = None if self.score_goal else self.stars_shown
        leading = self.leading and not self._stars_in_flight
        popping = self._score_age < 4 and not self._fx.calm
        draw_sign(
            canvas, self.plan.plate, self.player.seat, stars, leading=leading, popping=popping
        )

    def draw_over(self, canvas: Canvas) -> None:
        for jar in self.jars:
            jar.draw_flying(canvas)
        if self.noting:
            zoom, fade = 1 if self._fx.calm else pop(self._note_age), (_NOTE - self._note_age) / 8
            widest = self.plan.area.w - 20
            canvas.cached(_paint_note, self._note, widest, at=self.plan.note, zoom=zoom, alpha=fade)


def _paint_note(canvas: Canvas, note: Words, widest: float) -> None:
    area = box((0, 0), min(widest, round(text_width(note, SMALL) * 1.2) + 30), 52)
    canvas.panel(area, DARK_PLUM, THIN, radius=26, edge=CREAM)
    canvas.text(note, area.inflate(-24, -8), SMALL, WHITE)


def _paint_shelf(canvas: Canvas, shelf: FRect) -> None:
    canvas.sprite("fx/shadow", (shelf.centerx, shelf.bottom + 50), shelf.w * 1.1, 44)
    for x in (shelf.left + 30, shelf.right - 54):
        canvas.panel(FRect(x, shelf.bottom - 6, 24, 60), DARK_WOOD, TILE, radius=6)
    canvas.panel(
        FRect(shelf.x, shelf.bottom - 16, shelf.w, 20), DARK_WOOD, TILE, radius=8, shadow=6
    )


def _paint_glasses(canvas: Canvas, colours: tuple[str, ...], area: FRect) -> None:
    width = area.h * 0.6 // 1
    for colour, at in zip(colours, row_places(area, len(colours), width), strict=True):
        canvas.sprite("bar/glass", at, width, tint=colour)
