"""One seat's lane and pit. A smoothie is tossed up to the runner, who takes the next hurdle."""

from game.blend_off.rules import events as ev
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import SMOOTHIES, smoothie_colour
from game.blend_off.scene.orders.tickets import MEDALS, PLACES
from game.blend_off.scene.race.board import Board
from game.blend_off.scene.race.layout import Lane, Pit
from game.blend_off.scene.race.props import Hurdle, paint_cup, paint_hurdles, paint_laps
from game.blend_off.scene.race.runner import Runner
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.part import TablePart
from game.core.match import Event, ticks
from game.core.setup import Colour
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    GOLD,
    INK,
    SEAT_COLOURS,
    TILE,
    WHITE,
    Point,
    box,
    seat_shape,
)

_TOSS, _GULP, _LAP = 0.28, 0.1, 0.6
"""In seconds: a smoothie's flight, its drinking, and about the run that it gives."""
_GLASS, _CUP = 100, 112
_LAST_ORDER, _NEWS = tr("Last order!"), ticks(2)
_PLACES = {1: tr("1st place!"), 2: tr("2nd place!"), 3: tr("3rd place!"), 4: tr("4th place!")}
_RANK_WIDTH = 84


class Racer(TablePart):
    def __init__(self, station: StationDisplay, lane: Lane, view: View, fx: BlendEffects) -> None:
        self._station, self.lane, self._fx = station, lane, fx
        self._pit = pit = Pit(lane.track, lane.seat)
        self.runner = Runner(station.player, lane, station.state, fx, away=view.countdown is None)
        station.character = self.runner
        self._cup = pit.board.centerx, pit.tray.y + 4
        self.board = Board(pit, fx)
        self.laps = len(station.state.filled)
        """Those that the runner has been seen to cover."""
        self._on_its_way = 0
        """How many smoothies the runner has yet to drink."""
        self._news: tuple[Words, str, Point] | None = None
        self._news_age = _NEWS
        if place := self.runner.medal:
            self._news = _PLACES[place], MEDALS[place], pit.pegs.move(0, -12).center

    @property
    def way(self) -> tuple[int, int]:
        """How far it has come: the laps that the runner has covered, then its place."""
        return self.laps, -(self.runner.medal or 0)

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.Go):
            self.runner.start()
        elif isinstance(event, ev.Blended) and event.seat == self.lane.seat:
            self._serve(event)
        elif isinstance(event, ev.LastOrder) and event.seat == self.lane.seat:
            self._fx.after(_TOSS + _GULP + _LAP, self._call_last_order)

    def _serve(self, event: ev.Blended) -> None:
        """With reduced motion nothing is tossed or leapt, so the lap shows at once."""
        jar, drink = self._station.jars[event.side], smoothie_colour(event.fruit)
        jar.empty()
        fx, (x, y), tall = self._fx, self.runner.feet, self.lane.stature
        self._news = None
        fx.play("serve", jar.plan.mouth)
        if fx.calm:
            self.runner.dash(drink)
            self._clear()
            return
        self._on_its_way += 1
        lips = x + tall * 0.52, y - tall * 0.5
        fx.fly("bar/glass", _GLASS, jar.plan.centre, lips, _TOSS, arc=120, tint=drink)
        fx.fly("bar/glass", _GLASS, lips, lips, _GULP, wait=_TOSS, spin=-70, arc=0, tint=drink)
        fx.after(_TOSS + _GULP, lambda: self._charge(drink))

    def _charge(self, drink: str) -> None:
        self._on_its_way -= 1
        self.runner.run_on(self._station.state)
        self.runner.dash(drink, self.lane.hurdle(self.laps) if self._hurdles_left else None)
        self._fx.play("swoosh", self.runner.feet)

    @property
    def _hurdles_left(self) -> bool:
        return self.laps < self.lane.laps - 1

    def _clear(self) -> None:
        """The runner's heel sends the hurdle flying."""
        lane, fx = self.lane, self._fx
        if self._hurdles_left and not fx.calm:
            width = lane.hurdle_width
            at = lane.hurdle(self.laps), lane.floor - width * 0.44
            fx.particles.burst(
                Hurdle(), at, 1, tints=(self._station.colour,), size=width, speed=900, heading=-150,
                spread=10, gravity=2200, life=0.45,
            )  # fmt: skip
        self.laps += 1
        fx.play("thud", self.runner.feet)
        self._station.rumble(0.7, 0.3, 0.12)

    def _call_last_order(self) -> None:
        x, y = self._pit.banner.center
        self._news, self._news_age = (_LAST_ORDER, GOLD, (x, y - 24)), 0
        self._station.rumble(0.3, 0.8, 0.3)
        self._fx.say("last-order")

    def follow(self, view: View) -> None:
        seat = self.lane.seat
        finals = [order for order in view.orders if order.reserved_by in (None, seat)]
        self.board.follow(view.seats[seat], finals)
        if not self._on_its_way:
            self.runner.run_on(view.seats[seat])

    def update(self) -> None:
        self._news_age += 1
        self.board.update()
        runner, state = self.runner, self._station.state
        if len(state.filled) - self._on_its_way > self.laps:
            line = self.lane.hurdle(self.laps) if self._hurdles_left else self.lane.tape_reached
            if runner.feet[0] >= line:
                self._clear()
        place = state.place
        if place and not runner.medal and runner.feet[0] >= self.lane.tape_reached:
            runner.medal, self._news_age = place, 0
            self._news = _PLACES[place], MEDALS[place], self._pit.pegs.move(0, -12).center
            self._fx.particles.confetti(runner.face, 30, heading=-150, speed=1300)
            self._fx.play("award", runner.feet)
        if self._news and not runner.medal and self._news_age > _NEWS:
            self._news = None

    def warm(self, canvas: Canvas) -> None:
        canvas.cached(paint_laps, self.lane, self._station.colour, 1)
        if self.lane.seat == 0:
            self.board.warm(canvas)
            for drink in SMOOTHIES:
                canvas.sprite("bar/glass", (0, 0), _GLASS, tint=drink)
            canvas.cached(_paint_news, _LAST_ORDER, GOLD)
            for place in range(1, max(2, self.lane.track.racers)):
                canvas.cached(_paint_news, _PLACES[place], MEDALS[place])

    def draw_lane(self, canvas: Canvas) -> None:
        """As furniture. The banner is blank while a tip or news stands over it."""
        station, runner = self._station, self.runner
        covered = station.plate_covered or (self._news and not runner.medal)
        name, rank = ("", None) if covered else (station.player.seat.name, runner.rank)
        canvas.cached(
            _paint_lane, self.lane, station.player.seat.colour, self.laps, name,
            None if runner.medal else rank,
        )  # fmt: skip
        if runner.medal:
            canvas.cached(paint_cup, _CUP, runner.medal, at=self._cup)

    def draw_news(self, canvas: Canvas) -> None:
        if self._news and not self._station.plate_covered:
            words, colour, at = self._news
            zoom = 1 if self._fx.calm else pop(self._news_age)
            canvas.cached(_paint_news, words, colour, at=at, zoom=zoom)


