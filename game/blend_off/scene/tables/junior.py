"""Junior's table: one tray of four dice, and a row of big pictures to choose from."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.advice import hints
from game.blend_off.rules.fruit import FRUITS, Fruit, Recipe
from game.blend_off.rules.pairs import DICE
from game.blend_off.rules.terms import Terms
from game.blend_off.rules.view import Turn, View
from game.blend_off.scene.controls.junior_controls import (
    JuniorChoice,
    JuniorControls,
    Kind,
    choice_for,
    choices,
)
from game.blend_off.scene.controls.junior_phone_page import junior_page
from game.blend_off.scene.controls.keycaps import Chip, Keycaps, draw_chip, draw_glyphs
from game.blend_off.scene.dice.tray import Tray
from game.blend_off.scene.orders.fruit_art import CHEESE, art
from game.blend_off.scene.orders.signs import draw_expiry
from game.blend_off.scene.station.glow import draw_glow
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import pop
from game.blend_off.scene.tables.junior_layout import (
    JUNIOR_CHOICES,
    JUNIOR_DIE,
    JUNIOR_TRAY,
    lay_out_junior,
)
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    INSET,
    LEAF,
    PAPER,
    SMALL,
    WOOD,
    Point,
    box,
    columns,
    mix,
    shade,
)
from game.stage.motion.easing import Spring, between, wave
from game.stage.page import Page
from game.stage.scene import Stage
from game.stage.table import Player

_PICTURES: dict[Kind, tuple[str, Words]] = {
    "roll": ("icons/die", tr("Roll")),
    "again": ("icons/again", tr("Again")),
    "cheese": (CHEESE, tr("Throw")),
    "blend": ("icons/blend", tr("Blend!")),
    "pour": ("icons/pour", tr("Pour")),
    "dump": ("icons/bin", tr("Dump")),
    "done": ("icons/arrow", tr("Done")),
}
_WHO = FRect(JUNIOR_CHOICES.x + 10, JUNIOR_CHOICES.y, 270, JUNIOR_CHOICES.h)
_BUTTONS = FRect(_WHO.right, JUNIOR_CHOICES.y + 18, JUNIOR_CHOICES.w - 296, 160)
_WARN_ROUNDS = 3


class JuniorTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, lay_out_junior(match.view(0)))
        self._hinted = ["hint" in player.seat.assists for player in players]
        self.controls = JuniorControls(self._hinted)
        self.tray = Tray(JUNIOR_TRAY, JUNIOR_DIE, self.turn.dice or FRUITS[:DICE], self.fx)
        self._keycaps = Keycaps()
        self._hand = Spring(_BUTTONS.centerx, 600, 40), Spring(_BUTTONS.bottom, 600, 40)
        self._buttons: dict[JuniorChoice, FRect] = {}
        self._fitting: set[Fruit] = set()
        self._flick: Point | None = None
        self._turn_age = self._pick_age = 0
        self._throw(self.turn.dice, self.turn.tumbling, self.turn.rolled, self.turn.lands)
        self._follow()

    @property
    def turn(self) -> Turn:
        assert self.view.turn
        return self.view.turn

    @property
    def _device(self) -> Device | None:
        return self.players[self.turn.seat].device

    def place_of(self, choice: JuniorChoice) -> FRect:
        if choice.kind == "die":
            return box(self.tray.places[choice.die], 140, 150)
        if choice.kind == "jar":
            return self.stations[choice.jar[0]].jars[choice.jar[1]].plan.area
        return self._buttons[choice]

    def moves(self) -> list[tuple[int, Move]]:
        device, controls = self._device, self.controls
        if device is None:
            return []
        controls.follow(self.view)
        before = controls.cursor, controls.aiming, len(controls.marks)
        move = controls.read(device) or self._read_mouse()
        self._flick = device.flick
        if (controls.aiming, len(controls.marks)) != before[1:]:
            self._pick_age = 0
            self.fx.play("confirm", JUNIOR_CHOICES.center, 0.7)
        elif controls.cursor != before[0]:
            self.fx.play("wheel", JUNIOR_CHOICES.center)
        return [(self.turn.seat, move)] if move else []

    def page(self, seat: int) -> Page:
        return junior_page(self.view, seat, [player.seat for player in self.players], self.controls)

    def _read_mouse(self) -> Move | None:
        mouse, controls = self.stage.devices.mouse, self.controls
        if mouse.right_clicked:
            controls.back()
        if mouse.moved or mouse.clicked:
            for choice in (*controls.jars, *controls.row):
                if self.place_of(choice).collidepoint(self.stage.pointer):
                    if mouse.clicked:
                        return controls.pick(choice)
                    controls.cursor = choice if choice in controls.open else controls.cursor
        return None

    def _follow(self) -> None:
        super()._follow()
        view, turn = self.view, self.turn
        row = [choice for choice in choices(view, turn) if choice.kind != "die"]
        self._buttons = dict(zip(row, columns(_BUTTONS, len(row), 10, widest=170), strict=True))
        self._fitting = {f for f in turn.pairs if hints.fitting_sides(view, turn.seat, f)}
        if self._device:
            self.controls.follow(view)

    def _throw(self, faces: Recipe, dice: Sequence[int], rolled: int, lands: int) -> None:
        for die in dice:
            self.tray.throw(
                die, faces[die], lands - rolled, self._flick, self.match.tick - rolled - 1
            )

    def _answer(self, event: Event) -> None:
        match event:
            case ev.TurnBegan(seat):
                self._turn_age = 0
                self.stations[seat].rumble(0.2, 0.6, 0.2)
                self.fx.play("turn", self.stations[seat].plan.note)
            case ev.DiceRolled(_, faces, thrown, lands):
                self._throw(faces, thrown, self.match.tick - 1, lands)
                self.kevin.react("fetch")
                self.fx.play("throw", JUNIOR_TRAY.center)
            case ev.DiceLanded(seat, faces):
                paired = "any" in faces or len(set(faces)) < DICE
                self.kevin.react("happy" if paired else "confused")
                self.stations[seat].rumble(0.3, 0, 0.08)
                self.fx.play("wild" if paired else "land", JUNIOR_TRAY.center)
            case ev.Took(dice=dice):
                for die in dice:
                    self.fx.sparkle(self.tray.places[die], 4)
                super()._answer(event)
            case _:
                super()._answer(event)

    def update(self) -> None:
        super().update()
        self.tray.update()
        self._keycaps.update()
        self._turn_age += 1
        self._pick_age += 1
        cursor = self.controls.cursor
        if self._device and cursor and (cursor in self._buttons or cursor.kind in ("die", "jar")):
            place = self.place_of(cursor)
            below = place.bottom - 50 if cursor.kind == "jar" else place.bottom
            self._hand[0].target, self._hand[1].target = place.centerx, below
        for spring in self._hand:
            spring.update()

    def warm(self, canvas: Canvas) -> None:
        super().warm(canvas)
        terms = Terms(self.match.setup)
        self.tray.warm(canvas, terms.ticks(terms.timings.junior_roll))

    def _draw_furniture(self, canvas: Canvas) -> None:
        super()._draw_furniture(canvas)
        canvas.cached(_paint_tray, self.tray.felt)

    def _draw_plate(self, canvas: Canvas, station: StationDisplay) -> None:
        if station.index == self.turn.seat and self.view.phase == "play":
            glow = station.plan.plate.inflate(18, 16)
            draw_glow(canvas, glow, 42)
        station.draw_plate(canvas)

    def _draw_play(self, canvas: Canvas) -> None:
        super()._draw_play(canvas)
        turn, controls, device = self.turn, self.controls, self._device
        cursor = controls.cursor if device else None
        held = (controls.aiming or cursor) if device else None
        self._draw_dice(canvas, held)
        self._draw_who(canvas)
        advised = choice_for(controls.advised) if device else None
        for choice, place in self._buttons.items():
            fits = choice.fruit is None or choice.fruit in self._fitting
            at = place.centerx, place.centery - 6 * (choice == held)
            dimmed = controls.aiming not in (None, choice) or not device
            area, lit, alpha = box((0, 0), *place.size), choice == held, 0.55 if dimmed else 1
            canvas.cached(_paint_button, choice, area, lit, fits, at=at, alpha=alpha)
            if choice == advised:
                canvas.sprite("icons/star", (place.x + 18, place.y + 8), 52)
        if turn.rounds_left is not None and turn.rounds_left <= _WARN_ROUNDS and self.view.orders:
            oldest = min(self.view.orders, key=lambda order: order.id)
            draw_expiry(canvas, self.layout.tickets[oldest.slot], turn.rounds_left)
        if device and cursor:
            self._draw_pointer(canvas, device, cursor)

    def _draw_dice(self, canvas: Canvas, held: JuniorChoice | None) -> None:
        turn, lit = self.turn, tuple[int, ...]()
        if held and held.fruit:
            lit = turn.pairs.get(held.fruit, ())
        elif held and held.kind in ("die", "cheese"):
            lit = (held.die,) if held.kind == "die" else turn.cheese or ()
        for die in lit:
            canvas.panel(box(self.tray.places[die], 148, 164), GOLD, radius=30, style=CHIP)
        self.tray.draw(canvas, spent=turn.used)
        for die in self.controls.marks if self._device else ():
            x, y = self.tray.places[die]
            canvas.well(box((x + 36, y - 62), 62, 62), PAPER, radius=31)
            canvas.sprite("icons/again", (x + 36, y - 62), 58)

    def _draw_who(self, canvas: Canvas) -> None:
        station = self.stations[self.turn.seat]
        canvas.panel(JUNIOR_CHOICES, mix(station.colour, CREAM, 0.4), radius=30, style=INSET)
        avatar, zoom = station.player.seat.avatar, pop(self._turn_age)
        device = self._device
        steering = device and (self.controls.aiming or len(self.controls.row) > 1)
        canvas.sprite(avatar, (_WHO.centerx - 68 * bool(steering), _WHO.y + 66), 112, zoom=zoom)
        if self.view.phase != "over":
            label = FRect(_WHO.x + 6, _WHO.y + 122, _WHO.w - 20, 82)
            canvas.well(label, PAPER)
            canvas.text(
                tr("{name}'s turn", name=station.player.seat.name), label.inflate(-16, -6), BODY + 4
            )
        place = box((_WHO.centerx + 58, _WHO.y + 66), 136, 56)
        if device and self.controls.aiming:
            back = Chip(self._keycaps.of(device, (Button.EAST,)), tr("Back"))
            draw_chip(canvas, back, place.center, _WHO)
        elif device and len(self.controls.row) > 1:
            draw_glyphs(canvas, self._keycaps.of(device, (Button.LEFT, Button.RIGHT)), place.center)

    def _draw_pointer(self, canvas: Canvas, device: Device, cursor: JuniorChoice) -> None:
        controls, bob = self.controls, 5 * wave(self.stage.sway, 0.7)
        if aiming := controls.aiming:
            for jar in controls.jars:
                mouth = self.stations[jar.jar[0]].jars[jar.jar[1]].plan.mouth
                if jar == cursor:
                    at = mouth[0], mouth[1] + 10 + bob
                    canvas.panel(box(at, 96, 96), GOLD, radius=48, style=CHIP)
                    canvas.sprite(_picture(aiming)[0], at, 76, zoom=pop(self._pick_age))
                else:
                    canvas.sprite("icons/arrow", mouth, 52, tint=PAPER, angle=90)
        x, y = self._hand[0].value, self._hand[1].value
        canvas.sprite("blend-off/hand", (x + 2, y + 14 + bob), 72)
        draw_glyphs(canvas, self._keycaps.of(device, (Button.SOUTH,)), (x + 62, y + 12))


def _picture(choice: JuniorChoice) -> tuple[str, Words]:
    return (art(choice.fruit), tr("Take")) if choice.fruit else _PICTURES[choice.kind]


def _paint_button(canvas: Canvas, choice: JuniorChoice, area: FRect, lit: bool, fits: bool) -> None:
    picture, label = _picture(choice)
    canvas.panel(area, GOLD if lit else PAPER, radius=24, style=INSET)
    canvas.sprite(picture, (0, area.y + 58), min(98, area.w - 12), tint=LEAF)
    canvas.text(label, FRect(area.x + 5, area.bottom - 54, area.w - 10, 36), SMALL, INK)
    if not fits:
        canvas.sprite("icons/cross", (area.right - 28, area.y + 84), 44)


def _paint_tray(canvas: Canvas, felt: FRect) -> None:
    canvas.panel(JUNIOR_TRAY, WOOD, INSET, radius=30)
    canvas.panel(felt, shade(DARK_TEAL), CHIP, radius=16)
    canvas.well(FRect(felt.x + 10, felt.y + 14, felt.w - 14, felt.h - 18), DARK_TEAL, radius=12)
    for corner in (felt.topleft, felt.topright, felt.bottomleft, felt.bottomright):
        stud = between(felt.center, corner, 1.025)
        canvas.dot(stud, 7, INK)
        canvas.dot(stud, 4, GOLD)
