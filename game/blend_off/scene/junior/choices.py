"""Where each choice lies, and the hand that points at one. None needs reading."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules.advice import hints
from game.blend_off.rules.fruit import Fruit
from game.blend_off.rules.view import View
from game.blend_off.scene.controls.keycaps import Chip, Keycaps, draw_chip
from game.blend_off.scene.dice.wheel_art import draw_lob, draw_sights
from game.blend_off.scene.junior import layout
from game.blend_off.scene.junior.controls import (
    AGAIN,
    KEEP,
    WILD,
    JuniorChoice,
    JuniorControls,
    choice_for,
    dice_for,
    picture_of,
)
from game.blend_off.scene.junior.dice import BigTray
from game.blend_off.scene.junior.layout import TRAY
from game.blend_off.scene.orders.fruit_art import CHEESE, CHEESE_COLOUR
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.layout import JarPlan
from game.core.match import ticks
from game.core.text import Words
from game.input.buttons import Button, Glyph
from game.input.device import Device
from game.stage.cast.head import Head
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    CHIP,
    GOLD,
    LARGE,
    LEAF,
    PAPER,
    SCREEN,
    SMALL,
    TILE,
    WHITE,
    Point,
    box,
    columns,
)
from game.stage.motion.easing import Spring, wave
from game.stage.table import Player
from game.stage.ui.presence import swelling
from game.stage.ui.prompts import draw_glyph, glyph_width

_HAND, _GLYPH_SIZE = 104, 1.4
_REFUSAL, _HESITATION, _LANDING = ticks(0.6), ticks(3), ticks(0.3)
_BUTTONS = {
    "dump": layout.DUMP, "pour": layout.POUR, "again": layout.AGAIN, "keep": layout.DONE,
    "done": layout.DONE,
}  # fmt: skip
_BLEND, _HELD, _OVER_JAR = 128, 120, 32
_FRUIT_ROW = box((TRAY.centerx, TRAY.centery), 900, 180)


class Choices:
    def __init__(
        self,
        view: View,
        controls: JuniorControls,
        tray: BigTray,
        stations: Sequence[StationDisplay],
        fx: BlendEffects,
    ) -> None:
        self._controls, self._tray, self._stations, self._fx = controls, tray, stations, fx
        self.view = view
        self._keycaps = Keycaps()
        self._hand = Spring(TRAY.centerx, 600, 40), Spring(TRAY.bottom, 600, 40)
        self._refused = self._rested = 0
        self._filling = 0
        """The next fruit is not shown over a blender until the last has landed in it."""
        self._pointed: JuniorChoice | None = None
        self._sides: dict[Fruit, tuple[int, ...]] = {}
        self._ages: dict[JuniorChoice, int] = {}
        """The ticks for which each choice has been on show."""

    def follow(self, view: View) -> None:
        self.view, self._sides = view, {}

    def _fitting(self, fruit: Fruit) -> tuple[int, ...]:
        if fruit not in self._sides:
            assert self.view.turn
            self._sides[fruit] = hints.fitting_sides(self.view, self.view.turn.seat, fruit)
        return self._sides[fruit]

    def _is_useless(self, choice: JuniorChoice) -> bool:
        return choice.fruit is not None and not self._fitting(choice.fruit)

    @property
    def pointed_at(self) -> Point:
        return self._hand[0].target, self._hand[1].target

    @property
    def take(self) -> tuple[int, Fruit] | None:
        """The side and the fruit of the take that the hand is on the way to."""
        cursor, held = self._controls.cursor, self._controls.held
        if cursor is None or held is None or held.fruit is None:
            return None
        sides = cursor.jar[1:] if cursor.kind == "jar" else self._fitting(held.fruit)
        return (sides[0], held.fruit) if sides else None

    def place_of(self, choice: JuniorChoice) -> FRect:
        turn, controls, tray = self.view.turn, self._controls, self._tray
        assert turn
        if choice.kind in _BUTTONS:
            return _BUTTONS[choice.kind]
        if choice.kind == "die":
            return tray.area_of([choice.die])
        if choice.kind == "jar":
            return self._stations[choice.jar[0]].jars[choice.jar[1]].plan.area
        if choice.kind == "blend":
            ready = [blender.match is not None for blender in self.view.seats[turn.seat].blenders]
            x, y = self._stations[turn.seat].jars[ready.index(max(ready))].plan.base
            return box((x + (164 if x > TRAY.centerx else -164), y - 16), _BLEND, _BLEND)
        if controls.asking == WILD and choice in controls.open:
            return columns(_FRUIT_ROW, len(controls.open), widest=180)[controls.open.index(choice)]
        if dice := dice_for(turn, choice):
            return tray.area_of(tray.group_of(dice[-1] if choice == WILD else dice[0]))
        return TRAY

    def refuse(self) -> None:
        """For someone who cannot read why."""
        self._refused = _REFUSAL

    def update(self, device: Device | None, *, shown: bool) -> None:
        showing = self._controls.open if shown else ()
        self._ages = {choice: self._ages.get(choice, -1) + 1 for choice in showing}
        self._refused = max(0, self._refused - 1)
        falling = any(jar.awaiting for station in self._stations for jar in station.jars)
        self._filling = _LANDING if falling else max(0, self._filling - 1)
        cursor = self._controls.cursor if device else None
        self._rested = self._rested + 1 if cursor == self._pointed else 0
        self._pointed = cursor
        if cursor is None:
            return
        self._keycaps.update()
        for spring, goal in zip(self._hand, self._tip(cursor), strict=True):
            spring.target = goal
            spring.value = goal if self._fx.calm else spring.value
            spring.update()

    def _tip(self, cursor: JuniorChoice) -> Point:
        place = self.place_of(cursor)
        if cursor.kind == "jar":
            return place.centerx, place.bottom - place.h * 0.24
        if place.w > place.h or cursor.kind == "die":
            return place.centerx, TRAY.centery + 26
        return place.centerx + place.w * 0.1, place.bottom - place.h * 0.2

    def draw(self, canvas: Canvas) -> None:
        """Only the answers to the question that is being asked."""
        controls = self._controls
        advised = controls.shown_as(choice_for(controls.advised))
        for choice in controls.open:
            place, lit = self.place_of(choice), choice == controls.cursor
            zoom = 1 if self._fx.calm else swelling(self._ages.get(choice, 0))
            if choice.kind in (*_BUTTONS, "blend") or controls.asking == WILD:
                canvas.cached(
                    _paint_button, choice, place.w, lit, self._is_useless(choice),
                    self._coming() if choice.kind == "done" else None, at=place.center, zoom=zoom,
                )  # fmt: skip
            elif choice.kind == "cheese":
                canvas.cached(
                    _paint_button, choice, _HELD, lit, False, None, at=place.midtop, zoom=zoom
                )
            elif lit and self._is_useless(choice):
                canvas.sprite("icons/cross", (place.centerx, place.top + 34), 64)
            if choice == advised and len(controls.open) > 1:
                canvas.sprite("icons/star", (place.x + 20, place.y + 30), 56)

    def _coming(self) -> Head:
        assert self.view.turn
        seat = self._stations[(self.view.turn.seat + 1) % len(self._stations)].player.seat
        return Head(seat.avatar, seat.colour)

    def draw_hand(self, canvas: Canvas, player: Player, device: Device) -> None:
        controls, bob = self._controls, round(6 * wave(self._fx.sway, 0.7))
        if (cursor := controls.cursor) is None or (held := controls.held) is None:
            return
        for jar in controls.open if cursor.kind == "jar" else ():
            plan = self._stations[jar.jar[0]].jars[jar.jar[1]].plan
            x, y = plan.top
            if jar == cursor and held.kind == "cheese":
                self._draw_aim(canvas, held, plan)
            elif jar == cursor:
                canvas.cached(_paint_coming, picture_of(held)[0], at=(x, y - _OVER_JAR + bob))
            else:
                canvas.sprite("icons/arrow", (x, y - 14), 64, tint=PAPER, angle=90)
        if cursor.fruit and (take := self.take) and not self._filling:
            assert self.view.turn
            x, y = self._stations[self.view.turn.seat].jars[take[0]].plan.top
            canvas.cached(_paint_coming, picture_of(cursor)[0], at=(x, y - _OVER_JAR))
        for choice in () if player.child else controls.open:
            if choice != cursor and (place := _BUTTONS.get(choice.kind)):
                at = place.centerx, place.centery + 74
                canvas.cached(_paint_label, picture_of(choice)[1], at=at)
        x, y = self._hand[0].value, self._hand[1].value
        if (cursor.kind, held.kind) != ("jar", "cheese"):
            canvas.sprite("blend-off/hand", (x + _HAND * 0.12, y + _HAND * 0.46 + bob), _HAND)
        shown = held if cursor.kind == "jar" else cursor
        picture, word = ("icons/again", "") if cursor.kind == "die" else picture_of(shown)
        (glyph,) = self._keycaps.of(device, (Button.SOUTH,))
        canvas.cached(_paint_prompt, glyph, "" if player.child else word, picture, at=layout.PROMPT)
        if self._rested > _HESITATION:
            self._draw_other_keys(canvas, device)
        if self._refused:
            canvas.sprite("icons/cross", (x, y - 20), 110)

    def _draw_aim(self, canvas: Canvas, cheese: JuniorChoice, target: JarPlan) -> None:
        """The sights stand in for the hand, which would cover a small blender."""
        start = self.place_of(cheese).center
        draw_lob(canvas, start, target.top)
        draw_sights(canvas, target.centre, target.scale * 1.3, CHEESE_COLOUR)
        canvas.sprite(CHEESE, start, 150)

    def _draw_other_keys(self, canvas: Canvas, device: Device) -> None:
        """One button is enough, so these wait until someone seems to want another."""
        if len(self._controls.open) > 1:
            keys = self._keycaps.of(device, (Button.LEFT, Button.RIGHT))
            draw_chip(canvas, Chip(keys, "", "blend-off/hand"), (1250, 1040), SCREEN)
        if self._controls.asking not in (None, AGAIN):
            keys = self._keycaps.of(device, (Button.EAST,))
            draw_chip(canvas, Chip(keys, "", "icons/cross"), (1420, 1040), SCREEN)


def _paint_coming(canvas: Canvas, picture: str) -> None:
    """Over the blender that it would go into."""
    canvas.sprite("icons/arrow", (0, 38), 36, tint=GOLD, angle=90)
    canvas.panel(box((0, -10), 84, 84), WHITE, CHIP, radius=42)
    canvas.sprite(picture, (0, -10), 64)


def _paint_label(canvas: Canvas, word: Words) -> None:
    label = box((0, 0), min(168, text_width(word, SMALL) + 32), 40)
    canvas.panel(label, PAPER, CHIP, radius=20)
    canvas.text(word, label.inflate(-12, 0), SMALL)


def _paint_prompt(canvas: Canvas, glyph: Glyph, word: Words, picture: str) -> None:
    """The one button, and what it would do."""
    key, words = glyph_width(glyph) * _GLYPH_SIZE, min(220, text_width(word, LARGE))
    pill = box((0, 0), key + words + 108 + 10 * bool(word), 76)
    canvas.panel(pill, PAPER, CHIP, radius=38)
    draw_glyph(canvas, glyph, (pill.x + 16 + key / 2, 0), size=_GLYPH_SIZE)
    canvas.text(word, FRect(pill.x + key + 20, -30, words + 16, 60), LARGE)
    canvas.sprite(picture, (pill.right - 48, 0), 60, tint=LEAF)


def _paint_button(
    canvas: Canvas, choice: JuniorChoice, size: float, lit: bool, useless: bool, coming: Head | None
) -> None:
    """Round, so that none is taken for a die. Done shows whose turn comes next."""
    side, picture = size - (10 if lit else 26), picture_of(choice)[0]
    canvas.sprite("fx/shadow", (0, side * 0.44), side, side * 0.3)
    if lit:
        canvas.dot((0, 0), size / 2 + 3, WHITE)
    canvas.panel(box((0, 0), side, side), GOLD if lit else PAPER, TILE, radius=size)
    width = side * 0.7 // 1
    if coming:
        canvas.sprite(coming, (-side * 0.06, -6), side * 0.8 // 1)
        canvas.sprite(picture, (side * 0.42, side * 0.16), width * 0.72, tint=LEAF)
    else:
        canvas.sprite(picture, (0, -3), width, tint=LEAF if choice == KEEP else None)
    if useless:
        canvas.sprite("icons/cross", (side * 0.34, -side * 0.34), 48)
