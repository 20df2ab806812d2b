"""Becca's bar: what every way to play shows, and how it answers each event."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.fruit import FRUITS, Fruit
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.view import View
from game.blend_off.scene.bar.cart import Cart
from game.blend_off.scene.bar.cast import BECCA_MOODS, KEVIN_MOODS, StaffMember
from game.blend_off.scene.bar.room import Room
from game.blend_off.scene.moments import shouts
from game.blend_off.scene.moments.captions import Captions
from game.blend_off.scene.moments.ceremony import Ceremony
from game.blend_off.scene.moments.last_order import LastOrder
from game.blend_off.scene.moments.mishaps import Mishaps
from game.blend_off.scene.moments.serving import Recipient, Serving
from game.blend_off.scene.orders.crates import Crates
from game.blend_off.scene.orders.fruit_art import art
from game.blend_off.scene.orders.rail import OrderRail
from game.blend_off.scene.orders.signs import (
    HURRY_SECONDS,
    draw_claim,
    draw_clock,
    draw_expiry,
    draw_ready,
    paint_deck,
    seconds_between,
)
from game.blend_off.scene.orders.tickets import star_place
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.layout import CLOCK, DECK, ROPE, Layout
from game.blend_off.scene.tables.part import TablePart
from game.core.match import TICKS_PER_SECOND, Entry, Event, Match, Refusal
from game.core.setup import Colour
from game.core.text import Words, tr
from game.stage.cast.acts import Act
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, INK, WIDTH, WOOD, Point, box
from game.stage.draw.pictures import Art
from game.stage.page import Page
from game.stage.scene import Stage
from game.stage.table import Player, Table

_STAMP, _EXPIRY = 84, 80
_RATTLE_SPEED = 2400
_STARS_LAND = 1.2
"""The seconds from a blend's end until the score shows it."""
REFUSALS: dict[str, Words] = {
    Reason.ROLL_FIRST: tr("Roll first"),
    Reason.BLANK: tr("Sold out: roll again"),
    Reason.SOLD_OUT: tr("Sold out!"),
    Reason.FULL: tr("No room"),
    Reason.EMPTY: tr("It's empty"),
    Reason.GUARDED: tr("Fits no order"),
    Reason.TOO_LATE: tr("Just too late!"),
    Reason.NO_MATCH: tr("Not ready yet"),
    Reason.SETTLED: tr("Already settled"),
    Reason.VICTIM_BLENDING: tr("They're blending"),
    Reason.CHOOSE_DICE: tr("Pick dice first"),
}


