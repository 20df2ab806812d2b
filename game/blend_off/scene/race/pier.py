"""One racer's lane. A smoothie is tossed to the runner, who then charges through its hurdle."""

from functools import partial

from game.blend_off.rules import events as ev
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import SMOOTHIES, smoothie_colour
from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.race.hurdles import Hurdles
from game.blend_off.scene.race.layout import CUP, TAPE, Lane
from game.blend_off.scene.race.pier_art import (
    TAPE_FRAMES,
    Slipstream,
    Tape,
    paint_awning,
    paint_cup,
    paint_ground_won,
    paint_hut,
    paint_pier,
)
from game.blend_off.scene.race.runner import Runner
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.mishap_art import Bang
from game.blend_off.scene.tables.part import TablePart
from game.core.match import Event, ticks
from game.core.setup import Colour
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, GOLD, box

_TOSS, _CHARGE, _ARRIVAL = 0.22, 0.07, 0.25
"""In seconds: the smoothie's flight, then the way to the hurdle, then that to the next mark."""
_LAST_ORDER, _NEWS = tr("Last order!"), ticks(2)
_PLACES = {1: tr("1st place!"), 2: tr("2nd place!"), 3: tr("3rd place!"), 4: tr("4th place!")}
_NEWS_WIDTH = 540
_TAPES, _TAPE_DRAWING = tuple(map(Tape, range(TAPE_FRAMES))), 5


