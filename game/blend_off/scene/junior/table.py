"""Junior's table: the dice in the middle, and whoever's turn it is beside them."""

from collections.abc import Sequence

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import FRUITS, Recipe, lacking
from game.blend_off.rules.pairs import DICE
from game.blend_off.rules.view import Turn, View
from game.blend_off.scene.controls.drag import Drag
from game.blend_off.scene.dice.tray import paint_tray
from game.blend_off.scene.junior.choices import ChoiceRow
from game.blend_off.scene.junior.controls import JuniorChoice, JuniorControls, dice_groups
from game.blend_off.scene.junior.dice import BigTray
from game.blend_off.scene.junior.layout import CHOICES, TRAY, lay_out_junior, station_plans
from game.blend_off.scene.junior.phone_page import junior_page
from game.blend_off.scene.junior.picnic import Doily, Guest, paint_doilies, paint_drinks
from game.blend_off.scene.orders.fruit_art import in_order, smoothie_colour
from game.blend_off.scene.orders.signs import draw_expiry
from game.blend_off.scene.orders.tickets import recipe_plot
from game.blend_off.scene.orders.ticks import paint_ticks
from game.blend_off.scene.tables import shouts
from game.blend_off.scene.tables.serving import Recipient
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match, Refusal, ticks
from game.core.text import tr
from game.input.device import Device
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CHIP, GOLD, PAPER, THIN, WHITE, Point, box
from game.stage.page import Page
from game.stage.scene import Stage
from game.stage.table import Player

_WARN_ROUNDS = 3
_CALL, _SERVE = ticks(0.9), ticks(1.1)
_CALL_AREA = box(TRAY.center, 880, 180)
_LINGERS: dict[type[Event], int] = {
    ev.Took: ticks(0.5),
    ev.Poured: ticks(0.5),
    ev.Blended: ticks(2.2),
    ev.CheeseThrown: ticks(1.1),
}
"""How long a seat keeps the rug after each, so that it is seen to its end."""


class JuniorTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, lay_out_junior(match.view(0)))
        self.controls = JuniorControls(["hint" in player.seat.assists for player in players])
        self.tray = BigTray(self.turn.dice or FRUITS[:DICE], self.fx)
        self.choices = ChoiceRow(self.controls, self.tray, self.stations, self.fx)
        self.on_rug = self.turn.seat
        self._felt = players[self.on_rug].seat.colour
        self._lingering = self._serving = 0
        self._on_rug_for = _CALL
        self.guest = Guest()
        self._drinks = self._served_by(self.on_rug)
        self._drag = Drag(TRAY)
        self._flick: Point | None = None
        self._groups: list[tuple[int, ...]] = []
        self._arranged: object = None
        self._ticked: list[tuple[int, Recipe, Recipe]] = []
        self._throw(self.turn.dice, self.turn.tumbling, self.turn.rolled, self.turn.lands)
        self._follow()

    @property
    def turn(self) -> Turn:
        assert self.view.turn
        return self.view.turn

    @property
    def _device(self) -> Device | None:
        return self.players[self.turn.seat].device

    @property
    def holding(self) -> bool:
        return self.on_rug != self.turn.seat

    def moves(self) -> list[tuple[int, Move]]:
        device, controls = self._device, self.controls
        self._flick = None
        if device is None:
            return []
        controls.follow(self.view)
        before = controls.cursor, controls.aiming, len(controls.marks)
        self._flick = next((tap.flick for tap in device.taps if tap.flick), device.flick)
        move = controls.read(device) or self._read_mouse()
        if (controls.aiming, len(controls.marks)) != before[1:]:
            self.fx.play("confirm", CHOICES.center, 0.7)
        elif controls.cursor != before[0]:
            self.fx.play("wheel", CHOICES.center)
        return [(self.turn.seat, move)] if move else []

    def page(self, seat: int) -> Page:
        return junior_page(self.view, seat, [player.seat for player in self.players], self.controls)

    def _read_mouse(self) -> Move | None:
        """In the tray a click counts when it is let go, since it may be the start of a throw."""
        mouse, controls, drag = self.stage.devices.mouse, self.controls, self._drag
        drag.update(mouse, self.stage.pointer)
        if mouse.right_clicked:
            controls.back()
        if drag.flick or (drag.released and not self.turn.dice):
            self._flick = drag.flick
            return controls.throw()
        picked = drag.released or (mouse.clicked and not drag.line)
        if mouse.moved or picked:
            for choice in (*controls.jars, *controls.row):
                if self.choices.place_of(choice).collidepoint(self.stage.pointer):
                    if picked:
                        return controls.pick(choice)
                    controls.cursor = choice if choice in controls.open else controls.cursor
        return None

    def _follow(self) -> None:
        super()._follow()
        station = self.view.seats[self.turn.seat]
        self._ticked = [
            (order.slot, in_order(order.recipe), min(gaps, key=len))
            for order in self.view.orders
            if (
                gaps := [
                    gap
                    for blender in station.blenders
                    if blender.fruit and (gap := lacking(blender.fruit, order.recipe)) is not None
                ]
            )
        ]
        self.choices.follow(self.view)
        if self._device:
            self.controls.follow(self.view)

    def _throw(self, faces: Recipe, dice: Sequence[int], rolled: int, lands: int) -> None:
        for die in dice:
            age = self.match.tick - rolled - 1
            self.tray.throw(die, faces[die], lands - rolled, self._flick, age)

    def _recipient(self, event: ev.Blended) -> Recipient:
        return Recipient(self.guest.glass, self._set_down)

    def _served_by(self, seat: int) -> tuple[str, ...]:
        return tuple(smoothie_colour(order.recipe) for order in self.view.seats[seat].filled)

    def _set_down(self, colour: str) -> None:
        self.guest.take(colour)
        self.fx.after(1, self._shelve)

    def _shelve(self) -> None:
        self._drinks = self._served_by(self.on_rug)

    def _change_places(self) -> None:
        self.on_rug = seat = self.turn.seat
        for station, plan in zip(self.stations, station_plans(self.view, seat), strict=True):
            if plan != station.plan:
                station.move(plan)
        playing, self._drinks = self.stations[seat], self._served_by(seat)
        self._on_rug_for = self._serving = 0
        self.tray.arrange([(die,) for die in range(DICE)])
        playing.character.act(Act.WAVE)
        playing.rumble(0.2, 0.6, 0.2)
        for jar in playing.jars:
            jar.bounce.kick(-420)
        self.fx.play("turn", playing.plan.feet)
        # With the stations, the tray would be too much to repaint in one frame.
        self.fx.after(0.1, self._change_felt)

    def _change_felt(self) -> None:
        self._felt = self.players[self.on_rug].seat.colour

    def _answer(self, event: Event) -> None:
        if self.holding:
            self._change_places()
        self._serving = _SERVE if isinstance(event, ev.Blended) else self._serving
        self._lingering = max(self._lingering, _LINGERS.get(type(event), 0))
        station = self.stations[self.turn.seat]
        match event:
            case ev.DiceRolled(_, faces, thrown, lands):
                self._serving, self._on_rug_for = 0, _CALL
                self._throw(faces, thrown, self.match.tick - 1, lands)
                station.character.act(Act.FLING, TRAY.center)
                self.fx.play("throw", TRAY.center)
            case ev.DiceLanded(_, faces):
                for other in self.stations:
                    other.character.actor.watch(TRAY.center)
                paired = "any" in faces or len(set(faces)) < DICE
                self.kevin.react("happy" if paired else "confused")
                station.character.act(Act.CHEER if paired else Act.SLUMP)
                station.rumble(0.3, 0, 0.08)
                self.fx.play("wild" if paired else "land", TRAY.center)
            case ev.Took(dice=dice) if dice:
                station.fruit_source = self.tray.area_of(dice).center
                for die in dice:
                    self.fx.sparkle(self.tray.places[die], 4)
            case ev.CheeseThrown() if self.turn.cheese:
                station.fruit_source = self.tray.area_of(self.turn.cheese).center
            case Refusal(seat) if self.players[seat].child:
                self.choices.refuse()
        super()._answer(event)

    def _held(self) -> JuniorChoice | None:
        return (self.controls.aiming or self.controls.cursor) if self._device else None

    def _held_dice(self) -> tuple[int, ...]:
        turn, held = self.turn, self._held()
        if held and held.fruit:
            return turn.pairs.get(held.fruit, ())
        return turn.cheese or () if held and held.kind == "cheese" else ()

    def update(self) -> None:
        self._lingering, self._serving = max(0, self._lingering - 1), max(0, self._serving - 1)
        self._on_rug_for += 1
        self.guest.update()
        if self.holding and not self._lingering:
            self._change_places()
        super().update()
        turn, wanted = self.turn, self._held_dice()
        if turn.tumbling:
            self._groups = [g for g in self._groups if not set(g) & set(turn.tumbling)]
        elif not turn.dice:
            self._groups = []
        elif (turn, wanted) != self._arranged:
            self._arranged, self._groups = (turn, wanted), dice_groups(self.view, turn, wanted)
            self.tray.arrange(self._groups)
        self.tray.update()
        self.choices.update(None if self.holding else self._device)

    def warm(self, canvas: Canvas) -> None:
        """The big dice take much of the room, so nothing of blunders or of the Spill is made."""
        self._warm_behind(canvas)
        self.shouts.warm(canvas, (shouts.LAST_ORDER,))
        for part in (self.rail, self.stations[self.on_rug], self.serving, self.ceremony):
            part.warm(canvas)
        self.tray.warm(canvas, 0)
        for seat, station in enumerate(self.stations):
            canvas.sprite(Doily(), (0, 0), 240, tint=station.colour)
            _call(canvas, station.player.seat.name)
            for playing in (seat, (seat + 1) % len(self.stations)):
                station.warm_for(canvas, station_plans(self.view, playing)[seat])

    def _draw_furniture(self, canvas: Canvas) -> None:
        playing = self.stations[self.on_rug]
        spots = (playing.plan.feet, *(jar.at(100, 340) for jar in playing.plan.jars))
        canvas.cached(paint_doilies, spots, playing.colour)
        super()._draw_furniture(canvas)
        canvas.cached(paint_tray, TRAY, self._felt)
        canvas.cached(paint_drinks, self._drinks, playing.plan.mat, playing.colour)

    def _draw_behind(self, canvas: Canvas) -> None:
        super()._draw_behind(canvas)
        for host in (self.kevin, self.becca):
            canvas.sprite("blend-off/hedge", (host.area.centerx, host.area.bottom + 20), 290)
        self.guest.draw(canvas, calm=self.fx.calm)

    def _draw_orders(self, canvas: Canvas) -> None:
        super()._draw_orders(canvas)
        for slot, recipe, missing in () if self.holding else self._ticked:
            plot = recipe_plot(self.layout.tickets[slot])
            canvas.cached(paint_ticks, recipe, missing, plot, 100)
        left = self.turn.rounds_left
        if left is not None and left <= _WARN_ROUNDS and self.view.orders:
            oldest = min(self.view.orders, key=lambda order: order.id)
            draw_expiry(canvas, self.layout.tickets[oldest.slot], left)

    def _draw_play(self, canvas: Canvas) -> None:
        if not self._serving and self._on_rug_for >= _CALL:
            self._draw_dice(canvas)
        super()._draw_play(canvas)
        if not self.holding:
            self.choices.draw(canvas, self.players[self.turn.seat])

    def _draw_dice(self, canvas: Canvas) -> None:
        turn, tray, held, lit = self.turn, self.tray, self._held(), set(self._held_dice())
        for group in self._groups:
            if len(group) > 1 and group[0] not in turn.used and tray.is_settled(group):
                strong = not self._device or lit == set(group)
                canvas.cached(_paint_backing, tray.area_of(group), PAPER, strong)
        if held and held.kind == "die":
            canvas.cached(_paint_backing, tray.area_of([held.die]), WHITE, True)
        tray.draw(canvas, spent=range(DICE) if self.holding else turn.used)
        for die in self.controls.marks if self._device else ():
            if tray.is_settled(range(DICE)):
                x, y = tray.places[die]
                canvas.cached(_paint_mark, at=(x + 50, y - 82))

    def _draw_moving(self, canvas: Canvas) -> None:
        super()._draw_moving(canvas)
        if self._on_rug_for < _CALL:
            _call(canvas, self.players[self.on_rug].seat.name)
        if self._device and not self.holding:
            self.choices.draw_hand(canvas, self._device)
            self._drag.draw(canvas)


def _call(canvas: Canvas, name: str) -> None:
    canvas.logo_text(tr("{name}'s turn", name=name), _CALL_AREA, 120, GOLD)


def _paint_backing(canvas: Canvas, area: FRect, colour: str, strong: bool) -> None:
    if strong:
        canvas.panel(area, colour, CHIP, radius=44, edge=GOLD)
    else:
        canvas.well(area, WHITE, radius=44, alpha=0.3)


def _paint_mark(canvas: Canvas) -> None:
    canvas.panel(box((0, 0), 80, 80), PAPER, THIN, radius=40)
    canvas.sprite("icons/again", (0, 0), 64)
