"""One seat's lane and pit. A smoothie is tossed up to the runner, who takes the next hurdle."""

from collections.abc import Callable
from functools import partial

from game.blend_off.rules import events as ev
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import smoothie_colour
from game.blend_off.scene.orders.tickets import MEDALS, PLACES
from game.blend_off.scene.race.board import Board
from game.blend_off.scene.race.layout import Lane, Pit
from game.blend_off.scene.race.props import (
    TAPE_FRAMES,
    Tape,
    paint_cup,
    paint_hurdles,
    paint_trail,
)
from game.blend_off.scene.race.runner import Runner
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, pop
from game.blend_off.scene.tables.mishaps import WIND_UP
from game.blend_off.scene.tables.part import TablePart
from game.core.match import Event, ticks
from game.core.setup import Colour
from game.core.text import Words, tr
from game.stage.cast.head import AHEAD, Head, Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    GOLD,
    INK,
    SEAT_COLOURS,
    TILE,
    WHITE,
    box,
    light,
)

_TOSS, _GULP = 0.36, 0.18
"""In seconds: a smoothie's flight, and its drinking."""
_CUP, _PORTRAIT = 136, 34
_LAST_ORDER, _NEWS = tr("Last order!"), ticks(2)
_PLACES = {1: tr("1st place!"), 2: tr("2nd place!"), 3: tr("3rd place!"), 4: tr("4th place!")}
_JUICES = {
    Colour.RED: "#ff6b94",
    Colour.BLUE: "#5ea6ff",
    Colour.YELLOW: "#ffe066",
    Colour.GREEN: "#7fd650",
}
_RANK_WIDTH = 84
_TAPE_DRAWING, _TAPE_SIZE = 5, 0.8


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
        self._failing = False
        self._news = self._place_news
        self._news_age = _NEWS

    @property
    def _place_news(self) -> tuple[Words, str] | None:
        place = self.runner.medal
        return (_PLACES[place], MEDALS[place]) if place else None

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
        fx.fly(
            "bar/glass", runner.glass, jar.plan.mouth, runner.paw(), _TOSS, arc=170, tint=drink,
            arrive=partial(runner.swig, drink),
        )  # fmt: skip
        fx.after(_TOSS + _GULP, partial(self._charge, drink))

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
        """A hurdle that has been leapt turns to juice."""
        if not self._fx.calm:
            at = self.lane.splash(self.laps), self.lane.floor - self.lane.stature * 0.2
            self._fx.splash(at, self._juice, 9, 560)
        self.laps += 1
        self._gained(self)
        self._fx.play("thud", self.runner.feet)
        self._station.rumble(0.7, 0.3, 0.12)
        if self.laps == self.lane.laps - 1:
            self._news, self._news_age = (_LAST_ORDER, GOLD), 0
            self._fx.say("last-order")

    def follow(self, view: View) -> None:
        """The finals wait for the last hurdle, unless the racer has begun on one."""
        self._view, seat = view, self.lane.seat
        state = view.seats[seat]
        waits = self._failing or (not state.orders and self.laps < len(state.filled))
        if state.blenders[0].fruit or not waits:
            finals = [order for order in view.orders if order.reserved_by in (None, seat)]
            self.board.follow(state, finals)
        if not self._on_its_way:
            self.runner.run_on(state)

    def update(self) -> None:
        self._news_age += 1
        runner, state, lane = self.runner, self._station.state, self.lane
        if len(state.filled) - self._on_its_way > self.laps:
            hurdles = self._hurdles_left
            line = lane.hurdle(self.laps) + lane.stature * 0.2 if hurdles else lane.tape_reached
            if runner.feet[0] >= line:
                self._clear()
                self.follow(self._view)
        if state.place and not runner.medal and runner.feet[0] >= lane.tape_reached:
            runner.medal, self._news_age = state.place, 0
            self._news = self._place_news
            self._gained(self)
            self._fx.play("award", runner.feet)
        if self._news and not runner.medal and self._news_age > _NEWS:
            self._news = None

    def warm(self, canvas: Canvas) -> None:
        lane = self.lane
        canvas.cached(paint_trail, lane, self._juice, 1)
        if lane.seat == 0:
            self.board.warm(canvas)
            for frame in range(TAPE_FRAMES):
                canvas.sprite(Tape(frame), (0, 0), lane.stature * _TAPE_SIZE)
            canvas.cached(_paint_news, _LAST_ORDER, GOLD)
            for place in range(1, max(2, lane.track.racers)):
                canvas.cached(_paint_news, _PLACES[place], MEDALS[place])
                canvas.cached(paint_cup, _CUP, place)

    def draw_lane(self, canvas: Canvas) -> None:
        """As furniture. The banner is blank while a tip stands over it."""
        station, runner, lane = self._station, self.runner, self.lane
        name, rank = (
            ("", None) if station.plate_covered else (station.player.seat.name, runner.rank)
        )
        colour, medal, tape = station.player.seat.colour, runner.medal, 0
        if medal:
            last = TAPE_FRAMES - 1
            tape = last if self._fx.calm else min(last, 1 + self._news_age // _TAPE_DRAWING)
        canvas.cached(_paint_lane, lane, colour, self.laps, medal, tape)
        avatar = station.player.seat.avatar
        canvas.cached(_paint_banner, self._pit, colour, avatar, name, None if medal else rank)

    def draw_news(self, canvas: Canvas, rival: float) -> None:
        if self._news:
            zoom = 1 if self._fx.calm else pop(self._news_age)
            canvas.cached(_paint_news, *self._news, at=self.lane.news(rival), zoom=zoom)


def _paint_lane(
    canvas: Canvas, lane: Lane, colour: Colour, laps: int, medal: int | None, tape: int
) -> None:
    paint = SEAT_COLOURS[colour]
    paint_trail(canvas, lane, _JUICES[colour], laps)
    if medal:
        x, y = Pit(lane.track, lane.seat).niche
        canvas.cached(paint_cup, _CUP, medal, at=(x, y + _CUP * 0.56))
    else:
        paint_hurdles(canvas, lane, paint, laps)
    canvas.sprite(Tape(tape), lane.tape, lane.stature * _TAPE_SIZE)


def _paint_banner(
    canvas: Canvas, pit: Pit, colour: Colour, avatar: str, name: str, rank: int | None
) -> None:
    banner = pit.banner
    canvas.panel(banner, SEAT_COLOURS[colour], TILE, radius=10)
    x, y = banner.x + _PORTRAIT - 4, banner.bottom - _PORTRAIT + 2
    canvas.dot((x, y), _PORTRAIT + 4, INK)
    canvas.dot((x, y), _PORTRAIT, light(SEAT_COLOURS[colour]))
    canvas.sprite(Head(avatar, colour, Mood.GLEE, None, AHEAD), (x, y - 4), _PORTRAIT * 2.8)
    plot = banner.inflate(-84 - _RANK_WIDTH, 2).move(36 - _RANK_WIDTH / 2, -2)
    canvas.text(name, plot, BODY, WHITE, outline=INK, align="left")
    if rank:
        tag = box((banner.right - _RANK_WIDTH / 2, banner.centery), _RANK_WIDTH, banner.h)
        canvas.panel(tag, GOLD if rank == 1 else CREAM, TILE, radius=10)
        canvas.text(PLACES[rank], tag.inflate(-8, 2).move(0, -2), BODY, INK)


def _paint_news(canvas: Canvas, words: Words, colour: str) -> None:
    canvas.logo_text(words, box((0, 0), 640, 130), 110, colour)
