"""One racer's lane. A smoothie is tossed to the runner, who charges through its hurdle."""

from functools import partial

from game.blend_off.rules import events as ev
from game.blend_off.rules.fruit import Recipe
from game.blend_off.rules.view import View
from game.blend_off.scene.orders.fruit_art import SMOOTHIES, art, smoothie_colour
from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.race.hurdles import Hurdles, Sign
from game.blend_off.scene.race.layout import TAPE, Lane
from game.blend_off.scene.race.pier_art import (
    TAPE_FRAMES,
    Shard,
    Slipstream,
    Tape,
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
from game.stage.draw.look import GOLD, Point, box
from game.stage.draw.pictures import Art

_TOSS, _GULP, _ARRIVAL = 0.13, 0.08, 0.25
"""In seconds: a smoothie's flight, its drinking, and the way from its hurdle to the next mark."""
_LAST_ORDER, _NEWS = tr("Last order!"), ticks(2)
_PLACES = {1: tr("1st place!"), 2: tr("2nd place!"), 3: tr("3rd place!"), 4: tr("4th place!")}
_NEWS_WIDTH, _NEWS_MARGIN = 500, 28
_TAPES, _TAPE_DRAWING = tuple(map(Tape, range(TAPE_FRAMES))), 5


class Pier(TablePart):
    def __init__(self, station: StationDisplay, lane: Lane, view: View, fx: BlendEffects) -> None:
        self._station, self.lane, self._fx = station, lane, fx
        self.runner = Runner(station.player, lane, station.state, fx, away=view.countdown is None)
        station.character = self.runner
        self.hurdles = Hurdles(lane, station.colour, fx)
        self.won = tuple(smoothie_colour(order.recipe) for order in station.state.filled)
        """The smoothies whose ground the runner has covered."""
        self._view, self._drink = view, GOLD
        self._target: tuple[float, Sign] | None = None
        """The hurdle that has been blended, while it waits for the runner."""
        self._clock = 0
        self._news: tuple[Words, str, int] | None = None
        """Its words and colour, and the tick on which it came."""
        if place := self.runner.medal:
            self._news = _PLACES[place], MEDALS[place], -_NEWS
        self._glass = lane.stature * 0.32 // 1
        self._tape = TAPE, lane.floor - lane.stature * 0.42

    @property
    def way(self) -> tuple[int, int]:
        """How far it has come: the laps that the runner has covered, then its place."""
        return len(self.won), -(self.runner.medal or 0)

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.Go):
            self.runner.start()
        elif isinstance(event, ev.Blended) and event.seat == self.lane.seat:
            self._serve(event)
        elif isinstance(event, ev.LastOrder) and event.seat == self.lane.seat:
            self._fx.after(_TOSS + _GULP + 2 * _ARRIVAL, self._call_last_order)

    def _serve(self, event: ev.Blended) -> None:
        """With reduced motion nothing is tossed or struck, so the lap shows at once."""
        jar, drink = self._station.jars[event.side], smoothie_colour(event.fruit)
        jar.empty()
        self._news, self._drink = None, drink
        fx, (x, y), tall = self._fx, self.runner.feet, self.lane.stature
        lips = x + tall * 0.58, y - tall * 0.62
        fx.play("serve", jar.plan.mouth)
        if fx.calm:
            self._charge()
            self._thud(lips)
            self._arrive(drink)
            return
        self._target = self.hurdles.first
        fx.fly("bar/glass", self._glass, jar.plan.centre, lips, _TOSS, arc=90, tint=drink)
        fx.fly("bar/glass", self._glass, lips, lips, _GULP, wait=_TOSS, spin=-70, arc=0, tint=drink)
        fx.after(_TOSS + _GULP, self._charge)

    def _charge(self) -> None:
        self.runner.run_on(self._station.state)
        self.runner.dash(self._drink)
        self._fx.play("swoosh", self.runner.feet)

    def _strike(self, x: float, recipe: Recipe) -> None:
        """The pieces fly back over the runner, where they hide nothing."""
        fx, hit = self._fx, (x, self.lane.floor - self.lane.stature * 0.45)
        self._target = None
        self.follow(self._view)
        self.runner.hit()
        self._thud(hit)
        fx.particles.burst(Bang(0), hit, 1, size=170, speed=0, gravity=0, life=0.12)
        top = x, self.lane.floor - self.lane.stature * 0.95
        pieces: list[Art] = [*[Shard()] * 4, *map(art, recipe)]
        for piece in pieces:
            fx.particles.burst(
                piece, top, 1, size=58, speed=1000, heading=-140, spread=110, gravity=2000,
                life=0.55,
            )  # fmt: skip
        fx.after(_ARRIVAL, partial(self._arrive, self._drink))

    def _thud(self, at: Point) -> None:
        self._fx.play("thud", at)
        self._station.rumble(0.7, 0.3, 0.12)

    def _arrive(self, drink: str) -> None:
        self.won += (drink,)

    def _call_last_order(self) -> None:
        self._news = _LAST_ORDER, GOLD, self._clock
        self._station.rumble(0.3, 0.8, 0.3)
        self._fx.say("last-order")

    def follow(self, view: View) -> None:
        """After a serve, nothing changes until the runner is through the hurdle."""
        self._view, seat = view, self.lane.seat
        if self._target is None:
            finals = [order for order in view.orders if order.reserved_by in (None, seat)]
            self.hurdles.follow(view.seats[seat], finals)
            self.runner.run_on(view.seats[seat])

    def update(self) -> None:
        self._clock += 1
        self.hurdles.update()
        runner, place = self.runner, self._station.state.place
        runner.announced = self._news is not None
        if self._target and runner.dashing:
            x, sign = self._target
            if runner.feet[0] >= min(runner.goal, x - sign.fruit * sign.across / 2 - 40):
                self._strike(x, sign.recipe)
        if place and not runner.medal and runner.feet[0] >= self.lane.tape_reached:
            runner.medal, self._news = place, (_PLACES[place], MEDALS[place], self._clock)
            self._fx.particles.confetti((TAPE - 90, self.lane.floor), 24, heading=-125, speed=1100)
            self._fx.play("award", self._tape)
        if self._news and not runner.medal and self._clock - self._news[2] > _NEWS:
            self._news = None

    def _news_room(self, *, placed: bool) -> tuple[float, int]:
        """Its middle and its width, between the blender and the runner's tail."""
        lane = self.lane
        feet = lane.finish if placed else lane.mark(lane.laps - 1)
        left, right = lane.stall.right + _NEWS_MARGIN, feet - lane.stature * 0.45 - _NEWS_MARGIN
        width = round(min(_NEWS_WIDTH, max(_NEWS_WIDTH / 2, right - left)))
        middle = min(right - width / 2, (lane.hut.right + TAPE) / 2 + 60)
        return max(left + width / 2, middle), width

    def warm(self, canvas: Canvas) -> None:
        if self.lane.seat == 0:
            self.hurdles.warm(canvas)
            for tape in _TAPES:
                canvas.sprite(tape, self._tape, self.runner.stature * 1.2)
            for drink in SMOOTHIES:
                canvas.sprite("bar/glass", (0, 0), self._glass, tint=drink)
                canvas.sprite("bar/glass", (0, 0), self.lane.glass, tint=drink)
                for frame in (0, 1):
                    canvas.sprite(Slipstream(frame), (0, 0), self.runner.stature * 1.4, tint=drink)
            canvas.cached(_paint_news, _LAST_ORDER, GOLD, self._news_room(placed=False)[1])
            _, width = self._news_room(placed=True)
            for place in range(1, max(2, self.lane.racers)):
                canvas.cached(_paint_news, _PLACES[place], MEDALS[place], width)

    def draw_deck(self, canvas: Canvas) -> None:
        """Under the station's own furniture."""
        seat = self._station.player.seat
        canvas.cached(_paint_lane, self.lane, seat.colour, seat.name, self.won)

    def draw_behind(self, canvas: Canvas, *, news: bool) -> None:
        """All that the runner passes in front of."""
        frame = 0
        if self._news:
            words, colour, since = self._news
            age, calm, lane = self._clock - since, self._fx.calm, self.lane
            if self.runner.medal:
                frame = TAPE_FRAMES - 1 if calm else min(TAPE_FRAMES - 1, 1 + age // _TAPE_DRAWING)
            if news and not self._station.plate_covered:
                x, width = self._news_room(placed=bool(self.runner.medal))
                at, zoom = (x, lane.floor - lane.stature * 0.66), 1 if calm else pop(age)
                canvas.cached(_paint_news, words, colour, width, at=at, zoom=zoom)
        canvas.sprite(_TAPES[frame], self._tape, self.runner.stature * 1.2)
        self.hurdles.draw(canvas)


def _paint_lane(
    canvas: Canvas, lane: Lane, colour: Colour, name: str, won: tuple[str, ...]
) -> None:
    paint_pier(canvas, lane)
    paint_ground_won(canvas, lane, colour, won)
    paint_hut(canvas, lane, colour, name)


def _paint_news(canvas: Canvas, words: Words, colour: str, width: int) -> None:
    canvas.logo_text(words, box((0, 0), width, 124), 112, colour)