class BlendTable(Table[Move, View]):
    def __init__(
        self, stage: Stage, match: Match[Move, View], players: Sequence[Player], layout: Layout
    ) -> None:
        super().__init__(stage, match, players)
        self.view: View = match.view(0)
        view, self.fx = self.view, BlendEffects(stage)
        self.layout = layout
        self._backdrop: Art = layout.backdrop
        if layout.counter:
            plans = zip(layout.stations, players, strict=True)
            carts = tuple(Cart.at(plan, player.seat.colour) for plan, player in plans)
            self._backdrop = Room(layout.backdrop, layout.counter, carts)
        self.stations = stations = [
            StationDisplay(index, player, layout, view, self.fx)
            for index, player in enumerate(players)
        ]
        self.shouts = shouts.Shouts(layout.wings, self.fx)
        self.serving = Serving(stations, layout, self.fx)
        self.ceremony = Ceremony(match, stations, layout, self.fx)
        self.captions = Captions(stations, self.fx)
        self._mishaps = Mishaps(
            stations, layout, self._return_fruit, self._rattle, self.shouts, self.captions, self.fx
        )
        self.parts: list[TablePart] = [*stations, self.serving, self._mishaps]
        self._last_order = LastOrder(layout, self.fx) if layout.counter and layout.rope else None
        self.rail = OrderRail(self._ticket_slots(), view.orders)
        self._ready: dict[int, list[Colour]] = {}
        """The seats with a jar that is ready for each order."""
        self._returning: list[Fruit] = []
        self.crates: Crates | None = None
        if layout.crates and view.supply:
            self.crates = Crates(layout.crates, view.supply, cheese=view.cheese is not None)
        self.becca = StaffMember("becca", BECCA_MOODS, layout.becca, blink_every=3.7)
        self.kevin = StaffMember("kevin", KEVIN_MOODS, layout.kevin, blink_every=2.9)
        self._last_called = self._is_last_order
        self._leader = self._leading
        for station, state in zip(self.stations, view.seats, strict=True):
            if blend := state.blending:
                fruit, age = state.blenders[blend.side].fruit, match.tick - blend.since
                station.jars[blend.side].whirl(fruit, blend.until - blend.since, age)

    def add(self, part: TablePart) -> None:
        """It is drawn over the stations, and under the smoothies and mishaps that cross them."""
        self.parts.insert(self.parts.index(self.serving), part)

    def _ticket_slots(self) -> Sequence[FRect]:
        slots = self.layout.tickets
        if self.view.tied:
            return [box((WIDTH / 2, slots[0].centery), 380, slots[0].h)]
        return slots

    @property
    def _is_dealt_out(self) -> bool:
        return self.view.mode in ("standard", "junior") and not self.view.deck

    @property
    def _is_last_order(self) -> bool:
        return self._is_dealt_out and len(self.view.orders) == 1

    @property
    def tense(self) -> bool:
        view = self.view
        hurry = 0 < seconds_between(self.match.tick, view.deadline or 0) <= 2 * HURRY_SECONDS
        return hurry or (self._is_dealt_out and len(view.orders) <= 2)

    @property
    def finished(self) -> bool:
        return self.ceremony.finished

    @property
    def _leading(self) -> int | None:
        return next((station.index for station in self.stations if station.leading), None)

    def moves(self) -> list[tuple[int, Move]]:
        return [move for part in self.parts for move in part.moves()]

    def page(self, seat: int) -> Page | None:
        return next(filter(None, (part.page(seat) for part in self.parts)), None)

    def show(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            for event in entry.events:
                self._answer(event)
                for part in (*self.parts, self.ceremony):
                    part.answer(event)
        if self.match.view(0) is not self.view:
            self.view = self.match.view(0)
            self._follow()

    def _follow(self) -> None:
        """Bring every part into line with the view."""
        view = self.view
        if self.crates and view.supply:
            self._stock()
            cheese = view.cheese
            self.crates.cheese_in = bool(cheese and cheese.holder is None and cheese.back is None)
        else:
            self.crates = None
        self._ready = {}
        for player, state in zip(self.players, view.seats, strict=True):
            for wanted in {blender.match for blender in state.blenders}:
                if wanted is not None and not state.blending:
                    self._ready.setdefault(wanted, []).append(player.seat.colour)
        if self._is_last_order and not self._last_called:
            self._last_called = True
            if self._last_order:
                self._last_order.call()
            else:
                self.shout(shouts.LAST_ORDER)
        self.rail.follow(view.orders, self._ticket_slots())
        for part in self.parts:
            part.follow(view)
        if (leader := self._leading) is not None:
            if self._leader not in (None, leader) and view.phase != "over":
                self.fx.after(_STARS_LAND, partial(self._take_lead, self.stations[leader]))
            self._leader = leader

    def _take_lead(self, station: StationDisplay) -> None:
        if station.leading and self.view.phase != "over":
            self.fx.say("lead-change")
            station.note(tr("In the lead!"))

    def shout(self, shout: shouts.Shout, at: Point | None = None) -> None:
        self.shouts.shout(shout, at or self.layout.shout)
        self.becca.react("shout")

    def _source(self, seat: int, fruit: Fruit) -> Point:
        return self.crates.place(fruit) if self.crates else self.kevin.area.center

    def _bump(self, fruit: Fruit) -> None:
        if self.crates:
            self.crates.bump(fruit)

    def _stock(self) -> None:
        """Fruit that is lost goes back in its crate only when it is seen to."""
        if self.crates and (supply := self.view.supply):
            away = self._returning + [f for s in self.stations for j in s.jars for f in j.doomed]
            self.crates.counts = {f: max(0, supply[f] - away.count(f)) for f in FRUITS}

    def _return_fruit(self, seat: int, fruit: Fruit, start: Point, nth: int) -> None:
        """Each of a jarful has an arc of its own, and rises past the trays before it crosses."""
        size, home = self.stations[seat].jars[0].fruit_size, partial(self._restock, fruit)
        self._returning.append(fruit)
        crate, seconds, arc = self._source(seat, fruit), 0.42 + 0.03 * nth, 110 + nth * 60 % 150
        self.fx.fly(art(fruit), size, start, crate, seconds, arc=arc, spin=360, arrive=home)

    def _restock(self, fruit: Fruit) -> None:
        self._returning.remove(fruit)
        self._stock()
        self._bump(fruit)

    def _rattle(self, x: float) -> None:
        for order in () if self.fx.calm else self.view.orders:
            if area := self.rail.area(order.id):
                self.fx.after(
                    abs(area.centerx - x) / _RATTLE_SPEED, partial(self.rail.tug, order.id)
                )
        self.serving.startle(x, _RATTLE_SPEED)

    def _recipient(self, event: ev.Blended) -> Recipient:
        return self.serving.next_customer(event.seat)

    def _answer(self, event: Event) -> None:
        fx, stations, middle = self.fx, self.stations, self.layout.shout
        match event:
            case Refusal(seat, reason) if reason in REFUSALS and self.players[seat].device:
                if stations[seat].note(REFUSALS[reason]):
                    fx.play("refuse", stations[seat].plan.note, 0.6)
            case ev.Took(seat, side, fruit):
                station, jar = stations[seat], stations[seat].jars[side]
                jar.catch(fruit, station.fruit_source or self._source(seat, fruit))
                station.character.act(Act.TAKE, jar.plan.mouth)
                station.rumble(0, 0.35, 0.05)
                self._bump(fruit)
                self.kevin.react("fetch", 0.5)
                fx.play("take", station.plan.note)
            case ev.Poured(seat, into):
                jars = stations[seat].jars
                for index, (fruit, place) in enumerate(jars[1 - into].empty()):
                    jars[into].catch(fruit, place, wait=3 * index)
                stations[seat].character.act(Act.TAKE, jars[into].plan.mouth)
                stations[seat].rumble(0.2, 0.2, 0.15)
                fx.play("pour", jars[into].plan.centre)
            case ev.Emptied(_, _, lost, "blend"):
                for fruit in lost:
                    self._bump(fruit)
            case ev.BlendBegan(seat, side, order, mix, until):
                stations[seat].jars[side].whirl(mix, max(1, until - self.match.tick))
                stations[seat].rumble(0.5, 0.8, (until - self.match.tick) / TICKS_PER_SECOND)
                stations[seat].character.act(Act.SLAM, stations[seat].jars[side].plan.button)
                self.rail.tug(order)
                fx.play("blend", stations[seat].plan.note)
            case ev.Blended(order=order):
                recipient = self._recipient(event)
                self.serving.serve(event, 0 if self.view.laps else order.stars, recipient)
                self.rail.send(order.id, stations[event.seat].jars[event.side].plan.mouth)
                fx.after(0.65, partial(self.becca.react, "happy", 1.1))
                fx.after(1, partial(self.kevin.react, "happy", 0.8))
            case ev.CheeseThrown():
                self.kevin.react("confused")
            case ev.OrderDealt(order):
                if self.becca.mood == "idle":
                    fx.after(0.2, partial(self.becca.react, "shout", 0.4))
                fx.play("special" if order.specials else "ticket", middle)
            case ev.OrderChanged(order):
                self.rail.tug(order.id)
                fx.sparkle(self.rail.slots[order.slot].midbottom, 10)
                fx.play("special", middle)
            case ev.OrderReturned(order):
                self.rail.send(order.id, DECK.center)
            case ev.ExpiryWarned():
                fx.play("alarm", middle, 0.7)
            case ev.OrderExpired(order):
                self.rail.send(order.id, self.becca.area.center)
                self.becca.react("cross", 1.5)
                fx.play("expire", middle)
            case ev.BlendFailed() | ev.Caught() | ev.FalseCall():
                self.becca.react("cross", 1.5)
            case ev.Ended():
                self.becca.react("happy", 4)
                self.kevin.react("happy", 4)

    def update(self) -> None:
        for piece in (self.rail, self.becca, self.kevin, self.captions, self.fx):
            piece.update()
        for part in (*self.parts, self.shouts, self.ceremony):
            part.update()
        if self._last_order:
            self._last_order.update()
            if self._last_order.just_called and self.view.orders:
                self.fx.say("last-order")
                self.becca.react("shout")
        if self.crates:
            self.crates.update()
        left = (self.view.deadline or 0) - self.match.tick
        hurry = 0 < left <= HURRY_SECONDS * TICKS_PER_SECOND and not self.match.result
        if hurry and left % TICKS_PER_SECOND == 0:
            self.fx.play("tick", CLOCK.center)

    def warm(self, canvas: Canvas) -> None:
        self._warm_behind(canvas)
        if self.layout.rope:
            self.rail.warm(canvas)
            for player in self.players:
                draw_claim(canvas, player.seat, (0, 0), _STAMP)
        if self.crates:
            self.crates.warm(canvas)
        if self.view.cheese:
            self._mishaps.warm_cheese(canvas)
        if self.view.calls:
            self._mishaps.warm_blunder(canvas)
        if self._last_order:
            self._last_order.warm(canvas)
        for part in (*self.parts, self.ceremony):
            part.warm(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self._backdrop)
        self._draw_furniture(canvas)
        self._draw_behind(canvas)
        if self._last_order and self._is_last_order and not self.view.tied:
            self._last_order.draw(canvas, self.rail.slots[self.view.orders[0].slot])
        if self.crates:
            self.crates.draw(canvas)
        # The orders stay lit through the count, which is the time to read them.
        counting_in = self.ceremony.counting_in
        if not counting_in:
            self._draw_orders(canvas)
        self._draw_signs(canvas)
        for part in self.parts:
            part.draw_under(canvas)
        self._draw_play(canvas)
        # So do the scores, at the finish.
        judging = self.ceremony.judging
        for station in self.stations:
            if not (judging or station.captioned):
                self._draw_plate(canvas, station)
        self._draw_moving(canvas)
        self.shouts.draw_over(canvas)
        self._draw_shade(canvas)
        if counting_in:
            self._draw_orders(canvas)
        self.ceremony.draw_over(canvas)
        for station in self.stations:
            if judging and not station.captioned:
                self._draw_plate(canvas, station)
        self.fx.draw(canvas)
        self.captions.draw(canvas)
        for station in self.stations:
            if station.captioned:
                self._draw_plate(canvas, station)

    def _warm_behind(self, canvas: Canvas) -> None:
        self.becca.warm(canvas)
        self.kevin.warm(canvas)

    def _draw_behind(self, canvas: Canvas) -> None:
        self.kevin.draw(canvas, self.stage.sway)
        self.becca.draw(canvas, self.stage.sway)
        self.serving.draw_customers(canvas)

    def _draw_shade(self, canvas: Canvas) -> None:
        self.ceremony.draw_shade(canvas)

    def _draw_orders(self, canvas: Canvas) -> None:
        self.rail.draw(canvas, calm=self.fx.calm)
        self._draw_stamps(canvas)

    def _draw_furniture(self, canvas: Canvas) -> None:
        if self.layout.rope:
            canvas.cached(_paint_rope)
        for part in self.parts:
            part.draw_furniture(canvas)

    def _draw_signs(self, canvas: Canvas) -> None:
        if self.view.mode != "race":
            canvas.cached(paint_deck, self.view.deck)
        draw_clock(canvas, self.view, self.match.tick)

    def _draw_plate(self, canvas: Canvas, station: StationDisplay) -> None:
        station.draw_plate(canvas)

    def _draw_play(self, canvas: Canvas) -> None:
        for part in self.parts:
            part.draw(canvas)

    def _draw_moving(self, canvas: Canvas) -> None:
        if self.layout.rope and not self.fx.calm:
            self.rail.draw_leaving(canvas)
        for part in self.parts:
            part.draw_over(canvas)

    def _draw_stamps(self, canvas: Canvas) -> None:
        for wanted, colours in self._ready.items():
            if area := self.rail.area(wanted):
                timed = any(o.id == wanted and o.expires is not None for o in self.view.orders)
                draw_ready(canvas, area.move(-_EXPIRY * timed, 0), colours)
        for order in self.view.orders:
            area = self.rail.area(order.id)
            if area and order.reserved_by is not None:
                blend = self.view.seats[order.reserved_by].blending
                zoom = pop(self.match.tick - blend.since) if blend else 1
                seat = self.players[order.reserved_by].seat
                draw_claim(canvas, seat, star_place(area), _STAMP, zoom)
            elif area and order.expires is not None:
                draw_expiry(canvas, area, seconds_between(self.match.tick, order.expires))


def _paint_rope(canvas: Canvas) -> None:
    for ink, width in ((INK, 9), (WOOD, 4)):
        canvas.line((BLEED.left, ROPE), (BLEED.right, ROPE), ink, width)
