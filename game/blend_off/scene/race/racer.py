"""One seat's lane and pit. A smoothie is tossed up to the runner, who takes the next hurdle."""

from collections.abc import Callable
from functools import partial

from game.blend_off.rules import events as ev
from game.blend_off.rules.view import View
from game.blend_off.scene.moments.mishaps import WIND_UP
from game.blend_off.scene.orders.fruit_art import smoothie_colour
from game.blend_off.scene.race.banner import (
    paint_banner,
    paint_news,
    paint_portrait,
    paint_prize,
    portrait_at,
    warm_portraits,
)
from game.blend_off.scene.race.board import Board
from game.blend_off.scene.race.layout import Lane, Pit
from game.blend_off.scene.race.props import paint_hurdles, paint_trail
from game.blend_off.scene.race.runner import Runner
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.part import TablePart
from game.core.match import Event, ticks
from game.core.setup import Colour
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, PINK, SEAT_COLOURS, Point
from game.stage.motion.easing import TICK, between

_TOSS, _GULP = 0.36, 0.24
"""In seconds: a smoothie's flight, and its drinking."""
_LAST_ORDER, _WRONG = (tr("Last order!"), GOLD), (tr("Wrong blend!"), PINK)
_NEWS = ticks(1.8)
_ARC, _DROPS, _DRIPPING = 170, (22, 34, 46), 18
_JUICES = {
    Colour.RED: "#f4564e",
    Colour.BLUE: "#5ea6ff",
    Colour.YELLOW: "#ffe066",
    Colour.GREEN: "#7fd650",
}


