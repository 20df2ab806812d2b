"""Junior's table: a picnic blanket, big dice, and whoever's turn it is behind them."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import FRUITS, Recipe
from game.blend_off.rules.pairs import DICE
from game.blend_off.rules.view import Turn, View
from game.blend_off.scene.controls.drag import Drag
from game.blend_off.scene.junior.choices import Choices
from game.blend_off.scene.junior.controls import (
    AGAIN,
    WILD,
    JuniorChoice,
    JuniorControls,
    dice_for,
    dice_groups,
)
from game.blend_off.scene.junior.dice import SHAKEN, BigTray, paws_at
from game.blend_off.scene.junior.layout import (
    GUESTS,
    TRAY,
    lay_out_junior,
    spare_places,
    station_plans,
)
from game.blend_off.scene.junior.orders import PictureRail
from game.blend_off.scene.junior.phone_page import junior_page
from game.blend_off.scene.junior.picnic import Guest, paint_food, paint_stage
from game.blend_off.scene.junior.sitter import Sitter
from game.blend_off.scene.junior.taking import Taking
from game.blend_off.scene.moments import shouts
from game.blend_off.scene.moments.serving import Recipient
from game.blend_off.scene.orders.signs import draw_expiry
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.table import BlendTable
from game.core.match import Event, Match, Refusal, ticks
from game.core.text import tr
from game.input.device import Device
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CHIP, GOLD, PAPER, THIN, WHITE, Point, box
from game.stage.motion.easing import TICK, clamp, ease_out
from game.stage.page import Page
from game.stage.scene import Stage
from game.stage.table import Player

_WARN_ROUNDS = 3
_CALL = ticks(0.9)
_APPLAUSE, _RELIT, _GLANCE, _THROWING = 0.9, 0.45, 0.2, 0.68
_APPLAUSE_APART = 0.11
_WHIRR = 0.6
"""Seconds for which the clock waits on a blend, so that it is seen and heard for longer."""
_BIG_STAR = 140
_SWEEP = 10
"""The ticks in which the dice leave the tray, or a call comes or goes."""
_CALL_AREA = box((TRAY.centerx, TRAY.centery), 880, 160)
_LINGERS: dict[type[Event], int] = {
    ev.Took: ticks(0.7),
    ev.Poured: ticks(0.5),
    ev.Blended: ticks(3),
    ev.CheeseThrown: ticks(1.1),
}
"""How long a seat stays up after each, so that it is seen to its end."""


class JuniorTable(BlendTable):
    def __init__(self, stage: Stage, match: Match[Move, View], players: Sequence[Player]) -> None:
        super().__init__(stage, match, players, lay_out_junior(match.view(0)))
        self.rail = self.pictures = PictureRail(self.layout.tickets, self.view.orders)
        self.controls = JuniorControls(["hint" in player.seat.assists for player in players])
        self.tray = BigTray(self.turn.dice or FRUITS[:DICE], self.fx)
        self.choices = Choices(self.view, self.controls, self.tray, self.stations, self.fx)
        self.up = self.turn.seat
        """The seat that is shown behind the dice."""
        self._lit = self.up
        """The seat whose colour the mat and the tray have."""
        self._homes, up = station_plans(self.view, None), self.stations[self.up].plan
        self.sitters = [
            Sitter(station, self._homes[station.index], up) for station in self.stations
        ]
        self.guests = [
            Guest(toy, area, self.layout.glass, self.fx)
            for toy, area in zip(("bunny", "elephant"), GUESTS, strict=True)
        ]
        for station in self.stations:
            station.star_size = _BIG_STAR
        self._taking = Taking(self.fx)
        self.add(self._taking)
        self._lingering = self._whirr_left = 0
        self._up_for = _CALL
        self._drag = Drag(TRAY)
        self._flick: Point | None = None
        self._arranged: object = None
        self._weighed: tuple[object, ...] = (None,)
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
        return self._turn_passed or self._whirr_left > 0

    @property
    def _turn_passed(self) -> bool:
        return self.up != self.turn.seat

    def moves(self) -> list[tuple[int, Move]]:
        device, controls = self._device, self.controls
        self._flick = None
        if device is None:
            return []
        controls.follow(self.view)
        before = controls.cursor, controls.asking, len(controls.marks)
        self._flick = next((tap.flick for tap in device.taps if tap.flick), device.flick)
        move = controls.read(device) or self._read_mouse()
        if (controls.asking, len(controls.marks)) != before[1:]:
            self.fx.play("confirm", TRAY.center, 0.7)
        elif controls.cursor != before[0]:
            self.fx.play("wheel", TRAY.center)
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
            dice = [JuniorChoice("die", die=die) for die in range(DICE)] * picked
            for choice in (*controls.open, *(dice if controls.asking is None else ())):
                if self.choices.place_of(choice).collidepoint(self.stage.pointer):
                    if picked:
                        return controls.pick(choice)
                    controls.cursor = choice
                    return None
            if picked and controls.asking != AGAIN:
                controls.back()
        return None

    def _follow(self) -> None:
        super()._follow()
        self.choices.follow(self.view)
        if self._device:
            self.controls.follow(self.view)

    def _throw(self, faces: Recipe, dice: Sequence[int], rolled: int, lands: int) -> None:
        for die in dice:
            age = self.match.tick - rolled - 1
            self.tray.throw(die, faces[die], lands - rolled, self._flick, age)

    def _recipient(self, event: ev.Blended) -> Recipient:
        """The toy on that blender's side catches it."""
        for station in self.stations:
            if station.index != event.seat:
                delay = _APPLAUSE + _APPLAUSE_APART * station.index
                self.fx.after(delay, partial(station.character.act, Act.WAVE))
        return self.guests[event.side].invite()

    def _change_places(self) -> None:
        self.up, self._up_for = self.turn.seat, 0
        for seat, sitter in enumerate(self.sitters):
            sitter.hop(up=seat == self.up, calm=self.fx.calm)
        self.fx.after(TICK if self.fx.calm else _RELIT, self._relight)
        playing = self.stations[self.up]
        playing.rumble(0.2, 0.6, 0.2)
        self.fx.play("turn", playing.plan.feet)

    def _relight(self) -> None:
        self._lit = self.up

    def _answer(self, event: Event) -> None:
        if self._turn_passed:
            self._change_places()
        self._lingering = max(self._lingering, _LINGERS.get(type(event), 0))
        station = self.stations[self.turn.seat]
        match event:
            case ev.DiceRolled(_, faces, thrown, lands):
                self._up_for = _CALL
                self._throw(faces, thrown, self.match.tick - 1, lands)
                self.fx.after(_THROWING, self._hope)
                for other in self.stations:
                    other.character.actor.watch(TRAY.center)
                self.fx.play("throw", TRAY.center)
            case ev.DiceLanded(_, faces):
                for other in self.stations:
                    other.character.actor.watch(TRAY.center)
                paired = "any" in faces or len(set(faces)) < DICE
                station.character.act(Act.CHEER if paired else Act.SLUMP)
                station.rumble(0.3, 0, 0.08)
                self.fx.play("wild" if paired else "land", TRAY.center)
            case ev.Took(side=side, fruit=fruit, dice=dice) if dice:
                self._taking.take(station, side, fruit, self.tray.area_of(dice).center)
                for die in dice:
                    self.fx.sparkle(self.tray.places[die], 4)
                return
            case ev.CheeseThrown() if self.turn.cheese:
                station.fruit_source = self.tray.area_of(self.turn.cheese).center
            case Refusal(seat) if self.players[seat].child:
                self.choices.refuse()
        super()._answer(event)
        if isinstance(event, ev.BlendBegan):
            self._whirr_on(station, event)

    def _whirr_on(self, station: StationDisplay, blend: ev.BlendBegan) -> None:
        self._whirr_left = ticks(_WHIRR)
        length = blend.until - self.match.tick + self._whirr_left
        station.jars[blend.side].whirl(blend.fruit, length)
        self.fx.after(_WHIRR, partial(self.fx.play, "blend", station.plan.note))
        self.fx.after(_WHIRR, partial(station.character.act, Act.HOPE))

    def _shake_dice(self) -> None:
        character, age = self.stations[self.up].character, self.tray.thrown_for
        if age == SHAKEN:
            character.hold()
            character.act(Act.FLING, TRAY.center)
        elif age < SHAKEN and not self.fx.calm:
            x, y = paws_at(age)
            character.hold((x + 96, y), (x - 96, y))

    def _hope(self) -> None:
        if self.turn.tumbling:
            self.stations[self.up].character.act(Act.HOPE)

    def _held_dice(self) -> tuple[int, ...]:
        controls = self.controls
        held = WILD if controls.asking == WILD else controls.held
        return dice_for(self.turn, held) if self._device else ()

    def update(self) -> None:
        self._lingering = max(0, self._lingering - 1)
        self._whirr_left = max(0, self._whirr_left - 1)
        self._up_for += 1
        if self._up_for == _SWEEP:
            self.tray.arrange([(die,) for die in range(DICE)])
        if self._up_for == _CALL:
            self.tray.drop()
        aim = self.controls.cursor if self._prompting else None
        for sitter in self.sitters:
            sitter.shuns = None
        if aim and aim.kind == "jar" and aim.jar[0] != self.up:
            victim = self.stations[aim.jar[0]]
            self.sitters[victim.index].shuns = target = victim.jars[aim.jar[1]].plan.centre
            victim.character.dread(target)
        if aim:
            self.stations[self.up].character.actor.watch(self.choices.pointed_at, _GLANCE)
        for piece in (*self.guests, *self.sitters):
            piece.update()
        if self._turn_passed and not self._lingering:
            self._change_places()
        super().update()
        turn, wanted = self.turn, self._held_dice()
        if turn.dice and not turn.tumbling and (turn, wanted) != self._arranged:
            self._arranged = turn, wanted
            self.tray.arrange(dice_groups(self.view, turn, wanted))
        take = self.choices.take if self._prompting else None
        if self.view is not self._weighed[0] or (self.up, take) != self._weighed[1:]:
            self._weighed = self.view, self.up, take
            self.pictures.light(self.view, self.up, take)
        self.tray.update()
        self._shake_dice()
        self.tray.age(self._spent)
        self.choices.update(None if self._turn_passed else self._device, shown=self._prompting)

    def warm(self, canvas: Canvas) -> None:
        """Junior has no blunders and no Spill."""
        # A warming starts again on every frame, so what makes the most calls comes last.
        self.tray.warm(canvas, 0)
        for station in self.stations:
            _call(canvas, station.player.seat.name)
            paint_stage(canvas, (0, 0), station.colour)
        self.shouts.warm(canvas, (shouts.LAST_ORDER, shouts.CHEESED))
        self.rail.warm(canvas)
        for part in (self.ceremony, *self.guests, *self.sitters, self.serving):
            part.warm(canvas)
        self.stations[self.up].jars[0].warm_fruit(canvas)

    def _draw_furniture(self, canvas: Canvas) -> None:
        feet = self.stations[self.up].plan.feet
        canvas.cached(paint_stage, feet, self.stations[self._lit].colour)
        canvas.cached(paint_food, spare_places(len(self.sitters)))
        for piece in (*self.guests, *self.sitters):
            piece.draw_furniture(canvas)

    def _draw_behind(self, canvas: Canvas) -> None:
        """There are no staff at a picnic."""

    def _draw_plate(self, canvas: Canvas, station: StationDisplay) -> None:
        """A sitter draws its own name."""

    def _draw_orders(self, canvas: Canvas) -> None:
        super()._draw_orders(canvas)
        left = self.turn.rounds_left
        if left is not None and left <= _WARN_ROUNDS and self.view.orders:
            oldest = min(self.view.orders, key=lambda order: order.id)
            draw_expiry(canvas, self.layout.tickets[oldest.slot], left)

    def _draw_play(self, canvas: Canvas) -> None:
        for guest in self.guests:
            guest.draw(canvas)
        for sitter in self.sitters:
            sitter.draw(canvas)
        choosing = self._device is not None and self.controls.asking == WILD
        if not choosing and self._up_for >= _CALL:
            self._draw_dice(canvas)
        for sitter in self.sitters:
            sitter.draw_name(canvas)
        for part in self.parts[len(self.stations) :]:
            part.draw(canvas)
        if self._prompting:
            self.choices.draw(canvas)

    @property
    def _prompting(self) -> bool:
        return self._device is not None and not self._turn_passed and self._up_for >= _CALL

    @property
    def _spent(self) -> Sequence[int]:
        return range(DICE) if self._turn_passed or self._up_for < _CALL else self.turn.used

    def _draw_dice(self, canvas: Canvas) -> None:
        tray, lit = self.tray, self._held_dice()
        cursor = self.controls.cursor if self._device else None
        if cursor and cursor.kind == "die":
            lit = (cursor.die,)
        if lit and tray.is_settled(lit):
            area = tray.area_of(lit)
            canvas.cached(_paint_halo, area.inflate(24, 14).size, at=area.center)
        tray.draw(canvas, self._spent)
        if self.turn.tumbling:
            self.stations[self.up].character.draw_fingers(canvas)
        marking = AGAIN in (cursor, self.controls.asking) and cursor is not None
        if marking and tray.is_settled(range(DICE)):
            for die in self.controls.marks:
                x, y = tray.places[die]
                canvas.cached(_paint_mark, at=(x + 56, y - 72))

    def _draw_moving(self, canvas: Canvas) -> None:
        for sitter in sorted(
            filter(attrgetter("hopping"), self.sitters), key=lambda sitter: sitter.way[0][1]
        ):
            sitter.draw_hopping(canvas)
        super()._draw_moving(canvas)
        if self._up_for < _CALL:
            self._draw_call(canvas)
        if self._device and self._prompting:
            self.choices.draw_hand(canvas, self.players[self.up], self._device)
            self._drag.draw(canvas)

    def _draw_call(self, canvas: Canvas) -> None:
        """It sweeps the old dice off the tray, and slides away before the new ones fall."""
        age, name, felt = self._up_for, self.players[self.up].seat.name, self.tray.felt
        if self.fx.calm:
            _call(canvas, name)
            return
        come, gone = ease_out(age / _SWEEP), clamp((age - _CALL) / _SWEEP + 1) ** 2
        with canvas.clipped(felt):
            if age < _SWEEP:
                self.tray.draw(canvas, range(DICE), slid=felt.w * come)
            _call(canvas, name, felt.w * (come - 1 + gone))


def _call(canvas: Canvas, name: str, slid: float = 0) -> None:
    canvas.logo_text(tr("{name}'s turn", name=name), _CALL_AREA.move(slid, 0), 110, GOLD)


def _paint_halo(canvas: Canvas, size: Point) -> None:
    canvas.panel(box((0, 0), *size), GOLD, CHIP, radius=48, edge=WHITE)


def _paint_mark(canvas: Canvas) -> None:
    canvas.panel(box((0, 0), 80, 80), PAPER, THIN, radius=40)
    canvas.sprite("icons/again", (0, 0), 64)