class Pier(TablePart):
    def __init__(self, station: StationDisplay, lane: Lane, view: View, fx: BlendEffects) -> None:
        self._station, self.lane, self._view, self._fx = station, lane, view, fx
        self.runner = Runner(station.player, lane, station.state, fx, away=view.countdown is None)
        station.character = self.runner
        self.hurdles = Hurdles(lane, station.colour, fx)
        self.won = tuple(smoothie_colour(order.recipe) for order in station.state.filled)
        """The smoothies whose ground the runner has covered."""
        self._prize: int | None = None
        """The place that it has won, or the best that is still to be had."""
        self._serving = False
        self._clock = 0
        self._news: tuple[Words, str, int] | None = None
        """Its words and colour, and the tick on which it came."""
        if place := self.runner.medal:
            self._news = _PLACES[place], MEDALS[place], -_NEWS
        self._glass = lane.stature * 0.4 // 1
        self._tape = TAPE, lane.floor - lane.stature * 0.42

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.Go):
            self.runner.start()
        elif isinstance(event, ev.Blended) and event.seat == self.lane.seat:
            self._serve(event)
        elif isinstance(event, ev.LastOrder) and event.seat == self.lane.seat:
            self._fx.after(_TOSS + _CHARGE + 2 * _ARRIVAL, self._call_last_order)

    def _serve(self, event: ev.Blended) -> None:
        jar, drink = self._station.jars[event.side], smoothie_colour(event.fruit)
        jar.empty()
        self._serving, self._news = True, None
        self._fx.play("serve", jar.plan.mouth)
        self._fx.splash(jar.plan.mouth, drink)
        self._fx.fly(
            "bar/glass", self._glass, jar.plan.centre, self.runner.face, _TOSS,
            arc=50, tint=drink, arrive=partial(self._charge, event.order.id, drink),
        )  # fmt: skip

    def _charge(self, order: int, drink: str) -> None:
        self.runner.boost(drink)
        self.runner.run_on(self._station.state)
        self._fx.play("swoosh", self.runner.feet)
        self._fx.after(_CHARGE, partial(self._strike, order, drink))

    def _strike(self, order: int, drink: str) -> None:
        fx = self._fx
        if hit := self.hurdles.strike(order):
            fx.play("thud", hit)
            fx.sparkle(hit, 5)
            if not fx.calm:
                fx.particles.burst(Bang(0), hit, 1, size=150, speed=0, gravity=0, life=0.14)
        self._station.rumble(0.7, 0.3, 0.12)
        self._serving = False
        self.follow(self._view)
        fx.after(_ARRIVAL, partial(self._arrive, drink))

    def _arrive(self, drink: str) -> None:
        self.won += (drink,)

    def _call_last_order(self) -> None:
        self._news = _LAST_ORDER, GOLD, self._clock
        self._station.rumble(0.3, 0.8, 0.3)
        self._fx.say("last-order")

    def follow(self, view: View) -> None:
        self._view, seat = view, self.lane.seat
        left = min((order.place for order in view.orders if order.place), default=None)
        self._prize = view.seats[seat].place or left
        if not self._serving:
            self.runner.run_on(view.seats[seat])
            finals = [order for order in view.orders if order.reserved_by in (None, seat)]
            self.hurdles.follow(view.seats[seat], finals)

    def update(self) -> None:
        self._clock += 1
        self.hurdles.update()
        runner, place = self.runner, self._station.state.place
        if place and not runner.medal and runner.feet[0] >= self.lane.tape_reached:
            runner.medal, self._news = place, (_PLACES[place], MEDALS[place], self._clock)
            self._fx.splash(self._tape, ALERT, 6, 520)
            self._fx.particles.confetti((CUP, self._tape[1]), 24, speed=900)
            self._fx.play("award", self._tape)
        if self._news and not runner.medal and self._clock - self._news[2] > _NEWS:
            self._news = None

    def warm(self, canvas: Canvas) -> None:
        if self.lane.seat == 0:
            self.hurdles.warm(canvas)
            for tape in _TAPES:
                canvas.sprite(tape, self._tape, self.runner.stature * 1.2)
            for drink in SMOOTHIES:
                canvas.sprite("bar/glass", (0, 0), self._glass, tint=drink)
                canvas.sprite("bar/glass", (0, 0), self.lane.glass, tint=drink)
                for frame in (0, 1):
                    canvas.sprite(Slipstream(frame), (0, 0), self.runner.stature * 2, tint=drink)
            canvas.cached(_paint_news, _LAST_ORDER, GOLD)
            for place in range(1, max(2, self.lane.racers)):
                canvas.cached(_paint_news, _PLACES[place], MEDALS[place])

    def draw_deck(self, canvas: Canvas) -> None:
        """Under the station's own furniture."""
        seat = self._station.player.seat
        canvas.cached(_paint_lane, self.lane, seat.colour, seat.name, self.won, self._prize)

    def draw_behind(self, canvas: Canvas, *, news: bool) -> None:
        """All that the runner passes in front of."""
        frame = 0
        if self._news:
            words, colour, since = self._news
            age, calm, lane = self._clock - since, self._fx.calm, self.lane
            if self.runner.medal:
                frame = TAPE_FRAMES - 1 if calm else min(TAPE_FRAMES - 1, 1 + age // _TAPE_DRAWING)
            if news and not self._station.plate_covered:
                behind = self.runner.goal - lane.stature * 0.45 - _NEWS_WIDTH / 2
                at = min(behind, (lane.hut.right + TAPE) / 2 + 60), lane.floor - lane.stature * 0.66
                canvas.cached(_paint_news, words, colour, at=at, zoom=1 if calm else pop(age))
        canvas.sprite(_TAPES[frame], self._tape, self.runner.stature * 1.2)
        self.hurdles.draw(canvas)
        self.hurdles.draw_struck(canvas)


def _paint_lane(
    canvas: Canvas, lane: Lane, colour: Colour, name: str, won: tuple[str, ...], prize: int | None
) -> None:
    paint_pier(canvas, lane)
    paint_ground_won(canvas, lane, colour, won)
    paint_hut(canvas, lane, colour)
    paint_awning(canvas, lane, colour, name)
    if prize:
        canvas.cached(paint_cup, prize, lane.cup, at=(CUP, lane.floor + 4))


def _paint_news(canvas: Canvas, words: Words, colour: str) -> None:
    canvas.logo_text(words, box((0, 0), _NEWS_WIDTH, 124), 112, colour)