class Racer(TablePart):
    def __init__(
        self,
        station: StationDisplay,
        lane: Lane,
        view: View,
        fx: BlendEffects,
        gained: Callable[["Racer"], None],
    ) -> None:
        """`gained` is told when its runner has covered a lap, or broken the tape."""
        self._station, self.lane, self._fx, self._view = station, lane, fx, view
        self._gained, self._juice = gained, _JUICES[station.player.seat.colour]
        self._pit = pit = Pit(lane.track, lane.seat)
        self.runner = Runner(station.player, lane, station.state, fx, away=view.countdown is None)
        station.character = self.runner
        self.board = Board(pit)
        self.laps = len(station.state.filled)
        """Those that the runner has been seen to cover."""
        self._on_its_way = 0
        """How many smoothies the runner has yet to drink."""
        self._drips: list[tuple[Point, int]] = []
        """The trail of a glass, and when each drop of it dries."""
        self._clock = 0
        self._failing = False
        self._news: tuple[Words, str] | None = None
        """It is lettered on the stall, in place of the name."""
        self._news_age = 0

    @property
    def way(self) -> tuple[int, int]:
        """How far it has come: the laps that the runner has covered, then its place."""
        return self.laps, -(self.runner.medal or 0)

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.Go):
            self.runner.start()
        elif isinstance(event, ev.Blended) and event.seat == self.lane.seat:
            self._serve(event)
        elif isinstance(event, ev.BlendFailed) and event.seat == self.lane.seat:
            self._failing = True
            self._fx.after(WIND_UP, self._failed)

    def _failed(self) -> None:
        self._failing = False
        self._news, self._news_age = _WRONG, 0
        self.follow(self._view)

    def _serve(self, event: ev.Blended) -> None:
        """With reduced motion nothing is tossed or leapt, so the lap shows at once."""
        jar, drink = self._station.jars[event.side], smoothie_colour(event.fruit)
        jar.empty()
        fx, runner = self._fx, self.runner
        self._news = None
        fx.play("serve", jar.plan.mouth)
        if fx.calm:
            runner.dash(drink)
            self._clear()
            return
        self._on_its_way += 1
        start, end = jar.plan.mouth, runner.paw()
        caught = partial(runner.swig, drink)
        fx.fly("bar/glass", runner.glass, start, end, _TOSS, arc=_ARC, tint=drink, arrive=caught)
        for tick in range(2, ticks(_TOSS), 2):
            at = between(start, end, (tick - 2) / ticks(_TOSS), _ARC)
            if at[1] < self.lane.track.near:
                fx.after(tick * TICK, partial(self._drip, at))
        fx.after(_TOSS + _GULP, partial(self._charge, drink))

    def _drip(self, at: Point) -> None:
        """The glass crosses other lanes, so its trail says whose it is."""
        self._drips.append((at, self._clock + _DRIPPING))

    def _charge(self, drink: str) -> None:
        self._on_its_way -= 1
        runner = self.runner
        runner.run_on(self._station.state)
        runner.dash(drink, self.lane.hurdle(self.laps) if self._hurdles_left else None)
        self._fx.sparkle(runner.face, 4)
        self._fx.play("swoosh", runner.feet)

    @property
    def _hurdles_left(self) -> bool:
        return self.laps < self.lane.laps - 1

    def _clear(self) -> None:
        """A hurdle that has been leapt falls flat in the juice."""
        if not self._fx.calm:
            at = self.lane.splash(self.laps), self.lane.floor - self.lane.stature * 0.2
            self._fx.splash(at, self._juice, 9, 560)
        self.laps += 1
        self._gained(self)
        self._fx.play("thud", self.runner.feet)
        self._station.rumble(0.7, 0.3, 0.12)
        if self.laps == self.lane.laps - 1:
            self._news, self._news_age = _LAST_ORDER, 0
            self._fx.say("last-order")

    def follow(self, view: View) -> None:
        """The board outlasts a wrong blend until the jar blows."""
        self._view, seat = view, self.lane.seat
        state = view.seats[seat]
        if state.blenders[0].fruit or not self._failing:
            finals = [order for order in view.orders if order.reserved_by in (None, seat)]
            self.board.follow(state, finals)
        if not self._on_its_way:
            self.runner.run_on(state)

    def update(self) -> None:
        if self._news is _WRONG and not self._news_age:
            self._station.note("")  # The banner says it.
        self._news_age += 1
        self._clock += 1
        self._drips = [drip for drip in self._drips if drip[1] > self._clock]
        runner, state, lane = self.runner, self._station.state, self.lane
        if len(state.filled) - self._on_its_way > self.laps:
            hurdles = self._hurdles_left
            line = lane.hurdle(self.laps) + lane.reach / 2 if hurdles else lane.tape_reached
            if runner.feet[0] >= line:
                self._clear()
        if state.place and not runner.medal and runner.feet[0] >= lane.tape_reached:
            runner.finish(state.place)
            self._gained(self)
            self._fx.play("award", runner.feet)
        if self._news_age > _NEWS:
            self._news = None

    def warm(self, canvas: Canvas) -> None:
        lane = self.lane
        canvas.cached(paint_trail, lane, self._juice, 1)
        canvas.cached(paint_hurdles, lane, SEAT_COLOURS[self._station.player.seat.colour], 1)
        for size in _DROPS:
            canvas.sprite("fx/drop", (0, 0), size, tint=self._juice)
        warm_portraits(canvas, self._station.player.seat)
        if lane.seat == 0:
            self.board.warm(canvas)
            for news in (_LAST_ORDER, _WRONG):
                canvas.cached(paint_news, *news, self._pit.banner.w)
            for place in lane.track.places:
                canvas.cached(paint_prize, place, self._pit.board.w)

    def draw_lane(self, canvas: Canvas) -> None:
        """As furniture. The banner is blank while a tip or some news stands over it."""
        station, runner, pit, seat = (
            self._station,
            self.runner,
            self._pit,
            self._station.player.seat,
        )
        blank = station.plate_covered or self._news
        rank = None if blank or runner.medal else runner.rank
        canvas.cached(_paint_lane, self.lane, seat.colour, self.laps)
        canvas.cached(paint_banner, pit, seat.colour, "" if blank else seat.name, rank)
        canvas.cached(paint_portrait, seat.avatar, seat.colour, *runner.looks, at=portrait_at(pit))
        if runner.prize:
            canvas.cached(paint_prize, runner.prize, pit.board.w, at=pit.board.center)

    def draw_over(self, canvas: Canvas) -> None:
        for at, dry in self._drips:
            size = _DROPS[(dry - self._clock - 1) * len(_DROPS) // _DRIPPING]
            canvas.sprite("fx/drop", at, size, tint=self._juice)

    def draw_news(self, canvas: Canvas) -> None:
        if self._news and not self._station.plate_covered:
            zoom, banner = 1 if self._fx.calm else pop(self._news_age), self._pit.banner
            at = banner.centerx + 44, banner.centery - 12
            canvas.cached(paint_news, *self._news, banner.w, at=at, zoom=zoom)


def _paint_lane(canvas: Canvas, lane: Lane, colour: Colour, laps: int) -> None:
    paint_trail(canvas, lane, _JUICES[colour], laps)
    paint_hurdles(canvas, lane, SEAT_COLOURS[colour], laps)