def _paint_lane(
    canvas: Canvas, lane: Lane, colour: Colour, laps: int, name: str, rank: int | None
) -> None:
    paint, banner = SEAT_COLOURS[colour], Pit(lane.track, lane.seat).banner
    paint_laps(canvas, lane, paint, laps)
    paint_hurdles(canvas, lane, paint, laps)
    canvas.panel(banner, paint, TILE, radius=10)
    canvas.dot((banner.x + 28, banner.centery - 2), 17, CREAM)
    canvas.sprite(seat_shape(colour), (banner.x + 28, banner.centery - 2), 28)
    plot = banner.inflate(-60 - _RANK_WIDTH, 0).move(24 - _RANK_WIDTH / 2, -2)
    canvas.text(name, plot, BODY, WHITE, outline=INK, align="left")
    if rank:
        tag = box((banner.right - _RANK_WIDTH / 2, banner.centery), _RANK_WIDTH, banner.h)
        canvas.panel(tag, GOLD if rank == 1 else CREAM, TILE, radius=10)
        canvas.text(PLACES[rank], tag.inflate(-8, 0).move(0, -2), BODY, INK)


def _paint_news(canvas: Canvas, words: Words, colour: str) -> None:
    canvas.logo_text(words, box((0, 0), 430, 104), 92, colour)
